//! Whether what the theme draws can be read: on dark and light, and by colour-blind eyes.
//!
//! Contrast is the WCAG 2 ratio. `looks` applies `check` to every cell of every screen.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use crate::tui::theme::{Brightness, Theme, Tone};

type Rgb = [u8; 3];

const FOR_MARKS: f64 = 3.0;
/// For text of which we choose both colours.
const FOR_TEXT: f64 = 4.5;

/// Black, dark grey, Solarized Dark and white.
const BACKGROUNDS: [Rgb; 4] = [[0, 0, 0], [28, 28, 28], [0, 43, 54], [255, 255, 255]];

/// What linear red, green and blue become for usual, red-blind and green-blind eyes, from
/// Machado, Oliveira and Fernandes (2009).
const EYES: [[[f64; 3]; 3]; 3] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
];

const THEME: Theme = Theme { color: true, ascii: false, has_ground: false };
const TONES: [Tone; 6] =
    [Tone::Focus, Tone::Calm, Tone::Cold, Tone::Warm, Tone::Hot, Tone::Success];

fn rgb(color: Color) -> Rgb {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match color {
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(index @ 16..) => [36, 6, 1].map(|place| level((index - 16) / place % 6)),
        _ => panic!("{color} differs from one terminal to the next"),
    }
}

fn luminance(color: Rgb, eye: [[f64; 3]; 3]) -> f64 {
    let dot = |a: [f64; 3], b: [f64; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    let linear = color.map(|channel| match f64::from(channel) / 255.0 {
        dark @ ..0.04045 => dark / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    });
    dot(eye.map(|row| dot(row, linear).clamp(0.0, 1.0)), [0.2126, 0.7152, 0.0722])
}

/// The least contrast that any of the eyes sees. `Reset` stands for each of the backgrounds.
fn contrast(fg: Color, bg: Color) -> f64 {
    let backgrounds = if bg == Color::Reset { BACKGROUNDS.to_vec() } else { vec![rgb(bg)] };
    let ratios = backgrounds.into_iter().flat_map(|bg| {
        EYES.map(|eye| {
            let [a, b] = [rgb(fg), bg].map(|color| luminance(color, eye) + 0.05);
            a.max(b) / a.min(b)
        })
    });
    ratios.fold(f64::INFINITY, f64::min)
}

/// Says what is wrong with `cell`, if it would be hard to read.
pub fn check(cell: &Cell) -> Result<(), String> {
    // A half block is the edge of a tile, or a pixel of a picture.
    let shows_nothing = matches!(cell.symbol(), " " | "▀" | "▄");
    if cell.fg == Color::Reset || (shows_nothing && !cell.modifier.contains(Modifier::UNDERLINED)) {
        return Ok(());
    }
    if cell.modifier.contains(Modifier::DIM) {
        return Err(format!("each terminal dims a colour in its own way: {cell:?}"));
    }
    let is_ascii_dot = matches!(cell.symbol(), "o" | "O");
    let is_letter = cell.symbol().chars().all(char::is_alphanumeric) && !is_ascii_dot;
    let is_text = is_letter && cell.bg != Color::Reset;
    let least = if is_text { FOR_TEXT } else { FOR_MARKS };
    match contrast(cell.fg, cell.bg) {
        ratio if ratio < least => Err(format!("a contrast of {ratio:.2}: {cell:?}")),
        _ => Ok(()),
    }
}

#[test]
fn the_measure_gives_known_values() {
    let [black, white, yellow] = [16, 231, 221].map(Color::Indexed);
    assert!((contrast(black, white) - 21.0).abs() < 0.01);
    assert!((1.3..1.5).contains(&contrast(yellow, Color::Reset)));
}

#[test]
fn every_pairing_of_the_theme_can_be_read() {
    let ground = THEME.grey(0);
    for tone in TONES {
        let pairings = [
            (THEME.tile(tone), FOR_TEXT),
            (THEME.solid(tone, Brightness::Deep), FOR_TEXT),
            (THEME.solid(tone, Brightness::Dark), FOR_TEXT),
            (THEME.ink(tone), FOR_MARKS),
            (ground.patch(THEME.on_ground().ink(tone)), FOR_TEXT),
            (ground.patch(THEME.on_ground().faint()), FOR_MARKS),
            (THEME.axis(), FOR_MARKS),
        ];
        for (style, least) in pairings {
            let ratio = contrast(style.fg.unwrap(), style.bg.unwrap_or(Color::Reset));
            assert!(ratio >= least, "{tone:?}: {ratio:.2} for {style:?}");
            assert!(!style.add_modifier.contains(Modifier::DIM));
        }
    }
}
