//! How a game declares its settings.
//!
//! Flags, the settings file, the set-up screens and line mode are all driven by these
//! declarations, so they accept the same words and refuse for the same reasons.

use std::fmt;

use super::quoting::quoted;
use super::{Refusal, input};

/// The most settings that one game has.
const MOST: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i64),
    Word(&'static str),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    /// Its key in the settings file, and its flag.
    pub name: &'static str,
    /// What stands for its value in `--help`.
    pub placeholder: &'static str,
    pub help: &'static str,
    pub standard: Value,
    /// What it takes besides a number.
    pub words: &'static [&'static str],
    /// All that it takes, to finish the sentence "It must be...".
    pub allowed: &'static str,
    /// The values to offer, in rising order.
    pub presets: &'static [&'static str],
}

impl Setting {
    pub fn read(&self, text: &str) -> Result<Value, Refusal> {
        let text = input::tidy(text);
        if let Some(word) = self.words.iter().find(|word| word.eq_ignore_ascii_case(text)) {
            return Ok(Value::Word(word));
        }
        match input::number(text) {
            Err(_) if !self.words.is_empty() => Err(self.refuse(text)),
            number => number.map(Value::Number),
        }
    }

    pub fn refuse(&self, text: &str) -> Refusal {
        Refusal::NotAChoice { what: self.name, text: quoted(text), allowed: self.allowed }
    }
}

/// A value for each setting in one game's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choices {
    table: &'static [Setting],
    values: [Value; MOST],
}

impl Choices {
    pub fn standard(table: &'static [Setting]) -> Self {
        let mut values = [Value::Number(0); MOST];
        for (index, setting) in table.iter().enumerate() {
            values[index] = setting.standard;
        }
        Self { table, values }
    }

    pub fn iter(self) -> impl Iterator<Item = (&'static Setting, Value)> {
        self.table.iter().zip(self.values)
    }

    pub fn get(self, setting: &Setting) -> Value {
        self.index(setting.name).map_or(setting.standard, |index| self.values[index])
    }

    /// The value of a setting that takes no words.
    pub fn number(self, setting: &Setting) -> Result<i64, Refusal> {
        match self.get(setting) {
            Value::Number(number) => Ok(number),
            Value::Word(word) => Err(setting.refuse(word)),
        }
    }

    pub fn with(mut self, setting: &Setting, value: Value) -> Self {
        if let Some(index) = self.index(setting.name) {
            self.values[index] = value;
        }
        self
    }

    /// Reads `text` into the setting called `name`.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), Refusal> {
        let index = self.index(name).ok_or(Refusal::WrongGame)?;
        self.values[index] = self.table[index].read(text)?;
        Ok(())
    }

    fn index(self, name: &str) -> Option<usize> {
        self.table.iter().position(|setting| setting.name == name)
    }
}
