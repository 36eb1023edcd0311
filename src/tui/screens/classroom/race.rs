//! The race: a lane for each strategy.

use std::ops::RangeInclusive;

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::Line;

use super::page::{self, Page, PageSize};
use crate::games::Position;
use crate::play::classroom::{Race, Runner, SearchCosts};
use crate::session::Session;
use crate::text::classroom::{RACE_RULES, RACE_TITLE};
use crate::text::words::{GUESS, capitalised, grouped};
use crate::tui::areas::Cut;
use crate::tui::keys::{Binding, Direction, Key, Words};
use crate::tui::screens::screen::{About, Nav, Route, Screen};
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::{PLAIN, QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::chrome::Drawn;
use crate::tui::widgets::number_line::{Lit, NumberLine, Pin, Stretch};
use crate::tui::widgets::phrase::{Phrase, Word};
use crate::tui::widgets::pixels::{self, Lettering};
use crate::tui::widgets::text::{Headline, Label};

const STEP: &[Key] = &[Key::Enter, Key::Char(' '), Key::arrow(Direction::Right)];
const STEP_BACK: &[Key] = &[Key::arrow(Direction::Left), Key::Backspace];
const FIGURES: &[Key] = &[Key::Char('f'), Key::Tab];
const PLACES: [&str; 3] = ["1st", "2nd", "3rd"];
/// At 80x24 this leaves just enough for rows of twenty numbered cells.
const LEAST_SIDE: u16 = 14;

pub struct RaceScreen(pub Race);

#[derive(Clone, Copy)]
pub enum Action {
    Step,
    StepBack,
    Finish,
    Costs,
    Another,
}

/// Where the parts of one lane go.
struct Lane {
    name: Rect,
    count: Rect,
    news: Rect,
    line: Rect,
}

impl Lane {
    /// The figures stand beside the line, with room for the `most` guesses if it can be spared.
    fn beside(area: Rect, most: u64, scale: u16) -> Self {
        let digits = Lettering::of(&grouped(most), scale).map_or(0, |digits| digits.size().width);
        let width = digits.min(area.width * 2 / 5).max(LEAST_SIDE * scale);
        let [side, line] = Layout::horizontal([Length(width), Min(0)]).spacing(1).areas(area);
        let [name, count, news] = Layout::vertical([Length(1), Min(0), Length(1)]).areas(side);
        Self { name, count, news, line }
    }

    /// The figures take one row, over the line.
    fn above(area: Rect) -> Self {
        let [top, line] = Layout::vertical([Length(1), Min(0)]).areas(area);
        let [name, count] = Layout::horizontal([Length(LEAST_SIDE), Min(0)]).areas(top);
        Self { name, count, news: Rect::ZERO, line }
    }
}

impl RaceScreen {
    fn lay_out(&self, page: &Page) -> (Rect, [Lane; 3]) {
        let most = self.0.range().possible();
        let (heading, lane) = match page.size {
            PageSize::Tight => (1, (page.inside.height - 1) / 3),
            PageSize::Usual => (pixels::height(1), 5),
            PageSize::Spacious => (pixels::height(2), 10),
        };
        let mut area = page.inside;
        area.cut_top(u16::from(page.size == PageSize::Spacious));
        let [heading, lanes @ ..] =
            Layout::vertical([heading, lane, lane, lane]).flex(Flex::SpaceBetween).areas::<4>(area);
        let lanes = lanes.map(|area| match page.size {
            PageSize::Tight => Lane::above(area),
            PageSize::Usual => Lane::beside(area, most, 1),
            PageSize::Spacious => Lane::beside(area, most, 2),
        });
        (heading, lanes)
    }

    fn draw_heading(&self, surface: &mut Surface, area: Rect) {
        let secret = grouped(self.0.secret());
        let opening = [Word::Small("The secret is"), Word::Large(&secret)];
        let ink = surface.theme.ink(Tone::Success);
        let winners = self.0.winners().map(|winners| capitalised(&winners));
        let phrase = match &winners {
            Some(winners) if area.height > 1 => {
                Phrase::new(surface.theme, ink, &[opening[0], opening[1], Word::Small(winners)])
                    .or(&opening)
            }
            _ => Phrase::new(surface.theme, ink, &opening),
        };
        surface.render(&phrase, area);
    }

    fn draw_lane(&self, surface: &mut Surface, lane: &Lane, runner: Runner) {
        let theme = surface.theme;
        let tone = page::tone(runner.strategy);
        let name = runner.strategy.name().to_uppercase();
        let name = match self.0.place(runner) {
            Some(place) => format!("{name} · {}", PLACES[place - 1]),
            None => name,
        };
        surface.render(&Headline { theme, tone, text: &name }, lane.name);

        if lane.count.height == 1 {
            surface.render(
                Label::styled(GUESS.count(runner.guesses), STRONG).right_aligned(),
                lane.count,
            );
        } else {
            let count = grouped(runner.guesses);
            surface.render(&Phrase::large(theme, theme.ink(tone), &count), lane.count);
        }
        surface.render(Label::new(news(runner, lane.news.as_size())).centered(), lane.news);
        surface.render_stateful(&self.line(theme, runner), lane.line);
    }

    fn line(&self, theme: Theme, runner: Runner) -> NumberLine {
        let tone = page::tone(runner.strategy);
        let mut line = NumberLine::new(theme, self.0.range().into(), runner.left.into(), tone);
        if runner.has_finished() {
            // The guesses that it took light up, so that the lanes can be compared at a glance.
            let tried = self.0.trail(runner).into_iter().map(RangeInclusive::into_inner);
            line.lit.extend(tried.map(|(low, high)| Lit { stretch: Stretch { low, high }, tone }));
        }
        line.pins.push(Pin { number: self.0.secret(), symbol: "◆", tone: Tone::Success });
        if let Some((number, _)) = runner.latest
            && !runner.has_finished()
        {
            line.pins.push(Pin { number, symbol: "✗", tone: Tone::Hot });
        }
        line
    }
}

/// The line under a strategy's count, such as `50 is too low`. If that does not fit, only the
/// number line shows the guess.
fn news(runner: Runner, room: Size) -> Line<'static> {
    let noun = if runner.guesses == 1 { GUESS.0 } else { GUESS.1 };
    match runner.news(grouped) {
        None => Line::styled(runner.strategy.habit(), QUIET),
        Some(news) if !runner.has_finished() && news.len() <= room.width.into() => news.into(),
        Some(_) if runner.has_finished() => {
            Line::styled(format!("{} tried (lit)", grouped(runner.guesses)), PLAIN)
        }
        Some(_) => Line::styled(noun, PLAIN),
    }
}

impl Screen for RaceScreen {
    type Action = Action;

    fn keys(&self, _session: &Session) -> Vec<Binding<Action>> {
        let figures = |keys, name| {
            Binding::new(keys, Action::Costs, Words::new(name, "figures", "average and worst case"))
        };
        let mut keys = if self.0.is_over() {
            vec![figures(&[Key::Enter, Key::Char('f'), Key::Tab], "Enter").essential().no_repeat()]
        } else {
            vec![
                Binding::new(
                    STEP,
                    Action::Step,
                    Words::new("Enter", "step", "a guess each; also →"),
                )
                .essential(),
                Binding::new(
                    &[Key::Char('e')],
                    Action::Finish,
                    Words::new("e", "end", "run to the end"),
                ),
                figures(FIGURES, "f"),
            ]
        };
        keys.push(Binding::new(
            &[Key::Char('r')],
            Action::Another,
            Words::new("r", "new race", "another secret"),
        ));
        keys.push(Binding::new(
            STEP_BACK,
            Action::StepBack,
            Words::new("←", "", "take back a step"),
        ));
        Binding::and_usual(keys)
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match action {
            Action::Step => self.0.step(),
            Action::StepBack => self.0.step_back(),
            Action::Finish => self.0.finish(),
            Action::Another => self.0 = session.race(self.0.settings(), None),
            Action::Costs => {
                return Nav::Open(Route::Costs(SearchCosts { numbers: self.0.range().possible() }));
            }
        }
        Nav::Stay
    }

    fn draw(&self, _session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let range = self.0.range();
        // A screen reader cannot read the large counts, so the badge gives the highest in text.
        let steps = self.0.runners().into_iter().map(|runner| runner.guesses).max().unwrap_or(0);
        let [low, high] = [range.low, range.high].map(grouped);
        let badge = format!("{} · {low} to {high}", GUESS.count(steps));
        let page = Page::draw(surface, room, RACE_TITLE, &badge)?;
        let (heading, lanes) = self.lay_out(&page);
        self.draw_heading(surface, heading);
        for (lane, runner) in lanes.iter().zip(self.0.runners()) {
            self.draw_lane(surface, lane, runner);
        }
        surface.hotspots.add(page.inside, Target::Key(Key::Char(' ')));
        Ok(page.window)
    }

    fn about(&self) -> About {
        About { name: RACE_TITLE, text: RACE_RULES }
    }
}
