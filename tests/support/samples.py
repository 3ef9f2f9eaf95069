"""Calls made from the rows of tests/table/, for the tests that every operator must pass."""

from dataclasses import dataclass
from functools import partial
from itertools import product
from types import SimpleNamespace

import numpy as np

import aclnn_py
from aclnn_py._signature import python_name
from support import raw
from support.accuracy import as_tuple as as_tuple
from support.accuracy import assert_equal, assert_within, noting
from support.arrays import cropped, random_array, record_field, reversed_axes, with_gaps
from support.chips import CHIPS
from support.dtypes import NUMPY, edge_array, name_of
from support.raw import Spec, Tensors
from table import ROWS
from table.row import DataType, Drawn, Near, Scalar, Tensor, is_tensor_list, variable

OPERATORS = tuple(ROWS)


@dataclass(frozen=True)
class Indices(Spec):
    below: int = 1


class VariedScalar(raw.Scalar):
    """One that may have any value."""


def _sample(value, dtypes):
    """A row's value as support.raw takes it. `dtypes` replaces some Drawn ones."""
    match value:
        case Drawn():
            return dtypes.get(variable(value), value.sample)
        case Tensor() if _sample(value.absent, dtypes):
            return None
        case Tensor():
            fields = tuple(_sample(value.shape, dtypes)), _sample(value.dtype, dtypes)
            return (
                Indices(*fields, below=_sample(value.below, {})) if value.below else Spec(*fields)
            )
        case Scalar():
            kind = VariedScalar if isinstance(value.dtype, Drawn) else raw.Scalar
            return kind(_sample(value.value, {}), _sample(value.dtype, dtypes))
        case DataType():
            return raw.DataType(_sample(value.dtype, dtypes))
        case [*_] if is_tensor_list(value):
            return Tensors(_sample(member, dtypes) for member in value)
        case list() | tuple():
            return [_sample(entry, dtypes) for entry in value]
    return value


def typed(name, *dtypes):
    """The sample's C arguments, with one dtype for each that the row varies, or one for all."""
    varied = ROWS[name].varied()
    chosen = dict(zip(varied, dtypes * len(varied), strict=False))
    return {key: _sample(value, chosen) for key, value in ROWS[name].parameters.items()}


def mixtures(name):
    """Of the dtypes that the row varies."""
    return list(product(NUMPY, repeat=len(ROWS[name].varied())))


def is_accepted(name, mixture):
    return any(ROWS[name].accepts(family, *mixture) for family in CHIPS)


def changed(values, changes):
    """A dict changes a tensor's fields. A key such as "tensors[1]" names a member of a list."""
    values = {key: Tensors(v) if isinstance(v, Tensors) else v for key, v in values.items()}
    for key, change in changes.items():
        name, _, index = key.partition("[")
        holder, at = (values[name], int(index[:-1])) if index else (values, key)
        holder[at] = holder[at].but(**change) if isinstance(change, dict) else change
    return values


def arguments(name, /, **changes):
    """The sample's C arguments, without data."""
    return changed(typed(name), changes)


def _holds_tensors(value):
    return isinstance(value, list) and any(isinstance(m, Spec | np.ndarray) for m in value)


def tensors(values):
    """The Specs and arrays among some arguments, with the members of lists, by name."""
    found = {}
    for key, value in values.items():
        if _holds_tensors(value):
            found |= {f"{key}[{i}]": member for i, member in enumerate(value)}
        elif isinstance(value, Spec | np.ndarray):
            found[key] = value
    return found


def tensor_names(name):
    return list(tensors(arguments(name)))


def output_names(name):
    """The tensors that the sample writes, in place or not."""
    return [key for key in tensor_names(name) if ROWS[name].tensors()[key].written]


def is_in_place(name):
    return any(ROWS[name].tensors()[key].read for key in output_names(name))


def is_optional(name, key):
    row = ROWS[name]
    return key in row.optional or getattr(row.tensors().get(key), "optional", False)


# Those behind a Python function that makes its outputs, or takes them as `out`.
OUT_OF_PLACE = tuple(name for name in OPERATORS if not is_in_place(name))


def allowed(name, arrangements):
    """Those of support.arrays that the operator's inputs may have."""
    with_room = with_gaps, cropped, reversed_axes, record_field
    return [each for each in arrangements if not (ROWS[name].packed_inputs and each in with_room)]


def map_arrays(change, values, kind=np.ndarray):
    def mapped(value):
        if _holds_tensors(value):
            return type(value)(map(mapped, value))
        return change(value) if isinstance(value, kind) else value

    return {key: mapped(value) for key, value in values.items()}


def _random_data(rng, spec):
    array = np.asarray(random_array(rng, spec.shape, NUMPY[spec.dtype]))
    return np.asarray(array % spec.below) if isinstance(spec, Indices) else array


def _edge_data(rng, spec):
    array = edge_array(rng, spec.shape, spec.dtype)
    if isinstance(spec, Indices):
        near = rng.integers(-spec.below - 1, spec.below + 1, spec.shape, array.dtype)
        return np.where(rng.random(spec.shape) < 0.9, near, array)
    return array


def with_data(rng, values):
    """Replaces each Spec with a random array."""
    return map_arrays(partial(_random_data, rng), values, Spec)


def with_edge_values(rng, values):
    """The same with edge values, also for varied scalars. Some indices are out of range."""
    return map_arrays(partial(_edge_data, rng), values, Spec) | {
        key: raw.Scalar(edge_array(rng, (), value.dtype), value.dtype)
        for key, value in values.items()
        if isinstance(value, VariedScalar)
    }


def _python_value(value):
    match value:
        case raw.Scalar():
            return value.value
        case raw.DataType():
            return NUMPY[value.name]
        case Tensors():
            return list(value)
    return value


def _parameter(key):
    """That which holds a tensor, such as "tensors" for "tensors[1]"."""
    return key.partition("[")[0]


def python_call(rng, name):
    """The operator's Python function, and the sample as its keywords."""
    row = ROWS[name]
    left_out = {*row.c_only, *(_parameter(key) for key, t in row.tensors().items() if not t.read)}
    inputs = with_data(rng, {k: value for k, value in arguments(name).items() if k not in left_out})
    inputs |= {key: inputs[key][0] for key in row.unlisted}
    keywords = {python_name(key): _python_value(value) for key, value in inputs.items()}
    return getattr(aclnn_py, python_name(row.function or name)), keywords


def outputs(name, values):
    written = {_parameter(key) for key, t in ROWS[name].tensors().items() if t.written}
    return tuple(tensors({key: value for key, value in values.items() if key in written}).values())


def check_values(name, values):
    """Runs a call whose tensors are arrays, and compares its results with the row's reference."""
    with np.errstate(all="ignore"):
        expected = ROWS[name].reference(SimpleNamespace(**map_arrays(np.copy, values)))
    raw.run(name, values)
    expected = expected if isinstance(expected, list) else [expected]
    for actual, wanted in zip(outputs(name, values), expected, strict=True):
        with noting(map_arrays(lambda array: (name_of(array), array.shape), values)):
            if isinstance(wanted, Near):
                assert_within(actual, *wanted)
            else:
                assert_equal(actual, wanted)


def check_rule(name, rule):
    """Phase 1 answers as the rule of support/rules.py says."""
    values = arguments(name, **rule.changes)
    with aclnn_py.soc(rule.chip):
        if rule.status:
            memory = np.full(4096, 7, np.uint8)
            values = map_arrays(lambda spec: spec.but(data=memory), values, Spec)
            raw.assert_refused(name, values, rule.status, *rule.words)
            assert (memory == 7).all()
            return
        call = raw.assert_accepted(name, values)
        if rule.does_nothing:
            assert (call.workspace_size, call.launch()) == (0, 0)  # every address is null
        if rule.has_values:
            check_values(name, with_data(np.random.default_rng(0), values))
