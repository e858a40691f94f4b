//! The entry points that report on a module's kernels.

use super::{analyze_kernels, effects, source};
use crate::base::diagnostic::{Diagnostic, Result, located};
use crate::base::name::{Name, Quoted};
use crate::base::parts::parts;
use crate::comments::marker::{forced_kernels, own_lines};
use crate::ir::Layouts;
use crate::kernel::{Kernel, Marked, Reader, discover, not_entry_points, nvvm};
use crate::options::Options;
use crate::syntax::{Function, Input, Module, Symbol};
use crate::target::{Family, Triple};

/// A module's kernels.
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct Listing {
    /// The kernels in file order.
    kernels: Vec<Kernel>,
    /// What was skipped, or could not be determined.
    warnings: Vec<Diagnostic>,
    /// If clang or rustc wrote a kernel with no debug info on its arguments, the flags that add it.
    #[field(copy)]
    debug_flag: Option<&'static str>,
}

/// The kernels, with all that their headers and metadata say: arguments, layout, launch bounds, and
/// their names and types in the source.
///
/// ```
/// let source = b"define ptx_kernel void @k(i8 %tag, double %x) { ret void }";
/// let listing = llgraft::list(source, &llgraft::Options::new())?;
/// assert_eq!(listing.kernels()[0].args()[1].offset(), Some(8));
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// If `source` is not LLVM IR text, or is damaged.
pub fn list<'m, 's: 'm>(input: impl Into<Input<'m, 's>>, options: &Options) -> Result<Listing> {
    of_each_module(input.into(), options, read_headers)
}

/// As [`list`], and also reads function bodies, for byval lowering, reachability and memory use.
///
/// ```
/// let source = b"define ptx_kernel void @k(ptr byval(i32) %p) { store i32 0, ptr %p ret void }";
/// let listing = llgraft::analyze(source, &llgraft::Options::new())?;
/// let byval = listing.kernels()[0].args()[0].byval().unwrap();
/// assert_eq!(byval.lowering(), llgraft::kernel::Lowering::LocalCopy);
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// As for [`list`].
pub fn analyze<'m, 's: 'm>(input: impl Into<Input<'m, 's>>, options: &Options) -> Result<Listing> {
    of_each_module(input.into(), options, read_all)
}

/// The functions that are kernels, in file order. It learns nothing else of them, and so costs little.
///
/// ```
/// let source = "define void @helper() { ret void }\ndefine ptx_kernel void @k() { ret void }";
/// let module = llgraft::syntax::Module::parse(source)?;
/// let kernels = llgraft::kernel_functions(&module, &llgraft::Options::new())?;
/// assert_eq!(kernels, [module.function("k").unwrap()]);
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// If the metadata that marks kernels is damaged.
pub fn kernel_functions<'m>(
    module: &'m Module<'_>,
    options: &Options,
) -> Result<Vec<Function<'m>>> {
    let (marked, _) = located(module.source, |warnings| kernels_of(module, options, warnings))?;
    Ok(marked.iter().filter_map(|kernel| Symbol::new(module, kernel.id).as_function()).collect())
}

fn read_headers(
    module: &Module<'_>,
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Kernel>> {
    let mut reader = Reader::new(module, options)?;
    let marked = chosen_kernels(module, options, warnings)?;
    let mut kernels = Vec::with_capacity(marked.len());
    for marked in marked {
        kernels.push(reader.read(marked, warnings)?.kernel);
    }
    kernels.iter_mut().for_each(Kernel::demangle);
    Ok(kernels)
}

fn read_all(
    module: &Module<'_>,
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Kernel>> {
    let marked = chosen_kernels(module, options, warnings)?;
    let mut kernels = analyze_kernels(module, &marked, options, warnings)?;
    if options.effects {
        effects::describe(module, &mut kernels)?;
    }
    Ok(kernels)
}

fn chosen_kernels(
    module: &Module<'_>,
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Marked>> {
    let mut kernels = kernels_of(module, options, warnings)?;
    if !options.only.is_empty() {
        kernels.retain(|kernel| options.only.iter().any(|only| only.matches(kernel.name(module))));
    }
    Ok(kernels)
}

type Read = fn(&Module<'_>, &Options, &mut Vec<Diagnostic>) -> Result<Vec<Kernel>>;

fn of_module(module: &Module<'_>, options: &Options, read: Read) -> Result<Listing> {
    let (mut kernels, warnings) =
        located(module.source, |warnings| read(module, options, warnings))?;
    let debug_flag = options.source_types.then(|| source::describe(module, &mut kernels)).flatten();
    Ok(Listing { kernels, warnings, debug_flag })
}

fn of_each_module(input: Input<'_, '_>, options: &Options, read: Read) -> Result<Listing> {
    let mut listing = Listing { kernels: Vec::new(), warnings: Vec::new(), debug_flag: None };
    for part in parts(input.source)? {
        let found =
            input.part(part.text()).parse().and_then(|module| of_module(&module, options, read));
        let Listing { mut kernels, warnings, debug_flag } =
            found.map_err(|error| part.locate(error))?;
        listing.debug_flag = listing.debug_flag.or(debug_flag);
        if part.name().is_some() {
            kernels.iter_mut().for_each(|kernel| kernel.locate_in(&part));
        }
        if listing.kernels.is_empty() {
            listing.kernels = kernels;
        } else {
            listing.kernels.append(&mut kernels);
        }
        listing.warnings.extend(warnings.into_iter().map(|warning| part.locate(warning)));
    }
    options.check_kernel_count(listing.kernels.len())?;
    Ok(listing)
}

/// The alignment that NVPTX gives each `byval` parameter of a function that is not a kernel.
///
/// There is one entry for each parameter: `None` if it is not `byval`, or has no size. With no
/// triple, the target is `nvptx64`.
///
/// ```
/// let source = b"define internal void @f(i32 %n, ptr byval(i32) %p) { ret void }";
/// let alignments = llgraft::byval_alignments(source, "f", &llgraft::Options::new())?;
/// assert_eq!(alignments, [None, Some(16)]);
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// As for [`list`], and if there is no such function or the target is not NVPTX.
pub fn byval_alignments(
    source: &[u8],
    function: impl Into<Name>,
    options: &Options,
) -> Result<Vec<Option<u64>>> {
    let name = function.into();
    let (alignments, _) = located(source, |_| {
        let module = Module::parse(source)?;
        let triple = Triple::of(&module, options).unwrap_or_else(|| Triple::new(b"nvptx64"));
        let Some(datalayout) = triple.datalayout().filter(|_| triple.family == Family::Nvptx)
        else {
            let message = format!("{} is not an NVPTX target", Quoted(triple.name.as_bytes()));
            return Err(Diagnostic::error("unsupported-target", message));
        };
        let mut layouts = Layouts::with_datalayout(&module, datalayout)?;
        let function = module.required_function(name.as_bytes())?;
        let sees_all_callers =
            function.linkage().is_local() && !module.address_taken().contains(&function.id);
        let alignment = |parameter: &crate::syntax::Parameter<'_>| {
            let attributes = parameter.attributes()?;
            let Some(ty) = parameter.passed_type(&attributes, "byval")? else { return Ok(None) };
            let optimal = layouts
                .of_type(ty)?
                .align
                .map(|natural| nvvm::optimal_align(natural, sees_all_callers));
            Ok(optimal.map(|optimal| optimal.max(attributes.number("align").unwrap_or(1))))
        };
        function.parameters()?.iter().map(alignment).collect()
    })?;
    Ok(alignments)
}

/// The marked kernels, those that the user names, and those that an earlier run recorded.
pub(crate) fn kernels_of(
    module: &Module<'_>,
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Marked>> {
    let forced = forced_kernels(module, &own_lines(module), &options.kernels);
    let kernels = discover(module, &forced, warnings)?;
    warnings.extend(not_entry_points(module, &kernels, options));
    Ok(kernels)
}
