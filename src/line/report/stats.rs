//! Lifetime statistics, and where the files are.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::games;
use crate::play::endgame::Ladder;
use crate::play::{Group, Lifetime, PastGame, Settings, Setup, trend};
use crate::session::Session;
use crate::text::earned::days_in_a_row;
use crate::text::words::{GAME, GUESS, grouped, printable};

const TREND_POINTS: usize = 12;
const RECENT_GAMES: usize = 10;

#[derive(Serialize)]
struct Json<'a> {
    games: usize,
    practice: u64,
    #[serde(serialize_with = "one_at_a_time")]
    by_settings: &'a BTreeMap<Settings, Group>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    campaigns: Vec<CampaignsJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_run: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rung: Option<u8>,
    stars: [usize; 3],
    days_in_a_row: u64,
    files: BTreeMap<&'static str, String>,
}

#[derive(Serialize)]
struct GroupJson {
    game: &'static str,
    settings: BTreeMap<&'static str, Value>,
    played: u64,
    won: u64,
    average_guesses: Option<f64>,
    average_par: Option<f64>,
    best_game: Option<u64>,
    best_score: Option<u64>,
    average_skill: f64,
    histogram: BTreeMap<u32, u64>,
    skill_trend: Vec<u8>,
}

#[derive(Serialize)]
struct CampaignsJson {
    targets: Value,
    played: u64,
    completed: u64,
    best_score: u64,
}

/// Writes a list item by item. It can be as long as the history, since each game may have had
/// settings of its own.
fn one_at_a_time<S: Serializer>(
    groups: &BTreeMap<Settings, Group>,
    out: S,
) -> Result<S::Ok, S::Error> {
    out.collect_seq(groups.iter().map(|(&settings, group)| {
        let (average_guesses, average_par) = group.average_and_par().unzip();
        GroupJson {
            game: settings.kind().main().name(),
            settings: settings_json(settings),
            played: group.tally.games,
            won: group.tally.wins,
            average_guesses,
            average_par,
            best_game: group.tally.best_game,
            best_score: group.best_score,
            average_skill: group.average_skill(),
            histogram: group.histogram(),
            skill_trend: trend(&group.skills, TREND_POINTS),
        }
    }))
}

fn settings_json(settings: Settings) -> BTreeMap<&'static str, Value> {
    let fields = Setup::from(settings).fields().into_iter();
    let values = fields.map(|(name, text)| (name, number_or_word(text)));
    values.chain(settings.kind().flag().map(|flag| (flag, Value::Bool(true)))).collect()
}

fn number_or_word(text: String) -> Value {
    text.parse::<i64>().map_or(text.into(), Value::from)
}

pub fn json(out: &mut impl Write, session: &Session) -> io::Result<()> {
    let empty = Lifetime::default();
    let lifetime = session.lifetime().unwrap_or(&empty);
    let campaigns = lifetime.campaigns.iter().map(|(&targets, record)| CampaignsJson {
        targets: number_or_word(games::Value::from(targets).to_string()),
        played: record.played,
        completed: record.completed,
        best_score: record.best_score,
    });
    let json = Json {
        games: lifetime.games.len(),
        practice: lifetime.practice_games(),
        by_settings: &lifetime.groups,
        campaigns: campaigns.collect(),
        best_run: (lifetime.best_run > 0).then_some(lifetime.best_run),
        rung: session.rung(),
        stars: lifetime.stars.0.map(|level| level.count()),
        days_in_a_row: lifetime.days.in_a_row(session.today()),
        files: files(session).collect(),
    };
    super::json(out, &json)
}

pub fn text(out: &mut impl Write, session: &Session) -> io::Result<()> {
    let empty = Lifetime::default();
    let lifetime = session.lifetime().unwrap_or(&empty);
    let now = session.now();
    let zone = now.time_zone();
    if !lifetime.games.is_empty() {
        writeln!(out, "{}", lifetime.headline())?;
    }
    if let Some(encouragement) = lifetime.encouragement() {
        writeln!(out, "{encouragement}")?;
    }
    earned(out, session)?;
    for (settings, group) in &lifetime.groups {
        writeln!(out, "\n{} ({settings})", settings.kind().title())?;
        if settings.mode().is_puzzle() {
            let [played, solved] = [group.tally.games, group.tally.wins].map(grouped);
            writeln!(out, "  Played {played}, solved {solved}{}", group.hinted_note())?;
        } else {
            figures(out, group)?;
        }
    }
    for record in lifetime.series_records() {
        writeln!(out, "\n{record}")?;
    }
    if !lifetime.games.is_empty() {
        writeln!(out, "\nLatest {}", GAME.count(lifetime.games.len().min(RECENT_GAMES) as u64))?;
        let rows = lifetime.games.iter().rev().take(RECENT_GAMES).map(|game| game.columns(zone));
        super::table(out, PastGame::HEADER, 4, rows)?;
    }
    writeln!(out, "\nFiles")?;
    files(session).try_for_each(|(name, path)| writeln!(out, "  {name:<8} {}", printable(&path)))
}

/// The stars, the rung and the days in a row, for a player who has any.
fn earned(out: &mut impl Write, session: &Session) -> io::Result<()> {
    let Some(earned) = session.earned() else { return Ok(()) };
    if let Some(tally) = earned.stars.tally() {
        writeln!(out, "\nStars: {tally}")?;
        earned.stars.0.iter().try_for_each(|level| writeln!(out, "  {}", level.sentence()))?;
    }
    if let Some(rung) = session.rung() {
        writeln!(out, "\nLadder of endgames: rung {rung} of {}", Ladder::TOP)?;
    }
    match days_in_a_row(earned.days_in_a_row) {
        Some(days) => writeln!(out, "\nDaily puzzles: {days}"),
        None => Ok(()),
    }
}

fn figures(out: &mut impl Write, group: &Group) -> io::Result<()> {
    write!(out, "  Played {}, won {}", grouped(group.tally.games), grouped(group.tally.wins))?;
    if let Some(score) = group.best_winning_score {
        write!(out, ", best score {}", grouped(score))?;
    }
    if let Some(((average, par), best)) = group.average_and_par().zip(group.tally.best_game) {
        write!(
            out,
            "\n  A win takes {average:.2} guesses against par {par:.2}; the best took {best}"
        )?;
        for (guesses, wins) in group.histogram() {
            write!(out, "\n    in {}: {}", GUESS.count(guesses.into()), grouped(wins))?;
        }
    }
    let trend: Vec<String> = trend(&group.skills, TREND_POINTS).iter().map(u8::to_string).collect();
    writeln!(
        out,
        "\n  Skill {:.0} on average; over time: {}",
        group.average_skill(),
        trend.join(" ")
    )
}

fn files(session: &Session) -> impl Iterator<Item = (&'static str, String)> {
    session.places().into_iter().map(|(name, path)| (name, path.display().to_string()))
}
