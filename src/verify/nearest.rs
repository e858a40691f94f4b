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

/// How many letters must be added, dropped, changed or swapped with their neighbours.
fn edits(from: &[u8], to: &[u8]) -> usize {
    let [from, to] =
        [from, to].map(|name| String::from_utf8_lossy(&name[..name.len().min(LONGEST)]));
    strsim::osa_distance(&from, &to)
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
