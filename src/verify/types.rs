//! Whether a written type is well formed, and what kind of type one is.

use super::checker::Checker;
use super::faults::shown;
use super::structs::Traits;
use crate::base::span::Span;
use crate::ir::ty::{DOUBLE, FLOAT, I1, I8, I32, I64, Ty};
use crate::llvm::{Versions, since};
use crate::syntax::{NESTING_LIMIT, Term, Type, TypeForm, too_deep};

impl Checker<'_> {
    /// What a type other than `void` means. `None` if it has a fault, so that no other check echoes it.
    #[inline]
    pub fn ty(&mut self, written: Type<'_>) -> Option<Ty> {
        let ty = self.ty_or_void(written)?;
        require!(self, !matches!(ty, Ty::Void) => "type", written.span()?,
            "only a function's result can be `void`");
        Some(ty)
    }

    #[inline]
    pub fn ty_or_void(&mut self, written: Type<'_>) -> Option<Ty> {
        Some(match written.word() {
            Some(b"i32") => I32,
            Some(b"i64") => I64,
            Some(b"i1") => I1,
            Some(b"i8") => I8,
            Some(b"float") => FLOAT,
            Some(b"double") => DOUBLE,
            Some(b"void") => Ty::Void,
            Some(b"label") => Ty::Label,
            Some(b"ptr") if !self.has_typed_pointers() => Ty::Pointer(0, None),
            _ => return self.spelt_type(written, 0),
        })
    }

    fn spelt_type(&mut self, written: Type<'_>, depth: usize) -> Option<Ty> {
        let at = written.span()?;
        if let Some(known) = self.seen.types.get(self.text(at)) {
            return known.clone();
        }
        if depth > NESTING_LIMIT {
            return self.faults.read(Err(too_deep(at)));
        }
        let reported = self.faults.list.len();
        let ty = self.type_form(written, at, depth).and_then(|()| {
            let meaning = self.types.of(written);
            // What a name stands for is judged where it is defined.
            let is_echo = meaning.as_ref().is_err_and(|error| error.code() != "too-deep");
            if is_echo { None } else { self.faults.read(meaning) }
        });
        if self.may_keep(reported) {
            self.seen.types.insert(self.text(at), ty.clone());
        }
        ty
    }

    fn type_form(&mut self, written: Type<'_>, at: Span, depth: usize) -> Option<()> {
        if written.name().is_some() {
            return self.type_name(written, at);
        }
        let form = self.faults.read(written.form())?;
        let inner = Vec::from_iter(
            form.inner_types()
                .into_iter()
                .map(|inner| Some((self.spelt_type(inner, depth + 1)?, inner.span()?))),
        );
        let inner: Vec<_> = inner.into_iter().collect::<Option<_>>()?;
        let mut holds_only = |what: &str, types: &[(Ty, Span)], fits: fn(&Ty) -> bool| {
            let Some((ty, at)) = types.iter().find(|(ty, _)| !fits(ty)) else { return Some(()) };
            refuse!(self, "type" => *at, "{} cannot be {what}", shown(ty));
            None
        };
        match form {
            TypeForm::Pointer { pointee, .. } => {
                holds_only("pointed at", &inner, |ty| {
                    is_storable(ty) || matches!(ty, Ty::Function(_))
                })?;
                self.pointer_type(written, pointee.is_some(), at)
            }
            TypeForm::Vector { length, is_scalable, .. } => {
                holds_only("a vector's element", &inner, |ty| {
                    use Ty::*;
                    matches!(ty, Int(_) | Byte(_) | Float(_) | Pointer(..) | Target(_))
                })?;
                self.length_words(written, at)?;
                if is_scalable {
                    let having = Versions::since(since::SCALABLE_VECTORS);
                    self.faults.only_in(having, at, || "a scalable vector".into());
                }
                let is_open = |name: &[u8]| name == b"llvm.test.vectorelement";
                require!(self, !matches!(&inner[0].0, Ty::Target(own) if !is_open(&own.name))
                    => "type", at, "a vector cannot hold this target type");
                require!(self, (1..=u32::MAX.into()).contains(&length) => "type", at,
                    "a vector cannot have {length} elements");
                Some(())
            }
            TypeForm::Array { .. } => {
                holds_only("an array's element", &inner, |ty| is_storable(ty) && !is_amx(ty))?;
                ensure!(self, !matches!(inner[0].0, Ty::Scalable(..)) => "type.scalable-array", at,
                    "an array cannot hold scalable vectors");
                self.length_words(written, at)
            }
            TypeForm::Struct { .. } => holds_only("a struct's field", &inner, is_storable),
            TypeForm::Function { .. } => {
                holds_only("a function's result", &inner[..1], is_returnable)?;
                holds_only("a parameter", &inner[1..], is_first_class)?;
                let extra = written.decorated_parameter();
                require!(self, extra.is_none() => "syntax", extra.unwrap_or(at),
                    "the parameters of a function type have no names or attributes");
                Some(())
            }
            TypeForm::Target { .. } => {
                self.faults
                    .only_in(Versions::since(since::TARGET_TYPES), at, || "a target type".into());
                Some(())
            }
            TypeForm::Integer(bits) | TypeForm::Byte(bits) => {
                if matches!(form, TypeForm::Byte(_)) {
                    self.faults.only_in(Versions::since(since::BYTES), at, || "a byte type".into());
                }
                ensure!(self, bits <= 1 << 23 => "type.width", at,
                    "an integer cannot be this wide");
                Some(())
            }
            TypeForm::Label => Some(()),
            _ => self.keyword(self.text(at), "type", at, "a type").then_some(()),
        }
    }

    fn type_name(&mut self, written: Type<'_>, at: Span) -> Option<()> {
        let Ok(Some(named)) = written.definition() else {
            let module = self.module;
            self.undefined(at, " as a type", module.named_types().map(|named| named.reference()));
            return None;
        };
        if named.span().start() > at.start() {
            ensure!(self, named.ty().ok()?.is_struct() => "type", at,
                "{} is no struct, so it must be defined before it is used", shown(written));
        }
        Some(())
    }

    fn pointer_type(&mut self, written: Type<'_>, has_pointee: bool, at: Span) -> Option<()> {
        if !has_pointee && self.has_typed_pointers() {
            self.faults.only_in(
                !self.faults.judged & Versions::since(since::OPAQUE_POINTERS),
                at,
                || "`ptr`".into(),
            );
            return None;
        }
        written.space_terms().map_or(Some(()), |terms| self.space_terms(&terms, at))
    }

    /// What the parentheses after `addrspace` hold.
    pub fn space_terms(&mut self, terms: &[Term<'_>], at: Span) -> Option<()> {
        match terms {
            [Term::Number(space @ 0..=0xFFFF_FFFF)] => {
                ensure!(self, *space < 1 << 24 => "type.large-space", at,
                    "an address space must fit in 24 bits");
            }
            [Term::String(name)] if name.len() == 1 => {
                refuse!(self, "type.lettered-space" => at, "an address space must be a number");
            }
            [Term::String(_)] => {
                refuse!(self, "type.named-space" => at, "an address space cannot have a name");
            }
            _ => {
                require!(self, false => "syntax", at, "`addrspace` takes one number in parentheses")
            }
        }
        Some(())
    }

    fn length_words(&mut self, written: Type<'_>, at: Span) -> Option<()> {
        require!(self, matches!(written.length_words()[..], ["x"] | ["vscale", "x", "x"])
            => "syntax", at, "a length is written `4 x` or `vscale x 4 x`");
        Some(())
    }

    /// The `%name = type ...` definitions.
    pub fn named_types(&mut self) {
        for named in self.module.named_types() {
            let Some(body) = self.faults.read(named.ty()) else { continue };
            if body.word() != Some(b"opaque") {
                self.ty(body);
            }
            ensure!(self, !self.tables.structs[named.place()].is_recursive => "type.recursive",
                named.span(), "{} holds itself", shown(named.reference()));
        }
    }

    #[inline]
    pub fn traits(&self, ty: &Ty) -> Traits {
        Traits::of(ty, &self.tables.structs)
    }

    /// Whether it is a struct whose fields are not known at `at`.
    #[inline]
    pub fn is_opaque(&mut self, ty: &Ty, at: Span) -> bool {
        let Ty::Named(named) = ty else { return false };
        self.module.named_type_at(named.place).span().start() > at.start()
            || matches!(self.types.body(named), Ok(None))
    }

    /// Checks that `ty`, which is `what`, has a size.
    #[inline]
    pub fn sized(&mut self, ty: &Ty, at: Span, what: &str) -> Option<()> {
        if matches!(ty, Ty::Int(_) | Ty::Float(_) | Ty::Pointer(..) | Ty::Vector(..)) {
            return Some(());
        }
        let traits = self.traits(ty);
        require!(self, !traits.is_unsized => "unsized", at,
            "{what} must have a size, and {} has none", shown(ty));
        ensure!(self, !traits.has_scalable || !matches!(ty, Ty::Named(_) | Ty::Struct { .. })
            => "unsized.scalable-struct", at,
            "{what} must have a size, and a struct of scalable vectors has none");
        Some(())
    }

    /// Checks that the structs within `ty` are defined before `at`, as they must be where the reader
    /// needs a size.
    #[inline]
    pub fn complete(&mut self, ty: &Ty, rule: &'static str, at: Span) {
        if matches!(ty, Ty::Named(_) | Ty::Array(..) | Ty::Struct { .. }) {
            ensure!(self, self.traits(ty).complete_at <= at.start() => rule, at,
                "{} must be defined before this use", shown(ty));
        }
    }
}

/// Whether a value can have this type.
pub(super) fn is_first_class(ty: &Ty) -> bool {
    !matches!(ty, Ty::Void | Ty::Function(_))
}

pub(super) fn is_returnable(ty: &Ty) -> bool {
    !matches!(ty, Ty::Function(_) | Ty::Label | Ty::Metadata)
}

/// Whether memory can hold it, given a size.
pub(super) fn is_storable(ty: &Ty) -> bool {
    is_first_class(ty) && !matches!(ty, Ty::Label | Ty::Metadata | Ty::Token)
}

pub(super) fn is_amx(ty: &Ty) -> bool {
    matches!(ty, Ty::Other(word) if **word == *"x86_amx")
}

pub(super) fn is_aggregate(ty: &Ty) -> bool {
    matches!(ty, Ty::Array(..) | Ty::Struct { .. } | Ty::Named(_))
}

/// An integer, or a vector of them. The next two are alike.
pub(super) fn has_integers(ty: &Ty) -> bool {
    matches!(ty.lane(), Ty::Int(_))
}

pub(super) fn has_floats(ty: &Ty) -> bool {
    matches!(ty.lane(), Ty::Float(_))
}

pub(super) fn has_pointers(ty: &Ty) -> bool {
    matches!(ty.lane(), Ty::Pointer(..))
}

pub(super) fn is_pointer(ty: &Ty) -> bool {
    matches!(ty, Ty::Pointer(..))
}

/// Whether both are scalars, or vectors of one length.
pub(super) fn have_one_shape(a: &Ty, b: &Ty) -> bool {
    a.lanes() == b.lanes() && matches!(a, Ty::Scalable(..)) == matches!(b, Ty::Scalable(..))
}
