//! A bar on a terminal that says how far the judge has got.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar that starts with `label`, and is wiped when it is dropped. Its length is set by its user.
/// There is none with `--plain`, since a screen reader would read out every redrawing.
pub fn bar(label: String, is_plain: bool) -> ProgressBar {
    if is_plain {
        return ProgressBar::hidden();
    }
    let style =
        ProgressStyle::with_template("{prefix} [{bar:20}] {human_pos} of {human_len}{wide_msg}")
            .expect("the template is valid")
            .progress_chars("#.");
    ProgressBar::no_length()
        .with_style(style)
        .with_prefix(label)
        .with_finish(ProgressFinish::AndClear)
}
