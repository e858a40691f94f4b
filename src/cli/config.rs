//! Finds the nearest `llgraft.toml`.

use crate::Result;
use crate::args::Lookup;
use crate::settings::Settings;
use crate::terminal::{io_failure, shown};
use ignore::gitignore::{Gitignore, GitignoreBuilder};
use llgraft::diff::ChangeKind;
use llgraft::lint::{Level, Policy};
use llgraft::{Diagnostic, Label, Options};
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

const FILE_NAME: &str = "llgraft.toml";

/// What holds for the files of one folder.
pub struct Config {
    pub options: Options,
    pub policy: Policy,
    pub llvm: Option<llgraft::verify::LlvmRange>,
    pub deny_warnings: bool,
    /// Why the file cannot be used. That fails the inputs under it, and no others.
    pub fault: Option<String>,
    exclude: Option<Gitignore>,
    file: llgraft::Config,
    /// Those of the flags.
    diff_levels: Vec<(&'static [ChangeKind], Level)>,
}

impl Config {
    pub fn level_of(&self, kind: ChangeKind) -> Level {
        let last = self.diff_levels.iter().rfind(|(kinds, _)| kinds.contains(&kind));
        last.map_or(self.file.change_level(kind), |&(_, level)| level)
    }

    /// `path` is canonical.
    pub fn excludes(&self, path: &Path) -> bool {
        self.exclude.as_ref().is_some_and(|globs| {
            path.starts_with(globs.path())
                && globs.matched_path_or_any_parents(path, false).is_ignore()
        })
    }
}

pub struct Configs<'a> {
    flags: &'a Settings,
    /// Set by `--config` and `--isolated`.
    fixed: Option<Arc<Config>>,
    by_folder: HashMap<OsString, Arc<Config>>,
}

impl<'a> Configs<'a> {
    pub fn new(lookup: &Lookup, flags: &'a Settings) -> Result<Self> {
        let mut configs = Self { flags, fixed: None, by_folder: HashMap::new() };
        if let Some(path) = &lookup.config {
            let text =
                fs::read_to_string(path).map_err(|error| io_failure("read", path, &error))?;
            configs.fixed = Some(Arc::new(configs.load(&crate::walk::located(path), &text)?));
        } else if lookup.isolated {
            configs.fixed = Some(Arc::new(configs.combine(llgraft::Config::default(), None)));
        }
        Ok(configs)
    }

    /// The configuration for a file in `folder`, which is canonical.
    pub fn nearest(&mut self, folder: &Path) -> Arc<Config> {
        if let Some(config) = &self.fixed {
            return config.clone();
        }
        let mut searched = Vec::new();
        let found = folder.ancestors().find_map(|folder| {
            self.by_folder.get(folder.as_os_str()).cloned().or_else(|| {
                searched.push(folder);
                self.in_folder(folder).map(Arc::new)
            })
        });
        let config =
            found.unwrap_or_else(|| Arc::new(self.combine(llgraft::Config::default(), None)));
        self.by_folder.extend(searched.into_iter().map(|folder| (folder.into(), config.clone())));
        config
    }

    fn in_folder(&self, folder: &Path) -> Option<Config> {
        let path = folder.join(FILE_NAME);
        let loaded = match fs::read_to_string(&path) {
            Ok(text) => self.load(&path, &text),
            Err(error) if error.kind() == io::ErrorKind::NotFound || !path.exists() => return None,
            Err(error) => Err(io_failure("read", &path, &error)),
        };
        Some(loaded.unwrap_or_else(|fault| Config {
            fault: Some(fault.to_string()),
            ..self.combine(llgraft::Config::default(), None)
        }))
    }

    fn load(&self, path: &Path, text: &str) -> Result<Config> {
        let file: llgraft::Config = text.parse().map_err(|error: Diagnostic| {
            let line = error.labels().first().map_or(1, Label::line);
            format!("{}:{line}: {}", shown(path), error.message())
        })?;
        let mut globs = GitignoreBuilder::new(path.parent().unwrap_or(path));
        let invalid = |error| format!("{}: {error}", shown(path));
        for glob in file.exclude() {
            globs.add_line(None, glob).map_err(invalid)?;
        }
        Ok(self.combine(file, Some(globs.build().map_err(invalid)?)))
    }

    fn combine(&self, file: llgraft::Config, exclude: Option<Gitignore>) -> Config {
        let options = self.flags.apply(file.options());
        let policy = file.policy().options(options.clone()).levels(self.flags.lint.iter().copied());
        let policy = self.flags.route.into_iter().fold(policy, Policy::route);
        Config {
            policy: self.flags.llvm.into_iter().fold(policy, Policy::llvm),
            llvm: self.flags.llvm.or(file.llvm()),
            options,
            deny_warnings: file.denies_warnings() || self.flags.deny_warnings,
            fault: None,
            diff_levels: self.flags.diff_levels().collect(),
            exclude,
            file,
        }
    }
}
