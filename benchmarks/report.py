"""The results as Markdown tables and a chart."""

import importlib.metadata
import platform
import re
import statistics
from collections.abc import Iterable
from pathlib import Path

from benchmarks.contender import COPY, OURS, PEERS
from benchmarks.race import Row, geomean_lead


def table(header: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    names = list(header)
    lines = [names, ["---", *["--:"] * (len(names) - 1)], *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def setting(threads: int) -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    versions = [f"{name} {importlib.metadata.version(name)}" for name in (*PEERS, "numpy")]
    return (
        f"{model[1] if model else platform.machine()}, {threads} threads;"
        f" Python {platform.python_version()}, {', '.join(versions)}.\n"
    )


def _milliseconds(row: Row, name: str) -> str:
    if name in row.seconds:
        return f"{row.seconds[name] * 1e3:.3f}"
    return "wrong" if name in row.errors else "-"


def times(rows: list[Row], contenders: list[str]) -> str:
    cells = (
        [row.case.name, *(_milliseconds(row, name) for name in contenders), f"{row.lead:.2f}"]
        for row in rows
    )
    over_copy = [row.seconds[OURS] / row.seconds[COPY] for row in rows if COPY in row.seconds]
    summary = (
        f"Lead over each case's fastest peer: geomean **{geomean_lead(rows):.2f}**,"
        f" worst {min(row.lead for row in rows):.2f}."
    )
    if over_copy:
        summary += f" Time over the copy: geomean {statistics.geometric_mean(over_copy):.2f}."
    return f"{summary}\n\n{table(['milliseconds', *contenders, 'lead'], cells)}"


def errors(rows: list[Row]) -> str:
    names = (OURS, *PEERS)
    cells = (
        [row.case.name, *(f"{row.errors[n]:.1e}" if n in row.errors else "-" for n in names)]
        for row in rows
    )
    return table(["largest error of y", *names], cells)


def chart(rows: list[Row], peers: Iterable[str], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 1 + 0.22 * len(rows)), layout="constrained")
    axes = figure.subplots()
    leads = [row.lead for row in rows]
    bars = axes.barh([row.case.name for row in rows], [n - 1 for n in leads], left=1)
    axes.bar_label(bars, [f"{lead:.1f}" for lead in leads], padding=2, fontsize=8)
    axes.set_xscale("log")
    ticks = [tick for tick in (0.5, 1, 2, 4, 8, 16, 32, 64) if tick < 2 * max(leads)]
    axes.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    axes.set_xlim(min(*leads, 1) * 0.8, max(leads) * 1.3)
    axes.set_ylim(len(rows) - 0.3, -0.7)
    axes.minorticks_off()
    axes.axvline(1, color="black", linewidth=0.8)
    axes.tick_params(labelsize=8)
    axes.spines[["top", "right"]].set_visible(False)
    title = f"Times as fast as the best of {', '.join(peers)} (geomean {geomean_lead(rows):.1f})"
    figure.suptitle(title, fontsize=11)
    figure.savefig(path, dpi=100)
