//! The ways to fail that have an exit code of their own.

use crate::games::Refusal;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadArgument(pub(super) String);

impl From<Refusal> for BadArgument {
    fn from(refusal: Refusal) -> Self {
        Self(refusal.to_string())
    }
}

/// A failure whose message has been printed already. Only its exit code is left to give.
#[derive(Debug, thiserror::Error)]
#[error("exit code {exit_code}")]
pub struct Failed {
    pub exit_code: u8,
}
