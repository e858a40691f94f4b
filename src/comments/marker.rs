//! The comments by which llgraft knows its own lines. They are a stored format.

use crate::base::diagnostic::Result;
use crate::base::lines::{end_of_blanks, end_of_line, next_line, start_of_blanks, starts_line};
use crate::base::name::Name;
use crate::base::parts::{Framing, framing, parts};
use crate::base::span::Span;
use crate::options::Emit;
use crate::syntax::{Input, Module, Parsed, Symbol, SymbolId, is_opted_out};

pub(crate) const MARKER: &str = "; llgraft:generated ";
pub(crate) const FORCED: &str = "forced";

pub(crate) const INFO_SUFFIX: &str = "_kernel_info";
pub(crate) const LAYOUT_SUFFIX: &str = "_kernel_layout";
pub(crate) const ABI_HASH_SUFFIX: &str = "_kernel_abi_hash";
/// The string in the OpenCL tables that holds a kernel's name.
pub(crate) const CL_NAME_SUFFIX: &str = "_cl_kernel_name";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    Generated(Emit),
    /// A used list that llgraft made.
    Used,
    /// A library user's global, or a kind from a later release.
    Custom,
}

impl LineKind {
    const WORDS: [(Self, &str); 6] = [
        (Self::Generated(Emit::Info), "info"),
        (Self::Generated(Emit::Layout), "layout"),
        (Self::Generated(Emit::ClTables), "cl-tables"),
        (Self::Generated(Emit::AbiHash), "abi-hash"),
        (Self::Used, "used"),
        (Self::Custom, "custom"),
    ];

    #[inline]
    pub fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(kind, _)| *kind == self).map_or("custom", |(_, word)| word)
    }
}

/// One variable and the marker after it.
#[derive(Clone, Copy)]
pub(crate) struct OwnLine {
    pub id: SymbolId,
    pub kind: LineKind,
    /// What goes when the line does: its line ending too, unless another entity shares the line.
    pub span: Span,
    /// The words after the marker, KIND first.
    words: Span,
}

impl OwnLine {
    /// A variable that is to be treated as if it had a marker. A comment after it stays.
    pub fn unmarked(module: &Module<'_>, id: SymbolId, kind: LineKind) -> Self {
        let (source, variable) = (module.source, Symbol::new(module, id).span());
        let (start, end) =
            (start_of_blanks(source, variable.start()), end_of_blanks(source, variable.end()));
        let is_alone = starts_line(source, start) && end == end_of_line(source, end);
        let span = if is_alone { Span::new(start, next_line(source, end)) } else { variable };
        Self { id, kind, span, words: Span::empty(variable.end()) }
    }

    pub fn words<'s>(&self, module: &Module<'s>) -> impl Iterator<Item = &'s [u8]> + use<'s> {
        module.text(self.words).split(u8::is_ascii_whitespace)
    }

    /// The marker and the blanks before it.
    pub fn comment(&self, module: &Module<'_>) -> Span {
        Span::empty(Symbol::new(module, self.id).span().end()).to(self.words)
    }

    /// The kernel that this line records as forced.
    fn forced_kernel(&self, module: &Module<'_>) -> Option<Name> {
        let suffix = match self.kind {
            LineKind::Generated(Emit::Info) => INFO_SUFFIX,
            LineKind::Generated(Emit::Layout) => LAYOUT_SUFFIX,
            LineKind::Generated(Emit::ClTables) => CL_NAME_SUFFIX,
            LineKind::Generated(Emit::AbiHash) => ABI_HASH_SUFFIX,
            LineKind::Used | LineKind::Custom => return None,
        };
        self.words(module).find(|word| *word == FORCED.as_bytes())?;
        let name = module.name(Symbol::new(module, self.id).name_span())?;
        // A table's string gets underscores after its name until that is free.
        let end = name.iter().rposition(|&byte| byte != b'_')? + 1;
        Some(name[..end].strip_suffix(suffix.as_bytes())?.into())
    }
}

/// llgraft's lines in file order.
pub(crate) fn own_lines(module: &Module<'_>) -> Vec<OwnLine> {
    let source = module.source;
    let own = module.variables().filter_map(|variable| {
        let (id, marker) = (variable.id, end_of_blanks(source, variable.span().end()));
        source[marker..].strip_prefix(MARKER.as_bytes())?;
        let end = end_of_line(source, marker);
        let words = Span::new(end_of_blanks(source, marker + MARKER.len()), end);
        let word =
            source[words].split(u8::is_ascii_whitespace).next().filter(|word| !word.is_empty())?;
        let known = LineKind::WORDS.iter().find(|(_, known)| known.as_bytes() == word);
        let start = start_of_blanks(source, variable.span().start());
        let span =
            Span::new(start, if starts_line(source, start) { next_line(source, end) } else { end });
        Some(OwnLine { id, kind: known.map_or(LineKind::Custom, |known| known.0), span, words })
    });
    own.collect()
}

/// Release 0.1 put its lines after the end of a bundle. This moves them into its last module.
pub(crate) fn with_stray_lines_moved(source: &[u8]) -> Option<Vec<u8>> {
    (framing(source)? == Framing::Bundle).then_some(())?;
    let end = parts(source).ok()?.last()?.range().end;
    let is_own = |line: &&[u8]| memchr::memmem::find(line, MARKER.as_bytes()).is_some();
    let (own, rest): (Vec<_>, Vec<_>) =
        source[end..].split_inclusive(|&byte| byte == b'\n').partition(is_own);
    (!own.is_empty()).then(|| [&source[..end], &own.concat(), &rest.concat()].concat())
}

/// The kernels that the user names now, and those that an earlier run recorded.
pub(crate) fn forced_kernels(module: &Module<'_>, own: &[OwnLine], named: &[Name]) -> Vec<Name> {
    own.iter().filter_map(|line| line.forced_kernel(module)).chain(named.iter().cloned()).collect()
}

/// Parses `source`, unless it has the comment `; llgraft: off`. Then it need not be valid IR.
pub(crate) fn parse_unless_opted_out<'m, 's>(
    input: Input<'m, 's>,
) -> Result<Option<Parsed<'m, 's>>> {
    let source = input.source;
    match input.parse() {
        Ok(module) if !module.saw_pragma => Ok(Some(module)),
        _ if source.len() <= Span::MAX_OFFSET && is_opted_out(source) => Ok(None),
        outcome => outcome.map(Some),
    }
}
