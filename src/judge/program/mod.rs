//! A pupil's program: finding it in a submission, building, confining and starting it, and how it
//! ended.

mod build;
mod cannot_run;
mod confine;
mod exit;
mod files;
mod java;
mod language;
mod launch;
mod mentions;
mod source;
mod submission;
mod tool;

pub use build::{build, is_submission};
pub use cannot_run::CannotRun;
pub use confine::{FILE_MEGABYTES, MEMORY_GIGABYTES, can_confine, limit_resources};
pub use exit::{Crash, Exit};
pub use files::{FOLDER_FILES, FOLDER_MEGABYTES};
pub use language::{Idiom, Language, pythons, with_code};
pub use launch::Program;
