"""Keeping going, suppressing, printing refusals, and the first NaN."""

import re
import signal

import pytest

from support.checking import FINDINGS_STATUS, ON, kinds, place_of, python
from support.programs import PROGRAMS, build_with_expect, run

ABORTED = -signal.SIGABRT
KEEP_GOING = {"ACLNN_LITE_CHECK": "keep-going"}
NAN = {"ACLNN_LITE_CHECK": "nan"}
LATER_MISTAKES = [
    "uninitialized-read",
    "stream-race",
    "unsynchronized-read",
    "out-of-bounds",
    "host-pointer",
    "freed-while-queued",
]


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    return build_with_expect(PROGRAMS / "many_mistakes.c", tmp_path_factory.mktemp("client"))


def test_a_client_stops_at_its_first_finding(client):
    assert kinds(run(client, env=ON, status=ABORTED)) == ["freed-while-queued"]


def test_keeping_going_shows_them_all(client):
    result = run(client, env=KEEP_GOING, status=FINDINGS_STATUS)
    assert kinds(result) == ["freed-while-queued", *LATER_MISTAKES, "leak"]
    assert result.stdout == "1\n7\n"


def test_what_is_unsafe_is_still_refused(client):
    result = run(client, "unsafe", env=KEEP_GOING, status=ABORTED)
    assert "use-after-free" in kinds(result)
    assert "upload(x)" in result.stdout + result.stderr


@pytest.mark.parametrize(
    "entries",
    [
        "freed-while-queued:vendor_free",
        "freed-while-queued:vendor_run",
        " stream-race:nobody, Freed-While-Queued : vendor_* ,\r\n",
    ],
)
def test_a_suppression_covers_one_kind_in_one_function(client, entries):
    suppress = {"ACLNN_LITE_SUPPRESS": entries}
    result = run(client, env=KEEP_GOING | suppress, status=FINDINGS_STATUS)
    assert (kinds(result), result.stdout) == ([*LATER_MISTAKES, "leak"], "0\n6\n")
    assert "ACLNN_LITE_SUPPRESS" not in result.stderr
    stopped = run(client, env=ON | suppress, status=ABORTED)
    assert kinds(stopped) == ["uninitialized-read"]


def test_a_suppression_may_name_a_file_or_a_call(client):
    entries = [f"{kind}:{client.name}" for kind in LATER_MISTAKES[1:]]
    entries += ["uninitialized-read:aclnnMaxPool", "leak:*"]
    result = run(
        client, env={"ACLNN_LITE_CHECK": "leaks", "ACLNN_LITE_SUPPRESS": ",".join(entries)}
    )
    assert (result.stdout, result.stderr) == ("0\n0\n", "")


@pytest.mark.parametrize("entry", ["vendor_free", "freed:vendor_free", "freed-while-queued:"])
def test_a_bad_suppression_is_named(client, entry):
    result = run(client, env=ON | {"ACLNN_LITE_SUPPRESS": entry}, status=ABORTED)
    assert f'ACLNN_LITE_SUPPRESS is "{entry}", but must be' in result.stderr


def test_words_may_have_any_case_and_spaces(client):
    result = run(client, env={"ACLNN_LITE_CHECK": " Leaks, KEEP-GOING\r"}, status=FINDINGS_STATUS)
    assert "after 8 findings" in result.stderr


def test_a_refusal_prints_its_message():
    source = """
from support import raw, samples
for _ in range(2):
    raw.Call("aclnnAbs", samples.arguments("aclnnAbs", out={"shape": (3,)}))
"""
    lines = python("-c", source).stderr.splitlines()
    assert len(lines) == 2
    assert all(line.startswith("aclnn_lite: error 161002: aclnnAbs: out has") for line in lines)


def first_nan(calls, status=FINDINGS_STATUS, env=NAN):
    start = "from numpy import *; import aclnn_py as a; x = float32([[4, 1], [0, -1]]); "
    result = python("-c", start + calls, env=env, status=status)
    return re.findall("^aclnn_lite: first-nan: (.*)", result.stderr, re.MULTILINE)


@pytest.mark.parametrize(
    ("calls", "report"),
    [
        ("a.sqrt(x); a.log(x)", "aclnnSqrt: out[1, 1] is NaN, but no input held a NaN"),
        ("a.log(abs(x))", "aclnnLog: out[1, 0] is infinite, but no input held an infinity"),
        ("a.sqrt(x.T[::-1].astype(float16))", "aclnnSqrt: out[0, 1] is NaN"),
        ("a.sqrt(x.astype(float64))", "aclnnSqrt: out[1, 1] is NaN"),
        ("a.sqrt(x, out=x)", "[1, 1] is NaN"),
        ("a.mul(x, float32([inf, 1]))", "aclnnMul: out[1, 0] is NaN"),
        ("a.cast(x * 2e4, float16)", "aclnnCast: out[0, 0] is infinite"),
        (
            "from support.by_name import run_node; run_node('Sqrt', {'x': x})",
            "y[1, 1] is NaN",
        ),
    ],
)
def test_the_first_nan_is_named(calls, report):
    [found] = first_nan(calls)
    assert report in found


def test_a_nan_or_infinity_that_was_given_is_not_new():
    calls = "a.add(x, -inf); a.add(x, nan); x[0] = nan, inf; a.abs(x); a.exp(x, out=x)"
    assert first_nan(calls, status=0) == []


def test_nans_are_found_only_on_request():
    assert first_nan("a.sqrt(x)", status=0, env=ON) == []


def test_the_first_nan_has_the_callers_line(tmp_path):
    source = PROGRAMS / "overflow.c"
    program = build_with_expect(source, tmp_path)
    report = run(program, "bug", env=NAN, status=FINDINGS_STATUS).stderr.splitlines()
    assert "first-nan: aclnnInplaceMul: selfRef[0, 0, 0, 2] is infinite" in report[0]
    assert place_of("the line of the launch", [source]) in report[1]
    assert run(program, env=NAN).stderr == ""
