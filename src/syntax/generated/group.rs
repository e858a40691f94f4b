// auto-generated: "lalrpop 0.23.2"
// sha3: 90c9999d953789e813f8d8e0e336eace6ff5ac97855b73ed5603b0bbdd7ba4b6
// features: 
use crate::base::diagnostic::Diagnostic;
use crate::base::span::Span;
use crate::syntax::ast::*;
use crate::syntax::parse::Parsed;
use crate::syntax::token::{Kind, Token};
#[allow(unused_extern_crates)]
extern crate lalrpop_util as __lalrpop_util;
#[allow(unused_imports)]
use self::__lalrpop_util::state_machine as __state_machine;
#[allow(unused_extern_crates)]
extern crate alloc;

#[rustfmt::skip]
#[allow(explicit_outlives_requirements, non_snake_case, non_camel_case_types, unused_mut, unused_variables, unused_imports, unused_parens, clippy::needless_lifetimes, clippy::type_complexity, clippy::needless_return, clippy::too_many_arguments, clippy::match_single_binding, clippy::clone_on_copy, clippy::unit_arg)]
mod __parse__Group {

use crate::base::diagnostic::Diagnostic;
use crate::base::span::Span;
use crate::syntax::ast::*;
use crate::syntax::parse::Parsed;
use crate::syntax::token::{Kind, Token};
#[allow(unused_extern_crates)]
extern crate lalrpop_util as __lalrpop_util;
#[allow(unused_imports)]
use self::__lalrpop_util::state_machine as __state_machine;
#[allow(unused_extern_crates)]
extern crate alloc;
use super::__ToTriple;
#[allow(dead_code)]
pub(crate) enum __Symbol<>
 {
Variant0(Token),
Variant1(Option<Token>),
Variant2((Token, Type)),
Variant3(Option<(Token, Type)>),
Variant4(Span),
Variant5(Option<Span>),
Variant6(Contents),
Variant7(Parsed),
Variant8(Vec<Operand>),
Variant9(Vec<Parameter>),
Variant10(Vec<Type>),
Variant11(Type),
Variant12(Value),
Variant13(Node),
Variant14(Operand),
Variant15(Parameter),
}
const __ACTION: &[i8] = &[
// State 0
2,4,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 1
0,0,0,25,0,0,0,0,0,0,0,0,0,34,0,30,32,33,29,0,0,0,31,0,0,0,0,0,27,28,26,
// State 2
0,0,0,25,6,0,0,0,0,0,0,0,0,44,39,30,32,33,0,0,0,0,31,40,41,42,43,0,27,28,26,
// State 3
0,0,0,25,50,0,0,0,0,0,0,0,49,44,0,30,32,33,0,0,0,0,31,0,0,0,0,0,27,28,26,
// State 4
0,0,0,0,0,0,0,0,60,0,0,0,0,11,64,0,0,0,67,65,0,66,68,0,0,0,0,0,62,63,61,
// State 5
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,40,70,42,43,0,0,0,0,
// State 6
0,0,0,0,0,0,73,0,0,0,-68,0,0,76,0,0,0,0,0,0,75,0,74,0,0,0,0,0,0,0,0,
// State 7
0,0,0,25,0,0,0,0,0,0,0,0,0,44,0,30,32,33,0,0,0,0,31,0,0,0,0,0,27,28,26,
// State 8
0,0,0,25,0,0,0,0,0,0,0,0,0,44,0,30,32,33,0,0,0,0,31,0,0,0,0,0,27,28,26,
// State 9
0,0,0,25,6,0,0,0,0,0,0,0,0,44,39,30,32,33,0,0,0,0,31,40,41,42,43,0,27,28,26,
// State 10
0,0,0,0,0,0,0,-91,0,0,-91,0,0,15,0,0,0,0,0,0,0,87,0,0,0,0,0,88,0,0,0,
// State 11
0,0,0,25,50,0,0,0,0,0,0,0,90,44,0,30,32,33,0,0,0,0,31,0,0,0,0,0,27,28,26,
// State 12
0,0,0,0,0,0,73,0,0,0,-66,0,0,76,0,0,0,0,0,0,75,0,92,0,0,0,0,0,0,0,0,
// State 13
0,0,0,25,0,0,0,0,0,0,0,0,0,44,0,30,32,33,0,0,0,0,31,0,0,0,0,0,27,28,26,
// State 14
0,0,0,0,0,0,0,0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,88,0,0,0,
// State 15
0,0,0,25,0,0,0,0,0,0,0,0,0,44,0,30,32,33,0,0,0,0,31,0,0,0,0,0,27,28,26,
// State 16
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 17
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 18
0,0,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 19
0,0,0,0,0,0,-88,0,-88,0,-88,0,0,-88,-88,0,0,0,-88,-88,-88,-88,-88,0,0,0,0,51,-88,-88,-88,
// State 20
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 21
0,0,0,0,0,0,-34,0,-34,0,-34,0,0,-34,-34,0,0,0,-34,-34,-34,-34,-34,0,0,0,0,-34,-34,-34,-34,
// State 22
0,0,0,0,0,53,-35,0,-35,0,-35,52,0,-35,-35,0,0,0,-35,-35,-35,-35,-35,0,0,0,0,-35,-35,-35,-35,
// State 23
0,0,0,0,0,0,0,0,0,0,-32,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 24
0,0,0,0,0,54,-56,0,-56,0,-56,0,0,-56,-56,0,0,0,-56,-56,-56,-56,-56,0,0,0,0,-56,-56,-56,-56,
// State 25
0,0,0,0,0,-80,-80,0,-80,0,-80,-80,0,-80,-80,0,0,0,-80,-80,-80,-80,-80,0,0,0,0,-80,-80,-80,-80,
// State 26
0,0,0,0,0,-78,-78,0,-78,0,-78,-78,0,-78,-78,0,0,0,-78,-78,-78,-78,-78,0,0,0,0,-78,-78,-78,-78,
// State 27
0,0,0,0,0,-79,-79,0,-79,0,-79,-79,0,-79,-79,0,0,0,-79,-79,-79,-79,-79,0,0,0,0,-79,-79,-79,-79,
// State 28
0,0,0,0,0,0,0,0,0,0,0,0,0,9,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 29
0,0,0,0,0,-74,-74,0,-74,0,-74,-74,0,-74,-74,0,0,0,-74,-74,-74,-74,-74,0,0,0,0,-74,-74,-74,-74,
// State 30
0,0,0,0,0,-77,-77,0,-77,0,-77,-77,0,-77,-77,0,0,0,-77,-77,-77,-77,-77,0,0,0,0,-77,-77,-77,-77,
// State 31
0,0,0,0,0,-75,-75,0,-75,0,-75,-75,0,-75,-75,0,0,0,-75,-75,-75,-75,-75,0,0,0,0,-75,-75,-75,-75,
// State 32
0,0,0,0,0,-76,-76,0,-76,0,-76,-76,0,-76,-76,0,0,0,-76,-76,-76,-76,-76,0,0,0,0,-76,-76,-76,-76,
// State 33
0,0,0,0,0,0,0,0,0,0,-89,0,0,55,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 34
0,0,0,0,0,0,0,0,0,0,10,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 35
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 36
0,0,0,0,0,0,0,0,0,0,-60,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 37
0,0,0,0,0,0,0,0,0,0,-28,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 38
0,0,0,0,0,0,0,0,0,0,-58,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 39
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,71,0,0,0,
// State 40
0,0,0,0,0,0,0,0,0,0,-59,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 41
0,0,0,0,0,0,0,0,0,0,-53,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 42
0,0,0,0,0,0,0,0,0,0,-54,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 43
0,0,0,0,0,0,-89,0,-89,0,-89,0,0,-89,-89,0,0,0,-89,-89,-89,-89,-89,0,0,0,0,0,-89,-89,-89,
// State 44
0,0,0,0,0,0,0,0,0,0,12,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 45
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 46
0,0,0,0,0,0,0,0,0,0,-30,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 47
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 48
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 49
0,0,0,0,0,0,0,0,0,0,-70,0,0,0,0,0,0,0,0,0,0,0,77,0,0,0,0,0,0,0,0,
// State 50
0,0,0,0,0,-81,-81,0,-81,0,-81,-81,0,-81,-81,0,0,0,-81,-81,-81,-81,-81,0,0,0,0,-81,-81,-81,-81,
// State 51
0,0,0,0,0,-82,-82,0,-82,0,-82,-82,0,-82,-82,0,0,0,-82,-82,-82,-82,-82,0,0,0,0,-82,-82,-82,-82,
// State 52
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,79,0,0,0,
// State 53
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,80,0,0,0,
// State 54
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,82,0,0,0,0,0,0,0,0,0,0,0,0,
// State 55
0,0,0,0,0,0,0,-43,0,0,-43,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,84,0,0,0,
// State 56
0,0,0,0,0,0,0,-90,0,0,-90,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 57
0,0,0,0,0,0,0,-36,0,0,-36,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 58
0,0,0,0,0,0,0,14,0,0,-64,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 59
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,85,0,0,0,0,0,0,0,0,0,0,
// State 60
0,0,0,0,0,0,0,-40,0,0,-40,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 61
0,0,0,0,0,0,0,-38,0,0,-38,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 62
0,0,0,0,0,0,0,-39,0,0,-39,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 63
0,0,0,0,0,0,0,-86,0,0,-86,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 64
0,0,0,0,0,0,0,-37,0,0,-37,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 65
0,0,0,0,0,0,0,-85,0,0,-85,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 66
0,0,0,0,0,0,0,-42,0,0,-42,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 67
0,0,0,0,0,0,0,-84,0,0,-84,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 68
0,0,0,0,0,0,0,0,0,0,-62,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 69
0,0,0,0,0,0,0,0,0,0,-61,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 70
0,0,0,0,0,0,0,0,0,0,-55,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 71
0,0,0,0,0,0,-16,0,0,0,-16,0,0,-16,0,0,0,0,0,0,-16,0,-16,0,0,0,0,0,0,0,0,
// State 72
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,93,0,0,0,0,0,0,0,0,94,0,0,0,
// State 73
0,0,0,0,0,0,0,0,0,0,-67,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 74
0,0,0,0,0,0,-13,0,0,95,-13,0,0,-13,0,0,0,0,0,0,-13,0,-13,0,0,0,0,0,0,0,0,
// State 75
0,0,0,0,0,0,-7,0,0,0,-7,0,0,-7,0,0,0,0,96,0,-7,0,-7,0,0,0,0,97,0,0,0,
// State 76
0,0,0,0,0,0,0,0,0,0,-69,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 77
0,0,0,0,0,0,0,0,0,0,-33,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 78
0,0,0,0,0,0,0,0,0,0,0,98,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 79
0,0,0,0,0,0,-57,0,-57,0,-57,0,0,-57,-57,0,0,0,-57,-57,-57,-57,-57,0,0,0,0,-57,-57,-57,-57,
// State 80
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 81
0,0,0,0,0,0,0,0,0,0,0,0,0,16,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 82
0,0,0,0,0,0,0,0,0,0,-29,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 83
0,0,0,0,0,0,0,-44,0,0,-44,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 84
0,0,0,0,0,0,0,-41,0,0,-41,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 85
0,0,0,0,0,0,0,-24,0,0,-24,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-24,0,0,0,
// State 86
0,0,0,0,0,0,0,-87,0,0,-87,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 87
0,0,0,0,0,0,0,-23,0,0,-23,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-23,0,0,0,
// State 88
0,0,0,0,0,0,0,0,0,0,-31,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 89
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 90
0,0,0,0,0,0,-17,0,0,0,-17,0,0,-17,0,0,0,0,0,0,-17,0,-17,0,0,0,0,0,0,0,0,
// State 91
0,0,0,0,0,0,0,0,0,0,-65,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 92
0,0,0,0,0,0,-11,0,0,0,-11,0,0,-11,0,0,0,0,0,0,-11,0,-11,0,0,0,0,0,0,0,0,
// State 93
0,0,0,0,0,0,-9,0,0,0,-9,0,0,-9,0,0,0,0,0,0,-9,0,-9,0,0,0,0,0,0,0,0,
// State 94
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,100,0,0,0,0,0,0,0,0,0,0,
// State 95
0,0,0,0,0,0,-10,0,0,0,-10,0,0,-10,0,0,0,0,0,0,-10,0,-10,0,0,0,0,0,0,0,0,
// State 96
0,0,0,0,0,0,-8,0,0,0,-8,0,0,-8,0,0,0,0,0,0,-8,0,-8,0,0,0,0,0,0,0,0,
// State 97
0,0,0,0,0,-83,-83,0,-83,0,-83,-83,0,-83,-83,0,0,0,-83,-83,-83,-83,-83,0,0,0,0,-83,-83,-83,-83,
// State 98
0,0,0,0,0,0,0,0,0,0,-63,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 99
0,0,0,0,0,0,-12,0,0,0,-12,0,0,-12,0,0,0,0,0,0,-12,0,-12,0,0,0,0,0,0,0,0,
// State 100
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
];
fn __action(state: i8, integer: usize) -> i8 {
__ACTION[(state as usize) * 31 + integer]
}
const __EOF_ACTION: &[i8] = &[
// State 0
0,
// State 1
-49,
// State 2
-45,
// State 3
-47,
// State 4
0,
// State 5
0,
// State 6
-68,
// State 7
0,
// State 8
0,
// State 9
0,
// State 10
-91,
// State 11
0,
// State 12
-66,
// State 13
0,
// State 14
0,
// State 15
0,
// State 16
-92,
// State 17
-25,
// State 18
-50,
// State 19
-88,
// State 20
-20,
// State 21
-34,
// State 22
-35,
// State 23
-32,
// State 24
-56,
// State 25
-80,
// State 26
-78,
// State 27
-79,
// State 28
0,
// State 29
-74,
// State 30
-77,
// State 31
-75,
// State 32
-76,
// State 33
-89,
// State 34
-46,
// State 35
-27,
// State 36
-60,
// State 37
-28,
// State 38
-58,
// State 39
0,
// State 40
-59,
// State 41
-53,
// State 42
-54,
// State 43
-89,
// State 44
-48,
// State 45
-71,
// State 46
-30,
// State 47
-26,
// State 48
-72,
// State 49
-70,
// State 50
-81,
// State 51
-82,
// State 52
0,
// State 53
0,
// State 54
0,
// State 55
-43,
// State 56
-90,
// State 57
-36,
// State 58
-64,
// State 59
0,
// State 60
-40,
// State 61
-38,
// State 62
-39,
// State 63
-86,
// State 64
-37,
// State 65
-85,
// State 66
-42,
// State 67
-84,
// State 68
-62,
// State 69
-61,
// State 70
-55,
// State 71
-16,
// State 72
0,
// State 73
-67,
// State 74
-13,
// State 75
-7,
// State 76
-69,
// State 77
-33,
// State 78
0,
// State 79
-57,
// State 80
-21,
// State 81
0,
// State 82
-29,
// State 83
-44,
// State 84
-41,
// State 85
-24,
// State 86
-87,
// State 87
-23,
// State 88
-31,
// State 89
-73,
// State 90
-17,
// State 91
-65,
// State 92
-11,
// State 93
-9,
// State 94
0,
// State 95
-10,
// State 96
-8,
// State 97
-83,
// State 98
-63,
// State 99
-12,
// State 100
-22,
];
fn __goto(state: i8, nt: usize) -> i8 {
match nt {
4 => match state {
12 => 90,
_ => 71,
},
6 => 12,
8 => 17,
9 => match state {
4 => 55,
_ => 85,
},
10 => 16,
11 => 34,
12 => 44,
13 => 18,
14 => 19,
15 => 56,
16 => 35,
17 => 45,
18 => 20,
20 => match state {
5 => 68,
_ => 36,
},
21 => 21,
22 => match state {
9 => 82,
_ => 37,
},
23 => match state {
11 => 88,
_ => 46,
},
24 => 47,
25 => 22,
26 => 57,
27 => match state {
3 | 11 => 6,
1 => 23,
7 => 77,
8 => 80,
13 => 98,
15 => 100,
_ => 4,
},
28 => 58,
_ => 0,
}
}
#[allow(clippy::needless_raw_string_hashes)]
const __TERMINAL: &[&str] = &[
r###"ReadContents"###,
r###"ReadParameters"###,
r###"ReadOperands"###,
r###""ptr""###,
r###""metadata""###,
r###""addrspace""###,
r###""align""###,
r###""to""###,
r###""c""###,
r###""=""###,
r###"",""###,
r###""*""###,
r###""...""###,
r###"Word"###,
r###"ConstantWord"###,
r###"IntegerType"###,
r###"SimpleType"###,
r###"TargetType"###,
r###"Integer"###,
r###"Float"###,
r###"String"###,
r###"Global"###,
r###"Local"###,
r###"MetadataName"###,
r###"MetadataString"###,
r###"NodeId"###,
r###"Tuple"###,
r###"Parens"###,
r###"Braces"###,
r###"Brackets"###,
r###"Angles"###,
];
fn __expected_tokens(__state: i8) -> alloc::vec::Vec<alloc::string::String> {
__TERMINAL.iter().enumerate().filter_map(|(index, terminal)| {
let next_state = __action(__state, index);
if next_state == 0 {
None
} else {
Some(alloc::string::ToString::to_string(terminal))
}
}).collect()
}
fn __expected_tokens_from_states<
>(
__states: &[i8],
_: core::marker::PhantomData<()>,
) -> alloc::vec::Vec<alloc::string::String>
{
__TERMINAL.iter().enumerate().filter_map(|(index, terminal)| {
if __accepts(None, __states, Some(index), core::marker::PhantomData::<()>) {
Some(alloc::string::ToString::to_string(terminal))
} else {
None
}
}).collect()
}
struct __StateMachine<>
where 
{
__phantom: core::marker::PhantomData<()>,
}
impl<> __state_machine::ParserDefinition for __StateMachine<>
where 
{
type Location = ();
type Error = Diagnostic;
type Token = Token;
type TokenIndex = usize;
type Symbol = __Symbol<>;
type Success = Parsed;
type StateIndex = i8;
type Action = i8;
type ReduceIndex = i8;
type NonterminalIndex = usize;

#[inline]
fn start_location(&self) -> Self::Location {
  Default::default()
}

#[inline]
fn start_state(&self) -> Self::StateIndex {
  0
}

#[inline]
fn token_to_index(&self, token: &Self::Token) -> Option<usize> {
__token_to_integer(token, core::marker::PhantomData::<()>)
}

#[inline]
fn action(&self, state: i8, integer: usize) -> i8 {
__action(state, integer)
}

#[inline]
fn error_action(&self, state: i8) -> i8 {
__action(state, 31 - 1)
}

#[inline]
fn eof_action(&self, state: i8) -> i8 {
__EOF_ACTION[state as usize]
}

#[inline]
fn goto(&self, state: i8, nt: usize) -> i8 {
__goto(state, nt)
}

fn token_to_symbol(&self, token_index: usize, token: Self::Token) -> Self::Symbol {
__token_to_symbol(token_index, token, core::marker::PhantomData::<()>)
}

fn expected_tokens(&self, state: i8) -> alloc::vec::Vec<alloc::string::String> {
__expected_tokens(state)
}

fn expected_tokens_from_states(&self, states: &[i8]) -> alloc::vec::Vec<alloc::string::String> {
__expected_tokens_from_states(states, core::marker::PhantomData::<()>)
}

#[inline]
fn uses_error_recovery(&self) -> bool {
false
}

#[inline]
fn error_recovery_symbol(
&self,
recovery: __state_machine::ErrorRecovery<Self>,
) -> Self::Symbol {
panic!("error recovery not enabled for this grammar")
}

fn reduce(
&mut self,
action: i8,
start_location: Option<&Self::Location>,
states: &mut alloc::vec::Vec<i8>,
symbols: &mut alloc::vec::Vec<__state_machine::SymbolTriple<Self>>,
) -> Option<__state_machine::ParseResult<Self>> {
__reduce(
action,
start_location,
states,
symbols,
core::marker::PhantomData::<()>,
)
}

fn simulate_reduce(&self, action: i8) -> __state_machine::SimulatedReduce<Self> {
__simulate_reduce(action, core::marker::PhantomData::<()>)
}
}
fn __token_to_integer<
>(
__token: &Token,
_: core::marker::PhantomData<()>,
) -> Option<usize>
{
#[warn(unused_variables)]
match __token {
Token { kind: Kind::ReadContents, .. } if true => Some(0),
Token { kind: Kind::ReadParameters, .. } if true => Some(1),
Token { kind: Kind::ReadOperands, .. } if true => Some(2),
Token { kind: Kind::PointerType, .. } if true => Some(3),
Token { kind: Kind::MetadataType, .. } if true => Some(4),
Token { kind: Kind::AddressSpace, .. } if true => Some(5),
Token { kind: Kind::Align, .. } if true => Some(6),
Token { kind: Kind::To, .. } if true => Some(7),
Token { kind: Kind::BytesPrefix, .. } if true => Some(8),
Token { kind: Kind::Equals, .. } if true => Some(9),
Token { kind: Kind::Comma, .. } if true => Some(10),
Token { kind: Kind::Star, .. } if true => Some(11),
Token { kind: Kind::Ellipsis, .. } if true => Some(12),
Token { kind: Kind::Word, .. } if true => Some(13),
Token { kind: Kind::ConstantWord, .. } if true => Some(14),
Token { kind: Kind::IntegerType, .. } if true => Some(15),
Token { kind: Kind::SimpleType, .. } if true => Some(16),
Token { kind: Kind::TargetType, .. } if true => Some(17),
Token { kind: Kind::Integer, .. } if true => Some(18),
Token { kind: Kind::Float, .. } if true => Some(19),
Token { kind: Kind::String, .. } if true => Some(20),
Token { kind: Kind::Global, .. } if true => Some(21),
Token { kind: Kind::Local, .. } if true => Some(22),
Token { kind: Kind::MetadataName, .. } if true => Some(23),
Token { kind: Kind::MetadataString, .. } if true => Some(24),
Token { kind: Kind::NodeId, .. } if true => Some(25),
Token { kind: Kind::Tuple, .. } if true => Some(26),
Token { kind: Kind::Parens, .. } if true => Some(27),
Token { kind: Kind::Braces, .. } if true => Some(28),
Token { kind: Kind::Brackets, .. } if true => Some(29),
Token { kind: Kind::Angles, .. } if true => Some(30),
_ => None,
}
}
fn __token_to_symbol<
>(
__token_index: usize,
__token: Token,
_: core::marker::PhantomData<()>,
) -> __Symbol<>
{
#[allow(clippy::manual_range_patterns)]match __token_index {
0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 21 | 22 | 23 | 24 | 25 | 26 | 27 | 28 | 29 | 30 => __Symbol::Variant0(__token),
_ => unreachable!(),
}
}
fn __simulate_reduce<
>(
__reduce_index: i8,
_: core::marker::PhantomData<()>,
) -> __state_machine::SimulatedReduce<__StateMachine<>>
{
match __reduce_index {
0 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 0,
}
}
1 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 1,
}
}
2 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 0,
nonterminal_produced: 1,
}
}
3 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 2,
}
}
4 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 3,
}
}
5 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 0,
nonterminal_produced: 3,
}
}
6 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 4,
}
}
7 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 4,
}
}
8 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 4,
}
}
9 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 4,
}
}
10 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 4,
}
}
11 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 3,
nonterminal_produced: 4,
}
}
12 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 4,
}
}
13 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 5,
}
}
14 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 5,
}
}
15 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 6,
}
}
16 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 6,
}
}
17 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 7,
}
}
18 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 0,
nonterminal_produced: 7,
}
}
19 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 8,
}
}
20 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 3,
nonterminal_produced: 8,
}
}
21 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 5,
nonterminal_produced: 8,
}
}
22 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 9,
}
}
23 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 9,
}
}
24 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 10,
}
}
25 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 10,
}
}
26 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 10,
}
}
27 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 11,
}
}
28 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 3,
nonterminal_produced: 11,
}
}
29 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 12,
}
}
30 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 3,
nonterminal_produced: 12,
}
}
31 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 13,
}
}
32 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 3,
nonterminal_produced: 13,
}
}
33 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 14,
}
}
34 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 14,
}
}
35 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 15,
}
}
36 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 15,
}
}
37 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 15,
}
}
38 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 15,
}
}
39 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 15,
}
}
40 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 15,
}
}
41 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 15,
}
}
42 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 15,
}
}
43 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 15,
}
}
44 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 0,
nonterminal_produced: 16,
}
}
45 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 16,
}
}
46 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 0,
nonterminal_produced: 17,
}
}
47 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 17,
}
}
48 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 0,
nonterminal_produced: 18,
}
}
49 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 18,
}
}
50 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 19,
}
}
51 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 0,
nonterminal_produced: 19,
}
}
52 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 20,
}
}
53 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 20,
}
}
54 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 20,
}
}
55 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 21,
}
}
56 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 3,
nonterminal_produced: 21,
}
}
57 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 22,
}
}
58 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 22,
}
}
59 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 22,
}
}
60 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 22,
}
}
61 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 22,
}
}
62 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 4,
nonterminal_produced: 22,
}
}
63 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 22,
}
}
64 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 3,
nonterminal_produced: 23,
}
}
65 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 23,
}
}
66 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 23,
}
}
67 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 23,
}
}
68 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 23,
}
}
69 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 23,
}
}
70 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 24,
}
}
71 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 24,
}
}
72 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 3,
nonterminal_produced: 24,
}
}
73 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 25,
}
}
74 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 25,
}
}
75 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 25,
}
}
76 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 25,
}
}
77 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 25,
}
}
78 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 25,
}
}
79 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 25,
}
}
80 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 25,
}
}
81 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 25,
}
}
82 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 4,
nonterminal_produced: 25,
}
}
83 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 26,
}
}
84 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 26,
}
}
85 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 26,
}
}
86 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 26,
}
}
87 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 27,
}
}
88 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 27,
}
}
89 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 28,
}
}
90 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 28,
}
}
91 => __state_machine::SimulatedReduce::Accept,
_ => panic!("invalid reduction index {__reduce_index}")
}
}
pub(crate) struct GroupParser {
_priv: (),
}

impl Default for GroupParser { fn default() -> Self { Self::new() } }
impl GroupParser {
pub(crate) fn new() -> GroupParser {
GroupParser {
_priv: (),
}
}

#[allow(dead_code)]
pub(crate) fn parse<
    __TOKEN: __ToTriple<>,
    __TOKENS: IntoIterator<Item=__TOKEN>,
>(
&self,
__tokens0: __TOKENS,
) -> Result<Parsed, __lalrpop_util::ParseError<(), Token, Diagnostic>>
{
let __tokens = __tokens0.into_iter();
let mut __tokens = __tokens.map(|t| __ToTriple::to_triple(t));
__state_machine::Parser::drive(
__StateMachine {
__phantom: core::marker::PhantomData::<()>,
},
__tokens,
)
}
}
fn __accepts<
>(
__error_state: Option<i8>,
__states: &[i8],
__opt_integer: Option<usize>,
_: core::marker::PhantomData<()>,
) -> bool
{
let mut __states = __states.to_vec();
__states.extend(__error_state);
loop {
let mut __states_len = __states.len();
let __top = __states[__states_len - 1];
let __action = match __opt_integer {
None => __EOF_ACTION[__top as usize],
Some(__integer) => __action(__top, __integer),
};
if __action == 0 { return false; }
if __action > 0 { return true; }
let (__to_pop, __nt) = match __simulate_reduce(-(__action + 1), core::marker::PhantomData::<()>) {
__state_machine::SimulatedReduce::Reduce {
states_to_pop, nonterminal_produced
} => (states_to_pop, nonterminal_produced),
__state_machine::SimulatedReduce::Accept => return true,
};
__states_len -= __to_pop;
__states.truncate(__states_len);
let __top = __states[__states_len - 1];
let __next_state = __goto(__top, __nt);
__states.push(__next_state);
}
}
fn __reduce<
>(
__action: i8,
__lookahead_start: Option<&()>,
__states: &mut alloc::vec::Vec<i8>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> Option<Result<Parsed,__lalrpop_util::ParseError<(), Token, Diagnostic>>>
{
let (__pop_states, __nonterminal) = match __action {
0 => {
__reduce0(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
1 => {
__reduce1(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
2 => {
__reduce2(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
3 => {
__reduce3(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
4 => {
__reduce4(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
5 => {
__reduce5(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
6 => {
__reduce6(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
7 => {
__reduce7(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
8 => {
__reduce8(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
9 => {
__reduce9(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
10 => {
__reduce10(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
11 => {
__reduce11(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
12 => {
__reduce12(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
13 => {
__reduce13(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
14 => {
__reduce14(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
15 => {
__reduce15(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
16 => {
__reduce16(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
17 => {
__reduce17(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
18 => {
__reduce18(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
19 => {
__reduce19(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
20 => {
__reduce20(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
21 => {
__reduce21(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
22 => {
__reduce22(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
23 => {
__reduce23(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
24 => {
__reduce24(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
25 => {
__reduce25(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
26 => {
__reduce26(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
27 => {
__reduce27(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
28 => {
__reduce28(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
29 => {
__reduce29(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
30 => {
__reduce30(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
31 => {
__reduce31(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
32 => {
__reduce32(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
33 => {
__reduce33(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
34 => {
__reduce34(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
35 => {
__reduce35(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
36 => {
__reduce36(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
37 => {
__reduce37(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
38 => {
__reduce38(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
39 => {
__reduce39(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
40 => {
__reduce40(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
41 => {
__reduce41(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
42 => {
__reduce42(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
43 => {
__reduce43(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
44 => {
__reduce44(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
45 => {
__reduce45(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
46 => {
__reduce46(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
47 => {
__reduce47(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
48 => {
__reduce48(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
49 => {
__reduce49(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
50 => {
__reduce50(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
51 => {
__reduce51(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
52 => {
__reduce52(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
53 => {
__reduce53(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
54 => {
__reduce54(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
55 => {
__reduce55(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
56 => {
__reduce56(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
57 => {
__reduce57(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
58 => {
__reduce58(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
59 => {
__reduce59(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
60 => {
__reduce60(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
61 => {
__reduce61(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
62 => {
__reduce62(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
63 => {
__reduce63(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
64 => {
__reduce64(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
65 => {
__reduce65(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
66 => {
__reduce66(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
67 => {
__reduce67(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
68 => {
__reduce68(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
69 => {
__reduce69(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
70 => {
__reduce70(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
71 => {
__reduce71(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
72 => {
__reduce72(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
73 => {
__reduce73(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
74 => {
__reduce74(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
75 => {
__reduce75(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
76 => {
__reduce76(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
77 => {
__reduce77(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
78 => {
__reduce78(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
79 => {
__reduce79(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
80 => {
__reduce80(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
81 => {
__reduce81(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
82 => {
__reduce82(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
83 => {
__reduce83(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
84 => {
__reduce84(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
85 => {
__reduce85(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
86 => {
__reduce86(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
87 => {
__reduce87(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
88 => {
__reduce88(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
89 => {
__reduce89(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
90 => {
__reduce90(__lookahead_start, __symbols, core::marker::PhantomData::<()>)
}
91 => {
// __Group = Group => ActionFn(0);
let __sym0 = __pop_Variant7(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action0::<>(__sym0);
return Some(Ok(__nt));
}
_ => panic!("invalid action code {__action}")
};
let __states_len = __states.len();
__states.truncate(__states_len - __pop_states);
let __state = *__states.last().unwrap();
let __next_state = __goto(__state, __nonterminal);
__states.push(__next_state);
None
}
#[inline(never)]
fn __symbol_type_mismatch() -> ! {
panic!("symbol type mismatch")
}
fn __pop_Variant2<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), (Token, Type), ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant2(__v), __r)) => (__l, __v, __r),
_ => __symbol_type_mismatch()
}
}
fn __pop_Variant6<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Contents, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant6(__v), __r)) => (__l, __v, __r),
_ => __symbol_type_mismatch()
}
}
fn __pop_Variant13<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Node, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant13(__v), __r)) => (__l, __v, __r),
_ => __symbol_type_mismatch()
}
}
fn __pop_Variant14<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Operand, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant14(__v), __r)) => (__l, __v, __r),
_ => __symbol_type_mismatch()
}
}
fn __pop_Variant3<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Option<(Token, Type)>, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant3(__v), __r)) => (__l, __v, __r),
_ => __symbol_type_mismatch()
}
}
fn __pop_Variant5<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Option<Span>, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant5(__v), __r)) => (__l, __v, __r),
_ => __symbol_type_mismatch()
}
}
fn __pop_Variant1<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Option<Token>, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant1(__v), __r)) => (__l, __v, __r),
_ => __symbol_type_mismatch()
}
}
fn __pop_Variant15<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Parameter, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant15(__v), __r)) => (__l, __v, __r),
_ => __symbol_type_mismatch()
}
}
fn __pop_Variant7<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Parsed, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant7(__v), __r)) => (__l, __v, __r),
_ => __symbol_type_mismatch()
}
}
fn __pop_Variant4<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Span, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant4(__v), __r)) => (__l, __v, __r),
_ => __symbol_type_mismatch()
}
}
fn __pop_Variant0<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Token, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant0(__v), __r)) => (__l, __v, __r),
_ => __symbol_type_mismatch()
}
}
fn __pop_Variant11<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Type, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant11(__v), __r)) => (__l, __v, __r),
_ => __symbol_type_mismatch()
}
}
fn __pop_Variant12<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Value, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant12(__v), __r)) => (__l, __v, __r),
_ => __symbol_type_mismatch()
}
}
fn __pop_Variant8<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Vec<Operand>, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant8(__v), __r)) => (__l, __v, __r),
_ => __symbol_type_mismatch()
}
}
fn __pop_Variant9<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Vec<Parameter>, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant9(__v), __r)) => (__l, __v, __r),
_ => __symbol_type_mismatch()
}
}
fn __pop_Variant10<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Vec<Type>, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant10(__v), __r)) => (__l, __v, __r),
_ => __symbol_type_mismatch()
}
}
fn __reduce0<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// ("=" <String>) = "=", String => ActionFn(67);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action67::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant0(__nt), __end));
(2, 0)
}
fn __reduce1<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// ("=" <String>)? = "=", String => ActionFn(84);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action84::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant1(__nt), __end));
(2, 1)
}
fn __reduce2<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// ("=" <String>)? =  => ActionFn(66);
let __start = __lookahead_start.cloned().or_else(|| __symbols.last().map(|s| s.2.clone())).unwrap_or_default();
let __end = __start.clone();
let __nt = super::__action66::<>(&__start, &__end);
__symbols.push((__start, __Symbol::Variant1(__nt), __end));
(0, 1)
}
fn __reduce3<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// ("to" Type) = "to", Type => ActionFn(64);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant11(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action64::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant2(__nt), __end));
(2, 2)
}
fn __reduce4<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// ("to" Type)? = "to", Type => ActionFn(87);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant11(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action87::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant3(__nt), __end));
(2, 3)
}
fn __reduce5<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// ("to" Type)? =  => ActionFn(63);
let __start = __lookahead_start.cloned().or_else(|| __symbols.last().map(|s| s.2.clone())).unwrap_or_default();
let __end = __start.clone();
let __nt = super::__action63::<>(&__start, &__end);
__symbols.push((__start, __Symbol::Variant3(__nt), __end));
(0, 3)
}
fn __reduce6<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Attribute = Word => ActionFn(30);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action30::<>(__sym0);
__symbols.push((__start, __Symbol::Variant4(__nt), __end));
(1, 4)
}
fn __reduce7<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Attribute = Word, Parens => ActionFn(90);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action90::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant4(__nt), __end));
(2, 4)
}
fn __reduce8<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Attribute = "align", Parens => ActionFn(91);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action91::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant4(__nt), __end));
(2, 4)
}
fn __reduce9<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Attribute = Word, Integer => ActionFn(92);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action92::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant4(__nt), __end));
(2, 4)
}
fn __reduce10<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Attribute = "align", Integer => ActionFn(93);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action93::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant4(__nt), __end));
(2, 4)
}
fn __reduce11<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Attribute = String, "=", String => ActionFn(85);
assert!(__symbols.len() >= 3);
let __sym2 = __pop_Variant0(__symbols);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action85::<>(__sym0, __sym1, __sym2);
__symbols.push((__start, __Symbol::Variant4(__nt), __end));
(3, 4)
}
fn __reduce12<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Attribute = String => ActionFn(86);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action86::<>(__sym0);
__symbols.push((__start, __Symbol::Variant4(__nt), __end));
(1, 4)
}
fn __reduce13<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// AttributeKey = Word => ActionFn(34);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action34::<>(__sym0);
__symbols.push((__start, __Symbol::Variant0(__nt), __end));
(1, 5)
}
fn __reduce14<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// AttributeKey = "align" => ActionFn(35);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action35::<>(__sym0);
__symbols.push((__start, __Symbol::Variant0(__nt), __end));
(1, 5)
}
fn __reduce15<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// AttributeSpan = Attribute => ActionFn(28);
let __sym0 = __pop_Variant4(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action28::<>(__sym0);
__symbols.push((__start, __Symbol::Variant4(__nt), __end));
(1, 6)
}
fn __reduce16<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// AttributeSpan = AttributeSpan, Attribute => ActionFn(29);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant4(__symbols);
let __sym0 = __pop_Variant4(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action29::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant4(__nt), __end));
(2, 6)
}
fn __reduce17<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// AttributeSpan? = AttributeSpan => ActionFn(70);
let __sym0 = __pop_Variant4(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action70::<>(__sym0);
__symbols.push((__start, __Symbol::Variant5(__nt), __end));
(1, 7)
}
fn __reduce18<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// AttributeSpan? =  => ActionFn(71);
let __start = __lookahead_start.cloned().or_else(|| __symbols.last().map(|s| s.2.clone())).unwrap_or_default();
let __end = __start.clone();
let __nt = super::__action71::<>(&__start, &__end);
__symbols.push((__start, __Symbol::Variant5(__nt), __end));
(0, 7)
}
fn __reduce19<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Contents = List<Type> => ActionFn(4);
let __sym0 = __pop_Variant10(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action4::<>(__sym0);
__symbols.push((__start, __Symbol::Variant6(__nt), __end));
(1, 8)
}
fn __reduce20<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Contents = Integer, Word, Type => ActionFn(5);
assert!(__symbols.len() >= 3);
let __sym2 = __pop_Variant11(__symbols);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action5::<>(__sym0, __sym1, __sym2);
__symbols.push((__start, __Symbol::Variant6(__nt), __end));
(3, 8)
}
fn __reduce21<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Contents = Word, Word, Integer, Word, Type => ActionFn(6);
assert!(__symbols.len() >= 5);
let __sym4 = __pop_Variant11(__symbols);
let __sym3 = __pop_Variant0(__symbols);
let __sym2 = __pop_Variant0(__symbols);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym4.2.clone();
let __nt = super::__action6::<>(__sym0, __sym1, __sym2, __sym3, __sym4);
__symbols.push((__start, __Symbol::Variant6(__nt), __end));
(5, 8)
}
fn __reduce22<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Expression = Word, Parens => ActionFn(60);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action60::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant4(__nt), __end));
(2, 9)
}
fn __reduce23<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Expression = Word, Expression => ActionFn(61);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant4(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action61::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant4(__nt), __end));
(2, 9)
}
fn __reduce24<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Group = ReadContents, Contents => ActionFn(1);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant6(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action1::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant7(__nt), __end));
(2, 10)
}
fn __reduce25<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Group = ReadParameters, Parameters => ActionFn(2);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant9(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action2::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant7(__nt), __end));
(2, 10)
}
fn __reduce26<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Group = ReadOperands, List<Operand> => ActionFn(3);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant8(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action3::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant7(__nt), __end));
(2, 10)
}
fn __reduce27<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Items<Operand> = Operand => ActionFn(80);
let __sym0 = __pop_Variant14(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action80::<>(__sym0);
__symbols.push((__start, __Symbol::Variant8(__nt), __end));
(1, 11)
}
fn __reduce28<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Items<Operand> = Items<Operand>, ",", Operand => ActionFn(81);
assert!(__symbols.len() >= 3);
let __sym2 = __pop_Variant14(__symbols);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant8(__symbols);
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action81::<>(__sym0, __sym1, __sym2);
__symbols.push((__start, __Symbol::Variant8(__nt), __end));
(3, 11)
}
fn __reduce29<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Items<Parameter> = Parameter => ActionFn(72);
let __sym0 = __pop_Variant15(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action72::<>(__sym0);
__symbols.push((__start, __Symbol::Variant9(__nt), __end));
(1, 12)
}
fn __reduce30<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Items<Parameter> = Items<Parameter>, ",", Parameter => ActionFn(73);
assert!(__symbols.len() >= 3);
let __sym2 = __pop_Variant15(__symbols);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant9(__symbols);
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action73::<>(__sym0, __sym1, __sym2);
__symbols.push((__start, __Symbol::Variant9(__nt), __end));
(3, 12)
}
fn __reduce31<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Items<Type> = Type => ActionFn(82);
let __sym0 = __pop_Variant11(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action82::<>(__sym0);
__symbols.push((__start, __Symbol::Variant10(__nt), __end));
(1, 13)
}
fn __reduce32<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Items<Type> = Items<Type>, ",", Type => ActionFn(83);
assert!(__symbols.len() >= 3);
let __sym2 = __pop_Variant11(__symbols);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant10(__symbols);
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action83::<>(__sym0, __sym1, __sym2);
__symbols.push((__start, __Symbol::Variant10(__nt), __end));
(3, 13)
}
fn __reduce33<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// KnownType = OpaquePointer => ActionFn(9);
let __sym0 = __pop_Variant11(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action9::<>(__sym0);
__symbols.push((__start, __Symbol::Variant11(__nt), __end));
(1, 14)
}
fn __reduce34<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// KnownType = Pointee => ActionFn(10);
let __sym0 = __pop_Variant11(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action10::<>(__sym0);
__symbols.push((__start, __Symbol::Variant11(__nt), __end));
(1, 14)
}
fn __reduce35<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// KnownValue = Scalar => ActionFn(47);
let __sym0 = __pop_Variant12(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action47::<>(__sym0);
__symbols.push((__start, __Symbol::Variant12(__nt), __end));
(1, 15)
}
fn __reduce36<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// KnownValue = Float => ActionFn(48);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action48::<>(__sym0);
__symbols.push((__start, __Symbol::Variant12(__nt), __end));
(1, 15)
}
fn __reduce37<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// KnownValue = Braces => ActionFn(49);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action49::<>(__sym0);
__symbols.push((__start, __Symbol::Variant12(__nt), __end));
(1, 15)
}
fn __reduce38<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// KnownValue = Brackets => ActionFn(50);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action50::<>(__sym0);
__symbols.push((__start, __Symbol::Variant12(__nt), __end));
(1, 15)
}
fn __reduce39<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// KnownValue = Angles => ActionFn(51);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action51::<>(__sym0);
__symbols.push((__start, __Symbol::Variant12(__nt), __end));
(1, 15)
}
fn __reduce40<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// KnownValue = "c", String => ActionFn(52);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action52::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant12(__nt), __end));
(2, 15)
}
fn __reduce41<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// KnownValue = Integer => ActionFn(53);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action53::<>(__sym0);
__symbols.push((__start, __Symbol::Variant12(__nt), __end));
(1, 15)
}
fn __reduce42<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// KnownValue = Expression => ActionFn(54);
let __sym0 = __pop_Variant4(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action54::<>(__sym0);
__symbols.push((__start, __Symbol::Variant12(__nt), __end));
(1, 15)
}
fn __reduce43<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// KnownValue = Expression, Parens => ActionFn(55);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant4(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action55::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant12(__nt), __end));
(2, 15)
}
fn __reduce44<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// List<Operand> =  => ActionFn(78);
let __start = __lookahead_start.cloned().or_else(|| __symbols.last().map(|s| s.2.clone())).unwrap_or_default();
let __end = __start.clone();
let __nt = super::__action78::<>(&__start, &__end);
__symbols.push((__start, __Symbol::Variant8(__nt), __end));
(0, 16)
}
fn __reduce45<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// List<Operand> = Items<Operand> => ActionFn(79);
let __sym0 = __pop_Variant8(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action79::<>(__sym0);
__symbols.push((__start, __Symbol::Variant8(__nt), __end));
(1, 16)
}
fn __reduce46<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// List<Parameter> =  => ActionFn(74);
let __start = __lookahead_start.cloned().or_else(|| __symbols.last().map(|s| s.2.clone())).unwrap_or_default();
let __end = __start.clone();
let __nt = super::__action74::<>(&__start, &__end);
__symbols.push((__start, __Symbol::Variant9(__nt), __end));
(0, 17)
}
fn __reduce47<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// List<Parameter> = Items<Parameter> => ActionFn(75);
let __sym0 = __pop_Variant9(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action75::<>(__sym0);
__symbols.push((__start, __Symbol::Variant9(__nt), __end));
(1, 17)
}
fn __reduce48<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// List<Type> =  => ActionFn(76);
let __start = __lookahead_start.cloned().or_else(|| __symbols.last().map(|s| s.2.clone())).unwrap_or_default();
let __end = __start.clone();
let __nt = super::__action76::<>(&__start, &__end);
__symbols.push((__start, __Symbol::Variant10(__nt), __end));
(0, 18)
}
fn __reduce49<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// List<Type> = Items<Type> => ActionFn(77);
let __sym0 = __pop_Variant10(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action77::<>(__sym0);
__symbols.push((__start, __Symbol::Variant10(__nt), __end));
(1, 18)
}
fn __reduce50<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Local? = Local => ActionFn(68);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action68::<>(__sym0);
__symbols.push((__start, __Symbol::Variant1(__nt), __end));
(1, 19)
}
fn __reduce51<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Local? =  => ActionFn(69);
let __start = __lookahead_start.cloned().or_else(|| __symbols.last().map(|s| s.2.clone())).unwrap_or_default();
let __end = __start.clone();
let __nt = super::__action69::<>(&__start, &__end);
__symbols.push((__start, __Symbol::Variant1(__nt), __end));
(0, 19)
}
fn __reduce52<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Node = NodeId => ActionFn(42);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action42::<>(__sym0);
__symbols.push((__start, __Symbol::Variant13(__nt), __end));
(1, 20)
}
fn __reduce53<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Node = Tuple => ActionFn(43);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action43::<>(__sym0);
__symbols.push((__start, __Symbol::Variant13(__nt), __end));
(1, 20)
}
fn __reduce54<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Node = MetadataName, Parens => ActionFn(44);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action44::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant13(__nt), __end));
(2, 20)
}
fn __reduce55<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// OpaquePointer = "ptr" => ActionFn(11);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action11::<>(__sym0);
__symbols.push((__start, __Symbol::Variant11(__nt), __end));
(1, 21)
}
fn __reduce56<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// OpaquePointer = "ptr", "addrspace", Parens => ActionFn(12);
assert!(__symbols.len() >= 3);
let __sym2 = __pop_Variant0(__symbols);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action12::<>(__sym0, __sym1, __sym2);
__symbols.push((__start, __Symbol::Variant11(__nt), __end));
(3, 21)
}
fn __reduce57<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Operand = ConstantWord => ActionFn(36);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action36::<>(__sym0);
__symbols.push((__start, __Symbol::Variant14(__nt), __end));
(1, 22)
}
fn __reduce58<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Operand = MetadataString => ActionFn(37);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action37::<>(__sym0);
__symbols.push((__start, __Symbol::Variant14(__nt), __end));
(1, 22)
}
fn __reduce59<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Operand = Node => ActionFn(38);
let __sym0 = __pop_Variant13(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action38::<>(__sym0);
__symbols.push((__start, __Symbol::Variant14(__nt), __end));
(1, 22)
}
fn __reduce60<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Operand = "metadata", MetadataString => ActionFn(39);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action39::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant14(__nt), __end));
(2, 22)
}
fn __reduce61<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Operand = "metadata", Node => ActionFn(40);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant13(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action40::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant14(__nt), __end));
(2, 22)
}
fn __reduce62<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Operand = Type, Value, "to", Type => ActionFn(88);
assert!(__symbols.len() >= 4);
let __sym3 = __pop_Variant11(__symbols);
let __sym2 = __pop_Variant0(__symbols);
let __sym1 = __pop_Variant12(__symbols);
let __sym0 = __pop_Variant11(__symbols);
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action88::<>(__sym0, __sym1, __sym2, __sym3);
__symbols.push((__start, __Symbol::Variant14(__nt), __end));
(4, 22)
}
fn __reduce63<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Operand = Type, Value => ActionFn(89);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant12(__symbols);
let __sym0 = __pop_Variant11(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action89::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant14(__nt), __end));
(2, 22)
}
fn __reduce64<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Parameter = Type, AttributeSpan, Local => ActionFn(96);
assert!(__symbols.len() >= 3);
let __sym2 = __pop_Variant0(__symbols);
let __sym1 = __pop_Variant4(__symbols);
let __sym0 = __pop_Variant11(__symbols);
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action96::<>(__sym0, __sym1, __sym2);
__symbols.push((__start, __Symbol::Variant15(__nt), __end));
(3, 23)
}
fn __reduce65<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Parameter = Type, AttributeSpan => ActionFn(97);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant4(__symbols);
let __sym0 = __pop_Variant11(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action97::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant15(__nt), __end));
(2, 23)
}
fn __reduce66<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Parameter = Type, Local => ActionFn(98);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant11(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action98::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant15(__nt), __end));
(2, 23)
}
fn __reduce67<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Parameter = Type => ActionFn(99);
let __sym0 = __pop_Variant11(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action99::<>(__sym0);
__symbols.push((__start, __Symbol::Variant15(__nt), __end));
(1, 23)
}
fn __reduce68<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Parameter = "metadata", Local => ActionFn(100);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action100::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant15(__nt), __end));
(2, 23)
}
fn __reduce69<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Parameter = "metadata" => ActionFn(101);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action101::<>(__sym0);
__symbols.push((__start, __Symbol::Variant15(__nt), __end));
(1, 23)
}
fn __reduce70<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Parameters = List<Parameter> => ActionFn(23);
let __sym0 = __pop_Variant9(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action23::<>(__sym0);
__symbols.push((__start, __Symbol::Variant9(__nt), __end));
(1, 24)
}
fn __reduce71<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Parameters = "..." => ActionFn(24);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action24::<>(__sym0);
__symbols.push((__start, __Symbol::Variant9(__nt), __end));
(1, 24)
}
fn __reduce72<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Parameters = Items<Parameter>, ",", "..." => ActionFn(25);
assert!(__symbols.len() >= 3);
let __sym2 = __pop_Variant0(__symbols);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant9(__symbols);
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action25::<>(__sym0, __sym1, __sym2);
__symbols.push((__start, __Symbol::Variant9(__nt), __end));
(3, 24)
}
fn __reduce73<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Pointee = IntegerType => ActionFn(13);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action13::<>(__sym0);
__symbols.push((__start, __Symbol::Variant11(__nt), __end));
(1, 25)
}
fn __reduce74<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Pointee = SimpleType => ActionFn(14);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action14::<>(__sym0);
__symbols.push((__start, __Symbol::Variant11(__nt), __end));
(1, 25)
}
fn __reduce75<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Pointee = TargetType => ActionFn(15);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action15::<>(__sym0);
__symbols.push((__start, __Symbol::Variant11(__nt), __end));
(1, 25)
}
fn __reduce76<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Pointee = Local => ActionFn(16);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action16::<>(__sym0);
__symbols.push((__start, __Symbol::Variant11(__nt), __end));
(1, 25)
}
fn __reduce77<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Pointee = Braces => ActionFn(17);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action17::<>(__sym0);
__symbols.push((__start, __Symbol::Variant11(__nt), __end));
(1, 25)
}
fn __reduce78<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Pointee = Brackets => ActionFn(18);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action18::<>(__sym0);
__symbols.push((__start, __Symbol::Variant11(__nt), __end));
(1, 25)
}
fn __reduce79<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Pointee = Angles => ActionFn(19);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action19::<>(__sym0);
__symbols.push((__start, __Symbol::Variant11(__nt), __end));
(1, 25)
}
fn __reduce80<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Pointee = KnownType, Parens => ActionFn(20);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant11(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action20::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant11(__nt), __end));
(2, 25)
}
fn __reduce81<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Pointee = Pointee, "*" => ActionFn(21);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant11(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action21::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant11(__nt), __end));
(2, 25)
}
fn __reduce82<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Pointee = Pointee, "addrspace", Parens, "*" => ActionFn(22);
assert!(__symbols.len() >= 4);
let __sym3 = __pop_Variant0(__symbols);
let __sym2 = __pop_Variant0(__symbols);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant11(__symbols);
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action22::<>(__sym0, __sym1, __sym2, __sym3);
__symbols.push((__start, __Symbol::Variant11(__nt), __end));
(4, 25)
}
fn __reduce83<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Scalar = Local => ActionFn(56);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action56::<>(__sym0);
__symbols.push((__start, __Symbol::Variant12(__nt), __end));
(1, 26)
}
fn __reduce84<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Scalar = Global => ActionFn(57);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action57::<>(__sym0);
__symbols.push((__start, __Symbol::Variant12(__nt), __end));
(1, 26)
}
fn __reduce85<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Scalar = ConstantWord => ActionFn(58);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action58::<>(__sym0);
__symbols.push((__start, __Symbol::Variant12(__nt), __end));
(1, 26)
}
fn __reduce86<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Scalar = Word, Global => ActionFn(59);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action59::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant12(__nt), __end));
(2, 26)
}
fn __reduce87<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Type = KnownType => ActionFn(7);
let __sym0 = __pop_Variant11(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action7::<>(__sym0);
__symbols.push((__start, __Symbol::Variant11(__nt), __end));
(1, 27)
}
fn __reduce88<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Type = Word => ActionFn(8);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action8::<>(__sym0);
__symbols.push((__start, __Symbol::Variant11(__nt), __end));
(1, 27)
}
fn __reduce89<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Value = KnownValue => ActionFn(45);
let __sym0 = __pop_Variant12(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action45::<>(__sym0);
__symbols.push((__start, __Symbol::Variant12(__nt), __end));
(1, 28)
}
fn __reduce90<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Value = Word => ActionFn(46);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action46::<>(__sym0);
__symbols.push((__start, __Symbol::Variant12(__nt), __end));
(1, 28)
}
}
#[allow(unused_imports)]
pub(crate) use self::__parse__Group::GroupParser;

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action0<
>(
(_, __0, _): ((), Parsed, ()),
) -> Parsed
{
__0
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action1<
>(
(_, _, _): ((), Token, ()),
(_, __0, _): ((), Contents, ()),
) -> Parsed
{
Parsed::Contents(__0)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action2<
>(
(_, _, _): ((), Token, ()),
(_, __0, _): ((), Vec<Parameter>, ()),
) -> Parsed
{
Parsed::Parameters(__0)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action3<
>(
(_, _, _): ((), Token, ()),
(_, __0, _): ((), Vec<Operand>, ()),
) -> Parsed
{
Parsed::Operands(__0)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action4<
>(
(_, __0, _): ((), Vec<Type>, ()),
) -> Contents
{
Contents::Types(__0)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action5<
>(
(_, count, _): ((), Token, ()),
(_, _, _): ((), Token, ()),
(_, element, _): ((), Type, ()),
) -> Contents
{
Contents::Sequence { count: count.span, is_scalable: false, element }
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action6<
>(
(_, _, _): ((), Token, ()),
(_, _, _): ((), Token, ()),
(_, count, _): ((), Token, ()),
(_, _, _): ((), Token, ()),
(_, element, _): ((), Type, ()),
) -> Contents
{
Contents::Sequence { count: count.span, is_scalable: true, element }
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action7<
>(
(_, __0, _): ((), Type, ()),
) -> Type
{
__0
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action8<
>(
(_, __0, _): ((), Token, ()),
) -> Type
{
Type::new(Shape::Simple, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action9<
>(
(_, __0, _): ((), Type, ()),
) -> Type
{
__0
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action10<
>(
(_, __0, _): ((), Type, ()),
) -> Type
{
__0
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action11<
>(
(_, __0, _): ((), Token, ()),
) -> Type
{
Type::new(Shape::OpaquePointer, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action12<
>(
(_, start, _): ((), Token, ()),
(_, _, _): ((), Token, ()),
(_, space, _): ((), Token, ()),
) -> Type
{
Type::pointer(Shape::OpaquePointer, start.span, Some(space), space)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action13<
>(
(_, __0, _): ((), Token, ()),
) -> Type
{
Type::new(Shape::Integer, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action14<
>(
(_, __0, _): ((), Token, ()),
) -> Type
{
Type::new(Shape::Simple, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action15<
>(
(_, __0, _): ((), Token, ()),
) -> Type
{
Type::new(Shape::Target, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action16<
>(
(_, __0, _): ((), Token, ()),
) -> Type
{
Type::new(Shape::Named, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action17<
>(
(_, __0, _): ((), Token, ()),
) -> Type
{
Type::new(Shape::Struct, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action18<
>(
(_, __0, _): ((), Token, ()),
) -> Type
{
Type::new(Shape::Array, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action19<
>(
(_, __0, _): ((), Token, ()),
) -> Type
{
Type::new(Shape::VectorOrPacked, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action20<
>(
(_, result, _): ((), Type, ()),
(_, end, _): ((), Token, ()),
) -> Type
{
Type::new(Shape::Function, result.span.to(end.span))
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action21<
>(
(_, to, _): ((), Type, ()),
(_, end, _): ((), Token, ()),
) -> Type
{
Type::pointer(Shape::TypedPointer, to.span, None, end)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action22<
>(
(_, to, _): ((), Type, ()),
(_, _, _): ((), Token, ()),
(_, space, _): ((), Token, ()),
(_, end, _): ((), Token, ()),
) -> Type
{
Type::pointer(Shape::TypedPointer, to.span, Some(space), end)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action23<
>(
(_, __0, _): ((), Vec<Parameter>, ()),
) -> Vec<Parameter>
{
__0
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action24<
>(
(_, __0, _): ((), Token, ()),
) -> Vec<Parameter>
{
Vec::new()
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action25<
>(
(_, __0, _): ((), Vec<Parameter>, ()),
(_, _, _): ((), Token, ()),
(_, _, _): ((), Token, ()),
) -> Vec<Parameter>
{
__0
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action26<
>(
(_, ty, _): ((), Type, ()),
(_, attributes, _): ((), Option<Span>, ()),
(_, name, _): ((), Option<Token>, ()),
) -> Parameter
{
Parameter { ty, attributes, name: name.map(|name| name.span) }
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action27<
>(
(_, ty, _): ((), Token, ()),
(_, name, _): ((), Option<Token>, ()),
) -> Parameter
{
Parameter { ty: Type::new(Shape::Simple, ty.span), attributes: None, name: name.map(|name| name.span) }
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action28<
>(
(_, __0, _): ((), Span, ()),
) -> Span
{
__0
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action29<
>(
(_, start, _): ((), Span, ()),
(_, end, _): ((), Span, ()),
) -> Span
{
start.to(end)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action30<
>(
(_, __0, _): ((), Token, ()),
) -> Span
{
__0.span
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action31<
>(
(_, key, _): ((), Token, ()),
(_, value, _): ((), Token, ()),
) -> Span
{
key.span.to(value.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action32<
>(
(_, key, _): ((), Token, ()),
(_, value, _): ((), Token, ()),
) -> Span
{
key.span.to(value.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action33<
>(
(_, key, _): ((), Token, ()),
(_, value, _): ((), Option<Token>, ()),
) -> Span
{
key.span.to(value.unwrap_or(key).span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action34<
>(
(_, __0, _): ((), Token, ()),
) -> Token
{
__0
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action35<
>(
(_, __0, _): ((), Token, ()),
) -> Token
{
__0
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action36<
>(
(_, __0, _): ((), Token, ()),
) -> Operand
{
Operand::Null(__0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action37<
>(
(_, string, _): ((), Token, ()),
) -> Operand
{
Operand::String(string.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action38<
>(
(_, node, _): ((), Node, ()),
) -> Operand
{
Operand::Node(node)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action39<
>(
(_, start, _): ((), Token, ()),
(_, string, _): ((), Token, ()),
) -> Operand
{
Operand::String(start.span.to(string.span))
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action40<
>(
(_, start, _): ((), Token, ()),
(_, node, _): ((), Node, ()),
) -> Operand
{
Operand::Node(Node { span: start.span.to(node.span), ..node })
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action41<
>(
(_, ty, _): ((), Type, ()),
(_, value, _): ((), Value, ()),
(_, _, _): ((), Option<(Token, Type)>, ()),
) -> Operand
{
Operand::Value { ty, value }
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action42<
>(
(_, __0, _): ((), Token, ()),
) -> Node
{
Node { form: NodeForm::Numbered, span: __0.span }
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action43<
>(
(_, __0, _): ((), Token, ()),
) -> Node
{
Node { form: NodeForm::Tuple, span: __0.span }
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action44<
>(
(_, start, _): ((), Token, ()),
(_, end, _): ((), Token, ()),
) -> Node
{
Node { form: NodeForm::Specialized, span: start.span.to(end.span) }
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action45<
>(
(_, __0, _): ((), Value, ()),
) -> Value
{
__0
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action46<
>(
(_, __0, _): ((), Token, ()),
) -> Value
{
Value::new(ValueForm::Other, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action47<
>(
(_, __0, _): ((), Value, ()),
) -> Value
{
__0
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action48<
>(
(_, __0, _): ((), Token, ()),
) -> Value
{
Value::new(ValueForm::Float, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action49<
>(
(_, __0, _): ((), Token, ()),
) -> Value
{
Value::new(ValueForm::Aggregate, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action50<
>(
(_, __0, _): ((), Token, ()),
) -> Value
{
Value::new(ValueForm::Aggregate, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action51<
>(
(_, __0, _): ((), Token, ()),
) -> Value
{
Value::new(ValueForm::Aggregate, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action52<
>(
(_, start, _): ((), Token, ()),
(_, end, _): ((), Token, ()),
) -> Value
{
Value::new(ValueForm::Bytes, start.span.to(end.span))
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action53<
>(
(_, __0, _): ((), Token, ()),
) -> Value
{
Value::new(ValueForm::Integer, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action54<
>(
(_, __0, _): ((), Span, ()),
) -> Value
{
Value::new(ValueForm::Expression, __0)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action55<
>(
(_, start, _): ((), Span, ()),
(_, end, _): ((), Token, ()),
) -> Value
{
Value::new(ValueForm::Expression, start.to(end.span))
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action56<
>(
(_, __0, _): ((), Token, ()),
) -> Value
{
Value::new(ValueForm::Local, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action57<
>(
(_, __0, _): ((), Token, ()),
) -> Value
{
Value::new(ValueForm::Global, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action58<
>(
(_, __0, _): ((), Token, ()),
) -> Value
{
Value::new(ValueForm::Keyword, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action59<
>(
(_, start, _): ((), Token, ()),
(_, end, _): ((), Token, ()),
) -> Value
{
Value::new(ValueForm::Other, start.span.to(end.span))
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action60<
>(
(_, start, _): ((), Token, ()),
(_, end, _): ((), Token, ()),
) -> Span
{
start.span.to(end.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action61<
>(
(_, start, _): ((), Token, ()),
(_, rest, _): ((), Span, ()),
) -> Span
{
start.span.to(rest)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action62<
>(
(_, __0, _): ((), (Token, Type), ()),
) -> Option<(Token, Type)>
{
Some(__0)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action63<
>(
__lookbehind: &(),
__lookahead: &(),
) -> Option<(Token, Type)>
{
None
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action64<
>(
(_, __0, _): ((), Token, ()),
(_, __1, _): ((), Type, ()),
) -> (Token, Type)
{
(__0, __1)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action65<
>(
(_, __0, _): ((), Token, ()),
) -> Option<Token>
{
Some(__0)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action66<
>(
__lookbehind: &(),
__lookahead: &(),
) -> Option<Token>
{
None
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action67<
>(
(_, _, _): ((), Token, ()),
(_, __0, _): ((), Token, ()),
) -> Token
{
__0
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action68<
>(
(_, __0, _): ((), Token, ()),
) -> Option<Token>
{
Some(__0)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action69<
>(
__lookbehind: &(),
__lookahead: &(),
) -> Option<Token>
{
None
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action70<
>(
(_, __0, _): ((), Span, ()),
) -> Option<Span>
{
Some(__0)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action71<
>(
__lookbehind: &(),
__lookahead: &(),
) -> Option<Span>
{
None
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action72<
>(
(_, __0, _): ((), Parameter, ()),
) -> Vec<Parameter>
{
vec![__0]
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action73<
>(
(_, mut items, _): ((), Vec<Parameter>, ()),
(_, _, _): ((), Token, ()),
(_, item, _): ((), Parameter, ()),
) -> Vec<Parameter>
{
{ items.push(item); items }
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action74<
>(
__lookbehind: &(),
__lookahead: &(),
) -> Vec<Parameter>
{
Vec::new()
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action75<
>(
(_, __0, _): ((), Vec<Parameter>, ()),
) -> Vec<Parameter>
{
__0
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action76<
>(
__lookbehind: &(),
__lookahead: &(),
) -> Vec<Type>
{
Vec::new()
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action77<
>(
(_, __0, _): ((), Vec<Type>, ()),
) -> Vec<Type>
{
__0
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action78<
>(
__lookbehind: &(),
__lookahead: &(),
) -> Vec<Operand>
{
Vec::new()
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action79<
>(
(_, __0, _): ((), Vec<Operand>, ()),
) -> Vec<Operand>
{
__0
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action80<
>(
(_, __0, _): ((), Operand, ()),
) -> Vec<Operand>
{
vec![__0]
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action81<
>(
(_, mut items, _): ((), Vec<Operand>, ()),
(_, _, _): ((), Token, ()),
(_, item, _): ((), Operand, ()),
) -> Vec<Operand>
{
{ items.push(item); items }
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action82<
>(
(_, __0, _): ((), Type, ()),
) -> Vec<Type>
{
vec![__0]
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action83<
>(
(_, mut items, _): ((), Vec<Type>, ()),
(_, _, _): ((), Token, ()),
(_, item, _): ((), Type, ()),
) -> Vec<Type>
{
{ items.push(item); items }
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action84<
>(
__0: ((), Token, ()),
__1: ((), Token, ()),
) -> Option<Token>
{
let __start0 = __0.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action67(
__0,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action65(
__temp0,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action85<
>(
__0: ((), Token, ()),
__1: ((), Token, ()),
__2: ((), Token, ()),
) -> Span
{
let __start0 = __1.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action84(
__1,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action33(
__0,
__temp0,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action86<
>(
__0: ((), Token, ()),
) -> Span
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action66(
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action33(
__0,
__temp0,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action87<
>(
__0: ((), Token, ()),
__1: ((), Type, ()),
) -> Option<(Token, Type)>
{
let __start0 = __0.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action64(
__0,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action62(
__temp0,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action88<
>(
__0: ((), Type, ()),
__1: ((), Value, ()),
__2: ((), Token, ()),
__3: ((), Type, ()),
) -> Operand
{
let __start0 = __2.0.clone();
let __end0 = __3.2.clone();
let __temp0 = __action87(
__2,
__3,
);
let __temp0 = (__start0, __temp0, __end0);
__action41(
__0,
__1,
__temp0,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action89<
>(
__0: ((), Type, ()),
__1: ((), Value, ()),
) -> Operand
{
let __start0 = __1.2.clone();
let __end0 = __1.2.clone();
let __temp0 = __action63(
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action41(
__0,
__1,
__temp0,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action90<
>(
__0: ((), Token, ()),
__1: ((), Token, ()),
) -> Span
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action34(
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action31(
__temp0,
__1,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action91<
>(
__0: ((), Token, ()),
__1: ((), Token, ()),
) -> Span
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action35(
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action31(
__temp0,
__1,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action92<
>(
__0: ((), Token, ()),
__1: ((), Token, ()),
) -> Span
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action34(
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action32(
__temp0,
__1,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action93<
>(
__0: ((), Token, ()),
__1: ((), Token, ()),
) -> Span
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action35(
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action32(
__temp0,
__1,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action94<
>(
__0: ((), Type, ()),
__1: ((), Span, ()),
__2: ((), Option<Token>, ()),
) -> Parameter
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action70(
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action26(
__0,
__temp0,
__2,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action95<
>(
__0: ((), Type, ()),
__1: ((), Option<Token>, ()),
) -> Parameter
{
let __start0 = __0.2.clone();
let __end0 = __1.0.clone();
let __temp0 = __action71(
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action26(
__0,
__temp0,
__1,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action96<
>(
__0: ((), Type, ()),
__1: ((), Span, ()),
__2: ((), Token, ()),
) -> Parameter
{
let __start0 = __2.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action68(
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action94(
__0,
__1,
__temp0,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action97<
>(
__0: ((), Type, ()),
__1: ((), Span, ()),
) -> Parameter
{
let __start0 = __1.2.clone();
let __end0 = __1.2.clone();
let __temp0 = __action69(
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action94(
__0,
__1,
__temp0,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action98<
>(
__0: ((), Type, ()),
__1: ((), Token, ()),
) -> Parameter
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action68(
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action95(
__0,
__temp0,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action99<
>(
__0: ((), Type, ()),
) -> Parameter
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action69(
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action95(
__0,
__temp0,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action100<
>(
__0: ((), Token, ()),
__1: ((), Token, ()),
) -> Parameter
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action68(
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action27(
__0,
__temp0,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action101<
>(
__0: ((), Token, ()),
) -> Parameter
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action69(
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action27(
__0,
__temp0,
)
}

#[allow(clippy::type_complexity, dead_code)]
pub(crate) trait __ToTriple<>
{
fn to_triple(self) -> Result<((),Token,()), __lalrpop_util::ParseError<(), Token, Diagnostic>>;
}

impl<> __ToTriple<> for Token
{
fn to_triple(self) -> Result<((),Token,()), __lalrpop_util::ParseError<(), Token, Diagnostic>> {
Ok(((), self, ()))
}
}
impl<> __ToTriple<> for Result<Token,Diagnostic>
{
fn to_triple(self) -> Result<((),Token,()), __lalrpop_util::ParseError<(), Token, Diagnostic>> {
match self {
Ok(v) => Ok(((), v, ())),
Err(error) => Err(__lalrpop_util::ParseError::User { error }),
}
}
}
