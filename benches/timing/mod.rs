//! Times whole processes, on the files named after `--` or else on our own inputs.

use crate::inputs;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, io};

pub struct Bench {
    pub folder: tempfile::TempDir,
    pub files: Vec<PathBuf>,
}

impl Bench {
    pub fn from_arguments() -> io::Result<Self> {
        let folder = tempfile::tempdir()?;
        let named = env::args().skip(1).filter(|argument| !argument.starts_with('-'));
        let mut files: Vec<_> = named.map(PathBuf::from).collect();
        if files.is_empty() {
            for name in inputs::NAMES {
                let path = folder.path().join(format!("{name}.ll"));
                fs::write(&path, inputs::named(name))?;
                files.push(path);
            }
        }
        Ok(Self { folder, files })
    }

    pub fn output(&self) -> PathBuf {
        self.folder.path().join("output")
    }

    /// One run of `command`, which writes to [`output`](Self::output).
    pub fn milliseconds(&self, command: &mut Command) -> io::Result<f64> {
        // Truncating the old output would be timed too.
        let _ = fs::remove_file(self.output());
        command.stdout(File::create(self.output())?).stderr(Stdio::null());
        let started = Instant::now();
        let status = command.status();
        let elapsed = started.elapsed().as_secs_f64() * 1e3;
        match status {
            Ok(status) if status.success() => Ok(elapsed),
            Ok(status) => Err(io::Error::other(format!("{command:?} ended with {status}"))),
            Err(error) => Err(io::Error::other(format!("cannot run {command:?}: {error}"))),
        }
    }

    /// The better of two runs of `opt`.
    pub fn opt_milliseconds(&self, flag: &str, file: &Path) -> io::Result<f64> {
        let run = || self.milliseconds(&mut command(llvm("opt"), &[flag, "-disable-verify"], file));
        Ok(run()?.min(run()?))
    }
}

/// One of LLVM 22's tools, unless a variable such as `OPT` or `LLVM_LINK` names another.
pub fn llvm(tool: &str) -> OsString {
    env::var_os(tool.to_uppercase().replace('-', "_")).unwrap_or(format!("{tool}-22").into())
}

pub fn command(program: impl AsRef<OsStr>, arguments: &[&str], file: &Path) -> Command {
    let mut command = Command::new(program);
    command.args(arguments).arg(file);
    command
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn title(file: &Path) -> io::Result<String> {
    let megabytes = file.metadata()?.len() as f64 / 1e6;
    Ok(format!("{} ({megabytes:.1} MB)", file.file_stem().unwrap_or_default().display()))
}
