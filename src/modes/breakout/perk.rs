//! The perks of a run (docs/games.md).

/// How often one perk can be taken.
pub const MAX_PERK_RANK: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Perk {
    HeadStart,
    BerryPicker,
    Woodpecker,
    BankShot,
    SweetSpot,
    Daredevil,
    Rainbow,
    Pairs,
    Juggler,
    Skylight,
    Collector,
    Ripening,
    Preserves,
    Cushion,
    Gamble,
    Slim,
    Haste,
    LongRally,
    Harvest,
    NestEgg,
    Twins,
    Seedling,
    Pierce,
    Hammer,
    Bombs,
    Firecracker,
    PeaPod,
    Windfall,
    Magnet,
    Broad,
}

/// Each perk with the name of its sprite and message id, in the order of the variants.
const PERKS: [(Perk, &str); Perk::COUNT] = [
    (Perk::HeadStart, "head-start"),
    (Perk::BerryPicker, "berry-picker"),
    (Perk::Woodpecker, "woodpecker"),
    (Perk::BankShot, "bank-shot"),
    (Perk::SweetSpot, "sweet-spot"),
    (Perk::Daredevil, "daredevil"),
    (Perk::Rainbow, "rainbow"),
    (Perk::Pairs, "pairs"),
    (Perk::Juggler, "juggler"),
    (Perk::Skylight, "skylight"),
    (Perk::Collector, "collector"),
    (Perk::Ripening, "ripening"),
    (Perk::Preserves, "preserves"),
    (Perk::Cushion, "cushion"),
    (Perk::Gamble, "gamble"),
    (Perk::Slim, "slim"),
    (Perk::Haste, "haste"),
    (Perk::LongRally, "long-rally"),
    (Perk::Harvest, "harvest"),
    (Perk::NestEgg, "nest-egg"),
    (Perk::Twins, "twins"),
    (Perk::Seedling, "seedling"),
    (Perk::Pierce, "pierce"),
    (Perk::Hammer, "hammer"),
    (Perk::Bombs, "bombs"),
    (Perk::Firecracker, "firecracker"),
    (Perk::PeaPod, "pea-pod"),
    (Perk::Windfall, "windfall"),
    (Perk::Magnet, "magnet"),
    (Perk::Broad, "broad"),
];

impl Perk {
    pub const COUNT: usize = Self::Broad as usize + 1;

    pub fn iter_all() -> impl Iterator<Item = Self> + Clone {
        PERKS.iter().map(|(perk, _)| *perk)
    }

    pub fn get_name(self) -> &'static str {
        PERKS[self as usize].1
    }
}
