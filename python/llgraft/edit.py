"""The operations of `llgraft edit`."""

from ._native import (
    attribute,
    internalize,
    linkage,
    lower_args,
    mark,
    prune,
    rename,
    strip_debug,
)

__all__ = ["attribute", "internalize", "linkage", "lower_args", "mark", "prune", "rename", "strip_debug"]
