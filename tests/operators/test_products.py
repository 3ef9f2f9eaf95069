"""What each product family accepts of each operator."""

import pytest

import aclnn_py
from support import raw, samples
from support.chips import CHIPS
from support.programs import run
from support.raw import INNER_NULLPTR, INVALID

RECENT = {"Ascend 950", "Atlas A3", "Atlas A2"}
ALL_BUT_200I = CHIPS.keys() - {"Atlas 200I/500 A2"}
# The families that take FLOAT and FLOAT16. Of these, the recent ones take BF16 too.
FLOATS_ON = {
    "aclnnAvgPool2d": ALL_BUT_200I,
    "aclnnAvgPool2dBackward": ALL_BUT_200I,
    "aclnnAdaptiveAvgPool2d": ALL_BUT_200I,
    "aclnnAdaptiveAvgPool2dBackward": ALL_BUT_200I,
    "aclnnGlobalAveragePool": ALL_BUT_200I,
    "aclnnMaxPool2dWithIndices": RECENT,
    "aclnnAdaptiveMaxPool2d": RECENT | {"Atlas training"},
    "aclnnBatchNorm": ALL_BUT_200I,
    "aclnnBatchNormBackward": RECENT | {"Atlas training"},
    "aclnnGroupNorm": ALL_BUT_200I,
    "aclnnLayerNorm": set(CHIPS),
    "aclnnLayerNormWithImplMode": set(CHIPS),
    "aclnnRmsNorm": RECENT | {"Atlas inference"},
}
ACCEPTED_BY = [
    ("aclnnMaxPoolV3", "FLOAT16", ALL_BUT_200I),
    ("aclnnMaxPool", "FLOAT16", {"Ascend 950", "Atlas A3", "Atlas A2", "Atlas training"}),
    ("aclnnMaxPool", "FLOAT", {"Ascend 950", "Atlas A3", "Atlas A2"}),
    *(
        ("aclnnMaxPool", dtype, {"Ascend 950"})
        for dtype in ("BF16", "INT8", "UINT8", "INT16", "UINT16", "INT32", "INT64")
    ),
    ("aclnnMaxPool", "DOUBLE", set()),
    ("aclnnMaxPool", "QINT8", set()),
    ("aclnnAvgPoolUpdate", "FLOAT16", set(CHIPS)),
    ("aclnnBatchNormExt2", "FLOAT", set(CHIPS)),
    ("aclnnInstanceNorm", "FLOAT", {"Atlas inference"}),
    *((name, dtype, FLOATS_ON[name]) for name in FLOATS_ON for dtype in ("FLOAT", "FLOAT16")),
    *((name, "BF16", RECENT) for name in FLOATS_ON),
    *(("aclnnGlobalMaxPool", dtype, ALL_BUT_200I) for dtype in ("FLOAT", "FLOAT16", "DOUBLE")),
    ("aclnnGlobalAveragePool", "DOUBLE", ALL_BUT_200I),
    ("aclnnAdaptiveMaxPool2d", "DOUBLE", RECENT | {"Atlas training"}),
    ("aclnnMaxPool2dWithIndicesBackward", "FLOAT", RECENT),
    ("aclnnMaxPool2dWithIndicesBackward", "FLOAT16", {"Ascend 950"}),
    ("aclnnMaxPool2dWithIndicesBackward", "BF16", {"Ascend 950"}),
]


def sample_of(name, dtype):
    fixed = {"indices", "indicesOut"} | ({"rstdOut"} if name == "aclnnRmsNorm" else set())
    keys = set(samples.tensor_names(name)) - fixed
    return samples.arguments(name, **{key: {"dtype": dtype} for key in keys})


@pytest.mark.parametrize(
    ("name", "families"), [(name, on) for name, dtype, on in ACCEPTED_BY if dtype == "FLOAT"]
)
def test_python_works_on_each_product_that_has_the_operator(rng, name, families):
    function, keywords = samples.python_call(rng, name)
    shapes = [samples.arguments(name)[key].shape for key in samples.output_names(name)]
    for family in families:
        with aclnn_py.soc(CHIPS[family]):
            assert [array.shape for array in samples.as_tuple(function(**keywords))] == shapes


@pytest.mark.parametrize(("name", "dtype", "families"), ACCEPTED_BY)
def test_a_refusal_names_the_families_that_would_accept(name, dtype, families):
    arguments = sample_of(name, dtype)
    raw.assert_accepted(name, arguments)
    for family, chip in CHIPS.items():
        with aclnn_py.soc(chip):
            if family in families:
                raw.assert_accepted(name, arguments)
            else:
                raw.assert_refused(name, arguments, INVALID, chip, *families or ["no family"])


@pytest.mark.parametrize(
    ("dtype", "channels", "width", "accepted"),
    [
        ("FLOAT", 8, 8, True),
        ("FLOAT", 7, 8, False),
        ("FLOAT", 8, 7, False),
        ("FLOAT16", 16, 16, True),
        ("FLOAT16", 15, 16, False),
        ("FLOAT16", 16, 15, False),
    ],
)
def test_instance_norm_needs_32_bytes_on_atlas_inference(dtype, channels, width, accepted):
    name = "aclnnInstanceNorm"
    x, vector, statistic = (
        raw.Spec(shape, dtype)
        for shape in [(1, channels, 1, width), (channels,), (1, channels, 1, 1)]
    )
    arguments = samples.arguments(
        name, x=x, gamma=vector, beta=vector, y=x, mean=statistic, variance=statistic
    )
    raw.assert_accepted(name, arguments)
    with aclnn_py.soc("Ascend310P3"):
        if accepted:
            raw.assert_accepted(name, arguments)
        else:
            raw.assert_refused(name, arguments, INNER_NULLPTR, "32")


def test_blocks_nest_and_restore_after_an_exception():
    name, arguments = "aclnnInstanceNorm", samples.arguments("aclnnInstanceNorm")
    with aclnn_py.soc("Ascend910B3"):
        with pytest.raises(ZeroDivisionError), aclnn_py.soc(None):
            1 / raw.assert_accepted(name, arguments).status
        raw.assert_refused(name, arguments, INVALID, "Ascend910B3")
    raw.assert_accepted(name, arguments)


def test_an_unknown_chip_is_refused_with_the_known_ones():
    with pytest.raises(aclnn_py.AclnnError, match=r"Ascend911.*Ascend910B3"):
        aclnn_py.soc("Ascend911").__enter__()


@pytest.mark.parametrize("chip", ["Ascend310B1", "Ascend911"])
def test_the_environment_selects_a_product(chip):
    script = "import aclnn_py; aclnn_py.max_pool([[[1]]], 1)"
    assert chip in run("python", "-c", script, env={"ACLNN_LITE_SOC": chip}, status=1).stderr
