//! A bar on a terminal that says how far the judge has got.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar that starts with `verb`, and is wiped when it is dropped. Its length is set by its user.
pub fn bar(verb: &'static str) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{prefix} [{bar:20}] {human_pos} of {human_len}{wide_msg}")
            .expect("the template is valid")
            .progress_chars("#.");
    ProgressBar::no_length()
        .with_style(style)
        .with_prefix(verb)
        .with_finish(ProgressFinish::AndClear)
}
