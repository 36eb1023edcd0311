//! Old terminals, other keyboards, slow links and odd disks.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

use crate::home::{BINARY, Home, feed};
use crate::pty;
use crate::terminal::Terminal;

const GAME: &str = "hilo --secret 78";
const REVERSE: &str = "hilo --reverse";
const WON: &str = "You got it right in 1 guess!";

fn under(home: &Home, variables: &[(&str, &str)], arguments: &str) -> Terminal {
    let mut command = Terminal::command(home, arguments);
    variables.iter().for_each(|(name, value)| command.env(name, value));
    let mut terminal = Terminal::spawn(command, pty::size(80, 24));
    terminal.sees("q quit");
    terminal
}

#[test]
fn an_old_terminal_gets_what_it_can_show_and_that_is_never_saved() {
    for (variable, ascii, coloured) in [
        (("LC_ALL", "C"), true, true),
        (("TERM", "linux"), true, false),
        (("TERM", "vt100"), false, false),
    ] {
        let home = Home::new();
        let mut terminal = under(&home, &[variable], GAME);
        terminal.send("c78\r").sees(WON).send("\x03").exit();
        assert_eq!(terminal.output.is_ascii(), ascii, "{variable:?}");
        assert_eq!(terminal.wrote("8;5;"), coloured, "{variable:?}");
        let saved = fs::read_to_string(home.config()).unwrap();
        assert!(saved.contains("coach") && !saved.contains("ascii") && !saved.contains("theme"));
    }
}

#[test]
fn a_flag_or_a_setting_wins_over_what_is_detected() {
    let home = Home::new();
    let console = [("TERM", "linux"), ("LC_ALL", "C")];
    assert!(under(&home, &console, "hilo --theme color").wrote("8;5;"));
    assert!(!under(&home, &console, "hilo --no-ascii").output.is_ascii());
    home.write(&home.config(), "ascii = off\ntheme = colour\n");
    let terminal = under(&home, &console, GAME);
    assert!(terminal.wrote("8;5;") && !terminal.output.is_ascii());
}

#[test]
fn no_color_is_a_default_that_a_setting_beats() {
    let home = Home::new();
    assert!(under(&home, &[("NO_COLOR", "")], GAME).wrote("8;5;"));
    assert!(!under(&home, &[("NO_COLOR", "1")], GAME).wrote("8;5;"));
    home.write(&home.config(), "theme = 'color'\n");
    assert!(under(&home, &[("NO_COLOR", "1")], GAME).wrote("8;5;"));
}

#[test]
fn the_settings_screen_turns_detected_ascii_off_for_good() {
    let home = Home::new();
    let locale = [("LC_ALL", "C")];
    let mut terminal = under(&home, &locale, "");
    terminal.choose("Settings").sees("Changes are saved").choose("ASCII only").sees("╭");
    terminal.send("\x03").exit();
    assert!(!under(&home, &locale, GAME).output.is_ascii());
}

#[test]
fn an_alt_chord_never_leaves_a_screen() {
    let home = Home::new();
    let mut terminal = under(&home, &[], REVERSE);
    // Option+Left and Right, Alt+Backspace, the Linux console's Shift+Tab, Alt+Q and Alt+Enter.
    terminal.send("\x1bb\x1bf\x1b\x7f\x1b\t\x1bq\x1b\r");
    // Alt+Left, as rxvt and as xterm send it.
    terminal.send("\x1b\x1b[D\x1b[1;3D").send("h").sees("higher than 50. That leaves 50");
}

#[test]
fn the_wheel_moves_a_selection_but_never_answers() {
    let (up, down) = ("\x1b[<64;9;9M", "\x1b[<65;9;9M");
    let home = Home::new();
    let mut terminal = under(&home, &[], REVERSE);
    terminal.send([up, up, down].concat()).send("l").sees("lower than 50. That leaves 49");
    under(&home, &[], "").send([down, down, "\r"].concat()).sees("Attempts");

    // Without capture, a terminal would send arrow keys for the wheel.
    let mut terminal = under(&home, &[], &format!("{REVERSE} --no-mouse"));
    assert!(terminal.wrote("\x1b[?1007l") && !terminal.wrote("\x1b[?1007r"));
    terminal.send("\x03").exit();
    assert!(terminal.wrote("\x1b[?1007r"));
}

#[test]
fn without_a_second_screen_buffer_the_results_get_a_clear_screen() {
    let home = Home::new();
    let mut terminal = under(&home, &[], GAME);
    terminal.send("78\r").sees(WON).send("\x03").exit();
    let output = String::from_utf8(terminal.output.clone()).unwrap();
    let mut single = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    single.process(output.replace("\x1b[?1049h", "").replace("\x1b[?1049l", "").as_bytes());
    assert!(terminal.text().contains("Overall results"));
    assert_eq!(single.screen().contents(), terminal.text());
}

#[test]
fn another_paste_ends_one_that_lost_its_end_mark() {
    let home = Home::new();
    let mut terminal = under(&home, &[], GAME);
    assert!(terminal.send("\x1b[200~7").send("\x1b[200~8\x1b[201~").send("\x03").exit().success());
}

#[test]
fn piped_guesses_are_read_in_any_script_encoding_and_line_ends() {
    let home = Home::new();
    let usual = home.run(GAME, "50\n78\nn\n").out;
    assert!(usual.contains("in 2 guesses"));
    let utf16: Vec<u8> =
        "\u{feff}50\r\n78\r\nn".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(home.run(GAME, "50\r78\rn\r").out, usual);
    assert_eq!(home.run(GAME, utf16).out, usual);
    assert!(home.run("hilo --secret ７８", "५०\n７８\n").out.contains("in 2 guesses"));
}

#[test]
fn a_pipe_in_a_files_place_blocks_nothing() {
    let home = Home::new();
    let names = ["history.jsonl", "saved.lock", "saved/hilo.json", "saved/finished-1.json"];
    let data = names.map(|name| home.history().with_file_name(name));
    for path in data.into_iter().chain([home.config()]) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
    }
    let mut terminal = Terminal::run(&home, GAME);
    terminal.sees("pipe").send("78\r").sees(WON).send("\x03");
    assert!(terminal.exit().success());
    assert!(Terminal::run(&home, "stats").sees("history.jsonl: it is").exit().success());
}

#[test]
fn read_only_files_are_left_as_they_are() {
    let home = Home::new();
    under(&home, &[], GAME).send("c50\r").sees("Higher than 50").send("\x03").exit();
    home.write(&home.history(), "");
    let data = ["history.jsonl", "saved.lock", "saved/hilo.json"];
    let paths = data.map(|name| home.history().with_file_name(name));
    let paths: Vec<PathBuf> = paths.into_iter().chain([home.config()]).collect();
    for path in &paths {
        fs::set_permissions(path, fs::Permissions::from_mode(0o444)).unwrap();
    }
    let contents = || paths.iter().map(|path| fs::read(path).unwrap()).collect::<Vec<_>>();
    let before = contents();

    let mut terminal = under(&home, &[], "hilo");
    terminal.send("c").sees("Cannot save settings").send("60\r").sees("Cannot save games");
    assert!(terminal.send("78\r").sees("Cannot save finished").send("\x03").exit().success());
    assert_eq!(contents(), before);
}

#[test]
fn a_limit_on_file_size_is_a_warning_and_no_death() {
    let home = Home::new();
    let script = format!("ulimit -f 0; exec '{BINARY}' {GAME}");
    let ran = feed(home.command("sh").args(["-c", &script]), "78\n");
    assert!(ran.code == Some(0) && ran.err.contains("Cannot save"), "{ran:?}");

    let mut terminal =
        Terminal::spawn(pty::command(&home, ["sh", "-c", &script]), pty::size(80, 24));
    terminal.sees("Next guess").send("50\r").sees("Cannot save").send("\x03");
    assert!(terminal.exit().success());
    terminal.assert_restored();
}

#[test]
fn the_manual_page_shows_values_and_leaves_line_breaks_to_man() {
    let page = Home::new().run("man", "").out;
    let page =
        ["\\fB", "\\fI", "\\fR", "\\"].iter().fold(page, |page, code| page.replace(code, ""));
    for usage in
        ["--seed <N>", "zeroin judge hilo [OPTIONS] -- <PROGRAM>", "--min <A>", ".SH EXAMPLES"]
    {
        assert!(page.contains(usage), "{usage}: {page}");
    }
    // Lines that are kept as they are must fit 80 columns behind the page's indent.
    let kept = page
        .split("\n.nf\n")
        .skip(1)
        .flat_map(|rest| rest.lines().take_while(|line| *line != ".fi"));
    let widest = kept.map(str::len).max();
    assert!(
        page.contains("not a sandbox") && widest.is_some_and(|width| width <= 72),
        "{widest:?}"
    );
}

#[test]
fn bash_completes_a_setting_with_its_values() {
    let home = Home::new();
    let offered = |words: &str| {
        let script = format!(
            r#"eval "$('{BINARY}' completions bash)"; touch cat
            COMP_WORDS=(zeroin {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _zeroin zeroin "${{COMP_WORDS[COMP_CWORD]}}" "${{COMP_WORDS[COMP_CWORD - 1]}}"
            echo "${{COMPREPLY[@]}}""#
        );
        feed(home.command("bash").args(["-c", &script]), "").out
    };
    assert_eq!(offered("grid --level c"), "campaign\n");
    assert_eq!(offered("grid --level = c"), "campaign\n");
    assert_eq!(offered("--theme = m"), "mono\n");
    assert!(!home.run("completions bash", "").out.contains("compgen -f"));
}

#[test]
fn every_help_fits_80_columns() {
    let home = Home::new();
    let games = ["grid", "hotcold", "hilo", "endgame"];
    let others =
        ["", "daily", "race", "review", "solve", "judge", "mark", "stats", "completions", "man"];
    let nested =
        ["review", "solve", "judge", "mark"].map(|name| games.map(|game| format!("{name} {game}")));
    for command in
        games.into_iter().chain(others).chain(nested.iter().flatten().map(String::as_str))
    {
        let help = home.run(&format!("{command} --help"), "").out;
        assert!(help.contains("Usage:"), "{command}");
        assert_eq!(help.lines().find(|line| line.chars().count() > 80), None);
    }
}
