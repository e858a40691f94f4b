//! Writes many files, so that an error leaves their folders as they were.

use super::{Text, temporary, write_beside};
use crate::Result;
use crate::console::io_failure;
use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use tempfile::TempPath;

/// Undoes all that it did when it is dropped, unless it was committed.
#[derive(Default)]
pub struct AllOrNone {
    new_folders: Vec<PathBuf>,
    /// Written, and not yet in place.
    staged: Vec<(PathBuf, TempPath)>,
    /// Each with the file that stood there before.
    placed: Vec<(PathBuf, Option<TempPath>)>,
}

impl AllOrNone {
    pub fn create_folder(&mut self, folder: &Path) -> Result<()> {
        let is_missing = |path: &&Path| !path.as_os_str().is_empty() && !path.exists();
        let missing: Vec<_> = folder.ancestors().take_while(is_missing).collect();
        self.new_folders.extend(missing.into_iter().rev().map(Path::to_owned));
        fs::create_dir_all(folder).map_err(|error| io_failure("create", folder, &error))
    }

    /// `target`'s name came from the input, so a link in its place is not followed.
    pub fn stage(&mut self, target: PathBuf, text: &dyn Text) -> Result<()> {
        let old = fs::symlink_metadata(&target).ok().filter(Metadata::is_file);
        let new = write_beside(&target, old.as_ref(), text)
            .map_err(|error| io_failure("write", &target, &error))?;
        self.staged.push((target, new.into_temp_path()));
        Ok(())
    }

    pub fn put_in_place(&mut self) -> Result<()> {
        for (target, new) in std::mem::take(&mut self.staged) {
            let failure = |error| io_failure("write", &target, &error);
            let old = keep_aside(&target).map_err(failure)?;
            new.persist(&target).map_err(|error| failure(error.error))?;
            self.placed.push((target, old));
        }
        Ok(())
    }

    pub fn commit(mut self) {
        self.placed.clear();
        self.new_folders.clear();
    }
}

/// Gives what stands at `path` a second name, so that the first never goes missing.
fn keep_aside(path: &Path) -> io::Result<Option<TempPath>> {
    match fs::symlink_metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Ok(old) if old.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        _ => {
            // Some file systems have no hard links.
            let link = |second: &Path| match fs::hard_link(path, second) {
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists && path.is_file() => {
                    fs::copy(path, second).map(drop)
                }
                outcome => outcome,
            };
            let folder = path.parent().unwrap_or(Path::new("."));
            Ok(Some(temporary().make_in(folder, link)?.into_temp_path()))
        }
    }
}

impl Drop for AllOrNone {
    fn drop(&mut self) {
        self.staged.clear();
        for (target, old) in self.placed.drain(..).rev() {
            match old.map(|old| old.persist(&target)) {
                // A file that cannot go back stays under its second name.
                Some(Err(stranded)) => drop(stranded.path.keep()),
                Some(Ok(())) => {}
                None => drop(fs::remove_file(&target)),
            }
        }
        self.new_folders.iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}
