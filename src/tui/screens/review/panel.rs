//! What stands beside a review's board: the guess in view, then all of them, then the game.

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::state::ReviewScreen;
use super::table;
use crate::coach::{Graded, Review};
use crate::games::grid::{Lives, Recall};
use crate::play::{Guess, StoredMeasures};
use crate::text::words::{capitalised, grouped};
use crate::text::{BEST, ESTIMATES, luck};
use crate::tui::areas::Cut;
use crate::tui::boards::Status;
use crate::tui::keys::Key;
use crate::tui::screens::frame::{Panel, Passage};
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::{PLAIN, QUIET, STRONG, Tone};
use crate::tui::widgets::grade_tone;
use crate::tui::widgets::meter::Meter;
use crate::tui::widgets::text::{Flow, Label, Prose, in_clauses};

/// At most this many guesses' sentences are measured, to find the room that the longest needs.
const SENTENCES_MEASURED: usize = 200;

/// A caption, the player's guess, and the coach's.
const COMPARISON_ROWS: u16 = 3;
const COMPARISON_NAME: usize = 7;

/// The header and three rows. The summary gives way before the table has fewer.
const LEAST_TABLE: u16 = 4;

pub fn panel<'a>(screen: &'a ReviewScreen, review: &'a Review<Guess>, width: u16) -> Panel<'a> {
    let turn = &review.turns[screen.selected];
    let count = screen.round.game.guess_count();
    let headline = format!("Guess {} of {count}: {}", screen.selected + 1, turn.verdict());
    // Room for the longest sentence, so that all below it holds still from guess to guess.
    let measured = review.turns.iter().take(SENTENCES_MEASURED).chain([turn]);
    let longest = measured.map(|turn| Prose::new(&turn.sentence()).height(width)).fold(0, u16::max);
    let skill =
        screen.round.assessment(review).skill.map(|skill| (format!("Skill {skill}."), PLAIN));
    let summary = skill.into_iter().chain(summary(screen, review));
    Panel {
        headline_target: Some(Target::Row((screen.selected + 1) % count)),
        detail_rows: Some(longest + 1),
        figures: Some(Box::new(move |surface, area| {
            let rows = area.cut_top(COMPARISON_ROWS);
            match turn.recall {
                Recall::Target(number) => draw_points(screen, number, surface, rows),
                _ => draw_comparison(screen, turn, surface, rows),
            }
            area.cut_top(1);
        })),
        foot: Some(Box::new(move |surface, area| draw_whole_game(screen, review, surface, *area))),
        summary: summary.map(|(text, style)| Span::styled(text + " ", style)).collect(),
        ..Status { tone: grade_tone(turn), headline, detail: turn.sentence() }.into()
    }
}

/// The table of guesses, the skill, and the summary.
fn draw_whole_game(
    screen: &ReviewScreen,
    review: &Review<Guess>,
    surface: &mut Surface,
    mut area: Rect,
) {
    let summary = summary(screen, review);
    let lines =
        summary.iter().flat_map(|(text, style)| Prose::styled(text, *style).lines(area.width));
    let lines: Vec<Line> = lines.collect();
    let below_table = lines.len() as u16 + 2;
    let wanted = u16::try_from(review.turns.len() + 1).unwrap_or(u16::MAX);
    let rows = wanted.min(area.height.saturating_sub(below_table).max(LEAST_TABLE));
    table::draw(screen, review, surface, area.cut_top(rows));
    area.cut_top(u16::from(area.height >= below_table));
    if let Some(skill) = screen.round.assessment(review).skill {
        surface.render(&Meter::of_skill(surface.theme, skill), area.cut_top(1));
    }
    surface.render(Paragraph::new(lines), area);
}

/// Draws a bar for the most secrets that the player's guess could leave, and one for the coach's.
/// The guess that the board is previewing is highlighted.
fn draw_comparison(screen: &ReviewScreen, turn: &Graded<Guess>, surface: &mut Surface, area: Rect) {
    let theme = surface.theme;
    surface.hotspots.add(area, Target::Key(Key::Tab));
    let [caption, yours, best] = Layout::vertical([Length(1); 3]).areas(area);
    let left = format!("{} left, at worst", capitalised(turn.guess.noun().1));
    surface.render(Label::styled(left, QUIET), caption);
    let on_board = if screen.shows_best { turn.best } else { turn.guess };
    let bar = |guess, name: &str, tone| {
        let style = if guess == on_board { theme.tile(tone).bold() } else { PLAIN };
        let part = screen.before.most_left(guess);
        Meter { theme, tone, label: bar_label(name, style), part, whole: turn.possible }
    };
    draw_bar(&bar(turn.guess, "yours", Tone::Focus), surface, yours);
    if turn.best != turn.guess {
        let keys = Span::styled("Tab", theme.ink(Tone::Focus).bold());
        let swap = Label::new(vec![keys, Span::styled(" swaps", QUIET)]);
        surface.render(swap.right_aligned(), caption);
        let name = format!("{BEST} {}", if turn.is_best() { "also" } else { "best" });
        draw_bar(&bar(turn.best, &name, Tone::Success), surface, best);
    }
}

/// For a `number` that a miss had shown: draws a bar for the points that finding it earned, and one
/// for the points of a find at the first try.
fn draw_points(screen: &ReviewScreen, number: u8, surface: &mut Surface, area: Rect) {
    let theme = surface.theme;
    let [caption, yours, best] = Layout::vertical([Length(1); 3]).areas(area);
    surface.render(Label::styled(format!("Points for finding {number}"), QUIET), caption);
    let whole = Lives::FULL.top().unwrap_or(0).into();
    let bar =
        |name: &str, tone, part| Meter { theme, tone, label: bar_label(name, PLAIN), part, whole };
    let earned = screen.points_for_search();
    draw_bar(&bar("yours", Tone::Focus, earned), surface, yours);
    if earned < whole {
        draw_bar(&bar(&format!("{BEST} best"), Tone::Success, whole), surface, best);
    }
}

fn bar_label(name: &str, style: Style) -> Line<'static> {
    Span::styled(format!("{name:>COMPARISON_NAME$} "), style).into()
}

/// A meter, with its figure at the right.
fn draw_bar(meter: &Meter, surface: &mut Surface, row: Rect) {
    let columns = [Min(0), Length(grouped(meter.whole).len() as u16 + 1)];
    let [bar, figure] = Layout::horizontal(columns).areas(row);
    surface.render(meter, bar);
    surface.render(Label::styled(grouped(meter.part), STRONG).right_aligned(), figure);
}

/// What is said of the whole game.
fn summary(screen: &ReviewScreen, review: &Review<Guess>) -> Vec<Passage> {
    let paragraphs = if screen.shows_figures {
        let about = if review.exact { "" } else { "~" };
        let StoredMeasures { par, luck: chance, .. } = screen.round.assessment(review).stored;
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
        let memory = screen.round.memory_sentence().map(|text| (text, PLAIN));
        vec![Some((screen.round.gist(review), STRONG)), memory.or(par)]
    };
    paragraphs.into_iter().flatten().collect()
}
