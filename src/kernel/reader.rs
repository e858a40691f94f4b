//! Gathers what each dialect says about a kernel into one [`Kernel`].

use super::block::{self, Block, Signature};
use super::bounds::{self, Claim, LaunchBounds};
use super::discover::{GENX_KERNELS, Marked, OPENCL_KERNELS};
use super::genx::{GENX_INTERNAL, Genx};
use super::marks::{Mark, Marks};
use super::model::{Argument, Kernel, Passing};
use super::nvvm::{self, Annotations};
use super::opencl::Metadata;
use super::targets::Targets;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::lines::LineIndex;
use crate::base::name::{Name, Quoted, SharedNames, symbol_of};
use crate::base::span::Span;
use crate::options::Options;
use crate::syntax::{self, Attributes, Function, Module, Parameter, SymbolId, Tuple};
use crate::target::{Family, Layouts};
use std::sync::Arc;

/// The nodes of one named list, by the function that each starts with. They are parsed when
/// asked for, which takes less memory than keeping them.
#[derive(Clone)]
pub(crate) struct Listed(Arc<Vec<(SymbolId, Span)>>);

impl Listed {
    fn read(module: &Module<'_>, list: &str) -> Result<Self> {
        let mut nodes = Vec::new();
        module.for_each_listed(
            list,
            |_| (),
            |function, entry, ()| nodes.push((function.id, entry.span())),
        )?;
        nodes.sort_by_key(|&(id, _)| id);
        Ok(Self(nodes.into()))
    }

    pub fn functions(&self) -> impl Iterator<Item = SymbolId> {
        self.0.chunk_by(|a, b| a.0 == b.0).map(|nodes| nodes[0].0)
    }

    fn of<'m>(&self, module: &'m Module<'_>, id: SymbolId) -> Result<Vec<Tuple<'m>>> {
        let own = self.0[self.0.partition_point(|node| node.0 < id)..]
            .iter()
            .take_while(|node| node.0 == id);
        own.filter_map(|&(_, node)| syntax::Metadata::node_at(module, node).tuple().transpose())
            .collect()
    }
}

pub(crate) struct Reader<'m> {
    pub module: &'m Module<'m>,
    pub lines: LineIndex<'m>,
    targets: Targets<'m>,
    nvvm: Listed,
    opencl: Listed,
    pub genx: Listed,
    genx_internal: Listed,
    argument_names: SharedNames,
    counts_lines: bool,
}

/// A kernel, and the syntax behind it, for the analyses and the lint rules.
pub(crate) struct Header<'m> {
    pub kernel: Kernel,
    pub function: Function<'m>,
    pub marked: Marked,
    /// Whether the triple's OS is OpenCL's driver, not CUDA's.
    pub is_nvcl: bool,
    pub parameters: Vec<Parameter<'m>>,
    pub attributes: Attributes<'m>,
    pub nvvm_nodes: Vec<Tuple<'m>>,
    pub claims: Vec<Claim>,
    pub opencl: Metadata<'m>,
    pub genx_node: Option<Tuple<'m>>,
    pub genx_internal_node: Option<Tuple<'m>>,
}

impl<'m> Reader<'m> {
    pub fn new(module: &'m Module<'m>, options: &Options) -> Result<Self> {
        Ok(Self {
            module,
            lines: LineIndex::new(module.source),
            targets: Targets::new(module, options)?,
            nvvm: Listed::read(module, nvvm::ANNOTATIONS)?,
            opencl: Listed::read(module, OPENCL_KERNELS)?,
            genx: Listed::read(module, GENX_KERNELS)?,
            genx_internal: Listed::read(module, GENX_INTERNAL)?,
            argument_names: SharedNames::default(),
            counts_lines: true,
        })
    }

    /// A reader that shares this one's indexes. It leaves each kernel's line at 0, since each such
    /// reader would count the lines from the start of the file.
    pub fn for_another_thread(&self) -> Self {
        Self {
            module: self.module,
            lines: LineIndex::new(&[]),
            targets: self.targets.fresh(),
            nvvm: self.nvvm.clone(),
            opencl: self.opencl.clone(),
            genx: self.genx.clone(),
            genx_internal: self.genx_internal.clone(),
            argument_names: SharedNames::default(),
            counts_lines: false,
        }
    }

    pub fn layouts(&mut self, marks: Marks, kernel: &Kernel) -> &mut Layouts<'m> {
        &mut self.targets.machine(marks, kernel.genx.is_some()).layouts
    }

    pub fn read(&mut self, marked: Marked, warnings: &mut Vec<Diagnostic>) -> Result<Header<'m>> {
        let (module, id) = (self.module, marked.id);
        let function = module.function_at(id);
        let (name, mut parameters) = (Name::from(function.name()), function.checked_parameters()?);
        let hidden = match marked.marks.has(Mark::AmdgpuKernel) {
            true => block::take_hidden(&mut parameters),
            false => Vec::new(),
        };
        let attributes = function.attributes()?;
        let nvvm_nodes = self.nvvm.of(module, id)?;
        let annotations = Annotations::read(&nvvm_nodes)?;
        let metadata = Metadata::read(&self.opencl.of(module, id)?, &attributes)?;
        let claims = bounds::claims(&attributes, &annotations, &metadata, warnings);
        let opencl = (marked.marks.has(Mark::OpenclKernels) || !metadata.is_empty())
            .then(|| metadata.facts(parameters.len()));

        let genx_node = self.genx.of(module, id)?.into_iter().next();
        let genx_internal_node = self.genx_internal.of(module, id)?.into_iter().next();
        let genx = match &genx_node {
            Some(node) => {
                Some(Genx::from_nodes(node, genx_internal_node.as_ref(), parameters.len())?)
            }
            None if attributes.quoted("VCFunction").is_some() => {
                Some(Genx::from_vc_attributes(&name, &attributes, &parameters)?)
            }
            None => None,
        };

        let machine = self.targets.machine(marked.marks, genx.is_some());
        let sees_all_callers = machine.target.family == Family::Nvptx
            && function.linkage().is_local()
            && !module.address_taken().contains(&id);
        let signature = Signature {
            parameters: &parameters,
            hidden: &hidden,
            annotations: &annotations,
            triple: machine.triple.as_ref(),
            sees_all_callers,
        };
        let mut lay_out = |layouts| signature.lay_out(layouts, &mut self.argument_names);
        let Block { mut args, hidden_args, size } = lay_out(&mut machine.layouts)?;
        warnings.extend(
            args.iter().filter_map(|arg| unknown_layout(&name, machine.target.family, arg)),
        );
        if let Some(overruled) = &mut machine.overruled
            && let Some(warning) = other_layout(module, &args, &lay_out(overruled)?.args)
        {
            warnings.push(warning);
            // Once is enough: the cure is the same for every kernel.
            machine.overruled = None;
        }
        if let Some(opencl) = opencl.as_ref().filter(|opencl| opencl.args.len() == args.len()) {
            for (arg, source) in
                args.iter_mut().zip(&opencl.args).filter(|(arg, _)| arg.name.is_none())
            {
                arg.name.clone_from(&source.name);
            }
        }

        let symbol = match symbol_of(name.as_bytes()) {
            same if same == name.as_bytes() => name.clone(),
            shorter => Name::from(shorter),
        };
        let kernel = Kernel {
            demangled: None,
            source: None,
            name,
            symbol,
            line: if self.counts_lines {
                self.lines.line(function.span().start()).number
            } else {
                0
            },
            module: None,
            marks: marked.marks.iter().collect(),
            linkage: function.linkage(),
            target: machine.target.clone(),
            cpu: attributes.string("target-cpu").map(|cpu| self.argument_names.get(&cpu)),
            args,
            hidden_args,
            block_size: size,
            launch_bounds: LaunchBounds::from_claims(&claims),
            memory: None,
            effects: None,
            opencl: opencl.map(Box::new),
            genx: genx.map(Box::new),
            id,
        };
        let is_nvcl = machine.triple.as_ref().is_some_and(|triple| triple.has_os("nvcl"));
        Ok(Header {
            kernel,
            function,
            is_nvcl,
            marked,
            parameters,
            attributes,
            nvvm_nodes,
            claims,
            opencl: metadata,
            genx_node,
            genx_internal_node,
        })
    }
}

fn unknown_layout(kernel: &Name, family: Family, arg: &Argument) -> Option<Diagnostic> {
    if let Some(difference) = block::version_difference(family, arg) {
        let message = format!(
            "the parameter block of {} depends on LLVM's version",
            Quoted(kernel.as_bytes())
        );
        return Some(
            Diagnostic::warning("layout-depends-on-llvm", message)
                .at(arg.span, difference)
                .with_help("offsets from here on are reported as unknown; pass an integer, or leave an empty argument out"),
        );
    }
    let reason = match arg.value_type.problem {
        Some(problem) => format!("this type {problem}"),
        None if arg.align.is_none() && arg.passing == Passing::Byval => {
            "AMDGPU kernels take `byref`, not `byval`".into()
        }
        None => return None,
    };
    let message = format!("the layout of an argument of {} is unknown", Quoted(kernel.as_bytes()));
    Some(Diagnostic::warning("unknown-layout", message).at(arg.span, reason))
}

fn other_layout(
    module: &Module<'_>,
    used: &[Argument],
    written: &[Argument],
) -> Option<Diagnostic> {
    let place = |arg: &Argument| (arg.size, arg.align, arg.offset);
    let (arg, other) = used.iter().zip(written).find(|(arg, other)| {
        place(arg) != place(other) || !arg.value_type.is_laid_out_like(&other.value_type)
    })?;
    let shown = |arg: &Argument| {
        format!("size {}, alignment {}", arg.size.unwrap_or(0), arg.align.unwrap_or(0))
    };
    let difference = if place(arg) == place(other) {
        "its fields lie elsewhere".into()
    } else {
        format!("{} for the target; {}", shown(arg), shown(other))
    };
    Some(
        Diagnostic::warning("datalayout-mismatch", "the module's datalayout places an argument differently from the target's")
            .at(arg.span, format!("{difference} under the module's layout"))
            .at(module.datalayout?, "the backend replaces this")
            .with_help("llgraft reports the target's layout, as that is what a launch meets; correct the `target datalayout` line"),
    )
}
