//! Adds and removes a function's parameters, with the arguments of its calls. `parameter_nodes.rs` has
//! the metadata that counts them.

use super::change::{Change, Trust};
use super::editor::Editor;
use super::used_list::{LISTS, UsedList};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::span::Span;
use crate::syntax::{Function, Instruction, Opcode, Parameter, Sigil, SymbolId, Type, Value};
use crate::{Map, Set};
use std::fmt::Display;

/// A parameter for [`Editor::add_parameter`].
#[derive(Clone, Debug)]
#[must_use]
pub struct NewParameter {
    stem: String,
    ty: String,
    attributes: String,
    pub(super) entries: Map<String, String>,
}

impl NewParameter {
    /// It is named `stem`, with a number after it if that is taken.
    pub fn new(stem: &str, ty: impl Display) -> Self {
        Self {
            stem: stem.into(),
            ty: ty.to_string(),
            attributes: String::new(),
            entries: Map::default(),
        }
    }

    /// Gives it, and its argument in each call, an attribute such as `noundef`.
    pub fn attribute(mut self, attribute: impl Display) -> Self {
        self.attributes += &format!(" {attribute}");
        self
    }

    /// Its entry in one of an OpenCL kernel's lists, such as `!"int"` in `kernel_arg_type`. The IR does
    /// not determine those, so each list that the kernel has needs one.
    pub fn entry(mut self, list: &str, metadata: impl Display) -> Self {
        self.entries.insert(list.into(), metadata.to_string());
        self
    }
}

/// What was asked of one function's parameters.
#[derive(Default)]
pub(super) struct ParameterChanges {
    pub removed: Set<usize>,
    /// Each with its `%name`.
    pub added: Vec<(NewParameter, String)>,
    /// The new arguments of each call, by where it starts.
    arguments: Map<usize, Vec<String>>,
}

impl<'m> Editor<'m, '_> {
    /// Gives a function one more parameter, after the others and before any `...`. Returns how its body
    /// refers to it. `argument` is asked for the value, with no type before it, that each call passes.
    ///
    /// [`finish`](Self::finish) fails as for [`remove_parameter`](Self::remove_parameter). A call in new
    /// text must be written for the new parameters.
    pub fn add_parameter<T: Display>(
        &mut self,
        function: Function<'_>,
        parameter: &NewParameter,
        mut argument: impl FnMut(Instruction<'_>) -> T,
    ) -> Result<String> {
        self.span_of(&function)?;
        let mut arguments = Vec::new();
        for caller in function.callers() {
            for call in caller.body()?.instructions().filter(|each| each.opcode().is_call()) {
                if call.called_function()? == Some(function) {
                    let text =
                        format!("{}{} {}", parameter.ty, parameter.attributes, argument(call));
                    arguments.push((call.span().start(), text));
                }
            }
        }
        let name = self.fresh_local(&function.body()?, &parameter.stem);
        let changes = self.parameters.entry(function.id).or_default();
        changes.added.push((parameter.clone(), name.clone()));
        for (call, text) in arguments {
            changes.arguments.entry(call).or_default().push(text);
        }
        Ok(name)
    }

    /// Removes a parameter, its argument in each call, and what OpenCL's lists and `!nvvm.annotations` say
    /// of it. Its uses must be [replaced](Self::replace_uses) or removed; debug records are treated as by
    /// [`erase`](Self::erase). Callers outside the module are yours to change.
    ///
    /// [`finish`](Self::finish) fails if the function's address is taken, if a call has another type than
    /// the function, or if something else counts its parameters: `allocsize`, `!callback`, `!callalign`,
    /// `!genx.kernels` or `!opencl.kernels`.
    pub fn remove_parameter(&mut self, parameter: Parameter<'_>) -> Result<()> {
        self.span_of(&parameter)?;
        self.parameters
            .entry(parameter.function().id)
            .or_default()
            .removed
            .insert(parameter.index());
        Ok(())
    }

    pub(super) fn settle_parameters(&mut self) -> Result<()> {
        let (module, all) = (self.module, std::mem::take(&mut self.parameters));
        if all.is_empty() {
            return Ok(());
        }
        let mut types = Map::default();
        for (&id, changes) in &all {
            let function = module.function_at(id);
            types.insert(id, self.change_header(function, changes)?);
            self.change_parameter_nodes(function, changes)?;
        }
        let mut listed = Map::default();
        for value in self.listed_addresses(&all)? {
            listed.extend(value.symbol_span().map(|name| (name, value.ty())));
        }
        let mut last = None;
        for name in module.mentions(Sigil::Symbol).filter(|name| !name.is_definition()) {
            let Some(id) = name.symbol().map(|it| it.id).filter(|id| all.contains_key(id)) else {
                continue;
            };
            let (function, user) = (module.function_at(id), name.enclosing_symbol());
            if let Some(&ty) = listed.get(&name.span()) {
                self.retype(ty, &types[&id])?;
                continue;
            }
            // Other metadata holds no call. If it spells the old type, the verifier says so.
            let Some(user) = user.filter(|user| !self.removed.contains(&user.span())) else {
                continue;
            };
            let body =
                user.as_function().map(|it| super::calls::body_of(it, &mut last)).transpose()?;
            let call = body.and_then(|body| body.instruction_at(name.span().start()));
            let callee = call.map(|call| call.callee()).transpose()?.flatten();
            match call {
                Some(call) if self.removed.contains(&call.span()) => {}
                Some(call) if callee.is_some_and(|it| it.value().span() == name.span()) => {
                    self.change_call(call, function, &all[&id], &types[&id])?
                }
                _ => return Err(fixed(name.span(), "its address is taken here")),
            }
        }
        self.changed_types = types;
        Ok(())
    }

    /// Returns the function's new type.
    fn change_header(
        &mut self,
        function: Function<'_>,
        changes: &ParameterChanges,
    ) -> Result<String> {
        let (parameters, parens) = (function.parameters()?, function.parameters_range());
        if let Some(size) =
            function.attributes()?.keyword("allocsize").filter(|_| !changes.removed.is_empty())
        {
            return Err(fixed(size.span(), "this counts them"));
        }
        let body = function.body()?;
        let gone =
            body.parameters().enumerate().filter(|(index, _)| changes.removed.contains(index));
        self.erased
            .entry(function.id)
            .or_default()
            .extend(gone.map(|(_, it)| it.key().into_owned()));
        self.removed.extend(changes.removed.iter().map(|&index| parameters[index].span()));

        let mut items: Vec<_> = parameters.iter().map(Parameter::span).collect();
        let last = self.module.code_before(parens.end - 1).filter(|_| function.is_variadic());
        items.extend(last.map(|dot| Span::new(dot - 2, dot + 1)));
        let added =
            changes.added.iter().map(|(new, name)| format!("{}{} {name}", new.ty, new.attributes));
        self.change_items(parens.start, &items, parameters.len(), changes, &Vec::from_iter(added));

        let kept = parameters.iter().filter(|it| !changes.removed.contains(&it.index()));
        let added = changes.added.iter().map(|(new, _)| new.ty.clone());
        let types =
            kept.map(|it| it.ty().to_string()).chain(added).chain(last.map(|_| "...".into()));
        Ok(format!("{} ({})", function.return_type()?, Vec::from_iter(types).join(", ")))
    }

    fn change_call(
        &mut self,
        call: Instruction<'_>,
        callee: Function<'_>,
        changes: &ParameterChanges,
        ty: &str,
    ) -> Result<()> {
        if !self.is_same_type(&super::calls::called_type(call)?, &callee.spelt_type()?) {
            return Err(fixed(call.span(), "this call has another type than the function"));
        }
        let size = call.attributes()?.and_then(|all| all.keyword("allocsize")).map(|it| it.span());
        let aligns =
            call.attachments()?.into_iter().find(|it| it.name() == "callalign").map(|it| it.span());
        if let Some(place) = size.or(aligns).filter(|_| !changes.removed.is_empty()) {
            return Err(fixed(place, "this counts them"));
        }
        let added = changes.arguments.get(&call.span().start()).map_or(&[][..], Vec::as_slice);
        let Some(parens) = call.arguments_range()?.filter(|_| added.len() == changes.added.len())
        else {
            return Err(fixed(call.span(), "this call cannot be read"));
        };
        let items: Vec<_> = call.arguments()?.map(|it| it.span()).collect();
        self.change_items(parens.start, &items, callee.parameters()?.len(), changes, added);
        self.retype(super::calls::spelt_type(call)?, ty)
    }

    /// Changes the `items` after the bracket at `open`. The first `count` stand for parameters.
    fn change_items(
        &mut self,
        open: usize,
        items: &[Span],
        count: usize,
        changes: &ParameterChanges,
        added: &[String],
    ) {
        let gone = changes.removed.iter().filter_map(|&index| items.get(index));
        self.removals.extend(gone.map(|&item| (item, Trust::Check)));
        let list = added.join(", ");
        let (place, text) = match (items.get(count), items.last()) {
            _ if added.is_empty() => return,
            (Some(next), _) => (next.start(), format!("{list}, ")),
            (None, Some(last)) if changes.removed.len() < count => {
                (last.end(), format!(", {list}"))
            }
            (None, last) => (last.map_or(open + 1, |last| last.end()), list),
        };
        let text = self.style.within_line(&text, &[]);
        self.changes.push(Change::new(Span::empty(place), text, Trust::Check).implied());
    }

    /// Respells a function's type, or a typed pointer's pointee that is one.
    fn retype(&mut self, written: Option<Type<'_>>, new: &str) -> Result<()> {
        let Some(written) = written else { return Ok(()) };
        let function = super::calls::function_type(written)?;
        let Some((function, span)) = function.and_then(|ty| Some((ty, ty.span()?))) else {
            return Ok(());
        };
        if written.name().is_some() || function.name().is_some() {
            return Err(fixed(written.span().unwrap_or(span), "its type has a name here"));
        }
        self.changes.push(Change::new(span, new, Trust::Check).implied());
        Ok(())
    }

    /// The addresses in the used lists, and those of `functions` in the kernel lists. None is called.
    fn listed_addresses(
        &mut self,
        functions: &Map<SymbolId, ParameterChanges>,
    ) -> Result<Vec<Value<'m>>> {
        let (module, mut values) = (self.module, Vec::new());
        for list in LISTS.into_iter().filter_map(|(_, name)| module.symbol(name)) {
            values.extend(UsedList::read(list)?.array.entries);
        }
        for &id in functions.keys() {
            for (_, entry) in self.kernel_entries(module.function_at(id))? {
                let tuple = crate::syntax::Metadata::node_at(module, entry).tuple()?;
                values.extend(tuple.and_then(|tuple| tuple.operands.first()?.value()));
            }
        }
        values.iter().map(|it| it.without(&[Opcode::BitCast, Opcode::AddrSpaceCast])).collect()
    }
}

pub(super) fn fixed(place: Span, reason: &str) -> Diagnostic {
    Diagnostic::error("bad-edit", "a function's parameters cannot be changed").at(place, reason)
}
