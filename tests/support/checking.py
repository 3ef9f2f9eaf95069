"""Running programs in checking mode, and reading their reports."""

import re
import sys

from support.programs import ROOT, WITH_SUPPORT, run

SCENES = ROOT / "tests/c/checking"
ON = {"ACLNN_LITE_CHECK": "1"}
LEAKS = {"ACLNN_LITE_CHECK": "leaks"}
STRICT = {"ACLNN_LITE_CHECK": "leaks,strict"}
FINDINGS_STATUS = 70


def kinds(result):
    return re.findall(r"^aclnn_lite: (?!warning)([a-z-]+): ", result.stderr, re.MULTILINE)


def warnings(result):
    return re.findall(r"^aclnn_lite: warning: ([a-z-]+): ", result.stderr, re.MULTILINE)


def place_of(remark, sources=None):
    """The file and line that have this remark, as a report ends them."""
    [place] = (
        f"{path.name}:{number})"
        for path in sources or SCENES.glob("*.c")
        for number, line in enumerate(path.read_text().splitlines(), 1)
        if remark in line
    )
    return place


def python(*arguments, env=STRICT, **options):
    """Without addr2line, which takes seconds to read the interpreter."""
    return run(sys.executable, *arguments, env=env | WITH_SUPPORT | {"PATH": ""}, **options)
