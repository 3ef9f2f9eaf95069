"""The sizes of FRACTAL_NZ weights, and what TransMatmulWeight does to a descriptor."""

import pytest

import aclnn_py
from aclnn_py.capi import ffi, lib
from support import raw
from support.chips import CHIPS


def size_of(shape, *dtype):
    """The status, and the size or the message."""
    array = ffi.gc(lib.aclCreateIntArray(shape, len(shape)), lib.aclDestroyIntArray)
    function = lib.aclnnCalculateMatmulWeightSizeV2 if dtype else lib.aclnnCalculateMatmulWeightSize
    size = ffi.new("uint64_t *")
    status = function(array, *dtype, size)
    return status, raw.take_message() if status else size[0]


def test_the_last_two_extents_are_rounded_up():
    assert size_of([510, 510]) == size_of([510, 510], lib.ACL_BF16) == (0, 512 * 512)
    assert size_of([510, 270], lib.ACL_INT8) == (0, 512 * 288)
    assert size_of([3, 2, 1, 1], lib.ACL_FLOAT) == (0, 3 * 2 * 16 * 32)


@pytest.mark.parametrize("shape", [[], [4], [1] * 7, [0, 4], [4, -1], [-2, -2, 1, 1], [2**62] * 2])
def test_a_bad_shape_is_refused(shape):
    for status, message in (size_of(shape), size_of(shape, lib.ACL_INT8)):
        assert status == raw.INVALID
        assert "tensorShape" in message


def test_null_pointers_are_refused():
    array = ffi.gc(lib.aclCreateIntArray([4, 4], 2), lib.aclDestroyIntArray)
    assert lib.aclnnCalculateMatmulWeightSize(array, ffi.NULL) == raw.NULLPTR
    assert lib.aclnnCalculateMatmulWeightSize(ffi.NULL, ffi.new("uint64_t *")) == raw.NULLPTR


def test_products_differ():
    with aclnn_py.soc(CHIPS["Ascend 950"]):
        assert size_of([2, 16, 16])[0] == raw.INVALID
        assert size_of([2, 16, 16], lib.ACL_FLOAT16) == (0, 512)
    with aclnn_py.soc(CHIPS["Atlas training"]):
        assert size_of([16, 16], lib.ACL_FLOAT16)[0] == raw.RUNTIME_ERROR


def layout_of(tensor):
    tag, dims, rank = ffi.new("aclFormat *"), ffi.new("int64_t **"), ffi.new("uint64_t *")
    assert lib.aclGetFormat(tensor, tag) == lib.aclGetStorageShape(tensor, dims, rank) == 0
    return tag[0], list(dims[0][0 : rank[0]])


def test_phase_1_gives_the_descriptor_the_tiles_shape():
    call = raw.assert_accepted("aclnnTransMatmulWeight", {"weight": raw.Spec((40, 70), "INT8")})
    assert layout_of(call.handles["weight"]) == (lib.ACL_FORMAT_FRACTAL_NZ, [3, 3, 16, 32])


def test_a_refusal_leaves_the_descriptor_alone():
    with aclnn_py.soc(CHIPS["Atlas inference"]):
        call = raw.Call("aclnnTransMatmulWeight", {"weight": raw.Spec((40, 70), "BF16")})
    assert "Atlas A2" in call.message
    assert layout_of(call.handles["weight"]) == (lib.ACL_FORMAT_ND, [40, 70])
