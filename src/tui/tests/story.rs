//! An ending tells one story: its banner, its words and its stars agree.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::rig::Rig;
use super::script::Event::*;
use crate::coach::{Coach, Grade};
use crate::games::{Move, Outcome, Seed};
use crate::play::{Kind, Reviewer, Round, Setup, Stars};
use crate::session::{Start, Switch};

const BANNERS: [&str; 5] = ["MISSED", "PERFECT", "PHEW!", "CLEAR!", "GOT IT!"];

const GAMES: [(Kind, &[(&str, &str)]); 9] = [
    (Kind::Grid, &[]),
    (Kind::Grid, &[("targets", "all")]),
    (Kind::Grid, &[("targets", "1")]),
    (Kind::HotCold, &[]),
    (Kind::HotCold, &[("max", "3")]),
    (Kind::NoCompass, &[("max", "5")]),
    (Kind::HiLo, &[]),
    (Kind::HiLo, &[("max", "6"), ("attempts", "2")]),
    (Kind::Adversary, &[("max", "10")]),
];

/// Plays a game to its end, with this `care`: the chance that a guess is the coach's own.
fn play(rig: &mut Rig, (kind, fields): (Kind, &[(&str, &str)]), care: f64, seed: i64) -> Round {
    let setup = Setup::standard(kind).with(fields.iter().copied()).unwrap();
    let Start::Ready(live) = rig.app.session.start(setup, None).unwrap() else { panic!("a clash") };
    let mut round = live.round().clone();
    rig.app.go(Start::Ready(live).into());
    let (mut rng, mut coach) = (Seed(seed).stream(0), Coach::default());
    while let Some(tip) = round.game.tip(&mut coach) {
        let any = *round.game.secrets().choose(&mut rng).unwrap();
        let guess = if rng.random_bool(care) { tip.guess } else { any };
        round.game.play(guess).unwrap();
        rig.guess(&[&guess.typed()]);
    }
    round
}

/// The panel of an ending in one line. In ASCII its large letters are ordinary text.
fn panel(rig: &mut Rig) -> String {
    let screen = rig.text();
    let rows = screen.lines().skip(1).take(21).map(|row| row[45..79].to_owned());
    rows.collect::<Vec<_>>().join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn ascii() -> Rig {
    let mut rig = Rig::new();
    rig.app.session.toggle(Switch::Ascii);
    rig
}

#[test]
fn the_banner_the_words_and_the_stars_agree() {
    // One player plays them all, so that later games end on a level that has stars already.
    let mut rig = ascii();
    let mut banners = Vec::new();
    for seed in 0..108 {
        let care = [1.0, 0.7, 0.0][seed / GAMES.len() % 3];
        let round = play(&mut rig, GAMES[seed % GAMES.len()], care, seed as i64);
        let review = Reviewer::default().review(&round);
        let text = panel(&mut rig);
        let shown: Vec<&str> = BANNERS.into_iter().filter(|word| text.contains(word)).collect();
        let [banner] = shown[..] else { panic!("{text}") };
        banners.push(banner);

        let mut alone = Stars::default();
        alone.add(&round);
        let stars = round.level().map_or(0, |level| alone.of(level).count());
        // A star that is lit is a `*`, or else a picture whose top is `/#\_`.
        let lit = text.matches('*').count() - sparkles(&mut rig) + text.matches("/#\\_").count();
        assert_eq!(lit, stars, "{text}");
        assert_eq!(banner == "MISSED", round.outcome() == Outcome::Lost, "{text}");
        assert!(stars > 0 || !text.contains("new star"), "{text}");
        assert!(["Skill", "luck"].iter().all(|word| !text.contains(word)), "{text}");
        assert!(!text.contains(" 0 "), "{text}");
        assert_eq!(text.contains("Perfect play"), round.kind().main() == Kind::HotCold, "{text}");

        let is_all_best = review.turns.iter().all(|turn| turn.grade == Grade::Best);
        let has_fault = text.contains("cost");
        assert!(!(is_all_best && has_fault), "{text}");
        assert_eq!(text.contains("best one"), is_all_best, "{text}");
        if banner == "PERFECT" {
            assert!(is_all_best && (round.level().is_none() || stars == 3), "{text}");
            let is_slow = review.turns.len() as f64 >= review.par + 1.0;
            assert!(!(is_slow && text.contains("Perfect play")), "{text}");
        }
        if banner == "PHEW!" {
            let before_last = round.game.rewound(review.turns.len() - 1);
            assert!(review.turns.len() > 1 && before_last.tries() == Some(1), "{text}");
        }
        if let Some((before, _)) = text.split_once(" cost most") {
            let number: usize = before.rsplit(' ').next().unwrap().parse().unwrap();
            let turn = review.turns[number - 1];
            assert!(turn.grade > Grade::Good && turn.left > 0, "{text}");
            rig.press(&[Review]).sees(&format!("Guess {number} of")).back();
        }
        rig.back();
    }
    assert!(BANNERS.iter().all(|banner| banners.contains(banner)), "{banners:?}");
}

/// In ASCII, one kind of a banner's confetti looks like a star.
fn sparkles(rig: &mut Rig) -> usize {
    rig.text().lines().take(6).map(|row| row[45..].matches('*').count()).sum()
}

#[test]
fn a_first_guess_that_wins_is_neither_a_scrape_nor_blamed() {
    for (kind, secret) in [(Kind::HiLo, "1"), (Kind::HotCold, "1,1")] {
        let mut rig = Rig::with_secret(kind, &[], secret);
        rig.app.session.toggle(Switch::Ascii);
        rig.guess(&[secret]).sees("GOT IT!").lacks("cost");
    }
}

#[test]
fn the_last_guess_moves_before_the_ending_starts() {
    let mut rig = Rig::playing(Kind::Grid, &[("targets", "1")]).with_motion();
    rig.guess(&["a1", "c3"]).sees("Found 77 at C3: 3 points").sees("+3 0");
    rig.wait(590).lacks("cleared").sees("Lives");
    rig.wait(20).sees("Level 1 cleared: 3 points").lacks("Lives");
    assert!(rig.app.is_moving());

    let mut rig = Rig::playing(Kind::Grid, &[("level", "campaign"), ("targets", "1")]);
    rig.win().press(&[PlayAgain]).win();
    rig.press(&[PlayAgain]);
    let mut rig = rig.with_motion();
    rig.win().lacks("Campaign complete").wait(610).sees("Campaign complete");
}

#[test]
fn only_a_first_game_keeps_the_coach_and_shading_out_of_its_footer() {
    let mut rig = Rig::playing(Kind::HiLo, &[]);
    rig.lacks("Tab coach").lacks("p shading").press(&[Help]).sees("shade what is possible").back();
    rig.guess(&["69"]).press(&[PlayAgain]).sees("Tab coach").sees("p shading");
}
