//! Gives what stays of each input its names and numbers in the result.

use super::live::Live;
use super::symbols::Symbols;
use super::unit::{Unit, all_symbols};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::edit::import::is_visible;
use crate::edit::import::renaming::{Renaming, Suffixes};
use crate::edit::import::types::{Joining, TypeTable};
use crate::edit::rename::reference;
use crate::ir::assembly;
use crate::syntax::Sigil;
use crate::{Map, Set};

#[derive(Default)]
pub(super) struct Names {
    /// By unit.
    pub renamings: Vec<Renaming>,
    /// The unit and the place of each type's definition, by how the result refers to it.
    pub types: Map<String, (usize, usize)>,
    /// The first id that no input's node has.
    pub next_node: u64,
}

pub(super) fn assign(
    units: &[Unit<'_>],
    symbols: &Symbols<'_>,
    live: &Live<'_>,
    only_needed: bool,
) -> Result<Names> {
    let mut names = Names {
        renamings: units.iter().map(|_| Renaming::default()).collect(),
        ..Names::default()
    };
    let Some(first) = units.first().map(|unit| &unit.module) else { return Ok(names) };
    names.name_symbols(units, symbols, live)?;

    let mut table = TypeTable::start(first)?;
    names.types.extend(first.named_types().map(|ty| (ty.reference(), (0, ty.place()))));
    names.next_node = first.last_node_id().map_or(0, |last| u64::from(last) + 1);
    // LLVM takes a group that is named and not defined for an empty one.
    let mut next_group = first
        .mentions(Sigil::Group)
        .filter_map(|it| it.id())
        .max()
        .map_or(0, |it| u64::from(it) + 1);
    for (index, (unit, reached)) in units.iter().zip(&live.reached).enumerate().skip(1) {
        let (module, renaming) = (&unit.module, &mut names.renamings[index]);
        let types = module
            .named_types()
            .filter(|ty| !only_needed || reached.definitions.contains_key(&ty.span()));
        for ty in table.join(&mut Joining::new(module), types, &mut renaming.types)?.defined {
            let name = renaming.types.get(&ty.place()).cloned().unwrap_or_else(|| ty.reference());
            names.types.insert(name, (index, ty.place()));
        }

        let mut nodes = Vec::from_iter(reached.nodes.iter().copied());
        nodes.sort_unstable();
        for id in nodes {
            let new = u32::try_from(names.next_node).map_err(|_| {
                Diagnostic::error(
                    "too-large",
                    "the result would need more ids of nodes than there are",
                )
            })?;
            renaming.nodes.insert(id, new);
            names.next_node += 1;
        }
        let mut groups = Vec::from_iter(
            module.mentions(Sigil::Group).filter_map(|it| it.id()).collect::<Set<_>>(),
        );
        groups.sort_unstable();
        for id in groups {
            renaming.groups.insert(id, format!("#{next_group}"));
            next_group += 1;
        }
    }
    Ok(names)
}

impl Names {
    /// A local symbol gives its name up to a visible one, and to a local one of an earlier input.
    fn name_symbols(
        &mut self,
        units: &[Unit<'_>],
        symbols: &Symbols<'_>,
        live: &Live<'_>,
    ) -> Result<()> {
        let all: Set<_> = all_symbols(units).map(|(_, symbol)| symbol.name().to_vec()).collect();
        let (mut claimed, mut suffixes, mut next_number) =
            (Set::default(), Suffixes::default(), 0_u64);
        let mut in_assembly = Map::default();
        for (place, symbol) in all_symbols(units)
            .filter(|(place, it)| !is_visible(*it) && live.symbols.contains(place))
        {
            let renamed = &mut self.renamings[place.0].symbols;
            if let Some(number) = symbol.number() {
                let new = if place.0 == 0 { number } else { next_number };
                renamed.extend((new != number).then(|| (place.1, format!("@{new}"))));
                next_number = new.saturating_add(1);
                continue;
            }
            let name = symbol.name();
            let is_held =
                symbols.names.get(&name).is_some_and(|it| live.symbols.contains(&it.winner));
            if !is_held && claimed.insert(name.clone()) {
                continue;
            }
            let words =
                in_assembly.entry(place.0).or_insert_with(|| assembly::all_names(symbol.module()));
            if words.contains_key(&*name) {
                return Err(units[place.0]
                    .refuse(symbol, "needs a new name, and assembly holds the old one"));
            }
            renamed.insert(place.1, reference(b'@', &suffixes.fresh(&name, |it| all.contains(it))));
        }
        Ok(())
    }
}
