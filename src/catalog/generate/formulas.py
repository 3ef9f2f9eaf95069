"""The build's C for the pointwise formulas: a number and a loop for each form of each."""

from collections.abc import Iterator, Sequence

from catalog.graph.pointwise import KERNELS
from catalog.schema import Family, Kernel, Kind, PointwiseRules, Result
from catalog.support import COMPLEX


def _kernels(families: Sequence[Family]) -> dict[str, Kernel]:
    """A loop that several operators share is compiled for the dtypes of them all."""
    kernels = dict(KERNELS)
    for operator in (each for family in families for each in family.operators):
        if isinstance(rules := operator.rules, PointwiseRules):
            inputs = [each.kind for each in operator.parameters if not each.is_output]
            kernel = kernels.get(rules.kernel, Kernel(rules.formula, inputs))
            kernels[rules.kernel] = kernel._replace(
                for_integers=kernel.for_integers or rules.result is not Result.FLOATING,
                for_complex=kernel.for_complex
                or any(each.dtypes & COMPLEX for each in operator.support.values()),
            )
    return kernels


def _enum(kernels: dict[str, Kernel]) -> Iterator[str]:
    yield "#pragma once\ntypedef enum {"
    yield from (f"    FORMULA_{name.upper()}," for name in kernels)
    yield "    FORMULA_COUNT\n} Formula;"
    yield f"enum {{ MOST_FORMULA_INPUTS = {max(len(each.inputs) for each in kernels.values())} }};"


def _loop(name: str, kernel: Kernel) -> str:
    """For the macro in kernels/pointwise/variant.c."""
    arguments = []
    for position, kind in enumerate(kernel.inputs):
        index = kernel.inputs[:position].count(kind)
        arguments.append(f"x[{index}][i]" if kind is Kind.TENSOR else f"s[{index}]")
    counts = f"{kernel.inputs.count(Kind.TENSOR)}, {kernel.inputs.count(Kind.SCALAR)}"
    return f"KERNEL({name}_kernel, {counts}, {kernel.formula}_formula({', '.join(arguments)}))"


def _loops(kernels: dict[str, Kernel]) -> Iterator[str]:
    groups = {
        "#if defined(ELEMENT_IS_REAL)": list(kernels),
        "#elif defined(ELEMENT_IS_COMPLEX)": [
            name for name in kernels if kernels[name].for_complex
        ],
        "#else": [name for name in kernels if kernels[name].for_integers],
    }
    for directive, chosen in groups.items():
        yield directive
        yield from (_loop(name, kernels[name]) for name in chosen)
        table = ", ".join(f"[FORMULA_{name.upper()}] = {name}_kernel" for name in chosen)
        yield f"#define FORMULA_KERNELS {table}"
    yield "#endif"


def files(families: Sequence[Family]) -> dict[str, Iterator[str]]:
    kernels = _kernels(families)
    return {"formulas.h": _enum(kernels), "formula_kernels.inc": _loops(kernels)}
