//! What an endgame adds to play: the pencil, crossing off, and hints in steps.

mod keys;
mod panel;
mod result;
mod standing;

use ratatui::layout::Rect;

pub use keys::{Action, aids, nudge_offered, pencil_keys, sequels, tip_offered};

use super::state::{Play, Tip};
use super::view::{self, STRIP_WITH_REMARKS};
use crate::play::endgame::{Nudge, Obstacle, Pencil};
use crate::play::{Guess, Round};
use crate::session::Session;
use crate::tui::boards::{self, BoardWindow, Marks};
use crate::tui::canvas::Canvas;
use crate::tui::screens::aim::Aim;
use crate::tui::screens::pencil;
use crate::tui::screens::screen::Nav;
use crate::tui::theme::Tone;
use crate::tui::widgets::chrome::Drawn;

/// What the player has to think with. None of it is saved.
pub struct Desk {
    /// Its position is the one on the board. After a loss, that is where the game slipped.
    pencil: Pencil,
    /// Whether Enter pencils a guess in, rather than makes it.
    pub is_pencilling: bool,
    /// It takes a search, so it is not worked out for every frame.
    nudge: Option<Nudge>,
}

impl Desk {
    pub fn new(round: &Round) -> Self {
        let game = &round.game;
        let has_slipped = round.is_over() && game.slip().is_some();
        let pencil = if has_slipped { Pencil::at_slip(game) } else { Pencil::new(game) };
        Self { pencil, is_pencilling: false, nudge: round.nudge() }
    }

    /// Notes hold only for the position that they were made in.
    pub fn catch_up(&mut self, round: &Round) {
        if self.pencil.starts_from(&round.game) {
            self.nudge = round.nudge();
        } else {
            *self = Self::new(round);
        }
    }

    /// Rubs out every pencilled guess, and puts the cursor back on the first.
    fn rub_out(&mut self, aim: &mut Aim) {
        *aim = Aim::at(self.pencil.back_to_start().or(aim.cursor));
    }

    /// A nudge and the crosses are about the real position, so a pencilled guess hides them.
    fn marks(&self, cursor: Option<Guess>) -> Marks<'_> {
        let split_by = if self.is_pencilling { cursor } else { None };
        let marks = Marks { cursor, split_by, shading: true, ..Marks::default() };
        if !self.pencil.is_at_start() {
            return marks;
        }
        let marks = Marks { crossed: self.pencil.crossed(), ..marks };
        match &self.nudge {
            Some(Nudge::Area(area)) => Marks { area, ..marks },
            Some(Nudge::Guess(guess)) => Marks { stars: std::slice::from_ref(guess), ..marks },
            Some(Nudge::Count { .. } | Nudge::TooLate) | None => marks,
        }
    }
}

impl Play {
    pub(super) fn act_in_endgame(&mut self, action: Action, session: &mut Session) -> Nav {
        let Some(desk) = &mut self.desk else { return Nav::Stay };
        let aim = &mut self.aim;
        match action {
            Action::TogglePencil => {
                desk.is_pencilling = !desk.is_pencilling;
                desk.rub_out(aim);
            }
            Action::PencilIn => {
                if let Err(reason) = pencil::pencil_in(&mut desk.pencil, aim, |_, _| None) {
                    return self.say(Tone::Warm, reason);
                }
            }
            Action::Stroke(stroke) => stroke.make(&mut desk.pencil, aim),
            Action::Cross => {
                desk.rub_out(aim);
                if let Some(guess) = aim.cursor {
                    let state = if desk.pencil.cross(guess) { "crossed off" } else { "back in" };
                    return self.say(Tone::Focus, format!("{guess} is {state}."));
                }
            }
            Action::Nudge => return self.offer_nudge(session),
            Action::AcceptNudge => return self.nudge(session),
        }
        Nav::Stay
    }

    /// The first nudge and the last have a price, so they are only offered. The rest are given.
    fn offer_nudge(&mut self, session: &mut Session) -> Nav {
        let (tone, offer) = match (self.round().nudge_warning(), self.round().first_nudge_cost()) {
            (Some(warning), _) => (Tone::Hot, format!("{warning} Press y to see it.")),
            (None, Some(cost)) => (Tone::Warm, format!("Press t again for a hint. {cost}")),
            (None, None) => return self.nudge(session),
        };
        self.tip = Tip::Offered;
        self.say(tone, offer)
    }

    fn nudge(&mut self, session: &mut Session) -> Nav {
        let taken = session.ask_for_nudge(&mut self.live);
        self.refresh(session);
        if let Some(desk) = &mut self.desk {
            desk.rub_out(&mut self.aim);
            if let Some(Nudge::Guess(guess)) = desk.nudge {
                desk.is_pencilling = false;
                self.aim = Aim::at(Some(guess));
            }
        }
        taken.map_or_else(|error| self.show_setback(error), |()| Nav::Stay)
    }
}

pub fn draw(play: &Play, desk: &Desk, session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
    let round = play.round();
    let game = desk.pencil.game();
    let board = boards::of(game);
    let badge = if desk.is_pencilling { "pencil".into() } else { view::badge(round) };
    let areas = BoardWindow::draw(
        canvas,
        room,
        board.as_ref(),
        &round.title(),
        &badge,
        STRIP_WITH_REMARKS,
    )?;
    if round.is_over() {
        let obstacle = game.obstacle();
        let flagged = obstacle.as_ref().map_or(&[][..], Obstacle::flagged);
        board.draw(canvas, areas.pane(), Marks { flagged, shading: true, ..Marks::default() });
    } else {
        board.draw(canvas, areas.pane(), desk.marks(play.aim.cursor));
    }
    match (round.is_over(), areas.has_panel) {
        (false, true) => panel::draw(play, desk, session, canvas, areas.aside),
        (false, false) => panel::draw_strip(play, desk, canvas, areas.aside),
        (true, true) => result::draw(play, session, canvas, areas.aside),
        (true, false) => result::draw_strip(play, session, canvas, areas.aside),
    }
    Ok(areas.window)
}
