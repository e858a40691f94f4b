//! What is known about one kernel.

use super::{Byval, Effects, Genx, LaunchBounds, Mark, Memory, OpenCl, Source, SourceArgument};
use crate::base::demangle::demangle;
use crate::base::name::Name;
use crate::base::parts::Part;
use crate::base::span::Span;
use crate::base::words::named;
use crate::ir::{TypeKind, ValueType};
use crate::llvm::Linkage;
use crate::syntax::{Function, Module, SymbolId};
use crate::target::Family;
use std::sync::Arc;

/// A kernel, and all that the IR says about it.
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Kernel {
    /// The function's name in the IR.
    pub(crate) name: Name,
    /// The name that a host looks up: the same, less a leading `\01`.
    pub(crate) symbol: Name,
    /// The C++ or Rust name. It needs the `demangle` feature.
    pub(crate) demangled: Option<Name>,
    /// The line of its `define`, counted from 1.
    pub(crate) line: usize,
    /// In a file of several [modules](crate::parts), the one that defines it.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub(crate) module: Option<Name>,
    /// Its place in the source, if debug info or OpenCL's metadata describe it.
    pub(crate) source: Option<Box<Source>>,
    /// Why it is a kernel.
    pub(crate) marks: Vec<Mark>,
    /// Its linkage.
    #[field(copy)]
    pub(crate) linkage: Linkage,
    /// The target that sizes and offsets are for.
    pub(crate) target: Arc<Target>,
    /// Its `"target-cpu"`.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub(crate) cpu: Option<Name>,
    /// Its arguments in the IR, which need not be those of the source.
    pub(crate) args: Vec<Argument>,
    /// The parameters marked `"amdgpu-hidden-argument"`, which the runtime fills in and no host passes.
    pub(crate) hidden_args: Vec<Argument>,
    /// Where the last argument ends in the parameter block. Hidden arguments are not counted.
    pub(crate) block_size: Option<u64>,
    /// The limits on how it may be launched.
    pub(crate) launch_bounds: LaunchBounds,
    /// What it reaches and the memory that this takes. Only [`analyze`](crate::analyze) fills it in.
    pub(crate) memory: Option<Box<Memory>>,
    /// What it does to memory, if [`Options::effects`](crate::Options::effects) asks for that.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub(crate) effects: Option<Box<Effects>>,
    /// Its OpenCL metadata.
    pub(crate) opencl: Option<Box<OpenCl>>,
    /// Its Intel GenX metadata.
    pub(crate) genx: Option<Box<Genx>>,
    #[field = false]
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) id: SymbolId,
}

impl Kernel {
    /// Its function in the module that it was found in; `None` if `module` has no function of its name.
    pub fn function<'m>(&self, module: &'m Module<'_>) -> Option<Function<'m>> {
        module.function(self.name.as_bytes())
    }

    /// Apart from the rest, because only a listing shows it.
    pub(crate) fn demangle(&mut self) {
        self.demangled = demangle(self.symbol.as_bytes());
    }

    /// Turns the facts about a module's text into facts about its file.
    pub(crate) fn locate_in(&mut self, part: &Part<'_>) {
        self.module = part.name().cloned();
        self.line += part.lines_before();
        for line in self.args.iter_mut().filter_map(|arg| arg.byval.as_mut()?.line.as_mut()) {
            *line += part.lines_before();
        }
    }
}

/// The target that a kernel is laid out for.
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Target {
    /// The triple. There is none if nothing implies one.
    pub(crate) triple: Option<Name>,
    /// Whether the triple was inferred from the kernel's mark.
    pub(crate) assumed: bool,
    /// Where the datalayout came from.
    #[field(copy)]
    pub(crate) datalayout: LayoutSource,
    /// Whether arguments are passed in one block, and so have offsets.
    pub(crate) has_parameter_block: bool,
    #[field = false]
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) family: Family,
}

/// Where the datalayout of a [`Target`] came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum LayoutSource {
    /// The target's own, which its backend puts in place of the module's.
    Target,
    /// The module's, because llgraft does not know the target's.
    Module,
    /// LLVM's default, for want of both. The real target's may differ.
    Default,
}

/// One argument of a kernel.
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Argument {
    /// Its name in the IR, or else in the OpenCL metadata.
    pub(crate) name: Option<Name>,
    /// Its name and its type in the source, if they are certain.
    pub(crate) source: Option<Box<SourceArgument>>,
    /// The kind of value that the host passes.
    #[field(copy)]
    pub(crate) kind: TypeKind,
    /// How the IR passes it.
    #[field(copy)]
    pub(crate) passing: Passing,
    /// Its offset in the parameter block, if there is one and the IR determines it.
    pub(crate) offset: Option<u64>,
    /// Its size in bytes.
    pub(crate) size: Option<u64>,
    /// The alignment of its place in the block.
    pub(crate) align: Option<u64>,
    /// The type that the host passes: for `byval(T)` and `byref(T)`, that is `T`.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub(crate) value_type: Arc<ValueType>,
    /// Whether it is marked `readonly` or `readnone`.
    pub(crate) readonly: bool,
    /// Whether it is marked `noalias`.
    pub(crate) noalias: bool,
    /// Whether an attribute or an annotation declares it a grid constant.
    pub(crate) grid_constant: bool,
    /// How NVPTX lowers it, if it is `byval`. Only [`analyze`](crate::analyze) fills it in.
    pub(crate) byval: Option<Box<Byval>>,
    /// Whether NVPTX takes pointers that come out of it for global memory. Only
    /// [`analyze`](crate::analyze) fills it in, for integer and `byval` arguments.
    pub(crate) holds_global_pointers: Option<bool>,
    #[field = false]
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) span: Span,
}

named! {
    /// How the IR passes an argument.
    pub enum Passing {
        /// As a value of the parameter's type.
        Direct = "direct",
        /// As a `byval` pointer. The host passes the value.
        Byval = "byval",
        /// As a `byref` pointer. The host passes the value.
        Byref = "byref",
    }
}
