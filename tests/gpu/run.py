#!/usr/bin/env python3
"""Hold llgraft to an NVIDIA GPU and its driver: run.py FOLDER, where prepare.sh has filled FOLDER.

Each module is loaded twice: as llc compiled it, and as libNVVM compiled it after `retarget`. For
each kernel, the driver must place the arguments where `list` says, its globals must say the same,
and both versions must leave the same bytes in memory. One kernel is launched by its source's names.
"""

from __future__ import annotations

import ctypes
import json
import runpy
import struct
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import driver

Json = dict[str, Any]
BUFFER_BYTES = 4096
UNKNOWN = 2**64 - 1
FLOAT_FORMATS = {"half": "<e", "float": "<f", "double": "<d"}
# Small as integers, and ordinary as floats, so that either is a fair input.
SMALL_WORDS = struct.pack("<1024I", *(1 + index % 5 for index in range(1024)))


def check_interface(module: driver.Module, kernel: Json, bindings: Json) -> None:
    symbol = kernel["symbol"]
    listed = [(arg["offset"], arg["size"]) for arg in kernel["args"]]
    for (offset, size), placed in zip(listed, module.parameters(symbol), strict=True):
        assert size == placed[1] and offset in (None, placed[0]), f"{symbol}: {listed}, not {placed}"

    layout = module.read_global(f"{symbol}_kernel_layout")
    header_size, record_size = struct.unpack_from("<HH", layout, 6)
    starts = range(header_size, header_size + len(listed) * record_size, record_size)
    embedded = [struct.unpack_from("<QQ", layout, start) for start in starts]
    assert embedded == [(UNKNOWN if at is None else at, size) for at, size in listed], symbol
    if listed:
        assert len(module.read_global(f"{symbol}_kernel_info")) == 4 * len(listed), symbol
    abi_hash = int.from_bytes(module.read_global(f"{symbol}_kernel_abi_hash"), "little")
    assert abi_hash in (value for name, value in bindings.items() if name.endswith("_abi_hash")), symbol


def scalars(value_type: Json, offset: int) -> Iterator[tuple[int, Json]]:
    if element := value_type.get("element"):
        for index in range(value_type["count"]):
            yield from scalars(element, offset + index * element["size"])
    elif value_type["kind"] == "struct":
        for field in value_type["fields"]:
            yield from scalars(field["type"], offset + field["offset"])
    else:
        yield offset, value_type


def memory_after(module: driver.Module, kernel: Json, buffers: list[int]) -> list[bytes]:
    """Launches it with a buffer for each pointer, and a small number for each other scalar."""
    places = module.parameters(kernel["symbol"])
    block = bytearray(max((offset + size for offset, size in places), default=0))
    leaves = [leaf for arg, (at, _) in zip(kernel["args"], places) for leaf in scalars(arg["type"], at)]
    used = 0
    for index, (offset, leaf) in enumerate(leaves):
        if leaf["kind"] == "pointer":
            driver.write(buffers[used], SMALL_WORDS)
            struct.pack_into("<Q", block, offset, buffers[used])
            used += 1
        elif leaf["kind"] in FLOAT_FORMATS:
            struct.pack_into(FLOAT_FORMATS[leaf["kind"]], block, offset, 1.25 + index)
        else:
            block[offset] = 1 if leaf["bits"] <= 8 else 3 + index
    # The kernels are written for more threads, whose stores would race.
    module.launch(kernel["symbol"], bytes(block), threads=1)
    return [driver.read(buffer, BUFFER_BYTES) for buffer in buffers[:used]]


def launch_by_names(module: driver.Module, bindings: Json) -> None:
    """`saxpy` of corpus/producers, whose helper multiplies by 1, 2, 3 and 4 in turn."""
    x, y = driver.allocate(16), driver.allocate(16)
    driver.write(x, struct.pack("<4f", 1, 1, 1, 1))
    driver.write(y, struct.pack("<4f", 10, 20, 30, 40))
    params: ctypes.Structure = bindings["saxpy_params"](n=3, a=0.5, x=x, y=y)
    module.launch("saxpy", bytes(params), threads=4)
    assert struct.unpack("<4f", driver.read(y, 16)) == (10.5, 21, 31.5, 40)


def check_module(stem: str) -> Counter[str]:
    driver.start()
    kernels = json.loads(Path(f"{stem}.json").read_text())["files"][0]["kernels"]
    bindings, counts = runpy.run_path(f"{stem}.py"), Counter[str]()
    modules = [driver.Module(Path(f"{stem}.{compiler}.ptx")) for compiler in ("llc", "libnvvm")]
    buffers = [driver.allocate(BUFFER_BYTES) for _ in range(16)]
    for kernel in (kernel for kernel in kernels if kernel["linkage"] != "internal"):
        for module in modules:
            check_interface(module, kernel, bindings)
        expected, found = (memory_after(module, kernel, buffers) for module in modules)
        assert found == expected, f"{kernel['symbol']} computes something else after retarget"
        counts.update(kernels=1, arguments=len(kernel["args"]))
        counts["kernels that wrote"] += any(buffer != SMALL_WORDS for buffer in found)
    if any(kernel["name"] == "saxpy" and kernel["source"] for kernel in kernels):
        for module in modules:
            launch_by_names(module, bindings)
            counts["launches by name"] += 1
    return counts


def main() -> int:
    if sys.argv[1] == "--module":
        print(json.dumps(check_module(sys.argv[2])))
        return 0
    totals = Counter[str]()
    for listing in sorted(Path(sys.argv[1]).glob("*.json")):
        # A fault in a kernel spoils its whole process.
        command = [sys.executable, __file__, "--module", str(listing.with_suffix(""))]
        done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
        if done.returncode:
            print(f"{listing.stem}: {done.stderr.splitlines()[-1]}")
            totals["failed"] += 1
        else:
            totals.update(json.loads(done.stdout.splitlines()[-1]), passed=1)
    print(dict(totals))
    return 0 if totals["passed"] and not totals["failed"] else 1


if __name__ == "__main__":
    sys.exit(main())
