use rand::seq::IndexedRandom;

use super::*;
use crate::games::Seed;

/// The events of reads that each come so many milliseconds after the last, and then no more.
fn decoded(reads: &[(u64, &[u8])]) -> Vec<Event> {
    let mut decoder = Decoder::default();
    let mut events = Vec::new();
    for &(pause, bytes) in reads.iter().chain([&(u64::MAX, &[][..])]) {
        if decoder.patience().is_some_and(|patience| patience < Duration::from_millis(pause)) {
            events.extend(decoder.silence());
            assert_eq!(decoder.patience(), None, "an idle program must not wake");
        }
        events.extend(decoder.feed(bytes));
    }
    events
}

fn keys(text: &str) -> Vec<Event> {
    text.chars().map(typed).collect()
}

fn key(code: KeyCode, modifiers: KeyModifiers) -> Event {
    Event::Key(KeyEvent::new(code, modifiers))
}

fn at(kind: MouseEventKind, column: u16, row: u16) -> Event {
    Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
}

const CLICK: MouseEventKind = MouseEventKind::Down(MouseButton::Left);

#[test]
fn a_sequence_means_the_same_wherever_it_is_split() {
    let plain = |code| Some(key(code, KeyModifiers::NONE));
    for (text, event) in [
        ("\x1b[C", plain(KeyCode::Right)),
        ("\x1bOA", plain(KeyCode::Up)),
        ("\x1b\x1b[B", plain(KeyCode::Down)),
        ("\x1b[1;2D", Some(key(KeyCode::Left, KeyModifiers::SHIFT))),
        ("\x1b[1;5C", Some(key(KeyCode::Right, KeyModifiers::CONTROL))),
        ("\x1b[a", Some(key(KeyCode::Up, KeyModifiers::SHIFT))),
        ("\x1b[H", plain(KeyCode::Home)),
        ("\x1b[4~", plain(KeyCode::End)),
        ("\x1b[3~", plain(KeyCode::Delete)),
        ("\x1b[6~", plain(KeyCode::PageDown)),
        ("\x1b[Z", plain(KeyCode::BackTab)),
        ("\x1b[99;5u", Some(key(KeyCode::Char('c'), KeyModifiers::CONTROL))),
        ("\x1b[<0;12;7M", Some(at(CLICK, 11, 6))),
        ("\x1b[M ,'", Some(at(CLICK, 11, 6))),
        ("\x1b[<65;1;1M", Some(at(MouseEventKind::ScrollDown, 0, 0))),
        ("\x1b[200~5\x1b[2\r7\x1b[201~", Some(Event::Paste("5\x1b[2\r7".into()))),
        ("７", plain(KeyCode::Char('７'))),
        ("\x1b[<0;12;7m", None),
        ("\x1b[<0;0;0M", None),
        ("\x1b[<0;99999;1M", None),
        ("\x1b[15~", None),
        ("\x1b[[A", None),
        ("\x1bOP", None),
        ("\x1b[?1;2c", None),
    ] {
        let expected: Vec<Event> = event.into_iter().chain(keys("q")).collect();
        for split in 0..text.len() {
            let (start, rest) = text.as_bytes().split_at(split);
            let events = decoded(&[(0, start), (29, rest), (0, b"q")]);
            assert_eq!(events, expected, "{text:?} split at {split}");
        }
    }
}

#[test]
fn esc_is_a_key_when_no_sequence_follows() {
    for text in ["\x1b", "\x1b\x1b", "\x1b7", "\x1bO", "\x1bOk", "\x1b\x1b\x1bq"] {
        assert_eq!(decoded(&[(0, text.as_bytes())]), keys(text), "{text:?}");
    }
    assert_eq!(decoded(&[(0, b"\x1b"), (31, b"O"), (31, b"A")]), keys("\x1bOA"));
}

#[test]
fn the_late_rest_of_a_sequence_is_never_typing() {
    let report = b"\x1b[<0;12;7M";
    assert_eq!(decoded(&[(0, &report[..1]), (80, &report[1..]), (0, b"q")]), keys("\x1bq"));
    assert_eq!(decoded(&[(0, b"\x1b"), (80, b"OA")]), keys("\x1b"));
    for split in 2..report.len() {
        let (start, rest) = report.split_at(split);
        assert_eq!(decoded(&[(0, start), (400, rest)]), [at(CLICK, 11, 6)]);
    }
    let events = decoded(&[(0, b"\x1b"), (80, b"[200~qq\x1b[201~")]);
    assert_eq!(events, [typed('\x1b'), Event::Paste("qq".into())]);
}

#[test]
fn a_slow_link_makes_only_one_false_esc() {
    let split_click: [(u64, &[u8]); 2] = [(1000, b"\x1b"), (80, b"[<0;12;7M")];
    assert_eq!(decoded(&split_click.repeat(2)), [typed('\x1b'), at(CLICK, 11, 6)]);
}

#[test]
fn a_paste_that_never_ends_is_ended_by_a_pause() {
    let events = decoded(&[(0, b"\x1b[200~12"), (501, b"q")]);
    assert_eq!(events, [Event::Paste("12".into()), typed('q')]);
}

#[test]
fn only_the_start_of_a_long_paste_is_kept() {
    let events = decoded(&[(0, PASTE_START), (0, &[b'q'; 3 * PASTE_LIMIT]), (0, PASTE_END)]);
    assert_eq!(events, [Event::Paste("q".repeat(PASTE_LIMIT))]);
}

#[test]
fn a_byte_of_another_encoding_spares_the_next_key() {
    for pause in [0, 100, 1000] {
        for byte in [0xe9, 0xc3, 0xf1, 0xa3, 0xff] {
            assert_eq!(decoded(&[(0, &[byte]), (pause, b"q")]), keys("\u{fffd}q"));
        }
    }
}

#[test]
fn a_key_that_cuts_a_sequence_short_still_counts() {
    assert_eq!(decoded(&[(0, b"\x1b[1;\r")]), keys("\r"));
}

#[test]
fn after_any_bytes_ctrl_c_works_at_once_and_any_key_after_a_pause() {
    let scraps: [&[u8]; 12] =
        [b"\x1b", b"[", b"O", b"M", b"<", b"200~", b"1", b";", b"\xe9", b"\xf0\x9f", b"u", b"\0"];
    let mut rng = Seed(12).stream(0);
    for _ in 0..5000 {
        let noise: Vec<u8> =
            (0..6).flat_map(|_| scraps.choose(&mut rng).unwrap().iter().copied()).collect();
        let leave = key(KeyCode::Char('c'), KeyModifiers::CONTROL);
        assert_eq!(decoded(&[(0, &noise), (0, b"\x03")]).pop(), Some(leave), "{noise:?}");
        assert_eq!(decoded(&[(0, &noise), (501, b"q")]).pop(), Some(typed('q')), "{noise:?}");
    }
}
