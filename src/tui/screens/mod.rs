//! A file for each screen: its state, its keys and its drawing.

mod aim;
mod classic;
mod classroom;
mod daily;
mod endgame;
mod endgame_select;
mod form;
mod frame;
mod give_up;
mod help;
mod in_game;
mod level_select;
mod menu;
mod pencil;
mod review;
mod screen;
mod settings;
mod share;
mod start;
mod statistics;
mod why;

use jiff::civil::Date;

pub use screen::{AnyScreen, Nav, Route};

use crate::play::{AnyRules, Kind, Series, Settings};
use crate::session::{Daily, FirstScreen, Session, Slot, Start};

pub fn open(route: Route, session: &mut Session) -> Box<dyn AnyScreen> {
    match route {
        Route::Menu => Box::new(menu::Menu::default()),
        Route::SetUp(setup) if setup.kind() == Kind::Grid => {
            Box::new(level_select::LevelSelect::new(setup))
        }
        Route::SetUp(setup) if setup.kind().main() == Kind::Endgame => {
            match (setup.series(), setup.settings().map(Settings::rules)) {
                (Series::Single, Ok(AnyRules::Endgame(level))) => {
                    Box::new(endgame_select::Levels::new(level))
                }
                _ => Box::new(endgame_select::Endgames::new(Some(setup), session)),
            }
        }
        Route::Endgames => Box::new(endgame_select::Endgames::new(None, session)),
        Route::SetUp(setup) | Route::Options(setup) => Box::new(form::Form::new(setup)),
        Route::Play(live) | Route::Start(Start::Ready(live)) => {
            match live.round().mode().is_puzzle() {
                true => Box::new(endgame::EndgameScreen::new(*live)),
                false => Box::new(classic::ClassicScreen::new(*live)),
            }
        }
        Route::Start(Start::Clash(clash)) => Box::new(give_up::GiveUp::new(*clash)),
        Route::Review(round) if round.mode().is_puzzle() => Box::new(why::Why::new(*round)),
        Route::Review(round) => Box::new(review::ReviewScreen::new(*round)),
        Route::Share(card) => Box::new(share::Share(card)),
        Route::Dailies(date) => Box::new(daily::Dailies::new(date, session)),
        Route::JustPlayed => Box::new(statistics::JustPlayed),
        Route::Lifetime => Box::new(statistics::LifetimePage::default()),
        Route::PastGames => Box::new(statistics::PastGames::new(session)),
        Route::Settings => Box::new(settings::SettingsScreen::default()),
        Route::Classroom => Box::new(classroom::Lessons::default()),
        Route::Reverse(range) => Box::new(classroom::ReverseScreen::new(range)),
        Route::Race(race) => Box::new(classroom::RaceScreen(race)),
        Route::Costs(figures) => Box::new(classroom::CostsScreen::new(figures)),
        Route::Help(about, legends) => Box::new(help::Help::new(about, legends)),
    }
}

/// The screens to begin with, from the bottom of the stack up.
pub fn routes(opening: FirstScreen, session: &mut Session) -> Vec<Route> {
    let mut routes = vec![Route::Menu];
    match opening {
        FirstScreen::Menu => {}
        FirstScreen::Resume(setup) => routes.push(match session.resume(Slot::for_setup(setup)) {
            Some(live) => Route::Play(Box::new(live)),
            // Only Number Detection shows a screen, level select, before its first game.
            None if setup.kind() == Kind::Grid => Route::SetUp(setup),
            None => session.start(setup, None).map_or(Route::SetUp(setup), Route::Start),
        }),
        FirstScreen::Select(setup) => routes.push(Route::SetUp(setup)),
        FirstScreen::Dealt(start) => routes.push(Route::Start(start)),
        FirstScreen::Reverse(range) => routes.extend([Route::Classroom, Route::Reverse(range)]),
        FirstScreen::Race(race) => routes.extend([Route::Classroom, Route::Race(race)]),
        FirstScreen::Daily(kind) => routes.extend(daily_routes(session.today(), kind, session)),
        FirstScreen::DailyOf(date, kind) => routes.extend(daily_routes(date, kind, session)),
    }
    routes
}

/// The list of a day's puzzles, and over it the one of this `kind`.
fn daily_routes(date: Date, kind: Option<Kind>, session: &mut Session) -> Vec<Route> {
    let puzzle = kind.map(|kind| Route::Play(Box::new(session.open_daily(Daily { date, kind }))));
    [Route::Dailies(date)].into_iter().chain(puzzle).collect()
}
