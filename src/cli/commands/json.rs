//! The frame of all JSON output: `{"schema": 1, "files": [...]}`, written one file at a time.

use crate::console::Console;
use crate::input::Input;
use crate::{Failure, Result};
use llgraft::Diagnostic;
use serde::Serialize;
use std::borrow::Cow;

/// It changes only if a field changes its meaning. New fields may come at any time.
pub const SCHEMA: u32 = 1;

#[derive(Serialize)]
struct File<'a, T> {
    path: Cow<'a, str>,
    #[serde(flatten)]
    facts: T,
    warnings: &'a [Diagnostic],
}

#[derive(Serialize)]
struct Error<'a> {
    path: Cow<'a, str>,
    code: Option<String>,
    message: String,
}

/// Nothing is printed until a file has been read, so a run of one bad file prints nothing.
#[derive(Default)]
pub struct JsonFiles {
    has_files: bool,
    errors: Vec<serde_json::Value>,
}

impl JsonFiles {
    pub fn add(
        &mut self,
        input: &Input,
        facts: impl Serialize,
        warnings: &[Diagnostic],
        console: &mut Console,
    ) -> Result<()> {
        self.start_file(console)?;
        console.print_json(&File { path: input.name.to_string_lossy(), facts, warnings })
    }

    /// As `add`, where the facts are one list, which may be very long.
    pub fn add_list(
        &mut self,
        input: &Input,
        (key, items): (&str, &[impl Serialize + Sync]),
        warnings: &[Diagnostic],
        console: &mut Console,
    ) -> Result<()> {
        self.start_file(console)?;
        console.print(b"{\"path\":")?;
        console.print_json(&input.name.to_string_lossy())?;
        console.print(format!(",\"{key}\":[").as_bytes())?;
        if let Some((first, others)) = items.split_first() {
            console.print_json(first)?;
            console.print_each(others, |text, item| {
                text.push(b',');
                Ok(serde_json::to_writer(text, item)?)
            })?;
        }
        console.print(b"],\"warnings\":")?;
        console.print_json(&warnings)?;
        console.print(b"}")
    }

    fn start_file(&mut self, console: &mut Console) -> Result<()> {
        match std::mem::replace(&mut self.has_files, true) {
            true => console.print(b",\n"),
            false => console.print(format!("{{\"schema\":{SCHEMA},\"files\":[\n").as_bytes()),
        }
    }

    pub fn add_error(&mut self, input: &Input, failure: &Failure) {
        let error = Error {
            path: input.name.to_string_lossy(),
            code: failure.code().map(|code| code.to_string()),
            message: failure.to_string(),
        };
        self.errors.extend(serde_json::to_value(error));
    }

    pub fn finish(self, console: &mut Console) -> Result<()> {
        match (self.has_files, self.errors.is_empty()) {
            (true, _) => console.print(b"\n]")?,
            (false, true) => {
                console.print(format!("{{\"schema\":{SCHEMA},\"files\":[]").as_bytes())?
            }
            (false, false) => return Ok(()),
        }
        console.print(b",\"errors\":")?;
        console.print_json(&self.errors)?;
        console.print(b"}\n")
    }
}
