#!/usr/bin/env python3
"""Runs a file of Python programs alone, under `hyla run` and under `python -m hyla`, and prints the gains.

The package hyla must be installed. The file prints a line for each program: its name, its seconds, `s` and `ok`.
"""

import argparse
import re
import statistics
import subprocess
import sys
from pathlib import Path

WAYS = {
    "alone": [sys.executable],
    "hyla run": [sys.executable, "-c", "from hyla._command import run_command; run_command()", "run", sys.executable],
    "-m hyla": [sys.executable, "-m", "hyla"],
}


def seconds_of(command: list[str]) -> dict[str, float]:
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{done.stdout}{' '.join(command)} failed.")
    lines = re.findall(r"^(\w+) +([\d.]+) s +ok\b", done.stdout, re.MULTILINE)
    return {name: float(seconds) for name, seconds in lines}


def print_row(name: str, seconds: list[float]) -> None:
    with_hyla = "".join(f"{1e3 * each:12.0f}{seconds[0] / each:7.1f}x" for each in seconds[1:])
    print(f"{name:28}{1e3 * seconds[0]:12.0f}{with_hyla}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1, help="of each way, in turns; the median counts (default: 1)")
    parser.add_argument("program", nargs=argparse.REMAINDER, help="the file and its arguments (default: programs.py)")
    options = parser.parse_args()
    program = options.program or [str(Path(__file__).with_name("programs.py"))]
    runs = [[seconds_of([*start, *program]) for start in WAYS.values()] for _ in range(options.runs)]
    rows = {
        name: [max(statistics.median(run[way][name] for run in runs), 1e-4) for way in range(len(WAYS))]
        for name in runs[0][0]
    }
    print(f"{'ms':28}{'alone':>12}{'hyla run':>12}{'-m hyla':>20}")
    for name, seconds in rows.items():
        print_row(name, seconds)
    columns = list(zip(*rows.values(), strict=True))
    print_row("in all", [sum(column) for column in columns])
    print_row("geometric mean", [statistics.geometric_mean(column) for column in columns])


if __name__ == "__main__":
    main()
