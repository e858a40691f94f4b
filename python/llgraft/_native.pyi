from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar, overload

from typing_extensions import TypeAlias

from .facts import Change, Diagnostic, Embedded, Kernel

__all__ = [
    "VERSION",
    "attribute",
    "command",
    "decode",
    "diff",
    "fix",
    "inject",
    "internalize",
    "kernels",
    "link",
    "linkage",
    "lint",
    "lower_args",
    "mark",
    "mutate",
    "prune",
    "reduce",
    "rename",
    "retarget",
    "strip",
    "strip_debug",
    "verify",
]

_Text = TypeVar("_Text", str, bytes)
_Words: TypeAlias = str | Iterable[str] | None
_Names: TypeAlias = str | bytes | Iterable[str | bytes] | None
_Version: TypeAlias = str | float | None

VERSION: str

def command(arguments: list[str]) -> int: ...
def verify(text: str | bytes, llvm: _Version = None) -> list[Diagnostic]: ...
def kernels(
    text: str | bytes,
    *,
    effects: bool = False,
    only: _Words = None,
    cpu: str | None = None,
    ptx: _Version = None,
    target: str | None = None,
    kernel: _Names = None,
    require_kernels: bool = False,
) -> list[Kernel]: ...
def lint(
    text: str | bytes,
    *,
    allow: _Words = None,
    warn: _Words = None,
    deny: _Words = None,
    for_: str | None = None,
    llvm: _Version = None,
    cpu: str | None = None,
    ptx: _Version = None,
    target: str | None = None,
    kernel: _Names = None,
    require_kernels: bool = False,
) -> list[Diagnostic]: ...
def fix(
    text: _Text,
    *,
    allow: _Words = None,
    warn: _Words = None,
    deny: _Words = None,
    for_: str | None = None,
    llvm: _Version = None,
    cpu: str | None = None,
    ptx: _Version = None,
    target: str | None = None,
    kernel: _Names = None,
) -> _Text: ...
def diff(
    old: str | bytes,
    new: str | bytes,
    *,
    allow: _Words = None,
    warn: _Words = None,
    deny: _Words = None,
    target: str | None = None,
    kernel: _Names = None,
) -> list[Change]: ...
def decode(data: str | bytes) -> list[Embedded]: ...
def inject(
    text: _Text,
    *,
    emit: _Words = None,
    format: str | None = None,
    keep: str | None = None,
    target: str | None = None,
    kernel: _Names = None,
    require_kernels: bool = False,
) -> _Text: ...
def strip(text: _Text) -> _Text: ...
def retarget(text: _Text, consumer: str, *, cpu: str | None = None, target: str | None = None) -> _Text: ...
def link(*modules: _Text | Iterable[_Text], only_needed: bool = False) -> _Text: ...
def rename(text: _Text, old: str | bytes, new: str | bytes, *, target: str | None = None) -> _Text: ...
def mark(text: _Text, *, kernel: _Names = None, as_: str | None = None, target: str | None = None) -> _Text: ...
def attribute(
    text: _Text,
    *,
    set: _Words | Mapping[str, str | None] = None,
    remove: _Words = None,
    function: _Words = None,
    definitions: bool = False,
    target: str | None = None,
) -> _Text: ...
def internalize(text: _Text, *, keep: _Words = None, target: str | None = None) -> _Text: ...
def linkage(text: _Text, linkage: str, *, symbol: str | Iterable[str], target: str | None = None) -> _Text: ...
def prune(text: _Text, *, target: str | None = None) -> _Text: ...
def strip_debug(text: _Text, *, target: str | None = None) -> _Text: ...
def lower_args(text: _Text, *, cpu: str | None = None, ptx: _Version = None, target: str | None = None) -> _Text: ...
@overload
def mutate(
    text: _Text,
    *,
    seed: int = 0,
    count: None = None,
    only: _Words = None,
    skip: _Words = None,
    steps: int = 3,
    allow_errors: bool = False,
) -> _Text: ...
@overload
def mutate(
    text: _Text,
    *,
    seed: int = 0,
    count: int,
    only: _Words = None,
    skip: _Words = None,
    steps: int = 3,
    allow_errors: bool = False,
) -> list[_Text]: ...
def reduce(text: _Text, test: Callable[[_Text], object]) -> _Text: ...
