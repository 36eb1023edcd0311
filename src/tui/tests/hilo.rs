//! Higher or Lower on the screen.

use ratatui::layout::Position;
use ratatui::style::Modifier;

use super::rig::Rig;
use super::script::Event::*;
use crate::play::Kind;

/// At 80x24, a row through the number line, and the columns that it spans.
const LINE_ROW: u16 = 6;
const LINE_COLUMNS: std::ops::Range<u16> = 2..43;

/// The board at 80x24, without the panel beside it.
fn board(rig: &mut Rig) -> String {
    rig.text().lines().map(|row| row.chars().take(44).chain(['\n']).collect::<String>()).collect()
}

/// The chart's rows, without their counts.
fn bars(rig: &mut Rig) -> Vec<String> {
    let bar = |row: &str| row.chars().filter(|symbol| "·░▆◀▶◆".contains(*symbol)).collect();
    board(rig).lines().skip_while(|row| !row.contains("Guess ")).map(bar).collect()
}

#[test]
fn how_it_looks() {
    Rig::playing(Kind::HiLo, &[])
        .press(&[ToggleCoach])
        .guess(&["50", "90"])
        .types("60")
        .looks("hilo");
    Rig::with_secret(Kind::HiLo, &[], "62").guess(&["50", "75", "63", "56"]).looks("hilo_cells");
}

#[test]
fn the_verdict_names_the_last_guess_and_not_the_next() {
    let mut rig = Rig::with_secret(Kind::HiLo, &[], "7");
    rig.resize(44, 15)
        .guess(&["50"])
        .types("25")
        .sees("LOWER than 50")
        .sees("Guess 2 of 10. Score 891");
}

#[test]
fn ruled_out_cells_are_crossed_out() {
    let mut rig = Rig::with_secret(Kind::HiLo, &[("max", "20")], "17");
    rig.guess(&["12"]);
    let at = rig.find("11 12 13");
    let frame = rig.frame();
    let is_crossed = |x| frame[(at.x + x, at.y)].modifier.contains(Modifier::CROSSED_OUT);
    assert_eq!([0, 3, 6].map(is_crossed), [true, true, false]);
}

#[test]
fn without_shading_the_board_does_not_tell_what_is_left() {
    let mut rig = Rig::with_secret(Kind::HiLo, &[], "62");
    assert!(board(rig.guess(&["50", "73"])).contains("22 numbers left"));
    let hidden = board(rig.press(&[ToggleShading]));
    for telling in ["51", "72", "22", "▁", "▆"] {
        assert!(!hidden.contains(telling), "{telling} in\n{hidden}");
    }
}

#[test]
fn the_coach_shows_how_a_guess_and_the_best_would_split_the_rest() {
    let mut rig = Rig::playing(Kind::HiLo, &[]);
    rig.press(&[ToggleCoach, Type("30")]).sees("29 lower").sees("70 higher").lacks("49 lower");
    rig.press(&[Backspace, Backspace, Tip, Left])
        .sees("▼ 49")
        .sees("51 higher")
        .sees("◎ 50")
        .sees("49 lower");
}

#[test]
fn the_adversary_keeps_saying_that_it_has_no_number() {
    let mut rig = Rig::playing(Kind::Adversary, &[]);
    rig.sees("No number has been chosen").guess(&["50"]).sees("No number has been chosen");
    rig.win().lacks("No number has been chosen").sees("It was");
}

#[test]
fn every_column_of_the_bar_takes_a_click() {
    for max in ["27", "39", "51", "1000000000000"] {
        let mut rig = Rig::with_secret(Kind::HiLo, &[("max", max)], "1");
        for x in LINE_COLUMNS {
            let at = Position::new(x, LINE_ROW);
            let unpicked = rig.press(&[Type("0"), Backspace]).lacks("▼").frame()[at].fg;
            assert_ne!(rig.click_at(at).sees("▼").frame()[at].fg, unpicked, "{max}, {x}");
        }
    }
}

#[test]
fn it_can_be_played_by_mouse_alone_at_any_range() {
    for (min, max) in [("1", "100"), ("-50", "50"), ("-1000000000000", "1000000000000")] {
        let mut rig = Rig::playing(Kind::HiLo, &[("min", min), ("max", max), ("attempts", "60")]);
        while rig.text().contains("Enter guess") {
            let frame = rig.frame();
            let stands = |&x: &u16| matches!(frame[(x, LINE_ROW)].symbol(), "█" | "▀");
            let stands_on_a_shadow = |&x: &u16| frame[(x, LINE_ROW + 1)].symbol() == "▀";
            let lit: Vec<u16> =
                LINE_COLUMNS.filter(|x| stands(x) || stands_on_a_shadow(x)).collect();
            let middle = Position::new(lit[lit.len() / 2], LINE_ROW);
            rig.click_at(middle).click_at(middle);
        }
        rig.sees("Correct");
    }
}

#[test]
fn the_widest_numbers_are_shown_whole() {
    let range = [("min", "-1000000000000"), ("max", "1000000000000"), ("attempts", "99")];
    let mut rig = Rig::with_secret(Kind::HiLo, &range, "-999999999999");
    rig.press(&[ToggleCoach]).guess(&["-1000000000000"]).lacks("…").sees("196,000,000,000,000");
    rig.sees("1 -1,000,000,000,000 ↑ Higher").guess(&["-999999999999"]);
    rig.press(&[Review])
        .lacks("…")
        .back()
        .press(&[Statistics])
        .lacks("…")
        .click("Past games")
        .lacks("…");
}

#[test]
fn the_chart_halves_and_keeps_its_shape_far_from_zero() {
    let chart = |min: i64| {
        let [low, half, quarter, high] = [0, 49, 74, 99].map(|step| (min + step).to_string());
        let mut rig = Rig::with_secret(Kind::HiLo, &[("min", &low), ("max", &high)], &high);
        bars(rig.guess(&[&half, &quarter]))
    };
    let lengths: Vec<usize> =
        chart(1).iter().map(|bar| bar.replace('·', "").chars().count()).collect();
    assert_eq!(lengths[1..5], [34, 17, 9, 0]);
    assert_eq!(chart(1), chart(999_999_999_900));
}

#[test]
fn the_chart_follows_a_long_game() {
    let mut rig = Rig::with_secret(Kind::HiLo, &[("attempts", "99")], "100");
    for guess in 1..=98 {
        rig.guess(&[&guess.to_string()]);
    }
    assert!(board(&mut rig).contains("│ 99 ··"), "{}", rig.text());
}
