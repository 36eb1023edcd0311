//! The widget for the stack of lives. It draws the stack as a well, in which the lives lie on top
//! of each other:
//!
//! ```text
//! │ ✗ B2: 1 step │   a miss has taken the top life
//! │     ♥ +3     │   a find would now score 3
//! │     ♥ +2     │
//! ╰──────────────╯
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::widgets::{Block, BorderType, Borders, Widget};

use crate::games::Transcript;
use crate::games::grid::{GridRules, Lives};
use crate::text::STEP;
use crate::tui::areas::Cut;
use crate::tui::motion::Progress;
use crate::tui::theme::{QUIET, Theme, Tone};
use crate::tui::widgets::shifted::Shifted;
use crate::tui::widgets::slab::Plaque;
use crate::tui::widgets::text::Label;

/// The part of a guess's motion, from 0 to 1, in which a lost life rises out of the well.
const RISE: (f64, f64) = (0.1, 0.9);
/// After a find the lost lives drop back, the lowest first. These are shares of the motion too.
const FIRST_DROP_START: f64 = 0.25;
const BETWEEN_DROPS: f64 = 0.15;
const DROP_LENGTH: f64 = 0.3;

/// Each life shows what it is worth, and each empty slot names the miss that emptied it.
///
/// The widget keeps no state between frames. It works out each frame of a motion from the game
/// before the last guess, the game after it, and the `progress` from one to the other.
pub struct LivesStack<'a> {
    pub theme: Theme,
    /// The game as it stands.
    pub game: &'a Transcript<GridRules>,
    /// The game before the last guess. When nothing is moving, it is the same as `game`.
    pub before: &'a Transcript<GridRules>,
    /// How far the motion from `before` to `game` has come.
    pub progress: Progress,
    /// The height of one life, which grows with the terminal.
    pub life_rows: u16,
}

impl LivesStack<'_> {
    /// The rows that the widget needs: the headroom, a slot for each life, and the floor.
    pub fn height(&self) -> u16 {
        self.headroom() + Lives::FULL.count() as u16 * self.life_rows + 1
    }

    /// The heading for the well. Where the lives are drawn in large pixels, it also lists them
    /// for a screen reader: `Lives 5 3 2`.
    pub fn caption(&self) -> String {
        let mut words = vec!["Lives".to_owned()];
        if self.life_rows >= Plaque::LETTERED_HEIGHT {
            words.extend(self.game.position().lives.held().iter().rev().map(u8::to_string));
        }
        words.join(" ")
    }

    /// The empty rows above the top life, which it rises through when it is lost.
    fn headroom(&self) -> u16 {
        u16::from(self.life_rows > 1)
    }

    /// How far the life in `slot` has come into the well: 1 when it lies in its place, and 0 when
    /// it is out of sight. Slots are counted from the bottom.
    fn presence(&self, slot: usize) -> f64 {
        let is_held = |game: &Transcript<GridRules>| slot < game.position().lives.held().len();
        match (is_held(self.before), is_held(self.game)) {
            (true, true) => 1.0,
            (true, false) => 1.0 - self.progress.between(RISE.0, RISE.1).fraction(),
            (false, true) => {
                let start = FIRST_DROP_START + BETWEEN_DROPS * slot as f64;
                self.progress.between(start, start + DROP_LENGTH).quickening().fraction()
            }
            (false, false) => 0.0,
        }
    }

    /// The miss that took the life from `slot`, as in `✗ B2: 1 step`.
    fn miss(&self, slot: usize) -> Option<String> {
        // The first miss empties the top slot.
        let index = Lives::FULL.held().len() - 1 - slot;
        // A find clears the misses, but each stays in view until its life has dropped back.
        let miss = self.game.misses().nth(index).or_else(|| self.before.misses().nth(index))?;
        let steps = miss.answer.clue()?;
        Some(format!("✗ {}: {}", miss.guess, STEP.count(steps.into())))
    }
}

impl Widget for &LivesStack<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let walls = Block::new()
            .borders(Borders::LEFT | Borders::RIGHT | Borders::BOTTOM)
            .border_type(BorderType::Rounded)
            .border_style(self.theme.ink(Tone::Calm));
        let well = walls.inner(area).inner(Margin::new(1, 0));
        walls.render(area, buf);

        // The top slot is drawn first, so that a moving life covers the misses that it passes.
        let mut slots = well;
        slots.cut_top(self.headroom());
        for (slot, worth) in Lives::FULL.held().iter().enumerate().rev() {
            let place = slots.cut_top(self.life_rows);
            let presence = self.presence(slot);
            if presence > 0.0 {
                let life =
                    Plaque { theme: self.theme, tone: Tone::Hot, text: format!("♥ +{worth}") };
                let rows_up = (1.0 - presence) * f64::from(place.bottom() - well.y);
                Shifted { widget: &life, place, down: -rows_up.round() as i64 }.render(well, buf);
            } else if let Some(miss) = self.miss(slot) {
                let row = place.middle(Size::new(place.width, 1));
                Label::styled(miss, QUIET).centered().render(row, buf);
            }
        }
    }
}
