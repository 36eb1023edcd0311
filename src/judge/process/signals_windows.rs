//! Removes the temporary folders on Ctrl-C. The programs end with the judge, by their job objects.

use std::io;

use super::scratch;

/// The exit code that Windows gives to a program that Ctrl-C has ended.
const ENDED_BY_CTRL_C: u32 = 0xC000_013A;

/// Call it once, before any program or temporary folder is made.
pub fn handle() -> io::Result<()> {
    let end = || {
        scratch::remove_all();
        std::process::exit(ENDED_BY_CTRL_C.cast_signed());
    };
    ctrlc::set_handler(end).map_err(io::Error::other)
}
