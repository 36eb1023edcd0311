//! The end of a game, of a campaign and of a run of the program.

use ratatui::style::Modifier;
use tempfile::TempDir;

use super::rig::{Rig, christmas};
use super::script::Event::*;
use crate::play::Kind;
use crate::session::{FirstScreen, Switch, Theme};
use crate::store::Store;

#[test]
fn how_they_look() {
    let mut rig = Rig::new();
    rig.choose("Number Detection").enter().guess(&["b2", "a1", "a3"]).looks("grid_lost").back();
    rig.choose("Hot and Cold").enter().guess(&["5 7", "18 5", "11 4"]).looks("hotcold_won").back();
    rig.choose("Higher or Lower").enter().guess(&["50", "90", "69"]).looks("hilo_won");
    rig.press(&[Options, Down, Down, Type("2")]).enter().guess(&["1", "2"]).looks("hilo_lost");
}

#[test]
fn perfect_play_a_fair_win_and_a_scrape_each_look_different() {
    let ending = |guesses: &[&str]| {
        let mut rig = Rig::with_secret(Kind::HiLo, &[], "75");
        rig.app.session.toggle(Switch::Ascii);
        let text = rig.guess(guesses).text();
        ["PERFECT", "GOT IT!", "PHEW!"].into_iter().find(|word| text.contains(word))
    };
    assert_eq!(ending(&["50", "75"]), Some("PERFECT"));
    assert_eq!(ending(&["30", "75"]), Some("GOT IT!"));
    assert_eq!(ending(&["1", "2", "3", "4", "5", "6", "7", "8", "9", "75"]), Some("PHEW!"));
}

#[test]
fn a_lost_campaign_shows_its_levels_and_reaches_the_records() {
    let mut rig = Rig::new();
    rig.choose("Number Detection").press(&[Down, Down, Enter]).guess(&["c3", "a1", "a3", "b1"]);
    rig.sees("Out of lives").looks("campaign_lost").press(&[Options]).sees("Best 5");
    rig.press(&[Quit]).click("Lifetime").sees("Campaign               1      0    5 points");
}

#[test]
fn a_tip_makes_the_game_practice() {
    let mut rig = Rig::playing(Kind::HotCold, &[]);
    rig.lacks("practice").win().sees("practice").lacks("personal best");
    rig.press(&[Statistics]).click("Lifetime").sees("Only practice games");
    rig.click("Past games").sees("practice").enter().sees("followed a tip");
}

#[test]
fn personal_bests_are_announced_and_shown_in_level_select() {
    let mut rig = Rig::playing(Kind::HotCold, &[]);
    rig.guess(&["1 1", "11 4"]).sees("first win").lacks("personal best");
    rig.press(&[PlayAgain]).guess(&["9 5"]).sees("personal best: fewest");
    rig.press(&[PlayAgain]).guess(&["11 6"]).sees("in 1 guess!").lacks("personal best");
    rig.back().choose("Number Detection").press(&[Options, Down, Left, Enter]).guess(&["a1", "c3"]);
    rig.sees("Level 1 cleared").press(&[Options]).sees("Find 1 number").sees("Best 3");
}

#[test]
fn a_campaign_resumes_with_its_level_and_score() {
    let home = TempDir::new().unwrap();
    let open = || Rig::at(home.path(), christmas, FirstScreen::Menu);
    open().choose("Number Detection").press(&[Down, Down, Enter]).win().sees("Enter next level");
    let mut rig = open();
    rig.sees("Continue: level 2")
        .enter()
        .sees("Level 2")
        .sees("Score            18")
        .lacks("practice");
    rig.win().press(&[PlayAgain]).win().sees("Campaign complete!").looks("campaign");
    rig.press(&[Share]).sees("Campaign complete: score").sees("7x7, 9 numbers");
    rig.sees("--level campaign").back();
    rig.press(&[Statistics]).sees("Campaign complete").sees(" points in all");
    assert_eq!(rig.app.session.totals().games.len(), 2);
    open().lacks("Continue");
}

#[test]
fn a_cleared_level_offers_the_next_at_the_same_length() {
    let mut rig = Rig::playing(Kind::Grid, &[("level", "1"), ("targets", "1")]);
    rig.win().press(&[Restart]).sees("Level 1").win().click("Enter next level");
    rig.sees("Level 2").sees(" 0 of 1 ").win().click("Enter next level");
    rig.sees("Level 3").win().sees("Enter play again");
}

#[test]
fn a_result_leads_with_how_it_ended_and_repeats_no_figure() {
    let is_bold = |rig: &mut Rig, text| rig.cell(text).modifier.contains(Modifier::BOLD);
    let mut hilo = Rig::playing(Kind::HiLo, &[]);
    hilo.app.session.toggle(Switch::Ascii);
    hilo.guess(&["50"]).sees("Guesses remaining").lacks("guesses left").guess(&["90", "69"]);
    assert_eq!(["3 guesses", "792"].map(|text| hilo.text().matches(text).count()), [1; 2]);
    let bold = ["3 guesses", "Score", "first win"].map(|text| is_bold(&mut hilo, text));
    assert_eq!(bold, [true, false, false]);

    let mut grid = Rig::playing(Kind::Grid, &[("level", "1"), ("targets", "1")]);
    assert!(is_bold(grid.guess(&["a1", "c3"]).lacks("averages"), "Level 1 cleared"));
}

#[test]
fn a_star_is_announced_kept_and_followed_by_the_next() {
    let home = TempDir::new().unwrap();
    let open = || Rig::at(home.path(), christmas, FirstScreen::Menu);
    let mut rig = open();
    rig.choose("Number Detection").sees("Level 1  ☆☆☆").back();
    rig.play_well(Kind::Grid, &[]).sees("A new star!").sees("a best one").looks("grid_star");
    rig.click("Next: 34 on the whole board").sees("0 of 9").sees("For a star       34");
    rig.play_well(Kind::Grid, &[]).lacks("new star").sees("g next star");
    open().choose("Number Detection").sees("Level 1  ★☆☆").sees("Best 20");
}

#[test]
fn practice_earns_no_star_and_saving_off_loses_none_until_exit() {
    Rig::playing(Kind::Grid, &[])
        .win()
        .sees("Practice earns no star")
        .lacks("next star")
        .press(&[Options])
        .lacks("★");
    let store = Store::within("nowhere".as_ref(), "nowhere".as_ref(), false);
    let mut rig = Rig::on(store, christmas, |_| FirstScreen::Menu);
    rig.play_well(Kind::Grid, &[]).sees("A new star!").press(&[Options]).sees("★☆☆");
}

#[test]
fn every_ending_shows_its_squares_and_says_what_they_mean() {
    for (kind, field, key) in [
        (Kind::Grid, ("level", "1"), "tries for each"),
        (Kind::Grid, ("targets", "all"), "tries for each"),
        (Kind::HotCold, ("max", "20"), "F=found"),
        (Kind::HiLo, ("max", "100"), "G=good"),
        (Kind::Endgame, ("level", "3"), "S=safe"),
    ] {
        let mut rig = Rig::new();
        rig.play_well(kind, &[field]).app.session.configure(|config| config.theme = Theme::Mono);
        rig.sees(key).resize(160, 48).sees(key);
    }
    Rig::new().lose(Kind::Grid, &[]).sees("Each number: ■ lost");
}
