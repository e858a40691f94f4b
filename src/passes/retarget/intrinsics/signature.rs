//! The tables of the intrinsics that each consumer knows, and the patterns of their signatures.
//!
//! `codegen/intrinsics.py` writes the tables. A pattern with `?` is overloaded: the type that it stands
//! for takes the next slot, and goes into the intrinsic's name.
//!
//! | Pattern | Stands for |
//! |---|---|
//! | `i32`, `float`, `4xi32`, `metadata`, `{}` | That type |
//! | `int?`, `float?`, `vector?`, `any?` | Any type of that kind |
//! | `T*3`, `T*?` | A pointer to `T` in address space 3, or in any. `i8*?` may point at anything |
//! | `$0`, `lane$0`, `mask$0` | The type in slot 0, its element, or as many `i1` as it has lanes |
//! | `pointers$0` | As many pointers to that element, in any address space. It is overloaded too |
//! | `...` | Further arguments |

use crate::Map;
use crate::passes::retarget::consumer::IntrinsicColumn;
use crate::passes::retarget::ty::{I1, I8, Signature, Ty};
use crate::syntax::FloatType;
use std::sync::LazyLock;

/// By name, each `consumers : results : parameters` that it has.
type Table = Map<&'static str, Vec<&'static str>>;

static LLVM: LazyLock<Table> = LazyLock::new(|| read(include_str!("llvm.txt")));
static LIBNVVM: LazyLock<Table> = LazyLock::new(|| read(include_str!("libnvvm.txt")));

fn read(text: &'static str) -> Table {
    let (mut table, mut head) = (Table::default(), "");
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        match line.strip_prefix("= ") {
            Some(new) => head = new,
            None => line.split(' ').for_each(|name| table.entry(name).or_default().push(head)),
        }
    }
    table
}

/// The name and the signature under which the consumer knows an intrinsic that is called as `called`.
/// The signature differs from that at most in what its parameters point at.
pub(super) fn find(
    column: IntrinsicColumn,
    name: &str,
    called: &Signature,
) -> Option<(String, Signature)> {
    let (table, column) = match column {
        IntrinsicColumn::Llvm(column) => (&*LLVM, column),
        IntrinsicColumn::LibNvvm(column) => (&*LIBNVVM, column),
    };
    let base = super::bases(name).find(|base| table.contains_key(base))?;
    table[base].iter().find_map(|head| {
        let mut fields = head.split(':').map(|field| Vec::from_iter(field.split_whitespace()));
        let (columns, results, parameters) = (fields.next()?, fields.next()?, fields.next()?);
        let (signature, slots) =
            instance(&results, &parameters, called).filter(|_| columns.contains(&column))?;
        let suffixes = slots.iter().map(|slot| Some(format!(".{}", slot.mangled()?)));
        Some((format!("{base}{}", suffixes.collect::<Option<String>>()?), signature))
    })
}

/// The signature, and the types in its slots.
fn instance(
    results: &[&str],
    parameters: &[&str],
    called: &Signature,
) -> Option<(Signature, Vec<Ty>)> {
    let (parameters, is_variadic) = match parameters {
        [fixed @ .., "..."] => (fixed, true),
        all => (all, false),
    };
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
    let pairs =
        || results.iter().chain(parameters).zip(given_results.iter().chain(&called.parameters));
    let overloaded =
        || pairs().filter(|(pattern, _)| pattern.ends_with('?') || pattern.starts_with("pointers"));
    // A pointer's slot may depend on another slot, so the slots are filled twice.
    let given: Vec<_> = overloaded().map(|(_, ty)| ty.clone()).collect();
    let slots = overloaded()
        .map(|(pattern, ty)| fitted(pattern, ty, &given))
        .collect::<Option<Vec<_>>>()?;
    let mut types =
        pairs().map(|(pattern, ty)| fitted(pattern, ty, &slots)).collect::<Option<Vec<_>>>()?;
    let parameters = types.split_off(results.len());
    (types == given_results)
        .then(|| (Signature { result: called.result.clone(), parameters, is_variadic }, slots))
}

/// What `given` must be to suit `pattern`: itself, or a pointer that it can be cast to.
fn fitted(pattern: &str, given: &Ty, slots: &[Ty]) -> Option<Ty> {
    let pointing_at = |pointee: Ty| match given.lane() {
        Ty::Pointer(_, None) => Some(given.clone()),
        &Ty::Pointer(space, Some(_)) => Some(given.with_lane(Ty::pointer_to(pointee, space))),
        _ => None,
    };
    if let Some((pointee, space)) = pattern.rsplit_once('*') {
        let is_in_space = space == "?" || space.parse().ok() == given.space();
        let pointer =
            pointing_at(concrete(pointee, slots)?).filter(|_| is_in_space && !given.is_vector())?;
        return Some(if pattern == "i8*?" { given.clone() } else { pointer });
    }
    let suits = match pattern {
        "int?" => matches!(given.lane(), Ty::Int(_)),
        "float?" => matches!(given.lane(), Ty::Float(_)),
        "vector?" => given.is_vector(),
        "any?" => true,
        _ => match pattern.strip_prefix("pointers") {
            Some(slot) => return pointing_at(concrete(slot, slots)?.lane().clone()),
            None => {
                let wanted = concrete(pattern, slots)?;
                wanted == *given || given.is_brain() && given.as_bits() == Some(wanted)
            }
        },
    };
    suits.then(|| given.clone())
}

fn concrete(pattern: &str, slots: &[Ty]) -> Option<Ty> {
    if let Some((part, slot)) = pattern.split_once('$') {
        let ty = slots.get(slot.parse::<usize>().ok()?)?;
        return Some(match part {
            "lane" => ty.lane().clone(),
            "mask" => ty.with_lane(I1),
            _ => ty.clone(),
        });
    }
    if let Some((pointee, space)) = pattern.rsplit_once('*') {
        return Some(Ty::pointer_to(concrete(pointee, slots).unwrap_or(I8), space.parse().ok()?));
    }
    if let Some(bits) = pattern.strip_prefix('i') {
        return bits.parse().ok().map(Ty::Int);
    }
    if let Some((length, lane)) = pattern.split_once('x')
        && let Ok(length) = length.parse()
    {
        return Some(Ty::Vector(length, concrete(lane, slots)?.into()));
    }
    use FloatType::*;
    let float =
        [Half, Bfloat, Float, Double, X86Fp80, Fp128].into_iter().find(|ty| ty.as_str() == pattern);
    Some(match (float, pattern) {
        (Some(float), _) => Ty::Float(float),
        (None, "{}") => Ty::structure([]),
        (None, word) => Ty::Word(word.into()),
    })
}
