//! The state machine: a stack of screens, with the menu at the bottom.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::keys::{Input, Key};
use super::motion::Timeline;
use super::repeat::Repeats;
use super::screens::{self, AnyScreen, Nav, Route};
use super::surface::{Hotspots, Surface, Target};
use super::theme::Theme;
use super::widgets::chrome::{Alert, Footer};
use crate::games::input::{is_of_another_script, plain};
use crate::session::{FirstScreen, Report, Session, Switch};

/// The most inputs that may wait for the coach. More are dropped.
const MOST_QUEUED: usize = 10_000;

const LAYOUT_HINT: &str =
    "The keys are Latin letters: switch your keyboard's layout. Ctrl-C exits.";

/// What is left to print once the full screen has closed.
pub struct Farewell {
    pub session: Session,
    pub shared: Vec<String>,
    pub warnings: Vec<String>,
}

pub struct App {
    pub session: Session,
    /// For the event loop to hand to the terminal.
    pub clipboard: Option<String>,
    /// Empty once the player has left.
    screens: Vec<Box<dyn AnyScreen>>,
    /// Inputs that depend on an answer that the coach has yet to give.
    queued: VecDeque<Input>,
    /// What tells a doubled or held key from one that was meant.
    repeats: Repeats,
    /// The size of the last frame, which is what a click refers to.
    area: Rect,
    /// Warnings that the player has yet to see and dismiss.
    pub alerts: VecDeque<String>,
    alert_was_drawn: bool,
    /// Whether the last key was a letter of a script other than Latin.
    is_on_other_layout: bool,
    shared: Vec<String>,
    timeline: Timeline,
    /// Whether the last frame was part of a motion, so that another must follow.
    is_moving: bool,
}

impl App {
    pub fn new(mut session: Session, opening: FirstScreen) -> Self {
        let routes = screens::routes(opening, &mut session);
        let mut app = Self {
            screens: routes.into_iter().map(|route| screens::open(route, &mut session)).collect(),
            session,
            clipboard: None,
            queued: VecDeque::new(),
            repeats: Repeats::after_enter(),
            area: Rect::ZERO,
            alerts: VecDeque::new(),
            alert_was_drawn: false,
            is_on_other_layout: false,
            shared: Vec::new(),
            timeline: Timeline::default(),
            is_moving: false,
        };
        app.enter_top();
        app
    }

    pub fn farewell(mut self) -> Farewell {
        self.alerts.extend(self.session.take_warnings());
        Farewell { session: self.session, shared: self.shared, warnings: self.alerts.into() }
    }

    pub fn is_done(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn wants_mouse(&self) -> bool {
        self.session.is_on(Switch::Mouse)
    }

    /// Gives the time since the program started.
    pub fn set_time(&mut self, now: Duration) {
        self.timeline.set_time(now);
    }

    /// Notes that the program has spent this much `time` waiting for the player.
    pub fn note_wait(&mut self, time: Duration) {
        self.repeats.note_wait(time);
    }

    /// Notes that the program is back from the shell, where Enter has just run `fg`.
    pub fn note_resumed(&mut self) {
        self.repeats = Repeats::after_enter();
    }

    pub fn is_moving(&self) -> bool {
        self.is_moving
    }

    pub fn input(&mut self, mut input: Input) {
        let was_covered = self.dismiss_notice();
        match &mut input {
            // While a notice shows, a click only dismisses it.
            Input::Click(_) if was_covered => return,
            Input::Key(Key::Char(letter)) if is_of_another_script(*letter) => {
                self.is_on_other_layout = true;
                return;
            }
            Input::Key(Key::Char(character)) => *character = plain(*character),
            _ => {}
        }
        if self.queued.len() < MOST_QUEUED {
            self.queued.push_back(input);
        }
        self.release();
    }

    pub fn report(&mut self, report: Report) {
        self.screens.iter_mut().for_each(|screen| screen.on_report(&report));
        self.session.apply_report(report);
        self.release();
    }

    /// Draws a frame, and gives the place for the terminal's cursor.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        self.area = buffer.area;
        self.alerts.extend(self.session.take_warnings());
        self.alert_was_drawn = !self.alerts.is_empty() && !self.is_on_other_layout;
        self.is_moving = self.moving_for().is_some();
        self.timeline.mark_drawn();
        self.paint(buffer).cursor
    }

    /// What is shown across the foot of the terminal, until the next input.
    fn notice(&self) -> Option<&str> {
        if self.is_on_other_layout {
            Some(LAYOUT_HINT)
        } else {
            self.alerts.front().map(String::as_str)
        }
    }

    /// Takes the notice away, and says whether one was showing.
    fn dismiss_notice(&mut self) -> bool {
        let was_alert = std::mem::take(&mut self.alert_was_drawn);
        if was_alert {
            self.alerts.pop_front();
        }
        std::mem::take(&mut self.is_on_other_layout) || was_alert
    }

    /// Applies the inputs in order, up to one that has to wait.
    fn release(&mut self) {
        while let Some(input) = self.queued.pop_front() {
            let target = self.target_of(&input);
            if self.repeats.is_repeat(&input) && !self.takes_repeats_of(target) {
                self.repeats.note_ignored();
                continue;
            }
            let nav = self.on_top(|screen, session| match (&input, target) {
                (_, Some(Target::Key(key))) => screen.press(key, session),
                (_, Some(target)) => screen.click(target, session),
                (Input::Paste(text), None) => {
                    screen.paste(text);
                    Nav::Stay
                }
                (_, None) => Nav::Stay,
            });
            match (&nav, target) {
                (Nav::Wait, _) => return self.queued.push_front(input),
                (_, Some(Target::Key(_))) => self.repeats.note_acted(input),
                // This click only selected, so the other half of a double click may choose.
                (Nav::Stay, _) => self.repeats.forget(),
                _ => self.repeats.note_acted(input),
            }
            self.go(nav);
        }
    }

    /// Whether a repeat may act on `target`. It may only press a key that the screen allows it.
    fn takes_repeats_of(&self, target: Option<Target>) -> bool {
        match (target, self.screens.last()) {
            (Some(Target::Key(key)), Some(top)) => top.takes_repeats_of(key, &self.session),
            _ => false,
        }
    }

    fn on_top(&mut self, act: impl FnOnce(&mut dyn AnyScreen, &mut Session) -> Nav) -> Nav {
        self.screens.last_mut().map_or(Nav::Stay, |screen| act(screen.as_mut(), &mut self.session))
    }

    pub fn go(&mut self, nav: Nav) {
        let depth = self.screens.len();
        let (keep, open) = match nav {
            Nav::Stay | Nav::Wait => return,
            Nav::Animate(length) => return self.timeline.restart(length),
            Nav::Open(route) => (depth, Some(route)),
            Nav::Replace(route) => (depth - 1, Some(route)),
            Nav::OverMenu(route) => (1, Some(route)),
            Nav::Back => (depth - 1, None),
            Nav::BackAndPress(key) => {
                self.queued.push_front(Input::Key(key));
                (depth - 1, None)
            }
            Nav::Exit => (0, None),
        };
        if let Some(Route::Share(text)) = &open {
            self.clipboard = Some(text.clone());
            self.shared.retain(|earlier| earlier != text);
            self.shared.push(text.clone());
        }
        self.screens.truncate(keep);
        if let Some(route) = open {
            self.screens.push(screens::open(route, &mut self.session));
            self.enter_top();
        } else {
            self.timeline.restart(Duration::ZERO);
            self.show_top();
        }
    }

    /// Shows the top screen for the first time.
    fn enter_top(&mut self) {
        self.timeline.restart(self.screens.last().map_or(Duration::ZERO, |top| top.entrance()));
        self.show_top();
    }

    fn moving_for(&self) -> Option<Duration> {
        self.timeline.moving_for().filter(|_| self.session.is_on(Switch::Motion))
    }

    /// How long until the top screen goes out of date, if it ever does.
    pub fn expires_in(&self) -> Option<Duration> {
        self.screens.last()?.expires_in(&self.session)
    }

    pub fn show_top(&mut self) {
        if let Some(screen) = self.screens.last_mut() {
            screen.on_show(&mut self.session);
        }
    }

    /// The key that `input` presses, or whatever else it clicks on.
    fn target_of(&self, input: &Input) -> Option<Target> {
        match *input {
            Input::Key(key) => Some(Target::Key(key)),
            // The screen is drawn afresh, since the inputs before this one may have changed it.
            Input::Click(at) => self.paint(&mut Buffer::empty(self.area)).target_at(at),
            Input::Paste(_) => None,
        }
    }

    fn paint(&self, buffer: &mut Buffer) -> Hotspots {
        let Some(screen) = self.screens.last() else { return Hotspots::default() };
        let theme = Theme::of(self.session.config());
        let mut surface = Surface::new(buffer, theme, self.moving_for());
        let area = surface.area();
        let above_footer = Rect { height: area.height.saturating_sub(1), ..area };
        match screen.draw(&self.session, &mut surface, above_footer) {
            Ok(window) => {
                let under_window = Rect { y: window.bottom(), height: 1, ..area };
                // With no selection and no field, the keys are what there is to choose from.
                surface.hotspots.cursor.get_or_insert(under_window.as_position());
                surface.render_stateful(
                    &Footer { theme, legends: &screen.legends(&self.session) },
                    under_window,
                );
            }
            Err(too_small) => surface.render(&too_small, area),
        }
        if let Some(text) = self.notice() {
            surface.render(&Alert { theme, text }, area);
        }
        surface.finish()
    }
}
