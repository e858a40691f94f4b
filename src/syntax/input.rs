//! What a pass is given: text, or a module that has been parsed already.

use super::Module;
use crate::base::diagnostic::Result;
use std::ops::Deref;

/// Text, or a parsed [`Module`], so that a pipeline parses once where nothing has changed. A reference to
/// either converts to it.
#[derive(Clone, Copy, Debug)]
pub struct Input<'m, 's> {
    pub(crate) source: &'s [u8],
    pub(crate) module: Option<&'m Module<'s>>,
}

impl<'s, T: AsRef<[u8]> + ?Sized> From<&'s T> for Input<'_, 's> {
    fn from(text: &'s T) -> Self {
        Self { source: text.as_ref(), module: None }
    }
}

impl<'m, 's> From<&'m Module<'s>> for Input<'m, 's> {
    fn from(module: &'m Module<'s>) -> Self {
        Self { source: module.source, module: Some(module) }
    }
}

impl<'m, 's> Input<'m, 's> {
    pub(crate) fn parse(self) -> Result<Parsed<'m, 's>> {
        match self.module {
            Some(module) => Ok(Parsed::Given(module)),
            None => Ok(Parsed::Read(Module::parse(self.source)?.into())),
        }
    }

    /// One of its file's parts, which is still parsed if it is all of it.
    pub(crate) fn part(self, text: &'s [u8]) -> Self {
        Self { source: text, module: self.module.filter(|_| text.len() == self.source.len()) }
    }
}

pub(crate) enum Parsed<'m, 's> {
    Given(&'m Module<'s>),
    Read(Box<Module<'s>>),
}

impl<'s> Deref for Parsed<'_, 's> {
    type Target = Module<'s>;

    fn deref(&self) -> &Module<'s> {
        match self {
            Self::Given(module) => module,
            Self::Read(module) => module,
        }
    }
}
