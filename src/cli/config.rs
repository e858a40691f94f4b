//! Finds the nearest `llgraft.toml`.

use crate::Result;
use crate::args::Lookup;
use crate::console::io_failure;
use crate::settings::Settings;
use crate::terminal::shown;
use ignore::gitignore::{Gitignore, GitignoreBuilder};
use llgraft::Options;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

const FILE_NAME: &str = "llgraft.toml";

/// What holds for the files of one folder.
pub struct Config {
    pub options: Options,
    pub deny_warnings: bool,
    exclude: Option<Gitignore>,
}

impl Config {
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
    by_folder: HashMap<PathBuf, Arc<Config>>,
}

impl<'a> Configs<'a> {
    pub fn new(lookup: &Lookup, flags: &'a Settings) -> Result<Self> {
        let mut configs = Self { flags, fixed: None, by_folder: HashMap::new() };
        if let Some(path) = &lookup.config {
            let text =
                fs::read_to_string(path).map_err(|error| io_failure("read", path, &error))?;
            configs.fixed = Some(configs.load(&crate::walk::located(path), &text)?);
        } else if lookup.isolated {
            configs.fixed = Some(configs.combine(&Settings::default(), None));
        }
        Ok(configs)
    }

    /// The configuration for a file in `folder`, which is canonical.
    pub fn nearest(&mut self, folder: &Path) -> Result<Arc<Config>> {
        if let Some(config) = self.fixed.as_ref().or_else(|| self.by_folder.get(folder)) {
            return Ok(config.clone());
        }
        let path = folder.join(FILE_NAME);
        let config = match (fs::read_to_string(&path), folder.parent()) {
            (Ok(text), _) => self.load(&path, &text)?,
            (Err(error), _) if error.kind() != io::ErrorKind::NotFound && path.exists() => {
                return Err(io_failure("read", &path, &error));
            }
            (Err(_), Some(parent)) => self.nearest(parent)?,
            (Err(_), None) => self.combine(&Settings::default(), None),
        };
        self.by_folder.insert(folder.to_owned(), config.clone());
        Ok(config)
    }

    fn load(&self, path: &Path, text: &str) -> Result<Arc<Config>> {
        let settings: Settings = toml::from_str(text).map_err(|error| {
            let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start)];
            format!(
                "{}:{}: {}",
                shown(path),
                before.split(|&byte| byte == b'\n').count(),
                error.message()
            )
        })?;
        let mut globs = GitignoreBuilder::new(path.parent().unwrap_or(path));
        let invalid = |error| format!("{}: {error}", shown(path));
        for glob in &settings.exclude {
            globs.add_line(None, glob).map_err(invalid)?;
        }
        Ok(self.combine(&settings, Some(globs.build().map_err(invalid)?)))
    }

    fn combine(&self, file: &Settings, exclude: Option<Gitignore>) -> Arc<Config> {
        Arc::new(Config {
            options: self.flags.apply(file.apply(Options::new())),
            deny_warnings: file.deny_warnings || self.flags.deny_warnings,
            exclude,
        })
    }
}
