#!/usr/bin/env python3
"""Compile today's LLVM IR to PTX with llgraft and libNVVM alone.

    pip install 'nvidia-cuda-nvcc-cu12==12.9.*'
    python3 build.py kernels.ll helpers.ll sm_75 > kernels.ptx
"""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

NVVM = Path(__file__).resolve().parents[2] / "python/llgraft/nvvm.py"


def run(command: list[str], module: bytes | None = None) -> bytes:
    done = subprocess.run(command, input=module, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        sys.exit(done.returncode)
    return done.stdout


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    *paths, gpu = sys.argv[1:]
    module = run(["llgraft", "link", "--isolated", *paths])
    for step in ["edit", "internalize"], ["edit", "prune"], ["inject"], ["retarget", "--for", "libnvvm", "--cpu", gpu]:
        module = run(["llgraft", *step, "--isolated", "-"], module)
    sys.stdout.buffer.write(run([sys.executable, str(NVVM), "--cpu", gpu], module))


if __name__ == "__main__":
    main()
