//! What wakes the event loop, and the thread that turns the terminal's input into it.

use std::io;
use std::sync::mpsc::SyncSender;

use crossterm::event::{
    self as raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

#[cfg(unix)]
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
    #[cfg(unix)]
    let mut decoder = escape::Decoder::default();
    let last = loop {
        #[cfg(unix)]
        let read = escape::read(&mut decoder);
        #[cfg(not(unix))]
        let read = raw::read().map(|event| [event]);
        match read {
            Ok(read) => {
                if read.into_iter().filter_map(translate).any(|event| events.send(event).is_err()) {
                    return;
                }
            }
            // A terminal that closes sends SIGHUP only to a process that it controls.
            #[cfg(unix)]
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                break Event::Fatal(signal_hook::consts::SIGHUP);
            }
            Err(error) => break Event::Broken(error),
        }
    };
    let _ = events.send(last);
}

fn translate(event: raw::Event) -> Option<Event> {
    let input = match event {
        raw::Event::Key(key) if key.kind == KeyEventKind::Release => return None,
        raw::Event::Key(key) => return translate_key(key),
        raw::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Input::Click(Position::new(mouse.column, mouse.row))
            }
            MouseEventKind::ScrollUp => Input::Key(Key::arrow(Direction::Up)),
            MouseEventKind::ScrollDown => Input::Key(Key::arrow(Direction::Down)),
            _ => return None,
        },
        raw::Event::Paste(text) => Input::Paste(text),
        raw::Event::Resize(..) => return Some(Event::Repaint),
        raw::Event::FocusGained | raw::Event::FocusLost => return None,
    };
    Some(Event::Input(input))
}

fn translate_key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Event> {
    // Windows reports AltGr as Ctrl and Alt together.
    let is_control =
        modifiers.contains(KeyModifiers::CONTROL) && !modifiers.contains(KeyModifiers::ALT);
    let key = match code {
        // With Caps Lock on, Windows reports a capital.
        KeyCode::Char(letter) if is_control => match letter.to_ascii_lowercase() {
            // Windows names the letter by the layout, and a Cyrillic one has its own on that key.
            'c' | '\u{441}' | '\u{421}' => return Some(Event::Exit),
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

    fn pressed(letter: char, modifiers: KeyModifiers) -> Option<Event> {
        translate(raw::Event::Key(KeyEvent::new(KeyCode::Char(letter), modifiers)))
    }

    #[test]
    fn a_key_release_is_no_press() {
        let enter = |kind| KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind);
        assert!(translate(raw::Event::Key(enter(KeyEventKind::Press))).is_some());
        assert!(translate(raw::Event::Key(enter(KeyEventKind::Release))).is_none());
    }

    #[test]
    fn ctrl_c_exits_with_caps_lock_on_and_on_a_cyrillic_layout() {
        for letter in ['c', 'C', '\u{441}', '\u{421}'] {
            assert!(matches!(pressed(letter, KeyModifiers::CONTROL), Some(Event::Exit)));
        }
    }

    #[test]
    fn alt_and_alt_gr_give_the_character_and_no_esc() {
        for modifiers in [KeyModifiers::ALT, KeyModifiers::ALT | KeyModifiers::CONTROL] {
            let event = pressed('c', modifiers);
            assert!(matches!(event, Some(Event::Input(Input::Key(Key::Char('c'))))));
        }
    }
}
