"""The results as Markdown, charts and a CSV file."""

import csv
import importlib.metadata
import platform
import re
import statistics
from collections.abc import Iterable
from pathlib import Path

from benchmarks.contender import COPY, OURS, PEERS, UNCACHED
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
    if name in row.turns:
        return f"{row.seconds(name) * 1e3:.4g}"
    return "wrong" if name in row.errors else ""


def summary(rows: list[Row]) -> str:
    """One line, and every row that loses."""
    spreads = [row.leads()[2] / row.leads()[0] - 1 for row in rows]
    text = f"{len(rows)} cases: geomean lead **{geomean_lead(rows):.2f}**"
    if UNCACHED in rows[0].turns:
        text += f", or {geomean_lead(rows, UNCACHED):.2f} uncached"
    text += f"; worst {min(row.lead() for row in rows):.2f}"
    if ratios := [row.seconds(OURS) / row.seconds(COPY) for row in rows if COPY in row.turns]:
        text += f"; {statistics.geometric_mean(ratios):.2f} times the copy"
    text += f"; median spread {statistics.median(spreads):.0%}.\n"
    losses = [
        [row.case.name, row.best_peer, "{1:.2f} ({0:.2f} to {2:.2f})".format(*row.leads())]
        for row in rows
        if round(row.lead(), 2) < 1
    ]
    return f"{text}\n{table(['Losing case', 'To', 'Lead'], losses)}" if losses else text


def write_csv(suites: dict[str, list[Row]], path: Path) -> None:
    names = (OURS, UNCACHED, *PEERS, "numpy", COPY)
    with path.open("w", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        leads = ("lead, lower quartile", "lead", "lead, upper quartile")
        writer.writerow(["suite", "case", *(f"{name} ms" for name in names), *leads, "rounds"])
        for suite, rows in suites.items():
            for row in rows:
                times = (_milliseconds(row, name) for name in names)
                quartiles = (f"{lead:.2f}" for lead in row.leads())
                writer.writerow([suite, row.case.name, *times, *quartiles, len(row.turns[OURS])])


def errors(rows: list[Row]) -> str:
    names = (OURS, *PEERS)
    cells = (
        [row.case.name, *(f"{row.errors[n]:.1e}" if n in row.errors else "-" for n in names)]
        for row in rows
    )
    return table(["largest error of y", *names], cells)


def chart(rows: list[Row], peers: Iterable[str], path: Path) -> None:
    """A line for each operator, with a dot for each of its cases."""
    from matplotlib.figure import Figure

    operators = [row.case.name.split()[0] for row in rows]
    lines = len(set(operators))
    leads = [row.lead() for row in rows]
    figure = Figure(figsize=(7, 0.8 + 0.17 * lines), layout="constrained")
    axes = figure.subplots()
    colours = ["tab:blue" if lead >= 1 else "tab:red" for lead in leads]
    axes.scatter(leads, operators, s=18, c=colours, alpha=0.7, linewidths=0)
    axes.set_xscale("log")
    ticks = [tick for tick in (0.5, 1, 2, 4, 8, 16, 32, 64) if tick < 2 * max(leads)]
    axes.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    axes.set_xlim(min(*leads, 1) * 0.8, max(leads) * 1.3)
    axes.set_ylim(lines - 0.3, -0.7)
    axes.minorticks_off()
    axes.axvline(1, color="black", linewidth=0.8)
    axes.grid(axis="y", linewidth=0.3)
    axes.tick_params(labelsize=8)
    axes.spines[["top", "right"]].set_visible(False)
    title = f"Times as fast as the best of {', '.join(peers)} (geomean {geomean_lead(rows):.1f})"
    figure.suptitle(title, fontsize=10)
    figure.savefig(path, dpi=100)
