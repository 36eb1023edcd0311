//! The card of one game: its board, the squares of its best game, and four figures.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::play::{BoardTotals, Squares};
use crate::text::words::{GAME, GUESS, capitalised, grouped};
use crate::tui::areas::Cut;
use crate::tui::motion::ENDING;
use crate::tui::surface::Surface;
use crate::tui::theme::{QUIET, STRONG};
use crate::tui::widgets::squares::{self, SquaresView};
use crate::tui::widgets::text::{Headline, Label};

/// In less room than this, a card is brief: two rows, with its figures in a line.
pub const LEAST: Size = Size::new(17, 8);
pub const BRIEF_ROWS: u16 = 2;
/// A card that gets this width has its figures beside its squares, and not under them.
pub const WIDEST: u16 = 62;

const FIGURES: Size = Size::new(24, 4);
/// A card this wide has a clear column on each side of its figures.
const ROOM_FOR_PADDING: u16 = 23;
/// A card this tall has clear rows between its parts.
const TALL: u16 = 14;
/// The longest title, with a space on each side.
const TITLE_WIDTH: u16 = 18;
const LARGEST_PITCH: u16 = 7;

/// Draws each board's card in its place. Their rows of squares are of one size, though a whole
/// board may need smaller ones.
pub fn draw_all(boards: &[BoardTotals], surface: &mut Surface, places: &[Rect]) {
    let cards: Vec<Card> =
        boards.iter().zip(places).map(|(board, &place)| Card::new(board, place)).collect();
    let in_one_row = cards.iter().filter(|card| card.squares.side.is_none());
    let pitches = in_one_row.map(|card| squares::pitch_in(&card.squares, card.parts.squares));
    let largest_pitch = pitches.fold(LARGEST_PITCH, u16::min);
    cards.iter().for_each(|card| card.draw(largest_pitch, surface));
}

/// Where the parts of a card go.
struct Parts {
    title: Rect,
    board: Rect,
    result: Rect,
    squares: Rect,
    key: Rect,
    figures: Rect,
}

impl Parts {
    fn whole(area: Rect, squares: &Squares) -> Self {
        let gap = u16::from(area.height >= TALL);
        let rows = [Length(1), Length(1), Length(1), Length(gap), Fill(1)];
        let [title, board, result, _, body] = Layout::vertical(rows).areas(area);
        let [best, figures] = match area.width == WIDEST {
            true => Layout::horizontal([Fill(1); 2]).areas(body),
            false => Layout::vertical([Fill(1), Length(FIGURES.height)]).spacing(gap).areas(body),
        };
        let most_rows = (squares.rows() as u16 * LARGEST_PITCH).div_ceil(2);
        let [squares, key] =
            Layout::vertical([Max(most_rows), Length(1)]).flex(Flex::Center).areas(best);
        let padding = u16::from(area.width >= ROOM_FOR_PADDING);
        let figures = figures.inner(Margin::new(padding, 0)).middle(FIGURES);
        Self { title, board, result, squares, key, figures }
    }

    fn brief(area: Rect, result_width: u16) -> Self {
        let [first, figures] = Layout::vertical([1, 1]).areas(area);
        let columns = Layout::horizontal([Length(TITLE_WIDTH), Fill(1), Length(result_width)]);
        let [title, squares, result] = columns.spacing(1).areas(first);
        Self { title, board: Rect::ZERO, result, squares, key: Rect::ZERO, figures }
    }
}

struct Card<'a> {
    board: &'a BoardTotals<'a>,
    squares: Squares,
    result: String,
    parts: Parts,
}

impl<'a> Card<'a> {
    fn new(board: &'a BoardTotals<'a>, area: Rect) -> Self {
        let result = capitalised(&board.best.result());
        let squares = board.best.squares();
        let parts = match area.holds(LEAST) {
            true => Parts::whole(area, &squares),
            false => Parts::brief(area, result.len() as u16),
        };
        Self { board, squares, result, parts }
    }

    fn draw(&self, largest_pitch: u16, surface: &mut Surface) {
        let Self { board, squares, result, parts } = self;
        let (theme, kind) = (surface.theme, board.best.kind());
        let progress = surface.progress(ENDING).between(0.2, 1.0);
        surface.render(&Headline { theme, tone: kind.into(), text: kind.title() }, parts.title);
        surface.render(Label::styled(board_name(board), QUIET).centered(), parts.board);
        surface.render(&SquaresView { theme, squares, largest_pitch, progress }, parts.squares);
        surface.render(Label::styled(result, STRONG).centered(), parts.result);
        surface.render(squares::key(theme, squares, parts.key.width).centered(), parts.key);
        surface.render(Figures(board), parts.figures);
    }
}

/// The line under a card's title. Endgames of all levels share a card, so it says how many were solved.
fn board_name(BoardTotals { tally, best }: &BoardTotals) -> String {
    match best.mode().is_puzzle() {
        true => format!("{} of {} solved", tally.wins, tally.games),
        false => best.settings.board_name(),
    }
}

/// The four figures of a board: a row for each, or all in one if there is only one row.
struct Figures<'a>(&'a BoardTotals<'a>);

impl Figures<'_> {
    fn in_a_line(&self) -> String {
        let tally = self.0.tally;
        let (games, guesses) = (GAME.count(tally.games), GUESS.count(tally.guesses));
        let best = tally.best_game.map(|best| format!(", best {best}")).unwrap_or_default();
        format!("{games}, {guesses}, {} each{best}", tally.guesses_per_game())
    }

    /// Each figure's name, a shorter name for when the figure is long, and the figure.
    fn in_rows(&self) -> [([&'static str; 2], String); 4] {
        let BoardTotals { tally, best } = *self.0;
        // The best score, or the latest solve, is not always the win with the fewest guesses.
        let fewest = match tally.best_game {
            Some(guesses) if guesses != best.game.guess_count() as u64 => {
                (["Fewest guesses", "Fewest"], grouped(guesses))
            }
            Some(guesses) => (["Best game", "Best"], GUESS.count(guesses)),
            None => (["Best game", "Best"], "none".into()),
        };
        [
            (["Games played", "Games"], grouped(tally.games)),
            (["Total guesses", "Guesses"], grouped(tally.guesses)),
            (["Guesses/game", "Per game"], tally.guesses_per_game()),
            fewest,
        ]
    }
}

impl Widget for Figures<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.height < FIGURES.height {
            return Label::styled(self.in_a_line(), QUIET).render(area, buf);
        }
        for ((names, figure), row) in self.in_rows().into_iter().zip(area.rows()) {
            let room = row.width.saturating_sub(figure.len() as u16 + 1);
            Label::fitting(names.map(|name| Span::styled(name, QUIET)), room).render(row, buf);
            Label::styled(figure, STRONG).right_aligned().render(row, buf);
        }
    }
}
