#!/usr/bin/env python3
"""Write `src/llvm/tables/` from what the installed LLVMs take. It runs for a few minutes.

For a new release, install its libLLVM, add its number to `VERSIONS` in `libllvm.py`, and run this.
After a change to `corpus/verify/`, `tables.py rules` is enough.
"""

from __future__ import annotations

import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import TypeVar

import keywords
import nodes
import rules
import signatures
import upgrades
from libllvm import VERSIONS, Llvm, include_folders, library_path, spelt_versions

T = TypeVar("T")
Facts = dict[str, list[str]]
TABLES = Path(__file__).parent / "../src/llvm/tables"
WORD = re.compile(rb"[A-Za-z_][A-Za-z0-9_]{0,47}")
# The lexer takes these by their shape.
NO_KEYWORD = re.compile(r"([ib]|cc)\d.*|[usf]0x.*|DW_.*|DI(SP)?Flag.*|CSK_.*")


def in_each_version(work: Callable[[int], T]) -> dict[int, T]:
    with ProcessPoolExecutor(2, max_tasks_per_child=1) as pool:
        return dict(zip(VERSIONS, pool.map(work, VERSIONS)))


def words_in(texts: Iterable[bytes]) -> set[str]:
    return {word.decode() for text in texts for word in set(WORD.findall(text))}


def candidates() -> tuple[list[str], list[str]]:
    """Words that may be keywords, and those that may name fields: all that the files at hand spell."""
    headers = "AsmParser/LLToken.h", "IR/DebugInfoMetadata.h"
    paths = [*TABLES.glob("[kn]*.txt"), *(folder / header for folder in include_folders() for header in headers)]
    listed = words_in(path.read_bytes().replace(b"kw_", b" ") for path in paths if path.exists())
    words, near_parser = set(listed), {word[0].lower() + word[1:] for word in listed}
    for version in VERSIONS:
        library = library_path(version).read_bytes()
        at = library.index(b"missing required field")
        near_parser |= words_in([library[at - 20_000 : at + 20_000]])
        words |= words_in(re.findall(rb"DW_\w+", library))
        if version in (VERSIONS[0], VERSIONS[-1]):
            words |= words_in(re.findall(rb"[ -~]{2,}\0", library))
    words |= {f"DI{start}Flag{word[4:]}" for word in words if word.startswith("Flag") for start in ("", "SP")}
    return sorted(words | near_parser), sorted(word for word in near_parser if word[0].islower() and len(word) < 32)


def keywords_and_attributes(words: list[str], version: int) -> tuple[list[str], list[str]]:
    llvm = Llvm(version)
    # LLVM 14 would warn that it needs a flag for `ptr`, and its lexer has nowhere to say so here.
    known = llvm.keywords_among([word for word in words if not NO_KEYWORD.fullmatch(word) and (version, word) != (14, "ptr")])
    return known, [word for word in known if keywords.is_attribute(llvm, word)]


def words_and_nodes(words: list[str], fields: list[str], known: dict[int, list[str]], attributes: set[str], version: int) -> tuple[Facts, Facts]:
    llvm = Llvm(version)
    of_nodes, values = nodes.facts(llvm, words, fields, known[version])
    return keywords.places(llvm, known[version], attributes) | values, of_nodes


def intrinsics(version: int) -> dict[str, signatures.Signature]:
    return signatures.intrinsics(Llvm(version))


def write(name: str, rows: Iterable[str]) -> None:
    """Sorted by the first word, for a binary search."""
    (TABLES / name).write_text("".join(f"{row}\n" for row in sorted(rows, key=lambda row: row.split(" ")[0])))


def write_facts(name: str, by_version: dict[int, Facts]) -> None:
    versions: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for version, facts in by_version.items():
        for key, places in facts.items():
            for place in places:
                versions[key][place].append(version)
    write(name, (" ".join([key, *(f"{place}={spelt_versions(each)}" for place, each in places.items())]) for key, places in versions.items()))


def write_intrinsics(by_version: dict[int, dict[str, signatures.Signature]]) -> None:
    numbers: dict[str, int] = {}
    stems: dict[str, list[str]] = defaultdict(list)
    for name in sorted({name for known in by_version.values() for name in known}):
        own = {version: known[name] for version, known in by_version.items() if name in known}
        forms: dict[str, list[int]] = defaultdict(list)
        for version, signature in own.items():
            forms[f"{signature.results}:{signature.parameters}"].append(version)
        row = "|".join([own[max(own)].effects, *(f"{spelt_versions(versions)}:{form}" for form, versions in forms.items())])
        stem, _, last = name.rpartition(".")
        stems[stem].append(f"{last}={numbers.setdefault(row, len(numbers))}")
    write("intrinsics.txt", (" ".join([stem, *lasts]) for stem, lasts in stems.items()))
    write("signatures.txt", (f"{number} {row}" for row, number in numbers.items()))


def write_rules() -> None:
    refused = in_each_version(rules.refused)
    write("rules.txt", rules.rows({version: set(names) for version, names in refused.items()}))


def write_upgrades() -> None:
    write("upgrades.txt", upgrades.rows(in_each_version(upgrades.fates)))


def main() -> None:
    write_rules()
    if sys.argv[1:] == ["rules"]:
        return
    write_intrinsics(in_each_version(intrinsics))
    write_upgrades()
    words, fields = candidates()
    lexed = in_each_version(partial(keywords_and_attributes, words))
    known = {version: each for version, (each, _) in lexed.items()}
    attributes = {word for _, each in lexed.values() for word in each}
    probed = in_each_version(partial(words_and_nodes, words, fields, known, attributes))
    write_facts("keywords.txt", {version: each for version, (each, _) in probed.items()})
    write_facts("nodes.txt", {version: each for version, (_, each) in probed.items()})


if __name__ == "__main__":
    main()
