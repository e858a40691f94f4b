"""The specialised metadata of one LLVM: its nodes, their fields, and the words that those take."""

from __future__ import annotations

import re

from libllvm import Llvm

SAMPLES = {"null": "null", "node": "!1", "list": "{}", "string": '"s"', "empty": '""', "boolean": "true", "unsigned": "1", "signed": "-1"}
LIMITS = [*range(1, 9), 0xFF, 0xFFF, 0xFFFF, 2**31 - 1, 2**32 - 1, 2**63 - 1, 2**64 - 1]
FAMILY = re.compile(r"DW_APPLE_ENUM_KIND_|DW_[A-Z]+_|DIFlag|DISPFlag|CSK_")
# Families whose words share no prefix, each with one of its words.
UNPREFIXED = {"emission": "FullDebug", "nameTable": "GNU", "fixedPoint": "Binary"}


def family(word: str) -> str | None:
    found = FAMILY.match(word)
    return found[0].rstrip("_") if found else None


def error(llvm: Llvm, node: str, fields: str) -> str:
    return llvm.error(f"!0 = distinct !{node}({fields})\n!1 = !{{}}")


def takes(llvm: Llvm, node: str, field: str, value: str) -> bool:
    """A second mention of the field is refused only once the first has been read."""
    return "more than once" in error(llvm, node, f"{field}: {value}, {field}: {value}")


def fields_of(llvm: Llvm, node: str, candidates: list[str], samples: dict[str, list[str]]) -> dict[str, list[str]]:
    found, written = {}, {}
    for field in candidates:
        if "invalid field" in error(llvm, node, f"{field}: ?"):
            continue
        taken = {kind: value for kind, values in samples.items() for value in values if takes(llvm, node, field, value)}
        if "unsigned" in taken and not takes(llvm, node, field, str(2**64)):
            found[field] = [*taken, f"max.{max(limit for limit in LIMITS if takes(llvm, node, field, str(limit)))}"]
        else:
            found[field] = list(taken)
        written[field] = f"{field}: {taken.get('node', next(iter(taken.values()), ''))}"
    required: list[str] = []
    while missing := re.search(r"missing required field '(\w+)'$", error(llvm, node, ", ".join(written[each] for each in required))):
        required.append(missing[1])
        found[missing[1]].append("required")
    return found


def facts(llvm: Llvm, words: list[str], field_names: list[str], keywords: list[str]) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """What each node and each `node.field` takes, and the place of each word that is a field's value."""
    families: dict[str, list[str]] = {name: [word] for name, word in UNPREFIXED.items()}
    for word in words:
        if name := family(word):
            families.setdefault(name, []).append(word)
    # One of a family's first words is sure to be old enough.
    samples = {kind: [value] for kind, value in SAMPLES.items()} | {name: sorted(each, key=len)[:12] for name, each in families.items()}
    samples |= {"DW_TAG": ["DW_TAG_member"], "DW_CC": ["DW_CC_normal"]}
    nodes: dict[str, list[str]] = {}
    for node in filter(re.compile(r"(Generic)?DI[A-Z][A-Za-z0-9]+").fullmatch, words):
        if "expected metadata type" not in error(llvm, node, ""):
            nodes[node] = ["known"]
            if "invalid field" in error(llvm, node, "qq: ?"):
                nodes |= {f"{node}.{field}": ["known", *taken] for field, taken in fields_of(llvm, node, field_names, samples).items()}
    values = {word: ["known", "value.DW_OP"] for word in families["DW_OP"] if not llvm.error(f"!0 = !DIExpression({word})")}
    for name, members in families.items():
        if field := next((key for key, taken in nodes.items() if name in taken), None):
            node, _, field = field.partition(".")
            values |= {word: ["known", f"value.{name}"] for word in (keywords if name in UNPREFIXED else members) if takes(llvm, node, field, word)}
    return nodes, values
