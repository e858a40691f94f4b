load(":llgraft.bzl", "llgraft_bindings", "llgraft_inject")

llgraft_inject(
    name = "saxpy",
    src = "kernels.ll",
    emit = [
        "info",
        "layout",
    ],
)

llgraft_bindings(
    name = "saxpy_bindings",
    src = "kernels.ll",
)
