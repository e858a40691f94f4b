//! The options that `llgraft.toml` and the flags share.

use clap::ValueEnum;
use llgraft::{ChangeKind, Level, Name, Options, Rule};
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
    pub lint: Vec<(&'static [Rule], Level)>,
    #[serde(deserialize_with = "change_levels")]
    pub diff: Vec<(&'static [ChangeKind], Level)>,
    /// Only a flag: it is for one run, after `opt`.
    #[serde(skip)]
    pub adopt: bool,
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

/// An NVIDIA GPU, such as `sm_90a`.
#[derive(Clone, Copy)]
pub struct Cpu {
    pub sm: u32,
    pub suffix: Option<char>,
}

pub fn parse_cpu(text: &str) -> Parsed<Cpu> {
    let digits = text.strip_prefix("sm_").map(|rest| rest.trim_end_matches(['a', 'f']));
    digits
        .and_then(|digits| digits.parse().ok())
        .filter(|&sm| sm >= 10)
        .map(|sm| Cpu { sm, suffix: text.chars().last().filter(char::is_ascii_alphabetic) })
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

pub fn parse_rules(name: &str) -> Parsed<&'static [Rule]> {
    let one = || Rule::all().chunks(1).find(|rule| rule[0].name() == name);
    if name == "all" {
        Ok(Rule::all())
    } else {
        one().ok_or_else(|| format!("there is no rule `{name}`; see `llgraft lint --help`"))
    }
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

fn levels<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Parsed<Vec<(&'static [Rule], Level)>, D::Error> {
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
        options = match self.cpu {
            Some(Cpu { sm, suffix: Some(suffix) }) => options.sm_with_suffix(sm, suffix),
            Some(Cpu { sm, suffix: None }) => options.sm(sm),
            None => options,
        };
        options = self.ptx.into_iter().fold(options, Options::ptx);
        options = self.only.iter().map(String::as_str).fold(options, Options::only);
        options = options.effects(self.effects);
        // A rule's own level wins over that of `all`.
        let (all, single) = self.lint.iter().partition::<Vec<_>, _>(|(rules, _)| rules.len() > 1);
        for &(rules, level) in all.into_iter().chain(single) {
            options = rules.iter().fold(options, |options, &rule| options.level(rule, level));
        }
        options
    }
}
