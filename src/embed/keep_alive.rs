//! Brings the used lists in line with the lines that a graft removes and adds.
//!
//! A new list is in `addrspace(1)` on AMDGPU, so that llvm-link joins it with clang's. It uses `ptr` if the module does
//! anywhere, and otherwise typed pointers, which LLVM 14 to 22 all read.

use super::format::CL_TABLE_PREFIX;
use super::graft::{Fate, Graft};
use super::new_lines::{NewLines, Note, write_array_type, write_marker};
use crate::Set;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::parallel;
use crate::base::span::Span;
use crate::comments::marker::{ABI_HASH_SUFFIX, INFO_SUFFIX, LAYOUT_SUFFIX, LineKind};
use crate::edit::Keep;
use crate::edit::array::retain;
use crate::edit::used_list::{Element, LISTS, Listed, UsedList, malformed, write_address_space};
use crate::syntax::{Module, Sigil, Symbol, SymbolId};
use crate::target::Family;

/// Writing an entry takes about as long as skipping this many bytes.
const ENTRY_COST: usize = 256;

/// The user's list, and which of its entries stay.
struct Existing<'m> {
    list: UsedList<'m>,
    kept: Vec<bool>,
}

/// The definitions of one name. A merge can leave several.
pub(super) fn definitions(module: &Module<'_>, name: &str) -> Vec<SymbolId> {
    let Some(first) = module.symbol_named(name.as_bytes()) else { return Vec::new() };
    let again =
        module.redefined_variables().iter().filter(|pair| pair.0 == first).map(|pair| pair.1);
    [first].into_iter().chain(again).collect()
}

impl<'m, 's> Graft<'m, 's> {
    pub(super) fn update_used_lists(&mut self) -> Result<()> {
        for line in self.own.iter().filter(|line| line.kind == LineKind::Used) {
            let list = Symbol::new(self.module, line.id);
            if !LISTS.iter().any(|known| list.name() == known.1) {
                return Err(malformed(list, "it is marked as a used list, but has another name"));
            }
        }
        LISTS.into_iter().try_for_each(|(keep, name)| self.update_list(keep, name))
    }

    /// LLVM 14 reads the cast in a typed entry as a `getelementptr`, which uses `i32 0`. A later
    /// directive that counts those uses is then wrong.
    pub(super) fn use_list_order_warning(&self) -> Option<Diagnostic> {
        let module = self.module;
        let grown = LISTS
            .into_iter()
            .filter(|&(keep, _)| self.blocks.iter().any(|lines| lines.count_in(keep) > 0));
        let lists = grown.filter_map(|(_, name)| module.symbol_named(name.as_bytes()));
        let list = lists.filter(|&id| self.fates[id] == Fate::Foreign).min()?;
        let list = Symbol::new(module, list);
        let is_typed = !UsedList::read(list).ok()?.element.is_opaque;
        let directive =
            is_typed.then(|| module.use_list_order_of_zero_after(list.span().end()))??;
        Some(
            Diagnostic::warning("use-list-order", "on LLVM 14 the new list entries add uses of `i32 0`, which a `uselistorder` counts")
                .at(directive, "LLVM 14 will say \"wrong number of indexes\" here")
                .at(list.name_span(), "the entries go here")
                .with_help("delete the directive, which changes no meaning, or pass `--keep none`"),
        )
    }

    fn update_list(&mut self, keep: Keep, name: &str) -> Result<()> {
        let module = self.module;
        let added: usize = self.blocks.iter().map(|lines| lines.count_in(keep)).sum();
        let (mut existing, mut carried) = (None::<Existing<'m>>, Vec::new());
        let ids = definitions(module, name);
        for &id in &ids {
            let is_own = self.fates[id] == Fate::Removed;
            let mut names =
                module.mentions_in(Symbol::new(module, id).after_name().range(), Sigil::Symbol);
            // A list that need not change is not judged.
            if !is_own
                && ids.len() == 1
                && added == 0
                && !names.any(|name| self.goes(name.span(), false))
            {
                continue;
            }
            let list = UsedList::read(Symbol::new(module, id))?;
            let kept: Vec<_> = list
                .names
                .iter()
                .map(|name| !name.is_some_and(|name| self.goes(name, is_own)))
                .collect();
            if is_own {
                if self.has_only_our_entries(&list) {
                    let staying = list.names.iter().zip(&kept).filter(|(_, kept)| **kept);
                    carried.extend(staying.filter_map(|(name, _)| module.resolve((*name)?)));
                    continue;
                }
                self.hand_over(id);
            } else if !list.array.count_is_right && kept.iter().all(|&kept| kept) {
                // Only where our entries were merged is a wrong count ours to mend.
                return Err(malformed(
                    list.symbol,
                    "its type does not give the number of its entries",
                ));
            }
            if let Some(first) = existing.replace(Existing { list, kept }) {
                return Err(module.redefinition(first.list.symbol.id, id));
            }
        }
        let carried: Set<_> = carried.into_iter().collect();
        let carried = carried.iter().map(|&id| listed(module, id)).collect::<Result<Vec<_>>>()?;
        match existing {
            Some(existing) => self.edit_list(&existing, keep, name, carried, added),
            None => {
                // llvm-spirv rejects the cast in an entry.
                if !carried.is_empty() || added > 0 && self.family != Some(Family::Spir) {
                    self.make_list(keep, name, carried, added);
                }
                Ok(())
            }
        }
    }

    /// Whether a list that llgraft made has no entry of the user's.
    pub(super) fn is_wholly_ours(&self, list: SymbolId) -> bool {
        UsedList::read(Symbol::new(self.module, list))
            .is_ok_and(|list| self.has_only_our_entries(&list))
    }

    fn has_only_our_entries(&self, list: &UsedList<'_>) -> bool {
        let is_kept_line =
            |name| self.module.resolve(name).is_some_and(|id| self.fates[id] == Fate::Kept);
        list.names
            .iter()
            .all(|name| name.is_some_and(|name| self.goes(name, true) || is_kept_line(name)))
    }

    /// Whether the entry that names `name` is llgraft's own and must go.
    fn goes(&self, name: Span, in_own_list: bool) -> bool {
        match self.module.resolve(name) {
            Some(id) if self.fates[id] == Fate::Removed => {
                in_own_list || self.survivor(id).is_none()
            }
            Some(_) => false,
            // Left dangling by a line that was deleted by hand.
            None => self.module.name(name).is_some_and(|name| {
                name.ends_with(INFO_SUFFIX.as_bytes())
                    || name.ends_with(LAYOUT_SUFFIX.as_bytes())
                    || name.ends_with(ABI_HASH_SUFFIX.as_bytes())
                    || name.starts_with(CL_TABLE_PREFIX.as_bytes())
            }),
        }
    }

    /// Makes a list of ours the user's, because it holds entries that are not ours.
    fn hand_over(&mut self, id: SymbolId) {
        self.fates[id] = Fate::Foreign;
        if let Some(line) = self.own.iter().find(|line| line.id == id) {
            self.patch.put(line.comment(self.module), []);
        }
    }

    fn edit_list(
        &mut self,
        existing: &Existing<'_>,
        keep: Keep,
        name: &str,
        carried: Vec<Listed<'m>>,
        added: usize,
    ) -> Result<()> {
        let (module, Existing { list, kept }) = (self.module, existing);
        let added = added + carried.len();
        let count = kept.iter().filter(|&&kept| kept).count() + added;
        let entries = self.entries(&list.element, keep, carried, added, count > added);
        list.array.set_count(count, &mut self.patch);

        // An empty list may be spelt `zeroinitializer`. A marker remembers that for `strip`.
        let prefix = format!("{name}=");
        let mut remembered = self
            .own
            .iter()
            .flat_map(|line| line.words(module))
            .filter_map(|word| word.strip_prefix(prefix.as_bytes()));
        let spelling = match list.array.has_brackets() {
            true if count > added => None,
            true => {
                remembered.find(|word| matches!(*word, b"zeroinitializer" | b"undef" | b"poison"))
            }
            false => Some(module.text(list.array.value.span())),
        };
        match spelling {
            Some(word) if count == 0 => self.patch.put(list.array.value.span(), word.to_vec()),
            Some(word) => {
                self.patch
                    .put(list.array.value.span(), [b"[", &entries.concat()[..], b"]"].concat());
                let word = [prefix.as_bytes(), word].concat();
                let has_word =
                    |lines: &NewLines| memchr::memmem::find(&lines.text, &word).is_some();
                if !self.blocks.iter().any(has_word)
                    && let Some(last) = self.blocks.last_mut()
                {
                    last.add_word(&word);
                }
            }
            None => {
                let end = retain(module, &list.array.entries, kept, &mut self.patch);
                let at = end.unwrap_or(list.array.value.span().start() + 1);
                entries.into_iter().for_each(|text| self.patch.put(Span::empty(at), text));
            }
        }
        Ok(())
    }

    fn make_list(&mut self, keep: Keep, name: &str, carried: Vec<Listed<'m>>, added: usize) {
        let element = Element::of_new_list(self.uses_opaque_pointers());
        // llvm-link joins it with clang's list only if the two are in one address space.
        let is_amdgpu =
            self.family.map_or(self.has_amdgpu_kernel, |family| family == Family::Amdgpu);
        let space = if is_amdgpu { 1 } else { self.module.lettered_space(b'G') };
        let count = carried.len() + added;
        let mut head = format!("@{name} = appending").into_bytes();
        write_address_space(&mut head, space);
        head.extend_from_slice(b" global ");
        write_array_type(&mut head, count, element.text);
        head.extend_from_slice(b" [");
        let entries = self.entries(&element, keep, carried, count, false);
        let mut tail = b"], section \"llvm.metadata\"".to_vec();
        write_marker(&mut tail, &Note { kind: LineKind::Used, is_forced: false, for_people: &[] });
        tail.extend_from_slice(self.style.line_ending);
        self.new_lists.extend([head].into_iter().chain(entries).chain([tail]));
    }

    /// The text of the `count` new entries, in pieces.
    fn entries(
        &self,
        element: &Element<'_>,
        keep: Keep,
        carried: Vec<Listed<'m>>,
        count: usize,
        follow_others: bool,
    ) -> Vec<Vec<u8>> {
        let threads = parallel::threads_for(count.saturating_mul(ENTRY_COST));
        let mut pieces = vec![element.entries(carried.into_iter())];
        pieces.extend(parallel::map(self.blocks.iter(), threads, |lines| {
            element.entries(lines.listed_in(keep))
        }));
        if !follow_others && let Some(first) = pieces.iter_mut().find(|piece| !piece.is_empty()) {
            first.drain(..", ".len());
        }
        pieces
    }
}

fn listed<'m>(module: &'m Module<'_>, id: SymbolId) -> Result<Listed<'m>> {
    let symbol = Symbol::new(module, id);
    let ty = symbol.as_variable().map(|variable| variable.type_and_value().0).unwrap_or_default();
    let (name, address_space) = (module.text(symbol.name_span()), symbol.address_space()?);
    Ok(Listed { name, ty: module.text(ty), address_space })
}
