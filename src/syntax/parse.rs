//! The glue to `grammar/group.lalrpop`: one method for each of its rules.

use super::ast::{Attribute, Contents, Instruction, Operand, Parameter};
use super::errors;
use super::generated::group::GroupParser;
use super::lexer::Lexer;
use super::module::Module;
use super::token::{Kind, Token};
use crate::base::diagnostic::Result;
use crate::base::span::Span;

pub(crate) enum Parsed {
    Contents(Contents),
    Parameters(Vec<Parameter>),
    Attributes(Vec<Attribute>),
    Operands(Vec<Operand>),
    Instruction(Instruction),
    Arguments(Vec<Option<Span>>),
}

macro_rules! rule {
    ($(#[$doc:meta])* $method:ident, $start:ident, $variant:ident, $output:ty) => {
        $(#[$doc])*
        pub fn $method(&self, span: Span) -> Result<$output> {
            match self.parse_group(Kind::$start, span)? {
                Parsed::$variant(parsed) => Ok(parsed),
                _ => unreachable!("the first token picks the rule"),
            }
        }
    };
}

impl Module<'_> {
    rule!(
        /// What a struct, array or vector type encloses.
        contents, ReadContents, Contents, Contents
    );
    rule!(parse_parameters, ReadParameters, Parameters, Vec<Parameter>);
    rule!(parse_attributes, ReadAttributes, Attributes, Vec<Attribute>);
    rule!(operands, ReadOperands, Operands, Vec<Operand>);
    rule!(
        /// `span` starts at the opcode.
        instruction, ReadInstruction, Instruction, Instruction
    );
    rule!(
        /// The local value that each argument of a call passes, if it is one.
        call_arguments, ReadArguments, Arguments, Vec<Option<Span>>
    );

    fn parse_group(&self, rule: Kind, span: Span) -> Result<Parsed> {
        let mut lexer = Lexer::new(self.source, span);
        let opcode = if rule == Kind::ReadInstruction { lexer.next_in_body() } else { None };
        let mut first = [Some(Token { kind: rule, span: Span::default() }), opcode].into_iter();
        let tokens = std::iter::from_fn(|| first.next().flatten().or_else(|| lexer.next()));
        let outcome = GroupParser::new().parse(tokens.map(Ok));
        match lexer.error {
            Some(error) => Err(error),
            None => outcome
                .map_err(|error| errors::convert(self.source, Span::empty(span.end()), error)),
        }
    }
}
