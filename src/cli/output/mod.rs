//! Writes files so that a crash or a full disk leaves the old one or the new one, whole.

mod access;
mod all_or_none;
mod destination;
mod undo;

use crate::console::Console;
use crate::identity::{is_same_file, is_unchanged};
use crate::input::{Contents, Input, standard_input_metadata};
use crate::terminal::{Sink, io_failure};
use crate::text::{Text, reserve};
use crate::{Result, mapped};
use destination::Destination;
use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

pub use all_or_none::AllOrNone;
pub use undo::Undo;

/// Writes to the file of `-o`, or else to standard output.
pub fn emit(destination: Option<&Path>, text: &dyn Text, console: &mut Console) -> Result<()> {
    let Some(path) = destination.filter(|path| *path != Path::new("-")) else {
        return console.print_text(text);
    };
    let outcome = match Destination::of(path) {
        Ok(Destination::StandardOutput) => return console.print_text(text),
        Ok(Destination::Stream) => OpenOptions::new().append(true).open(path).and_then(|file| {
            let mut sink = Sink::new(file);
            text.write_to(&mut sink).and_then(|()| sink.flush())
        }),
        Ok(Destination::File(target)) => {
            write_beside(&target, fs::metadata(&target).ok().as_ref(), text)
                .and_then(|(_, new)| mapped::check().and_then(|()| new.rename(&target)))
        }
        Err(error) => Err(error),
    };
    outcome.map_err(|error| io_failure("write", path, &error))
}

/// As `emit`, for text that must not take the place of the input that it came from.
pub fn emit_derived(
    input: &Input,
    destination: Option<&Path>,
    text: &[u8],
    console: &mut Console,
) -> Result<()> {
    destination.map_or(Ok(()), |path| check_is_not_input(input, path))?;
    emit(destination, &text, console)
}

/// Whether `path` is a file or could be one, so that a later `emit` takes the place of an earlier.
pub fn is_replaceable(path: &Path) -> bool {
    path != Path::new("-") && matches!(Destination::of(path), Ok(Destination::File(_)))
}

pub fn check_is_not_input(input: &Input, path: &Path) -> Result<()> {
    match is_input(input, path) {
        true => Err(io_failure("write", path, &io::Error::other("it is the input"))),
        false => Ok(()),
    }
}

/// Whether writing to `path` would replace the file that `input` is read from.
pub fn is_input(input: &Input, path: &Path) -> bool {
    let Ok(Destination::File(target)) = Destination::of(path) else { return false };
    let Ok(found) = fs::metadata(&target) else { return false };
    match input.path() {
        _ if path == Path::new("-") => false,
        Some(source) => fs::canonicalize(source)
            .is_ok_and(|source| fs::canonicalize(target).is_ok_and(|target| source == target)),
        None => standard_input_metadata().is_some_and(|source| is_same_file(&source, &found)),
    }
}

/// New contents for an input, which are on the disk but not yet in its place.
pub struct Replacement<'a> {
    /// As the user wrote it.
    path: &'a Path,
    target: PathBuf,
    as_read: Metadata,
    new: Temporary,
}

impl<'a> Replacement<'a> {
    pub fn new(path: &'a Path, as_read: &Metadata, text: &dyn Text) -> Result<Self> {
        let write = || {
            let Destination::File(target) = Destination::of(path)? else {
                return Err(io::Error::other("it is not a regular file"));
            };
            let (file, new) = write_beside(&target, Some(as_read), text)?;
            // This is the user's only copy, so it must be on the disk before the old one goes.
            file.sync_all()?;
            Ok(Self { path, target, as_read: as_read.clone(), new })
        };
        write().map_err(|error| io_failure("write", path, &error))
    }

    /// Fails if the file has changed since it was read. It takes the old contents, because Windows
    /// cannot replace a file that is still mapped.
    pub fn put_in_place(self, old: Contents) -> Result<()> {
        drop(old);
        let outcome = match fs::metadata(&self.target) {
            Ok(now) if is_unchanged(&self.as_read, &now) => self.new.rename(&self.target),
            Ok(_) => Err(io::Error::other("it changed since it was read; run llgraft again")),
            Err(error) => Err(error),
        };
        outcome.map_err(|error| io_failure("write", self.path, &error))
    }
}

/// A file that goes if the run ends before it is renamed.
struct Temporary {
    path: PathBuf,
    removal: Undo,
}

impl Temporary {
    fn rename(self, target: &Path) -> io::Result<()> {
        fs::rename(&self.path, target).map(|()| Undo::cancel([self.removal]))
    }
}

fn temporary() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".llgraft-").suffix(".tmp");
    builder
}

fn write_beside(
    target: &Path,
    old: Option<&Metadata>,
    text: &dyn Text,
) -> io::Result<(File, Temporary)> {
    // A rename needs no permission on the file, and root needs none at all.
    if old.is_some_and(|old| old.permissions().readonly() || is_forbidden(target)) {
        return Err(io::Error::other("it is read-only"));
    }
    let builder = &mut temporary();
    #[cfg(unix)]
    if old.is_none() {
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    }
    let folder =
        target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let ((file, path), removal) = Undo::after(|| {
        let new = builder.tempfile_in(folder).map_err(|error| io::Error::from(error.kind()))?;
        let (file, path) = new.keep()?;
        Ok(((file, path.clone()), move || drop(fs::remove_file(path))))
    })?;
    reserve(&file, text.size());
    let mut writer = BufWriter::with_capacity(1 << 16, &file);
    text.write_to(&mut writer)?;
    writer.flush()?;
    drop(writer);
    old.map_or(Ok(()), |old| access::inherit(&file, target, old))?;
    Ok((file, Temporary { path, removal }))
}

#[cfg(target_os = "linux")]
fn is_forbidden(path: &Path) -> bool {
    rustix::fs::access(path, rustix::fs::Access::WRITE_OK) == Err(rustix::io::Errno::ACCESS)
}

#[cfg(not(target_os = "linux"))]
fn is_forbidden(path: &Path) -> bool {
    OpenOptions::new()
        .write(true)
        .open(path)
        .is_err_and(|error| error.kind() == io::ErrorKind::PermissionDenied)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_changed_since_it_was_read_is_not_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("k.ll");
        fs::write(&path, "old").unwrap();
        let old = crate::input::read(&path).unwrap();
        fs::write(&path, "edited").unwrap();

        let new = Replacement::new(&path, old.metadata.as_ref().unwrap(), &&b"new"[..]).unwrap();
        let error = new.put_in_place(old).unwrap_err();
        assert!(error.to_string().contains("changed since it was read"), "{error}");
        assert_eq!(fs::read(&path).unwrap(), b"edited");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
