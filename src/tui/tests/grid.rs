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
    assert!(rig.press(&[Right]).cell("┏").modifier.contains(Modifier::REVERSED));
    rig.sees("▒?▒");
}

#[test]
fn the_cursor_is_one_ring_and_the_tile_keeps_its_colour() {
    let mut rig = level("1");
    let label = rig.guess(&["b2"]).press(&[Up, Left]).lacks("[").lacks("┏").find("?");
    let frame = rig.frame();
    let row: Vec<Color> = (label.x - 5..=label.x + 5).map(|x| frame[(x, label.y)].bg).collect();
    assert_eq!(
        row,
        [[231].as_slice(), &[221; 9], &[231]]
            .concat()
            .into_iter()
            .map(Color::Indexed)
            .collect::<Vec<_>>()
    );
}

#[test]
fn the_cursor_does_not_hide_the_steps_of_its_miss() {
    let mut rig = level("2");
    let text = rig.guess(&["a1"]).text();
    let board: String = text.lines().filter_map(|row| row.split('│').nth(1)).collect();
    assert!(board.contains(" steps"), "{text}");
}

#[test]
fn the_panel_says_that_a_target_has_been_seen_but_not_where() {
    let mut rig = level("1");
    rig.guess(&["b2", "c3"]).lacks("seen");
    for _ in 0..9 {
        if !rig.text().contains("Now find 64") {
            rig.press(&[Tip, Enter]);
        }
    }
    rig.sees("Now find 64. You have seen it").sees(" seen  ").lacks("B2");
    rig.press(&[ToggleShading]).lacks("seen");
}

#[test]
fn a_large_terminal_gives_the_queue_and_the_lives_large_tiles() {
    let mut rig = level("2");
    let rows_of = |rig: &mut Rig, colour: u8| {
        let frame = rig.frame();
        let has_colour =
            |y: &u16| (0..frame.area.width).any(|x| frame[(x, *y)].bg == Color::Indexed(colour));
        (0..frame.area.height).filter(has_colour).count()
    };
    assert_eq!([141, 203].map(|colour| rows_of(&mut rig, colour)), [3, 3]);
    assert_eq!([141, 203].map(|colour| rows_of(rig.resize(160, 48), colour)), [7, 9]);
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
    level("1").guess(&["b2", ""]).sees("B2 is already showing 64").sees("A find: 3 points");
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
    let level = rig.click("Number Detection").click("o options").find("◂");
    rig.click_at(Position::new(level.x, level.y + 2)).click("Start");
    let corner = Position::new(36, 17);
    rig.click_at(corner).sees("Next guess C3").click_at(corner).sees("Level 1 cleared");
    rig.click("? help").click("play with other settings").sees("▸ Find 1 number");
    assert!(rig.click("q quit").click("q exit").app.is_done());
}
