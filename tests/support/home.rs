//! A scratch home folder, and the real binary run inside it.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, thread};

use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_zeroin");

pub struct Home(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// The whole environment of a program under test.
    pub fn environment(&self) -> Vec<(&'static str, PathBuf)> {
        let path = std::env::var_os("PATH").unwrap_or_default();
        let fixed = [("TERM", "xterm-256color"), ("TZ", "UTC"), ("LANG", "C.UTF-8")];
        let places = [("HOME", ""), ("APPDATA", ".local/share")]
            .map(|(name, to)| (name, self.path().join(to)));
        fixed
            .map(|(name, value)| (name, value.into()))
            .into_iter()
            .chain(places)
            .chain([("PATH", path.into())])
            .collect()
    }

    pub fn history(&self) -> PathBuf {
        self.path().join(".local/share/zeroin/history.jsonl")
    }

    pub fn config(&self) -> PathBuf {
        let folder = if cfg!(windows) { ".local/share" } else { ".config" };
        self.path().join(folder).join("zeroin/config.toml")
    }

    pub fn write(&self, path: &Path, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(self.environment()).current_dir(self.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs `zeroin` with `arguments`, split at spaces, and `input` on a pipe.
    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        feed(self.command(BINARY).args(arguments.split(' ').filter(|word| !word.is_empty())), input)
    }
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.spawn().unwrap();
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may rightly end before it has read everything.
    thread::spawn(move || pipe.write_all(&input).is_ok());
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code(), out, err }
}
