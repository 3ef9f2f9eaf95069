"""`aclnn-lite ops`."""

import re

import pytest

from support.programs import aclnn_lite, run
from table import ROWS


def shown(*words, **options):
    return re.findall(r"^(aclnn\w+):", aclnn_lite("ops", *words, **options).stdout, re.MULTILINE)


def names_in(listing):
    lines = (line for line in listing.splitlines() if line.startswith("  "))
    return sorted(f"aclnn{name}" for line in lines for name in line.split())


def test_a_terminal_gets_every_name_on_a_screen():
    listing = run("python", "-c", "import pty; pty.spawn(['aclnn-lite', 'ops'])", input="").stdout
    assert listing == aclnn_lite("ops", "--names").stdout
    assert names_in(listing) == sorted(ROWS)
    assert len(listing.splitlines()) <= 60
    assert max(map(len, listing.splitlines())) <= 100


def test_the_names_for_one_chip_leave_out_what_it_lacks():
    names = names_in(aclnn_lite("ops", "--names", "--soc", "ascend910a").stdout)
    assert ("aclnnMaxPool" in names, "aclnnInstanceNorm" in names) == (True, False)


def test_the_table_for_one_chip():
    table = aclnn_lite("ops", "--soc", "Ascend910A").stdout
    assert "| aclnnMaxPool | Atlas training | FLOAT16 | NCHW, ND, NCL |" in table
    assert "| aclnnInstanceNorm | Atlas training | not available |" in table
    assert "Atlas A2" not in table
    assert "Ascend910B3" in aclnn_lite("ops", "--soc", "Ascend911", status=2).stderr


def test_the_details_of_one():
    lines = aclnn_lite("ops", "max_pool", "--soc", "Ascend910A").stdout.splitlines()
    assert lines[0] == "aclnnMaxPool: aclnnop/aclnn_max_pool.h, aclnn_py.max_pool"
    assert lines[-3:] == ["  Atlas training:", "    FLOAT16; tags: NCHW, ND, NCL", ""]


@pytest.mark.parametrize(
    ("patterns", "names"),
    [
        (["aclnnAdd"], ["aclnnAdd"]),
        (["aclnnAddGetWorkspaceSize", "ADD"], ["aclnnAdd"]),
        (["rmsn"], ["aclnnRmsNorm", "aclnnAddRmsNorm"]),
        (["Global*Pool", "topk"], ["aclnnGlobalAveragePool", "aclnnGlobalMaxPool", "aclnnTopk"]),
    ],
)
def test_patterns(patterns, names):
    assert shown(*patterns) == names


def test_a_pattern_for_graph_types():
    assert aclnn_lite("ops", "--graph", "*poolv3").stdout == "MaxPoolV3\n"


def test_a_name_that_is_not_there():
    result = aclnn_lite("ops", "aclnnInstanceNrom", "[", status=1)
    assert result.stdout == ""
    assert "nothing matches aclnnInstanceNrom; the nearest: aclnnInstanceNorm" in result.stderr


def test_a_closed_pipe_is_no_error():
    assert run("sh", "-c", "aclnn-lite ops | true").stderr == ""
