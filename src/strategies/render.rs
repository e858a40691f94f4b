//! Turns a plan into text and facts.

use super::Architecture::{Amdgpu, Cpu, Nvptx, Spir};
use super::plan::{FunctionPlan, Marking, ModulePlan, ParameterPlan, UsedListPlan};
use super::spelling::{Writer, global};
use super::types::{Ty, TypeSpeller};
use super::{Architecture, GeneratedArgument, GeneratedKernel, GeneratedModule};
use crate::{InfoType, Linkage, Mark};

const DECOYS: [&str; 5] = [
    "@decoy = constant [ 48 x i8 ] c\"define~ptx_kernel~void~@in_string()~{~ret~void~}\"",
    "@marker = constant [ 24 x i8 ] c\";~llgraft:generated~info\"",
    "declare spir_kernel void @only_declared ( i32 )",
    "define void @ptx_kernel ( i32 %amdgpu_kernel ) \"spir_kernel\" { call void asm \"}~;~)\" , \"\" ( ) ret void }",
    "!4000000000 = !{ !\"kernel\" , i32 1 }",
];

pub(super) fn render(plan: ModulePlan) -> GeneratedModule {
    let architecture = plan.architecture;
    let mut module = Module {
        architecture,
        types: TypeSpeller { is_opaque: !plan.typed_pointers, definitions: Vec::new() },
        tail: Vec::new(),
    };
    let functions: Vec<_> = plan
        .functions
        .iter()
        .enumerate()
        .map(|(index, function)| module.function(index, function))
        .collect();

    let mut writer = Writer::new(&plan.style, !plan.typed_pointers);
    let triple = match architecture {
        Nvptx => "nvptx64-nvidia-cuda",
        Amdgpu => "amdgcn-amd-amdhsa",
        Spir => "spir64-unknown-unknown",
        Cpu => "x86_64-unknown-linux-gnu",
    };
    if architecture == Cpu {
        writer.entity("target datalayout = \"e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128\"");
    }
    if !plan.lacks_triple {
        writer.entity(&format!("target triple = \"{triple}\""));
    }
    let variables = plan.used_list.map(|list| module.used_list(list)).unwrap_or_default();
    for entity in module.types.definitions.iter().chain(&variables) {
        writer.entity(entity);
    }
    if plan.has_decoys {
        writer.raw(b"; define ptx_kernel void @in_comment() { ret void } \"\n");
        for decoy in DECOYS {
            writer.entity(decoy);
        }
    }
    let mut kernels = Vec::new();
    for (text, kernel) in functions {
        let definition = writer.entity(&text);
        kernels
            .extend((!kernel.marks.is_empty()).then_some(GeneratedKernel { definition, ..kernel }));
    }
    for entity in &module.tail {
        writer.entity(entity);
    }
    GeneratedModule {
        text: writer.finish(),
        architecture,
        opaque_pointers: !plan.typed_pointers,
        kernels,
    }
}

struct Module {
    architecture: Architecture,
    types: TypeSpeller,
    /// Metadata and attribute groups.
    tail: Vec<String>,
}

impl Module {
    fn used_list(&self, UsedListPlan { name, length }: UsedListPlan) -> Vec<String> {
        let (element, own) = (self.types.pointer("i8", 0), self.types.pointer("i32", 1));
        let entries: Vec<_> = (0..length)
            .map(|index| format!("{element} addrspacecast ( {own} @kept{index} to {element} )"))
            .collect();
        let value = format!("[ {} ]", entries.join(" , "));
        let list = format!(
            "@{name} = appending global [ {length} x {element} ] {value} , section \"llvm.metadata\""
        );
        (0..length)
            .map(|index| format!("@kept{index} = addrspace ( 1 ) global i32 0"))
            .chain([list])
            .collect()
    }

    fn function(&mut self, index: usize, plan: &FunctionPlan) -> (String, GeneratedKernel) {
        let name = [&plan.stem[..], format!("_{index}").as_bytes()].concat();
        let (convention, number, by_convention) = match self.architecture {
            Nvptx => ("ptx_kernel", 71, Mark::PtxKernel),
            Amdgpu => ("amdgpu_kernel", 91, Mark::AmdgpuKernel),
            Spir | Cpu => ("spir_kernel", 76, Mark::SpirKernel),
        };
        let is_genx = plan.marking == Marking::Genx && self.architecture == Spir;
        let by_metadata = match self.architecture {
            Nvptx => Mark::NvvmAnnotations,
            _ if is_genx => Mark::GenxKernels,
            _ => Mark::OpenclKernels,
        };
        let (convention, marks) = match plan.marking {
            Marking::None => (String::new(), vec![]),
            Marking::Convention => (convention.into(), vec![by_convention]),
            Marking::ConventionByNumber => (
                format!("cc{}{number}", if plan.is_indirect { " " } else { "" }),
                vec![by_convention],
            ),
            // To AMDGPU, only the convention makes a kernel.
            Marking::Metadata | Marking::Genx if self.architecture != Amdgpu => {
                (String::new(), vec![by_metadata])
            }
            _ => (convention.into(), vec![by_convention, by_metadata]),
        };

        let (types, parameters): (Vec<_>, Vec<_>) = plan
            .parameters
            .iter()
            .enumerate()
            .map(|(index, parameter)| self.parameter(index, parameter))
            .unzip();
        let reference = format!(
            "{} {}",
            self.types.pointer(&format!("void ( {} )", types.join(" , ")), 0),
            global(&name, false)
        );
        if marks.contains(&by_metadata) {
            let rest = if self.architecture == Nvptx { ", !\"kernel\" , i32 1" } else { "" };
            self.list(by_metadata.as_str(), &format!("{reference} {rest}"));
        }
        let max_threads = plan.max_threads.filter(|_| matches!(self.architecture, Nvptx | Amdgpu));
        let attributes = match (max_threads, self.architecture, plan.is_indirect) {
            (None, ..) => if is_genx { "\"CMGenxMain\"" } else { "nounwind" }.into(),
            (Some(most), Nvptx, false) => format!("\"nvvm.maxntid\" = \"{most}\""),
            (Some(most), Nvptx, true) => {
                self.list("nvvm.annotations", &format!("{reference} , !\"maxntidx\" , i32 {most}"));
                String::new()
            }
            (Some(most), ..) => {
                self.tail.push(format!("attributes #{index} = {{ nounwind \"amdgpu-flat-work-group-size\" = \"1,{most}\" }}"));
                format!("#{index}")
            }
        };
        let linkage = if plan.linkage == Linkage::External { "" } else { plan.linkage.as_str() };
        let text = format!(
            "define {linkage} {convention} void {} ( {} ) {attributes} {{ ret void }}",
            global(&name, plan.escapes_name),
            parameters.join(" , ")
        );
        (
            text,
            GeneratedKernel {
                name: name[..].into(),
                linkage: plan.linkage,
                marks,
                args: self.arguments(plan),
                max_threads,
                definition: 0..0,
            },
        )
    }

    /// Named metadata may be defined again and again.
    fn list(&mut self, name: &str, operands: &str) {
        let id = self.tail.len();
        self.tail.extend([format!("!{name} = !{{ !{id} }}"), format!("!{id} = !{{ {operands} }}")]);
    }

    /// Its type, and all of it.
    fn parameter(&mut self, index: usize, plan: &ParameterPlan) -> (String, String) {
        let value = self.types.spell(&plan.ty);
        let (ty, passing) = match (plan.indirect, self.architecture) {
            (None, _) => (value, String::new()),
            (Some(align), Amdgpu) => {
                (self.types.pointer(&value, 4), format!("byref ( {value} ) align {align}"))
            }
            (Some(align), _) => {
                (self.types.pointer(&value, 0), format!("byval ( {value} ) align {align}"))
            }
        };
        let attributes = match (plan.has_attributes, &plan.ty, plan.indirect) {
            (false, ..) => "",
            (true, Ty::Pointer(_), None) if self.types.is_opaque => {
                "noalias captures ( none ) initializes ( ( 0 , 4 ) , ( 8 , 12 ) )"
            }
            (true, Ty::Pointer(_), None) => "readonly align 256 dereferenceable ( 4 )",
            (true, ..) => "noundef \"a,b)\" = \"}\"",
        };
        let name = if plan.is_unnamed { String::new() } else { format!("%p{index}") };
        let text = format!("{ty} {passing} {attributes} {name}");
        (ty, text)
    }

    fn arguments(&self, plan: &FunctionPlan) -> Vec<GeneratedArgument> {
        let is_local = matches!(plan.linkage, Linkage::Internal | Linkage::Private);
        let mut end = 0_u64;
        let argument = |parameter: &ParameterPlan| {
            let (size, natural) = parameter.ty.size_and_align(self.architecture);
            let info =
                if parameter.indirect.is_some() { InfoType::Pointer } else { parameter.ty.info() };
            let is_register = parameter.indirect.is_none()
                && !matches!(info, InfoType::Unknown | InfoType::Integer(128));
            let align = match self.architecture {
                Nvptx if is_local && !is_register => 16,
                Nvptx => natural.max(parameter.indirect.unwrap_or(1)),
                _ => parameter.indirect.unwrap_or(natural),
            };
            let offset = end.next_multiple_of(align);
            end = offset + size;
            GeneratedArgument {
                info,
                size,
                offset: matches!(self.architecture, Nvptx | Amdgpu).then_some(offset),
            }
        };
        plan.parameters.iter().map(argument).collect()
    }
}
