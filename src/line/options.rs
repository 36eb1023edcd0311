//! Changing a game's settings, and the program's.

use super::dialogue::{Dialogue, LineResult, Scene};
use crate::play::Setup;
use crate::session::Switch;
use crate::text::VariantOption;
use crate::text::words::capitalised;

/// The switches that make a difference to line mode.
const SWITCHES: [(Switch, &str); 3] = [
    (Switch::Coach, "grade each guess at once"),
    (Switch::Shading, "say what is still possible"),
    (Switch::Plain, "always start in line mode"),
];

impl Dialogue {
    /// Asks for each of a game's settings, then starts it.
    pub fn options(&mut self, setup: Setup) -> LineResult<Scene> {
        self.say("Type a new value for each setting, or nothing to keep it.")?;
        let mut setup = self.ask_for_variant(setup)?;
        loop {
            for (setting, value) in setup.choices().iter() {
                let question =
                    format!("{} ({}; now {value})? ", capitalised(setting.name), setting.allowed);
                loop {
                    let answer = self.ask(&question)?;
                    match setup.set(setting.name, &answer) {
                        Err(refusal) if !answer.is_empty() => self.say(refusal)?,
                        _ => break,
                    }
                }
            }
            match setup.settings() {
                Ok(_) => return Ok(Scene::New(setup)),
                Err(refusal) => self.say(refusal)?,
            }
        }
    }

    pub fn settings(&mut self) -> LineResult<Scene> {
        loop {
            for (number, (switch, about)) in (1..).zip(SWITCHES) {
                let state = if self.session.is_on(switch) { "on" } else { "off" };
                self.say(format_args!(
                    "{number}. {} is {state}: {about}.",
                    capitalised(switch.name())
                ))?;
            }
            let answer = self.ask("Which one to change, or menu? ")?.to_ascii_lowercase();
            let mut switches = (1..).zip(SWITCHES.map(|(switch, _)| switch));
            match switches.find(|(number, switch): &(u8, _)| {
                answer == number.to_string() || answer == switch.name()
            }) {
                Some((_, switch)) => _ = self.session.toggle(switch),
                None if answer.is_empty() => return Ok(Scene::Menu),
                None => self.say("Type 1, 2 or 3, or menu.")?,
            }
        }
    }

    /// Asks about each variant in turn, until the player changes one.
    fn ask_for_variant(&mut self, setup: Setup) -> LineResult<Setup> {
        for option in setup.kind().variant_options() {
            if self.ask_for_state(option)? != option.state {
                return Ok(self.session.config().last_setup(option.toggled));
            }
        }
        Ok(setup)
    }

    fn ask_for_state(&mut self, option: VariantOption) -> LineResult<&'static str> {
        let VariantOption { name, state, .. } = option;
        loop {
            let answer = self.ask(&format!("{name} (on or off; now {state})? "))?;
            match answer.to_ascii_lowercase().as_str() {
                "" => return Ok(state),
                "on" | "y" | "yes" => return Ok("on"),
                "off" | "n" | "no" => return Ok("off"),
                _ => self.say("Type on or off.")?,
            }
        }
    }
}
