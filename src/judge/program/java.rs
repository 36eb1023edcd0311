//! What a Java source file declares.

use super::source::tokens;

/// The class of a file that has a `main` method outside any class, as Java 25 allows.
const IMPLICIT_CLASS: &str = "Main";

#[derive(Debug, Default, PartialEq)]
pub struct Declarations {
    /// The public class, after which the compiler wants the file to be named.
    pub public_class: Option<String>,
    /// The full name of the first class that has a `main` method.
    pub main_class: Option<String>,
}

pub fn declarations(code: &str) -> Declarations {
    let tokens = tokens(code);
    let mut found = Declarations::default();
    let mut package = String::new();
    // The classes and blocks that are open. A block has no name.
    let mut open: Vec<Option<&str>> = Vec::new();
    let mut next_class = None;
    let mut is_public = false;
    for at in 0..tokens.len() {
        match tokens[at..] {
            ["package", ..] => {
                package = tokens[at + 1..].iter().copied().take_while(|&it| it != ";").collect();
                package.push('.');
            }
            ["public", ..] => is_public = open.is_empty(),
            ["class" | "interface" | "enum" | "record", name, ..] if is_name(name) => {
                next_class = Some(name);
                if is_public {
                    found.public_class.get_or_insert(name.into());
                }
            }
            ["{", ..] => {
                open.push(next_class.take());
                is_public = false;
            }
            ["}", ..] => _ = open.pop(),
            ["void", "main", "(", ..] if open.is_empty() => {
                let class = Some(IMPLICIT_CLASS.to_owned());
                return Declarations { public_class: class.clone(), main_class: class };
            }
            ["void", "main", "(", ..] if found.main_class.is_none() => {
                let classes: Option<Vec<&str>> = open.iter().copied().collect();
                found.main_class = classes.map(|names| format!("{package}{}", names.join("$")));
            }
            _ => {}
        }
    }
    found
}

fn is_name(token: &str) -> bool {
    token.starts_with(|first: char| first.is_alphabetic() || first == '_')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_class_that_declares_main_is_run_and_not_one_that_calls_it() {
        let code = r#"package year.nine; // public class Old { void main(
            class Game { void play() { Start.main(null); char c = '{'; String s = "\"}"; } }
            public final class Start { public static void main(String[] words) {} }"#;
        let Declarations { public_class, main_class } = declarations(code);
        assert_eq!(public_class.as_deref(), Some("Start"));
        assert_eq!(main_class.as_deref(), Some("year.nine.Start"));
        assert_eq!(declarations("class Helper { void help() {} }"), Declarations::default());
    }
}
