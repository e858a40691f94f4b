//! The mutation that calls intrinsics. Their signatures, and the versions that have them, come from LLVM's tables.

use super::instructions::converted;
use super::mutation::Mutate;
use super::original::Original;
use super::site::{Site, may_follow_code};
use crate::ir::signatures::{Instance, concrete};
use crate::ir::ty::{FLOAT, I1, I32, Signature, Ty};
use crate::llvm::intrinsics::{self, Form, Intrinsic};
use crate::syntax::Opcode;

/// Those that work on numbers for any target.
const COMMON: &str = "abs bitreverse bswap ctlz ctpop cttz expect fshl fshr smax smin umax umin scmp ucmp \
    sadd.sat ssub.sat uadd.sat usub.sat sshl.sat ushl.sat sadd.with.overflow ssub.with.overflow \
    smul.with.overflow uadd.with.overflow usub.with.overflow umul.with.overflow \
    canonicalize ceil copysign cos exp2 fabs floor fma fmuladd fptosi.sat fptoui.sat frexp ldexp log2 lrint \
    maximum maximumnum maxnum minimum minimumnum minnum nearbyint pow powi rint round roundeven sin sqrt trunc \
    vector.reduce.add vector.reduce.and vector.reduce.fmax vector.reduce.mul vector.reduce.umin";

/// An intrinsic that has one form in every reader of a module.
pub(super) struct Callable {
    name: String,
    form: Form,
    is_common: bool,
}

pub(super) fn callables(original: &Original<'_>) -> Vec<Callable> {
    let callable = |name: String, is_common| {
        let intrinsic = Intrinsic::named(&name)?;
        let (_, form) = intrinsic.forms().filter(|it| original.uses_any(it.0)).last()?;
        let is_alike = |other: &Form| is_common || other.parameters == form.parameters;
        let having = intrinsic.forms().filter(|it| is_alike(&it.1)).map(|it| it.0).collect();
        // Only a backend knows which constants its own intrinsics take.
        let is_plain = is_common || intrinsic.is_pure() && form.immediates().next().is_none();
        (is_plain && original.allows(having)).then_some(Callable { name, form, is_common })
    };
    let family = match original.module.triple().as_deref() {
        Some([b'n', b'v', b'p', b't', b'x', ..]) => Some("llvm.nvvm"),
        Some([b'a', b'm', b'd', b'g', b'c', b'n', ..]) => Some("llvm.amdgcn"),
        _ => None,
    };
    let own = family.into_iter().flat_map(intrinsics::names_under);
    let common =
        COMMON.split_whitespace().filter_map(|name| callable(format!("llvm.{name}"), true));
    common.chain(own.filter_map(|name| callable(name, false))).collect()
}

pub(super) struct Intrinsics;

impl Mutate for Intrinsics {
    fn suits(&self, opcode: Opcode) -> bool {
        may_follow_code(opcode)
    }

    fn apply(&self, site: &mut Site<'_, '_>) -> Option<()> {
        if site.dice.one_in(10) {
            let condition = site.condition();
            site.line(format!("call void @llvm.assume(i1 {condition})"));
            declare(site, "llvm.assume", &Signature::new(Ty::Void, [I1]))?;
            return site.insert();
        }
        let (operand, ty) = site.operand(is_number)?;
        let all = site.original.callables();
        let (common, own) = all.split_at(all.partition_point(|it| it.is_common));
        let among = if own.is_empty() || !site.dice.one_in(4) { common } else { own };
        let (name, form, signature) = (0..20).find_map(|_| {
            let Callable { name, form, .. } =
                among.get(site.dice.roll() as usize % among.len().max(1))?;
            let instance = instance(*form, &ty)?;
            let suits = name != "llvm.bswap" || ty.lane_bits()?.is_multiple_of(16);
            Some((instance.name(name).filter(|_| suits)?, form, instance.signature))
        })?;

        let mut old = Some(operand.value().to_string());
        let arguments = signature.parameters.iter().enumerate().map(|(place, own)| {
            let is_constant = form.immediates().any(|it| it == place) || place > 0 && *own == I1;
            let value = match old.take_if(|_| *own == ty && !is_constant) {
                Some(old) => old,
                None if is_constant => site.constant(own),
                None => site.value(own),
            };
            format!("{own} {value}")
        });
        let (arguments, result) = (Vec::from_iter(arguments).join(", "), &signature.result);
        let value = site.compute(format!("call {result} @{name}({arguments})"));
        let value = match result {
            Ty::Struct { fields, .. } => {
                let place = site.dice.below(fields.len() as u64) as usize;
                let field = site.compute(format!("extractvalue {result} {value}, {place}"));
                converted(site, &fields[place], &field, &ty)?
            }
            _ if result.lanes() == ty.lanes() => converted(site, result, &value, &ty)?,
            _ if result == ty.lane() => site.compute(format!(
                "insertelement {ty} {}, {result} {value}, i32 0",
                operand.value()
            )),
            _ => return None,
        };
        declare(site, &name, &signature)?;
        site.feed(operand, value)
    }
}

/// The editor would do this by itself, but only by reading its result again.
fn declare(site: &mut Site<'_, '_>, name: &str, signature: &Signature) -> Option<()> {
    if site.original.module.function(name).is_none() {
        let (result, parameters) = (&signature.result, signature.list());
        site.editor.add_function(format!("declare {result} @{name}({parameters})")).ok()?;
    }
    Some(())
}

fn is_number(ty: &Ty) -> bool {
    matches!(ty.lane(), Ty::Int(_) | Ty::Float(_))
}

/// The form with `ty` wherever that may stand, if it then takes a `ty`, and has nothing but numbers.
fn instance(form: Form, ty: &Ty) -> Option<Instance> {
    let patterns = |all: &'static str| all.split_whitespace().map(|it| it.trim_end_matches('!'));
    let slot = |pattern: &str| match (pattern, ty.lane()) {
        ("int?", Ty::Float(_)) => ty.with_lane(I32),
        ("float?", Ty::Int(_)) => ty.with_lane(FLOAT),
        _ => ty.clone(),
    };
    let all = patterns(form.results).chain(patterns(form.parameters));
    let slots = Vec::from_iter(all.filter(|it| it.ends_with('?')).map(slot));
    let types = |all| {
        let each = |it: &str| if it.ends_with('?') { Some(slot(it)) } else { concrete(it, &slots) };
        patterns(all).map(|it| each(it).filter(is_number)).collect::<Option<Vec<_>>>()
    };
    let (mut results, parameters) = (types(form.results)?, types(form.parameters)?);
    let result = if results.len() > 1 { Ty::structure(results) } else { results.pop()? };
    (parameters.is_empty() || parameters.contains(ty)).then_some(())?;
    Instance::of(form, &Signature::new(result, parameters))
}
