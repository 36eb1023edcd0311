//! A round: one game, with its id, its seed, its tips and the series that it belongs to.

use jiff::civil::Date;

use super::endgame::{Ending, Ladder, Lesson};
use super::{
    Aids, AnyRules, Campaign, Game, Kind, Mode, Run, Series, Settings, Setup, TipCost, endgame,
};
use crate::games::grid::{self, Level};
use crate::games::{Outcome, Refusal, Seed};

/// Identifies one play of a game. Its copies in saves, the history and other windows share the id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(pub i64);

/// Why a game stays out of records and averages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Practice {
    Tip,
    /// The command line gave the secret.
    Secret,
    /// The player chose the seed, or the earlier date that gives it.
    Seed,
    Piped,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub id: Id,
    /// The id of the next game in the series, drawn at random as this game ends. If a failed write
    /// makes the player play this game again, the next game gets a new id, and so is not mistaken
    /// for one that is already recorded.
    pub next_id: Option<Id>,
    /// The size in bytes of the history at some moment when this game was still unfinished. A
    /// search for the game's record can start there, and skip all that comes before.
    pub history_offset: Option<u64>,
    pub settings: Settings,
    pub game: Game,
    /// The seed that deals this game again. A secret that was set by hand has none.
    pub seed: Option<Seed>,
    /// Why this game is practice, or `None` if it is not.
    pub practice: Option<Practice>,
    /// The guesses, counted from 0, before which a tip was taken. A tip names a best guess.
    pub tips: Vec<usize>,
    /// For each hint, the guess before which it was taken. Hints are the smaller steps of
    /// help that an endgame gives before its tip.
    pub hints: Vec<usize>,
    pub series: Series,
}

impl Round {
    /// A game on its own, with no seed.
    pub fn new(id: Id, settings: Settings, game: Game) -> Self {
        Self {
            id,
            next_id: None,
            history_offset: None,
            settings,
            game,
            seed: None,
            practice: None,
            tips: Vec::new(),
            hints: Vec::new(),
            series: Series::Single,
        }
    }

    pub fn dealt(id: Id, settings: Settings, seed: Seed) -> Self {
        Self { seed: Some(seed), ..Self::new(id, settings, Game::deal(settings, seed).0) }
    }

    pub fn kind(&self) -> Kind {
        self.settings.kind()
    }

    pub fn mode(&self) -> Mode {
        self.settings.mode()
    }

    /// False for a game that is neither saved nor recorded: a retry, or one that another window has
    /// discarded.
    pub fn counts(&self) -> bool {
        self.series != Series::Uncounted
    }

    /// Whether the history and the statistics take this game once it is over.
    pub fn is_recorded(&self) -> bool {
        self.counts() && self.lesson().is_none()
    }

    pub fn lesson(&self) -> Option<Lesson> {
        if let AnyRules::Lesson(lesson) = self.settings.rules() { Some(lesson) } else { None }
    }

    pub fn daily(&self) -> Option<Date> {
        if let Series::Daily(date) = self.series { Some(date) } else { None }
    }

    pub fn campaign(&self) -> Option<&Campaign> {
        if let Series::Campaign(campaign) = &self.series { Some(campaign) } else { None }
    }

    /// The run that this is a part of, with this endgame counted once it is over or given up.
    pub fn run(&self) -> Option<Run> {
        let Series::Run(run) = self.series else { return None };
        Some(run.after(if self.is_given_up() { Outcome::Lost } else { self.outcome() }))
    }

    /// The ladder that this is a part of, with this endgame counted once it is over.
    pub fn ladder(&self) -> Option<Ladder> {
        let Series::Ladder(ladder) = &self.series else { return None };
        self.ending().and_then(|ending| self.ladder_after(ending)).or_else(|| Some(ladder.clone()))
    }

    /// The ladder that this is a part of, as this `ending` would leave it.
    pub(super) fn ladder_after(&self, ending: Ending) -> Option<Ladder> {
        let Series::Ladder(ladder) = &self.series else { return None };
        Some(match self.settings.rules() {
            AnyRules::Endgame(level) => ladder.after(ending, level, self.seed?),
            _ => ladder.after_lesson(ending),
        })
    }

    /// Whether this is a lost endgame that the ladder has brought back.
    pub fn is_comeback(&self) -> bool {
        let is_due = matches!(&self.series, Series::Ladder(ladder) if ladder.comeback().is_some());
        is_due && self.lesson().is_none()
    }

    /// How this round ended, once it is over.
    pub fn ending(&self) -> Option<Ending> {
        match self.outcome() {
            Outcome::Unfinished => None,
            Outcome::Lost => Some(Ending::Lost),
            Outcome::Won if self.hints.is_empty() => Some(Ending::Solved),
            Outcome::Won => Some(Ending::SolvedWithHints),
        }
    }

    /// The level of a game of Number Detection.
    pub fn level(&self) -> Option<Level> {
        if let AnyRules::Grid(rules) = self.settings.rules() { Some(rules.level()) } else { None }
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_over()
    }

    /// A tip gives an endgame up, however it is then played out. In a lesson it is free.
    pub fn is_given_up(&self) -> bool {
        self.mode().tip_cost() == TipCost::GivesUp && self.had_tip() && self.lesson().is_none()
    }

    pub fn outcome(&self) -> Outcome {
        if self.is_given_up() && self.is_over() { Outcome::Lost } else { self.game.outcome() }
    }

    /// Makes this a practice game, unless it is one already.
    pub fn make_practice(&mut self, reason: Practice) {
        self.practice.get_or_insert(reason);
    }

    pub fn take_tip(&mut self) {
        let next = self.game.guess_count();
        if !self.tips.contains(&next) {
            self.tips.push(next);
        }
        if self.mode().tip_cost() == TipCost::Practice {
            self.make_practice(Practice::Tip);
        }
    }

    /// Whether a tip was taken. A save from the first release has no `tips`, only `Practice::Tip`.
    pub fn had_tip(&self) -> bool {
        !self.tips.is_empty() || self.practice == Some(Practice::Tip)
    }

    /// Takes on the tips and the practice of another copy of this game.
    pub fn merge_help_and_practice(&mut self, copy: &Self) {
        self.practice = self.practice.or(copy.practice);
        self.tips.extend(&copy.tips);
        self.tips.sort_unstable();
        self.tips.dedup();
        if copy.hints.len() > self.hints.len() {
            self.hints.clone_from(&copy.hints);
        }
    }

    /// The set-up that plays another game like this one.
    pub fn setup(&self) -> Setup {
        let single = Setup::from(self.settings);
        match &self.series {
            Series::Campaign(campaign) => single
                .choosing(&grid::LEVEL, grid::CAMPAIGN)
                .choosing(&grid::TARGETS, campaign.targets.into()),
            Series::Run(_) => single.choosing(&endgame::LEVEL, endgame::RUN),
            Series::Ladder(_) => Setup::endgames(endgame::LADDER),
            _ => single,
        }
    }

    /// This game's own score. An endgame has none, on any board.
    pub fn own_score(&self) -> Option<u64> {
        if self.mode().is_puzzle() { None } else { self.game.score() }
    }

    /// The score, with that of a campaign's earlier levels.
    pub fn score(&self) -> Option<u64> {
        let banked = self.campaign().map_or(0, |campaign| campaign.banked);
        self.own_score().map(|score| score.saturating_add(banked))
    }

    /// The help that is given in this game, to a player with these switches on.
    pub fn aids(&self, shading: bool, coach: bool) -> Aids {
        // A preview is help before the guess, which would spoil comparing a daily's results.
        let previews = coach && self.daily().is_none();
        self.mode().aids(Aids { shading, grades: coach, previews })
    }

    /// What a tip would cost now. It is free if the game is not recorded, or if the cost has been
    /// paid: the game is already practice, or the endgame is already given up.
    pub fn tip_cost(&self) -> Option<TipCost> {
        let cost = self.mode().tip_cost();
        let is_paid = match cost {
            TipCost::Practice => self.practice.is_some(),
            TipCost::GivesUp => self.had_tip(),
        };
        (self.is_recorded() && !is_paid).then_some(cost)
    }

    /// Refuses to restart this game, or to swap it for one with other settings.
    pub fn check_restart(&self) -> Result<(), Refusal> {
        match self.series {
            Series::Daily(_) => Err(Refusal::Fixed("A daily puzzle")),
            // Otherwise a player could restart to avoid falling after a loss.
            Series::Ladder(_) => Err(Refusal::Fixed("The ladder")),
            Series::Single
            | Series::Campaign(_)
            | Series::Run(_)
            | Series::Lessons { .. }
            | Series::Uncounted => Ok(()),
        }
    }

    /// Whether the player picked the settings, rather than a date, `--seed` or `--secret`.
    pub fn is_own_choice(&self) -> bool {
        let is_preset = matches!(self.practice, Some(Practice::Seed | Practice::Secret));
        !is_preset && !matches!(self.series, Series::Daily(_) | Series::Uncounted)
    }

    /// Whether starting afresh would lose progress, in this game or in its series.
    pub fn is_under_way(&self) -> bool {
        let has_earlier_games = match &self.series {
            Series::Campaign(_) => self.level() > Some(Level::One),
            Series::Run(run) => *run != Run::START,
            Series::Ladder(ladder) => *ladder != Ladder::START,
            Series::Lessons { .. } => self.lesson() != Some(Lesson::FIRST),
            Series::Single | Series::Daily(_) | Series::Uncounted => false,
        };
        !self.is_over() && (self.is_begun() || has_earlier_games)
    }

    /// The level to offer next, once one that was played on its own is cleared.
    pub fn next_level(&self) -> Option<Level> {
        let is_cleared = self.series == Series::Single && self.outcome() == Outcome::Won;
        if self.kind() == Kind::Grid && is_cleared { self.level()?.next() } else { None }
    }

    /// Whether the player has guessed in this game, or has been helped.
    pub fn is_begun(&self) -> bool {
        self.game.guess_count() > 0 || self.had_tip() || !self.hints.is_empty()
    }

    /// A retry of this game, which does not count. It starts just before guess `wanted`, or from
    /// the beginning in an endgame. The player now knows the secret, so `seed` hides a new one. A
    /// game against the adversary is only rewound.
    pub fn retry(&self, wanted: usize, id: Id, seed: Seed) -> Self {
        let index = self.mode().retry_start(wanted);
        let game = if self.game.has_adversary() {
            self.game.rewound(index)
        } else {
            self.game.hidden_afresh(index, seed)
        };
        Self { series: Series::Uncounted, ..Self::new(id, self.settings, game) }
    }
}
