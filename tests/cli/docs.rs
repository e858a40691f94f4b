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
        for shown in ["corpus", "examples"] {
            std::os::unix::fs::symlink(root().join(shown), folder.path(shown)).unwrap();
        }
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

#[test]
fn each_link_leads_to_a_file_and_a_heading() {
    let pages = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|it: char| !it.is_alphanumeric() && !"-_".contains(it), "")
    };
    for page in pages.chain(["README.md", "CHANGELOG.md"].map(|name| root().join(name))) {
        for rest in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let link = rest.split(')').next().unwrap();
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let text = fs::read_to_string(&target).unwrap_or_default();
            let mut headings = text.lines().filter(|line| line.starts_with('#')).map(anchor);
            let is_there = wanted.is_empty() || headings.any(|heading| heading == wanted);
            assert!(target.exists() && is_there, "{}: {link}", page.display());
        }
    }
}
