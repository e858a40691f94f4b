//! Lines that are sorted by their first word. They are searched in place, so start-up pays nothing.

use memchr::{memchr, memrchr};
use std::cmp::Ordering;

#[derive(Clone, Copy)]
pub(super) struct Table(pub &'static str);

impl Table {
    /// What follows `key` on its line.
    pub fn find(self, key: &str) -> Option<&'static str> {
        let mut lines = self.0;
        while !lines.is_empty() {
            // Lines are long, so it looks for a line's end only if it goes on from there.
            let before = &lines.as_bytes()[..lines.len() / 2];
            let start = memrchr(b'\n', before).map_or(0, |end| end + 1);
            let line = &lines[start..];
            let first = &line[..line.bytes().position(|byte| byte == b' ')?];
            let end = || memchr(b'\n', line.as_bytes());
            lines = match key.cmp(first) {
                Ordering::Less => &lines[..start],
                Ordering::Equal => return Some(&line[first.len() + 1..end()?]),
                Ordering::Greater => &line[end()? + 1..],
            };
        }
        None
    }

    /// Each line's first word, and the rest.
    pub fn rows(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.0.lines().filter_map(|line| line.split_once(' '))
    }
}

#[cfg(test)]
mod tests {
    use crate::llvm::intrinsics::{NAMES, SIGNATURES};

    #[test]
    fn a_search_finds_every_row_and_no_other() {
        for table in [NAMES, SIGNATURES] {
            for (key, rest) in table.rows() {
                assert_eq!((table.find(key), table.find(&format!("{key}!"))), (Some(rest), None));
            }
        }
    }
}
