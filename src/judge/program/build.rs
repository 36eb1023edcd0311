//! Turns a submission into a program, in a temporary folder.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
#[cfg(unix)]
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt, symlink};
#[cfg(windows)]
use std::os::windows::fs::symlink_dir as symlink;
use std::path::{Path, PathBuf};

use super::cannot_run::CannotRun;
use super::confine::MEMORY_GIGABYTES;
use super::java;
use super::language::{Language, pythons};
use super::launch::{CleanCopy, Launch, Program, make_parent};
use super::source::is_executable;
use super::submission::{Source, Submission};
use super::tool::Tool;
use crate::judge::process::Scratch;

/// These name the standard and let old C through, so that new compilers agree with old ones.
/// A warning that gcc 12 lacks is turned off whole, since gcc refuses `-Wno-error=` for it.
const C_FLAGS: &[&str] = &[
    "-std=gnu17",
    "-fpermissive",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-return-type",
    "-Wno-return-mismatch",
];
const CPP_FLAGS: &[&str] = &["-std=gnu++17"];
const RUST_FLAGS: &[&str] = &["--edition=2021", "--crate-name=program"];

/// A game is too short to gain from the JVM's optimising compiler or its parallel collector. The
/// starting heap is set because a large machine's default is over the limit on memory.
const JVM_FLAGS: [&str; 4] =
    ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xms16m"];

/// Whether `path` is a folder or a source file, and not a command that can be run as it is.
pub fn is_submission(path: &Path) -> bool {
    let is_source = path.is_file() && Language::of_file(path).is_some();
    let has_folder = path.components().count() > 1;
    path.is_dir() || (is_source && !(has_folder && is_executable(path)))
}

/// The program in the file or folder at `path`, which may be one of a `class`.
pub fn build(path: &Path, class: &[PathBuf], is_confined: bool) -> Result<Program, CannotRun> {
    let submission = Submission::read(path, class)?;
    let scratch = Scratch::new()?;
    let entry = submission.entry_source();
    let builder = Builder {
        submission: &submission,
        scratch: &scratch,
        copy: scratch.path().join("submission"),
        built: scratch.path().join("built"),
        is_confined,
    };
    let files = builder.copy_files()?;
    let launch = match entry {
        Some(entry) => builder.compile(entry)?,
        None => Launch::of(vec![submission.root.join(&submission.entry).into()]),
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
    Ok(Program::built(launch, language, copy, scratch, is_confined))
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
    /// Returns the paths of the copies.
    fn copy_files(&self) -> Result<Vec<PathBuf>, CannotRun> {
        let Submission { root, sources, data, .. } = self.submission;
        let mut copies = Vec::new();
        self.scratch.fill(|_| {
            fs::create_dir(&self.built)?;
            fs::create_dir(&self.copy)?;
            let mut write = |original: &Path, path: &Path, content: &mut dyn Read| {
                copies.push(path.into());
                write_copy(&root.join(original), &self.copy.join(path), content)
            };
            for Source { path, code, .. } in sources {
                write(path, path, &mut code.as_bytes())?;
            }
            let (folders, files): (Vec<_>, _) = data.iter().partition(|it| root.join(it).is_dir());
            for path in files {
                for name in [path].into_iter().chain(&self.submission.other_spellings(path)) {
                    write(path, name, &mut File::open(root.join(path))?)?;
                }
            }
            copies.extend(folders.iter().copied().cloned());
            folders.iter().try_for_each(|folder| fs::create_dir_all(self.copy.join(folder)))
        })?;
        Ok(copies)
    }

    /// Writes a file among those that are built, and gives its path.
    fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<PathBuf, CannotRun> {
        let path = self.built.join(name);
        self.scratch.fill(|_| fs::write(make_parent(&path)?, text))?;
        Ok(path)
    }

    /// Compiles a program or checks its syntax, and returns how to start it.
    fn compile(&self, entry: &Source) -> Result<Launch, CannotRun> {
        let file = as_argument(&entry.path);
        match entry.language {
            Language::C => self.compile_c(entry, &["cc", "gcc", "clang"], "c", C_FLAGS),
            Language::Cpp => self.compile_c(entry, &["c++", "g++", "clang++"], "c++", CPP_FLAGS),
            Language::Java => self.compile_java(entry),
            Language::Python => self.check_python(file),
            Language::Rust => {
                let rustc = Tool::find(&["rustc"], &["--version"], &self.copy)?;
                rustc.run(&words(RUST_FLAGS, [file, "-o".into(), self.executable()]))?;
                Ok(Launch::of(vec![self.executable()]))
            }
            Language::Shell => {
                let shell = Tool::find(&["bash", "sh"], &["-c", ":"], &self.copy)?;
                shell.run(&words(&["-n"], [file]))?;
                Ok(Launch::of(vec![shell.name.into()]))
            }
            Language::JavaScript => self.check_javascript(file),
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
    ) -> Result<Launch, CannotRun> {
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
        Ok(Launch::of(vec![self.executable()]))
    }

    fn compile_java(&self, entry: &Source) -> Result<Launch, CannotRun> {
        let java = Tool::find(
            &["java"],
            &["-Xms16m", "-XshowSettings:properties", "-version"],
            &self.built,
        )?;
        let javac = Tool::find(&["javac"], &["-J-Xms16m", "-version"], &self.built)?;
        let mut jvm_flags = Vec::from(JVM_FLAGS.map(String::from));
        // Java reserves its heap at the start, and is told how far that may grow.
        jvm_flags.extend(self.is_confined.then(|| format!("-Xmx{MEMORY_GIGABYTES}g")));
        let flags = ["-encoding", "UTF-8", "-d", ".", "-Xprefer:source", "-J-Duser.language=en"];
        let mut arguments = words(&flags, jvm_flags.iter().map(|flag| format!("-J{flag}").into()));
        // Classes that came already compiled, and resources, lie beside the entry point.
        let beside = self.copy.join(entry.path.parent().unwrap_or(Path::new("")));
        let class_path = env::join_paths([&self.built, &beside]).map_err(io::Error::other)?;
        arguments.extend(["-cp".into(), class_path.clone()]);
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
        // On Windows, Java may garble a path that is not ASCII when it prints it.
        let home = java.reported("java.home").ok().map(Path::new).filter(|home| home.is_dir());
        let program = home.map_or(java.name.into(), |home| home.join("bin").join("java"));
        let mut command = vec![program.into(), "-Djava.awt.headless=true".into()];
        command.extend(jvm_flags.iter().map(Into::into));
        command.extend(["-cp".into(), class_path, class.into()]);
        Ok(Launch::of(command))
    }

    fn check_python(&self, file: OsString) -> Result<Launch, CannotRun> {
        const WHERE: &str = "import site, sys; assert sys.version_info[0] == 3, 'this is Python 2'; \
            said = '\\nprogram = %s\\npackages = %s' % (sys.executable, site.getuserbase()); \
            sys.stderr.buffer.write(said.encode())";
        const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
            compile(open(sys.argv[1], encoding='utf-8').read(), sys.argv[1], 'exec')";
        let python = Tool::find(pythons(cfg!(windows)), &["-I", "-c", WHERE], &self.copy)?;
        let words_to_start = vec![python.reported("program")?.into()];
        python.run(&words(&["-I", "-c", CHECK], [file]))?;
        Ok(Launch {
            words: words_to_start,
            launcher: Some(self.write("clock.py", include_str!("clock.py"))?),
            // What `pip install --user` installed is under the teacher's home, not the program's.
            variable: Some(("PYTHONUSERBASE", python.reported("packages")?.into())),
        })
    }

    fn check_javascript(&self, file: OsString) -> Result<Launch, CannotRun> {
        const WHERE: &str = "console.error('program = ' + process.execPath)";
        let node = Tool::find(&["node"], &["-e", WHERE], &self.copy)?;
        let mut launch = Launch::of(vec![node.reported("program")?.into()]);
        node.run(&words(&["--check"], [file]))?;

        // Node looks for packages in each folder above a script, so the copies get the original's.
        let entry = self.submission.root.join(&self.submission.entry);
        let mut places = entry.ancestors().map(|folder| folder.join("node_modules"));
        if let Some(packages) = places.find(|place| place.is_dir()) {
            let link = |scratch: &Path| symlink(&packages, scratch.join("node_modules"));
            // Windows may allow no link. The variable then serves `require`, but not `import`.
            if self.scratch.fill(link).is_err() {
                launch.variable = Some(("NODE_PATH", packages));
            }
        }
        Ok(launch)
    }
}

/// Writes a copy that is never read-only, and is executable if the `original` is.
fn write_copy(original: &Path, copy: &Path, content: &mut dyn Read) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    options.mode(0o644 | (fs::metadata(original)?.permissions().mode() & 0o111));
    #[cfg(not(unix))]
    let _ = original;
    let mut copy = options.write(true).create(true).truncate(true).open(make_parent(copy)?)?;
    io::copy(content, &mut copy).map(drop)
}

/// A path that no tool will take for a flag.
fn as_argument(path: &Path) -> OsString {
    Path::new(".").join(path).into()
}

fn words(flags: &[&str], rest: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    flags.iter().map(OsString::from).chain(rest).collect()
}
