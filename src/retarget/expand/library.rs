//! Mathematical functions, as calls of libdevice on NVIDIA's GPUs and of the C library on CPUs.

use super::{Code, Val, signature_of};
use crate::ir::Pointers;
use crate::ir::ty::{FLOAT, I32, Ty};
use crate::retarget::intrinsics::{Callee, CalleeKind};
use crate::syntax::FloatType;
use crate::target::Family;

/// Both libraries have these, under the intrinsic's name.
const FUNCTIONS: [&str; 19] = [
    "acos", "asin", "atan", "atan2", "cos", "cosh", "exp", "exp10", "exp2", "frexp", "ldexp",
    "log", "log10", "log2", "pow", "sin", "sinh", "tan", "tanh",
];

impl Code<'_, '_> {
    pub(super) fn library_call(
        &mut self,
        name: &str,
        result: &Ty,
        arguments: &[Val],
    ) -> Option<Val> {
        let prefix = match self.lowering.survey.target.family {
            Some(Family::Nvptx) if matches!(name, "powi" | "fmod") || FUNCTIONS.contains(&name) => {
                "__nv_"
            }
            Some(Family::Other) | None if FUNCTIONS.contains(&name) => "",
            _ => return None,
        };
        let (first, others) = arguments.split_first()?;
        if others.iter().any(|other| matches!(other.ty.lane(), Ty::Int(bits) if *bits != 32)) {
            return None;
        }
        let suffix = match first.ty {
            Ty::Vector(..) => return self.for_each_lane(name, result, arguments),
            Ty::Float(FloatType::Half | FloatType::Bfloat) if *result == first.ty => {
                let wide = Vec::from_iter(arguments.iter().map(|each| self.promoted(each)));
                let wide = self.intrinsic(name, &FLOAT, &wide)?;
                return self.demoted(&wide, result);
            }
            Ty::Float(FloatType::Float) => "f",
            Ty::Float(FloatType::Double) => "",
            Ty::Float(FloatType::X86Fp80) if prefix.is_empty() => "l",
            _ => return None,
        };
        let function = format!("{prefix}{name}{suffix}");
        if !prefix.is_empty() && self.lowering.survey.module.symbol(&function).is_none() {
            self.lowering.outcome.needs_libdevice = true;
        }
        if name != "frexp" {
            return self.call_external(&function, result, arguments);
        }
        let place = self.value(self.lowering.types.pointer_to(I32, 0), "alloca i32");
        let fraction = self.call_external(&function, &first.ty, &[first.clone(), place.clone()])?;
        let exponent = self.value(I32, format_args!("load i32, {place}"));
        Some(self.structure(&[fraction, exponent]))
    }

    /// The module may declare the function already, and by another type.
    fn call_external(&mut self, function: &str, result: &Ty, arguments: &[Val]) -> Option<Val> {
        let (lowering, signature) = (&mut *self.lowering, signature_of(result, arguments));
        let mut name = format!("@{function}");
        match lowering.survey.module.symbol(function) {
            // A function of the module's own is not the library's.
            Some(symbol)
                if symbol.as_function().is_none()
                    || symbol.linkage().is_local() && !function.starts_with("__nv_") =>
            {
                return None;
            }
            Some(symbol) => {
                let shape = lowering.shape(symbol).ok()?;
                if shape.signature.as_deref() != Some(&signature)
                    && lowering.survey.pointers != Pointers::Opaque
                {
                    name = format!("bitcast ({} {name} to {signature}*)", shape.pointer);
                }
            }
            None => {
                let declaration = format!("declare {result} {name}({})", signature.list());
                lowering.outcome.functions.insert(name.clone(), declaration);
            }
        }
        Some(self.call(&Callee { name, signature, kind: CalleeKind::Function }, arguments))
    }
}
