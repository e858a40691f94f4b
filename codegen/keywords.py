"""Where one LLVM takes each keyword. `src/llvm/keywords.rs` explains the places."""

from __future__ import annotations

import re
from collections.abc import Iterator

from libllvm import Llvm


def in_body(instruction: str) -> str:
    return f"define void @f(i32 %i, float %x, i32* %p, <2 x float> %v) {{\nb:\n{instruction}\nunreachable\n}}"


# Each has `W` where the word goes. A place with several takes what any of them does.
INSTRUCTIONS = {
    **{name: f"{name} W i32 %i, 1" for name in "add sub mul shl udiv sdiv urem srem lshr ashr and or xor".split()},  # noqa: SIM905
    **{name: f"{name} W float %x, %x" for name in ("fadd", "fsub", "fmul", "fdiv", "frem")},
    **{name: f"{name} W i32 %i to i64" for name in ("zext", "sext")},
    **{name: f"{name} W i32 %i to float" for name in ("uitofp", "sitofp", "bitcast")},
    **{name: f"{name} W float %x to i32" for name in ("fptoui", "fptosi")},
    **{name: f"{name} W i32* %p to i64" for name in ("ptrtoint", "ptrtoaddr")},
    "trunc": "trunc W i32 %i to i8",
    "fptrunc": "fptrunc W float %x to half",
    "fpext": "fpext W float %x to double",
    "inttoptr": "inttoptr W i32 %i to i32*",
    "addrspacecast": "addrspacecast W i32* %p to i32 addrspace(1)*",
    "fneg": "fneg W float %x",
    "freeze": "freeze W float %x",
    "icmp": "icmp W eq i32 %i, 1",
    "fcmp": "fcmp W oeq float %x, %x",
    "select": "select W i1 true, float %x, float %x",
    "phi": "phi W float [%x, %b]",
    "getelementptr": "getelementptr W i32, i32* %p, i32 1",
    "alloca": "alloca W i32",
    "load": "load W i32, i32* %p|load W i32, i32* %p monotonic, align 4",
    "store": "store W i32 0, i32* %p|store W i32 0, i32* %p monotonic, align 4",
    "cmpxchg": "cmpxchg W i32* %p, i32 0, i32 0 monotonic monotonic",
    "atomicrmw": "atomicrmw W add i32* %p, i32 0 monotonic|atomicrmw W add <2 x i32>* null, <2 x i32> zeroinitializer monotonic",
}
PLACES = {
    **{f"flag.{name}": [in_body(each) for each in forms.split("|")] for name, forms in INSTRUCTIONS.items()},
    "type": ["declare W @g()", "declare void @g(W)"],
    "predicate.icmp": [in_body("icmp W i32 %i, 1")],
    "predicate.fcmp": [in_body("fcmp W float %x, %x")],
    "operation.integer": [in_body("atomicrmw W i32* %p, i32 0 monotonic")],
    "operation.float": [in_body("atomicrmw W float* null, float %x monotonic")],
    "operation.pointer": [in_body("atomicrmw W i32** null, i32* %p monotonic")],
    "ordering": [in_body("load atomic i32, i32* %p W, align 4"), in_body("fence W")],
    "assembly": [in_body('call void asm W "", ""()')],
    "selection": ["$c = comdat W"],
    "thread_local": ["@g = thread_local(W) global i8 0"],
    "variable": ["@g = global i8 0, W", '@g = global i8 0, W "small"', "@g = global i8 0, W 4", "$g = comdat any\n@g = global i8 0, W"],
    "memory": ["declare void @g() memory(W)"],
    "memory.location": ["declare void @g() memory(W: none)"],
    "nofpclass": ["declare void @g(float nofpclass(W))"],
    "captures": ["declare void @g(i8* captures(W))"],
    "denormal_fpenv": ["declare void @g() denormal_fpenv(W)"],
    "expression": [
        f"@h = global i8 0\ndeclare void @f()\n@g = global {constant}"
        for constant in (
            "i32 W (i32 1, i32 1)",
            "float W (float 1.0, float 1.0)",
            "float W (float 1.0)",
            "i1 W eq (i32 1, i32 1)",
            "i1 W oeq (float 1.0, float 1.0)",
            "i32 W (i1 true, i32 1, i32 1)",
            *(f"{to} W ({source} to {to})" for source in ("i32 1", "float 1.0", "i8* @h") for to in ("i8", "i64", "half", "float", "double", "i8 addrspace(1)*")),
            "i8* W (i8, i8* @h, i32 1)",
            "i32 W (<1 x i32> undef, i32 0)",
            "<1 x i32> W (<1 x i32> undef, i32 0, i32 0)",
            "<1 x i32> W (<1 x i32> undef, <1 x i32> undef, <1 x i32> undef)",
            "i32 W ({i32} undef, 0)",
            "{i32} W ({i32} undef, i32 0, 0)",
            "<1 x i32> W (i32 0)",
            "i8* W (i8* @h, i32 0)",
            "void ()* W @f",
        )
    ],
}
# The first that an attribute takes names the kind of its argument.
ARGUMENTS = {
    "": [""],
    "number": ["(4)", " 4", "(0)"],
    "type": ["(i8)"],
    "other": ['("alloc")', "(none)", "(nan)", "(i8 0, 1)", "((0, 4))", "(ieee)", "(sync)"],
}
# Only an intrinsic's parameter may be `immarg`.
HOLDERS = {"function": "declare void @g(i8) A", "parameter": "declare void @llvm.g(T A)", "result": "declare A T @g()"}
TYPES = {"pointer": "i8**", "integer": "i8", "float": "float", "pointers": "<2 x i8*>", "integers": "<2 x i8>", "floats": "<2 x float>", "aggregate": "{i8}"}
MISPLACED = re.compile(r"parser|(does|do) not apply|only appl(y|ies)|Wrong types|incompatible type")


def attribute_places(llvm: Llvm, word: str) -> Iterator[str]:
    for holder, template in HOLDERS.items():

        def takes(argument: str, ty: str, template: str = template) -> bool:
            return not MISPLACED.search(llvm.error(template.replace("T", ty).replace("A", word + argument), verifies=True))

        spellings = [(kind, argument) for kind, arguments in ARGUMENTS.items() for argument in arguments]
        taken = [(kind, name) for kind, argument in spellings for name, ty in TYPES.items() if takes(argument, ty)]
        if taken:
            yield holder
        yield from (f"argument.{kind or 'none'}" for kind, _ in taken)
        yield from (f"on.{name}" for _, name in taken if holder != "function")


def is_attribute(llvm: Llvm, word: str) -> bool:
    return bool(llvm.c.LLVMGetEnumAttributeKindForName(word.encode(), len(word)))


def places(llvm: Llvm, keywords: list[str], attributes: set[str]) -> dict[str, list[str]]:
    found = {}
    for word in keywords:
        own = ["known"]
        if word in attributes:
            own += attribute_places(llvm, word)
        # LLVM 23 crashes on a `c` that no string follows.
        own += [place for place, sources in PLACES.items() if word != "c" and any(not llvm.error(source.replace("W", word)) for source in sources)]
        error, number = llvm.read(f"declare {word} void @g()")
        if not error and (number or word == "ccc"):
            own.append(f"convention.{number}")
        found[word] = list(dict.fromkeys(own))
    return found
