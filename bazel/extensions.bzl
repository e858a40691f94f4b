"""Finds the tools that are installed on the host."""

_BUILD = """load({rules}, "{rule}")

{rule}(name = "toolchain", {attributes}, visibility = ["//visibility:public"])
"""

def _define(ctx, rule, **attributes):
    spelt = ", ".join(["{} = {}".format(key, repr(value)) for key, value in attributes.items()])
    rules = repr(str(Label(":toolchains.bzl")))
    ctx.file("BUILD.bazel", _BUILD.format(rules = rules, rule = rule, attributes = spelt))

def _program(ctx, name, variable, cure):
    wanted = ctx.getenv(variable) or name
    ctx.getenv("PATH")
    path = ctx.path(wanted) if "/" in wanted else ctx.which(wanted)
    if not path or not path.exists:
        fail("`{}` was not found: {}, or pass --repo_env={}=PATH".format(wanted, cure, variable))
    return path

def _host(ctx):
    binary = _program(ctx, "llgraft", "LLGRAFT", "install it with pip or cargo")
    ctx.symlink(binary, "bin/" + binary.basename)

    # The command that pip installs is a script, which stays the same when the module behind it changes.
    data = []
    for folder in ["lib", "lib64"]:
        pythons = binary.dirname.dirname.get_child(folder)
        for python in pythons.readdir(watch = "no") if pythons.is_dir else []:
            module = python.get_child("site-packages", "llgraft", "_native.abi3.so")
            if python.basename.startswith("python") and module.exists:
                data.append("data/{}".format(len(data)))
                ctx.symlink(module, data[-1])
    _define(ctx, "llgraft_toolchain", binary = "bin/" + binary.basename, data = data)

def _host_nvvm(ctx):
    python = _program(ctx, "python3", "LLGRAFT_PYTHON", "install Python")
    found = ctx.execute([python, ctx.path(Label("//:python/llgraft/nvvm.py")), "--locate"])
    if found.return_code:
        fail(found.stderr)
    libnvvm, libdevice = [ctx.path(line) for line in found.stdout.splitlines()]
    for path in [libnvvm, libdevice]:
        ctx.symlink(path, path.basename)
    _define(ctx, "nvvm_toolchain", libnvvm = libnvvm.basename, libdevice = libdevice.basename, python = str(python))

_host_repository = repository_rule(implementation = _host, local = True, configure = True)
_host_nvvm_repository = repository_rule(implementation = _host_nvvm, local = True, configure = True)

def _tools(ctx):
    _host_repository(name = "llgraft_host")
    _host_nvvm_repository(name = "llgraft_host_nvvm")
    return ctx.extension_metadata(reproducible = True)

tools = module_extension(implementation = _tools)
