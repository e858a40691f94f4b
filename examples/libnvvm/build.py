#!/usr/bin/env python3
"""Compile today's LLVM IR to PTX with llgraft and libNVVM alone.

    pip install 'nvidia-cuda-nvcc-cu12==12.9.*'
    python3 build.py kernels.ll helpers.ll sm_75 > kernels.ptx
"""

from __future__ import annotations

import ctypes
import importlib.util
import re
import subprocess
import sys
from pathlib import Path

# The functions that NVIDIA's driver defines when it loads a module.
FROM_THE_DRIVER = {b"vprintf", b"malloc", b"free", b"__assertfail"}


def installed(pattern: str) -> Path:
    """A file of NVIDIA's wheels."""
    package = importlib.util.find_spec("nvidia")
    for folder in (package and package.submodule_search_locations) or []:
        for path in sorted(Path(folder).rglob(pattern)):
            return path
    sys.exit(f"{pattern} is missing: install nvidia-cuda-nvcc-cu12 or nvidia-nvvm")


def llgraft(arguments: list[str], module: bytes | None = None) -> bytes:
    done = subprocess.run(["llgraft", *arguments, "--isolated"], input=module, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        sys.exit(done.returncode)
    return done.stdout


def ptx_of(module: bytes, gpu: str) -> bytes:
    nvvm = ctypes.CDLL(str(installed("libnvvm.so*")))
    libdevice = installed("libdevice.10.bc").read_bytes()
    program, size = ctypes.c_void_p(), ctypes.c_size_t()
    nvvm.nvvmCreateProgram(ctypes.byref(program))
    nvvm.nvvmAddModuleToProgram(program, module, ctypes.c_size_t(len(module)), b"module")
    # Only the functions that the module calls are taken from it.
    nvvm.nvvmLazyAddModuleToProgram(program, libdevice, ctypes.c_size_t(len(libdevice)), b"libdevice")
    options = [f"-arch={gpu.replace('sm_', 'compute_')}".encode()]
    has_failed = nvvm.nvvmCompileProgram(program, len(options), (ctypes.c_char_p * len(options))(*options))

    getter = "nvvmGetProgramLog" if has_failed else "nvvmGetCompiledResult"
    getattr(nvvm, f"{getter}Size")(program, ctypes.byref(size))
    text = ctypes.create_string_buffer(size.value)
    getattr(nvvm, getter)(program, text)
    if has_failed:
        sys.exit(f"libNVVM: {text.value.decode(errors='replace')}")
    return text.value


def undefined_functions(ptx: bytes) -> list[str]:
    """libNVVM leaves them for a later link, so they would fail only when the module is loaded."""
    declared = re.findall(rb"^\.extern\s+\.func\s+(?:\([^)]*\)\s*)?([\w$%]+)", ptx, re.MULTILINE)
    return [name.decode() for name in declared if name not in FROM_THE_DRIVER]


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    *paths, gpu = sys.argv[1:]
    module = llgraft(["link", *paths])
    for step in ["edit", "internalize"], ["edit", "prune"], ["inject"], ["retarget", "--for", "libnvvm", "--cpu", gpu]:
        module = llgraft([*step, "-"], module)
    ptx = ptx_of(module, gpu)
    if missing := undefined_functions(ptx):
        sys.exit(f"called, and defined nowhere: {', '.join(missing)}")
    sys.stdout.buffer.write(ptx)


if __name__ == "__main__":
    main()
