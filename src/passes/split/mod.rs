//! One self-contained module for each kernel.

mod lists;
mod print;
mod select;

use crate::Map;
use crate::analysis::listing::kernels_of;
use crate::base::diagnostic::{Diagnostic, Result, located};
use crate::base::name::{Name, Quoted};
use crate::format::marker::{LineKind, forced_kernels, own_lines};
use crate::kernel::Marked;
use crate::options::{Emit, Keep, Options};
use crate::passes::refresh_cl_tables;
use crate::syntax::{Module, SymbolId};
use lists::Lists;
use select::Selection;
use std::fmt;

/// Cuts modules out of one parsed file, each with one kernel and all that it reaches.
///
/// ```
/// let source = b"define ptx_kernel void @a() { ret void }\ndefine ptx_kernel void @b() { ret void }\n";
/// let splitter = llgraft::Splitter::new(source, &llgraft::Options::new())?;
/// assert_eq!(splitter.extract("b")?, b"define ptx_kernel void @b() { ret void }\n");
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
pub struct Splitter<'s> {
    module: Module<'s>,
    kernels: Vec<Marked>,
    warnings: Vec<Diagnostic>,
    lists: Lists,
    /// What every module keeps: constructors, destructors and library users' constants.
    roots: Vec<SymbolId>,
    /// The next symbol in the same comdat, round in a circle.
    comdat_siblings: Map<SymbolId, SymbolId>,
    /// The symbols that have a number for a name, in order.
    numbered: Vec<(u64, SymbolId)>,
    /// The options that make the OpenCL tables anew, if the file has them.
    cl_tables: Option<Options>,
}

impl<'s> Splitter<'s> {
    /// Parses `source` and finds its kernels.
    ///
    /// # Errors
    /// If `source` is not LLVM IR text, or is damaged.
    pub fn new(source: &'s [u8], options: &Options) -> Result<Self> {
        let (splitter, warnings) = located(source, |warnings| {
            let module = Module::parse(source)?;
            let own = own_lines(&module);
            let structors = ["llvm.global_ctors", "llvm.global_dtors"]
                .map(|name| module.symbol_named(name.as_bytes()));
            let custom =
                own.iter().filter(|line| line.kind == LineKind::Custom).map(|line| line.id);
            let lists = Lists::read(&module)?;
            let table = own.iter().rfind(|line| line.kind == LineKind::Generated(Emit::ClTables));
            let cl_tables = table.map(|line| {
                let keep = match lists
                    .variable_that_lists(line.id)
                    .and_then(|list| module.name(module.symbols[list].name))
                    .as_deref()
                {
                    Some(b"llvm.used") => Keep::Used,
                    Some(_) => Keep::CompilerUsed,
                    None => Keep::None,
                };
                Options {
                    kernels: forced_kernels(&module, &own, &options.kernels),
                    ..options.clone()
                }
                .keep(keep)
            });
            Ok(Self {
                kernels: kernels_of(&module, options, warnings)?,
                warnings: Vec::new(),
                roots: structors.into_iter().flatten().chain(custom).collect(),
                comdat_siblings: select::comdat_siblings(&module),
                numbered: module.numbered_symbols(),
                cl_tables,
                lists,
                module,
            })
        })?;
        Ok(Self { warnings, ..splitter })
    }

    /// The kernels' names in file order.
    pub fn kernels(&self) -> impl ExactSizeIterator<Item = Name> {
        self.kernels.iter().map(|kernel| Name::from(&*kernel.name(&self.module)))
    }

    /// The kernels that were skipped, and why.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The module for one kernel. The entities that it keeps have their original bytes.
    ///
    /// # Errors
    /// If there is no such kernel, or something that it needs is undefined.
    pub fn extract(&self, kernel: impl Into<Name>) -> Result<Vec<u8>> {
        let name = kernel.into();
        let is_kernel =
            |id: &SymbolId| self.kernels.binary_search_by_key(id, |kernel| kernel.id).is_ok();
        let (text, _) = located(self.module.source, |_| {
            let missing = || {
                Diagnostic::error(
                    "no-such-function",
                    format!("the module has no kernel {}", Quoted(name.as_bytes())),
                )
            };
            let id =
                self.module.symbol_named(name.as_bytes()).filter(is_kernel).ok_or_else(missing)?;
            Ok(print::print(self, &Selection::of(self, id)?))
        })?;
        match &self.cl_tables {
            Some(options) => Ok(located(&text, |_| refresh_cl_tables(&text, options))?.0),
            None => Ok(text),
        }
    }
}

impl fmt::Debug for Splitter<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Splitter")
            .field("kernels", &self.kernels.len())
            .finish_non_exhaustive()
    }
}
