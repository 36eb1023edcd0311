//! The race over every secret: the average, the worst case, and how they grow.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::block;
use ratatui::widgets::Widget;

use super::page::{self, Page, PageSize};
use crate::play::classroom::{SearchCosts, Strategy};
use crate::session::Session;
use crate::text::classroom::{RACE_RULES, RACE_TITLE, average, rounded};
use crate::text::words::NUMBER;
use crate::tui::areas::Cut;
use crate::tui::keys::{Binding, Key, Words};
use crate::tui::screens::screen::{About, Nav, Screen};
use crate::tui::surface::Surface;
use crate::tui::theme::{PLAIN, QUIET, STRONG};
use crate::tui::widgets::chrome::Drawn;
use crate::tui::widgets::phrase::Phrase;
use crate::tui::widgets::text::{Headline, Label};
use crate::tui::widgets::{fill, pixels};

const SWITCH: &[Key] = &[Key::Tab, Key::Enter, Key::Char(' ')];
/// The least width of the column that names the rows.
const LEAST_LABEL: u16 = 7;
const EIGHTHS: [&str; 8] = [
    "",
    block::ONE_EIGHTH,
    block::ONE_QUARTER,
    block::THREE_EIGHTHS,
    block::HALF,
    block::FIVE_EIGHTHS,
    block::THREE_QUARTERS,
    block::SEVEN_EIGHTHS,
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Average,
    Worst,
}

impl Measure {
    fn of(self, figures: SearchCosts, strategy: Strategy) -> f64 {
        match self {
            Self::Average => figures.cost(strategy).average,
            Self::Worst => figures.cost(strategy).worst as f64,
        }
    }

    /// What doubling a large range does to this measure.
    fn trend(self, strategy: Strategy) -> &'static str {
        match (strategy, self) {
            (Strategy::Linear, _) | (Strategy::Random, Self::Worst) => "doubles",
            (Strategy::Random, Self::Average) => "adds 1.4",
            (Strategy::Binary, _) => "adds 1",
        }
    }
}

pub struct CostsScreen {
    figures: SearchCosts,
    /// What the chart shows.
    charted: Measure,
}

struct Areas {
    names: Rect,
    average: Rect,
    worst: Rect,
    caption: Rect,
    chart: Rect,
    trends: Rect,
}

impl Areas {
    fn within(page: &Page, ranges: u16) -> Self {
        let (margin, digits) = match page.size {
            PageSize::Tight => (0, 1),
            PageSize::Usual => (1, pixels::height(1)),
            PageSize::Spacious => (1, 1 + pixels::height(2)),
        };
        let gap = u16::from(page.size < PageSize::Spacious);
        let rows = [
            Length(margin),
            Length(1),
            Length(margin),
            Length(digits),
            Length(digits),
            Length(gap),
            Min(0),
        ];
        let [_, names, _, average, worst, _, rest] = Layout::vertical(rows).areas(page.inside);
        // The rows of the chart are of equal height. Any room left over goes above and below it.
        let around_chart = 2 + margin;
        let room = rest.height - around_chart;
        let chart_height = if room < ranges { room } else { room / ranges * ranges };
        let rest = rest.middle(Size::new(rest.width, chart_height + around_chart));
        let [caption, chart, _, trends] =
            Layout::vertical([1, chart_height, margin, 1]).areas(rest);
        Self { names, average, worst, caption, chart, trends }
    }
}

impl CostsScreen {
    pub fn new(figures: SearchCosts) -> Self {
        Self { figures, charted: Measure::Average }
    }

    /// Writes a row's `label`, and gives the place for each strategy beside it.
    fn row(&self, surface: &mut Surface, area: Rect, label: Label) -> [(Strategy, Rect); 3] {
        let widths = self.figures.growth().map(|figures| rounded(figures.numbers as f64).len());
        let width = Length((widths.max().unwrap_or(0) as u16).max(LEAST_LABEL));
        let columns = [width, Constraint::Fill(1), Constraint::Fill(1), Constraint::Fill(1)];
        let [place, columns @ ..] = Layout::horizontal(columns).spacing(2).areas::<4>(area);
        surface.render(label.right_aligned(), place.middle(Size::new(place.width, 1)));
        std::array::from_fn(|index| (Strategy::ALL[index], columns[index]))
    }

    fn draw_names(&self, surface: &mut Surface, area: Rect) {
        for (strategy, place) in self.row(surface, area, Label::styled("Guesses", QUIET)) {
            let text = &strategy.name().to_uppercase();
            surface.render(
                &Headline { theme: surface.theme, tone: page::tone(strategy), text },
                place,
            );
        }
    }

    fn draw_measure(&self, surface: &mut Surface, area: Rect, name: &str, measure: Measure) {
        for (strategy, place) in self.row(surface, area, Label::styled(name, STRONG)) {
            let value = measure.of(self.figures, strategy);
            let exact = average(value);
            let text = if exact.len() <= place.width.into() { exact } else { rounded(value) };
            let ink = surface.theme.ink(page::tone(strategy));
            surface.render(&Phrase::large(surface.theme, ink, &text), place);
        }
    }

    fn draw_caption(&self, surface: &mut Surface, mut row: Rect) {
        let [(_, first), ..] = self.row(surface, row, Label::styled("Numbers", QUIET));
        row.cut_left(first.x - row.x);
        let (caption, other_name, other) = match self.charted {
            Measure::Average => ("Average as the range doubles", "Worst", Measure::Worst),
            Measure::Worst => ("Worst as the range doubles", "Average", Measure::Average),
        };
        surface.render(Label::styled(caption, STRONG), row.cut_left(caption.len() as u16 + 2));
        // A screen reader cannot read the large figures above. The chart's first row repeats those
        // of the charted measure in text, and this note repeats the others.
        let figures = Strategy::ALL.map(|strategy| average(other.of(self.figures, strategy)));
        let note = format!("{other_name} above: {}", figures.join(" / "));
        if note.len() <= row.width.into() {
            surface.render(Label::styled(note, QUIET).right_aligned(), row);
        }
    }

    /// A row for each range, with all the bars to one scale.
    fn draw_chart(&self, surface: &mut Surface, mut area: Rect) {
        let ranges: Vec<SearchCosts> = self.figures.growth().take(area.height.into()).collect();
        let Some(&widest) = ranges.last() else { return };
        let most = self.charted.of(widest, Strategy::Linear);
        let label_width = rounded(most).len() as u16;
        let pitch = area.height / ranges.len() as u16;
        for figures in ranges {
            let label = Label::new(rounded(figures.numbers as f64));
            for (strategy, place) in self.row(surface, area.cut_top(pitch), label) {
                let value = self.charted.of(figures, strategy);
                let length = f64::from(place.width.saturating_sub(label_width + 2)) * value / most;
                let ink = surface.theme.ink(page::tone(strategy));
                surface.render(&ValueBar { length, ink, value: &rounded(value) }, place);
            }
        }
    }

    fn draw_trends(&self, surface: &mut Surface, row: Rect) {
        for (strategy, place) in self.row(surface, row, Label::styled("Roughly", PLAIN)) {
            let style = surface.theme.ink(page::tone(strategy)).bold();
            surface.render(Label::styled(self.charted.trend(strategy), style), place);
        }
    }
}

/// A bar with its value after it. A tiny value still gets a sliver, where `BarChart` draws nothing.
struct ValueBar<'a> {
    /// In cells.
    length: f64,
    ink: Style,
    value: &'a str,
}

impl Widget for &ValueBar<'_> {
    fn render(self, mut area: Rect, buf: &mut Buffer) {
        let eighths = ((self.length * 8.0).round() as usize).max(1);
        let tip = EIGHTHS[eighths % 8];
        fill(block::FULL, self.ink).render(area.cut_left((eighths / 8) as u16), buf);
        fill(tip, self.ink).render(area.cut_left(u16::from(!tip.is_empty())), buf);
        area.cut_left(1);
        Label::new(self.value).render(area.middle(Size::new(area.width, 1)), buf);
    }
}

impl Screen for CostsScreen {
    type Action = Measure;

    fn keys(&self, _session: &Session) -> Vec<Binding<Measure>> {
        let (other, words) = match self.charted {
            Measure::Average => {
                (Measure::Worst, Words::new("Tab", "worst case", "chart the worst case"))
            }
            Measure::Worst => (Measure::Average, Words::new("Tab", "average", "chart the average")),
        };
        Binding::and_usual([Binding::new(SWITCH, other, words).essential()])
    }

    fn act(&mut self, charted: Measure, _session: &mut Session) -> Nav {
        self.charted = charted;
        Nav::Stay
    }

    fn draw(&self, _session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let title = format!("{RACE_TITLE} · Every secret");
        let page = Page::draw(surface, room, &title, &NUMBER.count(self.figures.numbers))?;
        let areas = Areas::within(&page, self.figures.growth().count() as u16);
        self.draw_names(surface, areas.names);
        self.draw_measure(surface, areas.average, "Average", Measure::Average);
        self.draw_measure(surface, areas.worst, "Worst", Measure::Worst);
        self.draw_caption(surface, areas.caption);
        self.draw_chart(surface, areas.chart);
        self.draw_trends(surface, areas.trends);
        Ok(page.window)
    }

    fn about(&self) -> About {
        About { name: RACE_TITLE, text: RACE_RULES }
    }
}
