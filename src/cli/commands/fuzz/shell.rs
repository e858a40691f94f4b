//! Runs the user's command on a text, with a time limit.

use crate::Result;
use crate::output::Undo;
use crate::terminal::{escaped_but_for_backslashes, printable};
use clap::Args;
use std::ffi::{OsStr, OsString};
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;
use std::{fs, thread};

/// How much of what a command prints is kept.
const MOST_PRINTED: usize = 1 << 18;

#[derive(Args)]
pub struct Limits {
    /// End a run of the command, and all that it started, after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    timeout: Duration,
    /// How many runs of the command may go on at once [default: the number of cores]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|number| Duration::try_from_secs_f64(number).ok());
    time.filter(|time| !time.is_zero()).ok_or("it must be a number above 0")
}

pub struct Shell {
    command: OsString,
    pub timeout: Duration,
    pub jobs: usize,
}

/// How a run ended.
pub struct Run {
    /// `None` if it ran out of time.
    pub status: Option<ExitStatus>,
    /// Standard output and standard error, with `$1` for the file's path.
    pub printed: String,
}

impl Run {
    pub fn has_passed(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }

    /// Such as "exit status 1".
    pub fn ending(&self) -> String {
        match self.status.map(|status| (status.code(), status)) {
            None => "out of time".into(),
            Some((Some(code), _)) => format!("exit status {code}"),
            Some((None, signal)) => signal.to_string().replace(" (core dumped)", ""),
        }
    }

    /// The start of what it printed, to follow a message.
    pub fn excerpt(&self) -> String {
        self.printed.lines().take(10).map(|line| format!("\n  {line:.200}")).collect()
    }
}

impl Shell {
    /// A command that is only a script's path is given the file, as by `llvm-reduce`.
    pub fn new(command: &OsStr, limits: &Limits) -> Self {
        let script = Path::new(command);
        let command = match std::path::absolute(script).ok().filter(|_| script.is_file()) {
            Some(path) => {
                let path = path.to_string_lossy().replace('\'', r"'\''");
                format!("'{path}' \"$1\"").into()
            }
            None => command.to_owned(),
        };
        let jobs =
            limits.jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
        Self { command, timeout: limits.timeout, jobs }
    }

    /// Fails if the shell says that it could not run the command at all.
    pub fn require_started(&self, run: &Run) -> Result<()> {
        if !matches!(run.status.and_then(|status| status.code()), Some(126 | 127)) {
            return Ok(());
        }
        let command = escaped_but_for_backslashes(self.command.as_encoded_bytes());
        Err(format!("the shell cannot run `{command}`{}", run.excerpt()).into())
    }

    /// `work` on each item, on as many threads as there are jobs. The results are in order.
    pub fn map<I: Sync, T: Send>(&self, items: &[I], work: impl Fn(&I) -> T + Sync) -> Vec<T> {
        // The library's pool has a thread for each core at most, and a command may mostly wait.
        let next = AtomicUsize::new(0);
        let share = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            Vec::from_iter(indices.map_while(|index| Some((index, work(items.get(index)?)))))
        };
        let mut results = thread::scope(|scope| {
            let start = |_| thread::Builder::new().spawn_scoped(scope, share).ok();
            let others = Vec::from_iter((1..self.jobs.min(items.len())).map_while(start));
            let own = share();
            let others = others.into_iter().map(|other| other.join().expect("no job panics"));
            Vec::from_iter(others.flatten().chain(own))
        });
        results.sort_by_key(|result| result.0);
        results.into_iter().map(|result| result.1).collect()
    }

    /// The file is alone in a new folder, so that the command can write beside it.
    pub fn run(&self, text: &[u8]) -> Result<Run> {
        let run = || {
            let (folder, _removal) = Undo::after(|| {
                let folder = tempfile::Builder::new().prefix("llgraft-").tempdir()?;
                Ok((folder.path().to_owned(), move || drop(folder)))
            })?;
            let file = folder.join("input.ll");
            fs::write(&file, text)?;
            self.run_on(file)
        };
        run()
            .map_err(|error: io::Error| format!("cannot run the command with `sh`: {error}").into())
    }

    fn run_on(&self, file: PathBuf) -> io::Result<Run> {
        let (reader, writer) = io::pipe()?;
        let mut shell = Command::new("sh");
        shell.arg("-c").arg(&self.command).arg("sh").arg(&file);
        shell.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut shell, 0);
        let (mut child, family) = Undo::after(move || {
            let child = shell.spawn()?;
            let id = child.id();
            Ok((child, move || end_family(id)))
        })?;
        let pieces = read_in_background(reader)?;

        let ((ending, ended), timeout) = (channel::<()>(), self.timeout);
        let watch = thread::Builder::new().spawn(move || {
            let is_late = ended.recv_timeout(timeout) == Err(RecvTimeoutError::Timeout);
            drop(family);
            is_late
        })?;
        let status = child.wait()?;
        drop(ending);
        let status = Some(status).filter(|_| matches!(watch.join(), Ok(false)));

        // A process that has left the family may hold the pipe open.
        let pieces = std::iter::from_fn(|| pieces.recv_timeout(Duration::from_secs(1)).ok());
        let printed = printable(&Vec::from_iter(pieces).concat());
        let folder = file.parent().unwrap_or(&file);
        let [file, folder] = [&file, folder].map(crate::terminal::shown);
        Ok(Run { status, printed: printed.replace(&file, "$1").replace(&folder, "$(dirname $1)") })
    }
}

/// It goes on reading after it has enough, or the command would block.
fn read_in_background(mut reader: io::PipeReader) -> io::Result<Receiver<Vec<u8>>> {
    let (sender, pieces) = channel();
    thread::Builder::new().spawn(move || {
        let (mut kept, mut piece) = (reader.by_ref().take(MOST_PRINTED as u64), [0; 4096]);
        while let Ok(length @ 1..) = kept.read(&mut piece) {
            let _ = sender.send(piece[..length].to_vec());
        }
        drop(sender);
        io::copy(&mut reader, &mut io::sink())
    })?;
    Ok(pieces)
}

/// Ends the shell with this id, and all that it started.
#[cfg(unix)]
fn end_family(id: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    let _ = Pid::from_raw(id.cast_signed()).map(|group| kill_process_group(group, Signal::KILL));
}

#[cfg(windows)]
fn end_family(id: u32) {
    let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id.to_string()]).output();
}
