//! A date selects the seed, the options and the level of a daily challenge, on every platform alike.

use super::{DailyRotation, GameConfig, GameRng, LocalDate, ModeDescriptor};

impl LocalDate {
    pub fn create_daily_config(self, mode: &'static ModeDescriptor) -> GameConfig {
        let DailyRotation { option_queries, level_numbers, generate_level } = mode.daily_rotation;
        let mut config =
            GameConfig::new(mode, crc32fast::hash(format!("{} {self}", mode.id).as_bytes()).into());
        (config.options.set_query(self.select_element(option_queries)))
            .expect("`option_queries` should hold valid options");
        let level_text = generate_level
            .map(|generate| generate(&mut GameRng::new(config.seed), self.get_weekday_index()));
        match (level_text, self.select_element(level_numbers)) {
            (None, 0) => Ok(config),
            (None, level_number) => config.with_level(None, level_number),
            (Some(text), _) => config.with_level(Some(&text), 1),
        }
        .expect("the daily level should be valid")
    }

    fn select_element<T: Copy + Default>(self, cycle: &[T]) -> T {
        (self.0 as usize).checked_rem(cycle.len()).map(|index| cycle[index]).unwrap_or_default()
    }
}
