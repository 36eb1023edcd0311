//! Keys, clicks and pastes, decoded from the bytes that a Unix terminal sends.
//!
//! Crossterm's own reader waits for ever on a paste or a character that never ends, and takes
//! the rest of a late sequence for typing. This one has no clock: it says how long it would
//! wait, and is told when that time has passed in silence.

mod reader;

use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

pub use reader::read;

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// How long after Esc the rest of a sequence may arrive. A press of Esc is this late.
const ESCAPE_WAIT: Duration = Duration::from_millis(30);
/// The same, once the link has shown itself to be slow.
const SLOW_ESCAPE_WAIT: Duration = Duration::from_millis(250);
/// How long anything else that has begun may pause before it is given up.
const LONG_WAIT: Duration = Duration::from_millis(500);

/// The most bytes of a paste that are kept, which is far more than any field takes.
const PASTE_LIMIT: usize = 4096;
/// No terminal sends a longer sequence for a key or a click.
const SEQUENCE_LIMIT: usize = 64;

#[derive(Default)]
pub struct Decoder {
    /// The start of something that is not yet whole.
    pending: Vec<u8>,
    /// The text so far, while inside a paste.
    paste: Option<Vec<u8>>,
    /// Whether the last byte was an Esc that silence made a key press of.
    after_escape: bool,
    /// Whether `pending` began with such an Esc, which has since led to another screen.
    is_late: bool,
    is_slow_link: bool,
}

/// What the bytes at the front come to.
enum Front {
    Unfinished,
    /// So many bytes, and what they mean if they mean anything to us.
    Whole(usize, Option<Event>),
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        if std::mem::take(&mut self.after_escape) && matches!(bytes, [b'[', ..] | [b'O', _, ..]) {
            self.pending.push(ESC);
            self.is_late = true;
        }
        let mut events = Vec::new();
        for &byte in bytes {
            // The player can always leave, even from a paste that never ends.
            if byte == CTRL_C {
                *self = Self::default();
            }
            self.pending.push(byte);
            if self.paste.is_some() {
                events.extend(self.continue_paste());
            } else {
                self.decode(&mut events);
            }
        }
        events
    }

    /// How long to wait for more bytes before calling `silence`. With nothing begun, for ever.
    pub fn patience(&self) -> Option<Duration> {
        match self.pending[..] {
            _ if self.paste.is_some() => Some(LONG_WAIT),
            [] => None,
            [ESC] | [ESC, ESC | b'O'] if self.is_slow_link => Some(SLOW_ESCAPE_WAIT),
            [ESC] | [ESC, ESC | b'O'] => Some(ESCAPE_WAIT),
            _ => Some(LONG_WAIT),
        }
    }

    /// Settles whatever had begun, since no more of it is coming.
    pub fn silence(&mut self) -> Vec<Event> {
        let pending = std::mem::take(&mut self.pending);
        self.is_late = false;
        if let Some(text) = self.paste.take() {
            return vec![pasted(&text)];
        }
        self.after_escape = pending.last() == Some(&ESC);
        match pending[..] {
            [ESC] | [ESC, ESC | b'O'] => pending.iter().map(|&byte| typed(byte.into())).collect(),
            [] | [ESC, ..] => Vec::new(),
            _ => vec![typed(char::REPLACEMENT_CHARACTER)],
        }
    }

    fn decode(&mut self, events: &mut Vec<Event>) {
        while let Front::Whole(length, event) = front(&self.pending) {
            if self.pending.starts_with(PASTE_START) {
                self.paste = Some(Vec::new());
            }
            self.pending.drain(..length);
            if std::mem::take(&mut self.is_late) {
                self.is_slow_link |= event.is_some();
            } else {
                events.extend(event);
            }
        }
    }

    fn continue_paste(&mut self) -> Option<Event> {
        if self.pending == PASTE_END {
            self.pending.clear();
            return self.paste.take().map(|text| pasted(&text));
        }
        let text = self.paste.as_mut()?;
        while !PASTE_END.starts_with(&self.pending) {
            text.push(self.pending.remove(0));
        }
        text.truncate(PASTE_LIMIT);
        None
    }
}

fn front(bytes: &[u8]) -> Front {
    match *bytes {
        [] | [ESC] | [ESC, ESC | b'O'] | [ESC, b'[', b'['] => Front::Unfinished,
        // Some terminals send Alt and an arrow as Esc and that arrow.
        [ESC, ESC, b'[' | b'O', ..] => Front::Whole(1, None),
        // A function key of the Linux console.
        [ESC, b'[', b'[', _, ..] => Front::Whole(4, None),
        // A click, from a terminal that knows only the oldest form.
        [ESC, b'[', b'M', button, column, row, ..] => {
            let numbers = [button, column, row].map(|byte| u32::from(byte.saturating_sub(b' ')));
            Front::Whole(6, mouse(&numbers))
        }
        [ESC, b'[', b'M', ..] => Front::Unfinished,
        [ESC, b'[', ..] | [ESC, b'O', b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'd', ..] => {
            sequence(bytes)
        }
        _ => character(bytes),
    }
}

/// One character of UTF-8. A byte of any other encoding stands alone, and spares the next.
fn character(bytes: &[u8]) -> Front {
    let start = bytes.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    if let Some(character) = start {
        return Front::Whole(character.len_utf8(), Some(typed(character)));
    }
    match str::from_utf8(bytes).err().and_then(|error| error.error_len()) {
        Some(length) => Front::Whole(length, Some(typed(char::REPLACEMENT_CHARACTER))),
        None => Front::Unfinished,
    }
}

/// Esc, `[` or `O`, some parameters, and a last byte that says what they are for.
fn sequence(bytes: &[u8]) -> Front {
    let body = &bytes[2..];
    let Some(end) = body.iter().position(|byte| !(b'0'..=b'?').contains(byte)) else {
        let is_endless = bytes.len() > SEQUENCE_LIMIT;
        return if is_endless { Front::Whole(bytes.len(), None) } else { Front::Unfinished };
    };
    if !body[end].is_ascii_graphic() {
        // A key has cut the sequence short, and still counts.
        return Front::Whole(2 + end, None);
    }
    Front::Whole(2 + end + 1, meaning(&String::from_utf8_lossy(&body[..end]), body[end]))
}

fn meaning(parameters: &str, last: u8) -> Option<Event> {
    let numbers = parameters.trim_start_matches('<').split(';');
    let numbers: Vec<u32> = numbers.map(|number| number.parse().unwrap_or(0)).collect();
    let mut key: KeyEvent = match (last, numbers[0]) {
        (b'M', _) if parameters.starts_with('<') => return mouse(&numbers),
        (b'A' | b'a', _) => KeyCode::Up.into(),
        (b'B' | b'b', _) => KeyCode::Down.into(),
        (b'C' | b'c', 0 | 1) if !parameters.starts_with(['?', '>']) => KeyCode::Right.into(),
        (b'D' | b'd', _) => KeyCode::Left.into(),
        (b'H', _) | (b'~', 1 | 7) => KeyCode::Home.into(),
        (b'F', _) | (b'~', 4 | 8) => KeyCode::End.into(),
        (b'Z', _) => KeyCode::BackTab.into(),
        (b'~', 3) => KeyCode::Delete.into(),
        (b'~', 5) => KeyCode::PageUp.into(),
        (b'~', 6) => KeyCode::PageDown.into(),
        // Any key, if the last program left the terminal naming keys by number.
        (b'u', code @ 1..0x80) => key_of(char::from_u32(code)?),
        _ => return None,
    };
    key.modifiers |= modifiers(numbers.get(1).copied().unwrap_or(0));
    // That is how rxvt marks an arrow with Shift or Ctrl.
    if (b'a'..=b'd').contains(&last) {
        key.modifiers |= KeyModifiers::SHIFT;
    }
    Some(Event::Key(key))
}

/// The parameter is one more than a set of bits.
fn modifiers(parameter: u32) -> KeyModifiers {
    let bits = [(1, KeyModifiers::SHIFT), (2, KeyModifiers::ALT), (4, KeyModifiers::CONTROL)];
    let held = bits.into_iter().filter(|(bit, _)| parameter.saturating_sub(1) & bit != 0);
    held.map(|(_, modifier)| modifier).collect()
}

fn mouse(numbers: &[u32]) -> Option<Event> {
    const MODIFIER_BITS: u32 = 4 | 8 | 16;
    let &[button, column, row] = numbers else { return None };
    let kind = match button & !MODIFIER_BITS {
        0 => MouseEventKind::Down(MouseButton::Left),
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        _ => return None,
    };
    let from_zero = |place: u32| u16::try_from(place.checked_sub(1)?).ok();
    Some(Event::Mouse(MouseEvent {
        kind,
        column: from_zero(column)?,
        row: from_zero(row)?,
        modifiers: KeyModifiers::NONE,
    }))
}

fn key_of(character: char) -> KeyEvent {
    match character {
        '\r' | '\n' => KeyCode::Enter.into(),
        '\t' => KeyCode::Tab.into(),
        '\x08' | '\x7f' => KeyCode::Backspace.into(),
        '\x1b' => KeyCode::Esc.into(),
        '\0'..='\x1f' => {
            let letter = char::from(character as u8 + b'`');
            KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)
        }
        _ => KeyCode::Char(character).into(),
    }
}

fn typed(character: char) -> Event {
    Event::Key(key_of(character))
}

fn pasted(text: &[u8]) -> Event {
    Event::Paste(String::from_utf8_lossy(text).into_owned())
}

#[cfg(test)]
mod tests;
