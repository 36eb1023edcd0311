//! What the panel shows of the pencil: where it is, and how the cursor would split the dots.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Tabs, Widget};

use crate::games::hotcold::Heat;
use crate::play::endgame::{Group, Pencil};
use crate::play::{Clue, Game, Guess};
use crate::text::{self, ClueWord};
use crate::tui::areas::Cut;
use crate::tui::boards::{self, Marks};
use crate::tui::surface::{Hotspots, Surface, Target};
use crate::tui::theme::{QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::text::{Figure, Label};

/// Marks an answer that the player has looked into. It must not look like a verdict.
const LOOKED_INTO: &str = "•";

/// Whether each group is shown as won or lost, which waits until the endgame is over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdicts {
    Hidden,
    Shown,
}

/// The last pencilled guess, and a tab for each of its answers.
pub struct Answers<'a> {
    pub theme: Theme,
    pub pencil: &'a Pencil,
    pub verdicts: Verdicts,
}

impl Answers<'_> {
    fn title(&self, group: &Group) -> Line<'static> {
        let mark = match self.verdicts {
            Verdicts::Hidden if self.pencil.has_looked_into(group) => LOOKED_INTO,
            Verdicts::Hidden => " ",
            Verdicts::Shown => verdict_mark(&group.game).0,
        };
        // On the grid a tab has no count. There are many tabs, and the tiles already show the
        // steps.
        match group.clue {
            Clue::Steps(steps) => format!(" {steps}{mark:1}").into(),
            heat => format!(" {} {}{mark} ", heat.word(), group.game.possible()).into(),
        }
    }
}

impl StatefulWidget for &Answers<'_> {
    type State = Hotspots;

    /// In one row, the tabs follow the guess. In two, they go under it.
    fn render(self, mut area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Some((guess, clue)) = self.pencil.path().pop() else { return };
        let (lead, place) = if area.height > 1 {
            let lead = match clue {
                Clue::Steps(_) => format!("Suppose the steps from {guess} are"),
                _ => format!("Suppose {guess} is"),
            };
            (lead, area.cut_top(1))
        } else {
            let lead = format!("If {guess} ");
            let place = area.cut_left(lead.len() as u16);
            (lead, place)
        };
        Label::new(lead).render(place, buf);

        let choices = self.pencil.choices();
        let titles: Vec<Line> = choices.iter().map(|group| self.title(group)).collect();
        let mut row = area;
        for (number, title) in titles.iter().enumerate() {
            hotspots.add(row.cut_left(title.width() as u16), Target::Row(number));
        }
        let tabs = Tabs::new(titles)
            .select(choices.iter().position(|group| group.clue == clue))
            .padding("", "")
            .divider("")
            .highlight_style(self.theme.tile(Tone::Focus).bold());
        tabs.render(area, buf);
    }
}

/// Draws the board's legend, with how many dots would give each answer to `cursor`. It cuts the
/// rows that it uses off the top of `area`.
pub fn draw_split(
    pencil: &Pencil,
    cursor: Option<Guess>,
    verdicts: Verdicts,
    surface: &mut Surface,
    area: &mut Rect,
) {
    let theme = surface.theme;
    let game = pencil.game();
    let legend = boards::of(game).legend(theme, Marks { shading: true, ..Marks::default() });
    if !matches!(game, Game::Heat(_)) {
        return legend
            .into_iter()
            .for_each(|line| surface.render(Label::new(line), area.cut_top(1)));
    }
    let groups = cursor.map(|guess| game.groups(guess)).unwrap_or_default();
    for (heat, line) in Heat::ALL.into_iter().zip(legend) {
        let group = groups.iter().find(|group| group.clue == Clue::Heat(heat));
        let mut value = Line::from(count(group));
        if verdicts == Verdicts::Shown {
            let (mark, tone) = group.map_or((" ", Tone::Calm), |group| verdict_mark(&group.game));
            value.push_span(Span::styled(format!(" {mark}"), theme.ink(tone).bold()));
        } else if group.is_some_and(|group| pencil.has_looked_into(group)) {
            value.spans.insert(0, Span::raw(format!("seen{LOOKED_INTO} ")));
        }
        let row = area.cut_top(1);
        surface.render(&Figure { name: "", value }, row);
        surface.render(line, row);
    }
    surface.render(Label::styled(text::endgame::STRAIGHT_LINE, QUIET), area.cut_top(1));
}

/// The counts of `draw_split` in a few words, for a strip.
pub fn split_summary(game: &Game, cursor: Option<Guess>) -> String {
    let clues = cursor.map(|guess| game.clues(guess)).unwrap_or_default();
    let heats = clues.into_iter().filter(|(clue, _)| matches!(clue, Clue::Heat(_)));
    heats.map(|(clue, count)| format!("  {} {count}", clue.word())).collect()
}

fn count(group: Option<&Group>) -> Span<'static> {
    match group {
        Some(group) => Span::styled(group.game.possible().to_string(), STRONG),
        None => Span::styled("0", QUIET),
    }
}

fn verdict_mark(group: &Game) -> (&'static str, Tone) {
    if group.is_winnable() { ("✓", Tone::Success) } else { ("✗", Tone::Calm) }
}
