//! Telling a press of Esc from the first byte of an escape sequence.
//!
//! When a read ends after a sequence's first byte, crossterm reports Esc, and then the rest of
//! the sequence as typing. That Esc would leave the screen in the middle of a burst of arrows.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode};

/// How long after Esc the rest of a sequence may still arrive. Every press of Esc waits this
/// long, so it is less than a frame.
const WAIT: Duration = Duration::from_millis(10);

/// What stands between `ESC [` and the text of a paste.
const PASTE_START: &str = "200~";

/// Waits for crossterm's next event. An Esc is joined to the rest of its sequence, if any comes.
pub fn read() -> io::Result<Vec<Event>> {
    let mut events = Vec::new();
    let mut next = Some(event::read()?);
    while let Some(escape) = next.take_if(|event| key_code(event) == Some(KeyCode::Esc)) {
        next = read_soon()?;
        if let Some(KeyCode::Char('[' | 'O')) = next.as_ref().and_then(key_code) {
            next = finish_sequence()?;
        } else {
            events.push(escape);
        }
    }
    events.extend(next);
    Ok(events)
}

/// Reads the rest of a sequence, and gives the arrow that it stands for. Any other is dropped.
/// An event that cuts the sequence short is given in its place.
fn finish_sequence() -> io::Result<Option<Event>> {
    let mut sequence = String::new();
    while !sequence.ends_with(|last| ('@'..='~').contains(&last)) {
        let next = read_soon()?;
        let Some(KeyCode::Char(character)) = next.as_ref().and_then(key_code) else {
            return Ok(next);
        };
        sequence.push(character);
    }
    let arrow = match sequence.as_str() {
        "A" => KeyCode::Up,
        "B" => KeyCode::Down,
        "C" => KeyCode::Right,
        "D" => KeyCode::Left,
        PASTE_START => {
            // Its text now arrives as typing, which must not be taken for commands.
            while read_soon()?.is_some() {}
            return Ok(None);
        }
        _ => return Ok(None),
    };
    Ok(Some(Event::Key(arrow.into())))
}

fn read_soon() -> io::Result<Option<Event>> {
    event::poll(WAIT)?.then(event::read).transpose()
}

fn key_code(event: &Event) -> Option<KeyCode> {
    event.as_key_event().map(|key| key.code)
}
