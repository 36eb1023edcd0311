//! What each kind of game is called, with one row for each.

use crate::play::Kind;

struct Words {
    /// A variant's title is that of its main game, a comma, and what sets it apart.
    title: &'static str,
    /// The game in one line, for `--help`.
    summary: &'static str,
    /// The rules in a few paragraphs.
    rules: &'static str,
    variant: Option<Variant>,
}

/// How a variant is chosen on a set-up screen.
#[derive(Clone, Copy)]
struct Variant {
    option: &'static str,
    /// Whether the option is on in the variant. "Adversary" is on, but "Compass" is off.
    is_on: bool,
}

/// An option that chooses between a game and one of its variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VariantOption {
    pub name: &'static str,
    /// `on` or `off`.
    pub state: &'static str,
    /// The kind to play once the option is changed.
    pub toggled: Kind,
}

impl Kind {
    fn words(self) -> Words {
        match self {
            Self::Grid => Words {
                title: "Number Detection",
                summary: "Number Detection: find a queue of numbers hidden on a grid",
                rules: include_str!("../../assets/help/grid.txt"),
                variant: None,
            },
            Self::HotCold => Words {
                title: "Hot and Cold",
                summary: "Hot and Cold: find a point by temperature and compass",
                rules: include_str!("../../assets/help/hotcold.txt"),
                variant: None,
            },
            Self::HiLo => Words {
                title: "Higher or Lower",
                summary: "Higher or Lower: find a number before the attempts run out",
                rules: include_str!("../../assets/help/hilo.txt"),
                variant: None,
            },
            Self::Endgame => Words {
                title: "Endgames",
                summary: "Endgames: find the sure win against an adversary",
                rules: include_str!("../../assets/help/endgame.txt"),
                variant: None,
            },
            Self::NoCompass => Words {
                title: "Hot and Cold, no compass",
                summary: "Temperature only; the side is 12, or from 3 to 15",
                rules: include_str!("../../assets/help/no-compass.txt"),
                variant: Some(Variant { option: "Compass", is_on: false }),
            },
            Self::Adversary => Words {
                title: "Higher or Lower, adversary",
                summary: "No number is chosen: always get the worse answer",
                rules: include_str!("../../assets/help/adversary.txt"),
                variant: Some(Variant { option: "Adversary", is_on: true }),
            },
            Self::Scattered => Words {
                title: "Endgames, scattered",
                summary: "Dots anywhere, with no hints given; levels 3 to 7",
                rules: include_str!("../../assets/help/endgame.txt"),
                // The list of levels has the switch for this, since only some levels can be
                // scattered.
                variant: None,
            },
        }
    }

    /// The title of the main game, which its variants share.
    pub fn title(self) -> &'static str {
        self.main().full_title()
    }

    /// What sets a variant apart, such as `no compass`.
    pub fn variant_label(self) -> Option<&'static str> {
        self.full_title().split_once(", ").map(|(_, label)| label)
    }

    /// The title, with what sets a variant apart.
    pub fn full_title(self) -> &'static str {
        self.words().title
    }

    /// `text`, followed by what sets this variant apart if it is one.
    pub(super) fn labelled(self, text: &str) -> String {
        match self.variant_label() {
            Some(label) => format!("{text}, {label}"),
            None => text.to_owned(),
        }
    }

    /// The game in one line, for `--help`.
    pub fn summary(self) -> &'static str {
        self.words().summary
    }

    /// The rules in a few paragraphs.
    pub fn rules_text(self) -> &'static str {
        self.words().rules
    }

    /// An option for each variant of this kind's main game, as it stands in this kind.
    pub fn variant_options(self) -> Vec<VariantOption> {
        let option = |variant: Self| {
            let Variant { option, is_on } = variant.words().variant?;
            let state = if is_on == (self == variant) { "on" } else { "off" };
            Some(VariantOption { name: option, state, toggled: self.toggled(variant) })
        };
        self.variants().filter_map(option).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_option_leads_to_its_variant_and_back() {
        for variant in Kind::ALL.into_iter().filter(|kind| kind.words().variant.is_some()) {
            let leading_to = |from: Kind, to: Kind| {
                from.variant_options().into_iter().find(|option| option.toggled == to).unwrap()
            };
            let there = leading_to(variant.main(), variant);
            let back = leading_to(variant, variant.main());
            assert_eq!(there.name, back.name);
            assert_ne!(there.state, back.state);
        }
        assert_eq!(Kind::NoCompass.variant_options()[0].state, "off");
    }
}
