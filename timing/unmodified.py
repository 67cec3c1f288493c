#!/usr/bin/env python3
"""Times a program that makes only small calls, alone and under `hyla run`, in turns."""

import argparse
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Union

Command = list[Union[str, Path]]
Times = dict[str, float]
Summary = Callable[[list[float]], float]


def own_times(command: Command) -> Times:
    """For a program that prints a label, a tab and a time on each line."""
    lines = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()
    return {label: float(value) for label, value in (line.split("\t") for line in lines)}


def whole_time(command: Command) -> Times:
    start = time.perf_counter()
    subprocess.run(command, check=True)
    return {"start, one call and exit, ms": 1e3 * (time.perf_counter() - start)}


def compare(hyla: Path, command: Command, measure: Callable[[Command], Times], runs: int, summary: Summary) -> None:
    samples: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    commands: list[Command] = [command, [hyla, "run", *command]]
    for _ in range(runs):
        for side, words in enumerate(commands):
            for label, value in measure(words).items():
                samples[label][side].append(value)
    for label, sides in samples.items():
        alone, with_hyla = (summary(side) for side in sides)
        print(f"{label:38}{alone:11.2f}{with_hyla:11.2f}{with_hyla - alone:11.2f}{alone / with_hyla:9.2f}", flush=True)


def main() -> None:
    here = Path(__file__).resolve().parent
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=here.parent / "build", help="the build folder")
    options = parser.parse_args()
    hyla, small_calls = options.build.resolve() / "hyla", options.build.resolve() / "timing/small_calls"

    print(f"{'':38}{'alone':>11}{'hyla run':>11}{'added':>11}{'speed-up':>9}")
    compare(hyla, [small_calls, "once"], whole_time, 101, statistics.median)
    # The best of each, since a shared core's speed swings by more than the drop-in adds.
    compare(hyla, [small_calls], own_times, 15, min)


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
