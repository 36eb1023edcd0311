//! A screen reader cannot read pixels, so a figure that is drawn large must also stand in text.
//!
//! `looks` applies `check_large_figures` to every screen.

use super::rig::Rig;
use crate::play::Kind;
use crate::session::Theme;
use crate::tui::widgets::pixels::Lettering;

/// Whether each pixel is set, by row and then by column.
type Pixels = Vec<Vec<bool>>;

fn pixels(screen: &str) -> Pixels {
    let row = |line: &str, blocks: &str| line.chars().map(|cell| blocks.contains(cell)).collect();
    screen.lines().flat_map(|line| [row(line, "█▀"), row(line, "█▄")]).collect()
}

/// Whether `letters` stand at (`left`, `top`), with a clear pixel all round them.
fn stands_at(pixels: &Pixels, letters: &Lettering, scale: u16, [left, top]: [u16; 2]) -> bool {
    let is_set = |x: u16, y: u16| {
        pixels.get(usize::from(y)).and_then(|row| row.get(usize::from(x))) == Some(&true)
    };
    let is_expected = |x: u16, y: u16| x > 0 && y > 0 && letters.has_pixel(x - 1, y - 1);
    (0..5 * scale + 2).all(|y| {
        (0..letters.size().width + 2)
            .all(|x| is_set(left + x - 1, top + y - 1) == is_expected(x, y))
    })
}

/// Reads each run of large digits off a screen without colour. `1,000` is two runs.
fn large_figures(screen: &str) -> Vec<String> {
    let pixels = pixels(screen);
    let mut figures = Vec::new();
    for scale in 1..=4 {
        let digits: Vec<(char, Lettering)> = ('0'..='9')
            .map(|digit| (digit, Lettering::of(&digit.to_string(), scale).unwrap()))
            .collect();
        let digit_at = |place| {
            let found =
                digits.iter().find(|(_, letters)| stands_at(&pixels, letters, scale, place));
            found.map(|&(digit, _)| digit)
        };
        for (top, row) in (0..).zip(&pixels).skip(1).filter(|(_, row)| row.contains(&true)) {
            let mut left = 1;
            while usize::from(left) < row.len() {
                let places = (left..).step_by(usize::from(4 * scale));
                let figure: String = places.map_while(|x| digit_at([x, top])).collect();
                left += 1 + 4 * scale * figure.len() as u16;
                figures.extend(Some(figure).filter(|figure| !figure.is_empty()));
            }
        }
    }
    figures
}

impl Rig {
    fn text_without_colour(&mut self) -> String {
        self.app.session.configure(|config| config.theme = Theme::Mono);
        let screen = self.text();
        self.app.session.configure(|config| config.theme = Theme::Color);
        screen
    }

    #[track_caller]
    pub fn check_large_figures(&mut self) -> &mut Self {
        let screen = self.text_without_colour();
        for figure in large_figures(&screen) {
            let mut written = screen.split(|character: char| !character.is_ascii_digit());
            assert!(written.any(|number| number == figure), "{figure} is only large:\n{screen}");
        }
        self
    }
}

#[test]
fn the_number_to_find_and_the_final_score_are_drawn_large_and_written_too() {
    let mut grid = Rig::playing(Kind::Grid, &[]);
    assert_eq!(large_figures(&grid.sees("Find 77").text_without_colour()), ["77"]);
    let mut hilo = Rig::playing(Kind::HiLo, &[]);
    let screen = hilo.guess(&["69"]).check_large_figures().text_without_colour();
    assert!(large_figures(&screen).contains(&"990".to_owned()), "{screen}");
}
