//! The figures of the race, and how one race ended.

use std::io::{self, Write};

use serde::Serialize;

use crate::games::Position;
use crate::games::hilo::Bounds;
use crate::play::classroom::{Race, Runner, SearchCosts, Strategy};
use crate::text::classroom::fixed;
use crate::text::words::{GUESS, NUMBER, capitalised, grouped};

const DECIMALS: usize = 4;

/// The figures for `range`, after the result of a `finished` race if there is one.
pub fn text(out: &mut impl Write, range: Bounds, finished: Option<&Race>) -> io::Result<()> {
    if let Some(race) = finished {
        writeln!(out, "The secret is {}: {}.", race.secret(), race.winners().unwrap_or_default())?;
        for Runner { strategy, guesses, .. } in race.runners() {
            writeln!(
                out,
                "{} search took {}.",
                capitalised(strategy.name()),
                GUESS.count(guesses)
            )?;
        }
        writeln!(out)?;
    }
    let figures = SearchCosts { numbers: range.possible() };
    let numbers = NUMBER.count(figures.numbers);
    writeln!(out, "Guesses over every secret from {} to {} ({numbers}):", range.low, range.high)?;
    let rows = Strategy::ALL.into_iter().map(|strategy| {
        let cost = figures.cost(strategy);
        [strategy.name().into(), fixed(cost.average, DECIMALS), grouped(cost.worst)]
    });
    super::table(out, ["Strategy", "Average", "Worst"], 1, rows)?;

    writeln!(out, "\nThe average as the range doubles:")?;
    growth(out, figures, |figures, strategy| fixed(figures.cost(strategy).average, DECIMALS))?;
    writeln!(out, "\nThe worst case as the range doubles:")?;
    growth(out, figures, |figures, strategy| grouped(figures.cost(strategy).worst))
}

fn growth(
    out: &mut impl Write,
    first: SearchCosts,
    figure: fn(SearchCosts, Strategy) -> String,
) -> io::Result<()> {
    let rows = first.growth().map(|figures| {
        let [linear, random, binary] = Strategy::ALL.map(|strategy| figure(figures, strategy));
        [grouped(figures.numbers), linear, random, binary]
    });
    super::table(out, ["Numbers", "Linear", "Random", "Binary"], 0, rows)
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    figures: RangeJson,
    growth: Vec<RangeJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    race: Option<RaceResult>,
}

#[derive(Serialize)]
struct RangeJson {
    numbers: u64,
    strategies: [StrategyJson; 3],
}

#[derive(Serialize)]
struct StrategyJson {
    name: &'static str,
    average: f64,
    worst: u64,
}

#[derive(Serialize)]
struct RaceResult {
    secret: i64,
    strategies: [StrategyResult; 3],
}

#[derive(Serialize)]
struct StrategyResult {
    name: &'static str,
    guesses: u64,
}

impl From<SearchCosts> for RangeJson {
    fn from(figures: SearchCosts) -> Self {
        let strategies = Strategy::ALL.map(|strategy| {
            let cost = figures.cost(strategy);
            StrategyJson { name: strategy.name(), average: cost.average, worst: cost.worst }
        });
        Self { numbers: figures.numbers, strategies }
    }
}

impl From<&Race> for RaceResult {
    fn from(race: &Race) -> Self {
        let result = |runner: Runner| StrategyResult {
            name: runner.strategy.name(),
            guesses: runner.guesses,
        };
        Self { secret: race.secret(), strategies: race.runners().map(result) }
    }
}

pub fn json(out: &mut impl Write, range: Bounds, finished: Option<&Race>) -> io::Result<()> {
    let figures = SearchCosts { numbers: range.possible() };
    let growth = figures.growth().map(RangeJson::from).collect();
    super::json(
        out,
        &Report { figures: figures.into(), growth, race: finished.map(RaceResult::from) },
    )
}
