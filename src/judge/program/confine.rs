//! What keeps a careless program from harming the machine.

use std::io;
use std::path::Path;

pub const MEMORY_GIGABYTES: u64 = 2;
pub const FILE_MEGABYTES: u64 = 64;

/// Limits the judge's memory and files, and so those of every program and compiler that it starts.
pub fn limit_resources() -> io::Result<()> {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

        let limits = [
            (Resource::Core, 0),
            (Resource::Fsize, FILE_MEGABYTES << 20),
            // A limit on address space would stop Java, which reserves far more than it uses.
            #[cfg(target_os = "linux")]
            (Resource::Data, MEMORY_GIGABYTES << 30),
        ];
        for (resource, most) in limits {
            let most = Some(getrlimit(resource).current.map_or(most, |now| now.min(most)));
            setrlimit(resource, Rlimit { current: most, maximum: most })?;
        }
    }
    Ok(())
}

/// Whether this system can keep a program both inside its folder and off the network.
pub fn can_confine() -> bool {
    matches!(std::thread::spawn(|| confine_thread(&[])).join(), Ok(Ok(true)))
}

/// From now on, this thread and what it starts write only in these `folders`, and use no TCP.
/// It gives whether the system enforces all of that.
#[cfg(target_os = "linux")]
pub fn confine_thread(folders: &[&Path]) -> io::Result<bool> {
    use landlock::{ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr};
    use landlock::{RulesetCreatedAttr, RulesetError, RulesetStatus, path_beneath_rules};

    const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/tty", "/dev/ptmx", "/dev/pts"];
    let writing = AccessFs::from_write(ABI::V4);
    let restrict = || -> Result<_, RulesetError> {
        Ruleset::default()
            .handle_access(writing)?
            .handle_access(AccessNet::from_all(ABI::V4))?
            .create()?
            .add_rules(path_beneath_rules(folders, writing))?
            .add_rules(path_beneath_rules(DEVICES, AccessFs::WriteFile | AccessFs::Truncate))?
            .restrict_self()
    };
    Ok(restrict().map_err(io::Error::other)?.ruleset == RulesetStatus::FullyEnforced)
}

#[cfg(not(target_os = "linux"))]
pub fn confine_thread(_folders: &[&Path]) -> io::Result<bool> {
    Ok(false)
}
