//! `zeroin mark` with each real compiler. `.ci/run` runs the tests whose tools are installed.

use super::changed;
use super::marking::marks;
use crate::home::Home;

const HOST: &str = "hilo --max 6 --role host";

const PYTHON: &str = r#"import random
secret = random.randint(1, 6)
while True:
    guess = int(input("Your guess? "))
    if guess == secret: break
    print("Too low." if guess < secret else "Too high.")
print("You got it!")
"#;

const C: &str = r#"#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    srand(time(NULL));
    int secret = rand() % 6 + 1, guess;
    while (printf("Your guess? "), scanf("%d", &guess) == 1 && guess != secret)
        puts(guess < secret ? "Too low." : "Too high.");
    puts("You got it!");
}
"#;

const CPP: &str = r#"#include <cstdlib>
#include <ctime>
#include <iostream>
int main() {
    std::srand(std::time(nullptr));
    int secret = std::rand() % 6 + 1, guess;
    while (std::cout << "Your guess? ", std::cin >> guess && guess != secret)
        std::cout << (guess < secret ? "Too low.\n" : "Too high.\n");
    std::cout << "You got it!\n";
}
"#;

const JAVA: &str = r#"import java.util.*;
public class Guess {
    public static void main(String[] words) {
        Scanner in = new Scanner(System.in);
        int secret = new Random().nextInt(6) + 1;
        while (true) {
            System.out.print("Your guess? ");
            int guess = in.nextInt();
            if (guess == secret) break;
            System.out.println(guess < secret ? "Too low." : "Too high.");
        }
        System.out.println("You got it!");
    }
}
"#;

/// With an `output`, Node's readline takes each key as it comes, and echoes it.
const JAVASCRIPT: &str = r#"const lines = require("readline").createInterface({
  input: process.stdin, output: process.stdout });
const secret = Math.floor(Math.random() * 6) + 1;
const ask = () => lines.question("Your guess? ", (text) => {
  const guess = Number(text);
  if (guess === secret) { console.log("You got it!"); return lines.close(); }
  console.log(guess < secret ? "Too low." : "Too high.");
  ask();
});
ask();
"#;

/// Marks each file, and checks its result, and some words of its verdict and advice.
#[track_caller]
fn assert_marks(game: &str, rows: &[(&str, &str, &str, &str)]) {
    let home = Home::new();
    for (name, source, ..) in rows {
        home.write(&home.path().join(name), source);
    }
    let names: Vec<&str> = rows.iter().map(|row| row.0).collect();
    let marked = marks(&home, &format!("{game} {}", names.join(" ")));
    assert_eq!(marked.len(), rows.len());
    for (row, (_, _, result, words)) in marked.iter().zip(rows) {
        assert!(row[1] == *result && row[5..].join(" ").contains(words), "{words}: {row:?}");
    }
}

#[track_caller]
fn assert_folder_is_right(files: &[(&str, &str)]) {
    let home = Home::new();
    for (name, text) in files {
        home.write(&home.path().join("ann").join(name), text);
    }
    let rows = marks(&home, &format!("{HOST} ann"));
    assert!(rows.len() == 1 && rows[0][1] == "right", "{rows:?}");
}

/// Marks a right host, one with its hints swapped, and one that lacks a bracket.
#[track_caller]
fn assert_sorts_a_class(ending: &str, source: &str) {
    let [right, swapped, broken] =
        ["right", "swapped", "broken"].map(|name| format!("{name}.{ending}"));
    assert_marks(
        HOST,
        &[
            (&right, source, "right", ""),
            (&swapped, &changed(source, "guess < secret", "guess > secret"), "wrong", "wrong-hint"),
            (
                &broken,
                &changed(source, "guess < secret", "(guess < secret"),
                "does-not-compile",
                "",
            ),
        ],
    );
}

#[test]
#[ignore = "needs python3"]
fn python3_sorts_a_class() {
    assert_sorts_a_class("py", PYTHON);
}

#[test]
#[ignore = "needs cc"]
fn cc_sorts_a_class() {
    assert_sorts_a_class("c", C);
}

#[test]
#[ignore = "needs c++"]
fn cpp_sorts_a_class() {
    assert_sorts_a_class("cpp", CPP);
}

#[test]
#[ignore = "needs javac"]
fn javac_sorts_a_class() {
    assert_sorts_a_class("java", JAVA);
}

#[test]
#[ignore = "needs node"]
fn node_sorts_a_class_that_reads_keys() {
    assert_sorts_a_class("js", JAVASCRIPT);
}

#[test]
#[ignore = "needs python3"]
fn python3_programs_are_judged_as_a_person_would_find_them() {
    let score = "open('score', 'x').write('1')\n";
    let clocked =
        changed(PYTHON, "import random", "import random, time\nrandom.seed(int(time.time()))");
    let dated =
        changed(PYTHON, "secret =", "import time; random.seed(time.time_ns() // 10**9)\nsecret =");
    let sleepy = format!("import time\ntime.sleep(3600)\n{PYTHON}");
    let greedy = format!("memory = bytes(3 << 30)\n{PYTHON}");
    let memory = if cfg!(target_os = "linux") { ("wrong", "limit of 2 GB") } else { ("right", "") };
    assert_marks(
        HOST,
        &[
            ("score.py", &format!("{PYTHON}{score}"), "right", ""),
            ("clocked.py", &clocked, "right", ""),
            ("dated.py", &dated, "unclear", "Take out the line that seeds it"),
            ("sleepy.py", &sleepy, "right", ""),
            ("greedy.py", &greedy, memory.0, memory.1),
            (
                "fixed.py",
                &changed(PYTHON, "secret =", "random.seed(1)\nsecret ="),
                "wrong",
                "same-secret",
            ),
            ("lacks.py", &format!("import no_such_art\n{PYTHON}"), "cannot-run", "no_such_art"),
            ("old.py", "print 'Guess'", "does-not-compile", "Python 2"),
            ("older.py", &changed(PYTHON, "input", "raw_input"), "cannot-run", "Python 2"),
        ],
    );
}

#[test]
#[ignore = "needs python3"]
fn python3_gets_the_mark_of_a_plain_run() {
    let after = |line: &str| format!("import datetime, os, time\n{line}\n{PYTHON}");
    let timed = changed(
        &after("end = time.time() + 5"),
        "    if guess ==",
        "    if any(time.time() > end for _ in range(9)): raise SystemExit\n    if guess ==",
    );
    let two_clocks = after("assert abs(datetime.datetime.now().timestamp() - time.time()) < 60");
    assert_marks(
        HOST,
        &[
            ("hidden.py", &after("assert time.time.__name__ != 'time'"), "wrong", "AssertionError"),
            ("text.py", &after("time.sleep('1')"), "wrong", "crashed"),
            ("timed.py", &timed, "right", ""),
            ("clocks.py", &two_clocks, "right", ""),
            ("home.py", &after("open(os.path.expanduser('~/score'), 'x')"), "right", ""),
        ],
    );
}

#[test]
#[ignore = "needs python3"]
fn python3_shows_a_traceback_of_the_pupils_own_file() {
    let home = Home::new();
    home.write(&home.path().join("game.py"), "import time\ntime.sleep(-1)");
    let report = home.run(&format!("judge {HOST} game.py"), "").out;
    assert!(report.contains("File \"game.py\", line 2") && !report.contains("clock"), "{report}");
}

#[test]
#[ignore = "needs python3"]
fn python3_starts_at_the_file_that_no_other_imports() {
    assert_folder_is_right(&[
        ("game.py", &format!("from art import LOGO\nprint(LOGO)\n{PYTHON}")),
        ("art.py", "LOGO = open('logo.txt').read() + ' to a game from 1 to 6'"),
        ("logo.txt", "Welcome"),
        ("test_game.py", "import game\nassert game"),
    ]);
}

#[test]
#[ignore = "needs cc"]
fn cc_programs_get_a_mark_that_no_clock_decides() {
    let old = changed(&changed(C, "#include <time.h>\n", ""), "int main(void)", "main()");
    let pick = "srand(time(NULL)); secret = rand() % 6 + 1;";
    let moving = changed(C, "== 1 && guess", &format!("== 1 && ({{ {pick} 1; }}) && guess"));
    let again = changed(C, "int main(void)", "void play(void)")
        + "void main() { char c; do play(); while (puts(\"Play again?\"), scanf(\" %c\", &c), \
           c == 'y'); long long now; time((int *) &now); return 0; }";
    assert_marks(
        HOST,
        &[
            ("old.c", &old, "right", ""),
            ("again.c", &again, "right", ""),
            ("moving.c", &moving, "wrong", "wrong-hint"),
            ("zero.c", &changed(C, "% 6 + 1", "% 6"), "wrong", "wrong-hint"),
            ("narrow.c", &changed(C, "% 6 + 1", "% 5 + 1"), "wrong", "narrow-range"),
            ("fixed.c", &changed(C, "srand(time(NULL));", ""), "wrong", "same-secret"),
            ("lacks.c", &format!("#include <no_such.h>\n{C}"), "cannot-run", "no_such.h"),
            ("typo.c", &changed(C, "puts(\"You", "putz(\"You"), "does-not-compile", "putz"),
        ],
    );
}

#[test]
#[ignore = "needs c++"]
fn cpp_links_the_helpers_in_a_folder() {
    let main = changed(CPP, "std::rand() % 6 + 1", "pick()");
    assert_folder_is_right(&[
        ("src/main.cpp", &format!("#include \"pick.h\"\n{main}")),
        ("src/pick.h", "int pick();"),
        ("src/pick.cpp", "#include <cstdlib>\nint pick() { return std::rand() % 6 + 1; }"),
    ]);
}

#[test]
#[ignore = "needs javac"]
fn javac_programs_are_not_blamed_for_the_machine() {
    let helper = "class Again { void play() { Guess.main(null); } }";
    let dialog =
        changed(JAVA, "in.nextInt()", "javax.swing.JOptionPane.showInputDialog(0).length()");
    assert_marks(
        HOST,
        &[
            ("Again.java", &format!("{JAVA}{helper}"), "right", ""),
            (
                "Index.java",
                &changed(JAVA, "in.nextInt()", "\"\".charAt(1)"),
                "wrong",
                "Guess.java:8",
            ),
            ("Dialog.java", &dialog, "cannot-run", "needs a window"),
            ("Lacks.java", &format!("import no.such.Art;\n{JAVA}"), "cannot-run", "no.such"),
            ("Typo.java", &changed(JAVA, "System.out", "system.out"), "does-not-compile", "system"),
        ],
    );
}

#[test]
#[ignore = "needs javac"]
fn javac_finds_a_class_beside_a_file_and_gives_it_a_home() {
    let dice = r#"import java.io.*;
        class Dice { static int roll() {
            try {
                File.createTempFile("dice", null);
                new FileWriter(System.getProperty("user.home") + "/score").close();
            } catch (IOException cause) { throw new Error(cause); }
            return (int) (Math.random() * 6) + 1;
        } }"#;
    let home = Home::new();
    let main = changed(JAVA, "new Random().nextInt(6) + 1", "Dice.roll()");
    home.write(&home.path().join("Guess.java"), main);
    home.write(&home.path().join("Dice.java"), dice);
    home.write(&home.path().join("Other.java"), "class Other { broken");
    let rows = marks(&home, &format!("{HOST} --games 4 Guess.java"));
    assert_eq!(rows[0][1], "right", "{rows:?}");
}

#[test]
#[ignore = "needs node"]
fn node_is_no_browser() {
    assert_marks(HOST, &[("page.js", "alert('Guess!')", "cannot-run", "needs a web browser")]);
}

#[test]
#[ignore = "needs javac"]
fn javac_builds_a_package() {
    let main = changed(JAVA, "new Random().nextInt(6) + 1", "Dice.roll()");
    let dice =
        "package game; class Dice { static int roll() { return (int) (Math.random() * 6) + 1; } }";
    assert_folder_is_right(&[
        ("src/game/Guess.java", &format!("package game;\n{main}")),
        ("src/game/Dice.java", dice),
    ]);
}

#[test]
#[ignore = "needs node"]
fn node_finds_the_packages_beside_a_submission() {
    let main = changed(JAVASCRIPT, "Math.floor(Math.random() * 6) + 1", "require('dice')()");
    assert_folder_is_right(&[
        ("index.js", &main),
        ("node_modules/dice/index.js", "module.exports = () => Math.floor(Math.random() * 6) + 1"),
    ]);
}
