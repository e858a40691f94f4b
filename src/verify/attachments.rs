//! What the well-known attachments of instructions and symbols must be.

use super::body::{Frame, Sorted};
use super::checker::Checker;
use super::faults::shown;
use super::nodes::Item;
use super::types::{has_floats, is_pointer};
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::ir::ty::Ty;
use crate::llvm::{Opcode, nodes};
use crate::syntax::{Attachment, Node, Piece, Symbol};

impl Checker<'_> {
    #[inline]
    pub fn instruction_attachments(
        &mut self,
        frame: &Frame<'_>,
        sorted: &Sorted<'_>,
        ty: Option<&Ty>,
    ) {
        for attachment in &sorted.attachments {
            let Some(found) = self.metadata(attachment.metadata(), 0) else { continue };
            match attachment.written_name() {
                b"dbg" => self.debug_location(frame, found, attachment.metadata().span()),
                _ => {
                    self.judging(!frame.rewriting, |some| {
                        some.instruction_attachment(*attachment, found.1, sorted, ty?)
                    });
                }
            }
        }
    }

    fn instruction_attachment(
        &mut self,
        attachment: Attachment<'_>,
        place: u32,
        sorted: &Sorted<'_>,
        ty: &Ty,
    ) -> Option<()> {
        use Opcode::*;
        let (opcode, at) = (sorted.operation.opcode, attachment.span());
        let name = &self.text(at)[1..=attachment.written_name().len()];
        let is_access = matches!(opcode, Load | Store | AtomicRmw | CmpXchg);
        let (rule, fits) = match name {
            b"tbaa" => ("attachment.tbaa-place", is_access || matches!(opcode, Call | VaArg)),
            b"range" => ("attachment", opcode == Load || opcode.is_call()),
            b"nonnull" | b"align" => ("attachment", opcode == Load && is_pointer(ty)),
            b"dereferenceable" | b"dereferenceable_or_null" => {
                ("attachment", matches!(opcode, Load | IntToPtr) && is_pointer(ty))
            }
            b"invariant.group" => ("attachment.invariant-group", matches!(opcode, Load | Store)),
            b"fpmath" => {
                ("attachment", has_floats(ty) || matches!(ty, Ty::Struct { .. } | Ty::Array(..)))
            }
            b"mmra" => ("attachment.mmra", is_access || opcode == Fence || opcode.is_call()),
            b"memprof" | b"callsite" => ("attachment.memprof", opcode.is_call()),
            b"noalias.addrspace" => ("attachment.address-spaces", is_access || opcode == Call),
            b"prof" => return self.profile(attachment.node().ok()?, sorted, at),
            b"alias.scope" | b"noalias" | b"llvm.access.group" | b"annotation" => {
                ("attachment", true)
            }
            _ => return None,
        };
        require!(self, fits => rule, at,
            "this `{opcode}` cannot have the attachment {}", Quoted(name));
        let key = (name, place, (name == b"range").then(|| ty.clone()));
        if place != super::node_table::NOWHERE && !self.seen.attachments.insert(key) {
            return None;
        }
        let node = attachment.node().ok()?;
        if name == b"tbaa" {
            return self.access_tag(node, at);
        }
        let (items, at) = (self.items(node)?, node.span());
        match name {
            b"range" => self.ranges(&items, ty.lane(), at)?,
            b"nonnull" => {
                _ = ensure!(self, items.is_empty() => "attachment.nonnull", at,
                    "`!nonnull` takes an empty node")
            }
            b"align" | b"dereferenceable" | b"dereferenceable_or_null" => {
                ensure!(self, matches!(items[..], [Item::Integer(bytes, 64)] if name != b"align"
                    || bytes.is_power_of_two()) => "attachment", at,
                    "{} takes one `i64`, which for an alignment is a power of two", Quoted(name));
            }
            b"fpmath" => {
                let is_accuracy = |value: &crate::syntax::Value<'_>| {
                    value.float().is_some_and(|ulps| ulps > 0.0 && ulps.is_finite())
                };
                ensure!(self, matches!(&items[..], [Item::Value(value)] if is_accuracy(value))
                    => "attachment", at, "`!fpmath` takes one positive `float`");
            }
            b"noalias.addrspace" => {
                ensure!(self, !items.is_empty() && items.len().is_multiple_of(2)
                    => "attachment.address-spaces", at, "ranges are pairs of bounds");
            }
            b"annotation" => {
                _ = ensure!(self, !items.is_empty() => "attachment.annotation", at,
                    "an annotation cannot be empty")
            }
            b"memprof" | b"callsite" => {
                _ = ensure!(self, !items.is_empty() => "attachment.memprof", at,
                    "{} cannot be empty", Quoted(name))
            }
            b"llvm.access.group" => {
                let is_group = |node: &Node<'_>| {
                    node.is_distinct() && node.operands().is_ok_and(|all| all.is_empty())
                };
                let fits = items.iter().all(|item| matches!(item, Item::Node(it) if is_group(it)));
                ensure!(self, fits
                    => "attachment.access-group", at,
                    "an access group is an empty `distinct` node");
            }
            b"alias.scope" | b"noalias" => self.scopes(&items, at)?,
            _ => {}
        }
        Some(())
    }

    fn ranges(&mut self, items: &[Item<'_>], ty: &Ty, at: Span) -> Option<()> {
        require!(self, !items.is_empty() && items.len().is_multiple_of(2) => "attachment", at,
            "ranges are pairs of bounds");
        let mut last: Option<(i128, i128)> = None;
        for pair in items.chunks(2) {
            let [Item::Integer(low, bits), Item::Integer(high, other)] = *pair else {
                refuse!(self, "attachment" => at, "the bounds of a range are integers");
                return None;
            };
            require!(self, bits == other && *ty == Ty::Int(bits) => "attachment", at,
                "the bounds of this range must have the type {}", shown(ty));
            let unused = 128 - bits.min(128);
            let [low, high] = [low, high].map(|bound| (bound << unused) as i128 >> unused);
            let rule = if matches!(low, 0 | -1) { "attachment" } else { "attachment.equal-bounds" };
            require!(self, low != high => rule, at, "a range cannot be empty or whole");
            // One that wraps round takes in all that is above its start.
            require!(self, last.is_none_or(|last| last.0 < last.1 && last.1 < low)
                => "attachment", at, "ranges must be in order, and apart");
            last = Some((low, high));
        }
        Some(())
    }

    fn scopes(&mut self, list: &[Item<'_>], at: Span) -> Option<()> {
        for scope in list {
            let Item::Node(scope) = *scope else {
                return ensure!(self, false => "attachment.scopes", at,
                    "a list of scopes holds nodes")
                .then_some(());
            };
            if scope.id().is_some_and(|id| !self.seen.attachments.insert((b"scope", id, None))) {
                continue;
            }
            let is_name = |item: &Item<'_>, own: Node<'_>| match item {
                Item::Node(node) => node.id() == own.id(),
                other => matches!(other, Item::String(_)),
            };
            let domain = match &self.items(scope)?[..] {
                [name, Item::Node(domain)] | [name, Item::Node(domain), Item::String(_)]
                    if is_name(name, scope) =>
                {
                    Some(*domain)
                }
                _ => None,
            };
            require!(self, domain.is_some() => "attachment.scopes", scope.span(),
                "a scope is itself or a name, then its domain, and perhaps a description");
            require!(self, matches!(&self.items(domain?)?[..], [name] | [name, Item::String(_)]
                if is_name(name, domain?)) => "attachment.scopes", domain?.span(),
                "a domain is itself or a name, and perhaps a description");
        }
        Some(())
    }

    fn profile(&mut self, node: Node<'_>, sorted: &Sorted<'_>, at: Span) -> Option<()> {
        let items = self.items(node)?;
        let Some((Item::String(kind), rest)) = items.split_first() else {
            return ensure!(self, false => "attachment.profile", at,
                "`!prof` starts with the name of its kind")
            .then_some(());
        };
        ensure!(self, ["branch_weights", "VP", "unknown"].iter().any(|known| kind == known)
            => "attachment.profile-kind", at,
            "an instruction's `!prof` holds `branch_weights` or `VP`");
        (*kind == "branch_weights").then_some(())?;
        let weights = match rest {
            [Item::String(_), later @ ..] => {
                refuse!(self, "attachment.expected-weights" => at,
                    "branch weights cannot name their origin");
                later
            }
            all => all,
        };
        let successors = sorted
            .operands
            .iter()
            .filter(|each| each.role() == crate::syntax::OperandRole::Successor)
            .count();
        let wanted = match sorted.operation.opcode {
            Opcode::Invoke => 1..=2,
            Opcode::Call => 1..=1,
            Opcode::Select => 2..=2,
            _ => successors..=successors,
        };
        ensure!(self, wanted.contains(&weights.len())
            && weights.iter().all(|weight| matches!(weight, Item::Integer(..)))
            => "attachment.profile", at,
            "this `{}` takes {} weights, each an integer", sorted.operation.opcode, wanted.end());
        Some(())
    }

    /// Checks the attachments among `pieces`, and gives the place of a function's subprogram.
    pub fn symbol_attachments(&mut self, symbol: Symbol<'_>, pieces: &[Piece<'_>]) -> Option<u32> {
        let (is_function, mut subprogram, mut earlier) =
            (symbol.as_function().is_some(), None, Vec::new());
        for piece in pieces {
            let Piece::Attachment(attachment) = *piece else { continue };
            let (name, at) = (attachment.written_name(), attachment.span());
            let Some((found, place)) = self.metadata(attachment.metadata(), 0) else { continue };
            match (name, is_function) {
                (b"dbg", _) => {
                    let wanted = nodes::kind(Some(if is_function {
                        &b"DISubprogram"[..]
                    } else {
                        b"DIGlobalVariableExpression"
                    }));
                    if found != 1 << wanted.index {
                        self.broken_debug_info(
                            "debug-info",
                            at,
                            format!("this `!dbg` must be a {}", Quoted(wanted.name)),
                        );
                    } else if place != super::node_table::NOWHERE {
                        subprogram = Some(place);
                    }
                }
                (b"prof", true) => {
                    ensure!(self, symbol.is_definition() => "attachment", at,
                        "a declaration has no `!prof`");
                    let items = attachment.node().ok().and_then(|node| self.items(node));
                    ensure!(self, items.is_none_or(|items| matches!(items[..], [Item::String(_), ..]))
                        => "attachment", at, "`!prof` starts with the name of its kind");
                }
                (b"kcfi_type", true) => {
                    let items = attachment.node().ok().and_then(|node| self.items(node));
                    ensure!(self, !earlier.contains(&name)
                        && items.is_none_or(|items| matches!(items[..], [Item::Integer(_, 32)]))
                        => "attachment.kcfi-type", at,
                        "a function has one `!kcfi_type`, of one `i32`");
                    earlier = vec![name];
                }
                (b"associated", _) => {
                    let items = attachment.node().ok().and_then(|node| self.items(node));
                    let is_address = |value: &crate::syntax::Value<'_>| {
                        value.ty().is_some_and(|ty| ty.address_space().is_some())
                    };
                    let fits =
                        |all: Vec<_>| matches!(&all[..], [Item::Value(it)] if is_address(it));
                    ensure!(self, items.is_none_or(fits)
                        => "attachment.associated", at, "`!associated` takes one pointer");
                }
                (b"absolute_symbol", _) => {
                    let items = attachment.node().ok().and_then(|node| self.items(node));
                    ensure!(self, items.is_none_or(|items| !items.is_empty()
                        && items.len().is_multiple_of(2)) => "attachment.absolute-symbol", at,
                        "ranges are pairs of bounds");
                }
                _ => {}
            }
        }
        subprogram
    }
}
