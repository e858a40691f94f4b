//! Adds and removes attributes. A group that others share is copied, never changed under them.

use super::change::{Change, Trust};
use super::editor::Editor;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::syntax::{Attribute, AttributeGroup, Attributes, Sigil, attribute_key};
use crate::{Map, Set};
use std::fmt::Display;

/// For each `#N` that is written somewhere: its id, and how the group should differ there.
#[derive(Default)]
pub(super) struct GroupChanges {
    by_use: Map<Span, (u32, Difference)>,
    /// The groups that new text uses, which must stay as they are.
    pub pinned: Set<u32>,
    /// The ids that are written in the module or were given out, once one was asked for, and the next to try.
    taken: Option<(Set<u32>, u32)>,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Difference {
    /// Each attribute of the group that goes, or has new text.
    changed: Vec<(Span, Option<String>)>,
    added: Vec<String>,
}

impl Editor<'_, '_> {
    /// Gives one function, parameter, result, call or argument an attribute, such as `nounwind`,
    /// `align 16` or `"key"="value"`. It replaces one with the same key.
    ///
    /// # Errors
    /// If `attribute` is not the text of one attribute.
    pub fn set_attribute(
        &mut self,
        holder: &Attributes<'_>,
        attribute: impl Display,
    ) -> Result<()> {
        self.require_own(holder.module)?;
        let text = attribute.to_string();
        let (key, is_string) = attribute_key(&text).ok_or_else(|| {
            Diagnostic::error(
                "bad-edit",
                format!("{} is not one attribute", Quoted(text.as_bytes())),
            )
        })?;
        let has_key = |old: &Attribute<'_>| old.is_string() == is_string && *old.key() == *key;
        let old: Vec<_> = holder.iter().filter(has_key).collect();
        if !old.is_empty() && old.iter().all(|old| old.text() == text.as_str()) {
            return Ok(());
        }
        // In a group, `alignstack(8)` would have to be spelt `alignstack=8`.
        let suits_group = holder.may_have_groups && (is_string || !key.starts_with(b"align"));
        let replaced = old.iter().position(|old| suits_group || old.group().is_none());
        for (index, old) in old.iter().enumerate() {
            self.change_attribute(holder, old, (Some(index) == replaced).then(|| text.clone()));
        }
        match holder.groups().last().filter(|_| suits_group) {
            _ if replaced.is_some() => {}
            Some((id, place)) => {
                let added = &mut self.groups.at(id, place).added;
                added.retain(|earlier| attribute_key(earlier) != Some((key.clone(), is_string)));
                added.push(text);
            }
            None => self.add_word(holder.end, &text),
        }
        Ok(())
    }

    /// Takes the attributes with this keyword or string from one function, parameter, result, call or
    /// argument. Returns whether there was one.
    pub fn remove_attribute(&mut self, holder: &Attributes<'_>, key: &str) -> Result<bool> {
        self.require_own(holder.module)?;
        let old: Vec<_> = holder.iter().filter(|old| old.key() == key).collect();
        old.iter().for_each(|old| self.change_attribute(holder, old, None));
        Ok(!old.is_empty())
    }

    /// Defines a group of `attributes`, such as `nounwind "key"="value"`. Returns how IR refers to it,
    /// such as `#3`.
    pub fn add_attribute_group(&mut self, attributes: impl Display) -> String {
        let id = self.free_group_id();
        self.additions.groups.push(format!("attributes #{id} = {{ {attributes} }}"));
        format!("#{id}")
    }

    fn free_group_id(&mut self) -> u32 {
        let (taken, next) = self.groups.taken.get_or_insert_with(|| {
            let taken: Set<_> =
                self.module.mentions(Sigil::Group).filter_map(|it| it.id()).collect();
            let next = taken.iter().max().map_or(0, |last| last.wrapping_add(1));
            (taken, next)
        });
        while !taken.insert(*next) {
            *next = next.wrapping_add(1);
        }
        *next
    }

    fn change_attribute(
        &mut self,
        holder: &Attributes<'_>,
        old: &Attribute<'_>,
        new: Option<String>,
    ) {
        match (old.group(), new) {
            (None, Some(text)) => self.write(old.span(), text),
            (None, None) => self.removals.push((old.span(), Trust::Sound)),
            (Some(id), new) => {
                for (_, place) in holder.groups().filter(|(other, _)| *other == id) {
                    let changed = &mut self.groups.at(id, place).changed;
                    changed.retain(|(span, _)| *span != old.span());
                    changed.push((old.span(), new.clone()));
                    changed.sort();
                }
            }
        }
    }

    /// Changes a group in place if all its users ask for a change, and makes copies otherwise.
    pub(super) fn settle_groups(&mut self) -> Result<()> {
        let module = self.module;
        let mut wishes = Map::<u32, Map<Difference, Vec<Span>>>::default();
        for (place, (id, difference)) in std::mem::take(&mut self.groups.by_use) {
            wishes.entry(id).or_default().entry(difference).or_default().push(place);
        }
        if wishes.is_empty() {
            return Ok(());
        }
        let mut users = Map::<u32, usize>::default();
        for mention in module.mentions(Sigil::Group) {
            *users.entry(mention.id().unwrap_or(0)).or_default() +=
                usize::from(!mention.is_definition());
        }
        let mut definitions = Map::<u32, Vec<AttributeGroup<'_>>>::default();
        module
            .attribute_groups()
            .for_each(|group| definitions.entry(group.id()).or_default().push(group));

        for (id, differences) in wishes {
            let groups = definitions.swap_remove(&id).unwrap_or_default();
            let old =
                groups.iter().map(AttributeGroup::attributes).collect::<Result<Vec<_>>>()?.concat();
            let asking: usize = differences.values().map(Vec::len).sum();
            let mut is_free = users.get(&id) == Some(&asking)
                && !old.is_empty()
                && !self.groups.pinned.contains(&id);
            for (difference, places) in differences {
                let new = difference.applied_to(&old);
                if new.is_empty() {
                    self.removals.extend(places.iter().map(|&place| (place, Trust::Sound)));
                } else if is_free && groups.len() == 1 {
                    self.change_group(&old, difference);
                    is_free = false;
                } else {
                    let copy = self.add_attribute_group(new.join(" "));
                    let rewritten = |&place| Change::new(place, copy.clone(), Trust::Sound);
                    self.changes.extend(places.iter().map(rewritten));
                }
            }
            if is_free {
                self.removals.extend(groups.iter().map(|group| (group.span(), Trust::Sound)));
            }
        }
        Ok(())
    }

    fn change_group(&mut self, old: &[Attribute<'_>], difference: Difference) {
        for (span, new) in difference.changed {
            match new {
                Some(text) => self.write(span, text),
                None => self.removals.push((span, Trust::Sound)),
            }
        }
        self.add_to_group(old, difference.added);
    }
}

impl GroupChanges {
    fn at(&mut self, id: u32, place: std::ops::Range<usize>) -> &mut Difference {
        let place = Span::new(place.start, place.end);
        &mut self.by_use.entry(place).or_insert_with(|| (id, Difference::default())).1
    }
}

impl Difference {
    fn applied_to(&self, old: &[Attribute<'_>]) -> Vec<String> {
        let kept = old.iter().filter_map(|attribute| {
            let change = self.changed.iter().find(|(span, _)| *span == attribute.span());
            change.map_or_else(|| Some(attribute.to_string()), |(_, new)| new.clone())
        });
        super::group_order::with_added(kept.collect(), &self.added)
    }
}
