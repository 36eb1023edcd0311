//! Results and statistics, in words.

use std::fmt;

use jiff::tz::TimeZone;

use super::words::{GAME, Noun, grouped};
use crate::games::{Outcome, Value};
use crate::play::{Best, Group, Kind, Lifetime, PastGame, Round, Tally};

impl Tally {
    /// Each result's name and value. Hot and Cold can be neither lost nor scored.
    pub fn results(&self, kind: Kind) -> Vec<(&'static str, String)> {
        let mut results = vec![
            ("Games played", self.games.to_string()),
            ("Total guesses", self.guesses.to_string()),
            ("Guesses/game", self.guesses_per_game()),
            ("Best game", self.best_game.map_or("none".into(), |best| best.to_string())),
        ];
        if kind.main() != Kind::HotCold {
            results.push(("Games won", self.wins.to_string()));
        }
        results.extend(self.total_score(kind).map(|score| ("Total score", score)));
        results
    }

    pub fn guesses_per_game(&self) -> String {
        // In whole tenths, since a float would round some halves down.
        let tenths = (20 * self.guesses + self.games).checked_div(2 * self.games).unwrap_or(0);
        format!("{}.{}", tenths / 10, tenths % 10)
    }

    /// The total score, for a `kind` of game that has one.
    pub fn total_score(&self, kind: Kind) -> Option<String> {
        matches!(kind.main(), Kind::Grid | Kind::HiLo).then(|| self.score.to_string())
    }
}

impl fmt::Display for Best {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::FirstWin => "Your first win at this game!",
            Self::FewestGuesses { .. } => "New personal best: fewest guesses!",
            Self::HighestScore { .. } => "New personal best: highest score!",
            Self::HighestCampaign { .. } => "New personal best: your best campaign!",
            Self::LongestRun => "New personal best: your longest run!",
        })
    }
}

impl Round {
    /// How a campaign went, once this level has ended it.
    pub fn campaign_note(&self) -> Option<String> {
        let total = grouped(self.ended_campaign()?.banked);
        Some(match self.outcome() {
            Outcome::Won => format!("Campaign complete: score {total}."),
            _ => format!("Campaign over at level {}: score {total}.", self.level()?.number()),
        })
    }

    /// For a retry, a sentence on where the secret now is. A game against the adversary has none.
    pub fn retry_note(&self) -> Option<&'static str> {
        match self.kind() {
            _ if self.counts() || self.mode().has_adversary() => None,
            Kind::Grid if self.game.has_shown_target() => {
                Some("In this retry the number is still where you saw it.")
            }
            Kind::Grid => {
                Some("This retry hides the number again, in a cell that you had not seen.")
            }
            _ => Some("This retry hides a new secret, among those still possible."),
        }
    }

    /// `Played with 2 tips.` or `Played with 1 hint.`, if the player took any.
    pub fn tip_note(&self) -> Option<String> {
        if !self.had_tip() && !self.hints.is_empty() {
            let clues = Noun("hint", "hints").count(self.hints.len() as u64);
            return Some(format!("Played with {clues}."));
        }
        let tips = Noun("tip", "tips").count(self.tips.len().max(1) as u64);
        self.had_tip().then(|| format!("Played with {tips}."))
    }
}

impl PastGame {
    pub const HEADER: [&str; 6] = ["When", "Game", "Settings", "Result", "Skill", ""];

    /// The row under `HEADER`, with the time as it was in `zone`.
    pub fn columns(&self, zone: &TimeZone) -> [String; 6] {
        let note = match self {
            Self { practice: true, .. } => "practice",
            Self { hinted: true, outcome: Outcome::Won, .. } => "hinted",
            Self { daily: true, .. } => "daily",
            Self { best: Some(Best::FirstWin), .. } => "first win",
            Self { best: Some(_), .. } => "record",
            _ => "",
        };
        let result = match self.given_up {
            true => "given up".into(),
            false => format!("{} in {}", self.outcome.word(), self.guesses),
        };
        let when = zone.to_datetime(self.time);
        [
            format!("{} {:02}:{:02}", when.date(), when.hour(), when.minute()),
            self.settings.kind().title().into(),
            self.settings.to_string(),
            result,
            if self.settings.mode().is_puzzle() { "-".into() } else { self.skill.to_string() },
            note.into(),
        ]
    }
}

impl Group {
    /// What follows the count of solved endgames, if any of them took hints.
    pub fn hinted_note(&self) -> String {
        match self.hinted_wins {
            0 => String::new(),
            hinted => format!(" ({} with hints)", grouped(hinted)),
        }
    }
}

impl Lifetime {
    pub fn headline(&self) -> String {
        let games = GAME.count(self.games.len() as u64);
        match self.practice_games() {
            0 => format!("{games} saved."),
            practice => {
                format!("{games} saved. Practice ({}) stays out of the figures.", grouped(practice))
            }
        }
    }

    /// `12 games, and 3 as practice`. It goes beside figures that leave practice out.
    pub fn games_counted(&self) -> String {
        let counted = GAME.count(self.games.len() as u64 - self.practice_games());
        match self.practice_games() {
            _ if self.groups.is_empty() => String::new(),
            0 => counted,
            practice => format!("{counted}, and {} as practice", grouped(practice)),
        }
    }

    /// The records that span several games.
    pub fn series_records(&self) -> Vec<String> {
        let campaigns = self.campaigns.iter().map(|(&targets, record)| {
            format!(
                "Campaign (targets {}): played {}, completed {}, best score {}",
                Value::from(targets),
                grouped(record.played),
                grouped(record.completed),
                grouped(record.best_score)
            )
        });
        let run = format!("Best run of endgames: {} solved", self.best_run);
        campaigns.chain((self.best_run > 0).then_some(run)).collect()
    }

    /// What to say in place of figures, when no game counts yet.
    pub fn encouragement(&self) -> Option<&'static str> {
        match (self.games.len(), self.groups.len()) {
            _ if self.awaits_first_game => {
                Some("Your games are kept, and will show up here once the history can be written.")
            }
            (0, _) => Some("No games yet. Finish one, and it will show up here."),
            (_, 0) => Some(
                "Only practice games so far. Play one without a tip, a chosen seed or a set \
                 secret, and your figures will start here.",
            ),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn guesses_per_game_round_halves_up() {
        for (guesses, games, shown) in
            [(21, 4, "5.3"), (16, 3, "5.3"), (23, 20, "1.2"), (0, 0, "0.0")]
        {
            let results = Tally { games, guesses, ..Tally::default() }.results(Kind::HiLo);
            assert_eq!((results[2].1.as_str(), results[3].1.as_str()), (shown, "none"));
        }
    }
}
