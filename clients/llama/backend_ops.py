"""Runs llama.cpp's test-backend-ops, which compares each case with its CPU back end."""

import os
import re
import subprocess
import time
from collections import Counter
from pathlib import Path

# How the parameters of the cases start that fail through the client's own bugs.
CLIENTS_BUGS = (
    r"type=q[458]_[01],ne_a=",
    r"type=q8_0,n=.*vs0=1",
    r"type_src=f16,type_dst=f32,type_idx=",
    r"type_a=q8_0.*amax=100000",
    r"ne=\[128,4,7,2\],eps=.*rope=1",
    r"type=f32,ne_a=\[(256|512),8,512,1\],n_dims=(256|128),mode=2,",
)

# The cases that take nearly all the time, most of it for the client's data and reference.
SLOW = (
    r"(?!.*max_period=).*[=\[,](\d{5}|[2-9]\d{3}|1[1-9]\d\d)",  # a number from 1,100 up
    r"hsk=.*(kv=1024|nb=(32|75|\d{3}))",
    r".*(be1=700|n_mats=(128|512|1024)|n_seq_tokens=128|ne_input=\[128,128,)",
    r".*ne_a=\[(\d+,1024,\d+,[24]|128,32,512,3)\]",
    # Quick, but without the long ROPE cases it leaves the client's cache of sines too small.
    r".*ne_a=\[80,32,4,1\],n_dims=",
)

# How many operators and fusions the back end accepts. No filter may lose one.
OPERATOR_COUNT = 100


def run(program: Path, operators: str | None, *, quick: bool) -> bool:
    """Shows progress and failures, and tells whether all cases passed."""
    left_out = CLIENTS_BUGS + SLOW if quick else CLIENTS_BUGS
    command = [str(program), "-b", "CANN0", "-p", f"^(?!{'|'.join(left_out)})"]
    if operators:
        command += ["-o", operators]
    passed: Counter[str] = Counter()
    other_lines = []
    start = time.monotonic()
    with subprocess.Popen(
        ["stdbuf", "--output=L", *command],  # or an abort would lose the last cases
        env=os.environ | {"GGML_NO_BACKTRACE": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    ) as process:
        assert process.stdout
        last_passed = "none\n"
        for colored in process.stdout:
            line = re.sub(r"\x1b\[[\d;]*m", "", colored)
            if case := re.fullmatch(r"  (\w+)\(.*\): OK\n", line):
                passed[case[1]] += 1
                last_passed = line.lstrip()
                if passed.total() % 250 == 0:
                    print(f"{passed.total()} cases have passed; now at {case[1]}", flush=True)
            elif not re.fullmatch(r"  \w+\(.*\): not supported.*\n", line):
                other_lines.append(line)
    seconds = time.monotonic() - start
    log, count = "".join(other_lines), passed.total()

    # The program also succeeds if nothing ran.
    if process.returncode or not count or f" {count}/{count} tests passed" not in log:
        print(f"{log}\nThe last case to pass: {last_passed}", end="")
        print(f"FAILED: {count} cases passed, and the exit status was {process.returncode}.")
        return False
    if not operators and len(passed) != OPERATOR_COUNT:
        print(f"FAILED: the cases cover {len(passed)} operators, not {OPERATOR_COUNT}.")
        return False
    print(f"All {count} cases of {len(passed)} operators passed, in {seconds:.0f} s.")
    return True
