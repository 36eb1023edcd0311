//! The state machine: a stack of screens, with the menu at the bottom.
//!
//! The event loop calls `App::input` for each key or click. That goes to the screen on top, which
//! answers with a `Nav`: stay, open another screen, go back, and so on. `App::go` changes the
//! stack to match, and `App::draw` draws whichever screen is then on top.
//!
//! Nothing here touches a terminal, a thread or a clock, so the tests drive an `App` directly.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::keys::{Input, Key};
use super::motion::Timeline;
use super::notices::Notices;
use super::repeat::Repeats;
use super::screens::{self, AnyScreen, Nav, Route};
use super::surface::{Hotspots, Surface, Target};
use super::theme::Theme;
use super::widgets::chrome::{Alert, Footer};
use crate::games::input::{is_of_another_script, plain};
use crate::session::{FirstScreen, Report, Session, Switch};

/// The most inputs that may wait for the coach. Any more are dropped.
const MOST_QUEUED: usize = 10_000;

/// What is left to print once the full screen has closed.
pub struct Farewell {
    /// It has the results of the games that were played.
    pub session: Session,
    /// The texts that the player shared, in case the terminal has no clipboard.
    pub shared: Vec<String>,
    /// The warnings that the player never dismissed.
    pub warnings: Vec<String>,
}

pub struct App {
    /// The games, the settings and the history. Screens reach all of these through it.
    pub session: Session,
    /// The stack. Only its last screen is drawn and takes input. It is empty once the player
    /// has left.
    screens: Vec<Box<dyn AnyScreen>>,
    /// Inputs that have yet to be applied. They pile up only while one waits for the coach, as
    /// an Enter does straight after a request for a tip.
    queued: VecDeque<Input>,
    /// What tells a doubled or held key from one that was meant.
    repeats: Repeats,
    /// The messages that are drawn over the foot of any screen.
    pub notices: Notices,
    /// How far the top screen's motion has come.
    timeline: Timeline,
    /// Whether the last frame was part of a motion, so that another must follow.
    is_moving: bool,
    /// The area of the last frame, which is what the position of a click refers to.
    area: Rect,
    /// Text that has just been shared. The event loop takes it, and hands it to the terminal.
    pub clipboard: Option<String>,
    /// Every text that has been shared, for the `Farewell`.
    shared: Vec<String>,
}

// Starting and ending.
impl App {
    /// Opens the screen that the command line asked for, with the menu under it.
    pub fn new(mut session: Session, opening: FirstScreen) -> Self {
        let routes = screens::routes(opening, &mut session);
        let mut app = Self {
            screens: routes.into_iter().map(|route| screens::open(route, &mut session)).collect(),
            session,
            queued: VecDeque::new(),
            repeats: Repeats::after_enter(),
            notices: Notices::default(),
            timeline: Timeline::default(),
            is_moving: false,
            area: Rect::ZERO,
            clipboard: None,
            shared: Vec::new(),
        };
        app.enter_top();
        app
    }

    /// Whether the player has left.
    pub fn is_done(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn farewell(mut self) -> Farewell {
        let mut warnings: Vec<String> = self.notices.warnings.into();
        warnings.extend(self.session.take_warnings());
        Farewell { session: self.session, shared: self.shared, warnings }
    }
}

// Input, and the moves from one screen to another.
impl App {
    /// Takes a key, a click or a paste from the player.
    pub fn input(&mut self, mut input: Input) {
        let had_notice = self.notices.dismiss();
        match &mut input {
            // The notice may have hidden whatever is under the click.
            Input::Click(_) if had_notice => return,
            Input::Key(Key::Char(letter)) if is_of_another_script(*letter) => {
                return self.notices.hint_at_layout();
            }
            // `７` becomes `7`.
            Input::Key(Key::Char(character)) => *character = plain(*character),
            _ => {}
        }
        if self.queued.len() < MOST_QUEUED {
            self.queued.push_back(input);
        }
        self.apply_queued();
    }

    /// Takes the result of a worker's job, such as a tip. An input may have been waiting for it.
    pub fn report(&mut self, report: Report) {
        self.screens.iter_mut().for_each(|screen| screen.on_report(&report));
        self.session.apply_report(report);
        self.apply_queued();
    }

    /// Applies the queued inputs in order, and stops at one that has to wait.
    fn apply_queued(&mut self) {
        while let Some(input) = self.queued.pop_front() {
            match self.apply(&input) {
                Nav::Wait => return self.queued.push_front(input),
                nav => self.go(nav),
            }
        }
    }

    /// Gives `input` to the top screen, unless it is a repeat that must not act.
    fn apply(&mut self, input: &Input) -> Nav {
        let target = self.target_of(input);
        let is_repeat = self.repeats.is_repeat(input);
        let Self { screens, session, repeats, .. } = self;
        let Some(screen) = screens.last_mut() else { return Nav::Stay };

        let nav = match (target, input) {
            // A repeat may only press a key whose binding allows that, such as an arrow.
            (Some(Target::Key(key)), _) if !is_repeat || screen.takes_repeats_of(key, session) => {
                screen.press(key, session)
            }
            _ if is_repeat => {
                repeats.note_ignored();
                return Nav::Stay;
            }
            (Some(target), _) => screen.click(target, session),
            (None, Input::Paste(text)) => {
                screen.paste(text);
                Nav::Stay
            }
            (None, _) => Nav::Stay,
        };
        match (&nav, target) {
            (Nav::Wait, _) => {}
            // A key was pressed, or a click has made a guess.
            (_, Some(Target::Key(_))) | (Nav::Animate(_), Some(Target::Guess(_))) => {
                repeats.note_acted(input);
            }
            // A click only selected something, so the rest of a double click may choose it.
            (Nav::Stay | Nav::Animate(_), _) => repeats.forget(),
            // A click has led to another screen.
            _ => repeats.note_acted(input),
        }
        nav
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

    /// Changes the stack as `nav` says: it keeps so many screens, and may open one over them.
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
        if let Some(Route::Share(card)) = &open {
            let text = card.text(Theme::of(self.session.config()).marks());
            self.clipboard = Some(text.clone());
            self.shared.retain(|earlier| *earlier != text);
            self.shared.push(text);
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

    /// Shows the top screen for the first time, with its opening motion.
    fn enter_top(&mut self) {
        self.timeline.restart(self.screens.last().map_or(Duration::ZERO, |top| top.entrance()));
        self.show_top();
    }

    /// Tells the top screen that it is on show, so that it can bring itself up to date.
    pub fn show_top(&mut self) {
        if let Some(screen) = self.screens.last_mut() {
            screen.on_show(&mut self.session);
        }
    }
}

// Time, which the event loop measures.
impl App {
    /// Sets the time since the program started, which moves any motion on.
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

    /// Whether a motion needs another frame, even if no event comes.
    pub fn is_moving(&self) -> bool {
        self.is_moving
    }

    /// How long until the top screen goes out of date, as the daily puzzles do at midnight.
    pub fn expires_in(&self) -> Option<Duration> {
        self.screens.last()?.expires_in(&self.session)
    }

    /// The time into the present motion. It is `None` if there is none, or motion is turned off.
    fn moving_for(&self) -> Option<Duration> {
        self.timeline.moving_for().filter(|_| self.session.is_on(Switch::Motion))
    }
}

// Drawing.
impl App {
    /// Whether the terminal should report clicks.
    pub fn wants_mouse(&self) -> bool {
        self.session.is_on(Switch::Mouse)
    }

    /// Draws a frame for the player to see, and gives the place for the terminal's cursor.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        self.area = buffer.area;
        self.notices.warnings.extend(self.session.take_warnings());
        self.notices.mark_drawn();
        self.is_moving = self.moving_for().is_some();
        self.timeline.mark_drawn();
        self.paint(buffer).cursor
    }

    /// Paints the top screen, its footer of keys and any notice, and gives what can be clicked.
    fn paint(&self, buffer: &mut Buffer) -> Hotspots {
        let Some(screen) = self.screens.last() else { return Hotspots::default() };
        let theme = Theme::of(self.session.config());
        let mut surface = Surface::new(buffer, theme, self.moving_for());
        let area = surface.area();
        let above_footer = Rect { height: area.height.saturating_sub(1), ..area };
        match screen.draw(&self.session, &mut surface, above_footer) {
            Ok(window) => {
                let footer = Rect { y: window.bottom(), height: 1, ..area };
                // On a screen with no selection and no field, the cursor rests on the keys.
                surface.hotspots.cursor.get_or_insert(footer.as_position());
                let legends = &screen.legends(&self.session);
                surface.render_stateful(&Footer { theme, legends }, footer);
            }
            Err(too_small) => surface.render(&too_small, area),
        }
        if let Some(text) = self.notices.showing() {
            surface.render(&Alert { theme, text }, area);
        }
        surface.finish()
    }
}
