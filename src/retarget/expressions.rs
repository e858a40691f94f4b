//! Constant expressions that a consumer no longer has. Each is folded, or else becomes instructions.
//!
//! This works on text that is otherwise ready. What is left of them, as in an initializer that depends on
//! an address, fails the check of the output.

use super::consumer::Abilities;
use super::fold::fold;
use super::locals::Locals;
use crate::Map;
use crate::base::diagnostic::Result;
use crate::edit::Patch;
use crate::llvm::keywords;
use crate::syntax::{Body, Expression, Instruction, Module, Opcode, TypeForm, Value, ValueForm};

pub(super) fn is_removed(expression: &Expression<'_>, consumer: &Abilities) -> bool {
    let having = keywords::word(expression.word().as_bytes()).of("expression");
    let last = having.iter().next_back();
    last.is_some_and(|last| last < consumer.range.last)
}

pub(super) fn without_removed(text: &[u8], consumer: &Abilities) -> Result<Vec<u8>> {
    let module = Module::parse(text)?;
    let mut raising = Raising {
        consumer,
        patch: Patch::new(&module),
        locals: Locals::default(),
        lines: Vec::new(),
        divides: false,
    };
    for variable in module.variables() {
        variable.initializer()?.map(|value| raising.fold_within(value)).transpose()?;
    }
    for node in module.nodes() {
        let values = node.operands()?.into_iter().filter_map(|operand| operand.value());
        values.into_iter().try_for_each(|value| raising.fold_within(value))?;
    }
    for function in module.functions() {
        raising.body(&function.body()?)?;
    }
    Ok(raising.patch.finish().to_vec())
}

struct Raising<'m> {
    consumer: &'m Abilities,
    patch: Patch<'m, 'm>,
    locals: Locals,
    /// The instructions for the operand at hand, and whether one of them may trap.
    lines: Vec<String>,
    divides: bool,
}

/// The constants within one.
fn parts<'v>(form: &ValueForm<'v>) -> Vec<Value<'v>> {
    match form {
        ValueForm::Expression(expression) => expression.operands().collect(),
        ValueForm::Aggregate(elements) => elements.clone(),
        ValueForm::Splat(lane) => vec![*lane],
        _ => Vec::new(),
    }
}

impl Raising<'_> {
    fn is_removed(&self, form: &ValueForm<'_>) -> bool {
        matches!(form, ValueForm::Expression(own) if is_removed(own, self.consumer))
    }

    fn fold_within(&mut self, value: Value<'_>) -> Result<()> {
        let form = value.form()?;
        match self.is_removed(&form).then(|| fold(value)).flatten() {
            Some(number) => self.patch.replace(value.range(), number),
            None => parts(&form).into_iter().try_for_each(|part| self.fold_within(part))?,
        }
        Ok(())
    }

    fn body(&mut self, body: &Body<'_>) -> Result<()> {
        self.locals = Locals::default();
        // A `phi` must have one value for all edges from a block.
        let mut on_edges = Map::<_, String>::default();
        for instruction in body.instructions() {
            if instruction.opcode() != Opcode::Phi {
                for operand in instruction.operands()?.filter(|each| !each.value().is_local()) {
                    self.operand(operand.value(), instruction, false)?;
                }
                continue;
            }
            for (operand, from) in instruction.incoming()? {
                let from = from.local().and_then(|from| from.as_block()?.terminator());
                let (value, Some(last)) = (operand.value(), from) else { continue };
                let key = (last.index(), instruction.index());
                if let Some(known) = on_edges.get(&key) {
                    self.patch.replace(value.range(), known);
                } else if let Some(new) = self.operand(
                    value,
                    last,
                    last.opcode() != Opcode::Br || last.operands()?.count() > 1,
                )? {
                    on_edges.insert(key, new);
                }
            }
        }
        Ok(())
    }

    /// Computes `value` before `place`, and gives its new text. `is_early` says that the program may reach
    /// `place` and never need the value.
    fn operand(
        &mut self,
        value: Value<'_>,
        place: Instruction<'_>,
        is_early: bool,
    ) -> Result<Option<String>> {
        self.divides = false;
        let new = self.raised(value, place.body())?;
        let lines = std::mem::take(&mut self.lines);
        let Some(new) = new.filter(|_| !(is_early && self.divides)) else { return Ok(None) };
        lines.iter().for_each(|line| self.patch.insert_line_before(place.range().start, line));
        self.patch.replace(value.range(), &new);
        Ok(Some(new))
    }

    /// The text that stands for `value`, if it holds a removed expression.
    fn raised(&mut self, value: Value<'_>, body: &Body<'_>) -> Result<Option<String>> {
        let Ok(form) = value.form() else { return Ok(None) };
        let is_removed = self.is_removed(&form);
        if let Some(number) = is_removed.then(|| fold(value)).flatten() {
            return Ok(Some(number.to_string()));
        }
        let parts = parts(&form);
        let new = parts.iter().map(|&part| self.raised(part, body)).collect::<Result<Vec<_>>>()?;
        if !is_removed && new.iter().all(Option::is_none) {
            return Ok(None);
        }
        let is_computed =
            |text: &Option<String>| text.as_ref().is_some_and(|it| it.starts_with('%'));
        if let ValueForm::Expression(expression) = &form
            && (is_removed || new.iter().any(is_computed))
        {
            let texts = parts.iter().zip(new).map(|(part, new)| new.unwrap_or(one_line(part)));
            let instruction = self.instruction(expression, &parts, texts.collect());
            return Ok(Some(self.compute(instruction, body)));
        }
        // The elements that are computed are inserted into the rest.
        let mark = self.patch.mark();
        for (part, text) in parts.iter().zip(&new) {
            let constant = if is_computed(text) { Some("undef") } else { text.as_deref() };
            constant.into_iter().for_each(|text| self.patch.replace(part.range(), text));
        }
        let mut whole = self.patch.take_since(mark, value.range());
        let Some(ty) = value.ty() else { return Ok(Some(whole)) };
        let (lanes, is_splat) = match ty.form()? {
            TypeForm::Vector { length, .. } => (Some(length), matches!(form, ValueForm::Splat(_))),
            _ => (None, false),
        };
        for (index, (part, text)) in parts.iter().zip(&new).enumerate() {
            let Some((own, text)) = part.ty().zip(text.as_ref().filter(|_| is_computed(text)))
            else {
                continue;
            };
            let (ty, own) = (one_line(&ty), one_line(&own));
            let insertion = match lanes {
                Some(_) => format!("insertelement {ty} {whole}, {own} {text}, i32 {index}"),
                None => format!("insertvalue {ty} {whole}, {own} {text}, {index}"),
            };
            whole = self.compute(insertion, body);
            if let Some(lanes) = lanes.filter(|_| is_splat) {
                let mask = format!("<{lanes} x i32> zeroinitializer");
                whole =
                    self.compute(format!("shufflevector {ty} {whole}, {ty} undef, {mask}"), body);
            }
        }
        Ok(Some(whole))
    }

    fn compute(&mut self, instruction: String, body: &Body<'_>) -> String {
        let name = self.locals.fresh(body).to_string();
        self.lines.push(format!("{name} = {instruction}"));
        name
    }

    fn instruction(
        &mut self,
        expression: &Expression<'_>,
        operands: &[Value<'_>],
        texts: Vec<String>,
    ) -> String {
        use Opcode::*;
        let opcode = expression.opcode();
        self.divides |= matches!(opcode, UDiv | SDiv | URem | SRem);
        let has_one_type =
            operands.len() == 2 && !matches!(opcode, GetElementPtr | ExtractElement | InsertValue);
        let typed = |(index, (operand, text)): (usize, (&Value<'_>, String))| match operand.ty() {
            Some(ty) if index == 0 || !has_one_type => format!("{} {text}", one_line(&ty)),
            _ => text,
        };
        let mut items = Vec::from_iter(operands.iter().zip(texts).enumerate().map(typed));
        items.extend(expression.indices().map(|index| index.to_string()));
        let flags = expression.flags().filter(|&flag| flag != "inrange");
        let head = Vec::from_iter([expression.word()].into_iter().chain(flags)).join(" ");
        match (expression.written_type().map(|ty| one_line(&ty)), items.join(", ")) {
            (Some(ty), items) if opcode == GetElementPtr => format!("{head} {ty}, {items}"),
            (Some(ty), items) => format!("{head} {items} to {ty}"),
            (None, items) => format!("{head} {items}"),
        }
    }
}

/// Without its comments, which stay where they are.
fn one_line(view: &impl std::fmt::Display) -> String {
    crate::syntax::Text::from(crate::syntax::on_one_line(view.to_string().as_bytes())).to_string()
}
