//! Writes lose nothing.

use crate::KERNEL;
use crate::command::{Folder, LLGRAFT};
use crate::common::*;
use std::fs;
use std::io::Read;
use std::os::unix::fs::{FileExt, MetadataExt};
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

fn entries(folder: &Folder) -> usize {
    fs::read_dir(folder.root()).unwrap().count()
}

#[test]
fn modes_and_links_survive_and_a_file_is_written_once() {
    let folder = Folder::new();
    folder
        .write("real/k.ll", KERNEL)
        .shell("chmod 751 real/k.ll; ln -s real/k.ll link.ll; ln real/k.ll hard.txt")
        .ok();
    assert!(
        folder
            .llgraft("inject --write link.ll real ./real/k.ll")
            .ok()
            .err
            .ends_with("1 file rewritten, 0 unchanged\n")
    );
    assert!(folder.path("link.ll").is_symlink());
    assert_eq!(
        (folder.read("real/k.ll"), folder.path("real/k.ll").metadata().unwrap().mode() & 0o7777),
        (inject(KERNEL), 0o751)
    );
    assert_eq!(text(folder.read("hard.txt")), KERNEL);
}

#[test]
fn an_unchanged_file_is_not_touched() {
    let folder = Folder::new();
    folder.write("k.ll", inject(KERNEL)).shell("touch -t 200001010000 k.ll").ok();
    let stamp = || folder.path("k.ll").metadata().map(|file| (file.ino(), file.mtime())).unwrap();
    let before = stamp();
    folder.llgraft("inject --write k.ll").ok();
    assert_eq!(stamp(), before);
}

#[test]
fn a_read_only_file_is_refused() {
    let folder = Folder::new();
    folder
        .write("k.ll", KERNEL)
        .shell("chmod a-w k.ll; llgraft inject --write k.ll")
        .fails_with("read-only");
    assert_eq!((text(folder.read("k.ll")), entries(&folder)), (KERNEL.into(), 1));
}

/// A limit on file size fails a write midway, as a full disk does.
#[test]
fn a_failed_write_leaves_the_old_file() {
    let (folder, source) = (Folder::new(), [KERNEL, &"; padding\n".repeat(5000)].concat());
    folder.write("k.ll", &source).write("out.ll", "old");
    for mode in ["--write k.ll", "k.ll -o out.ll"] {
        folder
            .shell(&format!("trap '' XFSZ; ulimit -f 8; llgraft inject {mode}"))
            .fails_with("cannot write");
        assert_eq!(
            (text(folder.read("k.ll")), text(folder.read("out.ll")), entries(&folder)),
            (source.clone(), "old".into(), 2)
        );
    }
}

/// By default that limit kills the process, in the middle of a write.
#[test]
fn a_kill_in_the_middle_of_a_write_leaves_the_old_file() {
    let (folder, source) = (Folder::new(), [KERNEL, &"; padding\n".repeat(5000)].concat());
    assert_eq!(
        folder
            .write("k.ll", &source)
            .shell("ulimit -c 0 -f 8; exec llgraft inject --write k.ll")
            .code,
        None
    );
    assert_eq!(text(folder.read("k.ll")), source);
}

#[test]
fn a_kill_during_a_run_leaves_every_file_whole() {
    let source = [KERNEL, &";".repeat(200_000), "\n"].concat().into_bytes();
    let (names, rewritten): (Vec<_>, _) =
        ((0..40).map(|index| format!("{index:02}.ll")).collect(), inject(&source));
    for trigger in [0, 5, 10] {
        let folder = Folder::new();
        for name in &names {
            folder.write(name, &source);
        }
        let mut child = folder
            .command(LLGRAFT)
            .args(["inject", "--write", "."])
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        while folder.path(&names[trigger]).metadata().unwrap().len() == source.len() as u64
            && child.try_wait().unwrap().is_none()
        {}
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(folder.read(&names[trigger]), rewritten);
        assert!(names.iter().all(|name| [&source, &rewritten].contains(&&folder.read(name))));
    }
}

#[test]
fn split_stays_inside_its_folder_and_spares_its_input() {
    let folder = Folder::new();
    let names = ["../up", "K", "k", "nul", &"n".repeat(400), "a/b", "a_b"];
    folder.write(
        "k.ll",
        names.map(|name| format!("define ptx_kernel void @\"{name}\"() {{ ret void }}\n")).concat(),
    );
    folder.write("victim", "mine").shell("mkdir out; ln -s ../victim out/K.ll").ok();
    let written = folder.llgraft("split k.ll --out-dir out").ok().out;
    let files: Vec<_> = written
        .lines()
        .map(|line| line.split('\t').next().unwrap().strip_prefix("out/").unwrap())
        .collect();
    assert_eq!(
        files,
        [
            "___up.ll",
            "K.ll",
            "k-2.ll",
            "nul_.ll",
            &format!("{}.ll", "n".repeat(200)),
            "a_b.ll",
            "a_b-2.ll"
        ]
    );
    assert_eq!((entries(&folder), text(folder.read("victim"))), (3, "mine".into()));
    folder.llgraft("split out/K.ll --out-dir out").fails_with("it is the input");
    folder.llgraft("extract --kernel k k.ll -o k.ll").fails_with("it is the input");
}

#[test]
fn split_writes_nothing_if_a_later_kernel_fails() {
    let folder = Folder::new();
    let damaged = "define ptx_kernel void @later() { call void @missing() ret void }\n";
    folder.write("in.ll", [KERNEL, damaged].concat()).write("out/k.ll", "old");
    folder.llgraft("split in.ll --out-dir out").fails_with("never defined");
    assert_eq!(folder.shell("ls -A out; cat out/k.ll").ok().out, "k.ll\nold");
}

#[test]
fn split_undoes_its_renames_if_a_later_one_or_the_printing_fails() {
    let folder = Folder::new();
    let source = ["@k", "@new", "@last"].map(|name| KERNEL.replace("@k", name)).concat();
    folder.write("in.ll", source).write("out/k.ll", "old").write("out/last.ll/mine", "");
    let state = || folder.shell("ls -A . out; cat out/k.ll").ok().out;
    let before = state();
    folder.llgraft("split in.ll --out-dir out").fails_with("cannot write out/last.ll");
    assert_eq!(state(), before);
    fs::remove_dir_all(folder.path("out/last.ll")).unwrap();
    let before = state();
    for place in ["out", "fresh/deeper"] {
        let unwritable_output = format!("llgraft split in.ll --out-dir {place} 1< in.ll");
        folder.shell(&unwritable_output).fails_with("standard output");
        assert_eq!(state(), before);
    }
}

#[test]
fn output_through_a_link_to_a_descriptor_goes_to_that_descriptor() {
    let folder = Folder::new();
    folder.write("k.ll", KERNEL).shell("ln -s /dev/stdout a; ln -s a link; ln -s /dev/fd fds").ok();
    let expected = format!("before\n{}after\n", text(inject(KERNEL)));
    for path in ["link", "fds/1", "/dev/stdout"] {
        folder
            .shell(&format!("{{ echo before; llgraft inject k.ll -o {path}; echo after; }} > log"))
            .ok();
        assert_eq!(text(folder.read("log")), expected, "{path}");
    }
    folder.shell("echo before > log; llgraft inject k.ll -o fds/3 3>> log; echo after >> log").ok();
    assert_eq!(text(folder.read("log")), expected);
}

#[test]
fn output_onto_the_input_replaces_it_even_if_it_is_mapped() {
    let (folder, source) = (Folder::new(), [KERNEL, &";".repeat(2 << 20), "\n"].concat());
    for input in ["k.ll", "- < k.ll"] {
        folder.write("k.ll", &source).shell(&format!("llgraft inject -o ./k.ll {input}")).ok();
        assert!(folder.read("k.ll") == inject(&source) && entries(&folder) == 1);
    }
    folder.shell("llgraft cl-tables - -o k.ll < k.ll").fails_with("it is the input");
}

#[cfg(target_os = "linux")]
#[test]
fn extended_attributes_are_kept_exactly() {
    // The owner may write; so may group 7, within the mask; the file's own group may only read.
    let entries = [(1_u16, 6_u16, !0_u32), (4, 4, !0), (8, 6, 7), (16, 6, !0), (32, 0, !0)];
    let entry = |(tag, rights, id): (u16, u16, u32)| {
        [&tag.to_le_bytes()[..], &rights.to_le_bytes(), &id.to_le_bytes()].concat()
    };
    let acl = [2_u32.to_le_bytes().to_vec(), entries.map(entry).concat()].concat();
    for command in ["inject --write k.ll", "inject in.ll -o k.ll", "split in.ll --out-dir ."] {
        for has_acl in [true, false] {
            let folder = Folder::new();
            let path = folder.write("in.ll", KERNEL).write("k.ll", KERNEL).path("k.ll");
            xattr::set(&path, "user.note", b"mine").unwrap();
            match has_acl {
                true => xattr::set(&path, "system.posix_acl_access", &acl).unwrap(),
                false => xattr::set(folder.root(), "system.posix_acl_default", &acl).unwrap(),
            }
            let state = || {
                let attributes = xattr::list(&path)
                    .unwrap()
                    .map(|name| (xattr::get(&path, &name).unwrap(), name));
                (std::collections::BTreeSet::from_iter(attributes), path.metadata().unwrap().mode())
            };
            let (before, inode) = (state(), path.metadata().unwrap().ino());
            folder.llgraft(command).ok();
            assert_ne!(path.metadata().unwrap().ino(), inode);
            assert_eq!(state(), before, "{command}");
        }
    }
}

/// Returns once the command has printed something. It then waits for the pipe to be read.
fn start(folder: &Folder, script: &str) -> std::process::Child {
    let mut command = folder.command("bash");
    command.args(["-c", script]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    child
}

#[test]
fn a_mapped_input_that_changes_while_the_output_is_written_is_an_error() {
    let (folder, padding) = (Folder::new(), ";".repeat(2 << 20) + "\n");
    folder.write("k.ll", [&padding, KERNEL].concat()).shell("touch -t 200001010000 k.ll").ok();
    let child = start(&folder, "exec llgraft inject k.ll");
    let file = fs::OpenOptions::new().write(true).open(folder.path("k.ll")).unwrap();
    file.write_all_at(KERNEL.replace("i32", "i64").as_bytes(), padding.len() as u64).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(text(output.stderr).contains("k.ll changed while it was being read"));

    // A file that takes its name leaves the mapped bytes alone.
    let child = start(&folder, "exec llgraft inject k.ll");
    fs::rename(folder.write("j.ll", "").path("j.ll"), folder.path("k.ll")).unwrap();
    assert!(child.wait_with_output().unwrap().status.success());
}

#[test]
fn an_interrupt_leaves_the_folder_as_it_was_unless_it_is_ignored() {
    let folder = Folder::new();
    // Its report does not fit in a pipe, so `split` waits with its files in place.
    let long = KERNEL.replace("@k", &format!("@{}", "n".repeat(2 << 20)));
    folder.write("in.ll", [KERNEL, &long].concat()).write("out/k.ll", "old");
    let state = || folder.shell("ls -A . out; cat out/k.ll").ok().out;
    let before = state();
    for (signal, out) in [(libc::SIGINT, "out"), (libc::SIGTERM, "fresh/deeper")] {
        let mut child = start(
            &folder,
            &format!("exec env --default-signal llgraft split in.ll --out-dir {out}"),
        );
        assert_ne!(state(), before);
        folder.shell(&format!("kill -{signal} {}", child.id())).ok();
        assert_eq!((child.wait().unwrap().signal(), state()), (Some(signal), before.clone()));
    }
    let child = start(&folder, "trap '' INT; exec llgraft split in.ll --out-dir out");
    folder.shell(&format!("kill -INT {}", child.id())).ok();
    assert!(child.wait_with_output().unwrap().status.success());
}
