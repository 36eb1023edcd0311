//! What each lesson teaches.

use crate::play::endgame::Lesson;

struct Words {
    title: &'static str,
    /// Two lines that are shown before the lesson is played.
    idea: [&'static str; 2],
    /// The idea in short, which is shown with a hint and on the Why screen.
    reminder: &'static str,
}

impl Lesson {
    fn words(self) -> Words {
        match self {
            Self::TwoDots => Words {
                title: "Two dots",
                idea: [
                    "The secret is on a lit cell, called a dot. You always get the answer that helps least.",
                    "Two guesses finish any two dots: try one, then the other.",
                ],
                reminder: "for two dots, guess one and then the other",
            },
            Self::Line => Words {
                title: "Three in a row",
                idea: [
                    "Your last guess must be sure, so each answer may leave only one dot.",
                    "For three side by side, guess an end: one is then hot, and one warm.",
                ],
                reminder: "for three side by side in a row, guess an end",
            },
            Self::Four => Words {
                title: "Four at most",
                idea: [
                    "A guess is right, hot, warm or cold, so two guesses never finish five dots.",
                    "A good four has a dot that makes the others hot, warm and cold. Find it.",
                ],
                reminder: "of four dots, one must have the others hot, warm and cold",
            },
            Self::Huddle => Words {
                title: "A huddle",
                idea: [
                    "Two guesses cannot finish three dots that all touch one another: a huddle.",
                    "So split the huddle now, while you have three guesses.",
                ],
                reminder: "split a huddle while you have three guesses",
            },
            Self::OffTheDots => Words {
                title: "Off the dots",
                idea: [
                    "A winning guess need not be on a dot. Here each dot leaves a huddle.",
                    "Find a place that cuts the dots into two columns of three.",
                ],
                reminder: "a winning guess need not be on a dot",
            },
            Self::UnevenSplit => Words {
                title: "Shape, not size",
                idea: [
                    "The evenest split can lose: a huddle of three is worse than a good four.",
                    "Ask of each group: could two guesses finish it?",
                ],
                reminder: "the evenest split can lose, so look at each group's shape",
            },
            Self::SpreadOut => Words {
                title: "What three finish",
                idea: [
                    "Three guesses finish nearly any six dots, and many sevens: look for three and three.",
                    "They seldom finish a packed eight, all within 5 of each other. These nine are spread.",
                ],
                reminder: "three guesses finish nearly any six dots, and more if spread out",
            },
            Self::FourGuesses => Words {
                title: "Four guesses",
                idea: [
                    "With four guesses, leave only groups that three can finish.",
                    "Six dots are nearly always safe. On the ladder you must often leave more: keep those spread out.",
                ],
                reminder: "with four guesses, leave groups of six, or larger ones that are spread out",
            },
        }
    }

    pub fn title(self) -> &'static str {
        self.words().title
    }

    /// `Lesson 2 of 6`, or `Ladder lesson 1 of 2`.
    pub fn heading(self) -> String {
        match Self::ON_LADDER.iter().position(|&lesson| lesson == self) {
            Some(index) => format!("Ladder lesson {} of {}", index + 1, Self::ON_LADDER.len()),
            None => format!("Lesson {} of {}", self.number(), Self::COURSE.len()),
        }
    }

    pub fn idea(self) -> [&'static str; 2] {
        self.words().idea
    }

    pub fn reminder(self) -> String {
        format!("Remember: {}.", self.words().reminder)
    }
}
