// auto-generated: "lalrpop 0.23.2"
// sha3: afdb46ff5ec40986db3995100b2338e16a12c9bf749e7b5ebe2613410e5200c1
// features: 
use crate::base::diagnostic::Diagnostic;
use crate::base::span::Span;
use crate::syntax::parse::ast::*;
use crate::syntax::parse::groups::Parsed;
use crate::syntax::lex::token::{Kind, Token};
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
use crate::syntax::parse::ast::*;
use crate::syntax::parse::groups::Parsed;
use crate::syntax::lex::token::{Kind, Token};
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
Variant2(Span),
Variant3(Option<Span>),
Variant4(Contents),
Variant5(Parsed),
Variant6(Vec<Parameter>),
Variant7(Vec<Type>),
Variant8(Type),
Variant9(Parameter),
}
const __ACTION: &[i8] = &[
// State 0
2,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 1
0,0,18,0,0,0,0,0,0,0,27,23,25,26,22,0,24,0,20,21,19,
// State 2
0,0,18,33,0,0,0,0,0,32,34,23,25,26,0,0,24,0,20,21,19,
// State 3
0,0,0,0,0,41,0,-39,0,0,44,0,0,0,0,43,42,0,0,0,0,
// State 4
0,0,18,0,0,0,0,0,0,0,34,23,25,26,0,0,24,0,20,21,19,
// State 5
0,0,18,0,0,0,0,0,0,0,34,23,25,26,0,0,24,0,20,21,19,
// State 6
0,0,18,33,0,0,0,0,0,52,34,23,25,26,0,0,24,0,20,21,19,
// State 7
0,0,0,0,0,41,0,-37,0,0,44,0,0,0,0,43,54,0,0,0,0,
// State 8
0,0,18,0,0,0,0,0,0,0,34,23,25,26,0,0,24,0,20,21,19,
// State 9
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 10
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 11
0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 12
0,0,0,0,0,-55,0,-55,0,0,-55,0,0,0,0,-55,-55,35,0,0,0,
// State 13
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 14
0,0,0,0,0,-26,0,-26,0,0,-26,0,0,0,0,-26,-26,-26,0,0,0,
// State 15
0,0,0,0,37,-27,0,-27,36,0,-27,0,0,0,0,-27,-27,-27,0,0,0,
// State 16
0,0,0,0,0,0,0,-24,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 17
0,0,0,0,38,-34,0,-34,0,0,-34,0,0,0,0,-34,-34,-34,0,0,0,
// State 18
0,0,0,0,-51,-51,0,-51,-51,0,-51,0,0,0,0,-51,-51,-51,0,0,0,
// State 19
0,0,0,0,-49,-49,0,-49,-49,0,-49,0,0,0,0,-49,-49,-49,0,0,0,
// State 20
0,0,0,0,-50,-50,0,-50,-50,0,-50,0,0,0,0,-50,-50,-50,0,0,0,
// State 21
0,0,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,0,0,
// State 22
0,0,0,0,-45,-45,0,-45,-45,0,-45,0,0,0,0,-45,-45,-45,0,0,0,
// State 23
0,0,0,0,-48,-48,0,-48,-48,0,-48,0,0,0,0,-48,-48,-48,0,0,0,
// State 24
0,0,0,0,-46,-46,0,-46,-46,0,-46,0,0,0,0,-46,-46,-46,0,0,0,
// State 25
0,0,0,0,-47,-47,0,-47,-47,0,-47,0,0,0,0,-47,-47,-47,0,0,0,
// State 26
0,0,0,0,0,0,0,-56,0,0,39,0,0,0,0,0,0,0,0,0,0,
// State 27
0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 28
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 29
0,0,0,0,0,0,0,-22,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 30
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 31
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 32
0,0,0,0,0,0,0,-41,0,0,0,0,0,0,0,0,45,0,0,0,0,
// State 33
0,0,0,0,0,-56,0,-56,0,0,-56,0,0,0,0,-56,-56,0,0,0,0,
// State 34
0,0,0,0,-52,-52,0,-52,-52,0,-52,0,0,0,0,-52,-52,-52,0,0,0,
// State 35
0,0,0,0,-53,-53,0,-53,-53,0,-53,0,0,0,0,-53,-53,-53,0,0,0,
// State 36
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,47,0,0,0,
// State 37
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,48,0,0,0,
// State 38
0,0,0,0,0,0,0,0,0,0,0,0,0,0,50,0,0,0,0,0,0,
// State 39
0,0,0,0,0,-13,0,-13,0,0,-13,0,0,0,0,-13,-13,0,0,0,0,
// State 40
0,0,0,0,0,0,0,0,0,0,0,0,0,0,55,0,0,56,0,0,0,
// State 41
0,0,0,0,0,0,0,-38,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 42
0,0,0,0,0,-10,57,-10,0,0,-10,0,0,0,0,-10,-10,0,0,0,0,
// State 43
0,0,0,0,0,-4,0,-4,0,0,-4,0,0,0,58,-4,-4,59,0,0,0,
// State 44
0,0,0,0,0,0,0,-40,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 45
0,0,0,0,0,0,0,-25,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 46
0,0,0,0,0,0,0,0,60,0,0,0,0,0,0,0,0,0,0,0,0,
// State 47
0,0,0,0,0,-35,0,-35,0,0,-35,0,0,0,0,-35,-35,-35,0,0,0,
// State 48
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 49
0,0,0,0,0,0,0,0,0,0,9,0,0,0,0,0,0,0,0,0,0,
// State 50
0,0,0,0,0,0,0,-23,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 51
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 52
0,0,0,0,0,-14,0,-14,0,0,-14,0,0,0,0,-14,-14,0,0,0,0,
// State 53
0,0,0,0,0,0,0,-36,0,0,0,0,0,0,0,0,0,0,0,0,0,
// State 54
0,0,0,0,0,-8,0,-8,0,0,-8,0,0,0,0,-8,-8,0,0,0,0,
// State 55
0,0,0,0,0,-6,0,-6,0,0,-6,0,0,0,0,-6,-6,0,0,0,0,
// State 56
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,61,0,0,0,0,0,
// State 57
0,0,0,0,0,-7,0,-7,0,0,-7,0,0,0,0,-7,-7,0,0,0,0,
// State 58
0,0,0,0,0,-5,0,-5,0,0,-5,0,0,0,0,-5,-5,0,0,0,0,
// State 59
0,0,0,0,-54,-54,0,-54,-54,0,-54,0,0,0,0,-54,-54,-54,0,0,0,
// State 60
0,0,0,0,0,-9,0,-9,0,0,-9,0,0,0,0,-9,-9,0,0,0,0,
// State 61
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
];
fn __action(state: i8, integer: usize) -> i8 {
__ACTION[(state as usize) * 21 + integer]
}
const __EOF_ACTION: &[i8] = &[
// State 0
0,
// State 1
-30,
// State 2
-28,
// State 3
-39,
// State 4
0,
// State 5
0,
// State 6
0,
// State 7
-37,
// State 8
0,
// State 9
-57,
// State 10
-20,
// State 11
-31,
// State 12
-55,
// State 13
-17,
// State 14
-26,
// State 15
-27,
// State 16
-24,
// State 17
-34,
// State 18
-51,
// State 19
-49,
// State 20
-50,
// State 21
0,
// State 22
-45,
// State 23
-48,
// State 24
-46,
// State 25
-47,
// State 26
-56,
// State 27
-29,
// State 28
-42,
// State 29
-22,
// State 30
-21,
// State 31
-43,
// State 32
-41,
// State 33
-56,
// State 34
-52,
// State 35
-53,
// State 36
0,
// State 37
0,
// State 38
0,
// State 39
-13,
// State 40
0,
// State 41
-38,
// State 42
-10,
// State 43
-4,
// State 44
-40,
// State 45
-25,
// State 46
0,
// State 47
-35,
// State 48
-18,
// State 49
0,
// State 50
-23,
// State 51
-44,
// State 52
-14,
// State 53
-36,
// State 54
-8,
// State 55
-6,
// State 56
0,
// State 57
-7,
// State 58
-5,
// State 59
-54,
// State 60
-9,
// State 61
-19,
];
fn __goto(state: i8, nt: usize) -> i8 {
match nt {
2 => match state {
7 => 52,
_ => 39,
},
4 => 7,
6 => 10,
7 => 9,
8 => 27,
9 => 11,
10 => 12,
11 => 28,
12 => 13,
14 => 14,
15 => match state {
6 => 50,
_ => 29,
},
16 => 30,
17 => 15,
18 => match state {
1 => 16,
4 => 45,
5 => 48,
8 => 61,
_ => 3,
},
_ => 0,
}
}
#[allow(clippy::needless_raw_string_hashes)]
const __TERMINAL: &[&str] = &[
r###"ReadContents"###,
r###"ReadParameters"###,
r###""ptr""###,
r###""metadata""###,
r###""addrspace""###,
r###""align""###,
r###""=""###,
r###"",""###,
r###""*""###,
r###""...""###,
r###"Word"###,
r###"IntegerType"###,
r###"SimpleType"###,
r###"TargetType"###,
r###"Integer"###,
r###"String"###,
r###"Local"###,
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
__action(state, 21 - 1)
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
Token { kind: Kind::PointerType, .. } if true => Some(2),
Token { kind: Kind::MetadataType, .. } if true => Some(3),
Token { kind: Kind::AddressSpace, .. } if true => Some(4),
Token { kind: Kind::Align, .. } if true => Some(5),
Token { kind: Kind::Equals, .. } if true => Some(6),
Token { kind: Kind::Comma, .. } if true => Some(7),
Token { kind: Kind::Star, .. } if true => Some(8),
Token { kind: Kind::Ellipsis, .. } if true => Some(9),
Token { kind: Kind::Word, .. } if true => Some(10),
Token { kind: Kind::IntegerType, .. } if true => Some(11),
Token { kind: Kind::SimpleType, .. } if true => Some(12),
Token { kind: Kind::TargetType, .. } if true => Some(13),
Token { kind: Kind::Integer, .. } if true => Some(14),
Token { kind: Kind::String, .. } if true => Some(15),
Token { kind: Kind::Local, .. } if true => Some(16),
Token { kind: Kind::Parens, .. } if true => Some(17),
Token { kind: Kind::Braces, .. } if true => Some(18),
Token { kind: Kind::Brackets, .. } if true => Some(19),
Token { kind: Kind::Angles, .. } if true => Some(20),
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
0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 => __Symbol::Variant0(__token),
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
states_to_pop: 1,
nonterminal_produced: 2,
}
}
4 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 2,
}
}
5 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 2,
}
}
6 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 2,
}
}
7 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 2,
}
}
8 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 3,
nonterminal_produced: 2,
}
}
9 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 2,
}
}
10 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 3,
}
}
11 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 3,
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
states_to_pop: 2,
nonterminal_produced: 4,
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
states_to_pop: 0,
nonterminal_produced: 5,
}
}
16 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 6,
}
}
17 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 3,
nonterminal_produced: 6,
}
}
18 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 5,
nonterminal_produced: 6,
}
}
19 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 7,
}
}
20 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 7,
}
}
21 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 8,
}
}
22 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 3,
nonterminal_produced: 8,
}
}
23 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 9,
}
}
24 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 3,
nonterminal_produced: 9,
}
}
25 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 10,
}
}
26 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 10,
}
}
27 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 0,
nonterminal_produced: 11,
}
}
28 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 11,
}
}
29 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 0,
nonterminal_produced: 12,
}
}
30 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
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
states_to_pop: 0,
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
states_to_pop: 3,
nonterminal_produced: 14,
}
}
35 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 3,
nonterminal_produced: 15,
}
}
36 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 15,
}
}
37 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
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
states_to_pop: 2,
nonterminal_produced: 15,
}
}
40 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 15,
}
}
41 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 16,
}
}
42 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 16,
}
}
43 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 3,
nonterminal_produced: 16,
}
}
44 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 17,
}
}
45 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 17,
}
}
46 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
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
states_to_pop: 1,
nonterminal_produced: 17,
}
}
49 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 17,
}
}
50 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 17,
}
}
51 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 17,
}
}
52 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 2,
nonterminal_produced: 17,
}
}
53 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 4,
nonterminal_produced: 17,
}
}
54 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 18,
}
}
55 => {
__state_machine::SimulatedReduce::Reduce {
states_to_pop: 1,
nonterminal_produced: 18,
}
}
56 => __state_machine::SimulatedReduce::Accept,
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
// __Group = Group => ActionFn(0);
let __sym0 = __pop_Variant5(__symbols);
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
fn __pop_Variant4<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Contents, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant4(__v), __r)) => (__l, __v, __r),
_ => __symbol_type_mismatch()
}
}
fn __pop_Variant3<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Option<Span>, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant3(__v), __r)) => (__l, __v, __r),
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
fn __pop_Variant9<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Parameter, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant9(__v), __r)) => (__l, __v, __r),
_ => __symbol_type_mismatch()
}
}
fn __pop_Variant5<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Parsed, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant5(__v), __r)) => (__l, __v, __r),
_ => __symbol_type_mismatch()
}
}
fn __pop_Variant2<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Span, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant2(__v), __r)) => (__l, __v, __r),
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
fn __pop_Variant8<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Type, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant8(__v), __r)) => (__l, __v, __r),
_ => __symbol_type_mismatch()
}
}
fn __pop_Variant6<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Vec<Parameter>, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant6(__v), __r)) => (__l, __v, __r),
_ => __symbol_type_mismatch()
}
}
fn __pop_Variant7<
>(
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>
) -> ((), Vec<Type>, ())
 {
match __symbols.pop() {
Some((__l, __Symbol::Variant7(__v), __r)) => (__l, __v, __r),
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
// ("=" <String>) = "=", String => ActionFn(37);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action37::<>(__sym0, __sym1);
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
// ("=" <String>)? = "=", String => ActionFn(50);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action50::<>(__sym0, __sym1);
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
// ("=" <String>)? =  => ActionFn(36);
let __start = __lookahead_start.cloned().or_else(|| __symbols.last().map(|s| s.2.clone())).unwrap_or_default();
let __end = __start.clone();
let __nt = super::__action36::<>(&__start, &__end);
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
// Attribute = Word => ActionFn(29);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action29::<>(__sym0);
__symbols.push((__start, __Symbol::Variant2(__nt), __end));
(1, 2)
}
fn __reduce4<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Attribute = Word, Parens => ActionFn(53);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action53::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant2(__nt), __end));
(2, 2)
}
fn __reduce5<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Attribute = "align", Parens => ActionFn(54);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action54::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant2(__nt), __end));
(2, 2)
}
fn __reduce6<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Attribute = Word, Integer => ActionFn(55);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action55::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant2(__nt), __end));
(2, 2)
}
fn __reduce7<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Attribute = "align", Integer => ActionFn(56);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action56::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant2(__nt), __end));
(2, 2)
}
fn __reduce8<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Attribute = String, "=", String => ActionFn(51);
assert!(__symbols.len() >= 3);
let __sym2 = __pop_Variant0(__symbols);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action51::<>(__sym0, __sym1, __sym2);
__symbols.push((__start, __Symbol::Variant2(__nt), __end));
(3, 2)
}
fn __reduce9<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Attribute = String => ActionFn(52);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action52::<>(__sym0);
__symbols.push((__start, __Symbol::Variant2(__nt), __end));
(1, 2)
}
fn __reduce10<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// AttributeKey = Word => ActionFn(33);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action33::<>(__sym0);
__symbols.push((__start, __Symbol::Variant0(__nt), __end));
(1, 3)
}
fn __reduce11<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// AttributeKey = "align" => ActionFn(34);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action34::<>(__sym0);
__symbols.push((__start, __Symbol::Variant0(__nt), __end));
(1, 3)
}
fn __reduce12<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// AttributeSpan = Attribute => ActionFn(27);
let __sym0 = __pop_Variant2(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action27::<>(__sym0);
__symbols.push((__start, __Symbol::Variant2(__nt), __end));
(1, 4)
}
fn __reduce13<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// AttributeSpan = AttributeSpan, Attribute => ActionFn(28);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant2(__symbols);
let __sym0 = __pop_Variant2(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action28::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant2(__nt), __end));
(2, 4)
}
fn __reduce14<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// AttributeSpan? = AttributeSpan => ActionFn(40);
let __sym0 = __pop_Variant2(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action40::<>(__sym0);
__symbols.push((__start, __Symbol::Variant3(__nt), __end));
(1, 5)
}
fn __reduce15<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// AttributeSpan? =  => ActionFn(41);
let __start = __lookahead_start.cloned().or_else(|| __symbols.last().map(|s| s.2.clone())).unwrap_or_default();
let __end = __start.clone();
let __nt = super::__action41::<>(&__start, &__end);
__symbols.push((__start, __Symbol::Variant3(__nt), __end));
(0, 5)
}
fn __reduce16<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Contents = List<Type> => ActionFn(3);
let __sym0 = __pop_Variant7(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action3::<>(__sym0);
__symbols.push((__start, __Symbol::Variant4(__nt), __end));
(1, 6)
}
fn __reduce17<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Contents = Integer, Word, Type => ActionFn(4);
assert!(__symbols.len() >= 3);
let __sym2 = __pop_Variant8(__symbols);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action4::<>(__sym0, __sym1, __sym2);
__symbols.push((__start, __Symbol::Variant4(__nt), __end));
(3, 6)
}
fn __reduce18<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Contents = Word, Word, Integer, Word, Type => ActionFn(5);
assert!(__symbols.len() >= 5);
let __sym4 = __pop_Variant8(__symbols);
let __sym3 = __pop_Variant0(__symbols);
let __sym2 = __pop_Variant0(__symbols);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym4.2.clone();
let __nt = super::__action5::<>(__sym0, __sym1, __sym2, __sym3, __sym4);
__symbols.push((__start, __Symbol::Variant4(__nt), __end));
(5, 6)
}
fn __reduce19<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Group = ReadContents, Contents => ActionFn(1);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant4(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action1::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant5(__nt), __end));
(2, 7)
}
fn __reduce20<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Group = ReadParameters, Parameters => ActionFn(2);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant6(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action2::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant5(__nt), __end));
(2, 7)
}
fn __reduce21<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Items<Parameter> = Parameter => ActionFn(42);
let __sym0 = __pop_Variant9(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action42::<>(__sym0);
__symbols.push((__start, __Symbol::Variant6(__nt), __end));
(1, 8)
}
fn __reduce22<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Items<Parameter> = Items<Parameter>, ",", Parameter => ActionFn(43);
assert!(__symbols.len() >= 3);
let __sym2 = __pop_Variant9(__symbols);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant6(__symbols);
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action43::<>(__sym0, __sym1, __sym2);
__symbols.push((__start, __Symbol::Variant6(__nt), __end));
(3, 8)
}
fn __reduce23<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Items<Type> = Type => ActionFn(48);
let __sym0 = __pop_Variant8(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action48::<>(__sym0);
__symbols.push((__start, __Symbol::Variant7(__nt), __end));
(1, 9)
}
fn __reduce24<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Items<Type> = Items<Type>, ",", Type => ActionFn(49);
assert!(__symbols.len() >= 3);
let __sym2 = __pop_Variant8(__symbols);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant7(__symbols);
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action49::<>(__sym0, __sym1, __sym2);
__symbols.push((__start, __Symbol::Variant7(__nt), __end));
(3, 9)
}
fn __reduce25<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// KnownType = OpaquePointer => ActionFn(8);
let __sym0 = __pop_Variant8(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action8::<>(__sym0);
__symbols.push((__start, __Symbol::Variant8(__nt), __end));
(1, 10)
}
fn __reduce26<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// KnownType = Pointee => ActionFn(9);
let __sym0 = __pop_Variant8(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action9::<>(__sym0);
__symbols.push((__start, __Symbol::Variant8(__nt), __end));
(1, 10)
}
fn __reduce27<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// List<Parameter> =  => ActionFn(44);
let __start = __lookahead_start.cloned().or_else(|| __symbols.last().map(|s| s.2.clone())).unwrap_or_default();
let __end = __start.clone();
let __nt = super::__action44::<>(&__start, &__end);
__symbols.push((__start, __Symbol::Variant6(__nt), __end));
(0, 11)
}
fn __reduce28<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// List<Parameter> = Items<Parameter> => ActionFn(45);
let __sym0 = __pop_Variant6(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action45::<>(__sym0);
__symbols.push((__start, __Symbol::Variant6(__nt), __end));
(1, 11)
}
fn __reduce29<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// List<Type> =  => ActionFn(46);
let __start = __lookahead_start.cloned().or_else(|| __symbols.last().map(|s| s.2.clone())).unwrap_or_default();
let __end = __start.clone();
let __nt = super::__action46::<>(&__start, &__end);
__symbols.push((__start, __Symbol::Variant7(__nt), __end));
(0, 12)
}
fn __reduce30<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// List<Type> = Items<Type> => ActionFn(47);
let __sym0 = __pop_Variant7(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action47::<>(__sym0);
__symbols.push((__start, __Symbol::Variant7(__nt), __end));
(1, 12)
}
fn __reduce31<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Local? = Local => ActionFn(38);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action38::<>(__sym0);
__symbols.push((__start, __Symbol::Variant1(__nt), __end));
(1, 13)
}
fn __reduce32<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Local? =  => ActionFn(39);
let __start = __lookahead_start.cloned().or_else(|| __symbols.last().map(|s| s.2.clone())).unwrap_or_default();
let __end = __start.clone();
let __nt = super::__action39::<>(&__start, &__end);
__symbols.push((__start, __Symbol::Variant1(__nt), __end));
(0, 13)
}
fn __reduce33<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// OpaquePointer = "ptr" => ActionFn(10);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action10::<>(__sym0);
__symbols.push((__start, __Symbol::Variant8(__nt), __end));
(1, 14)
}
fn __reduce34<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// OpaquePointer = "ptr", "addrspace", Parens => ActionFn(11);
assert!(__symbols.len() >= 3);
let __sym2 = __pop_Variant0(__symbols);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action11::<>(__sym0, __sym1, __sym2);
__symbols.push((__start, __Symbol::Variant8(__nt), __end));
(3, 14)
}
fn __reduce35<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Parameter = Type, AttributeSpan, Local => ActionFn(59);
assert!(__symbols.len() >= 3);
let __sym2 = __pop_Variant0(__symbols);
let __sym1 = __pop_Variant2(__symbols);
let __sym0 = __pop_Variant8(__symbols);
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action59::<>(__sym0, __sym1, __sym2);
__symbols.push((__start, __Symbol::Variant9(__nt), __end));
(3, 15)
}
fn __reduce36<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Parameter = Type, AttributeSpan => ActionFn(60);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant2(__symbols);
let __sym0 = __pop_Variant8(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action60::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant9(__nt), __end));
(2, 15)
}
fn __reduce37<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Parameter = Type, Local => ActionFn(61);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant8(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action61::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant9(__nt), __end));
(2, 15)
}
fn __reduce38<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Parameter = Type => ActionFn(62);
let __sym0 = __pop_Variant8(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action62::<>(__sym0);
__symbols.push((__start, __Symbol::Variant9(__nt), __end));
(1, 15)
}
fn __reduce39<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Parameter = "metadata", Local => ActionFn(63);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action63::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant9(__nt), __end));
(2, 15)
}
fn __reduce40<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Parameter = "metadata" => ActionFn(64);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action64::<>(__sym0);
__symbols.push((__start, __Symbol::Variant9(__nt), __end));
(1, 15)
}
fn __reduce41<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Parameters = List<Parameter> => ActionFn(22);
let __sym0 = __pop_Variant6(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action22::<>(__sym0);
__symbols.push((__start, __Symbol::Variant6(__nt), __end));
(1, 16)
}
fn __reduce42<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Parameters = "..." => ActionFn(23);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action23::<>(__sym0);
__symbols.push((__start, __Symbol::Variant6(__nt), __end));
(1, 16)
}
fn __reduce43<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Parameters = Items<Parameter>, ",", "..." => ActionFn(24);
assert!(__symbols.len() >= 3);
let __sym2 = __pop_Variant0(__symbols);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant6(__symbols);
let __start = __sym0.0.clone();
let __end = __sym2.2.clone();
let __nt = super::__action24::<>(__sym0, __sym1, __sym2);
__symbols.push((__start, __Symbol::Variant6(__nt), __end));
(3, 16)
}
fn __reduce44<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Pointee = IntegerType => ActionFn(12);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action12::<>(__sym0);
__symbols.push((__start, __Symbol::Variant8(__nt), __end));
(1, 17)
}
fn __reduce45<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Pointee = SimpleType => ActionFn(13);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action13::<>(__sym0);
__symbols.push((__start, __Symbol::Variant8(__nt), __end));
(1, 17)
}
fn __reduce46<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Pointee = TargetType => ActionFn(14);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action14::<>(__sym0);
__symbols.push((__start, __Symbol::Variant8(__nt), __end));
(1, 17)
}
fn __reduce47<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Pointee = Local => ActionFn(15);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action15::<>(__sym0);
__symbols.push((__start, __Symbol::Variant8(__nt), __end));
(1, 17)
}
fn __reduce48<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Pointee = Braces => ActionFn(16);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action16::<>(__sym0);
__symbols.push((__start, __Symbol::Variant8(__nt), __end));
(1, 17)
}
fn __reduce49<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Pointee = Brackets => ActionFn(17);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action17::<>(__sym0);
__symbols.push((__start, __Symbol::Variant8(__nt), __end));
(1, 17)
}
fn __reduce50<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Pointee = Angles => ActionFn(18);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action18::<>(__sym0);
__symbols.push((__start, __Symbol::Variant8(__nt), __end));
(1, 17)
}
fn __reduce51<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Pointee = KnownType, Parens => ActionFn(19);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant8(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action19::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant8(__nt), __end));
(2, 17)
}
fn __reduce52<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Pointee = Pointee, "*" => ActionFn(20);
assert!(__symbols.len() >= 2);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant8(__symbols);
let __start = __sym0.0.clone();
let __end = __sym1.2.clone();
let __nt = super::__action20::<>(__sym0, __sym1);
__symbols.push((__start, __Symbol::Variant8(__nt), __end));
(2, 17)
}
fn __reduce53<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Pointee = Pointee, "addrspace", Parens, "*" => ActionFn(21);
assert!(__symbols.len() >= 4);
let __sym3 = __pop_Variant0(__symbols);
let __sym2 = __pop_Variant0(__symbols);
let __sym1 = __pop_Variant0(__symbols);
let __sym0 = __pop_Variant8(__symbols);
let __start = __sym0.0.clone();
let __end = __sym3.2.clone();
let __nt = super::__action21::<>(__sym0, __sym1, __sym2, __sym3);
__symbols.push((__start, __Symbol::Variant8(__nt), __end));
(4, 17)
}
fn __reduce54<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Type = KnownType => ActionFn(6);
let __sym0 = __pop_Variant8(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action6::<>(__sym0);
__symbols.push((__start, __Symbol::Variant8(__nt), __end));
(1, 18)
}
fn __reduce55<
>(
__lookahead_start: Option<&()>,
__symbols: &mut alloc::vec::Vec<((),__Symbol<>,())>,
_: core::marker::PhantomData<()>,
) -> (usize, usize)
{
// Type = Word => ActionFn(7);
let __sym0 = __pop_Variant0(__symbols);
let __start = __sym0.0.clone();
let __end = __sym0.2.clone();
let __nt = super::__action7::<>(__sym0);
__symbols.push((__start, __Symbol::Variant8(__nt), __end));
(1, 18)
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
(_, __0, _): ((), Vec<Type>, ()),
) -> Contents
{
Contents::Types(__0)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action4<
>(
(_, count, _): ((), Token, ()),
(_, _, _): ((), Token, ()),
(_, element, _): ((), Type, ()),
) -> Contents
{
Contents::Sequence { count: count.span, is_scalable: false, element }
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action5<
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
fn __action6<
>(
(_, __0, _): ((), Type, ()),
) -> Type
{
__0
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action7<
>(
(_, __0, _): ((), Token, ()),
) -> Type
{
Type::new(Shape::Simple, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action8<
>(
(_, __0, _): ((), Type, ()),
) -> Type
{
__0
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
(_, __0, _): ((), Token, ()),
) -> Type
{
Type::new(Shape::OpaquePointer, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action11<
>(
(_, start, _): ((), Token, ()),
(_, _, _): ((), Token, ()),
(_, space, _): ((), Token, ()),
) -> Type
{
Type::pointer(Shape::OpaquePointer, start.span, Some(space), space)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action12<
>(
(_, __0, _): ((), Token, ()),
) -> Type
{
Type::new(Shape::Integer, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action13<
>(
(_, __0, _): ((), Token, ()),
) -> Type
{
Type::new(Shape::Simple, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action14<
>(
(_, __0, _): ((), Token, ()),
) -> Type
{
Type::new(Shape::Target, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action15<
>(
(_, __0, _): ((), Token, ()),
) -> Type
{
Type::new(Shape::Named, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action16<
>(
(_, __0, _): ((), Token, ()),
) -> Type
{
Type::new(Shape::Struct, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action17<
>(
(_, __0, _): ((), Token, ()),
) -> Type
{
Type::new(Shape::Array, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action18<
>(
(_, __0, _): ((), Token, ()),
) -> Type
{
Type::new(Shape::VectorOrPacked, __0.span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action19<
>(
(_, result, _): ((), Type, ()),
(_, end, _): ((), Token, ()),
) -> Type
{
Type::new(Shape::Function, result.span.to(end.span))
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action20<
>(
(_, to, _): ((), Type, ()),
(_, end, _): ((), Token, ()),
) -> Type
{
Type::pointer(Shape::TypedPointer, to.span, None, end)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action21<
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
fn __action22<
>(
(_, __0, _): ((), Vec<Parameter>, ()),
) -> Vec<Parameter>
{
__0
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action23<
>(
(_, __0, _): ((), Token, ()),
) -> Vec<Parameter>
{
Vec::new()
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action24<
>(
(_, __0, _): ((), Vec<Parameter>, ()),
(_, _, _): ((), Token, ()),
(_, _, _): ((), Token, ()),
) -> Vec<Parameter>
{
__0
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action25<
>(
(_, ty, _): ((), Type, ()),
(_, attributes, _): ((), Option<Span>, ()),
(_, name, _): ((), Option<Token>, ()),
) -> Parameter
{
Parameter { ty, attributes, name: name.map(|name| name.span) }
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action26<
>(
(_, ty, _): ((), Token, ()),
(_, name, _): ((), Option<Token>, ()),
) -> Parameter
{
Parameter { ty: Type::new(Shape::Simple, ty.span), attributes: None, name: name.map(|name| name.span) }
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action27<
>(
(_, __0, _): ((), Span, ()),
) -> Span
{
__0
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action28<
>(
(_, start, _): ((), Span, ()),
(_, end, _): ((), Span, ()),
) -> Span
{
start.to(end)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action29<
>(
(_, __0, _): ((), Token, ()),
) -> Span
{
__0.span
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action30<
>(
(_, key, _): ((), Token, ()),
(_, value, _): ((), Token, ()),
) -> Span
{
key.span.to(value.span)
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
(_, value, _): ((), Option<Token>, ()),
) -> Span
{
key.span.to(value.unwrap_or(key).span)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action33<
>(
(_, __0, _): ((), Token, ()),
) -> Token
{
__0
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
) -> Option<Token>
{
Some(__0)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action36<
>(
__lookbehind: &(),
__lookahead: &(),
) -> Option<Token>
{
None
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action37<
>(
(_, _, _): ((), Token, ()),
(_, __0, _): ((), Token, ()),
) -> Token
{
__0
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action38<
>(
(_, __0, _): ((), Token, ()),
) -> Option<Token>
{
Some(__0)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action39<
>(
__lookbehind: &(),
__lookahead: &(),
) -> Option<Token>
{
None
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action40<
>(
(_, __0, _): ((), Span, ()),
) -> Option<Span>
{
Some(__0)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action41<
>(
__lookbehind: &(),
__lookahead: &(),
) -> Option<Span>
{
None
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action42<
>(
(_, __0, _): ((), Parameter, ()),
) -> Vec<Parameter>
{
vec![__0]
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action43<
>(
(_, mut items, _): ((), Vec<Parameter>, ()),
(_, _, _): ((), Token, ()),
(_, item, _): ((), Parameter, ()),
) -> Vec<Parameter>
{
{ items.push(item); items }
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action44<
>(
__lookbehind: &(),
__lookahead: &(),
) -> Vec<Parameter>
{
Vec::new()
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action45<
>(
(_, __0, _): ((), Vec<Parameter>, ()),
) -> Vec<Parameter>
{
__0
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action46<
>(
__lookbehind: &(),
__lookahead: &(),
) -> Vec<Type>
{
Vec::new()
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action47<
>(
(_, __0, _): ((), Vec<Type>, ()),
) -> Vec<Type>
{
__0
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action48<
>(
(_, __0, _): ((), Type, ()),
) -> Vec<Type>
{
vec![__0]
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes, clippy::just_underscores_and_digits, clippy::extra_unused_type_parameters)]
fn __action49<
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
fn __action50<
>(
__0: ((), Token, ()),
__1: ((), Token, ()),
) -> Option<Token>
{
let __start0 = __0.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action37(
__0,
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action35(
__temp0,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action51<
>(
__0: ((), Token, ()),
__1: ((), Token, ()),
__2: ((), Token, ()),
) -> Span
{
let __start0 = __1.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action50(
__1,
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action32(
__0,
__temp0,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action52<
>(
__0: ((), Token, ()),
) -> Span
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action36(
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action32(
__0,
__temp0,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action53<
>(
__0: ((), Token, ()),
__1: ((), Token, ()),
) -> Span
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action33(
__0,
);
let __temp0 = (__start0, __temp0, __end0);
__action30(
__temp0,
__1,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action54<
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
__action30(
__temp0,
__1,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action55<
>(
__0: ((), Token, ()),
__1: ((), Token, ()),
) -> Span
{
let __start0 = __0.0.clone();
let __end0 = __0.2.clone();
let __temp0 = __action33(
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
fn __action56<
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
fn __action57<
>(
__0: ((), Type, ()),
__1: ((), Span, ()),
__2: ((), Option<Token>, ()),
) -> Parameter
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action40(
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action25(
__0,
__temp0,
__2,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action58<
>(
__0: ((), Type, ()),
__1: ((), Option<Token>, ()),
) -> Parameter
{
let __start0 = __0.2.clone();
let __end0 = __1.0.clone();
let __temp0 = __action41(
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action25(
__0,
__temp0,
__1,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action59<
>(
__0: ((), Type, ()),
__1: ((), Span, ()),
__2: ((), Token, ()),
) -> Parameter
{
let __start0 = __2.0.clone();
let __end0 = __2.2.clone();
let __temp0 = __action38(
__2,
);
let __temp0 = (__start0, __temp0, __end0);
__action57(
__0,
__1,
__temp0,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action60<
>(
__0: ((), Type, ()),
__1: ((), Span, ()),
) -> Parameter
{
let __start0 = __1.2.clone();
let __end0 = __1.2.clone();
let __temp0 = __action39(
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action57(
__0,
__1,
__temp0,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action61<
>(
__0: ((), Type, ()),
__1: ((), Token, ()),
) -> Parameter
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action38(
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action58(
__0,
__temp0,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action62<
>(
__0: ((), Type, ()),
) -> Parameter
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action39(
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action58(
__0,
__temp0,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action63<
>(
__0: ((), Token, ()),
__1: ((), Token, ()),
) -> Parameter
{
let __start0 = __1.0.clone();
let __end0 = __1.2.clone();
let __temp0 = __action38(
__1,
);
let __temp0 = (__start0, __temp0, __end0);
__action26(
__0,
__temp0,
)
}

#[allow(clippy::too_many_arguments, clippy::needless_lifetimes,
    clippy::just_underscores_and_digits, clippy::clone_on_copy, clippy::unit_arg)]
fn __action64<
>(
__0: ((), Token, ()),
) -> Parameter
{
let __start0 = __0.2.clone();
let __end0 = __0.2.clone();
let __temp0 = __action39(
&__start0,
&__end0,
);
let __temp0 = (__start0, __temp0, __end0);
__action26(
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
