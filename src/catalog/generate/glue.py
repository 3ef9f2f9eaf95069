"""The C that the build makes: entry points, each operator's table and the registry."""

import json
from collections.abc import Iterable, Iterator, Sequence

from catalog.generate import formulas, headers
from catalog.schema import (
    NO_DEFAULT,
    Entry,
    Family,
    Kind,
    Parameter,
    PointwiseRules,
    snake_case,
)
from catalog.support import Names, with_no_product


def _set(macro: str, members: Names) -> str:
    return " | ".join(f"{macro}({member})" for member in sorted(members)) or "0"


def _braces(items: Iterable[str]) -> str:
    return "{" + ", ".join(items) + "}"


def _parameter(parameter: Parameter) -> str:
    flags = " | ".join(str(flag.name) for flag in parameter.flags) or "0"
    kind, dtypes = f"KIND_{parameter.kind.name}", _set("DTYPE", parameter.dtypes)
    return _braces([f'"{parameter.name}"', kind, flags, dtypes])


def _rules_header(family: Family) -> Iterator[str]:
    """For each pair of rules, a struct of the arguments by name, and the two prototypes."""
    members: dict[str, dict[str, str]] = {}
    for entry in family.entries:
        if isinstance(entry.rules, str):
            types = {snake_case(each.name): each.kind.in_rules for each in entry.parameters}
            members.setdefault(entry.rules, {}).update(types)
    yield '#pragma once\n#include "executor/call.h"'
    for rules, types in members.items():
        yield "\ntypedef struct {"
        yield from (f"    {c_type}{name};" for name, c_type in types.items())
        yield f"}} {rules}Arguments;"
        for step in ("infer", "plan"):
            yield f"bool {step}_{snake_case(rules)}(Call *call, const {rules}Arguments *a);"


def _own_rules(entry: Entry, rules: str) -> Iterator[str]:
    members = _braces(
        f".{snake_case(p.name)} = ({p.kind.in_rules})call->values[{i}].{p.kind.value_member}"
        for i, p in enumerate(entry.parameters)
    )
    for step in ("infer", "plan"):
        yield f"static bool {entry.name}_{step}(Call *call)"
        yield f"{{ return {step}_{snake_case(rules)}(call, &({rules}Arguments){members}); }}"


def _pointwise_rules(entry: Entry, rules: PointwiseRules) -> str:
    out = _braces(f"[{product.name}] = OUT_{rule.name}" for product, rule in rules.out.items())
    fields = [f"FORMULA_{rules.kernel.upper()}", f"RESULT_{rules.result.name}", out]
    return f"static const PointwiseRules {entry.name}_rules = {_braces(fields)};"


def _operator(entry: Entry) -> Iterator[str]:
    name, count = entry.name, len(entry.parameters)
    if isinstance(entry.rules, str):
        yield from _own_rules(entry, entry.rules)
        rules = f".infer = {name}_infer, .plan = {name}_plan"
    else:
        yield _pointwise_rules(entry, entry.rules)
        rules = f".infer = infer_pointwise, .plan = plan_pointwise, .details = &{name}_rules"
    support = _braces(
        f"[{product.name}] = "
        + _braces([_set("DTYPE", dtypes), _set("FORMAT", formats), _set("DTYPE", indices)])
        for product, (dtypes, formats, indices) in with_no_product(entry.support).items()
    )
    parameters = _braces(map(_parameter, entry.parameters))
    arguments = _braces(f"{{.{p.kind.argument_member} = {p.name}}}" for p in entry.parameters)
    outputs = sum(parameter.is_output for parameter in entry.parameters)
    yield f"""_Static_assert({count} <= MAX_PARAMETERS && {outputs} <= MAX_OUTPUTS, "{name}");
static const Parameter {name}_parameters[] = {parameters};
const Operator {name}_operator = {{
    .name = "aclnn{name}", .parameters = {name}_parameters, .parameter_count = {count},
    .support = {support}, {rules}}};
{headers.phase_1(entry)}
{{ return operator_plan(&{name}_operator, (Argument[]){arguments}, workspaceSize, executor); }}
{headers.phase_2(entry)}
{{ return operator_launch(&{name}_operator, workspace, workspaceSize, executor, stream); }}
"""


def _entry_points(family: Family) -> Iterator[str]:
    yield from sorted({f'#include "aclnnop/aclnn_{row.header}.h"' for row in family.rows})
    yield f'#include "catalog/{family.name}.h"'
    if any(isinstance(entry.rules, PointwiseRules) for entry in family.entries):
        yield '#include "ops/pointwise/pointwise.h"'
    for entry in family.entries:
        yield from _operator(entry)


def _graph_attribute(index: int, parameter: Parameter) -> str:
    """A list that has a default is left null, which the rules take for that default."""
    fields = [f'.name = "{snake_case(parameter.name)}"', f".parameter = {index}"]
    if parameter.default is NO_DEFAULT:
        fields.append(".required = true")
    elif parameter.kind is not Kind.INTS:
        fields.append(
            f".fallback.{parameter.kind.argument_member} = {json.dumps(parameter.default)}"
        )
    return _braces(fields)


def _registry(families: Sequence[Family]) -> Iterator[str]:
    names = sorted(entry.name for family in families for entry in family.entries)
    yield '#include "aclop/graph_types.h"\n#include "executor/registry.h"'
    yield from (f"extern const Operator {name}_operator;" for name in names)
    yield "const Operator *const all_operators[] = {"
    yield from (f"    &{name}_operator," for name in names)
    yield "    NULL};\nconst GraphType graph_types[] = {"
    for row in (row for family in families for row in family.rows if row.graph):
        entry = row.entries[0]
        attributes = [
            _graph_attribute(index, parameter)
            for index, parameter in enumerate(entry.parameters)
            if parameter.kind is not Kind.TENSOR
        ]
        table = _braces([*attributes, "{0}"])
        yield f'    {{"{row.graph}", &{entry.name}_operator, (const GraphAttribute[]){table}}},'
    yield "    {0}};"


def files(families: Sequence[Family]) -> dict[str, str]:
    lines = {"registry.c": _registry(families)}
    for family in families:
        lines |= {
            f"{family.name}.h": _rules_header(family),
            f"{family.name}.c": _entry_points(family),
        }
    lines |= formulas.files(families)
    return {name: "\n".join(text) + "\n" for name, text in lines.items()}
