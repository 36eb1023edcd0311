//! What each screen shows. After a change, `INSTA_UPDATE=always cargo test` rewrites the
//! snapshots; read their diff.

use ratatui::style::{Color, Modifier};

use super::{Kind, Rig};
use crate::store::{Switch, Theme};

/// Calls `look` on every screen, in the states that differ most.
fn tour(rig: &mut Rig, mut look: impl FnMut(&str, &mut Rig)) {
    for (name, keys) in [
        ("menu", ""),
        ("overall_empty", "q"),
        ("lifetime_empty", "2"),
        ("levels", "\x1b1"),
        ("grid", "\nB2\n→"),
        ("grid_help", "?"),
        ("grid_lost", "\x1bA1\nA3\n"),
        ("grid_7x7", "o3ct\nt"),
        ("give_up", "cr"),
        ("hotcold_form", "n\x1b2"),
        ("hotcold", "\n5 7\n18 5\n15 2\n12 3"),
        ("hotcold_won", "\n11 4\n"),
        ("review", "v↓"),
        ("hilo_form", "\x1b\x1b3"),
        ("hilo", "\nc50\n90\n60"),
        ("hilo_won", "\n69\n"),
        ("hilo_lost", "o↓↓2\n1\n2\n"),
        ("overall", "n"),
        ("lifetime", "→↓"),
        ("past", "→"),
        ("daily", "\x1b\x1b4"),
        ("settings", "\x1b6"),
    ] {
        look(name, rig.keys(keys));
    }
}

#[test]
fn every_screen_at_80x24() {
    tour(&mut Rig::new(), |name, rig| insta::assert_snapshot!(name, rig.text()));
}

#[test]
fn nothing_is_cut_short_at_the_usual_sizes() {
    for (width, height) in [(60, 20), (80, 24), (120, 40), (200, 60)] {
        tour(Rig::new().resize(width, height), |_, rig| {
            rig.lacks("…").lacks("too small").sees("q ");
        });
    }
}

#[test]
fn ascii_has_a_stand_in_for_every_character() {
    tour(&mut Rig::new(), |name, rig| {
        let question_marks = rig.text().matches('?').count();
        rig.app.session.config.turn(Switch::Ascii, true);
        let text = rig.text();
        assert!(text.is_ascii() && text.matches('?').count() <= question_marks, "{name}\n{text}");
        rig.app.session.config.turn(Switch::Ascii, false);
    });
}

#[test]
fn colours_are_from_the_256_and_tiles_set_both() {
    tour(&mut Rig::new(), |name, rig| {
        for cell in rig.frame().content {
            let allowed = matches!(
                (cell.fg, cell.bg),
                (Color::Reset | Color::Indexed(16..), Color::Reset)
                    | (Color::Indexed(16..), Color::Indexed(16..))
            );
            assert!(allowed, "{name}: {cell:?}");
        }
    });
}

#[test]
fn mono_gives_no_cell_a_colour() {
    let mut rig = Rig::new();
    rig.app.session.config.theme = Theme::Mono;
    tour(&mut rig, |name, rig| {
        assert!(
            rig.frame()
                .content
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)),
            "{name}"
        );
    });
    rig.keys("\x1b1").sees("▒?▒");
    assert!(rig.cell("[").modifier.contains(Modifier::REVERSED));
}

#[test]
fn hints_have_their_colours() {
    let mut rig = Rig::new();
    rig.keys("1\nB2\n");
    assert_eq!([" ? ", "✗ 2 steps"].map(|text| rig.cell(text).bg), [221, 203].map(Color::Indexed));
    rig.keys("\x1b2\n5 7\n15 2\n12 3\n↑↑");
    assert_eq!(
        ["1↘", "2↖", "3↖", "•"].map(|text| rig.cell(text).bg),
        [75, 221, 203, 60].map(Color::Indexed)
    );
    rig.keys("p").lacks("•");
}

#[test]
fn no_screen_gives_the_secret_away() {
    for (kind, max, secrets, keys) in [
        (Kind::HotCold, "20", ["19,19", "17,20"], "c5 7\nt\np?"),
        (Kind::HotCold, "1000", ["900,990", "999,901"], "c5 7\nt\nt\n→"),
        (Kind::HiLo, "100", ["90", "99"], "c20\nt\nt\n←q"),
    ] {
        let mut rigs = secrets.map(|secret| Rig::with_secret(kind, &[("max", max)], secret));
        for key in keys.chars() {
            let [first, second] = rigs.each_mut().map(|rig| rig.keys(&key.to_string()).frame());
            assert_eq!(first, second);
        }
    }
}

#[test]
fn no_tile_gives_the_deal_away() {
    use super::{Dealer, Opening, Seed, Setup};
    use crate::games::grid::{Deal, Grid, Level};
    use crate::play::{Game, Round};

    let setup = Setup::standard(Kind::Grid);
    let deals = [[11, 12, 13, 14, 15, 16, 17, 18, 19], [11, 24, 17, 22, 15, 28, 13, 26, 29]];
    let [first, second] = deals.map(|numbers| {
        let game =
            Game::Grid(Grid::new(Deal::new(Level::One, numbers.into(), vec![17, 13]).unwrap()));
        let round = Round { game, ..Dealer::random(Seed(0)).deal(setup).unwrap() };
        Rig::opening(Opening::Play(setup, Box::new(round))).keys("cB2\nA1\nt").frame()
    });
    assert_eq!(first, second);
}

#[test]
fn the_widest_numbers_are_shown_whole() {
    let range = [("min", "-1000000000000"), ("max", "1000000000000"), ("attempts", "99")];
    let mut rig = Rig::with_secret(Kind::HiLo, &range, "-999999999999");
    rig.keys("c-1000000000000\n")
        .lacks("…")
        .sees("196,000,000,000,000")
        .sees("1 -1,000,000,000,000 ↑ Higher");
    rig.keys("-999999999999\nv").lacks("…").keys("\x1bn").lacks("…").keys("3").lacks("…");
}

#[test]
fn the_chart_keeps_its_shape_far_from_zero() {
    let chart = |min: i64| {
        let (low, high, guess) = (min.to_string(), (min + 9).to_string(), format!("{}\n", min + 4));
        let mut rig = Rig::with_secret(Kind::HiLo, &[("min", &low), ("max", &high)], &high);
        let text = rig.keys(&guess).text();
        let drawn = |row: &str| row.chars().take(44).collect::<String>();
        text.lines().filter(|row| row.starts_with("│ │")).map(drawn).collect::<Vec<_>>()
    };
    assert!(chart(1).concat().contains('●'));
    assert_eq!(chart(1), chart(999_999_999_990));
}
