//! What stands for an intrinsic: the consumer's own, under the name and types that it has there, or an
//! expansion. One that has neither is refused, since a consumer takes it for an external function.

mod signature;

use super::lowering::Lowering;
use super::outcome::Loss;
use super::survey::Survey;
use crate::Map;
use crate::base::diagnostic::Result;
use crate::edit::rename::reference;
use crate::ir::Called;
use crate::ir::ty::{I32, I64, Signature, Ty};
use crate::llvm::intrinsics::Intrinsic;
use crate::llvm::{keywords, rules, since};
use crate::syntax::Operand;
use std::fmt::Display;
use std::rc::Rc;

/// What a call is to call.
pub(super) struct Callee {
    /// `@name`, a cast of it, or `asm ...`.
    pub name: String,
    pub signature: Signature,
    pub kind: CalleeKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CalleeKind {
    Intrinsic,
    Function,
    Assembly,
}

impl Callee {
    /// The instruction that calls it with these values.
    pub fn call(&self, values: impl IntoIterator<Item = impl Display>) -> String {
        let arguments =
            self.signature.parameters.iter().zip(values).map(|(ty, value)| format!("{ty} {value}"));
        format!(
            "call {} {}({})",
            self.signature.result,
            self.name,
            Vec::from_iter(arguments).join(", ")
        )
    }
}

/// Intrinsics that have had another name, with the same meaning. The first is tried first.
const SYNONYMS: &[(&str, &str)] = &[
    ("get.rounding", "flt.rounds"),
    ("memcpy.inline", "memcpy"),
    ("memset.inline", "memset"),
    ("public.type.test", "type.test"),
    ("stepvector", "experimental.stepvector"),
    ("vector.extract", "experimental.vector.extract"),
    ("vector.insert", "experimental.vector.insert"),
    ("vector.reverse", "experimental.vector.reverse"),
    ("nvvm.ex2.approx", "nvvm.ex2.approx.f"),
    ("nvvm.ex2.approx", "nvvm.ex2.approx.d"),
    ("nvvm.ex2.approx.ftz", "nvvm.ex2.approx.ftz.f"),
    ("nvvm.fabs", "nvvm.fabs.f"),
    ("nvvm.fabs", "nvvm.fabs.d"),
    ("nvvm.fabs", "fabs"),
    ("nvvm.fabs.ftz", "nvvm.fabs.ftz.f"),
    ("nvvm.brev32", "bitreverse"),
    ("nvvm.brev64", "bitreverse"),
    ("nvvm.popc.i", "ctpop"),
    ("nvvm.max.i", "smax"),
    ("nvvm.max.ll", "smax"),
    ("nvvm.max.ui", "umax"),
    ("nvvm.max.ull", "umax"),
    ("nvvm.min.i", "smin"),
    ("nvvm.min.ll", "smin"),
    ("nvvm.min.ui", "umin"),
    ("nvvm.min.ull", "umin"),
    ("nvvm.bar.sync", "nvvm.barrier.cta.sync.aligned.all"),
    ("nvvm.barrier.n", "nvvm.barrier.cta.sync.aligned.all"),
    ("nvvm.barrier", "nvvm.barrier.cta.sync.aligned.count"),
    ("nvvm.barrier.sync", "nvvm.barrier.cta.sync.all"),
    ("nvvm.barrier.sync.cnt", "nvvm.barrier.cta.sync.count"),
    ("invariant.group.barrier", "launder.invariant.group"),
    ("roundeven", "rint"),
    ("cuda.syncthreads", "nvvm.barrier0"),
    ("vector.deinterleave2", "experimental.vector.deinterleave2"),
    ("vector.interleave2", "experimental.vector.interleave2"),
    ("vector.splice", "experimental.vector.splice"),
    ("vector.partial.reduce.add", "experimental.vector.partial.reduce.add"),
];

/// `name` and what is left of it without each of the types at its end, the longest first.
pub(super) fn bases(name: &str) -> impl Iterator<Item = &str> {
    let is_type = |rest: &str| {
        let digits = ["nxv", "bf", "ppcf", "i", "f", "p", "v", "a"]
            .iter()
            .find_map(|start| rest.strip_prefix(start));
        digits.is_some_and(|digits| digits.starts_with(|first: char| first.is_ascii_digit()))
            || ["s_", "sl_", "isVoid"].iter().any(|start| rest.starts_with(start))
    };
    let shorter = name.rmatch_indices('.').filter(move |&(dot, _)| is_type(&name[dot + 1..]));
    std::iter::once(name).chain(shorter.map(|(dot, _)| &name[..dot]))
}

/// The overloaded intrinsic that LLVM takes `name` for, if what follows that is meant for types, as in
/// `sqrt.float`. Any other word may make it an intrinsic of a later LLVM.
pub(super) fn misnamed(name: &str) -> Option<&str> {
    let whole = format!("llvm.{name}");
    let own = Intrinsic::candidates(&whole).next()?;
    let (base, rest) = name.split_at(own.name.len() - "llvm.".len());
    let is_type = |word: &str| {
        word.len() <= 2
            || word.contains(|next: char| next.is_ascii_digit())
            || keywords::word(word.as_bytes()).ever("type")
    };
    (own.forms().any(|(_, form)| form.is_overloaded()) && rest.split('.').all(is_type))
        .then_some(base)
}

/// Whether it has a typed pointer, as in `memset.p0i8.i64`. LLVM mends such a name as it reads it.
fn names_pointee(name: &str) -> bool {
    name[base(name).len()..].split('p').skip(1).any(|rest| {
        let pointee = rest.trim_start_matches(|next: char| next.is_ascii_digit());
        pointee.len() < rest.len() && pointee.starts_with(char::is_alphabetic)
    })
}

/// `name` without its types. A target's own intrinsics may have types within their names.
pub(super) fn base(name: &str) -> &str {
    bases(name).last().unwrap_or(name)
}

/// What is lost if a call is left out, for those that give nothing and can go.
pub(super) fn loss_of_dropping(name: &str, survey: &Survey<'_>) -> Option<Loss> {
    let consumer = &survey.consumer;
    if name.starts_with("dbg.") {
        return (!survey.keeps_debug_info()).then_some(Loss::DebugInfo);
    }
    let is_hint = match base(name) {
        "experimental.noalias.scope.decl" => !consumer.reads(since::SCOPE_DECLARATIONS),
        "fake.use" => !consumer.reads(since::FAKE_USES),
        "pseudoprobe" | "var.annotation" => !consumer.is_recent(),
        "prefetch" | "invariant.end" => consumer.needs_nvvm_form,
        _ => false,
    };
    is_hint.then_some(Loss::Hints)
}

/// How a call must differ, since the intrinsic's parameters have changed.
#[derive(Default, PartialEq)]
pub(super) struct Change {
    pub name: Option<&'static str>,
    /// How many arguments stay.
    pub count: Option<usize>,
    /// A place, and the argument that goes there.
    pub inserted: Option<(usize, Ty, String)>,
}

pub(super) fn change_of(name: &str, arguments: &[Operand<'_>]) -> Result<Change> {
    let insertion = |place, ty, value: &dyn Display| Change {
        inserted: Some((place, ty, value.to_string())),
        ..Change::default()
    };
    let alignment = |pointer: &Operand<'_>| {
        Ok::<_, crate::Diagnostic>(pointer.attributes()?.number("align").unwrap_or(1))
    };
    Ok(match (base(name), arguments) {
        ("lifetime.start" | "lifetime.end", [_]) => insertion(0, I64, &-1),
        ("masked.load" | "masked.gather", [pointer, _, _]) => {
            insertion(1, I32, &alignment(pointer)?)
        }
        ("masked.store" | "masked.scatter", [_, pointer, _]) => {
            insertion(2, I32, &alignment(pointer)?)
        }
        ("nvvm.barrier.cta.sync.aligned.all", [barrier])
            if barrier.value().unsigned() == Some(0) =>
        {
            Change { name: Some("nvvm.barrier0"), count: Some(0), inserted: None }
        }
        ("dbg.assign", _) => Change { name: Some("dbg.value"), count: Some(3), inserted: None },
        _ => Change::default(),
    })
}

/// The numbers of arguments to try. The last of `objectsize` only allows a better answer.
pub(super) fn argument_counts(name: &str, count: usize) -> Vec<usize> {
    if base(name) == "objectsize" && count == 4 { vec![4, 3] } else { vec![count] }
}

fn synonyms(name: &str) -> impl Iterator<Item = &'static str> {
    SYNONYMS
        .iter()
        .filter(move |(new, _)| bases(name).any(|base| base == *new))
        .map(|&(_, old)| old)
}

impl Lowering<'_> {
    /// The declarations that can stay, each with its new name. Calls declare whatever else they need.
    pub fn choose_declarations(mut self) -> Result<Map<usize, String>> {
        let mut by_name = Map::default();
        for function in self.survey.module.functions().filter(|function| !function.is_definition())
        {
            let name = function.name();
            let Some(name) = name.as_str().and_then(|name| name.strip_prefix("llvm.")) else {
                continue;
            };
            let signature = self.signature(function)?;
            let mut is_expressible = true;
            for ty in
                function.parameters()?.iter().map(|each| each.ty()).chain([function.return_type()?])
            {
                is_expressible &= self.read_type(ty)?.lacks.is_none();
            }
            let own = self.own_intrinsic(name, &signature).filter(|own| own.signature == signature);
            if let Some(own) =
                own.filter(|_| is_expressible && loss_of_dropping(name, self.survey).is_none())
            {
                by_name.entry(own.name).or_insert(function.index());
            }
        }
        Ok(by_name.into_iter().map(|(name, index)| (index, name)).collect())
    }

    /// What to call for the intrinsic `llvm.{name}`. Whatever that needs is added to the module.
    pub fn intrinsic(&mut self, name: &str, called: &Signature) -> Option<Rc<Callee>> {
        let key = (name.to_owned(), called.clone());
        if let Some(known) = self.callees.get(&key) {
            return known.clone();
        }
        let callee = match self.own_intrinsic(name, called) {
            Some(own) => {
                if !self.survey.kept_names.contains(&own.name) && !self.is_implied(&own) {
                    let declaration = format!(
                        "declare {} {}({})",
                        own.signature.result,
                        own.name,
                        own.signature.list()
                    );
                    self.outcome.functions.insert(own.name.clone(), declaration);
                }
                Some(Rc::new(own))
            }
            None => std::iter::once(name)
                .chain(synonyms(name).map(|old| old as &str))
                .find_map(|name| self.expand(name, called))
                .map(Rc::new),
        };
        self.callees.insert(key, callee.clone());
        callee
    }

    fn own_intrinsic(&mut self, name: &str, called: &Signature) -> Option<Callee> {
        let (survey, consumer) = (self.survey, &self.survey.consumer);
        let names = std::iter::once(name).chain(synonyms(name).map(|old| old as &str));
        let mut names = names.filter(|name| !survey.miscompiles(name, called));
        let (name, signature) =
            names.find_map(|name| match self.is_read_as_it_is(name, called) {
                true => Some((name.to_owned(), called.clone())),
                false => signature::find(consumer, name, called),
            })?;
        Some(Callee {
            name: reference(b'@', format!("llvm.{name}").as_bytes()),
            signature,
            kind: CalleeKind::Intrinsic,
        })
    }

    /// Whether each version has or upgrades `llvm.{name}`, and that is the name that some version gives it.
    pub fn is_read_as_it_is(&mut self, name: &str, signature: &Signature) -> bool {
        let survey = self.survey;
        if !survey.consumer.is_recent() || self.converts_pointers() {
            return false;
        }
        let called = Called::of(&format!("llvm.{name}"), signature, &mut self.types);
        let is_misnamed = called.misnamed == called.matching
            && (called.upgraded & survey.consumer.range.set()).is_empty();
        survey.consumer.is_within(called.matching | called.upgraded)
            && (!is_misnamed || names_pointee(name))
            && !signature.types().any(Ty::is_bfloat_bits)
    }

    /// Whether a call of it needs no declaration.
    fn is_implied(&mut self, callee: &Callee) -> bool {
        let consumer = &self.survey.consumer;
        consumer.is_llvm_since(since::ONLY_KNOWN_IMPLIED_INTRINSICS) && {
            let called = Called::of(&callee.name[1..], &callee.signature, &mut self.types);
            let upgraded = called.upgraded & !rules::refusing("undefined.old-intrinsic");
            consumer.is_within(called.matching & !called.misnamed | upgraded)
        }
    }
}
