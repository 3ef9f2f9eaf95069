"""The table of types at the end of the manual's page on graph mode."""

from collections.abc import Iterator, Sequence

from catalog.generate import MARK
from catalog.generate.graph_headers import literal
from catalog.graph.classes import NOT_COMPUTED, SOURCES
from catalog.schema import NO_DEFAULT, OPTIONAL, Family, GraphType, Kind, Parameter, Role

PAGE = "docs/graph-mode.md"
_START = f"<!-- From here on: {MARK} -->\n"


def _port(port: Parameter) -> str:
    return port.name + "\\*" * (port.kind is Kind.TENSOR_LIST) + "?" * (OPTIONAL in port.flags)


def _attribute(attribute: Parameter) -> str:
    default = "" if attribute.default is NO_DEFAULT else f" {literal(attribute.default)}"
    return f"`{attribute.name}`{default}"


def _row(graph_type: GraphType) -> str:
    sides = (", ".join(map(_port, graph_type.having(role))) for role in (Role.INPUT, Role.OUTPUT))
    attributes = ", ".join(map(_attribute, graph_type.having(Role.ATTRIBUTE)))
    return f"| `{graph_type.name}` | {' → '.join(sides).strip()} | {attributes} |"


def _tables(families: Sequence[Family]) -> Iterator[str]:
    groups = {"Sources": SOURCES, **{family.title: family.graph_types for family in families}}
    groups = {title: graph_types for title, graph_types in groups.items() if graph_types}
    for title, graph_types in groups.items():
        yield f"\n### {title}\n\n| Type | Inputs → outputs | Attributes |\n| --- | --- | --- |"
        yield from map(_row, graph_types)
    yield "\n### Classes that do not run\n"
    yield ", ".join(sorted(f"`{each.name}`" for each in NOT_COMPUTED)) + ".\n"


def files(families: Sequence[Family], page: str) -> dict[str, str]:
    """`page` is the present text, which is kept up to the generated part."""
    return {PAGE: page.partition(_START)[0] + _START + "\n".join(_tables(families))}
