//! The checks that a pass lists. Each is listed only if it was made, and each can fail.

use super::hosts::{HOT_AND_COLD, seeded};
use super::marking::marks;
use super::{assert_fails, changed, each, figures, judge};
use crate::home::Home;

/// A right host of 1 to 30, which allows `$limit` guesses and does not say so.
const HOST: &str = r#"again=y
while [ $again = y ]; do
  secret=$((seed * 7 % 30 + 1)) seed=$((seed + 1)) count=0
  while printf "Your guess? "; read guess; do
    count=$((count + 1))
    if [ $guess = $secret ]; then echo "Correct, in $count guesses."; break; fi
    if [ $count = $limit ]; then echo "You lose."; break; fi
    [ $guess -lt $secret ] && echo "Too low." || echo "Too high."
  done
  printf "Play again? "; read again
done"#;

const GAME: &str = "hilo --max 30 --role host";
const ALL: &str = "hints range fresh-secret hidden-secret count last-guess replay";
const OFFER: &str = r#"printf "Play again? "; read again"#;

fn allowing(limit: usize, script: &str) -> String {
    seeded(&format!("limit={limit}\n{script}"))
}

/// The checks that a right `script` is listed with.
#[track_caller]
fn checked(game: &str, script: &str) -> String {
    let all = figures(game, script);
    assert_eq!(all["result"], "right", "{all}\n{script}");
    let words = all["checked"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_pass_lists_its_checks_in_the_report_and_the_sheet() {
    let report = judge(GAME, &allowing(5, HOST)).out;
    assert!(report.contains(&format!("\nChecked: {}.\n", ALL.replace(' ', ", "))), "{report}");

    let home = Home::new();
    home.write(&home.path().join("game.sh"), format!("seed=$$ limit=99\n{HOST}"));
    let row = &marks(&home, &format!("{GAME} --games 10 game.sh"))[0];
    assert_eq!(row[7], "hints fresh-secret hidden-secret count replay");
}

#[test]
fn a_check_that_was_not_made_is_not_listed() {
    let without = |check: &str| ALL.replace(check, "").trim().replace("  ", " ");
    let hosts = [
        ("", allowing(99, HOST), without("last-guess")),
        ("", allowing(5, &changed(HOST, ", in $count guesses", "")), without("count")),
        ("", allowing(5, &changed(HOST, OFFER, "again=n")), without("replay")),
        ("--games 100", allowing(5, HOST), without("range")),
        ("--games 1", allowing(99, HOST), "hints hidden-secret count".into()),
    ];
    each(hosts, |(flags, script, checks)| {
        assert_eq!(checked(&format!("{GAME} {flags}"), &script), checks);
    });
    // With one guess, no game has both a hint and a secret to hold it against.
    let one_guess =
        allowing(0, &changed(HOST, "\"Too high.\"", "\"Too high.\"; echo You lose.; break"));
    assert!(!checked(&format!("{GAME} --attempts 1"), &one_guess).contains("hints"));
}

#[test]
fn a_limit_is_found_and_its_last_guess_is_tried_whether_or_not_halving_meets_it() {
    let (win, lose) = ("    if [ $guess = $secret ]", "[ $count = $limit ] && echo You lose.");
    let loses_first = changed(HOST, win, &format!("{lose} && break\n{win}"));
    let says_both = changed(HOST, "guesses.\"; break", &format!("guesses.\"; {lose}; break"));
    each([3, 5, 12, 20], |limit| {
        assert_eq!(checked(GAME, &allowing(limit, HOST)), ALL, "{limit}");
        let [first, both] = [&loses_first, &says_both].map(|it| judge(GAME, &allowing(limit, it)));
        assert_fails(&first, "wrong-hint", "yet that guess did not win");
        assert_fails(&both, "wrong-hint", "it called the game lost");
    });
}

#[test]
fn the_last_guess_is_tried_in_hot_and_cold_too() {
    let (win, lose) = ("  [ $square = 0 ] && break", "  [ $count = 19 ] && echo You lose. && exit");
    let game = "hotcold --max 9 --role host --games 30";
    let right = changed(HOT_AND_COLD, win, &format!("{win}\n{lose}"));
    assert!(checked(game, &seeded(&right)).contains("last-guess"));
    let wrong = changed(HOT_AND_COLD, win, &format!("{lose}\n{win}"));
    assert_fails(&judge(game, &seeded(&wrong)), "wrong-hint", "yet that guess did not win");
}

#[test]
fn a_host_that_only_a_drawn_out_game_makes_unclear_stays_right() {
    let helps =
        changed(HOST, "echo \"You lose.\"; break", "printf 'Help? (y/n) '; read it; continue");
    assert!(!checked(GAME, &allowing(12, &helps)).contains("last-guess"));
}

#[test]
fn the_range_is_tested_even_with_too_few_guesses_to_halve_it() {
    let hosts = [("% 29 + 1", "narrow-range", "never hid 30"), ("% 31", "wrong-hint", "low = 1")];
    each(hosts, |(pick, verdict, words)| {
        assert_fails(&judge(GAME, &allowing(3, &changed(HOST, "% 30 + 1", pick))), verdict, words);
    });
}

#[test]
fn a_range_of_a_thousand_is_tested_and_a_wider_one_is_not() {
    let narrow = allowing(99, &changed(HOST, "% 30", "% 999"));
    assert_fails(&judge("hilo --max 1000 --role host", &narrow), "narrow-range", "never hid 1,000");
    assert!(!checked("hilo --max 1001 --role host", &narrow).contains("range"));
}

#[test]
fn a_second_game_is_played_after_a_whole_yes_and_the_same_questions() {
    let asks = "; do\n  printf 'Your name? '; read name\n";
    each(
        [
            changed(&changed(HOST, "again=y", "again=yes"), "= y ]", "= yes ]"),
            HOST.replacen("; do\n", asks, 1),
        ],
        |script| {
            assert_eq!(checked(GAME, &allowing(5, &script)), ALL, "{script}");
        },
    );
}

#[test]
fn each_fault_of_a_second_game_is_found() {
    let trace = "echo 'Exception in thread \"main\"'; printf '\\tat java.base/a.B(B.java:9)\\n\\tat \
        Game.main(Game.java:12)\\n'; exit 1";
    let on_yes = changed(HOST, OFFER, &format!("{OFFER}; [ $again = y ] && {{ {trace}; }}"));
    let unasked = changed(HOST, "read again", trace);
    let not_reset = format!("count=0\n{}", changed(HOST, " count=0\n", "\n"));
    let not_reset = changed(&not_reset, ", in $count guesses", "");
    let no_break =
        changed(HOST, "guesses.\"; break", "guesses.\"; [ $count = 5 ] && break; continue");
    let hosts = [
        (9, on_yes.clone(), "crashed", "at \"play again\""),
        (9, on_yes, "crashed", "  at Game.main(Game.java:12)\n"),
        (9, unasked, "crashed", "at \"play again\""),
        (9, not_reset, "gave-up", "Reset the count"),
        (5, changed(&no_break, ", in $count guesses", ""), "same-secret", "Leave the loop"),
    ];
    each(hosts, |(limit, script, verdict, words)| {
        assert_fails(&judge(GAME, &allowing(limit, &script)), verdict, words);
    });
}

#[test]
fn a_secret_that_is_shown_spoils_every_game_and_its_line_is_quoted() {
    let shows = changed(HOST, "count=0\n", "count=0; echo Round 1; echo Debug $secret; echo Go\n");
    let ran = judge(GAME, &allowing(99, &shows));
    assert_fails(&ran, "shows-secret", "as in \"Debug ");
    assert!(ran.out.starts_with("Wrong: it failed in 40 of 40 games."), "{}", ran.out);
}

#[test]
fn the_same_reply_to_too_low_and_too_high_is_no_hint_in_any_language() {
    let saying =
        |low: &str, high: &str| changed(&changed(HOST, "Too low.", low), "Too high.", high);
    let hosts = [
        (99, saying("Falsch: $guess.", "Falsch: $guess."), "wrong-hint"),
        (4, saying("Try $count was wrong.", "Try $count was wrong."), "wrong-hint"),
        (99, saying("Better luck next time", "Better luck next time"), "wrong-hint"),
        (99, saying("Von $((guess + 1)) bis 30.", "Von 1 bis $((guess - 1))."), "unclear"),
        (99, "while printf 'Well? '; read it; do echo Pardon; done".into(), "unclear"),
    ];
    each(hosts, |(limit, script, verdict)| {
        assert_fails(&judge(GAME, &allowing(limit, &script)), verdict, "");
    });
}
