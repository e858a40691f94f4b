//! `memory(...)`, in the words that the consumer has.

use super::lowering::Lowering;
use super::outcome::Loss;
use crate::llvm::{keywords, since};
use crate::syntax::Attribute;

/// Stands for `willreturn`, so that a second run knows of it.
const WILL_RETURN: &str = "llgraft.willreturn";

/// The attributes with which an old LLVM could delete a call, although it may never return.
const PURE: [&str; 3] = ["readnone", "readonly", "argmemonly"];

/// An access is an index into these: a bit for reading, and one for writing.
const ACCESSES: [&str; 4] = ["none", "read", "write", "readwrite"];
const OLD_ACCESSES: [&str; 4] = ["readnone", "readonly", "writeonly", ""];

/// How a function may access each kind of memory.
#[derive(Clone, Copy, Default)]
struct Effects {
    other: usize,
    arguments: usize,
    inaccessible: usize,
}

impl Effects {
    /// A later kind of memory joins the one that it was split from.
    fn of(memory: Attribute<'_>) -> Self {
        let (mut effects, mut location) = (Self::default(), None);
        let (mut errno, mut target) = (0, 0);
        for word in memory.words() {
            let Some(access) = ACCESSES.iter().position(|own| *own == word) else {
                location = Some(word);
                continue;
            };
            match location.take() {
                None => effects = Self { other: access, arguments: access, inaccessible: access },
                Some("argmem") => effects.arguments = access,
                Some("inaccessiblemem") => effects.inaccessible = access,
                Some("errnomem") => errno = access,
                Some(_) => target |= access,
            }
        }
        Self {
            other: effects.other | errno,
            inaccessible: effects.inaccessible | target,
            ..effects
        }
    }

    fn spelt(self) -> String {
        let locations = [("argmem", self.arguments), ("inaccessiblemem", self.inaccessible)];
        let differing = locations.into_iter().filter(|&(_, access)| access != self.other);
        let mut parts = Vec::from_iter(
            differing.map(|(location, access)| format!("{location}: {}", ACCESSES[access])),
        );
        if self.other != 0 || parts.is_empty() {
            parts.insert(0, ACCESSES[self.other].into());
        }
        format!("memory({})", parts.join(", "))
    }

    /// The older attributes that promise no more, and whether they promise as much.
    fn old_words(self) -> (Vec<&'static str>, bool) {
        let all = [self.other, self.arguments, self.inaccessible];
        let access = self.other | self.arguments | self.inaccessible;
        let location = match all {
            [1..=3, _, _] | [0, 0, 0] => "",
            [0, _, 0] => "argmemonly",
            [0, 0, _] => "inaccessiblememonly",
            _ => "inaccessiblemem_or_argmemonly",
        };
        let words = [location, OLD_ACCESSES[access]].into_iter().filter(|word| !word.is_empty());
        (words.collect(), all.iter().all(|&own| own == access || own == 0 && self.other == 0))
    }
}

impl Lowering<'_> {
    /// Rewrites an attribute of a function or a call, which is written in `list`. Returns whether something
    /// stays in its place.
    pub fn function_attribute(&mut self, attribute: Attribute<'_>, list: &[Attribute<'_>]) -> bool {
        let (consumer, key, range) = (&self.survey.consumer, attribute.key(), attribute.range());
        let keeps_endless_calls = consumer.reads(since::ENDLESS_LOOPS);
        let has = |keys: &[&str]| list.iter().any(|each| keys.iter().any(|key| each.key() == *key));
        let is_safe = |word: &str| match word {
            "writeonly" => consumer.reads(since::WRITEONLY),
            _ => keeps_endless_calls || !PURE.contains(&word) || has(&["willreturn", WILL_RETURN]),
        };
        let is_read = |word: &str| {
            let facts = keywords::word(word.as_bytes());
            consumer.is_within(facts.of("memory") | facts.of("memory.location"))
        };
        let (words, is_exact) = match key.as_str().filter(|_| !attribute.is_string()) {
            Some("memory") if attribute.words().all(is_read) => return true,
            Some("memory") if is_read("none") => {
                self.patch.replace(range, Effects::of(attribute).spelt());
                self.outcome.losses.insert(Loss::Hints);
                return true;
            }
            Some("memory") => Effects::of(attribute).old_words(),
            Some("willreturn") if !keeps_endless_calls && (has(&PURE) || has(&["memory"])) => {
                self.patch.replace(range, format_args!("\"{WILL_RETURN}\""));
                return true;
            }
            Some(word) if !is_safe(word) => (Vec::new(), false),
            _ => return self.attribute(attribute),
        };
        let safe = Vec::from_iter(words.iter().copied().filter(|word| is_safe(word)));
        self.outcome.losses.extend((!is_exact || safe != words).then_some(Loss::Hints));
        match safe.is_empty() {
            true => self.patch.remove(range),
            false => self.patch.replace(range, safe.join(" ")),
        }
        !safe.is_empty()
    }
}
