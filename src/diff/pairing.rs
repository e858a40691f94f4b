//! Finds the old counterpart of each new kernel, argument, field or enumerator.

use super::interface::{Interface, Slot};
use crate::Map;
use std::hash::Hash;

/// How many folders of a path are looked at, to tell apart files of one name.
const PATH_DEPTH: usize = 16;

/// Two lists, whose items are paired by one key after another, the surest first.
pub(super) struct Pairing<'a, T> {
    old: &'a [T],
    new: &'a [T],
    /// For each new item, the index of its old counterpart.
    partners: Vec<Option<usize>>,
    is_taken: Vec<bool>,
    may_pair: fn(&T, &T) -> bool,
}

/// The indices of the unpaired items that have one key.
#[derive(Default)]
struct Group {
    old: Vec<usize>,
    new: Vec<usize>,
}

impl<'a, T> Pairing<'a, T> {
    pub fn new(old: &'a [T], new: &'a [T]) -> Self {
        let (partners, is_taken) = (vec![None; new.len()], vec![false; old.len()]);
        Self { old, new, partners, is_taken, may_pair: |_, _| true }
    }

    /// Pairs unpaired items that have the same key, in their order.
    pub fn by<K: Eq + Hash>(&mut self, key: impl Fn(&'a T) -> Option<K>) -> &mut Self {
        self.by_groups(key, |_, _| true)
    }

    /// As `by`, where `is_sure` accepts the numbers of old and new items with the key.
    fn by_groups<K: Eq + Hash>(
        &mut self,
        key: impl Fn(&'a T) -> Option<K>,
        is_sure: impl Fn(usize, usize) -> bool,
    ) -> &mut Self {
        let mut groups = Map::<K, Group>::default();
        for (index, item) in self.old.iter().enumerate().filter(|&(index, _)| !self.is_taken[index])
        {
            if let Some(key) = key(item) {
                groups.entry(key).or_default().old.push(index);
            }
        }
        for (index, item) in
            self.new.iter().enumerate().filter(|&(index, _)| self.partners[index].is_none())
        {
            if let Some(group) = key(item).and_then(|key| groups.get_mut(&key)) {
                group.new.push(index);
            }
        }
        for group in groups.into_values().filter(|group| is_sure(group.old.len(), group.new.len()))
        {
            for (old, new) in group.old.into_iter().zip(group.new) {
                if (self.may_pair)(&self.old[old], &self.new[new]) {
                    (self.partners[new], self.is_taken[old]) = (Some(old), true);
                }
            }
        }
        self
    }

    /// Each new item with its counterpart, and then the old items that have none.
    pub fn pairs(&self) -> Vec<(Option<&'a T>, Option<&'a T>)> {
        let kept = self
            .partners
            .iter()
            .zip(self.new)
            .map(|(old, new)| (old.map(|index| &self.old[index]), Some(new)));
        let gone = self.old.iter().zip(&self.is_taken).filter(|(_, is_taken)| !**is_taken);
        kept.chain(gone.map(|(old, _)| (Some(old), None))).collect()
    }
}

/// Kernels pair within the files whose paths end most alike, and only then across files.
pub(super) fn kernels<'a>(
    old: &'a [Interface],
    new: &'a [Interface],
) -> Vec<(Option<&'a Interface>, Option<&'a Interface>)> {
    let deepest = old.iter().map(|kernel| kernel.path_end(PATH_DEPTH).len()).max().unwrap_or(0);
    // A host picks from a bundle by its GPU. A plain module may be built for another.
    let may_pair = |old: &Interface, new: &Interface| {
        old.bundle_target().or(new.bundle_target()).is_none()
            || old.gpu().zip(new.gpu()).is_none_or(|(old, new)| old == new)
    };
    let mut pairing = Pairing { may_pair, ..Pairing::new(old, new) };
    for parts in (0..=deepest).rev() {
        let path = |kernel: &'a Interface| kernel.path_end(parts);
        pair_within(&mut pairing, |it| (path(it), &it.module, &it.triple, it.gpu()));
        pair_within(&mut pairing, |it| (path(it), it.bundle_target(), &it.triple, it.gpu()));
        pair_within(&mut pairing, |it| (path(it), &it.triple, it.gpu()));
        pair_within(&mut pairing, |it| (path(it), &it.module, &it.triple));
        pair_within(&mut pairing, path);
    }
    let mut pairs = pairing.pairs();
    // An old kernel that names no GPU may have served any, so it pairs with each module of a bundle.
    let key =
        |new: &'a Interface| new.bundle_target().map(|_| (&new.file, &new.symbol, &new.triple));
    let for_any_gpu = |&(old, new): &(Option<&'a Interface>, _)| {
        Some((key(new?)?, old.filter(|old| old.gpu().is_none())?))
    };
    let for_any_gpu: Map<_, _> = pairs.iter().filter_map(for_any_gpu).collect();
    for (old, new) in &mut pairs {
        *old = old.or_else(|| for_any_gpu.get(&key((*new)?)?).copied());
    }
    pairs
}

fn pair_within<'a, S: Eq + Hash>(
    pairing: &mut Pairing<'a, Interface>,
    scope: impl Fn(&'a Interface) -> S,
) {
    if !pairing.is_taken.contains(&false) {
        return;
    }
    // An edit above an OpenMP region changes the line in its name, even to that of the next region.
    // Clang writes the regions of a function in the order of the source.
    let function = |kernel: &'a Interface| Some((kernel.openmp()?.function, scope(kernel)));
    let shape = |kernel: &'a Interface| -> Vec<_> {
        let arg = |arg: &'a Slot| (arg.value_type.kind, arg.value_type.size, &arg.name);
        kernel.args.iter().map(arg).collect()
    };
    let line = |kernel: &'a Interface| kernel.openmp().map(|region| (region.line, region.count));
    pairing
        .by_groups(function, |old, new| old == new)
        .by(|kernel| Some((function(kernel)?, line(kernel), shape(kernel))))
        .by(|kernel| Some((function(kernel)?, shape(kernel))))
        .by(|kernel| Some((function(kernel)?, line(kernel))))
        .by(|kernel| Some((&kernel.symbol, scope(kernel))))
        .by(|kernel| Some((kernel.lasting_symbol(), kernel.openmp().is_some(), scope(kernel))))
        // A C++ kernel's symbol changes with its parameters.
        .by_groups(|kernel| Some((kernel.title(), scope(kernel))), |old, new| old == 1 && new == 1);
}
