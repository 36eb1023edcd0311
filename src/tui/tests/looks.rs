//! What must hold of every screen, at every usual size and in every theme.

use ratatui::style::Color;

use super::contrast;
use super::rig::Rig;
use crate::session::{Switch, Theme};

const USUAL_SIZES: [(u16, u16); 5] = [(60, 20), (80, 24), (120, 40), (160, 45), (200, 60)];

impl Rig {
    /// Checks the screen as it stands, and pins its text at 80x24 to the snapshot `name`.
    #[track_caller]
    pub fn looks(&mut self, name: &str) -> &mut Self {
        for (width, height) in USUAL_SIZES {
            self.resize(width, height).lacks("…").lacks("too small").sees("q ");
            self.check_large_figures();
        }
        // It panics if the screen gives the terminal's cursor no place.
        self.resize(80, 24).cursor();
        insta::assert_snapshot!(name, self.check_themes(name).text());
        self
    }

    pub fn check_themes(&mut self, name: &str) -> &mut Self {
        self.check_colours(name);
        self.check_mono(name);
        self.check_ascii(name);
        self
    }

    /// Colours are from the 256, tiles set both of theirs, and every cell can be read.
    fn check_colours(&mut self, name: &str) {
        for cell in self.frame().content {
            let allowed = matches!(
                (cell.fg, cell.bg),
                (Color::Reset | Color::Indexed(16..), Color::Reset)
                    | (Color::Indexed(16..), Color::Indexed(16..))
            );
            assert!(allowed, "{name}: {cell:?}");
            assert_eq!(contrast::check(&cell), Ok(()), "{name}");
        }
    }

    fn check_mono(&mut self, name: &str) {
        self.app.session.configure(|config| config.theme = Theme::Mono);
        let cells = self.frame().content;
        assert!(
            cells.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)),
            "{name}"
        );
        self.app.session.configure(|config| config.theme = Theme::Color);
    }

    /// A character with no stand-in would come out as one more question mark.
    fn check_ascii(&mut self, name: &str) {
        let question_marks = self.text().matches('?').count();
        self.app.session.toggle(Switch::Ascii);
        let text = self.text();
        assert!(text.is_ascii() && text.matches('?').count() <= question_marks, "{name}\n{text}");
        self.check_colours(name);
        self.app.session.toggle(Switch::Ascii);
    }
}
