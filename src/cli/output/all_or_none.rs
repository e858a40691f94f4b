//! Writes many files, so that an error or an interrupt leaves their folders as they were.

use super::undo::Undo;
use super::{Temporary, Text, access, temporary, write_beside};
use crate::console::io_failure;
use crate::{Result, mapped};
use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use tempfile::TempPath;

/// Undoes all that it did when it is dropped, unless it was committed.
#[derive(Default)]
pub struct AllOrNone {
    /// Written, and not yet in place.
    staged: Vec<(PathBuf, Temporary)>,
    /// The folders that were made, and the files that were put in place.
    done: Vec<Undo>,
}

impl AllOrNone {
    pub fn create_folder(&mut self, folder: &Path) -> Result<()> {
        let is_missing = |path: &&Path| !path.as_os_str().is_empty() && !path.exists();
        let missing: Vec<_> =
            folder.ancestors().take_while(is_missing).map(Path::to_owned).collect();
        let removal = move || missing.iter().for_each(|folder| drop(fs::remove_dir(folder)));
        let create = || match fs::create_dir_all(folder) {
            Ok(()) => Ok(((), removal)),
            Err(error) => {
                removal();
                Err(error)
            }
        };
        let ((), undo) =
            Undo::after(create).map_err(|error| io_failure("create", folder, &error))?;
        self.done.push(undo);
        Ok(())
    }

    /// `target`'s name came from the input, so a link in its place is not followed.
    pub fn stage(&mut self, target: PathBuf, text: &dyn Text) -> Result<()> {
        let old = fs::symlink_metadata(&target).ok().filter(Metadata::is_file);
        let failure = |error| io_failure("write", &target, &error);
        let (file, new) = write_beside(&target, old.as_ref(), text).map_err(failure)?;
        // The old file may be the user's only copy.
        old.map_or(Ok(()), |_| file.sync_all()).map_err(failure)?;
        self.staged.push((target, new));
        Ok(())
    }

    pub fn put_in_place(&mut self) -> Result<()> {
        mapped::check().map_err(|error| error.to_string())?;
        for (target, new) in std::mem::take(&mut self.staged) {
            let place = || {
                let (old, target) = (keep_aside(&target)?, target.clone());
                fs::rename(&new.path, &target).map(|()| ((), move || restore(&target, old)))
            };
            let ((), undo) =
                Undo::after(place).map_err(|error| io_failure("write", &target, &error))?;
            self.done.push(undo);
            Undo::cancel([new.removal]);
        }
        Ok(())
    }

    pub fn commit(mut self) {
        Undo::cancel(self.done.drain(..));
    }
}

fn restore(target: &Path, old: Option<TempPath>) {
    match old.map(|old| old.persist(target)) {
        // A file that cannot go back stays under its second name.
        Some(Err(stranded)) => drop(stranded.path.keep()),
        Some(Ok(())) => {}
        None => drop(fs::remove_file(target)),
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
                    let mut copy = File::create_new(second)?;
                    let inherited = access::inherit(&copy, path, &path.metadata()?);
                    let copied =
                        inherited.and_then(|()| io::copy(&mut File::open(path)?, &mut copy));
                    copied.map(drop).inspect_err(|_| drop(fs::remove_file(second)))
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
        self.done.drain(..).rev().for_each(drop);
    }
}
