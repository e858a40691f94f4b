"""What one LLVM does with the older forms of intrinsics. `src/llvm/intrinsics.rs` explains the signs.

A form that cannot be tried counts as rewritten, so that the verifier raises no false alarm.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from libllvm import Llvm, spelt_versions, surviving

TABLES = Path(__file__).parent / "../src/llvm/tables"
# For each overloaded pattern, a type and its part of the name.
CHOICES = {
    "any?": ("i32", "i32"),
    "int?": ("i32", "i32"),
    "float?": ("float", "f32"),
    "vector?": ("<4 x i32>", "v4i32"),
    "intvector?": ("<4 x i32>", "v4i32"),
    "floatvector?": ("<4 x float>", "v4f32"),
}


def forms() -> Iterator[tuple[str, str, str]]:
    """Each intrinsic's name, with the versions and the patterns of each of its forms."""
    signatures = dict(line.split(" ", 1) for line in (TABLES / "signatures.txt").read_text().splitlines())
    for stem, *lasts in map(str.split, (TABLES / "intrinsics.txt").read_text().splitlines()):
        for last, number in (each.split("=") for each in lasts):
            for form in signatures[number].split("|")[1:]:
                versions, _, patterns = form.partition(":")
                yield f"{stem}.{last}", versions, patterns


def numbers(versions: str) -> list[int]:
    runs = [run.split("-") for run in versions.split(",")]
    return [version for run in runs for version in range(int(run[0]), int(run[-1]) + 1)]


def spelt(pattern: str, slots: list[tuple[str, str]]) -> str:
    """Raises `LookupError` for a pattern that it does not know."""
    if pattern.endswith("*?"):
        slots.append((f"{spelt(pattern[:-2], slots)}*", "p0"))
    elif pattern.endswith("?"):
        slots.append(CHOICES[pattern])
    elif found := re.fullmatch(r"(.*)\*(\d+)", pattern):
        return f"{spelt(found[1], slots)} addrspace({found[2]})*"
    elif found := re.fullmatch(r"(nx)?(\d+)x(.*)", pattern):
        return f"<{'vscale x ' * bool(found[1])}{found[2]} x {spelt(found[3], slots)}>"
    elif found := re.fullmatch(r"(i1x|lane)?\$(\d)", pattern):
        whole = slots[int(found[2])][0]
        lane = whole.strip("<>").split(" x ")[-1]
        return {None: whole, "lane": lane, "i1x": whole.replace(lane, "i1")}[found[1]]
    elif re.fullmatch(r"i\d+|half|bfloat|float|double|fp128|token|metadata|x86_amx|\{\}|\.\.\.", pattern):
        return pattern
    else:
        raise LookupError(pattern)
    return slots[-1][0]


def fate(llvm: Llvm, name: str, patterns: str) -> str:
    """`=`, `~`, or nothing if it is rewritten."""
    slots: list[tuple[str, str]] = []
    try:
        results, parameters = ([spelt(each.rstrip("!"), slots) for each in side.split()] for side in patterns.split(":"))
    except LookupError:
        return ""
    result = {0: "void", 1: "".join(results)}.get(len(results), f"{{ {', '.join(results)} }}")
    name = ".".join([name, *(part for _, part in slots)])

    def calling(types: list[str]) -> str:
        values = (f"{ty} {'!{}' if ty == 'metadata' else 1 if re.fullmatch('i[0-9]+', ty) else 'undef'}" for ty in types if ty != "...")
        call = f"call {result} ({', '.join(types)}) @{name}({', '.join(values)})"
        return f"declare {result} @{name}({', '.join(parameters)})\ndefine void @f() {{\n{call}\nunreachable\n}}"

    if re.search("(?i)intrinsic (has incorrect|argument|return|was not)", llvm.error(calling(parameters), verifies=True)):
        return "="
    if not llvm.c.LLVMLookupIntrinsicID(name.encode(), len(name)) and llvm.keeps_function(calling(parameters), name):
        return "="
    # What builds a new call takes the arguments that it needs, and overlooks one more.
    is_strict = "..." not in parameters and re.search("incompatible signature|Invalid user", llvm.error(calling([*parameters, "i8"]), verifies=True))
    return "~" if is_strict else ""


def fates(version: int) -> list[tuple[str, str]]:
    llvm = Llvm(version)
    old = [form for form in forms() if version not in numbers(form[1]) and version > numbers(form[1])[0]]
    answers = surviving(lambda form: fate(llvm, form[0], form[2]), old)
    return [(name, versions + answer) for (name, versions, _), answer in zip(old, answers) if answer in ("=", "~")]


def rows(by_version: dict[int, list[tuple[str, str]]]) -> Iterator[str]:
    found: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for version, each in by_version.items():
        for name, versions in each:
            found[name][versions].append(version)
    for name, by_form in found.items():
        yield " ".join([name, *(f"{form}{spelt_versions(versions)}" for form, versions in by_form.items())])
