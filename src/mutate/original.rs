//! What is worked out once about a module, for all its mutants.

use super::Mutation;
use super::intrinsics::{Callable, callables};
use crate::base::diagnostic::Result;
use crate::base::parts::Part;
use crate::ir::ty::Ty;
use crate::ir::{Pointers, Types};
use crate::llvm::Versions;
use crate::llvm::intrinsics::TOKEN_MAKERS;
use crate::syntax::{Body, Local, Module, Sigil};
use crate::verify::Baseline;
use std::ops::Range;
use std::sync::OnceLock;

pub(super) struct Original<'s> {
    /// Boxed, since its types know it by its address.
    pub module: Box<Module<'s>>,
    /// Where it lies in its file.
    pub range: Range<usize>,
    pub baseline: Baseline,
    /// The versions that must have each word which is added.
    versions: Versions,
    /// For each kind of mutation, the function and the index of each instruction that it suits.
    places: Vec<Vec<(u32, u32)>>,
    /// By function: the types of its parameters, and then of its instructions.
    types: Vec<OnceLock<Vec<Option<Ty>>>>,
    callables: OnceLock<Vec<Callable>>,
}

impl<'s> Original<'s> {
    pub fn new(part: &Part<'s>) -> Result<Self> {
        let (module, baseline) =
            (Box::new(Module::parse(part.text())?), Baseline::of(part.text())?);
        let mut places = vec![Vec::new(); Mutation::all().len()];
        for body in module.functions().filter_map(|function| function.body().ok()) {
            let mut named = module.mentions_in(body.range(), Sigil::Symbol);
            let has_tokens = named.any(|symbol| symbol.name().starts_with(TOKEN_MAKERS));
            let kinds = Mutation::all().iter().filter(|kind| !has_tokens || kind.spares_tokens());
            for at in body.instructions() {
                let place = (body.function().index() as u32, at.index() as u32);
                for &kind in kinds.clone().filter(|kind| kind.code().suits(at.opcode())) {
                    places[kind as usize].push(place);
                }
            }
        }
        // No table says what LLVM 8 to 13 have, and an invalid module may be meant for any.
        let is_old = baseline.readers.iter().next().is_none_or(|oldest| oldest < 14);
        let oldest = if is_old { Versions::only(7) } else { Versions::NONE };
        let versions = baseline.readers & Versions::PROBED | oldest;
        let types = module.symbols().map(|_| OnceLock::new()).collect();
        let (range, callables) = (part.range(), OnceLock::new());
        Ok(Self { module, range, baseline, versions, places, types, callables })
    }

    /// Whether what `having` have may be written here.
    pub fn allows(&self, having: Versions) -> bool {
        (self.versions & !having).is_empty()
    }

    pub fn uses_any(&self, versions: Versions) -> bool {
        !(self.versions & versions).is_empty()
    }

    pub fn places(&self, mutation: Mutation) -> &[(u32, u32)] {
        &self.places[mutation as usize]
    }

    pub fn callables(&self) -> &[Callable] {
        self.callables.get_or_init(|| callables(self))
    }

    /// `None` for a block, a token and whatever else cannot be passed around freely.
    pub fn type_of(&self, local: Local<'_>) -> Option<&Ty> {
        let body = local.body();
        let place = match local.as_instruction() {
            Some(instruction) => body.parameters().len() + instruction.index(),
            None => local.as_parameter()?.index(),
        };
        self.types[body.function().index()].get_or_init(|| types_in(body))[place].as_ref()
    }
}

fn types_in(body: &Body<'_>) -> Vec<Option<Ty>> {
    let mut types = Types::new(body.module(), Pointers::AsWritten);
    let written = body.parameters().map(|it| it.ty()).chain(body.instructions().map(|it| it.ty()));
    written.map(|ty| types.of(ty.ok()?).ok().filter(is_plain)).collect()
}

/// Whether a value of this type can be chosen, stored and replaced by a constant.
pub(super) fn is_plain(ty: &Ty) -> bool {
    !matches!(ty, Ty::Void | Ty::Label | Ty::Token | Ty::Metadata | Ty::Target(_) | Ty::Other(_))
}
