//! The top of the page: the best thing that happened, as a picture with a few words beside it.

use ratatui::layout::{Flex, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Text};

use crate::play::{Feat, Highlight};
use crate::text::finale::Headline;
use crate::text::words::grouped;
use crate::tui::areas::Cut;
use crate::tui::motion::ENDING;
use crate::tui::surface::Surface;
use crate::tui::theme::{PLAIN, QUIET, STRONG, Theme, Tone};
use crate::tui::widgets::logo::Logo;
use crate::tui::widgets::phrase::Phrase;
use crate::tui::widgets::pixels::{self, Lettering};
use crate::tui::widgets::stars::BigStars;
use crate::tui::widgets::text::Label;

/// The title and its details, with no picture.
pub const LEAST_ROWS: u16 = 3;
/// A page that is shorter than this has no room for a picture.
const SHORT_PAGE: u16 = 15;
/// From this height the picture is twice the size.
const TALL_PAGE: u16 = 25;
/// The columns between the picture and the words.
const GAP: u16 = 4;

/// The rows that `highlight` takes of a `page`: its picture, with a clear row above and below.
pub fn rows(highlight: Highlight, page: Rect) -> u16 {
    let picture_rows = match (highlight.feat, page.height) {
        (_, ..SHORT_PAGE) => return LEAST_ROWS,
        (Feat::Effort, _) => LEAST_ROWS,
        (_, TALL_PAGE..) => 2 * BigStars::HEIGHT,
        (Feat::Star { .. }, _) => BigStars::HEIGHT,
        _ => pixels::height(2),
    };
    picture_rows + 2
}

pub fn draw(highlight: Highlight, surface: &mut Surface, area: Rect) {
    let Headline { title, details, figure } = Headline::of(highlight);
    let mut words = Text::from(Line::styled(title, surface.theme.ink(tone(highlight)).bold()));
    for (detail, style) in details.into_iter().zip([PLAIN, QUIET]) {
        words.push_line(Line::styled(detail, style));
    }
    let words_size = Size::new(words.width() as u16, words.height() as u16);

    let inside = area.inner(Margin::new(0, u16::from(area.height > BigStars::HEIGHT)));
    let room = Size::new(inside.width.saturating_sub(words_size.width + GAP), inside.height);
    let Some(picture) = Picture::fitting(highlight.feat, figure, room, surface.theme) else {
        let rows = area.middle(Size::new(area.width, words_size.height)).rows();
        for (line, row) in words.into_iter().zip(rows) {
            surface.render(Label::new(line).centered(), row);
        }
        return;
    };
    let columns = Layout::horizontal([picture.width, words_size.width]);
    let [left, right] = columns.spacing(GAP).flex(Flex::Center).areas(inside);
    picture.draw(highlight, surface, left);
    surface.render(words, right.middle(words_size));
}

struct Picture {
    subject: Subject,
    width: u16,
}

enum Subject {
    Stars(usize),
    Figure(u64),
}

impl Picture {
    /// The stars of a level, or else the `figure` in large digits, if `room` is enough.
    fn fitting(feat: Feat, figure: Option<u64>, room: Size, theme: Theme) -> Option<Self> {
        if let Feat::Star { level, .. } = feat {
            let count = level.count();
            let width = BigStars { theme, count }.size_in(room)?.width;
            return Some(Self { subject: Subject::Stars(count), width });
        }
        let figure = figure?;
        let scales = (1..=pixels::LARGEST_SCALE).rev().filter(|&scale| theme.has_scale(scale));
        let mut sizes =
            scales.filter_map(|scale| Some(Lettering::of(&grouped(figure), scale)?.size()));
        let size = sizes.find(|&size| Rect::from(room).holds(size))?;
        Some(Self { subject: Subject::Figure(figure), width: size.width })
    }

    /// The stars light up one by one, and a figure counts up.
    fn draw(self, highlight: Highlight, surface: &mut Surface, area: Rect) {
        let theme = surface.theme;
        let progress = surface.progress(ENDING).between(0.0, 0.6).slowing();
        match self.subject {
            Subject::Stars(count) => {
                let count = progress.counted(count as u64) as usize;
                surface.render(&BigStars { theme, count }, area);
            }
            Subject::Figure(figure) => {
                let digits = grouped(progress.counted(figure).max(1));
                let ink = theme.ink(tone(highlight));
                surface.render(&Phrase::large(theme, ink, &digits), area);
            }
        }
    }
}

fn tone(highlight: Highlight) -> Tone {
    match highlight.feat {
        Feat::Climb { .. } | Feat::Effort => Tone::Focus,
        _ => highlight.round.kind().into(),
    }
}

/// What takes the place of the highlight and the cards, until a game has been finished.
pub fn draw_nothing_played(surface: &mut Surface, area: Rect) {
    let logo_rows = Logo::rows_in(Size::new(area.width, area.height.saturating_sub(LEAST_ROWS)));
    let rows = Layout::vertical([logo_rows, u16::from(logo_rows > 0), 1, 1]).flex(Flex::Center);
    let [logo, _, title, keys] = rows.areas(area);
    let progress = surface.progress(Logo::CLOSING_IN);
    surface.render(&Logo { theme: surface.theme, progress }, logo);
    surface.render(Label::styled("No game finished yet", STRONG).centered(), title);
    surface.render(Label::new("Esc goes back to play, and q exits.").centered(), keys);
}
