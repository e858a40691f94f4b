//! Seeded properties, on the public strategies.

use crate::common::testing::seeded;
use crate::common::*;
use llgraft::strategies::module;
use llgraft::{Emit, InfoFormat, Keep, Language, Options, Splitter};
use proptest::prelude::*;
use proptest::sample::{Index, select};

fn options() -> impl Strategy<Value = Options> {
    let kinds = prop::sample::subsequence(vec![Emit::Info, Emit::Layout, Emit::ClTables], 1..=3);
    (
        kinds,
        select(vec![InfoFormat::Binary, InfoFormat::Text]),
        select(vec![Keep::CompilerUsed, Keep::Used, Keep::None]),
    )
        .prop_map(|(kinds, format, keep)| Options::new().emit(kinds).format(format).keep(keep))
}

/// Every entry point, for its panics alone, and the laws that hold of whatever is accepted.
pub fn exercise(source: &[u8]) {
    let options = all_kinds().gpu("sm_80".parse().unwrap()).ptx("80".parse().unwrap());
    if let Ok(rewrite) = llgraft::inject(source, &options) {
        let once = rewrite.to_vec();
        assert_eq!(text(inject_with(&once, &options)), text(&once));
        if !text(source).contains("llgraft") {
            assert_eq!(text(strip(&once)), text(source));
        }
    }
    if let Ok(listing) = llgraft::analyze(source, &options) {
        llgraft::bindings(listing.kernels(), Language::C);
    }
    if let Ok(splitter) = Splitter::new(source, &options) {
        splitter.kernels().for_each(|kernel| drop(splitter.extract(kernel)));
    }
    let _ = (llgraft::lint(source, &options), llgraft::decode(source), llgraft::strip(source));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_kernels_are_the_generated_ones(module in prop_oneof![3 => module(), 1 => generated::any_module()]) {
        let found = kernels(module.text());
        prop_assert_eq!(found.len(), module.kernels().len());
        for (found, expected) in found.iter().zip(module.kernels()) {
            prop_assert_eq!((found.name(), found.linkage(), found.marks()), (expected.name(), expected.linkage(), expected.marks()));
            prop_assert_eq!(found.launch_bounds().max_threads(), expected.max_threads());
            let places: Vec<_> = expected.args().iter().map(|arg| (arg.offset(), Some(arg.size()))).collect();
            prop_assert_eq!(found.args().iter().map(|arg| (arg.offset(), arg.size())).collect::<Vec<_>>(), places);
        }
    }

    #[test]
    fn the_payloads_are_the_generated_ones(module in module(), options in options()) {
        let embedded = llgraft::decode(&inject_with(module.text(), &options.emit([Emit::Info, Emit::Layout]))).unwrap();
        prop_assert_eq!(embedded.len(), module.kernels().len());
        for (found, expected) in embedded.iter().zip(module.kernels()) {
            prop_assert_eq!(found.info().unwrap().args(), expected.args().iter().map(|arg| arg.info()).collect::<Vec<_>>());
            let places: Vec<_> = expected.args().iter().map(|arg| (arg.offset(), Some(arg.size()))).collect();
            prop_assert_eq!(found.layout().unwrap().args().iter().map(|arg| (arg.offset(), arg.size())).collect::<Vec<_>>(), places);
        }
    }

    #[test]
    fn the_other_bytes_survive(module in module(), options in options()) {
        let (source, output) = (module.text(), inject_with(module.text(), &options));
        match source.windows(9).position(|word| word == b"appending") {
            None => prop_assert!(output.starts_with(source)),
            Some(list) => {
                let after = list + source[list..].windows(7).position(|word| word == b"section").unwrap();
                prop_assert!(output.starts_with(&source[..list]));
                prop_assert!(output.windows(source.len() - after).any(|part| part == &source[after..]));
            }
        }
        prop_assert!(!module.kernels().is_empty() || output == source);
    }

    #[test]
    fn inject_is_idempotent_and_strip_undoes_it(module in module(), options in options()) {
        let once = inject_with(module.text(), &options);
        prop_assert!(!llgraft::inject(&once, &options).unwrap().is_changed());
        prop_assert_eq!(strip(&once), module.text());
    }

    #[test]
    fn an_edit_and_a_rerun_equal_a_first_run(module in module(), before in options(), after in options(), which: Index, edit in 0..4) {
        let (source, all) = (module.text(), [Emit::Info, Emit::Layout, Emit::ClTables]);
        let apply = |text: &[u8]| {
            let new = b"\ndefine spir_kernel void @added(double %x) { ret void }\n";
            let Some(kernel) = module.kernels().get(which.index(module.kernels().len().max(1))) else { return [text, new].concat() };
            let definition = &source[kernel.definition()];
            let start = text.windows(definition.len()).position(|part| part == definition).unwrap();
            let name: String = kernel.name().as_bytes().iter().map(|byte| format!("\\{byte:02X}")).collect();
            let replacement = match edit {
                0 => format!("define weak ptx_kernel void @\"{name}\"(i64 %other) {{ ret void }}").into_bytes(),
                1 => format!("declare void @\"{name}\"()").into_bytes(),
                2 => format!("define void @\"{name}\"() {{ ret void }}").into_bytes(),
                _ => [definition, b" define ptx_kernel void @added() { ret void }"].concat(),
            };
            [&text[..start], &replacement, &text[start + definition.len()..]].concat()
        };
        let rerun = inject_with(apply(&inject_with(source, &before)), &after.clone().emit(all));
        prop_assert_eq!(text(rerun), text(inject_with(apply(source), &after.emit(all))));
    }

    #[test]
    fn no_damage_panics(
        source in prop_oneof![prop_oneof![module(), generated::any_module()].prop_map(|module| module.text().to_vec()), select(corpus("cases")).prop_map(|file| file.1)],
        is_injected: bool,
        edits in prop::collection::vec((any::<Index>(), 0..6_usize, prop_oneof!["[ -~\n]{0,2}", "(define|ptr|i32|!0|@k|%0|x|0|null) "]), 1..4),
    ) {
        let mut source = if is_injected { inject_with(source, &all_kinds()) } else { source };
        for (place, removed, inserted) in edits {
            let start = place.index(source.len() + 1);
            source.splice(start..source.len().min(start + removed), inserted.bytes());
        }
        exercise(&source);
    }

    #[test]
    fn no_bytes_panic(source in prop::collection::vec(any::<u8>(), 0..64)) {
        exercise(&source);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn white_space_and_comments_change_no_result(file in select(corpus("producers")), gaps in prop::collection::vec(0..6_usize, 1..9)) {
        let (mut respelt, mut in_string, mut in_comment) = (Vec::new(), false, false);
        let mut gaps = gaps.iter().cycle().map(|&gap| [" ", "\t", "\n", " ; \"} call alloca %0 =\n", "/* ) @x \" */ ", " \0 "][gap]);
        for &byte in &file.1 {
            in_string ^= byte == b'"' && !in_comment;
            in_comment = (in_comment || byte == b';' && !in_string) && byte != b'\n';
            match byte {
                _ if in_comment => {}
                b' ' | b'\n' if !in_string => respelt.extend([" ", gaps.next().unwrap()].concat().bytes()),
                _ => respelt.push(byte),
            }
        }
        let facts = |source: &[u8]| {
            let verdicts = |kernel: &llgraft::Kernel| {
                let args: Vec<_> = kernel.args().iter().map(|arg| (arg.byval().map(|byval| byval.lowering()), arg.holds_global_pointers())).collect();
                format!("{args:?} {:?} {:?}", kernel.memory(), kernel.opencl())
            };
            (llgraft::decode(&inject_with(source, &all_kinds())).unwrap(), kernels(source).iter().map(verdicts).collect::<Vec<_>>())
        };
        prop_assert_eq!(facts(&respelt), facts(&file.1));
    }
}
