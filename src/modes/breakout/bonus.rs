//! The bonuses that bricks drop, and the timers of timed effects.

use crate::sim::GameRng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimedEffect {
    GoldShower,
    Sticky,
    Shooter,
    Frozen,
    Ghost,
    Energy,
    Explosive,
    Weak,
    Chaos,
    Fast,
    Slow,
    Floor,
    Darkness,
    GoodMagnet,
    BadMagnet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bonus {
    Points(u32),
    Timed(TimedEffect),
    Longer,
    Shorter,
    ExtraBall,
    Life,
    Joker,
    Random,
    Reset,
    MoreTime,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum BonusCategory {
    Positive,
    Negative,
    Neutral,
}

/// Each bonus with its level file character and the name used for its sprite and message id.
const BONUSES: [(char, &str, Bonus); 29] = {
    use {Bonus::*, TimedEffect::*};
    [
        ('0', "points-200", Points(200)),
        ('1', "points-500", Points(500)),
        ('2', "points-1000", Points(1000)),
        ('3', "points-2000", Points(2000)),
        ('4', "points-5000", Points(5000)),
        ('5', "points-10000", Points(10_000)),
        ('g', "gold-shower", Timed(GoldShower)),
        ('+', "longer", Longer),
        ('-', "shorter", Shorter),
        ('s', "sticky", Timed(Sticky)),
        ('p', "shooter", Timed(Shooter)),
        ('f', "frozen", Timed(Frozen)),
        ('~', "ghost", Timed(Ghost)),
        ('b', "extra-ball", ExtraBall),
        ('m', "energy", Timed(Energy)),
        ('*', "explosive", Timed(Explosive)),
        ('W', "weak", Timed(Weak)),
        ('c', "chaos", Timed(Chaos)),
        ('>', "fast", Timed(Fast)),
        ('<', "slow", Timed(Slow)),
        ('l', "life", Life),
        ('w', "floor", Timed(Floor)),
        ('d', "darkness", Timed(Darkness)),
        ('}', "good-magnet", Timed(GoodMagnet)),
        ('{', "bad-magnet", Timed(BadMagnet)),
        ('j', "joker", Joker),
        ('?', "random", Random),
        ('!', "reset", Reset),
        ('&', "more-time", MoreTime),
    ]
};

impl Bonus {
    pub fn iter_all() -> impl Iterator<Item = Self> + Clone {
        BONUSES.iter().map(|(.., bonus)| *bonus)
    }

    pub(super) fn iter_symbols() -> impl Iterator<Item = char> {
        BONUSES.iter().map(|(symbol, ..)| *symbol)
    }

    pub fn from_char(character: char) -> Option<Self> {
        BONUSES.iter().find(|(symbol, ..)| *symbol == character).map(|(.., bonus)| *bonus)
    }

    pub fn get_name(self) -> &'static str {
        BONUSES.iter().find(|(.., bonus)| *bonus == self).map_or("", |(_, name, _)| name)
    }

    pub(super) fn get_category(self) -> BonusCategory {
        use {Bonus::*, TimedEffect::*};
        match self {
            Shorter | Timed(Frozen | Ghost | Weak | Chaos | Fast | Darkness | BadMagnet) => {
                BonusCategory::Negative
            }
            Random | Reset | MoreTime => BonusCategory::Neutral,
            _ => BonusCategory::Positive,
        }
    }

    /// Replaces `Random` with another bonus chosen at random. Returns other bonuses unchanged.
    pub(super) fn resolve_random(self, rng: &mut GameRng) -> Self {
        match self {
            Self::Random => {
                rng.choose_item(Self::iter_all().filter(|other| *other != self)).unwrap_or(self)
            }
            resolved => resolved,
        }
    }
}

impl TimedEffect {
    pub(super) const COUNT: usize = Self::BadMagnet as usize + 1;
    /// Durations, indexed by variant.
    pub(super) const DEFAULT_SECONDS: [u8; Self::COUNT] =
        [20, 20, 5, 1, 20, 5, 10, 10, 10, 20, 20, 10, 20, 20, 20];

    pub(super) fn iter_all() -> impl Iterator<Item = Self> {
        Bonus::iter_all()
            .filter_map(|bonus| if let Bonus::Timed(effect) = bonus { Some(effect) } else { None })
    }

    /// Returns the effects that are canceled when this one starts.
    pub(super) fn get_conflicting_effects(self) -> &'static [Self] {
        use TimedEffect::*;
        match self {
            Fast => &[Slow],
            Slow => &[Fast],
            GoodMagnet => &[BadMagnet],
            BadMagnet => &[GoodMagnet],
            Weak => &[Energy, Explosive],
            Energy | Explosive => &[Weak],
            _ => &[],
        }
    }
}
