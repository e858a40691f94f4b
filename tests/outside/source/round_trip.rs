//! A host fills the arguments through the source's own types, and each language's bindings read
//! them back by name.

use super::program::*;
use crate::command::Folder;
use std::collections::BTreeSet;
use std::fmt::Write;

struct Value {
    leaf: Leaf,
    number: i128,
    /// The constant of the bindings that has it.
    enumerator: Option<String>,
}

impl Value {
    fn new(program: &Program, leaf: Leaf, random: &mut Random) -> Self {
        let (number, enumerator) = match leaf.ty {
            Type::Enum(index) => {
                let at = random.below(3);
                (program.enums[index].values[at], Some(format!("src_E{index}_V{at}")))
            }
            _ => (integer(random, class(&leaf), leaf.width), None),
        };
        Self { leaf, number, enumerator }
    }

    /// With its type's suffix, so that a wrong type does not compile.
    fn in_rust(&self, program: &Program) -> String {
        let class = match self.leaf.ty {
            Type::Enum(index) => SCALARS[program.enums[index].integer].1,
            _ => class(&self.leaf),
        };
        match class {
            Class::Bool => (self.number == 1).to_string(),
            Class::Signed(bits) => format!("{}i{bits}", self.number),
            Class::Unsigned(bits) => format!("{}u{bits}", self.number),
            Class::Float(bits) => format!("{}f{bits}", self.number),
            Class::Pointer => format!("{}u64", self.number),
        }
    }
}

fn class(leaf: &Leaf) -> Class {
    match leaf.ty {
        Type::Scalar(scalar) => SCALARS[scalar].1,
        _ => Class::Pointer,
    }
}

/// Writes each kernel's parameter block to `<kernel>.bin`, laid out by the host's compiler.
fn host(program: &Program, values: &[Vec<Value>]) -> String {
    let mut out =
        format!("{}#include <stdio.h>\n#include <string.h>\nint main() {{\n", program.types());
    for (Kernel { name, parameters, captures, .. }, values) in program.kernels.iter().zip(values) {
        let writable = |field: &Field| {
            let ty = if matches!(field.ty, Type::Reference) {
                Type::Scalar(13)
            } else {
                field.ty.clone()
            };
            Field { ty, is_const: false, ..field.clone() }
        };
        let members =
            program.declarations(&parameters.iter().map(writable).collect::<Vec<_>>(), name, "; ");
        let lambda =
            &parameters.iter().find(|field| matches!(field.ty, Type::Lambda)).unwrap().name;
        writeln!(out, "{{ struct Block {{ {members}; }}; alignas(Block) static char bytes[sizeof(Block)]; Block &p = *(Block *)bytes;").unwrap();
        writeln!(out, "static {};", program.declarations(captures, "", "; static ")).unwrap();
        for Value { leaf, number, .. } in values {
            let place = leaf
                .path
                .strip_prefix(&format!("{lambda}."))
                .map_or_else(|| format!("p.{}", leaf.path), String::from);
            writeln!(
                out,
                "{place} = (__typeof__({place} = {place}))(long long){}ULL;",
                *number as u64
            )
            .unwrap();
        }
        let captured: Vec<_> = captures.iter().map(|field| field.name.as_str()).collect();
        writeln!(out, "auto lambda = capture_{name}({}); memcpy((void *)&p.{lambda}, &lambda, sizeof lambda);", captured.join(", ")).unwrap();
        writeln!(out, "FILE *file = fopen(\"{name}.bin\", \"wb\"); fwrite(bytes, 1, sizeof bytes, file); fclose(file); }}").unwrap();
    }
    out + "}\n"
}

/// Each reader also sets every bit field to 0 and back, which must leave the block as it was.
struct Readers {
    c: String,
    rust: String,
    python: String,
}

impl Readers {
    fn new(program: &Program, values: &[Vec<Value>]) -> Self {
        let mut readers = Self {
            c: "#include \"b.h\"\n#include <assert.h>\n#include <stdio.h>\n#include <string.h>\nint main(void) {\n".into(),
            rust: "include!(\"b.rs\");\nfn main() { unsafe {\n".into(),
            python: "import b\n".into(),
        };
        for (kernel, values) in program.kernels.iter().zip(values) {
            let name = &kernel.name;
            let ty = if kernel.is_template {
                format!("sim_{name}_float_16_params")
            } else {
                format!("{name}_params")
            };
            let Self { c, rust, python } = &mut readers;
            writeln!(c, "{{ static {ty} p, first; assert(fread(&p, sizeof p, 1, fopen(\"{name}.bin\", \"rb\"))); first = p;").unwrap();
            writeln!(rust, "let first = &std::fs::read(\"{name}.bin\").unwrap()[..{ty}_size]; let p = &mut first.as_ptr().cast::<{ty}>().read();").unwrap();
            writeln!(
                python,
                "p = b.{ty}.from_buffer_copy(open('{name}.bin', 'rb').read())\nfirst = bytes(p)"
            )
            .unwrap();
            values.iter().for_each(|value| readers.check(program, value));
            readers.c += "assert(!memcmp(&p, &first, sizeof p)); }\n";
            readers.rust += "assert_eq!(std::slice::from_raw_parts(std::ptr::from_mut(p).cast::<u8>(), first.len()), first);\n";
            readers.python += "assert bytes(p) == first\n";
        }
        readers.c += "}\n";
        readers.rust += "} }\n";
        readers
    }

    fn check(&mut self, program: &Program, value: &Value) {
        let Self { c, rust, python } = self;
        let (Leaf { path, rust_path, width, owner, .. }, number) = (&value.leaf, value.number);
        let literal = value.in_rust(program);
        writeln!(python, "assert p.{path} == {number}").unwrap();
        if let Some(constant) = &value.enumerator {
            writeln!(c, "assert(p.{path} == {constant});").unwrap();
            writeln!(rust, "assert!({constant} == {literal});").unwrap();
            writeln!(python, "assert b.{constant} == {number}").unwrap();
        }
        if width.is_none() {
            writeln!(c, "assert((long double)p.{path} == {number}.0L);").unwrap();
            return writeln!(rust, "assert!({{ p.{rust_path} }} == {literal});").unwrap();
        }
        let ((holder, name), ty) = (path.rsplit_once('.').unwrap(), &program.records[*owner].name);
        let (get, set) = (
            format!("(long double)src_{ty}_get_{name}(&p.{holder})"),
            format!("src_{ty}_set_{name}(&p.{holder}"),
        );
        writeln!(
            c,
            "assert({get} == {number}.0L); {set}, 0); assert({get} == 0); {set}, {}ULL);",
            number as u64
        )
        .unwrap();
        let set = format!("p.{}.set_{name}", rust_path.rsplit_once('.').unwrap().0);
        writeln!(rust, "assert!(p.{rust_path}() == {literal}); {set}(Default::default()); assert!(p.{rust_path}() as u64 == 0); {set}({literal});").unwrap();
        writeln!(python, "p.{path} = 0\nassert p.{path} == 0\np.{path} = {number}").unwrap();
    }
}

#[test]
fn every_field_reads_back_by_name() {
    for seed in seeds(2) {
        let (folder, random) = (Folder::new(), &mut Random(seed));
        let program = Program::generate(random);
        let values = program.kernels.iter().map(|kernel| {
            let leaves = program.leaves(kernel.parameters.iter(), &kernel.captures, random);
            leaves.into_iter().map(|leaf| Value::new(&program, leaf, random)).collect()
        });
        let values: Vec<Vec<_>> = values.collect();
        println!("seed {seed}: {} values", values.iter().map(Vec::len).sum::<usize>());
        let Readers { c, rust, python } = Readers::new(&program, &values);
        folder
            .write("host.cpp", host(&program, &values))
            .write("read.c", c)
            .write("read.rs", rust)
            .write("read.py", python);
        folder.shell("clang++-22 -std=c++17 -w host.cpp -o host; ./host").ok();

        let mut seen = BTreeSet::new();
        for clang in ["clang-22", "clang-23"] {
            for language in [CUDA, HIP] {
                let [plain, optimised] = ["-O0", "-O2"].map(|level| {
                    println!("{clang} {language} {level}");
                    compile(&folder, &program, &format!("{clang} {language} {level} -g"), "k.ll");
                    let generate = "for to in c:h rust:rs python:py; do llgraft bindings --names source --lang ${to%:*} k.ll -o b.${to#*:}; done; cat b.h b.rs b.py";
                    folder.shell(generate).ok().out
                });
                // They hold the ABI hashes too.
                assert_eq!(plain, optimised);
                if seen.insert(plain) {
                    folder.shell("gcc -w read.c -o read; ./read; rustc --edition 2024 read.rs; ./read; python3 -B read.py").ok();
                }
            }
        }
    }
}
