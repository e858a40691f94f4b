//! Prints a long list: some threads make the text of the next items while one writes the last.

use llgraft::parallel;
use std::io::{self, Write};

/// Fewer items do not pay for starting threads.
const FEWEST_ITEMS: usize = 256;
/// How much text a round aims to make, in how many pieces, and of how many items at most.
const ROUND_BYTES: usize = 1 << 20;
const PIECES: usize = 16;
const MOST_IN_ROUND: usize = 1024;

/// Writes what `format` makes of each item.
pub fn write<T: Sync>(
    out: &mut impl Write,
    mut items: &[T],
    format: impl Fn(&mut Vec<u8>, &T) -> io::Result<()> + Sync,
) -> io::Result<()> {
    let make = |(slot, items): (&mut Vec<u8>, &[T])| {
        // The slots share cache lines, so threads that grew them in place would slow each other.
        let mut text = std::mem::take(slot);
        text.clear();
        let outcome = items.iter().try_for_each(|item| format(&mut text, item));
        *slot = text;
        outcome
    };
    let (mut ready, mut next) = (Vec::<Vec<u8>>::new(), Vec::new());
    let mut write = |texts: &[Vec<u8>]| texts.iter().try_for_each(|text| out.write_all(text));
    let (threads, mut count) = (if items.len() < FEWEST_ITEMS { 1 } else { usize::MAX }, PIECES);
    while !items.is_empty() {
        let (round, later) = items.split_at(count.min(items.len()));
        let pieces = round.chunks(round.len().div_ceil(PIECES));
        next.resize_with(pieces.len(), Vec::new);
        let (written, made) =
            parallel::map_beside(|| write(&ready), next.iter_mut().zip(pieces), threads, make);
        written.and(made.into_iter().collect::<io::Result<()>>())?;
        std::mem::swap(&mut ready, &mut next);
        // An item may take a hundred bytes, or megabytes.
        let bytes_each = ready.iter().map(Vec::len).sum::<usize>() / round.len() + 1;
        count = (ROUND_BYTES / bytes_each).clamp(PIECES, MOST_IN_ROUND);
        items = later;
    }
    write(&ready)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_come_out_once_and_in_order() {
        for count in [0, 1, FEWEST_ITEMS - 1, FEWEST_ITEMS, 1041, 5000] {
            let line = |item: &usize| format!("{item:0$}\n", item % 3 * item);
            let (items, mut out) = (Vec::from_iter(0..count), Vec::new());
            write(&mut out, &items, |text, item| text.write_all(line(item).as_bytes())).unwrap();
            assert!(out == items.iter().map(line).collect::<String>().as_bytes(), "{count}");
        }
    }

    #[test]
    fn a_failed_write_is_an_error() {
        let outcome = write(&mut &mut [0; 100][..], &[(); 1000], |text, ()| text.write_all(b"x"));
        assert_eq!(outcome.unwrap_err().kind(), io::ErrorKind::WriteZero);
    }
}
