//! Today's puzzles, and any earlier ones left unfinished.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::screen::{About, Nav, Route, Screen};
use crate::play::Kind;
use crate::session::{Daily, Session};
use crate::tui::canvas::{Canvas, Cut, Target};
use crate::tui::keys::{Binding, Words};
use crate::tui::theme::{QUIET, STRONG, Tone};
use crate::tui::widgets::choices::{self, Choices, Pick};
use crate::tui::widgets::chrome::{self, Drawn};

/// Older ones come into view as these are finished.
const EARLIER_SHOWN: usize = 3;

pub struct Dailies {
    puzzles: Vec<Daily>,
    choices: Choices,
}

impl Default for Dailies {
    fn default() -> Self {
        Self { puzzles: Vec::new(), choices: Choices::new(0, 0) }
    }
}

impl Screen for Dailies {
    type Action = Pick;

    fn keys(&self) -> Vec<Binding<Pick>> {
        Binding::and_usual(choices::keys(
            Words::new("Enter", "open", "play, or see the result"),
            "1-4",
        ))
    }

    fn act(&mut self, pick: Pick, session: &mut Session) -> Nav {
        let Some(row) = self.choices.pick(pick) else { return Nav::Stay };
        Nav::Open(Route::Play(Box::new(session.open_daily(self.puzzles[row]))))
    }

    fn show(&mut self, session: &mut Session) {
        self.puzzles = session.dailies();
        self.puzzles.truncate(Kind::MAIN.len() + EARLIER_SHOWN);
        let selected = self.choices.selected().min(self.puzzles.len() - 1);
        self.choices = Choices::new(self.puzzles.len(), selected);
    }

    fn click(&mut self, target: Target) -> Option<Pick> {
        self.choices.click(target)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        let today = session.now().date();
        let size = Size::new(68, 8 + self.puzzles.len() as u16);
        let (window, mut area) = chrome::page(canvas, room, size, "Daily puzzles")?;
        canvas.line(
            area.cut_top(2),
            Line::styled(today.strftime("%A %-d %B %Y").to_string(), STRONG),
        );
        let mut left_today = 0;
        for (index, &Daily { date, kind }) in self.puzzles.iter().enumerate() {
            let when =
                if date == today { String::new() } else { date.strftime(" (%-d %b)").to_string() };
            let round = session.waiting(self.puzzles[index].slot());
            let over = round.filter(|round| round.game.outcome().is_over());
            left_today += usize::from(date == today && over.is_none());
            let note = match (over, round) {
                (Some(round), _) => {
                    let practice = if round.practice.is_some() { ", as practice" } else { "" };
                    let (outcome, guesses) = (round.outcome(), round.game.guess_count());
                    choices::marked_note(
                        canvas,
                        "■",
                        outcome.into(),
                        format!("{} in {guesses}{when}{practice}", outcome.word()),
                    )
                }
                (_, Some(round)) => choices::marked_note(
                    canvas,
                    "●",
                    Tone::Warm,
                    format!("Continue{when}: {}", round.progress()),
                ),
                _ => choices::quiet_note("Not played"),
            };
            self.choices.draw_row(canvas, area.cut_top(1), index, kind.title(), note);
        }
        area.cut_top(1);
        let advice = match left_today {
            0 => "All done for today. Come back tomorrow for four more.",
            _ => "Everyone gets the same puzzles today, and one try at each.",
        };
        canvas.paragraph(&mut area, advice, QUIET);
        Ok(window)
    }

    fn about(&self) -> About {
        About { name: "Daily puzzles", text: include_str!("../../../assets/help/daily.txt") }
    }
}
