//! What lowering a part of a module finds out, and the messages that are made of it.

use super::nvptx::Annotation;
use crate::Map;
use crate::base::diagnostic::Diagnostic;
use crate::syntax::Module;
use std::collections::BTreeSet;
use std::ops::Range;

/// A construct is shown at this many places, and the rest are counted.
const PLACES_SHOWN: usize = 20;
/// The first line of the message names this many constructs, and the rest are counted.
const CONSTRUCTS_NAMED: usize = 8;
/// This many constructs have labels. Drawing those takes quadratic time.
const CONSTRUCTS_SHOWN: usize = 100;

/// Something that the input has and the output has not. The note lists them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Loss {
    DebugInfo,
    DebugDetails,
    Hints,
    UseListOrder,
    Summary,
}

impl Loss {
    fn as_str(self) -> &'static str {
        match self {
            Self::DebugInfo => "debug info",
            Self::DebugDetails => "details of the debug info",
            Self::Hints => "optimisation hints",
            Self::UseListOrder => "the order of use lists",
            Self::Summary => "the ThinLTO summary",
        }
    }
}

#[derive(Default)]
pub(super) struct Outcome {
    /// Each construct that cannot be expressed, with its places.
    pub refusals: Map<String, Vec<Range<usize>>>,
    pub losses: BTreeSet<Loss>,
    /// The text of each function that calls now need, by its name.
    pub functions: Map<String, String>,
    pub annotations: Vec<Annotation>,
    pub uses_bfloat_alias: bool,
    /// Whether the module has no `ptr`, and yet types that only a reader with opaque pointers takes.
    pub is_mistyped: bool,
    pub needs_libdevice: bool,
    pub has_removed_expressions: bool,
    /// Whether the output has a node of debug info.
    pub keeps_debug_info: bool,
    /// Whether it has a use-list order or a summary, which hold only for the module as it was.
    pub keeps_bookkeeping: bool,
    /// In a module with no datalayout, the address space of each `alloca` and where it is first used.
    pub stack_spaces: Map<u32, Range<usize>>,
}

impl Outcome {
    /// `later` is of a later part of the file.
    pub fn merge(&mut self, later: Self) {
        for (construct, places) in later.refusals {
            self.refusals.entry(construct).or_default().extend(places);
        }
        self.losses.extend(later.losses);
        self.functions.extend(later.functions);
        self.annotations.extend(later.annotations);
        self.uses_bfloat_alias |= later.uses_bfloat_alias;
        self.is_mistyped |= later.is_mistyped;
        self.needs_libdevice |= later.needs_libdevice;
        self.has_removed_expressions |= later.has_removed_expressions;
        self.keeps_debug_info |= later.keeps_debug_info;
        self.keeps_bookkeeping |= later.keeps_bookkeeping;
        later.stack_spaces.into_iter().for_each(|(space, place)| {
            self.stack_spaces.entry(space).or_insert(place);
        });
    }

    /// The one address space of a module that has no datalayout, unless that is 0. Several are refused.
    pub fn settle_stack_space(&mut self) -> Option<u32> {
        if self.stack_spaces.len() > 1 {
            let places = self.stack_spaces.values().cloned();
            self.refusals
                .entry("`alloca` in several address spaces".into())
                .or_default()
                .extend(places);
        }
        self.stack_spaces.keys().copied().find(|&space| space != 0)
    }

    /// One error with a label at each place, if anything was refused.
    pub fn error(&mut self, module: &Module<'_>, consumer: &str) -> Option<Diagnostic> {
        self.refusals.values_mut().for_each(|places| places.sort_by_key(|place| place.start));
        self.refusals.sort_by_cached_key(|_, places| places.first().map(|place| place.start));
        let (mut named, mut labels) = (Vec::new(), Vec::new());
        for (construct, places) in self.refusals.iter_mut().take(CONSTRUCTS_SHOWN) {
            places.dedup_by_key(|place| module.line_at(place.start));
            named.push(format!("{construct} (line {})", module.line_at(places.first()?.start)));
            let more = places.len().saturating_sub(PLACES_SHOWN);
            for (index, place) in places.iter().take(PLACES_SHOWN).enumerate() {
                let text = match more {
                    1.. if index + 1 == PLACES_SHOWN => {
                        format!("{construct}, and on {more} more lines")
                    }
                    _ => construct.clone(),
                };
                labels.push((place.clone(), text));
            }
        }
        if named.len() > CONSTRUCTS_NAMED {
            named.truncate(CONSTRUCTS_NAMED);
            named.push(format!("{} more", self.refusals.len() - CONSTRUCTS_NAMED));
        }
        labels.sort_by_key(|(place, _)| place.start);
        let message = format!("{consumer} cannot be given {}", listed(&named)?);
        let error = Diagnostic::error("cannot-retarget", message);
        Some(labels.into_iter().fold(error, |error, (place, text)| error.with_label(place, text)))
    }

    /// One line on what was given up, and on what the output needs.
    pub fn note(&self) -> Option<String> {
        let losses = Vec::from_iter(self.losses.iter().map(|loss| loss.as_str().into()));
        let given_up = listed(&losses).map(|losses| format!("gave up {losses}"));
        let needs = self.needs_libdevice.then(|| "the output needs libdevice".into());
        Some(Vec::from_iter(given_up.into_iter().chain(needs)).join("; "))
            .filter(|note| !note.is_empty())
    }
}

/// "a, b and c"
fn listed(items: &[String]) -> Option<String> {
    Some(match items.split_last()? {
        (only, []) => only.clone(),
        (last, others) => format!("{} and {last}", others.join(", ")),
    })
}
