//! `extract` and `split`.

use super::Expectation;
use crate::args::{Extract, Split};
use crate::console::{Console, counted, io_failure};
use crate::settings::Settings;
use crate::terminal::shown;
use crate::{Result, output, walk};
use llgraft::{Name, Splitter};
use std::collections::HashMap;
use std::fs;

pub fn extract(arguments: &Extract, console: &mut Console) -> Result<()> {
    let kernel = Name::from_escaped(arguments.kernel.as_encoded_bytes());
    let input = walk::one(
        &arguments.input,
        &Settings { kernels: vec![kernel.clone()], ..Settings::default() },
    )?;
    let source = input.read()?;
    let text =
        Splitter::new(&source, &input.config.options).and_then(|splitter| splitter.extract(kernel));
    output::emit_derived(
        &input,
        arguments.output.as_deref(),
        &text.map_err(|error| input.failure(error))?,
        console,
    )
}

pub fn split(arguments: &Split, console: &mut Console) -> Result<()> {
    let flags = Settings {
        deny_warnings: arguments.strictness.deny_warnings,
        ..arguments.discovery.settings()
    };
    let input = walk::one(&arguments.input, &flags)?;
    let source = input.read()?;
    let splitter =
        Splitter::new(&source, &input.config.options).map_err(|error| input.failure(error))?;
    console.warn(&input.named(splitter.warnings()), input.config.deny_warnings);
    Expectation::new(&flags, arguments.strictness.require_kernels)
        .check_against(splitter.kernels())?;

    let mut names = FileNames::default();
    let files: Vec<_> = splitter
        .kernels()
        .map(|kernel| (arguments.out_dir.join(names.claim(&kernel)), kernel))
        .collect();
    files.iter().try_for_each(|(path, _)| output::check_is_not_input(&input, path))?;
    fs::create_dir_all(&arguments.out_dir)
        .map_err(|error| io_failure("create", &arguments.out_dir, &error))?;
    // An error in one kernel must leave the folder as it was.
    let staged = files.iter().map(|(path, kernel)| {
        let text = splitter.extract(kernel).map_err(|error| input.failure(error))?;
        output::Staged::new(path, &&text[..])
    });
    for (file, (path, kernel)) in staged.collect::<Result<Vec<_>>>()?.into_iter().zip(&files) {
        file.put_in_place()?;
        console.print(format!("{}\t{kernel}\n", shown(path)).as_bytes())?;
    }
    console.note(format_args!("{} written", counted(files.len(), "module")));
    Ok(())
}

/// Names that are safe and distinct on any file system, those that ignore case too.
#[derive(Default)]
struct FileNames {
    /// How often each stem, in lower case, has been used.
    taken: HashMap<String, usize>,
}

impl FileNames {
    fn claim(&mut self, kernel: &Name) -> String {
        let bytes = kernel.as_bytes().strip_prefix(b"\x01").unwrap_or(kernel.as_bytes());
        let character = |&byte: &u8| if byte.is_ascii_alphanumeric() { byte as char } else { '_' };
        let mut stem: String = bytes.iter().take(200).map(character).collect();
        let key = stem.to_ascii_lowercase();
        if matches!(
            key.as_bytes(),
            b"" | b"con"
                | b"prn"
                | b"aux"
                | b"nul"
                | [b'c', b'o', b'm', b'0'..=b'9']
                | [b'l', b'p', b't', b'0'..=b'9']
        ) {
            stem.push('_');
        }
        // No stem holds a hyphen, so a numbered name cannot be another kernel's own.
        let uses = self.taken.entry(stem.to_ascii_lowercase()).or_default();
        *uses += 1;
        if *uses == 1 { format!("{stem}.ll") } else { format!("{stem}-{uses}.ll") }
    }
}
