//! The words of the statistics at exit: the best thing that happened, and what to try next.

use super::words::{GUESS, NUMBER, Noun, POINT, grouped};
use crate::play::endgame::Ladder;
use crate::play::{
    AnyRules, Best, Feat, Goal, Highlight, Kind, LevelStars, Played, Round, Stars, Totals,
};

const ENDGAME: Noun = Noun("endgame", "endgames");

/// The top of the page.
pub struct Headline {
    pub title: String,
    /// Up to two short sentences that go under the title.
    pub details: Vec<String>,
    /// The figure that the title is about, to be drawn large. It is never 0.
    pub figure: Option<u64>,
}

impl Headline {
    pub fn of(Highlight { feat, round }: Highlight) -> Self {
        let game = round.kind().title();
        let about_game = |title: String| Self {
            title,
            details: vec![result_on_board(round)],
            figure: leading_figure(round),
        };
        match feat {
            Feat::Star { level, was } => about_game(star_title(level, round)).after_best_of(was),
            Feat::Climb { from, to } => Self {
                title: format!("Up the ladder to rung {to}"),
                details: vec![format!("You began on rung {from} of {}.", Ladder::TOP)],
                figure: Some(to.into()),
            },
            Feat::Best(Best::FirstWin) => about_game(format!("A first win at {game}")),
            Feat::Best(Best::FewestGuesses { was } | Best::HighestScore { was }) => {
                about_game(format!("A record at {game}")).after_best_of(Some(was))
            }
            Feat::Best(Best::HighestCampaign { was }) => {
                Self::of_campaign("Your best campaign", round).after_best_of(Some(was))
            }
            Feat::Best(Best::LongestRun) => {
                let solved = round.run().map_or(0, |run| run.solved.into());
                let details = vec![format!("{} solved.", ENDGAME.count(solved))];
                Self { title: "Your longest run".into(), details, figure: Some(solved) }
            }
            Feat::Campaign => Self::of_campaign("Campaign complete", round),
            Feat::Win { of } if round.mode().is_puzzle() => Self {
                title: format!("{} solved", ENDGAME.count(of)),
                details: vec!["Luck played no part.".into()],
                figure: Some(of),
            },
            Feat::Win { of: 1 } => about_game(format!("A win at {game}")),
            Feat::Win { of } => about_game(format!("The best of {of} wins at {game}")),
            Feat::Effort => Self { title: effort(round), details: Vec::new(), figure: None },
        }
    }

    fn of_campaign(title: &str, round: &Round) -> Self {
        let score = round.score().unwrap_or(0);
        let details = vec![format!("{} in all.", POINT.count(score))];
        Self { title: title.into(), details, figure: Some(score) }
    }

    fn after_best_of(mut self, was: Option<u64>) -> Self {
        self.details.extend(was.map(|was| format!("Your best before was {}.", grouped(was))));
        self
    }
}

fn star_title(level: LevelStars, round: &Round) -> String {
    let stars = match (level.count(), level.new_in(round.id)) {
        (1, _) => "A first star",
        (2, 1) => "A second star",
        (2, _) => "Two stars",
        _ => "All three stars",
    };
    format!("{stars} on level {}", level.level.number())
}

/// The figure that `Round::result` gives for a win.
fn leading_figure(round: &Round) -> Option<u64> {
    match round.kind().main() {
        Kind::Grid => round.own_score(),
        Kind::Endgame => None,
        _ => Some(round.game.guess_count() as u64),
    }
}

/// `35 points on the whole board.`, or `4 guesses on 20x20.`
fn result_on_board(round: &Round) -> String {
    let result = round.result();
    let board = round.settings.board_name();
    let words = match round.settings.rules() {
        AnyRules::Grid(rules) if rules.is_whole_board() => {
            format!("{result} on the whole {0}x{0} board", rules.side())
        }
        AnyRules::Grid(rules) => {
            format!(
                "{result} for {} on {1}x{1}",
                NUMBER.count(rules.targets().into()),
                rules.side()
            )
        }
        AnyRules::HiLo(_) => format!("{result} for {board}"),
        AnyRules::Compass(_) | AnyRules::Heat(_) => format!("{result} on {board}"),
        AnyRules::Endgame(_) | AnyRules::Lesson(_) => {
            format!("Solved in {}", GUESS.count(round.game.guess_count() as u64))
        }
    };
    let practice = if round.practice.is_some() { ", as practice" } else { "" };
    format!("{words}{practice}.")
}

/// Something kind and true to say of a loss.
fn effort(round: &Round) -> String {
    let game = &round.game;
    match round.settings.rules() {
        AnyRules::Grid(_) if game.finds() == 0 => "Every deal can be won: try a corner".into(),
        AnyRules::Grid(rules) => {
            format!("You found {} of the {} numbers", game.finds(), rules.targets())
        }
        AnyRules::HiLo(_) => {
            let numbers = NUMBER.count(game.rewound(0).possible());
            format!("You narrowed {numbers} down to {}", grouped(game.possible()))
        }
        _ => "Endgames are hard, but each can be won".into(),
    }
}

/// One thing to try next.
pub struct NextThing<'a> {
    pub words: String,
    /// What a key press can start to follow the suggestion, if anything.
    pub step: Option<NextStep<'a>>,
}

/// What a key press can start, to follow the suggestion in a `NextThing`.
pub enum NextStep<'a> {
    /// Review the game that the advice is about.
    Review(&'a Round),
    Play(Goal),
}

impl<'a> NextThing<'a> {
    pub fn of(totals: &'a Totals, feat: Option<Feat>, stars: Option<Stars>) -> Self {
        let plain = |words: String| Self { words, step: None };
        // A player who has just earned a star is offered the next, and no advice.
        let has_new_star = matches!(feat, Some(Feat::Star { .. }));
        if let Some((round, turn)) = totals.worth_reviewing().filter(|_| !has_new_star) {
            let words = format!("{}: {}", round.kind().title(), turn.advice(round.kind()));
            return Self { words, step: Some(NextStep::Review(round)) };
        }
        let is_tipped = |played: &Played| played.skill.is_some() && played.round.had_tip();
        if !has_new_star && totals.games.iter().any(is_tipped) {
            return plain("Play a game with no tip.".into());
        }
        // The next star of the level that was played last, or else the first that is missing.
        let Some(stars) = stars else { return plain(String::new()) };
        let played = totals.games.iter().rev().filter_map(|played| played.round.level());
        let mut levels = played.map(|level| stars.of(level)).chain(stars.0);
        match levels.find_map(|level| level.next_goal()) {
            Some(goal) => Self { words: star_to_earn(goal), step: Some(NextStep::Play(goal)) },
            None => plain("Climb the ladder of endgames, where luck plays no part.".into()),
        }
    }
}

fn star_to_earn(goal: Goal) -> String {
    let side = goal.rules.side();
    match goal.score {
        Some(score) => format!("Score {score} on the whole {side}x{side} board for another star."),
        None => {
            format!("Clear level {} of Number Detection for a star.", goal.rules.level().number())
        }
    }
}
