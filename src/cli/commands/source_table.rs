//! The part of `list` that shows a kernel in its source's words.

use crate::console::counted;
use crate::table::{flag, joined, or_blank, write_fact, write_table};
use llgraft::{Kernel, SourceKind, SourceOrigin, SourceType};
use std::io::{self, Write};

/// Beyond these, `--json` has the rest.
const MOST_MEMBERS: usize = 100;
const MOST_ENUMERATORS: usize = 8;

pub fn write_place(out: &mut dyn Write, kernel: &Kernel) -> io::Result<()> {
    let place = kernel.source().and_then(|source| {
        let line = source.line().map(|line| format!(":{line}"));
        Some(format!("{}{}", source.file()?, or_blank(line)))
    });
    write_fact(out, "from", [place])
}

/// OpenCL's metadata has a line of its own.
pub fn write_arguments(out: &mut dyn Write, kernel: &Kernel) -> io::Result<()> {
    let Some(source) = kernel.source().filter(|source| source.origin() == SourceOrigin::DebugInfo)
    else {
        return Ok(());
    };
    let mut rows = Vec::new();
    for (index, arg) in kernel.args().iter().enumerate() {
        let Some(declared) = arg.source() else { continue };
        let mut path = declared.name().map_or_else(|| format!("arg{index}"), ToString::to_string);
        let ty = match (declared.piece_offset(), arg.size().and_then(|size| declared.piece(size))) {
            (_, Some((member, ty))) => {
                path += &member.to_string();
                ty
            }
            (Some(offset), None) => {
                let (ty, note) = (
                    declared.source_type().spelling().to_string(),
                    format!("from its byte {offset}"),
                );
                rows.push([
                    index.to_string(),
                    or_blank(arg.offset()),
                    or_blank(arg.size()),
                    path,
                    ty,
                    note,
                ]);
                continue;
            }
            (None, None) => declared.source_type(),
        };
        rows.push([
            index.to_string(),
            or_blank(arg.offset()),
            or_blank(ty.size()),
            path.clone(),
            ty.spelling().to_string(),
            notes(ty),
        ]);
        let mut members =
            Members { rows: Vec::new(), is_cut_short: false, is_placed: arg.offset().is_some() };
        members.add(ty, &path, arg.offset().unwrap_or(0));
        rows.append(&mut members.rows);
        if members.is_cut_short {
            rows.push(["", "", "", "...", "", ""].map(String::from));
        }
    }
    write_table(out, ["#", "offset", "size", "source name", "source type", "notes"], &rows)?;
    write_fact(out, "dropped", source.dropped().iter().map(|name| Some(name.to_string())))?;
    write_fact(out, "unknown", [source.unmatched().map(String::from)])
}

struct Members {
    rows: Vec<[String; 6]>,
    is_cut_short: bool,
    /// Whether offsets are in the block. If not, they count from the argument, and have a `+`.
    is_placed: bool,
}

impl Members {
    /// For an array of structs, these are the members of the first.
    fn add(&mut self, ty: &SourceType, path: &str, start: u64) {
        if let (SourceKind::Array, Some(element)) = (ty.kind(), ty.element()) {
            return self.add(element, &format!("{path}[0]"), start);
        }
        for member in ty.members() {
            if self.rows.len() == MOST_MEMBERS {
                self.is_cut_short = true;
                return;
            }
            let (ty, offset) = (member.source_type(), start + member.offset());
            let Some(name) = member.name() else {
                self.add(ty, path, offset);
                continue;
            };
            let path = format!("{path}.{name}");
            let bits = member.bit_field().map(|bits| {
                format!("{} from bit {}", counted(bits.width() as usize, "bit"), bits.shift())
            });
            let size = ty.size().filter(|_| bits.is_none());
            let notes = joined([bits, Some(notes(ty)).filter(|notes| !notes.is_empty())]);
            self.rows.push([
                String::new(),
                format!("{}{offset}", if self.is_placed { "" } else { "+" }),
                or_blank(size),
                path.clone(),
                ty.spelling().to_string(),
                notes,
            ]);
            self.add(ty, &path, offset);
        }
    }
}

fn notes(ty: &SourceType) -> String {
    let under_typedef =
        ty.name().filter(|&name| ty.typedef().is_some_and(|typedef| typedef != name));
    let values = ty
        .enumerators()
        .iter()
        .take(MOST_ENUMERATORS)
        .map(|value| Some(format!("{} = {}", value.name(), value.digits())));
    let kind = [
        under_typedef.map(ToString::to_string),
        flag(ty.kind() == SourceKind::Union, "union"),
        flag(ty.kind() == SourceKind::Opaque, "opaque"),
    ];
    joined(
        kind.into_iter()
            .chain(values)
            .chain([flag(ty.enumerators().len() > MOST_ENUMERATORS, "...")]),
    )
}
