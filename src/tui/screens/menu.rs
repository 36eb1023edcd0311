//! The first screen.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::screen::{About, Nav, Route, Screen};
use crate::play::Kind;
use crate::session::{Session, Slot};
use crate::tui::canvas::{Canvas, Cut, Target};
use crate::tui::keys::{Binding, Words};
use crate::tui::theme::{PLAIN, Tone};
use crate::tui::widgets::choices::{self, Choices, Pick};
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::pixels::{self, BANNER_SIZE};

#[derive(Clone, Copy)]
enum Entry {
    Game(Kind),
    Daily,
    Statistics,
    Settings,
}

const ENTRIES: [(Entry, &str); 7] = [
    (Entry::Game(Kind::Grid), "Hunt down a queue of numbers"),
    (Entry::Game(Kind::HotCold), "Find a point by its heat"),
    (Entry::Game(Kind::HiLo), "Halve your way to my number"),
    (Entry::Game(Kind::Endgame), "Puzzles with no luck in them"),
    (Entry::Daily, "The same four for everyone"),
    (Entry::Statistics, "Your records and past games"),
    (Entry::Settings, "Colour, mouse and coach"),
];

pub struct Menu(Choices);

impl Default for Menu {
    fn default() -> Self {
        Self(Choices::new(ENTRIES.len(), 0))
    }
}

impl Screen for Menu {
    type Action = Pick;

    fn keys(&self) -> Vec<Binding<Pick>> {
        choices::keys(Words::new("Enter", "choose", "open the selection"), "1-7")
            .into_iter()
            .chain([Binding::help(), Binding::quit()])
            .collect()
    }

    fn act(&mut self, pick: Pick, session: &mut Session) -> Nav {
        let Some(row) = self.0.pick(pick) else { return Nav::Stay };
        Nav::Open(match ENTRIES[row].0 {
            Entry::Game(kind) => {
                session.look_at_saves();
                let slot = session.waiting_in_family(kind).map(Slot::of);
                match slot.and_then(|slot| session.resume(slot)) {
                    Some(live) => Route::Play(Box::new(live)),
                    None => Route::SetUp(session.config().last_setup(kind)),
                }
            }
            Entry::Daily => Route::Dailies,
            Entry::Statistics => Route::Lifetime,
            Entry::Settings => Route::Settings,
        })
    }

    fn show(&mut self, session: &mut Session) {
        session.look_at_saves();
    }

    fn click(&mut self, target: Target) -> Option<Pick> {
        self.0.click(target)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        let with_banner = room.width >= BANNER_SIZE.width + 4 && room.height >= 19;
        let (height, title) = if with_banner { (23, "") } else { (13, "zeroin") };
        let (window, mut area) = chrome::page(canvas, room, Size::new(74, height), title)?;
        if with_banner {
            let gap = u16::from(area.height >= 18);
            // A short window gives its top margin to the space above the list.
            (area.y, area.height) = (area.y + gap - 1, area.height + 1 - gap);
            pixels::banner(
                canvas,
                Rect { x: window.x, width: window.width, ..area.cut_top(BANNER_SIZE.height) },
            );
            area.cut_top(gap);
        }
        canvas.line(area.cut_top(1), Line::styled("Guess, learn, and zero in.", PLAIN).centered());

        let mut list = area.middle(Size::new(56, ENTRIES.len() as u16 + 1));
        for (index, (entry, blurb)) in ENTRIES.into_iter().enumerate() {
            let mut note = choices::quiet_note(blurb);
            let name = match entry {
                Entry::Game(kind) => {
                    if let Some(round) = session.waiting_in_family(kind) {
                        note = choices::marked_note(
                            canvas,
                            "●",
                            Tone::Warm,
                            format!("Continue: {}", round.progress()),
                        );
                    }
                    kind.title()
                }
                Entry::Daily => {
                    list.cut_top(1);
                    if session
                        .all_waiting()
                        .any(|round| round.daily().is_some() && !round.is_over())
                    {
                        note = choices::marked_note(
                            canvas,
                            "●",
                            Tone::Warm,
                            "Continue a puzzle".into(),
                        );
                    }
                    "Daily puzzles"
                }
                Entry::Statistics => "Statistics",
                Entry::Settings => "Settings",
            };
            self.0.draw_row(canvas, list.cut_top(1), index, name, note);
        }
        Ok(window)
    }

    fn about(&self) -> About {
        About { name: "zeroin", text: include_str!("../../../assets/help/menu.txt") }
    }
}
