"""Each intrinsic of one LLVM, with its signature in the patterns that `src/llvm/intrinsics.rs` explains."""

from __future__ import annotations

import ctypes as c
import json
import re
import subprocess
from collections.abc import Iterator
from typing import Any, NamedTuple

from libllvm import CACHE, Llvm, Pointer, StringRef

# The kinds of entry in LLVM's own table of signatures, from each version on that changed their order.
SCALARS = "void ... x86_mmx token metadata half bfloat float double fp128 integer vector pointer struct"
KINDS = {
    7: SCALARS.replace(" bfloat", "") + " slot wide narrow part like address lane-address pointers",
    14: SCALARS + " slot wide narrow part like address lane-address pointers lane split2 split4 bits x86_amx ppc_fp128 any-lane-address",
    17: SCALARS + " slot wide narrow part like pointers lane split2 split4 bits x86_amx ppc_fp128 svcount",
    23: SCALARS + " x86_amx ppc_fp128 svcount externref funcref slot same wide narrow part like lane split2 split4 bits pointers",
}
# If one of these differs, a new version has changed that order again.
KNOWN = {"llvm.masked.scatter": r"vector\? pointers\$0 (i32!? )?i1x\$0", "llvm.aarch64.neon.addhn": r"wide\$0 wide\$0"}
OVERLOADS = ["any?", "int?", "float?", "vector?", "i8*?"]
TABLEGEN = {7: (CACHE / "llvm-7/bin/llvm-tblgen", CACHE / "llvm-7/include"), 14: ("llvm-tblgen-14", "/usr/include/llvm-14")}


class Signature(NamedTuple):
    results: str
    parameters: str
    effects: str


class SmallVector(c.Structure):
    _fields_ = (("start", Pointer), ("length", c.c_uint), ("capacity", c.c_uint))


def names(llvm: Llvm) -> Iterator[tuple[int, str]]:
    base_name = llvm.c["_ZN4llvm9Intrinsic7getNameENS0_2IDE" if llvm.version == 7 else "_ZN4llvm9Intrinsic11getBaseNameEj"]
    base_name.restype = StringRef
    number, name = 0, ""
    while name != "llvm.xcore.zext":  # the targets are in alphabetical order
        number += 1
        found = base_name(number)
        name = c.string_at(found.start, found.length).decode()
        yield number, name


def entries(llvm: Llvm, number: int) -> list[tuple[str, int, bool]]:
    """Each entry's kind, its number, and whether a vector is scalable."""
    identifier = "NS0_2IDE" if llvm.version == 7 else "j"
    fill = llvm.c[f"_ZN4llvm9Intrinsic28getIntrinsicInfoTableEntriesE{identifier}RNS_15SmallVectorImplINS0_13IITDescriptorEEE"]
    words = (c.c_uint * 3000)()
    vector = SmallVector(c.addressof(words), 0, 1000)
    fill(*[(c.c_uint * 16)()] * (llvm.version >= 23), number, c.byref(vector))
    kinds, size = KINDS[max(first for first in KINDS if first <= llvm.version)].split(), 2 if llvm.version == 7 else 3
    return [(kinds[words[at]], words[at + 1], size == 3 and words[at + 2] & 0xFF == 1) for at in range(0, vector.length * size, size)]


def pattern(version: int, left: list[tuple[str, int, bool]]) -> str:
    """Takes one type from `left`."""
    kind, number, is_scalable = left.pop(0)
    slot = f"${number & 0xFF if version >= 23 else number >> 3}"
    match kind:
        case "x86_mmx" if version >= 20:
            return "1xi64"
        case "integer":
            return f"i{number}"
        case "vector":
            return f"{'nx' * is_scalable}{number}x{pattern(version, left)}"
        case "pointer":
            return f"{pattern(version, left) if version < 17 else 'i8'}*{number}"
        case "struct":
            return " ".join(pattern(version, left) for _ in range(number)) or "{}"
        case "slot" if version >= 23:
            lane, shape = ["", "int", "float", "pointer"][number >> 8 & 15], ["", "vector", "scalar"][number >> 12]
            return {"": "any?", "pointerscalar": "i8*?"}.get(lane + shape, f"{lane}{shape}?")
        case "slot":
            is_new = number & 7 != 7 and (version > 7 or number >> 3 not in SEEN_SLOTS)
            SEEN_SLOTS.add(number >> 3)
            return OVERLOADS[number & 7] if is_new else slot
        case "same":
            return slot
        case "part":
            return f"part{number >> 16}${number & 0xFF}" if version >= 21 else f"part2{slot}"
        case "like":
            return f"{pattern(version, left)}x{slot}"
        case "pointers":
            return f"pointers${number >> 8 & 0xFF if version >= 23 else number & 0xFFFF}"
        case "address" | "lane-address":
            return f"{'lane' * (kind != 'address')}{slot}*0"
        case "any-lane-address":
            return f"lane${number & 0xFFFF}*?"
        case "wide" | "narrow" | "lane" | "split2" | "split4" | "bits":
            return kind + slot
    return kind


# LLVM 7 writes a repeat of an overloaded type just as the first.
SEEN_SLOTS: set[int] = set()


def attributes(llvm: Llvm, number: int, count: int) -> list[str]:
    """Those of the function, and of each of `count` parameters."""
    tail = "NS0_2IDE" if llvm.version == 7 else "j" if llvm.version < 21 else "jPNS_12FunctionTypeE"
    get = llvm.c[f"_ZN4llvm9Intrinsic13getAttributesERNS_11LLVMContextE{tail}"]
    get.restype = Pointer
    integer = Pointer(llvm.c.LLVMInt32TypeInContext(llvm.context))
    any_type = Pointer(llvm.c.LLVMFunctionType(integer, (Pointer * count)(*[integer] * count), count, 0))
    found, texts = Pointer(get(llvm.context, number, any_type)), []
    for place in 0xFFFFFFFF, *range(1, count + 1):
        text = (StringRef * 2)()  # a std::string starts as a StringRef does
        llvm.c["_ZNK4llvm13AttributeList11getAsStringB5cxx11Ejb"](text, c.byref(found), c.c_uint(place), False)
        texts.append(c.string_at(text[0].start, text[0].length).decode())
    return texts


def effects(text: str) -> str:
    words = text.split()
    if memory := re.search(r"memory\((.*?)\)", text):
        accesses = {place or "other": access for place, _, access in (part.rpartition(": ") for part in memory[1].split(", "))}
    else:
        access = next((short for word, short in (("readnone", "none"), ("readonly", "read"), ("writeonly", "write")) if word in words), "readwrite")
        accesses = {"argmem" if "argmemonly" in words else "other": access}
    used = {place: access for place, access in accesses.items() if access != "none"}
    found = [verb for verb in ("read", "write") if any(verb in access for access in used.values())]
    found += ["argmem"] * (set(used) == {"argmem"})
    return " ".join(found + [word for word in ("convergent", "noreturn", "speculatable") if word in words])


def overloaded_pointees(version: int) -> dict[str, list[str]]:
    """What each overloaded pointer points at. The library has forgotten, but backends rely on it."""
    if version not in TABLEGEN:
        return {}
    tool, headers = TABLEGEN[version]
    command = [tool, "-dump-json", "-I", headers, f"{headers}/llvm/IR/Intrinsics.td"]
    records = json.loads(subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, check=True).stdout)

    def pointee(record: dict[str, Any]) -> str:
        kind = record["VT"]["def"]
        if record["!superclasses"][-1] in ("LLVMMatchType", "LLVMVectorElementType"):
            return f"{'lane' * (record['!superclasses'][-1] != 'LLVMMatchType')}${record['Number']}"
        return {"f32": "float", "f64": "double"}.get(kind, kind if re.fullmatch(r"i\d+", kind) else "i8")

    found = {}
    for key in records["!instanceof"]["Intrinsic"]:
        types = [records[each["def"]] for side in ("RetTypes", "ParamTypes") for each in records[key][side]]
        name = records[key]["LLVMName"] or "llvm." + key.removeprefix("int_").replace("_", ".")
        found[name] = [pointee(records[ty["ElTy"]["def"]]) for ty in types if ty.get("VT", {}).get("def") == "iPTRAny" and "ElTy" in ty]
    return found


def intrinsics(llvm: Llvm) -> dict[str, Signature]:
    found, pointees = {}, overloaded_pointees(llvm.version)
    for number, name in names(llvm):
        SEEN_SLOTS.clear()
        left, types = entries(llvm, number), []
        while left:
            types.append(pattern(llvm.version, left))
        function, *of_parameters = attributes(llvm, number, len(types) - 1)
        parameters = " ".join(ty + "!" * ("immarg" in text) for ty, text in zip(types[1:], of_parameters))
        text = f"{types[0].replace('void', '')}:{parameters}"
        if len(known := pointees.get(name, [])) == text.count("i8*?"):
            text = text.replace("{}", "{{}}").replace("i8*?", "{}*?").format(*known)
        found[name] = Signature(*text.split(":"), effects(function))  # type: ignore[call-arg]
    for name, expected in KNOWN.items():
        assert re.fullmatch(expected, found[name].parameters), f"LLVM {llvm.version} has other kinds: {name} is {found[name]}"
    return found
