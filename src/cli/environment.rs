//! What the environment's variables say that the terminal can show.

use std::env;

use crate::store::{Config, Switch, Theme};

/// The first of these that is set names the encoding.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_CTYPE", "LANG"];

/// Terminals with 16 colours at most, by the first part of their names. `vt100` and its successors
/// are matched separately.
const FEW_COLOR_FAMILIES: [&str; 7] =
    ["linux", "ansi", "pcansi", "cons25", "sun", "wsvt25", "cygwin"];
/// Terminals with fewer than 256 colours, by a later part of their names, as in `xterm-mono`.
const FEW_COLOR_VARIANTS: [&str; 6] = ["m", "mono", "color", "8color", "16color", "88color"];

/// The default settings for this terminal. The settings file and the flags go over them.
pub fn defaults() -> Config {
    defaults_given(|name| env::var_os(name).unwrap_or_default().to_string_lossy().into_owned())
}

/// The defaults, given a way to read a `variable`. It must give an empty string for one that is not
/// set.
fn defaults_given(variable: impl Fn(&str) -> String) -> Config {
    let term = variable("TERM");
    // The Linux console's usual fonts lack our half blocks, arrows and hearts.
    let is_linux_console = term.split(['-', '.']).any(|part| part == "linux");
    let locale = LOCALE_VARIABLES.into_iter().map(&variable).find(|locale| !locale.is_empty());
    // A Windows console takes Unicode whatever these say.
    let lacks_unicode = cfg!(unix) && locale.is_some_and(|locale| !is_utf8(&locale));

    let mut config = Config::default();
    config.turn(Switch::Ascii, is_linux_console || lacks_unicode);
    let claims_more = matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit");
    let wants_none = !variable("NO_COLOR").is_empty();
    if wants_none || (has_few_colors(&term) && !claims_more) {
        config.theme = Theme::Mono;
    }
    config
}

fn is_utf8(locale: &str) -> bool {
    locale.to_ascii_lowercase().replace('-', "").contains("utf8")
}

fn has_few_colors(term: &str) -> bool {
    // Under GNU Screen the real terminal's name comes last, as in `screen.linux`.
    let mut parts = term.trim_start_matches("screen.").split('-');
    let family = parts.next().unwrap_or_default();
    let is_dec = family.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
    let is_known = is_dec
        || FEW_COLOR_FAMILIES.contains(&family)
        || parts.any(|variant| FEW_COLOR_VARIANTS.contains(&variant));
    is_known && !term.contains("256color")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `variables` are as a shell would set them.
    fn under(variables: &str) -> Config {
        defaults_given(|name| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|(key, _)| *key == name).map_or("", |(_, value)| value).to_owned()
        })
    }

    #[cfg(unix)]
    #[test]
    fn the_first_locale_that_is_set_decides_on_ascii() {
        for (variables, ascii) in [
            ("", false),
            ("LANG=C", true),
            ("LANG=de_DE.ISO-8859-1", true),
            ("LANG=en_GB.utf8", false),
            ("LANG=sr_RS.UTF-8@latin", false),
            ("LC_CTYPE=UTF-8 LANG=C", false),
            ("LC_ALL=POSIX LC_CTYPE=C.UTF-8 LANG=C.UTF-8", true),
            ("LC_ALL= LC_CTYPE= LANG=C.UTF-8", false),
            ("TERM=linux LANG=C.UTF-8", true),
            ("TERM=screen.linux", true),
        ] {
            assert_eq!(under(variables).is_on(Switch::Ascii), ascii, "{variables}");
        }
    }

    #[test]
    fn only_a_terminal_known_to_lack_the_colours_goes_without() {
        for term in
            ["vt100", "vt220", "linux", "screen.linux", "ansi", "xterm-mono", "rxvt-16color"]
        {
            assert_eq!(under(&format!("TERM={term}")).theme, Theme::Mono, "{term}");
        }
        for term in ["", "xterm", "screen", "vte", "tmux-256color", "foot", "linux COLORTERM=24bit"]
        {
            assert_eq!(under(&format!("TERM={term}")).theme, Theme::Color, "{term}");
        }
    }
}
