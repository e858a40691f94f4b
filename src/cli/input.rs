//! Reads one input.

use crate::config::Config;
use crate::console::io_failure;
use crate::mapped::Mapped;
use crate::terminal::escaped_but_for_backslashes;
use crate::{Failure, Result, lit};
use llgraft::{Diagnostic, Name};
use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Below this, reading is as fast as mapping.
const MAP_FROM: u64 = 1 << 20;
/// Enough of a stream for the library to see that it is too large.
const READ_LIMIT: u64 = 1 << 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    File,
    StandardInput,
}

pub struct Input {
    pub origin: Origin,
    /// The path as the user wrote it, or the name that standard input goes by.
    pub name: PathBuf,
    /// `name` with its folder made canonical.
    pub place: PathBuf,
    pub config: Arc<Config>,
    pub is_excluded: bool,
}

pub struct Contents {
    bytes: Bytes,
    /// Taken before the file was read.
    pub metadata: Option<Metadata>,
}

enum Bytes {
    Mapped(Mapped),
    Read(Vec<u8>),
}

impl Deref for Contents {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match &self.bytes {
            Bytes::Mapped(mapped) => &mapped.bytes,
            Bytes::Read(bytes) => bytes,
        }
    }
}

impl Input {
    pub fn path(&self) -> Option<&Path> {
        (self.origin == Origin::File).then_some(&self.name)
    }

    /// Its name in findings.
    pub fn file(&self) -> Name {
        match self.name.as_os_str().as_encoded_bytes() {
            b"-" => "<stdin>".into(),
            path => path.into(),
        }
    }

    pub fn shown(&self) -> String {
        escaped_but_for_backslashes(self.file().as_bytes())
    }

    pub fn read(&self) -> Result<Contents> {
        if let Some(fault) = &self.config.fault {
            return Err(format!("{fault} (the configuration of {})", self.shown()).into());
        }
        read(self.path().unwrap_or(Path::new("-")))
    }

    pub fn failure(&self, error: Diagnostic) -> Failure {
        Box::new(error.with_file(self.file()))
    }

    /// As `failure`, with the advice that `source` calls for.
    pub fn failure_in(&self, source: &[u8], error: Diagnostic) -> Failure {
        self.failure(lit::with_advice(error, source))
    }

    pub fn named(&self, diagnostics: &[Diagnostic]) -> Vec<Diagnostic> {
        diagnostics.iter().map(|diagnostic| diagnostic.clone().with_file(self.file())).collect()
    }
}

/// `-` is standard input.
pub fn read(path: &Path) -> Result<Contents> {
    let contents = match path == Path::new("-") {
        true => {
            let metadata = standard_input_metadata();
            read_stream(io::stdin().lock(), 0).map(|bytes| Contents { bytes, metadata })
        }
        false => read_file(path),
    };
    contents.map_err(|error| io_failure("read", path, &error))
}

#[cfg(unix)]
pub fn standard_input_metadata() -> Option<Metadata> {
    let descriptor = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().ok()?;
    File::from(descriptor).metadata().ok()
}

#[cfg(not(unix))]
pub fn standard_input_metadata() -> Option<Metadata> {
    None
}

fn read_file(path: &Path) -> io::Result<Contents> {
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    // Pipes, and files on some file systems, cannot be mapped.
    let bytes = match (metadata.is_file() && metadata.len() >= MAP_FROM)
        .then(|| Mapped::new(path, &file, &metadata))
    {
        Some(Ok(map)) => Bytes::Mapped(map),
        _ if metadata.len() >= READ_LIMIT => return Err(io::ErrorKind::FileTooLarge.into()),
        _ => read_stream(file, metadata.len().min(MAP_FROM))?,
    };
    Ok(Contents { bytes, metadata: Some(metadata) })
}

fn read_stream(stream: impl Read, size_hint: u64) -> io::Result<Bytes> {
    let mut bytes = Vec::with_capacity(size_hint as usize + 1);
    stream.take(READ_LIMIT).read_to_end(&mut bytes)?;
    Ok(Bytes::Read(bytes))
}
