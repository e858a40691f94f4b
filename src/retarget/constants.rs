//! Constants, at any depth.

use super::expressions::is_removed;
use super::floats::{self, Literal};
use super::locals::dense_numbers;
use super::lowering::Lowering;
use super::outcome::Loss;
use super::types::Spelt;
use super::words::{self, Verdict};
use crate::base::diagnostic::Result;
use crate::base::name::Quoted;
use crate::ir::Pointers;
use crate::ir::ty::Ty;
use crate::llvm::{keywords, since};
use crate::syntax::{Expression, NESTING_LIMIT, Opcode, Symbol, Value, ValueForm, too_deep};
use std::rc::Rc;

/// A vector with more lanes than this is not written out.
pub(super) const MOST_LANES: u64 = 1 << 16;

impl Lowering<'_> {
    /// Rewrites a constant and the type before it.
    pub fn typed_constant(&mut self, value: Value<'_>, depth: usize) -> Result<()> {
        let spelt = value.ty().map(|ty| self.ty(ty)).transpose()?;
        let wanted = spelt.as_ref().map(|spelt| spelt.text.as_str());
        self.constant(value, spelt.as_deref(), wanted, depth)
    }

    /// Rewrites a constant that has the type `own`. Where pointers are converted, it is cast to `wanted`.
    pub fn constant(
        &mut self,
        value: Value<'_>,
        own: Option<&Spelt>,
        wanted: Option<&str>,
        depth: usize,
    ) -> Result<()> {
        let (range, ty) = (value.range(), own.map_or(&Ty::Void, |own| &own.ty));
        if matches!(ty, Ty::Int(_) | Ty::Array(..) | Ty::Vector(..)) && is_plain_data(&value.text())
        {
            return Ok(());
        }
        if depth > NESTING_LIMIT {
            return Err(too_deep(value.span()));
        }
        let form = value.form()?;
        if let Some(own) = own.filter(|_| self.checks_pointees())
            && let ValueForm::Symbol(symbol) = form
        {
            self.outcome.is_mistyped |= *self.shape(symbol)?.pointer != own.text;
        }
        let wanted = wanted.filter(|_| self.survey.pointers == Pointers::ToBytes);
        let natural = match wanted {
            Some(_) => self.natural_type(&form, own)?,
            None => None,
        };
        let cast = natural.zip(wanted).filter(|(natural, wanted)| **natural != **wanted);
        if let Some((natural, _)) = &cast {
            self.patch.insert(range.start, format_args!("bitcast ({natural} "));
        }
        self.within_constant(value, form, ty, depth)?;
        if let Some((_, wanted)) = cast {
            self.patch.insert(range.end, format_args!(" to {wanted})"));
        }
        Ok(())
    }

    /// The type that the consumer gives a constant by itself. `None` if it takes any type.
    fn natural_type(
        &mut self,
        form: &ValueForm<'_>,
        own: Option<&Spelt>,
    ) -> Result<Option<Rc<str>>> {
        Ok(match form {
            ValueForm::Symbol(symbol) => Some(self.shape(*symbol)?.pointer.clone()),
            ValueForm::Expression(expression) => match expression.opcode() {
                Opcode::GetElementPtr => {
                    let Some(stepped) = expression.written_type() else { return Ok(None) };
                    self.offset_types(stepped, expression.operands())?
                        .map(|types| types.result.to_string().into())
                }
                Opcode::Unknown => {
                    match expression.operands().next().and_then(|only| only.symbol()) {
                        Some(symbol) => Some(self.shape(symbol)?.pointer.clone()),
                        None => None,
                    }
                }
                opcode => match (own, expression.written_type().filter(|_| opcode.is_cast())) {
                    (Some(own), _) => Some(own.text.as_str().into()),
                    (None, Some(result)) => Some(self.read_type(result)?.text.as_str().into()),
                    (None, None) => Some("i8*".into()),
                },
            },
            ValueForm::BlockAddress { .. } | ValueForm::Aggregate(_) | ValueForm::Splat(_) => {
                own.map(|own| own.text.as_str().into())
            }
            _ => None,
        })
    }

    fn within_constant(
        &mut self,
        value: Value<'_>,
        form: ValueForm<'_>,
        ty: &Ty,
        depth: usize,
    ) -> Result<()> {
        let (consumer, range) = (&self.survey.consumer, value.range());
        match form {
            ValueForm::Symbol(symbol) => {
                // Another module may call a function whose address is taken. A callee has no type.
                if value.ty().is_some()
                    && symbol.linkage().is_local()
                    && let Some(signature) = &self.shape(symbol)?.signature
                {
                    self.check_passing(signature, true, range)?;
                }
                self.reference(symbol, value)
            }
            ValueForm::Float => match floats::respelt(value, ty) {
                Literal::Keep => {}
                Literal::Replace(text) => self.patch.replace(range, text),
                Literal::Unreadable => self.refuse(range, "this floating-point literal"),
            },
            ValueForm::Poison if !consumer.reads(since::POISON) => {
                self.patch.replace(range, "undef")
            }
            ValueForm::Aggregate(elements) => {
                elements
                    .into_iter()
                    .try_for_each(|element| self.typed_constant(element, depth + 1))?;
            }
            ValueForm::Splat(lane) if consumer.reads(since::SPLAT) => {
                self.typed_constant(lane, depth + 1)?
            }
            ValueForm::Splat(lane) => {
                let own = lane.ty().map(|ty| self.check_type(ty)).transpose()?;
                let wanted = own.as_ref().map(|own| own.text.as_str());
                let lane = self.spelt(lane.range(), |this| {
                    this.constant(lane, own.as_deref(), wanted, depth + 1)
                })?;
                match ty {
                    Ty::Vector(..=MOST_LANES, _) => self.patch.replace(range, ty.splat(lane)),
                    _ => self.refuse(range, "`splat` of a scalable or huge vector"),
                }
            }
            ValueForm::Expression(expression) => self.expression(&expression, depth)?,
            ValueForm::BlockAddress { function, block } => {
                self.block_address(value, function, block)?
            }
            ValueForm::Assembly { flags, .. } => {
                for flag in flags {
                    self.word(words::assembly_flag(flag), flag.as_bytes(), range.clone());
                }
            }
            ValueForm::Metadata(metadata) => self.metadata(metadata, depth + 1)?,
            ValueForm::Local => self.refuse(range, "a local value within metadata"),
            ValueForm::Integer(_) if matches!(ty, Ty::Float(_) | Ty::BfloatBits) => {
                self.refuse(range, "this floating-point literal");
            }
            ValueForm::Unknown => {
                self.refuse(range, format!("the constant {}", Quoted(&value.text())))
            }
            _ => {}
        }
        Ok(())
    }

    /// Rewrites `@name`, if the symbol's number changes.
    pub fn reference(&mut self, symbol: Symbol<'_>, written: Value<'_>) {
        if symbol.as_function().is_some() && symbol.name().starts_with(b"llvm.") {
            let is_kept = |name: &String| symbol.name() == name[1..].trim_matches('"');
            if !self.survey.kept_intrinsics.get(&symbol.index()).is_some_and(is_kept) {
                self.refuse(written.range(), "the address of an intrinsic");
            }
        }
        if let Some(number) = self.new_number(symbol) {
            self.patch.replace(written.range(), format_args!("@{number}"));
        }
    }

    pub fn new_number(&self, symbol: Symbol<'_>) -> Option<u64> {
        let numbers = &self.survey.symbol_numbers;
        if numbers.is_empty() { None } else { numbers.get(&symbol.number()?).copied() }
    }

    fn expression(&mut self, expression: &Expression<'_>, depth: usize) -> Result<()> {
        let (consumer, range) = (&self.survey.consumer, expression.range());
        let (opcode, word) = match expression.opcode() {
            Opcode::PtrToAddr if !consumer.reads(since::PTRTOADDR) => {
                (Opcode::PtrToInt, "ptrtoint")
            }
            opcode => (opcode, expression.word()),
        };
        if is_removed(expression, consumer) {
            self.outcome.has_removed_expressions = true;
        } else if !consumer.is_within(keywords::word(word.as_bytes()).of("expression")) {
            self.refuse(range, format!("the constant expression `{word}`"));
            return Ok(());
        }
        // Before it had bounds, it stood before an index.
        if consumer.range.last >= since::BOUNDED_INRANGE
            && let Some(mark) = expression.inner_word("inrange")
        {
            self.patch.replace(mark.start()..self.survey.module.code_after(mark.end()), "");
            self.outcome.losses.insert(Loss::Hints);
        }
        let operands: Vec<_> = expression.operands().collect();
        let mut types: Vec<_> = operands.iter().filter_map(Value::ty).collect();
        types.extend(expression.written_type());
        let mut has_bfloat = false;
        for &ty in &types {
            has_bfloat |= self.read_type(ty)?.ty.is_bfloat_bits();
        }
        if has_bfloat && is_arithmetic(opcode) {
            self.refuse(range.clone(), "a constant expression that computes with `bfloat`");
        }

        let (mut head, mut differs) = (vec![word], word != expression.word());
        for flag in expression.flags() {
            match words::verdict(words::flag(opcode, flag.as_bytes()), consumer.range.first) {
                Verdict::Keep => head.push(flag),
                Verdict::Drop => {
                    differs = true;
                    self.outcome.losses.insert(Loss::Hints);
                }
                Verdict::Refuse => self.refuse(range.clone(), format!("`{flag}`")),
            }
        }
        if differs && let Some(first) = types.iter().filter_map(|ty| Some(ty.range()?.start)).min()
        {
            head.retain(|&flag| flag != "inrange");
            self.patch.replace(range.start..first, format_args!("{} (", head.join(" ")));
        }

        let mut rest = &operands[..];
        if let Some(written) = expression.written_type() {
            self.ty(written)?;
            if opcode == Opcode::GetElementPtr {
                self.constant_offset(written, &operands, depth)?;
                rest = rest.get(1..).unwrap_or_default();
            }
        } else if opcode == Opcode::GetElementPtr {
            self.refuse(range, "`getelementptr` as LLVM 3.6 wrote it");
        }
        rest.iter().try_for_each(|&operand| self.typed_constant(operand, depth + 1))
    }

    fn block_address(
        &mut self,
        whole: Value<'_>,
        function: Symbol<'_>,
        block: Value<'_>,
    ) -> Result<()> {
        let is_numbered = block.text().get(1).is_some_and(u8::is_ascii_digit);
        let mut block_name = None;
        if is_numbered
            && !self.survey.consumer.reads(since::LOCAL_NUMBERING_GAPS)
            && let Some(function) = function.as_function()
        {
            let body = function.body()?;
            let number = body.resolve(block).and_then(|block| block.number());
            block_name = number
                .and_then(|number| dense_numbers(&body).get(&number).map(|new| format!("%{new}")));
        }
        let function_name = self.new_number(function).map(|number| format!("@{number}"));
        if block_name.is_some() || function_name.is_some() {
            let function = function_name.unwrap_or_else(|| function.reference().to_string());
            let block = block_name.unwrap_or_else(|| block.to_string());
            self.patch.replace(whole.range(), format_args!("blockaddress({function}, {block})"));
        }
        Ok(())
    }
}

/// Whether it reads its operands or gives its result as floating-point numbers.
pub(super) fn is_arithmetic(opcode: Opcode) -> bool {
    use Opcode::*;
    matches!(
        opcode,
        FNeg | FAdd
            | FSub
            | FMul
            | FDiv
            | FRem
            | FCmp
            | FPTrunc
            | FPExt
            | FPToUI
            | FPToSI
            | UIToFP
            | SIToFP
    )
}

/// Integers and tables of them need no change, and may be too large to be worth parsing.
fn is_plain_data(text: &[u8]) -> bool {
    text.starts_with(b"c\"")
        || text.iter().all(|byte| byte.is_ascii_digit() || b"ix-, []<>{}\r\n".contains(byte))
}
