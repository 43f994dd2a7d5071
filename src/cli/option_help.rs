//! The part of `--help` that lists the games, or explains the options of one.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::sim::{ModeDescriptor, ModeRegistry, OptionSpec, OptionValues};

/// The descriptions are those of the options screen.
const ENGLISH_MESSAGES: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

pub(super) fn format_mode_list(modes: ModeRegistry) -> String {
    let ids = Vec::from_iter(modes.iter().map(|mode| mode.id));
    format!(
        "Games: {}\nName one to see its options, as in `orchard play {} --help`.",
        ids.join(", "),
        ids[0]
    )
}

pub(super) fn format_option_help(mode: &ModeDescriptor) -> String {
    let mut bundle = FluentBundle::default();
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(
        FluentResource::try_new(ENGLISH_MESSAGES.into()).expect("the Fluent source should parse"),
    );
    let format_message = |id: String, value: &str| {
        let pattern = bundle.get_message(&id).and_then(|message| message.value());
        let arguments = FluentArgs::from_iter([("value", FluentValue::try_number(value))]);
        pattern
            .map(|pattern| {
                bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
            })
            .unwrap_or_default()
    };
    let format_option = |spec: &OptionSpec| {
        let (name, default) = (spec.name, spec.format_value(spec.default));
        let describe_value = |value: &str| format_message(format!("option-{name}-about"), value);
        let lines: Vec<_> = match spec.values {
            OptionValues::Flags(flags) => (flags.iter())
                .map(|flag| {
                    format!("{flag}: {}", format_message(format!("{name}-{flag}-about"), ""))
                })
                .chain(["Join several with hyphens.".into()])
                .collect(),
            OptionValues::Choice(values)
                if describe_value(values[0]) != describe_value(values[1]) =>
            {
                values.iter().map(|value| format!("{value}: {}", describe_value(value))).collect()
            }
            _ => vec![describe_value(&default)],
        };
        format!("\n  {name}: {} (default {default})\n      {}", spec.values, lines.join("\n      "))
    };
    format!(
        "Options of {}, for --set KEY=VALUE:{}",
        mode.id,
        mode.options.iter().map(format_option).collect::<String>()
    )
}
