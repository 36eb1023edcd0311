//! What plans, hints, lessons and Why claim is checked by the slow solver.

use std::collections::BTreeSet;

use super::slow::{Slow, Spot, spot};
use super::symmetry::Symmetry;
use super::{Group, Hint, Ladder, Lesson, Level, ObstacleKind, Pencil, Plan};
use crate::games::hotcold::{Heat, Point};
use crate::games::{Outcome, Seed};
use crate::play::{Answer, Clue, Game, Guess, Id, Round, Series, Settings};

/// A few endgames of each level that the slow solver is quick on.
fn samples() -> impl Iterator<Item = (Level, Seed)> {
    let quick = Level::all().filter(|level| level.guesses() <= 3);
    quick.flat_map(|level| (0..4).map(move |seed| (level, Seed(seed))))
}

fn slow_keys(game: &Game) -> BTreeSet<Spot> {
    Slow::of(game).keys(game.guesses_left()).into_iter().collect()
}

fn spots(guesses: &[Guess]) -> BTreeSet<Spot> {
    guesses.iter().copied().map(spot).collect()
}

fn point((x, y): (i16, i16)) -> Guess {
    Point { x, y }.into()
}

fn round(level: Level, seed: Seed) -> Round {
    Round { seed: Some(seed), ..Round::new(Id(1), Settings::endgame(level), level.deal(seed)) }
}

/// Follows `plan` with the true answers for one `secret`, and says whether it is found in time.
fn finds(plan: &Plan, mut game: Game, secret: Guess) -> bool {
    if game.guesses_left() == 0 || plan.guess == secret {
        return game.guesses_left() > 0;
    }
    let is_true = |Group { game, .. }: &&Group| game.secrets().contains(&secret);
    let clue = game.groups(plan.guess).iter().find(is_true).unwrap().clue;
    game.record(plan.guess, Answer::Miss(clue)).unwrap();
    let next = plan.answers.iter().find(|(answer, _)| *answer == clue);
    next.is_some_and(|(_, plan)| finds(plan, game, secret))
}

#[test]
fn each_plan_wins_against_every_answer() {
    for level in Level::all() {
        for seed in 0..3 {
            let game = level.deal(Seed(seed));
            let plan = game.plan().unwrap();
            for secret in game.secrets() {
                assert!(finds(&plan, game.clone(), secret), "{level:?}, seed {seed}, {secret}");
            }
            if level.guesses() <= 3 {
                assert!(slow_keys(&game).contains(&spot(plan.guess)));
            }
        }
    }
}

/// Checks what Why says of `game`, and of each guess in it.
fn check_verdicts(game: &Game) {
    let keys = slow_keys(game);
    assert_eq!(game.obstacle().is_none(), !keys.is_empty());
    assert_eq!(spots(&game.winning_guesses()), keys);
    let Some(obstacle) = game.obstacle() else { return };
    let dots: Vec<Spot> = obstacle.dots.iter().copied().map(spot).collect();
    assert!(spots(&obstacle.dots).is_subset(&spots(&game.secrets())));
    let gaps =
        dots.iter().flat_map(|a| dots.iter().map(|b| (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)));
    let gaps: Vec<i32> = gaps.filter(|&gap| gap > 0).collect();
    let is_as_named = match obstacle.kind {
        ObstacleKind::FiveOrMore => dots.len() >= 5,
        ObstacleKind::BadFour => dots.len() == 4,
        ObstacleKind::Huddle => dots.len() == 3 && gaps.iter().all(|&gap| gap <= 2),
        ObstacleKind::BadThree => dots.len() == 3 && gaps.iter().all(|&gap| gap > 2),
        ObstacleKind::LastGuess => dots.len() > 1 && game.guesses_left() == 1,
        ObstacleKind::NoGuess => game.guesses_left() == 0,
        ObstacleKind::EveryGuessFails => true,
    };
    assert!(is_as_named, "{obstacle:?}");
    if matches!(obstacle.kind, ObstacleKind::Huddle | ObstacleKind::BadThree) {
        assert_eq!(Slow::on_heat_map(obstacle.dots).keys(2), [], "the three alone must lose");
    }
}

#[test]
fn each_verdict_in_why_is_true() {
    for (level, seed) in samples() {
        let game = level.deal(seed);
        check_verdicts(&game);
        let keys = slow_keys(&game);
        for guess in game.legal_guesses() {
            assert_eq!(game.is_winning(guess), keys.contains(&spot(guess)), "{guess}");
        }
        for guess in game.secrets().into_iter().chain(game.winning_guesses()) {
            game.groups(guess).iter().for_each(|group| check_verdicts(&group.game));
            if let Some(group) = game.refutation(guess) {
                assert_eq!(slow_keys(&group.game).len(), 0);
            }
        }
    }
}

#[test]
fn why_shows_how_eight_dots_lose_where_eleven_win() {
    let mut game = Level::FROM_CLUES[5].deal(Seed(237243419084982));
    let most_left = |guess| game.split(point(guess)).unwrap().worst();
    assert_eq!((most_left((7, 7)), most_left((9, 3))), (8, 11));
    assert_eq!(spots(&game.winning_guesses()), [(8, 2), (9, 3)].into());

    game.play(point((7, 7))).unwrap();
    let pencil = Pencil::at_slip(&game);
    assert_eq!(pencil.path(), [(point((7, 7)), Clue::Heat(Heat::Cold))]);
    check_verdicts(pencil.game());
    let census: Vec<_> =
        game.failures().into_iter().map(|(reason, guesses)| (reason, guesses.len())).collect();
    assert_eq!(
        census,
        [(ObstacleKind::FiveOrMore, 135), (ObstacleKind::Huddle, 8), (ObstacleKind::BadFour, 1)]
    );
    for guess in game.best_tries() {
        check_verdicts(&game.refutation(guess).unwrap().game);
    }
}

#[test]
fn hints_count_the_keys_then_frame_one_and_then_name_it() {
    let mut places = BTreeSet::new();
    for (level, seed) in samples() {
        let mut round = round(level, seed);
        let keys = slow_keys(&round.game);
        let on_dots = keys.intersection(&spots(&round.game.secrets())).count();
        let mut next = || {
            assert!(!round.is_given_up());
            round.take_hint();
            round.hint().unwrap()
        };
        assert_eq!(next(), Hint::Count { winning: keys.len(), on_dots });
        let (Hint::Area(area), Hint::Guess(key)) = (next(), next()) else { panic!("no steps") };
        assert!(keys.contains(&spot(key)) && round.is_given_up());
        assert_eq!(spots(&area).len(), 9);
        places.insert(area.iter().position(|&guess| guess == key).unwrap());
    }
    assert!(places.len() > 5, "the key is only ever at {places:?}");
}

#[test]
fn a_lost_endgame_comes_back_with_the_same_keys_turned() {
    for seed in (0..6).map(Seed) {
        let ladder = Ladder { played: seed.0 as u32, ..Ladder::START };
        let mut lost =
            Round { series: Series::Ladder(ladder.clone()), ..round(ladder.level(), seed) };
        let first = lost.game.clone();
        while !lost.is_over() {
            lost.game.play(lost.game.central_failure().unwrap()).unwrap();
        }
        let mut later = lost.sequel().unwrap();
        for _ in 0..3 {
            while later.outcome() != Outcome::Won {
                later.game.play(later.game.quickest_win().unwrap()).unwrap();
            }
            later = later.sequel().unwrap();
        }
        let is_image = |symmetry: Symmetry| {
            let image = |(x, y): Spot| spot(symmetry.of(Point { x: x as i16, y: y as i16 }).into());
            let turned =
                |spots: BTreeSet<Spot>| spots.into_iter().map(image).collect::<BTreeSet<_>>();
            turned(spots(&first.secrets())) == spots(&later.game.secrets())
                && turned(slow_keys(&first)) == slow_keys(&later.game)
        };
        assert!(Symmetry::OTHERS.into_iter().any(is_image), "{seed:?}");
        assert_ne!(later.game, first);
    }
}

fn has_huddle(game: &Game) -> bool {
    let dots = spots(&game.secrets());
    let touch = |a: &Spot, b: &Spot| a != b && (a.0 - b.0).abs() <= 1 && (a.1 - b.1).abs() <= 1;
    let has_third = |a: &Spot, b: &Spot| dots.iter().any(|c| touch(a, c) && touch(b, c));
    dots.iter().any(|a| dots.iter().any(|b| touch(a, b) && has_third(a, b)))
}

#[test]
fn the_pencil_remembers_each_answer_that_it_has_looked_into() {
    let game = Lesson::SpreadOut.deal(Seed(0));
    let [first, second] = [(3, 6), (6, 5)].map(point);
    let mut pencil = Pencil::new(&game);
    pencil.go_into(first, Clue::Heat(Heat::Warm)).unwrap();
    pencil.go_into(second, Clue::Heat(Heat::Hot)).unwrap();
    pencil.back();
    pencil.choose_next();
    pencil.back_to_start();
    let looked = |guess| -> Vec<bool> {
        game.groups(guess).iter().map(|group| pencil.has_looked_into(group)).collect()
    };
    assert_eq!(looked(first), [false, true, true]);
    assert!(!looked(second).contains(&true), "it was tried only inside another group");
}

#[test]
fn each_lesson_is_won_only_by_its_idea() {
    for lesson in Lesson::all() {
        let game = lesson.deal(Seed(0));
        let slow = Slow::of(&game);
        let keys = slow.keys(lesson.guesses());
        let has_key = |spots: &[Spot]| spots.iter().any(|spot| keys.contains(spot));
        let groups = |&(x, y): &Spot| game.groups(point((x as i16, y as i16)));
        let leaves = |guess: &Spot, test: fn(&Game) -> bool| {
            groups(guess).iter().any(|group| test(&group.game))
        };
        let needs_the_idea = match lesson {
            Lesson::TwoDots => slow.possible.iter().all(|dot| keys.contains(dot)),
            Lesson::Line => has_key(&[(5, 5)]) && has_key(&[(7, 5)]) && !has_key(&[(6, 5)]),
            Lesson::Four => slow.possible.iter().any(|dot| !keys.contains(dot)),
            Lesson::Huddle => !has_key(&[(8, 9), (9, 9), (10, 9)]),
            Lesson::OffTheDots => {
                slow.possible.iter().all(|dot| leaves(dot, has_huddle))
                    && keys.iter().all(|key| !leaves(key, |group| group.possible() != 3))
            }
            Lesson::UnevenSplit => !has_key(&slow.evenest()),
            Lesson::SpreadOut => game.possible() >= 8 && !game.is_packed(),
            Lesson::FourGuesses => slow.legal.iter().all(|guess| {
                let leaves_sixes = !leaves(guess, |group| group.possible() > 6);
                if keys.contains(guess) { !leaves(guess, Game::is_packed) } else { !leaves_sixes }
            }),
        };
        assert!(needs_the_idea && !keys.is_empty(), "{lesson:?}: {keys:?}");
        assert_eq!(slow.keys(lesson.guesses() - 1), [], "{lesson:?}");
    }
}
