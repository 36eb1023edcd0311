//! Hot and Cold on the screen.

use ratatui::buffer::Cell;
use ratatui::layout::Offset;
use ratatui::style::Color;

use super::rig::Rig;
use super::script::Event::*;
use crate::play::Kind;
use crate::session::{Switch, Theme};

#[test]
fn how_it_looks() {
    Rig::playing(Kind::HotCold, &[]).guess(&["5 7", "18 5", "15 2"]).types("12 3").looks("hotcold");
}

/// The colours of the map's cell at (`x`, `y`), on a board of 20x20 at 80x24.
fn colours(rig: &mut Rig, x: u16, y: u16) -> [Color; 2] {
    let cell = rig.frame()[(1 + 2 * x, 21 - y)].clone();
    [cell.fg, cell.bg]
}

#[test]
fn a_guess_leaves_its_zone_and_what_is_possible_takes_its_heat() {
    let mut rig = Rig::playing(Kind::HotCold, &[]);
    for (guess, in_zone, zone, possible) in
        [("5 7", (5, 12), 33, 75), ("15 2", (20, 2), 214, 221), ("12 3", (13, 2), 203, 203)]
    {
        rig.guess(&[guess]).types("1 20");
        assert_eq!(colours(&mut rig, in_zone.0, in_zone.1)[0], Color::Indexed(zone));
        assert_eq!(colours(&mut rig, 11, 4)[1], Color::Indexed(possible));
        rig.press(&[Left]);
    }
    assert_eq!(["1↘", "2↖", "3↖"].map(|text| rig.cell(text).bg), [25, 94, 124].map(Color::Indexed));
    rig.press(&[ToggleShading]).lacks("·");
}

#[test]
fn a_large_board_shows_the_heat_too() {
    let mut rig = Rig::with_secret(Kind::HotCold, &[("max", "1000")], "900,900");
    assert_eq!(rig.guess(&["500 500"]).cell("· ·").bg, Color::Indexed(75));
    assert_eq!(rig.guess(&["897 897"]).cell("· ·").bg, Color::Indexed(221));
}

#[test]
fn the_legend_has_shapes_only_while_the_board_has_them() {
    let mut rig = Rig::playing(Kind::HotCold, &[]);
    rig.sees("next to it").lacks("▲").lacks("◆").press(&[Tab, Right]).sees("▲ ▲").sees("▲ hot");
}

#[test]
fn every_point_of_a_large_board_is_reached_by_the_arrows() {
    let mut rig = Rig::with_secret(Kind::HotCold, &[("max", "1000")], "537,482");
    rig.press(&[Right; 37]).press(&[Down; 18]).enter().sees("in 1 guess!");
}

#[test]
fn it_can_be_played_by_mouse_alone() {
    let mut rig = Rig::new();
    rig.click("Hot and Cold").click("Hot and Cold").click("Start");
    let secret = rig.find(" 4 ·").offset(Offset::new(23, 0));
    rig.click_at(secret).click_at(secret).sees("in 1 guess!").click("v review").sees("Review");
}

#[test]
fn the_cursor_on_a_guess_is_whole_even_at_the_edge() {
    Rig::playing(Kind::HotCold, &[]).guess(&["5 7"]).sees("[↘]").guess(&["20 9"]).sees("[↙]│");
}

#[test]
fn the_axes_of_a_large_board_go_in_round_steps() {
    let mut rig = Rig::with_secret(Kind::HotCold, &[("max", "1000")], "900,900");
    let text = rig.guess(&["461 461"]).text();
    let board = text.lines().filter_map(|row| row.split('│').nth(1));
    let words = board.flat_map(|row| row.split(|c: char| !c.is_ascii_digit()));
    let labels: Vec<u32> = words.filter_map(|word| word.parse().ok()).collect();
    assert!(labels.len() >= 10 && labels.iter().all(|label| label % 100 == 0), "{labels:?}");
}

#[test]
fn without_the_compass_the_cursor_is_a_ruler_in_every_theme_and_with_no_shading() {
    let mut rig = Rig::with_secret(Kind::NoCompass, &[], "1,1");
    rig.guess(&["12 12"]).press(&[Left, Down].repeat(6)).looks("no_compass");
    let cursor = rig.press(&[ToggleShading, Left, Left, Down]).find("[ ]");
    for theme in Theme::ALL {
        rig.app.session.configure(|config| config.theme = theme);
        let frame = rig.frame();
        // Cells an even number apart have the same shade of the chequer.
        let cell = |east: i32, north: i32| &frame[cursor.offset(Offset::new(3 * east + 1, -north))];
        let [hot, warm, warm_edge, cold] = [cell(1, 1), cell(2, 0), cell(4, -2), cell(4, -4)];
        assert!(hot != warm && warm == warm_edge && warm != cold && cold != hot);
    }
}

#[test]
fn the_compass_is_a_choice_with_a_size_of_its_own() {
    let mut rig = Rig::new();
    rig.choose("Hot and Cold")
        .press(&[Type("50"), Down, Right])
        .sees("12")
        .looks("no_compass_form");
    rig.press(&[Up, Type("16")])
        .enter()
        .sees("16 is out of range")
        .press(&[Backspace, Backspace, Type("9")])
        .enter()
        .sees("No compass");
    rig.guess(&["1 1"]).lacks("Go ").back().sees("Continue: no compass, 1 guess");
    let config = rig.app.session.config();
    assert_eq!(config.last_setup(Kind::HotCold).command(), "zeroin hotcold --max 20");
}

#[test]
fn each_heat_has_a_dot_of_its_own_and_the_legend_shows_that_dot() {
    let mut rig = Rig::with_secret(Kind::NoCompass, &[], "1,1");
    for _ in ["Unicode", "ASCII"] {
        let cursor = rig.find("[").offset(Offset::new(1, 0));
        let in_legend = ["next to it", "within 5", "farther"]
            .map(|reach| (rig.find("Next guess").x + 1, rig.find(reach).y));
        let frame = rig.frame();
        let look = |cell: &Cell| (cell.symbol().to_owned(), cell.fg, cell.bg);
        let on_board = [1, 2, 6].map(|east| look(&frame[cursor.offset(Offset::new(3 * east, 0))]));
        assert_eq!(in_legend.map(|at| look(&frame[at])), on_board);
        let [hot, warm, cold] = on_board.map(|(shape, ..)| shape);
        assert!(hot != warm && warm != cold && cold != hot);
        rig.app.session.toggle(Switch::Ascii);
    }
}
