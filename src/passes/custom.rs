//! A library user's own constant.

use super::graft::{Graft, name_taken};
use super::keep_alive::definitions;
use super::new_lines::{Constant, NewLines, Note};
use crate::Set;
use crate::base::diagnostic::Result;
use crate::edit::Rewrite;
use crate::edit::rename::invalid_name;
use crate::edit::used_list::LISTS;
use crate::format::marker::{LineKind, OwnLine, own_lines};
use crate::kernel::discover;
use crate::llvm::Linkage;
use crate::options::Options;
use crate::syntax::{Module, Sigil, Symbol};

pub(super) fn add_constant<'s>(
    module: &Module<'s>,
    name: &[u8],
    bytes: &[u8],
    options: &Options,
) -> Result<Rewrite<'s>> {
    if name.is_empty() || name.contains(&0) || name.starts_with(b"llvm.") {
        return Err(invalid_name(name, "a global"));
    }
    let own = own_lines(module);
    let holder = module.symbol_named(name);
    let is_replaced = |line: &OwnLine| line.kind == LineKind::Custom && Some(line.id) == holder;
    if let Some(holder) = holder
        && !own.iter().any(is_replaced)
    {
        return Err(name_taken(Symbol::new(module, holder)));
    }

    // Generated lines move behind the new one, where the next `inject` would put them.
    let is_generated = |line: &OwnLine| matches!(line.kind, LineKind::Generated(_));
    let generated: Vec<_> = own.iter().copied().filter(is_generated).collect();
    let mut graft =
        Graft::new(module, own, options, |line| is_generated(line) || is_replaced(line));
    graft.note_kernels(&discover(module, &[], &mut Vec::new())?);
    // The new line outlives the generated ones, so it must know how an empty list was spelt.
    let is_spelling = |word: &&[u8]| LISTS.iter().any(|list| word.starts_with(list.1.as_bytes()));
    let spellings: Set<_> =
        graft.own.iter().flat_map(|line| line.words(module)).filter(is_spelling).collect();
    let words = Vec::from_iter(spellings).join(&b' ');
    let note = Note { kind: LineKind::Custom, is_forced: false, for_people: &words };
    let mut lines = NewLines::new(graft.style);
    lines.constant(&Constant { name, linkage: Linkage::External, bytes }, &note, options.keep);

    let members = LISTS.map(|(keep, list)| {
        let names = definitions(module, list).into_iter().flat_map(|id| {
            module.mentions_in(Symbol::new(module, id).span().range(), Sigil::Symbol)
        });
        (keep, names.filter_map(|name| Some(name.symbol()?.index())).collect::<Set<_>>())
    });
    for line in &generated {
        let lists = members.iter().filter(|(_, listed)| listed.contains(&line.id));
        graft.carry(line, lists.map(|(keep, _)| *keep), &mut lines)?;
    }
    graft.add(lines);
    graft.finish()
}
