#!/usr/bin/env python3
"""Time the Python module beside llvmlite, on a small kernel and on a large module.

    pip install . llvmlite
    python3 benches/beside_llvmlite.py [FILE.ll...]
"""

from __future__ import annotations

import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import llgraft
from llvmlite import binding  # type: ignore[import-untyped]

STEP = """\
  %p{n} = getelementptr inbounds float, ptr %x, i64 {n}
  %v{n} = load float, ptr %p{n}, align 4
  %w{n} = fmul contract float %v{n}, %a
  %s{n} = call contract float @llvm.fma.f32(float %w{n}, float %v{n}, float 1.000000e+00)
  store float %s{n}, ptr %p{n}, align 4
"""


def module(kernels: int) -> str:
    """Each kernel has 16 KB."""
    body = "".join(STEP.format(n=n) for n in range(61))
    return (
        'target triple = "nvptx64-nvidia-cuda"\n'
        + "".join(f"define ptx_kernel void @k{n}(ptr %x, float %a) #0 {{\n{body}  ret void\n}}\n" for n in range(kernels))
        + 'declare float @llvm.fma.f32(float, float, float)\nattributes #0 = { nounwind "target-cpu"="sm_80" }\n'
    )


def our_verify(text: str) -> None:
    if found := llgraft.verify(text):
        raise llgraft.Error(found)


def our_edit(text: str) -> None:
    llgraft.edit.attribute(text, set="noinline", definitions=True)


def their_verify(text: str) -> None:
    with binding.parse_assembly(text) as parsed:
        parsed.verify()


def their_edit(text: str) -> None:
    with binding.parse_assembly(text) as parsed:
        for function in parsed.functions:
            if not function.is_declaration:
                function.add_function_attribute("noinline")
        parsed.verify()
        str(parsed)


def milliseconds(work: Callable[[], None]) -> tuple[float, float]:
    """By the clock, and of all threads' CPU time."""
    clock, cpu = time.perf_counter(), time.process_time()
    work()
    return (time.perf_counter() - clock) * 1e3, (time.process_time() - cpu) * 1e3


def import_milliseconds() -> float:
    script = "import time; start = time.perf_counter(); import llgraft; print(time.perf_counter() - start)"
    return median(float(subprocess.check_output([sys.executable, "-c", script])) for _ in range(9)) * 1e3


def main() -> None:
    texts = [Path(path).read_text() for path in sys.argv[1:]] or [module(1), module(312)]
    print(f"`import llgraft` takes {import_milliseconds():.1f} ms\n")
    print("| KB | Job | ms | llvmlite's ms | Times faster | By CPU time |\n|--:|---|--:|--:|--:|--:|")
    for text in texts:
        for job, ours, theirs in ("verify", our_verify, their_verify), ("edit", our_edit, their_edit):
            rounds = range(201 if len(text) < 100_000 else 9)
            runs = [milliseconds(partial(ours, text)) + milliseconds(partial(theirs, text)) for _ in rounds]
            clock, cpu, their_clock, their_cpu = map(median, zip(*runs))
            ratios = f"{their_clock / clock:.1f} | {their_cpu / cpu:.1f}"
            print(f"| {len(text) / 1e3:,.0f} | {job} | {clock:.2f} | {their_clock:.2f} | {ratios} |")


if __name__ == "__main__":
    main()
