//! Whether two looks at a file saw the same thing.

use std::fs::Metadata;

#[cfg(unix)]
pub fn is_same_file(one: &Metadata, other: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    (one.dev(), one.ino()) == (other.dev(), other.ino())
}

#[cfg(not(unix))]
pub fn is_same_file(_one: &Metadata, _other: &Metadata) -> bool {
    false
}

pub fn is_unchanged(old: &Metadata, now: &Metadata) -> bool {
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
