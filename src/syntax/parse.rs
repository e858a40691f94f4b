//! The glue to `grammar/group.lalrpop`: one method for each of its rules.

use super::ast::{Contents, Parameter};
use super::errors;
use super::generated::group::GroupParser;
use super::lexer::Lexer;
use super::module::Module;
use super::rows::{Row, Rows};
use super::token::{Kind, Token};
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use std::cell::RefCell;

/// A longer group seldom has the shape of another, and is read without holding its tokens.
const LONGEST_ROW_BYTES: usize = 1024;

thread_local!(static ROWS: RefCell<Rows<Parsed>> = RefCell::default());

#[derive(Debug)]
pub(crate) enum Parsed {
    Contents(Contents),
    Parameters(Vec<Parameter>),
}

impl Parsed {
    fn map_spans(&self, moved: impl Fn(Span) -> Span + Copy) -> Self {
        match self {
            Self::Contents(contents) => Self::Contents(contents.map_spans(moved)),
            Self::Parameters(all) => {
                Self::Parameters(all.iter().map(|each| each.map_spans(moved)).collect())
            }
        }
    }
}

impl Module<'_> {
    /// What a struct, array or vector type encloses.
    pub(super) fn contents(&self, span: Span) -> Result<Contents> {
        match self.parse_group(Kind::ReadContents, span)? {
            Parsed::Contents(contents) => Ok(contents),
            Parsed::Parameters(_) => unreachable!("the first token picks the rule"),
        }
    }

    pub(super) fn parse_parameters(&self, span: Span) -> Result<Vec<Parameter>> {
        match self.parse_group(Kind::ReadParameters, span)? {
            Parsed::Parameters(parameters) => Ok(parameters),
            Parsed::Contents(_) => unreachable!("the first token picks the rule"),
        }
    }

    fn parse_group(&self, rule: Kind, span: Span) -> Result<Parsed> {
        self.parse_row(rule, span).map_or_else(|| self.parse_stream(rule, span), Ok)
    }

    /// `None` if the group is long, or has a fault, which `parse_stream` then describes.
    fn parse_row(&self, rule: Kind, span: Span) -> Option<Parsed> {
        if span.len() > LONGEST_ROW_BYTES {
            return None;
        }
        ROWS.with_borrow_mut(|rows| {
            let mut lexer = Lexer::new(self.source, span);
            rows.start(rule).extend(&mut lexer);
            if lexer.error.is_some() {
                return None;
            }
            let parse = |row: Row<'_>| GroupParser::new().parse(row.by_place().map(Ok));
            rows.answer(parse, |answer, row| answer.map_spans(|places| row.in_source(places))).ok()
        })
    }

    fn parse_stream(&self, rule: Kind, span: Span) -> Result<Parsed> {
        let mut lexer = Lexer::new(self.source, span);
        let tokens = std::iter::once(Token { kind: rule, span: Span::default() }).chain(&mut lexer);
        let outcome = GroupParser::new().parse(tokens.map(Ok));
        let convert = |error| errors::convert(self.source, Span::empty(span.end()), error);
        lexer.error.map_or(outcome.map_err(convert), Err).map_err(|error| self.locate(error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::testing::seeded;
    use proptest::prelude::*;

    const ITEMS: [&str; 10] = [
        "i32",
        "i8 addrspace(1)** %p",
        "ptr addrspace(3) noundef align 4 \"a\"=\"b\" %0",
        "%struct.S* byval(%struct.S)",
        "target(\"spirv.Sampler\")",
        "<4 x float> %v",
        "4 x void (i32)*",
        "vscale x 2 x i8",
        "...",
        "\"open",
    ];

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn a_kept_answer_is_the_grammars(items in prop::collection::vec(prop::sample::select(&ITEMS[..]), 0..3), gap in " {0,3}") {
            let text = format!("({gap}{})", items.join(&format!(",{gap}")));
            let (module, inside) = (Module::empty(text.as_bytes()), Span::new(0, text.len()).inside());
            for rule in [Kind::ReadContents, Kind::ReadParameters] {
                let (kept, plain) = (module.parse_row(rule, inside), module.parse_stream(rule, inside).ok());
                prop_assert_eq!(format!("{kept:?}"), format!("{plain:?}"));
            }
        }
    }
}
