//! What a path that the user gave leads to.

use std::path::{Path, PathBuf};
use std::{fs, io};

pub enum Destination {
    StandardOutput,
    /// A device, a pipe or an open descriptor, which a rename would destroy.
    Stream,
    /// A regular file, there or not, at the end of any links.
    File(PathBuf),
}

impl Destination {
    /// Unlike `canonicalize`, it follows a link to a file that does not exist yet, and stops at a
    /// descriptor such as the one behind `/dev/stdout`.
    pub fn of(path: &Path) -> io::Result<Self> {
        let mut path = path.to_owned();
        for _ in 0..40 {
            let folder = path.parent().unwrap_or(Path::new(""));
            if let Some(descriptors) = descriptor_folder(folder, &path) {
                let is_own = fs::canonicalize("/dev/fd").is_ok_and(|own| own == descriptors);
                let is_output = is_own && path.ends_with("1");
                return Ok(if is_output { Self::StandardOutput } else { Self::Stream });
            }
            match fs::read_link(&path) {
                Ok(target) => path = folder.join(target),
                Err(_) if fs::metadata(&path).is_ok_and(|found| !found.is_file()) => {
                    return Ok(Self::Stream);
                }
                Err(_) => return Ok(Self::File(path)),
            }
        }
        Err(io::Error::other("too many levels of symbolic links"))
    }
}

/// `folder` made canonical, if it lists a process's descriptors and `path` is one.
fn descriptor_folder(folder: &Path, path: &Path) -> Option<PathBuf> {
    path.file_name()?.to_str()?.parse::<u32>().ok()?;
    let folder = fs::canonicalize(Path::new(".").join(folder)).ok()?;
    let is_in_system = folder.starts_with("/proc") || folder.parent() == Some(Path::new("/dev"));
    (is_in_system && folder.ends_with("fd")).then_some(folder)
}
