//! The commands and the program that the manual shows, run as they are printed.

use std::path::Path;

use crate::home::{BINARY, Home, Ran, feed};

const COMMAND_LINE: &str = include_str!("../../docs/command-line.md");
const ENDGAMES: &str = include_str!("../../docs/endgames.md");
const COACH: &str = include_str!("../../docs/coach.md");
const TEACHING: &str = include_str!("../../docs/teaching.md");

/// The text of each fenced block in this `language`.
fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// Runs a script in a shell that finds `zeroin` on its path.
fn shell(script: &str) -> Ran {
    let (home, folder) = (Home::new(), Path::new(BINARY).parent().unwrap());
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    feed(home.command("bash").env("PATH", path).args(["-c", script]), "")
}

#[test]
fn the_judge_reports_on_the_stuck_program_as_shown() {
    let program = blocks(TEACHING, "sh").next().unwrap();
    let transcript = blocks(TEACHING, "console").next().unwrap();
    let (command, shown) = transcript.strip_prefix("$ ").unwrap().split_once('\n').unwrap();
    assert_eq!(shell(&format!("cat >stuck.sh <<'END'\n{program}END\n{command}")).out, shown);
}

#[test]
fn each_transcript_is_what_its_command_prints() {
    let transcripts: Vec<&str> = [COMMAND_LINE, ENDGAMES, COACH]
        .into_iter()
        .flat_map(|page| blocks(page, "console"))
        .collect();
    assert!(transcripts.len() >= 4);
    for transcript in transcripts {
        let (command, shown) = transcript.strip_prefix("$ ").unwrap().split_once('\n').unwrap();
        assert_eq!(shell(command).out, shown, "{command}");
    }
}

#[test]
fn each_example_in_the_help_runs() {
    let examples = include_str!("../../assets/help/examples.txt").lines().skip(1);
    for command in examples.map(|line| line.trim().split("  ").next().unwrap()) {
        let ran = shell(command);
        assert!(
            ran.code == Some(0) && !ran.out.is_empty() && ran.err.is_empty(),
            "{command}: {ran:?}"
        );
    }
}
