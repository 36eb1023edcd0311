//! What keeps a careless program from harming the machine.

use std::io;
use std::path::{Path, PathBuf};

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

/// Whether this system can keep a program both inside its folder and off TCP.
pub fn can_confine() -> bool {
    matches!(std::thread::spawn(|| confine_thread(&[])).join(), Ok(Ok(true)))
}

/// Whether a `line` such as "Permission denied" comes from the confinement of a program that runs
/// in the folder `current` and may write in the `allowed` ones.
pub fn explains_refusal(line: &str, current: &Path, allowed: &[PathBuf]) -> bool {
    let words: Vec<&str> = line.split(|c| " :,'\"()".contains(c)).collect();
    if words.iter().any(|word| ["connect", "bind", "listen"].contains(word)) {
        return true;
    }
    let is_path = |word: &&str| word.contains('/') || current.join(word).is_file();
    let paths = Vec::from_iter(words.into_iter().filter(is_path).map(|word| current.join(word)));
    if paths.is_empty() {
        // The system's words follow a label, as in `perror("fopen")`. Alone, they are the pupil's.
        return !line.trim_start().starts_with("Permission denied");
    }
    let allowed: Vec<PathBuf> = allowed.iter().flat_map(|it| it.canonicalize()).collect();
    // A file that was to be made is judged by the nearest folder that exists.
    let mut places =
        paths.iter().filter_map(|it| it.ancestors().flat_map(Path::canonicalize).next());
    places.any(|place| is_writable(&place) && !allowed.iter().any(|it| place.starts_with(it)))
}

/// Whether the user may write at `path`. Confinement does not change this answer.
fn is_writable(path: &Path) -> bool {
    #[cfg(unix)]
    return rustix::fs::access(path, rustix::fs::Access::WRITE_OK).is_ok();
    #[cfg(not(unix))]
    path.metadata().is_ok_and(|found| !found.permissions().readonly())
}

/// From now on, this thread and what it starts write only in these `folders`, and use no TCP.
/// It returns whether the system enforces all of that.
#[cfg(target_os = "linux")]
pub fn confine_thread(folders: &[PathBuf]) -> io::Result<bool> {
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
pub fn confine_thread(_folders: &[PathBuf]) -> io::Result<bool> {
    Ok(false)
}
