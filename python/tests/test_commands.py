"""Each function gives what the command gives."""

import ctypes
import json
import pickle

import llgraft
import pytest
from llgraft import edit

CUDA = "corpus/producers/cuda-O0-g-clang22.ll"
KERNEL = "define ptx_kernel void @k(i32 %n) {\n  ret void\n}\n"
EXTRA = b"\ndefine void @plain(ptr %p) {\n  ret void\n}\ndeclare void @unused()\n"

pytestmark = pytest.mark.filterwarnings("ignore::llgraft.Warning")

REWRITES = {
    "inject": llgraft.inject,
    "inject --emit layout,info --format text --keep used --kernel plain": lambda text: llgraft.inject(
        text, emit=["layout", "info"], format="text", keep="used", kernel="plain"
    ),
    "retarget --for llvm-14": lambda text: llgraft.retarget(text, "llvm-14"),
    "retarget --for libnvvm --cpu sm_75": lambda text: llgraft.retarget(text, "libnvvm", cpu="sm_75"),
    "edit rename plain other": lambda text: edit.rename(text, "plain", b"other"),
    "edit mark --kernel plain --as annotation": lambda text: edit.mark(text, kernel=["plain"], as_="annotation"),
    "edit attribute --set a=b=c --set cold --remove noundef": lambda text: edit.attribute(
        text, set=("a=b=c", "cold"), remove="noundef"
    ),
    "edit attribute --set a=b --set cold --function p* --definitions": lambda text: edit.attribute(
        text, set={"a": "b", "cold": None}, function="p*", definitions=True
    ),
    "edit internalize --keep _Z*": lambda text: edit.internalize(text, keep="_Z*"),
    "edit linkage weak --symbol pl*": lambda text: edit.linkage(text, "weak", symbol="pl*"),
    "edit prune": edit.prune,
    "edit strip-debug": edit.strip_debug,
    "edit lower-args --cpu sm_80 --ptx 8.0": lambda text: edit.lower_args(text, cpu="sm_80", ptx=8.0),
}


@pytest.mark.parametrize("words", REWRITES)
def test_a_rewrite_is_the_commands_in_the_type_of_its_input(root, command, words):
    text = (root / CUDA).read_bytes() + EXTRA
    wanted = command(*words.split(), "-", text=text)
    assert wanted.returncode == 0 and wanted.stdout != text
    assert REWRITES[words](text) == wanted.stdout
    assert REWRITES[words](text.decode()) == wanted.stdout.decode()


def test_each_module_of_a_bundle_is_edited(root, command):
    text = (root / "corpus/faults/hip-bundle.ll").read_bytes()
    assert edit.attribute(text, set="cold") == command("edit", "attribute", "--set=cold", "-", text=text).stdout != text


def test_strip_and_decode_follow_inject():
    injected = llgraft.inject(KERNEL, emit=["info", "layout"])
    assert llgraft.strip(injected) == KERNEL
    [found] = llgraft.decode(injected)
    assert (found.name, found.format, found.info.args, found.layout.args[0].size) == ("k", "ir", ["i32"], 4)


def test_link_takes_modules_or_a_list_of_them():
    caller = "declare void @f()\ndefine void @g() {\n  call void @f()\n  ret void\n}\n"
    library = "define void @f() { ret void }\ndefine void @h() { ret void }\n"
    assert llgraft.link(caller, library.encode()) == llgraft.link([caller, library])
    needed = llgraft.link(caller, library, only_needed=True)
    assert "define void @f" in needed and "@h" not in needed
    with pytest.raises(TypeError):
        llgraft.link()


def test_lint_and_fix_take_levels():
    text = KERNEL + "declare void @f()\n"
    assert llgraft.lint(text) == []
    [found] = llgraft.lint(text, allow="all", deny=["tidy"])
    assert (found.code, found.group, found.severity, found.line) == ("unused-declaration", "tidy", "error", 4)
    assert llgraft.fix(text, warn="tidy") == KERNEL


def test_diff_takes_levels_and_a_saved_listing(command):
    new = KERNEL.replace("i32", "i64")
    [change] = llgraft.diff(KERNEL, new)
    assert (change.severity, change.symbol) == ("error", "k")
    assert llgraft.diff(command("list", "--json", "-", text=KERNEL.encode()).stdout, new) == [change]
    assert llgraft.diff(KERNEL, new, allow="all") == []
    assert llgraft.diff(KERNEL, new, warn=change.code, deny="all")[0].severity == "warning"


def assert_has(facts, wanted):
    """It fails on a field of the JSON that the classes lack."""
    if isinstance(wanted, list):
        assert len(facts) == len(wanted)
        for pair in zip(facts, wanted):
            assert_has(*pair)
    elif isinstance(wanted, dict):
        for key, value in wanted.items():
            assert_has(facts[int(key)] if isinstance(facts, dict) else getattr(facts, key), value)
    else:
        assert facts == wanted


def test_facts_have_every_field_of_the_json(root, command):
    folders = [root / "corpus" / name for name in ("producers", "debug", "cases", "changes", "stored")]
    files = json.loads(command("list", "--json", "--effects", "--isolated", *folders).stdout)["files"]
    assert len(files) > 100
    for file in files:
        assert_has(llgraft.kernels((root / file["path"]).read_bytes(), effects=True), file["kernels"])
    for file in json.loads(command("lint", "--json", "--isolated", root / "corpus/backends").stdout)["files"]:
        assert_has(llgraft.lint((root / file["path"]).read_bytes()), file["findings"])
    for path in root / "corpus/stored/0.1/every-kind.ll", root / "corpus/containers/hip-library.so":
        kernels = json.loads(command("decode", "--json", path).stdout)["files"][0]["kernels"]
        assert kernels and all(kernel.pop("image") >= 0 for kernel in kernels)
        assert_has(llgraft.decode(path.read_bytes()), kernels)


def test_the_parameter_block_is_that_of_the_bindings(root, command):
    text, bindings = (root / "corpus/debug/gemm.ll").read_bytes(), {}
    exec(command("bindings", "--lang", "python", "-", text=text).stdout, bindings)  # noqa: S102
    for kernel in llgraft.kernels(text):
        wanted = next(it for name, it in bindings.items() if name.endswith("_params"))
        for own in kernel, pickle.loads(pickle.dumps(kernel)):
            assert own == kernel and ctypes.sizeof(own.params) == kernel.block_size
            assert [field[0] for field in own.params._fields_] == [field[0] for field in wanted._fields_]
        assert kernel.params is kernel.params


def test_odd_kernels_have_the_right_block_or_none():
    def params(header):
        return llgraft.kernels(f"define {header} {{ ret void }}")[0].params

    assert ctypes.sizeof(params("ptx_kernel void @k()")) == 0
    assert ctypes.sizeof(params(r'ptx_kernel void @"\22\0Aexit()#"(i8 %"a\0Aexit()", i64 %class)')) == 16
    assert params("spir_kernel void @k({ i8, i32 } %pair)") is None
    assert params("ptx_kernel void @k([1000000000000 x i8] %huge, { i8 } %small)") is None


def test_mutants_are_the_commands(root, command, tmp_path):
    text = (root / "corpus/fuzz/histogram.ll").read_bytes()
    flags = ["--seed", "7", "--count", "3", "--skip", "flags", "--steps", "2"]
    assert command("mutate", "-", *flags, "--out-dir", str(tmp_path), text=text).returncode == 0
    wanted = [(tmp_path / f"stdin-{seed}.ll").read_bytes() for seed in (7, 8, 9)]
    assert llgraft.mutate(text, seed=7, count=3, skip="flags", steps=2) == wanted
    assert llgraft.mutate(text.decode(), seed=8, skip=["flags"], steps=2) == wanted[1].decode()


def test_reduce_asks_a_callable_and_passes_its_exception_on(root):
    text = (root / "corpus/fuzz/histogram.ll").read_text()
    small = llgraft.reduce(text, lambda candidate: "fptosi" in candidate)
    assert len(small.splitlines()) == 4 and "fptosi" in small and llgraft.verify(small) == []
    with pytest.raises(llgraft.Error, match="not interesting"):
        llgraft.reduce(text.encode(), lambda candidate: b"absent" in candidate)
    with pytest.raises(ZeroDivisionError):
        llgraft.reduce(text, lambda candidate: 1 / (candidate == text))
