//! Finds the name that a mistyped one was meant to be.

/// Longer names are compared by their start.
const LONGEST: usize = 128;

/// The first of `names` that is fewest edits from `name`, if that is few for its length.
pub(super) fn nearest<N: AsRef<[u8]>>(
    name: &[u8],
    names: impl IntoIterator<Item = N>,
) -> Option<N> {
    let most = (name.len() / 3).min(4);
    let rated = names.into_iter().filter_map(|other| {
        let is_near = other.as_ref().len().abs_diff(name.len()) <= most && other.as_ref() != name;
        let edits = is_near.then(|| edits(name, other.as_ref()))?;
        (edits <= most).then_some((edits, other))
    });
    rated.min_by_key(|&(edits, _)| edits).map(|(_, other)| other)
}

/// How many bytes must be added, dropped, changed or swapped with their neighbours.
fn edits(from: &[u8], to: &[u8]) -> usize {
    let (from, to) = (&from[..from.len().min(LONGEST)], &to[..to.len().min(LONGEST)]);
    let mut rows = [0; 3].map(|_| Vec::from_iter(0..=to.len()));
    for (i, byte) in from.iter().enumerate() {
        rows.rotate_left(1);
        let [older, last, row] = &mut rows;
        row[0] = i + 1;
        for (j, other) in to.iter().enumerate() {
            let is_swap = i > 0 && j > 0 && *byte == to[j - 1] && from[i - 1] == *other;
            let changed =
                if is_swap { older[j - 1] + 1 } else { last[j] + usize::from(byte != other) };
            row[j + 1] = changed.min(last[j + 1] + 1).min(row[j] + 1);
        }
    }
    rows[2][to.len()]
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_slip_is_mended_and_another_word_is_not() {
        let nearest = |name: &str| super::nearest(name.as_bytes(), ["load", "store", "nounwind"]);
        assert_eq!(
            ["laod", "stor", "no_unwinds", "fence"].map(nearest),
            [Some("load"), Some("store"), Some("nounwind"), None]
        );
    }
}
