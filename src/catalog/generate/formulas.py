"""The build's C for the pointwise formulas: a number and a loop for each form of each."""

from collections.abc import Iterator, Sequence

from catalog.graph.pointwise import KERNELS
from catalog.schema import CHOOSES, Family, Kernel, Kind, PointwiseRules, Result
from catalog.support import ALL, COMPLEX, F3, F4, names

# Where a loop is compiled, and for which dtypes of the computation.
_VARIANTS = {
    "#if defined(ELEMENT_FLOAT)": F3,
    "#elif defined(ELEMENT_DOUBLE)": names("DOUBLE"),
    "#elif defined(ELEMENT_IS_COMPLEX)": COMPLEX,
    "#else": ALL - F4,
}


def _kernels(families: Sequence[Family]) -> dict[str, Kernel]:
    """A loop that several operators share is compiled for the dtypes of them all."""
    kernels = dict(KERNELS)
    for operator in (each for family in families for each in family.operators):
        if isinstance(rules := operator.rules, PointwiseRules):
            inputs = [
                p.kind for p in operator.parameters if not (p.is_output or CHOOSES in p.flags)
            ]
            dtypes = frozenset().union(*(each.dtypes for each in operator.support.values()))
            dtypes &= F4 | COMPLEX if rules.result is Result.FLOATING else dtypes
            kernel = kernels.get(rules.kernel, Kernel(rules.formula, inputs, dtypes))
            kernels[rules.kernel] = kernel._replace(dtypes=kernel.dtypes | dtypes)
    return kernels


def _enum(kernels: dict[str, Kernel]) -> Iterator[str]:
    yield "#pragma once\ntypedef enum {"
    yield from (f"    FORMULA_{name.upper()}," for name in kernels)
    yield "    FORMULA_COUNT\n} Formula;"
    yield f"enum {{ MOST_FORMULA_INPUTS = {max(len(each.inputs) for each in kernels.values())} }};"


def _loop(name: str, kernel: Kernel) -> str:
    """For the macro in kernels/pointwise/variant.c."""
    is_tensor = [kind is Kind.TENSOR for kind in kernel.inputs]
    arguments = []
    for position, tensor in enumerate(is_tensor):
        index = is_tensor[:position].count(tensor)
        arguments.append(f"x[{index}][i]" if tensor else f"s[{index}]")
    counts = f"{is_tensor.count(True)}, {is_tensor.count(False)}"
    return f"KERNEL({name}_kernel, {counts}, {kernel.formula}_formula({', '.join(arguments)}))"


def _loops(kernels: dict[str, Kernel]) -> Iterator[str]:
    for directive, dtypes in _VARIANTS.items():
        chosen = [name for name, kernel in kernels.items() if kernel.dtypes & dtypes]
        yield directive
        yield from (_loop(name, kernels[name]) for name in chosen)
        table = ", ".join(f"[FORMULA_{name.upper()}] = {name}_kernel" for name in chosen)
        yield f"#define FORMULA_KERNELS {table}"
    yield "#endif"


def files(families: Sequence[Family]) -> dict[str, Iterator[str]]:
    kernels = _kernels(families)
    return {"formulas.h": _enum(kernels), "formula_kernels.inc": _loops(kernels)}
