//! One quick look at every symbol: what it names, and whether an instruction of it may be refused.

use super::instructions::{self, Suspect};
use super::{Backend, CONSTANT_SPACE, PRIVATE_SPACE};
use crate::base::parallel;
use crate::base::span::Span;
use crate::lint::gpus::{Candidates, Gpus};
use crate::lint::intrinsics;
use crate::syntax::{Body, Function, Instruction, Opcode, Sigil, Symbol, SymbolId};
use memchr::memmem::Finder;

#[derive(Default)]
pub(super) struct Survey {
    /// For each symbol, the others that its text names, but for intrinsics.
    pub references: Vec<Vec<SymbolId>>,
    /// On AMDGPU, each `alloca` of a constant size: its function, its type and its count.
    pub allocas: Vec<(SymbolId, Span, u64)>,
    /// The instructions that are refused if their function is compiled.
    pub suspects: Vec<(SymbolId, Suspect)>,
}

/// Any instruction that may be refused has one of these words, or names a telling symbol.
const WORDS: [&str; 6] = ["atomic", "cmpxchg", "syncscope", "fp128", "_kernel", "cc"];

/// Whether the word at `at` is one of the common spellings that are sure to mean nothing.
fn is_harmless(text: &[u8], at: usize) -> bool {
    match &text[at..] {
        [b'c', b'c', ..] => {
            text[..at].last().is_some_and(|&it| it.is_ascii_lowercase() || it == b'%')
        }
        rest => matches!(rest.strip_prefix(b"addrspace("), Some([b'0'..=b'3' | b'5', b')', ..])),
    }
}

struct Surveyor<'a, 'm> {
    backend: &'a Backend<'m>,
    words: Vec<Finder<'static>>,
    /// For each symbol, whether an instruction that names it may be refused for that.
    is_telling: Vec<bool>,
    /// A name such as `%p = type ptr addrspace(4)` hides the words.
    has_type_aliases: bool,
}

pub(super) fn of(backend: &Backend<'_>) -> Survey {
    let module = backend.module;
    let own_words: &[_] = match &backend.gpus {
        Gpus::Nvidia(gpu) if gpu.lacks(instructions::DYNAMIC_STACK) => &["addrspace", "alloca"],
        Gpus::Nvidia(_) => &["addrspace"],
        Gpus::Amd { .. } => &["alloca"],
    };
    let surveyor = Surveyor {
        backend,
        has_type_aliases: module.types.values().any(|definition| {
            !matches!(module.text(definition.value), [b'{', ..] | [b'<', b'{', ..] | b"opaque")
        }),
        words: WORDS.iter().chain(own_words).map(|word| Finder::new(*word)).collect(),
        is_telling: module.symbols().map(|symbol| is_telling(backend, symbol)).collect(),
    };
    let threads = parallel::threads_for(module.source.len());
    let (count, parts) = (module.symbols().len(), parallel::parts_for(threads));
    let shares = (0..parts).map(|part| count * part / parts..count * (part + 1) / parts);
    let parts = parallel::map(shares, threads, |share| {
        let mut part = Survey::default();
        share.for_each(|id| surveyor.visit(Symbol::new(module, id), &mut part));
        part
    });
    parts.into_iter().fold(Survey::default(), |mut all, part| {
        all.references.extend(part.references);
        all.allocas.extend(part.allocas);
        all.suspects.extend(part.suspects);
        all
    })
}

/// A line in the middle of an instruction may start with an opcode too, as a constant expression does.
fn is_whole(instruction: Instruction<'_>) -> bool {
    let opcode = instruction.opcode();
    let is_start = matches!(opcode, Opcode::Store | Opcode::Fence)
        || opcode.is_call()
        || instruction.result().is_some_and(|result| result.name_range().is_some());
    is_start && instruction.operands().is_ok()
}

fn is_telling(backend: &Backend<'_>, symbol: Symbol<'_>) -> bool {
    let Some(variable) = symbol.as_variable() else { return backend.is_entry(symbol) };
    let space = variable.address_space().ok();
    match backend.is_nvptx() {
        true => space == Some(CONSTANT_SPACE),
        false => space == Some(PRIVATE_SPACE) || instructions::is_thread_local(symbol),
    }
}

impl Surveyor<'_, '_> {
    fn visit(&self, symbol: Symbol<'_>, survey: &mut Survey) {
        let (mut references, mut places) = (Vec::new(), Vec::new());
        let gpu = self.backend.gpu(symbol);
        // Neighbouring mentions are mostly of the same symbol.
        let mut last = None;
        for name in symbol.module().mentions_in(symbol.after_name().range(), Sigil::Symbol) {
            let text = name.text();
            let (named, is_telling) = match &last {
                Some((known, answer)) if *known == text => *answer,
                _ => self.look_up(name.symbol(), &name.name(), gpu),
            };
            last = Some((text, (named, is_telling)));
            places.extend(is_telling.then_some(name.range().start));
            if let Some(named) = named {
                references.extend((references.last() != Some(&named)).then_some(named));
            }
        }
        references.sort_unstable();
        references.dedup();
        references.shrink_to_fit();
        survey.references.push(references);

        if let (Some(function), Some(body)) =
            (symbol.as_function(), symbol.as_function().and_then(|it| it.body_range()))
        {
            let body = Span::new(body.start, body.end);
            let text = symbol.module().text(body);
            for word in &self.words {
                let found = word.find_iter(text).filter(|&at| !is_harmless(text, at));
                places.extend(found.map(|at| body.start() + at));
            }
            if self.has_type_aliases
                && let Ok(body) = function.body()
            {
                places.extend(body.instructions().map(|instruction| instruction.range().start));
            }
            places.retain(|&place| body.contains(place));
            places.sort_unstable();
            self.read(function, &places, survey);
        }
    }

    /// The symbol, unless it is an intrinsic, and whether the name is telling.
    fn look_up(
        &self,
        symbol: Option<Symbol<'_>>,
        name: &[u8],
        gpu: Candidates<'_>,
    ) -> (Option<SymbolId>, bool) {
        if name.starts_with(b"llvm.") && symbol.is_none_or(|symbol| symbol.as_function().is_some())
        {
            return (
                None,
                intrinsics::obstacle(name, gpu).is_some()
                    || super::calls::needs_a_look(name)
                    || str::from_utf8(name).is_ok_and(crate::llvm::intrinsics::is_never_known),
            );
        }
        let id = symbol.map(|symbol| symbol.index());
        (id, id.is_some_and(|id| self.is_telling[id]))
    }

    /// Reads the lines at `places`, and all of the body only if they hold a suspect.
    fn read(&self, function: Function<'_>, places: &[usize], survey: &mut Survey) {
        let (known_allocas, mut read_up_to) = (survey.allocas.len(), 0);
        let is_clear = places.iter().all(|&place| {
            place < read_up_to
                || Body::around(function, place).is_some_and(|lines| {
                    lines.instruction_at(place).is_none_or(|instruction| {
                        read_up_to = instruction.range().end;
                        self.note_alloca(instruction, survey);
                        is_whole(instruction)
                            && !instructions::may_be_refused(self.backend, instruction)
                    })
                })
        });
        if is_clear {
            return;
        }
        survey.allocas.truncate(known_allocas);
        // A body that cannot be read leaves facts unknown; it is no error.
        let Ok(body) = function.body() else { return };
        let mut marked: Vec<_> = places.iter().filter_map(|&at| body.instruction_at(at)).collect();
        marked.dedup();
        marked.iter().for_each(|&instruction| self.note_alloca(instruction, survey));
        let suspects = instructions::suspects(self.backend, &body, &marked);
        survey.suspects.extend(suspects.into_iter().map(|suspect| (function.index(), suspect)));
    }

    fn note_alloca(&self, instruction: Instruction<'_>, survey: &mut Survey) {
        if instruction.opcode() == Opcode::Alloca && !self.backend.is_nvptx() {
            let function = instruction.body().function().index();
            let fixed = instruction.type_and_count().ok().flatten();
            survey.allocas.extend(fixed.map(|(ty, count)| (function, ty, count)));
        }
    }
}
