"""Generates text on the Ascend back end and on llama.cpp's CPU back end, and compares the two."""

import os
import re
import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import NamedTuple

BACK_ENDS = {"cann": "aclnn_lite", "cpu": "llama.cpp's CPU"}


class Request(NamedTuple):
    model: Path
    attention: str
    threads: int
    tokens: int
    prompt: str


class Result(NamedTuple):
    text: str
    speed: float


def generate(program: Path, back_end: str, request: Request) -> Result:
    model, *rest = map(str, request)
    finished = subprocess.run(
        [program, model, back_end, *rest],
        env=os.environ | {"ACLNN_LITE_THREADS": str(request.threads)},
        capture_output=True,
        errors="replace",
    )
    log = finished.stderr
    if finished.returncode:
        sys.exit(f"{log}\n{program.name} failed with status {finished.returncode}")
    # Without a device, llama.cpp falls back to the CPU and says nothing.
    on_device = re.search(r"offloaded (\d+)/\1 layers", log) and "CANN0 model buffer" in log
    if bool(on_device) != (back_end == "cann"):
        sys.exit(f"{log}\nThe layers did not all run on {BACK_ENDS[back_end]}")
    for message in re.findall(r"^aclnn_lite: .*", log, re.MULTILINE):
        print(message, file=sys.stderr)
    speed, text = finished.stdout.split("\n", 1)
    return Result(text, float(speed))


def compare(program: Path, request: Request, rounds: int) -> bool:
    """Prints the texts and the median speeds, and tells whether the texts are the same."""
    turns = [[generate(program, name, request) for name in BACK_ENDS] for _ in range(rounds)]
    speeds = []
    for title, results in zip(BACK_ENDS.values(), zip(*turns, strict=True), strict=True):
        speeds.append(median(result.speed for result in results))
        print(f"{title}, {speeds[-1]:.1f} tokens/s: {request.prompt + results[0].text!r}")
    same = len({result.text for turn in turns for result in turn}) == 1
    verdict = "are the same" if same else "DIFFER"
    print(f"The texts {verdict}. The ratio of the speeds is {speeds[0] / speeds[1]:.2f}.")
    return same
