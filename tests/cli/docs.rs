//! Runs the `console` blocks of the README and `docs/`. `BLESS=1` writes their output in.

use crate::command::Folder;
use crate::common::*;
use std::fs;

#[test]
fn each_example_prints_what_the_docs_show() {
    let pages = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut commands = 0;
    for page in pages.chain([root().join("README.md")]) {
        let (folder, written) = (Folder::new(), fs::read_to_string(&page).unwrap());
        std::os::unix::fs::symlink(root().join("corpus"), folder.path("corpus")).unwrap();
        let (mut actual, mut in_block) = (String::new(), false);
        for line in written.split_inclusive('\n') {
            in_block = in_block && !line.starts_with("```");
            match line.strip_prefix("$ ").filter(|_| in_block) {
                Some(command) => {
                    let output = folder.shell(&format!("exec 2>&1; {command}"));
                    assert_ne!(output.code, Some(2), "{output:?}");
                    actual.extend(
                        [line]
                            .into_iter()
                            .chain(output.out.lines().flat_map(|line| [line.trim_end(), "\n"])),
                    );
                    commands += 1;
                }
                None if in_block => {}
                None => actual += line,
            }
            in_block |= line == "```console\n";
        }
        if std::env::var_os("BLESS").is_some() {
            fs::write(&page, &actual).unwrap();
        } else {
            assert_eq!(written, actual, "{}", page.display());
        }
    }
    assert!(commands > 0);
}

#[test]
fn the_example_configuration_is_valid() {
    let page = fs::read_to_string(root().join("docs/cli.md")).unwrap();
    let config = page.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    let output = Folder::new()
        .write("llgraft.toml", config)
        .write("k.ll", crate::KERNEL)
        .llgraft("inject k.ll")
        .ok();
    assert!(output.out.contains("@k_kernel_layout"));
}
