//! Decides which named types of several modules are the same, and names the others apart.

use super::renaming::Suffixes;
use crate::base::diagnostic::Result;
use crate::base::graph::reach;
use crate::base::span::Span;
use crate::edit::rename::reference;
use crate::syntax::{Module, NamedType, on_one_line};
use crate::{Map, Set};

const OPAQUE: &[u8] = b"opaque";

/// The types of the module that is being put together, each by how IR refers to it.
#[derive(Default)]
pub(crate) struct TypeTable {
    bodies: Map<String, Vec<u8>>,
    /// The types that each names.
    members: Map<String, Vec<String>>,
    /// The first type with a body, and the first with a body and a stem.
    by_body: Map<Vec<u8>, String>,
    by_stem: Map<(Vec<u8>, Vec<u8>), String>,
    suffixes: Suffixes,
}

/// A module whose types join the table, at once or a few at a time.
pub(crate) struct Joining {
    /// The places of the types that are passed to or from other modules, and of those that have joined.
    passed: Set<usize>,
    settled: Set<usize>,
    references: Set<String>,
}

impl Joining {
    pub fn new(module: &Module<'_>) -> Self {
        let references = module.named_types().map(|ty| ty.reference()).collect();
        Self { passed: passed_types(module), settled: Set::default(), references }
    }
}

#[derive(Default)]
pub(crate) struct Joined<'m> {
    /// The types whose definitions are needed, each after what it holds.
    pub defined: Vec<NamedType<'m>>,
    /// The opaque types of earlier modules that these give a body.
    pub completed: Vec<String>,
}

impl TypeTable {
    /// Takes in all the types of the module that the others join, as they are.
    pub fn start(module: &Module<'_>) -> Result<Self> {
        let mut table = Self::default();
        for ty in module.named_types() {
            table.define(ty.reference(), ty, &Map::default())?;
        }
        Ok(table)
    }

    /// Takes in `types` and what they hold. One is the same as an earlier type that has its body, if their
    /// names differ at most in a numeric suffix or if it is passed to or from other modules. `renamed`
    /// gets the new names, by place.
    pub fn join<'m>(
        &mut self,
        Joining { passed, settled, references }: &mut Joining,
        types: impl Iterator<Item = NamedType<'m>>,
        renamed: &mut Map<usize, String>,
    ) -> Result<Joined<'m>> {
        let (mut joined, mut new) = (Joined::default(), Vec::new());
        for ty in members_first(types, settled) {
            let (written, body) = (ty.reference(), body(ty, renamed)?);
            let alike = || {
                let by_body = || self.by_body.get(&body).filter(|_| passed.contains(&ty.place()));
                self.by_stem
                    .get(&(stem(&ty.name()).to_vec(), body.clone()))
                    .or_else(by_body)
                    .cloned()
            };
            let is_named = !stem(&ty.name()).is_empty();
            let name = match self.bodies.get(&written) {
                Some(known) if *known == body || is_named && body == OPAQUE => continue,
                Some(known)
                    if is_named && known == OPAQUE && !self.would_hold_itself(ty, renamed) =>
                {
                    joined.completed.push(written.clone());
                    written
                }
                known => match (alike(), known) {
                    (Some(same), _) => {
                        renamed.insert(ty.place(), same);
                        continue;
                    }
                    (None, None) => written,
                    (None, Some(_)) => {
                        let is_taken = |name: &[u8]| {
                            let name = reference(b'%', name);
                            self.bodies.contains_key(&name) || references.contains(&name)
                        };
                        let name = ty.name();
                        let stem = if is_named { stem(&name) } else { b"anon" };
                        let name = reference(b'%', &self.suffixes.fresh(stem, is_taken));
                        renamed.insert(ty.place(), name.clone());
                        name
                    }
                },
            };
            joined.defined.push(ty);
            new.push((name, ty));
        }
        // Two types of one module stay two, so these count only from now on.
        for (name, ty) in new {
            self.define(name, ty, renamed)?;
        }
        Ok(joined)
    }

    /// Whether `ty` holds an earlier type that holds its namesake. Only a typed pointer may close a circle.
    fn would_hold_itself(&self, ty: NamedType<'_>, renamed: &Map<usize, String>) -> bool {
        let (name, members) = (ty.reference(), members(ty, renamed));
        let next = |name| self.members.get::<str>(name).into_iter().flatten().map(String::as_str);
        reach(members.iter().map(String::as_str), next).contains(name.as_str())
            && !ty.module().starts_with_typed_pointer()
    }

    fn define(
        &mut self,
        reference: String,
        ty: NamedType<'_>,
        renamed: &Map<usize, String>,
    ) -> Result<()> {
        let body = body(ty, renamed)?;
        self.members.insert(reference.clone(), members(ty, renamed));
        if body != OPAQUE {
            self.by_body.entry(body.clone()).or_insert_with(|| reference.clone());
            let key = (stem(&ty.name()).to_vec(), body.clone());
            self.by_stem.entry(key).or_insert_with(|| reference.clone());
        }
        self.bodies.insert(reference, body);
        Ok(())
    }
}

/// `struct.S` for `struct.S.12`, and nothing for a number.
fn stem(name: &[u8]) -> &[u8] {
    let digits = name.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    match &name[..name.len() - digits] {
        [] => &[],
        [stem @ .., b'.'] if digits > 0 => stem,
        _ => name,
    }
}

fn members(ty: NamedType<'_>, renamed: &Map<usize, String>) -> Vec<String> {
    let name =
        |it: NamedType<'_>| renamed.get(&it.place()).cloned().unwrap_or_else(|| it.reference());
    types_in(ty.module(), ty.span()).skip(1).map(name).collect()
}

fn body(ty: NamedType<'_>, renamed: &Map<usize, String>) -> Result<Vec<u8>> {
    Ok(spelling(ty.module(), ty.ty()?.span().unwrap_or_default(), renamed))
}

/// The type at `span` with its new names and no blanks, so that equal types have equal spellings.
pub(crate) fn spelling(module: &Module<'_>, span: Span, renamed: &Map<usize, String>) -> Vec<u8> {
    let (mut out, mut copied) = (Vec::new(), span.start());
    let copy = |out: &mut Vec<u8>, start, end| {
        let code = on_one_line(module.text(Span::new(start, end)));
        out.extend(code.into_iter().filter(|byte| !byte.is_ascii_whitespace()));
    };
    for (name, ty) in module.type_mentions(span) {
        copy(&mut out, copied, name.start());
        out.extend(renamed.get(&ty.place()).cloned().unwrap_or_else(|| ty.reference()).bytes());
        copied = name.end();
    }
    copy(&mut out, copied, span.end());
    out
}

fn types_in<'m>(module: &'m Module<'m>, span: Span) -> impl Iterator<Item = NamedType<'m>> {
    module.type_mentions(span).map(|(_, ty)| ty)
}

/// The places of the types that the headers of visible symbols name, and of what those hold.
fn passed_types(module: &Module<'_>) -> Set<usize> {
    let visible =
        module.symbols().filter(|it| !module.types.is_empty() && !it.linkage().is_local());
    let headers = visible.map(|symbol| match (symbol.as_function(), symbol.as_variable()) {
        (Some(function), _) => Span::new(symbol.span().start(), function.parameters_range().end),
        (_, Some(variable)) => variable.type_and_value().0,
        _ => symbol.span(),
    });
    let places = |span| types_in(module, span).map(|ty| ty.place());
    reach(headers.flat_map(places), |place| places(module.named_type_at(place).span()))
}

/// Each type that is not yet `seen`, after those that it names but for the circles that typed pointers allow.
fn members_first<'m>(
    types: impl Iterator<Item = NamedType<'m>>,
    seen: &mut Set<usize>,
) -> Vec<NamedType<'m>> {
    let mut order = Vec::new();
    for root in types {
        let mut stack = vec![(root, false)];
        while let Some((ty, is_done)) = stack.pop() {
            if is_done {
                order.push(ty);
            } else if seen.insert(ty.place()) {
                stack.push((ty, true));
                stack.extend(types_in(ty.module(), ty.span()).map(|member| (member, false)));
            }
        }
    }
    order
}
