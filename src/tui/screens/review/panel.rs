//! What stands beside a review's board: the guess in view, then all of them, then the game.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::state::ReviewScreen;
use super::table;
use crate::coach::{Graded, Review};
use crate::play::Guess;
use crate::text::words::grouped;
use crate::text::{ESTIMATES, luck};
use crate::tui::canvas::{Canvas, Cut, Target, in_clauses, wrap};
use crate::tui::keys::Key;
use crate::tui::theme::{PLAIN, QUIET, STRONG, Tone};
use crate::tui::widgets;

/// The sentences of so many guesses are measured, to find the room that the longest needs.
const SENTENCES_MEASURED: usize = 200;

/// A caption, the player's guess, and the coach's.
const COMPARISON_ROWS: u16 = 3;
const COMPARISON_NAME: u16 = 9;

/// The header and three rows. The summary gives way before the table has fewer.
const LEAST_TABLE: u16 = 4;

pub fn draw(screen: &ReviewScreen, review: &Review<Guess>, canvas: &mut Canvas, mut area: Rect) {
    let turn = &review.turns[screen.selected];
    draw_headline(screen, turn, canvas, area.cut_top(1));
    // Room for the longest sentence, so that all below it holds still from guess to guess.
    let sentences = review.turns.iter().take(SENTENCES_MEASURED).chain([turn]);
    let longest = sentences.map(|turn| wrap(&turn.sentence(), area.width).len()).max();
    canvas.paragraph(&mut area.cut_top(longest.unwrap_or(0) as u16), &turn.sentence(), PLAIN);
    area.cut_top(1);
    draw_comparison(screen, turn, canvas, area.cut_top(COMPARISON_ROWS));
    area.cut_top(1);

    let summary = summary(screen, review, area.width);
    let below_table = summary.len() as u16 + 2;
    let wanted = u16::try_from(review.turns.len() + 1).unwrap_or(u16::MAX);
    let rows = wanted.min(area.height.saturating_sub(below_table).max(LEAST_TABLE));
    table::draw(screen, review, canvas, area.cut_top(rows));
    area.cut_top(u16::from(area.height >= below_table));
    if let Some(skill) = screen.round.skill(review) {
        widgets::skill(canvas, area.cut_top(1), skill);
    }
    summary.into_iter().for_each(|line| canvas.line(area.cut_top(1), line));
}

pub fn draw_strip(
    screen: &ReviewScreen,
    review: &Review<Guess>,
    canvas: &mut Canvas,
    mut area: Rect,
) {
    let turn = &review.turns[screen.selected];
    let row = area.cut_top(1);
    draw_headline(screen, turn, canvas, row);
    canvas.clickable(row, Target::Row((screen.selected + 1) % review.turns.len()));
    canvas.paragraph(&mut area, &turn.sentence(), PLAIN);
    if let Some(skill) = screen.round.skill(review) {
        widgets::skill(canvas, area.cut_bottom(1), skill);
    }
    let summary = summary(screen, review, area.width);
    if summary.len() <= area.height.into() {
        let mut rows = area.cut_bottom(summary.len() as u16);
        summary.into_iter().for_each(|line| canvas.line(rows.cut_top(1), line));
    }
}

fn draw_headline(screen: &ReviewScreen, turn: &Graded<Guess>, canvas: &mut Canvas, row: Rect) {
    let count = screen.round.game.guess_count();
    let headline = format!("Guess {} of {count}: {}", screen.selected + 1, turn.verdict());
    widgets::headline(canvas, row, widgets::grade_tone(turn), &headline);
}

/// A bar for the most that each of the two guesses could leave. The board splits by one of them.
fn draw_comparison(
    screen: &ReviewScreen,
    turn: &Graded<Guess>,
    canvas: &mut Canvas,
    mut area: Rect,
) {
    canvas.clickable(area, Target::Key(Key::Tab));
    let caption = area.cut_top(1);
    canvas.line(caption, Line::styled("could leave", QUIET).right_aligned());
    let mut rows = vec![(turn.guess, "   yours", Tone::Focus)];
    if turn.best != turn.guess {
        let keys = Span::styled("Tab", canvas.theme.ink(Tone::Focus).bold());
        canvas.line(caption, vec![keys, Span::styled(" swaps", QUIET)]);
        let name = if turn.grade.is_perfect() { " ★ also" } else { " ★ best" };
        rows.push((turn.best, name, Tone::Success));
    }
    let on_board = if screen.shows_best { turn.best } else { turn.guess };
    let widest = grouped(turn.possible).len() as u16;
    for (guess, name, tone) in rows {
        let mut row = area.cut_top(1);
        let style = if guess == on_board { canvas.theme.tile(tone).bold() } else { PLAIN };
        let name = format!("{name:<0$}", usize::from(COMPARISON_NAME));
        canvas.line(row.cut_left(COMPARISON_NAME), Line::styled(name, style));
        let worst = screen.then.split(guess).map_or(turn.possible, |split| split.worst());
        canvas
            .line(row.cut_right(widest + 1), Line::styled(grouped(worst), STRONG).right_aligned());
        row.cut_left(1);
        widgets::meter(canvas, row, tone, worst, turn.possible);
    }
}

/// The whole game, in lines of this `width`.
fn summary(screen: &ReviewScreen, review: &Review<Guess>, width: u16) -> Vec<Line<'static>> {
    let paragraphs = if screen.shows_figures {
        let about = if review.exact { "" } else { "~" };
        let figures = format!(
            "Par {about}{:.2}, waste {about}{:.2}; luck {about}{}.",
            review.par,
            review.waste(),
            luck(review.luck()).trim_end()
        );
        vec![
            Some((in_clauses(&figures), PLAIN)),
            (!review.exact).then(|| (ESTIMATES.into(), QUIET)),
        ]
    } else {
        let against_par =
            screen.round.against_par(review).map(|text| (in_clauses(&text) + ".", PLAIN));
        vec![Some((screen.round.gist(review), STRONG)), against_par]
    };
    let lines = paragraphs.into_iter().flatten().flat_map(|(text, style)| {
        wrap(&text, width).into_iter().map(move |line| Line::styled(line, style))
    });
    lines.collect()
}
