//! Whether a constant is well formed and has the type that is written before it.

use super::checker::Checker;
use super::faults::shown;
use super::operations::Operation;
use super::types::{is_first_class, is_pointer};
use crate::Set;
use crate::base::diagnostic::Diagnostic;
use crate::base::span::Span;
use crate::ir::ty::{I1, I8, I32, I64, Ty};
use crate::llvm::{FloatType, Opcode, Versions, since};
use crate::syntax::{
    Enclosure, Expression, Key, NESTING_LIMIT, Piece, Symbol, Value, ValueForm, too_deep,
};

/// The blocks of a function, the entry first. `None` if it cannot be read.
pub(super) type Labels = Option<Set<Key<'static>>>;

impl Checker<'_> {
    /// Checks a constant that has its type before it, and gives that type.
    pub fn typed_constant(&mut self, value: Value<'_>, depth: usize) -> Option<Ty> {
        let Some(written) = value.ty() else {
            refuse!(self, "syntax" => value.span(), "a type must stand before {}", shown(value));
            return None;
        };
        let ty = self.ty(written)?;
        self.constant(value, &ty, depth);
        Some(ty)
    }

    #[inline]
    pub fn constant(&mut self, value: Value<'_>, ty: &Ty, depth: usize) {
        if !(value.is_digits() && matches!(ty, Ty::Int(_))) {
            self.other_constant(value, ty, depth);
        }
    }

    fn other_constant(&mut self, value: Value<'_>, ty: &Ty, depth: usize) -> Option<()> {
        let at = value.span();
        if value.is_symbol() {
            let symbol = self.symbol_used(value)?;
            return self.has_address_type(symbol, ty, at);
        }
        if depth > NESTING_LIMIT {
            return self.faults.read(Err(too_deep(at)));
        }
        let fits = match self.faults.read(value.form())? {
            ValueForm::Integer(_) if value.is_digits() => matches!(ty, Ty::Byte(_)),
            ValueForm::Integer(_) => *ty == I1,
            ValueForm::Float => matches!(*ty, Ty::Float(float) if self.float(float, at)),
            ValueForm::Null => is_pointer(ty),
            ValueForm::None => *ty == Ty::Token,
            form @ (ValueForm::Undef | ValueForm::Poison | ValueForm::Zero) => {
                if matches!(form, ValueForm::Poison) {
                    self.faults.only_in(Versions::since(since::POISON), at, || "`poison`".into());
                }
                self.is_placeholder_type(ty, at)
            }
            ValueForm::Bytes(bytes) => {
                let is_bytes = |each: &Ty| matches!(*each, I8 | Ty::Byte(8));
                require!(self, matches!(ty, Ty::Array(length, each)
                    if is_bytes(each) && *length == bytes.len() as u64) => "constant", at,
                    "this string has the type `[{} x i8]`, not {}", bytes.len(), shown(ty));
                true
            }
            ValueForm::Aggregate(elements) => return self.aggregate(value, &elements, ty, depth),
            ValueForm::Splat(lane) => {
                self.faults.only_in(Versions::since(since::SPLAT), at, || "`splat`".into());
                self.typed_constant(lane, depth + 1)? == *ty.lane() && ty.is_vector()
            }
            ValueForm::Expression(expression) => {
                let own = self.expression(&expression, depth)?;
                require!(self, own == *ty => "mismatch", at,
                    "this expression has the type {}, not {}", shown(&own), shown(ty));
                true
            }
            ValueForm::BlockAddress { function, block } => {
                self.block_address(function, block, at);
                matches!(ty, Ty::Pointer(_, pointee) if pointee.as_deref().is_none_or(|to| *to == I8))
            }
            ValueForm::Local => {
                refuse!(self, "constant" => at, "a constant must stand here, not {}", shown(value));
                true
            }
            ValueForm::Unknown => {
                let word = self.text(at);
                let error =
                    Diagnostic::error("unknown-word", format!("{} is not a value", shown(value)));
                let others =
                    ["null", "none", "undef", "poison", "zeroinitializer", "true", "false"];
                let error = self.faults.suggest(error.at(at, "here"), word, others);
                return self.faults.read(Err(error));
            }
            ValueForm::Assembly { .. } => is_pointer(ty),
            ValueForm::Symbol(_) | ValueForm::Metadata(_) => false,
        };
        require!(self, fits => "constant", at,
            "{} is no value of the type {}", shown(value), shown(ty));
        Some(())
    }

    /// Whether `undef`, `poison` and `zeroinitializer` can have this type.
    fn is_placeholder_type(&mut self, ty: &Ty, at: Span) -> bool {
        ensure!(self, !self.is_opaque(ty, at) => "constant.opaque", at,
            "{} is opaque, so it has no constants", shown(ty));
        is_first_class(ty) && *ty != Ty::Label
    }

    /// The symbol that `@name` means, where it is not called.
    pub fn symbol_used<'v>(&mut self, value: Value<'v>) -> Option<Symbol<'v>> {
        let found = value.symbol();
        if found.is_none() {
            let module = self.module;
            self.undefined(value.span(), "", module.symbols().map(|symbol| symbol.reference()));
        }
        found
    }

    pub fn address_type(&mut self, symbol: Symbol<'_>) -> Option<Ty> {
        // Metadata may name every function, and few say where they lie.
        if !self.has_typed_pointers()
            && symbol.as_function().is_some_and(|function| !function.may_name_space())
        {
            return Some(Ty::Pointer(self.tables.program_space, None));
        }
        let declared = self.declared(symbol)?;
        Some(match self.has_typed_pointers() {
            true => Ty::pointer_to(declared.ty.clone(), declared.space),
            false => Ty::Pointer(declared.space, None),
        })
    }

    pub fn has_address_type(&mut self, symbol: Symbol<'_>, ty: &Ty, at: Span) -> Option<()> {
        let own = self.address_type(symbol)?;
        if own != *ty {
            self.mismatch(at, &own, ty, symbol.name_span());
            return None;
        }
        Some(())
    }

    /// The name at `at`, which is defined at `definition`, is used with another type than its own.
    #[cold]
    pub fn mismatch(&mut self, at: Span, own: &Ty, used: &Ty, definition: Span) {
        let name = self.quoted(at);
        self.faults.broke_with("mismatch", |code| {
            Diagnostic::error(
                code,
                format!("{name} has the type {}, not {}", shown(own), shown(used)),
            )
            .at(at, "used here")
            .at(definition, "defined here")
        });
    }

    /// Gives whether a literal is spelt for this type.
    fn float(&mut self, ty: FloatType, at: Span) -> bool {
        use FloatType::*;
        let literal = self.module.word(at);
        let own_bits =
            [("0xH", Half), ("0xR", Bfloat), ("0xK", X86Fp80), ("0xL", Fp128), ("0xM", PpcFp128)];
        if let Some((_, own)) = own_bits.iter().find(|(start, _)| literal.starts_with(start)) {
            ensure!(self, *own == ty || own.bits() != ty.bits() => "constant.other-float", at,
                "`{literal}` is spelt for `{}`", own.as_str());
            return own.bits() == ty.bits();
        }
        let is_bits = literal.starts_with("0x") && !literal.contains('.');
        let value = if is_bits { Double.value_of(literal) } else { literal.parse().ok() };
        let Some(value) = value.filter(|_| !literal.ends_with("inf")) else {
            self.faults.only_in(Versions::since(since::FLOAT_SPELLINGS), at, || shown(literal));
            return literal
                .strip_prefix("f0x")
                .is_none_or(|digits| digits.len() as u32 * 4 <= ty.bits());
        };
        let rule = if is_bits { "constant" } else { "constant.inexact" };
        match ty.holds(value) {
            Some(is_exact) => ensure!(self, is_exact => rule, at,
                "`{}` cannot hold {} exactly", ty.as_str(), shown(literal)),
            None => ensure!(self, false => "constant.wide-float", at,
                "a constant of the type `{}` must be spelt in its own bits", ty.as_str()),
        };
        true
    }

    fn aggregate(
        &mut self,
        value: Value<'_>,
        elements: &[Value<'_>],
        ty: &Ty,
        depth: usize,
    ) -> Option<()> {
        let at = value.span();
        let body = match ty {
            Ty::Named(named) => {
                let is_defined = self.module.named_type_at(named.place).span().start() < at.start();
                ensure!(self, is_defined || elements.is_empty() => "constant", at,
                    "{} must be defined before this constant", shown(ty));
                self.types.body(named).ok()?.unwrap_or(Ty::structure([]))
            }
            _ => ty.clone(),
        };
        let length = match (&body, value.enclosure()) {
            (Ty::Array(length, _), Enclosure::Array)
            | (Ty::Vector(length, _), Enclosure::Vector) => *length,
            (Ty::Struct { fields, is_packed: false }, Enclosure::Struct)
            | (Ty::Struct { fields, is_packed: true }, Enclosure::PackedStruct) => {
                fields.len() as u64
            }
            _ => {
                refuse!(self, "constant" => at,
                    "these brackets do not suit the type {}", shown(ty));
                return None;
            }
        };
        require!(self, elements.len() as u64 == length => "constant", at,
            "the number of elements must be {length} for the type {}, not {}", shown(ty),
            elements.len());
        for (index, element) in elements.iter().enumerate() {
            let wanted = match &body {
                Ty::Struct { fields, .. } => &fields[index],
                Ty::Array(_, each) | Ty::Vector(_, each) => each,
                _ => continue,
            };
            let Some(own) = self.typed_constant(*element, depth + 1) else { continue };
            ensure!(self, own == *wanted => "mismatch", Piece::Value(None, *element).span(),
                "this element has the type {}, not {}", shown(&own), shown(wanted));
        }
        Some(())
    }

    fn block_address(&mut self, function: Symbol<'_>, block: Value<'_>, at: Span) -> Option<()> {
        let place = self.block_place(function, block, at)?;
        // An address that only metadata uses does not count.
        ensure!(self, place != 0 || self.module.symbol_at(at.start()).is_none() => "control-flow",
            at, "the entry block has no address");
        Some(())
    }

    /// The index of a block that is named from outside its function.
    pub fn block_place(
        &mut self,
        function: Symbol<'_>,
        block: Value<'_>,
        at: Span,
    ) -> Option<usize> {
        let defined = function.as_function().filter(|function| function.is_definition());
        require!(self, defined.is_some() => "constant", at,
            "only a function with a body has blocks");
        let labels = self.tables.labels()[function.index()].get_or_init(|| {
            let body = defined?.body().ok()?;
            Some(body.blocks().map(|block| block.local().key().into_owned()).collect())
        });
        let place = labels.as_ref()?.get_index_of(&Key::of(self.text(block.span())).into_owned());
        require!(self, place.is_some() => "undefined", block.span(),
            "{} has no block {}", shown(function.reference()), shown(block));
        place
    }

    /// Checks a constant expression, and gives its type.
    pub fn expression(&mut self, expression: &Expression<'_>, depth: usize) -> Option<Ty> {
        let (at, word, opcode) = (expression.span(), expression.word(), expression.opcode());
        let word_at = Span::new(at.start(), at.start() + word.len());
        self.keyword(word.as_bytes(), "expression", word_at, "a constant expression")
            .then_some(())?;
        let pieces = expression.pieces();
        if let ("no_cfi" | "dso_local_equivalent", [Piece::Value(_, name)]) = (word, &pieces[..]) {
            let symbol = self.symbol_used(*name)?;
            return self.address_type(symbol);
        }
        let mut operation = Operation::new(opcode, at);
        let (mut is_whole, mut layout) = (true, String::new());
        for piece in pieces {
            match piece {
                Piece::Value(_, value) => match self.typed_constant(value, depth + 1) {
                    Some(ty) => operation.operands.push((value, ty)),
                    None => is_whole = false,
                },
                Piece::Type(ty) => operation.written = Some(self.ty(ty)?),
                Piece::Index(index) => operation.indices.push(index),
                other => self.unexpected(other.span()),
            }
            layout.push(if matches!(piece, Piece::Value(..)) {
                'v'
            } else if matches!(piece, Piece::Type(_)) {
                't'
            } else {
                'i'
            });
        }
        is_whole.then_some(())?;
        let is_laid_out = match opcode {
            Opcode::GetElementPtr => is_run(layout.strip_prefix('t').unwrap_or(&layout), 'v'),
            Opcode::ExtractValue => layout.strip_prefix('v').is_some_and(|rest| is_run(rest, 'i')),
            Opcode::InsertValue => layout.strip_prefix("vv").is_some_and(|rest| is_run(rest, 'i')),
            Opcode::Select | Opcode::InsertElement | Opcode::ShuffleVector => layout == "vvv",
            Opcode::FNeg => layout == "v",
            Opcode::Unknown => is_run(&layout, 'v') && (2..=5).contains(&layout.len()),
            _ if opcode.is_cast() => layout == "vt",
            _ => layout == "vv",
        };
        require!(self, is_laid_out && expression.inner_word("to").is_some() == opcode.is_cast()
            => "syntax", at, "these are not the operands of `{word}`");
        if opcode == Opcode::Unknown {
            return self.signed_pointer(&operation);
        }
        self.expression_flags(expression, &operation);
        self.operation(&operation)
    }

    fn expression_flags(&mut self, expression: &Expression<'_>, operation: &Operation<'_>) {
        let (at, mut flags) = (operation.span, expression.written_flags());
        if operation.opcode == Opcode::GetElementPtr {
            if flags.pop_if(|last| last.word() == "inrange").is_some() {
                refuse!(self, "syntax.inrange-bounds" => at,
                    "`inrange` must stand before an index");
            }
            ensure!(self, expression.inner_word("inrange").is_none() => "syntax.inrange-index", at,
                "`inrange` must stand before the operands, with its bounds");
        }
        self.flags(operation.opcode, &flags, at);
    }

    /// `ptrauth (ptr @f, i32 0, i64 0, ptr null)`
    fn signed_pointer(&mut self, operation: &Operation<'_>) -> Option<Ty> {
        for (place, (value, ty)) in operation.operands.iter().enumerate() {
            let (fits, wanted) = match place {
                1 => (*ty == I32 && value.unsigned().is_some(), "an `i32`"),
                2 => (*ty == I64 && value.unsigned().is_some(), "an `i64`"),
                _ => (is_pointer(ty), "a pointer"),
            };
            require!(self, fits => "operand", value.span(),
                "this operand of `ptrauth` must be {wanted}");
        }
        Some(operation.operands[0].1.clone())
    }
}

fn is_run(layout: &str, letter: char) -> bool {
    !layout.is_empty() && layout.chars().all(|each| each == letter)
}
