//! What stands beside a board. A screen says what is in it, and this file lays it out: as a
//! panel, or as a strip under the board where there is no room for one.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Wrap};

use crate::play::Game;
use crate::tui::areas::Cut;
use crate::tui::boards::Status;
use crate::tui::screens::aim::Aim;
use crate::tui::screens::pencil::view::Answers;
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::{PLAIN, STRONG, Tone};
use crate::tui::widgets::banner::Banner;
use crate::tui::widgets::remarks::{Remark, Remarks};
use crate::tui::widgets::text::{Flow, Headline, Label, Prose};

/// The line that names the pencilled guess, and the tabs for its answers.
const ANSWER_ROWS: u16 = 2;

/// A paragraph and its style. An empty one is a clear row, which a strip leaves out.
pub type Passage = (String, Style);

/// A part that only a panel has room for. It draws itself, and takes its rows from the area.
pub type Section<'a> = Box<dyn FnOnce(&mut Surface, &mut Rect) + 'a>;

/// The guess that the player is choosing.
pub struct Input<'a> {
    pub aim: &'a Aim,
    pub game: &'a Game,
    /// What Enter will do with it.
    pub prompt: &'static str,
}

/// The parts of a panel, from top to bottom.
pub struct Panel<'a> {
    pub banner: Option<Banner>,
    pub tone: Tone,
    pub headline: String,
    /// What a click on the headline does in a strip, which has no table of guesses to click on.
    pub headline_target: Option<Target>,
    /// In an endgame, the tabs for the answers to a pencilled guess.
    pub answers: Option<Answers<'a>>,
    pub detail: Vec<Passage>,
    /// The rows from the headline to the input, if they are fixed so that the input holds still.
    pub detail_rows: Option<u16>,
    pub input: Option<Input<'a>>,
    pub figures: Option<Section<'a>>,
    /// The reply to the last key. It takes the place of the remarks.
    pub reply: Option<Remark>,
    pub remarks: Vec<Remark>,
    /// The least rows that the remarks take, so that the foot holds still.
    pub remark_rows: u16,
    /// What fills the rest of the panel, such as the history of guesses.
    pub foot: Option<Section<'a>>,
    /// What a strip shows in place of the figures and the foot.
    pub summary: Line<'static>,
}

impl From<Status> for Panel<'_> {
    fn from(Status { tone, headline, detail }: Status) -> Self {
        Self {
            banner: None,
            tone,
            headline,
            headline_target: None,
            answers: None,
            detail: Vec::from_iter((!detail.is_empty()).then_some((detail, PLAIN))),
            detail_rows: None,
            input: None,
            figures: None,
            reply: None,
            remarks: Vec::new(),
            remark_rows: 0,
            foot: None,
            summary: Line::default(),
        }
    }
}

impl Panel<'_> {
    pub(super) fn draw_beside(self, surface: &mut Surface, mut area: Rect) {
        let theme = surface.theme;
        if let Some(banner) = &self.banner {
            surface.flow(banner, &mut area);
            surface.flow(&Prose::styled(&self.headline, STRONG), &mut area);
        } else {
            surface.flow(&Headline { theme, tone: self.tone, text: &self.headline }, &mut area);
        }
        self.draw_detail(surface, &mut area);
        if let Some(Input { aim, game, prompt }) = self.input {
            aim.draw(game, prompt, surface, area.cut_top(1));
            area.cut_top(u16::from(self.figures.is_none()));
        }
        if let Some(figures) = self.figures {
            figures(surface, &mut area);
        }

        let remarks = self.reply.map_or(self.remarks, |reply| vec![reply]);
        let remarks = Remarks { theme, remarks: &remarks };
        let rows = match remarks.height(area.width) {
            _ if self.foot.is_none() => area.height,
            rows if self.remark_rows > 0 => rows.max(self.remark_rows),
            0 => 0,
            rows => rows + 1,
        };
        surface.render(&remarks, area.cut_top(rows));
        if let Some(foot) = self.foot {
            foot(surface, &mut area);
        }
    }

    pub(super) fn draw_below(self, surface: &mut Surface, area: Rect) {
        match &self.input {
            Some(input) => self.draw_strip_with_input(input.aim, surface, area),
            None => self.draw_strip_of_text(surface, area),
        }
    }

    fn draw_detail(&self, surface: &mut Surface, area: &mut Rect) {
        let mut rows = self.detail_rows.map_or(*area, |rows| area.cut_top(rows));
        if let Some(answers) = &self.answers {
            surface.render_stateful(answers, rows.cut_top(ANSWER_ROWS));
        }
        for (text, style) in &self.detail {
            surface.flow(&Prose::styled(text, *style), &mut rows);
        }
        if self.detail_rows.is_none() {
            rows.cut_top(1);
            *area = rows;
        }
    }

    fn draw_strip_with_input(&self, aim: &Aim, surface: &mut Surface, mut area: Rect) {
        let beside_input = aim.draw_in_strip(surface, area.cut_top(1));
        surface.render(Label::new(self.summary.clone()), beside_input);
        if let Some(answers) = &self.answers {
            surface.render_stateful(answers, area.cut_top(1));
        }
        let remarks = match self.reply.clone() {
            Some(reply) => vec![reply],
            None => [self.status_remark()].into_iter().chain(self.remarks.clone()).collect(),
        };
        surface.render(&Remarks { theme: surface.theme, remarks: &remarks }, area);
    }

    /// The strip of a result or a review, which has neither answers nor remarks.
    fn draw_strip_of_text(&self, surface: &mut Surface, mut area: Rect) {
        let theme = surface.theme;
        let headline = area.cut_top(1);
        surface.render(&Headline { theme, tone: self.tone, text: &self.headline }, headline);
        if let Some(target) = self.headline_target {
            surface.hotspots.add(headline, target);
            surface.hotspots.cursor = Some(headline.as_position());
        }
        let reply = Remarks { theme, remarks: self.reply.as_slice() };
        surface.render(&reply, area.cut_top(reply.height(area.width)));
        for (text, style) in self.passages() {
            surface.flow(&Prose::styled(text, *style), &mut area);
        }
        let rows = Prose::new(&self.summary.to_string()).height(area.width);
        if rows <= area.height {
            let summary = Paragraph::new(self.summary.clone()).wrap(Wrap { trim: true });
            surface.render(summary, area.cut_bottom(rows));
        }
    }

    fn passages(&self) -> impl Iterator<Item = &Passage> {
        self.detail.iter().filter(|(text, _)| !text.is_empty())
    }

    /// The headline and the detail as one remark.
    fn status_remark(&self) -> Remark {
        let stop = if self.headline.ends_with(['.', '!', '?']) { "" } else { "." };
        let detail: String = self.passages().map(|(text, _)| format!(" {text}")).collect();
        (self.tone, format!("{}{stop}{detail}", self.headline))
    }
}
