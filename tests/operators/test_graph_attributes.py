"""The rules for windows, layouts and tags that several operators share."""

import pytest

from support import raw, samples
from support.raw import INVALID, NULLPTR

WINDOWED = ["aclnnMaxPoolV3", "aclnnAvgPoolUpdate"]
TAGGED = [*WINDOWED, "aclnnBatchNormExt2"]


def tagged(name, tag):
    values = samples.arguments(name)
    images = [key for key in samples.tensor_names(name) if len(values[key].shape) == 4]
    return samples.arguments(name, **{key: {"format": tag} for key in images})


@pytest.mark.parametrize("name", WINDOWED)
@pytest.mark.parametrize(
    ("key", "value"),
    [
        *(
            (key, value)
            for key in ("ksize", "strides")
            for value in ([], [3, 3], [2, 1, 3, 3], [1, 2, 3, 3], [1, 1, 0, 3], [1, 1, 3, -1])
        ),
        ("ksize", [1, 1, 3, 3, 1]),
        ("pads", [1, 1]),
        ("pads", [0, -1, 0, 0]),
        ("paddingMode", "same"),
        ("paddingMode", ""),
    ],
    ids=str,
)
def test_a_bad_window_is_refused(name, key, value):
    raw.assert_refused(name, samples.arguments(name, **{key: value}), INVALID, key, str(value))


@pytest.mark.parametrize("name", WINDOWED)
def test_windows_are_in_the_order_of_the_layout(name):
    raw.assert_refused(name, samples.arguments(name, dataFormat="NHWC"), INVALID, "[1, 1, 3, 3]")


@pytest.mark.parametrize("name", WINDOWED)
def test_padding_mode_is_required(name):
    raw.assert_refused(name, samples.arguments(name, paddingMode=None), NULLPTR, "paddingMode")
    unknown = samples.arguments(name, paddingMode="FULL")
    raw.assert_refused(name, unknown, INVALID, "CALCULATED", "SAME", "VALID")


@pytest.mark.parametrize("name", [*TAGGED, "aclnnInstanceNorm"])
def test_data_format_is_exact(name):
    raw.assert_refused(name, samples.arguments(name, dataFormat=None), NULLPTR, "dataFormat")
    for value in ("nchw", "ND", "NCHW "):
        arguments = samples.arguments(name, dataFormat=value)
        raw.assert_refused(name, arguments, INVALID, "dataFormat", value, "NHWC")


@pytest.mark.parametrize("name", TAGGED)
def test_tags_must_agree_with_data_format(name):
    raw.assert_accepted(name, tagged(name, "NCHW"))
    for tag in ("NHWC", "NCL", "HWCN", "NC1HWC0"):
        raw.assert_refused(name, tagged(name, tag), INVALID, tag)
        raw.assert_refused(name, samples.arguments(name, y={"format": tag}), INVALID, "y", tag)
