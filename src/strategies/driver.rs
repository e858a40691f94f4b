//! The `main` of a module that runs.

use super::kernel::{function_name, passing};
use super::plan::ParameterPlan;
use super::spelling::{commas, global};
use super::symbols::Symbols;
use super::types::Ty;
use crate::base::dice::Dice;

/// Functions that call each kernel once, and then print a line of hexadecimal bytes for each buffer
/// and each result variable.
pub(super) fn functions(symbols: &mut Symbols<'_>) -> [String; 2] {
    let mut main = String::from("define i32 @main() {\n");
    for (index, kernel) in symbols.plan.functions.iter().enumerate() {
        let parameters = kernel.body.parameters.iter();
        let arguments = commas(parameters.map(|parameter| argument(symbols, parameter)));
        let name = global(&function_name(index, kernel), false);
        main += &format!("  call void {name}({arguments})\n");
    }
    for (variable, bytes) in &symbols.shown {
        let start = symbols.cast_constant(variable, "i8", 0);
        main += &format!("  call void @show({start}, i64 {bytes})\n");
    }
    [main + "  ret i32 0\n}", show(symbols)]
}

fn argument(symbols: &mut Symbols<'_>, parameter: &ParameterPlan) -> String {
    if let (Ty::Pointer(space), None) = (parameter.ty.without_alias(), parameter.indirect) {
        return symbols.new_buffer(*space, parameter.seed).to_string();
    }
    let value = symbols.constant(&parameter.ty, &mut Dice(parameter.seed));
    if parameter.indirect.is_none() {
        return value.to_string();
    }
    // The kernel gets a copy, but the call also promises this much of the original.
    let original = symbols.aligned_variable("in", &value, ", align 32");
    format!("{} {} {}", original.spelt_type, passing(symbols, parameter), original.text)
}

fn show(symbols: &mut Symbols<'_>) -> String {
    let bytes = symbols.pointer_type("i8", 0);
    let array = symbols.pointer_type("[5 x i8]", 0);
    symbols.variables.push("@hex = private constant [5 x i8] c\"%02x\\00\"".into());
    symbols.declarations.insert(format!("declare i32 @printf({bytes}, ...)"));
    symbols.declarations.insert("declare i32 @putchar(i32)".into());
    format!(
        "define internal void @show({bytes} %start, i64 %count) noinline {{
entry:
  %format = getelementptr [5 x i8], {array} @hex, i64 0, i64 0
  br label %each
each:
  %index = phi i64 [ 0, %entry ], [ %next, %each ]
  %address = getelementptr i8, {bytes} %start, i64 %index
  %byte = load i8, {bytes} %address
  %wide = zext i8 %byte to i32
  %printed = call i32 ({bytes}, ...) @printf({bytes} %format, i32 %wide)
  %next = add i64 %index, 1
  %more = icmp ult i64 %next, %count
  br i1 %more, label %each, label %done
done:
  %ended = call i32 @putchar(i32 10)
  ret void
}}"
    )
}
