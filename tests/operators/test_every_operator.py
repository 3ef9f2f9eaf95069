"""The rules that hold for all operators, over the calls of support/samples.py."""

import numpy as np
import pytest
from _aclnn_native.raw import ffi, lib

from aclnn_py import AclnnError, _tables
from support import raw, samples
from support.accuracy import assert_same_bits, assert_same_results
from support.arrays import STRIDED, with_gaps
from support.raw import INNER_NULLPTR, INNER_TILING, INT64_MAX, INVALID, NULLPTR
from support.samples import as_tuple, map_arrays

each_operator = pytest.mark.parametrize("name", samples.OPERATORS)
TENSORS = [(name, key) for name in samples.OPERATORS for key in samples.tensor_names(name)]
each_output = pytest.mark.parametrize(
    ("name", "key"),
    [(name, key) for name in samples.OPERATORS for key in samples.output_names(name)],
)

# Where CANN finds a wrong output shape only after its checks of the arguments.
LATE_SHAPE_STATUS = {"aclnnAdaptiveAvgPool2dBackward": INNER_NULLPTR, "aclnnRmsNorm": INNER_TILING}


def each_tensor(unless=lambda name, key: False):
    return pytest.mark.parametrize(("name", "key"), [pair for pair in TENSORS if not unless(*pair)])


def changed(name, key, **fields):
    return samples.arguments(name, **{key: fields})


def shape_of(name, key):
    return samples.arguments(name)[key].shape


def test_every_operator_has_a_sample():
    assert sorted(samples.OPERATORS) == sorted(_tables.OPERATORS)


@each_operator
def test_c_and_python_agree(rng, name):
    function, keywords = samples.python_call(np.random.default_rng(0), name)
    arguments = samples.with_data(rng, samples.arguments(name))
    raw.run(name, arguments)
    outputs = tuple(arguments[key] for key in samples.output_names(name))
    assert_same_results(outputs, function(**keywords))


@each_tensor(unless=samples.is_optional)
def test_a_null_tensor_is_refused_before_any_dtype(name, key):
    wrong_dtypes = {other: {"dtype": "BOOL"} for other in samples.tensor_names(name)}
    raw.assert_refused(name, samples.arguments(name, **wrong_dtypes | {key: None}), NULLPTR, key)


@each_operator
def test_a_null_array_is_refused_before_any_dtype(name):
    wrong_dtypes = {key: {"dtype": "BOOL"} for key in samples.tensor_names(name)}
    for key, value in samples.arguments(name).items():
        if isinstance(value, list) and not samples.is_optional(name, key):
            arguments = samples.arguments(name, **wrong_dtypes | {key: None})
            raw.assert_refused(name, arguments, NULLPTR, key)


@each_operator
def test_null_result_pointers_are_refused(name):
    handles = raw.assert_accepted(name, samples.arguments(name)).handles.values()
    phase_1 = getattr(lib, f"{name}GetWorkspaceSize")
    assert phase_1(*handles, ffi.NULL, ffi.new("aclOpExecutor **")) == NULLPTR
    assert phase_1(*handles, ffi.new("uint64_t *"), ffi.NULL) == NULLPTR


@each_tensor(unless=lambda *pair: pair == ("aclnnAdaptiveAvgPool2dBackward", "out"))  # found late
def test_a_wrong_dtype_is_refused_before_the_shape(name, key):
    arguments = changed(name, key, dtype="BOOL", shape=(5,) * 9)
    raw.assert_refused(name, arguments, INVALID, key, "BOOL", samples.arguments(name)[key].dtype)


@each_tensor()
@pytest.mark.parametrize("extent", [-1, INT64_MAX])
def test_an_impossible_extent_is_refused(name, key, extent):
    arguments = changed(name, key, shape=(*shape_of(name, key)[:-1], extent))
    raw.assert_refused(name, arguments, INVALID, key, str(extent))


@each_output
def test_an_output_of_the_wrong_shape_is_refused(name, key):
    *leading, last = shape_of(name, key)
    shape = [*leading, last + 1]
    status = LATE_SHAPE_STATUS.get(name, INVALID)
    raw.assert_refused(name, changed(name, key, shape=shape), status, key, str(shape))


@each_output
def test_an_output_cannot_be_broadcast(name, key):
    strides = (0,) * len(shape_of(name, key))
    raw.assert_refused(name, changed(name, key, strides=strides), INVALID, key, "stride 0")


@each_operator
@pytest.mark.parametrize("step", [2, -1, 2**61])
def test_a_strided_view_must_stay_in_its_storage(name, step):
    key = samples.tensor_names(name)[0]
    strides = tuple(min(step * s, INT64_MAX) for s in np.empty(shape_of(name, key), "u1").strides)
    raw.assert_refused(name, changed(name, key, strides=strides), INNER_NULLPTR, key)


@each_operator
def test_an_offset_needs_no_storage_shape_or_alignment(rng, name):
    plain = samples.with_data(rng, samples.arguments(name))
    moved = dict(plain)
    for key in samples.tensor_names(name):
        lead = bytes(1 + 3 * plain[key].itemsize)
        memory = np.frombuffer(bytearray(lead + plain[key].tobytes()), np.uint8)
        moved[key] = raw.spec_of(plain[key], offset=3, storage=(), data=memory[1:])
    raw.run(name, plain)
    raw.run(name, moved)
    for key in samples.output_names(name):
        assert moved[key].data.tobytes() == bytes(3 * plain[key].itemsize) + plain[key].tobytes()


@each_operator
@pytest.mark.parametrize("arrange", STRIDED)
def test_strided_inputs_and_outputs(rng, name, arrange):
    function, keywords = samples.python_call(rng, name)
    expected = function(**keywords)
    assert_same_results(function(**map_arrays(arrange, keywords)), expected)
    out = tuple(arrange(np.zeros_like(array)) for array in as_tuple(expected))
    function(**keywords, out=out)
    assert_same_results(out, expected)


@each_operator
def test_broadcast_inputs(rng, name):
    function, keywords = samples.python_call(rng, name)
    broadcast = map_arrays(lambda array: np.broadcast_to(array[:1], array.shape), keywords)
    dense = map_arrays(np.ascontiguousarray, broadcast)
    assert_same_results(function(**broadcast), function(**dense))


@each_operator
def test_bytes_between_an_outputs_elements_are_left_alone(rng, name):
    function, keywords = samples.python_call(rng, name)
    out = tuple(map(with_gaps, as_tuple(function(**keywords))))
    for view in out:
        view.base[...] = 7
    function(**keywords, out=out)
    for view in out:
        view[...] = 7
        assert (view.base == 7).all()


@each_operator
@pytest.mark.parametrize("shift", [-5, 0, 1, 40])
def test_any_output_may_overlap_any_input(rng, name, shift):
    function, keywords = samples.python_call(rng, name)
    expected = as_tuple(function(**keywords))
    inputs = {key: value for key, value in keywords.items() if isinstance(value, np.ndarray)}

    def placed(memory, start, like):
        return np.ndarray(like.shape, like.dtype, memory, 8 * start)

    for key, array in inputs.items():
        for index, output in enumerate(expected):
            memory = bytearray(array.nbytes + output.nbytes + 1024)
            overlapped = placed(memory, 5, array)
            overlapped[...] = array
            out = [None] * len(expected)
            out[index] = placed(memory, 5 + shift, output)
            assert_same_results(function(**keywords | {key: overlapped}, out=tuple(out)), expected)


@each_operator
def test_python_refuses_or_fills_every_output_whatever_the_shapes(rng, name):
    function, keywords = samples.python_call(rng, name)
    for _ in range(200):
        shape = rng.choice([0, 1, 1, 3, 6, 8], rng.integers(0, 6))
        odd = map_arrays(
            lambda array, shape=shape: np.ones(
                shape if rng.integers(2) else array.shape, array.dtype
            ),
            keywords,
        )
        try:
            result = function(**odd)
        except AclnnError:
            continue
        out = tuple(np.zeros_like(array) for array in as_tuple(result))
        function(**odd, out=out)
        assert_same_results(result, out)


@each_operator
def test_a_launch_without_data_writes_nothing_and_keeps_its_executor(rng, name):
    arguments = samples.with_data(rng, samples.arguments(name))
    *others, last = samples.output_names(name)
    before = map_arrays(np.copy, arguments)
    call = raw.assert_accepted(name, arguments | {last: raw.spec_of(arguments[last], data=None)})
    assert call.launch() == NULLPTR
    assert last in raw.take_message()
    for key in others:
        assert_same_bits(arguments[key], before[key])
    assert lib.aclSetRawTensorAddr(call.handles[last], raw.address(arguments[last])) == 0
    assert call.launch() == 0
