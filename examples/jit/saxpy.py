#!/usr/bin/env python3
"""The steps of a JIT: build a kernel with llvmlite, verify it, link a helper, and compile it to PTX.

    pip install llvmlite 'nvidia-cuda-nvcc-cu12==12.9.*'
    python3 saxpy.py sm_75 > saxpy.ptx
"""

from __future__ import annotations

import sys

import llgraft
from llgraft import nvvm
from llvmlite import ir  # type: ignore[import-untyped]

TRIPLE = "nvptx64-nvidia-cuda"

# A library of helpers may come from a newer LLVM than the one that llvmlite or libNVVM knows.
HELPERS = f"""target triple = "{TRIPLE}"
define float @multiply_add(float %a, float %x, float %y) memory(none) {{
  %sum = call float @llvm.fma.f32(float %a, float %x, float %y)
  ret float %sum
}}
declare float @llvm.fma.f32(float, float, float)
"""


def build_kernel() -> str:
    """`y[i] = a * x[i] + y[i]`, with a thread of one block for each `i` below `n`."""
    i32, f32, ptr = ir.IntType(32), ir.FloatType(), ir.PointerType()
    module = ir.Module("saxpy")
    module.triple = TRIPLE
    thread = ir.Function(module, ir.FunctionType(i32, []), "llvm.nvvm.read.ptx.sreg.tid.x")
    multiply_add = ir.Function(module, ir.FunctionType(f32, [f32] * 3), "multiply_add")
    kernel = ir.Function(module, ir.FunctionType(ir.VoidType(), [i32, f32, ptr, ptr]), "saxpy")
    n, a, x, y = kernel.args
    n.name, a.name, x.name, y.name = "n", "a", "x", "y"

    builder = ir.IRBuilder(kernel.append_basic_block())
    index = builder.call(thread, [])
    with builder.if_then(builder.icmp_signed("<", index, n)):
        cells = [builder.gep(array, [index], source_etype=f32) for array in (x, y)]
        builder.store(builder.call(multiply_add, [a, *(builder.load(cell, typ=f32) for cell in cells)]), cells[1])
    builder.ret_void()
    return str(module)


def compile_kernel(module: str, name: str, cpu: str) -> tuple[str, llgraft.Kernel]:
    if errors := [found for found in llgraft.verify(module) if found.severity == "error"]:
        raise llgraft.Error(errors)
    module = llgraft.link(llgraft.edit.mark(module, kernel=name), HELPERS, only_needed=True)
    module = llgraft.edit.prune(llgraft.edit.internalize(module))
    [kernel] = llgraft.kernels(module)
    return nvvm.compile_to_ptx(llgraft.retarget(module, "libnvvm", cpu=cpu), cpu), kernel


def main() -> None:
    ptx, kernel = compile_kernel(build_kernel(), "saxpy", sys.argv[1] if sys.argv[1:] else "sm_75")
    print(ptx)
    if kernel.params:
        # These are the bytes that cuLaunchKernel takes as CU_LAUNCH_PARAM_BUFFER_POINTER.
        block = kernel.params(n=256, a=2.0, x=0x1000, y=0x2000)
        print(f"{kernel.symbol} takes {bytes(block).hex()}", file=sys.stderr)


if __name__ == "__main__":
    main()
