//! The two sides of `diff --against`: a git revision, and the files on disk.

use super::{Run, read_part};
use crate::Result;
use crate::input::Input;
use crate::terminal::{printable, shown};
use crate::walk::located;
use llgraft::Abi;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Both sides leave out the files that have not changed.
pub(super) fn sides(revision: &str, run: &mut Run<'_>) -> Result<(Abi, Abi)> {
    let paths = &run.arguments.paths;
    if paths.iter().any(|path| path == Path::new("-")) {
        return Err("--against cannot compare standard input; name the file".into());
    }
    // Git has a link's target, and not its contents.
    let followed =
        |path: &PathBuf| path.is_symlink().then(|| fs::canonicalize(path).ok()).flatten();
    let paths: Vec<_> =
        paths.iter().map(|path| followed(path).unwrap_or_else(|| path.clone())).collect();
    let repository = Repository::open(revision, &paths)?;

    let (present, absent): (Vec<_>, Vec<_>) = paths.iter().cloned().partition(|path| path.exists());
    let was_there =
        |path: &PathBuf| repository.old_files.keys().any(|old| old.starts_with(resolved(path)));
    if let Some(path) = absent.iter().find(|path| !was_there(path)) {
        return Err(format!("{} is neither on disk nor in {revision}", shown(path)).into());
    }
    // A search does not find what was deleted, or what git tracks though it is ignored.
    let mut files = run.find(present, run.arguments.force_exclude)?;
    let found: BTreeSet<_> = files.iter().map(|input| &input.place).collect();
    let named: BTreeSet<_> = absent.iter().map(|path| resolved(path)).collect();
    let is_ir = |place: &Path| {
        place.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ll"))
    };
    let others = repository.changed.iter().filter(|place| {
        !found.contains(place) && !place.is_symlink() && (is_ir(place) || named.contains(*place))
    });
    let here = fs::canonicalize(".").unwrap_or_default();
    let others =
        others.map(|place| place.strip_prefix(&here).unwrap_or(place).to_owned()).collect();
    files.extend(run.find(others, true)?);

    let old_name = |input: &Input| repository.old_files.get(&resolved(&input.place));
    files.retain(|input| {
        !input.is_excluded
            && (old_name(input).is_none() || repository.changed.contains(&resolved(&input.place)))
    });
    let old = run.read(&files, |input| match old_name(input) {
        Some(name) => {
            read_part(input, &repository.read(name)?, format!("{revision}:{}", input.shown()))
        }
        None => Ok(Default::default()),
    })?;
    files.retain(|input| input.name.exists());
    let new = run.read(&files, |input| read_part(input, &input.read()?, input.shown()))?;
    Ok((old, new))
}

/// `path` as git names it. Its folders may be gone.
fn resolved(path: &Path) -> PathBuf {
    let absolute = located(path);
    let nearest = absolute.ancestors().skip(1).find_map(|folder| {
        Some(fs::canonicalize(folder).ok()?.join(absolute.strip_prefix(folder).ok()?))
    });
    nearest.unwrap_or(absolute)
}

struct Repository {
    /// There is none before the first commit.
    tree: Option<String>,
    /// The place on disk of each file in the revision, and its name there.
    old_files: BTreeMap<PathBuf, PathBuf>,
    /// The places of the tracked files that differ from the revision's.
    changed: BTreeSet<PathBuf>,
}

impl Repository {
    /// Looks at `paths`, or with none at the whole repository.
    fn open(revision: &str, paths: &[PathBuf]) -> Result<Self> {
        let top = path_of(git(["rev-parse", "--show-toplevel"])?.trim_ascii_end());
        let top = fs::canonicalize(&top).unwrap_or(top);
        let list = |command: &[&str]| {
            let whole = paths.is_empty().then_some(top.as_os_str());
            let paths = paths.iter().map(|path| path.as_os_str()).chain(whole);
            git(command.iter().chain(&["--"]).map(OsStr::new).chain(paths))
        };
        let places = |names: Vec<u8>| records(&names).map(|name| top.join(path_of(name))).collect();
        let tree = match git([
            "rev-parse",
            "--verify",
            "--quiet",
            "--end-of-options",
            &format!("{revision}^{{tree}}"),
        ]) {
            Ok(id) => String::from_utf8_lossy(id.trim_ascii()).into_owned(),
            Err(_) if revision == "HEAD" && git(["symbolic-ref", "--quiet", "HEAD"]).is_ok() => {
                let changed = places(list(&["ls-files", "-z", "--full-name"])?);
                return Ok(Self { tree: None, old_files: BTreeMap::new(), changed });
            }
            Err(_) => return Err(format!("git knows no revision `{revision}`").into()),
        };
        // Each record is `<mode> <type> <id>`, a tab and the name. Plain files have modes `100...`.
        let entries = list(&["ls-tree", "-r", "-z", "--full-name", &tree])?;
        let names = records(&entries).filter(|record| record.starts_with(b"100"));
        let names =
            names.filter_map(|record| record.splitn(2, |&byte| byte == b'\t').nth(1)).map(path_of);
        Ok(Self {
            old_files: names.map(|name| (top.join(&name), name)).collect(),
            changed: places(list(&[
                "-c",
                "diff.relative=false",
                "diff",
                "--name-only",
                "-z",
                "--no-renames",
                &tree,
            ])?),
            tree: Some(tree),
        })
    }

    /// The file as a checkout would write it, so that Git LFS gives its contents.
    fn read(&self, name: &Path) -> Result<Vec<u8>> {
        let mut object =
            std::ffi::OsString::from(format!("{}:", self.tree.as_deref().unwrap_or_default()));
        object.push(name);
        git([OsStr::new("cat-file"), OsStr::new("--filters"), &object])
    }
}

fn records(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(|&byte| byte == 0).filter(|record| !record.is_empty())
}

#[cfg(unix)]
fn path_of(bytes: &[u8]) -> PathBuf {
    <OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into()
}

#[cfg(not(unix))]
fn path_of(bytes: &[u8]) -> PathBuf {
    String::from_utf8_lossy(bytes).into_owned().into()
}

/// Runs in the current folder, where the variables that git sets for a hook hold.
fn git(arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Result<Vec<u8>> {
    let output = Command::new("git")
        .arg("--literal-pathspecs")
        .args(arguments)
        .stdin(Stdio::null())
        .output();
    let output =
        output.map_err(|error| format!("cannot run git, which --against needs: {error}"))?;
    match output.status.success() {
        true => Ok(output.stdout),
        false => Err(format!("git failed: {}", printable(output.stderr.trim_ascii())).into()),
    }
}
