//! `generate`, `mutate` and `reduce`, which run the user's command on modules.

mod campaign;
mod generate;
mod mutate;
mod reduce;
mod shell;
mod symptom;

pub use generate::{Generate, generate};
pub use mutate::{Mutate, mutate};
pub use reduce::{Reduce, reduce};

use crate::Result;
use crate::args::{Lookup, OneInput};
use crate::input::Input;
use crate::settings::Settings;
use indicatif::{ProgressBar, ProgressStyle};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

/// A copy of the file, since a long run must not depend on what happens to it meanwhile.
fn read(file: &Path) -> Result<(Input, Vec<u8>)> {
    let lookup = Lookup { stdin_filename: None, config: None, isolated: true };
    let one = OneInput { file: file.to_owned(), module: None, lookup };
    let input = crate::walk::one(&one, &Settings::default())?;
    let source = input.read()?.to_vec();
    Ok((input, source))
}

/// What the names of the files that come from `input` start with.
fn stem(input: &Input) -> OsString {
    input.path().and_then(Path::file_stem).unwrap_or("stdin".as_ref()).to_owned()
}

/// A line that is drawn again and again, if standard error is a terminal.
fn status_line() -> ProgressBar {
    let style = ProgressStyle::with_template("[{elapsed}] {wide_msg}");
    let line =
        ProgressBar::new_spinner().with_style(style.unwrap_or(ProgressStyle::default_spinner()));
    if !line.is_hidden() {
        line.enable_steady_tick(Duration::from_millis(250));
    }
    line.with_finish(indicatif::ProgressFinish::AndClear)
}
