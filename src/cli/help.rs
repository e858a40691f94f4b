//! The layout of `--help`: commands in groups, and an example at the end of each one's.

use clap::Command;
use std::fmt::Write;

/// Each heading, and the first of the commands that follow it.
const GROUPS: [(&str, &str); 4] = [
    ("For any module", "verify"),
    ("For GPU kernels", "inject"),
    ("For fuzzing", "generate"),
    ("Other", "completions"),
];

macro_rules! example {
    ($words:literal) => {
        concat!("Example:\n  llgraft ", $words)
    };
}
pub(crate) use example;

/// clap itself lists all commands under one heading.
pub fn grouped(command: Command) -> Command {
    let (styles, mut list) = (command.get_styles(), String::new());
    let (header, literal) = (styles.get_header(), styles.get_literal());
    for each in command.get_subcommands() {
        let (name, about) = (each.get_name(), each.get_about().cloned().unwrap_or_default());
        if let Some((heading, _)) = GROUPS.iter().find(|group| group.1 == name) {
            let _ = writeln!(list, "\n{header}{heading}:{header:#}");
        }
        let _ = writeln!(list, "  {literal}{name:13}{literal:#}{about}");
    }
    let template = format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n{list}\n\
         {header}Options:{header:#}\n{{options}}{{after-help}}"
    );
    command.help_template(template)
}
