"""The tools that the rules run."""

def _llgraft_toolchain(ctx):
    return [platform_common.ToolchainInfo(llgraft = ctx.file.binary, data = ctx.files.data)]

llgraft_toolchain = rule(
    doc = "Implements `@llgraft//bazel:toolchain_type`.",
    implementation = _llgraft_toolchain,
    attrs = {
        "binary": attr.label(allow_single_file = True, mandatory = True, cfg = "exec"),
        "data": attr.label_list(allow_files = True, cfg = "exec", doc = "What else the binary reads."),
    },
)

def _nvvm_toolchain(ctx):
    files = [ctx.file.libnvvm, ctx.file.libdevice]
    return [platform_common.ToolchainInfo(python = ctx.attr.python, files = files)]

nvvm_toolchain = rule(
    doc = "Implements `@llgraft//bazel:nvvm_toolchain_type`.",
    implementation = _nvvm_toolchain,
    attrs = {
        "libnvvm": attr.label(allow_single_file = True, mandatory = True, cfg = "exec"),
        "libdevice": attr.label(allow_single_file = True, mandatory = True, cfg = "exec"),
        "python": attr.string(default = "/usr/bin/python3", doc = "Its path on the execution platform."),
    },
)
