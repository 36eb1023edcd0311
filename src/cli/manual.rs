//! The manual page: clap_mangen's sections for the program, and then for each of its commands.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

/// `examples` has a command on each indented line, and after two spaces what it does.
pub fn write_page(program: Command, examples: &str, out: &mut dyn Write) -> io::Result<()> {
    let program = program.disable_help_subcommand(true);
    let page = Man::new(with_usage(program.clone())).title("ZEROIN");
    page.render_title(out)?;
    // A flag that is hyphenated or stretched cannot be copied.
    writeln!(out, ".nh\n.ad l")?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    write_commands(&program, program.get_name(), out)?;

    let mut section = Roff::new();
    section.control("SH", ["EXAMPLES"]);
    for example in examples.lines().filter(|line| line.starts_with(' ')).map(str::trim) {
        let (command, purpose) = example.split_once("  ").unwrap_or((example, ""));
        section.control("TP", []).text([bold(command)]).text([roman(purpose.trim())]);
    }
    section.to_writer(out)
}

/// A section for each command under `parent`. `path` is what is typed to reach `parent`.
fn write_commands(parent: &Command, path: &str, out: &mut dyn Write) -> io::Result<()> {
    for command in parent.get_subcommands().filter(|command| !command.is_hide_set()) {
        let path = format!("{path} {}", command.get_name());
        let command = command.clone().bin_name(&path);
        let command = with_usage(command.disable_help_flag(true).disable_help_subcommand(true));
        let page = Man::new(command.clone());

        writeln!(out, ".SH {}", path.to_uppercase())?;
        write_without_headings(out, |text| {
            page.render_description_section(text)?;
            page.render_synopsis_section(text)?;
            page.render_options_section(text)
        })?;
        if command.get_after_help().is_some_and(|text| Some(text) != parent.get_after_help()) {
            // It may hold a table, so `man` must not refill its lines.
            writeln!(out, ".nf")?;
            write_without_headings(out, |text| page.render_extra_section(text))?;
            writeln!(out, ".fi")?;
        }
        write_commands(&command, &path, out)?;
    }
    Ok(())
}

/// Gives `command` the usage line of its `--help`, since clap_mangen's own leaves out a `--`.
fn with_usage(mut command: Command) -> Command {
    let usage = command.render_usage().to_string();
    command.override_usage(usage.trim_start_matches("Usage: ").to_owned())
}

/// Writes the sections that `render` gives as paragraphs of the present section.
fn write_without_headings(
    out: &mut dyn Write,
    render: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut text = Vec::new();
    render(&mut text)?;
    for line in String::from_utf8_lossy(&text).lines() {
        writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
    }
    Ok(())
}
