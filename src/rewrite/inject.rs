//! The globals that describe each kernel.

use super::graft::Graft;
use super::new_lines::{Constant, Note, Written};
use crate::Map;
use crate::diagnostic::{Diagnostic, Result};
use crate::format::{InfoType, encode_info, encode_layout};
use crate::kernel::{Mark, Marked, Reader, check_head_and_tail, checked_parameters, discover};
use crate::marker::{INFO_SUFFIX, LAYOUT_SUFFIX, LineKind, OwnLine, forced_kernels, own_lines};
use crate::name::Quoted;
use crate::options::{Emit, Options};
use crate::span::Span;
use crate::splice::Rewrite;
use crate::syntax::Module;
use crate::syntax::ast::{Linkage, Symbol, SymbolKind};
use indexmap::map::Entry;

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
    // Many kernels of one module have the same parameters, word for word.
    let mut infos = Map::<&[u8], Payload>::default();
    let mut reader =
        options.emit.contains(&Emit::Layout).then(|| Reader::new(module, &options)).transpose()?;
    for kernel in &kernels {
        let function = &module.symbols[kernel.id];
        let SymbolKind::Function { parameters, .. } = function.kind else { continue };
        let info = match infos.entry(module.text(parameters)) {
            Entry::Occupied(known) => {
                check_head_and_tail(module, function).map(|()| known.into_mut())?
            }
            Entry::Vacant(slot) => slot.insert(Payload::info(module, function, &options)?),
        };
        if options.emit.contains(&Emit::Info) {
            injector.add(kernel, Emit::Info, INFO_SUFFIX, info);
        }
        if let Some(reader) = &mut reader {
            let bytes = encode_layout(&reader.read(*kernel, injector.warnings)?.kernel);
            injector.add(
                kernel,
                Emit::Layout,
                LAYOUT_SUFFIX,
                &mut Payload { bytes, for_people: Vec::new(), last_line: None },
            );
        }
    }
    if options.emit.contains(&Emit::ClTables) {
        super::cl_tables::add(&mut injector.graft, &kernels, &options, injector.warnings)?;
    }
    let mut rewrite = injector.graft.finish()?.apply(module.source);
    rewrite.kernels = kernels.iter().map(|kernel| module.symbols[kernel.id].name).collect();
    Ok(rewrite)
}

struct Payload {
    bytes: Vec<u8>,
    for_people: Vec<u8>,
    /// The last line with these bytes, with its linkage and whether it was forced.
    last_line: Option<((Linkage, bool), Written)>,
}

impl Payload {
    fn info(module: &Module<'_>, kernel: &Symbol, options: &Options) -> Result<Self> {
        let types = checked_parameters(module, kernel)?
            .into_iter()
            .map(|parameter| InfoType::of(module, parameter.ty));
        let types = types.collect::<Result<Vec<_>>>()?;
        let (mut bytes, mut for_people) = (Vec::new(), b"(".to_vec());
        encode_info(&types, options.format, &mut bytes);
        InfoType::write_words(&types, ", ", &mut for_people);
        for_people.push(b')');
        Ok(Self { bytes, for_people, last_line: None })
    }
}

struct Injector<'a, 'm, 's> {
    graft: Graft<'m, 's>,
    options: &'a Options,
    warnings: &'a mut Vec<Diagnostic>,
    /// Reused from kernel to kernel.
    name: Vec<u8>,
}

impl Injector<'_, '_, '_> {
    fn add(&mut self, kernel: &Marked, kind: Emit, suffix: &str, payload: &mut Payload) {
        let Payload { bytes, for_people, last_line } = payload;
        let module = self.graft.module;
        let function = &module.symbols[kernel.id];
        self.name.clear();
        self.name.extend_from_slice(&kernel.name(module));
        self.name.extend_from_slice(suffix.as_bytes());
        if let Some(holder) = self.graft.holder_of(&self.name) {
            // The right contents mean that the file went through `opt`, which drops comments.
            let found = module.byte_array(holder, bytes.len().max(1));
            if !found.is_some_and(|found| found == *bytes || bytes.is_empty() && found == [0]) {
                self.warnings.push(
                    name_taken(module, holder.name).at(function.name, "this kernel needs the name"),
                );
            }
            return;
        }
        let (linkage, is_forced) = (function.linkage, kernel.marks.has(Mark::Forced));
        if let Some((_, line)) = last_line.as_ref().filter(|line| line.0 == (linkage, is_forced)) {
            return self.graft.lines.constant_like(line, &self.name, self.options.keep);
        }
        let note = Note { kind: LineKind::Generated(kind), is_forced, for_people };
        let line = self.graft.lines.constant(
            &Constant { name: &self.name, linkage, bytes },
            &note,
            self.options.keep,
        );
        *last_line = Some(((linkage, is_forced), line));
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
