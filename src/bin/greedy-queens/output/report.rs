//! A list of named facts, as aligned text or as JSON.

use anyhow::Result;
use serde_json::{Map, Value};
use std::fmt::Display;

use super::emit;

#[derive(Default)]
pub struct Report {
    text: Vec<(&'static str, String)>,
    json: Map<String, Value>,
}

impl Report {
    /// A fact that is a string in JSON too, so that no reader rounds a whole number.
    pub fn add(&mut self, name: &'static str, value: impl Display) {
        self.add_both(name, &value, value.to_string());
    }

    pub fn add_both(&mut self, name: &'static str, text: impl Display, json: impl Into<Value>) {
        self.text.push((name, text.to_string()));
        self.add_json(name, json);
    }

    pub fn add_json(&mut self, name: &'static str, json: impl Into<Value>) {
        self.json.insert(name.replace(' ', "_"), json.into());
    }

    pub fn emit(self, as_json: bool) -> Result<()> {
        if as_json {
            return emit(format!("{:#}\n", Value::from(self.json)));
        }
        let width = self.text.iter().map(|(name, _)| name.len() + 2).max().unwrap_or(0);
        let indent = format!("\n{:width$}", "");
        let line = |(name, text): &(&str, String)| {
            format!("{name:width$}{}\n", text.replace('\n', &indent))
        };
        emit(self.text.iter().map(line).collect::<String>())
    }
}

/// Terms with commas between them.
pub fn joined(terms: &[impl ToString]) -> String {
    terms.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
}

/// A frequency to 12 places, or to 6 digits if it is too small for that.
pub fn frequency(value: f64) -> String {
    if 0.0 < value && value < 1e-6 { format!("{value:.5e}") } else { format!("{value:.12}") }
}
