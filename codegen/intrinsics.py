#!/usr/bin/env python3
"""Write the tables of the intrinsics that `llgraft retarget` can give to libNVVM.

    intrinsics.py libnvvm    calls each candidate, and keeps those that both libNVVMs and ptxas take
    intrinsics.py ptx        finds the one instruction that llc 22 makes of an intrinsic, and its GPUs

The table goes to standard output. `src/passes/retarget/intrinsics/signature.rs` explains its patterns.
The tools are those that `.ci/install-tools` installs.
"""

from __future__ import annotations

import ctypes
import json
import os
import re
import resource
import subprocess
import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

CACHE = Path(os.environ.get("LLGRAFT_CACHE", Path.home() / ".cache/llgraft"))
TABLEGEN = {
    7: (CACHE / "llvm-7/bin/llvm-tblgen", CACHE / "llvm-7/include"),
    14: (Path("llvm-tblgen-14"), Path("/usr/include/llvm-14")),
    22: (Path("llvm-tblgen-22"), Path("/usr/include/llvm-22")),
}
CUDA_12 = CACHE / "cuda-12/nvidia/cuda_nvcc"
LIBRARIES = {12: CUDA_12 / "nvvm/lib64/libnvvm.so", 13: CACHE / "cuda-13/nvidia/cu13/lib/libnvvm.so.4"}
OTHER_TARGETS = "aarch64 arm bpf hexagon mips ppc riscv s390 ve wasm xcore"

# Each GPU has all that the later ones in its chain have.
CHAINS = ["90a 90 89 86 80 75 70 60 50", "100a 100", "120a 120"]
# The target-independent intrinsics that work, if at all, for every type.
GENERIC = """abs assume bitreverse bswap ceil convert.from.fp16 convert.to.fp16 copysign ctlz ctpop cttz
debugtrap donothing expect experimental.noalias.scope.decl fabs floor fma fmuladd fshl fshr lifetime.end
lifetime.start maxnum memcpy memmove memset minnum nearbyint objectsize rint round sadd.with.overflow
sideeffect smax smin smul.with.overflow sqrt ssub.with.overflow stackrestore stacksave trap trunc
uadd.with.overflow umax umin umul.with.overflow usub.with.overflow va_copy va_end va_start"""
HEADER = """target triple = "nvptx64-nvidia-cuda"
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32\
-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"
!nvvmir.version = !{!0}
!0 = !{i32 2, i32 0}
"""
REGISTERS = {"i1": "b", "i16": "h", "i32": "r", "i64": "l", "float": "f", "double": "d"}
REGISTERS |= {"half": "h", "bfloat": "h", "2xhalf": "r", "2xbfloat": "r", "<2 x half>": "r", "<2 x bfloat>": "r"}
# A value that every constant operand may have.
IMMEDIATE = 56
SCALARS = {"f16": "half", "bf16": "bfloat", "f32": "float", "f64": "double", "f80": "x86_fp80", "f128": "fp128"}
WORDS = SCALARS | {"iAny": "int?", "fAny": "float?", "vAny": "vector?", "Any": "any?", "pAny": "i8*?"}
WORDS |= {"MetadataVT": "metadata", "Metadata": "metadata", "token": "token", "isVoid": "..."}


class Intrinsic(NamedTuple):
    name: str
    results: tuple[str, ...]
    parameters: tuple[str, ...]


def own(name: str, results: str, parameters: str) -> Intrinsic:
    return Intrinsic(f"nvvm.{name}", tuple(results.split()), tuple(parameters.split()))


# NVIDIA's NVVM IR specification has these, and LLVM does not.
NVIDIA_ONLY = [
    own("shfl.sync.i32", "i32 i1", "i32 i32 i32 i32 i32"),
    own("vote.sync", "i32 i1", "i32 i32 i1"),
    own("match.all.sync.i32", "i32 i1", "i32 i32"),
    own("match.all.sync.i64", "i32 i1", "i32 i64"),
    own("match.any.sync.i64", "i32", "i32 i64"),
    own("membar", "", "i32"),
    own("cluster.barrier", "", "i32"),
]


class Unsupported(Exception):
    """The patterns cannot say this type."""


def pattern(records: dict[str, Any], reference: dict[str, str]) -> str:
    record = records[reference["def"]]
    classes, kind = record["!superclasses"], record.get("VT", {}).get("def", "")
    if "LLVMMatchType" in classes:
        slot = f"${record['Number']}"
        is_mask = record.get("ElTy", {}).get("def") in ("i1", "llvm_i1_ty")
        forms = {
            "LLVMMatchType": slot,
            "LLVMPointerTo": f"{slot}*0",
            "LLVMPointerToElt": f"lane{slot}*0",
            "LLVMVectorElementType": f"lane{slot}",
            "LLVMVectorOfAnyPointersToElt": f"pointers{slot}",
        }
        if is_mask and classes[-1] in ("LLVMVectorSameWidth", "LLVMScalarOrSameVectorWidth"):
            return f"mask{slot}"
        if classes[-1] in forms:
            return forms[classes[-1]]
        raise Unsupported
    if kind in ("iPTR", "iPTRAny"):
        pointee = pattern(records, record["ElTy"]) if "ElTy" in record else "i8"
        space = record.get("AddrSpace", [*record.get("Sig", []), 0, 0][1])
        if "?" in pointee:
            raise Unsupported
        return f"{pointee}*{'?' if kind == 'iPTRAny' else space}"
    if reference["def"] == "llvm_empty_ty":
        return "{}"
    if lanes := re.fullmatch(r"v(\d+)(\w+)", kind):
        return f"{lanes[1]}x{SCALARS.get(lanes[2], lanes[2])}"
    if kind in WORDS or re.fullmatch(r"i\d+", kind):
        return WORDS.get(kind, kind)
    raise Unsupported


@cache
def intrinsics_of(version: int) -> dict[Intrinsic, frozenset[int]]:
    """Each with the parameters that must be constants."""
    tool, headers = TABLEGEN[version]
    command = [tool, "-dump-json", "-I", headers, headers / "llvm/IR/Intrinsics.td"]
    records = json.loads(subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, check=True).stdout)
    found = {}
    for key in records["!instanceof"]["Intrinsic"]:
        record = records[key]
        name = record["LLVMName"].removeprefix("llvm.") or key.removeprefix("int_").replace("_", ".")
        properties = [records[each["def"]] for each in record["IntrProperties"]]
        constants = frozenset(each["ArgNo"] - 1 for each in properties if "ImmArg" in each["!superclasses"])
        try:
            results, parameters = (tuple(pattern(records, ty) for ty in record[side]) for side in ("RetTypes", "ParamTypes"))
        except Unsupported:
            continue
        if name.split(".")[0] not in OTHER_TARGETS.split():
            found[Intrinsic(name, results, parameters)] = constants
    return found


@cache
def constant_places() -> dict[tuple[str, int], frozenset[int]]:
    """By name and number of parameters. LLVM 7 does not say which must be constants."""
    stated = (each for version in (14, 22) for each in intrinsics_of(version).items())
    return {(intrinsic.name, len(intrinsic.parameters)): places for intrinsic, places in stated}


def instance(intrinsic: Intrinsic, is_opaque: bool) -> tuple[str, str, list[str]]:
    """A name, a result and parameters, for one choice of the overloaded types."""
    choices = {"int?": "i32", "float?": "float", "any?": "i32", "vector?": "4xi32"}
    patterns = [*intrinsic.results, *intrinsic.parameters]
    slots = [choices.get(each, each.replace("?", "0")) for each in patterns if "?" in each]

    def spelt(each: str, is_mangled: bool = False) -> str:
        each = re.sub(r"\$(\d)", lambda slot: slots[int(slot[1])], choices.get(each, each.replace("?", "0")))
        if pointer := re.fullmatch(r"(.*)\*(\d+)", each):
            pointee = "" if is_opaque else spelt(pointer[1], is_mangled)
            if is_mangled:
                return f"p{pointer[2]}{pointee}"
            return f"ptr addrspace({pointer[2]})" if is_opaque else f"{pointee} addrspace({pointer[2]})*"
        if vector := re.fullmatch(r"(\d+)x(.*)", each):
            return f"<{vector[1]} x {vector[2]}>"
        return {long: short for short, long in SCALARS.items()}.get(each, each) if is_mangled else each

    results = [spelt(each) for each in intrinsic.results] or ["void"]
    name = ".".join(["@llvm", intrinsic.name, *(spelt(slot, is_mangled=True) for slot in slots)])
    result = results[0] if len(results) == 1 else f"{{ {', '.join(results)} }}"
    return name, result, [spelt(each) for each in intrinsic.parameters]


def kernel(index: int, intrinsic: Intrinsic, is_opaque: bool) -> str:
    """Operands come from memory and the result goes there, so that nothing is folded away."""
    name, result, parameters = instance(intrinsic, is_opaque)
    constants = constant_places().get((intrinsic.name, len(parameters)), frozenset())
    lines, arguments = [], []

    def address(ty: str, local: str) -> str:
        if is_opaque:
            return "ptr %memory"
        lines.append(f"{local} = bitcast i8* %memory to {ty}*")
        return f"{ty}* {local}"

    for place, ty in enumerate(parameters):
        if ty == "metadata":
            arguments.append("metadata !1")
        elif ty == "i32" and re.match(r"nvvm\.ld[gu]\.", intrinsic.name):
            arguments.append("i32 4")
        elif place in constants or intrinsic in NVIDIA_ONLY and ty == "i32":
            arguments.append(f"{ty} {32 if 'setmaxnreg' in name else int('tcgen05' in name and ty != 'i1')}")
        else:
            lines.append(f"%a{place} = load volatile {ty}, {address(ty, f'%p{place}')}")
            arguments.append(f"{ty} %a{place}")
    lines.append(f"{'' if result == 'void' else '%r = '}call {result} {name}({', '.join(arguments)})")
    if result != "void":
        lines.append(f"store volatile {result} %r, {address(result, '%out')}")
    body = "\n".join(lines)
    scopes = "!1 = !{!2}\n!2 = distinct !{!2, !3}\n!3 = distinct !{!3}\n" if "metadata" in parameters else ""
    memory = "ptr" if is_opaque else "i8*"
    head = f"void @k{index}({memory} %memory, ...)" if "va_" in name else f"ptx_kernel void @k{index}({memory} %memory)"
    definition = f"define {head} {{\n{body}\nret void\n}}\n"
    return f"declare {result} {name}({', '.join(parameters)})\n{definition}{scopes}"


@cache
def library(release: int) -> ctypes.CDLL:
    return ctypes.CDLL(str(LIBRARIES[release]))


def step(nvvm: ctypes.CDLL, action: str, getter: str, gpu: str, source: bytes) -> tuple[bool, bytes]:
    program, size = ctypes.c_void_p(), ctypes.c_size_t()
    nvvm.nvvmCreateProgram(ctypes.byref(program))
    nvvm.nvvmAddModuleToProgram(program, source, ctypes.c_size_t(len(source)), b"probe")
    status = getattr(nvvm, action)(program, 1, (ctypes.c_char_p * 1)(f"-arch=compute_{gpu}".encode()))
    getattr(nvvm, f"{getter}Size")(program, ctypes.byref(size))
    text = ctypes.create_string_buffer(size.value + 1)
    getattr(nvvm, getter)(program, text)
    return status != 0, text.value


def compiled(release: int, gpu: str, source: bytes) -> str | None:
    """The PTX. libNVVM crashes or hangs on some inputs, so it runs in a process of its own."""
    nvvm, (reader, writer) = library(release), os.pipe()
    if not (child := os.fork()):
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
        resource.setrlimit(resource.RLIMIT_CPU, (2, 2))
        # Only the verifier notices a wrong signature. It also lists as unsupported much that compiles.
        has_failed, log = step(nvvm, "nvvmVerifyProgram", "nvvmGetProgramLog", gpu, source)
        if has_failed and b"Unsupported intrinsic" not in log:
            os._exit(1)
        has_failed, text = step(nvvm, "nvvmCompileProgram", "nvvmGetCompiledResult", gpu, source)
        with os.fdopen(writer, "wb") as out:
            out.write(text)
        os._exit(has_failed)
    os.close(writer)
    with os.fdopen(reader) as ptx:
        text_read = ptx.read()
    return None if os.waitpid(child, 0)[1] else text_read


def assembles(gpu: str, ptx: str) -> bool:
    command = [str(CUDA_12 / "bin/ptxas"), f"-arch=sm_{gpu}", "-c", "-O0", "-o", os.devnull, "-"]
    return not subprocess.run(command, input=ptx, text=True, capture_output=True, check=False).returncode


def working(release: int, gpu: str, batch: list[Intrinsic]) -> list[Intrinsic]:
    """Those of `batch` that become instructions which the GPU has."""
    if not batch:
        return []
    is_opaque = int(gpu.rstrip("a")) >= 100
    source = HEADER + "".join(kernel(index, each, is_opaque) for index, each in enumerate(batch))
    if (ptx := compiled(release, gpu, source.encode())) is not None:
        bodies = re.findall(r"\.entry k(\d+)\((.*?)^\}", ptx, re.DOTALL | re.MULTILINE)
        unknown = {int(index) for index, body in bodies if re.search(r"\bcall\b", body)}
        if unknown:
            return working(release, gpu, [each for index, each in enumerate(batch) if index not in unknown])
        if release != 12 or assembles(gpu, ptx):
            return batch
    size = 4 if len(batch) > 4 else 1
    parts = [batch[start : start + size] for start in range(0, len(batch), size)] if len(batch) > 1 else []
    return [each for part in parts for each in working(release, gpu, part)]


def probe(chain: list[str]) -> Iterator[tuple[Intrinsic, str]]:
    is_candidate = re.compile(r"nvvm\..*|" + "|".join(map(re.escape, GENERIC.split()))).fullmatch
    everything = {each for version in TABLEGEN for each in intrinsics_of(version) if is_candidate(each.name)}
    # A module declares a name once, so a name's other signatures go into other batches.
    rounds: dict[int, list[Intrinsic]] = defaultdict(list)
    seen: dict[str, int] = defaultdict(int)
    for each in sorted(everything | set(NVIDIA_ONLY)):
        rounds[seen[each.name]].append(each)
        seen[each.name] += 1
    for left in rounds.values():
        for gpu in chain:
            for release in LIBRARIES if int(gpu.rstrip("a")) >= 75 else [12]:
                left = [each for start in range(0, len(left), 24) for each in working(release, gpu, left[start : start + 24])]
            print(f"sm_{gpu}: {len(left)}", file=sys.stderr)
            yield from ((each, gpu) for each in left)


def marked_call(index: int, intrinsic: Intrinsic) -> tuple[str, list[str]]:
    """A function whose PTX names the register of each operand in a comment, and the operands' constraints."""
    name, result, parameters = instance(intrinsic, is_opaque=True)
    constants = intrinsics_of(22)[intrinsic]
    outputs = [f"={REGISTERS[each]}" for each in intrinsic.results]
    inputs = ["n" if place in constants else REGISTERS.get(ty, "l") for place, ty in enumerate(parameters)]
    lines, arguments = [], []
    for place, (ty, letter) in enumerate(zip(parameters, inputs)):
        arguments.append(f"{ty} {IMMEDIATE if letter == 'n' else f'%a{place}'}")
        if letter != "n":
            lines.append(f'%a{place} = call {ty} asm sideeffect "// operand {len(outputs) + place} $0", "={letter}"()')
    lines.append(f"{'%r = ' if outputs else ''}call {result} {name}({', '.join(arguments)})")
    for place, ty in enumerate(re.sub(r"^2x(.*)", r"<2 x \1>", each) for each in intrinsic.results):
        lines.append(f"%r{place} = {f'extractvalue {result} %r, {place}' if len(outputs) > 1 else f'bitcast {ty} %r to {ty}'}")
        lines.append(f'call void asm sideeffect "// operand {place} $0", "{REGISTERS[ty]}"({ty} %r{place})')
    body = "\n".join(lines)
    return f"define ptx_kernel void @k{index}() {{\n{body}\nret void\n}}\n", outputs + inputs


def selected(gpu: str, batch: list[Intrinsic]) -> Iterator[tuple[Intrinsic, str]]:
    """Each intrinsic that llc compiles, with the PTX of its function."""
    source = "".join(marked_call(index, each)[0] for index, each in enumerate(batch))
    command = ["llc-22", "-mtriple=nvptx64-nvidia-cuda", f"-mcpu=sm_{gpu}", "-mattr=+ptx88"]
    environment = os.environ | {"LLVM_DISABLE_SYMBOLIZATION": "1"}
    done = subprocess.run(command, input=source, text=True, capture_output=True, check=False, env=environment)
    if not done.returncode:
        yield from zip(batch, re.findall(r"\.entry k\d+\(\)(.*?)^\}\n*$", done.stdout, re.DOTALL | re.MULTILINE), strict=True)
    elif len(batch) > 1:
        yield from selected(gpu, batch[: len(batch) // 2])
        yield from selected(gpu, batch[len(batch) // 2 :])


def gpus_of(bodies: list[str]) -> list[list[str]]:
    """For each function, the GPUs that ptxas assembles it for. It reports all errors in one run."""
    gpus: list[list[str]] = [[] for _ in bodies]
    for gpu in " ".join(CHAINS).split():
        left = list(range(len(bodies)))
        while True:
            lines = [f".version 8.8 .target sm_{gpu} .address_size 64"]
            lines += [f".entry k{index}() {' '.join(re.sub('//.*', '', bodies[index]).split())} }}" for index in left]
            command = [str(CUDA_12 / "bin/ptxas"), f"-arch=sm_{gpu}", "-c", "-O0", "-o", os.devnull, "-"]
            done = subprocess.run(command, input="\n".join(lines), text=True, capture_output=True, check=False)
            faulty = {int(line) - 2 for line in re.findall(r"line (\d+); (?:error|fatal)", done.stderr)}
            if not faulty:
                break
            left = [index for place, index in enumerate(left) if place not in faulty]
        for index in left:
            gpus[index].append(gpu)
    return gpus


def write_instructions() -> None:
    def fits(intrinsic: Intrinsic, constants: frozenset[int]) -> bool:
        parameters = (each for each in intrinsic.parameters if not re.fullmatch(r"i8\*\d", each))
        has_plain_operands = all(each in REGISTERS for each in (*intrinsic.results, *parameters))
        # Any other constant picks among instructions.
        has_plain_constant = not constants or bool(re.search(r"wait.group|setmaxnreg|pm.event", intrinsic.name))
        return has_plain_operands and has_plain_constant and bool(re.match(r"nvvm\.(?!su[lsq]|tex|tld4|txq|tcgen05|wmma|reflect|compiler|move)", intrinsic.name))

    left = sorted(each for each, constants in intrinsics_of(22).items() if fits(each, constants))
    found: dict[Intrinsic, str] = {}
    for gpu in "100a", "90a", "120a":
        found |= {each: body for start in range(0, len(left), 32) for each, body in selected(gpu, left[start : start + 32])}
        left = [each for each in left if each not in found]
    print("# Written by `codegen/intrinsics.py ptx`.")
    for (intrinsic, body), gpus in sorted(zip(found.items(), gpus_of(list(found.values())))):
        constraints = marked_call(0, intrinsic)[1]
        operands = {register: f"${place}" for place, register in re.findall(r"// operand (\d+) (\S+)", body)}
        operands |= {str(IMMEDIATE): f"${place}" for place, letter in enumerate(constraints) if letter == "n"}
        code = " ".join(re.sub(r"//.*|\.reg .*", "", body).split()).removeprefix("{ ").removesuffix("ret;").strip()
        words = re.split(r"(%\w+|(?<= )\d+)", code)
        assembly = "".join(operands.get(word, word) for word in words)
        is_whole = len(operands) == len(constraints) and not re.search(r"%(r|rd|rs|p|f|fd)\d", assembly)
        if gpus and is_whole and assembly.count(";") == 1:
            print(intrinsic.name, ",".join(gpus), ",".join(constraints + ["~{memory}"] * touches_memory(intrinsic)), assembly)


def touches_memory(intrinsic: Intrinsic) -> bool:
    return not intrinsic.results or any("*" in each for each in intrinsic.parameters) or "barrier" in intrinsic.name


def write(known: list[tuple[Intrinsic, str]]) -> None:
    consumers: dict[Intrinsic, list[str]] = defaultdict(list)
    for intrinsic, consumer in known:
        consumers[intrinsic].append(consumer)
    sections: dict[str, list[str]] = defaultdict(list)
    for (name, results, parameters), tags in sorted(consumers.items()):
        sections[f"= {' '.join(tags)} : {' '.join(results)} : {' '.join(parameters)}".rstrip()].append(name)
    print(f"# Written by `codegen/intrinsics.py {sys.argv[1]}`. `= consumers : results : parameters`, then names.")
    for head, names in sorted(sections.items()):
        print(head, *textwrap.wrap(" ".join(names), 120, break_on_hyphens=False), sep="\n")


if __name__ == "__main__":
    if sys.argv[1:] == ["libnvvm"]:
        write([found for chain in CHAINS for found in probe(chain.split())])
    elif sys.argv[1:] == ["ptx"]:
        write_instructions()
    else:
        sys.exit(__doc__)
