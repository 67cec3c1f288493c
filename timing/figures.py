#!/usr/bin/env python3
"""Measures the tables of docs/performance.md: each that follows a block of `hyla time` commands is rewritten."""

import argparse
import csv
import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

Row = dict[str, str]

ROOT = Path(__file__).resolve().parent.parent
COMMANDS_AND_TABLE = re.compile(r"```sh\n((?:hyla time .*\n)+)```\n(?:\n(?:\|.*\n)+)?")
MOST_COLUMNS = 4
# The options that say nothing about the problem.
UNLABELLED = ("--sizes", "--with", "--runs")


def measure(hyla: Path, command: str) -> list[Row]:
    words = [str(hyla), *command.split()[1:], "--no-gemm", "--csv"]
    result = subprocess.run(words, stdout=subprocess.PIPE, text=True, check=False)
    if result.returncode != 0:
        sys.exit(f"{command} ended with status {result.returncode}")
    return list(csv.DictReader(result.stdout.splitlines()))


def digits(value: float, count: int) -> str:
    """At least so many significant ones, and no exponent."""
    exponent = int(f"{value:.{count - 1}e}".split("e")[1])
    return f"{value:.{max(0, count - 1 - exponent)}f}"


def time_and_residual(row: Row) -> str:
    residual = digits(float(row["residual"]), 1) if row["check"] == "ok" else "fails"
    return f"{digits(float(row['ms']), 3)} ({residual})"


def cell(rows: list[Row]) -> str:
    """The last row is the one that is compared with the fastest of the others that pass."""
    times = " / ".join(map(time_and_residual, rows))
    others = [float(row["ms"]) for row in rows[:-1] if row["check"] == "ok"]
    if not others:
        return times
    gain = min(others) / float(rows[-1]["ms"])
    return f"{times}, **{digits(gain, 3)}**" if gain >= 1 else f"{times}, {gain:.2f}"


def options_of(command: str) -> list[str]:
    options = re.findall(r"--\S+(?: [^-]\S*)?", command)
    return [option for option in options if option.split()[0] not in UNLABELLED]


def calls(rows: list[Row], command: str) -> Iterator[tuple[str, list[Row]]]:
    """Each routine's rows at one size. A mixed-precision solver's include the plain one's, and its best peer."""
    waiting: list[Row] = []
    for row in rows:
        waiting.append(row)
        if row["contender"].startswith("hyla") and row["routine"] in command.split():
            peers = sorted(
                (each for each in waiting if each["contender"] == "cusolver"),
                key=lambda each: (each["check"] != "ok", float(each["ms"])),
            )
            yield row["routine"], [each for each in waiting if each not in peers[1:]]
            waiting = []


def table(results: dict[str, list[Row]]) -> str:
    shared = set.intersection(*(set(options_of(command)) for command in results))
    cells: dict[str, dict[str, str]] = defaultdict(dict)
    for command, rows in results.items():
        own = "".join(f", `{option}`" for option in options_of(command) if option not in shared)
        for routine, call in calls(rows, command):
            cells[call[-1]["size"].replace("x", " x ") + own][routine] = cell(call)
    routines = list(dict.fromkeys(routine for row in cells.values() for routine in row))
    lines = [["", *routines], *([size, *(row.get(name, "") for name in routines)] for size, row in cells.items())]
    if len(routines) > max(MOST_COLUMNS, len(cells)):
        lines = [list(column) for column in zip(*lines)]
    text = ["| " + " | ".join(line) + " |\n" for line in lines]
    return "".join([text[0], "|---" * len(lines[0]) + "|\n", *text[1:]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="a JSON file of all rows; a command that it holds is not run again")
    parser.add_argument("--page", type=Path, default=ROOT / "docs/performance.md")
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    options = parser.parse_args()
    known: dict[str, list[Row]] = json.loads(options.results.read_text()) if options.results.exists() else {}

    def with_new_table(match: re.Match[str]) -> str:
        commands = match[1].splitlines()
        for command in commands:
            if command not in known:
                print(command, flush=True)
                known[command] = measure(options.build.resolve() / "hyla", command)
                options.results.write_text(json.dumps(known))
        return f"```sh\n{match[1]}```\n\n{table({command: known[command] for command in commands})}"

    page = COMMANDS_AND_TABLE.sub(with_new_table, options.page.read_text(encoding="utf-8"))
    options.page.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    try:
        main()
    except (OSError, json.JSONDecodeError) as error:
        sys.exit(str(error))
