//! `diff` on sources that are changed in ways that do and do not break a host.

use super::program::*;
use crate::command::Folder;

/// What must be reported: a code, and a text in its message. `None` if nothing may be.
type Expected = Option<(&'static str, String)>;
type Edit = fn(&mut Program, &mut Random) -> Expected;

const INT: Type = Type::Scalar(5);

/// A scalar of another class.
fn retype(field: &mut Field, random: &mut Random) {
    let class = if let Type::Scalar(scalar) = field.ty { Some(SCALARS[scalar].1) } else { None };
    let others: Vec<_> =
        (0..SCALARS.len()).filter(|&other| Some(SCALARS[other].1) != class).collect();
    (field.ty, field.width) = (Type::Scalar(random.pick(&others)), None);
}

/// The members of the struct that [`with_target`] made, and the index of one of its scalars.
fn target<'a>(program: &'a mut Program, random: &mut Random) -> (&'a mut Vec<Member>, usize) {
    let members = &mut program.records[8].members;
    let is_scalar = |&index: &usize| {
        matches!(&members[index], Member::Field(Field { ty: Type::Scalar(_), width: None, .. }))
    };
    let scalars: Vec<_> = (0..members.len()).filter(is_scalar).collect();
    (members, random.pick(&scalars))
}

fn field(member: &mut Member) -> &mut Field {
    let Member::Field(field) = member else { unreachable!() };
    field
}

/// Makes sure that an argument holds, in another struct, one with something for each edit.
fn with_target(mut program: Program) -> Program {
    let bits = Field { width: Some(5), ..program.field(INT) };
    let added = [program.field(INT), program.field(INT), program.field(Type::Enum(0)), bits];
    program.records[8].members.splice(..0, added.map(Member::Field));
    program.records[8].is_union = false;
    let outer = program.field(Type::Record(8));
    program.records[11].members.push(Member::Field(outer));
    let twins = [program.field(INT), program.field(INT)];
    program.kernels[0].parameters.extend(twins);
    program
}

fn scalar_parameter(program: &Program, random: &mut Random) -> usize {
    let parameters = program.kernels[0].parameters.iter().enumerate();
    let scalars: Vec<_> =
        parameters.filter(|(_, field)| matches!(field.ty, Type::Scalar(_))).collect();
    random.pick(&scalars).0
}

const BREAKING: [Edit; 13] = [
    |program, random| Some(("kernel-removed", program.kernels.remove(random.below(4)).name)),
    |program, random| {
        let (new, parameters) = (program.field(INT), &mut program.kernels[0].parameters);
        parameters.insert(random.below(parameters.len()), new.clone());
        Some(("argument-added", format!("k0: {} (int) was added", new.name)))
    },
    |program, random| {
        let index = scalar_parameter(program, random);
        Some(("argument-removed", program.kernels[0].parameters.remove(index).name))
    },
    |program, _| {
        let [.., a, b] = &mut program.kernels[0].parameters[..] else { unreachable!() };
        std::mem::swap(a, b);
        Some(("argument-moved", format!("k0: {} moved", a.name)))
    },
    |program, random| {
        let index = scalar_parameter(program, random);
        retype(&mut program.kernels[0].parameters[index], random);
        Some(("argument-retyped", program.kernels[0].parameters[index].name.clone()))
    },
    |program, random| {
        // The mangled name changes, and the kernel must still be known.
        let new = program.field(INT);
        let at = random.below(3);
        program.kernels[3].parameters.insert(at, new.clone());
        Some(("argument-added", format!("sim::k3<float, 16>: {}", new.name)))
    },
    |program, random| {
        let (new, (members, index)) = (program.field(Type::Scalar(0)), target(program, random));
        members.insert(index, Member::Field(new.clone()));
        Some(("field-added", format!(".{} (bool)", new.name)))
    },
    |program, random| {
        let (members, index) = target(program, random);
        Some(("field-removed", field(&mut members.remove(index)).name.clone()))
    },
    |program, _| {
        let members = &mut program.records[8].members;
        members.swap(0, 1);
        Some(("field-moved", format!(".{} moved from offset", field(&mut members[0]).name)))
    },
    |program, random| {
        let (members, index) = target(program, random);
        retype(field(&mut members[index]), random);
        Some(("field-retyped", field(&mut members[index]).name.clone()))
    },
    |program, _| {
        field(&mut program.records[8].members[3]).width = Some(6);
        Some(("field-retyped", "from int : 5 to int : 6".into()))
    },
    |program, random| {
        let index = random.below(3);
        program.enums[0].values[index] ^= 1;
        Some(("enumerator-changed", format!("V{index}")))
    },
    |program, random| {
        program.kernels[random.below(4)].most_threads = 128;
        Some(("bound-tightened", "from 256 to 128".into()))
    },
];

const HARMLESS: [Edit; 10] = [
    |program, random| {
        let new = program.kernel(random, 4);
        program.kernels.insert(random.below(4), new);
        Some(("kernel-added", "k4".into()))
    },
    |program, random| {
        let parameters = &mut program.kernels[random.below(4)].parameters;
        let index = random.below(parameters.len());
        parameters[index].name = "renamed".into();
        Some(("argument-renamed", "was renamed to renamed".into()))
    },
    |program, random| {
        let (members, index) = target(program, random);
        field(&mut members[index]).name = "renamed".into();
        Some(("field-renamed", "was renamed to renamed".into()))
    },
    |program, _| {
        program.enums[0].values.push(0);
        Some(("enumerator-added", "V3 = 0".into()))
    },
    |program, random| {
        program.kernels[random.below(4)].most_threads = 512;
        Some(("bound-loosened", "from 256 to 512".into()))
    },
    |program, random| {
        program.kernels[random.below(4)].shared_floats = 16;
        Some(("memory-changed", "shared memory changed from 32 to 64 bytes".into()))
    },
    // This renumbers the lambdas' types too.
    |program, _| {
        program.kernels.reverse();
        None
    },
    |program, random| {
        program.kernels.iter_mut().for_each(|kernel| kernel.body_seed = random.bits());
        None
    },
    |program, _| {
        field(&mut program.records[8].members[0]).ty = Type::Scalar(6);
        program.kernels[0].parameters.iter_mut().for_each(|field| field.is_const = !field.is_const);
        None
    },
    |program, _| {
        // The name of a type that the template takes is part of its symbol.
        let is_mangled = |index| {
            program.kernels[3]
                .parameters
                .iter()
                .chain(&program.kernels[3].captures)
                .any(|field| matches!(field.ty, Type::Record(own) if own == index))
        };
        let free: Vec<_> = (0..12).filter(|&index| !is_mangled(index)).collect();
        free.into_iter().for_each(|index| program.records[index].name = format!("Other{index}"));
        None
    },
];

#[test]
fn each_change_is_named_and_only_breaking_ones_fail() {
    for seed in seeds(4) {
        let (folder, random) = (Folder::new(), &mut Random(seed));
        let program = with_target(Program::generate(random));
        let (language, level) = [(CUDA, 0), (HIP, 2), (CUDA, 2), (HIP, 0)][seed as usize % 4];
        let compiler = format!("clang-{} {language} -O{level} -g", 22 + seed / 2 % 2);
        compile(&folder, &program, &compiler, "old.ll");
        folder.shell("llgraft list --json old.ll > old.json").ok();
        let edits =
            BREAKING.map(|edit| (edit, 1)).into_iter().chain(HARMLESS.map(|edit| (edit, 0)));
        for (index, (edit, status)) in edits.enumerate() {
            println!("seed {seed}, edit {index}");
            let mut changed = program.clone();
            let expected = edit(&mut changed, random);
            compile(&folder, &changed, &compiler, "new.ll");
            let changes =
                folder.llgraft("diff --json old.ll new.ll").exits(status).json()["changes"].take();
            assert_eq!(
                changes,
                folder.llgraft("diff --json old.json new.ll").exits(status).json()["changes"]
            );
            let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
            let mut changes: Vec<_> = changes
                .as_array()
                .unwrap()
                .iter()
                .map(|change| (text(&change["code"]), text(&change["message"])))
                .collect();
            // What a body reads decides what it copies.
            changes.retain(|(_, message)| !message.contains("private memory"));
            let is_expected = |(code, message): &(String, String)| {
                expected
                    .as_ref()
                    .is_some_and(|(wanted, part)| code == wanted && message.contains(part))
            };
            assert_eq!(
                changes.iter().any(is_expected),
                expected.is_some(),
                "{expected:?} {changes:#?}"
            );
            assert!(status == 1 || changes.iter().all(is_expected), "{changes:#?}");
        }
    }
}
