//! `llgraft.toml`, which is a stored format. `docs/cli.md` lists its keys.

use crate::base::diagnostic::{Diagnostic, Result, located};
use crate::base::name::{Name, Quoted};
use crate::diff::ChangeKind;
use crate::edit::Keep;
use crate::lint::{Budget, Policy, Route};
use crate::options::{Emit, Gpu, InfoFormat, Options, PtxVersion};
use crate::rules::{Level, RuleSet};
use crate::verify::LlvmRange;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use std::collections::BTreeMap;
use std::str::FromStr;

/// The contents of an `llgraft.toml`, so that a build script can do as the command does. It needs the
/// feature `config`.
///
/// ```
/// let config: llgraft::Config = "emit = [\"layout\"]".parse()?;
/// let output = llgraft::inject(b"define ptx_kernel void @k() { ret void }", &config.options())?;
/// assert!(output.to_text()?.contains("@k_kernel_layout"));
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Config(Keys);

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Keys {
    emit: Option<Vec<Emit>>,
    format: InfoFormat,
    keep: Keep,
    target: Option<String>,
    kernels: Vec<String>,
    #[serde(deserialize_with = "gpu")]
    cpu: Option<Gpu>,
    #[serde(deserialize_with = "ptx")]
    ptx: Option<PtxVersion>,
    #[serde(deserialize_with = "llvm")]
    llvm: Option<LlvmRange>,
    #[serde(rename = "for")]
    route: Route,
    #[serde(deserialize_with = "rule_levels")]
    lint: Vec<(RuleSet, Level)>,
    #[serde(deserialize_with = "change_levels")]
    diff: BTreeMap<String, Level>,
    budgets: Budgets,
    deny_warnings: bool,
    exclude: Vec<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Budgets {
    shared: Option<u64>,
    private: Option<u64>,
    parameters: Option<u64>,
}

impl Config {
    /// The options that it sets, and the defaults for the rest.
    pub fn options(&self) -> Options {
        let keys = &self.0;
        let mut options = Options::new().format(keys.format).keep(keys.keep);
        if let Some(kinds) = &keys.emit {
            options = options.emit(kinds.iter().copied());
        }
        if let Some(triple) = &keys.target {
            options = options.target(triple);
        }
        if let Some(gpu) = &keys.cpu {
            options = options.gpu(gpu.clone());
        }
        if let Some(version) = keys.ptx {
            options = options.ptx(version);
        }
        for name in &keys.kernels {
            options = options.known_kernel(Name::from_escaped(name));
        }
        options
    }

    /// All that it sets for `lint`.
    pub fn policy(&self) -> Policy {
        let Budgets { shared, private, parameters } = self.0.budgets;
        let budgets = [
            (Budget::Shared, shared),
            (Budget::Private, private),
            (Budget::Parameters, parameters),
        ];
        let set = budgets.into_iter().filter_map(|(kind, bytes)| Some((kind, bytes?)));
        set.fold(
            self.llvm()
                .into_iter()
                .fold(Policy::from(&self.options()), Policy::llvm)
                .route(self.0.route)
                .levels(self.0.lint.iter().copied()),
            |policy, (kind, bytes)| policy.budget(kind, bytes),
        )
    }

    /// The level of one kind of [`diff`](crate::diff())'s changes.
    pub fn change_level(&self, kind: ChangeKind) -> Level {
        let level = self.0.diff.get(kind.name()).or(self.0.diff.get("all"));
        level.copied().unwrap_or(kind.default_level())
    }

    /// The versions of LLVM that must take each module.
    pub fn llvm(&self) -> Option<LlvmRange> {
        self.0.llvm
    }

    /// Whether a warning is to fail the run.
    pub fn denies_warnings(&self) -> bool {
        self.0.deny_warnings
    }

    /// The files to leave alone, as lines of a `.gitignore` in the folder of the `llgraft.toml`.
    pub fn exclude(&self) -> &[String] {
        &self.0.exclude
    }
}

impl FromStr for Config {
    type Err = Diagnostic;

    /// An unknown key or a bad value is an error with the code `bad-config`.
    fn from_str(text: &str) -> Result<Self> {
        let restate = |error: toml::de::Error| {
            Diagnostic::error("bad-config", error.message())
                .with_label(error.span().unwrap_or_default(), "here")
        };
        let (keys, _) = located(text.as_bytes(), |_| toml::from_str(text).map_err(restate))?;
        Ok(Self(keys))
    }
}

fn gpu<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Gpu>, D::Error> {
    String::deserialize(deserializer)?.parse().map(Some).map_err(D::Error::custom)
}

fn ptx<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<PtxVersion>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a PTX version, such as 77 or \"7.7\"")]
    enum Spelling {
        Number(u32),
        Text(String),
    }
    let text = match Spelling::deserialize(deserializer)? {
        Spelling::Number(number) => number.to_string(),
        Spelling::Text(text) => text,
    };
    text.parse().map(Some).map_err(D::Error::custom)
}

fn llvm<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<LlvmRange>, D::Error> {
    let text = match toml::Value::deserialize(deserializer)? {
        toml::Value::Integer(number) => number.to_string(),
        toml::Value::String(text) => text,
        _ => return Err(D::Error::custom("expected a version, such as 22 or \"19-22\"")),
    };
    text.parse().map(Some).map_err(D::Error::custom)
}

fn rule_levels<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<(RuleSet, Level)>, D::Error> {
    let table = BTreeMap::<String, String>::deserialize(deserializer)?;
    let levels = table.iter().map(|(rules, level)| Ok((rules.parse()?, level.parse()?)));
    levels.collect::<Result<_>>().map_err(D::Error::custom)
}

fn change_levels<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<BTreeMap<String, Level>, D::Error> {
    let mut levels = BTreeMap::new();
    for (name, level) in BTreeMap::<String, String>::deserialize(deserializer)? {
        if name != "all" && !ChangeKind::all().iter().any(|kind| kind.name() == name) {
            let name = Quoted(name.as_bytes());
            return Err(D::Error::custom(format!(
                "there is no kind of change {name}; see `llgraft diff --help`"
            )));
        }
        levels.insert(name, level.parse().map_err(D::Error::custom)?);
    }
    Ok(levels)
}
