//! Higher or Lower on the screen.

use ratatui::layout::{Offset, Position};
use ratatui::style::Color;

use super::rig::Rig;
use crate::play::Kind;

#[test]
fn how_it_looks() {
    Rig::playing(Kind::HiLo, &[]).keys("c").guess(&["50", "90"]).keys("60").looks("hilo");
}

#[test]
fn every_cell_of_the_number_line_takes_a_click() {
    for max in ["2", "7", "36", "37", "51", "1000000000000"] {
        let mut rig = Rig::with_secret(Kind::HiLo, &[("max", max)], "1");
        let start = rig.find("zoom").offset(Offset::new(5, 0));
        for column in 0..36 {
            let at = start.offset(Offset::new(column, 0));
            rig.keys("0\x08").lacks("▼").click_at(at).sees("▼");
            assert_eq!(rig.frame()[at].fg, Color::Indexed(141), "{max}, {column}");
        }
    }
}

#[test]
fn it_can_be_played_by_mouse_alone() {
    let mut rig = Rig::new();
    rig.click("Higher or Lower").click("Higher or Lower").click("Start");
    let middle = Position::new(24, rig.find("zoom").y);
    for _ in 0..7 {
        rig.click_at(middle).click_at(middle);
    }
    rig.sees("You got it right");
}

#[test]
fn the_widest_numbers_are_shown_whole() {
    let range = [("min", "-1000000000000"), ("max", "1000000000000"), ("attempts", "99")];
    let mut rig = Rig::with_secret(Kind::HiLo, &range, "-999999999999");
    rig.keys("c").guess(&["-1000000000000"]).lacks("…").sees("196,000,000,000,000");
    rig.sees("1 -1,000,000,000,000 ↑ Higher").guess(&["-999999999999"]);
    rig.keys("v").lacks("…").back().keys("n").lacks("…").click("Past games").lacks("…");
}

#[test]
fn the_chart_keeps_its_shape_far_from_zero() {
    let chart = |min: i64| {
        let [low, guess, high] = [min, min + 4, min + 9].map(|number| number.to_string());
        let mut rig = Rig::with_secret(Kind::HiLo, &[("min", &low), ("max", &high)], &high);
        let text = rig.guess(&[&guess]).text();
        let drawn = |row: &str| row.chars().take(44).collect::<String>();
        text.lines().filter(|row| row.starts_with("│ │")).map(drawn).collect::<Vec<_>>()
    };
    assert!(chart(1).concat().contains('●'));
    assert_eq!(chart(1), chart(999_999_999_990));
}
