//! A file for each screen: its state, its keys and its drawing.

mod daily;
mod form;
mod help;
mod levels;
mod lifetime;
mod menu;
mod overall;
mod past;
mod play;
mod review;
mod settings;
mod start;
mod tabs;

use ratatui::layout::Rect;

pub use daily::Daily;
pub use menu::Menu;
pub use play::Play;

use super::canvas::{Canvas, Target};
use super::keys::{self, Binding, Effect, Key, Legend};
use super::session::Session;
use super::widgets::chrome::Drawn;
use super::worker::Answer;
use crate::play::{Kind, Setup};
use crate::store::Slot;

/// Where an input leads.
pub enum Nav {
    Stay,
    /// The input needs an answer that the coach has yet to give. It is offered again then.
    Wait,
    Open(Box<dyn AnyScreen>),
    Replace(Box<dyn AnyScreen>),
    /// Opens a game directly over the menu.
    Start(Box<dyn AnyScreen>),
    Back,
    BackAndPress(Key),
    Exit,
}

/// A screen's name and a few paragraphs about it, for the help.
pub type About = [&'static str; 2];

pub trait Screen {
    type Action: Copy + 'static;

    /// The keys that work now, in the order of the footer.
    fn keys(&self) -> Vec<Binding<Self::Action>>;

    fn act(&mut self, action: Self::Action, session: &mut Session) -> Nav;

    fn draw(&self, session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn;

    fn about(&self) -> About;

    /// The action that a click on one of the screen's own targets stands for.
    fn click(&mut self, _target: Target) -> Option<Self::Action> {
        None
    }

    /// Pasted text, which is never taken for commands.
    fn paste(&mut self, _text: &str) {}

    /// A key that the table does not have.
    fn stray(&mut self, _key: Key) {}

    fn answer(&mut self, _answer: &Answer) {}
}

/// A `Screen` with its own type of action hidden, so that a stack can hold any of them.
pub trait AnyScreen {
    fn press(&mut self, key: Key, session: &mut Session) -> Nav;
    fn click(&mut self, target: Target, session: &mut Session) -> Nav;
    fn paste(&mut self, text: &str);
    fn answer(&mut self, answer: &Answer);
    fn draw(&self, session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn;
    fn legends(&self) -> Vec<Legend>;
}

impl<S: Screen> AnyScreen for S {
    fn press(&mut self, key: Key, session: &mut Session) -> Nav {
        match keys::dispatch(&self.keys(), key) {
            Some(Effect::Own(action)) => self.act(action, session),
            Some(Effect::Help) => {
                Nav::Open(Box::new(help::Help::new(self.about(), self.legends())))
            }
            Some(Effect::Back) => Nav::Back,
            Some(Effect::Results) => Nav::Open(Box::new(overall::Overall)),
            None => {
                self.stray(key);
                Nav::Stay
            }
        }
    }

    fn click(&mut self, target: Target, session: &mut Session) -> Nav {
        Screen::click(self, target).map_or(Nav::Stay, |action| self.act(action, session))
    }

    fn paste(&mut self, text: &str) {
        Screen::paste(self, text);
    }

    fn answer(&mut self, answer: &Answer) {
        Screen::answer(self, answer);
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        Screen::draw(self, session, canvas, room)
    }

    fn legends(&self) -> Vec<Legend> {
        self.keys().iter().map(|binding| binding.legend).collect()
    }
}

/// The screen that asks for a game's settings, starting from `setup`.
pub fn set_up(setup: Setup, session: &mut Session) -> Box<dyn AnyScreen> {
    match setup {
        Setup::Grid { course, targets } => Box::new(levels::Levels::new(course, targets, session)),
        _ => Box::new(form::Form::new(setup)),
    }
}

/// The unfinished game of this kind, if there is one.
fn resume(kind: Kind, session: &mut Session) -> Option<Box<dyn AnyScreen>> {
    let round = session.kept(Slot::ordinary(kind))?.clone();
    Some(Box::new(Play::new(round, session)))
}

/// For a game named on the command line. Only Number Detection asks anything first.
pub fn resume_or_start(kind: Kind, session: &mut Session) -> Box<dyn AnyScreen> {
    let setup = session.config.last_setup(kind);
    let start =
        |session: &mut Session| Play::dealt(setup, session).ok().map(|play| Box::new(play) as _);
    let screen =
        resume(kind, session).or_else(|| if kind == Kind::Grid { None } else { start(session) });
    screen.unwrap_or_else(|| set_up(setup, session))
}
