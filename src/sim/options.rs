//! Declarative mode options, used by the options panel, `--set`, links, replays and score
//! lists.

use super::{GameConfigError, OptionSpec};

/// A valid value for each of a mode's options.
#[derive(Clone, Debug, PartialEq)]
pub struct Options(Vec<(&'static OptionSpec, u32)>);

impl Options {
    pub fn from_defaults(specs: &'static [OptionSpec]) -> Self {
        Self(specs.iter().map(|spec| (spec, spec.default)).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static OptionSpec, u32)> {
        self.0.iter().copied()
    }

    /// Returns the value of `option`, or `option.default` if the mode does not declare it.
    pub fn get(&self, option: &OptionSpec) -> u32 {
        let entry = self.iter().find(|(spec, _)| spec.name == option.name);
        entry.map_or(option.default, |(_, value)| value)
    }

    /// Sets `option` to its next value if `step > 0`, else to its previous value.
    pub fn with_stepped_value(mut self, option: &OptionSpec, step: i8) -> Self {
        for (spec, value) in self.0.iter_mut().filter(|(spec, _)| *spec == option) {
            *value = spec.step_value(*value, step);
        }
        self
    }

    /// Sets the flags of `option` to those of `mask` that it declares.
    pub fn with_flags(mut self, option: &OptionSpec, mask: u32) -> Self {
        for (spec, value) in self.0.iter_mut().filter(|(spec, _)| *spec == option) {
            *value = spec.iter_flags().map(|(_, bit)| mask & bit).sum();
        }
        self
    }

    /// Takes from `source` the value of each option for which `predicate` holds.
    pub fn with_values_from(
        mut self,
        source: &Self,
        predicate: impl Fn(&OptionSpec) -> bool,
    ) -> Self {
        for (spec, value) in self.0.iter_mut().filter(|(spec, _)| predicate(spec)) {
            *value = source.get(spec);
        }
        self
    }

    pub fn is_default(&self) -> bool {
        self.iter().all(|(spec, value)| value == spec.default)
    }

    pub fn has_flag(&self, option: &OptionSpec, flag_index: u32) -> bool {
        self.get(option) & (1 << flag_index) != 0
    }

    pub fn is_enabled(&self, toggle: &OptionSpec) -> bool {
        self.get(toggle) == 1
    }

    pub fn set(&mut self, name: &str, text: &str) -> Result<(), GameConfigError> {
        let has_name = |(spec, _): (&OptionSpec, u32)| spec.name.eq_ignore_ascii_case(name.trim());
        let Some(index) = self.iter().position(has_name) else {
            let names: Vec<_> = self.iter().map(|(spec, _)| spec.name).collect();
            return Err(GameConfigError::UnknownOption {
                name: name.into(),
                choices: names.join(", "),
            });
        };
        let (spec, value) = &mut self.0[index];
        *value = spec
            .parse_value(text.trim())
            .ok_or_else(|| GameConfigError::InvalidOptionValue { spec, value: text.into() })?;
        Ok(())
    }

    /// Sets each option in `query`, which has the format of [`Self::to_query`].
    pub fn set_query(&mut self, query: &str) -> Result<(), GameConfigError> {
        form_urlencoded::parse(query.as_bytes()).try_for_each(|(name, text)| self.set(&name, &text))
    }

    /// Encodes every option, so that the query keeps its meaning if a default changes.
    pub fn to_query(&self) -> String {
        encode_query(self.iter())
    }

    /// Encodes only non-default options, so that the query is unchanged when an option is
    /// added.
    pub fn to_non_default_query(&self) -> String {
        encode_query(self.iter().filter(|(spec, value)| *value != spec.default))
    }
}

fn encode_query(options: impl Iterator<Item = (&'static OptionSpec, u32)>) -> String {
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs(options.map(|(spec, value)| (spec.name, spec.format_value(value))))
        .finish()
}
