//! Starting a new game: the button for it, and the question that guards a game under way.

use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use super::{About, Nav, Play, Screen};
use crate::play::{Round, Settings, Setup};
use crate::store::Slot;
use crate::tui::canvas::{Canvas, Cut, Target};
use crate::tui::keys::{Binding, Key};
use crate::tui::session::Session;
use crate::tui::theme::{PLAIN, STRONG, Tone};
use crate::tui::widgets::chrome::{self, Drawn};
use crate::tui::widgets::notice;

/// Starts a game, after asking if that would give one up.
pub fn start(setup: Setup, session: &mut Session) -> Nav {
    let kept = session.kept(Slot::ordinary(setup.kind()));
    match kept.filter(|round| round.is_under_way()) {
        Some(round) => Nav::Open(Box::new(GiveUp::new(setup, round))),
        None => deal(setup, session),
    }
}

fn deal(setup: Setup, session: &mut Session) -> Nav {
    Play::dealt(setup, session).map_or(Nav::Stay, |play| Nav::Start(Box::new(play)))
}

/// The button that starts a game with any warning below it, or the reason that it cannot.
pub fn draw_button(canvas: &mut Canvas, mut area: Rect, settings: Result<Settings, String>) {
    let (tone, text) = match settings {
        Err(reason) => (Tone::Hot, Some(reason)),
        Ok(settings) => {
            let button = area.cut_top(1).middle(Size::new(11, 1));
            canvas
                .line(button, Span::styled("   Start   ", canvas.theme.tile(Tone::Success).bold()));
            canvas.clickable(button, Target::Key(Key::Enter));
            (Tone::Warm, settings.warning())
        }
    };
    area.cut_top(u16::from(area.height > 3));
    if let Some(text) = text {
        notice(canvas, &mut area, tone, &text);
    }
}

/// Only `y` says yes, so that no run of ordinary keys can lose a game.
struct GiveUp {
    setup: Setup,
    what: &'static str,
    progress: String,
}

impl GiveUp {
    fn new(setup: Setup, round: &Round) -> Self {
        let what = if round.campaign.is_some() { "campaign" } else { "game" };
        Self { setup, what, progress: round.progress() }
    }
}

impl Screen for GiveUp {
    /// Whether to give up.
    type Action = bool;

    fn keys(&self) -> Vec<Binding<bool>> {
        vec![
            Binding::new(&[Key::Char('y')], true, ["y", "give up", "give up and start anew"])
                .essential(),
            Binding::new(&[Key::Char('n'), Key::Esc], false, ["n", "keep it", "keep the game"])
                .essential(),
            Binding::help(),
            Binding::quit(),
        ]
    }

    fn act(&mut self, give_up: bool, session: &mut Session) -> Nav {
        if give_up { deal(self.setup, session) } else { Nav::Back }
    }

    fn draw(&self, _session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        let (window, mut area) =
            chrome::page(canvas, room, Size::new(56, 8), self.setup.kind().title())?;
        canvas.paragraph(&mut area, &format!("Give up this {} and restart?", self.what), STRONG);
        area.cut_top(1);
        let text =
            format!("It is under way ({}), and will not be counted. Press y or n.", self.progress);
        canvas.paragraph(&mut area, &text, PLAIN);
        Ok(window)
    }

    fn about(&self) -> About {
        [self.setup.kind().title(), self.setup.kind().rules()]
    }
}
