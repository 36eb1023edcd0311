//! Number Detection on the screen.

use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use super::rig::Rig;
use super::script::Event::*;
use crate::games::grid::{Deal, Level};
use crate::play::{Game, Kind};
use crate::session::{Switch, Theme};

fn level(number: &str) -> Rig {
    Rig::playing(Kind::Grid, &[("level", number)])
}

#[test]
fn how_it_looks() {
    level("1").guess(&["b2"]).press(&[Right]).looks("grid").press(&[Help]).looks("grid_help");
    level("3").press(&[Tab, Tip, Enter, Tip]).looks("grid_7x7");
}

#[test]
fn hints_show_with_colour_and_without() {
    let mut rig = level("1");
    rig.guess(&["b2"]);
    assert_eq!([" ? ", "✗ 2 steps"].map(|text| rig.cell(text).bg), [221, 203].map(Color::Indexed));
    rig.app.session.configure(|config| config.theme = Theme::Mono);
    assert!(rig.press(&[Right]).cell("[").modifier.contains(Modifier::REVERSED));
    rig.sees("▒?▒");
}

#[test]
fn with_shading_off_no_cell_is_lit() {
    let mut rig = level("1");
    rig.guess(&["b2"])
        .sees("  ?  ")
        .sees("lit")
        .press(&[ToggleShading])
        .lacks("  ?  ")
        .lacks("lit");
}

#[test]
fn a_showing_cell_is_refused() {
    level("1").guess(&["b2", ""]).sees("B2 is already showing 64").sees("a find: 3 points");
}

#[test]
fn a_cell_is_typed_in_either_case_and_order_and_is_never_a_command() {
    for row in 'a'..='g' {
        let cell = format!("{}2", row.to_ascii_uppercase());
        for typed in [format!("{row}2"), format!("2{row}"), cell.clone(), format!("c2{row}")] {
            let mut rig = level("3");
            for key in typed.chars() {
                assert!(!rig.types(&key.to_string()).app.session.is_on(Switch::Coach));
            }
            rig.enter().sees(&format!("{cell} hides"));
        }
    }
    level("3").types("dda").sees("Next guess A2").press(&[Tab]).sees("The coach is on.");
}

#[test]
fn what_a_board_is_given_holds_no_number_that_is_face_down() {
    let deals = [[11, 12, 13, 14, 15, 16, 17, 18, 19], [11, 24, 17, 22, 15, 28, 13, 26, 29]];
    let [first, second] = deals.map(|numbers| {
        let mut game = Game::grid(Deal::new(Level::One, numbers.into(), vec![17, 13]).unwrap());
        ["B2", "A1"].into_iter().for_each(|cell| game.play_text(cell).unwrap());
        let Game::Grid(hunt, deal) = game else { unreachable!() };
        (hunt.transcript().clone(), hunt.shown(&deal))
    });
    assert_eq!(first, second);
}

#[test]
fn it_can_be_played_by_mouse_alone() {
    let mut rig = Rig::new();
    rig.click("Number Detection").click("one number").click("Start");
    let corner = Position::new(36, 17);
    rig.click_at(corner).sees("Next guess C3").click_at(corner).sees("Level 1 cleared");
    rig.click("? help").click("play with other settings").sees("Start");
    assert!(rig.click("q quit").click("q exit").app.is_done());
}
