"""Checking mode under every operator, and under the Python API."""

import re
import sys

import pytest

from support import samples
from support.checking import FINDINGS_STATUS, STRICT, kinds, python
from support.programs import EXAMPLES, PROGRAMS, run
from test_examples import WITHOUT_TORCH


def test_every_operator_runs_clean_on_device_memory():
    result = python("-m", "support.on_device")
    assert (result.stdout.split(), result.stderr) == (list(samples.OPERATORS), "")


# Each operator that reads indices on the device: where its sample's last one is, and its table.
INDEXING = {
    "IndexSelect": ("[8]", "self"),
    "GatherV2": ("[8]", "self"),
    "Gather": ("[1, 8, 5, 5]", "self"),
    "IndexCopy": ("[8]", "selfRef"),
    "InplaceIndexCopy": ("[8]", "selfRef"),
    "Scatter": ("[1, 8, 5, 5]", "self"),
    "InplaceScatter": ("[1, 8, 5, 5]", "selfRef"),
    "ScatterValue": ("[1, 8, 5, 5]", "self"),
    "InplaceScatterValue": ("[1, 8, 5, 5]", "selfRef"),
}


def test_an_index_out_of_range_is_named():
    result = python("-m", "support.on_device", -9, -8, 7, 8, status=FINDINGS_STATUS)
    assert set(kinds(result)) == {"index-out-of-range"}
    assert result.stdout.split() == [f"aclnn{name}" for name in INDEXING for _ in (-8, 7)]
    assert re.findall("^aclnn_lite: index-out-of-range: (.*)", result.stderr, re.MULTILINE) == [
        f"aclnn{name}: index{place} is {value}, but axis 1 of {table}, of shape [2, 8, 6, 6], has"
        " extent 8"
        for name, (place, table) in INDEXING.items()
        for value in (-9, 8)
    ]


BAD_GATHERS = """
import contextlib, numpy as np, aclnn_py
from support.by_name import Refused, execute, run_node

x, indices, axis = np.float32([1, 2]), np.int32([0, 5]), np.int32(0)
with contextlib.suppress(Refused):
    run_node("GatherV2", {"x": x, "indices": indices, "axis": axis})
with contextlib.suppress(Refused):
    execute("GatherV2", [x, indices, axis], [x])
with contextlib.suppress(aclnn_py.AclnnError):
    aclnn_py.gather(x, 0, indices[::-1])
"""


def test_an_index_is_named_in_a_graph_by_name_and_in_python():
    result = python("-c", BAD_GATHERS, status=FINDINGS_STATUS)
    assert kinds(result) == ["index-out-of-range"] * 3
    assert re.findall(r"(\S+) is 5, but", result.stderr) == ["indices[1]"] * 2 + ["index[0]"]


def test_the_python_api_runs_clean():
    plain = run(sys.executable, PROGRAMS / "python_tour.py", env={"ACLNN_LITE_CHECK": "0"})
    checked = run(sys.executable, PROGRAMS / "python_tour.py", env=STRICT)
    assert len(plain.stdout.split()) == 1
    assert (checked.stdout, checked.stderr) == (plain.stdout, "")


@pytest.mark.parametrize("example", WITHOUT_TORCH, ids=lambda path: path.name)
def test_python_examples_run_clean(example):
    """Meson runs those in C, as its suite "checked"."""
    result = run(sys.executable, example, env=STRICT)
    shown = re.findall(r"A refusal, with status (.*)", result.stdout)
    assert result.stderr.splitlines() == [f"aclnn_lite: error {refusal}" for refusal in shown]


@pytest.mark.slow
@pytest.mark.torch
def test_resnet_runs_clean():
    assert kinds(run(sys.executable, EXAMPLES / "resnet18.py", env=STRICT, timeout=600)) == []


THREADS = """
import threading, time, numpy as np, aclnn_py

def work():
    x, end = np.ones((1, 1, 4, 4), np.float32), time.monotonic() + 1
    while time.monotonic() < end:
        aclnn_py.max_pool(x, 2)

threads = [threading.Thread(target=work) for _ in range(4)]
[thread.start() for thread in threads]
[thread.join() for thread in threads]
"""


def test_python_threads_run_clean():
    assert python("-c", THREADS).stderr == ""


FORKED = """
import multiprocessing, numpy as np, aclnn_py

def work(_):
    aclnn_py.plan(aclnn_py.max_pool, x, 2).run(stream=stream)
    stream.synchronize()
    return aclnn_py.max_pool(x, 2).sum() + aclnn_py.finding_count()

x, stream = np.ones((1, 1, 4, 4), np.float32), aclnn_py.Stream()
work(0)
with multiprocessing.get_context("fork").Pool(2) as pool:
    print(*pool.map(work, range(2)))
"""


def test_forked_python_workers_run_clean():
    result = python("-c", FORKED)
    assert (result.stdout, result.stderr) == ("9.0 9.0\n", "")


def unwritten_inputs(name):
    result = python(PROGRAMS / "unwritten_inputs.py", name, status=FINDINGS_STATUS)
    assert result.stdout.endswith("ended\n"), result.stderr[-2000:]
    return result.stdout.splitlines()[:-1]


@pytest.mark.parametrize(
    "name",
    [
        "gathers",
        "scatters",
        "moves",
        "selections",
        "attention_over_a_growing_cache",
        "slices_of_a_large_cache",
    ],
)
def test_unwritten_bytes_are_followed(name):
    assert unwritten_inputs(name) == []


# These compute nothing from their first input. The sample of Cast keeps its dtype.
OVERWRITE = "InplaceCopy InplaceFillScalar InplaceZero InplaceOne"
MOVE = """Cast Cat Stack Permute Flatten Slice Repeat RepeatInterleaveInt RepeatInterleaveIntWithDim
Roll Flip Tril InplaceTril Triu InplaceTriu ConstantPadNd ReflectionPad1d TransMatmulWeight
IndexCopy InplaceIndexCopy IndexFillTensor InplaceIndexFillTensor
InplaceMaskedFillScalar InplaceMaskedFillTensor"""


def test_every_operator_finds_or_passes_on_a_partly_written_input():
    expected = [f"aclnn{name} loses" for name in OVERWRITE.split()]
    expected += [f"aclnn{name} passes" for name in MOVE.split()]
    assert sorted(unwritten_inputs("uploads_in_elements")) == sorted(expected)
