//! The figures of a finished game, which count up, and the stars of its level.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::play::{LevelStars, Round};
use crate::session::Session;
use crate::text::words::{capitalised, grouped};
use crate::tui::areas::Cut;
use crate::tui::keys::Key;
use crate::tui::motion::ENDING;
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::big_figure::BigFigure;
use crate::tui::widgets::stars::{self, BigStars};
use crate::tui::widgets::text::Label;
use crate::tui::widgets::{chip, pixels, skill_tone};

/// With this many rows left in the panel, the card is twice the size.
const ROOM_FOR_DOUBLE: u16 = 22;

pub struct Scorecard {
    score: Option<u64>,
    skill: Option<u8>,
    /// Those of its level, if it is a game of Number Detection that counts.
    stars: Option<LevelStars>,
    new_stars: usize,
    is_practice: bool,
    /// Whether a key starts the game for the next star.
    offers_star: bool,
}

impl Scorecard {
    /// A campaign that has ended has a table of its scores, and so no card.
    pub fn of(round: &Round, skill: Option<u8>, session: &Session) -> Option<Self> {
        let stars = session.stars_of(round);
        round.ended_campaign().is_none().then(|| Self {
            score: round.score().filter(|_| round.counts()),
            skill,
            stars,
            new_stars: stars.map_or(0, |stars| stars.new_in(round.id)),
            is_practice: round.practice.is_some(),
            offers_star: session.next_star(round).is_some(),
        })
    }

    pub fn has_new_star(&self) -> bool {
        self.new_stars > 0
    }

    /// The card in one line, for a strip.
    pub fn summary(&self, theme: Theme) -> Line<'static> {
        let score = self.score.map(|score| format!("Score {}  ", grouped(score)));
        let skill = self.skill.map(|skill| format!("Skill {skill}  "));
        let mut line: Line = score.into_iter().chain(skill).collect();
        if let Some(level) = self.stars {
            line.extend(stars::in_text(theme, level.count()));
            line.push_span(format!(" {}", self.star_words(level)));
        }
        line
    }

    /// It takes its rows from `area`.
    pub fn draw(&self, surface: &mut Surface, area: &mut Rect) {
        let scale = if area.height >= ROOM_FOR_DOUBLE { 2 } else { 1 };
        let star_rows = self.stars.map_or(0, |_| scale * (BigStars::HEIGHT + 1));
        // When room is short, the figures turn to plain text before the stars do.
        let figure_rows = match pixels::height(scale) + 2 * scale - 1 {
            rows if rows + star_rows <= area.height => rows,
            _ => 2,
        };
        let card = area.cut_top(figure_rows + star_rows);
        area.cut_top(1);
        surface.on_ground(card, |surface| {
            let mut card = card;
            self.draw_figures(surface, card.cut_top(figure_rows));
            if let Some(level) = self.stars {
                self.draw_stars(level, surface, card);
            }
        });
    }

    fn star_words(&self, level: LevelStars) -> String {
        match level.next_goal() {
            Some(_) if self.is_practice => "Practice earns no star".into(),
            Some(goal) => capitalised(&goal.task()),
            None => level.next_words(),
        }
    }

    fn draw_figures(&self, surface: &mut Surface, mut area: Rect) {
        let theme = surface.theme;
        let counting = surface.progress(ENDING).between(0.2, 0.7).slowing();
        let figure = |name, tone, total| BigFigure {
            theme,
            tone,
            value: grouped(counting.counted(total)),
            name,
        };
        if let Some(score) = self.score {
            let width = (area.width / 2).max(grouped(score).len() as u16 + 2);
            surface.render(&figure("Score", Tone::Focus, score), area.cut_left(width));
        }
        if let Some(skill) = self.skill {
            surface.render(&figure("Skill", skill_tone(skill), skill.into()), area);
        }
    }

    /// A new star lights once the score has been counted.
    fn draw_stars(&self, level: LevelStars, surface: &mut Surface, mut area: Rect) {
        let theme = surface.theme;
        let lighting = surface.progress(ENDING).between(0.6, 0.95);
        let count =
            level.count() - self.new_stars + lighting.counted(self.new_stars as u64) as usize;
        let next = area.cut_bottom(1);
        surface.render(&BigStars { theme, count }, area);

        let mut words = Line::from(self.star_words(level));
        if self.offers_star {
            words.spans.splice(0..0, [chip(theme, Tone::Calm, 'g'), Span::raw(" ")]);
            surface.hotspots.add(next, Target::Key(Key::Char('g')));
        }
        surface.render(Label::new(words).centered(), next);
    }
}
