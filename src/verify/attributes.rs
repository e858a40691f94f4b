//! Where each attribute may stand, which types it suits, and which exclude each other.

use super::checker::Checker;
use super::faults::shown;
use super::operations::size_in_bits;
use crate::base::span::Span;
use crate::ir::ty::Ty;
use crate::llvm::{Versions, keywords};
use crate::syntax::{Attribute, AttributeList, Piece};

/// What a list of attributes belongs to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Holder {
    pub place: Place,
    /// LLVM only reads those of an intrinsic's declaration or a variable, and then forgets them.
    pub is_forgotten: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Place {
    Function,
    Call,
    Group,
    Parameter,
    Result,
}

/// The attributes of a list that other checks ask about.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Noted {
    bits: u32,
    /// One more than each parameter's place that `allocsize` names.
    sizes: [u16; 2],
}

macro_rules! noted {
    ($($name:ident $word:literal $bit:literal)*) => {
        impl Noted {
            $(pub const $name: u32 = 1 << $bit;)*
        }
        const NOTED: &[&str] = &[$($word),*];
    };
}

noted! {
    NEST "nest" 0  RETURNED "returned" 1  SRET "sret" 2  SWIFTSELF "swiftself" 3
    SWIFTASYNC "swiftasync" 4  SWIFTERROR "swifterror" 5  BYVAL "byval" 6  BYREF "byref" 7
    INALLOCA "inalloca" 8  PREALLOCATED "preallocated" 9  INREG "inreg" 10  IMMARG "immarg" 11
    ELEMENTTYPE "elementtype" 12  NAKED "naked" 13  SPECULATABLE "speculatable" 14
    BUILTIN "builtin" 15  JUMPTABLE "jumptable" 16
}

impl Noted {
    /// Those that one parameter at most may have.
    const ONCE: u32 = Self::NEST
        | Self::RETURNED
        | Self::SRET
        | Self::SWIFTSELF
        | Self::SWIFTASYNC
        | Self::SWIFTERROR;

    /// Whether it has any of `bits`.
    #[inline]
    pub fn has(self, bits: u32) -> bool {
        self.bits & bits != 0
    }

    pub fn among(self, bits: u32) -> u32 {
        self.bits & bits
    }

    /// The first of `bits`.
    pub fn word(bits: u32) -> &'static str {
        NOTED.get(bits.trailing_zeros() as usize).copied().unwrap_or_default()
    }
}

/// The rule, and the attributes of which a list may have one at most.
const EXCLUSIVE: [(&str, &[&str]); 11] = [
    ("attribute", &["byval", "inalloca", "preallocated", "byref", "nest", "sret"]),
    ("attribute", &["byval", "inalloca", "preallocated", "byref", "nest", "inreg"]),
    ("attribute", &["inalloca", "readonly"]),
    ("attribute", &["sret", "returned"]),
    ("attribute", &["zeroext", "signext"]),
    ("attribute", &["noinline", "alwaysinline"]),
    ("attribute", &["optnone", "optsize", "optdebug"]),
    ("attribute", &["optnone", "minsize", "optdebug"]),
    ("attribute", &["sanitize_realtime", "sanitize_realtime_blocking"]),
    ("attribute", &["writable", "readnone"]),
    ("attribute", &["writable", "readonly"]),
];

/// From LLVM 16 a function's are merged into `memory(...)`.
const ACCESSES: [&[&str]; 3] = [
    &["readnone", "readonly", "writeonly"],
    &["readnone", "inaccessiblememonly"],
    &["readnone", "inaccessiblemem_or_argmemonly"],
];

impl Checker<'_> {
    /// Checks a list. That of a parameter or a result needs its type, and where that is written.
    #[inline]
    pub fn attributes(
        &mut self,
        list: Option<AttributeList<'_>>,
        holder: Holder,
        of: Option<(&Ty, Span)>,
    ) -> Noted {
        list.map_or(Noted::default(), |list| self.attribute_list(list, holder, of))
    }

    fn attribute_list(
        &mut self,
        list: AttributeList<'_>,
        holder: Holder,
        of: Option<(&Ty, Span)>,
    ) -> Noted {
        let (own, ty) = (list.span, of.map_or(list.span, |of| of.1));
        let key =
            (self.text(Span::new(own.start().min(ty.start()), own.end().max(ty.end()))), holder);
        if let Some(&known) = self.seen.attributes.get(&key) {
            return known;
        }
        let reported = self.faults.list.len();
        let (mut all, mut end) = (Vec::new(), own.start());
        for piece in self.faults.read(list.pieces()).unwrap_or_default() {
            self.commas(std::mem::replace(&mut end, piece.span().end()), piece.span(), 0);
            let Piece::Word(attribute) = piece else {
                self.unexpected(piece.span());
                continue;
            };
            match attribute.group_members() {
                Ok(None) => all.extend(self.attribute_place(attribute, holder).map(|()| attribute)),
                _ if !matches!(holder.place, Place::Function | Place::Call) => {
                    self.unexpected(attribute.span())
                }
                members => all.extend(members.ok().flatten().unwrap_or_default()),
            }
        }
        self.commas(end, Span::empty(own.end()), 0);
        if !holder.is_forgotten {
            self.attribute_meanings(&all, of.map(|of| of.0));
        }
        let noted = note(&all);
        // A fault in a group is at one place, however many use it.
        if self.may_keep(reported)
            || of.is_none() && key.0.starts_with(b"#") && !self.faults.judged.is_empty()
        {
            self.seen.attributes.insert(key, noted);
        }
        noted
    }

    /// What LLVM's reader checks.
    fn attribute_place(
        &mut self,
        attribute: Attribute<'_>,
        Holder { place, is_forgotten }: Holder,
    ) -> Option<()> {
        if attribute.is_string() {
            return Some(());
        }
        let (word, at) = (attribute.word(), attribute.span());
        let (fact, what) = match place {
            Place::Function | Place::Call | Place::Group => {
                ("function", "an attribute of a function")
            }
            Place::Parameter => ("parameter", "an attribute of a parameter"),
            Place::Result => ("result", "an attribute of a result"),
        };
        // Only a call may be `builtin`, so the tables do not have it.
        if word == "builtin" && matches!(place, Place::Call | Place::Group) {
            return Some(());
        }
        // It is read as `captures(none)`, whose place only the verifier checks.
        if word == "nocapture" && place == Place::Result && is_forgotten {
            refuse!(self, "misplaced-word.captured-result" => at, "`{word}` is not {what}");
            return None;
        }
        let facts = keywords::word(word.as_bytes());
        if place == Place::Group
            && facts.ever("parameter")
            && !facts.ever(fact)
            && attribute.written_value().is_none()
        {
            refuse!(self, "misplaced-word.in-group" => at, "`{word}` is not {what}");
            self.faults.only_in(facts.takes("known"), at, || format!("`{word}`"));
            return None;
        }
        self.keyword(word.as_bytes(), fact, at, what).then_some(())?;
        ensure!(self, word != "align" || place != Place::Call => "attribute.aligned-call", at,
            "a call has no alignment");
        self.attribute_argument(attribute, place == Place::Group)
    }

    /// What its verifier checks.
    fn attribute_meanings(&mut self, all: &[Attribute<'_>], ty: Option<&Ty>) {
        let mut present = crate::Map::default();
        for &attribute in all {
            present.insert(attribute.word(), attribute);
            match ty {
                Some(ty) if !attribute.is_string() => self.attribute_on(attribute, ty),
                Some(_) => {}
                None => self.function_attribute(attribute),
            }
        }
        let access_rule = if ty.is_some() { "attribute" } else { "attribute.function-accesses" };
        for (rule, words) in EXCLUSIVE.into_iter().chain(ACCESSES.map(|words| (access_rule, words)))
        {
            let mut found = words.iter().filter_map(|word| present.get(word));
            let (Some(first), Some(second)) = (found.next(), found.next()) else { continue };
            self.faults.broke_with(rule, |code| {
                let message =
                    format!("`{}` and `{}` exclude each other", first.word(), second.word());
                crate::Diagnostic::error(code, message)
                    .at(second.span(), "this")
                    .at(first.span(), "and this")
            });
        }
        if let Some(optnone) = present.get("optnone") {
            ensure!(self, present.contains_key("noinline") => "attribute", optnone.span(),
                "`optnone` needs `noinline`");
        }
        if let Some(immarg) = present.get("immarg") {
            ensure!(self, present.keys().all(|word| matches!(*word, "immarg" | "range" | ""))
                => "attribute", immarg.span(), "`immarg` must be its parameter's only attribute");
            ensure!(self, !present.contains_key("range") => "attribute.immarg-range", immarg.span(),
                "`immarg` cannot have a `range`");
        }
    }

    fn attribute_on(&mut self, attribute: Attribute<'_>, ty: &Ty) {
        let (word, at) = (attribute.word(), attribute.span());
        let fact = match (ty.lane(), ty.is_vector()) {
            (Ty::Byte(_), _) => return,
            (Ty::Array(..) | Ty::Struct { .. }, _) if word == "nofpclass" => return,
            (Ty::Pointer(..), false) => "on.pointer",
            (Ty::Pointer(..), true) => "on.pointers",
            (Ty::Int(_), false) => "on.integer",
            (Ty::Int(_), true) => "on.integers",
            (Ty::Float(_), false) => "on.float",
            (Ty::Float(_), true) => "on.floats",
            _ => "on.aggregate",
        };
        let is_void = *ty == Ty::Void && word == "noundef";
        let having =
            if is_void { Versions::NONE } else { keywords::word(word.as_bytes()).takes(fact) };
        // A version that lacks the word has been told so.
        self.faults.refuse(!having & keywords::word(word.as_bytes()).takes("known"), || {
            crate::Diagnostic::error(
                "attribute",
                format!("`{word}` does not suit the type {}", shown(ty)),
            )
            .at(at, "here")
        });
        self.value_attribute(attribute, ty);
    }

    /// Checks what the attributes of a function's or a call's parameters say together. `fixed` is how
    /// many the function's type has.
    pub fn signature_attributes(
        &mut self,
        own: Noted,
        result: Option<&Ty>,
        parameters: &[(Option<&Ty>, Noted, Span)],
        fixed: usize,
        at: Span,
    ) {
        let mut earlier = 0;
        for (place, &(ty, noted, at)) in parameters.iter().enumerate() {
            let repeated = noted.among(earlier & Noted::ONCE);
            ensure!(self, repeated == 0 => "attribute", at,
                "only one parameter can be `{}`", Noted::word(repeated));
            earlier |= noted.bits;
            ensure!(self, !noted.has(Noted::SRET) || place < 2 || place >= fixed => "attribute", at,
                "only the first or the second parameter can be `sret`");
            ensure!(self, !noted.has(Noted::INALLOCA) || place + 1 == parameters.len()
                || place + 1 == fixed => "attribute", at,
                "only the last parameter can be `inalloca`");
            if let (true, Some(ty), Some(result)) = (noted.has(Noted::RETURNED), ty, result) {
                let are_pointers = matches!((ty, result), (Ty::Pointer(..), Ty::Pointer(..)));
                let are_vectors = ty.is_vector()
                    && result.is_vector()
                    && size_in_bits(ty) == size_in_bits(result);
                ensure!(self, ty == result || are_pointers || are_vectors => "attribute", at,
                    "a `returned` parameter must have the result's type, {}", shown(result));
            }
        }
        for place in own.sizes.into_iter().filter_map(|place| place.checked_sub(1)) {
            let parameter = parameters[..fixed.min(parameters.len())].get(usize::from(place));
            ensure!(self, parameter.is_some_and(|each| each.0.is_none_or(|ty| matches!(ty, Ty::Int(_))))
                => "attribute", at, "`allocsize` names the parameter {place}, which is no integer");
        }
    }

    /// The `attributes #N = { ... }` definitions. What they mean is checked where they are used.
    pub fn attribute_groups(&mut self) {
        let mut earlier = crate::Set::default();
        for group in self.module.attribute_groups() {
            let list = group.attribute_list();
            self.attribute_list(list, Holder { place: Place::Group, is_forgotten: true }, None);
            let is_first = earlier.insert(group.id());
            ensure!(self, !is_first || !list.pieces().is_ok_and(|all| all.is_empty())
                => "syntax", group.span(), "a group needs an attribute");
        }
    }
}

fn note(all: &[Attribute<'_>]) -> Noted {
    let mut noted = Noted::default();
    for attribute in all {
        noted.bits |=
            NOTED.iter().position(|word| *word == attribute.word()).map_or(0, |bit| 1 << bit);
        if attribute.word() == "allocsize" {
            let places = attribute.terms().into_iter().filter_map(|term| match term {
                crate::syntax::Term::Number(place) => u16::try_from(place.checked_add(1)?).ok(),
                _ => None,
            });
            noted.sizes = [0; 2];
            noted.sizes.iter_mut().zip(places).for_each(|(size, place)| *size = place);
        }
    }
    noted
}
