//! The arguments of attributes, and the values of those strings that LLVM itself checks.

use super::checker::Checker;
use super::faults::shown;
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::ir::ty::Ty;
use crate::llvm::keywords;
use crate::syntax::{Argument, Attribute, Term};

const BOOLEAN: &[&str] = &["", "true", "false"];
const DENORMAL_MODES: &[&str] = &["", "ieee", "preserve-sign", "positive-zero", "dynamic"];

/// Each rule is named for its key. With no values, it takes a number.
const STRINGS: [(&str, &[&str]); 17] = [
    ("attribute.frame-pointer", &["none", "non-leaf", "all", "reserved", "non-leaf-no-reserve"]),
    ("attribute.approx-func-fp-math", BOOLEAN),
    ("attribute.less-precise-fpmad", BOOLEAN),
    ("attribute.no-infs-fp-math", BOOLEAN),
    ("attribute.no-inline-line-tables", BOOLEAN),
    ("attribute.no-jump-tables", BOOLEAN),
    ("attribute.no-nans-fp-math", BOOLEAN),
    ("attribute.no-signed-zeros-fp-math", BOOLEAN),
    ("attribute.profile-sample-accurate", BOOLEAN),
    ("attribute.unsafe-fp-math", BOOLEAN),
    ("attribute.use-sample-profile", BOOLEAN),
    ("attribute.sign-return-address", &["none", "all", "non-leaf"]),
    ("attribute.sign-return-address-key", &["a_key", "b_key"]),
    ("attribute.branch-target-enforcement", BOOLEAN),
    ("attribute.patchable-function-entry", &[]),
    ("attribute.patchable-function-prefix", &[]),
    ("attribute.warn-stack-size", &[]),
];

impl Checker<'_> {
    /// Checks how the argument of a known attribute is written.
    pub fn attribute_argument(
        &mut self,
        attribute: Attribute<'_>,
        is_in_group: bool,
    ) -> Option<()> {
        use Term::{Comma, Number, Word};
        let (word, at, terms) = (attribute.word(), attribute.span(), attribute.terms());
        let facts = keywords::word(word.as_bytes());
        let is_alignment = matches!(word, "align" | "alignstack");
        let is_index = |number: &i128| u32::try_from(*number).is_ok();
        let (kind, fits) = match (attribute.argument(), word, &terms[..]) {
            (Argument::Nothing, ..) => ("argument.none", true),
            (argument, ..) if is_alignment && is_in_group => {
                ("argument.number", argument == Argument::Assigned)
            }
            (Argument::Number, "align", _) | (Argument::Parentheses, "alignstack", [Number(_)]) => {
                ("argument.number", true)
            }
            (Argument::Parentheses, "align", [Number(_)]) => {
                refuse!(self, "syntax.align-parentheses" => at, "`align` takes no parentheses");
                ("argument.number", true)
            }
            (Argument::Parentheses, ..) if facts.ever("argument.type") => {
                let written = self.faults.read(attribute.ty())??;
                ("argument.type", self.ty(written).map(|_| true)?)
            }
            (Argument::Parentheses, _, terms) => match (word, terms) {
                (
                    "dereferenceable" | "dereferenceable_or_null" | "dead_on_return",
                    [Number(bytes)],
                ) => ("argument.number", *bytes > 0),
                ("allocsize" | "vscale_range", [Number(only)]) => {
                    ("argument.number", is_index(only))
                }
                ("allocsize" | "vscale_range", [Number(first), Comma, Number(second)]) => (
                    "argument.number",
                    is_index(first) && is_index(second) && (first != second || word != "allocsize"),
                ),
                ("uwtable", [Word(kind)]) => ("argument.other", matches!(*kind, "sync" | "async")),
                ("nofpclass", [Number(mask)]) => ("argument.other", (1..1024).contains(mask)),
                ("allockind", [Term::String(kinds)]) => {
                    let known = ["alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"];
                    ("argument.other", kinds.as_str()?.split(',').all(|kind| known.contains(&kind)))
                }
                ("range", [Term::Type(ty), Number(low), Comma, Number(high)]) => (
                    "argument.other",
                    matches!(self.ty(*ty)?, Ty::Int(bits) if is_range(bits, *low, *high)),
                ),
                ("initializes", terms) => ("argument.other", self.are_byte_ranges(terms)),
                ("memory" | "captures" | "nofpclass" | "denormal_fpenv", terms) => {
                    ("argument.other", self.word_list(word, terms, at)?)
                }
                _ => ("", false),
            },
            _ => ("", false),
        };
        let having = facts.takes(kind);
        require!(self, fits && !having.is_empty() => "attribute", at,
            "{} is not how `{word}` is written", shown(attribute));
        let form = if kind == "argument.none" { "without" } else { "with" };
        self.faults
            .only_in(having | !facts.takes("known"), at, || format!("`{word}` {form} an argument"));
        if is_alignment && !is_in_group {
            self.alignment(attribute)?;
        }
        Some(())
    }

    /// `argmem: read, none` and the like. It gives `None` if it has reported a word.
    fn word_list(&mut self, attribute: &str, terms: &[Term<'_>], at: Span) -> Option<bool> {
        use Term::{Bar, Colon, Comma, Word};
        let (what, mut has_label) = (format!("a word that `{attribute}` takes"), false);
        for item in terms.split(|term| matches!(term, Comma)) {
            let values = match (attribute, item) {
                ("memory", [Word(place), Colon, rest @ ..]) => {
                    self.keyword(place.as_bytes(), "memory.location", at, "a kind of memory")
                        .then_some(())?;
                    has_label = true;
                    rest
                }
                // What holds for all other memory must come first.
                ("memory", _) if has_label => return Some(false),
                ("captures", [Word("ret"), Colon, rest @ ..]) => rest,
                ("denormal_fpenv", [_, Colon, rest @ ..]) => rest,
                _ => item,
            };
            let words = match (attribute, values) {
                (_, [Word(_)]) | ("denormal_fpenv", [Word(_), Bar, Word(_)]) => values,
                ("nofpclass", [_, ..]) if item.len() == terms.len() => values,
                _ => return Some(false),
            };
            for term in words {
                match term {
                    Word(word) => {
                        self.keyword(word.as_bytes(), attribute, at, &what).then_some(())?
                    }
                    Bar if attribute == "denormal_fpenv" => {}
                    _ => return Some(false),
                }
            }
        }
        Some(true)
    }

    /// `(0, 4), (8, 12)`, in order and apart.
    fn are_byte_ranges(&self, terms: &[Term<'_>]) -> bool {
        let mut end = i128::MIN;
        terms.split(|term| matches!(term, Term::Comma)).all(|item| {
            let [Term::Parentheses(pair)] = item else { return false };
            let [Term::Number(low), Term::Comma, Term::Number(high)] = self.module.terms(*pair)[..]
            else {
                return false;
            };
            std::mem::replace(&mut end, high) < low && low < high
        })
    }

    /// What an attribute's argument must be for a parameter or a result of the type `ty`.
    pub fn value_attribute(&mut self, attribute: Attribute<'_>, ty: &Ty) -> Option<()> {
        let (word, at) = (attribute.word(), attribute.span());
        let pointee = match ty {
            Ty::Pointer(_, pointee) => pointee.as_deref(),
            _ => None,
        };
        match (word, &attribute.terms()[..]) {
            ("range", [Term::Type(own), ..]) => {
                let own = self.types.of(*own).ok()?;
                ensure!(self, own == *ty.lane() || !matches!(ty.lane(), Ty::Int(_))
                    => "attribute", at,
                    "this range is of {}, and its value of {}", shown(&own), shown(ty));
            }
            ("swifterror", _) => {
                ensure!(self, matches!(pointee?, Ty::Pointer(..)) => "attribute", at,
                    "`swifterror` needs a pointer to a pointer");
            }
            ("byval" | "byref" | "inalloca" | "preallocated" | "sret" | "elementtype", _) => {
                let own = attribute.ty().ok()?.and_then(|own| self.types.of(own).ok());
                if let (Some(own), Some(pointee)) = (&own, pointee)
                    && word != "sret"
                {
                    ensure!(self, own == pointee => "attribute", at,
                        "`{word}` has the type {}, and its pointer points at {}", shown(own),
                        shown(pointee));
                }
                let traits = self.traits(own.as_ref().or(pointee)?);
                if !matches!(word, "sret" | "elementtype") {
                    ensure!(self, !traits.is_unsized => "unsized", at,
                        "`{word}` needs a type with a size");
                    ensure!(self, traits.least_bytes < 1 << 32 => "attribute.huge-argument", at,
                        "`{word}` cannot pass 4 GiB or more");
                }
            }
            _ => {}
        }
        Some(())
    }

    pub fn function_attribute(&mut self, attribute: Attribute<'_>) {
        let at = attribute.span();
        match (attribute.word(), &attribute.terms()[..]) {
            ("", _) => self.string_attribute(attribute),
            ("vscale_range", [Term::Number(least), rest @ ..]) => {
                let most = if let [_, Term::Number(most)] = rest { *most } else { *least };
                // `vscale_range(0, 0)` is read as no attribute at all.
                ensure!(self, most == 0 || (1..=most).contains(least) => "attribute", at,
                    "`vscale_range` must run from at least 1 upwards");
                ensure!(self, [*least, most].iter().all(|bound| bound.count_ones() <= 1)
                    => "attribute.vscale-powers", at,
                    "the bounds of `vscale_range` must be powers of two");
            }
            ("allockind", [Term::String(kinds)]) => {
                let has = |kind: &str| {
                    kinds.split(|&byte| byte == b',').any(|own| own == kind.as_bytes())
                };
                let count = |kinds: &[&str]| kinds.iter().filter(|kind| has(kind)).count();
                ensure!(self, count(&["alloc", "realloc", "free"]) == 1
                    && count(&["zeroed", "uninitialized", "free"]) <= 1
                    && count(&["aligned", "free"]) <= 1 => "attribute", at,
                    "these kinds of allocation contradict each other, or leave out what it does");
            }
            _ => {}
        }
    }

    fn string_attribute(&mut self, attribute: Attribute<'_>) {
        let (key, value, at) =
            (attribute.key(), attribute.value().unwrap_or_default(), attribute.span());
        let text = value.as_str().unwrap_or("?");
        if key == "denormal-fp-math" || key == "denormal-fp-math-f32" {
            ensure!(self, text.splitn(2, ',').all(|mode| DENORMAL_MODES.contains(&mode))
                => "attribute.denormal-fp-math", at,
                "{} names no way to treat denormals", Quoted(&value));
        }
        if key == "frame-pointer" && text == "reserved" {
            refuse!(self, "attribute.reserved-frame-pointer" => at,
                "a frame pointer cannot be `reserved`");
        }
        if key == "frame-pointer" && text == "non-leaf-no-reserve" {
            refuse!(self, "attribute.unreserved-frame-pointer" => at,
                "a frame pointer cannot be `{text}`");
        }
        let is_own = |(rule, _): &&(&str, _)| rule.as_bytes()["attribute.".len()..] == *key;
        let Some(&(rule, values)) = STRINGS.iter().find(is_own) else { return };
        if values.is_empty() {
            ensure!(self, !text.starts_with('+') && text.parse::<u32>().is_ok() => rule, at,
                "{} takes a number, not {}", Quoted(&key), Quoted(&value));
        } else {
            ensure!(self, values.contains(&text) => rule, at,
                "{} takes one of `{}`, not {}", Quoted(&key),
                values[usize::from(values[0].is_empty())..].join("`, `"), Quoted(&value));
        }
    }
}

/// Whether both bounds fit in `bits`, and differ unless the range is the empty one.
fn is_range(bits: u32, low: i128, high: i128) -> bool {
    let fits = |bound: i128| bits >= 127 || (-(1 << bits)..1 << bits).contains(&bound);
    fits(low) && fits(high) && (low != high || low == 0 || bits > 128)
}
