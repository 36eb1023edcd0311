//! What wakes the event loop, and the thread that turns the terminal's input into it.

use std::io;
use std::sync::mpsc::SyncSender;

use crossterm::event::{
    self as raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use super::escape;
use super::keys::{Direction, Input, Key, Step};
use crate::session::Report;

pub enum Event {
    Input(Input),
    Answer(Box<Report>),
    /// Ctrl-L, or a change of size.
    Repaint,
    Exit,
    Suspend,
    /// The process was stopped and now runs again.
    #[cfg(unix)]
    Resume,
    /// A signal, by its number, that ends the program.
    #[cfg(unix)]
    Fatal(i32),
    /// Input can no longer be read.
    Broken(io::Error),
}

/// Blocks on the terminal for good, so that an idle program never wakes.
pub fn read_terminal(events: &SyncSender<Event>) {
    loop {
        let sent = match raw::read().and_then(escape::settle) {
            Ok(read) => {
                read.into_iter().flat_map(translate).try_for_each(|event| events.send(event))
            }
            Err(error) => return drop(events.send(Event::Broken(error))),
        };
        if sent.is_err() {
            return;
        }
    }
}

fn translate(event: raw::Event) -> Vec<Event> {
    let press = |key| Event::Input(Input::Key(key));
    match event {
        raw::Event::Key(key) if key.kind == KeyEventKind::Release => Vec::new(),
        raw::Event::Key(mut key) => {
            // Windows reports AltGr as Ctrl and Alt together.
            if cfg!(windows) && key.modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT) {
                key.modifiers = KeyModifiers::NONE;
            }
            // Esc and a key in one read look like Alt and that key. Alt with an arrow is real.
            let escape = key.modifiers.contains(KeyModifiers::ALT) && direction(key.code).is_none();
            escape.then(|| press(Key::Esc)).into_iter().chain(translate_key(key)).collect()
        }
        raw::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                vec![Event::Input(Input::Click(Position::new(mouse.column, mouse.row)))]
            }
            MouseEventKind::ScrollUp => vec![press(Key::arrow(Direction::Up))],
            MouseEventKind::ScrollDown => vec![press(Key::arrow(Direction::Down))],
            _ => Vec::new(),
        },
        raw::Event::Paste(text) => vec![Event::Input(Input::Paste(text))],
        raw::Event::Resize(..) => vec![Event::Repaint],
        raw::Event::FocusGained | raw::Event::FocusLost => Vec::new(),
    }
}

fn translate_key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Event> {
    let key = match code {
        KeyCode::Char(character) if modifiers.contains(KeyModifiers::CONTROL) => match character {
            'c' => return Some(Event::Exit),
            'z' => return Some(Event::Suspend),
            'l' => return Some(Event::Repaint),
            // A line feed and a backspace byte, in disguise.
            'j' => Key::Enter,
            'h' => Key::Backspace,
            _ => return None,
        },
        KeyCode::Char(character) => Key::Char(character),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace | KeyCode::Delete => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        _ => {
            let (direction, paging) = direction(code)?;
            Key::Arrow(Step { direction, leap: paging || !modifiers.is_empty() })
        }
    };
    Some(Event::Input(Input::Key(key)))
}

/// Which way a key points, and whether it is a paging key.
fn direction(code: KeyCode) -> Option<(Direction, bool)> {
    let direction = match code {
        KeyCode::Left | KeyCode::Home => Direction::Left,
        KeyCode::Down | KeyCode::PageDown => Direction::Down,
        KeyCode::Up | KeyCode::PageUp => Direction::Up,
        KeyCode::Right | KeyCode::End => Direction::Right,
        _ => return None,
    };
    Some((
        direction,
        matches!(code, KeyCode::Home | KeyCode::End | KeyCode::PageUp | KeyCode::PageDown),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_release_is_no_press() {
        let events = |kind| {
            translate(raw::Event::Key(KeyEvent::new_with_kind(
                KeyCode::Enter,
                KeyModifiers::NONE,
                kind,
            )))
        };
        assert_eq!(
            [KeyEventKind::Press, KeyEventKind::Release].map(|kind| events(kind).len()),
            [1, 0]
        );
    }
}
