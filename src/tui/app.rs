//! The state machine: a stack of screens, with the menu at the bottom.

use std::collections::VecDeque;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::canvas::{Canvas, Cut, Target};
use super::keys::Input;
use super::screens::{self, AnyScreen, Daily, Menu, Nav, Play};
use super::session::Session;
use super::theme::Theme;
use super::widgets::chrome;
use super::worker::Answer;
use crate::play::{Kind, Round, Setup};
use crate::store::Switch;

/// The most inputs that may wait for the coach. More are dropped.
const MOST_HELD: usize = 10_000;

/// Where the command line asks to begin.
pub enum Opening {
    Menu,
    /// The unfinished game of this kind, or else a new one.
    Resume(Kind),
    /// The set-up screen, filled in.
    Select(Setup),
    Play(Setup, Box<Round>),
    Daily(Option<Kind>),
}

pub struct App {
    pub session: Session,
    /// Empty once the player has left.
    screens: Vec<Box<dyn AnyScreen>>,
    /// Inputs that depend on an answer that the coach has yet to give.
    held: VecDeque<Input>,
    /// The size of the last frame, which is what a click refers to.
    area: Rect,
    alert_was_drawn: bool,
}

impl App {
    pub fn new(mut session: Session, opening: Opening) -> Self {
        let mut screens: Vec<Box<dyn AnyScreen>> = vec![Box::new(Menu::default())];
        match opening {
            Opening::Menu => {}
            Opening::Resume(kind) => screens.push(screens::resume_or_start(kind, &mut session)),
            Opening::Select(setup) => screens.push(screens::set_up(setup, &mut session)),
            Opening::Play(setup, round) => {
                screens.push(Box::new(Play::given(*round, setup, &mut session)))
            }
            Opening::Daily(kind) => {
                let daily = Daily::new(&mut session);
                let puzzle = kind.map(|kind| daily.open(kind as usize, &mut session));
                screens.push(Box::new(daily));
                screens.extend(puzzle);
            }
        }
        Self { session, screens, held: VecDeque::new(), area: Rect::ZERO, alert_was_drawn: false }
    }

    pub fn is_done(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn wants_mouse(&self) -> bool {
        self.session.config.is_on(Switch::Mouse)
    }

    pub fn input(&mut self, input: Input) {
        if std::mem::take(&mut self.alert_was_drawn) {
            self.session.alerts.pop_front();
            // That click was on the warning, or at least not on what the warning covered.
            if matches!(input, Input::Click(_)) {
                return;
            }
        }
        if self.held.len() < MOST_HELD {
            self.held.push_back(input);
        }
        self.release();
    }

    pub fn answer(&mut self, answer: Answer) {
        self.screens.iter_mut().for_each(|screen| screen.answer(&answer));
        self.session.answer(answer);
        self.release();
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        self.area = buffer.area;
        self.alert_was_drawn = !self.session.alerts.is_empty();
        self.paint(buffer, None);
    }

    /// Applies the inputs in order, up to one that has to wait.
    fn release(&mut self) {
        while let Some(input) = self.held.pop_front() {
            let nav = match &input {
                Input::Click(position) => match self.target_at(*position) {
                    Some(Target::Key(key)) => {
                        self.on_top(|screen, session| screen.press(key, session))
                    }
                    Some(target) => self.on_top(|screen, session| screen.click(target, session)),
                    None => Nav::Stay,
                },
                Input::Key(key) => self.on_top(|screen, session| screen.press(*key, session)),
                Input::Paste(text) => self.on_top(|screen, _| {
                    screen.paste(text);
                    Nav::Stay
                }),
            };
            if matches!(nav, Nav::Wait) {
                return self.held.push_front(input);
            }
            self.go(nav);
        }
    }

    fn on_top(&mut self, act: impl FnOnce(&mut dyn AnyScreen, &mut Session) -> Nav) -> Nav {
        self.screens.last_mut().map_or(Nav::Stay, |screen| act(screen.as_mut(), &mut self.session))
    }

    fn go(&mut self, nav: Nav) {
        let depth = self.screens.len();
        let (keep, open) = match nav {
            Nav::Stay | Nav::Wait => (depth, None),
            Nav::Open(screen) => (depth, Some(screen)),
            Nav::Replace(screen) => (depth - 1, Some(screen)),
            Nav::Start(screen) => (1, Some(screen)),
            Nav::Back => (depth - 1, None),
            Nav::BackAndPress(key) => {
                self.held.push_front(Input::Key(key));
                (depth - 1, None)
            }
            Nav::Exit => (0, None),
        };
        self.screens.truncate(keep);
        self.screens.extend(open);
    }

    fn target_at(&self, position: Position) -> Option<Target> {
        self.paint(&mut Buffer::empty(self.area), Some(position))
    }

    fn paint(&self, buffer: &mut Buffer, pointer: Option<Position>) -> Option<Target> {
        let screen = self.screens.last()?;
        let mut canvas = Canvas::new(buffer, Theme::of(&self.session.config), pointer);
        let mut room = canvas.area();
        room.cut_bottom(1);
        match screen.draw(&self.session, &mut canvas, room) {
            Ok(window) => chrome::footer(&mut canvas, window, &screen.legends()),
            Err(too_small) => chrome::too_small(&mut canvas, too_small),
        }
        if let Some(alert) = self.session.alerts.front() {
            chrome::alert(&mut canvas, alert);
        }
        canvas.finish()
    }
}
