//! The JSON objects that the command line prints.

use std::{ops::Deref, sync::OnceLock};

use serde::Serialize;
use serde_json::{Map, Value};

/// Holds the state of a default Snake game without reallocating.
const INITIAL_CAPACITY_BYTES: usize = 1024;

/// A JSON object. It is built as text, because a tree of `Value`s costs more than the tick that it
/// describes. Dereferencing parses it.
#[derive(Clone, Debug)]
pub struct Observation {
    json: Vec<u8>,
    fields: OnceLock<Map<String, Value>>,
}

impl Default for Observation {
    fn default() -> Self {
        let mut json = Vec::with_capacity(INITIAL_CAPACITY_BYTES);
        json.extend(b"{}");
        Self { json, fields: OnceLock::new() }
    }
}

impl Observation {
    /// `name` must need no escaping.
    pub fn with_field(self, name: &str, value: impl Serialize) -> Self {
        let mut json = self.open_field(name);
        serde_json::to_writer(&mut json, &value).expect("`value` should serialize to JSON");
        Self::close_object(json)
    }

    fn open_field(self, name: &str) -> Vec<u8> {
        let mut json = self.json;
        json.pop();
        let opening = if json.len() > 1 { ",\"" } else { "\"" };
        [opening, name, "\":"].iter().for_each(|part| json.extend(part.as_bytes()));
        json
    }

    fn close_object(mut json: Vec<u8>) -> Self {
        json.push(b'}');
        Self { json, fields: OnceLock::new() }
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.json
    }
}

impl Deref for Observation {
    type Target = Map<String, Value>;

    fn deref(&self) -> &Self::Target {
        self.fields.get_or_init(|| {
            serde_json::from_slice(&self.json).expect("`json` should hold an object")
        })
    }
}

impl PartialEq for Observation {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}
