//! What stands beside a review's board: the guess in view, then all of them, then the game.

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::state::ReviewScreen;
use super::table;
use crate::coach::{Graded, Review};
use crate::play::{Figures, Guess};
use crate::text::words::grouped;
use crate::text::{ESTIMATES, luck};
use crate::tui::areas::Cut;
use crate::tui::canvas::{Canvas, Target};
use crate::tui::keys::Key;
use crate::tui::theme::{PLAIN, QUIET, STRONG, Tone};
use crate::tui::widgets::grade_tone;
use crate::tui::widgets::meter::Meter;
use crate::tui::widgets::text::{Flow, Headline, Label, Prose, in_clauses};

/// At most this many guesses' sentences are measured, to find the room that the longest needs.
const SENTENCES_MEASURED: usize = 200;

/// A caption, the player's guess, and the coach's.
const COMPARISON_ROWS: u16 = 3;
const COMPARISON_NAME: usize = 9;

/// The header and three rows. The summary gives way before the table has fewer.
const LEAST_TABLE: u16 = 4;

pub fn draw(screen: &ReviewScreen, review: &Review<Guess>, canvas: &mut Canvas, area: Rect) {
    let turn = &review.turns[screen.selected];
    // Room for the longest sentence, so that all below it holds still from guess to guess.
    let measured = review.turns.iter().take(SENTENCES_MEASURED).chain([turn]);
    let longest =
        measured.map(|turn| Prose::new(&turn.sentence()).height(area.width)).fold(0, u16::max);
    let rows = [Length(1), Length(longest), Length(1), Length(COMPARISON_ROWS), Length(1), Min(0)];
    let [headline, sentence, _, comparison, _, mut rest] = Layout::vertical(rows).areas(area);
    draw_headline(screen, turn, canvas, headline);
    canvas.render(&Prose::new(&turn.sentence()), sentence);
    draw_comparison(screen, turn, canvas, comparison);

    let summary = summary(screen, review, area.width);
    let below_table = summary.len() as u16 + 2;
    let wanted = u16::try_from(review.turns.len() + 1).unwrap_or(u16::MAX);
    let rows = wanted.min(rest.height.saturating_sub(below_table).max(LEAST_TABLE));
    table::draw(screen, review, canvas, rest.cut_top(rows));
    rest.cut_top(u16::from(rest.height >= below_table));
    if let Some(skill) = screen.round.assessment(review).skill {
        canvas.render(&Meter::of_skill(canvas.theme, skill), rest.cut_top(1));
    }
    canvas.render(Paragraph::new(summary), rest);
}

pub fn draw_strip(screen: &ReviewScreen, review: &Review<Guess>, canvas: &mut Canvas, area: Rect) {
    let turn = &review.turns[screen.selected];
    let [headline, mut rest] = Layout::vertical([Length(1), Min(0)]).areas(area);
    draw_headline(screen, turn, canvas, headline);
    canvas.hotspots.add(headline, Target::Row((screen.selected + 1) % review.turns.len()));
    canvas.hotspots.cursor = Some(headline.as_position());
    canvas.flow(&Prose::new(&turn.sentence()), &mut rest);
    if let Some(skill) = screen.round.assessment(review).skill {
        canvas.render(&Meter::of_skill(canvas.theme, skill), rest.cut_bottom(1));
    }
    let summary = summary(screen, review, area.width);
    let rows = summary.len() as u16;
    if rows <= rest.height {
        canvas.render(Paragraph::new(summary), rest.cut_bottom(rows));
    }
}

fn draw_headline(screen: &ReviewScreen, turn: &Graded<Guess>, canvas: &mut Canvas, row: Rect) {
    let count = screen.round.game.guess_count();
    let text = format!("Guess {} of {count}: {}", screen.selected + 1, turn.verdict());
    canvas.render(&Headline { theme: canvas.theme, tone: grade_tone(turn), text: &text }, row);
}

/// A bar for the most that each of the two guesses could leave. The board splits by one of them.
fn draw_comparison(screen: &ReviewScreen, turn: &Graded<Guess>, canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme;
    canvas.hotspots.add(area, Target::Key(Key::Tab));
    let [caption, bars] = Layout::vertical([Length(1), Min(0)]).areas(area);
    canvas.render(Label::styled("could leave", QUIET).right_aligned(), caption);
    let mut guesses = vec![(turn.guess, "   yours", Tone::Focus)];
    if turn.best != turn.guess {
        let keys = Span::styled("Tab", theme.ink(Tone::Focus).bold());
        canvas.render(Label::new(vec![keys, Span::styled(" swaps", QUIET)]), caption);
        let name = if turn.grade.is_perfect() { " ★ also" } else { " ★ best" };
        guesses.push((turn.best, name, Tone::Success));
    }
    let on_board = if screen.shows_best { turn.best } else { turn.guess };
    let columns = Layout::horizontal([Min(0), Length(grouped(turn.possible).len() as u16 + 1)]);
    for ((guess, name, tone), row) in guesses.into_iter().zip(bars.rows()) {
        let [meter, count] = columns.areas(row);
        let style = if guess == on_board { theme.tile(tone).bold() } else { PLAIN };
        let label = Span::styled(format!("{name:<COMPARISON_NAME$}"), style).into();
        let worst = screen.before.split(guess).map_or(turn.possible, |split| split.worst());
        canvas.render(&Meter { theme, tone, label, part: worst, whole: turn.possible }, meter);
        canvas.render(Label::styled(grouped(worst), STRONG).right_aligned(), count);
    }
}

/// What is said of the whole game, in lines of this `width`.
fn summary(screen: &ReviewScreen, review: &Review<Guess>, width: u16) -> Vec<Line<'static>> {
    let paragraphs = if screen.shows_figures {
        let about = if review.exact { "" } else { "~" };
        let Figures { par, luck: chance, .. } = screen.round.assessment(review).figures;
        let figures = format!(
            "Par {about}{par:.2}, waste {about}{:.2}; luck {about}{}.",
            review.waste(),
            luck(chance).trim_end()
        );
        vec![
            Some((in_clauses(&figures), PLAIN)),
            (!review.exact).then(|| (ESTIMATES.into(), QUIET)),
        ]
    } else {
        let par = screen.round.par_sentence(review).map(|text| (text, PLAIN));
        vec![Some((screen.round.gist(review), STRONG)), par]
    };
    let lines = paragraphs
        .into_iter()
        .flatten()
        .flat_map(|(text, style)| Prose::styled(&text, style).lines(width));
    lines.collect()
}
