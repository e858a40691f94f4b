//! Global variables, aliases and ifuncs.

use super::attributes::{Holder, Place};
use super::checker::Checker;
use super::faults::shown;
use super::symbols::{THREAD_LOCAL, shared_rank};
use super::types::{is_amx, is_pointer, is_storable};
use crate::base::span::Span;
use crate::ir::ty::{I32, Ty};
use crate::llvm::{Linkage, Opcode, Versions, since};
use crate::syntax::{
    Alias, Argument, Attribute, AttributeList, NESTING_LIMIT, Piece, Sigil, Symbol, Term, Value,
    ValueForm, Variable,
};

impl Checker<'_> {
    pub fn variable(&mut self, variable: Variable<'_>) -> Option<()> {
        if variable.name_span().is_empty() {
            let having = Versions::before(since::NAMED_VARIABLES);
            self.faults.only_in(having, variable.span(), || "a variable with no `@name =`".into());
        }
        self.variable_head(*variable);
        self.variable_tail(*variable);
        let written = self.faults.read(variable.ty())?;
        let (ty, at, linkage) = (self.ty(written)?, written.span()?, variable.linkage());
        require!(self, is_storable(&ty) && !is_amx(&ty) => "type", at,
            "a variable cannot have the type {}", shown(&ty));
        ensure!(self, !self.traits(&ty).has_scalable => "type.scalable-variable", at,
            "a variable cannot hold scalable vectors");
        ensure!(self, linkage != Linkage::Appending || matches!(ty, Ty::Array(..)) => "linkage", at,
            "only an array can be `appending`");
        let value = self.faults.read(variable.initializer())??;
        if variable.written_linkage().ok()?.0.is_some() {
            require!(self, !matches!(linkage, Linkage::External | Linkage::ExternWeak)
                => "linkage", value.span(),
                "a variable that is `{}` has no initial value", linkage.as_str());
        }
        self.constant(value, &ty, 0);
        ensure!(self, !self.traits(&ty).is_unsized => "unsized.initial-value", at,
            "a variable with a value must have a size");
        if linkage == Linkage::Common {
            ensure!(self, !variable.is_constant() && may_be_zero(value, 0)
                => "linkage", value.span(),
                "what is `common` must be a `global` that starts as zero");
        }
        if memchr::memmem::find(self.text(value.span()), b"@llvm.").is_some() {
            for name in self.module.mentions_in(value.range(), Sigil::Symbol) {
                self.stored_address(name.symbol()?, name.span());
            }
        }
        self.special_variable(variable, &ty, value)
    }

    /// The words before the type of a variable or an alias.
    fn variable_head(&mut self, symbol: Symbol<'_>) -> Option<()> {
        let pieces = self.faults.read(symbol.leading_pieces())?;
        let (words, mut last) = (self.plain_words(&pieces), 0);
        let is_variable = symbol.as_variable().is_some();
        for &word in &words {
            let (rank, argument) = match word.word() {
                "thread_local" => (THREAD_LOCAL, word.argument()),
                "unnamed_addr" | "local_unnamed_addr" => (THREAD_LOCAL + 1, Argument::Nothing),
                "addrspace" if is_variable => (THREAD_LOCAL + 2, Argument::Parentheses),
                "externally_initialized" if is_variable => (THREAD_LOCAL + 3, Argument::Nothing),
                "global" | "constant" | "alias" | "ifunc" => (THREAD_LOCAL + 4, Argument::Nothing),
                other => match shared_rank(other) {
                    Some(_) if last == THREAD_LOCAL + 4 => {
                        self.faults.only_in(
                            Versions::before(since::LINKAGE_BEFORE_ALIAS),
                            word.span(),
                            || "a linkage after `alias`".into(),
                        );
                        continue;
                    }
                    Some(rank) => (rank, Argument::Nothing),
                    None => {
                        self.no_qualifier(
                            word,
                            &[
                                "thread_local",
                                "unnamed_addr",
                                "local_unnamed_addr",
                                "addrspace",
                                "externally_initialized",
                            ],
                        );
                        continue;
                    }
                },
            };
            self.in_order(word, rank, &mut last, argument)?;
            match (word.word(), argument, &word.terms()[..]) {
                ("addrspace", ..) => _ = self.space_clause(word),
                (_, Argument::Nothing, _) => {}
                (_, _, [Term::Word(model)]) => {
                    _ = self.keyword(
                        model.as_bytes(),
                        "thread_local",
                        word.span(),
                        "a model of thread-local storage",
                    )
                }
                _ => self.unexpected(word.span()),
            }
        }
        self.linkage(symbol, &words);
        Some(())
    }

    fn variable_tail(&mut self, symbol: Symbol<'_>) -> Option<()> {
        let pieces = self.faults.read(symbol.trailing_pieces())?;
        let mut end = symbol.tail_span().start();
        let mut has_comma = |piece: &&Piece<'_>| {
            self.module.commas_in(Span::new(
                std::mem::replace(&mut end, piece.span().end()),
                piece.span().start(),
            )) > 0
        };
        let (clauses, attributes) =
            pieces.split_at(pieces.iter().take_while(|piece| has_comma(piece)).count());
        let is_variable = symbol.as_variable().is_some();
        for piece in clauses {
            match *piece {
                Piece::Word(word) if is_variable || word.word() == "partition" => {
                    self.variable_clause(symbol, word)
                }
                Piece::Attachment(_) if is_variable => {}
                Piece::Attachment(attachment) => {
                    let rule = if symbol.as_alias()?.is_ifunc() {
                        "syntax.ifunc-attachment"
                    } else {
                        "syntax"
                    };
                    refuse!(self, rule => attachment.span(),
                        "an alias or an ifunc takes no attachments");
                }
                other => self.unexpected(other.span()),
            }
        }
        self.symbol_attachments(symbol, clauses);
        let attributes = self.plain_words(attributes);
        self.attributes(
            AttributeList::over(&attributes),
            Holder { place: Place::Function, is_forgotten: true },
            None,
        );
        Some(())
    }

    fn variable_clause(&mut self, symbol: Symbol<'_>, clause: Attribute<'_>) {
        let (word, at) = (clause.word(), clause.span());
        if !self.keyword(word.as_bytes(), "variable", at, "a clause of a variable") {
            return;
        }
        match (word, clause.argument()) {
            ("comdat", _) => _ = self.comdat_clause(symbol, clause),
            ("align", Argument::Number) => _ = self.alignment(clause),
            ("code_model", _) => {
                let is_known =
                    |model: &str| ["tiny", "small", "kernel", "medium", "large"].contains(&model);
                ensure!(self, clause.value().is_some_and(|model| model.as_str().is_some_and(is_known))
                    => "unknown-word", at, "there is no such code model");
            }
            (_, Argument::Nothing | Argument::String) => {}
            _ => self.unexpected(at),
        }
    }

    /// `llvm.used`, `llvm.global_ctors` and their kin.
    fn special_variable(
        &mut self,
        variable: Variable<'_>,
        ty: &Ty,
        value: Value<'_>,
    ) -> Option<()> {
        let (name, at) = (variable.name(), variable.name_span());
        let is_list = name == "llvm.used" || name == "llvm.compiler.used";
        (is_list || name == "llvm.global_ctors" || name == "llvm.global_dtors").then_some(())?;
        require!(self, variable.linkage() == Linkage::Appending => "linkage", at,
            "`@{name}` must be `appending`");
        // Its own name is nearly always the only place that spells it.
        let is_first = self.module.variable(&name) == Some(variable);
        if is_first && memchr::memmem::find_iter(self.module.source(), &name).nth(1).is_some() {
            let mut uses = self.module.mentions(Sigil::Symbol).filter(|other| other.span() != at);
            let used =
                uses.find(|it| it.symbol() == Some(*variable) && it.enclosing_symbol().is_some());
            used.inspect(|used| {
                refuse!(self, "special-variable.used" => used.span(),
                "nothing may use `@{name}`")
            });
        }
        let Ty::Array(_, element) = ty else { return None };
        if !is_list {
            let fields = match &**element {
                Ty::Named(named) => self.types.body(named).ok()??,
                other => other.clone(),
            };
            let fields = if let Ty::Struct { fields, .. } = &fields { &fields[..] } else { &[] };
            let fits =
                matches!(fields, [I32, _] | [I32, _, _]) && fields[1..].iter().all(is_pointer);
            require!(self, fits
                => "special-variable", at, "each entry of `@{name}` must be `{{ i32, ptr, ptr }}`");
            ensure!(self, fields.len() == 3 => "special-variable.two-fields", at,
                "each entry of `@{name}` needs a third field; write `ptr null`");
            return Some(());
        }
        require!(self, matches!(**element, Ty::Pointer(..)) => "special-variable", at,
            "`@{name}` must hold pointers");
        let members = match value.form().ok()? {
            ValueForm::Aggregate(members) => members,
            _ => Vec::new(),
        };
        require!(self, !members.is_empty() => "special-variable.empty-list", value.span(),
            "`@{name}` must spell out its members, and have at least one");
        for member in members {
            let fits = match member.without_pointer_casts().form().ok()? {
                ValueForm::Symbol(symbol) => symbol.number().is_none(),
                ValueForm::Expression(offset) if offset.opcode() == Opcode::GetElementPtr => offset
                    .operands()
                    .skip(1)
                    .all(|index| index.unsigned().is_none_or(|step| step == 0)),
                other => matches!(other, ValueForm::Expression(_)),
            };
            ensure!(self, fits => "special-variable", member.span(),
                "`@{name}` can list only symbols with names");
        }
        Some(())
    }

    /// An alias's address space and the type of what it stands for.
    pub fn alias_type(&mut self, alias: Alias<'_>) -> Option<(u32, Ty)> {
        let target = alias.target().ok()?;
        let pointer = match (target.ty(), target.form()) {
            (Some(written), _) => self.ty(written)?,
            (_, Ok(ValueForm::Expression(cast))) if cast.opcode().is_cast() => {
                self.ty(cast.written_type()?)?
            }
            (_, Ok(ValueForm::Expression(offset))) => self.ty(offset.operands().next()?.ty()?)?,
            _ => return None,
        };
        let ty = match (alias.ty().ok()?, &pointer) {
            (Some(written), _) => self.ty(written)?,
            (None, Ty::Pointer(_, Some(pointee))) if target.ty().is_some() => Ty::clone(pointee),
            _ => return None,
        };
        Some((pointer.space()?, ty))
    }

    pub fn alias(&mut self, alias: Alias<'_>) -> Option<()> {
        use Linkage::*;
        self.variable_head(*alias);
        self.variable_tail(*alias);
        let (linkage, name) = (alias.linkage(), alias.name_span());
        let rule = match linkage {
            Common | Appending | ExternWeak if alias.is_ifunc() => Some("linkage.ifunc"),
            Common | Appending | ExternWeak => Some("linkage"),
            AvailableExternally if alias.is_ifunc() => Some("linkage.ifunc"),
            AvailableExternally => Some("linkage.available-alias"),
            _ => None,
        };
        rule.inspect(|&rule| {
            refuse!(self, rule => name,
            "an alias or an ifunc cannot be `{}`", linkage.as_str())
        });
        let (ty, target) = match self.faults.read(alias.pieces())?[..] {
            [Piece::Type(ty), Piece::Value(_, target)] => (Some(self.ty(ty)?), target),
            [Piece::Value(_, target)] => {
                self.faults.only_in(Versions::before(since::TYPED_ALIASES), name, || {
                    "an alias with no type".into()
                });
                (None, target)
            }
            _ => return self.faults.read(alias.target()).map(drop),
        };
        let pointer = match (target.ty(), self.faults.read(target.form())) {
            (None, Some(ValueForm::Expression(expression))) => self.expression(&expression, 0)?,
            _ => self.typed_constant(target, 0)?,
        };
        require!(self, matches!(pointer, Ty::Pointer(..)) => "alias", target.span(),
            "an alias must stand for a pointer, not for {}", shown(&pointer));
        if alias.is_ifunc() {
            return self.resolver(target);
        }
        ty.and_then(|ty| self.points_at(&pointer, &ty, target.span()));
        self.aliasee(alias, target)
    }

    fn aliasee(&mut self, alias: Alias<'_>, target: Value<'_>) -> Option<()> {
        use Linkage::*;
        let at = target.span();
        require!(self, matches!(target.form().ok()?, ValueForm::Symbol(_) | ValueForm::Expression(_))
            => "alias", at, "an alias must stand for a symbol or an expression");
        let symbol = self.module.mentions_in(target.range(), Sigil::Symbol).next()?.symbol()?;
        let is_defined = symbol.is_definition() && symbol.linkage() != AvailableExternally;
        require!(self, is_defined || alias.linkage() == AvailableExternally => "alias", at,
            "an alias must stand for something that the module defines");
        let is_alias =
            |symbol: Symbol<'_>| symbol.as_alias().is_some_and(|other| !other.is_ifunc());
        if is_alias(symbol) {
            ensure!(self, !matches!(symbol.linkage(), Weak | Linkonce) => "alias", at,
                "an alias cannot stand for one that the linker may replace");
            let end = alias.behind_aliases().as_alias().filter(|end| !end.is_ifunc());
            let leads_on = |end: Alias<'_>| {
                self.module.mentions_in(end.target().ok()?.range(), Sigil::Symbol).next()?.symbol()
            };
            let is_cycle = end.and_then(leads_on).is_some();
            ensure!(self, !is_cycle => "alias", at, "this alias leads to a cycle of aliases");
        }
        Some(())
    }

    fn resolver(&mut self, target: Value<'_>) -> Option<()> {
        let (at, target) = (target.span(), target.without_pointer_casts());
        let symbol = target.symbol().map(Symbol::behind_aliases);
        let is_function = symbol.is_some_and(|symbol| symbol.as_function().is_some());
        let is_unclear = matches!(target.form(), Ok(ValueForm::Expression(_)) | Err(_));
        require!(self, is_function || is_unclear => "alias.resolver", at,
            "an ifunc must be resolved by a function");
        let symbol = symbol?;
        ensure!(self, symbol.is_definition() && symbol.linkage() != Linkage::AvailableExternally
            => "alias.declared-resolver", at, "an ifunc's resolver must be defined in the module");
        let Ty::Function(signature) = &self.declared(symbol)?.ty else { return None };
        ensure!(self, matches!(signature.result, Ty::Pointer(..)) => "alias.resolver-result", at,
            "an ifunc's resolver must return a pointer");
        Some(())
    }
}

fn may_be_zero(value: Value<'_>, depth: usize) -> bool {
    match value.form() {
        Ok(ValueForm::Integer(_)) => value.unsigned().is_none_or(|number| number == 0),
        Ok(ValueForm::Float) => value.float().is_none_or(|number| number.to_bits() == 0),
        Ok(ValueForm::Bytes(bytes)) => bytes.iter().all(|&byte| byte == 0),
        Ok(ValueForm::Aggregate(all)) => {
            depth > NESTING_LIMIT || all.iter().all(|one| may_be_zero(*one, depth + 1))
        }
        Ok(ValueForm::Undef | ValueForm::Poison | ValueForm::Symbol(_)) => false,
        _ => true,
    }
}
