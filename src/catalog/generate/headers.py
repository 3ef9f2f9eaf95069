"""The public headers of the operators, and the umbrellas that include them."""

import textwrap
from collections import defaultdict
from collections.abc import Iterable, Sequence

from catalog.generate import COLUMNS, MARK
from catalog.schema import Entry, Family, Row

_UMBRELLAS = {"nn": "The neural network operators.", "math": "The mathematical operators."}
_EMPTY = ("foreach_add_scalar", "foreach_div_scalar", "foreach_sub_scalar")
_MISSING = {
    "grouped_matmul_v3": "aclnnGroupedMatmulV3",
    "recurrent_gated_delta_rule": "aclnnRecurrentGatedDeltaRule",
}


def _declaration(head: str, parameters: Iterable[str]) -> str:
    # Lines may break only between parameters.
    words = " ".join(f"{parameter},".replace(" ", "\0") for parameter in parameters)[:-1] + ")"
    indent = " " * 4
    lines = textwrap.fill(words, COLUMNS - 1, initial_indent=indent, subsequent_indent=indent)
    return f"aclnnStatus {head}(\n{lines}".replace("\0", " ")


def phase_1(entry: Entry) -> str:
    parameters = (
        f"{'const ' * p.const}{p.c_type or p.kind.prototype}{p.name}" for p in entry.parameters
    )
    results = ("uint64_t *workspaceSize", f"aclOpExecutor **{entry.executor_name}")
    return _declaration(f"aclnn{entry.name}GetWorkspaceSize", [*parameters, *results])


def phase_2(entry: Entry) -> str:
    parameters = ("void *workspace", "uint64_t workspaceSize", "aclOpExecutor *executor")
    stream = f"{'const ' * entry.const_stream}aclrtStream stream"
    return _declaration(f"aclnn{entry.name}", [*parameters, stream])


def _comment(text: str) -> str:
    return textwrap.fill(f"/* {text} */", COLUMNS, subsequent_indent=" * ") + "\n" if text else ""


def _header(name: str, summary: str, body: str) -> str:
    guard = f"ACLNN_LITE_ACLNNOP_ACLNN_{name.upper()}_H"
    includes = '#include "../aclnn/aclnn_base.h"\n#include "aclnn_util.h"\n'
    opening = f"{_comment(summary)}{_comment(MARK)}#ifndef {guard}\n#define {guard}\n"
    return f"{opening}\n{includes}\n{body}\n#endif\n"


def _prototypes(rows: Sequence[Row]) -> str:
    """The first row's summary opens the file, and each other's stands above its prototypes."""
    declarations = (
        _comment(row.summary if row is not rows[0] and entry is row.entries[0] else "")
        + f"{_comment(entry.note)}ACLNN_API {phase_1(entry)};\nACLNN_API {phase_2(entry)};\n"
        for row in rows
        for entry in row.entries
    )
    start, end = (f"#ifdef __cplusplus\n{line}\n#endif\n" for line in ('extern "C" {', "}"))
    plain = (row.declarations for row in rows if row.declarations)
    return "\n".join([start, *declarations, *plain, end])


def files(families: Sequence[Family]) -> dict[str, str]:
    rows: dict[str, list[Row]] = defaultdict(list)
    included: dict[str, set[str]] = defaultdict(set)
    for family in families:
        for row in family.rows:
            rows[row.header].append(row)
            included[row.umbrella or family.umbrella].add(f'#include "aclnn_{row.header}.h"\n')
    contents = {name: (group[0].summary, _prototypes(group)) for name, group in rows.items()}
    for name in _EMPTY:
        contents[name] = "Some programs include this, but call nothing in it.", ""
        included["nn"].add(f'#include "aclnn_{name}.h"\n')
    for name, operator in _MISSING.items():
        summary = f"aclnn_lite does not implement {operator}. Some programs only include this."
        contents[name] = summary, ""
        included["nn"].add(f'#include "aclnn_{name}.h"\n')
    for name, lines in included.items():
        contents[f"ops_{name}"] = _UMBRELLAS[name], "".join(sorted(lines))
    return {
        f"include/aclnnop/aclnn_{name}.h": _header(name, *parts) for name, parts in contents.items()
    }
