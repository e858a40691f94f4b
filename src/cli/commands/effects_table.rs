//! What `list --effects` prints.

use crate::console::counted;
use crate::table::{flag, joined, or_blank, or_unknown, write_fact, write_table};
use llgraft::Kernel;
use llgraft::kernel::{Access, Counts, Effects};
use std::io::{self, Write};

pub fn write(out: &mut dyn Write, kernel: &Kernel) -> io::Result<()> {
    let Some(effects) = kernel.effects() else { return Ok(()) };
    let row = |(name, access): (String, Access)| {
        let word =
            |answer: Option<bool>| or_unknown(answer.map(|it| if it { "yes" } else { "no" }));
        let escapes = or_blank(flag(access.escapes(), "yes"));
        [name, word(access.read()), word(access.written()), word(access.atomic()), escapes]
    };
    let rows: Vec<_> = places(kernel, effects).map(row).collect();
    write_table(out, ["memory", "read", "written", "atomic", "escapes"], &rows)?;
    let at_least = if effects.is_complete() { "" } else { "at least " };
    let constant = effects.constant_memory();
    write_fact(
        out,
        "uses",
        [
            Some(format!("{at_least}{}", counted(effects.barriers() as usize, "barrier"))),
            (constant != Some(0)).then(|| format!("{} bytes constant", or_unknown(constant))),
        ],
    )?;
    write_fact(out, "declared", effects.declared().iter().map(|name| Some(name.to_string())))?;
    write_fact(out, "own", [Some(or_unknown(effects.counts().map(counts)))])?;
    let differs = effects.total_counts() != effects.counts();
    write_fact(out, "in all", [differs.then(|| or_unknown(effects.total_counts().map(counts)))])
}

/// For `--brief`: what is read and what is written, with `?` where that is unknown.
pub fn brief(kernel: &Kernel) -> Option<String> {
    let effects = kernel.effects()?;
    let list = |verb: &str, answer: fn(&Access) -> Option<bool>| {
        let names = places(kernel, effects).filter_map(|(name, access)| match answer(&access) {
            Some(is_so) => is_so.then_some(name),
            None => Some(format!("{name}?")),
        });
        let names = names.collect::<Vec<_>>().join(" ");
        Some(format!("{verb} {}", if names.is_empty() { "nothing" } else { &names }))
    };
    Some(joined([list("reads", Access::read), list("writes", Access::written)]))
}

fn places(kernel: &Kernel, effects: &Effects) -> impl Iterator<Item = (String, Access)> {
    let args = kernel.args().iter().zip(effects.args()).enumerate();
    let args = args.filter_map(|(index, (arg, access))| {
        let name = arg.name().map_or_else(|| format!("#{index}"), |name| format!("%{name}"));
        Some((name, (*access)?))
    });
    let globals = effects.globals().iter().map(|it| (format!("@{}", it.name()), it.access()));
    let other = Some(effects.other());
    let other = other.filter(|it| (it.read(), it.written()) != (Some(false), Some(false)));
    args.chain(globals).chain(other.map(|access| ("other".into(), access)))
}

fn counts(counts: Counts) -> String {
    let some = |count: u64, noun| (count > 0).then(|| counted(count as usize, noun));
    let of_them = |count: u64, what| (count > 0).then(|| format!("{count} {what}"));
    let with = |head: Option<String>, details: [Option<String>; 2]| match joined(details) {
        details if details.is_empty() => head,
        details => head.map(|head| format!("{head} ({details})")),
    };
    joined([
        with(
            some(counts.allocas(), "alloca"),
            [
                of_them(counts.allocas_static_size_sum(), "bytes"),
                of_them(counts.allocas_dyn(), "dynamic"),
            ],
        ),
        with(
            Some(counted(counts.direct_calls() as usize, "direct call")),
            [
                of_them(counts.direct_calls_to_defined_functions(), "to definitions"),
                of_them(counts.inline_assembly_calls(), "to assembly"),
            ],
        ),
        some(counts.indirect_calls(), "indirect call"),
        some(counts.invokes(), "invoke"),
        match counts.flat_addrspace_accesses() {
            1 => Some("1 flat access".into()),
            count => of_them(count, "flat accesses"),
        },
    ])
}
