//! The large figures of a finished game, which count up, and the stars that it earned.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use crate::coach::Review;
use crate::games::Outcome;
use crate::play::{Game, Goal, Guess, Round};
use crate::session::Session;
use crate::text::words::grouped;
use crate::tui::areas::Cut;
use crate::tui::keys::Key;
use crate::tui::motion::{ENDING, Progress};
use crate::tui::screens::in_game::story;
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::{QUIET, Theme, Tone};
use crate::tui::widgets::big_figure::BigFigure;
use crate::tui::widgets::stars::{self, BigStars, LoneStar};
use crate::tui::widgets::text::Label;
use crate::tui::widgets::{chip, pixels};

/// With this many rows left in the panel, the card is twice the size.
const ROOM_FOR_DOUBLE: u16 = 22;
/// With this many rows to spare, one of them goes under the figures.
const ROOM_FOR_GAP: u16 = 3;
/// A figure's share of the row is the length of its caption, but never less than this.
const LEAST_SHARE: u16 = 14;
const PRACTICE: &str = "Practice earns no star";

/// One of the things that stand side by side at the top of the card.
#[derive(Clone, Copy)]
enum Figure {
    /// A whole number above 0, and its name.
    Count(u64, &'static str, Tone),
    /// The guesses that perfect play averages, and its caption: "Perfect play", or "The coach" for
    /// an estimate.
    Par(f64, &'static str),
    /// The star of a game that can earn only one.
    Star,
}

pub struct Scorecard {
    figures: Vec<Figure>,
    /// The stars that this game earned.
    earned: usize,
    /// The most that a game of its length can earn.
    on_offer: usize,
    /// The goal of the next star, which `g` starts a game for.
    next_star: Option<Goal>,
    /// Whether it would have earned a star, had it not been practice.
    is_practice: bool,
}

impl Scorecard {
    pub fn of(round: &Round, review: Option<&Review<Guess>>, session: &Session) -> Self {
        let (earned, on_offer) = (round.stars_earned(), round.stars_on_offer());
        let mut figures = figures(round, review);
        figures.extend((earned > 0 && on_offer == 1).then_some(Figure::Star));
        let is_won = round.outcome() == Outcome::Won;
        Self {
            figures,
            earned,
            on_offer,
            next_star: session.next_star(round).filter(|_| earned > 0),
            is_practice: is_won && on_offer > 0 && round.practice.is_some(),
        }
    }

    /// The card in one line, for a strip.
    pub fn summary(&self, theme: Theme) -> Line<'static> {
        let captions = self.figures.iter().filter_map(|figure| figure.caption());
        let mut line: Line = captions.map(|caption| caption + "  ").collect();
        match (self.earned, self.on_offer) {
            (0, _) => {}
            (_, 1) => line.push_span(Span::styled("★", theme.ink(Tone::Warm).bold())),
            (earned, _) => line.extend(stars::in_text(theme, earned)),
        }
        line.extend((self.earned > 0).then(|| Span::raw(" ")));
        line.extend(self.note(theme).unwrap_or_default());
        line
    }

    /// Draws the card, and cuts the rows that it uses off the top of `area`.
    pub fn draw(&self, surface: &mut Surface, area: &mut Rect) {
        if self.figures.is_empty() {
            return;
        }
        let scale = if area.height >= ROOM_FOR_DOUBLE { 2 } else { 1 };
        let has_row_of_stars = self.earned > 0 && self.on_offer > 1;
        let star_rows = u16::from(has_row_of_stars) * scale * BigStars::HEIGHT;
        let note_rows = u16::from(self.note(surface.theme).is_some()) * scale;
        // When room is short, the figures turn to plain text before the stars do.
        let figure_rows = match pixels::height(scale) + 2 * scale - 1 {
            rows if rows + star_rows + note_rows <= area.height => rows,
            _ => 2,
        };
        let rows = figure_rows + star_rows + note_rows;
        let gap = u16::from(rows > figure_rows && rows + ROOM_FOR_GAP <= area.height);
        let card = area.cut_top(rows + gap);
        // When room is short, the squares follow with no gap, to leave a row for the history.
        area.cut_top(u16::from(area.height >= story::CRAMPED));
        surface.on_ground(card, |surface| {
            let mut card = card;
            self.draw_figures(surface, card.cut_top(figure_rows));
            card.cut_top(gap);
            self.draw_stars(surface, card.cut_top(star_rows));
            self.draw_note(surface, card.cut_top(1));
        });
    }

    /// What the next star takes, or why there was none.
    fn note(&self, theme: Theme) -> Option<Line<'static>> {
        let offer = self.next_star.map(|goal| {
            vec![chip(theme, Tone::Calm, 'g'), Span::raw(" "), format!("Next: {goal}").into()]
        });
        offer.map(Line::from).or(self.is_practice.then(|| Line::styled(PRACTICE, QUIET)))
    }

    fn draw_figures(&self, surface: &mut Surface, area: Rect) {
        let theme = surface.theme;
        let counting = surface.progress(ENDING).between(0.2, 0.7).slowing();
        let shares = self.figures.iter().map(|figure| Fill(figure.share_of_row()));
        for (&figure, &place) in
            self.figures.iter().zip(Layout::horizontal(shares).split(area).iter())
        {
            let (value, name, tone) = match figure {
                Figure::Count(total, name, tone) => (counted(total, counting), name, tone),
                Figure::Par(par, name) => (format!("{par:.1}"), name, Tone::Cold),
                Figure::Star => {
                    self.draw_stars(surface, place);
                    continue;
                }
            };
            surface.render(&BigFigure { theme, tone, value, name }, place);
        }
    }

    /// Draws the stars, which light up once the score has finished counting up.
    fn draw_stars(&self, surface: &mut Surface, area: Rect) {
        let lighting = surface.progress(ENDING).between(0.6, 0.95);
        let count = lighting.counted(self.earned as u64) as usize;
        match (self.on_offer, count) {
            (1, 0) => {}
            (1, _) => surface.render(&LoneStar(surface.theme), area),
            _ => surface.render(&BigStars { theme: surface.theme, count }, area),
        }
    }

    fn draw_note(&self, surface: &mut Surface, row: Rect) {
        let Some(note) = self.note(surface.theme) else { return };
        surface.render(Label::new(note).centered(), row);
        if self.next_star.is_some() {
            surface.hotspots.add(row, Target::Key(Key::Char('g')));
        }
    }
}

impl Figure {
    /// The figure as text, unless it is a star.
    fn caption(self) -> Option<String> {
        match self {
            Self::Count(total, name, _) => Some(format!("{name} {}", grouped(total))),
            Self::Par(par, name) => Some(format!("{name} {par:.1}")),
            Self::Star => None,
        }
    }

    /// A figure with a long caption takes more of the row than its neighbour.
    fn share_of_row(self) -> u16 {
        self.caption().map_or(0, |caption| caption.len() as u16).max(LEAST_SHARE)
    }
}

/// The large figures of an ending. A score of 0 is left out. The last level of a campaign has no
/// figures, since a table of the levels is shown instead.
fn figures(round: &Round, review: Option<&Review<Guess>>) -> Vec<Figure> {
    let score = round.own_score().filter(|&score| score > 0 && round.counts());
    let score = score.map(|score| Figure::Count(score, "Score", Tone::Focus));
    let count = round.game.guess_count() as u64;
    let guesses =
        |tone| Some(Figure::Count(count, if count == 1 { "Guess" } else { "Guesses" }, tone));
    let figures = match round.game {
        Game::Grid(..) if round.ended_campaign().is_some() => [None, None],
        Game::Grid(..) => [score, None],
        Game::HiLo(_) if round.outcome() == Outcome::Lost => [None, None],
        Game::HiLo(_) => [score, guesses(Tone::Cold)],
        Game::Compass(_) | Game::Heat(_) => {
            let whose =
                |review: &Review<Guess>| if review.exact { "Perfect play" } else { "The coach" };
            [guesses(Tone::Focus), review.map(|review| Figure::Par(review.par, whose(review)))]
        }
    };
    figures.into_iter().flatten().collect()
}

/// A `total` that is being counted up. It starts from 1, since a zero is never drawn large.
fn counted(total: u64, counting: Progress) -> String {
    grouped(counting.counted(total).max(1))
}
