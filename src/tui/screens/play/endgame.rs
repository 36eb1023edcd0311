//! What an endgame adds to the panel: its task, its guesses and lives, and its lesson.

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::debrief::{Debrief, Slip};
use super::result;
use super::state::Play;
use crate::games::Outcome;
use crate::play::{Game, Round, Run, Settings};
use crate::session::Session;
use crate::text;
use crate::tui::areas::Cut;
use crate::tui::boards::Status;
use crate::tui::canvas::{Canvas, Target};
use crate::tui::keys::Key;
use crate::tui::theme::{QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::banner::Banner;
use crate::tui::widgets::chip;
use crate::tui::widgets::text::{Figure, Headline, Label, Prose, elided};

const GOT_AWAY: &str = "It got away";

/// The headline, the explanation, a gap, the legend and the offer of the next key. Each has room
/// for its longest text, so that the rest holds still from key to key.
const LESSON_ROWS: [u16; 5] = [1, 4, 1, 3, 1];

/// More keys than this are counted, not named.
const KEYS_NAMED: usize = 2;

/// What is asked, before the first guess.
pub fn task(game: &Game) -> Status {
    let count = game.possible();
    let detail = match game {
        Game::Grid(..) => format!("It is under one of the {count} lit cells, which are marked ?"),
        _ => format!("It is one of the {count} big dots. A miss is hot, warm or cold."),
    };
    Status { tone: Tone::Focus, headline: text::endgame::goal(game), detail }
}

/// How to think about an endgame, for a player who has never seen one on this board.
pub fn primer(round: &Round) -> String {
    let method = match round.game {
        Game::Grid(..) => {
            "Pick any tile, lit or not, that is a different number of steps from each lit one."
        }
        _ => "Pick any point whose outlines split the dots into easy groups.",
    };
    let rule = if round.is_given_up() { text::endgame::GIVEN_UP } else { text::endgame::NO_LUCK };
    format!("{rule} {method}")
}

/// The guesses left and, in a run, its lives and its score. It takes its rows from `area`.
pub fn draw_standing(round: &Round, session: &Session, canvas: &mut Canvas, area: &mut Rect) {
    let theme = canvas.theme;
    let mut figure = |name: &str, value: Line| canvas.flow(&Figure { name, value }, area);
    if !round.is_over() {
        figure("Guesses left", guesses(theme, &round.game));
    }
    if let Some(run) = round.run() {
        figure("Lives", lives(theme, run));
        let mut solved = Line::from(Span::styled(run.solved.to_string(), STRONG));
        let best = session.lifetime().map_or(0, |lifetime| lifetime.best_run);
        solved.extend((best > run.solved).then(|| Span::styled(format!(" (best {best})"), QUIET)));
        figure("Solved", solved);
    }
    area.cut_top(1);
}

/// The guesses left and a run's lives and score in one line, for the strip.
pub fn summary(theme: Theme, round: &Round) -> Line<'static> {
    let mut line = Line::from("Guesses");
    line.extend(guesses(theme, &round.game));
    if let Some(run) = round.run() {
        line.push_span("  ");
        line.extend(lives(theme, run));
        line.push_span(format!("  Solved {}", run.solved));
    }
    line
}

pub fn draw_panel(
    play: &Play,
    debrief: &Debrief,
    session: &Session,
    canvas: &mut Canvas,
    mut area: Rect,
) {
    let theme = canvas.theme;
    let round = play.round();
    match debrief {
        Debrief::NoSlip { keys } if round.outcome() == Outcome::Won => {
            canvas.flow(&Banner::new(theme, "SOLVED", Tone::Success).with_confetti(), &mut area);
            canvas.flow(&Prose::styled(&text::endgame::verdict(round), STRONG), &mut area);
            canvas.flow(&Prose::new(&text::endgame::credit(*keys)), &mut area);
        }
        Debrief::NoSlip { .. } => {
            canvas.flow(&Headline { theme, tone: Tone::Hot, text: GOT_AWAY }, &mut area);
            canvas.flow(&Prose::new("Asking for a winning guess gave it up."), &mut area);
        }
        Debrief::Slipped(slip) => {
            draw_lesson(play.game(), slip, canvas, area.cut_top(LESSON_ROWS.iter().sum()))
        }
    }
    result::draw_best(play, session, canvas, &mut area);
    area.cut_top(1);
    draw_standing(round, session, canvas, &mut area);
    result::draw_notice(play, canvas, &mut area);
    if let Some(news) = news(round, session) {
        canvas.render(&Prose::styled(&news, STRONG), area);
    }
}

pub fn draw_strip(play: &Play, debrief: &Debrief, canvas: &mut Canvas, mut area: Rect) {
    let theme = canvas.theme;
    let round = play.round();
    let Debrief::Slipped(slip) = debrief else {
        let style = theme.ink(round.outcome().into()).bold();
        canvas.flow(&Prose::styled(&text::endgame::verdict(round), style), &mut area);
        let standing = round.run().map(text::endgame::standing).unwrap_or_default();
        return canvas.render(Label::new(standing), area);
    };
    let lives = round.run().map(|run| lives(theme, run)).unwrap_or_default();
    let [top, body] = Layout::vertical([Length(1), Min(0)]).areas(area);
    let [headline, corner] = Layout::horizontal([Min(0), Length(lives.width() as u16)]).areas(top);
    draw_lesson_headline(slip, canvas, headline);
    canvas.render(lives, corner);
    let legend = if slip.shown_key().is_none() { " ? was left; ★ wins." } else { "" };
    canvas.render(&Prose::new(&(explanation(play.game(), slip) + legend)), body);
}

fn draw_lesson_headline(slip: &Slip, canvas: &mut Canvas, row: Rect) {
    let (tone, text) = match slip.shown_key() {
        Some(key) => (Tone::Success, format!("{key} would have won")),
        None => (Tone::Hot, GOT_AWAY.into()),
    };
    canvas.render(&Headline { theme: canvas.theme, tone, text: &text }, row);
}

fn draw_lesson(game: &Game, slip: &Slip, canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme;
    let [headline, reason, _, legend, offer] = Layout::vertical(LESSON_ROWS).areas(area);
    draw_lesson_headline(slip, canvas, headline);
    canvas.render(&Prose::new(&explanation(game, slip)), reason);

    let entry = |(tone, mark, meaning): (Tone, &'static str, String)| {
        let mark = Span::styled(mark, theme.tile(tone).bold());
        elided(vec![mark, " ".into(), meaning.into()].into(), legend.width)
    };
    let mut lines: Vec<Line> = legend_of(slip).into_iter().map(entry).collect();
    if slip.shown_key().is_some() {
        lines.extend(Prose::new(how_a_key_sorts(game)).lines(legend.width));
    }
    canvas.render(Paragraph::new(lines), legend);

    let next = match slip.shown_key() {
        None => " see why a ★ wins",
        Some(key) if slip.lesson.keys.last() == Some(&key) => " back to your guess",
        Some(_) => " see the next ★",
    };
    canvas.render(Label::new(vec![chip(theme, Tone::Calm, "v"), next.into()]), offer);
    canvas.hotspots.add(offer, Target::Key(Key::Char('v')));
}

fn legend_of(slip: &Slip) -> Vec<(Tone, &'static str, String)> {
    if let Some(key) = slip.shown_key() {
        return vec![(Tone::Success, " ★ ", key.to_string())];
    }
    let left = slip.guess.noun().count(slip.lesson.left.len() as u64);
    let keys = match &slip.lesson.keys[..] {
        few if few.len() <= KEYS_NAMED => format!("wins: {}", text::words::listed(few, "or")),
        many => format!("the {} guesses that win", many.len()),
    };
    vec![
        (Tone::Focus, "[ ]", format!("your guess, {}", slip.guess)),
        (Tone::Focus, " ? ", format!("the {left} that it left")),
        (Tone::Success, " ★ ", keys),
    ]
}

fn how_a_key_sorts(game: &Game) -> &'static str {
    match game {
        Game::Grid(..) => "Each lit cell shows its steps from the ★.",
        _ => "Its outlines sort the dots into hot, warm and cold.",
    }
}

fn explanation(game: &Game, slip: &Slip) -> String {
    match slip.shown_key() {
        Some(key) => text::endgame::why_key(&slip.before, key),
        None => {
            format!("{} {}", slip.lesson.slip_sentence(game), slip.lesson.trouble_sentence(game))
        }
    }
}

/// What has become of the run.
fn news(round: &Round, session: &Session) -> Option<String> {
    let run = round.run()?;
    if run.lives == 0 {
        let best = session.lifetime().map(|lifetime| lifetime.best_run);
        let is_record = run.solved > 0 && best == Some(run.solved);
        let record = if is_record { " You have never gone further!" } else { "" };
        return Some(text::endgame::standing(run) + record);
    }
    let is_new_level = Settings::endgame(run.level()) != round.settings;
    is_new_level.then(|| {
        format!("Level {} is next: {}.", run.level().number(), text::endgame::blurb(run.level()))
    })
}

fn guesses(theme: Theme, game: &Game) -> Line<'static> {
    let left = " ●".repeat(game.tries().unwrap_or(0) as usize);
    let used = " ·".repeat(game.guess_count());
    vec![Span::styled(left, theme.ink(Tone::Focus).bold()), Span::styled(used, QUIET)].into()
}

fn lives(theme: Theme, run: Run) -> Line<'static> {
    let left = " ♥".repeat(run.lives.into());
    let lost = " ·".repeat((Run::START.lives - run.lives).into());
    vec![Span::styled(left, theme.ink(Tone::Hot)), Span::styled(lost, QUIET)].into()
}
