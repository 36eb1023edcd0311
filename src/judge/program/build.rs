//! Turns a submission into a program, in a temporary folder.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::cannot_run::CannotRun;
use super::confine::MEMORY_GIGABYTES;
use super::java;
use super::language::{Language, pythons};
use super::launch::{CleanCopy, Program, make_parent};
use super::source::is_executable;
use super::submission::{Source, Submission};
use super::tool::Tool;
use crate::judge::process::Scratch;

/// The standard is named, and old C is let through, so that new compilers agree with old ones.
const C_FLAGS: &[&str] = &[
    "-std=gnu17",
    "-fpermissive",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
];
const CPP_FLAGS: &[&str] = &["-std=gnu++17"];
const RUST_FLAGS: &[&str] = &["--edition=2021", "--crate-name=program"];

/// A game is over long before the JVM's better compiler and collector would pay. The first heap is
/// named because the default, on a large machine, is over the limit on memory.
const JVM_FLAGS: [&str; 4] =
    ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xms16m"];

/// Whether `path` is a folder or a source file, and not a command that can be run as it is.
pub fn is_submission(path: &Path) -> bool {
    let is_source = path.is_file() && Language::of_file(path).is_some();
    let has_folder = path.components().count() > 1;
    path.is_dir() || (is_source && !(has_folder && is_executable(path)))
}

/// The program in the file or folder at `path`.
pub fn build(path: &Path, is_confined: bool) -> Result<Program, CannotRun> {
    let submission = Submission::read(path)?;
    let scratch = Scratch::new()?;
    let entry = submission.sources.iter().find(|source| source.path == submission.entry);
    let builder = Builder {
        submission: &submission,
        scratch: &scratch,
        copy: scratch.path().join("submission"),
        built: scratch.path().join("built"),
        is_confined,
    };
    let files = builder.copy_files(path.is_dir())?;
    let words = match entry {
        Some(entry) => builder.compile(entry)?,
        None => vec![submission.root.join(&submission.entry).into()],
    };
    let language = entry.map(|entry| entry.language);
    let is_script =
        matches!(language, Some(Language::Python | Language::JavaScript | Language::Shell));
    let copy = CleanCopy {
        original: path.into(),
        from: builder.copy,
        files,
        working_folder: submission.working_folder(),
        script: is_script.then(|| submission.entry.clone()),
    };
    Ok(Program::built(words, language, copy, scratch, is_confined))
}

struct Builder<'a> {
    submission: &'a Submission,
    scratch: &'a Scratch,
    /// The submission, with its source files in UTF-8.
    copy: PathBuf,
    /// What the compiler makes, and the judge's own files.
    built: PathBuf,
    is_confined: bool,
}

impl Builder<'_> {
    /// Gives the paths of the copies. An executable that came alone is run where it is.
    fn copy_files(&self, has_data: bool) -> Result<Vec<PathBuf>, CannotRun> {
        let Submission { root, sources, data, .. } = self.submission;
        let data = if has_data { &data[..] } else { &[] };
        self.scratch.fill(|_| {
            fs::create_dir(&self.built)?;
            fs::create_dir(&self.copy)?;
            for Source { path, code, .. } in sources {
                fs::write(make_parent(&self.copy.join(path))?, code)?;
            }
            for path in data {
                // A copy of a file that is read-only must not be so itself.
                let mut copy = File::create(make_parent(&self.copy.join(path))?)?;
                io::copy(&mut File::open(root.join(path))?, &mut copy)?;
            }
            Ok(())
        })?;
        Ok(sources.iter().map(|source| &source.path).chain(data).cloned().collect())
    }

    /// Writes a file among those that are built, and gives its path.
    fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<PathBuf, CannotRun> {
        let path = self.built.join(name);
        self.scratch.fill(|_| fs::write(make_parent(&path)?, text))?;
        Ok(path)
    }

    /// Compiles a program or checks its syntax, and gives its command, without a script's name.
    fn compile(&self, entry: &Source) -> Result<Vec<OsString>, CannotRun> {
        let file = as_argument(&entry.path);
        match entry.language {
            Language::C => self.compile_c(entry, &["cc", "gcc", "clang"], "c", C_FLAGS),
            Language::Cpp => self.compile_c(entry, &["c++", "g++", "clang++"], "c++", CPP_FLAGS),
            Language::Java => self.compile_java(entry),
            Language::Python => self.check_python(file),
            Language::Rust => {
                let rustc = Tool::find(&["rustc"], &["--version"], &self.copy)?;
                rustc.run(&words(RUST_FLAGS, [file, "-o".into(), self.executable()]))?;
                Ok(vec![self.executable()])
            }
            Language::Shell => {
                let shell = Tool::find(&["bash", "sh"], &["-c", ":"], &self.copy)?;
                shell.run(&words(&["-n"], [file]))?;
                Ok(vec![shell.name.into()])
            }
            Language::JavaScript => {
                let node = Tool::find(&["node"], &["--version"], &self.copy)?;
                node.run(&words(&["--check"], [file]))?;
                self.link_packages()?;
                Ok(vec![node.name.into()])
            }
        }
    }

    fn executable(&self) -> OsString {
        self.built.join(format!("program{EXE_SUFFIX}")).into()
    }

    fn compile_c(
        &self,
        entry: &Source,
        compilers: &'static [&'static str],
        language: &str,
        flags: &[&str],
    ) -> Result<Vec<OsString>, CannotRun> {
        // The headers of Windows define `time` themselves.
        let clock = if cfg!(unix) { include_str!("clock.c") } else { "" };
        self.write("clock.c", clock)?;
        let test = ["-x", "c", "-c", "../built/clock.c", "-o", "../built/clock.o"];
        let compiler = Tool::find(compilers, &test, &self.copy)?;

        let mut arguments =
            words(flags, ["-w", "-I.", "-Iinclude", "-x", language].map(Into::into));
        let sources = [entry].into_iter().chain(self.submission.helpers(entry.language));
        arguments.extend(sources.map(|source| as_argument(&source.path)));
        arguments
            .extend(words(&["-x", "none", "../built/clock.o", "-lm", "-o"], [self.executable()]));
        compiler.run(&arguments)?;
        Ok(vec![self.executable()])
    }

    fn compile_java(&self, entry: &Source) -> Result<Vec<OsString>, CannotRun> {
        let java = Tool::find(&["java"], &["-Xms16m", "-version"], &self.built)?;
        let javac = Tool::find(&["javac"], &["-J-Xms16m", "-version"], &self.built)?;
        let mut jvm_flags = Vec::from(JVM_FLAGS.map(String::from));
        // Java reserves its heap at the start, and is told how far that may grow.
        jvm_flags.extend(self.is_confined.then(|| format!("-Xmx{MEMORY_GIGABYTES}g")));
        let flags = ["-encoding", "UTF-8", "-d", ".", "-J-Duser.language=en"];
        let mut arguments = words(&flags, jvm_flags.iter().map(|flag| format!("-J{flag}").into()));
        for source in [entry].into_iter().chain(self.submission.helpers(Language::Java)) {
            // A public class must be in a file of its own name, which a download often changes.
            let class = java::declarations(&source.code).public_class;
            let path = class.map_or(source.path.clone(), |it| source.path.with_file_name(it));
            let path = path.with_extension("java");
            self.write(&path, &source.code)?;
            arguments.push(as_argument(&path));
        }
        javac.run(&arguments)?;
        let no_main = CannotRun::DoesNotCompile("error: it has no main method".into());
        let class = java::declarations(&entry.code).main_class.ok_or(no_main)?;
        let mut command =
            words(&[java.name, "-Djava.awt.headless=true"], jvm_flags.iter().map(Into::into));
        command.extend(["-cp".into(), self.built.clone().into(), class.into()]);
        Ok(command)
    }

    /// Python is asked for its own path, since a version manager's shim is slow to start.
    fn check_python(&self, file: OsString) -> Result<Vec<OsString>, CannotRun> {
        const WHERE: &str = "import sys; assert sys.version_info[0] == 3, 'this is Python 2'; \
            sys.stderr.buffer.write(b'\\n' + sys.executable.encode())";
        const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
            compile(open(sys.argv[1], encoding='utf-8').read(), sys.argv[1], 'exec')";
        let python = Tool::find(pythons(cfg!(windows)), &["-I", "-c", WHERE], &self.copy)?;
        let path = Path::new(python.said.lines().last().unwrap_or_default());
        if !path.is_file() {
            return Err(CannotRun::BrokenTool { name: python.name, said: python.said });
        }
        python.run(&words(&["-I", "-c", CHECK], [file]))?;
        Ok(vec![path.into(), self.write("clock.py", include_str!("clock.py"))?.into()])
    }

    /// Node looks for packages in each folder above a script, so the copies get the original's.
    fn link_packages(&self) -> Result<(), CannotRun> {
        #[cfg(unix)]
        use std::os::unix::fs::symlink;
        #[cfg(windows)]
        use std::os::windows::fs::symlink_dir as symlink;

        let entry = self.submission.root.join(&self.submission.entry);
        let mut places = entry.ancestors().map(|folder| folder.join("node_modules"));
        if let Some(packages) = places.find(|place| place.is_dir()) {
            self.scratch.fill(|scratch| symlink(packages, scratch.join("node_modules")))?;
        }
        Ok(())
    }
}

/// A path that no tool will take for a flag.
fn as_argument(path: &Path) -> OsString {
    Path::new(".").join(path).into()
}

fn words(flags: &[&str], rest: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    flags.iter().map(OsString::from).chain(rest).collect()
}
