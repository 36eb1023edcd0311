//! A finished game, guess by guess, against perfect play.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::screen::{About, Nav, Route, Screen};
use crate::coach::{Grade, Review};
use crate::games::words::grouped;
use crate::play::{Game, Guess, Round};
use crate::session::{Report, Session};
use crate::text::{ESTIMATES, share};
use crate::tui::boards::{self, Marks, Stage};
use crate::tui::canvas::{Canvas, Cut, Target, wrap};
use crate::tui::keys::{Binding, Key, Step, Words};
use crate::tui::theme::{PLAIN, QUIET, STRONG, Tone};
use crate::tui::widgets::chrome::Drawn;
use crate::tui::widgets::table::{Column, Table};
use crate::tui::widgets::{self, THINKING, chip};

const COLUMNS: [Column; 6] = [
    Column::right("#"),
    Column::left("Guess").spare(1),
    Column::left("Grade"),
    Column::right("Waste").spare(2),
    Column::right("Luck").spare(3),
    Column::right("Left").spare(4),
];

pub struct ReviewScreen {
    round: Round,
    review: Option<Review<Guess>>,
    selected: usize,
    /// The game as it stood before the selected guess.
    then: Game,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(Step),
    Select(usize),
    Share,
    Retry,
}

impl ReviewScreen {
    pub fn new(round: Round, session: &mut Session) -> Self {
        session.ask_for_review(&round);
        Self { then: round.game.rewound(0), round, review: None, selected: 0 }
    }

    fn draw_panel(&self, canvas: &mut Canvas, mut area: Rect, review: &Review<Guess>) {
        let theme = canvas.theme;
        draw_verdict(canvas, &mut area, review);
        widgets::skill(canvas, area.cut_top(1), review.skill());
        if !review.exact {
            canvas.paragraph(&mut area, ESTIMATES, QUIET);
        }
        area.cut_top(1);

        let turn = &review.turns[self.selected];
        let key = [
            (Tone::Focus, "yours ", turn.guess.to_string()),
            (
                Tone::Success,
                if turn.grade == Grade::Best { "also " } else { "best " },
                format!("★ {}", turn.best),
            ),
        ]
        .map(|(tone, whose, guess)| Line::from(vec![whose.into(), chip(theme, tone, guess)]));
        // Room for the longest sentence, so that the table holds still from row to row.
        let longest = review
            .turns
            .iter()
            .take(200)
            .map(|turn| wrap(&turn.sentence(), area.width).len())
            .max()
            .unwrap_or(0) as u16;
        let rows = (review.turns.len().min(99) as u16 + 1)
            .min(area.height.saturating_sub(longest + 2).max(2));
        let table =
            Table { columns: COLUMNS, rows: review.turns.len(), selected: Some(self.selected) };
        table.draw(canvas, area.cut_top(rows), |index| {
            let turn = &review.turns[index];
            let grade =
                vec![widgets::grade_mark(theme, turn.grade), " ".into(), turn.grade.word().into()];
            let [waste, luck] = turn.figures();
            [
                (index + 1).to_string().into(),
                turn.guess.to_string().into(),
                grade.into(),
                waste.into(),
                luck.into(),
                grouped(turn.left).into(),
            ]
        });
        area.cut_top(1);
        canvas.paragraph(&mut area, &turn.sentence(), PLAIN);
        area.cut_top(u16::from(area.height > 1));
        let [yours, best] = key;
        let side_by_side = yours.width() + best.width() < area.width.into();
        canvas.line(if side_by_side { area } else { area.cut_top(1) }, yours);
        let row = area.cut_top(1);
        if turn.best != turn.guess {
            canvas.line(row, if side_by_side { best.right_aligned() } else { best });
        }
        area.cut_top(1);
        if wrap(&self.round.game.answer(self.selected), area.width).len() <= area.height.into() {
            canvas.paragraph(&mut area, &self.round.game.answer(self.selected), QUIET);
        }
    }

    fn draw_strip(&self, canvas: &mut Canvas, mut area: Rect, review: &Review<Guess>) {
        let turn = &review.turns[self.selected];
        if area.height >= 6 {
            draw_verdict(canvas, &mut area.cut_top(area.height - 3), review);
        }
        let mut row = area.cut_top(1);
        let skill = format!("Skill {}", review.skill());
        canvas.line(row.cut_right(skill.len() as u16), Line::styled(skill, STRONG));
        let place = format!("{} of {}: {} ", self.selected + 1, review.turns.len(), turn.guess);
        canvas.line(
            row,
            vec![Span::from(place), chip(canvas.theme, turn.grade.into(), turn.grade.word())],
        );
        canvas.clickable(row, Target::Row((self.selected + 1) % review.turns.len()));
        canvas.paragraph(&mut area, &turn.sentence(), PLAIN);
    }
}

/// The praise, and then the sum, broken only between its terms.
fn draw_verdict(canvas: &mut Canvas, area: &mut Rect, review: &Review<Guess>) {
    canvas.paragraph(area, &review.praise(), STRONG);
    let terms: Vec<String> =
        review.equation_terms().iter().map(|term| term.replace(' ', "\u{a0}")).collect();
    canvas.paragraph(area, &terms.join(" "), PLAIN);
}

impl Screen for ReviewScreen {
    type Action = Action;

    fn keys(&self) -> Vec<Binding<Action>> {
        Binding::and_usual(
            [
                // Before the arrows, which would take `s` for down.
                Binding::new(
                    &[Key::Char('s')],
                    Action::Share,
                    Words::new("s", "share", "copy a result to share"),
                ),
                Binding::family(
                    |key| key.step().map(Action::Step),
                    Words::new("↑↓", "step", "step through the guesses"),
                )
                .essential(),
            ]
            .into_iter()
            .chain((!self.round.game.has_adversary()).then(|| {
                Binding::new(
                    &[Key::Char('r')],
                    Action::Retry,
                    Words::new("r", "retry", "play again from this guess"),
                )
            })),
        )
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        let count = self.round.game.guess_count();
        self.selected = match (action, &self.review) {
            (Action::Share, None) => return Nav::Wait,
            (Action::Share, Some(review)) => {
                return Nav::Open(Route::Share(share(&self.round, review)));
            }
            (Action::Retry, _) => {
                return Nav::Open(Route::Play(Box::new(session.retry(&self.round, self.selected))));
            }
            (Action::Step(step), _) if step.leap => step.in_list(self.selected, count),
            (Action::Step(step), _) => {
                let (across, down) = step.direction.offset();
                self.selected.saturating_add_signed((across + down).into()).min(count - 1)
            }
            (Action::Select(row), _) => row,
        };
        self.then = self.round.game.rewound(self.selected);
        Nav::Stay
    }

    fn click(&mut self, target: Target) -> Option<Action> {
        if let Target::Row(row) = target { Some(Action::Select(row)) } else { None }
    }

    fn hear(&mut self, report: &Report) {
        if let Some((_, review)) =
            report.review().filter(|(round, _)| round.game == self.round.game)
        {
            self.review = Some(review.clone());
        }
    }

    fn draw(&self, _session: &Session, canvas: &mut Canvas, room: Rect) -> Drawn {
        let title = format!("Review · {}", self.round.kind().title());
        let badge = format!("guess {} of {}", self.selected + 1, self.round.game.guess_count());
        let board = boards::of(&self.then);
        let stage = Stage::draw(canvas, room, board.as_ref(), &title, &badge, 7)?;
        let turn = self.review.as_ref().map(|review| &review.turns[self.selected]);
        let (cursor, best) = turn.map(|turn| (turn.guess, turn.best)).unzip();
        board.draw(
            canvas,
            stage.pane(),
            Marks { cursor, stars: best.as_slice(), shading: true, split_by: None },
        );
        match &self.review {
            None => canvas.line(stage.aside, THINKING),
            Some(review) if stage.has_panel => self.draw_panel(canvas, stage.aside, review),
            Some(review) => self.draw_strip(canvas, stage.aside, review),
        }
        Ok(stage.window)
    }

    fn about(&self) -> About {
        About { name: "Review", text: include_str!("../../../assets/help/review.txt") }
    }
}
