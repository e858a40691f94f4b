//! What LLVM 22's `nvptx-lower-args` pass does with each `byval` parameter of a kernel.

use super::NvptxTarget;
use super::global_pointers;
use super::roles::{Role, uses_of};
use crate::Set;
use crate::base::diagnostic::Result;
use crate::base::name::Name;
use crate::base::span::Span;
use crate::kernel::{Argument, Byval, Header, Lowering, Mark, Passing};
use crate::options::Options;
use crate::syntax::{Attributes, Body, Local, Opcode};
use crate::target::TypeKind;
use std::cell::LazyCell;

/// The shortcut reads the body once for each parameter, so it pays only for a few.
pub(super) const MOST_FOR_SHORTCUT: usize = 8;

/// Fills in `byval` and `holds_global_pointers` for each argument of an NVPTX kernel.
pub(super) fn lower_arguments(
    header: &mut Header<'_>,
    skim: &Result<Body<'_>>,
    options: &Options,
) -> Result<()> {
    let matters =
        |arg: &&mut Argument| arg.passing == Passing::Byval || arg.kind == TypeKind::Integer;

    let is_kernel = [Mark::PtxKernel, Mark::NvvmAnnotations]
        .into_iter()
        .any(|mark| header.marked.marks.has(mark));
    let assumes_global = is_kernel && !header.is_nvcl;
    let has_int_to_ptr = skim.as_ref().map_or(true, |skim| {
        skim.instructions().any(|instruction| instruction.opcode() == Opcode::IntToPtr)
    });
    let function = header.function;
    let (parameters, body) =
        (LazyCell::new(|| function.parameters()), LazyCell::new(|| function.body()));
    let values = LazyCell::new(|| Vec::from_iter(body.iter().flat_map(Body::parameters)));
    let byvals = header.kernel.args.iter().filter(|arg| arg.passing == Passing::Byval).count();
    let may_skip = skim.is_ok() && byvals <= MOST_FOR_SHORTCUT;
    for (index, arg) in header.kernel.args.iter_mut().enumerate().filter(|(_, arg)| matters(arg)) {
        arg.holds_global_pointers = Some(false);
        let value = || values.get(index).copied();
        if arg.passing != Passing::Byval {
            if assumes_global && has_int_to_ptr {
                arg.holds_global_pointers = value().and_then(global_pointers::is_only_cast);
            }
            continue;
        }
        let parameter =
            parameters.as_ref().ok().filter(|_| may_skip).and_then(|all| all.get(index));
        let only_gives_numbers = parameter.is_some_and(|it| {
            it.is_plainly_only_loaded(|ty| global_pointers::cannot_give(ty, has_int_to_ptr))
        });
        let walk = match only_gives_numbers {
            true => Walk::default(),
            false => value().map_or_else(|| Walk::unreadable(&body), Walk::over),
        };
        if assumes_global && !only_gives_numbers {
            arg.holds_global_pointers =
                value().and_then(|value| global_pointers::are_loaded(value, has_int_to_ptr));
        }
        let target = NvptxTarget::of(&header.attributes, options);
        let grid_constant = target.has_cvta_param()
            && (arg.grid_constant
                || arg.readonly && is_not_captured(&header.parameters[index].attributes()?));

        let (lowering, reason, cause) = match is_kernel {
            true => walk.verdict(grid_constant, target),
            false => (Lowering::Unknown, "NVPTX does not take this function for a kernel", None),
        };
        arg.byval = Some(Box::new(Byval {
            lowering,
            reason,
            instruction: cause.map(|span| on_one_line(function.module().text(span))),
            line: None,
            align: arg.align,
            grid_constant,
            sm: target.sm,
            ptx: target.ptx,
            cause,
            write: walk.write,
            broken: walk.broken(lowering).filter(|_| is_kernel),
        }));
    }
    Ok(())
}

fn is_not_captured(attributes: &Attributes<'_>) -> bool {
    let is_harmless = |word: &str| matches!(word, "none" | "read_provenance" | "ret");
    let captures = attributes.keyword("captures").filter(|captures| captures.value().is_some());
    attributes.has("nocapture") || captures.is_some_and(|found| found.words().all(is_harmless))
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
    atomic: Option<Span>,
    /// An ignored use of a pointer that the pass deletes, or an atomic that is sure to be compiled.
    fatal: Option<Span>,
    unknown: Option<Span>,
}

impl Walk {
    fn unreadable(body: &Result<Body<'_>>) -> Self {
        let label = body.as_ref().err().and_then(|error| error.labels().first());
        let range = label.map(|label| label.range()).unwrap_or_default();
        Self { unknown: Some(Span::new(range.start, range.end)), ..Self::default() }
    }

    fn over(root: Local<'_>) -> Self {
        fn note<T: Ord>(first: &mut Option<T>, found: T) {
            *first = first.take().into_iter().chain([found]).min();
        }
        let mut walk = Self::default();
        let (mut pointers, mut next) = (Set::from_iter([root]), 0);
        while let Some(&pointer) = pointers.get_index(next) {
            next += 1;
            for (user, role) in uses_of(pointer) {
                let span = user.span();
                match role {
                    Role::Load | Role::Harmless => {}
                    Role::Derive => pointers.extend(user.result()),
                    Role::Merge => {
                        note(&mut walk.merge, span);
                        pointers.extend(user.result());
                    }
                    Role::LeaveSpace => {
                        note(&mut walk.escape, (span, "it is cast to another address space"))
                    }
                    Role::Escape(reason) => note(&mut walk.escape, (span, reason)),
                    Role::Write => note(&mut walk.write, span),
                    Role::ToInteger => note(&mut walk.to_integer, span),
                    Role::Ignored | Role::Atomic | Role::ToPointer { .. } => {
                        note(&mut walk.ignored, span);
                        if role == Role::Atomic {
                            note(&mut walk.atomic, span);
                        }
                        if pointer != root || role == Role::Atomic && user.block().index() == 0 {
                            note(&mut walk.fatal, span);
                        }
                    }
                    Role::Unknown => note(&mut walk.unknown, span),
                }
            }
        }
        walk
    }

    fn broken(&self, lowering: Lowering) -> Option<(Span, bool)> {
        // Any of these may have the parameter copied, at least for some GPU.
        let others = [self.unknown, self.write, self.to_integer, self.merge];
        let is_in_place = lowering == Lowering::Unknown && others.iter().all(Option::is_none);
        let doubtful =
            self.atomic.filter(|_| lowering != Lowering::LocalCopy && self.unknown.is_none());
        self.fatal
            .filter(|_| is_in_place)
            .map(|span| (span, true))
            .or(doubtful.map(|span| (span, false)))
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
