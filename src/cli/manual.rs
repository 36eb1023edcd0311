//! The manual page: one for the whole program, made from the same words as `--help`.
//!
//! Nearly all of it is running text, which `man` breaks to fit any width.

use clap::{Arg, Command};
use roff::{Inline, Roff, bold, italic, roman};

const INDENT: &str = "4";

/// `examples` has a command on each indented line, and after two spaces what it does.
pub fn page(program: Command, examples: &str) -> String {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let name = program.get_name();
    let version = format!("{name} {}", program.get_version().unwrap_or_default());

    let mut page = Roff::new();
    page.control("TH", [&name.to_uppercase(), "1", "\"\"", &version]);
    // A flag that is hyphenated or stretched cannot be copied.
    page.control("nh", []).control("ad", ["l"]);
    page.control("SH", ["NAME"]).text([roman(format!("{name} - {}", about(&program)))]);
    page.control("SH", ["SYNOPSIS"]);
    let options: Vec<&Arg> = program.get_arguments().filter(|arg| !arg.is_hide_set()).collect();
    synopsis(&mut page, name, &program, &options);
    page.control("SH", ["OPTIONS"]);
    options.iter().for_each(|option| describe(&mut page, option));

    page.control("SH", ["COMMANDS"]);
    let mut described = Vec::new();
    for command in visible_commands(&program) {
        let path = format!("{name} {}", command.get_name());
        page.control("SS", [path.as_str()]).text([roman(about(command))]);
        section(&mut page, &path, command, &program, &mut described);
        afterword(&mut page, command);
    }

    page.control("SH", ["EXAMPLES"]);
    for example in examples.lines().filter(|line| line.starts_with(' ')).map(str::trim) {
        let (command, purpose) = example.split_once("  ").unwrap_or((example, ""));
        page.control("TP", [INDENT]).text([bold(command)]).text([roman(purpose.trim())]);
    }
    page.render()
}

/// A command and those under it. What one of those shares with an earlier one is told only once.
fn section<'a>(
    page: &mut Roff,
    path: &str,
    command: &'a Command,
    program: &Command,
    described: &mut Vec<&'a Arg>,
) {
    let first = described.len();
    let own = |command: &'a Command| -> Vec<&'a Arg> {
        let is_common =
            |arg: &Arg| program.get_arguments().any(|common| common.get_id() == arg.get_id());
        command.get_arguments().filter(|arg| !arg.is_hide_set() && !is_common(arg)).collect()
    };
    if !command.is_subcommand_required_set() {
        synopsis(page, path, &Command::default(), &own(command));
    }
    described.extend(own(command));
    for inner in visible_commands(command) {
        synopsis(page, &format!("{path} {}", inner.get_name()), inner, &own(inner));
        for arg in own(inner) {
            if !described
                .iter()
                .any(|old| old.get_id() == arg.get_id() && old.get_help() == arg.get_help())
            {
                described.push(arg);
            }
        }
    }
    described[first..].iter().for_each(|arg| describe(page, arg));
}

/// What a command's help ends with. It may hold a table, so its lines are kept as they are.
fn afterword(page: &mut Roff, command: &Command) {
    if let Some(text) = command.get_after_help() {
        page.control("PP", []).control("nf", []).text([roman(text.to_string())]).control("fi", []);
    }
}

fn synopsis(page: &mut Roff, path: &str, command: &Command, arguments: &[&Arg]) {
    let mut words = vec![bold(path)];
    let (places, flags): (Vec<&Arg>, Vec<&Arg>) =
        arguments.iter().partition(|arg| arg.is_positional());
    for arg in flags.into_iter().chain(places) {
        let [open, close] = if arg.is_required_set() { [" ", ""] } else { [" [", "]"] };
        words.push(roman(open));
        words.extend(arg.is_last_set().then(|| bold("-- ")));
        words.extend(usage(arg));
        words.push(roman(close));
    }
    if command.has_subcommands() {
        words.extend([roman(" ["), italic("COMMAND"), roman("]")]);
    }
    // A paragraph whose later lines are indented.
    page.control("HP", [INDENT]).text(words);
}

fn describe(page: &mut Roff, arg: &Arg) {
    let Some(help) = arg.get_long_help().or(arg.get_help()) else { return };
    let short = arg.get_short().map(|letter| [bold(format!("-{letter}")), roman(", ")]);
    let term: Vec<Inline> = short.into_iter().flatten().chain(usage(arg)).collect();
    page.control("TP", [INDENT]).text(term).text([roman(help.to_string())]);
}

/// `--theme color|mono`, or `GUESS...`.
fn usage(arg: &Arg) -> Vec<Inline> {
    let mut words: Vec<Inline> =
        arg.get_long().map(|long| bold(format!("--{long}"))).into_iter().collect();
    if arg.get_action().takes_values() {
        if !words.is_empty() {
            words.push(roman(" "));
        }
        words.push(italic(value(arg)));
    }
    words
}

/// The name that the value was given or, where that says no more than the flag, its choices.
fn value(arg: &Arg) -> String {
    let id = arg.get_id().as_str().to_uppercase();
    let name = arg.get_value_names().and_then(<[_]>::first).map_or(id.clone(), ToString::to_string);
    let choices = arg.get_possible_values();
    let choices: Vec<&str> = choices
        .iter()
        .filter(|choice| !choice.is_hide_set())
        .map(|choice| choice.get_name())
        .collect();
    if name == id && !choices.is_empty() {
        return choices.join("|");
    }
    let is_many = arg.get_num_args().is_some_and(|count| count.max_values() > 1);
    if is_many { name + "..." } else { name }
}

fn about(command: &Command) -> String {
    command.get_about().map(ToString::to_string).unwrap_or_default()
}

fn visible_commands(command: &Command) -> impl Iterator<Item = &Command> {
    command.get_subcommands().filter(|command| !command.is_hide_set())
}
