"""The build's C for the pointwise formulas: a number and a loop for each form of each."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from catalog.schema import Family, Kind, PointwiseRules, Result


class _Kernel(NamedTuple):
    formula: str
    inputs: list[Kind]
    for_integers: bool


def _kernels(families: Sequence[Family]) -> dict[str, _Kernel]:
    return {
        entry.rules.kernel: _Kernel(
            entry.rules.formula,
            [parameter.kind for parameter in entry.parameters if not parameter.is_output],
            entry.rules.result is not Result.FLOATING,
        )
        for family in families
        for entry in family.entries
        if isinstance(entry.rules, PointwiseRules)
    }


def _enum(kernels: dict[str, _Kernel]) -> Iterator[str]:
    yield "#pragma once\ntypedef enum {"
    yield from (f"    FORMULA_{name.upper()}," for name in kernels)
    yield "    FORMULA_COUNT\n} Formula;"
    yield f"enum {{ MOST_FORMULA_INPUTS = {max(len(each.inputs) for each in kernels.values())} }};"


def _loop(name: str, kernel: _Kernel) -> str:
    """For the macro in kernels/pointwise/variant.c."""
    arguments = []
    for position, kind in enumerate(kernel.inputs):
        index = kernel.inputs[:position].count(kind)
        arguments.append(f"x[{index}][i]" if kind is Kind.TENSOR else f"s[{index}]")
    counts = f"{kernel.inputs.count(Kind.TENSOR)}, {kernel.inputs.count(Kind.SCALAR)}"
    return f"KERNEL({name}_kernel, {counts}, {kernel.formula}_formula({', '.join(arguments)}))"


def _loops(kernels: dict[str, _Kernel]) -> Iterator[str]:
    for_integers = {name: kernel for name, kernel in kernels.items() if kernel.for_integers}
    for directive, chosen in (("#ifdef ELEMENT_IS_REAL", kernels), ("#else", for_integers)):
        yield directive
        yield from (_loop(name, kernel) for name, kernel in chosen.items())
        table = ", ".join(f"[FORMULA_{name.upper()}] = {name}_kernel" for name in chosen)
        yield f"#define FORMULA_KERNELS {table}"
    yield "#endif"


def files(families: Sequence[Family]) -> dict[str, Iterator[str]]:
    kernels = _kernels(families)
    return {"formulas.h": _enum(kernels), "formula_kernels.inc": _loops(kernels)}
