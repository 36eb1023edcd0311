//! Telling a press of Esc from the first byte of an escape sequence.
//!
//! Crossterm reports Esc, and then the rest of a sequence as typing, in two cases: when a
//! read ends after the sequence's first byte, and when a real Esc comes just before it.
//! The two look alike. Both are taken for the first, since a lost Esc is simply pressed
//! again, while a false one would send the keys after it to the wrong screen.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode};

/// How long after Esc the rest of a sequence may still arrive.
const WAIT: Duration = Duration::from_millis(30);

/// What really happened, given that crossterm has reported `first`.
pub fn settle(first: Event) -> io::Result<Vec<Event>> {
    let (mut settled, mut next) = (Vec::new(), Some(first));
    while let Some(escape) = next.take_if(|event| key_code(event) == Some(KeyCode::Esc)) {
        next = next_soon()?;
        if !matches!(next.as_ref().and_then(key_code), Some(KeyCode::Char('[' | 'O'))) {
            settled.push(escape);
            continue;
        }
        let sequence;
        (sequence, next) = rest_of_sequence()?;
        settled.extend(arrow(&sequence));
    }
    settled.extend(next);
    Ok(settled)
}

/// Reads up to a sequence's final byte, or up to an event that can be no part of it.
fn rest_of_sequence() -> io::Result<(String, Option<Event>)> {
    let mut sequence = String::new();
    while !sequence.ends_with(|byte| ('@'..='~').contains(&byte)) {
        let next = next_soon()?;
        let Some(KeyCode::Char(byte)) = next.as_ref().and_then(key_code) else {
            return Ok((sequence, next));
        };
        sequence.push(byte);
    }
    // That opened a paste, whose text must not be taken for commands.
    while sequence == "200~" && next_soon()?.is_some() {}
    Ok((sequence, None))
}

fn arrow(sequence: &str) -> Option<Event> {
    let code = match sequence {
        "A" => KeyCode::Up,
        "B" => KeyCode::Down,
        "C" => KeyCode::Right,
        "D" => KeyCode::Left,
        _ => return None,
    };
    Some(Event::Key(code.into()))
}

fn next_soon() -> io::Result<Option<Event>> {
    event::poll(WAIT)?.then(event::read).transpose()
}

fn key_code(event: &Event) -> Option<KeyCode> {
    event.as_key_event().map(|key| key.code)
}
