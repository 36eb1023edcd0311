//! Each way in which a game was once lost, or counted twice.

use std::fs::{self, File};

use super::{Home, block, mend};
use crate::games::Outcome;
use crate::play::{Best, Guess, Kind, Practice, Series, Setup};
use crate::session::{Daily, Job, Lane, MoveError, PlayedBy, Session, Slot, Start, Switch};

const HILO: Slot = Slot::Game(Kind::HiLo);

fn start(session: &mut Session, kind: Kind) -> Start {
    session.start(Setup::standard(kind), None).unwrap()
}

fn ready(start: Start) -> super::Live {
    let Start::Ready(live) = start else { panic!("it asked") };
    *live
}

fn with_saved_game() -> Home {
    let mut home = Home::new();
    let mut session = home.open();
    let mut live = session.hilo("2");
    session.type_in(&mut live, "50");
    session.settle();
    home
}

#[test]
fn a_saved_game_goes_only_on_a_yes_even_from_a_window_opened_before_it() {
    let mut home = Home::new();
    let mut early = home.open();
    let mut other = home.open();
    let mut saved = other.hilo("10");
    other.type_in(&mut saved, "50");

    let Start::Clash(clash) = start(&mut early, Kind::HiLo) else { panic!("it did not ask") };
    assert_eq!(ready(early.continue_saved((*clash).clone())).game(), saved.game());
    assert_eq!(ready(early.discard_saved(*clash)).game().guess_count(), 0);
    assert!(home.open().resume(HILO).is_none());
    assert!(matches!(other.guess(&mut saved, Guess::Number(78)), Err(MoveError::Discarded)));
    assert_eq!(saved.round().series, Series::Uncounted);
}

#[test]
fn a_game_begun_before_another_was_saved_asks_at_its_first_move() {
    let mut home = Home::new();
    let [mut first, mut second] = [home.open(), home.open()];
    let [mut slow, mut quick] = [first.hilo("10"), second.hilo("10")];
    second.type_in(&mut quick, "50");
    assert!(matches!(first.ask_for_tip(&mut slow), Err(MoveError::Clash(_))));
    assert!(matches!(first.guess(&mut slow, Guess::Number(1)), Err(MoveError::Clash(_))));
    assert_eq!(home.open().resume(HILO).unwrap().round().id, quick.round().id);
}

#[test]
fn a_game_lost_in_one_window_cannot_be_won_in_another() {
    let mut home = with_saved_game();
    let [mut first, mut second] = [home.open(), home.open()];
    let [mut lost, mut stale] = [first.resume(HILO).unwrap(), second.resume(HILO).unwrap()];
    first.type_in(&mut lost, "60");
    first.settle();
    assert!(matches!(second.guess(&mut stale, Guess::Number(78)), Err(MoveError::Finished)));
    second.settle();
    assert_eq!(stale.round().outcome(), Outcome::Lost);
    assert_eq!((home.recorded().len(), second.totals().games.len()), (1, 0));
}

#[test]
fn a_stale_window_keeps_the_mark_of_a_tip() {
    let mut home = with_saved_game();
    let [mut first, mut second] = [home.open(), home.open()];
    let [mut tipped, mut stale] = [first.resume(HILO).unwrap(), second.resume(HILO).unwrap()];
    first.ask_for_tip(&mut tipped).unwrap();
    second.type_in(&mut stale, "78");
    second.settle();
    let recorded = &home.recorded()[0];
    assert_eq!((recorded.practice, &recorded.tips[..]), (Some(Practice::Tip), &[1][..]));
}

#[test]
fn a_stale_window_does_not_reopen_a_finished_daily() {
    let mut home = Home::new();
    let [mut first, mut second] = [home.open(), home.open()];
    let daily = Daily { date: first.now().date(), kind: Kind::HiLo };
    let [mut played, mut stale] = [first.open_daily(daily), second.open_daily(daily)];
    first.win(&mut played);
    assert!(matches!(second.guess(&mut stale, Guess::Number(1)), Err(MoveError::Finished)));
    assert_eq!(home.open().open_daily(daily).game(), played.game());
}

#[test]
fn a_game_that_the_history_refuses_is_recorded_on_a_later_run() {
    let mut home = with_saved_game();
    block(&home.history());
    let mut session = home.open();
    let mut live = session.resume(HILO).unwrap();
    session.type_in(&mut live, "78");
    session.settle();
    let warnings = session.take_warnings();
    assert!(warnings.len() == 1 && warnings[0].ends_with("on a later run."), "{warnings:?}");

    mend(&home.history());
    home.open().settle();
    home.open().settle();
    assert_eq!(home.recorded().iter().map(|round| round.id).collect::<Vec<_>>(), [live.round().id]);
    assert_eq!(fs::read_dir(home.saves()).unwrap().count(), 0);
}

#[test]
fn a_kill_between_any_two_writes_of_a_finish_counts_the_game_once() {
    for (leaves_slot, is_recorded) in [(true, false), (true, true), (false, true)] {
        let mut home = with_saved_game();
        let slot = home.saves().join("hilo.json");
        let before = fs::read(&slot).unwrap();
        let mut session = home.open();
        let mut live = session.resume(HILO).unwrap();
        session.type_in(&mut live, "78");
        let ended = home.pending_file(live.round().id);
        let kept = fs::read(&ended).unwrap();
        if is_recorded {
            session.settle();
            fs::write(ended, kept).unwrap();
        }
        if leaves_slot {
            fs::write(slot, before).unwrap();
        }

        let mut next = home.open();
        assert!(next.resume(HILO).is_none());
        next.settle();
        assert_eq!((home.recorded().len(), fs::read_dir(home.saves()).unwrap().count()), (1, 0));
    }
}

#[test]
fn each_file_gets_its_own_warning() {
    let mut home = Home::new();
    for path in [home.folder.path().join("config"), home.saves(), home.history()] {
        block(&path);
    }
    let mut session = home.open();
    session.toggle(Switch::Coach);
    session.settle();
    let mut live = session.hilo("10");
    session.type_in(&mut live, "50 60 78");
    session.settle();
    let warnings = session.take_warnings();
    let subjects: Vec<_> = warnings.iter().map(|text| text.split(" to ").next().unwrap()).collect();
    assert_eq!(
        subjects,
        ["Cannot save settings", "Cannot save games in progress", "Cannot save finished games"]
    );
    assert!(!warnings.concat().contains("space") && !warnings.concat().contains("later run"));
}

#[test]
fn locks_held_by_another_process_are_named_and_lose_nothing() {
    let mut home = with_saved_game();
    let locks = [home.history(), home.saves()].map(|path| {
        let path = path.with_extension("lock");
        let file = File::options().append(true).create(true).open(path).unwrap();
        file.lock().unwrap();
        file
    });
    let mut session = home.open();
    let mut live = session.resume(HILO).unwrap();
    session.type_in(&mut live, "78");
    session.settle();
    let warnings = session.take_warnings();
    assert!(warnings.len() == 2 && warnings.iter().all(|text| text.contains("has locked")));

    drop(locks);
    home.open().settle();
    assert_eq!(home.recorded().len(), 1);
}

#[test]
fn a_script_neither_sees_nor_touches_a_saved_game_or_the_settings() {
    let mut home = with_saved_game();
    let config = fs::read(home.store().config_path().unwrap()).unwrap();
    for played_by in [PlayedBy::Script, PlayedBy::Pipe] {
        let mut script = home.open_as(played_by);
        assert!(script.resume(HILO).is_none());
        script.toggle(Switch::Coach);
        let mut live = script.hilo("5");
        script.type_in(&mut live, "1 78");
        script.settle();
    }
    assert_eq!(home.open().resume(HILO).unwrap().game().guesses(), [Guess::Number(50)]);
    assert_eq!(fs::read(home.store().config_path().unwrap()).unwrap(), config);
}

#[test]
fn a_retry_counts_for_nothing_and_leaves_saved_games_alone() {
    let mut home = with_saved_game();
    let mut session = home.open();
    let saved = session.resume(HILO).unwrap();
    let mut retry = session.retry(saved.round(), 1);
    assert_eq!(retry.game().possible(), 50);
    session.win(&mut retry);
    session.settle();
    assert_eq!((home.recorded().len(), session.totals().games.len()), (0, 0));
    assert_eq!(home.open().resume(HILO).unwrap().game(), saved.game());
}

#[test]
fn leaving_an_endgame_gets_no_life_back_and_a_level_leaves_the_run_alone() {
    let mut home = Home::new();
    let mut session = home.open();
    let mut live = ready(start(&mut session, Kind::Endgame));
    session.ask_for_tip(&mut live).unwrap();
    let level = Setup::standard(Kind::Endgame).with([("level", "1")]).unwrap();
    let mut practice = ready(session.start(level, None).unwrap());
    session.win(&mut practice);

    let mut session = home.open();
    let mut live = session.resume(Slot::Game(Kind::Endgame)).unwrap();
    session.win(&mut live);
    let next = home.open().resume(Slot::Game(Kind::Endgame)).unwrap();
    assert_eq!(next.round().progress(), "0 solved, 2 lives");
}

#[test]
fn a_run_that_is_played_again_after_a_lost_write_repeats_no_id() {
    let mut home = Home::new();
    let mut session = home.open();
    let mut first = ready(start(&mut session, Kind::Endgame));
    session.ask_for_hint(&mut first).unwrap();
    let obstacles = [home.history(), home.pending_file(first.round().id)];
    let play_two = |session: &mut Session| {
        for _ in 0..2 {
            let mut live = session.resume(Slot::Game(Kind::Endgame)).unwrap();
            session.win(&mut live);
            session.settle();
        }
    };
    obstacles.iter().for_each(|path| block(path));
    play_two(&mut session);
    obstacles.iter().for_each(|path| mend(path));

    let mut later = home.open();
    later.settle();
    play_two(&mut later);
    assert_eq!(home.recorded().len(), 3);
}

#[test]
fn settings_are_written_even_on_the_way_out() {
    let mut home = Home::new();
    let mut session = home.open();
    session.toggle(Switch::Coach);
    session.toggle(Switch::Mouse);
    session.wind_down();
    assert!(session.is_writing() && !home.store().config_path().unwrap().exists());
    session.settle();
    assert!(!session.is_writing());
    assert_eq!(home.store().config(Default::default()).0, *session.config());
}

#[test]
fn a_review_that_has_gone_stale_is_never_run() {
    let mut session = Home::new().open_as(PlayedBy::Script);
    let mut live = session.hilo("99");
    for guess in 1..50 {
        session.type_in(&mut live, &guess.to_string());
        session.ask_for_review(live.round());
    }
    let Some(Job::Review(round)) = session.next_job(Lane::Coach) else { panic!("no review") };
    assert_eq!(round.game.guess_count(), 49);
    session.apply_report(session.worker().run(Job::Review(round)));
    assert!(session.next_job(Lane::Coach).is_none());
}

#[test]
fn the_history_is_read_once_and_then_only_where_it_has_grown() {
    let mut home = Home::new();
    let mut session = home.open();
    let mut bests = Vec::new();
    for guesses in ["50 60 78", "50 78"] {
        let mut live = session.hilo("10");
        session.type_in(&mut live, guesses);
        session.work(&mut session.worker(), |report| live.on_report(report));
        bests.push(session.best_set_by(&live));
        // A second reading from the top would now skip a line, and warn of it.
        let length = fs::metadata(home.history()).unwrap().len() as usize;
        fs::write(home.history(), "x".repeat(length - 1) + "\n").unwrap();
    }
    assert_eq!(bests, [Some(Best::FirstWin), Some(Best::FewestGuesses { was: 3 })]);
    assert_eq!(session.take_warnings(), Vec::<String>::new());
}

#[test]
fn a_game_that_is_only_in_memory_outlasts_a_slot_that_cannot_be_read() {
    let mut home = with_saved_game();
    let mut session = home.open();
    let slot = Slot::Game(Kind::HiLo);
    let mut round = session.load(slot).unwrap();
    round.game.play_text("60").unwrap();
    session.saves.keep_in_memory(&session.disk, slot, Some(round.clone()));
    block(&home.saves().join("hilo.json"));
    assert_eq!(session.load(slot).unwrap().game, round.game);
}
