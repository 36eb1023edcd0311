//! A short field of typed text.

use ratatui::text::Span;

use crate::games::input::{plain, plain_text, tidy};
use crate::text::words::quoted;
use crate::tui::theme::{STRONG, Theme, Tone};

/// Room for the longest number, with its sign and commas.
const LIMIT: usize = 20;

/// What has been typed. It never holds a control character, or more than `LIMIT` characters.
#[derive(Clone, Debug, Default)]
pub struct TextField(String);

impl TextField {
    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.0)
    }

    pub fn backspace(&mut self) {
        self.0.pop();
    }

    /// Adds what was typed or pasted, or says why not.
    pub fn push(&mut self, text: &str) -> Result<(), String> {
        let text = if text == " " { text } else { tidy(text) };
        if self.0.chars().chain(text.chars()).nth(LIMIT).is_some() {
            return Err(format!(
                "That is too long: the limit is {LIMIT} characters. Backspace makes room."
            ));
        }
        if !text.chars().all(|c| matches!(plain(c), ' '..='~')) {
            return Err(format!("{} cannot be typed here. Use digits.", quoted(text)));
        }
        self.0 += &plain_text(text);
        Ok(())
    }

    /// The text with a caret after it.
    pub fn spans(&self, theme: Theme) -> [Span<'_>; 2] {
        [Span::styled(self.text(), STRONG), Span::styled("_", theme.ink(Tone::Focus).bold())]
    }
}
