//! What LLVM 22's `nvptx-lower-args` pass does with each `byval` parameter of a kernel.

use super::NvptxTarget;
use super::global_pointers;
use super::roles::Role;
use super::uses::{Uses, ValueId};
use crate::Set;
use crate::base::diagnostic::Result;
use crate::base::name::Name;
use crate::base::span::Span;
use crate::kernel::{Argument, Byval, Header, Lowering, Mark, Passing};
use crate::options::Options;
use crate::syntax::ast::{Parameter, Shape};
use crate::syntax::body::Body;
use crate::syntax::{Kind, Module};
use crate::target::TypeKind;
use memchr::memmem;

/// Fills in `byval` and `holds_global_pointers` for each argument of an NVPTX kernel.
pub(super) fn lower_arguments(
    module: &Module<'_>,
    header: &mut Header<'_, '_>,
    body: &Body,
    options: &Options,
) -> Result<()> {
    let matters =
        |arg: &&mut Argument| arg.passing == Passing::Byval || arg.kind == TypeKind::Integer;

    let is_kernel = [Mark::PtxKernel, Mark::NvvmAnnotations]
        .into_iter()
        .any(|mark| header.marked.marks.has(mark));
    let assumes_global = is_kernel && !header.is_nvcl;
    let has_int_to_ptr = memmem::find(module.text(body.whole()), b"inttoptr").is_some();
    let mut uses = None;
    for (index, arg) in header.kernel.args.iter_mut().enumerate().filter(|(_, arg)| matters(arg)) {
        arg.holds_global_pointers = Some(false);
        if arg.passing != Passing::Byval && !(assumes_global && has_int_to_ptr) {
            continue;
        }
        let uses = uses.get_or_insert_with(|| Uses::read(module, &header.parameters, body));
        let value = uses.parameters[index];
        if arg.passing != Passing::Byval {
            arg.holds_global_pointers = global_pointers::is_only_cast(uses, value);
            continue;
        }
        let walk = Walk::over(uses, value);
        if assumes_global && (walk.may_load_pointer || walk.loads_integer && has_int_to_ptr) {
            arg.holds_global_pointers = global_pointers::are_loaded(uses, value, has_int_to_ptr);
        }
        let target = NvptxTarget::of(&header.attributes, options);
        let grid_constant = target.has_cvta_param()
            && (arg.grid_constant
                || arg.readonly && is_not_captured(module, &header.parameters[index])?);

        let (lowering, reason, cause) = match is_kernel {
            true => walk.verdict(grid_constant, target),
            false => (Lowering::Unknown, "NVPTX does not take this function for a kernel", None),
        };
        arg.byval = Some(Box::new(Byval {
            lowering,
            reason,
            instruction: cause.map(|span| on_one_line(module.text(span))),
            line: None,
            align: arg.align,
            grid_constant,
            sm: target.sm,
            ptx: target.ptx,
            cause,
            write: walk.write,
        }));
    }
    Ok(())
}

fn is_not_captured(module: &Module<'_>, parameter: &Parameter) -> Result<bool> {
    let attributes = module.parameter_attributes(parameter)?;
    let is_harmless = |word: &[u8]| matches!(word, b"none" | b"read_provenance" | b"ret");
    let captures = attributes
        .word("captures")
        .and_then(|found| found.value)
        .filter(|value| module.text(*value).starts_with(b"("));
    Ok(attributes.has("nocapture")
        || captures.is_some_and(|parens| {
            module.tokens(parens.inside()).all(|token| {
                matches!(token.kind, Kind::Comma | Kind::Colon)
                    || is_harmless(module.text(token.span))
            })
        }))
}

fn on_one_line(text: &[u8]) -> Name {
    let words =
        text[..text.len().min(400)].split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    Name::from(&words.collect::<Vec<_>>().join(&b' ')[..])
}

/// The first statement, in file order, that uses the parameter in each way.
#[derive(Default)]
struct Walk {
    escape: Option<(Span, &'static str)>,
    write: Option<Span>,
    to_integer: Option<Span>,
    merge: Option<Span>,
    ignored: Option<Span>,
    unknown: Option<Span>,
    /// With neither of these, the search for global pointers would find nothing.
    may_load_pointer: bool,
    loads_integer: bool,
}

impl Walk {
    fn over(uses: &mut Uses<'_, '_>, root: ValueId) -> Self {
        fn note<T: Ord>(first: &mut Option<T>, found: T) {
            *first = first.take().into_iter().chain([found]).min();
        }
        let mut walk = Self::default();
        let (mut pointers, mut next) = (Set::from_iter([root]), 0);
        // A phi of many derived pointers is read once.
        let mut merged = Set::default();
        while let Some(&pointer) = pointers.get_index(next) {
            next += 1;
            for (statement, role) in uses.of(pointer, |statement| merged.contains(&statement.span))
            {
                let span = statement.whole();
                match role {
                    Role::Load(Some(ty)) if ty.shape == Shape::Integer => walk.loads_integer = true,
                    Role::Load(Some(ty)) if ty.shape == Shape::Simple => {}
                    Role::Load(_) | Role::LeaveSpace | Role::Unknown => {
                        walk.may_load_pointer = true
                    }
                    _ => {}
                }
                match role {
                    Role::Load(_) | Role::Harmless => {}
                    Role::Derive => pointers.extend(uses.result(&statement)),
                    Role::Merge { .. } => {
                        note(&mut walk.merge, span);
                        merged.insert(statement.span);
                        pointers.extend(uses.result(&statement));
                    }
                    Role::LeaveSpace => {
                        note(&mut walk.escape, (span, "it is cast to another address space"))
                    }
                    Role::Escape(reason) => note(&mut walk.escape, (span, reason)),
                    Role::Write => note(&mut walk.write, span),
                    Role::ToInteger => note(&mut walk.to_integer, span),
                    Role::Ignored | Role::ToPointer { .. } => note(&mut walk.ignored, span),
                    Role::Unknown => note(&mut walk.unknown, span),
                }
            }
        }
        walk
    }

    fn verdict(
        &self,
        grid_constant: bool,
        target: NvptxTarget,
    ) -> (Lowering, &'static str, Option<Span>) {
        let unless_constant = [
            (self.write, "it is written to"),
            (self.to_integer, "its address is cast to an integer"),
        ];
        let unless_constant = unless_constant
            .into_iter()
            .filter_map(|(statement, reason)| Some((statement?, reason)))
            .filter(|_| !grid_constant);
        let merged = "its address passes through a phi or a select";
        match (unless_constant.chain(self.escape).min(), self.merge) {
            _ if self.unknown.is_some() => {
                (Lowering::Unknown, "an instruction that llgraft cannot read uses it", self.unknown)
            }
            (Some((statement, reason)), _) if grid_constant => {
                (Lowering::GenericPointer, reason, Some(statement))
            }
            (Some((statement, reason)), _) => (Lowering::LocalCopy, reason, Some(statement)),
            (None, Some(_)) if target.has_cvta_param() => {
                (Lowering::GenericPointer, merged, self.merge)
            }
            (None, Some(_)) => (Lowering::LocalCopy, merged, self.merge),
            (None, None) if self.ignored.is_some() => {
                (Lowering::Unknown, "LLVM's pass does not model this use", self.ignored)
            }
            (None, None) => (Lowering::InPlace, "no use needs it anywhere else", None),
        }
    }
}
