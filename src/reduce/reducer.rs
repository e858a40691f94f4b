//! The search: each pass is tried on all its items, then on halves of them, and so on down to each one.

use super::passes::PASSES;
use crate::Map;
use crate::base::diagnostic::Result;
use crate::base::parts::parts;
use crate::verify::Baseline;
use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// A reduction that its caller drives, by testing the [`candidates`](Self::candidates) and telling it the
/// [verdicts](Self::judge). The result does not depend on how many are asked for at a time.
///
/// ```
/// let mut reducer = llgraft::Reducer::new("@a = global i8 1\n@b = global i8 2\n")?;
/// loop {
///     // These could be tested on threads.
///     let verdicts = Vec::from_iter(reducer.candidates(4).iter().map(|text| text.contains(&b'2')));
///     if verdicts.is_empty() {
///         break;
///     }
///     reducer.judge(verdicts);
/// }
/// assert_eq!(reducer.best(), b"@b = global i8 2\n");
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
pub struct Reducer {
    /// The file's modules as they are now, each with the text that stands before it.
    modules: Vec<Part>,
    tail: Vec<u8>,
    cursor: Cursor,
    /// By the hash of a text, whether it is worth taking. One that has been the best is not.
    known: Map<u64, bool>,
    /// The candidates that wait for a verdict, and the cursor after each.
    offered: Vec<Vec<u8>>,
    cursors: Vec<Cursor>,
    /// How many verdicts since the last success.
    failures: usize,
}

struct Part {
    before: Vec<u8>,
    text: Vec<u8>,
    baseline: Baseline,
}

/// A place in the search. It moves on alike whether or not a candidate is taken.
#[derive(Clone, Copy, Default)]
struct Cursor {
    /// It counts the passes of each module in turn.
    stage: usize,
    /// How many items the pass has, if they were counted since the last success.
    count: Option<usize>,
    /// How many items are tried at once. It is 0 before the pass has begun.
    size: usize,
    /// The items from here on have been tried. Going backwards, a success leaves the others in their places,
    /// and users go before what they use.
    end: usize,
    /// How many passes have ended since the last success.
    idle: usize,
}

impl Cursor {
    fn module(self) -> usize {
        self.stage / PASSES.len()
    }
}

fn hash(text: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(text)
}

impl Reducer {
    /// Starts from `source`, which is taken to be interesting. It need not be valid, or even parse.
    ///
    /// # Errors
    /// If `source` is bitcode or another binary, or is past a limit.
    pub fn new(source: &(impl AsRef<[u8]> + ?Sized)) -> Result<Self> {
        let source = source.as_ref();
        let mut ranges = Vec::from_iter(parts(source).iter().flatten().map(|part| part.range()));
        ranges.extend(ranges.is_empty().then_some(0..source.len()));
        let (mut modules, mut end) = (Vec::new(), 0);
        for range in ranges {
            let (before, text) =
                (source[end..range.start].to_vec(), source[range.clone()].to_vec());
            modules.push(Part { before, baseline: Baseline::of(&text)?, text });
            end = range.end;
        }
        let (cursor, offered, cursors, failures) = Default::default();
        let (tail, known) = (source[end..].to_vec(), Map::from_iter([(hash(source), false)]));
        Ok(Self { modules, tail, cursor, known, offered, cursors, failures })
    }

    /// The last text that was interesting.
    pub fn best(&self) -> Vec<u8> {
        self.with_module(0, &self.modules[0].text)
    }

    /// What it is trying to remove or to simplify, such as `instructions`.
    pub fn stage(&self) -> &'static str {
        PASSES[self.cursor.stage % PASSES.len()].0
    }

    /// From one to `most` texts to test next, or none if the reduction is over. All but the first are of use
    /// only if those before them fail, so there are few just after a success.
    pub fn candidates(&mut self, most: usize) -> &[Vec<u8>] {
        (self.offered, self.cursors) = Default::default();
        let mut cursor = self.cursor;
        while self.offered.len() < most.clamp(1, self.failures + 1)
            && let Some(module) = self.next(&mut cursor)
        {
            let text = self.with_module(cursor.module(), &module);
            match self.known.get(&hash(&text)) {
                Some(true) if self.offered.is_empty() => cursor = self.take(&text, cursor),
                Some(true) => break,
                Some(false) => {}
                None if self.offered.contains(&text) => {}
                None if self.modules[cursor.module()].baseline.admits(&module) => {
                    self.offered.push(text);
                    self.cursors.push(cursor);
                }
                None => drop(self.known.insert(hash(&text), false)),
            }
        }
        if self.offered.is_empty() {
            self.cursor = cursor;
        }
        &self.offered
    }

    /// Takes, for each of the last candidates in order, whether it is interesting.
    pub fn judge(&mut self, verdicts: impl IntoIterator<Item = bool>) {
        let offered = std::mem::take(&mut self.offered).into_iter();
        let mut has_taken = false;
        for ((text, cursor), verdict) in
            offered.zip(std::mem::take(&mut self.cursors)).zip(verdicts)
        {
            self.known.insert(hash(&text), verdict);
            if !has_taken {
                (self.cursor, self.failures, has_taken) = (cursor, self.failures + 1, verdict);
                if verdict {
                    self.take(&text, cursor);
                }
            }
        }
    }

    /// Makes `text` the best, and gives the cursor from which to go on.
    fn take(&mut self, text: &[u8], cursor: Cursor) -> Cursor {
        let length = |part: &Part| part.before.len() + part.text.len();
        let (earlier, rest) = self.modules.split_at_mut(cursor.module());
        let start = earlier.iter().map(length).sum::<usize>() + rest[0].before.len();
        let end = text.len() - rest[1..].iter().map(length).sum::<usize>() - self.tail.len();
        rest[0].text = text[start..end].to_vec();
        self.known.insert(hash(text), false);
        (self.cursor, self.failures) = (Cursor { count: None, idle: 0, ..cursor }, 0);
        self.cursor
    }

    /// The file, with `text` for the module at `index`.
    fn with_module(&self, index: usize, text: &[u8]) -> Vec<u8> {
        let modules = self.modules.iter().enumerate();
        let pieces = modules
            .flat_map(|(at, it)| [&it.before[..], if at == index { text } else { &it.text }]);
        Vec::from_iter(pieces.chain([&self.tail[..]])).concat()
    }

    /// The next change to a module that the editor can make. The search ends once every pass has been
    /// through all its items in vain.
    fn next(&self, cursor: &mut Cursor) -> Option<Vec<u8>> {
        let stages = self.modules.len() * PASSES.len();
        while cursor.idle <= stages {
            let Part { text, baseline, .. } = &self.modules[cursor.module()];
            let run = |picked| PASSES[cursor.stage % PASSES.len()].1.run(text, baseline, picked);
            let count = cursor.count.unwrap_or_else(|| run(0..0).0);
            let (size, end) = match (cursor.size, cursor.end.min(count)) {
                (0, _) => (count, count),
                (size, 0) if size.min(count) > 1 => (size.min(count).div_ceil(2), count),
                going_on => going_on,
            };
            if end == 0 {
                let (stage, idle) = ((cursor.stage + 1) % stages, cursor.idle + 1);
                *cursor = Cursor { stage, idle, ..Cursor::default() };
                continue;
            }
            let start = end.saturating_sub(size);
            let changed = run(start..end).1;
            *cursor = Cursor { count: Some(count), size, end: start, ..*cursor };
            if changed.is_some() {
                return changed;
            }
        }
        None
    }
}

impl fmt::Debug for Reducer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Reducer").field("stage", &self.stage()).finish_non_exhaustive()
    }
}
