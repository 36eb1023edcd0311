//! One suite of seeded properties, run over every kind of game.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Game, Guess, Host, Hunt, Id, Kind, Reviewer, Round, Settings, Setup, endgame};
use crate::coach::{Coach, Hardness, Solver};
use crate::games::grid::Cell;
use crate::games::hilo::LIMIT;
use crate::games::hotcold::Point;
use crate::games::{Move, Outcome, Position, Rules, Seed};

/// Evaluates one expression on whichever hunt a `Game` holds, with its own types.
macro_rules! each {
    ($game:expr, $hunt:ident => $body:expr) => {
        match $game {
            Game::Grid($hunt, _) => $body,
            Game::Compass($hunt) => $body,
            Game::Heat($hunt) => $body,
            Game::HiLo($hunt) => $body,
        }
    };
}

fn chosen<const N: usize>(kind: Kind, fields: [(&str, String); N]) -> Settings {
    let fields = fields.iter().map(|(name, text)| (*name, text.as_str()));
    Setup::standard(kind).with(fields).unwrap().settings().unwrap()
}

fn endgames() -> impl Strategy<Value = Settings> {
    prop::sample::select(endgame::Level::all().collect::<Vec<_>>()).prop_map(Settings::endgame)
}

fn settings() -> impl Strategy<Value = Settings> {
    let targets = prop_oneof![Just("standard"), Just("all"), Just("1")];
    let grid = (1..=3_u8, targets).prop_map(|(level, targets): (u8, &str)| {
        chosen(Kind::Grid, [("level", level.to_string()), ("targets", targets.into())])
    });
    let sized = |kind| move |max: i64| chosen(kind, [("max", max.to_string())]);
    let hotcold = prop_oneof![4 => 1..=20i64, 1 => 21..=60i64].prop_map(sized(Kind::HotCold));
    let no_compass = (3..=9i64).prop_map(sized(Kind::NoCompass));
    let hilo = (
        prop_oneof![2 => Just(Kind::HiLo), 1 => Just(Kind::Adversary)],
        prop_oneof![-50..50i64, -LIMIT..0],
        prop_oneof![1..300i64, 1..LIMIT / 2],
        prop_oneof![Just("auto".into()), (1..12i64).prop_map(|count| count.to_string())],
    );
    let hilo = hilo.prop_map(|(kind, min, width, attempts)| {
        let max = (min + width).to_string();
        chosen(kind, [("min", min.to_string()), ("max", max), ("attempts", attempts)])
    });
    prop_oneof![3 => grid, 3 => hotcold, 1 => no_compass, 3 => hilo, 1 => endgames()]
}

fn dealt(settings: impl Strategy<Value = Settings>) -> impl Strategy<Value = Round> {
    (settings, any::<i64>()).prop_map(|(settings, seed)| Round::dealt(Id(0), settings, Seed(seed)))
}

/// A guess of the right kind, made from two random numbers. It is not always a legal one.
fn guess(game: &Game, (a, b): (u16, u16)) -> Guess {
    let point = |max: i16| {
        let [x, y] = [a, b].map(|n| (n % (max as u16 + 2)) as i16);
        Point { x, y }.into()
    };
    match game {
        Game::Grid(_, deal) => {
            let [row, column] = [a, b].map(|n| (n % u16::from(deal.rules().side() + 1)) as u8);
            Cell { row, column }.into()
        }
        Game::Compass(hunt) => point(hunt.transcript().rules().max()),
        Game::Heat(hunt) => point(hunt.transcript().rules().size().max()),
        Game::HiLo(hunt) => {
            let bounds = hunt.transcript().position();
            (bounds.low - 2 + i64::from(a) * i64::from(b) % (bounds.possible() as i64 + 4)).into()
        }
    }
}

/// Rounds part played: at random, with a tip for about every other guess.
fn played_rounds() -> impl Strategy<Value = Round> {
    let moves = prop::collection::vec(any::<(bool, (u16, u16))>(), 0..25);
    (dealt(settings()), moves).prop_map(|(mut round, moves)| {
        let mut coach = Coach::default();
        for (take_tip, numbers) in moves {
            let tip = take_tip.then(|| round.game.tip(&mut coach)).flatten();
            let _ = round.game.play(tip.map_or(guess(&round.game, numbers), |tip| tip.guess));
        }
        round
    })
}

fn played_games() -> impl Strategy<Value = Game> {
    played_rounds().prop_map(|round| round.game)
}

/// Whether the secret, or one that the adversary could name, gives every answer on its search.
fn is_truthful<R: Rules<Position: Hardness>>(hunt: &Hunt<R>) -> bool {
    let game = hunt.transcript();
    let secret = match hunt.host() {
        _ if game.outcome() == Outcome::Won => {
            return game.position().allows(hunt.revealed_secret().unwrap());
        }
        Host::Hidden(secret) => *secret,
        Host::Adversary(_) => game.position().nth_possible(game.position().possible() - 1),
    };
    game.position().allows(secret)
        && game.misses().all(|miss| R::Position::answer(secret, miss.guess) == miss.answer)
}

/// Whether no guess that was made did better than the solver's "perfect".
fn none_beats_perfect<R: Rules<Position: Hardness>>(hunt: &Hunt<R>, coach: &mut Coach) -> bool
where
    Coach: Solver<R::Position>,
{
    hunt.transcript().turns().iter().enumerate().all(|(index, turn)| {
        let before = hunt.transcript().rewound(index);
        let perfect = coach.perfect(before.position());
        let made = coach.after(before.position(), turn.guess);
        !coach.is_exact(before.position())
            || (made.total >= perfect.total && made.findable <= perfect.findable)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_answer_fits_a_possible_secret(game in played_games()) {
        prop_assert!(each!(&game, hunt => is_truthful(hunt)));
    }

    #[test]
    fn a_refused_guess_changes_nothing(game in played_games(), numbers: (u16, u16), text in "\\PC{0,6}|[-0-9a-h, ]{0,6}") {
        let mut by_cursor = game.clone();
        let mut by_typing = game.clone();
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
        let Some(split) = game.split(guess(&game, numbers)) else { return Ok(()) };
        prop_assert_eq!(u64::from(split.finds) + split.groups.iter().sum::<u64>(), game.possible());
    }

    #[test]
    fn no_guess_beats_perfect_play(game in played_games()) {
        prop_assert!(each!(&game, hunt => none_beats_perfect(hunt, &mut Coach::default())));
    }

    #[test]
    fn guesses_are_par_plus_waste_less_luck(round in played_rounds()) {
        let review = Reviewer::default().review(&round);
        let game = round.game;
        prop_assert!(!game.has_adversary() || review.luck() == 0.0 && review.par.fract() == 0.0);
        let sum = review.par + review.waste() - review.luck() - review.unplayed;
        prop_assert!((sum - game.guess_count() as f64).abs() < 1e-9, "{review:?}");
        prop_assert!(review.unplayed == 0.0 || game.outcome() != Outcome::Won);
        prop_assert!(review.turns.iter().all(|turn| (0.0..=1.0).contains(&turn.risk)));
    }

    #[test]
    fn following_the_tips_is_perfect_and_never_loses_a_fair_game(mut round in dealt(settings())) {
        let mut reviewer = Reviewer::default();
        round.game.solve(&mut reviewer.coach).unwrap();
        let review = reviewer.review(&round);
        prop_assert!(review.turns.iter().all(|turn| turn.is_best() && turn.risk == 0.0));
        prop_assert_eq!(review.skill(), 100);
        prop_assert!(round.outcome() == Outcome::Won || round.settings.warning().is_some());
    }

    #[test]
    fn a_review_is_the_same_however_it_was_reached(game in played_games(), earlier in played_games()) {
        let mut reviewer = Reviewer::default();
        reviewer.review_game(&earlier);
        reviewer.review_game(&game.rewound(game.guess_count() / 2));
        prop_assert_eq!(reviewer.review_game(&game), Reviewer::default().review_game(&game));
    }

    #[test]
    fn a_retry_starts_from_what_was_known_and_can_be_played_out(round in played_rounds(), pick: usize, seed: i64) {
        let Some(index) = pick.checked_rem(round.game.guess_count()) else { return Ok(()) };
        let mut retry = round.retry(index, Id(1), Seed(seed));
        let then = round.game.rewound(round.mode().retry_start(index));
        prop_assert_eq!((retry.game.possible(), retry.game.tries()), (then.possible(), then.tries()));
        prop_assert!(each!(&retry.game, hunt => is_truthful(hunt)));
        retry.game.solve(&mut Coach::default()).unwrap();
        prop_assert!(retry.game.finds() <= 1);
    }

    #[test]
    fn any_line_of_keys_wins_an_endgame_in_just_its_guesses(mut round in dealt(endgames()), picks: [usize; 4]) {
        let allowed = round.game.tries().unwrap() as usize;
        for pick in &picks[..allowed] {
            let keys = round.game.winning_guesses();
            round.game.play(keys[pick % keys.len()]).unwrap();
        }
        prop_assert_eq!((round.outcome(), round.game.slip()), (Outcome::Won, None));
    }

    #[test]
    fn any_other_guess_loses_an_endgame(mut round in dealt(endgames()), keyed: usize, picks: [(u16, u16); 30]) {
        let slip = keyed % round.game.tries().unwrap() as usize;
        for _ in 0..slip {
            round.game.play(round.game.winning_guesses()[0]).unwrap();
        }
        let keys = round.game.winning_guesses();
        let mut others = picks.into_iter().map(|numbers| guess(&round.game, numbers));
        let Some(other) = others.find(|&other| !keys.contains(&other) && round.game.check(other).is_ok()) else {
            return Ok(());
        };
        round.game.play(other).unwrap();
        round.game.solve(&mut Coach::default()).unwrap();
        prop_assert_eq!(round.outcome(), Outcome::Lost);
        prop_assert_eq!(round.game.slip(), Some(slip));
    }
}

#[test]
fn halving_needs_every_attempt_against_the_adversary_and_the_seed_settles_ties() {
    let secrets = (0..20).map(|seed| {
        let mut game = Game::deal(chosen(Kind::Adversary, []), Seed(seed)).0;
        game.solve(&mut Coach::default()).unwrap();
        assert_eq!((game.outcome(), game.guess_count()), (Outcome::Won, 7));
        game.revealed().unwrap().to_string()
    });
    // Halving 100 numbers meets two ties: at 25 left, and at 3.
    assert_eq!(secrets.collect::<std::collections::HashSet<_>>().len(), 4);
}
