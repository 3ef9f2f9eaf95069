"""Times aclnn_py beside its peers, and writes summaries, charts and a CSV file of every row."""

import argparse
import os
from pathlib import Path

from benchmarks import report
from benchmarks.contender import COPY, OURS, PEERS, RIVALS, UNCACHED
from benchmarks.race import Row, race
from benchmarks.suites import ACCURACY, SUITES

PARTS = [*SUITES, "accuracy", "scaling", "tensor-scaling"]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)}; by default all")
    parser.add_argument("--only", default="", help="keep the cases whose name has this text")
    parser.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--output", type=Path, default=Path("build/bench"), help="a folder")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"{', '.join(unknown)} is not among {', '.join(PARTS)}")
    if min(arguments.threads, arguments.rounds) < 1:
        parser.error("--threads and --rounds must be positive")
    return arguments


def run_part(part: str, arguments: argparse.Namespace, results: dict[str, list[Row]]) -> str:
    """Returns the summary, and adds any rows to `results`."""
    if part == "scaling":
        from benchmarks import scaling

        return scaling.measure(arguments.threads)
    if part == "tensor-scaling":
        from benchmarks.tensor.scaling import measure

        return measure(arguments.threads)
    if part == "accuracy":
        return report.errors(race(ACCURACY, [OURS, *PEERS], arguments.threads, 0))
    cases = [case for case in SUITES[part] if arguments.only in case.name]
    if not cases:
        return f"No case has {arguments.only!r} in its name.\n"
    contenders = [OURS, *RIVALS.get(part, (UNCACHED, *PEERS, COPY))]
    peers = [name for name in contenders if name not in (OURS, UNCACHED, COPY)]
    rows = results[part] = race(cases, contenders, arguments.threads, arguments.rounds)
    report.chart(rows, peers, arguments.output / f"{part}.png")
    report.write_csv(results, arguments.output / "rows.csv")
    return report.summary(rows)


def main() -> None:
    arguments = parse_arguments()
    arguments.output.mkdir(parents=True, exist_ok=True)
    setting = report.setting(arguments.threads)
    print(setting)
    results: dict[str, list[Row]] = {}
    for part in arguments.parts or PARTS:
        text = run_part(part, arguments, results)
        print(f"\n## {part}\n\n{text}", flush=True)
        (arguments.output / f"{part}.md").write_text(f"{setting}\n{text}")
    print(f"The summaries, the charts and rows.csv are in {arguments.output}.")


main()
