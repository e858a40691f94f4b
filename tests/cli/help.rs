//! `--help` groups the commands, and ends with an example that the command takes.

use crate::command::Folder;

/// The first words of the indented lines under `heading`.
fn listed<'h>(help: &'h str, heading: &str) -> Vec<&'h str> {
    let lines = help.lines().skip_while(|line| *line != heading).skip(1);
    let rows = lines.map_while(|line| line.strip_prefix("  ")?.split(' ').next());
    rows.filter(|name| !["", "help"].contains(name)).collect()
}

#[test]
fn each_command_is_in_a_group_and_has_an_example() {
    let folder = Folder::new();
    let help = |command: &str| folder.llgraft(&format!("{command} --help")).ok().out;
    let (root, edit) = (folder.llgraft("--help").ok().out, help("edit"));
    let groups = ["For any module:", "For GPU kernels:", "For fuzzing:", "Other:"];
    let groups = groups.map(|heading| listed(&root, heading));
    assert_eq!(groups[2], ["generate", "mutate", "reduce"]);
    assert!(groups[0].contains(&"verify") && groups[1].contains(&"inject"), "{root}");

    let operations = listed(&edit, "Commands:").into_iter().map(|name| format!("edit {name}"));
    for command in groups.concat().into_iter().map(String::from).chain(operations) {
        let help = help(&command);
        let (_, example) = help.rsplit_once("Example:\n  ").expect(&command);
        assert!(example.starts_with(&format!("llgraft {command} ")), "{help}");
        // Flags before `--help` are still checked.
        folder.shell(&format!("{} --help", example.trim_end())).ok();
    }
}
