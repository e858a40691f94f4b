//! What debug nodes must mean. LLVM drops debug info that breaks these rules, and refuses the module
//! only if something else still holds the broken node.

use super::body::Frame;
use super::checker::Checker;
use super::faults::{Effect, Faults};
use super::nodes::Item;
use crate::Set;
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::graph::reach;
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::llvm::nodes::{self, Field, NodeKind};
use crate::llvm::{Versions, keywords, rules};
use crate::syntax::text::unsigned;
use crate::syntax::{DebugRecord, FieldValue, Metadata, Module, Node, NodeField, Sigil};

/// As `ensure`, for a rule whose breach makes LLVM drop the debug info.
macro_rules! expect {
    ($checker:expr, $holds:expr => $rule:expr, $at:expr, $($message:tt)+) => {
        if !$holds {
            $checker.broken_debug_info($rule, $at, format!($($message)+));
        }
    };
}

/// For an operation that some versions can spell, and do not take in an expression.
fn rule_against(operation: &[u8]) -> Option<&'static str> {
    Some(match operation.strip_prefix(b"DW_OP_")? {
        b"over" | b"push_object_address" | b"deref_size" | b"consts" | b"regx" | b"bregx" => {
            "debug-info.over"
        }
        b"eq" | b"ne" | b"lt" | b"le" | b"gt" | b"ge" => "debug-info.comparison",
        b"abs" | b"neg" | b"rot" => "debug-info.negation",
        _ => return None,
    })
}

impl Checker<'_> {
    #[cold]
    pub fn broken_debug_info(&mut self, rule: &'static str, at: Span, message: String) {
        let versions = rules::refusing(rule);
        let warning = || Diagnostic::warning("debug-info", message).at(at, "here");
        self.faults.warn(versions, Effect::DropsDebugInfo(self.owner), warning);
    }

    /// A field holds metadata of the kind `found`, which it may not, or whose elements must be checked.
    pub fn debug_target(&mut self, field: &Field, value: Metadata<'_>, found: u64) -> Option<()> {
        let (name, at) = (Quoted(field.name), value.span());
        if found & field.targets == 0 {
            let rule =
                if found == nodes::NO_NODE { "debug-info.type-by-name" } else { "debug-info" };
            self.broken_debug_info(
                rule,
                at,
                format!("the field {name} cannot be {}", nodes::described(found)),
            );
            return None;
        }
        let node = value.node().ok()??;
        let held = match node.id().and_then(|id| self.seen.list_kinds.get(&id)) {
            Some(&known) => known,
            None => {
                let operands = node.operands().ok()?;
                let kinds = operands
                    .iter()
                    .filter_map(|each| self.shallow_kind(*each))
                    .fold(0, |all, kind| all | kind);
                self.seen.list_kinds.extend(node.id().map(|id| (id, kinds)));
                kinds
            }
        };
        let (other, rule) = (
            held & !field.elements,
            match field.name {
                b"elements" => "debug-info.null-element",
                b"globals" | b"types" | b"retainedTypes" => "debug-info.type-by-name",
                _ => "debug-info",
            },
        );
        expect!(self, other == 0 => rule, at,
            "the list of {name} cannot hold {}", nodes::described(other));
        Some(())
    }

    fn shallow_kind(&self, metadata: Metadata<'_>) -> Option<u64> {
        Some(match metadata.shape() {
            FieldValue::Reference(id) => self.tables.nodes.kind_bit(self.tables.nodes.place(id)?),
            FieldValue::Null => nodes::NULL,
            FieldValue::Inline => {
                1 << nodes::kind(metadata.node().ok()??.kind().map(str::as_bytes)).index
            }
            _ => nodes::NO_NODE,
        })
    }

    /// The rules that bear on several fields of a node.
    pub fn debug_node(
        &mut self,
        node: Node<'_>,
        kind: &NodeKind,
        fields: &[NodeField<'_>],
    ) -> Option<()> {
        let at = node.span();
        let get = |name: &str| {
            let value = fields.iter().find(|field| field.name_bytes() == name.as_bytes())?.value();
            (!matches!(value.shape(), FieldValue::Null)).then_some(value)
        };
        let has_word = |name, word: &str| {
            get(name).is_some_and(|value| value.words().any(|own| own == word.as_bytes()))
        };
        let has_tag = |tags: &[&str]| {
            get("tag").is_none_or(|tag| {
                !tag.text().starts_with(b"DW_TAG_")
                    || tags.iter().any(|own| tag.text()[7..] == *own.as_bytes())
            })
        };
        match kind.name {
            b"DICompileUnit" | b"DIAssignID" => {
                ensure!(self, kind.fields.is_empty()
                    || get("language").is_some() != get("sourceLanguageName").is_some()
                    => "metadata", at, "a compile unit names its language once");
                ensure!(self, node.is_distinct() => "metadata.distinct-unit", at,
                    "a {} must be `distinct`", Quoted(kind.name));
            }
            b"DISubprogram" => {
                let is_definition = match get("spFlags") {
                    Some(flags) if matches!(flags.shape(), FieldValue::Digits(_)) => {
                        flags.integer()? & 8 != 0
                    }
                    Some(_) => has_word("spFlags", "DISPFlagDefinition"),
                    None => get("isDefinition").is_none_or(|flag| flag.text() == "true"),
                };
                ensure!(self, !is_definition || node.is_distinct()
                    => "metadata.distinct-definition", at,
                    "a subprogram's definition must be `distinct`");
                expect!(self, is_definition == get("unit").is_some() => "debug-info.unit", at,
                    "a subprogram has a `unit` if it is a definition, and only then");
            }
            b"DIFile" => {
                ensure!(self, get("checksumkind").is_some() == get("checksum").is_some()
                    => "metadata.checksum", at, "`checksumkind` and `checksum` go together");
                let digits = match &*get("checksumkind")?.text() {
                    b"CSK_MD5" => 32,
                    b"CSK_SHA1" => 40,
                    _ => 64,
                };
                let checksum = get("checksum")?.string()?;
                expect!(self, checksum.len() == digits && checksum.iter().all(u8::is_ascii_hexdigit)
                    => "debug-info", at, "this kind of checksum has {digits} hexadecimal digits");
            }
            b"DISubrange" | b"DIGenericSubrange" => {
                expect!(self, get("count").is_none() || get("upperBound").is_none()
                    => "debug-info", at, "a subrange has `count` or `upperBound`, and not both");
                expect!(self, kind.name == b"DISubrange" || get("stride").is_some()
                    && get("lowerBound").is_some() => "debug-info", at,
                    "a generic subrange needs `lowerBound` and `stride`");
            }
            b"DIDerivedType" => {
                expect!(self, has_tag(&["pointer_type", "reference_type", "rvalue_reference_type"])
                    => "debug-info", at, "only a pointer or a reference has a `dwarfAddressSpace`");
            }
            _ => {
                let is_dynamic = ["dataLocation", "associated", "allocated", "rank"]
                    .into_iter()
                    .any(|name| get(name).is_some());
                expect!(self, !is_dynamic || has_tag(&["array_type"]) => "debug-info", at,
                    "only an array has `dataLocation`, `associated`, `allocated` or `rank`");
                expect!(self, get("discriminator").is_none() || has_tag(&["variant_part"])
                    => "debug-info", at, "only a variant part has a `discriminator`");
            }
        }
        Some(())
    }

    pub fn debug_expression(&mut self, items: &[NodeField<'_>], at: Span) -> Option<()> {
        for item in items {
            let value = item.value();
            let is_operation =
                matches!(value.shape(), FieldValue::Words) && value.words().count() == 1;
            let is_number =
                matches!(value.shape(), FieldValue::Digits(all) if unsigned(all).is_some());
            require!(self, item.name_bytes().is_empty() && (is_operation || is_number)
                => "metadata", item.span(),
                "an expression holds operations and numbers without a sign");
            let word = self.text(value.span());
            if is_operation && !word.starts_with(b"DW_ATE_") {
                self.keyword(word, "value.DW_OP", item.span(), "an operation").then_some(())?;
            }
        }
        let is_at =
            |word: &str, place: usize| items.get(place).is_some_and(|item| item.text() == word);
        for place in 0..items.len() {
            let (rest, after_argument) =
                (items.len() - place - 1, is_at("DW_OP_LLVM_arg", 0) && place == 2);
            if let Some(rule) = rule_against(&items[place].text()) {
                let operation = self.quoted(items[place].span());
                self.broken_debug_info(rule, at, format!("an expression cannot hold {operation}"));
            }
            let fits = match &*items[place].text() {
                b"DW_OP_LLVM_fragment" => rest == 2,
                b"DW_OP_stack_value" => rest == 0 || is_at("DW_OP_LLVM_fragment", place + 1),
                b"DW_OP_swap" => items.len() > 1,
                b"DW_OP_LLVM_entry_value" => {
                    (place == 0 || after_argument) && is_at("1", place + 1)
                }
                b"DW_OP_entry_value" => false,
                b"DW_OP_constu" | b"DW_OP_plus_uconst" => rest > 0,
                // All is allowed after a register.
                word if word.starts_with(b"DW_OP_reg") || word.starts_with(b"DW_OP_breg") => break,
                _ => true,
            };
            expect!(self, fits => "debug-info", at,
                "{} cannot stand at this place of an expression", self.quoted(items[place].span()));
        }
        Some(())
    }

    /// An instruction's `!dbg`, which is the node of the kind `found` at `place`.
    #[inline]
    pub fn debug_location(&mut self, frame: &Frame<'_>, (found, place): (u64, u32), at: Span) {
        if found != nodes::LOCATION {
            refuse!(self, "metadata.location" => at,
                "an instruction's `!dbg` must be a `DILocation`");
            return self.broken_debug_info(
                "debug-info",
                at,
                "an instruction's `!dbg` must be a `DILocation`".into(),
            );
        }
        if let (Some(own), Some(host)) = (frame.header.subprogram, self.tables.nodes.host(place)) {
            expect!(self, own == host => "debug-info", at,
                "this location belongs to another function's subprogram");
        }
    }

    pub fn debug_record(&mut self, frame: &mut Frame<'_>, record: DebugRecord<'_>) -> Option<()> {
        let (kind, at) = (record.kind(), record.span());
        let wanted: &[&str] = match kind {
            "dbg_value" | "dbg_declare" | "dbg_declare_value" => {
                &["", "DILocalVariable", "DIExpression", "DILocation"]
            }
            "dbg_assign" => &[
                "",
                "DILocalVariable",
                "DIExpression",
                "DIAssignID",
                "",
                "DIExpression",
                "DILocation",
            ],
            "dbg_label" => &["DILabel", "DILocation"],
            _ => &[],
        };
        require!(self, !wanted.is_empty() => "unknown-word", at, "`#{kind}` is no kind of record");
        self.faults
            .only_in(keywords::word(kind.as_bytes()).of("known"), at, || format!("`#{kind}`"));
        let operands = self.faults.read(record.operands())?;
        require!(self, operands.len() == wanted.len() => "syntax", at,
            "`#{kind}` has {} operands", wanted.len());
        let mut places = [super::node_table::NOWHERE; 7];
        for ((operand, name), slot) in operands.into_iter().zip(wanted).zip(&mut places) {
            let (found, place) = self.local_metadata(frame, operand)?;
            require!(self, found != nodes::NULL && (name.is_empty() || found != nodes::NO_NODE)
                => "syntax", operand.span(), "this operand of `#{kind}` must be a node");
            expect!(self, name.is_empty()
                || nodes::kind_at(found.trailing_zeros() as u8).name == name.as_bytes()
                => "debug-info", operand.span(), "this operand of `#{kind}` must be a `{name}`");
            *slot = place;
        }
        let table = &self.tables.nodes;
        let (described, location) =
            (places[usize::from(wanted.len() > 2)], places[wanted.len() - 1]);
        expect!(self, table.subprogram(described)? == table.subprogram(location)?
            => "debug-info", at,
            "the variable and the location of this record belong to different subprograms");
        Some(())
    }

    /// The value of the flag `Debug Info Version`.
    pub fn debug_version(&mut self) -> Option<u128> {
        if let Some(&known) = self.tables.debug_version.get() {
            return known;
        }
        let module = self.module;
        let version =
            module.listed_nodes("llvm.module.flags").unwrap_or_default().into_iter().find_map(
                |flag| match &self.items(flag)?[..] {
                    [_, Item::String(key), Item::Integer(version, _)]
                        if *key == "Debug Info Version" =>
                    {
                        Some(*version)
                    }
                    _ => None,
                },
            );
        *self.tables.debug_version.get_or_init(|| version)
    }

    /// The list `!llvm.dbg.cu`, and the flag without which LLVM drops all debug info.
    pub fn debug_units(&mut self) -> Option<()> {
        let module = self.module;
        let listed = module.listed_nodes("llvm.dbg.cu").ok()?;
        if let Some(list) = module.named_metadata().find(|list| list.name() == "llvm.dbg.cu")
            && !listed.is_empty()
            && self.debug_version() != Some(3)
        {
            self.faults.warn(Versions::since(7), Effect::Warns, || {
                Diagnostic::warning(
                    "debug-info",
                    "LLVM will drop this debug info, since the module does not say its version",
                )
                .at(list.span(), "here")
                .with_help("add `!{i32 2, !\"Debug Info Version\", i32 3}` to `!llvm.module.flags`")
            });
        }
        let (table, unit) = (&self.tables.nodes, nodes::kind(Some(b"DICompileUnit")));
        for other in listed.iter().filter(|node| node.kind() != Some("DICompileUnit")) {
            self.broken_debug_info(
                "debug-info",
                other.span(),
                "`!llvm.dbg.cu` can list only compile units".into(),
            );
        }
        let listed = Set::from_iter(listed.iter().filter_map(Node::id));
        let units =
            (0..table.ids.len()).filter(|&place| table.kind_bit(place as u32) == 1 << unit.index);
        for id in units.map(|place| table.ids[place]).filter(|id| !listed.contains(id)) {
            self.owner = Some(id);
            self.broken_debug_info(
                "debug-info.unit",
                module.node(id)?.span(),
                "`!llvm.dbg.cu` must list this unit".into(),
            );
        }
        self.owner = None;
        Some(())
    }
}

/// Turns each breach into an error, a warning or nothing, by what holds its node. `is_kept` is whether
/// LLVM would keep valid debug info.
pub(super) fn settle(module: &Module<'_>, is_kept: bool, faults: &mut Faults) {
    let is_breach =
        |fault: &mut super::faults::Fault| matches!(fault.effect, Effect::DropsDebugInfo(_));
    let breaches = Vec::from_iter(faults.list.extract_if(.., is_breach));
    if breaches.is_empty() {
        return;
    }
    let (debug, other): (Vec<_>, Vec<_>) = module
        .named_metadata()
        .partition(|list| list.name().starts_with(b"llvm.dbg.") || list.name() == "llvm.gcov");
    let attached = module.symbols().flat_map(|symbol| symbol.attachments().unwrap_or_default());
    let attached = attached
        .filter(|attachment| attachment.name() != "dbg")
        .map(|attachment| attachment.span());
    let mut lists = Vec::from_iter(other.iter().map(|list| list.span()));
    lists.sort();
    let outliving = reached(module, lists.iter().copied().chain(attached));
    // An expression can be written in the list itself.
    let is_in_a_list = |at: usize| {
        lists.get(lists.partition_point(|list| list.end() <= at)).is_some_and(|it| it.contains(at))
    };
    let users =
        debug.iter().map(|list| list.span()).chain(module.symbols().map(|symbol| symbol.span()));
    let used = if is_kept { reached(module, users) } else { Set::default() };
    for breach in breaches {
        let Effect::DropsDebugInfo(node) = breach.effect else { continue };
        let at = breach.diagnostic.labels()[0].range().start;
        if node.map_or_else(|| is_in_a_list(at), |id| outliving.contains(&id)) {
            faults.refuse(breach.versions, || breach.diagnostic.with_severity(Severity::Error));
        } else if is_kept && node.is_none_or(|id| used.contains(&id)) {
            let help = "LLVM reads the module, but drops all of its debug info";
            faults.warn(breach.versions, Effect::Warns, || breach.diagnostic.with_help(help));
        }
    }
}

/// The nodes that the text of `roots` leads to.
fn reached(module: &Module<'_>, roots: impl Iterator<Item = Span>) -> Set<u32> {
    let named_in =
        |span: Span| module.mentions_in(span.range(), Sigil::Node).filter_map(|name| name.id());
    let next = |id| module.node(id).into_iter().flat_map(|node| named_in(node.span()));
    reach(roots.flat_map(named_in), next)
}
