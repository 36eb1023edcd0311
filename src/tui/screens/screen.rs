//! What a screen is, and where an input can lead from one.

use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::Rect;

use crate::games::hilo::HiLoRules;
use crate::play::classroom::{Race, SearchCosts};
use crate::play::{Kind, Round, Setup};
use crate::session::{Live, Report, Session, Start};
use crate::tui::keys::{self, Binding, Effect, Key, Legend};
use crate::tui::surface::{Surface, Target};
use crate::tui::widgets::chrome::Drawn;

/// A screen by name, so that no screen needs to know another.
pub enum Route {
    Menu,
    /// The screen that asks for a game's settings, starting from these.
    SetUp(Setup),
    Endgames,
    Play(Box<Live>),
    /// A new game, or first the question that guards a saved one.
    Start(Start),
    /// For an endgame, this is Why.
    Review(Box<Round>),
    Share(String),
    Dailies(Date),
    Overall,
    Lifetime,
    Past,
    Settings,
    Classroom,
    Reverse(HiLoRules),
    Race(Race),
    Costs(SearchCosts),
    Help(About, Vec<Legend>),
}

/// Where an input leads.
pub enum Nav {
    Stay,
    /// The screen has changed, and takes this long to show it.
    Animate(Duration),
    /// The input needs a report that has yet to come. It is offered again then.
    Wait,
    Open(Route),
    Replace(Route),
    /// Opens a screen directly over the menu.
    OverMenu(Route),
    Back,
    /// Closes this screen, and presses a key on the one underneath.
    BackAndPress(Key),
    Exit,
}

impl From<Start> for Nav {
    fn from(start: Start) -> Self {
        match start {
            Start::Ready(live) => Self::OverMenu(Route::Play(live)),
            clash => Self::Open(Route::Start(clash)),
        }
    }
}

/// What the help says of a screen.
#[derive(Clone, Copy)]
pub struct About {
    pub name: &'static str,
    /// A few paragraphs.
    pub text: &'static str,
}

impl From<Kind> for About {
    fn from(kind: Kind) -> Self {
        Self { name: kind.full_title(), text: kind.rules_text() }
    }
}

pub trait Screen {
    type Action: Copy + 'static;

    /// The keys that work now, in the order of the footer.
    fn keys(&self, session: &Session) -> Vec<Binding<Self::Action>>;

    fn act(&mut self, action: Self::Action, session: &mut Session) -> Nav;

    /// Draws a window somewhere in `room`. The footer then goes under it.
    fn draw(&self, session: &Session, surface: &mut Surface, room: Rect) -> Drawn;

    fn about(&self) -> About;

    /// How long the motion takes with which the screen opens.
    fn entrance(&self) -> Duration {
        Duration::ZERO
    }

    /// The action that a click on one of the screen's own targets stands for.
    fn click(&mut self, _target: Target) -> Option<Self::Action> {
        None
    }

    /// Pasted text, which is never taken for commands.
    fn paste(&mut self, _text: &str) {}

    /// A key that the table does not have.
    fn on_unbound_key(&mut self, _key: Key) {}

    /// The screen has come to the top, for the first time or again.
    fn on_show(&mut self, _session: &mut Session) {}

    /// A worker has finished a job. Every screen on the stack is told.
    fn on_report(&mut self, _report: &Report) {}

    /// How long until the screen goes out of date. `on_show` is then called again.
    fn expires_in(&self, _session: &Session) -> Option<Duration> {
        None
    }
}

/// A `Screen` with its own type of action hidden, so that a stack can hold any of them.
pub trait AnyScreen {
    fn press(&mut self, key: Key, session: &mut Session) -> Nav;
    /// Whether a repeat of `key` may act here. A key that the table does not have may not.
    fn takes_repeats_of(&self, key: Key, session: &Session) -> bool;
    fn click(&mut self, target: Target, session: &mut Session) -> Nav;
    fn paste(&mut self, text: &str);
    fn entrance(&self) -> Duration;
    fn on_show(&mut self, session: &mut Session);
    fn on_report(&mut self, report: &Report);
    fn expires_in(&self, session: &Session) -> Option<Duration>;
    fn draw(&self, session: &Session, surface: &mut Surface, room: Rect) -> Drawn;
    fn legends(&self, session: &Session) -> Vec<Legend>;
}

impl<S: Screen> AnyScreen for S {
    fn press(&mut self, key: Key, session: &mut Session) -> Nav {
        match keys::look_up(&self.keys(session), key).map(|(_, effect)| effect) {
            Some(Effect::Own(action)) => self.act(action, session),
            Some(Effect::Help) => Nav::Open(Route::Help(self.about(), self.legends(session))),
            Some(Effect::Back) => Nav::Back,
            Some(Effect::Results) => Nav::Open(Route::Overall),
            None => {
                self.on_unbound_key(key);
                Nav::Stay
            }
        }
    }

    fn takes_repeats_of(&self, key: Key, session: &Session) -> bool {
        keys::look_up(&self.keys(session), key).is_some_and(|(binding, _)| binding.takes_repeats)
    }

    fn click(&mut self, target: Target, session: &mut Session) -> Nav {
        Screen::click(self, target).map_or(Nav::Stay, |action| self.act(action, session))
    }

    fn paste(&mut self, text: &str) {
        Screen::paste(self, text);
    }

    fn entrance(&self) -> Duration {
        Screen::entrance(self)
    }

    fn on_show(&mut self, session: &mut Session) {
        Screen::on_show(self, session);
    }

    fn on_report(&mut self, report: &Report) {
        Screen::on_report(self, report);
    }

    fn expires_in(&self, session: &Session) -> Option<Duration> {
        Screen::expires_in(self, session)
    }

    fn draw(&self, session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        Screen::draw(self, session, surface, room)
    }

    fn legends(&self, session: &Session) -> Vec<Legend> {
        let legends = self.keys(session).into_iter().map(|binding| binding.legend);
        legends.filter(|legend| !legend.word.is_empty() || !legend.help.is_empty()).collect()
    }
}
