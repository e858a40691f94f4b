//! The globals that describe each kernel.

use super::graft::Graft;
use super::new_lines::{Constant, Note};
use crate::diagnostic::{Diagnostic, Result};
use crate::format::{InfoType, encode_info, encode_layout};
use crate::kernel::{Mark, Marked, Reader, checked_parameters, discover};
use crate::marker::{INFO_SUFFIX, LAYOUT_SUFFIX, LineKind, OwnLine, forced_kernels, own_lines};
use crate::name::Quoted;
use crate::options::{Emit, Options};
use crate::span::Span;
use crate::splice::Rewrite;
use crate::syntax::Module;

/// `options`, and the kinds and forced kernels that the file's own lines remember.
pub(super) fn with_remembered(module: &Module<'_>, own: &[OwnLine], options: &Options) -> Options {
    let mut options =
        Options { kernels: forced_kernels(module, own, &options.kernels), ..options.clone() };
    for line in own {
        if let LineKind::Generated(kind) = line.kind
            && !options.emit.contains(&kind)
        {
            options.emit.push(kind);
        }
    }
    options
}

pub(super) fn inject<'s>(
    module: &Module<'s>,
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Rewrite<'s>> {
    let own = own_lines(module);
    let options = with_remembered(module, &own, options);
    let kernels = discover(module, &options.kernels, warnings)?;
    let mut graft = Graft::new(module, own, &options, |line| line.kind != LineKind::Custom);
    graft.note_kernels(&kernels);

    let mut injector = Injector { graft, options: &options, warnings, name: Vec::new() };
    let (mut types, mut payload, mut words) = (Vec::new(), Vec::new(), Vec::new());
    let mut reader =
        options.emit.contains(&Emit::Layout).then(|| Reader::new(module, &options)).transpose()?;
    for kernel in &kernels {
        let parameters = checked_parameters(module, &module.symbols[kernel.id])?;
        if options.emit.contains(&Emit::Info) {
            types.clear();
            for parameter in &parameters {
                types.push(InfoType::of(module, parameter.ty)?);
            }
            payload.clear();
            encode_info(&types, options.format, &mut payload);
            words.clear();
            words.push(b'(');
            InfoType::write_words(&types, ", ", &mut words);
            words.push(b')');
            injector.add(kernel, Emit::Info, INFO_SUFFIX, &payload, &words);
        }
        if let Some(reader) = &mut reader {
            let layout = encode_layout(&reader.read(*kernel, injector.warnings)?.kernel);
            injector.add(kernel, Emit::Layout, LAYOUT_SUFFIX, &layout, &[]);
        }
    }
    if options.emit.contains(&Emit::ClTables) {
        super::cl_tables::add(&mut injector.graft, &kernels, &options, injector.warnings)?;
    }
    let mut rewrite = injector.graft.finish()?.apply(module.source);
    rewrite.kernels = kernels.iter().map(|kernel| module.symbols[kernel.id].name).collect();
    Ok(rewrite)
}

struct Injector<'a, 'm, 's> {
    graft: Graft<'m, 's>,
    options: &'a Options,
    warnings: &'a mut Vec<Diagnostic>,
    /// Reused from kernel to kernel.
    name: Vec<u8>,
}

impl Injector<'_, '_, '_> {
    fn add(&mut self, kernel: &Marked, kind: Emit, suffix: &str, bytes: &[u8], for_people: &[u8]) {
        let module = self.graft.module;
        let function = &module.symbols[kernel.id];
        self.name.clear();
        self.name.extend_from_slice(&kernel.name(module));
        self.name.extend_from_slice(suffix.as_bytes());
        if let Some(holder) = self.graft.holder_of(&self.name) {
            // The right contents mean that the file went through `opt`, which drops comments.
            let found = module.byte_array(holder, bytes.len().max(1));
            if !found.is_some_and(|found| found == bytes || bytes.is_empty() && found == [0]) {
                self.warnings.push(
                    name_taken(module, holder.name).at(function.name, "this kernel needs the name"),
                );
            }
            return;
        }
        let note = Note {
            kind: LineKind::Generated(kind),
            is_forced: kernel.marks.has(Mark::Forced),
            for_people,
        };
        let constant = Constant { name: &self.name, linkage: function.linkage, bytes };
        self.graft.lines.constant(&constant, &note, self.options.keep);
    }
}

pub(super) fn name_taken(module: &Module<'_>, holder: Span) -> Diagnostic {
    Diagnostic::warning(
        "name-taken",
        format!("{} already exists, with other contents", Quoted(module.text(holder))),
    )
    .at(holder, "this is not llgraft's, so it is left as it is")
    .with_help("rename or delete it, and run llgraft again")
}
