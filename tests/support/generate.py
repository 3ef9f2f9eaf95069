"""Writes tests/c/trial_calls.c, the C form of the calls in tests/table/."""

from support.programs import ROOT
from table import ROWS
from table.row import IMAGE, DataType, Drawn, Scalar, Tensor, is_tensor_list

PATH = ROOT / "tests/c/trial_calls.c"

OPENING = """\
/* A valid call of each operator, for any Problem.
 * Generated from tests/table/ by ./dev generate. Do not edit. */
// clang-format off
// NOLINTBEGIN(bugprone-narrowing-conversions)
#include "aclnnop/aclnn_ops_math.h"
#include "aclnnop/aclnn_ops_nn.h"
#include "trial.h"
"""
PLAN = """
static aclnnStatus plan_{name}(Trial *t, const Problem *p)
{{
    return {name}GetWorkspaceSize(
{arguments}        &t->workspace_size, &t->executor);
}}
"""
CLOSING = """
const TrialOperator trial_operators[] = {{
{entries}    {{0}},
}};
const int trial_operator_count = {count};
// NOLINTEND(bugprone-narrowing-conversions)
"""


def number(value):
    return value.c if isinstance(value, Drawn) else repr(value).lower()


def dtype(value):
    return value.c if isinstance(value, Drawn) else f"ACL_{value}"


def integers(values):
    if isinstance(values, Drawn):
        return values.c
    if tuple(values) == IMAGE.shape:
        return "collapsed_shape(p, 0)"
    return f"(ListSpec){{{len(values)}, {{{', '.join(map(number, values)) or 0}}}, false}}"


def tensor(value):
    flags = {flag: getattr(value, flag) for flag in ("image", "written", "absent", "below")}
    fields = [f".dtype = {dtype(value.dtype)}", f".shape = {integers(value.shape)}"]
    fields += [f".{flag} = {number(state)}" for flag, state in flags.items() if state]
    return f"{{{', '.join(fields)}}}"


def argument(value):
    match value.sample if isinstance(value, Drawn) else value:
        case None:
            return "NULL"
        case Tensor():
            return f"trial_tensor(t, (TensorPlan){tensor(value)})"
        case Scalar():
            return f"trial_scalar(t, {dtype(value.dtype)}, {number(value.value)})"
        case DataType():
            return f"trial_dtype(t, {dtype(value.dtype)})"
        case [*_] if is_tensor_list(value):
            members = "".join(f"\n            {tensor(member)}," for member in value)
            return f"trial_tensor_list(t, {len(value)}, (TensorPlan[]){{{members}}})"
        case [bool(), *_]:
            return f"trial_mask(t, {integers(value)})"
        case [*_]:
            return f"trial_array(t, {integers(value)})"
        case str():
            return f'trial_text(t, "{value}")'
        case float():
            return f"trial_real(t, {number(value)})"
        case int():
            return f"trial_integer(t, {number(value)})"
    raise TypeError(f"{value!r} has no C form")


def plan(row):
    lines = (f"        /* {key} */ {argument(value)},\n" for key, value in row.parameters.items())
    return PLAN.format(name=row.name, arguments="".join(lines))


def entry(row):
    takes_buffers = number(row.streams or row.takes_buffers)
    return f'    {{"{row.name}", plan_{row.name}, {row.name}, {takes_buffers}}},\n'


def text():
    entries = "".join(map(entry, ROWS.values()))
    plans = "".join(map(plan, ROWS.values()))
    return OPENING + plans + CLOSING.format(entries=entries, count=len(ROWS))


if __name__ == "__main__":
    PATH.write_text(text())
