//! Findings in the forms that editors and CI read, for `lint`, `inject --check` and `diff`.

mod github;
mod sarif;

pub use sarif::Sarif;

use crate::Failure;
use crate::terminal::{escaped_but_for_backslashes, printable};
use clap::ValueEnum;
use llgraft::{Diagnostic, Name, Rule, Severity};
use std::path::MAIN_SEPARATOR;
use std::sync::LazyLock;

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum OutputFormat {
    /// For people
    #[default]
    Full,
    /// One line for each finding
    Concise,
    /// Annotations for GitHub Actions
    Github,
    /// SARIF 2.1.0, for code scanning
    Sarif,
}

/// A lint finding, a change of ABI, a warning or an error.
pub struct Finding {
    pub is_error: bool,
    /// There is none for an error such as a missing file.
    pub code: Option<String>,
    /// What findings with this code mean.
    pub summary: Option<&'static str>,
    pub message: String,
    pub help: Option<String>,
    /// The main one first.
    pub places: Vec<Place>,
}

pub struct Place {
    pub path: Name,
    pub line: Option<usize>,
    /// In bytes.
    pub column: Option<usize>,
    /// In code points. Debug info does not give that.
    pub character_column: Option<usize>,
    /// What is to be seen there.
    pub text: String,
}

impl Place {
    pub fn new(path: Name, line: Option<usize>) -> Self {
        Self { path, line, column: None, character_column: None, text: String::new() }
    }

    /// Compilers write the absolute directory, and CI knows a file only by its path in the checkout.
    pub fn in_source(path: &Name, line: Option<usize>, text: &str) -> Self {
        static HERE: LazyLock<Option<Vec<u8>>> = LazyLock::new(|| {
            let here = std::env::current_dir().ok()?;
            Some(here.into_os_string().into_encoded_bytes())
        });
        let below =
            HERE.as_ref().and_then(|here| match path.as_bytes().strip_prefix(&here[..])? {
                [first, rest @ ..] if [b'/', MAIN_SEPARATOR as u8].contains(first) => {
                    Some(rest.into())
                }
                _ => None,
            });
        Self { text: text.into(), ..Self::new(below.unwrap_or_else(|| path.clone()), line) }
    }

    /// With `/` between its parts on every system.
    fn portable_path(&self) -> Vec<u8> {
        let portable = |&byte: &u8| if byte == MAIN_SEPARATOR as u8 { b'/' } else { byte };
        self.path.as_bytes().iter().map(portable).collect()
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&escaped_but_for_backslashes(self.path.as_bytes()))?;
        self.line.iter().chain(&self.column).try_for_each(|number| write!(formatter, ":{number}"))
    }
}

impl From<&Diagnostic> for Finding {
    fn from(diagnostic: &Diagnostic) -> Self {
        let mut places = Vec::new();
        if let Some(path) = diagnostic.file() {
            places.extend(diagnostic.labels().iter().map(|label| Place {
                path: path.clone(),
                line: Some(label.line()),
                column: Some(label.column()),
                character_column: Some(label.character_column()),
                text: label.text().into(),
            }));
            if places.is_empty() {
                places.push(Place::new(path.clone(), None));
            }
        }
        let mut message = diagnostic.message().to_owned();
        if let Some(source) = diagnostic.source_line() {
            message += &format!(" (from {source})");
            let place = Place::in_source(&source.path(), Some(source.line()), "in the source");
            places.push(Place { column: source.column(), ..place });
        }
        Self {
            is_error: diagnostic.severity() == Severity::Error,
            code: Some(diagnostic.code().into()),
            summary: Rule::named(diagnostic.code()).map(|rule| rule.summary()),
            message: in_module(&message, diagnostic.module()),
            help: diagnostic.help().map(String::from),
            places,
        }
    }
}

/// `message`, and the module that it is about in a file of several.
pub fn in_module(message: &str, module: Option<&Name>) -> String {
    module.map_or_else(|| message.into(), |name| format!("{message} (in `{name}`)"))
}

impl From<&Failure> for Finding {
    fn from(failure: &Failure) -> Self {
        let error: &(dyn std::error::Error + 'static) = &**failure;
        match error.downcast_ref::<Diagnostic>() {
            Some(diagnostic) => diagnostic.into(),
            None => Self {
                is_error: true,
                code: None,
                summary: None,
                message: printable(failure.to_string().as_bytes()),
                help: None,
                places: Vec::new(),
            },
        }
    }
}

impl Finding {
    /// The word is the same in every format.
    fn level(&self) -> &'static str {
        if self.is_error { "error" } else { "warning" }
    }

    /// `path:line:column: error[code]: message`, as compilers write it.
    pub fn concise(&self) -> String {
        let place = self.places.first().map_or_else(String::new, |place| format!("{place}: "));
        let code = self.code.as_ref().map_or_else(String::new, |code| format!("[{code}]"));
        format!("{place}{}{code}: {}", self.level(), self.message.replace('\n', " "))
    }

    /// The message with its help, for the formats that have one text for a finding.
    fn explained(&self) -> String {
        match &self.help {
            Some(help) => format!("{}\nhelp: {help}", self.message),
            None => self.message.clone(),
        }
    }
}
