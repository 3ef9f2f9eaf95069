"""What a row of the catalogue says, and the functions that rows are written with."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, Flag, auto
from typing import Any, Literal, NamedTuple

from catalog.support import Names, Product, Supports


def snake_case(name: str) -> str:
    """MaxPoolV3 gives max_pool_v3, and meanOptional gives mean."""
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name.removesuffix("Optional")).lower()


class Types(NamedTuple):
    prototype: str
    argument_member: str  # of Argument, in executor/signature.h
    value_member: str  # of Value, in executor/call.h
    in_rules: str
    python: str


class Kind(Types, Enum):
    """ParameterKind in executor/signature.h."""

    TENSOR = "aclTensor *", "handle", "operand", "Operand *", "TensorLike"
    TENSOR_LIST = "aclTensorList *", "handle", "list", "const OperandList *", "Sequence[TensorLike]"
    SCALAR = "aclScalar *", "handle", "scalar", "const ScalarArgument *", "Number"
    INTS = "aclIntArray *", "handle", "ints", "const Ints *", "Ints"
    BOOLS = "aclBoolArray *", "handle", "ints", "const Ints *", "Sequence[bool]"
    STRING = "char *", "string", "string", "const char *", "str"
    BOOL = "bool ", "integer", "integer", "bool ", "bool"
    INT8 = "int8_t ", "integer", "integer", "int8_t ", "int"
    INT32 = "int32_t ", "integer", "integer", "int32_t ", "int"
    INT64 = "int64_t ", "integer", "integer", "int64_t ", "int"
    DOUBLE = "double ", "real", "real", "double ", "float"
    DTYPE = "aclDataType ", "integer", "integer", "aclDataType ", "DTypeLike"


class Use(Flag):
    """ParameterFlags in executor/signature.h, which explains them."""

    READ = auto()
    WRITTEN = auto()
    OPTIONAL = auto()
    LIKE_DATA = auto()
    ANY_INDEX = auto()
    ANY_SUPPORTED = auto()
    PROMOTES = auto()
    MUST_CAST = auto()
    APART = auto()
    AS_FLOAT = auto()
    CHOOSES = auto()
    SAME_TAG = auto()


READ, WRITTEN, OPTIONAL, LIKE_DATA, ANY_INDEX, ANY_SUPPORTED = list(Use)[:6]
PROMOTES, MUST_CAST, APART, AS_FLOAT, CHOOSES, SAME_TAG = list(Use)[6:]
NO_FLAGS = Use(0)
NO_DEFAULT = object()


class Role(Enum):
    """Where a graph type finds an argument: Role in graph/type_table.h."""

    INPUT = auto()
    OUTPUT = auto()
    ATTRIBUTE = auto()
    FIXED = auto()


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: Kind
    flags: Use = NO_FLAGS
    dtypes: Names = frozenset()
    const: bool = True  # CANN's, which says nothing of what is written
    c_type: str = ""  # in the prototype, if not the kind's

    default: object = NO_DEFAULT  # in Python, and as a graph attribute
    annotation: str = ""  # if not the kind's
    passed_as: str = ""  # a Python expression, if not the argument itself
    in_python: bool = True

    alias: str = ""  # what the rules call it, if not its name in snake case
    role: Role | None = None  # if not the usual one for its kind

    @property
    def member(self) -> str:
        return self.alias or snake_case(self.name)

    @property
    def graph_role(self) -> Role:
        if self.kind in (Kind.TENSOR, Kind.TENSOR_LIST):
            return self.role or (Role.OUTPUT if self.is_output else Role.INPUT)
        return self.role or Role.ATTRIBUTE

    @property
    def is_output(self) -> bool:
        return self.flags & (READ | WRITTEN) == WRITTEN

    @property
    def python_name(self) -> str:
        name = self.name.removesuffix("Ref")
        return "x" if name == "self" else snake_case(name)

    def known_as(self, member: str) -> "Parameter":
        return replace(self, alias=member)

    def flagged(self, flags: Use) -> "Parameter":
        return replace(self, flags=self.flags | flags)

    def declared_as(self, c_type: str) -> "Parameter":
        return replace(self, c_type=f"{c_type} ")

    def typed(self, annotation: str) -> "Parameter":
        return replace(self, annotation=annotation)

    def passing(self, expression: str) -> "Parameter":
        return replace(self, passed_as=expression)

    def hidden(self, expression: str) -> "Parameter":
        """Python has no such parameter, and passes this."""
        return replace(self, passed_as=expression, in_python=False)


def tensor(name: str, flags: Use = ANY_SUPPORTED, dtypes: Names = frozenset()) -> Parameter:
    default = None if OPTIONAL in flags else NO_DEFAULT
    return Parameter(name, Kind.TENSOR, flags | READ, dtypes, default=default)


def shape_of(name: str, flags: Use = NO_FLAGS, dtypes: Names = frozenset()) -> Parameter:
    """A tensor whose data is never read."""
    return Parameter(name, Kind.TENSOR, flags, dtypes)


def updated(name: str, flags: Use = ANY_SUPPORTED, const: bool = False) -> Parameter:
    """An input that is written too."""
    return replace(tensor(name, flags | WRITTEN), const=const)


def output(
    name: str, flags: Use = LIKE_DATA, dtypes: Names = frozenset(), const: bool = False
) -> Parameter:
    return Parameter(name, Kind.TENSOR, flags | WRITTEN, dtypes, const)


def tensor_list(name: str) -> Parameter:
    return Parameter(name, Kind.TENSOR_LIST, READ | ANY_SUPPORTED)


def scalar(name: str, default: object = NO_DEFAULT, flags: Use = NO_FLAGS) -> Parameter:
    return Parameter(name, Kind.SCALAR, flags, default=default)


def ints(name: str, default: object = NO_DEFAULT, flags: Use = NO_FLAGS) -> Parameter:
    return Parameter(name, Kind.INTS, flags, default=default)


def string(name: str, default: str) -> Parameter:
    return Parameter(name, Kind.STRING, default=default)


def value(name: str, kind: Kind, default: object = NO_DEFAULT, const: bool = False) -> Parameter:
    """A flag, a number or a dtype."""
    return Parameter(name, kind, default=default, const=const)


SELF_REF, CONST_SELF_REF = updated("selfRef"), updated("selfRef", const=True)
INDEX_DTYPES = frozenset({"INT32", "INT64"})


class Result(Enum):
    """ResultRule in ops/pointwise/pointwise.h."""

    PROMOTED = auto()
    FLOATING = auto()
    FIRST = auto()
    MASK = auto()


class Out(Enum):
    """OutRule in ops/pointwise/pointwise.h, from the strictest to the most lenient."""

    INFERRED = auto()
    SAME = auto()
    SAME_LATE = auto()
    CAST_IN_SET = auto()
    CAST = auto()
    CAST_FROM_PROMOTED = auto()
    CAST_FROM_FIRST = auto()
    ANY_IN_SET = auto()
    ANY = auto()


class PointwiseRules(NamedTuple):
    formula: str  # NAME_formula, in kernels/pointwise/formulas.h
    kernel: str  # which an in-place form shares with its twin
    result: Result
    out: dict[Product, Out]
    converts_inputs: bool
    refine: str


class Kernel(NamedTuple):
    """A loop over a formula. It is compiled for the variants that serve these dtypes."""

    formula: str
    inputs: list[Kind]
    dtypes: Names


class Rules(NamedTuple):
    """The functions infer_INFER and plan_PLAN in src/ops, which take an ARGUMENTSArguments. That
    struct has the members of every operator that shares it; those that one lacks are zero."""

    arguments: str
    infer: str
    plan: str


def rules_named(name: str) -> Rules:
    return Rules(name, snake_case(name), snake_case(name))


@dataclass(frozen=True)
class Entry:
    """A pair of C functions, aclnnNAMEGetWorkspaceSize and aclnnNAME."""

    name: str
    parameters: Sequence[Parameter]
    support: Supports
    note: str  # the comment above the prototype
    rules: Rules | PointwiseRules
    const_stream: bool = False
    executor_name: str = "executor"
    reports_null_late: bool = False
    in_place: bool = False  # the first parameter is also the rules' `out`


def in_place_twin(entry: Entry, first: Parameter) -> Entry:
    """Without the output, and with the first parameter declared anew."""
    others = [each for each in entry.parameters[1:] if not each.is_output]
    return replace(
        entry,
        name=f"Inplace{entry.name}",
        parameters=[first.known_as(entry.parameters[0].member), *others],
        note=f"As aclnn{entry.name}, with the result in `{first.name}`.",
        in_place=True,
    )


@dataclass(frozen=True)
class Row:
    """One operator in all its forms, which one Python function serves."""

    entries: Sequence[Entry]  # the plain form first
    header: str  # aclnnop/aclnn_HEADER.h
    summary: str
    doc: str = ""  # the docstring, if it has more to say than the summary
    more: str = ""  # or else paragraphs to follow the summary there
    scalar_form: Entry | None = None  # what Python calls if the second input is a number
    results: tuple[str, str] | None = None  # the named tuple of several outputs, and its fields
    prelude: Sequence[str] = ()  # Python statements before the call
    umbrella: str = ""  # if not the family's
    declarations: str = ""  # of plain C functions that share its header

    @property
    def python_name(self) -> str:
        return snake_case(self.entries[0].name)

    def with_entry(self, name: str, **changes: Any) -> "Row":
        entries = [replace(each, **changes) if each.name == name else each for each in self.entries]
        return replace(self, entries=entries)

    def reporting_null_late(self) -> "Row":
        return replace(
            self, entries=[replace(each, reports_null_late=True) for each in self.entries]
        )

    def after(self, statement: str) -> "Row":
        return replace(self, prelude=[*self.prelude, statement])

    def explained(self, paragraph: str) -> "Row":
        return replace(self, more=f"{self.more}\n\n{paragraph}".strip())


def operator(
    name: str,
    summary: str,
    parameters: Sequence[Parameter],
    support: Supports,
    *,
    note: str = "",
    doc: str = "",
    header: str = "",
    rules: str | Rules = "",
    in_place: Parameter | None = None,
    results: tuple[str, str] | None = None,
    prelude: Sequence[str] = (),
    const_stream: bool = False,
) -> Row:
    """Its header and its rules go by its name, unless given. With `in_place` it has a twin, which
    declares its first parameter so."""
    rules = rules if isinstance(rules, Rules) else rules_named(rules or name)
    entry = Entry(name, parameters, support, note, rules, const_stream)
    entries = [entry, in_place_twin(entry, in_place)] if in_place else [entry]
    header = header or snake_case(name)
    return Row(entries, header, summary, doc, results=results, prelude=prelude)


class Tags(Enum):
    """Tags in graph/type_table.h."""

    IGNORED = auto()
    KEPT = auto()
    BY_RANK = auto()


@dataclass(frozen=True)
class GraphType:
    """An operator of graphs and of calls by name. It has no entry points of its own."""

    name: str
    parameters: Sequence[Parameter]
    support: Supports
    rules: Rules | PointwiseRules | None  # none for a class that the headers only declare
    header: str = ""  # of the `opp` tree, beside all_ops.h
    tags: Tags = Tags.IGNORED

    def having(self, role: Role) -> list[Parameter]:
        return [each for each in self.parameters if each.graph_role is role]

    def where(self, **fields: Any) -> "GraphType":
        return replace(self, **fields)

    def overriding(self, *steps: Literal["infer", "plan"]) -> "GraphType":
        """These steps are its own, such as infer_graph_NAME, over the same struct."""
        assert isinstance(self.rules, Rules)
        own = {str(step): f"graph_{snake_case(self.name)}" for step in steps}
        return replace(self, rules=self.rules._replace(**own))


class Family(NamedTuple):
    name: str
    title: str
    umbrella: str  # aclnnop/aclnn_ops_UMBRELLA.h
    rows: Sequence[Row]
    graph_types: Sequence[GraphType] = ()
    promotes: bool = True  # a Python list keeps its kind of number, and does not become FLOAT

    @property
    def entries(self) -> list[Entry]:
        return [entry for row in self.rows for entry in row.entries]

    @property
    def operators(self) -> list[Entry | GraphType]:
        return [*self.entries, *self.graph_types]
