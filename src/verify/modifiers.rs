//! The words before an instruction's operands, and the clauses after them.

use super::checker::Checker;
use super::faults::shown;
use crate::base::span::Span;
use crate::ir::ty::Ty;
use crate::llvm::{Opcode, Versions, keywords};
use crate::syntax::{Argument, Attribute, Term};

/// What the clauses after an instruction's operands say.
#[derive(Default)]
pub(super) struct Clauses<'b> {
    pub orderings: [Option<Attribute<'b>>; 2],
    pub align: Option<Attribute<'b>>,
    pub space: u32,
}

/// Flags stand in the order of their ranks. Two of one rank may stand in either order.
fn rank(word: &str) -> u8 {
    match word {
        "inalloca" | "atomic" | "weak" => 0,
        "elementwise" => 2,
        "nneg" => 3,
        "swifterror" | "volatile" | "nuw" | "nsw" | "exact" | "disjoint" | "samesign" => 1,
        _ if is_repeatable(word) => 1,
        _ => LAST,
    }
}

/// The rank of a predicate or an atomic operation.
const LAST: u8 = 4;

fn is_repeatable(word: &str) -> bool {
    is_fast_math(word) || matches!(word, "inbounds" | "nusw")
}

#[inline]
pub(super) fn is_fast_math(word: &str) -> bool {
    keywords::word(word.as_bytes()).is_fast_math()
}

impl Checker<'_> {
    /// Checks the flags, the predicate or the operation that stands before the operands.
    #[inline]
    pub fn flags(&mut self, opcode: Opcode, flags: &[Attribute<'_>], at: Span) -> Option<()> {
        let needed = match opcode {
            Opcode::ICmp | Opcode::FCmp => Some("a predicate"),
            Opcode::AtomicRmw => Some("an operation"),
            _ => None,
        };
        let (Some(first), Some(last)) = (flags.first(), flags.last()) else {
            require!(self, needed.is_none() => "syntax", at,
                "`{opcode}` needs {}", needed.unwrap_or(""));
            return Some(());
        };
        let key = (opcode, self.text(first.span().to(last.span())));
        if self.seen.modifiers.contains(&key) {
            return Some(());
        }
        let reported = self.faults.list.len();
        for (place, flag) in flags.iter().enumerate() {
            self.flag(opcode, *flag)?;
            let (word, earlier) = (flag.word(), &flags[place.saturating_sub(8)..place]);
            let is_free = is_repeatable(word) || opcode == Opcode::GetElementPtr;
            let may_follow = |other: &Attribute<'_>| {
                rank(other.word()) <= rank(word).min(LAST - 1) && (is_free || other.word() != word)
            };
            require!(self, earlier.iter().all(may_follow) => "misplaced-word", flag.span(),
                "`{word}` is repeated, or out of order");
            ensure!(self, place == 0 || opcode != Opcode::GetElementPtr
                => "misplaced-word.repeated-flag", flag.span(), "`getelementptr` takes one flag");
        }
        require!(self, needed.is_none() || rank(last.word()) == LAST => "syntax", at,
            "`{opcode}` needs {}", needed.unwrap_or(""));
        if self.may_keep(reported) {
            self.seen.modifiers.insert(key);
        }
        Some(())
    }

    fn flag(&mut self, opcode: Opcode, flag: Attribute<'_>) -> Option<()> {
        let having = |facts: &keywords::Facts| match facts.ever("ordering") {
            true => Versions::NONE,
            false => facts.as_modifier_of(opcode).widened(),
        };
        let (word, at) = (flag.word(), flag.span());
        let versions = having(keywords::word(word.as_bytes()));
        if versions.is_empty() || flag.argument() != Argument::Nothing {
            let what = format!("a word that `{opcode}` takes");
            self.misplaced(self.text(at), at, &what, |facts| !having(facts).is_empty());
            return None;
        }
        self.faults.only_in(versions, at, || format!("`{opcode} {word}`"));
        Some(())
    }

    /// Checks that a `phi`, `select` or call with fast-math flags gives floating-point numbers.
    pub fn fast_math_result(&mut self, flag: Attribute<'_>, mut ty: &Ty) {
        let (whole, at) = (ty, flag.span());
        while let Ty::Array(_, element) = ty {
            ty = element;
        }
        if let Ty::Struct { fields, .. } = ty
            && let Some(first) =
                fields.first().filter(|first| fields.iter().all(|field| field == *first))
        {
            refuse!(self, "misplaced-word.fast-math-struct" => at,
                "a struct takes no fast-math flags");
            ty = first;
        }
        ensure!(self, matches!(ty.lane(), Ty::Float(_)) => "misplaced-word", at,
            "`{}` needs a floating-point result, not {}", flag.word(), shown(whole));
    }

    /// Checks the words after the operands. `end` is where those end.
    pub fn clauses<'b>(
        &mut self,
        opcode: Opcode,
        mut end: usize,
        words: &[Attribute<'b>],
    ) -> Option<Clauses<'b>> {
        use Opcode::*;
        let (mut clauses, mut orderings, mut has_space) = (Clauses::default(), 0, false);
        let most_orderings = match opcode {
            CmpXchg => 2,
            Load | Store | AtomicRmw | Fence => 1,
            _ => 0,
        };
        for (place, &word) in words.iter().enumerate() {
            let at = word.span();
            let has_comma = self.module.commas_in(Span::new(end, at.start())) > 0;
            end = at.end();
            match (word.word(), has_comma) {
                ("align", true)
                    if matches!(opcode, Load | Store | CmpXchg | AtomicRmw)
                        || opcode == Alloca && place == 0 =>
                {
                    ensure!(self, !matches!(opcode, CmpXchg | AtomicRmw) => "atomic.aligned", at,
                        "`{opcode}` takes no alignment");
                    self.alignment(word);
                    clauses.align = Some(word);
                }
                ("addrspace", true)
                    if opcode == Alloca && !std::mem::replace(&mut has_space, true) =>
                {
                    clauses.space = self.space_clause(word)?;
                }
                ("syncscope", false) if place == 0 && most_orderings > 0 && words.len() > 1 => {
                    require!(self, matches!(word.terms()[..], [Term::String(_)]) => "syntax", at,
                        "`syncscope` takes one string in parentheses");
                }
                ("singlethread", false) if place == 0 && most_orderings > 0 => {
                    self.keyword(b"singlethread", "known", at, "an ordering");
                }
                (_, false)
                    if orderings < most_orderings && word.argument() == Argument::Nothing =>
                {
                    self.keyword(self.text(at), "ordering", at, "an ordering").then_some(())?;
                    clauses.orderings[orderings] = Some(word);
                    orderings += 1;
                }
                _ => {
                    self.unexpected(at);
                    return None;
                }
            }
        }
        Some(clauses)
    }

    /// The number of `addrspace(N)`.
    pub fn space_clause(&mut self, clause: Attribute<'_>) -> Option<u32> {
        self.space_terms(&clause.terms(), clause.span())?;
        self.faults.read(self.module.address_space(clause.written_value()?))
    }

    /// Checks the number of `align N`.
    #[inline]
    pub fn alignment(&mut self, clause: Attribute<'_>) -> Option<u64> {
        let at = clause.span();
        if let b"align 1" | b"align 2" | b"align 4" | b"align 8" = self.text(at) {
            return Some((self.text(at)[6] - b'0').into());
        }
        let bytes = clause.number().unwrap_or(0);
        require!(self, bytes.is_power_of_two() => "alignment", at,
            "an alignment must be a power of two");
        require!(self, bytes <= 1 << 32 => "alignment", at, "an alignment cannot be above 2^32");
        ensure!(self, bytes <= 1 << 29 => "alignment.huge", at,
            "an alignment cannot be above 2^29");
        Some(bytes)
    }
}
