"""Launches operators on device memory with gaps, in checking mode. The argument names the check."""

import sys
import time

import numpy as np

from aclnn_py.capi import ffi, lib
from support import raw, samples
from table import ROWS

rng = np.random.default_rng(0)


class Block:
    """A device copy of `array`, in which only the elements that `mask` selects are written."""

    def __init__(self, array, mask=True):
        self.array = np.ascontiguousarray(array).reshape(np.shape(array))
        memory = ffi.new("void **")
        assert not lib.aclrtMalloc(memory, self.array.nbytes, lib.ACL_MEM_MALLOC_HUGE_FIRST)
        self.start = ffi.cast("char *", memory[0])
        size, source = self.array.itemsize, ffi.cast("char *", raw.address(self.array))
        edges = np.diff(
            np.broadcast_to(mask, self.array.shape).ravel(), prepend=False, append=False
        )
        for begin, end in (np.flatnonzero(edges).reshape(-1, 2) * size).tolist():
            count, kind = end - begin, lib.ACL_MEMCPY_HOST_TO_DEVICE
            assert not lib.aclrtMemcpy(self.start + begin, count, source + begin, count, kind)

    def view(self, change=lambda array: array):
        spec = raw.spec_of(change(self.array))
        offset = spec.data.ctypes.data - self.array.ctypes.data
        return spec.but(data=np.frombuffer(ffi.buffer(self.start + offset, 1), np.uint8))

    def written(self):
        """A download of nothing but unwritten bytes is refused."""
        size, kind = self.array.itemsize, lib.ACL_MEMCPY_DEVICE_TO_HOST
        room = ffi.new("char[]", size)
        offsets = range(0, self.array.nbytes, size)
        passed = [not lib.aclrtMemcpy(room, size, self.start + at, size, kind) for at in offsets]
        return np.reshape(passed, self.array.shape)


def filled(array):
    return Block(array).view()


def empty(shape, dtype=np.float32):
    return Block(np.zeros(shape, dtype), False)


def ones(*shape):
    return np.ones(shape, np.float32)


def refusal(name, values):
    """The message of the launch, which is empty if it ran."""
    values = values if isinstance(values, dict) else dict(enumerate(values))
    call = raw.assert_accepted(name, values)
    workspace = empty(call.workspace_size + 1, np.uint8)
    if getattr(lib, name)(workspace.start, call.workspace_size, call.executor, ffi.NULL):
        message = raw.take_message()
        assert "uninitialized-read" in message
        return message
    call.executor = ffi.NULL
    assert not lib.aclrtSynchronizeStream(ffi.NULL)
    return ""


def uploads_in_elements():
    """Prints the operators that pass on the gaps of their first input, and those that lose them."""
    for name in samples.OPERATORS:
        values = samples.with_data(rng, samples.arguments(name))
        uses, arrays = ROWS[name].tensors(), samples.tensors(values)
        inputs = [key for key, array in arrays.items() if uses[key].read and array.size >= 4]
        if not inputs:
            continue
        masks = {key: uses[key].read for key in arrays}
        first = arrays[inputs[0]]
        masks[inputs[0]] = (np.arange(first.size) < first.size // 4).reshape(first.shape)
        blocks = {key: Block(array, masks[key]) for key, array in arrays.items()}
        specs = {key: block.view() for key, block in blocks.items()}
        if not refusal(name, samples.changed(values, specs)):
            outputs = [block for key, block in blocks.items() if uses[key].written]
            print(name, "loses" if all(block.written().all() for block in outputs) else "passes")


VIEWS = (
    lambda array: array,
    lambda array: array.transpose(2, 0, 1),
    lambda array: array[::-1, 1:, ::2],
)


def gathers():
    outcomes = set()
    for trial in range(300):
        change, axis = VIEWS[trial % 3], int(rng.integers(3))
        mask = rng.random((4, 5, 6)) > 0.03
        table, seen = Block(ones(4, 5, 6), mask), change(mask)
        by_element = trial % 2
        shape = [rng.integers(1, extent + 1) for extent in seen.shape] if by_element else (2, 1)
        index = rng.integers(-seen.shape[axis], seen.shape[axis], shape)
        if by_element:
            part = tuple(slice(None if i == axis else n) for i, n in enumerate(shape))
            name, named = "aclnnGather", np.take_along_axis(seen[part], index, axis)
        else:
            name, named = "aclnnGatherV2", np.take(seen, index, axis)
        message = refusal(
            name, [table.view(change), axis, filled(index), empty(named.shape).view()]
        )
        assert ("a part of self that index names" in message) == (not named.all())
        outcomes.add((name, bool(message)))
    assert len(outcomes) == 4


def scatters():
    for trial in range(120):
        change, axis = VIEWS[trial % 3], int(rng.integers(3))
        expected = rng.random((4, 5, 6)) < trial % 5 / 10
        table, seen = Block(ones(4, 5, 6), expected), change(expected)
        extent, target = seen.shape[axis], table.view(change)
        shape = [2 if i == axis else n for i, n in enumerate(seen.shape)]
        rows = rng.integers(-extent, extent, 2)
        match trial // 3 % 4:
            case 0:
                shape = [rng.integers(1, n + 1) for n in shape]
                index = rng.integers(-extent, extent, shape)
                arguments = [target, axis, filled(index), filled(ones(*shape)), 0]
                assert not refusal("aclnnInplaceScatter", arguments)
                part = tuple(slice(None if i == axis else n) for i, n in enumerate(shape))
                np.put_along_axis(seen[part], index, True, axis)
                rows = rows[:0]
            case 1:
                arguments = [target, axis, filled(rows), filled(ones(*shape))]
                assert not refusal("aclnnInplaceIndexCopy", arguments)
            case 2:
                arguments = [target, axis, filled(rows), filled(ones(*shape)), target]
                assert not refusal("aclnnIndexCopy", arguments)
            case 3:
                arguments = [target, axis, rows.tolist(), raw.Scalar(1, "FLOAT")]
                assert not refusal("aclnnInplaceIndexFillTensor", arguments)
        np.moveaxis(seen, axis, 0)[rows] = True
        assert (table.written() == expected).all()

    half = Block(ones(4), [True, True, False, False]).view()
    for place in range(4):
        arguments = [half, 0, filled([place]), filled(ones(1)), 1]
        assert bool(refusal("aclnnInplaceScatter", arguments)) == (place >= 2)


def moves():
    mask = rng.random((3, 4)) < 0.5
    source = Block(ones(3, 4), mask)
    target = Block(ones(4, 3))
    assert not refusal("aclnnInplaceCopy", [target.view(), source.view(np.transpose)])
    assert (target.written() == mask.T).all()

    target = empty((3, 6))
    assert not refusal(
        "aclnnCat", [raw.Tensors([source.view(), filled(ones(3, 2))]), 1, target.view()]
    )
    assert (target.written() == np.hstack([mask, np.ones((3, 2), bool)])).all()

    target = empty((5, 4))
    assert not refusal(
        "aclnnInplaceIndexCopy", [target.view(), 0, filled([4, 0, 2]), source.view()]
    )
    assert (target.written()[[4, 0, 2]] == mask).all()
    assert not target.written()[[1, 3]].any()

    target, pieces = empty(6), raw.Tensors([filled(ones(2)), empty(4).view()])
    assert not refusal("aclnnCat", [pieces, 0, target.view()])
    assert (target.written() == (np.arange(6) < 2)).all()

    assert refusal("aclnnInplaceCopy", [empty(4).view(), empty(4).view()])
    assert refusal("aclnnInplaceCopy", [empty((3, 4), np.float16).view(), source.view()])


def selections():
    mask = np.array([True, False, True, False])
    gappy, zero = Block(ones(4), mask), raw.Scalar(0, "FLOAT")
    other = Block(ones(4), ~mask)
    assert not refusal("aclnnSWhere", [filled(mask), gappy.view(), other.view(), empty(4).view()])
    message = refusal(
        "aclnnSWhere", [filled(mask & False), gappy.view(), other.view(), empty(4).view()]
    )
    assert "other is read, but 8 of its 16 bytes" in message
    message = refusal(
        "aclnnSWhere", [filled(mask | True), gappy.view(), other.view(), empty(4).view()]
    )
    assert "self is read" in message

    for chosen in (True, False):
        arguments = [filled([chosen] * 4), filled(ones(4)), empty(4).view(), empty(4).view()]
        assert bool(refusal("aclnnSWhere", arguments)) != chosen

    last = np.arange(4) == 3
    assert not refusal("aclnnInplaceMaskedFillScalar", [gappy.view(), filled(last), zero])
    assert (gappy.written() == mask | last).all()
    assert refusal("aclnnInplaceMuls", [gappy.view(), zero])  # garbage may be NaN

    padded = Block(ones(3, 8), np.arange(8) < 5)
    assert not refusal("aclnnExp", [padded.view(lambda rows: rows[:, :5]), empty((3, 5)).view()])
    assert refusal("aclnnExp", [padded.view(lambda rows: rows[:, :6]), empty((3, 6)).view()])


def attention_over_a_growing_cache():
    name, rows = "aclnnFusedInferAttentionScoreV2", np.arange(6)
    values = samples.with_data(rng, samples.arguments(name))
    arrays = samples.tensors(values)
    for visible in (4, 5):
        specs = {key: filled(array) for key, array in arrays.items()}
        for key in ("key[0]", "value[0]"):
            specs[key] = Block(arrays[key], rows[:, None] < 4).view()
        mask = np.where(rows < visible, arrays["pseShiftOptional"], -np.inf)
        specs["pseShiftOptional"] = filled(mask.astype(np.float16))
        assert bool(refusal(name, samples.changed(values, specs))) == (visible == 5)


def slices_of_a_large_cache():
    """Probing each of these would take a minute."""
    cache, row = Block(ones(2048, 2048), np.arange(2048)[:, None] < 8), empty((1, 2048))
    start = time.process_time()
    for _ in range(1000):
        assert not refusal("aclnnSlice", [cache.view(), 0, 0, 1, 1, row.view()])
    assert time.process_time() - start < 20


def main(name):
    assert not lib.aclrtSetDevice(0)
    globals()[name]()
    print("ended")


if __name__ == "__main__":
    main(sys.argv[1])
