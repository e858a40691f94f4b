#!/usr/bin/env python3
"""Write `src/lint/intrinsics/matrices.txt`: the shapes of AMD's matrix intrinsics that LLVM 22 compiles.

Each row has an intrinsic, and for each GPU and wave size that takes it, the suffixes that it takes.
It tries the types that fit the size of the matrices, and then others for one operand at a time.
"""

from __future__ import annotations

import ctypes as c
import itertools
import re
import resource
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import signatures
from libllvm import Llvm, Pointer, surviving

TABLE = Path(__file__).parent / "../src/lint/intrinsics/matrices.txt"
TRIPLE = b"amdgcn-amd-amdhsa"
# One GPU of each class in `src/lint/gpus/amd.rs` that has such instructions, with the size of a wave.
CDNA = ["gfx908/64", "gfx90a/64", "gfx942/64", "gfx950/64"]
RDNA = ["gfx1100/32", "gfx1100/64", "gfx1200/32", "gfx1200/64", "gfx1250/32"]
TARGETS = {"mfma": CDNA, "smfmac": CDNA, "wmma": RDNA, "swmmac": RDNA}
BITS = {"i8": 8, "i16": 16, "i32": 32, "i64": 64, "half": 16, "bfloat": 16, "float": 32, "double": 64}
MANGLED = {"half": "f16", "bfloat": "bf16", "float": "f32", "double": "f64"}
LANES = [1, 2, 3, 4, 6, 8, 12, 16, 32]
# A fourth type is that of the index of `swmmac`. Nearly any will do, so it is left out.
MATRICES = 3


class Type(NamedTuple):
    lanes: int
    element: str

    def __str__(self) -> str:
        return self.element if self.lanes == 1 else f"<{self.lanes} x {self.element}>"

    def mangled(self) -> str:
        return f"v{self.lanes}" * (self.lanes > 1) + MANGLED.get(self.element, self.element)


Shape = tuple[Type, ...]


class Intrinsic(NamedTuple):
    name: str
    patterns: list[str]  # the result first

    def slots(self) -> list[str]:
        return [pattern for pattern in self.patterns if "?" in pattern]

    def module(self, shape: Shape) -> str:
        """A kernel that loads each operand, and stores the result."""
        overloads, loads, arguments, types = iter(shape), "", [], []
        # The first two constants of `f8f6f4` are formats, and the narrowest fits in every vector.
        formats = [4, 4] * self.name.endswith("f8f6f4")
        for index, pattern in enumerate(self.patterns):
            if "?" in pattern or "$" in pattern:
                ty = str(next(overloads) if "?" in pattern else shape[int(pattern[1:])])
            else:
                ty = re.sub(r"(\d+)x(\w+)", r"<\1 x \2>", pattern.rstrip("!"))
            types.append(ty)
            if pattern.endswith("!"):
                arguments.append(f"{ty} {formats.pop() if formats and ty == 'i32' else 0}")
            elif index:
                loads += f"%v{index} = load volatile {ty}, ptr addrspace(1) %p\n"
                arguments.append(f"{ty} %v{index}")
        callee = ".".join([self.name, *(ty.mangled() for ty in shape)])
        return f"""declare {types[0]} @{callee}({", ".join(types[1:])})
            define amdgpu_kernel void @k(ptr addrspace(1) %p) {{
            {loads} %r = call {types[0]} @{callee}({", ".join(arguments)})
            store {types[0]} %r, ptr addrspace(1) %p
            ret void }}"""

    def likely_shapes(self) -> Iterator[Shape]:
        """A lane holds a 16th, a 32nd or a 64th of each matrix."""
        if not self.slots():
            yield ()
            return
        found = re.search(r"\.(\w+)\.(\d+)x\d+x(\d+)\.(\w+)", self.name)
        assert found, self.name
        result, rows, depth, operand = found[1], int(found[2]), int(found[3]), found[4]
        floats = {word: name for name, word in MANGLED.items()}
        bits = int(re.findall(r"\d+", operand)[0])

        def types(word: str, pattern: str, sizes: list[int]) -> list[Type]:
            element = floats[word] if pattern == "float?" else "i16" if word == "bf16" else "i32"
            return [Type(lanes, element) for lanes in sorted({max(size // BITS[element], 1) for size in sizes})]

        def sums(word: str, pattern: str) -> list[Type]:
            return types(word, pattern, [rows * 16 * int(word[-2:]) // share for share in (16, 32, 64)])

        def factors(pattern: str) -> list[Type]:
            return types(operand, pattern, [16 * depth * bits // share for share in (16, 32, 64, 128)])

        first, *rest = self.slots()
        if ".mfma." in self.name:
            choices = [[Type(8, "i32")]] * 2
        elif result == "bf16f32":  # `wmma` adds to floats and gives `bfloat`s
            choices = [sums("bf16", first) + sums("f32", first), factors(rest[0])]
            choices += [sums("f32", first) if ".wmma." in self.name else factors(rest[1])]
        else:
            choices = [sums(result, first), *map(factors, rest[:2])]
        yield from itertools.product(*choices, *[[Type(1, "i32")]] * (".swmmac." in self.name))

    def neighbours(self, shape: Shape) -> Iterator[Shape]:
        """Those in which one type has another number of lanes, or lanes of another type."""
        for slot, (ty, pattern) in enumerate(zip(shape[:MATRICES], self.slots())):
            for element, lanes in itertools.product(BITS, LANES):
                is_allowed = pattern == "vector?" or (pattern == "float?") == (element in MANGLED)
                is_as_large = lanes * BITS[element] == ty.lanes * BITS[ty.element]
                if is_allowed and (element == ty.element or is_as_large):
                    yield (*shape[:slot], Type(lanes, element), *shape[slot + 1 :])


class Backend:
    def __init__(self, llvm: Llvm, target: str) -> None:
        self.c, (gpu, wave) = llvm.c, target.split("/")
        for part in "TargetInfo", "Target", "TargetMC", "AsmPrinter":
            self.c[f"LLVMInitializeAMDGPU{part}"]()
        found, features = Pointer(), f"+wavefrontsize{wave}".encode()
        self.c.LLVMGetTargetFromTriple(TRIPLE, c.byref(found), None)
        self.c.LLVMCreateTargetMachine.restype = Pointer
        self.machine = Pointer(self.c.LLVMCreateTargetMachine(found, TRIPLE, gpu.encode(), features, 2, 0, 0))
        # What the first compilation sets up is then there in every child.
        assert self.compile("define amdgpu_kernel void @k() { ret void }") == "yes"

    def compile(self, source: str) -> str:
        """LLVM ends the process if it cannot select an instruction."""
        text = f'target triple = "{TRIPLE.decode()}"\n{source}'.encode()
        context, module, output, message = Pointer(self.c.LLVMContextCreate()), Pointer(), Pointer(), c.c_char_p()
        buffer = Pointer(self.c.LLVMCreateMemoryBufferWithMemoryRangeCopy(text, c.c_size_t(len(text)), b"in"))
        has_failed = (
            self.c.LLVMParseIRInContext(context, buffer, c.byref(module), c.byref(message))
            or self.c.LLVMVerifyModule(module, 2, c.byref(message))
            or self.c.LLVMTargetMachineEmitToMemoryBuffer(self.machine, module, 1, c.byref(message), c.byref(output))
        )
        return "no" if has_failed else "yes"

    def call(self, intrinsic: Intrinsic, shape: Shape) -> str:
        return self.compile(intrinsic.module(shape))

    def shapes(self, intrinsic: Intrinsic) -> list[Shape]:
        taken: list[Shape] = []
        tried: set[Shape] = set()
        pending = set(intrinsic.likely_shapes())
        while batch := sorted(pending - tried):
            tried |= pending
            answers = surviving(partial(self.call, intrinsic), batch)
            taken += [shape for shape, answer in zip(batch, answers) if answer == "yes"]
            pending = {other for shape in taken for other in intrinsic.neighbours(shape)}
        return sorted(taken)


def main() -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    llvm, rows = Llvm(22), []
    backends = {target: Backend(llvm, target) for target in CDNA + RDNA}
    for name, signature in sorted(signatures.intrinsics(llvm).items()):
        short = name.removeprefix("llvm.amdgcn.")
        intrinsic = Intrinsic(name, [signature.results, *signature.parameters.split()])
        row = [short]
        for target in TARGETS.get(short.split(".")[0], []):
            suffixes = [".".join(ty.mangled() for ty in shape[:MATRICES]) for shape in backends[target].shapes(intrinsic)]
            row += [f"{target}={','.join(suffixes)}"] * bool(suffixes)
        assert row[1:] or short.split(".")[0] not in TARGETS, f"no shape of {name} was found"
        rows += [" ".join(row) + "\n"] * bool(row[1:])
    TABLE.write_text("".join(rows))


if __name__ == "__main__":
    main()
