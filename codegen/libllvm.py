"""One installed LLVM, through its shared library. Two in one process would share symbols."""

from __future__ import annotations

import ctypes as c
import os
import re
import subprocess
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

CACHE = Path(os.environ.get("LLGRAFT_CACHE", Path.home() / ".cache/llgraft"))
VERSIONS = [7, *range(14, 24)]
Pointer = c.c_void_p
T = TypeVar("T")


class StringRef(c.Structure):
    _fields_ = (("start", Pointer), ("length", c.c_size_t))


def library_path(version: int) -> Path:
    folders = CACHE / f"llvm-{version}/lib", Path("/usr/lib/x86_64-linux-gnu")
    if version == 7:
        return linked_from_archives(folders[0])
    patterns = f"libLLVM.so.{version}.*", f"libLLVM-{version}.so*"
    return next(path for folder in folders for pattern in patterns for path in sorted(folder.glob(pattern)))


def linked_from_archives(folder: Path) -> Path:
    """conda-forge's LLVM 7 has no shared library."""
    path = folder / "libLLVM-reader.so"
    if not path.exists():
        names = "Analysis", "AsmParser", "Core", "MC", "MCParser", "Object", "ProfileData", "IRReader", "BitReader", "BinaryFormat", "Support", "Demangle"
        archives = ["-Wl,--whole-archive", *(str(folder / f"libLLVM{name}.a") for name in names), "-Wl,--no-whole-archive"]
        subprocess.run(["g++", "-shared", "-o", str(path), *archives, f"-L{folder}", f"-Wl,-rpath,{folder}", "-lz", "-ltinfo"], check=True)
    return path


def include_folders() -> list[Path]:
    """The headers of those versions that have them installed."""
    folders = [folder for version in VERSIONS for folder in (CACHE / f"llvm-{version}/include", Path(f"/usr/include/llvm-{version}"))]
    return [folder / "llvm" for folder in folders if (folder / "llvm/IR/Intrinsics.td").exists()]


class Llvm:
    def __init__(self, version: int) -> None:
        c.CDLL(str(CACHE / f"llvm-{VERSIONS[-1]}/lib/libstdc++.so.6"))  # newer than the system's
        self.version, self.c = version, c.CDLL(str(library_path(version)))
        for name in "ContextCreate", "CreateMemoryBufferWithMemoryRangeCopy", "GetFirstFunction", "GetNamedFunction", "Int32TypeInContext", "FunctionType":
            self.c[f"LLVM{name}"].restype = getattr(self.c, f"LLVM{name}").restype = Pointer
        self.context = Pointer(self.c.LLVMContextCreate())

    def read(self, source: str, verifies: bool = False) -> tuple[str, int]:
        """The error, which is empty if there is none, and the calling convention of the first function."""
        context, module, message, text = Pointer(self.c.LLVMContextCreate()), Pointer(), c.c_char_p(), source.encode()
        buffer = Pointer(self.c.LLVMCreateMemoryBufferWithMemoryRangeCopy(text, c.c_size_t(len(text)), b"in"))
        error, convention = "", 0
        if self.c.LLVMParseIRInContext(context, buffer, c.byref(module), c.byref(message)):
            error = "parser: " + re.sub(r"(?s).*?error: ([^\n]*).*", r"\1", (message.value or b"").decode("latin-1"))
        elif verifies and self.c.LLVMVerifyModule(module, 2, c.byref(message)):
            error = "verifier: " + (message.value or b"").decode("latin-1")
        elif function := self.c.LLVMGetFirstFunction(module):
            convention = self.c.LLVMGetFunctionCallConv(Pointer(function))
        self.c.LLVMContextDispose(context)
        return error, convention

    def error(self, source: str, verifies: bool = False) -> str:
        return self.read(source, verifies)[0]

    def keeps_function(self, source: str, name: str) -> bool:
        """Whether it reads `source`, and has a function of this name afterwards."""
        context, module, message, text = Pointer(self.c.LLVMContextCreate()), Pointer(), c.c_char_p(), source.encode()
        buffer = Pointer(self.c.LLVMCreateMemoryBufferWithMemoryRangeCopy(text, c.c_size_t(len(text)), b"in"))
        is_read = not self.c.LLVMParseIRInContext(context, buffer, c.byref(module), c.byref(message))
        is_kept = is_read and bool(self.c.LLVMGetNamedFunction(module, name.encode()))
        self.c.LLVMContextDispose(context)
        return is_kept

    def keywords_among(self, words: list[str]) -> list[str]:
        """Those that its lexer takes for one token."""
        create = self.c._ZN4llvm7LLLexerC1ENS_9StringRefERNS_9SourceMgrERNS_12SMDiagnosticERNS_11LLVMContextE
        lexer, unused = c.create_string_buffer(4096), c.create_string_buffer(4096)

        def tokens(word: str) -> Iterator[int]:
            text = c.create_string_buffer(word.encode())
            create(lexer, StringRef(c.addressof(text), len(word)), unused, unused, self.context)
            while True:
                yield self.c._ZN4llvm7LLLexer8LexTokenEv(lexer)

        end, unknown = next(tokens("")), next(tokens("qq"))
        return [word for word in words if next(found := tokens(word)) != unknown and next(found) == end]


def surviving(work: Callable[[T], str], items: Sequence[T]) -> list[str]:
    """One line from `work` for each item, or `crash`. It runs in a child, which LLVM may end."""
    found: list[str] = []
    while len(found) < len(items):
        reader, writer = os.pipe()
        if (child := os.fork()) == 0:
            try:
                os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
                for item in items[len(found) :]:
                    os.write(writer, f"{work(item)}\n".encode())
            finally:
                os._exit(0)
        os.close(writer)
        with os.fdopen(reader) as pipe:
            found += pipe.read().splitlines()
        os.waitpid(child, 0)
        found += ["crash"] * (len(found) < len(items))
    return found


def spelt_versions(versions: list[int]) -> str:
    """`7-15,20` for the versions 7, 14, 15 and 20."""
    runs: list[list[int]] = []
    for version in versions:
        if runs and VERSIONS.index(version) == VERSIONS.index(runs[-1][-1]) + 1:
            runs[-1].append(version)
        else:
            runs.append([version])
    return ",".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
