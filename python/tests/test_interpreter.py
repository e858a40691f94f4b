"""Errors, warnings, threads and processes."""

import contextlib
import logging
import multiprocessing
import pickle
import random
import subprocess
import sys
import threading

import llgraft
import pytest
from llgraft import edit

KERNEL = "define ptx_kernel void @k(i32 %n) {\n  ret void\n}\n"
LARGE = "".join(KERNEL.replace("@k", f"@k{n}") for n in range(90_000))
CALLS = [
    llgraft.verify,
    llgraft.kernels,
    llgraft.inject,
    llgraft.strip,
    llgraft.decode,
    llgraft.link,
    edit.prune,
    edit.strip_debug,
    edit.lower_args,
    lambda text: llgraft.fix(text, warn="all"),
    lambda text: llgraft.diff(text, text),
    lambda text: llgraft.retarget(text, "llvm-7"),
]


def test_an_error_prints_as_the_command_does(command):
    text = KERNEL.replace("}", "")
    with pytest.raises(llgraft.Error) as caught:
        llgraft.inject(text)
    shown = command("inject", "-", "--stdin-filename", "k.ll", text=text.encode()).stderr.decode()
    nameless = shown.replace("[k.ll:1:35]", "───").replace("k.ll:", "")
    for error in caught.value, pickle.loads(pickle.dumps(caught.value)):
        assert str(error).strip() == nameless.strip()
        assert [found.code for found in error.diagnostics] == ["unbalanced"]


@pytest.mark.parametrize(
    "call",
    [
        lambda: llgraft.verify(KERNEL, llvm=9),
        lambda: llgraft.verify(b"BC\xc0\xde"),
        lambda: llgraft.retarget(KERNEL, "gcc"),
        lambda: llgraft.lint(KERNEL, allow="no-such-rule"),
        lambda: llgraft.diff(KERNEL, KERNEL, allow="no-such-change"),
        lambda: llgraft.diff("{", KERNEL),
        lambda: llgraft.inject(KERNEL, kernel="missing"),
        lambda: llgraft.kernels(KERNEL, kernel="missing"),
        lambda: llgraft.kernels("", require_kernels=True),
        lambda: edit.rename(KERNEL, "missing", "new"),
        lambda: edit.attribute(KERNEL, set="cold", function="missing*"),
        lambda: edit.attribute(KERNEL, set="optnone"),
    ],
)
def test_what_the_command_refuses_is_an_error(call):
    with pytest.raises(llgraft.Error) as caught:
        call()
    assert caught.value.diagnostics[0].severity == "error"


def test_a_wrong_type_is_a_type_error(root):
    for call in lambda: llgraft.verify(root), lambda: llgraft.verify(KERNEL, []), lambda: edit.attribute(KERNEL, set=1):
        with pytest.raises(TypeError):
            call()


def test_a_warning_points_at_the_caller():
    with pytest.warns(llgraft.Warning, match="unknown-comment") as caught:
        assert llgraft.lint("; llgraft: of\n" + KERNEL) == []
    assert (caught[0].filename, caught[0].message.diagnostic.line) == (__file__, 1)


def test_a_note_is_logged(caplog):
    with caplog.at_level(logging.INFO, "llgraft"):
        llgraft.retarget("declare void @f(ptr captures(address))", "llvm-14")
    assert "gave up optimisation hints" in caplog.text


def test_bytes_that_are_not_utf_8_survive():
    text = b"; caf\xe9 \xc3\xa9\n" + KERNEL.encode()
    assert llgraft.strip(text) == text
    assert llgraft.strip(text.decode(errors="surrogateescape")).encode(errors="surrogateescape") == text


def test_other_threads_run_during_a_call():
    interval, is_done = sys.getswitchinterval(), []
    worker = threading.Thread(target=lambda: is_done.append(llgraft.verify(LARGE) == []))
    llgraft.verify("")
    # Now a thread keeps the lock until it gives it up.
    sys.setswitchinterval(1000)
    try:
        worker.start()
        assert is_done == []
        worker.join()
    finally:
        sys.setswitchinterval(interval)
    assert is_done == [True]


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_forked_process_can_work_on_threads():
    assert llgraft.strip(LARGE) == LARGE
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(llgraft.strip, [LARGE]).get(timeout=120) == LARGE


@pytest.mark.filterwarnings("ignore::llgraft.Warning")
def test_no_input_ends_a_thread_with_a_small_stack(root):
    texts = [path.read_bytes() for path in sorted((root / "corpus/invalid").iterdir())]
    for depth in 250, 3000:
        nested = "[1 x " * depth + "i8*" + "]" * depth
        texts += [KERNEL.replace("i32", nested), f"!a = !{{!0}}\n!0 = {'!{' * depth}{'}' * depth}"]
    dice, sound = random.Random(1), (root / "corpus/tree/opcodes.ll").read_bytes()
    for at in dice.sample(range(len(sound)), 30):
        texts.append(sound[:at] + bytes([dice.randrange(256)]) + sound[at + dice.randrange(9) :])
    tried = []

    def work():
        for text in texts:
            for call in CALLS:
                with contextlib.suppress(llgraft.Error):
                    call(text)
            tried.append(text)

    previous = threading.stack_size(256 << 10)
    worker = threading.Thread(target=work)
    worker.start()
    threading.stack_size(previous)
    worker.join()
    assert tried == texts


def test_the_import_loads_nothing_heavy():
    script = "import sys; old = set(sys.modules); import llgraft; print(*set(sys.modules) - old)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {name.split(".")[0] for name in loaded} <= {"llgraft", "__future__"}


def test_the_command_has_its_exit_statuses_and_version(command):
    assert command("--version").stdout.decode() == f"llgraft {llgraft.__version__}\n"
    assert [command("verify", "-", text=text).returncode for text in (b"", b"define", b"BC\xc0\xde")] == [0, 1, 2]
    assert command("no-such-command").returncode == 2
