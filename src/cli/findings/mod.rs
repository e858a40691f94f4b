//! Findings in the forms that editors and CI read, for `lint`, `inject --check` and `diff`.

mod github;
mod sarif;

pub use sarif::Sarif;

use crate::Failure;
use crate::terminal::printable;
use clap::ValueEnum;
use llgraft::{Diagnostic, Name, Rule, Severity};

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
    pub path: String,
    pub line: Option<usize>,
    pub column: Option<usize>,
    /// What is to be seen there.
    pub text: String,
}

impl Place {
    pub fn new(path: String, line: Option<usize>) -> Self {
        Self { path, line, column: None, text: String::new() }
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.path)?;
        self.line.iter().chain(&self.column).try_for_each(|number| write!(formatter, ":{number}"))
    }
}

impl From<&Diagnostic> for Finding {
    fn from(diagnostic: &Diagnostic) -> Self {
        let mut places = Vec::new();
        if let Some(path) = diagnostic.path() {
            places.extend(diagnostic.labels().iter().map(|label| Place {
                path: path.into(),
                line: Some(label.line()),
                column: Some(label.column()),
                text: label.text().into(),
            }));
            if places.is_empty() {
                places.push(Place::new(path.into(), None));
            }
        }
        let mut message = diagnostic.message().to_owned();
        if let Some(source) = diagnostic.source_line() {
            message += &format!(" (from {source})");
            places.push(Place {
                path: source.file().to_string(),
                line: Some(source.line()),
                column: source.column(),
                text: "in the source".into(),
            });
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
