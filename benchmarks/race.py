"""Times all contenders on one case after another, in short turns, so all meet the same noise."""

import statistics
import sys
from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field

import numpy as np

from benchmarks.case import Array
from benchmarks.contender import COPY, OURS, REFERENCE, UNCACHED, AnyCase, Contender, started

# A row whose lead may be below this is prepared and timed again, up to so many times in all.
_SAFE_LEAD = 1.1
_MOST_ATTEMPTS = 3


@dataclass
class Row:
    case: AnyCase
    # The seconds of each round, for the contenders whose result is right.
    turns: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    errors: dict[str, float] = field(default_factory=dict)

    def seconds(self, name: str) -> float:
        return statistics.median(self.turns[name])

    @property
    def best_peer(self) -> str:
        return min(self.turns.keys() - {OURS, UNCACHED, COPY}, key=self.seconds)

    def leads(self, name: str = OURS) -> list[float]:
        """The quartiles of the best peer's time over ours, round by round."""
        ratios = np.divide(self.turns[self.best_peer], self.turns[name])
        return [float(quartile) for quartile in np.percentile(ratios, (25, 50, 75))]

    def lead(self, name: str = OURS) -> float:
        return self.leads(name)[1]


def geomean_lead(rows: list[Row], name: str = OURS) -> float:
    return statistics.geometric_mean(row.lead(name) for row in rows)


def _qualifies(row: Row, name: str, contender: Contender, expected: Array) -> bool:
    """Prepares the case, and checks the result."""
    sample = contender.prepare(row.case)
    if sample is NotImplemented or sample is None:
        return sample is None
    error = row.errors[name] = float(np.abs(sample.astype(np.float64) - expected).max())
    share = 0 if sample.dtype.kind in "iu" else 1e-2 if row.case.dtype == "float16" else 1e-3
    is_right = bool(error <= share * np.abs(expected).max())
    if not is_right and name in (OURS, UNCACHED):
        sys.exit(f"{row.case.name}: our result is off by {error}")
    return is_right


def _race_one(case: AnyCase, expected: Array, entrants: dict[str, Contender], rounds: int) -> Row:
    row = Row(case)
    for _ in range(_MOST_ATTEMPTS):
        entrants = {
            name: one for name, one in entrants.items() if _qualifies(row, name, one, expected)
        }
        for _ in range(rounds):
            for name, contender in entrants.items():
                row.turns[name].append(contender.take_turn())
        if rounds == 0 or row.leads()[0] >= _SAFE_LEAD:
            break
    return row


def race(cases: Sequence[AnyCase], names: list[str], threads: int, rounds: int) -> list[Row]:
    """With no rounds, finds only the errors."""
    with ExitStack() as stack:
        reference = stack.enter_context(started(REFERENCE, threads))
        contenders = {name: stack.enter_context(started(name, threads)) for name in names}
        rows = []
        for number, case in enumerate(cases, 1):
            print(f"{number}/{len(cases)} {case.name}", file=sys.stderr)
            expected = reference.prepare(case).astype(np.float64)
            rows.append(_race_one(case, expected, contenders, rounds))
        return rows
