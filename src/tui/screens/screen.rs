//! What a screen is, and where an input can lead from one.
//!
//! A screen implements `Screen`. It lists its keys, each bound to an action of its own type. It
//! carries out an action and answers with a `Nav`, and it draws itself. `menu.rs` is a short
//! example. To add a screen, give it a `Route`, and build it from that in `screens::open`.

use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::Rect;

use crate::games::hilo::HiLoRules;
use crate::play::classroom::{Race, SearchCosts};
use crate::play::{Kind, Round, Setup};
use crate::session::{Live, Report, Session, Start};
use crate::text::Card;
use crate::tui::keys::{self, Binding, Effect, Key, Legend};
use crate::tui::surface::{Surface, Target};
use crate::tui::widgets::chrome::Drawn;

/// The name of a screen, with what it needs to open. One screen leads to another by giving a
/// route, so it never has to import that screen.
pub enum Route {
    Menu,
    /// The screen that comes before a game, starting from these settings. For Number Detection it
    /// is level select, for the other classic games the form, and for endgames one of their two
    /// lists.
    SetUp(Setup),
    /// The form with every setting of a game. From level select, `o` opens it.
    Options(Setup),
    /// The list of ways to play endgames.
    Endgames,
    /// A game being played, and then its result.
    Play(Box<Live>),
    /// A new game or, if it would replace a saved one, the question whether to give that up.
    Start(Start),
    /// The grade of each guess of a finished game. For an endgame it is the screen called Why.
    Review(Box<Round>),
    /// A result to share. Opening it also copies the result to the clipboard.
    Share(Card),
    /// The daily puzzles of this date, over a calendar.
    Dailies(Date),
    /// The statistics of the games played since launch, which `q` shows before the exit.
    JustPlayed,
    /// The statistics of every recorded game.
    Lifetime,
    PastGames,
    Settings,
    /// The list of activities for a class, which are the next three screens.
    Classroom,
    /// "You hide, I guess", in which the program does the guessing.
    Reverse(HiLoRules),
    /// Linear, random and binary search, side by side.
    Race(Race),
    /// The average and the worst case of each of those searches.
    Costs(SearchCosts),
    /// The rules and the keys of the screen underneath.
    Help(About, Vec<Legend>),
}

/// Where an input leads. A screen gives this as its answer, and `App` changes its stack to match.
pub enum Nav {
    /// The same screen stays on top.
    Stay,
    /// The same screen stays, and shows what has changed in a motion of this length.
    Animate(Duration),
    /// The input needs a worker's report, such as a tip. `App` offers it again after each report.
    Wait,
    /// Opens a screen over this one, to which Esc then comes back.
    Open(Route),
    /// Opens a screen in place of this one.
    Replace(Route),
    /// Closes every screen but the menu, and opens this one over it.
    OverMenu(Route),
    /// Closes this screen.
    Back,
    /// Closes this screen and presses a key on the one underneath, as a click in the help does.
    BackAndPress(Key),
    /// Ends the program.
    Exit,
}

/// A new game opens over the menu. If it would replace a saved game, a question opens first.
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
    /// The name in the help's title, such as "Hot and Cold".
    pub name: &'static str,
    /// A few paragraphs on what the screen is for, or on the rules of its game.
    pub text: &'static str,
}

impl From<Kind> for About {
    fn from(kind: Kind) -> Self {
        Self { name: kind.full_title(), text: kind.rules_text() }
    }
}

/// One state of the state machine. A screen must write the first four methods, and may leave
/// the rest as they are.
pub trait Screen {
    /// What the player can do here, such as "move the selection". It is usually a small enum.
    type Action: Copy + 'static;

    /// The keys that work now. This one table dispatches a key, and also fills the footer, in
    /// this order, and the help.
    fn keys(&self, session: &Session) -> Vec<Binding<Self::Action>>;

    /// Carries out an action that a key or a click has picked.
    fn act(&mut self, action: Self::Action, session: &mut Session) -> Nav;

    /// Draws a window somewhere in `room`, and gives its area so that the footer can go under it.
    /// If `room` is too small, it gives the size that it needs instead.
    fn draw(&self, session: &Session, surface: &mut Surface, room: Rect) -> Drawn;

    /// What the help shows when the player presses `?` here.
    fn about(&self) -> About;

    /// The length of the screen's opening motion, such as the logo's on the menu.
    fn entrance(&self) -> Duration {
        Duration::ZERO
    }

    /// The action for a click on a `Target` that `draw` noted, such as a row of a list. A click
    /// that only selects may have none.
    fn click(&mut self, _target: Target) -> Option<Self::Action> {
        None
    }

    /// Takes pasted text. It never goes through the table of keys, so a pasted `q` does not quit.
    fn paste(&mut self, _text: &str) {}

    /// Called for a key that is not in the table. A game uses it to say why the key was refused.
    fn on_unbound_key(&mut self, _key: Key) {}

    /// Called when the screen comes to the top of the stack, for the first time or again.
    fn on_show(&mut self, _session: &mut Session) {}

    /// Called on every screen of the stack when a worker has finished a job.
    fn on_report(&mut self, _report: &Report) {}

    /// How long until the screen goes out of date, as the daily puzzles do at midnight. `on_show`
    /// is then called again.
    fn expires_in(&self, _session: &Session) -> Option<Duration> {
        None
    }
}

/// A `Screen` as `App` sees it. Each screen has its own `Action`, so `dyn Screen` cannot be one
/// type. This trait hides the action, and every `Screen` gets it from the `impl` below.
pub trait AnyScreen {
    /// Looks `key` up in the screen's table, and carries out what it finds.
    fn press(&mut self, key: Key, session: &mut Session) -> Nav;
    /// Whether a repeat of `key` may act here. A key that the table does not have may not.
    fn takes_repeats_of(&self, key: Key, session: &Session) -> bool;
    /// Carries out the action that a click on `target` stands for, if there is one.
    fn click(&mut self, target: Target, session: &mut Session) -> Nav;
    /// The keys as the footer and the help show them.
    fn legends(&self, session: &Session) -> Vec<Legend>;

    // The rest are passed straight on to `Screen`.
    fn paste(&mut self, text: &str);
    fn entrance(&self) -> Duration;
    fn on_show(&mut self, session: &mut Session);
    fn on_report(&mut self, report: &Report);
    fn expires_in(&self, session: &Session) -> Option<Duration>;
    fn draw(&self, session: &Session, surface: &mut Surface, room: Rect) -> Drawn;
}

impl<S: Screen> AnyScreen for S {
    fn press(&mut self, key: Key, session: &mut Session) -> Nav {
        match keys::look_up(&self.keys(session), key).map(|(_, effect)| effect) {
            Some(Effect::Own(action)) => self.act(action, session),
            Some(Effect::Help) => Nav::Open(Route::Help(self.about(), self.legends(session))),
            Some(Effect::Back) => Nav::Back,
            Some(Effect::Results) => Nav::Open(Route::JustPlayed),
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
