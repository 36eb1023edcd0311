//! `--role guesser`.

use serde_json::json;

use super::{HASTY, assert_fails, assert_passes, changed, each, figures, judge, judge_in};
use crate::home::{BINARY, Home, feed};

pub const TALKER: &str = r#"echo "Think of a number between 1 and 7."
low=1 high=7 tries=0
while :; do
  guess=$(((low + high) / 2)) tries=$((tries + 1))
  printf "Guess #$tries: is it $guess? "
  read answer
  case $answer in
    higher) low=$((guess + 1)) ;;
    lower) high=$((guess - 1)) ;;
    correct) break ;;
  esac
done
echo "I got it in $tries tries.""#;

const GAME: &str = "hilo --max 7 --role guesser";
const QUESTION: &str = r#"printf "Guess #$tries: is it $guess? ""#;

/// The talker, taking these words for higher, lower and correct.
fn taking([higher, lower, correct]: [&str; 3]) -> String {
    let script = changed(TALKER, "higher)", &format!("{higher})"));
    let script = changed(&script, "lower)", &format!("{lower})"));
    changed(&script, "correct)", &format!("{correct})"))
}

#[test]
fn a_program_that_talks_is_graded_like_any_other() {
    assert_eq!(
        figures(GAME, TALKER),
        json!({"game": "hilo", "role": "guesser", "secrets": 7, "tried": 7, "found": 7,
            "average_guesses": 17.0 / 7.0, "worst_guesses": 3, "par": 17.0 / 7.0, "perfect": true,
            "failures": [], "result": "perfect", "advice": [], "stopped_early": false, "checked": []})
    );
}

#[test]
fn the_manners_of_a_right_program_are_harmless() {
    let menu = r#"printf "I say $guess.\n1) Higher\n2) Lower\n3) Correct\n> ""#;
    let two_questions = "read answer; [ $answer = y ] && break; printf 'Which way? '; read answer";
    let programs = [
        ("", changed(TALKER, "Guess #", r"\033[H\033[2J\033[1;32mGuess #")),
        ("", changed(TALKER, QUESTION, r#"echo "$guess ($low-$high, $((4 - tries)) tries left)""#)),
        ("", format!("echo 'Press Enter when you are ready.'; read line\n{TALKER}")),
        ("", format!("{TALKER}; printf 'Play again? (y/n) '; read again; [ $again = n ]")),
        ("", format!("{TALKER}; cat")),
        (
            "",
            changed(
                TALKER,
                QUESTION,
                &format!("[ $low = $high ] && echo It is $low! && exit; {QUESTION}"),
            ),
        ),
        ("--answers 1,2,3", changed(&taking(["1", "2", "3"]), QUESTION, menu)),
        ("--answers n/h,n/l,y", changed(&taking(["h", "l", "c"]), "read answer", two_questions)),
        ("--first 2", format!("printf 'Level? '; read level; [ $level = 2 ] || exit 1\n{TALKER}")),
        ("--guess <{}>", changed(TALKER, QUESTION, r#"printf "Is it 99? No, <$guess> ""#)),
    ];
    each(programs, |(flags, script)| {
        let ran = judge(&format!("{GAME} {flags}"), &script);
        assert!(ran.out.starts_with("Found 7 of 7. It is perfect"), "{script}\n{}", ran.out);
    });
}

/// However long it sleeps, the system says that it is not yet reading.
#[cfg(target_os = "linux")]
#[test]
fn a_number_that_is_said_before_a_pause_is_not_taken_for_the_guess() {
    let programs = [
        changed(TALKER, "  esac", "  esac; echo It cannot be $guess.; sleep 0.4"),
        format!("echo Get set; for n in 3 2 1; do echo $n; sleep 0.4; done\n{TALKER}"),
    ];
    each(programs, |script| assert_eq!(figures(GAME, &script)["result"], "perfect", "{script}"));
}

#[test]
fn a_question_just_off_the_range_is_answered_and_is_waste() {
    let script = changed(TALKER, "low=1", "low=-1");
    let ran = judge(GAME, &script);
    assert_passes(&ran);
    assert!(ran.out.starts_with("Found 7 of 7. It is right, but it wastes"), "{}", ran.out);
    assert!(ran.out.contains("2  0           higher       1 to 2          <- here"), "{}", ran.out);
    assert_fails(&judge(GAME, "while echo Is it 8?; read it; do :; done"), "illegal-guess", "");
}

#[test]
fn a_stuck_search_is_wrong_even_with_a_numbered_menu() {
    let menu = r#"printf "Is it $guess?\nGo up (option 1), go down (option 2), done (option 3): ""#;
    let stuck = changed(&changed(&taking(["1", "2", "3"]), QUESTION, menu), "guess + 1", "guess");
    assert_fails(
        &judge(&format!("{GAME} --answers 1,2,3"), &stuck),
        "out-of-guesses",
        "not moving",
    );
}

#[test]
fn a_slow_search_is_right_unless_the_attempts_are_given() {
    let slow = changed(&TALKER.replace('7', "30"), "(low + high) / 2", "low + (low < high)");
    let ran = judge("hilo --max 30 --role guesser", &slow);
    assert!(ran.out.starts_with("Found 30 of 30. It is right, but it wastes"), "{}", ran.out);
    assert_fails(
        &judge("hilo --max 30 --role guesser --attempts 10", &slow),
        "out-of-guesses",
        "middle",
    );
}

#[test]
fn it_runs_on_a_terminal() {
    assert_passes(&judge(GAME, &format!("[ -t 0 ] && [ -t 1 ] || exit 1\n{TALKER}")));
}

#[test]
fn what_the_judge_cannot_follow_is_unclear_and_names_its_flag() {
    let key = "echo 'Type h if I am too high, l if too low, or c if correct.'";
    let programs = [
        (format!("{key}\n{}", taking(["l", "h", "c"])), "--answers \"l,h,c\""),
        (taking(["mehr", "weniger", "ja"]), "--answers \"HIGHER,LOWER,CORRECT\""),
        (format!("printf 'Level? '; read level\n{TALKER}"), "--first LINE"),
        (TALKER.replace('7', "100"), "judge it from 1 to 100"),
        (changed(TALKER, "Guess #$tries: is it $guess? ", "Say $tries? $guess! "), "--guess"),
        ("printf 'We go from 1. Up to where? '; read top; exit $top".into(), "--first LINE"),
        ("printf 'Your guess? '; read guess".into(), "the role host"),
        ("printf 'Pick a number.\\nFrom: '; read low".into(), "Try:     If it asks for something"),
        (
            "echo '1) You do it 2) I do'; read it; exit $it".into(),
            "Try:     If it asks for something",
        ),
    ];
    each(programs, |(script, flag)| {
        assert_fails(&judge(&format!("{GAME} {HASTY}"), &script), "unclear", flag);
    });
}

#[test]
fn a_wrong_search_is_shown_and_can_be_replayed() {
    let (home, stuck) = (Home::new(), changed(TALKER, "guess + 1", "guess"));
    let ran = judge_in(&home, &format!("{GAME} --attempts 5"), &stuck);
    assert_fails(&ran, "out-of-guesses", "set low = guess + 1");
    insta::assert_snapshot!(ran.out);
    let command = ran.out.split_once("Replay:  zeroin").unwrap().1;
    let replay = feed(home.command("sh").args(["-c", &format!("\"$0\"{command}"), BINARY]), "");
    assert_fails(&replay, "out-of-guesses", "| Guess #5: is it 2?");
}
