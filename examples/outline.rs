//! Prints each function's blocks and instructions as a line of JSON:
//! `cargo run --example outline FILE.ll`.
//!
//! An instruction is its opcode, the kind of its type, and what it uses: parameter `pN`, instruction
//! `iN` or block `bN`. Calls to `llvm.dbg.*` are left out.

use llgraft::Diagnostic;
use llgraft::syntax::{Function, Instruction, Local, Module, Type, TypeForm};
use serde_json::{Value, json};
use std::error::Error;
use std::io::{BufWriter, Write, stdout};
use std::process::ExitCode;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(2)
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let source = std::fs::read(std::env::args_os().nth(1).ok_or("usage: outline FILE.ll")?)?;
    let module = Module::parse(&source)?;
    let mut out = BufWriter::new(stdout().lock());
    for function in module.functions().filter(|function| function.is_definition()) {
        writeln!(out, "{}", outline(function)?)?;
    }
    Ok(out.flush()?)
}

fn outline(function: Function<'_>) -> Result<Value, Diagnostic> {
    let body = function.body()?;
    let mut shown = Vec::new();
    for instruction in body.instructions() {
        if !is_debug_call(instruction)? {
            shown.push(instruction);
        }
    }
    let id = |local: Local<'_>| match (local.as_parameter(), local.as_block()) {
        (Some(parameter), _) => format!("p{}", parameter.index()),
        (_, Some(block)) => format!("b{}", block.index()),
        _ => {
            let index = local.as_instruction().map_or(0, |definition| definition.index());
            format!("i{}", shown.partition_point(|other| other.index() < index))
        }
    };
    let mut blocks = vec![Vec::new(); body.blocks().len()];
    for instruction in &shown {
        let locals = instruction.operands()?.filter_map(|operand| operand.local());
        let uses: Vec<_> = locals.map(id).collect();
        let entry = json!([instruction.opcode().as_str(), kind(instruction.ty()?)?, uses]);
        blocks[instruction.block().index()].push(entry);
    }
    let latin_1: String = function.name().iter().copied().map(char::from).collect();
    Ok(json!({ "name": function.number().is_none().then_some(latin_1), "blocks": blocks }))
}

fn is_debug_call(instruction: Instruction<'_>) -> Result<bool, Diagnostic> {
    let name = instruction.callee()?.and_then(|callee| callee.value().symbol_name());
    Ok(name.is_some_and(|name| name.starts_with(b"llvm.dbg.")))
}

fn kind(ty: Type<'_>) -> Result<String, Diagnostic> {
    Ok(match ty.form()? {
        TypeForm::Void => "void".into(),
        TypeForm::Integer(bits) => format!("i{bits}"),
        TypeForm::Byte(bits) => format!("b{bits}"),
        TypeForm::Float(float) => float.as_str().into(),
        TypeForm::Pointer { address_space: 0, .. } => "ptr".into(),
        TypeForm::Pointer { address_space, .. } => format!("ptr addrspace({address_space})"),
        TypeForm::Vector { .. } => "vector".into(),
        TypeForm::Array { .. } => "array".into(),
        TypeForm::Struct { .. } | TypeForm::Opaque => "struct".into(),
        _ => "other".into(),
    })
}
