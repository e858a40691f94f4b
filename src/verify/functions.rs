//! A function's header: its qualifiers, calling convention, result, parameters and clauses.

use super::attributes::{Holder, Noted, Place};
use super::body::Header;
use super::checker::{Checker, Declared};
use super::faults::shown;
use super::symbols::shared_rank;
use super::types::{is_amx, is_first_class, is_returnable};
use crate::base::span::Span;
use crate::ir::ty::{Signature, Ty};
use crate::llvm::{Linkage, Versions, conventions, keywords};
use crate::syntax::{Argument, Attribute, AttributeList, Function, Parameter, Piece, Term};
use std::sync::Arc;

/// The rank of a function's attributes among what follows its parameters.
const ATTRIBUTES: u8 = 3;

/// The rank of a clause after the parameters, and what it takes.
fn clause(word: Attribute<'_>) -> Option<(u8, Argument)> {
    Some(match word.word() {
        "unnamed_addr" | "local_unnamed_addr" => (1, Argument::Nothing),
        "addrspace" => (2, Argument::Parentheses),
        "section" => (4, Argument::String),
        "partition" => (5, Argument::String),
        "comdat" => (6, word.argument()),
        "align" => (7, word.argument()),
        "prefalign" => (8, Argument::Parentheses),
        "gc" => (9, Argument::String),
        "prefix" => (10, Argument::Nothing),
        "prologue" => (11, Argument::Nothing),
        "personality" => (12, Argument::Nothing),
        _ => return None,
    })
}

impl Checker<'_> {
    pub fn function(&mut self, function: Function<'_>) -> Option<()> {
        let is_reserved = function.name().starts_with(b"llvm.");
        let is_forgotten = is_reserved && super::intrinsics::is_ever_known(&function.name());
        let holder = |place| Holder { place, is_forgotten };
        let mut header = Header { is_variadic: function.is_variadic(), ..Header::default() };
        self.function_head(function, &mut header, holder(Place::Result));
        let body = function.is_definition().then(|| function.body());
        let parameters = match &body {
            Some(Ok(body)) => body.parameters().filter_map(|local| local.as_parameter()).collect(),
            _ => self.faults.read(function.parameters())?,
        };
        self.parameter_names(&parameters, body.is_some());
        header.parameters =
            parameters.iter().map(|each| self.parameter(each, holder(Place::Parameter))).collect();
        self.function_tail(function, &mut header, holder(Place::Function));
        if !is_reserved {
            self.ordinary_signature(function, &header, &parameters);
        } else if function.is_definition() {
            refuse!(self, "intrinsic" => function.name_span(),
                "a name that starts with `llvm.` cannot have a body");
        } else {
            self.intrinsic_declaration(function);
        }
        let is_noted = |noted: Noted| noted != Noted::default();
        if !is_forgotten
            && (is_noted(header.attributes)
                || header.parameters.iter().any(|each| is_noted(each.1)))
        {
            let each = header.parameters.iter().zip(&parameters);
            let each =
                Vec::from_iter(each.map(|((ty, noted), at)| (ty.as_ref(), *noted, at.span())));
            self.signature_attributes(
                header.attributes,
                header.result.as_ref(),
                &each,
                each.len(),
                function.name_span(),
            );
        }
        self.function_convention(function, &header, &parameters);
        let body = self.faults.read(body?)?;
        self.body(&body, &header);
        Some(())
    }

    pub fn function_declaration(&mut self, function: Function<'_>) -> Option<Declared> {
        let result = self.ty_or_void(function.return_type().ok()?)?;
        let forgotten = |place| Holder { place, is_forgotten: true };
        let (mut parameters, mut attributes) = (Vec::new(), vec![Noted::default()]);
        for parameter in function.parameters().ok()? {
            let (ty, noted) = self.parameter(&parameter, forgotten(Place::Parameter));
            parameters.push(ty?);
            attributes.push(noted);
        }
        let mut space = self.tables.program_space;
        for piece in function.trailing_pieces().ok()? {
            match piece {
                Piece::Word(word) if word.word() == "addrspace" => {
                    space = self.space_clause(word)?
                }
                _ => {}
            }
        }
        if attributes.iter().all(|noted| *noted == Noted::default()) {
            attributes = Vec::new();
        }
        let signature = Signature { result, parameters, is_variadic: function.is_variadic() };
        Some(Declared { space, ty: Ty::Function(Arc::new(signature)), attributes })
    }

    fn function_head(
        &mut self,
        function: Function<'_>,
        header: &mut Header,
        holder: Holder,
    ) -> Option<()> {
        let pieces = self.faults.read(function.leading_pieces())?;
        let attached =
            pieces.iter().take_while(|piece| matches!(piece, Piece::Attachment(_))).count();
        self.symbol_attachments(*function, &pieces[..attached]);
        let words = self.plain_words(&pieces[attached..]);
        let (mut rest, mut last) = (&words[..], 0);
        while let Some((word, later)) = rest.split_first()
            && let Some(rank) = shared_rank(word.word())
        {
            self.in_order(*word, rank, &mut last, Argument::Nothing);
            rest = later;
        }
        self.linkage(*function, &words);
        let (linkage, at) =
            (function.linkage(), words.first().map_or(function.span(), |first| first.span()));
        let (fits, what) = match function.is_definition() {
            true => (
                !matches!(linkage, Linkage::ExternWeak | Linkage::Common | Linkage::Appending),
                "definition",
            ),
            false => (matches!(linkage, Linkage::External | Linkage::ExternWeak), "declaration"),
        };
        ensure!(self, fits => "linkage", at,
            "a function's {what} cannot be `{}`", linkage.as_str());
        header.convention = self.convention(&mut rest);
        let written = self.faults.read(function.return_type())?;
        let (ty, at) = (self.ty_or_void(written)?, written.span()?);
        self.attributes(AttributeList::over(rest), holder, Some((&ty, at)));
        require!(self, is_returnable(&ty) => "type", at, "a function cannot return {}", shown(&ty));
        header.result = Some(ty);
        Some(())
    }

    /// Takes a calling convention from the start of `words`, and gives its number.
    #[inline]
    pub fn convention(&mut self, words: &mut &[Attribute<'_>]) -> u64 {
        let Some((first, rest)) = words.split_first() else { return 0 };
        let (word, at) = (first.word(), first.span());
        let facts = keywords::word(word.as_bytes());
        let number = match (word.strip_prefix("cc").map(str::parse), first.argument()) {
            (Some(Ok(number)), Argument::Nothing) => Some(number),
            (_, Argument::Number) if word == "cc" => first.number(),
            (_, Argument::Parentheses) if word == "riscv_vls_cc" => Some(conventions::RISCV_VLS),
            (_, Argument::Nothing) => {
                facts.in_group("convention").last().and_then(|last| last.0.parse().ok())
            }
            _ => None,
        };
        let Some(number) = number else { return 0 };
        if facts.ever("known") {
            self.faults.only_in(facts.takes("known"), at, || format!("`{word}`"));
        }
        *words = rest;
        number
    }

    fn parameter(&mut self, parameter: &Parameter<'_>, holder: Holder) -> (Option<Ty>, Noted) {
        let at = parameter.ty().span().unwrap_or_default();
        let Some(ty) = self.ty(parameter.ty()) else { return Default::default() };
        if !ensure!(self, is_first_class(&ty) => "type", at,
            "a parameter cannot have the type {}", shown(&ty))
        {
            return Default::default();
        }
        ensure!(self, !matches!(ty, Ty::Label) => "type.label-parameter", at,
            "a parameter cannot be a `label`");
        ensure!(self, !self.is_opaque(&ty, at) => "type.opaque-parameter", at,
            "a parameter's struct must be defined before it, and not as opaque");
        let noted = self.attributes(parameter.attribute_list(), holder, Some((&ty, at)));
        (Some(ty), noted)
    }

    fn function_tail(
        &mut self,
        function: Function<'_>,
        header: &mut Header,
        holder: Holder,
    ) -> Option<()> {
        let pieces = self.faults.read(function.trailing_pieces())?;
        let attached = pieces.iter().position(|piece| matches!(piece, Piece::Attachment(_)));
        let (clauses, attachments) = pieces.split_at(attached.unwrap_or(pieces.len()));
        let (mut attributes, mut last, mut is_unnamed) = (Vec::new(), 0, false);
        for piece in clauses {
            let (Piece::Word(word) | Piece::Value(Some(word), _)) = *piece else { continue };
            // Among the attributes, `align` is one of them.
            let Some((rank, argument)) =
                clause(word).filter(|_| word.word() != "align" || last > ATTRIBUTES)
            else {
                if last > ATTRIBUTES {
                    self.no_qualifier(word, &["section", "comdat", "align", "gc", "personality"]);
                } else {
                    attributes.push(word);
                    last = ATTRIBUTES;
                }
                continue;
            };
            if self.in_order(word, rank, &mut last, argument).is_some() {
                is_unnamed |= word.word() == "unnamed_addr";
                self.function_clause(function, header, word, piece);
            }
        }
        header.attributes = self.attributes(AttributeList::over(&attributes), holder, None);
        let at = function.name_span();
        if !holder.is_forgotten {
            ensure!(self, !header.attributes.has(Noted::BUILTIN) => "attribute", at,
                "only a call can be `builtin`");
            ensure!(self, is_unnamed || !header.attributes.has(Noted::JUMPTABLE) => "attribute", at,
                "`jumptable` needs `unnamed_addr`");
        }
        if let Some(first) = attachments.first().filter(|_| !function.is_definition()) {
            refuse!(self, "syntax" => first.span(),
                "a declaration's attachments stand just after `declare`");
        }
        header.subprogram = self.symbol_attachments(*function, attachments);
        Some(())
    }

    fn function_clause(
        &mut self,
        function: Function<'_>,
        header: &mut Header,
        word: Attribute<'_>,
        piece: &Piece<'_>,
    ) {
        let at = word.span();
        match (word.word(), piece) {
            ("addrspace", _) => {
                let having = Versions::since(crate::llvm::since::FUNCTION_ADDRESS_SPACES);
                self.faults.only_in(having, at, || "a function's `addrspace`".into());
                self.space_clause(word);
            }
            ("comdat", _) => _ = self.comdat_clause(*function, word),
            ("align", _) => _ = self.alignment(word),
            ("prefalign", _) => {
                ensure!(self, matches!(word.terms()[..], [Term::Number(bytes)]
                    if bytes.count_ones() == 1) => "alignment", at,
                    "an alignment must be a power of two");
            }
            ("gc", _) => header.has_collector = true,
            (word, Piece::Value(_, value)) => {
                header.has_personality |= word == "personality";
                ensure!(self, function.is_definition() || word != "personality" => "exception", at,
                    "a declaration cannot have a `personality`");
                self.typed_constant(*value, 0);
            }
            _ => {}
        }
    }

    /// Checks that a function which is no intrinsic has none of the types and attributes of those.
    fn ordinary_signature(
        &mut self,
        function: Function<'_>,
        header: &Header,
        parameters: &[Parameter<'_>],
    ) {
        if let Some(result) = &header.result {
            self.ordinary_type(result, function.name_span(), "return");
        }
        for ((ty, noted), parameter) in header.parameters.iter().zip(parameters) {
            ty.iter().for_each(|ty| self.ordinary_type(ty, parameter.span(), "take"));
            let special = noted.among(Noted::IMMARG | Noted::ELEMENTTYPE);
            ensure!(self, special == 0 => "attribute", parameter.span(),
                "`{}` is only for intrinsics", Noted::word(special));
        }
    }

    #[inline]
    pub fn ordinary_type(&mut self, ty: &Ty, at: Span, verb: &str) {
        let rule = match ty {
            Ty::Metadata | Ty::Token => "type",
            _ if is_amx(ty) => "type.amx-signature",
            _ => return,
        };
        refuse!(self, rule => at, "only an intrinsic can {verb} {}", shown(ty));
    }

    fn function_convention(
        &mut self,
        function: Function<'_>,
        header: &Header,
        parameters: &[Parameter<'_>],
    ) {
        use conventions::*;
        let (convention, at) = (header.convention, function.name_span());
        let is_shader = SHADERS.contains(&convention);
        let is_kernel = matches!(convention, AMDGPU_KERNEL | SPIR_KERNEL);
        if is_kernel {
            ensure!(self, header.result.as_ref().is_none_or(|ty| *ty == Ty::Void)
                => "convention", at, "a kernel must return `void`");
        }
        ensure!(self, !header.is_variadic || !is_kernel && !is_shader
            && !FIXED.contains(&convention) => "convention", at,
            "a function of this calling convention cannot take `...`");
        for (place, ((_, noted), parameter)) in header.parameters.iter().zip(parameters).enumerate()
        {
            let at = parameter.span();
            ensure!(self, !noted.has(Noted::SRET) || !is_kernel && !is_shader => "convention", at,
                "a kernel or a shader cannot have an `sret` parameter");
            ensure!(self, !noted.has(Noted::BYVAL | Noted::INALLOCA | Noted::PREALLOCATED)
                || convention != AMDGPU_KERNEL && !is_shader => "convention.amdgpu-byval", at,
                "a kernel or a shader for AMD GPUs cannot take a parameter on the stack; use `byref`");
            ensure!(self, convention != X86_INTERRUPT || place > 0 || noted.has(Noted::BYVAL)
                => "convention.interrupt-frame", at,
                "the first parameter of `x86_intrcc` must be `byval`");
        }
    }
}
