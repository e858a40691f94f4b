//! What `generate` and `mutate` share: writes a module for each seed, checks it, and reduces one of each
//! kind of failure.

use super::reduce::{lines, search};
use super::shell::{Limits, Run, Shell};
use super::symptom::{Symptom, headline};
use crate::console::{Console, counted};
use crate::input::Input;
use crate::terminal::{io_failure, shown};
use crate::{Result, output};
use clap::{Args, ValueHint};
use llgraft::Reducer;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// How many modules each job makes, or makes and checks, before they are written, and of what size in all.
const MOST_MADE: usize = 128;
const MOST_CHECKED: usize = 8;
const MOST_BYTES: usize = 1 << 24;

#[derive(Args)]
pub struct Campaign {
    /// The folder to write to, which is made if need be
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out_dir: PathBuf,
    /// How many modules to write
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: usize,
    /// The seed of the first module. Each next one has the next seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// A shell command to run on each module, which is its "$1". Failures are grouped by what they print,
    /// and one of each group is reduced
    #[arg(long, value_name = "COMMAND")]
    check: Option<OsString>,
    #[command(flatten)]
    limits: Limits,
}

/// Where the modules come from.
pub trait Modules: Sync {
    fn make(&self, seeds: &[u64]) -> Result<Vec<Vec<u8>>>;

    /// The file that they are made from, and its text.
    fn origin(&self) -> Option<(&Input, &[u8])> {
        None
    }

    /// A small module that still fails, for those of which a reduction would lose what the check relies on.
    fn shrink(&self, _seed: u64, _still_fails: &mut dyn FnMut(&[u8]) -> bool) -> Option<Vec<u8>> {
        None
    }
}

/// The modules that fail alike, and the smallest of them.
struct Group {
    symptom: Symptom,
    count: usize,
    seed: u64,
    text: Vec<u8>,
    run: Run,
}

impl Campaign {
    pub fn run(&self, modules: &impl Modules, console: &mut Console) -> Result<()> {
        let shell = Shell::new(self.check.as_deref().unwrap_or(OsStr::new("")), &self.limits);
        let check = |text: &[u8]| self.check.as_ref().map(|_| shell.run(text)).transpose();
        if let Some((input, text)) = modules.origin()
            && let Some(run) = check(text)?.filter(|run| !run.has_passed())
        {
            shell.require_started(&run)?;
            let (path, ending) = (input.shown(), run.ending());
            console.note(format_args!(
                "warning: the check fails on {path} itself: {ending}{}",
                run.excerpt()
            ));
        }
        let (mut groups, status) = (Vec::<Group>::new(), super::status_line());
        let size = modules.origin().map_or(1, |(_, text)| text.len().max(1));
        let most = if self.check.is_some() { MOST_CHECKED } else { MOST_MADE };
        let per_job = (MOST_BYTES / size).clamp(1, most);
        let batch = per_job.saturating_mul(shell.jobs);
        for done in (0..self.count).step_by(batch) {
            let indices = (done..self.count).take(batch);
            let seeds = Vec::from_iter(indices.map(|index| self.seed.wrapping_add(index as u64)));
            let made = shell.map(&Vec::from_iter(seeds.chunks(per_job)), |some| modules.make(some));
            let texts = made.into_iter().collect::<Result<Vec<_>>>()?.concat();
            let runs = shell.map(&texts, |text| check(text));
            for ((seed, text), run) in seeds.into_iter().zip(texts).zip(runs) {
                self.write(modules, seed, "ll", &text, console)?;
                let Some((symptom, run)) =
                    run?.and_then(|run| Some((Symptom::of(&run, &text)?, run)))
                else {
                    continue;
                };
                shell.require_started(&run)?;
                let new = Group { symptom, count: 1, seed, text, run };
                match groups.iter_mut().find(|group| group.symptom == new.symptom) {
                    Some(old) if new.text.len() < old.text.len() => {
                        *old = Group { count: old.count + 1, ..new }
                    }
                    Some(old) => old.count += 1,
                    None => groups.push(new),
                }
            }
            let (done, kinds) =
                (self.count.min(done.saturating_add(batch)), counted(groups.len(), "kind"));
            status.set_message(format!("{done} of {} modules, {kinds} of failure", self.count));
        }
        drop(status);

        groups.sort_by_key(|group| std::cmp::Reverse(group.count));
        groups.iter().try_for_each(|group| self.reduce(modules, group, &shell, console))?;
        let head = format!("{} in {}", counted(self.count, "module"), shown(&self.out_dir));
        let failed = groups.iter().map(|group| group.count).sum();
        console.summarize(head, [(failed, &format!("failed in {}", counted(groups.len(), "way")))]);
        Ok(())
    }

    fn reduce(
        &self,
        modules: &impl Modules,
        group: &Group,
        shell: &Shell,
        console: &mut Console,
    ) -> Result<()> {
        let Group { symptom, count, seed, text, run } = group;
        let keep = |text: &[u8], console: &mut Console| {
            self.write(modules, *seed, "small.ll", text, console)
        };
        let is_same = |run: &Run, text: &[u8]| Symptom::of(run, text).as_ref() == Some(symptom);
        self.write(modules, *seed, "log", run.printed.as_bytes(), console)?;
        keep(text, console)?;

        let mut trouble = Ok(());
        let shrunk = modules.shrink(*seed, &mut |text| {
            let outcome = shell.run(text).and_then(|run| match is_same(&run, text) {
                true => keep(text, console).map(|()| true),
                false => Ok(false),
            });
            outcome.map_err(|failure| trouble = Err(failure)).unwrap_or(false)
        });
        trouble?;
        let small = match shrunk {
            Some(small) => small,
            None => search(Reducer::new(text)?, shell, is_same, keep, console)?.best,
        };
        let (path, ending) = (shown(&self.path(modules, *seed, "small.ll")), run.ending());
        let (size, count, cause) =
            (lines(&small), counted(*count, "failure"), headline(&run.printed));
        console.found();
        console.print_with(|out| {
            writeln!(out, "{path}: {size}, for {count} with {ending}")?;
            if cause.is_empty() { Ok(()) } else { writeln!(out, "  {cause:.200}") }
        })?;
        console.flush();
        Ok(())
    }

    fn path(&self, modules: &impl Modules, seed: u64, extension: &str) -> PathBuf {
        let mut name = modules.origin().map(|(input, _)| super::stem(input)).unwrap_or_default();
        name.push(format!("{}{seed}.{extension}", if name.is_empty() { "" } else { "-" }));
        self.out_dir.join(name)
    }

    fn write(
        &self,
        modules: &impl Modules,
        seed: u64,
        extension: &str,
        text: &[u8],
        console: &mut Console,
    ) -> Result<()> {
        let (path, folder): (_, &Path) = (self.path(modules, seed, extension), &self.out_dir);
        std::fs::create_dir_all(folder).map_err(|error| io_failure("make", folder, &error))?;
        modules.origin().map_or(Ok(()), |(input, _)| output::check_is_not_input(input, &path))?;
        output::emit(Some(&path), &text, console)
    }
}
