//! Mapped inputs. Their bytes change if the file does, so that output could mix two versions of it.

use crate::output::{is_same_file, is_unchanged};
use crate::system;
use crate::terminal::shown;
use memmap2::Mmap;
use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub struct Mapped {
    pub bytes: Mmap,
    watch: Arc<Watch>,
}

struct Watch {
    path: PathBuf,
    file: File,
    as_read: Metadata,
}

/// The files that are mapped, and those that changed while they were.
fn watched() -> MutexGuard<'static, Vec<Arc<Watch>>> {
    static WATCHED: Mutex<Vec<Arc<Watch>>> = Mutex::new(Vec::new());
    WATCHED.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Mapped {
    pub fn new(path: &Path, file: &File, as_read: &Metadata) -> io::Result<Self> {
        let bytes = system::map(file)?;
        let (path, file, as_read) = (path.into(), file.try_clone()?, as_read.clone());
        let watch = Arc::new(Watch { path, file, as_read });
        watched().push(watch.clone());
        Ok(Self { bytes, watch })
    }
}

impl Drop for Mapped {
    fn drop(&mut self) {
        if self.watch.is_intact() {
            watched().retain(|other| !Arc::ptr_eq(other, &self.watch));
        }
    }
}

impl Watch {
    fn is_intact(&self) -> bool {
        let Ok(now) = self.file.metadata() else { return false };
        // A rename over the file moves its ctime, and leaves its bytes alone.
        match fs::metadata(&self.path).is_ok_and(|named| is_same_file(&named, &now)) {
            true => is_unchanged(&self.as_read, &now),
            false => {
                (now.len(), now.modified().ok())
                    == (self.as_read.len(), self.as_read.modified().ok())
            }
        }
    }
}

/// Fails, once, for an input that changed while it was mapped. To be called when output is written.
pub fn check() -> io::Result<()> {
    let changed = watched().extract_if(.., |watch| !watch.is_intact()).next();
    changed.map_or(Ok(()), |watch| {
        let path = shown(&watch.path);
        Err(io::Error::other(format!("{path} changed while it was being read; run llgraft again")))
    })
}
