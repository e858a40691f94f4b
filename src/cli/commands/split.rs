//! `extract` and `split`.

use super::Expectation;
use super::modules::{self, Derived, derive_one};
use crate::args::{Extract, Split};
use crate::console::{Console, counted};
use crate::settings::Settings;
use crate::terminal::shown;
use crate::{Result, output, walk};
use llgraft::{Name, Splitter};
use std::cell::Cell;
use std::collections::HashMap;

pub fn extract(arguments: &Extract, console: &mut Console) -> Result<()> {
    let names = arguments.kernels.iter().map(|name| Name::from_escaped(name.as_encoded_bytes()));
    let flags = Settings { kernels: names.collect(), ..Settings::default() };
    let input = walk::one(&arguments.input, &flags)?;
    let missing = Cell::new(None);
    let module = derive_one(&input, arguments.input.module.as_deref(), console, |source| {
        match Splitter::new(source, &input.config.options)?.extract_together(&flags.kernels) {
            Ok(text) => Ok(Derived { text, kernels: flags.kernels.clone(), ..Derived::default() }),
            // Another module of the file may have them.
            Err(error) if error.code() == "no-such-function" => {
                missing.set(Some(error));
                Ok(Derived::default())
            }
            Err(error) => Err(error),
        }
    })?;
    match missing.take() {
        Some(error) if module.kernels.is_empty() => Err(input.failure(error)),
        _ => output::emit_derived(&input, arguments.output.as_deref(), &module.text, console),
    }
}

pub fn split(arguments: &Split, console: &mut Console) -> Result<()> {
    let flags = Settings {
        deny_warnings: arguments.strictness.deny_warnings,
        ..arguments.discovery.settings()
    };
    let input = walk::one(&arguments.input, &flags)?;
    let source = input.read()?;
    let mut expectation = Expectation::new(&flags, arguments.strictness.require_kernels);
    let mut splitters = Vec::new();
    for part in modules::chosen(&input, &source, arguments.input.module.as_deref())? {
        let splitter = Splitter::new(part.text(), &input.config.options)
            .map_err(|error| input.failure(part.locate(error)))?;
        modules::warn(&input, &part, splitter.warnings(), console);
        let known = flags.kernels.iter().filter(|&name| splitter.kernel_named(name).is_ok());
        expectation.see(known.cloned().chain(splitter.kernels()));
        splitters.push((part, splitter));
    }
    expectation.check()?;

    let mut files = output::AllOrNone::default();
    files.create_folder(&arguments.out_dir)?;
    let (mut folders, mut report, mut count) = (FileNames::default(), String::new(), 0);
    for (part, splitter) in splitters.iter().filter(|(_, splitter)| splitter.kernels().len() > 0) {
        let mut folder = arguments.out_dir.clone();
        if let Some(module) = part.name().filter(|_| splitters.len() > 1) {
            folder.push(folders.claim(module));
            if folder.is_symlink() {
                return Err(format!("cannot write to {}: it is a link", shown(&folder)).into());
            }
            files.create_folder(&folder)?;
        }
        let mut names = FileNames::default();
        for group in splitter.groups() {
            let path = folder.join(names.claim(&group[0]) + ".ll");
            output::check_is_not_input(&input, &path)?;
            let text = splitter
                .extract_together(&group)
                .map_err(|error| input.failure(part.locate(error)))?;
            report.extend(group.iter().map(|kernel| format!("{}\t{kernel}\n", shown(&path))));
            files.stage(path, &&text[..])?;
            count += 1;
        }
    }
    files.put_in_place()?;
    console.print_text(&report.as_bytes())?;
    files.commit();
    console.note(format_args!("{} written", counted(count, "module")));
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
        if *uses == 1 { stem } else { format!("{stem}-{uses}") }
    }
}
