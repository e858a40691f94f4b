//! The glue to `grammar/group.lalrpop`: one method for each of its rules.

use super::ast::{Contents, Operand, Parameter};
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
    Operands(Vec<Operand>),
}

macro_rules! rule {
    ($(#[$doc:meta])* $method:ident, $start:ident, $variant:ident, $output:ty) => {
        $(#[$doc])*
        pub(crate) fn $method(&self, span: Span) -> Result<$output> {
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
    rule!(operands, ReadOperands, Operands, Vec<Operand>);

    fn parse_group(&self, rule: Kind, span: Span) -> Result<Parsed> {
        let mut lexer = Lexer::new(self.source, span);
        let tokens = std::iter::once(Token { kind: rule, span: Span::default() }).chain(&mut lexer);
        let outcome = GroupParser::new().parse(tokens.map(Ok));
        let convert = |error| errors::convert(self.source, Span::empty(span.end()), error);
        lexer.error.map_or(outcome.map_err(convert), Err).map_err(|error| self.locate(error))
    }
}
