//! Matches a call's types against the patterns of an intrinsic's signature, which `llvm/intrinsics.rs` explains.

use super::ty::{I8, Signature, Ty};
use crate::llvm::FloatType;
use crate::llvm::intrinsics::Form;

/// An intrinsic for one choice of its overloaded types.
pub(crate) struct Instance {
    /// It differs from that of the call at most in what its parameters point at.
    pub signature: Signature,
    pub slots: Vec<Ty>,
}

impl Instance {
    /// `None` if no choice gives a function that can be called as `called`.
    pub fn of(form: Form, called: &Signature) -> Option<Self> {
        let patterns =
            |all: &'static str| all.split_whitespace().map(|one| one.trim_end_matches('!'));
        let (results, mut parameters) =
            (Vec::from_iter(patterns(form.results)), Vec::from_iter(patterns(form.parameters)));
        let is_variadic = parameters.pop_if(|last| *last == "...").is_some();
        let given_results = match (&called.result, results.len()) {
            (Ty::Void, _) => &[][..],
            (Ty::Struct { fields, is_packed: false }, 2..) => fields,
            (only, _) => std::slice::from_ref(only),
        };
        if (given_results.len(), called.parameters.len(), called.is_variadic)
            != (results.len(), parameters.len(), is_variadic)
        {
            return None;
        }
        let given = given_results.iter().chain(&called.parameters);
        let pairs = results.iter().chain(&parameters).zip(given);
        let overloaded =
            pairs.clone().filter(|(one, _)| one.ends_with('?') || one.starts_with("pointers"));
        // A pointer's slot may depend on another slot, so the slots are filled twice.
        let first: Vec<_> = overloaded.clone().map(|(_, ty)| ty.clone()).collect();
        let slots: Vec<_> =
            overloaded.map(|(one, ty)| fitted(one, ty, &first)).collect::<Option<_>>()?;
        let mut types: Vec<_> =
            pairs.map(|(one, ty)| fitted(one, ty, &slots)).collect::<Option<_>>()?;
        let parameters = types.split_off(results.len());
        let signature = Signature { result: called.result.clone(), parameters, is_variadic };
        (types == given_results).then_some(Self { signature, slots })
    }

    /// As `of`, if LLVM takes `declared` for the intrinsic as it is, with no cast of a pointer.
    pub fn exactly(form: Form, declared: &Signature) -> Option<Self> {
        // Only a backend minds what an overloaded pointer points at.
        let is_free = |pattern: &str| pattern.trim_end_matches('!').ends_with("*?");
        let results = if is_free(form.results) && !form.results.contains(' ') {
            "i8*?"
        } else {
            form.results
        };
        let instance = Self::of(Form { results, ..form }, declared)?;
        let pairs = instance.signature.parameters.iter().zip(&declared.parameters);
        let mut each = pairs.zip(form.parameters.split_whitespace());
        each.all(|((own, given), pattern)| own == given || is_free(pattern)).then_some(instance)
    }

    /// `base`, and then each slot's type. `None` where that depends on more than the types.
    pub fn name(&self, base: &str) -> Option<String> {
        self.slots
            .iter()
            .try_fold(base.to_owned(), |name, slot| Some(name + "." + &slot.mangled()?))
    }
}

/// What `given` must be to suit `pattern`: itself, or a pointer that it can be cast to.
fn fitted(pattern: &str, given: &Ty, slots: &[Ty]) -> Option<Ty> {
    let pointing_at = |pointee: Ty| match given.lane() {
        Ty::Pointer(_, None) => Some(given.clone()),
        &Ty::Pointer(space, Some(_)) => Some(given.with_lane(Ty::pointer_to(pointee, space))),
        _ => None,
    };
    if let Some((pointee, space)) = pattern.rsplit_once('*').filter(|_| !given.is_vector()) {
        (space == "?" || space.parse().ok() == given.space()).then_some(())?;
        let pointer = pointing_at(concrete(pointee, slots)?)?;
        return Some(if pattern == "i8*?" { given.clone() } else { pointer });
    }
    if let Some(slot) = pattern.strip_prefix("pointers") {
        let vector = concrete(slot, slots)?;
        return pointing_at(vector.lane().clone())
            .filter(|it| vector.with_lane(I8) == it.with_lane(I8));
    }
    let suits = match pattern.strip_suffix('?') {
        Some(kind) => is_of_kind(given, kind),
        None => {
            let wanted = concrete(pattern, slots)?;
            let is_pointers = wanted.space().is_some() && given.space() == wanted.space();
            wanted == *given
                || given.is_bfloat_bits() && given.as_bits().as_ref() == Some(&wanted)
                || is_pointers
                    && !pattern.contains('$')
                    && wanted.with_lane(I8) == given.with_lane(I8)
        }
    };
    suits.then(|| given.clone())
}

fn is_of_kind(ty: &Ty, kind: &str) -> bool {
    let (lane, has_shape) = match (kind.strip_suffix("vector"), kind.strip_suffix("scalar")) {
        (Some(lane), _) => (lane, ty.is_vector()),
        (_, Some(lane)) => (lane, !ty.is_vector()),
        _ => (kind, true),
    };
    has_shape
        && matches!(
            (lane, ty.lane()),
            ("" | "any", _)
                | ("int", Ty::Int(_))
                | ("float", Ty::Float(_))
                | ("pointer", Ty::Pointer(..))
        )
}

/// The type that a pattern with no `?` stands for.
pub(crate) fn concrete(pattern: &str, slots: &[Ty]) -> Option<Ty> {
    if let Some((head, slot)) = pattern.rsplit_once('$')
        && let Ok(slot) = slot.parse::<usize>()
    {
        return derived(head, slots.get(slot)?);
    }
    let (is_scalable, rest) =
        pattern.strip_prefix("nx").map_or((false, pattern), |rest| (true, rest));
    if let Some((length, lane)) = rest.split_once('x')
        && let Ok(length) = length.parse()
    {
        return Some(Ty::vector(length, is_scalable, concrete(lane, slots)?));
    }
    if let Some((pointee, space)) = pattern.rsplit_once('*') {
        return Some(Ty::pointer_to(concrete(pointee, slots)?, space.parse().ok()?));
    }
    if let Some(bits) = pattern.strip_prefix('i') {
        return bits.parse().ok().map(Ty::Int);
    }
    Some(match pattern {
        "{}" => Ty::structure([]),
        "token" => Ty::Token,
        "metadata" => Ty::Metadata,
        "svcount" => Ty::target("aarch64.svcount"),
        "externref" | "funcref" => Ty::target(&format!("wasm.{pattern}")),
        word => {
            FloatType::from_word(word.as_bytes()).map_or_else(|| Ty::Other(word.into()), Ty::Float)
        }
    })
}

fn derived(how: &str, ty: &Ty) -> Option<Ty> {
    use FloatType::{Bfloat, Double, Float, Half};
    let narrowed = |lane: &Ty| match *lane {
        Ty::Int(bits) => Some(Ty::Int(bits / 2)),
        Ty::Float(Double) => Some(Ty::Float(Float)),
        Ty::Float(Float) => Some(Ty::Float(Half)),
        _ => None,
    };
    let with_lanes = |change: &dyn Fn(u64) -> Option<u64>, lane| {
        Some(Ty::vector(change(ty.lanes()?)?, matches!(ty, Ty::Scalable(..)), lane))
    };
    match how {
        "" => Some(ty.clone()),
        "lane" => Some(ty.lane().clone()),
        "bits" => ty.as_bits(),
        "narrow" => Some(ty.with_lane(narrowed(ty.lane())?)),
        "wide" => Some(ty.with_lane(match *ty.lane() {
            Ty::Int(bits) => Ty::Int(bits * 2),
            Ty::Float(Half | Bfloat) => Ty::Float(Float),
            Ty::Float(Float) => Ty::Float(Double),
            _ => return None,
        })),
        "split2" => with_lanes(&|lanes| lanes.checked_mul(2), narrowed(ty.lane())?),
        "split4" => with_lanes(&|lanes| lanes.checked_mul(4), narrowed(&narrowed(ty.lane())?)?),
        _ => match how.strip_prefix("part") {
            Some(parts) => {
                with_lanes(&|lanes| lanes.checked_div(parts.parse().ok()?), ty.lane().clone())
            }
            None => Some(ty.with_lane(concrete(how.strip_suffix('x')?, &[])?)),
        },
    }
}

/// A form for people, as in `` `T (T, i1)`, where T is an integer or a vector of them ``.
pub(crate) fn spelt_form(form: Form, has_typed_pointers: bool) -> String {
    let slot = |number: usize| char::from(b"TUVWXYZ"[number.min(6)]);
    let mut meanings = Vec::new();
    let mut spelt = |pattern: &str| {
        let pattern = pattern.trim_end_matches('!');
        let kind = pattern
            .strip_suffix('?')
            .or(pattern.starts_with("pointers").then_some("pointervector"));
        if let Some(kind) = kind {
            let name = slot(meanings.len());
            meanings.push(format!("{name} is {}", spelt_kind(kind)));
            return name.to_string();
        }
        match (pattern.rsplit_once('$'), concrete(pattern, &[])) {
            (_, Some(Ty::Pointer(space, _))) if !has_typed_pointers => {
                Ty::Pointer(space, None).to_string()
            }
            (Some((how, number)), None) => {
                let name = slot(number.trim_end_matches("*0").parse().unwrap_or(0));
                match how.strip_suffix('x') {
                    _ if how.is_empty() => name.to_string(),
                    Some(lane) => format!("<lanes({name}) x {lane}>"),
                    None => format!("{how}({name})"),
                }
            }
            (_, ty) => ty.map_or(pattern.into(), |ty| ty.to_string()),
        }
    };
    let mut list = |all: &str| Vec::from_iter(all.split_whitespace().map(&mut spelt));
    let result = match &list(form.results)[..] {
        [] => "void".into(),
        [only] => only.clone(),
        several => format!("{{ {} }}", several.join(", ")),
    };
    let signature = format!("`{result} ({})`", list(form.parameters).join(", "));
    if meanings.is_empty() {
        signature
    } else {
        format!("{signature}, where {}", meanings.join(" and "))
    }
}

fn spelt_kind(kind: &str) -> &'static str {
    match kind {
        "any" => "any type",
        "int" => "an integer or a vector of them",
        "float" => "a floating-point type or a vector of them",
        "pointer" => "a pointer or a vector of them",
        "intscalar" => "an integer",
        "floatscalar" => "a floating-point type",
        "intvector" => "a vector of integers",
        "floatvector" => "a vector of floating-point numbers",
        "pointervector" => "a vector of pointers",
        "vector" => "a vector",
        "scalar" => "no vector",
        _ => "a pointer",
    }
}
