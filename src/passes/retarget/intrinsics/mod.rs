//! What stands for an intrinsic: the consumer's own, under the name and types that it has there, or an
//! expansion. One that has neither is refused, since a consumer takes it for an external function.

mod signature;

use super::consumer::Abilities;
use super::lowering::Lowering;
use super::outcome::Loss;
use crate::Map;
use crate::base::diagnostic::Result;
use crate::edit::rename::reference;
use crate::ir::ty::{I32, I64, Signature, Ty};
use crate::llvm::since;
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

/// `name` without its types. A target's own intrinsics may have types within their names.
pub(super) fn base(name: &str) -> &str {
    bases(name).last().unwrap_or(name)
}

/// What is lost if a call is left out, for those that give nothing and can go.
pub(super) fn loss_of_dropping(name: &str, consumer: &Abilities) -> Option<Loss> {
    if name.starts_with("dbg.") {
        return Some(Loss::DebugInfo);
    }
    let is_hint = match base(name) {
        "experimental.noalias.scope.decl" => !consumer.reads(since::SCOPE_DECLARATIONS),
        "fake.use" | "pseudoprobe" | "var.annotation" => true,
        "prefetch" | "invariant.end" => consumer.needs_nvvm_form,
        _ => false,
    };
    is_hint.then_some(Loss::Hints)
}

/// How a call must differ, since the intrinsic's parameters have changed.
#[derive(Default)]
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
            if let Some(own) = own.filter(|_| {
                is_expressible && loss_of_dropping(name, &self.survey.consumer).is_none()
            }) {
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
                if !self.survey.kept_names.contains(&own.name) {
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

    fn own_intrinsic(&self, name: &str, called: &Signature) -> Option<Callee> {
        let consumer = &self.survey.consumer;
        if self.survey.miscompiles(name, called) {
            return None;
        }
        let mut names = std::iter::once(name).chain(synonyms(name).map(|old| old as &str));
        let (name, signature) = names.find_map(|name| signature::find(consumer, name, called))?;
        Some(Callee {
            name: reference(b'@', format!("llvm.{name}").as_bytes()),
            signature,
            kind: CalleeKind::Intrinsic,
        })
    }
}
