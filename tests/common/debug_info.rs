//! Modules with debug info that no compiler would write.
#![allow(dead_code)]

pub const INT: &str = r#"!DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)"#;

/// A kernel `k`. Each of `variables` is the name and the type of the next source parameter, and
/// the first is `!10`. `nodes` may define `!1000` and up.
pub fn module(parameters: &str, variables: &[(&str, &str)], body: &str, nodes: &str) -> String {
    let types: String = variables.iter().map(|(_, ty)| format!(", {ty}")).collect();
    let ids: Vec<_> = (0..variables.len()).map(|index| format!("!{}", 10 + index)).collect();
    let declared = variables.iter().zip(&ids).zip(1..).map(|(((name, ty), id), arg)| {
        format!("{id} = !DILocalVariable(name: \"{name}\", arg: {arg}, scope: !1, type: {ty})\n")
    });
    format!(
        "define ptx_kernel void @k({parameters}) !dbg !1 {{\n{body}\n  ret void\n}}\n!llvm.dbg.cu = !{{!0}}\n\
         !0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2)\n\
         !1 = distinct !DISubprogram(name: \"k\", file: !2, line: 7, type: !DISubroutineType(types: !{{null{types}}}), \
         spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !{{{}}})\n\
         !2 = !DIFile(filename: \"k.cu\", directory: \"\")\n!3 = !DILocation(line: 7, scope: !1)\n{}{nodes}",
        ids.join(", "),
        declared.collect::<String>()
    )
}

/// Sizes and offsets are in bits. `more` is further fields, each with a comma before it.
pub fn member(name: &str, ty: &str, offset: u64, more: &str) -> String {
    format!(
        "!DIDerivedType(tag: DW_TAG_member, name: \"{name}\", baseType: {ty}, offset: {offset}{more})"
    )
}

pub fn composite(tag: &str, name: &str, size: u64, elements: &[String]) -> String {
    format!(
        "!DICompositeType(tag: DW_TAG_{tag}_type, name: \"{name}\", size: {size}, elements: !{{{}}})",
        elements.join(", ")
    )
}

/// Each name is that of a parameter, a struct, a field, a bit field, an enum and an enumerator.
pub fn hostile_debug_names() -> String {
    let names = [
        "class",
        "fn",
        "def",
        "None",
        "int",
        "bool",
        "float",
        "ctypes",
        "property",
        "self",
        "value",
        "l",
        "a.b",
        "a_b",
        "1st",
        "*/ x /*",
        r"q\22\22\22\5C\0A#error ??/",
        r"\E2\80\AE\1B[0m\FF",
        "# type: x # noqa: y",
        "_Bool",
        "__x",
        "_fields_",
        "_objects",
        "from_buffer",
        "uint8_t",
        "Self",
        "ZERO",
        "_",
        "_pad1",
        "_bits0",
        "_bytes",
        "anon",
        "set_l",
        "u32",
        "src_class",
        "k_symbol",
        "k_abi_hash",
        "k_params",
    ];
    let count = names.len() as u64;
    let fields = |ty: &str, step: u64, more: &str| -> Vec<_> {
        names.iter().zip(0..).map(|(name, index)| member(name, ty, index * step, more)).collect()
    };
    let enumerators =
        names.map(|name| format!("!DIEnumerator(name: \"{name}\", value: -2147483648)"));
    let mut nodes = format!("!1000 = {INT}\n");
    let mut types = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let all = [
            composite("enumeration", name, 32, &enumerators[index..(index + 2).min(names.len())]),
            composite("structure", name, 32, &[member(name, "!1000", 0, "")]),
            composite(
                "union",
                name,
                32,
                &[member(name, "!1000", 0, ", size: 3, flags: DIFlagBitField")],
            ),
        ];
        types.extend(all.into_iter().map(|ty| (*name, ty, "i32".to_owned())));
    }
    let bits = fields("!1000", 8, ", size: 7, flags: DIFlagBitField");
    nodes += &format!(
        "!1001 = {}\n",
        composite("structure", "class", 32, &[member("x", "!1000", 0, "")])
    );
    types.push((
        "all",
        composite("structure", "All", count * 32, &fields("!1001", 32, "")),
        format!("[{count} x i32]"),
    ));
    types.push((
        "bits",
        composite("structure", "Bits", count * 8, &bits),
        format!("[{count} x i8]"),
    ));
    types.push(("any", composite("union", "Any", 32, &fields("!1000", 0, "")), "i32".into()));
    let parameters: Vec<_> = types.iter().map(|(.., ir)| ir.as_str()).collect();
    let variables: Vec<_> = types.iter().map(|(name, ty, _)| (*name, ty.as_str())).collect();
    module(&parameters.join(", "), &variables, "", &nodes).replace("k.cu", r"*/\0A\1B.cu")
}
