//! You hide, I guess.

use ratatui::layout::Constraint::Max;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;

use super::page::{Page, PageSize};
use crate::games::Answer;
use crate::games::hilo::{Clue, HiLoRules};
use crate::play::classroom::Reverse;
use crate::session::Session;
use crate::text::ClueWord;
use crate::text::classroom::{NOTHING_TO_UNDO, REVERSE_RULES, REVERSE_TITLE};
use crate::text::words::{NUMBER, grouped};
use crate::tui::keys::{Binding, CONFIRM, Direction, Key, Words};
use crate::tui::screens::screen::{About, Nav, Screen};
use crate::tui::surface::{Surface, Target};
use crate::tui::theme::{PLAIN, STRONG, Tone};
use crate::tui::widgets::chrome::Drawn;
use crate::tui::widgets::number_line::{self, Follow, NumberLine, Pin, Stretch};
use crate::tui::widgets::phrase::{Phrase, Word};
use crate::tui::widgets::pixels;
use crate::tui::widgets::text::{Headline, wrap};

const HIGHER: &[Key] = &[Key::arrow(Direction::Up), Key::Char('h'), Key::Char('+')];
const LOWER: &[Key] = &[Key::arrow(Direction::Down), Key::Char('l'), Key::Char('-')];
const CORRECT: &[Key] = &[Key::Enter, Key::Char('y')];
const UNDO: &[Key] = &[Key::Char('u'), Key::Backspace];
const WIDEST_BUTTON: u16 = 22;

pub struct ReverseScreen {
    reverse: Reverse,
    /// Why the last key was refused.
    complaint: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Answer(Answer<Clue>),
    Undo,
    Restart,
}

struct Areas {
    guess: Rect,
    message: Rect,
    line: Rect,
    range: Rect,
    buttons: Rect,
}

impl Areas {
    fn within(page: &Page) -> Self {
        let heights = match page.size {
            PageSize::Tight => [page.inside.height / 5, 3, 4, 1, 1],
            PageSize::Usual => [1 + pixels::height(2), 3, 8, pixels::height(1), 1],
            PageSize::Spacious => [1 + pixels::height(4), 3, 12, pixels::height(2), 3],
        };
        let [guess, message, line, range, buttons] =
            Layout::vertical(heights).flex(Flex::SpaceBetween).areas(page.inside);
        let top_margin = u16::from(page.size > PageSize::Tight);
        let guess = Rect { y: guess.y + top_margin, height: guess.height - top_margin, ..guess };
        Self { guess, message, line, range, buttons }
    }
}

impl ReverseScreen {
    pub fn new(range: HiLoRules) -> Self {
        Self { reverse: Reverse::new(range), complaint: None }
    }

    fn left(&self) -> Stretch {
        if self.reverse.is_over() {
            Stretch::only(self.reverse.guess())
        } else {
            (*self.reverse.transcript().position()).into()
        }
    }

    fn tone(&self) -> Tone {
        if self.reverse.is_over() { Tone::Success } else { Tone::Focus }
    }

    fn badge(&self) -> String {
        let game = self.reverse.transcript();
        let number = game.turns().len() + usize::from(!self.reverse.is_over());
        format!("guess {number} of {} at most", game.start().attempts)
    }

    fn draw_guess(&self, surface: &mut Surface, area: Rect) {
        let (opening, mark) = if self.reverse.is_over() { ("It is", '!') } else { ("Is it", '?') };
        let number = format!("{}{mark}", grouped(self.reverse.guess()));
        let words = [Word::Small(opening), Word::Large(&number)];
        surface.render(&Phrase::new(surface.theme, surface.theme.ink(self.tone()), &words), area);
    }

    /// The complaint, or else what has been said last.
    fn draw_message(&self, surface: &mut Surface, area: Rect) {
        let latest = self.reverse.transcript().turns().last();
        let (text, style) = match (&self.complaint, latest.map(|turn| (turn.guess, turn.answer))) {
            (Some(complaint), _) => (complaint.clone(), surface.theme.tile(Tone::Hot).bold()),
            (None, None) => (self.reverse.introduction(grouped), STRONG),
            (None, Some((_, Answer::Found))) => (self.reverse.ending(), STRONG),
            (None, Some((guess, Answer::Miss(clue)))) => {
                let said = format!("{} than {}", clue.word(), grouped(guess));
                let left = NUMBER.count(self.left().count() as u64);
                // The range and the next guess are drawn large, so they are also written here.
                let [low, high] = [self.left().low, self.left().high].map(grouped);
                let range = if low == high { String::new() } else { format!(", {low} to {high}") };
                let next = grouped(self.reverse.guess());
                (format!("You said {said}. That leaves {left}{range}. Is it {next}?"), PLAIN)
            }
        };
        let lines = wrap(&text, area.width);
        let spare = area.height.saturating_sub(lines.len() as u16);
        let mut rows = area.rows().skip(spare.div_ceil(2).into()).peekable();
        surface.hotspots.cursor = rows.peek().map(|row| row.as_position());
        for (line, row) in lines.into_iter().zip(rows) {
            surface.render(Line::styled(line, style).centered(), row);
        }
    }

    fn draw_line(&self, surface: &mut Surface, area: Rect) {
        let view = number_line::view(self.reverse.transcript(), area.as_size(), Follow::Closely);
        let mut line = NumberLine::new(surface.theme, view, self.left(), Tone::Warm);
        let symbol = if self.reverse.is_over() { "◆" } else { "▼" };
        line.pins.push(Pin { number: self.reverse.guess(), symbol, tone: self.tone() });
        surface.render_stateful(&line, area);
    }

    fn draw_range(&self, surface: &mut Surface, area: Rect) {
        use Word::{Large, Small};

        let left = self.left();
        let [low, high] = [left.low, left.high].map(grouped);
        let guesses = self.reverse.transcript().turns().len() as u64;
        let theme = surface.theme;
        let ink = theme.ink(Tone::Warm);
        if self.reverse.is_over() {
            let noun = if guesses == 1 { "guess" } else { "guesses" };
            let words = [Small("Found in"), Large(&guesses.to_string()), Small(noun)];
            surface.render(&Phrase::new(theme, theme.ink(Tone::Success), &words), area);
        } else if left.count() == 1 {
            let words = [Small("Only"), Large(&low), Small("is left")];
            surface.render(&Phrase::new(theme, ink, &words), area);
        } else {
            let words = [Large(&low), Small("to"), Large(&high)];
            surface.render(&Phrase::new(theme, ink, &words), area);
        }
    }

    fn draw_buttons(&self, surface: &mut Surface, area: Rect) {
        let buttons: &[(&str, Tone, Key)] = if self.reverse.is_over() {
            &[("Undo", Tone::Calm, UNDO[0]), ("Play again", Tone::Success, Key::Enter)]
        } else {
            &[
                ("↓ Lower", Tone::Cold, LOWER[0]),
                ("✓ Correct", Tone::Success, CORRECT[0]),
                ("↑ Higher", Tone::Warm, HIGHER[0]),
            ]
        };
        let widths = buttons.iter().map(|_| Max(WIDEST_BUTTON));
        let places = Layout::horizontal(widths).flex(Flex::Center).spacing(2).split(area);
        for (&place, &(text, tone, key)) in places.iter().zip(buttons) {
            surface.render(&Headline { theme: surface.theme, tone, text }, place);
            surface.hotspots.add(place, Target::Key(key));
        }
    }
}

impl Screen for ReverseScreen {
    type Action = Action;

    fn keys(&self, _session: &Session) -> Vec<Binding<Action>> {
        let answer = |keys, answer, words| Binding::new(keys, Action::Answer(answer), words);
        let mut keys = if self.reverse.is_over() {
            let words = Words::new("Enter", "play again", "think of another");
            vec![Binding::new(CONFIRM, Action::Restart, words).essential().no_repeat()]
        } else {
            vec![
                answer(
                    LOWER,
                    Answer::Miss(Clue::Lower),
                    Words::new("↓", "lower", "mine is lower; also l, -"),
                ),
                answer(
                    CORRECT,
                    Answer::Found,
                    Words::new("Enter", "correct", "that is it; also y"),
                )
                .essential()
                .no_repeat(),
                answer(
                    HIGHER,
                    Answer::Miss(Clue::Higher),
                    Words::new("↑", "higher", "mine is higher; also h, +"),
                ),
            ]
        };
        keys.push(Binding::new(UNDO, Action::Undo, Words::new("u", "undo", "take back an answer")));
        keys.push(Binding::new(
            &[Key::Char('r')],
            Action::Restart,
            Words::new("r", "", "start again"),
        ));
        Binding::and_usual(keys)
    }

    fn act(&mut self, action: Action, _session: &mut Session) -> Nav {
        self.complaint = match action {
            Action::Answer(answer) => {
                self.reverse.answer(answer).err().map(|conflict| conflict.sentence(grouped))
            }
            Action::Undo => (!self.reverse.undo()).then(|| NOTHING_TO_UNDO.into()),
            Action::Restart => {
                self.reverse = self.reverse.restarted();
                None
            }
        };
        Nav::Stay
    }

    fn draw(&self, _session: &Session, surface: &mut Surface, room: Rect) -> Drawn {
        let page = Page::draw(surface, room, REVERSE_TITLE, &self.badge())?;
        let areas = Areas::within(&page);
        self.draw_guess(surface, areas.guess);
        self.draw_message(surface, areas.message);
        self.draw_line(surface, areas.line);
        self.draw_range(surface, areas.range);
        self.draw_buttons(surface, areas.buttons);
        Ok(page.window)
    }

    fn about(&self) -> About {
        About { name: REVERSE_TITLE, text: REVERSE_RULES }
    }
}
