//! Writes files so that a crash or a full disk leaves the old one or the new one, whole.

use crate::Result;
use crate::console::{Console, io_failure};
use crate::input::Input;
use llgraft::Rewrite;
use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use tempfile::{NamedTempFile, TempPath};

/// What a command writes.
pub trait Text {
    fn size(&self) -> usize;
    fn write_to(&self, writer: &mut dyn Write) -> io::Result<()>;
}

impl Text for Rewrite<'_> {
    fn size(&self) -> usize {
        Rewrite::size(self)
    }

    fn write_to(&self, writer: &mut dyn Write) -> io::Result<()> {
        Rewrite::write_to(self, writer)
    }
}

impl Text for &[u8] {
    fn size(&self) -> usize {
        self.len()
    }

    fn write_to(&self, writer: &mut dyn Write) -> io::Result<()> {
        writer.write_all(self)
    }
}

/// Writes to the file of `-o`, or else to standard output.
pub fn emit(destination: Option<&Path>, text: &dyn Text, console: &mut Console) -> Result<()> {
    match destination.filter(|path| *path != Path::new("-")) {
        Some(path) => create(path, text),
        None => console.print_text(text),
    }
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

pub fn check_is_not_input(input: &Input, path: &Path) -> Result<()> {
    match fs::canonicalize(path) {
        Ok(target)
            if input.path().is_some_and(|input| {
                fs::canonicalize(input).is_ok_and(|input| input == target)
            }) =>
        {
            Err(io_failure("write", path, &io::Error::other("it is the input")))
        }
        _ => Ok(()),
    }
}

fn create(path: &Path, text: &dyn Text) -> Result<()> {
    // A rename would replace `/dev/null` itself, or the file behind `/dev/stdout`.
    let is_descriptor = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"]
        .iter()
        .any(|place| path.starts_with(place));
    let outcome = match fs::metadata(path) {
        Ok(metadata) if is_descriptor || !metadata.is_file() => {
            OpenOptions::new().append(true).open(path).and_then(|mut file| text.write_to(&mut file))
        }
        old => follow_links(path)
            .and_then(|target| rename(write_beside(&target, old.ok().as_ref(), text)?, &target)),
    };
    outcome.map_err(|error| io_failure("write", path, &error))
}

/// A file that is written but not yet in its place. It is deleted if it is dropped.
pub struct Staged<'a> {
    new: TempPath,
    target: &'a Path,
}

impl<'a> Staged<'a> {
    /// `target`'s name came from the input, so a link in its place is not followed.
    pub fn new(target: &'a Path, text: &dyn Text) -> Result<Self> {
        let old = fs::symlink_metadata(target).ok().filter(Metadata::is_file);
        let new = write_beside(target, old.as_ref(), text)
            .map_err(|error| io_failure("write", target, &error))?;
        Ok(Self { new: new.into_temp_path(), target })
    }

    pub fn put_in_place(self) -> Result<()> {
        self.new
            .persist(self.target)
            .map_err(|error| io_failure("write", self.target, &error.error))
    }
}

/// Replaces an input, unless it has changed since `as_read` was taken.
pub fn rewrite(path: &Path, as_read: &Metadata, text: &dyn Text) -> Result<()> {
    let write = || {
        if !as_read.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        let target = follow_links(path)?;
        let new = write_beside(&target, Some(as_read), text)?;
        // This is the user's only copy, so it must be on the disk before the old one goes.
        new.as_file().sync_all()?;
        match is_unchanged(as_read, &fs::metadata(&target)?) {
            true => rename(new, &target),
            false => Err(io::Error::other("it changed since it was read; run llgraft again")),
        }
    };
    write().map_err(|error| io_failure("write", path, &error))
}

fn write_beside(
    target: &Path,
    old: Option<&Metadata>,
    text: &dyn Text,
) -> io::Result<NamedTempFile> {
    // A rename needs no permission on the file, and root needs none at all.
    if old.is_some_and(|old| old.permissions().readonly() || is_forbidden(target)) {
        return Err(io::Error::other("it is read-only"));
    }
    let mut builder = tempfile::Builder::new();
    builder.prefix(".llgraft-").suffix(".tmp");
    #[cfg(unix)]
    if old.is_none() {
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    }
    let folder =
        target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let new = builder.tempfile_in(folder).map_err(|error| io::Error::from(error.kind()))?;
    reserve(new.as_file(), text.size());
    let mut writer = BufWriter::with_capacity(1 << 16, new.as_file());
    text.write_to(&mut writer)?;
    writer.flush()?;
    drop(writer);
    if let Some(old) = old {
        inherit_owner(new.as_file(), old);
        new.as_file().set_permissions(old.permissions())?;
    }
    Ok(new)
}

fn rename(new: NamedTempFile, target: &Path) -> io::Result<()> {
    new.persist(target).map(drop).map_err(|error| error.error)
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

/// Allocating a large file's blocks at once makes writing it faster. Failure costs only that.
#[cfg(target_os = "linux")]
pub fn reserve(file: &File, size: usize) {
    if size >= 1 << 20
        && let Ok(start) = rustix::fs::tell(file)
    {
        let _ =
            rustix::fs::fallocate(file, rustix::fs::FallocateFlags::KEEP_SIZE, start, size as u64);
    }
}

#[cfg(not(target_os = "linux"))]
pub fn reserve(_file: &File, _size: usize) {}

/// Unlike `canonicalize`, it also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..40 {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

#[cfg(unix)]
fn inherit_owner(file: &File, old: &Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};
    // Only root may give a file away; anyone else keeps the group if they can.
    let _ = fchown(file, Some(old.uid()), Some(old.gid()))
        .or_else(|_| fchown(file, None, Some(old.gid())));
}

#[cfg(not(unix))]
fn inherit_owner(_file: &File, _old: &Metadata) {}

fn is_unchanged(old: &Metadata, now: &Metadata) -> bool {
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        // Replacing another hard link to this file moves its ctime too.
        let ctime = |file: &Metadata| (old.nlink() == 1).then(|| (file.ctime(), file.ctime_nsec()));
        if (old.dev(), old.ino(), ctime(old)) != (now.dev(), now.ino(), ctime(now)) {
            return false;
        }
    }
    old.len() == now.len() && old.modified().ok() == now.modified().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_changed_since_it_was_read_is_not_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("k.ll");
        fs::write(&path, "old").unwrap();
        let as_read = fs::metadata(&path).unwrap();
        fs::write(&path, "edited").unwrap();

        let error = rewrite(&path, &as_read, &&b"new"[..]).unwrap_err();
        assert!(error.to_string().contains("changed since it was read"), "{error}");
        assert_eq!(fs::read(&path).unwrap(), b"edited");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
