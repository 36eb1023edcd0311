//! Higher or Lower: how its cursor moves, and the panel beside its board.

mod chart;
mod model;
mod split;
mod view;

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

pub use model::HiLo;

use super::board::{Board, Marks, Pane, Scoring, Status, Typing, on_board};
use crate::games::Position;
use crate::play::Guess;
use crate::text::ClueWord;
use crate::text::words::{capitalised, grouped};
use crate::tui::areas::Cut;
use crate::tui::keys::Step;
use crate::tui::surface::Surface;
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::big_figure::BigFigure;
use crate::tui::widgets::table::{Column, FittedTable};
use crate::tui::widgets::text::Figure;
use model::{mark, tone};
use view::HiLoView;

const LARGEST: Size = Size::new(110, 44);
/// A score with more characters than this gets a shorter name.
const LONG_SCORE: usize = 18;

const COLUMNS: [Column; 4] = [
    Column::right("#"),
    Column::right("Your guess"),
    Column::left("Feedback"),
    Column::left("").spare(1),
];

impl Board for HiLo<'_> {
    fn typing(&self) -> Typing {
        Typing {
            // A full stop can be typed, so that `2.5` is refused and is not read as 25.
            accepts: |character| matches!(character, '0'..='9' | ',' | '-' | '+' | '_' | '.'),
            keys: "0-9 -",
            help: "type a number",
            placeholder: "type a number",
            keeps_cursor: false,
        }
    }

    fn home(&self) -> Option<Guess> {
        None
    }

    fn step(&self, from: Option<Guess>, step: Step) -> Guess {
        let bounds = self.game.position();
        let range = self.game.start();
        let Some(from) = on_board::<i64>(from) else { return bounds.midpoint().into() };
        let (across, down) = step.direction.offset();
        let length = if step.leap { (bounds.possible() as i64 / 10).max(2) } else { 1 };
        (from + i64::from(across - down) * length).clamp(range.low, range.high).into()
    }

    fn least_size(&self) -> Size {
        view::SMALLEST
    }

    fn size(&self, room: Size) -> Size {
        Size::new(room.width.min(LARGEST.width), room.height.min(LARGEST.height))
    }

    fn draw(&self, surface: &mut Surface, pane: Pane, marks: Marks) {
        // Once the game is over there is nothing left to hide.
        let marks = Marks { shading: marks.shading || self.game.outcome().is_over(), ..marks };
        surface.render_stateful(&HiLoView { theme: surface.theme, board: self, marks }, pane.area);
    }

    fn draw_history(&self, surface: &mut Surface, mut area: Rect, scoring: Scoring) {
        let theme = surface.theme;
        let turns = self.game.turns();
        if !self.game.outcome().is_over() {
            let [made, remaining, score] = self.counters();
            if area.height >= BigFigure::ROOM_IN_PANEL {
                let value = grouped(self.score_shown());
                surface.flow(
                    &BigFigure { theme, tone: Tone::Warm, value, name: score.name },
                    &mut area,
                );
                area.cut_top(1);
                [made, remaining].iter().for_each(|counter| surface.flow(counter, &mut area));
            } else {
                [made, remaining, score]
                    .iter()
                    .for_each(|counter| surface.flow(counter, &mut area));
            }
            area.cut_top(1);
        }
        let row = |index: usize| {
            let clue = turns[index].answer.clue();
            let feedback = vec![
                Span::styled(mark(clue), theme.ink(tone(clue))),
                " ".into(),
                clue.map_or("Correct".into(), |clue| capitalised(&clue.word())).into(),
            ];
            [
                (index + 1).to_string().into(),
                grouped(turns[index].guess).into(),
                feedback.into(),
                scoring.grade_cell(theme, index),
            ]
        };
        let table = FittedTable {
            theme,
            columns: COLUMNS,
            row_count: turns.len(),
            row: &row,
            selected: None,
        };
        surface.render_stateful(&table, area);
    }

    fn summary(&self, _theme: Theme, _scoring: Scoring) -> Line<'static> {
        let next = self.game.turns().len() + 1;
        let attempts = self.game.start().attempts;
        format!("Guess {next} of {attempts}. Score {}", grouped(self.game.at_stake())).into()
    }

    fn status(&self, _shading: bool) -> Status {
        let bounds = self.game.position();
        let range = format!("between {} and {}", grouped(bounds.low), grouped(bounds.high));
        match self.latest_miss() {
            Some((guess, clue)) => Status {
                tone: tone(Some(clue)),
                headline: format!("{} than {}", capitalised(&clue.word()), grouped(guess)),
                detail: String::new(),
            },
            None if self.has_adversary => Status {
                tone: Tone::Calm,
                headline: "No number is chosen".into(),
                detail: format!("Corner me {range}."),
            },
            None => Status {
                tone: Tone::Calm,
                headline: "I'm thinking of a number".into(),
                detail: format!("It is {range}."),
            },
        }
    }
}

impl HiLo<'_> {
    fn counters(&self) -> [Figure<'static>; 3] {
        let score = grouped(self.score_shown());
        let score_name = if score.len() > LONG_SCORE { "Score" } else { "Current score" };
        [
            Figure::new("Guesses made", self.game.turns().len().to_string()),
            Figure::new("Guesses remaining", self.game.position().attempts.to_string()),
            Figure::new(score_name, score),
        ]
    }
}
