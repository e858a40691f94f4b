"""What llgraft reports. Each class has the fields of the command's JSON, which the manual's `json.md` explains."""

from __future__ import annotations

# To import `typing` or `dataclasses` would take several times as long as all of llgraft.
TYPE_CHECKING = False
if TYPE_CHECKING:
    import ctypes
    from typing import Any, Callable


class _Facts:
    """Makes itself from a JSON object, by its annotations."""

    def __init__(self, fields: dict[str, Any]) -> None:
        # Types can be nested deeper than Python may recurse.
        unfilled: list[tuple[_Facts, dict[str, Any]]] = [(self, fields)]
        for facts, values in unfilled:
            for name, annotation in type(facts).__annotations__.items():
                setattr(facts, name, _typed(values.get(name), annotation, unfilled))

    @classmethod
    def _load(cls, text: str) -> list[_Facts]:
        import json

        return [cls(fields) for fields in json.loads(text)]

    def _fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in type(self).__annotations__}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._fields() == other._fields()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self._fields().items())})"


def _typed(value: Any, annotation: str, unfilled: list[tuple[_Facts, dict[str, Any]]]) -> Any:
    if annotation.endswith(" | None"):
        return None if value is None else _typed(value, annotation[: -len(" | None")], unfilled)
    # JSON leaves some fields out where they are empty or false.
    if annotation == "bool":
        return bool(value)
    if annotation.startswith("list["):
        return [_typed(item, annotation[len("list[") : -1], unfilled) for item in value or ()]
    if annotation.startswith("dict[int, "):
        inner = annotation[len("dict[int, ") : -1]
        return {int(key): _typed(item, inner, unfilled) for key, item in (value or {}).items()}
    if annotation in ("int", "str"):
        return value
    facts = object.__new__(globals()[annotation])
    unfilled.append((facts, value))
    return facts


class Diagnostic(_Facts):
    """An error, a warning or a finding. Lines and columns count from 1, and columns count bytes."""

    severity: str
    code: str
    message: str
    line: int | None
    column: int | None
    help: str | None
    labels: list[Label]
    group: str | None
    path: str | None
    module: str | None
    source: SourceLine | None

    def __init__(self, fields: dict[str, Any]) -> None:
        super().__init__(fields)
        self._rendered: str = fields["rendered"]
        if self.labels:
            self.line, self.column = self.labels[0].line, self.labels[0].column

    def __str__(self) -> str:
        return self._rendered


class Label(_Facts):
    text: str
    line: int
    column: int


class SourceLine(_Facts):
    file: str
    directory: str | None
    line: int
    column: int | None


class Kernel(_Facts):
    """All that the IR says about a kernel. `None` is a fact that is unknown, or does not apply."""

    name: str
    symbol: str
    demangled: str | None
    line: int
    module: str | None
    source: Source | None
    marks: list[str]
    linkage: str
    target: Target
    cpu: str | None
    args: list[Argument]
    hidden_args: list[Argument]
    block_size: int | None
    launch_bounds: LaunchBounds
    memory: Memory
    effects: Effects | None
    opencl: OpenCl | None
    genx: Genx | None

    def __init__(self, fields: dict[str, Any]) -> None:
        super().__init__(fields)
        self._bindings: Callable[[], str] = str
        self._params: type[ctypes.Structure] | None = None

    @property
    def params(self) -> type[ctypes.Structure] | None:
        """Its parameter block, as `llgraft bindings --lang python` writes it. `None` if it has none."""
        if self._params is None and self.block_size is not None:
            from ctypes import sizeof

            names: dict[str, Any] = {"__name__": __name__}
            exec(self._bindings(), names)  # noqa: S102 (text from the input is escaped in it)
            # It follows the types that it holds, and is left out if it is huge.
            last = [it for it in names.values() if hasattr(it, "_fields_")][-1:]
            self._params = next((it for it in last if sizeof(it) == self.block_size), None)
        return self._params

    def __getstate__(self) -> dict[str, Any]:
        """Neither a native function nor a class that `exec` made can be pickled."""
        from functools import partial

        return {**vars(self), "_bindings": partial(str, self._bindings()), "_params": None}


class Argument(_Facts):
    name: str | None
    source: SourceArgument | None
    kind: str
    passing: str
    offset: int | None
    size: int | None
    align: int | None
    type: Type
    readonly: bool
    noalias: bool
    grid_constant: bool
    byval: Byval | None
    holds_global_pointers: bool | None


class Type(_Facts):
    ir: str
    kind: str
    size: int | None
    align: int | None
    bits: int | None
    address_space: int | None
    count: int | None
    element: Type | None
    fields: list[Field]
    truncated: bool


class Field(_Facts):
    offset: int | None
    type: Type


class Target(_Facts):
    triple: str | None
    assumed: bool
    datalayout: str
    has_parameter_block: bool


class LaunchBounds(_Facts):
    max_threads: int | None
    min_threads: int | None
    max_dims: list[int] | None
    required_dims: list[int] | None
    cluster_dims: list[int] | None
    min_blocks: int | None
    max_registers: int | None
    max_cluster_rank: int | None


class Memory(_Facts):
    shared: int | None
    dynamic_shared: bool
    private: int
    private_is_lower_bound: bool
    private_caveats: list[str]
    functions: list[str]
    globals: list[str]


class Byval(_Facts):
    lowering: str
    reason: str
    instruction: str | None
    line: int | None
    align: int | None
    grid_constant: bool
    sm: int
    ptx: int


class Effects(_Facts):
    args: list[Access | None]
    globals: list[GlobalAccess]
    other: Access
    constant_memory: int | None
    barriers: int
    declared: list[str]
    is_complete: bool
    counts: Counts | None
    total_counts: Counts | None


class Access(_Facts):
    read: bool | None
    written: bool | None
    atomic: bool | None
    escapes: bool


class GlobalAccess(_Facts):
    name: str
    address_space: int
    read: bool | None
    written: bool | None
    atomic: bool | None
    escapes: bool


class Counts(_Facts):
    allocas: int
    allocas_static_size_sum: int
    allocas_dyn: int
    direct_calls: int
    indirect_calls: int
    direct_calls_to_defined_functions: int
    inline_assembly_calls: int
    invokes: int
    flat_addrspace_accesses: int


class Source(_Facts):
    origin: str
    file: str | None
    directory: str | None
    line: int | None
    dropped: list[str]
    unmatched: str | None
    definitions: dict[int, SourceType]


class SourceArgument(_Facts):
    name: str | None
    index: int
    type: SourceType
    piece_offset: int | None


class SourceType(_Facts):
    spelling: str
    kind: str
    size: int | None
    name: str | None
    typedef: str | None
    const: bool
    count: int | None
    element: SourceType | None
    members: list[Member]
    enumerators: list[Enumerator]
    definition: int | None
    tag: Member | None
    variants: list[Variant]
    virtual_bases: list[SourceType]
    truncated: bool


class Member(_Facts):
    name: str | None
    is_base: bool
    offset: int
    bit_field: BitField | None
    type: SourceType


class BitField(_Facts):
    shift: int
    width: int


class Enumerator(_Facts):
    name: str
    value: int
    digits: str | None


class Variant(_Facts):
    name: str
    digits: str | None
    definition: int | None


class OpenCl(_Facts):
    args: list[OpenClArgument]
    reqd_work_group_size: list[int] | None
    work_group_size_hint: list[int] | None
    vec_type_hint: str | None
    sub_group_size: int | None
    attributes: str


class OpenClArgument(_Facts):
    name: str | None
    type_name: str | None
    base_type: str | None
    address_qualifier: str | None
    access_qualifier: str | None
    type_qualifiers: list[str] | None


class Genx(_Facts):
    name: str | None
    slm_size: int | None
    named_barrier_count: int | None
    from_attributes: bool
    has_internal_node: bool
    args: list[GenxArgument]


class GenxArgument(_Facts):
    kind: int | None
    category: str | None
    implicit_id: int | None
    implicit: str | None
    offset: int | None
    io_kind: int | None
    type_descriptor: str
    index: int | None
    offset_in_arg: int | None
    binding_table_index: int | None
    linearization: list[GenxPiece]


class GenxPiece(_Facts):
    argument: int
    offset: int


class Change(_Facts):
    """One difference that `diff` found."""

    severity: str
    code: str
    message: str
    symbol: str
    file: str
    module: str | None
    line: int | None
    source_file: str | None
    source_line: int | None


class Embedded(_Facts):
    """What `decode` found of one kernel. The last three fields are those of its image."""

    name: str
    info: Info | None
    layout: Layout | None
    abi_hash: str | None
    target: str | None
    member: str | None
    format: str


class Info(_Facts):
    format: str | None
    args: list[str]


class Layout(_Facts):
    target_assumed: bool
    block_size: int | None
    launch_bounds: LaunchBounds
    args: list[LayoutArgument]


class LayoutArgument(_Facts):
    name: str | None
    kind: str
    passing: str | None
    offset: int | None
    size: int | None
    align: int | None
    bits: int | None
    address_space: int | None
    readonly: bool
    noalias: bool
    grid_constant: bool
