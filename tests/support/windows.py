"""Pooling geometry for tests."""

from support.arrays import in_order
from support.oracles import Axis


def graph_attributes(layout, h, w, mode="CALCULATED", ceil_mode=False):
    """The keywords that max_pool_v3 and avg_pool_update share."""
    return {
        "ksize": in_order(layout, 1, 1, h.kernel, w.kernel),
        "strides": in_order(layout, 1, 1, h.stride, w.stride),
        "padding_mode": mode,
        "pads": (h.before, h.after, w.before, w.after),
        "data_format": layout,
        "ceil_mode": ceil_mode,
    }


def random_axis(rng, most=7):
    kernel = int(rng.integers(1, most + 1))
    return Axis(kernel, int(rng.integers(1, 5)), *rng.integers(0, kernel, 2).tolist())


def random_poolings(rng, modes, count):
    """Yields (NCHW shape, h, w, padding mode, ceil mode) with at least one window."""
    while count:
        shape = (rng.integers(1, 3), rng.choice([1, 3, 8, 20, 67]), *rng.integers(1, (14, 70)))
        h, w = random_axis(rng), random_axis(rng)
        mode, ceil_mode = modes[count % len(modes)]
        if h.windows(shape[2], mode, ceil_mode) and w.windows(shape[3], mode, ceil_mode):
            count -= 1
            yield shape, h, w, mode, ceil_mode
