"""Compiles a module that was retargeted for libNVVM to PTX, with the library in NVIDIA's wheel.

It needs nothing else of llgraft, so that a build can run this file as a script.
"""

from __future__ import annotations

import argparse
import ctypes
import importlib.util
import re
import sys
from pathlib import Path

# The functions that NVIDIA's driver defines when it loads a module.
_FROM_THE_DRIVER = {"vprintf", "malloc", "free", "__assertfail"}


def locate() -> tuple[Path, Path]:
    """The paths of libNVVM and of libdevice. It raises `FileNotFoundError` if pip has not installed them."""
    package = importlib.util.find_spec("nvidia")
    for folder in (package and package.submodule_search_locations) or []:
        for libdevice in sorted(Path(folder).rglob("libdevice.10.bc")):
            for pattern in "libnvvm.so*", "nvvm64*.dll":
                for library in sorted(libdevice.parents[2].rglob(pattern)):
                    return library, libdevice
    raise FileNotFoundError("libNVVM is missing: install nvidia-cuda-nvcc-cu12 or nvidia-nvvm")


def compile_to_ptx(module: str | bytes, cpu: str, files: tuple[Path, Path] | None = None) -> str:
    """The PTX for a GPU such as `"sm_75"`. `files` takes the place of `locate()`.

    It raises `RuntimeError` if libNVVM refuses the module, or if nothing defines a function that it calls.
    """
    library, libdevice = files or locate()
    text = module.encode(errors="surrogateescape") if isinstance(module, str) else module
    ptx = _compile(ctypes.CDLL(str(library.absolute())), text, libdevice.read_bytes(), cpu)
    # libNVVM leaves them for a later link, so they would fail only when the module is loaded.
    declared = re.findall(r"^\.extern\s+\.func\s+(?:\([^)]*\)\s*)?([\w$%]+)", ptx, re.MULTILINE)
    if missing := [name for name in declared if name not in _FROM_THE_DRIVER]:
        raise RuntimeError(f"called, and defined nowhere: {', '.join(missing)}")
    return ptx


def _compile(nvvm: ctypes.CDLL, module: bytes, libdevice: bytes, cpu: str) -> str:
    program, size = ctypes.c_void_p(), ctypes.c_size_t()
    options = (ctypes.c_char_p * 1)(f"-arch={cpu.replace('sm_', 'compute_')}".encode())
    nvvm.nvvmCreateProgram(ctypes.byref(program))
    try:
        status = (
            nvvm.nvvmAddModuleToProgram(program, module, ctypes.c_size_t(len(module)), b"module")
            # Only the functions that the module calls are taken from it.
            or nvvm.nvvmLazyAddModuleToProgram(program, libdevice, ctypes.c_size_t(len(libdevice)), b"libdevice")
            or nvvm.nvvmCompileProgram(program, len(options), options)
        )
        getter = "nvvmGetProgramLog" if status else "nvvmGetCompiledResult"
        getattr(nvvm, f"{getter}Size")(program, ctypes.byref(size))
        buffer = ctypes.create_string_buffer(size.value)
        getattr(nvvm, getter)(program, buffer)
    finally:
        nvvm.nvvmDestroyProgram(ctypes.byref(program))
    text = buffer.value.decode(errors="replace")
    if status:
        raise RuntimeError(f"libNVVM: {text or f'error {status}'}")
    return text


def _main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("module", nargs="?", default="-", help="the module, or - for standard input")
    goal = parser.add_mutually_exclusive_group(required=True)
    goal.add_argument("--cpu", help="the GPU, such as sm_75")
    goal.add_argument("--locate", action="store_true", help="only print the paths of libNVVM and libdevice")
    parser.add_argument("--files", nargs=2, type=Path, metavar=("LIBNVVM", "LIBDEVICE"), help="use these")
    parser.add_argument("-o", "--output", type=Path, help="write here, and not to standard output")
    args = parser.parse_args()
    try:
        if args.locate:
            print(*locate(), sep="\n")
            return
        module = sys.stdin.buffer.read() if args.module == "-" else Path(args.module).read_bytes()
        ptx = compile_to_ptx(module, args.cpu, args.files).encode()
        (args.output.write_bytes if args.output else sys.stdout.buffer.write)(ptx)
    except (OSError, RuntimeError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    _main()
