//! What particular intrinsics ask of their arguments and their place, beyond their signatures.

use super::attributes::Noted;
use super::body::Frame;
use super::bundles::is_convergent;
use super::calls::Call;
use super::checker::Checker;
use super::types::{has_integers, has_pointers, have_one_shape};
use crate::ir::ty::{I1, Ty};
use crate::llvm::Opcode;
use crate::llvm::intrinsics::TOKEN_MAKERS;
use crate::syntax::{Instruction, Metadata, ValueForm};

const ROUNDINGS: [&str; 6] = [
    "round.dynamic",
    "round.tonearest",
    "round.tonearestaway",
    "round.downward",
    "round.upward",
    "round.towardzero",
];

impl<'b> Call<'_, 'b> {
    fn number(&self, place: usize) -> Option<u64> {
        self.arguments.get(place)?.0.unsigned()
    }

    fn ty(&self, place: usize) -> Option<&Ty> {
        Some(&self.arguments.get(place)?.1)
    }

    fn metadata(&self, place: usize) -> Option<Metadata<'b>> {
        match self.arguments.get(place)?.0.form() {
            Ok(ValueForm::Metadata(metadata)) => Some(metadata),
            _ => None,
        }
    }

    fn has_bundle(&self, tag: &str) -> bool {
        self.instruction.bundles().is_ok_and(|all| all.iter().any(|bundle| bundle.tag() == tag))
    }
}

/// The intrinsics that make tokens need not be declared `convergent`.
fn converges(it: Instruction<'_>) -> bool {
    let callee = || it.callee().ok()??.value().symbol_name();
    it.opcode().is_call()
        && (is_convergent(it) || callee().is_some_and(|name| name.starts_with(TOKEN_MAKERS)))
}

impl Checker<'_> {
    /// `name` has no types, and the call has the intrinsic's signature.
    pub fn intrinsic_arguments<'b>(
        &mut self,
        frame: &mut Frame<'b>,
        call: &Call<'_, 'b>,
        name: &str,
    ) -> Option<()> {
        let (at, result, body) = (call.span, &call.signature.result, frame.body);
        let next = || body.instruction(call.instruction.index() + 1).map(|next| next.opcode());
        let short = name.strip_prefix("llvm.")?;
        let had_asked_context = std::mem::replace(&mut frame.has_asked_context, true);
        match short.strip_prefix("experimental.").unwrap_or(short) {
            "lifetime.start" | "lifetime.end" if call.arguments.len() == 1 => {
                let (pointer, _) = call.arguments.last()?;
                let source = body
                    .resolve(*pointer)
                    .map(|local| local.as_instruction().map(|it| it.opcode()));
                let fits = source.map_or(
                    !pointer.is_symbol() && pointer.text() != "null" && pointer.text() != "undef",
                    |it| it == Some(Opcode::Alloca),
                );
                ensure!(self, fits => "intrinsic", pointer.span(),
                    "only an `alloca` has a lifetime");
            }
            "va_start" => {
                ensure!(self, frame.header.is_variadic => "intrinsic.va-start", at,
                    "`{name}` needs a function with `...`");
            }
            "bswap" => {
                ensure!(self, result.lane_bits()? % 16 == 0 => "intrinsic.bswap", at,
                    "`{name}` needs an even number of bytes");
            }
            "prefetch" => {
                ensure!(self, call.number(1)? < 2 && call.number(2)? < 4 => "intrinsic", at,
                    "an argument of `{name}` is out of range");
                ensure!(self, call.number(3)? < 2 => "intrinsic.prefetch-cache", at,
                    "`{name}` knows only the caches 0 and 1");
            }
            "masked.load" | "masked.store" if call.arguments.len() == 4 => {
                let alignment = call.number(1 + usize::from(short == "masked.store"))?;
                ensure!(self, alignment.is_power_of_two() => "intrinsic.masked-alignment", at,
                    "an alignment must be a power of two");
            }
            "memcpy.element.unordered.atomic"
            | "memmove.element.unordered.atomic"
            | "memset.element.unordered.atomic" => {
                let size = call.number(3)?;
                let pointers = call.instruction.arguments().ok()?.take(if name.contains("set") {
                    1
                } else {
                    2
                });
                let mut alignments = pointers
                    .map(|pointer| pointer.attributes().ok().and_then(|own| own.number("align")));
                ensure!(self, size.is_power_of_two() && alignments.all(|align| align >= Some(size))
                    => "intrinsic.atomic-element", at,
                    "an element's size must be a power of two, and each pointer must be aligned to it");
            }
            "ptrmask" => {
                ensure!(self, has_pointers(result) && have_one_shape(result, call.ty(1)?)
                    => "intrinsic.ptrmask", at, "`{name}` takes pointers, and a mask for each");
            }
            "threadlocal.address" => {
                let variable = call.arguments[0].0;
                let is_local = |symbol: crate::syntax::Symbol<'_>| {
                    !matches!(symbol.qualifier("thread_local"), Ok(None))
                };
                let is_unclear = matches!(variable.form(), Ok(ValueForm::Expression(_)) | Err(_));
                ensure!(self, is_unclear || variable.symbol().is_some_and(is_local)
                    => "intrinsic.thread-local", at, "`{name}` takes a `thread_local` variable");
            }
            "gcroot" | "gcread" | "gcwrite" => {
                ensure!(self, frame.header.has_collector => "intrinsic", at,
                    "`{name}` needs a function with `gc`");
            }
            "gc.statepoint" => {
                ensure!(self, frame.header.has_collector => "intrinsic", at,
                    "`{name}` needs a function with `gc`");
                ensure!(self, call.has(2, Noted::ELEMENTTYPE) => "intrinsic.statepoint", at,
                    "the callee of `{name}` needs `elementtype`");
            }
            "gc.relocate" | "gc.result" => {
                ensure!(self, call.arguments[0].0.text() != "none" => "intrinsic", at,
                    "`{name}` needs the token of a statepoint");
            }
            "localescape" => {
                let is_second = std::mem::replace(&mut frame.has_escape, true);
                ensure!(self, !is_second && frame.block == 0 => "intrinsic", at,
                    "`{name}` can stand once, in the entry block");
            }
            "deoptimize" | "guard" => {
                ensure!(self, call.has_bundle("deopt") => "intrinsic", at,
                    "`{name}` needs a `deopt` bundle");
                ensure!(self, short.ends_with("guard") || next() == Some(Opcode::Ret)
                    => "intrinsic", at, "`ret` must follow `{name}`");
            }
            "convergence.entry" | "convergence.anchor" | "convergence.loop" => {
                ensure!(self, call.has_bundle("convergencectrl") == short.ends_with("loop")
                    => "intrinsic", at,
                    "of the convergence intrinsics, `loop` alone has a `convergencectrl` bundle");
                ensure!(self, frame.block == 0 || !short.ends_with("entry")
                    => "intrinsic.entry-token", at, "`{name}` must stand in the entry block");
                let earlier = (frame.block_start..call.instruction.index()).rev();
                let mut calls = earlier.filter_map(|index| body.instruction(index));
                ensure!(self, short.ends_with("anchor") || !calls.any(converges)
                    => "intrinsic.late-token", at,
                    "`{name}` must be the first convergent call of its block");
            }
            "callbr.landingpad" => {
                let source = body.resolve(call.arguments[0].0).and_then(|it| it.as_instruction());
                let jump = source.filter(|it| it.opcode() == Opcode::CallBr).map(|it| it.block());
                let predecessors = call.instruction.block().predecessors().ok()?;
                ensure!(self, call.instruction.index() == frame.block_start
                    && !predecessors.is_empty() && predecessors.iter().all(|it| Some(*it) == jump)
                    => "intrinsic.landing", at,
                    "`{name}` takes a `callbr`, and starts a block to which only that one leads");
            }
            "call.preallocated.arg" => {
                ensure!(self, call.attributes.has(Noted::PREALLOCATED) => "intrinsic", at,
                    "a call of `{name}` must be `preallocated`");
            }
            "noalias.scope.decl" => {
                let scopes = self.items(call.metadata(0)?.node().ok()??)?;
                ensure!(self, scopes.len() == 1 => "intrinsic", at,
                    "`{name}` takes a list of one scope");
            }
            "preserve.array.access.index" | "preserve.struct.access.index" => {
                ensure!(self, call.has(0, Noted::ELEMENTTYPE) => "intrinsic.access-index", at,
                    "the pointer of `{name}` needs `elementtype`");
            }
            "aarch64.ldxr" | "aarch64.ldaxr" | "arm.ldrex" | "arm.ldaex" | "aarch64.stxr"
            | "aarch64.stlxr" | "arm.strex" | "arm.stlex" => {
                ensure!(self, call.has(call.arguments.len() - 1, Noted::ELEMENTTYPE)
                    => "intrinsic.exclusive", at, "the pointer of `{name}` needs `elementtype`");
            }
            "fptrunc.round" => {
                let mode = call.metadata(1)?.string();
                ensure!(self, mode.is_some_and(|mode| ROUNDINGS[1..].iter().any(|known| mode == *known))
                    => "intrinsic", at, "`{name}` needs a fixed way of rounding");
            }
            other if other.starts_with("constrained.") => self.constrained(call, other)?,
            "amdgcn.init.exec.from.input" | "amdgcn.cs.chain" => {
                self.shader_call(frame, call, short)?
            }
            other => {
                frame.has_asked_context = had_asked_context;
                self.vector_arguments(call, other);
                self.gpu_arguments(call, other);
            }
        }
        Some(())
    }

    fn constrained(&mut self, call: &Call<'_, '_>, name: &str) -> Option<()> {
        let mut strings = (0..call.arguments.len()).rev().filter_map(|place| call.metadata(place));
        let is_among = |text: Metadata<'_>, known: &[&str]| {
            text.string().is_some_and(|own| known.iter().any(|word| own == *word))
        };
        let exceptions = strings.next()?;
        ensure!(self, is_among(exceptions, &["fpexcept.ignore", "fpexcept.maytrap", "fpexcept.strict"])
            => "intrinsic", exceptions.span(), "this names no way to treat exceptions");
        let rounding = strings.next().filter(|_| !name.contains("fcmp"))?;
        ensure!(self, is_among(rounding, &ROUNDINGS) => "intrinsic", rounding.span(),
            "this names no way of rounding");
        Some(())
    }

    fn vector_arguments(&mut self, call: &Call<'_, '_>, name: &str) -> Option<()> {
        let (at, result) = (call.span, &call.signature.result);
        match name {
            "get.active.lane.mask" => {
                ensure!(self, *result.lane() == I1 => "intrinsic", at, "a mask has lanes of `i1`");
            }
            "get.vector.length" => {
                ensure!(self, call.arguments[1].0.signed()? > 0 => "intrinsic", at,
                    "a number of lanes must be positive");
            }
            "vector.extract" | "vector.insert" => {
                let part = if name == "vector.extract" { result } else { call.ty(1)? };
                ensure!(self, call.number(call.arguments.len() - 1)?.is_multiple_of(part.lanes()?)
                    => "intrinsic", at, "the index must be a multiple of the part's length");
                ensure!(self, part.lane() == call.ty(0)?.lane() => "intrinsic", at,
                    "the part must have the vector's elements");
            }
            "vector.splice" if !matches!(result, Ty::Scalable(..)) => {
                let (index, lanes) =
                    (call.arguments[2].0.signed()?, i64::try_from(result.lanes()?).ok()?);
                ensure!(self, (-lanes..lanes).contains(&index) => "intrinsic", at,
                    "the index lies outside the vector");
            }
            "lrint" | "llrint" | "scmp" | "ucmp" => {
                ensure!(self, have_one_shape(result, call.ty(0)?)
                    => "intrinsic.converted-lanes", at,
                    "the result must have as many lanes as the argument");
                ensure!(self, !name.ends_with("cmp") || result.lane_bits()? > 1
                    => "intrinsic.compared-bits", at,
                    "the result needs two bits, for -1, 0 and 1");
            }
            "vp.trunc" | "vp.zext" | "vp.sext" | "vp.fptrunc" | "vp.fpext" | "vp.fptoui"
            | "vp.fptosi" | "vp.uitofp" | "vp.sitofp" => {
                ensure!(self, have_one_shape(result, call.ty(0)?) => "intrinsic", at,
                    "the result must have as many lanes as the argument");
            }
            "matrix.transpose"
            | "matrix.multiply"
            | "matrix.column.major.load"
            | "matrix.column.major.store" => {
                let (rows, columns) = match name {
                    "matrix.transpose" => (1, 2),
                    "matrix.multiply" => (2, 4),
                    "matrix.column.major.load" => (3, 4),
                    _ => (4, 5),
                };
                let result = if *result == Ty::Void { call.ty(0)? } else { result };
                ensure!(self, call.number(rows)?.checked_mul(call.number(columns)?) == result.lanes()
                    => "intrinsic", at, "the result must have a lane for each row and column");
            }
            "vector.reduce.add" | "vector.reduce.mul" | "vector.reduce.and"
            | "vector.reduce.or" | "vector.reduce.xor" | "vector.reduce.smax"
            | "vector.reduce.smin" | "vector.reduce.umax" | "vector.reduce.umin" => {
                ensure!(self, has_integers(call.ty(0)?) => "intrinsic.integer-reduction", at,
                    "this reduction is of integers");
            }
            "vector.reduce.fmax" | "vector.reduce.fmin" => {
                ensure!(self, !has_integers(call.ty(0)?) => "intrinsic.integer-reduction", at,
                    "this reduction is not of integers");
            }
            _ => {}
        }
        Some(())
    }

    fn gpu_arguments(&mut self, call: &Call<'_, '_>, name: &str) -> Option<()> {
        let at = call.span;
        match name {
            "nvvm.setmaxnreg.inc.sync.aligned.u32" | "nvvm.setmaxnreg.dec.sync.aligned.u32" => {
                let count = call.number(0)?;
                ensure!(self, count % 8 == 0 && (24..=256).contains(&count) => "intrinsic", at,
                    "a count of registers must be a multiple of 8 from 24 to 256");
            }
            "amdgcn.s.prefetch.data" => {
                ensure!(self, !matches!(call.ty(0)?.space()?, 2 | 3 | 5) => "intrinsic", at,
                    "only global and constant memory can be prefetched");
            }
            _ if name.starts_with("nvvm.fence.proxy.tensormap_generic.acquire") => {
                ensure!(self, call.number(1)? == 128 => "intrinsic", at,
                    "a tensor map has 128 bytes");
            }
            _ => {}
        }
        Some(())
    }

    fn shader_call(&mut self, frame: &Frame<'_>, call: &Call<'_, '_>, name: &str) -> Option<()> {
        let at = call.span;
        match name {
            "amdgcn.init.exec.from.input" => {
                let parameter =
                    frame.body.resolve(call.arguments[0].0).and_then(|local| local.as_parameter());
                let noted = parameter.map(|own| frame.header.parameters[own.index()].1);
                ensure!(self, noted.is_some_and(|own| own.has(Noted::INREG))
                    => "intrinsic.exec-input", at, "the input must be an `inreg` parameter");
            }
            _ => {
                // Calls that only describe variables become records, which are no instructions.
                let callee =
                    |it: &Instruction<'_>| Some(it.callee().ok()??.value().symbol_name()?.to_vec());
                let mut later = (call.instruction.index() + 1..)
                    .map_while(|index| frame.body.instruction(index));
                let next = later.find(|next| {
                    !callee(next).is_some_and(|name| name.starts_with(b"llvm.dbg."))
                })?;
                ensure!(self, next.opcode() == Opcode::Unreachable
                    || callee(&next).is_some_and(|name| name == b"llvm.amdgcn.unreachable")
                    => "intrinsic.chain", at, "`unreachable` must follow this call");
            }
        }
        Some(())
    }
}
