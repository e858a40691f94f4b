//! The command on a terminal, which `script` provides.

use crate::command::Folder;

fn on_terminal(folder: &Folder, command: &str) -> String {
    folder.shell(&format!("unset NO_COLOR; TERM=xterm script -qc '{command}' /dev/null")).out
}

#[test]
fn a_terminal_gets_colour_unless_told_not_to_and_no_raw_control_bytes() {
    let folder = Folder::new();
    folder.write("k.ll", "; \x1b]0;title\x07\ndefine ptx_kernel void @a.b() { ret void }\n");
    let on_terminal = |command| on_terminal(&folder, command);
    assert!(
        on_terminal("llgraft lint k.ll").contains("\x1b[")
            && !on_terminal("NO_COLOR=1 llgraft lint k.ll").contains('\x1b')
    );
    folder.shell("ln -s /dev/stdout out; ln -s /dev/tty tty").ok();
    for command in
        ["llgraft inject k.ll", "llgraft inject k.ll -o out", "llgraft inject k.ll -o tty"]
    {
        assert!(on_terminal(command).starts_with(r"; \1B]0;title\07"), "{command}");
    }
}

#[test]
fn a_long_run_shows_its_progress_on_a_terminal_only() {
    let folder = Folder::new();
    folder.write("a.ll", "").shell("mkfifo slow.ll").ok();
    // The pipe opens when llgraft reads it, and ends a second later.
    let run = "sleep 1 > slow.ll & llgraft inject --check a.ll slow.ll";
    let shown = on_terminal(&folder, &format!("stty cols 80 rows 24; {run}"));
    assert!(shown.contains(" 2/2") && shown.ends_with("2 unchanged\r\n"), "{shown:?}");
    assert_eq!(folder.shell(run).ok().err, "0 files would change, 2 unchanged\n");
}
