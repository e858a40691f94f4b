//! Variables, aliases and the headers of functions.

use super::layout::Placement;
use super::lowering::Lowering;
use super::passing::is_inlined;
use super::words;
use crate::base::diagnostic::Result;
use crate::base::name::Quoted;
use crate::ir::ty::{I8, Signature, Ty};
use crate::llvm::since;
use crate::syntax::{
    Alias, Attribute, Body, Function, NESTING_LIMIT, Sigil, Symbol, Value, ValueForm, Variable,
    too_deep,
};
use std::rc::Rc;

/// The type of a symbol in the output.
pub(super) struct Shape {
    /// A function's.
    pub signature: Option<std::sync::Arc<Signature>>,
    pub space: u32,
    /// The type of `@name`.
    pub pointer: Rc<str>,
}

impl Lowering<'_> {
    pub fn shape(&mut self, symbol: Symbol<'_>) -> Result<Rc<Shape>> {
        if let Some(known) = self.shapes.get(&symbol.index()) {
            return Ok(known.clone());
        }
        let (ty, space) = match (symbol.as_function(), symbol.as_variable(), symbol.as_alias()) {
            (Some(function), ..) => {
                (Ty::Function(self.signature(function)?.into()), symbol.address_space()?)
            }
            (_, Some(variable), _) => {
                let mut own = self.read_type(variable.ty()?)?.ty.clone();
                if self.is_wrapped(variable)? {
                    own = Ty::Array(1, own.into());
                }
                (self.as_bytes(variable)?.map_or(own, |(_, bytes)| bytes), symbol.address_space()?)
            }
            (.., Some(alias)) => {
                let ty = alias.ty()?.map(|ty| self.read_type(ty)).transpose()?;
                (ty.map_or(I8, |ty| ty.ty.clone()), self.space_of(alias.target()?)?)
            }
            _ => (I8, 0),
        };
        let signature =
            if let Ty::Function(signature) = &ty { Some(signature.clone()) } else { None };
        let pointer = self.types.pointer_to(ty, space).to_string().into();
        let shape = Rc::new(Shape { signature, space, pointer });
        self.shapes.insert(symbol.index(), shape.clone());
        Ok(shape)
    }

    pub fn signature(&mut self, function: Function<'_>) -> Result<Signature> {
        let mut parameters = Vec::new();
        for parameter in function.parameters()? {
            let ty = self.read_type(parameter.ty())?;
            parameters.push(self.passed_type(&ty.ty, &parameter.attributes()?)?);
        }
        let mut result = self.read_type(function.return_type()?)?.ty.clone();
        if !is_inlined(*function) {
            parameters.iter_mut().chain([&mut result]).for_each(|ty| *ty = self.widened(ty));
        }
        Ok(Signature { result, parameters, is_variadic: function.is_variadic() })
    }

    /// The address space of an alias's target, which may have no type before it.
    fn space_of(&mut self, mut target: Value<'_>) -> Result<u32> {
        for _ in 0..NESTING_LIMIT {
            let ty = match (target.ty(), target.form()?) {
                (Some(ty), _) => Some(ty),
                (None, ValueForm::Expression(cast)) if cast.opcode().is_cast() => {
                    cast.written_type()
                }
                (None, ValueForm::Expression(offset)) if offset.operands().next().is_some() => {
                    target = offset.operands().next().unwrap_or(target);
                    continue;
                }
                _ => None,
            };
            return Ok(ty.and_then(|ty| ty.address_space()).unwrap_or(0));
        }
        Err(too_deep(target.span()))
    }

    pub fn symbol(&mut self, symbol: Symbol<'_>) -> Result<()> {
        let (name, function) = (symbol.name(), symbol.as_function());
        let is_intrinsic = function.is_some() && name.starts_with(b"llvm.");
        let new_name = match self.survey.kept_intrinsics.get(&symbol.index()) {
            Some(new) => Some(new.clone()).filter(|new| name != new[1..].trim_matches('"')),
            None if is_intrinsic && symbol.is_definition() => {
                self.refuse(self.name_range(symbol), "a definition of an intrinsic");
                None
            }
            // Its calls say what they need instead.
            None if is_intrinsic => {
                self.patch.remove(symbol.range());
                return Ok(());
            }
            None => self.new_number(symbol).map(|number| format!("@{number}")),
        };
        // A symbol with no number written gets the next one by itself.
        if let Some(new_name) = new_name.filter(|_| !self.name_range(symbol).is_empty()) {
            self.patch.replace(self.name_range(symbol), new_name);
        }
        if name.starts_with(b"__nv_") && !symbol.is_definition() {
            self.outcome.needs_libdevice = true;
        }

        let convention =
            function.map(|function| function.calling_convention()).transpose()?.flatten();
        let qualifiers = symbol.qualifiers()?;
        for &word in &qualifiers {
            match &*word.key() {
                _ if convention.is_some_and(|convention| convention.range() == word.range()) => {
                    self.convention(word)
                }
                b"addrspace" if !word.is_string() => {
                    self.address_space(word, symbol.address_space()?)
                }
                _ => drop(self.function_attribute(word, &qualifiers)),
            }
        }
        self.attachments(&symbol.attachments()?, None)?;
        match (function, symbol.as_variable(), symbol.as_alias()) {
            (Some(function), ..) => self.function(function),
            (_, Some(variable), _) => self.variable(variable),
            (.., Some(alias)) => self.alias(alias),
            _ => Ok(()),
        }
    }

    pub fn name_range(&self, symbol: Symbol<'_>) -> std::ops::Range<usize> {
        let mut names = self.survey.module.mentions_in(symbol.range(), Sigil::Symbol);
        let own = names.next().filter(|name| name.is_definition() && name.text() != "@\"\"");
        own.map_or(symbol.range().start..symbol.range().start, |name| name.range())
    }

    /// That of a function or of a call. Both are treated alike, or the call would be undefined.
    pub fn convention(&mut self, convention: Attribute<'_>) {
        let key = convention.key();
        if !self.survey.consumer.needs_nvvm_form {
            self.word(words::qualifier(&key), &key, convention.range());
        } else if key == "spir_kernel" {
            // It makes no entry there. An annotation does.
            self.patch.remove(convention.range());
        } else if !words::NVVM_CONVENTIONS.iter().any(|known| key == *known)
            && !crate::retarget::nvptx::is_kernel_convention(convention)
        {
            self.refuse(
                convention.range(),
                format!("the calling convention {}", Quoted(&convention.text())),
            );
        }
    }

    fn function(&mut self, function: Function<'_>) -> Result<()> {
        let (shape, body) = (self.shape(*function)?, function.body()?);
        let Some(signature) = &shape.signature else { return Ok(()) };
        let consumer = &self.survey.consumer;
        if !consumer.reads(since::FUNCTION_ADDRESS_SPACES) {
            match function.qualifier("addrspace")? {
                _ if shape.space != 0 => {
                    self.refuse(self.name_range(*function), "a function outside address space 0")
                }
                Some(clause) => self.patch.remove(clause.range()),
                None => {}
            }
        }
        let written = function.return_type()?;
        if self.ty(written)?.ty != signature.result {
            self.outcome.is_mistyped |= self.checks_pointees();
            self.patch.replace(written.range().unwrap_or_default(), &signature.result);
        }
        self.read_traits(function)?;
        self.enter(&body);
        let is_kernel = self.survey.target.is_nvptx() && self.annotate(function, &shape)?;
        self.parameters(&body, signature, is_kernel)?;
        if function.is_definition() && !is_inlined(*function) {
            let is_shared = !is_kernel && !function.linkage().is_local();
            self.check_passing(signature, is_shared, self.name_range(*function))?;
        }
        for keyword in ["prefix", "prologue", "personality"] {
            function.operand(keyword)?.map(|value| self.typed_constant(value, 0)).transpose()?;
        }
        self.body(&body)
    }

    /// A parameter such as `byval(T)` becomes a `T*`, and an odd integer a wider one. Their uses get a cast.
    fn parameters(
        &mut self,
        body: &Body<'_>,
        signature: &Signature,
        is_kernel: bool,
    ) -> Result<()> {
        for (local, ty) in body.parameters().zip(&signature.parameters) {
            let Some(parameter) = local.as_parameter() else { continue };
            let attributes = parameter.attributes()?;
            if is_kernel {
                let copied =
                    attributes.keyword("byval").map(|byval| byval.ty()).transpose()?.flatten();
                self.check_layout(copied.unwrap_or(parameter.ty()), Placement::Argument)?;
            }
            self.passed_attributes(&attributes, Some(parameter.ty()), ty)?;
            let own = self.check_type(parameter.ty())?;
            if own.ty == *ty {
                self.ty(parameter.ty())?;
                continue;
            }
            self.patch.replace(parameter.ty().range().unwrap_or_default(), ty);
            self.outcome.is_mistyped |= self.checks_pointees();
            if let Some(first) = body.instructions().next() {
                let (cast, name) = (self.locals.fresh(body), self.locals.defined_name(local));
                let opcode = if ty.space().is_some() { "bitcast" } else { "trunc" };
                let line = format_args!("{cast} = {opcode} {ty} {name} to {}", own.text);
                self.patch.insert_line_before(first.range().start, line);
                self.locals.parameters.insert(parameter.index(), (ty.to_string().into(), cast));
            }
        }
        Ok(())
    }

    fn variable(&mut self, variable: Variable<'_>) -> Result<()> {
        let (ty, value) = (variable.ty()?, variable.initializer()?);
        let is_aligned = variable.qualifier("align")?.is_some();
        if !variable.name().starts_with(b"llvm.") {
            self.check_layout(
                ty,
                if is_aligned { Placement::Aligned } else { Placement::Natural },
            )?;
        }
        let is_structor_list =
            matches!(&*variable.name(), b"llvm.global_ctors" | b"llvm.global_dtors");
        match value {
            Some(value) if is_structor_list => self.structor_list(variable, value),
            Some(value) if self.bytes_variable(variable, value)? => Ok(()),
            Some(value) if self.is_wrapped(variable)? => self.wrap(variable, value),
            Some(value) => self.typed_constant(value, 0),
            None => self.ty(ty).map(drop),
        }
    }

    /// The second field of each entry must be a `void ()*`.
    fn structor_list(&mut self, list: Variable<'_>, value: Value<'_>) -> Result<()> {
        let entries = match value.form()? {
            ValueForm::Aggregate(entries) => entries,
            _ => Vec::new(),
        };
        if self.survey.consumer.needs_nvvm_form && !entries.is_empty() {
            self.refuse(self.name_range(*list), "global constructors or destructors");
        }
        let ty = self.check_type(list.ty()?)?;
        let Ty::Array(length, entry) = &ty.ty else { return self.typed_constant(value, 0) };
        let fields = (0..3)
            .map(|index| self.types.member(entry, Some(index)))
            .collect::<Result<Vec<_>>>()?;
        let mut fields: Vec<_> = fields.into_iter().flatten().collect();
        let Some(Ty::Pointer(space, _)) = fields.get(1).filter(|_| self.converts_pointers()) else {
            return self.typed_constant(value, 0);
        };
        fields[1] = Ty::pointer_to(Ty::Function(Signature::new(Ty::Void, []).into()), *space);
        let (function, entry_type) = (fields[1].to_string(), Ty::structure(fields));
        self.patch.replace(
            list.ty()?.range().unwrap_or_default(),
            format_args!("[{length} x {entry_type}]"),
        );
        for entry in entries {
            self.patch
                .replace(entry.ty().and_then(|ty| ty.range()).unwrap_or_default(), &entry_type);
            let ValueForm::Aggregate(fields) = entry.form()? else {
                self.constant(entry, None, None, 0)?;
                continue;
            };
            for (index, field) in fields.into_iter().enumerate() {
                match index {
                    1 => self.constant_as(field, &function, 0)?,
                    _ => self.typed_constant(field, 0)?,
                }
            }
        }
        Ok(())
    }

    fn alias(&mut self, alias: Alias<'_>) -> Result<()> {
        let (shape, target) = (self.shape(*alias)?, alias.target()?);
        let Some(ty) = alias.ty()? else {
            self.refuse(self.name_range(*alias), "an alias as LLVM 3.7 wrote it");
            return Ok(());
        };
        self.ty(ty)?;
        let resolver =
            target.without_pointer_casts().symbol().and_then(|symbol| symbol.as_function());
        let is_plain = resolver.map(|resolver| resolver.address_space()).transpose()? == Some(0)
            && shape.space == 0;
        if alias.is_ifunc()
            && (self.survey.consumer.needs_nvvm_form
                || !is_plain && !self.survey.consumer.reads(since::ANY_RESOLVER))
        {
            self.refuse(self.name_range(*alias), "this `ifunc`");
        }
        match (self.converts_pointers(), alias.is_ifunc()) {
            (false, _) => self.typed_constant(target, 0),
            (true, false) => self.constant_as(target, &shape.pointer, 0),
            (true, true) => self.constant_as(target, &format!("{} ()*", shape.pointer), 0),
        }
    }
}
