"""Rules that take LLVM IR text to PTX with llgraft. Each action declares all the files that it reads."""

_LLGRAFT = Label(":toolchain_type")
_NVVM = Label(":nvvm_toolchain_type")

def _arguments(ctx, words, sources, flags):
    arguments = ctx.actions.args().add_all(words).add_all(sources)
    for name, value in flags.items():
        if value == True:
            arguments.add("--" + name)
        elif value:
            arguments.add_all(value if type(value) == "list" else [value], format_each = "--" + name + "=%s")

    # The search for llgraft.toml would read files that the action has not declared.
    return arguments.add("--config", ctx.file.config) if ctx.file.config else arguments.add("--isolated")

def _write(ctx, suffix, words, sources, flags = {}):
    output, tool = ctx.actions.declare_file(ctx.label.name + suffix), ctx.toolchains[_LLGRAFT]
    ctx.actions.run(
        executable = tool.llgraft,
        arguments = [_arguments(ctx, words, sources, flags).add("-o", output)],
        inputs = sources + ctx.files.config + tool.data,
        outputs = [output],
        mnemonic = "Llgraft",
        progress_message = "llgraft " + " ".join(words) + " %{label}",
        toolchain = _LLGRAFT,
    )
    return output

def _gives(output):
    return [DefaultInfo(files = depset([output]))]

def _check(ctx, command, flags):
    stamp, tool = ctx.actions.declare_file(ctx.label.name + ".passed"), ctx.toolchains[_LLGRAFT]
    flags["deny-warnings"] = ctx.attr.deny_warnings
    ctx.actions.run_shell(
        command = '"${@:2}" && : >"$1"',
        arguments = [stamp.path, tool.llgraft.path, _arguments(ctx, [command], ctx.files.srcs, flags)],
        inputs = ctx.files.srcs + ctx.files.config + tool.data,
        tools = [tool.llgraft],
        outputs = [stamp],
        mnemonic = "Llgraft",
        progress_message = "llgraft " + command + " %{label}",
        toolchain = _LLGRAFT,
    )
    return [DefaultInfo(files = depset(ctx.files.srcs)), OutputGroupInfo(_validation = depset([stamp]))]

def _verify(ctx):
    return _check(ctx, "verify", {"llvm": ctx.attr.llvm})

def _lint(ctx):
    flags = {name: getattr(ctx.attr, name) for name in ["allow", "warn", "deny", "cpu", "ptx"]}
    return _check(ctx, "lint", flags | {"for": ctx.attr.route})

def _link(ctx):
    flags = {"only-needed": ctx.attr.only_needed}
    if not ctx.attr.internalize:
        return _gives(_write(ctx, ".ll", ["link"], ctx.files.srcs, flags))
    linked = _write(ctx, ".linked.ll", ["link"], ctx.files.srcs, flags)
    internal = _write(ctx, ".internal.ll", ["edit", "internalize"], [linked], {"keep": ctx.attr.keep})
    return _gives(_write(ctx, ".ll", ["edit", "prune"], [internal]))

def _inject(ctx):
    flags = {"emit": ctx.attr.emit, "require-kernels": ctx.attr.require_kernels}
    return _gives(_write(ctx, ".ll", ["inject"], [ctx.file.src], flags))

_SUFFIXES = {"c": ".h", "rust": ".rs", "python": ".py"}

def _bindings(ctx):
    flags = {"lang": ctx.attr.lang, "require-kernels": ctx.attr.require_kernels}
    return _gives(_write(ctx, _SUFFIXES[ctx.attr.lang], ["bindings"], [ctx.file.src], flags))

def _retarget(ctx):
    return _gives(_write(ctx, ".ll", ["retarget"], [ctx.file.src], {"for": ctx.attr.consumer, "cpu": ctx.attr.cpu}))

def _ptx(ctx):
    module = _write(ctx, ".nvvm.ll", ["retarget"], [ctx.file.src], {"for": "libnvvm", "cpu": ctx.attr.cpu})
    output, nvvm = ctx.actions.declare_file(ctx.label.name + ".ptx"), ctx.toolchains[_NVVM]
    arguments = ctx.actions.args().add("-I").add(ctx.file._script).add(module).add("--cpu", ctx.attr.cpu)
    ctx.actions.run(
        executable = nvvm.python,
        arguments = [arguments.add_all("--files", nvvm.files).add("-o", output)],
        inputs = [ctx.file._script, module] + nvvm.files,
        outputs = [output],
        mnemonic = "Nvvm",
        progress_message = "libNVVM %{label}",
        toolchain = _NVVM,
    )
    return _gives(output)

def _rule(implementation, doc, toolchains = [], **attributes):
    attributes["config"] = attr.label(allow_single_file = [".toml"], doc = "An llgraft.toml.")
    return rule(implementation = implementation, doc = doc, attrs = attributes, toolchains = [_LLGRAFT] + toolchains)

_SRC = attr.label(allow_single_file = [".ll"], mandatory = True)
_SRCS = attr.label_list(allow_files = [".ll"], mandatory = True, allow_empty = False)

llgraft_verify = _rule(
    _verify,
    "Gives `srcs` as they are, and fails the build if LLVM would refuse one.",
    srcs = _SRCS,
    llvm = attr.string(doc = "A version such as 22, or a range such as 19-22."),
    deny_warnings = attr.bool(),
)

llgraft_lint = _rule(
    _lint,
    "Gives `srcs` as they are, and fails the build on a finding that is denied.",
    srcs = _SRCS,
    allow = attr.string_list(),
    warn = attr.string_list(),
    deny = attr.string_list(),
    cpu = attr.string(),
    ptx = attr.string(),
    route = attr.string(doc = "What is to compile them: llc or libnvvm."),
    deny_warnings = attr.bool(),
)

llgraft_link = _rule(
    _link,
    "Writes NAME.ll: `srcs` as one module.",
    srcs = _SRCS,
    only_needed = attr.bool(doc = "Takes from the later modules only what the first needs."),
    internalize = attr.bool(doc = "Then makes all internal that no host needs, and prunes."),
    keep = attr.string_list(doc = "Globs of the symbols that `internalize` leaves as they are."),
)

llgraft_inject = _rule(
    _inject,
    "Writes NAME.ll: the source with its kernels' descriptions embedded.",
    src = _SRC,
    emit = attr.string_list(doc = "Kinds among info, layout, abi-hash and cl-tables."),
    require_kernels = attr.bool(default = True),
)

llgraft_bindings = _rule(
    _bindings,
    "Writes NAME.h, NAME.rs or NAME.py: host structs for the kernels' parameter blocks.",
    src = _SRC,
    lang = attr.string(default = "c", values = _SUFFIXES.keys()),
    require_kernels = attr.bool(default = True),
)

llgraft_retarget = _rule(
    _retarget,
    "Writes NAME.ll: the source for another reader.",
    src = _SRC,
    consumer = attr.string(mandatory = True, doc = "Such as libnvvm or llvm-14."),
    cpu = attr.string(),
)

llgraft_ptx = _rule(
    _ptx,
    "Writes NAME.ptx: the source, retargeted and compiled by libNVVM.",
    toolchains = [_NVVM],
    src = _SRC,
    cpu = attr.string(mandatory = True, doc = "Such as sm_75."),
    _script = attr.label(default = "//:python/llgraft/nvvm.py", allow_single_file = True),
)
