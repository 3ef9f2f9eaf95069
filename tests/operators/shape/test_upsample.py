"""UpsampleNearest2d with the tag NHWC, which Python never gives."""

import numpy as np
import pytest

from support import raw
from support.accuracy import assert_same_bits
from support.arrays import random_array
from table.images import nearest


@pytest.mark.parametrize("dtype", [np.uint8, np.float16, np.float32, np.float64])
@pytest.mark.parametrize("channels", [1, 3, 37])
def test_the_channels_are_last(rng, dtype, channels):
    x = random_array(rng, (2, 5, 14, channels), dtype)
    for size in ([10, 28], [3, 46], [70, 5]):
        out = np.empty((2, *size, channels), dtype)
        tagged_x, tagged_out = (raw.spec_of(each, format="NHWC") for each in (x, out))
        raw.run("aclnnUpsampleNearest2d", {"self": tagged_x, "outputSize": size, "out": tagged_out})
        assert_same_bits(out, nearest(nearest(x, 1, size[0]), 2, size[1]))
