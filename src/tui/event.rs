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

/// What the C key types in each script. With Ctrl held, Windows reports this letter and not `c`. A
/// letter is left out if a commoner layout has it on another key, as Russian has the Serbian one.
const ON_THE_C_KEY: [char; 9] = [
    'c', '\u{441}',  // Cyrillic
    '\u{3c8}',  // Greek
    '\u{5d1}',  // Hebrew
    '\u{624}',  // Arabic
    '\u{581}',  // Armenian
    '\u{10ea}', // Georgian
    '\u{92e}',  // Devanagari
    '\u{e41}',  // Thai
];

pub enum Event {
    Input(Input),
    /// A worker has finished a job.
    Report(Box<Report>),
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

/// Sends the terminal's input to the event loop. It waits with no timeout, so that an idle program
/// never wakes.
pub fn read_terminal(events: &SyncSender<Event>) {
    loop {
        let read = match escape::read() {
            Ok(read) => read,
            Err(error) => return drop(events.send(Event::Broken(error))),
        };
        for event in read.into_iter().filter_map(translate) {
            if events.send(event).is_err() {
                return;
            }
        }
    }
}

fn translate(event: raw::Event) -> Option<Event> {
    let input = match event {
        raw::Event::Key(key) if key.kind == KeyEventKind::Release => return None,
        raw::Event::Key(key) => return translate_key(key),
        raw::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Input::Click(Position::new(mouse.column, mouse.row))
            }
            MouseEventKind::ScrollUp => Input::Key(Key::Wheel(Direction::Up)),
            MouseEventKind::ScrollDown => Input::Key(Key::Wheel(Direction::Down)),
            _ => return None,
        },
        raw::Event::Paste(text) => Input::Paste(text),
        raw::Event::Resize(..) => return Some(Event::Repaint),
        raw::Event::FocusGained | raw::Event::FocusLost => return None,
    };
    Some(Event::Input(input))
}

fn translate_key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Event> {
    let ctrl = modifiers.contains(KeyModifiers::CONTROL);
    let alt = modifiers.contains(KeyModifiers::ALT);
    let arrow = |direction| Key::Arrow(Step { direction, leap: !modifiers.is_empty() });
    let leap = |direction| Key::Arrow(Step { direction, leap: true });
    let key = match code {
        // Windows reports AltGr as Ctrl and Alt together.
        KeyCode::Char(character) if cfg!(windows) && ctrl && alt => Key::Char(character),
        // With Caps Lock on, Windows reports a capital.
        KeyCode::Char(letter) if ctrl => match letter.to_lowercase().next()? {
            letter if ON_THE_C_KEY.contains(&letter) => return Some(Event::Exit),
            'z' => return Some(Event::Suspend),
            'l' => return Some(Event::Repaint),
            // Crossterm reports a line feed as Ctrl-J, and the backspace byte as Ctrl-H.
            'j' if !alt => Key::Enter,
            'h' => Key::Backspace,
            _ => return None,
        },
        KeyCode::Left => arrow(Direction::Left),
        KeyCode::Down => arrow(Direction::Down),
        KeyCode::Up => arrow(Direction::Up),
        KeyCode::Right => arrow(Direction::Right),
        KeyCode::Home => leap(Direction::Left),
        KeyCode::PageDown => leap(Direction::Down),
        KeyCode::PageUp => leap(Direction::Up),
        KeyCode::End => leap(Direction::Right),
        KeyCode::Backspace | KeyCode::Delete => Key::Backspace,
        KeyCode::BackTab => Key::BackTab,
        // A Mac's terminals send these for Option+Left and Option+Right.
        KeyCode::Char('b') if alt => leap(Direction::Left),
        KeyCode::Char('f') if alt => leap(Direction::Right),
        // The Linux console sends this for Shift+Tab.
        KeyCode::Tab if alt => Key::BackTab,
        // Any other Alt chord was meant for the terminal or the desktop.
        _ if alt => return None,
        KeyCode::Char(character) => Key::Char(character),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        _ => return None,
    };
    Some(Event::Input(Input::Key(key)))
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
    fn ctrl_c_exits_with_caps_lock_on_and_in_other_scripts() {
        for letter in "cCсСψΨבؤ".chars() {
            assert!(matches!(pressed(letter, KeyModifiers::CONTROL), Some(Event::Exit)));
            assert!(matches!(pressed(letter, KeyModifiers::NONE), Some(Event::Input(_))));
        }
    }

    #[test]
    fn an_alt_chord_moves_or_rubs_out_or_does_nothing() {
        let leap = |direction| Some(Key::Arrow(Step { direction, leap: true }));
        for (code, expected) in [
            (KeyCode::Char('b'), leap(Direction::Left)),
            (KeyCode::Char('f'), leap(Direction::Right)),
            (KeyCode::Up, leap(Direction::Up)),
            (KeyCode::Backspace, Some(Key::Backspace)),
            (KeyCode::Tab, Some(Key::BackTab)),
            (KeyCode::Char('q'), None),
            (KeyCode::Enter, None),
            (KeyCode::Esc, None),
        ] {
            let key = translate_key(KeyEvent::new(code, KeyModifiers::ALT)).map(|event| {
                let Event::Input(Input::Key(key)) = event else { panic!("{code} is no key") };
                key
            });
            assert_eq!(key, expected, "{code}");
        }
    }

    #[cfg(windows)]
    #[test]
    fn alt_gr_gives_its_character() {
        let event = pressed('c', KeyModifiers::ALT | KeyModifiers::CONTROL);
        assert!(matches!(event, Some(Event::Input(Input::Key(Key::Char('c'))))));
    }
}
