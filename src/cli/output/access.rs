//! Gives a new file the owner, the mode and the extended attributes of the one that it replaces.

use std::fs::{File, Metadata};
use std::io;
use std::path::Path;

/// Fails rather than let anyone gain access, or an attribute go missing.
#[cfg(unix)]
pub fn inherit(new: &File, old_path: &Path, old: &Metadata) -> io::Result<()> {
    use std::ffi::OsString;
    use std::os::unix::fs::{MetadataExt, fchown};
    use xattr::FileExt;

    let names = |listed: io::Result<xattr::XAttrs>| match listed {
        Err(error) if error.kind() == io::ErrorKind::Unsupported => Ok(Vec::new()),
        listed => listed.map(Vec::from_iter),
    };
    let is_acl = |name: &OsString| name.as_encoded_bytes().starts_with(b"system.");
    let old_names = names(xattr::list(old_path))?;

    // Only root may give a file away; anyone else keeps the group if they are in it.
    let _ = fchown(new, Some(old.uid()), Some(old.gid()))
        .or_else(|_| fchown(new, None, Some(old.gid())));
    let (now, mode) = (new.metadata()?, old.mode());
    let group_matters =
        mode >> 3 & 7 != mode & 7 || mode & 0o2000 != 0 || old_names.iter().any(is_acl);
    if now.gid() != old.gid() && group_matters {
        return Err(io::Error::other("its group cannot be kept"));
    } else if now.uid() != old.uid() && mode & 0o4000 != 0 {
        return Err(io::Error::other("it is set-user-ID, and its owner cannot be kept"));
    }

    // The new file may have its folder's default ACL. An ACL may forbid further changes, so is last.
    let mut all = [old_names, names(new.list_xattr())?].concat();
    all.sort_by_key(is_acl);
    for name in all {
        let copy = || match xattr::get(old_path, &name)? {
            value if value == new.get_xattr(&name)? => Ok(()),
            Some(value) => new.set_xattr(&name, &value),
            None => new.remove_xattr(&name),
        };
        copy().map_err(|error| {
            io::Error::other(format!("its attribute {name:?} cannot be kept as it is: {error}"))
        })?;
    }
    new.set_permissions(old.permissions())
}

#[cfg(not(unix))]
pub fn inherit(new: &File, _old_path: &Path, old: &Metadata) -> io::Result<()> {
    new.set_permissions(old.permissions())
}
