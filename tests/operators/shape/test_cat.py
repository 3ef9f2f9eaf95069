"""aclnnCat, and lists of tensors in executors."""

import numpy as np
import pytest

from aclnn_py import AclnnError, Tensor, cat
from support import raw, samples
from support.accuracy import assert_equal
from support.arrays import random_array, random_shape, random_view
from support.dtypes import NUMPY, STD, edge_array
from support.programs import WITH_SUPPORT, run
from support.raw import INNER_NULLPTR, INVALID, NULLPTR, Spec, Tensors, address, ffi, lib

NAME = "aclnnCat"


@pytest.mark.parametrize("dim", [0, 1, -1])
def test_a_thousand_tensors(rng, set_threads, dim):
    shapes = [np.roll([rng.integers(0, 4), 9, 9], dim) for _ in range(1000)]
    members = [random_array(rng, shape, np.int32) for shape in shapes]
    expected = np.concatenate(members, dim)
    for threads in (1, 3):
        set_threads(threads)
        assert_equal(cat(members, dim), expected)
    arguments = {"tensors": Tensors(members), "dim": dim, "out": np.empty_like(expected)}
    assert raw.assert_accepted(NAME, arguments).workspace_size == 0
    samples.check_values(NAME, arguments)


def test_a_refusal_names_the_member():
    for member, status in [(None, NULLPTR), (Spec((2, 3)), INVALID)]:
        tensors = Tensors([Spec((1, 2))] * 1000)
        tensors[987] = member
        arguments = {"tensors": tensors, "dim": 0, "out": Spec((1000, 2))}
        raw.assert_refused(NAME, arguments, status, "tensors[987]")


def test_random_views(rng):
    for _ in range(150):
        shape = random_shape(rng, 500) or (1,)
        dim = int(rng.integers(-len(shape), len(shape)))
        dtypes = rng.choice(sorted(STD), rng.integers(1, 3)).tolist()
        members = Tensors()
        for i in range(rng.integers(1, 6)):
            own = list(shape)
            own[dim] = rng.choice([0, 1, 2, 19]) if i else shape[dim]
            members.append(random_view(rng, edge_array(rng, own, rng.choice(dtypes))))
        dtype = NUMPY[dtypes[0] if len(dtypes) == 1 else "DOUBLE"]
        joined = np.concatenate([np.zeros(member.shape, dtype) for member in members], dim)
        samples.check_values(
            NAME, {"tensors": members, "dim": dim, "out": random_view(rng, joined)}
        )


def test_members_may_be_parts_of_the_output(rng, set_threads):
    set_threads(3)
    x = random_array(rng, (400, 400))
    for members, dim in [
        ([x[:100], x[100:]], 0),
        ([x[100:], x[:100]], 0),
        ([x[:200], x[:200]], 0),
        ([x[:, 1:], x[:, :1]], 1),
        ([x.T], 0),
    ]:
        samples.check_values(NAME, {"tensors": Tensors(members), "dim": dim, "out": x})


def test_python_promotes_the_members_that_are_not_dropped():
    x = np.ones((1, 2), np.int8)
    assert_equal(cat([x, x.astype(np.uint8)]), np.ones((2, 2), np.int16))
    assert_equal(cat((np.zeros(0), x, x), -1), np.ones((1, 4), np.int8))
    assert_equal(cat([x, np.zeros((0, 2))]), np.ones((1, 2)))
    assert_equal(cat([[1, 2], [3]]), np.array([1, 2, 3]))
    with pytest.raises(AclnnError, match=r"tensors\[1\].*\[1, 3\]"):
        cat([x, [[1, 2, 3]]])


def test_nothing_is_written_when_all_members_are_dropped():
    out = np.ones(3, np.float32)
    raw.run(NAME, {"tensors": Tensors([Spec((0,))] * 2), "dim": 0, "out": out})
    assert out.tolist() == [1] * 3


def vector(*values):
    return np.array(values, np.float32)


@pytest.fixture
def call():
    """A repeatable join of [1], a dropped member, [2, 3] and [4]."""
    members = Tensors([vector(1), vector(), vector(2, 3), vector(4)])
    call = raw.assert_accepted(NAME, {"tensors": members, "dim": 0, "out": vector(0, 0, 0, 0)})
    assert lib.aclSetAclOpExecutorRepeatable(call.executor) == 0
    return call


def result_of(call):
    assert call.launch() == 0, raw.take_message()
    return call.arguments["out"].tolist()


def test_the_list_may_die_between_the_phases(call):
    call.handles.clear()
    assert result_of(call) == [1, 2, 3, 4]


each_list_setter = pytest.mark.parametrize(
    "setter",
    [
        "aclSetDynamicInputTensorAddr",
        "aclSetDynamicTensorAddr",
        "AclSetDynamicInputTensorAddr",
        "AclSetDynamicTensorAddr",
    ],
)


@each_list_setter
@pytest.mark.parametrize("own_list", [True, False])
def test_a_member_takes_a_new_address(call, setter, own_list):
    """The executor's own list decides whatever irIndex is; any other goes by the indices."""
    tensors = call.handles["tensors"] if own_list else Tensors([Spec((1,))] * 4).create()
    assert result_of(call) == [1, 2, 3, 4]
    new = vector(8, 9)
    assert getattr(lib, setter)(call.executor, 7 * own_list, 2, tensors, address(new)) == 0
    assert result_of(call) == [1, 8, 9, 4]


@each_list_setter
def test_refusals_of_a_new_address(call, setter):
    set_address, new = getattr(lib, setter), vector(8, 9)
    own, other = call.handles["tensors"], Tensors([Spec((1,))] * 9).create()
    assert set_address(call.executor, 0, 4, own, address(new)) == INVALID
    assert "relativeIndex is 4" in raw.take_message()
    assert set_address(call.executor, 0, 4, other, address(new)) == INVALID
    assert set_address(call.executor, 2, 0, other, address(new)) == INVALID
    assert set_address(call.executor, 0, 0, ffi.NULL, address(new)) == INNER_NULLPTR
    assert result_of(call) == [1, 2, 3, 4]


def test_the_plain_setters_count_each_member(call):
    other, new, out = Spec((1,)).create(), vector(9), vector(0, 0, 0, 0)
    assert lib.aclSetInputTensorAddr(call.executor, 3, other, address(new)) == 0
    assert lib.aclSetInputTensorAddr(call.executor, 4, other, address(new)) == INVALID
    assert lib.aclSetTensorAddr(call.executor, 4, other, address(out)) == 0
    assert result_of(call) == [0] * 4
    assert out.tolist() == [1, 2, 3, 9]


def test_a_dropped_member_takes_an_address_and_gives_no_tag():
    out = vector(0, 0)
    call = raw.assert_accepted(
        NAME, {"tensors": Tensors([vector(), vector(1, 2)]), "dim": 0, "out": out}
    )
    tensors = call.handles["tensors"]
    assert lib.aclSetDynamicInputTensorAddr(call.executor, 0, 0, tensors, address(out)) == 0
    assert call.launch() == 0
    assert out.tolist() == [1, 2]

    image = np.ones((1, 2, 1, 1), np.float32)
    assert_equal(cat([vector(), Tensor(image, "NCHW")]), image)


def test_checking_mode_names_the_member():
    script = """if True:
        import numpy as np
        from support.raw import Call, Tensors, address, lib
        arrays = [np.ones(size, "f4") for size in (1, 1, 1, 3)]
        call = Call("aclnnCat", {"tensors": Tensors(arrays[:3]), "dim": 0, "out": arrays[3]})
        lib.aclrtSetDevice(0)
        for array in arrays[:2] + arrays[3:]:
            lib.aclnnLiteRegisterHostMemory(address(array), array.nbytes)
        lib.aclnnCat(address(None), 0, call.executor, address(None))
    """
    environment = {"ACLNN_LITE_CHECK": "1", **WITH_SUPPORT}
    report = run("python", "-c", script, env=environment, status=70).stderr
    assert "aclnnCat: tensors[2] is in ordinary host memory" in report
