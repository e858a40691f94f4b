"""Rules that run llgraft.

Each action declares its tool, its inputs and its output, and reads nothing else, so it can be
cached and executed remotely.
"""

def _run(ctx, extension, flags):
    output = ctx.actions.declare_file(ctx.label.name + extension)
    args = ctx.actions.args().add_all(flags).add(ctx.file.src).add("-o", output)

    # The search for llgraft.toml would read files that the action has not declared.
    if ctx.file.config:
        args.add("--config", ctx.file.config)
    else:
        args.add("--isolated")
    if ctx.attr.require_kernels:
        args.add("--require-kernels")
    ctx.actions.run(
        executable = ctx.executable.tool,
        arguments = [args],
        inputs = [ctx.file.src] + ctx.files.config,
        outputs = [output],
        mnemonic = "Llgraft",
    )
    return [DefaultInfo(files = depset([output]))]

def _inject(ctx):
    return _run(ctx, ".ll", ["inject"] + ["--emit=" + kind for kind in ctx.attr.emit])

def _bindings(ctx):
    return _run(ctx, ".h" if ctx.attr.lang == "c" else ".rs", ["bindings", "--lang", ctx.attr.lang])

_COMMON = {
    "src": attr.label(allow_single_file = [".ll"], mandatory = True),
    "config": attr.label(allow_single_file = [".toml"], doc = "An llgraft.toml."),
    "require_kernels": attr.bool(default = True),
    "tool": attr.label(default = "//tools:llgraft", allow_single_file = True, executable = True, cfg = "exec"),
}

llgraft_inject = rule(
    doc = "Writes NAME.ll: the source with its kernels' descriptions embedded.",
    implementation = _inject,
    attrs = dict(_COMMON, emit = attr.string_list(doc = "Kinds among info, layout and cl-tables.")),
)

llgraft_bindings = rule(
    doc = "Writes NAME.h or NAME.rs: host structs for the kernels' parameter blocks.",
    implementation = _bindings,
    attrs = dict(_COMMON, lang = attr.string(default = "c", values = ["c", "rust"])),
)
