//! A unified diff of bytes that `git apply` takes.

use crate::input::Input;
use similar::{Algorithm, DiffTag, capture_diff_slices, group_diff_ops};
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

const CONTEXT: usize = 3;

pub fn unified(path: &Path, old: &[u8], new: &[u8]) -> Vec<u8> {
    under_name(&relative(fs::canonicalize(path).ok(), path), old, new)
}

/// As `unified`. The input's place is known, and finding it again is slow in deep folders.
pub fn of_input(input: &Input, old: &[u8], new: &[u8]) -> Vec<u8> {
    match input.place.is_symlink() {
        true => unified(&input.name, old, new),
        false => under_name(&relative(Some(input.place.clone()), &input.name), old, new),
    }
}

fn under_name(path: &Path, old: &[u8], new: &[u8]) -> Vec<u8> {
    // similar's own line splitter also splits at a lone CR, which git does not.
    let [old, new] =
        [old, new].map(|text| text.split_inclusive(|&byte| byte == b'\n').collect::<Vec<_>>());
    let mut diff =
        [b"--- ".to_vec(), header("a", path), b"+++ ".to_vec(), header("b", path)].concat();
    for hunk in group_diff_ops(capture_diff_slices(Algorithm::Myers, &old, &new), CONTEXT) {
        let (Some(first), Some(last)) = (hunk.first(), hunk.last()) else { continue };
        let old_lines = range(first.old_range().start..last.old_range().end);
        let new_lines = range(first.new_range().start..last.new_range().end);
        diff.extend(format!("@@ -{old_lines} +{new_lines} @@\n").bytes());
        for operation in &hunk {
            if operation.tag() == DiffTag::Equal {
                push_lines(&mut diff, b' ', &old[operation.old_range()]);
            } else {
                push_lines(&mut diff, b'-', &old[operation.old_range()]);
                push_lines(&mut diff, b'+', &new[operation.new_range()]);
            }
        }
    }
    diff
}

fn range(lines: Range<usize>) -> String {
    format!("{},{}", lines.start + usize::from(!lines.is_empty()), lines.len())
}

fn push_lines(diff: &mut Vec<u8>, sign: u8, lines: &[&[u8]]) {
    for line in lines {
        diff.push(sign);
        diff.extend_from_slice(line);
        if !line.ends_with(b"\n") {
            diff.extend_from_slice(b"\n\\ No newline at end of file\n");
        }
    }
}

/// git takes no absolute paths, no `./` and no links.
fn relative(canonical: Option<PathBuf>, path: &Path) -> PathBuf {
    let below = |here| Some(canonical?.strip_prefix(here).ok()?.to_owned());
    fs::canonicalize(".").ok().and_then(below).unwrap_or_else(|| path.to_owned())
}

fn header(side: &str, path: &Path) -> Vec<u8> {
    let parts = path
        .iter()
        .map(|part| part.as_encoded_bytes())
        .filter(|part| !matches!(*part, b"/" | b"\\" | b"."));
    let name = [side.as_bytes()].into_iter().chain(parts).collect::<Vec<_>>().join(&b'/');
    let is_special = |byte: &u8| byte.is_ascii_control() || b"\"\\".contains(byte);
    if !name.iter().any(is_special) {
        // The tab tells where a name with spaces ends.
        return [&name[..], if name.contains(&b' ') { b"\t\n" } else { b"\n" }].concat();
    }
    let quoted = name.iter().flat_map(|byte| {
        if is_special(byte) { format!("\\{byte:03o}").into_bytes() } else { vec![*byte] }
    });
    [b'"'].into_iter().chain(quoted).chain(*b"\"\n").collect()
}

/// The first line of `old` that `new` changes, or its last if `new` only adds to it.
pub fn first_changed_line(old: &[u8], new: &[u8]) -> usize {
    let same = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    memchr::memchr_iter(b'\n', &old[..same.min(old.len().saturating_sub(1))]).count() + 1
}
