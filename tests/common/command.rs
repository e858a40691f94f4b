//! Runs programs in a scratch folder.
#![allow(dead_code)]

use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const LLGRAFT: &str = env!("CARGO_BIN_EXE_llgraft");

pub struct Folder(tempfile::TempDir);

pub struct Output {
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    pub bytes: Vec<u8>,
    pub out: String,
    pub err: String,
}

impl std::fmt::Debug for Output {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{:?}\nstdout: {}\nstderr: {}", self.code, self.out, self.err)
    }
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// With the `llgraft` under test first on the path, and git cut off from the user's settings.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let path = std::env::var_os("PATH").unwrap_or_default();
        let folders = [Path::new(LLGRAFT).parent().unwrap().to_owned()]
            .into_iter()
            .chain(std::env::split_paths(&path));
        let mut command = Command::new(program);
        command.current_dir(self.root()).env("PATH", std::env::join_paths(folders).unwrap());
        command.env("GIT_CONFIG_GLOBAL", "/dev/null").env("GIT_CONFIG_NOSYSTEM", "1");
        for role in ["AUTHOR", "COMMITTER"] {
            command
                .env(format!("GIT_{role}_NAME"), "test")
                .env(format!("GIT_{role}_EMAIL"), "test@example.invalid");
        }
        command
    }

    /// `arguments` is split at spaces.
    pub fn llgraft(&self, arguments: &str) -> Output {
        run(self.command(LLGRAFT).args(arguments.split(' ')), b"")
    }

    pub fn shell(&self, script: &str) -> Output {
        run(self.command("bash").args(["-e", "-o", "pipefail", "-c", script]), b"")
    }
}

/// A missing program is a failure, never a reason to pass.
pub fn run(command: &mut Command, input: &[u8]) -> Output {
    let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut child = child.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Output {
        code: output.status.code(),
        out: text(&output.stdout),
        err: text(&output.stderr),
        bytes: output.stdout,
    }
}

impl Output {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        let tail = |text: &str| {
            text.lines()
                .rev()
                .take(40)
                .collect::<Vec<_>>()
                .into_iter()
                .rev()
                .collect::<Vec<_>>()
                .join("\n")
        };
        assert_eq!(
            self.code,
            Some(code),
            "\nstdout: {}\nstderr: {}",
            tail(&self.out),
            tail(&self.err)
        );
        self
    }

    #[track_caller]
    pub fn ok(self) -> Self {
        self.exits(0)
    }

    /// Exit 2, nothing on standard output, and `message` on standard error.
    #[track_caller]
    pub fn fails_with(self, message: &str) {
        let output = self.exits(2);
        assert!(output.out.is_empty() && output.err.contains(message), "{output:?}");
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }
}
