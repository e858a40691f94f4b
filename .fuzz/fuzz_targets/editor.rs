//! Any edits are refused, or leave a module that is as well formed as it was.
#![no_main]

use llgraft::edit::{Editor, NewVariable};
use llgraft::syntax::Linkage;
use llgraft::syntax::{Body, Instruction, Module, Symbol};
use llgraft::{Diagnostic, Keep};
use std::hash::{DefaultHasher, Hash, Hasher};

libfuzzer_sys::fuzz_target!(|source: &[u8]| {
    let Ok(module) = Module::parse(source) else { return };
    assert!(Editor::new(&module).finish().is_ok_and(|rewrite| rewrite.to_vec() == source));
    let bodies: Vec<_> = module.functions().flat_map(|function| function.body()).collect();
    let instructions: Vec<_> = bodies.iter().flat_map(Body::instructions).collect();
    let symbols: Vec<_> = module.symbols().collect();
    let was_sound = verify(&module).is_ok();

    // The input is plain IR, so that any `.ll` file is a seed. Its hash chooses the edits.
    let mut dice = Dice(DefaultHasher::new());
    source.hash(&mut dice.0);
    for _ in 0..4 {
        let mut editor = Editor::new(&module);
        for _ in 0..=dice.below(3) {
            let _ = match (dice.below(8), dice.pick(&instructions), dice.pick(&symbols)) {
                (0..4, Some(at), _) => edit_instruction(&mut editor, at, &instructions, &mut dice),
                (0..7, _, Some(at)) => edit_symbol(&mut editor, at, &symbols, &mut dice),
                _ => edit_bytes(&mut editor, &mut dice),
            };
        }
        let Ok(rewrite) = editor.finish() else { continue };
        let output = rewrite.to_vec();
        let shown = String::from_utf8_lossy(&output);
        let edited = Module::parse(&output).unwrap_or_else(|error| panic!("{error}\n{shown}"));
        if was_sound {
            verify(&edited).unwrap_or_else(|error| panic!("{error}\n{shown}"));
        }
    }
});

fn verify(module: &Module<'_>) -> Result<(), Diagnostic> {
    module.functions().try_for_each(|function| function.body()?.verify())
}

struct Dice(DefaultHasher);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0.write_u8(0);
        self.0.finish() as usize % limit.max(1)
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }
}

fn edit_instruction(
    editor: &mut Editor<'_, '_>,
    at: Instruction<'_>,
    all: &[Instruction<'_>],
    dice: &mut Dice,
) -> Result<(), Diagnostic> {
    let other = dice.pick(all).unwrap_or(at);
    let operand = dice.pick(&at.operands()?.collect::<Vec<_>>());
    match (dice.below(12), at.result(), operand, at.attributes()?) {
        (0, ..) => editor.insert_before(at, "add i32 1, 2"),
        (1, ..) => editor.insert_after(at, other),
        (2, ..) => editor.replace(at, other),
        (3, ..) => editor.insert_before(at, "br label %split\nsplit:"),
        (4, ..) => editor.rename_local(at.block().local(), "a block"),
        (5, ..) => editor.remove(at.block()),
        (6, ..) => editor.attach(at, "note", "!{}"),
        (7, Some(result), ..) => editor.rename_local(result, "renamed"),
        (8, Some(result), ..) => editor.replace_uses(result, "undef").and(editor.remove(at)),
        (9, _, Some(operand), _) => editor.replace(operand.value(), "undef"),
        (10, _, _, Some(attributes)) => editor.set_attribute(&attributes, "cold"),
        (10, _, Some(operand), _) => editor.remove(operand),
        _ => editor.remove(at),
    }
}

fn edit_symbol(
    editor: &mut Editor<'_, '_>,
    at: Symbol<'_>,
    all: &[Symbol<'_>],
    dice: &mut Dice,
) -> Result<(), Diagnostic> {
    let other = dice.pick(all).unwrap_or(at);
    match (dice.below(14), at.as_function()) {
        (0, _) => editor.rename(at, "a new name"),
        (1, _) => editor.rename(at, other.name()),
        (2, _) => editor.replace_symbol_uses(at, other.reference()),
        (3, _) => editor.set_linkage(at, Linkage::Internal),
        (4, _) => editor.add_to_used_list(Keep::Used, at.name()),
        (5, _) => editor.remove_from_used_lists(at),
        (6, _) => editor.add_variable(&NewVariable::bytes("added", &at.name())).map(drop),
        (7, _) => editor.add_function("define void @added() {\n  ret void\n}").map(drop),
        (8, _) => {
            let node = editor.add_node("!{i32 1}");
            editor.add_to_named_metadata("nvvm.annotations", &node)?;
            editor.attach_to_symbol(at, "note", node)
        }
        (9, Some(function)) => editor.set_attribute(&function.attributes()?, "\"key\"=\"value\""),
        (10, Some(function)) => {
            editor.remove_attribute(&function.attributes()?, "nounwind").map(drop)
        }
        (11, Some(function)) => editor.set_calling_convention(function, Some("ptx_kernel")),
        (12, Some(function)) => editor.set_attribute(&function.return_attributes()?, "noundef"),
        _ => editor.remove(at),
    }
}

/// Puts some of the source's bytes in the place of others.
fn edit_bytes(editor: &mut Editor<'_, '_>, dice: &mut Dice) -> Result<(), Diagnostic> {
    let source = editor.module().source();
    let mut range = || {
        let start = dice.below(source.len());
        start..source.len().min(start + dice.below(12))
    };
    editor.splice(range(), String::from_utf8_lossy(&source[range()]))
}
