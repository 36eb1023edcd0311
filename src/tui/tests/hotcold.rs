//! Hot and Cold on the screen.

use ratatui::layout::Offset;
use ratatui::style::Color;

use super::rig::Rig;
use crate::play::Kind;

#[test]
fn how_it_looks() {
    Rig::playing(Kind::HotCold, &[]).guess(&["5 7", "18 5", "15 2"]).keys("12 3").looks("hotcold");
}

#[test]
fn hints_have_their_colours() {
    let mut rig = Rig::playing(Kind::HotCold, &[]);
    rig.guess(&["5 7", "15 2", "12 3"]).keys("↑↑");
    assert_eq!(
        ["1↘", "2↖", "3↖", "•"].map(|text| rig.cell(text).bg),
        [75, 221, 203, 60].map(Color::Indexed)
    );
    rig.keys("p").lacks("•");
}

#[test]
fn every_point_of_a_large_board_is_reached_by_the_arrows() {
    let mut rig = Rig::with_secret(Kind::HotCold, &[("max", "1000")], "537,482");
    rig.keys(&"→".repeat(37)).keys(&"↓".repeat(18)).enter().sees("in 1 guess!");
}

#[test]
fn it_can_be_played_by_mouse_alone() {
    let mut rig = Rig::new();
    rig.click("Hot and Cold").click("Hot and Cold").click("Start");
    let secret = rig.find(" 4  •").offset(Offset::new(23, 0));
    rig.click_at(secret).click_at(secret).sees("in 1 guess!").click("v review").sees("Review");
}
