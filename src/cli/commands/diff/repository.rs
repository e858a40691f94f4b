//! What git knows of a revision and of the checkout, through submodules.

use crate::Result;
use crate::terminal::{printable, shown};
use crate::walk::located;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const SUBMODULE_MODE: &str = "160000";

/// Each path is a place on disk.
#[derive(Default)]
pub struct Repository {
    /// The paths that were asked for.
    roots: BTreeSet<PathBuf>,
    pub old_files: BTreeMap<PathBuf, Blob>,
    /// The tracked files that may differ from the revision's.
    pub changed: BTreeSet<PathBuf>,
    /// The files that a sparse checkout leaves out, as the index has them.
    pub sparse: BTreeMap<PathBuf, Blob>,
}

pub struct Blob {
    submodule: Option<PathBuf>,
    /// `<tree>:<name>`, or `:0:<name>` in the index.
    object: OsString,
}

impl Blob {
    fn new(submodule: Option<&Path>, tree: &str, name: &Path) -> Self {
        let object = [tree.as_ref(), name.as_os_str()].join(OsStr::new(":"));
        Self { submodule: submodule.map(Path::to_owned), object }
    }

    /// The file as a checkout would write it, so that Git LFS gives its contents.
    pub fn read(&self) -> Result<Vec<u8>> {
        git(self.submodule.as_deref(), &["cat-file", "--filters"], Some(&self.object))
    }
}

impl Repository {
    /// Looks at `paths`, or with none at the whole repository.
    pub fn open(revision: &str, paths: &[PathBuf]) -> Result<Self> {
        let top = path_of(git(None, &["rev-parse", "--show-toplevel"], None)?.trim_ascii_end());
        let top = fs::canonicalize(&top).unwrap_or(top);
        let roots =
            paths.iter().map(|path| fs::canonicalize(path).unwrap_or_else(|_| resolved(path)));
        let roots: BTreeSet<_> = roots.chain(paths.is_empty().then(|| top.clone())).collect();
        if let Some(root) = roots.iter().find(|root| !root.starts_with(&top)) {
            return Err(format!("{} is outside the repository {}", shown(root), shown(&top)).into());
        }
        let tree = tree_of(None, revision);
        let is_before_first_commit =
            || revision == "HEAD" && git(None, &["symbolic-ref", "--quiet", "HEAD"], None).is_ok();
        if tree.is_none() && !is_before_first_commit() {
            return Err(format!("git knows no revision `{revision}`").into());
        }
        let mut repository = Self { roots, ..Self::default() };
        repository.add(&top, None, tree.as_deref()).map(|()| repository)
    }

    fn is_wanted(&self, place: &Path) -> bool {
        place.ancestors().any(|above| self.roots.contains(above))
    }

    /// Adds the checkout at `top`. With no `tree`, all of its files are new.
    fn add(&mut self, top: &Path, submodule: Option<&Path>, tree: Option<&str>) -> Result<()> {
        let list =
            |words: &[&str]| git(submodule, &[words, &["--"]].concat(), Some(top.as_os_str()));
        // The commit of each, in the tree and in the index.
        let mut submodules = BTreeMap::<_, [Option<String>; 2]>::new();
        if let Some(tree) = tree {
            for (fields, name) in entries(&list(&["ls-tree", "-r", "-z", "--full-name", tree])?) {
                match (&fields[..], top.join(&name)) {
                    (&[SUBMODULE_MODE, _, id], place) => {
                        submodules.entry(place).or_default()[0] = Some(id.into());
                    }
                    ([mode, ..], place) if mode.starts_with("100") && self.is_wanted(&place) => {
                        self.old_files.insert(place, Blob::new(submodule, tree, &name));
                    }
                    _ => {}
                }
            }
            let words = ["-c", "diff.relative=false", "diff", "--name-only", "-z", "--no-renames"];
            let names = list(&[&words[..], &["--ignore-submodules=dirty", tree]].concat())?;
            self.changed.extend(records(&names).map(|name| top.join(path_of(name))));
        }
        for (fields, name) in entries(&list(&["ls-files", "-z", "-v", "--stage", "--full-name"])?) {
            match (&fields[..], top.join(&name)) {
                (&[_, SUBMODULE_MODE, id, _], place) => {
                    submodules.entry(place).or_default()[1] = Some(id.into());
                }
                (["S" | "s", ..], place) if !place.exists() => {
                    self.changed.extend(tree.is_none().then(|| place.clone()));
                    self.sparse.insert(place, Blob::new(submodule, ":0", &name));
                }
                (["H", ..], _) if tree.is_some() => {}
                // `git diff` does not look at a file that is assume-unchanged or skip-worktree.
                (_, place) => drop(self.changed.insert(place)),
            }
        }
        let changed = std::mem::take(&mut self.changed).into_iter();
        let is_file = |place: &PathBuf| self.is_wanted(place) && !submodules.contains_key(place);
        self.changed = changed.filter(is_file).collect();

        for (place, [old, staged]) in submodules {
            if !self.is_wanted(&place) && !self.roots.iter().any(|root| root.starts_with(&place)) {
                continue;
            }
            let path = shown(&place);
            if place.join(".git").exists() {
                let lacks = |id| format!("the submodule {path} lacks the commit {id}; fetch it");
                let tree = old.map(|id| tree_of(Some(&place), &id).ok_or_else(|| lacks(id)));
                self.add(&place, Some(&place), tree.transpose()?.as_deref())?;
            } else if old.is_some() && old != staged {
                return Err(
                    format!("the submodule {path} has changed, and is not checked out").into()
                );
            }
        }
        Ok(())
    }
}

/// In two steps, since `:/text` would take a `^{tree}` for more of its text.
fn tree_of(submodule: Option<&Path>, revision: &str) -> Option<String> {
    let id_of = |name: &str| {
        let words = ["rev-parse", "--verify", "--quiet", "--end-of-options", name];
        String::from_utf8(git(submodule, &words, None).ok()?.trim_ascii().into()).ok()
    };
    id_of(&format!("{}^{{tree}}", id_of(revision)?))
}

/// `path` as git names it. Its folders may be gone.
pub fn resolved(path: &Path) -> PathBuf {
    let absolute = located(path);
    let nearest = absolute.ancestors().skip(1).find_map(|folder| {
        Some(fs::canonicalize(folder).ok()?.join(absolute.strip_prefix(folder).ok()?))
    });
    nearest.unwrap_or(absolute)
}

fn records(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(|&byte| byte == 0).filter(|record| !record.is_empty())
}

/// Each record is some words, a tab and a name.
fn entries(output: &[u8]) -> impl Iterator<Item = (Vec<&str>, PathBuf)> {
    records(output).filter_map(|record| {
        let (words, name) = record.split_at(record.iter().position(|&byte| byte == b'\t')?);
        Some((str::from_utf8(words).ok()?.split(' ').collect(), path_of(&name[1..])))
    })
}

#[cfg(unix)]
fn path_of(bytes: &[u8]) -> PathBuf {
    <OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into()
}

#[cfg(not(unix))]
fn path_of(bytes: &[u8]) -> PathBuf {
    String::from_utf8_lossy(bytes).into_owned().into()
}

/// Runs in the current folder, where the variables that git sets for a hook hold, or in a submodule.
fn git(submodule: Option<&Path>, words: &[&str], last: Option<&OsStr>) -> Result<Vec<u8>> {
    let mut command = Command::new("git");
    if let Some(folder) = submodule {
        command.current_dir(folder);
        for name in ["DIR", "COMMON_DIR", "WORK_TREE", "INDEX_FILE", "OBJECT_DIRECTORY"] {
            command.env_remove(format!("GIT_{name}"));
        }
    }
    let output =
        command.arg("--literal-pathspecs").args(words).args(last).stdin(Stdio::null()).output();
    let output =
        output.map_err(|error| format!("cannot run git, which --against needs: {error}"))?;
    match output.status.success() {
        true => Ok(output.stdout),
        false => Err(format!("git failed: {}", printable(output.stderr.trim_ascii())).into()),
    }
}
