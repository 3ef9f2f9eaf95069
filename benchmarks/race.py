"""Rounds of all contenders over a list of cases."""

import math
import pickle
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from benchmarks.contender import COPY, OURS, REFERENCE, AnyCase, Assignment


@dataclass
class Row:
    case: AnyCase
    seconds: dict[str, float] = field(default_factory=dict)  # the best round's median
    errors: dict[str, float] = field(default_factory=dict)

    @property
    def best_peer(self) -> float:
        peers = self.seconds.keys() - {OURS, COPY}
        return min((self.seconds[peer] for peer in peers), default=math.nan)

    @property
    def lead(self) -> float:
        return self.best_peer / self.seconds[OURS]


def geomean_lead(rows: list[Row]) -> float:
    return statistics.geometric_mean(row.lead for row in rows)


def _in_own_process(assignment: Assignment) -> dict[AnyCase, Any]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "assignment")
        path.write_bytes(pickle.dumps(assignment))
        program = "from benchmarks.contender import main; main()"
        subprocess.run([sys.executable, "-c", program, path], check=True)
        results: dict[AnyCase, Any] = pickle.loads(path.read_bytes())
    return results


def race(cases: Sequence[AnyCase], contenders: list[str], threads: int, rounds: int) -> list[Row]:
    print("computing the references", file=sys.stderr)
    samples = _in_own_process(Assignment(REFERENCE, cases, threads, None))
    rows = {case: Row(case) for case in cases}
    for number in range(1, rounds + 1):
        for name in contenders:
            print(f"round {number} of {rounds}: {name}", file=sys.stderr)
            for case, outcome in _in_own_process(Assignment(name, cases, threads, samples)).items():
                row = rows[case]
                row.errors[name] = outcome.error
                if outcome.seconds is not None:
                    row.seconds[name] = min(outcome.seconds, row.seconds.get(name, math.inf))
                elif name == OURS:
                    sys.exit(f"{case.name}: our result is off by {outcome.error}")
    return list(rows.values())
