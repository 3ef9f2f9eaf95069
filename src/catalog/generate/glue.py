"""The C that the build makes: entry points, each operator's table and the registry."""

from collections.abc import Iterable, Iterator, Sequence

from catalog.generate import formulas, headers
from catalog.generate.graph_headers import literal
from catalog.schema import (
    NO_DEFAULT,
    Entry,
    Family,
    GraphType,
    Parameter,
    PointwiseRules,
    Role,
    Rules,
)
from catalog.support import Names, with_no_product


def _set(macro: str, members: Names) -> str:
    return " | ".join(f"{macro}({member})" for member in sorted(members)) or "0"


def _braces(items: Iterable[str]) -> str:
    return "{" + ", ".join(items) + "}"


def _parameter(parameter: Parameter) -> str:
    flags = " | ".join(str(flag.name) for flag in parameter.flags) or "0"
    kind, dtypes = f"KIND_{parameter.kind.name}", _set("DTYPE", parameter.dtypes)
    return _braces([f'"{parameter.name}"', kind, flags, dtypes, f'"{parameter.member}"'])


def _rules_header(family: Family) -> Iterator[str]:
    """The structs of arguments by name, and the prototypes of the rules that take them."""
    structs: dict[str, dict[str, str]] = {}
    prototypes: set[str] = set()
    for operator in family.operators:
        if isinstance(rules := operator.rules, Rules):
            types = {each.member: each.kind.in_rules for each in operator.parameters}
            structs.setdefault(rules.arguments, {}).update(types)
            parameters = f"(Call *call, const {rules.arguments}Arguments *a);"
            prototypes |= {f"bool infer_{rules.infer}{parameters}"}
            prototypes |= {f"bool plan_{rules.plan}{parameters}"}
        elif rules and rules.refine:
            prototypes |= {f"bool refine_{rules.refine}(Call *call, PointwiseCall *p);"}
    yield '#pragma once\n#include "executor/call.h"'
    if any(isinstance(each.rules, PointwiseRules) for each in family.operators):
        yield '#include "ops/pointwise/pointwise.h"'
    for name, types in structs.items():
        yield "\ntypedef struct {"
        yield from (f"    {c_type}{member};" for member, c_type in types.items())
        yield f"}} {name}Arguments;"
    yield from sorted(prototypes)


def _own_rules(symbol: str, operator: Entry | GraphType, rules: Rules) -> Iterator[str]:
    fields = [
        f".{p.member} = ({p.kind.in_rules})call->values[{i}].{p.kind.value_member}"
        for i, p in enumerate(operator.parameters)
    ]
    in_place = isinstance(operator, Entry) and operator.in_place
    members = _braces(fields + [".out = call->values[0].operand"] * in_place)
    for step, name in (("infer", rules.infer), ("plan", rules.plan)):
        yield f"static bool {symbol}_{step}(Call *call)"
        yield f"{{ return {step}_{name}(call, &({rules.arguments}Arguments){members}); }}"


def _pointwise_rules(symbol: str, rules: PointwiseRules) -> str:
    out = _braces(f"[{product.name}] = OUT_{rule.name}" for product, rule in rules.out.items())
    fields = [f"FORMULA_{rules.kernel.upper()}", f"RESULT_{rules.result.name}", out]
    fields += [literal(rules.converts_inputs), f"refine_{rules.refine}" if rules.refine else "NULL"]
    return f"static const PointwiseRules {symbol}_rules = {_braces(fields)};"


def _operator(symbol: str, name: str, operator: Entry | GraphType) -> Iterator[str]:
    """Defines SYMBOL_operator, which messages call `name`."""
    if isinstance(operator.rules, PointwiseRules):
        yield _pointwise_rules(symbol, operator.rules)
        rules = f".infer = infer_pointwise, .plan = plan_pointwise, .details = &{symbol}_rules"
    else:
        assert operator.rules
        yield from _own_rules(symbol, operator, operator.rules)
        rules = f".infer = {symbol}_infer, .plan = {symbol}_plan"
    if isinstance(operator, Entry) and operator.reports_null_late:
        rules += ", .reports_null_late = true"
    support = _braces(
        f"[{product.name}] = "
        + _braces([_set("DTYPE", dtypes), _set("FORMAT", formats), _set("DTYPE", indices)])
        for product, (dtypes, formats, indices) in with_no_product(operator.support).items()
    )
    count = len(operator.parameters)
    outputs = sum(parameter.is_output for parameter in operator.parameters)
    yield f"""_Static_assert({count} <= MAX_PARAMETERS && {outputs} <= MAX_OUTPUTS, "{name}");
static const Parameter {symbol}_parameters[] = {_braces(map(_parameter, operator.parameters))};
const Operator {symbol}_operator = {{
    .name = "{name}", .parameters = {symbol}_parameters, .parameter_count = {count},
    .support = {support}, {rules}}};"""


def _entry_points(entry: Entry) -> str:
    operator = f"&{entry.name}_operator"
    arguments = _braces(f"{{.{p.kind.argument_member} = {p.name}}}" for p in entry.parameters)
    executor = entry.executor_name
    return f"""{headers.phase_1(entry)}
{{ return operator_plan({operator}, (Argument[]){arguments}, workspaceSize, {executor}); }}
{headers.phase_2(entry)}
{{ return operator_launch({operator}, workspace, workspaceSize, executor, stream); }}
"""


def _family(family: Family) -> Iterator[str]:
    yield from sorted({f'#include "aclnnop/aclnn_{row.header}.h"' for row in family.rows})
    yield f'#include "catalog/{family.name}.h"'
    for entry in family.entries:
        yield from _operator(entry.name, f"aclnn{entry.name}", entry)
        yield _entry_points(entry)
    for graph_type in family.graph_types:
        yield from _operator(f"graph_{graph_type.name}", graph_type.name, graph_type)


def _origin(parameter: Parameter) -> str:
    """An Origin of graph/type_table.h."""
    fields = [f".role = ROLE_{parameter.graph_role.name}"]
    default = parameter.default
    if parameter.graph_role in (Role.ATTRIBUTE, Role.FIXED) and default is not NO_DEFAULT:
        fields.append(".has_default = true")
        if isinstance(default, tuple):
            fields.append(f".entries = (const int64_t[]){literal(default or (0,))}")
            fields.append(f".entry_count = {len(default)}")
        else:
            member = parameter.kind.argument_member.replace("handle", "integer")
            fields.append(f".value.{member} = {literal(default)}")
    return _braces(fields)


def _registry(families: Sequence[Family]) -> Iterator[str]:
    names = sorted(entry.name for family in families for entry in family.entries)
    graph_types = [each for family in families for each in family.graph_types]
    graph_types.sort(key=lambda each: each.name)
    yield '#include "executor/registry.h"\n#include "graph/type_table.h"'
    yield from (f"extern const Operator {name}_operator;" for name in names)
    yield from (f"extern const Operator graph_{each.name}_operator;" for each in graph_types)
    yield "const Operator *const all_operators[] = {"
    yield from (f"    &{name}_operator," for name in names)
    yield "    NULL};\nconst GraphType graph_types[] = {"
    for each in graph_types:
        origins = f"(const Origin[]){_braces(map(_origin, each.parameters))}"
        yield f"    {{&graph_{each.name}_operator, {origins}, TAGS_{each.tags.name}}},"
    yield f"}};\nconst size_t graph_type_count = {len(graph_types)};"


def files(families: Sequence[Family]) -> dict[str, str]:
    lines = {"registry.c": _registry(families)}
    for family in families:
        lines |= {f"{family.name}.h": _rules_header(family), f"{family.name}.c": _family(family)}
    lines |= formulas.files(families)
    return {name: "\n".join(text) + "\n" for name, text in lines.items()}
