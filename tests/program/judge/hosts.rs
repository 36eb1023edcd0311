//! `--role host`.

use serde_json::json;

use super::{HASTY, assert_fails, assert_passes, changed, each, figures, judge};

/// In place of a random seed, each run takes the first number that no other has taken.
const SEED: &str = "set -C; seed=0; until true 2>&- >run$seed; do seed=$((seed + 1)); done";

const HILO: &str = r#"echo "I am thinking of a number from 1 to 4."
again=y count=0
while [ $again = y ]; do
  secret=$((seed % 4 + 1)) seed=$((seed + 1))
  while printf "Your guess? "; read guess; do
    count=$((count + 1))
    if [ $guess -lt $secret ]; then echo "Too low."
    elif [ $guess -gt $secret ]; then echo "Too high."
    else echo "That's right, in $count guesses!"; count=0; break
    fi
  done
  printf "Play again? "; read again
done"#;

pub const HOT_AND_COLD: &str = r#"echo "I will think of a point between (1, 1) and (9, 9)."
sx=$((seed % 9 + 1)) sy=$((seed * 4 % 9 + 1)) count=0
while printf "Guess x and y: "; read x y; do
  count=$((count + 1)) square=$(((x - sx) * (x - sx) + (y - sy) * (y - sy)))
  [ $square = 0 ] && break
  heat=cold way=Go
  [ $square -le 25 ] && heat=warm
  [ $square -le 2 ] && heat=hot
  [ $y -lt $sy ] && way="$way north"
  [ $y -gt $sy ] && way="$way south"
  [ $x -lt $sx ] && way="$way east"
  [ $x -gt $sx ] && way="$way west"
  echo "You're $heat. $way"
done
echo "You got it right in $count guesses!"
printf "Play again? "; read again
echo "Total guesses = $count""#;

const GAME: &str = "hilo --max 4 --role host";
const BOARD: &str = "hotcold --max 9 --role host";

pub fn seeded(script: &str) -> String {
    format!("{SEED}\n{script}")
}

fn hilo_with(old: &str, new: &str) -> String {
    seeded(&changed(HILO, old, new))
}

/// The host, with these words for a guess that is too low and for one that is too high.
fn hinting(too_low: &str, too_high: &str) -> String {
    let script = changed(&hilo_with("Too low.", "LOW"), "Too high.", too_high);
    changed(&script, "LOW", too_low)
}

#[test]
fn a_right_host_plays_until_every_secret_would_have_come_up() {
    // Three quarters to the power of 33 is the first that is under 1 in 10,000.
    assert_eq!(
        figures(GAME, &seeded(HILO)),
        json!({"game": "hilo", "role": "host", "games": 17, "played": 33, "failures": [], "result": "right",
            "advice": [], "stopped_early": false,
            "checked": ["hints", "range", "fresh-secret", "hidden-secret", "count", "replay"]})
    );
}

#[test]
fn the_manners_of_a_right_host_are_harmless() {
    let programs = [
        ("", hinting("Not correct. Go higher!", "Not correct. Go lower!")),
        ("", hilo_with("Your guess? ", r"\033[33mHigher or lower? Guess (1-4):\033[0m ")),
        ("", hilo_with("again=y", "printf 'What is your name? '; read name; again=y")),
        ("", hilo_with("again=y", "echo 'Easy or hard?'; read it; [ $it = easy ] && again=y")),
        ("", seeded(&format!("printf 'Level: '; read top; [ $top = 4 ] || exit\n{HILO}"))),
        ("", hilo_with("That's right, in $count guesses!", "Yes! The high score is 9 guesses.")),
        ("", seeded(&format!("{HILO}; echo 'ValueError: not a digit'; exit 1"))),
        ("--first 2", hilo_with("again=y", "printf 'Level? '; read level; again=y")),
        ("--answers mehr,weniger,", hinting("Mehr!", "Weniger!")),
        ("--answers lower,higher,", hinting("Lower", "Higher")),
        ("", seeded(&format!("{HILO}; exit 23"))),
        ("--timeout 1", seeded(&format!("{HILO}; sleep 1.5"))),
        ("--attempts 1", hilo_with("    fi", "    fi; echo You lose.; exit")),
    ];
    each(programs, |(flags, script)| assert_passes(&judge(&format!("{GAME} {flags}"), &script)));
}

#[test]
fn each_usual_fault_of_a_host_is_told_its_fix() {
    let each_guess = "seed=$((seed + 1)) secret=$((seed % 2 * 3 + 1)) count=$((count + 1))";
    let totals = "echo 'Games played = 2'; echo 'Total guesses = 1'";
    let last_loses = "[ $count = 3 ] && echo You lose. It was $secret. && exit\n    if";
    let faults = [
        (hinting("Too high.", "Too low."), "wrong-hint", "the wrong way round"),
        (hilo_with("count=$((count + 1))", each_guess), "wrong-hint", "Pick it once"),
        (hilo_with("% 4 + 1", "% 4"), "wrong-hint", "Its hints point below 1"),
        (hilo_with("-lt", "-le"), "wrong-hint", "The secret itself gets a hint"),
        (hinting("Too low. You win!", "Too high."), "wrong-hint", "both a hint and a win"),
        (seeded(&format!("{HILO}; kill -SEGV $$")), "crashed", "after the game"),
        (hilo_with("in $count", "in $((count - 1))"), "wrong-count", "the winning guess too"),
        (hilo_with("count=0; break", "break"), "wrong-count", "Reset the count"),
        (hilo_with("count=0; break", ":"), "same-secret", "Leave the loop"),
        (hilo_with(" seed=$((seed + 1))", ""), "same-secret", "a new secret for each game"),
        (hilo_with("  while printf", "  echo Psst: $secret\n  while printf"), "shows-secret", ""),
        (hilo_with("    if", last_loses), "wrong-hint", "it called the game lost"),
        ("echo Your guess?; read guess; echo You typed $guess".into(), "gave-up", "in a loop"),
        (seeded(&format!("{HILO}; {totals}")), "wrong-count", "Add each game's guesses"),
        (hilo_with("% 4", "% 3"), "narrow-range", "It never hid 4"),
        (hilo_with("    fi", "    fi; exit"), "gave-up", "in a loop"),
        (hilo_with("else echo", "else exit 0; echo"), "gave-up", "no hint and no win"),
        (hilo_with("echo \"Too high.\"", "exit 7"), "crashed", "code 7"),
        (hilo_with("echo \"Too high.\"", "sleep 60"), "timed-out", "never ends"),
    ];
    each(faults, |(script, verdict, fix)| {
        assert_fails(&judge(&format!("{GAME} {HASTY}"), &script), verdict, fix);
    });
}

#[test]
fn a_host_with_one_hint_is_not_first_told_about_its_range() {
    let script = changed(&hinting("Too low.", "Too low."), "% 4 + 1", "% 2 + 1");
    let ran = judge("hilo --max 8 --role host", &script.replace("to 4", "to 8"));
    assert_fails(&ran, "wrong-hint", "Try:     Every hint in every game pointed the same way");
}

#[test]
fn a_fixed_secret_is_wrong_even_if_the_guesses_are_too_few_to_find_it() {
    let host = format!("seed=41\n{}", HILO.replace('4', "1000"));
    let brief = changed(&host, "    fi", "    fi; [ $count = 3 ] && echo You lose. && exit");
    each([host, brief], |script| {
        let ran = judge("hilo --max 1000 --role host", &script);
        assert_fails(&ran, "same-secret", "It hid 42 at every start");
    });
}

/// A host whose seed moves on once in eight runs, as a clock's does. It is for 1 to 40.
fn clocked(script: &str) -> String {
    seeded(&format!("seed=$((seed / 8 * 7))\n{}", script.replace('4', "40")))
}

#[test]
fn a_secret_that_seldom_changes_is_unclear_unless_more_games_are_offered() {
    let game = "hilo --max 40 --role host";
    let once = changed(HILO, "printf \"Play again? \"; read again", "again=n");
    assert_fails(
        &judge(&format!("{game} --games 40"), &clocked(&once)),
        "unclear",
        "seldom changed",
    );
    assert!(judge(game, &clocked(HILO)).out.starts_with("Right: "));
    assert_fails(&judge(game, &clocked(&changed(HILO, "% 4", "% 39"))), "narrow-range", "hid 40");
}

#[test]
fn a_host_that_offers_another_game_is_seldom_started() {
    let all = figures("hilo --role host", &seeded(&HILO.replace('4', "100")));
    // On a slow machine, the long run may be shared among 32 workers.
    assert!(all["played"] == 917 && (21..=52).contains(&all["games"].as_u64().unwrap()), "{all}");
    assert_eq!(all["result"], "right");
}

#[test]
fn a_fault_that_takes_dozens_of_games_at_a_sitting_does_not_count() {
    let script = HILO.replace('4', "20");
    let full =
        changed(&script, "  while printf", "  [ $((games += 1)) = 30 ] && exit 1\n  while printf");
    let worn = changed(&script, "count=0; break", "count=$(((games += 1) / 30)); break");
    each([full, worn], |script| {
        assert_passes(&judge("hilo --max 20 --role host", &seeded(&script)))
    });
}

#[test]
fn more_guesses_at_a_secret_that_was_not_found_are_no_new_game() {
    let host = r#"secret=$((seed * 7 % 40 + 1))
        while printf 'You have 1 try. Your guess? '; read guess; do
          [ $guess = $secret ] && echo Correct! && exit
          [ $guess -lt $secret ] && echo Too low. || echo Too high.
          printf 'You lose. Play again? '; read again; [ $again = y ] || exit
        done"#;
    let ran = judge("hilo --max 40 --role host", &seeded(host));
    assert!(ran.out.starts_with("Right: "), "{}", ran.out);
}

#[test]
fn a_rare_fault_is_found_in_a_host_that_offers_more_games() {
    let script = changed(&HILO.replace('4', "60"), "% 60 + 1", "% 61");
    let ran = judge(
        "hilo --max 60 --role host",
        &seeded(&changed(&script, "again=y", "seed=$((seed + 1)) again=y")),
    );
    assert_fails(&ran, "wrong-hint", "Its hints point below 1");
}

#[test]
fn a_missing_module_is_not_the_fault_of_the_program() {
    let ran = judge(GAME, "echo \"ModuleNotFoundError: No module named 'art'\" >&2; exit 1");
    assert!(ran.code == Some(2) && ran.err.contains("No module named 'art'"), "{ran:?}");
}

#[test]
fn a_host_that_calls_any_guess_right_is_wrong() {
    let ran = judge("hilo --role host --games 40", "echo Your guess?; read guess; echo Correct");
    assert_fails(&ran, "wrong-hint", "only if it equals the secret");
}

#[test]
fn what_too_few_games_cannot_show_is_no_fault() {
    let ran = judge(&format!("{GAME} --games 12"), &hilo_with("% 4", "% 3"));
    assert_passes(&ran);
    assert!(ran.out.starts_with("No fault in 12 games."), "{}", ran.out);
    assert!(ran.out.contains("could not establish that it ever hides 4"), "{}", ran.out);
}

#[test]
fn a_host_that_the_judge_cannot_follow_is_unclear_and_names_its_flag() {
    let programs = [
        (hinting("Mehr!", "Weniger!"), "--answers \"HIGHER,LOWER,CORRECT\""),
        (hinting("Lower", "Higher"), "might be about the guess"),
        (hilo_with("again=y", "printf 'Level? '; read level; again=y"), "--first LINE"),
        (hilo_with("again=y", "echo Ready?; read it; [ $it = ja ] || exit"), "--first LINE"),
        ("echo 'Your guess, from 3 to 4?'; read guess; exit 1".into(), "judge it from 3 to 4"),
        (hinting("Better luck next time", "Better luck, friend"), "--answers"),
        (seeded(&HILO.replace('4', "9")), "judge it from 1 to 9"),
        (
            hilo_with(
                "    fi",
                "    fi; printf 'Carry on (true, false)? '; read it; $it || exit 1",
            ),
            "by hand",
        ),
        (
            changed(
                &hilo_with("% 4", "% 2"),
                "echo \"I am thinking of a number from 1 to 4.\"",
                "echo Easy or hard?; read it",
            ),
            "--first LINE",
        ),
    ];
    each(programs, |(script, flag)| {
        assert_fails(&judge(&format!("{GAME} {HASTY}"), &script), "unclear", flag);
    });
}

#[test]
fn hot_and_cold_is_right_with_the_compass_and_without() {
    assert_passes(&judge(&format!("{BOARD} --games 80"), &seeded(HOT_AND_COLD)));
    let without = seeded(&changed(HOT_AND_COLD, ". $way", "."));
    assert_passes(&judge(&format!("{BOARD} --games 20 --no-compass"), &without));
    assert_fails(&judge(BOARD, &without), "unclear", "--no-compass");
    let too_large = judge("hotcold --max 16 --role host", &without);
    assert_fails(&too_large, "unclear", "by hand");
    assert!(!too_large.out.contains("--no-compass"), "{}", too_large.out);
}

#[test]
fn each_usual_fault_in_hot_and_cold_is_told_its_fix() {
    let faults = [
        ("-le 25", "-lt 25", "wrong-hint", "exactly 5 is still warm"),
        ("-le 2 ]", "-le 1 ]", "wrong-hint", "Hot is a distance of up to 1.5"),
        ("-le 25", "-le 26", "wrong-hint", "is not rounded"),
        ("[ $square = 0 ]", "[ $x = $sx ] || [ $y = $sy ]", "wrong-hint", "Use and, not or"),
        ("= $count\"", "= $((count + 1))\"", "wrong-count", "Start the count at 0"),
        ("seed % 9", "seed % 8", "narrow-range", "never hid x = 9"),
    ];
    each(faults, |(old, new, verdict, fix)| {
        let script = seeded(&changed(HOT_AND_COLD, old, new));
        assert_fails(&judge(&format!("{BOARD} --games 80"), &script), verdict, fix);
    });
}

#[test]
fn a_wrong_hint_is_shown_with_the_lines_that_prove_it() {
    let flipped = changed(&changed(HOT_AND_COLD, "$y -lt $sy", "$sy -lt $y"), "$y -gt", "$y -lt");
    let ran = judge(&format!("{BOARD} --games 1"), &format!("seed=3\n{flipped}"));
    assert_fails(&ran, "wrong-hint", "North and south are swapped");
    insta::assert_snapshot!(ran.out);
}
