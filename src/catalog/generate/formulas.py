"""The build's C for the pointwise formulas: a number and a loop for each form of each."""

from collections.abc import Iterator, Sequence

from catalog.graph.pointwise import KERNELS
from catalog.schema import CHOOSES, Family, Kernel, Kind, PointwiseRules, Result
from catalog.support import ALL, COMPLEX, F3, F4, names

# Those of kernels/pointwise/vector_formulas.h. The 16-bit floats have no other loops.
_VECTOR_FORMULAS = {
    "add",
    "sub",
    "mul",
    "div",
    "exp",
    "tanh",
    "sigmoid",
    "silu",
    "gelu",
    "gelu_erf",
    "gated_silu",
    "gated_gelu",
    "gated_gelu_erf",
}
_FLOAT, _HALVES = "#if defined(ELEMENT_FLOAT)", "#elif defined(ELEMENT_WIDENS_TO_FLOAT)"

# Where a loop is compiled, and for which dtypes of the computation.
_VARIANTS = {
    _FLOAT: F3,
    _HALVES: F3,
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


def _loop(name: str, kernel: Kernel, has_vectors: bool) -> str:
    """For the macros in kernels/pointwise/variant.c."""
    is_tensor = [kind is Kind.TENSOR for kind in kernel.inputs]
    vectors = has_vectors and kernel.formula in _VECTOR_FORMULAS
    macro, suffix, at = (
        ("VECTOR_KERNEL", "vectors", "") if vectors else ("KERNEL", "formula", "[i]")
    )
    arguments = []
    for position, tensor in enumerate(is_tensor):
        index = is_tensor[:position].count(tensor)
        arguments.append(f"x[{index}]{at}" if tensor else f"s[{index}]")
    counts = f"{is_tensor.count(True)}, {is_tensor.count(False)}"
    return f"{macro}({name}_kernel, {counts}, {kernel.formula}_{suffix}({', '.join(arguments)}))"


def _loops(kernels: dict[str, Kernel]) -> Iterator[str]:
    for directive, dtypes in _VARIANTS.items():
        chosen = [name for name, kernel in kernels.items() if kernel.dtypes & dtypes]
        if directive == _HALVES:
            chosen = [name for name in chosen if kernels[name].formula in _VECTOR_FORMULAS]
        yield directive
        yield from (_loop(name, kernels[name], directive in (_FLOAT, _HALVES)) for name in chosen)
        table = ", ".join(f"[FORMULA_{name.upper()}] = {name}_kernel" for name in chosen)
        yield f"#define FORMULA_KERNELS {table}"
    yield "#endif"


def files(families: Sequence[Family]) -> dict[str, Iterator[str]]:
    kernels = _kernels(families)
    return {"formulas.h": _enum(kernels), "formula_kernels.inc": _loops(kernels)}
