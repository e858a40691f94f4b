//! What the flags choose, which is laid over what `llgraft.toml` does.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use llgraft::PtxVersion;
use llgraft::diff::ChangeKind;
use llgraft::lint::{Level, Route, RuleSet};
use llgraft::{Diagnostic, Emit, Gpu, InfoFormat, Keep, Name, Options};
use std::str::FromStr;

#[derive(Default)]
pub struct Settings {
    pub emit: Option<Vec<Emit>>,
    pub format: Option<InfoFormat>,
    pub keep: Option<Keep>,
    pub target: Option<String>,
    pub kernels: Vec<Name>,
    pub cpu: Option<Gpu>,
    pub ptx: Option<PtxVersion>,
    pub route: Option<Route>,
    pub llvm: Option<llgraft::verify::LlvmRange>,
    pub lint: Vec<(RuleSet, Level)>,
    pub diff: Vec<(&'static [ChangeKind], Level)>,
    pub deny_warnings: bool,
    pub effects: bool,
    pub only: Vec<String>,
}

/// Reads one of the library's option enums, and lists its words in the help.
pub fn one_of<T>(all: &[T], word: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = Diagnostic> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(word)).try_map(|word| word.parse())
}

/// What `-A`, `-W` and `-D` name, each with its level.
pub fn levels<T: Copy>(allow: &[T], warn: &[T], deny: &[T]) -> Vec<(T, Level)> {
    let flags = [(allow, Level::Allow), (warn, Level::Warn), (deny, Level::Deny)];
    flags.iter().flat_map(|&(named, level)| named.iter().map(move |&it| (it, level))).collect()
}

pub fn parse_sm(name: &str) -> Result<Gpu, &'static str> {
    let gpu = name.parse().ok().filter(|gpu| matches!(gpu, Gpu::Nvidia { .. }));
    gpu.ok_or("expected an NVIDIA GPU, such as sm_70")
}

pub fn parse_changes(name: &str) -> Result<&'static [ChangeKind], String> {
    let one = ChangeKind::all().chunks(1).find(|kind| kind[0].name() == name);
    one.or((name == "all").then(ChangeKind::all))
        .ok_or_else(|| format!("there is no kind of change `{name}`; see `llgraft diff --help`"))
}

impl Settings {
    /// The levels for `diff`, of which the last for a kind counts: its own wins over that of `all`.
    pub fn diff_levels(&self) -> impl Iterator<Item = (&'static [ChangeKind], Level)> {
        let (all, single) = self.diff.iter().partition::<Vec<_>, _>(|(kinds, _)| kinds.len() > 1);
        all.into_iter().chain(single)
    }

    pub fn apply(&self, mut options: Options) -> Options {
        if let Some(kinds) = &self.emit {
            options = options.emit(kinds.iter().copied());
        }
        if let Some(format) = self.format {
            options = options.format(format);
        }
        if let Some(keep) = self.keep {
            options = options.keep(keep);
        }
        if let Some(triple) = &self.target {
            options = options.target(triple);
        }
        if let Some(gpu) = &self.cpu {
            options = options.gpu(gpu.clone());
        }
        if let Some(version) = self.ptx {
            options = options.ptx(version);
        }
        options = self.kernels.iter().fold(options, Options::kernel);
        options = self.only.iter().map(String::as_str).fold(options, Options::only);
        options.effects(self.effects)
    }
}
