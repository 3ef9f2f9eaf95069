"""The rules that hold for all operators, over the rows of tests/table/."""

from itertools import product

import numpy as np
import pytest

from aclnn_py import AclnnError, _tables
from aclnn_py.capi import ffi, lib
from support import generate, raw, samples
from support.accuracy import assert_same_bits, assert_same_results, noting
from support.arrays import STRIDED, with_gaps
from support.dtypes import ALL
from support.raw import INNER_NULLPTR, INT64_MAX, INVALID, NULLPTR
from support.samples import as_tuple, map_arrays
from table import ROWS

each_operator = pytest.mark.parametrize("name", samples.OPERATORS)
each_function = pytest.mark.parametrize("name", samples.OUT_OF_PLACE)


def changed(name, key, **fields):
    return samples.arguments(name, **{key: fields})


def spec_of(name, key):
    return samples.tensors(samples.arguments(name))[key]


def shape_of(name, key):
    return spec_of(name, key).shape


def with_wrong_dtypes(name):
    wrong = {"dtype": ROWS[name].wrong_dtype}
    return samples.arguments(name, **dict.fromkeys(samples.tensor_names(name), wrong))


def test_every_operator_has_a_sample():
    assert sorted(samples.OPERATORS) == sorted(_tables.OPERATORS)


def test_the_c_tests_have_the_present_table():
    assert generate.PATH.read_text() == generate.text(), "run ./dev generate"


@each_operator
def test_values(isa, rng, name):
    for dtype in sorted(ALL & ROWS[name].products.keys()):
        samples.check_values(name, samples.with_data(rng, samples.typed(name, dtype)))


@pytest.mark.parametrize("name", [name for name, row in ROWS.items() if row.rules])
def test_rules(name):
    for rule in ROWS[name].rules:
        with noting(repr(rule)):
            samples.check_rule(name, rule)


@pytest.mark.parametrize("name", [name for name, row in ROWS.items() if row.streams])
def test_an_operator_that_streams_asks_for_no_workspace(rng, name):
    for arrange in samples.allowed(name, (np.copy, *STRIDED)):
        arguments = map_arrays(arrange, samples.with_data(rng, samples.arguments(name)))
        assert raw.assert_accepted(name, arguments).workspace_size == 0


@each_operator
def test_c_and_python_agree(rng, name):
    function, keywords = samples.python_call(np.random.default_rng(0), name)
    arguments = samples.with_data(rng, samples.arguments(name))
    raw.run(name, arguments)
    if name.startswith("aclnnInplace") and not function.__name__.startswith("inplace"):
        keywords["out"] = next(iter(keywords.values()))
    assert_same_results(samples.outputs(name, arguments), function(**keywords))


@each_operator
def test_a_null_descriptor_is_refused_before_any_dtype(name):
    row = ROWS[name]
    others = [k for k, v in samples.arguments(name).items() if isinstance(v, list | raw.Scalar)]
    for key in samples.tensor_names(name) + others:
        if not samples.is_optional(name, key):
            status = NULLPTR if key.endswith("]") else row.null_status
            arguments = samples.changed(with_wrong_dtypes(name), {key: None})
            raw.assert_refused(name, arguments, status, key)


@each_operator
def test_null_result_pointers_are_refused(name):
    handles = raw.assert_accepted(name, samples.arguments(name)).handles.values()
    phase_1 = getattr(lib, f"{name}GetWorkspaceSize")
    assert phase_1(*handles, ffi.NULL, ffi.new("aclOpExecutor **")) == NULLPTR
    assert phase_1(*handles, ffi.new("uint64_t *"), ffi.NULL) == NULLPTR


@each_operator
def test_a_wrong_dtype_is_refused_before_the_shape(name):
    wrong = ROWS[name].wrong_dtype
    for key in samples.tensor_names(name):
        if key not in ROWS[name].checked_late:
            arguments = changed(name, key, dtype=wrong, shape=(5,) * 9)
            raw.assert_refused(name, arguments, INVALID, key, wrong, spec_of(name, key).dtype)


@each_operator
def test_an_impossible_extent_is_refused(name):
    for key, extent in product(samples.tensor_names(name), [-1, INT64_MAX]):
        arguments = changed(name, key, shape=(*shape_of(name, key)[:-1], extent))
        raw.assert_refused(name, arguments, INVALID, key, str(extent))


@pytest.mark.parametrize("name", [n for n in samples.OUT_OF_PLACE if ROWS[n].wrong_shape_status])
def test_an_output_of_the_wrong_shape_is_refused(name):
    for key in samples.output_names(name):
        *leading, last = shape_of(name, key) or [1]
        shape = [*leading, last + 1]
        status = ROWS[name].wrong_shape_status
        raw.assert_refused(name, changed(name, key, shape=shape), status, key, str(shape))


@pytest.mark.parametrize("name", [n for n in ROWS if shape_of(n, samples.output_names(n)[0])])
def test_an_output_cannot_be_broadcast(name):
    for key in samples.output_names(name):
        strides = (0,) * len(shape_of(name, key))
        raw.assert_refused(name, changed(name, key, strides=strides), INVALID, key, "stride 0")


@each_operator
def test_a_strided_view_must_stay_in_its_storage(name):
    key = samples.tensor_names(name)[-1 if ROWS[name].packed_inputs else 0]
    dense = np.empty(shape_of(name, key), "u1").strides
    for step in (2, -1, 2**61):
        strides = tuple(min(step * stride, INT64_MAX) for stride in dense)
        raw.assert_refused(name, changed(name, key, strides=strides), INNER_NULLPTR, key)


@each_operator
def test_an_offset_needs_no_storage_shape_or_alignment(rng, name):
    plain = samples.with_data(rng, samples.arguments(name))
    arrays, moved = samples.tensors(plain), {}
    for key, array in arrays.items():
        memory = np.frombuffer(bytearray(bytes(1 + 3 * array.itemsize) + array.tobytes()), np.uint8)
        moved[key] = raw.spec_of(array, offset=3, storage=(), data=memory[1:])
    raw.run(name, plain)
    raw.run(name, samples.changed(plain, moved))
    for key in samples.output_names(name):
        assert moved[key].data.tobytes() == bytes(3 * arrays[key].itemsize) + arrays[key].tobytes()


def assert_as_on_dense_copies(name, arguments):
    copies = map_arrays(np.ndarray.copy, arguments)
    raw.run(name, copies)
    raw.run(name, arguments)
    assert_same_results(samples.outputs(name, arguments), samples.outputs(name, copies))


def placed(memory, start, like):
    return np.ndarray(like.shape, like.dtype, memory, 8 * start)


@each_operator
def test_views_in_c(rng, name):
    """In-place forms have no Python function, so the tests below do not reach them."""
    for arrange in samples.allowed(name, STRIDED):
        arguments = samples.with_data(rng, samples.arguments(name))
        assert_as_on_dense_copies(name, map_arrays(arrange, arguments))

    dense = samples.with_data(rng, samples.arguments(name))
    arguments = map_arrays(with_gaps, dense)
    if ROWS[name].packed_inputs:
        arguments = dense | {key: arguments[key] for key in samples.output_names(name)}
    raw.run(name, arguments)
    for view in samples.outputs(name, arguments):
        view[...] = 0
        assert not view.base.any()


@each_operator
def test_overlap_in_c(rng, name):
    arguments = samples.with_data(rng, samples.arguments(name))
    arrays = samples.tensors(arguments)
    inputs = [key for key in arrays if ROWS[name].tensors()[key].read]
    for written, read, shift in product(samples.output_names(name), inputs, (-5, 0, 1, 40)):
        memory = bytearray(arrays[read].nbytes + arrays[written].nbytes + 1024)
        views = {written: placed(memory, 5 + shift, arrays[written])}
        views[read] = placed(memory, 5, arrays[read])
        for key, view in views.items():
            view[...] = arrays[key]
        assert_as_on_dense_copies(name, samples.changed(arguments, views))


@each_function
def test_strided_inputs_and_outputs(rng, name):
    function, keywords = samples.python_call(rng, name)
    expected = function(**keywords)
    for arrange in samples.allowed(name, STRIDED):
        assert_same_results(function(**map_arrays(arrange, keywords)), expected)
    for arrange in STRIDED:
        out = tuple(arrange(np.zeros_like(array)) for array in as_tuple(expected))
        function(**keywords, out=out)
        assert_same_results(out, expected)


@pytest.mark.parametrize("name", [n for n in samples.OUT_OF_PLACE if not ROWS[n].packed_inputs])
def test_broadcast_inputs(rng, name):
    function, keywords = samples.python_call(rng, name)
    broadcast = map_arrays(lambda array: np.broadcast_to(array[:1], array.shape), keywords)
    dense = map_arrays(np.ascontiguousarray, broadcast)
    assert_same_results(function(**broadcast), function(**dense))


@each_function
def test_bytes_between_an_outputs_elements_are_left_alone(rng, name):
    function, keywords = samples.python_call(rng, name)
    out = tuple(map(with_gaps, as_tuple(function(**keywords))))
    for view in out:
        view.base[...] = 7
    function(**keywords, out=out)
    for view in out:
        view[...] = 7
        assert (view.base == view.dtype.type(7)).all()


@each_function
def test_any_output_may_overlap_any_input(rng, name):
    function, keywords = samples.python_call(rng, name)
    expected = as_tuple(function(**keywords))
    inputs = {key: value for key, value in keywords.items() if isinstance(value, np.ndarray)}

    for (key, array), shift in product(inputs.items(), [-5, 0, 1, 40]):
        for index, output in enumerate(expected):
            memory = bytearray(array.nbytes + output.nbytes + 1024)
            overlapped = placed(memory, 5, array)
            overlapped[...] = array
            out = [None] * len(expected)
            out[index] = placed(memory, 5 + shift, output)
            assert_same_results(function(**keywords | {key: overlapped}, out=tuple(out)), expected)


@each_function
def test_python_refuses_or_fills_every_output_whatever_the_shapes(rng, name):
    function, keywords = samples.python_call(rng, name)
    for _ in range(60):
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


# TransMatmulWeight touches no data.
@pytest.mark.parametrize("name", [name for name in ROWS if name != "aclnnTransMatmulWeight"])
def test_a_launch_without_data_writes_nothing_and_keeps_its_executor(rng, name):
    arguments = samples.with_data(rng, samples.arguments(name))
    *others, last = samples.output_names(name)
    before = map_arrays(np.copy, arguments)
    array = samples.tensors(arguments)[last]
    call = raw.assert_accepted(
        name, samples.changed(arguments, {last: raw.spec_of(array, data=None)})
    )
    assert call.launch() == NULLPTR
    assert last in raw.take_message()
    for key in others:
        assert_same_bits(arguments[key], before[key])
    if last in call.handles:
        assert lib.aclSetRawTensorAddr(call.handles[last], raw.address(array)) == 0
    else:
        members, handles = arguments["out"], call.handles["out"]
        assert (
            lib.aclSetDynamicOutputTensorAddr(call.executor, 0, 0, handles, raw.address(*members))
            == 0
        )
    assert call.launch() == 0


@each_operator
def test_a_repeatable_executor_reads_its_inputs_anew(rng, name):
    arguments = samples.with_data(rng, samples.arguments(name))
    call = raw.assert_accepted(name, arguments)
    assert lib.aclSetAclOpExecutorRepeatable(call.executor) == 0
    for _ in range(2):
        fresh = samples.with_data(rng, samples.arguments(name))
        for key, array in samples.tensors(arguments).items():
            array[...] = samples.tensors(fresh)[key]
        assert call.launch() == 0
        raw.run(name, fresh)
        assert_same_results(samples.outputs(name, arguments), samples.outputs(name, fresh))


@pytest.fixture
def stream():
    created = ffi.new("aclrtStream *")
    assert lib.aclrtSetDevice(0) == lib.aclrtCreateStream(created) == 0
    yield created[0]
    assert lib.aclrtDestroyStream(created[0]) == lib.aclrtResetDevice(0) == 0


@each_operator
def test_a_replay_outlives_the_descriptors_and_reads_its_inputs_anew(rng, stream, name):
    arguments = samples.with_data(rng, samples.arguments(name))
    before = map_arrays(np.copy, arguments)
    call = raw.assert_accepted(name, arguments)
    workspace, model = np.full(call.workspace_size, 0xFF, np.uint8), ffi.new("aclmdlRI *")
    assert lib.aclmdlRICaptureBegin(stream, lib.ACL_MODEL_RI_CAPTURE_MODE_GLOBAL) == 0
    assert getattr(lib, name)(raw.address(workspace), workspace.size, call.executor, stream) == 0
    assert lib.aclmdlRICaptureEnd(stream, model) == 0
    del call
    assert_same_results(samples.outputs(name, arguments), samples.outputs(name, before))

    fresh = samples.with_data(rng, samples.arguments(name))
    for key, array in samples.tensors(arguments).items():
        array[...] = samples.tensors(fresh)[key]
    raw.run(name, fresh)
    assert lib.aclmdlRIExecuteAsync(model[0], stream) == lib.aclmdlRIDestroy(model[0]) == 0
    assert_same_results(samples.outputs(name, arguments), samples.outputs(name, fresh))
