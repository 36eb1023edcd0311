use std::fs;

use rand::RngExt;
use rand::seq::IndexedRandom;
use tempfile::TempDir;

use super::*;
use crate::games::Seed;
use crate::play::{Kind, Setup};
use crate::store::{Switch, Theme};

const V1: &str = include_str!("../../../tests/fixtures/v1/config/zeroin/config.toml");

struct File {
    _folder: TempDir,
    store: Store,
}

impl File {
    fn holding(bytes: impl AsRef<[u8]>) -> Self {
        let folder = TempDir::new().unwrap();
        let store = Store::within(folder.path(), folder.path(), true);
        files::replace(&store.config_path().unwrap(), bytes.as_ref()).unwrap();
        Self { _folder: folder, store }
    }

    fn read(&self) -> (Config, Vec<String>) {
        let (config, troubles) = self.store.config(Config::default());
        (config, troubles.iter().map(Trouble::to_string).collect())
    }

    fn bytes(&self) -> Vec<u8> {
        fs::read(self.store.config_path().unwrap()).unwrap()
    }

    fn backup(&self) -> Option<Vec<u8>> {
        fs::read(self.store.config_path().unwrap().with_extension("old-1")).ok()
    }

    /// The file after a `change`. It must read back, and stay TOML if it was.
    fn after(&self, change: impl FnOnce(&mut Config)) -> String {
        let old = self.read().0;
        let is_toml = |text: &str| text.parse::<toml_edit::DocumentMut>().is_ok();
        let was_toml = is_toml(&ConfigFile::new(&self.bytes()).text);
        let mut new = old;
        change(&mut new);
        self.store.update_config(&old, &new).unwrap();
        let text = String::from_utf8(self.bytes()).unwrap();
        assert_eq!(self.read().0, new, "{text}");
        assert!(is_toml(&text) || !was_toml, "{text}");
        text
    }
}

fn setup(name: &str, fields: &[(&'static str, &'static str)]) -> Setup {
    Setup::standard(Kind::named(name).unwrap()).with(fields.iter().copied()).unwrap()
}

/// What `V1` says.
fn v1() -> Config {
    let mut config = Config::default();
    config.theme = Theme::Mono;
    config.turn(Switch::Coach, true);
    config.turn(Switch::Ascii, true);
    config.remember(setup("hilo", &[("min", "-50"), ("max", "50"), ("attempts", "auto")]));
    config.remember(setup("hotcold", &[("max", "50")]));
    config.remember(setup("grid", &[("level", "campaign"), ("targets", "1")]));
    config
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn coach(config: &mut Config) {
    config.toggle(Switch::Coach);
}

#[test]
fn settings_read_the_same_however_they_were_saved() {
    let marked = format!("\u{feff}{V1}");
    for bytes in [
        V1.into(),
        marked.clone().into_bytes(),
        V1.replace('\n', "\r\n").into_bytes(),
        V1.replace('\n', "\r").replace(' ', "\u{a0}").into_bytes(),
        [marked.replace(' ', "\u{a0}").as_bytes(), b"# caf\xe9"].concat(),
        V1.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect(),
        [V1.as_bytes(), b"\xa0\xa0; an indented comment"].concat(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(V1, u16::to_le_bytes),
        // Windows PowerShell's `>>` adds UTF-16 to a file of any encoding.
        [V1.replace("ascii = true", "").into(), utf16("ascii = on\r\n", u16::to_le_bytes)].concat(),
    ] {
        assert_eq!(File::holding(bytes).read(), (v1(), Vec::new()));
    }
}

#[test]
fn what_can_mean_only_one_thing_is_read() {
    let hilo = "[hilo]\nmin = -50\nmax = 50\nattempts = \"auto\"";
    for text in [
        V1.to_uppercase(),
        V1.replace('"', ""),
        V1.replace('"', "'"),
        V1.replace("\"mono\"", "“Monochrome”"),
        V1.replace("true", "yes"),
        V1.replace("true", "\"On\""),
        V1.replace(" = ", ": "),
        V1.replace(" = ", " "),
        V1.replace("50", "５０"),
        V1.replace("[hotcold]", "hotcold]"),
        V1.replace("[hilo]", "[Higher or Lower]"),
        V1.replace("targets = 1", "targets = one number"),
        V1.replace("coach = true", "; coach = off") + "coach = on\nascii = 1\nmouse = y",
        V1.replace(hilo, "hilo = { min = -50, max = 50, attempts = 'auto' }"),
        V1.replace(hilo, "hilo.min = -50\n\"hilo\".max = +50\nattempts = auto"),
        V1.replace(hilo, "'hilo.min' = -50\n\"hilo.max\" = 50\nattempts = 'auto'"),
    ] {
        let file = File::holding(&text);
        assert_eq!(file.read(), (v1(), Vec::new()), "{text}");
        file.after(|config| *config = Config::default());
    }
    let (config, warnings) = File::holding("[hilo]\nmin = 200\nmax = 1,000").read();
    assert_eq!(config.last_setup(Kind::HiLo), setup("hilo", &[("max", "1000"), ("min", "200")]));
    assert!(warnings.is_empty());
}

/// A string in each of the ways that TOML can write it.
fn toml_strings(text: &str) -> Vec<String> {
    let escaped: String = text.bytes().map(|byte| format!("\\u{byte:04x}")).collect();
    let (first, rest) = text.split_at(1);
    vec![
        format!("' {text} '"),
        format!("\"{escaped}\""),
        format!("'''\n{text}\n'''"),
        format!("\"\"\"{text}\"\"\""),
        format!("\"\"\"{first}\\\n   {rest}\"\"\""),
    ]
}

/// The first release read the file with a TOML parser, so whatever that allows must still work.
#[test]
fn every_way_to_write_it_in_toml_means_the_same() {
    let mut expected = Config::default();
    expected.theme = Theme::Mono;
    expected.remember(setup("hilo", &[("min", "-50"), ("max", "1000"), ("attempts", "auto")]));
    let mut thousands =
        ["+1000", "10_0_0", "0x3E8", "0o1750", "0b1111101000"].map(String::from).to_vec();
    thousands.extend(toml_strings("1,000"));

    let mut rng = Seed(12).stream(0);
    let mut any = |forms: &[String]| forms.choose(&mut rng).unwrap().clone();
    for _ in 0..500 {
        let [theme, hilo, min, max, attempts] = ["theme", "hilo", "min", "max", "attempts"]
            .map(|key| any(&[key.into(), format!("'{key}'"), toml_strings(key).remove(1)]));
        let min = format!("{min}={}", any(&["-5_0".into(), "'\u{2212}50'".into()]));
        let max = format!("{max}\t= {}", any(&thousands));
        let attempts = format!("{attempts} = {}", any(&toml_strings("auto")));
        let section = any(&[
            format!("[ {hilo} ] # it's '''\n{min}\n  {max} # = 5\n{attempts}"),
            format!("{hilo}.{min}\n{hilo} . {max}\n{hilo}.{attempts}"),
            format!("{hilo}={{{min},{max},{attempts}}}\ngrid = {{}}"),
            format!("{hilo} = {{ # a, b = }}\n{max},\n{min}, {attempts},\n}}"),
            format!("{hilo} = {{ {attempts}\n, {max}\n,\n{min} }}"),
        ]);
        let text = format!("version = 0x1\n{theme} = {}\n{section}", any(&toml_strings("mono")));
        text.parse::<toml_edit::DocumentMut>().expect(&text);
        let file = File::holding(text.replace('\n', &any(&["\n", "\r\n", "\r"].map(String::from))));
        assert_eq!(file.read().1, [""; 0], "{text}");
        assert!(file.read().0 == expected, "{text}");
        file.after(|config| *config = v1());
    }
}

#[test]
fn a_file_of_mistakes_gets_a_few_warnings_and_a_count() {
    let (_, warnings) = File::holding("oops\n".repeat(100)).read();
    assert_eq!(warnings.len(), MOST_WARNINGS);
    assert!(warnings[MOST_WARNINGS - 1].ends_with("The file has 95 more mistakes."));
}

#[test]
fn the_manual_shows_the_real_defaults() {
    let page = include_str!("../../../docs/files.md");
    let shown = page.split("```").find_map(|block| block.strip_prefix("toml")).unwrap();
    let (config, troubles) = File::holding(shown).store.config(v1());
    assert!(config == Config::default() && troubles.is_empty(), "{troubles:?}");
}

#[test]
fn only_what_the_file_sets_overrides_other_defaults() {
    let file = File::holding("theme = Colour\ncoach = off");
    let mut expected = v1();
    expected.theme = Theme::Color;
    expected.turn(Switch::Coach, false);
    assert_eq!(file.store.config(v1()).0, expected);
}

#[test]
fn a_bad_line_costs_itself_and_is_kept() {
    let good = "ascii = on\n[grid]\nlevel = 2\n";
    for (bad, message) in [
        ("theme = ", "line 1: \"theme\" has no value."),
        ("\r\n\rtheme = \"pink\"", "line 3: \"theme\" must be color or mono."),
        ("motion = fast", "line 1: \"motion\" must be on or off."),
        ("mouse = 3", "line 1: \"mouse\" must be on or off."),
        ("\x1b[2J = 1", "line 1: \"\\u{1b}[2j\" is not a setting. Try theme, ascii, "),
        ("max = 50", "line 1: \"max\" belongs under [hotcold]"),
        ("max = 50", " [hilo]"),
        ("mouse = on\nmouse = off", "line 2: \"mouse\" is already set on line 1."),
        ("[hotcol]\nmax = 50", "line 1: \"hotcol\" is not a section. Try [grid], [hotcold]"),
        ("[hotcold]\n\nmax = 5000", "line 3: 5000 is out of range"),
        ("[hotcold]\nmax = 2.5", "line 2: \"2.5\" is not one whole number"),
        ("[hotcold]\nmin = 5", "line 2: \"min\" belongs under [hilo]"),
        ("[hotcold]\nsize = 5", "line 2: \"size\" is not a setting of [hotcold]. Try max"),
        ("[hilo]\nmin = 1\nmax = 0\nattempts = 10", "line 3: min (1) must be below max (0)."),
        ("hilo = { max = 15 }", "line 1: \"hilo\" is not a setting."),
        ("theme = '''pink", "line 1: \"theme\" must be color or mono."),
    ] {
        let file = File::holding(format!("{bad}\n{good}"));
        let (config, warnings) = file.read();
        assert_eq!(config, File::holding(good).read().0, "{bad}");
        assert!(matches!(&warnings[..], [only] if only.contains(message)), "{warnings:?}");
        let after = file.after(coach);
        assert!(after.contains(bad.trim_start()), "{after}");
    }
}

#[test]
fn a_bad_value_that_is_set_again_is_replaced() {
    let file = File::holding("version = 1\ncoach = '' # or not\n[hotcold]\nmax = 5000\n");
    let after = file.after(|config| {
        coach(config);
        config.remember(setup("hotcold", &[("max", "9")]));
    });
    assert_eq!(after, "version = 1\ncoach = true # or not\n[hotcold]\nmax = 9\n");
}

#[test]
fn toml_with_strange_lines_is_edited_in_place() {
    let changed = |config: &mut Config| {
        coach(config);
        config.remember(setup("hilo", &[("min", "2"), ("max", "60")]));
    };
    for (before, still_there) in [
        ("thme = 'mono'\nhilo = { max = 50 }\n", "thme = 'mono'\nhilo = { max = 60"),
        ("hilo = { max = 50, mni = 3 }\n", "hilo = { max = 60, mni = 3"),
        ("pupils = [\n  'a',\n  'b',\n]\n", "pupils = [\n  'a',\n  'b',\n]\nversion = 1\n"),
        ("'hilo.max' = 7\n", "'hilo.max' = 60\n"),
        ("[notes]\nversion = 2\n", "[notes]\nversion = 2\n"),
        ("notes = '''\n[hilo]\nmax = 7\n'''\n", "notes = '''\n[hilo]\nmax = 7\n'''\n"),
        ("['Higher or Lower']\nMAX = 7\n", "['Higher or Lower']\nMAX = 60\nmin = 2\n"),
    ] {
        let file = File::holding(before);
        let after = file.after(changed);
        assert!(after.contains(still_there) && file.backup().is_none(), "{after}");
    }
}

#[test]
fn a_version_in_another_section_is_not_the_files() {
    for rest in ["", "this is not TOML"] {
        let file = File::holding(format!("coach = true\n[notes]\nversion = 2\n{rest}"));
        assert!(file.read().0.is_on(Switch::Coach));
    }
}

#[test]
fn a_file_that_is_not_toml_changes_only_where_it_must() {
    let file = File::holding(
        "; For class 5B\nTheme: mono # easier to read\nmouse = perhaps\n\n\
         [hilo] # on Fridays\nMax: 1,000 # big\n[grid]\nlevel 2\n[hilo]\nmin = 5\n",
    );
    let after = file.after(|config| {
        coach(config);
        config.remember(setup("hilo", &[("max", "9")]));
        config.remember(setup("hotcold", &[("max", "7")]));
    });
    let expected = "; For class 5B\nTheme: mono # easier to read\nmouse = perhaps\n\n\
                    version = 1\ncoach = true\n[hilo] # on Fridays\nattempts = 10\n\
                    Max = 9 # big\n[grid]\nlevel 2\n[hilo]\nmin = 1\n\n[hotcold]\nmax = 7\n";
    assert_eq!((after.as_str(), file.backup()), (expected, None));
}

#[test]
fn a_name_that_is_taken_for_something_else_is_named_and_not_overwritten() {
    for before in ["hilo = 5", "[theme]\nmine = 5", "coach.mine = 5", "[[hilo]]\nmine = 5"] {
        let file = File::holding(before);
        assert!(file.read().1[0].contains("line 1: "), "{before}");
        assert!(file.store.update_config(&Config::default(), &v1()).is_err(), "{before}");
        assert_eq!(file.bytes(), before.as_bytes());
    }
}

#[test]
fn a_change_that_would_pass_the_limit_is_refused() {
    let before = format!("#{}", "x".repeat(LIMIT as usize - 1));
    let file = File::holding(&before);
    let refusal = file.store.update_config(&Config::default(), &v1()).unwrap_err();
    assert!(refusal.to_string().contains("64 KiB") && file.bytes() == before.as_bytes());
}

#[test]
fn a_newer_file_is_neither_used_nor_changed() {
    let file = File::holding("ascii = true\nversion = 2");
    let (config, warnings) = file.read();
    assert!(config == Config::default() && warnings[0].contains("newer zeroin"));
    assert!(file.store.update_config(&config, &v1()).is_err());
    assert_eq!(file.bytes(), b"ascii = true\nversion = 2");
}

#[test]
fn a_change_keeps_comments_and_leaves_flags_out() {
    let file = File::holding("# For Class 5B\nCoach = 'OFF' # Too Noisy");
    let mut old = Config::default();
    old.theme = Theme::Mono;
    let mut new = old;
    coach(&mut new);
    new.remember(setup("hotcold", &[("max", "50")]));
    file.store.update_config(&old, &new).unwrap();
    let expected = "# For Class 5B\nCoach = true # Too Noisy\nversion = 1\n\n[hotcold]\nmax = 50\n";
    assert_eq!(String::from_utf8(file.bytes()).unwrap(), expected);
    assert_eq!(file.backup(), None);
    assert_eq!(File::holding("# Mine").after(coach), "# Mine\nversion = 1\ncoach = true\n");
}

#[test]
fn a_change_writes_utf8_with_the_same_line_ends_and_backs_up_what_it_cannot_decode() {
    let text = "\u{feff}[grid] # café\r\n";
    for (bytes, comment, is_backed_up) in [
        (text.into(), "café", false),
        (utf16(text, u16::to_le_bytes), "café", false),
        (utf16(text, u16::to_be_bytes), "café", false),
        (b"[grid] # caf\xe9\r\n".to_vec(), "caf ", true),
    ] {
        let file = File::holding(&bytes);
        let after = file.after(coach);
        let expected = format!("version = 1\r\ncoach = true\r\n[grid] # {comment}\r\n");
        assert!(after.starts_with(&expected), "{after:?}");
        assert_eq!(file.backup(), is_backed_up.then_some(bytes));
    }
}

#[test]
fn toml_in_any_form_stays_toml() {
    for text in ["", "[hilo]", "[hilo]\nmax = 7\n[grid]", "hilo.max = 7", "hilo = { max = 7 }"] {
        let after = File::holding(text).after(|config| *config = v1());
        let document: toml_edit::DocumentMut = after.parse().expect(&after);
        assert_eq!(document["hilo"]["min"].as_integer(), Some(-50), "{after}");
        assert_eq!(document["theme"].as_str(), Some("mono"), "{after}");
    }
}

#[test]
fn whatever_the_file_holds_a_change_reads_back() {
    let scraps = [
        "",
        "\n",
        "\r",
        "=",
        ":",
        "#",
        "[",
        "]",
        "{",
        "}",
        ",",
        ".",
        "\"",
        "9",
        "é",
        "\u{feff}",
        "\nhilo = {",
        "\nhilo.",
        "\nmax = 3",
        "'''",
        "\nmin",
        "\ncoach = on",
        "\n[hilo]",
    ];
    let mut new = Config::default();
    new.remember(setup("hilo", &[("max", "300"), ("min", "200")]));
    let mut rng = Seed(12).stream(0);
    for _ in 0..500 {
        let mut pieces: Vec<&str> = V1.split_inclusive([' ', '\n']).collect();
        for _ in 0..4 {
            let place = rng.random_range(0..pieces.len());
            pieces
                .splice(place..place + rng.random_range(0..2), [*scraps.choose(&mut rng).unwrap()]);
        }
        let before = pieces.concat();
        let file = File::holding(&before);
        if !file.read().1.concat().contains("newer zeroin") {
            file.after(|config| *config = new);
        }
    }
}
