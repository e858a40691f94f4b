"""Which LLVMs refuse each module of `corpus/verify/`. `src/llvm/rules.rs` explains the table."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from libllvm import VERSIONS, Llvm, spelt_versions, surviving

CORPUS = Path(__file__).parent / "../corpus/verify"


def examples() -> dict[str, str]:
    """Each module by its name, which is a rule, or else a code, a blank and what it shows."""
    pieces = [piece for path in sorted(CORPUS.glob("*.ll")) for piece in re.split(r"(?m)^;--- (.*)\n", path.read_text())[1:]]
    return dict(zip(pieces[::2], pieces[1::2]))


def refused(version: int) -> list[str]:
    llvm, modules = Llvm(version), examples()
    answers = surviving(lambda text: llvm.error(text, verifies=True).split("\n")[0], list(modules.values()))
    return [name for name, answer in zip(modules, answers) if answer]


def rows(by_version: dict[int, set[str]]) -> Iterator[str]:
    for name, text in examples().items():
        refusing = [version for version in VERSIONS if name in by_version[version]]
        if " " in name:
            assert refusing == VERSIONS, f"only {refusing} refuse `{name}`, which needs a rule of its own"
            continue
        assert refusing, f"no LLVM refuses `{name}`"
        yield " ".join([name, spelt_versions(refusing), *re.findall(r"(?m)^; since (\d+)$", text)])
