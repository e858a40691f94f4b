//! A kernel's header, its marks, and the facts about them.

use super::Architecture::{Amdgpu, Nvptx, Spir};
use super::body::{self, Body, Callee, ParameterUse};
use super::plan::{FunctionPlan, Marking, ModulePlan, ParameterPlan};
use super::spelling::{commas, global, words};
use super::symbols::Symbols;
use super::types::Ty;
use super::{GeneratedArgument, GeneratedKernel, Profile};
use crate::embed::InfoType;
use crate::kernel::Mark;
use crate::syntax::Linkage;

pub(super) struct Function {
    /// All before the opening brace.
    pub header: String,
    pub body: Body,
    /// Without the places in the text. An ordinary function has no marks.
    pub facts: GeneratedKernel,
}

/// Metadata and attribute groups.
#[derive(Default)]
pub(super) struct Tail(pub Vec<String>);

impl Tail {
    /// Named metadata may be defined again and again.
    fn list(&mut self, name: &str, operands: &str) {
        let id = self.0.len();
        self.0.extend([format!("!{name} = !{{!{id}}}"), format!("!{id} = !{{{operands}}}")]);
    }
}

pub(super) fn function_name(index: usize, plan: &FunctionPlan) -> Vec<u8> {
    [&plan.stem[..], format!("_{index}").as_bytes()].concat()
}

pub(super) fn function(
    symbols: &mut Symbols<'_>,
    callees: &[Callee],
    tail: &mut Tail,
    index: usize,
) -> Function {
    let module = symbols.plan;
    let plan = &module.functions[index];
    let name = function_name(index, plan);
    let body = body::kernel(symbols, callees, &plan.body);

    let (mut types, mut parameters) = (Vec::new(), Vec::new());
    for (parameter, usage) in plan.body.parameters.iter().zip(&body.parameters) {
        let ty = parameter_type(symbols, parameter);
        let attributes = parameter_attributes(module, parameter, usage, plan.body.steps.is_empty());
        parameters.push(words([&*ty, &passing(symbols, parameter), &attributes, &usage.name]));
        types.push(ty);
    }
    let pointer = symbols.pointer_type(&format!("void ({})", commas(types)), 0);
    let reference = format!("{pointer} {}", global(&name, false));

    let (convention, list) = marks(module, plan);
    match list {
        Some(Mark::NvvmAnnotations) => {
            tail.list("nvvm.annotations", &format!("{reference}, !\"kernel\", i32 1"));
        }
        Some(mark) => tail.list(mark.as_str(), &reference),
        None => {}
    }
    let max_threads = plan.max_threads.filter(|_| matches!(module.architecture, Nvptx | Amdgpu));
    let attributes = match max_threads {
        None if list == Some(Mark::GenxKernels) => "\"CMGenxMain\"".into(),
        // Inlined into `main`, most of a kernel would be folded away.
        None if module.runs() => "noinline nounwind".into(),
        None => "nounwind".into(),
        Some(most) if module.architecture == Amdgpu => {
            let bound = format!("\"amdgpu-flat-work-group-size\"=\"1,{most}\"");
            tail.0.push(format!("attributes #{index} = {{ nounwind {bound} }}"));
            format!("#{index}")
        }
        Some(most) if plan.has_other_spelling || module.version() < 21 => {
            tail.list("nvvm.annotations", &format!("{reference}, !\"maxntidx\", i32 {most}"));
            String::new()
        }
        Some(most) => format!("\"nvvm.maxntid\"=\"{most}\""),
    };

    let linkage = if plan.linkage == Linkage::External { "" } else { plan.linkage.as_str() };
    let signature = format!("{}({})", global(&name, plan.escapes_name), commas(parameters));
    let by_convention = (!convention.is_empty()).then_some(module.machine().convention.2);
    Function {
        header: words(["define", linkage, &convention, "void", &signature, &attributes]),
        facts: GeneratedKernel {
            name: name[..].into(),
            linkage: plan.linkage,
            marks: by_convention.into_iter().chain(list).collect(),
            args: arguments(module, plan, &body),
            max_threads,
            instructions: Vec::new(),
            definition: 0..0,
        },
        body,
    }
}

/// The calling convention, which may be empty, and the list that names the function.
fn marks(module: &ModulePlan, plan: &FunctionPlan) -> (String, Option<Mark>) {
    let (keyword, number, _) = module.machine().convention;
    let list = match module.architecture {
        Nvptx => Mark::NvvmAnnotations,
        Spir if plan.marking == Marking::Genx => Mark::GenxKernels,
        _ => Mark::OpenclKernels,
    };
    match plan.marking {
        Marking::None => (String::new(), None),
        Marking::Convention => (keyword.into(), None),
        Marking::ConventionByNumber if plan.has_other_spelling => (format!("cc {number}"), None),
        Marking::ConventionByNumber => (format!("cc{number}"), None),
        // To AMDGPU, only the convention makes a kernel.
        Marking::Metadata | Marking::Genx if module.architecture != Amdgpu => {
            (String::new(), Some(list))
        }
        Marking::Metadata | Marking::Genx | Marking::Both => (keyword.into(), Some(list)),
    }
}

/// The address space of a `byval` or `byref` parameter.
pub(super) fn indirect_space(module: &ModulePlan) -> u32 {
    if module.architecture == Amdgpu { module.machine().constant } else { 0 }
}

fn parameter_type(symbols: &mut Symbols<'_>, plan: &ParameterPlan) -> String {
    let value = symbols.spell(&plan.ty);
    match plan.indirect {
        Some(_) => symbols.pointer_type(&value, indirect_space(symbols.plan)),
        None => value,
    }
}

/// `byval` or `byref`, or nothing.
pub(super) fn passing(symbols: &mut Symbols<'_>, plan: &ParameterPlan) -> String {
    let word = if symbols.plan.architecture == Amdgpu { "byref" } else { "byval" };
    let spell = |align| format!("{word}({}) align {align}", symbols.spell(&plan.ty));
    plan.indirect.map(spell).unwrap_or_default()
}

/// They are true of the body, so that an optimiser may rely on them.
fn parameter_attributes(
    module: &ModulePlan,
    plan: &ParameterPlan,
    usage: &ParameterUse,
    has_empty_body: bool,
) -> String {
    let version = module.version();
    let only = |condition: bool, attribute| if condition { attribute } else { "" };
    // These two are there to mislead parsers.
    let (odd_string, odd_brackets) = ("\"a,b)\"=\"}\"", "initializes((0, 4), (8, 12))");
    let is_odd = module.profile == Profile::Valid;
    if !plan.has_attributes {
        String::new()
    } else if matches!(plan.ty, Ty::Pointer(_)) && plan.indirect.is_none() {
        let uncaptured = if version >= 21 { "captures(none)" } else { "nocapture" };
        let has_odd_brackets = is_odd && has_empty_body && version >= 19;
        words([
            "noalias",
            only(!usage.is_captured, uncaptured),
            only(!usage.effects.written && !has_odd_brackets, "readonly"),
            "align 16 dereferenceable(64)",
            only(has_odd_brackets, odd_brackets),
        ])
    } else {
        words([only(version >= 11, "noundef"), only(is_odd, odd_string)])
    }
}

fn arguments(module: &ModulePlan, plan: &FunctionPlan, body: &Body) -> Vec<GeneratedArgument> {
    let is_local = matches!(plan.linkage, Linkage::Internal | Linkage::Private);
    let mut end = 0_u64;
    let argument = |(parameter, usage): (&ParameterPlan, &ParameterUse)| {
        let (size, natural) = parameter.ty.size_and_align(module.architecture);
        let info = parameter.indirect.map_or(parameter.ty.info(), |_| InfoType::Pointer);
        let is_register = parameter.indirect.is_none()
            && !matches!(info, InfoType::Unknown | InfoType::Integer(128));
        let align = match module.architecture {
            Nvptx if is_local && !is_register => natural.max(16),
            Nvptx => natural.max(parameter.indirect.unwrap_or(1)),
            _ => parameter.indirect.unwrap_or(natural),
        };
        let offset = end.next_multiple_of(align);
        end = offset + size;
        GeneratedArgument {
            info,
            size,
            offset: matches!(module.architecture, Nvptx | Amdgpu).then_some(offset),
            effects: (info == InfoType::Pointer).then_some(usage.effects),
        }
    };
    plan.body.parameters.iter().zip(&body.parameters).map(argument).collect()
}
