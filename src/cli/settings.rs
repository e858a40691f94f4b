//! The options that `llgraft.toml` and the flags share.

use clap::ValueEnum;
use llgraft::{Budget, ChangeKind, Group, Level, Name, Options, Rule};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use std::collections::BTreeMap;

/// The keys of the file. Flags fill one of these too, which is laid over the file's.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub emit: Option<Vec<Emit>>,
    pub format: Option<Format>,
    pub keep: Option<Keep>,
    pub target: Option<String>,
    #[serde(deserialize_with = "names")]
    pub kernels: Vec<Name>,
    #[serde(deserialize_with = "cpu")]
    pub cpu: Option<Cpu>,
    #[serde(deserialize_with = "ptx")]
    pub ptx: Option<u32>,
    #[serde(deserialize_with = "levels")]
    pub lint: Vec<(Rules, Level)>,
    #[serde(deserialize_with = "change_levels")]
    pub diff: Vec<(&'static [ChangeKind], Level)>,
    /// Only a flag: it is for one run, after `opt`.
    #[serde(skip)]
    pub adopt: bool,
    pub budgets: Budgets,
    pub deny_warnings: bool,
    pub exclude: Vec<String>,
    #[serde(skip)]
    pub effects: bool,
    #[serde(skip)]
    pub only: Vec<String>,
}

#[derive(Clone, Copy, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Emit {
    Info,
    Layout,
    ClTables,
    AbiHash,
}

#[derive(Clone, Copy, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Binary,
    Text,
}

#[derive(Clone, Copy, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Keep {
    CompilerUsed,
    Used,
    None,
}

type Parsed<T, E = String> = Result<T, E>;

#[derive(Clone)]
pub enum Cpu {
    /// Such as `sm_90a`.
    Nvidia {
        sm: u32,
        suffix: Option<char>,
    },
    Amd(String),
}

/// The most bytes that `lint` allows a kernel.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Budgets {
    shared: Option<u64>,
    private: Option<u64>,
    parameters: Option<u64>,
}

/// What a lint level is set for. A narrower one wins over a wider.
#[derive(Clone, Copy)]
pub enum Rules {
    All,
    Group(Group),
    One(Rule),
}

pub fn parse_cpu(text: &str) -> Parsed<Cpu> {
    if text
        .strip_prefix("gfx")
        .is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit()))
    {
        return Ok(Cpu::Amd(text.into()));
    }
    parse_sm(text)
        .map_err(|_| "expected an NVIDIA GPU such as sm_70, or an AMD one such as gfx90a".into())
}

pub fn parse_sm(text: &str) -> Parsed<Cpu> {
    let digits = text.strip_prefix("sm_").map(|rest| rest.trim_end_matches(['a', 'f']));
    digits
        .and_then(|digits| digits.parse().ok())
        .filter(|&sm| sm >= 10)
        .map(|sm| Cpu::Nvidia { sm, suffix: text.chars().last().filter(char::is_ascii_alphabetic) })
        .ok_or_else(|| "expected an NVIDIA GPU, such as sm_70".into())
}

pub fn parse_ptx(text: &str) -> Parsed<u32> {
    let digits = match text.split_once('.') {
        Some((major, minor)) if minor.len() == 1 => [major, minor].concat(),
        _ => text.into(),
    };
    digits
        .parse()
        .ok()
        .filter(|&ptx| ptx >= 10)
        .ok_or_else(|| "expected a PTX version, such as 77 or 7.7".into())
}

pub fn parse_rules(name: &str) -> Parsed<Rules> {
    let named = Rule::named(name).map(Rules::One).or(name.parse().ok().map(Rules::Group));
    named.or((name == "all").then_some(Rules::All)).ok_or_else(|| {
        format!("there is no rule `{name}`, and no such group; see `llgraft lint --help`")
    })
}

pub fn parse_changes(name: &str) -> Parsed<&'static [ChangeKind]> {
    let one = ChangeKind::all().chunks(1).find(|kind| kind[0].name() == name);
    one.or((name == "all").then(ChangeKind::all))
        .ok_or_else(|| format!("there is no kind of change `{name}`; see `llgraft diff --help`"))
}

fn names<'de, D: Deserializer<'de>>(deserializer: D) -> Parsed<Vec<Name>, D::Error> {
    Ok(Vec::<String>::deserialize(deserializer)?.iter().map(Name::from_escaped).collect())
}

fn cpu<'de, D: Deserializer<'de>>(deserializer: D) -> Parsed<Option<Cpu>, D::Error> {
    parse_cpu(&String::deserialize(deserializer)?).map(Some).map_err(D::Error::custom)
}

fn ptx<'de, D: Deserializer<'de>>(deserializer: D) -> Parsed<Option<u32>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a PTX version, such as 77 or \"7.7\"")]
    enum Version {
        Number(u32),
        Text(String),
    }
    let text = match Version::deserialize(deserializer)? {
        Version::Number(number) => number.to_string(),
        Version::Text(text) => text,
    };
    parse_ptx(&text).map(Some).map_err(D::Error::custom)
}

fn levels<'de, D: Deserializer<'de>>(deserializer: D) -> Parsed<Vec<(Rules, Level)>, D::Error> {
    level_table(deserializer, parse_rules)
}

fn change_levels<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Parsed<Vec<(&'static [ChangeKind], Level)>, D::Error> {
    level_table(deserializer, parse_changes)
}

fn level_table<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    parse_key: fn(&str) -> Parsed<T>,
) -> Parsed<Vec<(T, Level)>, D::Error> {
    let level = |word: &str| match word {
        "allow" => Ok(Level::Allow),
        "warn" => Ok(Level::Warn),
        "deny" => Ok(Level::Deny),
        _ => Err(format!("unknown level `{word}`, expected `allow`, `warn` or `deny`")),
    };
    let table = BTreeMap::<String, String>::deserialize(deserializer)?;
    table
        .iter()
        .map(|(key, word)| Ok((parse_key(key)?, level(word)?)))
        .collect::<Parsed<_>>()
        .map_err(D::Error::custom)
}

impl Settings {
    /// The levels for `diff`, of which the last for a kind counts: its own wins over that of `all`.
    pub fn diff_levels(&self) -> impl Iterator<Item = (&'static [ChangeKind], Level)> {
        let (all, single) = self.diff.iter().partition::<Vec<_>, _>(|(kinds, _)| kinds.len() > 1);
        all.into_iter().chain(single)
    }

    /// All but the kernels, which differ between a file and the flags.
    pub fn apply(&self, mut options: Options) -> Options {
        if let Some(kinds) = &self.emit {
            options = options.emit(kinds.iter().map(|kind| match kind {
                Emit::Info => llgraft::Emit::Info,
                Emit::Layout => llgraft::Emit::Layout,
                Emit::ClTables => llgraft::Emit::ClTables,
                Emit::AbiHash => llgraft::Emit::AbiHash,
            }));
        }
        if let Some(format) = self.format {
            options = options.format(match format {
                Format::Binary => llgraft::InfoFormat::Binary,
                Format::Text => llgraft::InfoFormat::Text,
            });
        }
        if let Some(keep) = self.keep {
            options = options.keep(match keep {
                Keep::CompilerUsed => llgraft::Keep::CompilerUsed,
                Keep::Used => llgraft::Keep::Used,
                Keep::None => llgraft::Keep::None,
            });
        }
        if self.adopt {
            options = options.adopt(true);
        }
        if let Some(triple) = &self.target {
            options = options.target(triple);
        }
        options = match self.cpu.clone() {
            Some(Cpu::Nvidia { sm, suffix: Some(suffix) }) => options.sm_with_suffix(sm, suffix),
            Some(Cpu::Nvidia { sm, suffix: None }) => options.sm(sm),
            Some(Cpu::Amd(name)) => options.gfx(name),
            None => options,
        };
        options = self.ptx.into_iter().fold(options, Options::ptx);
        options = self.only.iter().map(String::as_str).fold(options, Options::only);
        options = options.effects(self.effects);
        let Budgets { shared, private, parameters } = self.budgets;
        for (kind, bytes) in
            [(Budget::Shared, shared), (Budget::Private, private), (Budget::Parameters, parameters)]
        {
            options = bytes.into_iter().fold(options, |options, bytes| options.budget(kind, bytes));
        }
        self.apply_levels(options)
    }

    fn apply_levels(&self, options: Options) -> Options {
        let mut widest_first = self.lint.clone();
        widest_first.sort_by_key(|(rules, _)| match rules {
            Rules::All => 0,
            Rules::Group(_) => 1,
            Rules::One(_) => 2,
        });
        widest_first.into_iter().fold(options, |options, (rules, level)| match rules {
            Rules::All => {
                Rule::all().iter().fold(options, |options, &rule| options.level(rule, level))
            }
            Rules::Group(group) => options.group_level(group, level),
            Rules::One(rule) => options.level(rule, level),
        })
    }
}
