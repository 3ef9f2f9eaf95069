"""Tables whose rows time two calls in one process, and divide the first by the second."""

from benchmarks.case import Call
from benchmarks.contender import median_seconds
from benchmarks.report import table


def _alternate(*calls: Call) -> list[float]:
    """The best of several turns each, so that all meet the same noise."""
    turns = [[median_seconds(call, 0.03) for call in calls] for _ in range(7)]
    return [min(times) for times in zip(*turns, strict=True)]


def pair_row(label: str, first: Call, second: Call) -> list[str]:
    a, b = _alternate(first, second)
    return [label, f"{a * 1e6:.1f}", f"{b * 1e6:.1f}", f"{a / b:.2f}"]


def pair_table(rows: list[list[str]]) -> str:
    return table(["microseconds", "first", "second", "ratio"], rows)
