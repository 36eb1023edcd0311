//! One suite of seeded properties, run over every game.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Course, Game, Guess, Setup, each};
use crate::coach::Coach;
use crate::games::grid::{Cell, Level, Targets};
use crate::games::hilo::{Attempts, LIMIT};
use crate::games::hotcold::Point;
use crate::games::{Move, Outcome, Position, Rules, Seed};

fn games() -> impl Strategy<Value = Game> {
    let targets = prop_oneof![Just(Targets::Standard), Just(Targets::All), Just(Targets::Count(1))];
    let grid = (0..3usize, targets).prop_map(|(level, targets)| Setup::Grid {
        course: Course::Single(Level::ALL[level]),
        targets,
    });
    let hotcold =
        prop_oneof![4 => 1..=20i64, 1 => 21..=60i64].prop_map(|max| Setup::HotCold { max });
    let attempts = prop_oneof![Just(Attempts::Auto), (1..12i64).prop_map(Attempts::Fixed)];
    let hilo = (prop_oneof![-50..50i64, -LIMIT..0], prop_oneof![1..300i64, 1..LIMIT / 2], attempts)
        .prop_map(|(min, width, attempts)| Setup::HiLo { min, max: min + width, attempts });
    (prop_oneof![grid, hotcold, hilo], any::<i64>())
        .prop_map(|(setup, seed)| Game::deal(setup.settings().unwrap(), Seed(seed)).0)
}

/// A guess of the right kind, made from two random numbers. It is not always a legal one.
fn guess(game: &Game, (a, b): (u16, u16)) -> Guess {
    match game {
        Game::Grid(game) => {
            let on_side = |n: u16| (n % u16::from(game.settings().side() + 1)) as u8;
            Cell { row: on_side(a), column: on_side(b) }.into()
        }
        Game::HotCold(game) => {
            let on_side = |n: u16| (n % (game.settings().max() as u16 + 2)) as i16;
            Point { x: on_side(a), y: on_side(b) }.into()
        }
        Game::HiLo(game) => {
            let bounds = game.position();
            (bounds.low - 2 + i64::from(a) * i64::from(b) % (bounds.possible() as i64 + 4)).into()
        }
    }
}

/// Games part played: at random, with a tip for about every other guess.
fn played_games() -> impl Strategy<Value = Game> {
    (games(), prop::collection::vec(any::<(bool, (u16, u16))>(), 0..25)).prop_map(
        |(mut game, moves)| {
            let mut coach = Coach::default();
            for (take_tip, numbers) in moves {
                let tip = game.tip(&mut coach).filter(|_| take_tip);
                let _ = game.play(tip.map_or(guess(&game, numbers), |tip| tip.guess));
            }
            game
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_secret_is_always_possible(game in played_games()) {
        let possible = match &game {
            Game::Grid(game) => game.queue().front().is_none_or(|target| {
                let side = game.settings().side();
                let mut cells = game.position().possible.iter();
                cells.any(|cell| game.secret().numbers()[usize::from(cell.row * side + cell.column)] == target)
            }),
            Game::HotCold(game) => game.position().split(game.secret()).finds,
            Game::HiLo(game) => game.position().split(game.secret()).finds,
        };
        prop_assert!(possible);
    }

    #[test]
    fn a_refused_guess_changes_nothing(game in played_games(), numbers: (u16, u16), text in "\\PC{0,6}|[-0-9a-h, ]{0,6}") {
        let (mut by_cursor, mut by_typing) = (game.clone(), game.clone());
        let accepted = [by_cursor.play(guess(&game, numbers)).is_ok(), by_typing.play_text(&text).is_ok()];
        prop_assert_eq!(accepted, [by_cursor != game, by_typing != game]);
    }

    #[test]
    fn a_replay_of_the_typed_guesses_equals_the_game(game in played_games()) {
        let mut replay = game.rewound(0);
        for guess in game.guesses() {
            replay.play_text(&guess.typed()).unwrap();
        }
        prop_assert_eq!(replay, game);
    }

    #[test]
    fn a_split_accounts_for_every_possible_secret(game in played_games(), numbers: (u16, u16)) {
        let Ok(guess) = game.read(&guess(&game, numbers).typed()) else { return Ok(()) };
        let (split, possible) =
            each!(&game, game => (game.position().split(guess.try_into().unwrap()), game.position().possible()));
        prop_assert_eq!(u64::from(split.finds) + split.groups.iter().sum::<u64>(), possible);
    }

    #[test]
    fn guesses_are_par_plus_waste_less_luck(game in played_games()) {
        let review = game.review(&mut Coach::default());
        let sum = review.par + review.waste() - review.luck() - review.unplayed;
        prop_assert!((sum - game.guess_count() as f64).abs() < 1e-9, "{review:?}");
        prop_assert!(review.unplayed == 0.0 || game.outcome() != Outcome::Won);
        prop_assert!(review.turns.iter().all(|turn| turn.waste >= 0.0 && (0.0..=1.0).contains(&turn.risk)));
    }

    #[test]
    fn following_the_tips_is_perfect_and_never_loses_a_fair_game(mut game in games()) {
        let mut coach = Coach::default();
        game.solve(&mut coach).unwrap();
        let review = game.review(&mut coach);
        prop_assert!(review.turns.iter().all(|turn| turn.grade.is_perfect() && turn.risk == 0.0));
        prop_assert_eq!(review.skill(), 100);
        prop_assert!(game.outcome() == Outcome::Won || game.settings().warning().is_some());
    }

    #[test]
    fn what_the_coach_remembers_changes_no_review(game in played_games(), earlier in played_games()) {
        let mut coach = Coach::default();
        earlier.review(&mut coach);
        prop_assert_eq!(game.review(&mut coach), game.review(&mut Coach::default()));
    }
}
