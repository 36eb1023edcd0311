//! Higher or Lower: the verdict and the number line, over the chart.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::board::{Board, Extras, Marks, Pane, Status, Typing, own};
use super::{hilo_chart, hilo_split};
use crate::games::hilo::{Hint, Settings};
use crate::games::{Outcome, Position, Transcript};
use crate::play::Guess;
use crate::text::HintWord;
use crate::text::words::{GUESS, NUMBER, capitalised, grouped};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::Step;
use crate::tui::theme::{QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::number_line::{self, BAR_HEIGHT, Follow, Lit, NumberLine, Pin, Stretch};
use crate::tui::widgets::phrase::{self, Word};
use crate::tui::widgets::table::{Column, Table};
use crate::tui::widgets::{self, pixels};

/// Under the line: what is left, or how two guesses would split it.
const CAPTION_HEIGHT: u16 = 2;
const LARGEST: Size = Size::new(110, 44);
/// A pane this large has double lettering, and cells for a hundred numbers.
const SPACIOUS: Size = Size::new(70, 34);
const SPACIOUS_LINE_HEIGHT: u16 = 10;
/// The rows from which there is room for large lettering, and for gaps as well.
const HEIGHT_FOR_LETTERING: u16 = 16;
const HEIGHT_FOR_GAPS: u16 = 19;
/// A score with more characters than this gets a shorter name.
const LONG_SCORE: usize = 18;

/// Where the parts of the board go.
struct Areas {
    verdict: Rect,
    line: Rect,
    caption: Rect,
    chart: Rect,
}

impl Areas {
    fn within(pane: Rect, range: Stretch) -> Self {
        let is_spacious = pane.width >= SPACIOUS.width && pane.height >= SPACIOUS.height;
        let mut rest = pane.inner(Margin::new(if is_spacious { 3 } else { 1 }, 0));
        let gap = u16::from(pane.height >= HEIGHT_FOR_GAPS);
        let wide_gap = u16::from(is_spacious);
        let (verdict_height, line_height) = if is_spacious {
            let cells =
                number_line::cells_height(range, Size::new(rest.width, SPACIOUS_LINE_HEIGHT));
            (pixels::height(2), cells.unwrap_or(BAR_HEIGHT + 1))
        } else if pane.height >= HEIGHT_FOR_LETTERING {
            (pixels::LETTER_HEIGHT, BAR_HEIGHT)
        } else {
            (1, BAR_HEIGHT)
        };
        rest.cut_top(gap);
        let verdict = rest.cut_top(verdict_height);
        rest.cut_top(wide_gap);
        let line = rest.cut_top(line_height);
        rest.cut_top(wide_gap);
        let caption = rest.cut_top(CAPTION_HEIGHT);
        rest.cut_top(gap);
        Self { verdict, line, caption, chart: rest }
    }
}

pub struct HiLo<'a> {
    pub game: &'a Transcript<Settings>,
    pub secret: Option<i64>,
    pub has_adversary: bool,
}

impl Board for HiLo<'_> {
    fn typing(&self) -> Typing {
        Typing {
            // A full stop is let in so that `2.5` is refused whole, not read as 25.
            accepts: |character| matches!(character, '0'..='9' | ',' | '-' | '+' | '_' | '.'),
            keys: "0-9 -",
            help: "type a number",
            placeholder: "type a number",
            keeps_cursor: false,
        }
    }

    fn home(&self) -> Option<Guess> {
        None
    }

    fn step(&self, from: Option<Guess>, step: Step) -> Guess {
        let bounds = self.game.position();
        let range = self.game.start();
        let Some(from) = own::<i64>(from) else { return bounds.midpoint().into() };
        let (across, down) = step.direction.offset();
        let length = if step.leap { (bounds.possible() as i64 / 10).max(2) } else { 1 };
        (from + i64::from(across - down) * length).clamp(range.low, range.high).into()
    }

    fn least_size(&self) -> Size {
        Size::new(42, 2 + BAR_HEIGHT + CAPTION_HEIGHT)
    }

    fn size(&self, room: Size) -> Size {
        Size::new(room.width.min(LARGEST.width), room.height.min(LARGEST.height))
    }

    fn draw(&self, canvas: &mut Canvas, pane: Pane, marks: Marks) {
        let areas = Areas::within(pane.area, (*self.game.start()).into());
        // Once the game is over there is nothing left to hide.
        let marks = Marks { shading: marks.shading || self.game.outcome().is_over(), ..marks };
        self.draw_verdict(canvas, areas.verdict);
        self.number_line(areas.line.as_size(), marks).draw(canvas, areas.line);
        let mut caption = areas.caption;
        if let Some(guess) = self.split_by(marks) {
            let guesses = pins(marks.cursor().or(Some(guess)), marks);
            let rows = caption.cut_bottom(guesses.len() as u16);
            hilo_split::draw(canvas, rows, self.left(), &guesses);
        }
        self.draw_caption(canvas, caption, marks);
        hilo_chart::draw(self.game, canvas, areas.chart, marks);
    }

    fn history(&self, canvas: &mut Canvas, mut area: Rect, extras: Extras) {
        let theme = canvas.theme;
        let turns = self.game.turns();
        if !self.game.outcome().is_over() {
            self.draw_counters(canvas, &mut area);
        }
        let columns = [
            Column::right("#"),
            Column::right("Your guess"),
            Column::left("Feedback"),
            Column::left("").spare(1),
        ];
        Table { columns, rows: turns.len(), selected: None }.draw(canvas, area, |index| {
            let hint = turns[index].answer.hint();
            let feedback = vec![
                Span::styled(mark(hint), theme.ink(tone(hint))),
                " ".into(),
                hint.map_or("Correct".into(), |hint| capitalised(&hint.word())).into(),
            ];
            [
                (index + 1).to_string().into(),
                grouped(turns[index].guess).into(),
                feedback.into(),
                extras.grade_cell(theme, index),
            ]
        });
    }

    fn summary(&self, _theme: Theme, _extras: Extras) -> Line<'static> {
        let next = self.game.turns().len() + 1;
        let attempts = self.game.start().attempts;
        format!("Guess {next} of {attempts}. Score {}", grouped(self.game.at_stake())).into()
    }

    fn status(&self, _shading: bool) -> Status {
        let bounds = self.game.position();
        let range = format!("between {} and {}", grouped(bounds.low), grouped(bounds.high));
        match self.latest_miss() {
            Some((guess, hint)) => Status {
                tone: tone(Some(hint)),
                headline: format!("{} than {}", capitalised(&hint.word()), grouped(guess)),
                detail: format!("{} left.", GUESS.count(bounds.attempts.into())),
            },
            None if self.has_adversary => Status {
                tone: Tone::Calm,
                headline: "No number is chosen".into(),
                detail: format!("Corner me {range}."),
            },
            None => Status {
                tone: Tone::Calm,
                headline: "I'm thinking of a number".into(),
                detail: format!("It is {range}."),
            },
        }
    }
}

impl HiLo<'_> {
    /// The numbers that are still possible.
    fn left(&self) -> Stretch {
        match self.game.turns().last() {
            Some(turn) if turn.found() => Stretch::only(turn.guess),
            _ => (*self.game.position()).into(),
        }
    }

    fn latest_miss(&self) -> Option<(i64, Hint)> {
        let turn = self.game.misses().last()?;
        Some((turn.guess, turn.answer.hint()?))
    }

    fn split_by(&self, marks: Marks) -> Option<i64> {
        own(marks.split_by).filter(|_| marks.shading && self.left().count() > 1)
    }

    /// They take their rows from `area`, and a gap after them.
    fn draw_counters(&self, canvas: &mut Canvas, area: &mut Rect) {
        let score = grouped(self.game.at_stake());
        let score_name = if score.len() > LONG_SCORE { "Score" } else { "Current score" };
        let counters = [
            ("Guesses made", self.game.turns().len().to_string()),
            ("Guesses remaining", self.game.position().attempts.to_string()),
            (score_name, score),
        ];
        for (name, value) in counters {
            widgets::figure(canvas, area.cut_top(1), name, &value);
        }
        area.cut_top(1);
    }

    fn draw_verdict(&self, canvas: &mut Canvas, area: Rect) {
        use Word::{Large, Small};

        let theme = canvas.theme;
        if let Some(secret) = self.secret {
            let words = [Small("It was"), Large(&grouped(secret))];
            phrase::draw(canvas, area, &[&words], theme.ink(self.game.outcome().into()));
        } else if let Some((guess, hint)) = self.latest_miss() {
            let way = hint.word().to_uppercase();
            let number = grouped(guess);
            let all_large = [Large(&way), Small("than"), Large(&number)];
            let word_large = [Large(&way), Small(&format!("than {number}"))];
            let arrow_large = [Large(mark(Some(hint))), Small(&format!("{way} than {number}"))];
            phrase::draw(
                canvas,
                area,
                &[&all_large, &word_large, &arrow_large],
                theme.ink(tone(Some(hint))),
            );
        } else {
            let [low, high] = [self.left().low, self.left().high].map(grouped);
            let range = [Large(&low), Small("to"), Large(&high)];
            phrase::draw(canvas, area, &[&range, &[Large("READY?")]], theme.ink(Tone::Focus));
        }
    }

    fn number_line(&self, room: Size, marks: Marks) -> NumberLine {
        let outcome = self.game.outcome();
        let left = self.left();
        let mut line = if marks.shading {
            let tone = if outcome == Outcome::Won { Tone::Success } else { Tone::Warm };
            NumberLine::new(number_line::view(self.game, room, Follow::Closely), left, tone)
        } else {
            let view = number_line::view(self.game, room, Follow::Loosely);
            NumberLine::new(view, view, Tone::Calm)
        };
        if let Some(guess) = self.split_by(marks) {
            line.lit.push(Lit { stretch: left.below(guess), tone: tone(Some(Hint::Lower)) });
        }
        let secret = self.secret.map(|number| Pin { number, symbol: "◆", tone: outcome.into() });
        line.pins.extend(secret);
        line.pins.extend(pins(marks.cursor(), marks));
        line.takes_clicks = true;
        line
    }

    fn draw_caption(&self, canvas: &mut Canvas, mut area: Rect, marks: Marks) {
        let count = NUMBER.count(self.left().count() as u64);
        let words = match self.game.outcome() {
            Outcome::Won => return,
            Outcome::Lost => " left at the end",
            Outcome::Unfinished if self.game.turns().is_empty() => " to choose from",
            Outcome::Unfinished => " left",
        };
        let first_row = area.cut_top(1);
        if marks.shading {
            let spans = vec![Span::styled(count, STRONG), words.into()];
            canvas.line(first_row, Line::from(spans).centered());
        }
        if self.has_adversary && self.secret.is_none() {
            canvas.line(area, Line::styled("No number has been chosen.", QUIET).centered());
        }
    }
}

/// The best guesses, and over them the player's own.
fn pins(guess: Option<i64>, marks: Marks) -> Vec<Pin> {
    let stars: Vec<i64> = marks.stars.iter().filter_map(|&star| own(Some(star))).collect();
    let star = |&number: &i64| Pin { number, symbol: "★", tone: Tone::Success };
    let mut pins: Vec<Pin> = stars.iter().filter(|&&star| Some(star) != guess).map(star).collect();
    pins.extend(guess.map(|number| {
        let symbol = if stars.contains(&number) { "★" } else { "▼" };
        Pin { number, symbol, tone: Tone::Focus }
    }));
    pins
}

fn tone(hint: Option<Hint>) -> Tone {
    match hint {
        Some(Hint::Higher) => Tone::Warm,
        Some(Hint::Lower) => Tone::Cold,
        None => Tone::Success,
    }
}

fn mark(hint: Option<Hint>) -> &'static str {
    match hint {
        Some(Hint::Higher) => "↑",
        Some(Hint::Lower) => "↓",
        None => "✓",
    }
}
