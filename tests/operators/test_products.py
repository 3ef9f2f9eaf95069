"""What each product family accepts of each operator."""

import pytest

import aclnn_py
from support import raw, samples
from support.accuracy import noting
from support.chips import CHIPS
from support.programs import run
from support.raw import INNER_NULLPTR, INVALID
from table import ROWS


@pytest.mark.parametrize("name", [name for name, row in ROWS.items() if "FLOAT" in row.products])
def test_python_works_on_each_product_that_has_the_operator(rng, name):
    function, keywords = samples.python_call(rng, name)
    shapes = [spec.shape for spec in samples.outputs(name, samples.arguments(name))]
    for family in ROWS[name].products["FLOAT"]:
        with aclnn_py.soc(CHIPS[family]):
            assert [array.shape for array in samples.as_tuple(function(**keywords))] == shapes


@pytest.mark.parametrize("name", ROWS)
def test_a_refusal_names_the_families_that_would_accept(name):
    for dtype, families in ROWS[name].products.items():
        arguments = samples.typed(name, dtype)
        raw.assert_accepted(name, arguments)
        for family, chip in CHIPS.items():
            with aclnn_py.soc(chip), noting(dtype, family):
                if family in families:
                    raw.assert_accepted(name, arguments)
                else:
                    status = ROWS[name].status_of_refusal(family)
                    raw.assert_refused(name, arguments, status, chip, *families or ["no family"])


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
