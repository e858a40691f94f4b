//! The parameters of a kernel in its source, and what its debug records say of them.

use super::flow::{Claim, Flow};
use super::nodes::{Fields, key};
use super::records::records;
use crate::Map;
use crate::base::name::Name;
use crate::kernel::Kernel;
use crate::kernel::source_type::shortened;
use crate::syntax::{Body, Function, Node};

/// About how much of a body one argument's records and spills take.
const PROLOGUE_BYTES_FOR_EACH: usize = 300;

/// What debug info says of one kernel, with its types not yet read.
pub(super) struct Signature<'m> {
    /// With its directory.
    pub file: Option<(Name, Option<Name>)>,
    pub line: Option<u32>,
    pub parameters: Vec<Parameter<'m>>,
    pub claims: Vec<Claim>,
    /// For an OpenMP region: its variables, with the types that they have before they are widened.
    pub captures: Vec<Parameter<'m>>,
}

#[derive(Clone, Default)]
pub(super) struct Parameter<'m> {
    pub name: Option<Name>,
    pub ty: Option<Node<'m>>,
    /// Whether a `!DILocalVariable` was found for it.
    is_declared: bool,
}

impl<'m> Signature<'m> {
    pub fn read(function: Function<'m>, kernel: &Kernel) -> Option<Self> {
        Self::read_within(function, kernel, PROLOGUE_BYTES_FOR_EACH * (kernel.args.len() + 1))
    }

    /// Tries the first `window` bytes of the body before the whole.
    fn read_within(function: Function<'m>, kernel: &Kernel, window: usize) -> Option<Self> {
        let subprogram = subprogram_of(function)?;
        let fields = Fields::of(subprogram);
        let mut variables = Variables::new(subprogram, &fields);
        let mut signature = Self {
            file: fields.file(),
            line: fields.unsigned("line").and_then(|line| line.try_into().ok()),
            parameters: Vec::new(),
            claims: Vec::new(),
            captures: Vec::new(),
        };
        // With line tables only, there is nothing to look for.
        if !variables.parameters.is_empty() {
            let is_optimised = fields.words("spFlags").contains(&"DISPFlagOptimized")
                || fields.integer("isOptimized") == Some(1);
            let mut read = |body: Body<'_>| prologue(&body, kernel, &mut variables, is_optimised);
            let early =
                Body::start_of(function, window).map(&mut read).filter(|found| !found.reaches_end);
            let found = early.or_else(|| function.body().ok().map(read));
            signature.claims = found.map(|found| found.claims).unwrap_or_default();
            if function.name().starts_with(b"__omp_offloading_") {
                signature.captures = captures(function).unwrap_or_default();
            }
        }
        signature.parameters = variables.parameters;
        Some(signature)
    }
}

fn subprogram_of(function: Function<'_>) -> Option<Node<'_>> {
    let attachments = function.attachments().ok()?;
    let node = attachments.iter().find(|attachment| attachment.name() == "dbg")?.node().ok()?;
    (node.kind() == Some("DISubprogram")).then_some(node)
}

/// The parameters of one subprogram. Unoptimised code names their variables only in its records.
struct Variables<'m> {
    subprogram: Node<'m>,
    parameters: Vec<Parameter<'m>>,
    undeclared: usize,
    /// For each variable that was read, the parameter that it is.
    known: Map<usize, Option<usize>>,
}

impl<'m> Variables<'m> {
    fn new(subprogram: Node<'m>, fields: &Fields<'m>) -> Self {
        // The first type is the result's.
        let types = fields.node("type").map(|ty| Fields::of(ty).list("types")).unwrap_or_default();
        let parameters: Vec<_> =
            types.into_iter().skip(1).map(|ty| Parameter { ty, ..Parameter::default() }).collect();
        let mut variables =
            Self { subprogram, undeclared: parameters.len(), parameters, known: Map::default() };
        for node in
            ["retainedNodes", "variables"].iter().flat_map(|list| fields.list(list)).flatten()
        {
            variables.parameter(node);
        }
        variables
    }

    /// The index of the parameter that `variable` is.
    fn parameter(&mut self, variable: Node<'_>) -> Option<usize> {
        if let Some(&known) = self.known.get(&key(variable)) {
            return known;
        }
        if self.undeclared == 0 {
            return None;
        }
        let index = self.declare(variable);
        self.known.insert(key(variable), index);
        index
    }

    fn declare(&mut self, variable: Node<'_>) -> Option<usize> {
        // By its number, the node outlives the body that names it.
        let fields = Fields::of(self.subprogram.module().node(variable.id()?)?);
        let index = usize::try_from(fields.unsigned("arg")?.checked_sub(1)?).ok()?;
        let is_own = key(fields.node("scope")?) == key(self.subprogram);
        let parameter =
            self.parameters.get_mut(index).filter(|parameter| is_own && !parameter.is_declared)?;
        let name = fields.string("name").map(|name| shortened(&name));
        *parameter =
            Parameter { name, ty: fields.node("type").or(parameter.ty), is_declared: true };
        self.undeclared -= 1;
        Some(index)
    }
}

struct Prologue {
    claims: Vec<Claim>,
    /// Whether it took the last instruction of the body that it was given.
    reaches_end: bool,
}

/// Reads the entry block as far as the first record of each parameter.
fn prologue(
    body: &Body<'_>,
    kernel: &Kernel,
    variables: &mut Variables<'_>,
    is_optimised: bool,
) -> Prologue {
    let mut flow = Flow::new(body, &kernel.args, is_optimised);
    let mut is_seen = vec![false; variables.parameters.len()];
    let (mut unseen, mut taken) = (is_seen.len(), 0);
    for instruction in body.blocks().take(1).flat_map(|entry| entry.instructions()) {
        taken += 1;
        let mut is_among_records = false;
        for record in records(instruction) {
            is_among_records = true;
            if let Some(parameter) = variables.parameter(record.variable) {
                flow.see(&record, parameter);
                unseen -= usize::from(!std::mem::replace(&mut is_seen[parameter], true));
            }
        }
        // The other pieces of the last parameter may follow at once.
        if unseen == 0 && !is_among_records {
            break;
        }
    }
    Prologue { claims: flow.into_claims(), reaches_end: taken == body.instructions().len() }
}

/// Clang gives an OpenMP kernel integers as wide as a pointer. It passes them on, in order and with
/// their own types, to `<kernel>_debug__`, which optimisation may inline.
fn captures<'m>(kernel: Function<'m>) -> Option<Vec<Parameter<'m>>> {
    let (module, name) = (kernel.module(), [&kernel.name()[..], b"_debug__"].concat());
    let function = module.function(&name);
    let inlined = || {
        kernel.body().ok()?.instructions().flat_map(records).find_map(|record| {
            let scope = module.node(Fields::of(record.variable).node("scope")?.id()?)?;
            (*Fields::of(scope).string("name")? == *name).then_some(scope)
        })
    };
    let subprogram = function.and_then(subprogram_of).or_else(inlined)?;
    let mut variables = Variables::new(subprogram, &Fields::of(subprogram));
    if let Some(Ok(body)) = function.map(|function| function.body()) {
        for record in body.blocks().take(1).flat_map(|entry| entry.instructions()).flat_map(records)
        {
            variables.parameter(record.variable);
        }
    }
    Some(variables.parameters)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::Module;

    #[test]
    fn the_start_of_a_body_gives_what_the_whole_does() {
        for source in [
            &include_bytes!("../../../corpus/debug/kinds-cuda-O0-clang14.ll")[..],
            include_bytes!("../../../corpus/debug/kinds-hip-O2-clang23.ll"),
            include_bytes!("../../../corpus/debug/rustc-amdgcn-O0.ll"),
        ] {
            let module = Module::parse(source).unwrap();
            for kernel in crate::list(source, &crate::Options::new()).unwrap().kernels() {
                let function = module.function(kernel.name.as_bytes()).unwrap();
                let read = |window| {
                    let Signature { claims, parameters, .. } =
                        Signature::read_within(function, kernel, window).unwrap();
                    (
                        claims,
                        parameters.into_iter().map(|parameter| parameter.name).collect::<Vec<_>>(),
                    )
                };
                let whole = read(usize::MAX);
                assert!(
                    (0..function.range().len()).step_by(40).all(|window| read(window) == whole)
                );
            }
        }
    }
}
