//! The C header and the C bindings, with real compilers.

use crate::command::Folder;
use crate::common::*;
use llgraft::embed::InfoType;
use llgraft::{InfoPayload, LayoutPayload, Name};

pub const COMPILERS: [&str; 4] = [
    "gcc -std=c11 -x c",
    "g++ -std=c++11 -x c++",
    "clang-22 -std=gnu2x -x c",
    "clang-22 -std=c++20 -x c++",
];
pub const STRICT: &str = "-Wall -Wextra -Wpedantic -Wconversion -Werror";

#[test]
fn bindings_compile_with_warnings_denied() {
    let folder = Folder::new();
    for (index, (_, source)) in
        valid_corpus().into_iter().chain([(String::new(), hostile_names().into())]).enumerate()
    {
        folder.write("k.ll", source).llgraft(&format!("bindings --lang c k.ll -o {index}.h")).ok();
        folder.write(
            &format!("{index}.c"),
            format!("#include \"{index}.h\"\n#include \"{index}.h\"\nextern int unit;\n"),
        );
    }
    for name in ["a", "b"] {
        folder.write(
            "k.ll",
            format!(
                "%S = type {{ i8 }} define ptx_kernel void @{name}(%S, {{ i16 }}) {{ ret void }}"
            ),
        );
        folder.llgraft(&format!("bindings --lang c k.ll -o {name}.h")).ok();
    }
    folder.write("two_modules.c", "#include \"a.h\"\n#include \"b.h\"\nextern int unit;\n");
    COMPILERS.iter().for_each(|compiler| {
        drop(folder.shell(&format!("{compiler} {STRICT} -fsyntax-only *.c")).ok())
    });
}

/// What `decode.c` prints for one payload.
fn expected(bytes: &[u8]) -> String {
    let info = InfoPayload::decode(bytes).map(|info| {
        let arg = |ty: &InfoType| match *ty {
            InfoType::Integer(bits) => format!(" 1/{bits}"),
            InfoType::Pointer => " 2/0".into(),
            InfoType::Float => " 9/0".into(),
            InfoType::Double => " 10/0".into(),
            _ => " 0/0".into(),
        };
        info.args().iter().map(arg).collect::<String>()
    });
    let layout = LayoutPayload::decode(bytes).map(|layout| {
        let known = |value: Option<u64>| value.unwrap_or(u64::MAX);
        let arg = |arg: &llgraft::embed::LayoutArgument| {
            format!(
                " {}:{}+{}/{}#{}",
                arg.kind() as u8,
                known(arg.offset()),
                known(arg.size()),
                known(arg.align()),
                arg.name().map_or(0, |name| name.as_bytes().len())
            )
        };
        format!(
            " {} {}{}",
            known(layout.block_size()),
            layout.launch_bounds().max_threads().unwrap_or(u32::MAX),
            layout.args().iter().map(arg).collect::<String>()
        )
    });
    let hash = llgraft::AbiHash::decode(bytes).map(|hash| hash.value().to_string());
    format!(
        "info{}; layout{}; hash {}\n",
        info.unwrap_or(" error".into()),
        layout.unwrap_or(" error".into()),
        hash.unwrap_or("error".into())
    )
}

#[test]
fn the_c_header_decodes_as_the_library_does_and_stays_in_bounds() {
    let mut payloads = vec![Vec::new(), vec![0]];
    for format in [llgraft::InfoFormat::Binary, llgraft::InfoFormat::Text] {
        let module = text(inject_with(
            producer("opencl-amdgcn-clang22.ll"),
            &llgraft::Options::new()
                .emit([llgraft::Emit::Info, llgraft::Emit::Layout])
                .format(format),
        ));
        let strings = module
            .lines()
            .filter(|line| line.contains("llgraft:generated"))
            .filter_map(|line| line.split(" c\"").nth(1)?.split('"').next());
        payloads
            .extend(strings.take(4).map(|string| Name::from_escaped(string).as_bytes().to_vec()));
    }
    for whole in payloads.clone() {
        for at in 0..whole.len() {
            payloads.push(whole[..at].to_vec());
            payloads.extend(
                [0, 1, 0x7F, 0xFF].map(|byte| [&whole[..at], &[byte], &whole[at + 1..]].concat()),
            );
        }
    }
    let folder = Folder::new();
    folder.write(
        "payloads",
        payloads
            .iter()
            .flat_map(|bytes| [&(bytes.len() as u16).to_ne_bytes()[..], bytes].concat())
            .collect::<Vec<_>>(),
    );
    folder
        .write("decode.c", include_str!("decode.c"))
        .write("llgraft.h", include_str!("../../include/llgraft.h"));
    for compiler in ["gcc -std=c99 -x c", COMPILERS[1]] {
        let output = folder.shell(&format!("{compiler} {STRICT} -fsanitize=address,undefined -fno-sanitize-recover=all decode.c -o decode; setarch -R ./decode < payloads")).ok();
        assert!(output.out == payloads.iter().map(|bytes| expected(bytes)).collect::<String>());
    }
}
