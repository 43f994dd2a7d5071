//! The declaration of one option: its name, values and default.

use std::fmt;

#[derive(Debug, PartialEq)]
pub struct OptionSpec {
    pub name: &'static str,
    pub values: OptionValues,
    /// The value for a `Number` option, the index for a `Choice`, or the bit mask for `Flags`.
    pub default: u32,
}

#[derive(Debug, PartialEq)]
pub enum OptionValues {
    /// Any integer from the first element to the last. The options panel offers only the
    /// elements.
    Number(&'static [u32]),
    Choice(&'static [&'static str]),
    /// Any subset of these names, written `none` or joined by hyphens. Bit `i` is element `i`.
    Flags(&'static [&'static str]),
}

const NO_FLAGS_TEXT: &str = "none";

impl OptionSpec {
    /// Creates a boolean option that defaults to `false`.
    pub const fn new_toggle(name: &'static str) -> Self {
        Self::new_choice(name, &["false", "true"], 0)
    }

    pub const fn new_choice(
        name: &'static str,
        choices: &'static [&'static str],
        default: u32,
    ) -> Self {
        Self { name, values: OptionValues::Choice(choices), default }
    }

    /// Creates an integer option that defaults to the first (smallest) of `steps`.
    pub const fn new_number(name: &'static str, steps: &'static [u32]) -> Self {
        Self { name, values: OptionValues::Number(steps), default: steps[0] }
    }

    /// Creates a set of flags that is empty by default.
    pub const fn new_flags(name: &'static str, flags: &'static [&'static str]) -> Self {
        Self { name, values: OptionValues::Flags(flags), default: 0 }
    }

    /// Iterates over the name and the bit of each flag. Other kinds of option have none.
    pub fn iter_flags(&self) -> impl Iterator<Item = (&'static str, u32)> + Clone + use<> {
        let names = if let OptionValues::Flags(names) = self.values { names } else { &[] };
        names.iter().zip(0..).map(|(name, index)| (*name, 1 << index))
    }

    pub fn has_flags(&self) -> bool {
        matches!(self.values, OptionValues::Flags(_))
    }

    /// Returns the names of the flags that are set in `value`.
    pub fn list_set_flags(&self, value: u32) -> Vec<&'static str> {
        self.iter_flags().filter(|(_, bit)| value & bit != 0).map(|(name, _)| name).collect()
    }

    /// Returns the values that the options panel offers, in ascending order.
    pub fn list_values(&self) -> Vec<u32> {
        match self.values {
            OptionValues::Number(steps) => steps.into(),
            OptionValues::Choice(choices) => (0..choices.len() as u32).collect(),
            OptionValues::Flags(_) => {
                [0].into_iter().chain(self.iter_flags().map(|(_, bit)| bit)).collect()
            }
        }
    }

    /// Returns the listed value after `value` if `step > 0`, else the one before. Wraps
    /// around.
    pub(super) fn step_value(&self, value: u32, step: i8) -> u32 {
        let values = self.list_values();
        let adjacent = match step > 0 {
            true => values.iter().find(|other| **other > value).or(values.first()),
            false => values.iter().rfind(|other| **other < value).or(values.last()),
        };
        adjacent.copied().unwrap_or(value)
    }

    pub fn format_value(&self, value: u32) -> String {
        match self.values {
            OptionValues::Number(_) => value.to_string(),
            OptionValues::Choice(choices) => choices[value as usize].into(),
            OptionValues::Flags(_) if value == 0 => NO_FLAGS_TEXT.into(),
            OptionValues::Flags(_) => self.list_set_flags(value).join("-"),
        }
    }

    pub(super) fn parse_value(&self, text: &str) -> Option<u32> {
        match self.values {
            OptionValues::Number(steps) => {
                let valid_range = *steps.first()?..=*steps.last()?;
                text.parse().ok().filter(|number| valid_range.contains(number))
            }
            OptionValues::Choice(choices) => {
                let index = choices.iter().position(|choice| choice.eq_ignore_ascii_case(text));
                index.map(|index| index as u32)
            }
            OptionValues::Flags(_) => {
                let words = text.split(|character: char| !character.is_alphanumeric());
                words.filter(|word| !word.is_empty()).try_fold(0, |value, word| {
                    let mut flags = self.iter_flags().chain([(NO_FLAGS_TEXT, 0)]);
                    Some(value | flags.find(|(name, _)| name.eq_ignore_ascii_case(word))?.1)
                })
            }
        }
    }
}

impl fmt::Display for OptionValues {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(steps) => write!(f, "{} to {}", steps[0], steps[steps.len() - 1]),
            Self::Choice(choices) => f.write_str(&choices.join(", ")),
            Self::Flags(names) => write!(f, "{NO_FLAGS_TEXT}, {}", names.join(", ")),
        }
    }
}
