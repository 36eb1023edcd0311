//! The commands and the program that the manual shows, run as they are printed.

use std::path::Path;

use crate::home::{BINARY, Home, Ran, feed};

const COMMAND_LINE: &str = include_str!("../../docs/command-line.md");
const ENDGAMES: &str = include_str!("../../docs/endgames.md");
const COACH: &str = include_str!("../../docs/coach.md");
const JUDGE: &str = include_str!("../../docs/judge.md");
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
fn the_judge_reports_on_each_program_as_shown() {
    let examples: Vec<_> = blocks(JUDGE, "sh").zip(blocks(JUDGE, "console")).collect();
    assert_eq!(examples.len(), 2);
    for (program, transcript) in examples {
        let (command, shown) = transcript.strip_prefix("$ ").unwrap().split_once('\n').unwrap();
        assert!(command.starts_with("zeroin judge") && shown.contains("Verdict:"), "{transcript}");
        let file = command.rsplit(' ').next().unwrap();
        assert_eq!(shell(&format!("cat >{file} <<'END'\n{program}END\n{command}")).out, shown);
    }
}

#[test]
fn each_step_of_the_lesson_fits_a_projector() {
    let lesson = TEACHING.split("\n## ").find(|part| part.starts_with("A lesson")).unwrap();
    let commands = lesson.split('`').filter(|text| text.starts_with("zeroin "));
    // The others open a screen, or need a pupil's program.
    let printing: Vec<_> =
        commands.filter(|it| it.contains("review") || it.contains("solve")).collect();
    assert_eq!(printing.len(), 2);
    for command in printing {
        let printed = shell(command).out;
        let rows: usize = printed.lines().map(|it| it.chars().count().div_ceil(80).max(1)).sum();
        assert!((1..24).contains(&rows), "{command}\n{printed}");
    }
}

#[test]
fn each_transcript_is_what_its_command_prints() {
    let transcripts: Vec<&str> = [COMMAND_LINE, ENDGAMES, COACH, TEACHING]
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
