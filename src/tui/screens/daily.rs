//! Today's puzzles, and any earlier ones left unfinished.

use jiff::civil::Date;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::{About, AnyScreen, Nav, Play, Screen};
use crate::play::{Kind, daily};
use crate::store::Slot;
use crate::tui::canvas::{Canvas, Cut, Target};
use crate::tui::keys::Binding;
use crate::tui::session::Session;
use crate::tui::theme::{QUIET, STRONG, Tone};
use crate::tui::widgets::choices::{self, Choices, Pick};
use crate::tui::widgets::chrome::{self, Drawn};

/// Older ones come into view as these are finished.
const EARLIER_SHOWN: usize = 3;

pub struct Daily {
    today: Date,
    puzzles: Vec<(Date, Kind)>,
    choices: Choices,
}

impl Daily {
    pub fn new(session: &mut Session) -> Self {
        let today = (session.clock)().date();
        let earlier = session.tidy_dailies(today).into_iter().take(EARLIER_SHOWN);
        let puzzles: Vec<_> =
            Kind::ALL.map(|kind| (today, kind)).into_iter().chain(earlier).collect();
        Self { today, choices: Choices::new(puzzles.len(), 0), puzzles }
    }

    /// The puzzle in a row, as far as it has been played.
    pub fn open(&self, row: usize, session: &mut Session) -> Box<dyn AnyScreen> {
        let (date, kind) = self.puzzles[row];
        let slot = Slot { daily: Some(date), kind };
        session.load(slot);
        let round = session.kept(slot).cloned().unwrap_or_else(|| daily::puzzle(kind, date));
        Box::new(Play::new(round, session))
    }
}

impl Screen for Daily {
    type Action = Pick;

    fn keys(&self) -> Vec<Binding<Pick>> {
        Binding::and_usual(choices::keys(["Enter", "open", "play, or see the result"], "1-3"))
    }

    fn act(&mut self, pick: Pick, session: &mut Session) -> Nav {
        self.choices.pick(pick).map_or(Nav::Stay, |row| Nav::Open(self.open(row, session)))
    }

    fn click(&mut self, target: Target) -> Option<Pick> {
        self.choices.click(target)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        let size = Size::new(68, 8 + self.puzzles.len() as u16);
        let (window, mut area) = chrome::page(canvas, room, size, "Daily puzzles")?;
        canvas.line(
            area.cut_top(2),
            Line::styled(self.today.strftime("%A %-d %B %Y").to_string(), STRONG),
        );
        let mut left_today = 0;
        for (index, &(date, kind)) in self.puzzles.iter().enumerate() {
            let when = if date == self.today {
                String::new()
            } else {
                date.strftime(" (%-d %b)").to_string()
            };
            let round = session.kept(Slot { daily: Some(date), kind });
            let over = round.filter(|round| round.game.outcome().is_over());
            left_today += usize::from(date == self.today && over.is_none());
            let note = match (over, round) {
                (Some(round), _) => {
                    let practice = if round.practice.is_some() { ", as practice" } else { "" };
                    let (outcome, guesses) = (round.game.outcome(), round.game.guess_count());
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
            0 => "All done for today. Come back tomorrow for three more.",
            _ => "Everyone gets the same puzzles today, and one try at each.",
        };
        canvas.paragraph(&mut area, advice, QUIET);
        Ok(window)
    }

    fn about(&self) -> About {
        ["Daily puzzles", include_str!("../../../assets/help/daily.txt")]
    }
}
