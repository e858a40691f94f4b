//! Turns a plan into text and facts.

use super::body::{self, Body};
use super::kernel::{self, Tail};
use super::machine::GLOBAL;
use super::plan::{ModulePlan, UsedListPlan};
use super::spelling::{Writer, commas};
use super::symbols::Symbols;
use super::{GeneratedInstruction, GeneratedKernel, GeneratedModule, Profile, driver};
use std::ops::Range;

const DECOYS: [&str; 3] = [
    "@decoy = addrspace(1) constant [48 x i8] c\"define ptx_kernel void @in_string() { ret void }\"",
    "@marker = addrspace(1) constant [24 x i8] c\"; llgraft:generated info\"",
    "!4000000000 = !{!\"kernel\", i32 1}",
];

const DECOYS_THAT_BACKENDS_REFUSE: [&str; 2] = [
    "declare spir_kernel void @only_declared(i32)",
    "define void @ptx_kernel(i32 %amdgpu_kernel) \"spir_kernel\" { call void asm \"} ; )\", \"\"() ret void }",
];

pub(super) fn render(plan: &ModulePlan) -> GeneratedModule {
    // The functions come first, since they decide what else the module must define.
    let (mut symbols, mut tail) = (Symbols::new(plan), Tail::default());
    let (mut callees, mut helpers) = (Vec::new(), Vec::new());
    for helper in &plan.helpers {
        let (callee, header, body) = body::helper(&mut symbols, &callees, helper);
        callees.push(callee);
        helpers.push((header, body));
    }
    let functions: Vec<_> = (0..plan.functions.len())
        .map(|index| kernel::function(&mut symbols, &callees, &mut tail, index))
        .collect();
    let driver = plan.runs().then(|| driver::functions(&mut symbols));

    let mut writer = Writer::new(&plan.style, plan.version());
    write_preamble(&mut writer, &symbols);
    for (header, body) in helpers {
        write_function(&mut writer, &header, body);
    }
    let mut kernels = Vec::new();
    for function in functions {
        let (definition, instructions) =
            write_function(&mut writer, &function.header, function.body);
        if !function.facts.marks.is_empty() {
            kernels.push(GeneratedKernel { definition, instructions, ..function.facts });
        }
    }
    driver.iter().flatten().for_each(|function| writer.paragraph([function]));
    writer.paragraph(&symbols.declarations);
    writer.paragraph(&tail.0);
    GeneratedModule {
        text: writer.finish(),
        architecture: plan.architecture,
        dialect: plan.dialect,
        opaque_pointers: plan.has_opaque_pointers,
        kernels,
    }
}

fn write_preamble(writer: &mut Writer<'_>, symbols: &Symbols<'_>) {
    let plan = symbols.plan;
    if !plan.lacks_layout {
        writer.entity(&format!("target datalayout = \"{}\"", plan.machine().layout));
    }
    if !plan.lacks_triple {
        writer.entity(&format!("target triple = \"{}\"", plan.machine().triple));
    }
    let used = plan.used_list.map(|list| used_list(symbols, list)).unwrap_or_default();
    writer.paragraph(symbols.type_definitions());
    writer.paragraph(used.iter().chain(&symbols.variables));
    if plan.has_decoys {
        writer.raw(b"; define ptx_kernel void @in_comment() { ret void } \"\n");
        writer.paragraph(DECOYS);
        if plan.profile == Profile::Valid {
            writer.paragraph(DECOYS_THAT_BACKENDS_REFUSE);
        }
    }
}

fn used_list(symbols: &Symbols<'_>, UsedListPlan { name, length }: UsedListPlan) -> Vec<String> {
    let (element, own) = (symbols.pointer_type("i8", 0), symbols.pointer_type("i32", GLOBAL));
    let entry = |index| format!("{element} addrspacecast ({own} @kept{index} to {element})");
    let list = format!(
        "@{name} = appending global [{length} x {element}] [{}], section \"llvm.metadata\"",
        commas((0..length).map(entry))
    );
    let kept = |index| format!("@kept{index} = addrspace({GLOBAL}) global i32 0");
    (0..length).map(kept).chain([list]).collect()
}

/// Says where the definition and each of its instructions went.
fn write_function(
    writer: &mut Writer<'_>,
    header: &str,
    body: Body,
) -> (Range<usize>, Vec<GeneratedInstruction>) {
    writer.raw(b"\n");
    let start = writer.tokens(&format!("{header} {{")).start;
    let mut instructions = Vec::new();
    for block in body.blocks {
        if let Some(label) = block.label {
            writer.gap(b"\n");
            writer.tokens(&label);
        }
        for (text, facts) in block.instructions {
            writer.gap(b"\n  ");
            instructions.push(GeneratedInstruction { range: writer.tokens(&text), ..facts });
        }
    }
    writer.gap(b"\n");
    let end = writer.tokens("}").end;
    writer.raw(b"\n");
    (start..end, instructions)
}
