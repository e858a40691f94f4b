//! What LLVM 22's `nvptx-lower-args` pass does with each `byval` parameter of a kernel.

use super::NvptxTarget;
use super::global_pointers;
use super::roles::{Role, roles};
use super::uses::{Uses, ValueId};
use crate::Set;
use crate::diagnostic::Result;
use crate::kernel::{Header, Mark, Passing, Reader};
use crate::name::Name;
use crate::options::Options;
use crate::span::Span;
use crate::syntax::ast::Parameter;
use crate::syntax::body::Statement;
use crate::syntax::{Kind, Module};
use crate::target::{Family, TypeKind};

/// How NVPTX lowers one `byval` parameter. Later passes may still remove a copy.
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Byval {
    /// The verdict.
    #[field(copy)]
    lowering: Lowering,
    /// Why, for people.
    reason: &'static str,
    /// The instruction that decided it, if one did.
    instruction: Option<Name>,
    /// That instruction's line.
    line: Option<usize>,
    /// The alignment that PTX declares for the parameter.
    align: Option<u64>,
    /// Whether the pass takes it for a grid constant, declared or implied by its attributes.
    grid_constant: bool,
    /// The architecture that this holds for: 70 is `sm_70`.
    sm: u32,
    /// The PTX version that this holds for: 77 is 7.7.
    ptx: u32,
    #[field = false]
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) cause: Option<Span>,
    /// The first instruction that may write to it.
    #[field = false]
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) write: Option<Span>,
}

/// What becomes of a `byval` parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Lowering {
    /// It is read where it is, in parameter space.
    InPlace,
    /// It stays where it is, and is reached through a generic pointer.
    GenericPointer,
    /// Every thread copies all of it to local memory.
    LocalCopy,
    /// It has a use that llgraft cannot read, or that LLVM's pass does not model.
    Unknown,
}

impl Lowering {
    /// Its name in JSON.
    pub fn as_str(self) -> &'static str {
        ["in-place", "generic-pointer", "local-copy", "unknown"][self as usize]
    }
}

/// Fills in each argument's `byval` and `holds_global_pointers`. Returns the body's statements if
/// it had to read them.
pub(crate) fn lower_arguments(
    reader: &mut Reader<'_, '_>,
    header: &mut Header<'_, '_>,
    options: &Options,
) -> Result<Option<Vec<Statement>>> {
    let module = reader.module;
    let matters = |passing, kind| passing == Passing::Byval || kind == TypeKind::Integer;
    let Some(body) = module.symbols[header.kernel.id].body() else { return Ok(None) };
    if header.kernel.target.family != Family::Nvptx
        || !header.kernel.args.iter().any(|arg| matters(arg.passing, arg.kind))
    {
        return Ok(None);
    }
    let is_kernel = [Mark::PtxKernel, Mark::NvvmAnnotations]
        .into_iter()
        .any(|mark| header.marked.marks.has(mark));
    let is_cuda =
        !reader.machine(header).triple.as_ref().is_some_and(|triple| triple.has_os("nvcl"));
    let target = NvptxTarget::of(&header.attributes, options);
    let uses = Uses::read(module, &header.parameters, body).ok();

    for (index, arg) in
        header.kernel.args.iter_mut().enumerate().filter(|(_, arg)| matters(arg.passing, arg.kind))
    {
        let is_byval = arg.passing == Passing::Byval;
        let value = uses.as_ref().map(|uses| (uses, uses.parameters[index]));
        let walk = value.filter(|_| is_byval).map(|(uses, value)| Walk::over(module, uses, value));
        arg.holds_global_pointers = match value {
            _ if !is_kernel || !is_cuda => Some(false),
            Some((uses, value)) if is_byval => global_pointers::are_loaded(module, uses, value),
            Some((uses, value)) => global_pointers::is_only_cast(module, uses, value),
            None => None,
        };
        if !is_byval {
            continue;
        }
        let grid_constant = target.has_cvta_param()
            && (arg.grid_constant
                || arg.readonly && is_not_captured(module, &header.parameters[index])?);
        let (lowering, reason, cause) = match &walk {
            _ if !is_kernel => {
                (Lowering::Unknown, "NVPTX does not take this function for a kernel", None)
            }
            Some(walk) => walk.verdict(grid_constant, target),
            None => (Lowering::Unknown, "the body cannot be read", None),
        };
        let span = |statement: Option<usize>| Some(uses.as_ref()?.statements[statement?].whole());
        let cause = span(cause);
        arg.byval = Some(Box::new(Byval {
            lowering,
            reason,
            instruction: cause.map(|span| on_one_line(module.text(span))),
            line: cause.map(|span| reader.lines.line(span.start()).number),
            align: arg.align,
            grid_constant,
            sm: target.sm,
            ptx: target.ptx,
            cause,
            write: span(walk.and_then(|walk| walk.write)),
        }));
    }
    Ok(uses.map(|uses| uses.statements))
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
    escape: Option<(usize, &'static str)>,
    write: Option<usize>,
    to_integer: Option<usize>,
    merge: Option<usize>,
    ignored: Option<usize>,
    unknown: Option<usize>,
}

impl Walk {
    fn over(module: &Module<'_>, uses: &Uses<'_, '_>, root: ValueId) -> Self {
        fn note<T: Ord>(first: &mut Option<T>, found: T) {
            *first = first.take().into_iter().chain([found]).min();
        }
        let mut walk = Self::default();
        let (mut pointers, mut next) = (Set::from_iter([root]), 0);
        // A phi of many derived pointers is read once.
        let mut merged = Set::default();
        while let Some(&pointer) = pointers.get_index(next) {
            next += 1;
            for statement in uses.users(pointer) {
                if merged.contains(&statement) {
                    continue;
                }
                for role in roles(module, uses, statement, pointer) {
                    match role {
                        Role::Load(_) | Role::Harmless => {}
                        Role::Derive => pointers.extend(uses.result(statement)),
                        Role::Merge { .. } => {
                            note(&mut walk.merge, statement);
                            merged.insert(statement);
                            pointers.extend(uses.result(statement));
                        }
                        Role::LeaveSpace => note(
                            &mut walk.escape,
                            (statement, "it is cast to another address space"),
                        ),
                        Role::Escape(reason) => note(&mut walk.escape, (statement, reason)),
                        Role::Write => note(&mut walk.write, statement),
                        Role::ToInteger => note(&mut walk.to_integer, statement),
                        Role::Ignored | Role::ToPointer { .. } => {
                            note(&mut walk.ignored, statement)
                        }
                        Role::Unknown => note(&mut walk.unknown, statement),
                    }
                }
            }
        }
        walk
    }

    fn verdict(
        &self,
        grid_constant: bool,
        target: NvptxTarget,
    ) -> (Lowering, &'static str, Option<usize>) {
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
