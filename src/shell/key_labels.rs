//! The names of keys, as hints and the key bindings screen display them.

use super::localization::Localization;

/// Maps W3C key codes, without any `Numpad` prefix, to key cap labels.
const KEY_SYMBOLS: [(&str, &str); 19] = [
    ("Backquote", "`"),
    ("Minus", "-"),
    ("Equal", "="),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Backslash", "\\"),
    ("IntlBackslash", "<"),
    ("Semicolon", ";"),
    ("Quote", "'"),
    ("Comma", ","),
    ("Period", "."),
    ("Slash", "/"),
    ("Add", "+"),
    ("Subtract", "-"),
    ("Multiply", "*"),
    ("Divide", "/"),
    ("Decimal", "."),
    ("IntlYen", "¥"),
    ("ContextMenu", "Menu"),
];

impl Localization {
    /// Returns the key cap label of `code` on a US keyboard layout.
    pub fn format_key_label(&self, code: &str) -> String {
        if let Some(key) = code.strip_prefix("Numpad") {
            return self.format_text("key-numpad", [("key", self.format_key_label(key).into())]);
        }
        let name = code.trim_start_matches("Key").trim_start_matches("Digit");
        let key_cap = match KEY_SYMBOLS.iter().find(|(key, _)| *key == name) {
            Some((_, symbol)) => (*symbol).into(),
            None if name.starts_with("Arrow") || name.starts_with("Shift") => name.into(),
            None => split_camel_case(name),
        };
        self.format_text("key-cap", [("code", key_cap.into())])
    }
}

fn split_camel_case(name: &str) -> String {
    let mut spaced_name = String::new();
    for character in name.chars() {
        if character.is_uppercase() && !spaced_name.is_empty() {
            spaced_name.push(' ');
        }
        spaced_name.push(character);
    }
    spaced_name
}
