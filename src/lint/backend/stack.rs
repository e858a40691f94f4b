//! AMDGPU's limit on the stack: the frames of a kernel's deepest chain of calls.

use super::program::{Code, Program};
use crate::Map;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::graph::Closures;
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::lint::gpus::Candidates;
use crate::lint::survival::intrinsic_name;
use crate::lint::wording::{Bytes, list_parts};
use crate::options::rules;
use crate::syntax::{Instruction, Symbol, SymbolId, text};
use crate::target::Layouts;

/// llc may keep an `alloca` of up to this size in registers.
const MOST_IN_REGISTERS: u64 = 512;
/// It may also move one to shared memory, if that has room for a copy for each thread.
const MOST_SHARED: u64 = 327_680;

/// An `alloca` that is part of its function's frame.
#[derive(Clone)]
pub(super) struct Slot {
    span: Span,
    name: String,
    ty: Span,
    count: u64,
    /// Slots whose lifetimes are marked may share their space.
    has_lifetime: bool,
}

impl Slot {
    pub fn of(alloca: Instruction<'_>) -> Option<Self> {
        let (ty, count) = alloca.type_and_count().ok()?.filter(|_| alloca.block().index() == 0)?;
        let result = alloca.result()?;
        // With typed pointers, the marker takes a cast of it.
        let casts = result.users().into_iter().filter(|user| user.opcode().is_cast());
        let mut users =
            casts.filter_map(|cast| cast.result()).chain([result]).flat_map(|it| it.users());
        let has_lifetime = users.any(|user| {
            intrinsic_name(user).is_some_and(|name| name.starts_with(b"llvm.lifetime."))
        });
        Some(Self { span: alloca.span(), name: result.to_string(), ty, count, has_lifetime })
    }
}

/// The deepest chain from one function on.
#[derive(Default)]
struct Chain {
    bytes: u128,
    frame: Vec<(Slot, u64)>,
    next: Option<SymbolId>,
}

pub(super) fn check(
    program: &mut Program<'_, '_>,
    layouts: &mut Layouts<'_>,
    found: &mut Vec<Diagnostic>,
) -> Result<()> {
    let backend = program.backend;
    let limit = |kernel: Symbol<'_>| match backend.gpu(kernel) {
        Candidates::Amd(amd) => amd.stack_limit().map_or(u128::MAX, u128::from),
        Candidates::Nvidia(_) => u128::MAX,
    };
    let mut frames = Map::<SymbolId, u64>::default();
    for &(function, ty, count) in &program.survey.allocas {
        let frame = frames.entry(function).or_default();
        *frame = frame.saturating_add(size_of(layouts, ty, count));
    }
    let in_module: u128 = frames.values().map(|&bytes| u128::from(bytes)).sum();
    let mut kernels: Vec<_> =
        backend.entries().filter(|&kernel| in_module > limit(kernel)).collect();
    if kernels.is_empty() {
        return Ok(());
    }
    let named = Closures::new(&program.survey.references, kernels.iter().map(Symbol::index));
    let most = named.sums(|id| Result::<_>::Ok([frames.get(&id).copied().unwrap_or(0)]))?;
    kernels.retain(|&kernel| {
        most.of(kernel.index())[0] > limit(kernel) && program.is_compiled(kernel.index())
    });

    let mut chains = Map::default();
    for kernel in kernels {
        measure(program, layouts, &named, kernel.index(), &mut chains);
        let bytes = chains[&kernel.index()].bytes;
        if bytes <= limit(kernel) {
            continue;
        }
        let path = std::iter::successors(Some(kernel.index()), |id| chains[id].next);
        let parts = path.flat_map(|id| {
            let function = program.symbol(id).reference();
            let name = move |slot: &Slot| [slot.name.as_bytes(), b" in ", &function].concat();
            chains[&id].frame.iter().map(move |(slot, size)| (slot.span, name(slot), *size))
        });
        let message = format!(
            "the kernel {} needs {} of stack; for {}, llc allows {}",
            Quoted(&kernel.name()),
            Bytes(bytes),
            backend.gpu(kernel),
            Bytes(limit(kernel)),
        );
        let finding =
            Diagnostic::warning(rules::STACK_LIMIT, message).at(kernel.name_span(), "the kernel");
        found.push(list_parts(finding, parts.collect(), "keep large arrays in global memory"));
    }
    Ok(())
}

fn size_of(layouts: &mut Layouts<'_>, ty: Span, count: u64) -> u64 {
    layouts.size_at(ty).unwrap_or(0).saturating_mul(count)
}

/// Fills in the chains of `root` and of all that it calls. A call within a cycle adds nothing.
fn measure(
    program: &mut Program<'_, '_>,
    layouts: &mut Layouts<'_>,
    named: &Closures,
    root: SymbolId,
    chains: &mut Map<SymbolId, Chain>,
) {
    let mut entered = crate::Set::default();
    let mut pending = vec![(root, false)];
    while let Some((id, has_callees)) = pending.pop() {
        if !has_callees {
            if !chains.contains_key(&id) && !program.may_be_dropped(id) && entered.insert(id) {
                pending.push((id, true));
                pending.extend(
                    program.uses(id, Code::Surviving).callees.iter().map(|&callee| (callee, false)),
                );
            }
            continue;
        }
        let symbol = program.symbol(id);
        // Inlining gives the slots lifetimes, and the caller's may then overlap them.
        let counts = !program.backend.is_inlined(symbol);
        let most_promoted = most_promoted(symbol);
        let (uses, slots) = program.uses_and_slots(id, Code::Surviving);
        let slots = slots.iter().map(|slot| (slot.clone(), size_of(layouts, slot.ty, slot.count)));
        let (marked, mut frame): (Vec<_>, Vec<_>) = slots
            .filter(|&(_, size)| counts && size > most_promoted)
            .partition(|(slot, _)| slot.has_lifetime);
        frame.extend(marked.into_iter().max_by_key(|&(_, size)| size));
        let outside =
            uses.callees.iter().filter(|&&callee| named.component(callee) != named.component(id));
        let below = outside.filter_map(|callee| Some((chains.get(callee)?.bytes, *callee))).max();
        let own: u128 = frame.iter().map(|&(_, size)| u128::from(size)).sum();
        let bytes = own + below.map_or(0, |(bytes, _)| bytes);
        chains.insert(
            id,
            Chain {
                bytes,
                frame,
                next: below.filter(|&(bytes, _)| bytes > 0).map(|(_, callee)| callee),
            },
        );
    }
}

/// The size of the largest `alloca` that llc may take off a function's stack.
fn most_promoted(function: Symbol<'_>) -> u64 {
    let bounds = function
        .as_function()
        .and_then(|it| it.attributes().ok()?.string("amdgpu-flat-work-group-size"));
    let threads = bounds.and_then(|bounds| {
        text::c_number(bounds.rsplit(|&byte| byte == b',').next()?.trim_ascii())
    });
    threads.map_or(0, |threads| MOST_SHARED / threads.max(1)).max(MOST_IN_REGISTERS)
}
