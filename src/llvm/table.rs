//! Lines that are sorted by their first word. They are searched in place, so start-up pays nothing.

use std::cmp::Ordering;

#[derive(Clone, Copy)]
pub(super) struct Table(pub &'static str);

impl Table {
    /// What follows `key` on its line.
    pub fn find(self, key: &str) -> Option<&'static str> {
        let mut lines = self.0;
        while !lines.is_empty() {
            let start = lines[..lines.len() / 2].rfind('\n').map_or(0, |end| end + 1);
            let (line, later) = lines[start..].split_once('\n')?;
            let (first, rest) = line.split_once(' ')?;
            lines = match key.cmp(first) {
                Ordering::Less => &lines[..start],
                Ordering::Equal => return Some(rest),
                Ordering::Greater => later,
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
