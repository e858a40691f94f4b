"""Verifies, edits, links and retargets textual LLVM IR, and describes its GPU kernels, without LLVM.

A function that is given a `str` returns a `str`, and one that is given `bytes` returns `bytes`. The keywords are the
flags of the `llgraft` command.
"""

from . import edit
from ._native import VERSION as __version__
from ._native import (
    decode,
    diff,
    fix,
    inject,
    kernels,
    link,
    lint,
    mutate,
    reduce,
    retarget,
    strip,
    verify,
)
from .errors import Error, Warning
from .facts import Argument, Change, Diagnostic, Embedded, Kernel

__all__ = [
    "Argument",
    "Change",
    "Diagnostic",
    "Embedded",
    "Error",
    "Kernel",
    "Warning",
    "__version__",
    "decode",
    "diff",
    "edit",
    "fix",
    "inject",
    "kernels",
    "link",
    "lint",
    "mutate",
    "reduce",
    "retarget",
    "strip",
    "verify",
]
