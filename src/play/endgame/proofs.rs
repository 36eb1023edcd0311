//! What plans, hints, lessons and Why claim is checked by the slow solver.

use std::collections::BTreeSet;

use super::slow::{Slow, Spot, spot};
use super::symmetry::Symmetry;
use super::{Group, Ladder, Lesson, Level, Nudge, Pencil, Plan, Reason};
use crate::games::hotcold::{Heat, Point};
use crate::games::{Outcome, Seed};
use crate::play::{Answer, Game, Guess, Hint, Id, Round, Series, Settings};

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
    let hint = game.groups(plan.guess).iter().find(is_true).unwrap().hint;
    game.record(plan.guess, Answer::Miss(hint)).unwrap();
    let next = plan.answers.iter().find(|(answer, _)| *answer == hint);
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
    let is_as_named = match obstacle.reason {
        Reason::FiveOrMore => dots.len() >= 5,
        Reason::BadFour => dots.len() == 4,
        Reason::Huddle => dots.len() == 3 && gaps.iter().all(|&gap| gap <= 25),
        Reason::FarApart => dots.len() == 3 && gaps.iter().all(|&gap| gap > 25),
        Reason::LastGuess => dots.len() > 1 && game.guesses_left() == 1,
        Reason::NoGuess => game.guesses_left() == 0,
        Reason::EveryGuessFails => true,
    };
    assert!(is_as_named, "{obstacle:?}");
    if matches!(obstacle.reason, Reason::Huddle | Reason::FarApart) {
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
    let mut game = Level::FROM_HINTS[5].deal(Seed(237243419084982));
    let most_left = |guess| game.split(point(guess)).unwrap().worst();
    assert_eq!((most_left((7, 7)), most_left((9, 3))), (8, 11));
    assert_eq!(spots(&game.winning_guesses()), [(8, 2), (9, 3)].into());

    game.play(point((7, 7))).unwrap();
    let pencil = Pencil::at_slip(&game);
    assert_eq!(pencil.path(), [(point((7, 7)), Hint::Heat(Heat::Cold))]);
    check_verdicts(pencil.game());
    let census: Vec<_> =
        game.failures().into_iter().map(|(reason, guesses)| (reason, guesses.len())).collect();
    assert_eq!(census, [(Reason::FiveOrMore, 135), (Reason::Huddle, 8), (Reason::BadFour, 1)]);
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
            round.take_nudge();
            round.nudge().unwrap()
        };
        assert_eq!(next(), Nudge::Count { winning: keys.len(), on_dots });
        let (Nudge::Area(area), Nudge::Guess(key)) = (next(), next()) else { panic!("no steps") };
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

#[test]
fn two_guesses_finish_what_the_lessons_say() {
    let is_finished = |dots: &[(i16, i16)]| {
        !Slow::on_heat_map(dots.iter().copied().map(point)).keys(2).is_empty()
    };
    assert!(is_finished(&[(1, 1), (12, 12)]) && is_finished(&[(5, 5), (6, 5), (7, 5)]));
    assert!(is_finished(&[(2, 5), (3, 5), (6, 5), (11, 5)]));
    assert!(!is_finished(&[(5, 5), (6, 5), (5, 6)]) && !is_finished(&[(5, 5), (7, 5), (5, 7)]));
    assert!(!is_finished(&[(1, 1), (12, 1), (6, 12)]));
}

#[test]
fn each_lesson_is_won_only_by_its_idea() {
    for lesson in Lesson::ALL {
        let game = lesson.deal(Seed(0));
        let slow = Slow::of(&game);
        let keys = slow.keys(lesson.guesses());
        let has_key = |spots: &[Spot]| spots.iter().any(|spot| keys.contains(spot));
        let needs_the_idea = match lesson {
            Lesson::TwoDots => slow.possible.iter().all(|dot| keys.contains(dot)),
            Lesson::Line => has_key(&[(5, 5)]) && has_key(&[(7, 5)]) && !has_key(&[(6, 5)]),
            Lesson::Four => slow.possible.iter().any(|dot| !keys.contains(dot)),
            Lesson::Huddle => !has_key(&[(8, 9), (9, 9), (10, 9)]),
            Lesson::OffTheDots => !has_key(&slow.possible),
            Lesson::UnevenSplit => !has_key(&slow.evenest()),
        };
        assert!(needs_the_idea && !keys.is_empty(), "{lesson:?}: {keys:?}");
        assert_eq!(slow.keys(lesson.guesses() - 1), [], "{lesson:?}");
    }
}
