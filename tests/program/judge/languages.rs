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
