//! The queue beside the stack, and the score under them, as large as the panel allows.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::lives::LivesStack;
use super::model::Grid;
use super::queue::NumberQueue;
use crate::text::words::POINT;
use crate::tui::areas::Cut;
use crate::tui::boards::board::Scoring;
use crate::tui::theme::{QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::big_figure::BigFigure;
use crate::tui::widgets::chip;
use crate::tui::widgets::text::{Figure, Flow, Label};

const LEAST_BIG_SCORE: u16 = 4;

/// How large the parts are drawn.
struct Sizes {
    /// The least room that they take.
    room: Size,
    target: Size,
    waiting: Size,
    life_rows: u16,
}

const SIZES: [Sizes; 4] = [
    Sizes {
        room: Size::new(40, 27),
        target: Size::new(18, 8),
        waiting: Size::new(12, 5),
        life_rows: 5,
    },
    Sizes {
        room: Size::new(30, 17),
        target: Size::new(11, 5),
        waiting: Size::new(7, 3),
        life_rows: 3,
    },
    Sizes {
        room: Size::new(30, 12),
        target: Size::new(11, 5),
        waiting: Size::new(6, 2),
        life_rows: 2,
    },
    Sizes { room: Size::ZERO, target: Size::new(11, 5), waiting: Size::new(6, 1), life_rows: 1 },
];

pub struct GridPanel<'a> {
    pub theme: Theme,
    pub board: &'a Grid<'a>,
    pub scoring: Scoring<'a>,
}

impl Widget for &GridPanel<'_> {
    fn render(self, mut area: Rect, buf: &mut Buffer) {
        let fits = |sizes: &&Sizes| area.holds(sizes.room);
        let Some(sizes) = SIZES.iter().find(fits) else { return };
        let queue = area.cut_left(sizes.target.width);
        area.cut_left(sizes.life_rows.clamp(2, 4));
        self.render_queue(sizes, queue, buf);
        self.render_lives(sizes, &mut area, buf);
        self.render_score(area, buf);
    }
}

impl GridPanel<'_> {
    /// The rows that it takes in a terminal of 80x24.
    pub const USUAL_HEIGHT: u16 = 13;

    fn render_queue(&self, sizes: &Sizes, mut area: Rect, buf: &mut Buffer) {
        let GridPanel { theme, board, .. } = *self;
        let caption = area.cut_top(1);
        // The target's tile is in pixels, which a screen reader cannot read.
        let target = board.queue.front().map(|number| number.to_string()).unwrap_or_default();
        if self.scoring.shading && board.has_shown_target {
            Label::styled(target, QUIET).render(caption, buf);
            Label::new(chip(theme, Tone::Warm, "seen")).right_aligned().render(caption, buf);
        } else {
            Label::styled(format!("Find {target}"), QUIET).render(caption, buf);
        }
        let (before, progress) = board.before();
        let queue = NumberQueue {
            theme,
            queue: board.queue,
            before: before.queue,
            progress: progress.between(0.25, 0.7),
            target: sizes.target,
            waiting: sizes.waiting,
        };
        queue.render(area, buf);
    }

    /// Draws the stack of lives, and cuts the rows that it uses off the top of `area`.
    fn render_lives(&self, sizes: &Sizes, area: &mut Rect, buf: &mut Buffer) {
        let GridPanel { theme, board, .. } = *self;
        let (before, progress) = board.before();
        let stack = LivesStack {
            theme,
            game: board.game,
            before: before.game,
            progress,
            life_rows: sizes.life_rows,
        };
        Label::styled(stack.caption(), QUIET).render(area.cut_top(1), buf);
        stack.render(area.cut_top(stack.height()), buf);
        let row = area.cut_top(1);
        if let Some(worth) = board.game.position().lives.top() {
            let note = format!("A find: {}", POINT.count(worth.into()));
            Label::new(note).centered().render(row, buf);
        }
    }

    /// Draws the score. After a find, its points appear as `+5` and count down as the score counts
    /// up.
    fn render_score(&self, mut area: Rect, buf: &mut Buffer) {
        let GridPanel { theme, board, scoring } = *self;
        let (before, progress) = board.before();
        let points = board.game.score() - before.game.score();
        let to_join = points - progress.between(0.3, 0.8).counted(points);
        let score = scoring.score.unwrap_or(0) - to_join;
        let value = score.to_string();
        let bonus = if to_join > 0 { format!("+{to_join} ") } else { String::new() };
        let big = BigFigure { theme, tone: Tone::Success, value, name: &format!("{bonus}Score") };
        area.cut_top(u16::from(area.height > 3));
        // Keep two rows for "For a star" and "Found".
        let rows = area.height.saturating_sub(2).min(big.height(area.width));
        if rows >= LEAST_BIG_SCORE && score > 0 {
            big.render(area.cut_top(rows), buf);
        } else {
            let bonus = Span::styled(bonus, theme.ink(Tone::Success).bold());
            let value = Line::from(vec![bonus, Span::styled(big.value, STRONG)]);
            Figure { name: "Score", value }.render(area.cut_top(1), buf);
        }
        if let Some(goal) = scoring.star_score {
            Figure::new("For a star", goal.to_string()).render(area.cut_top(1), buf);
        }
        Figure::new("Found", board.found()).render(area.cut_top(1), buf);
    }
}
