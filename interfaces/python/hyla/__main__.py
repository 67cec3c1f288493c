"""Runs a Python program with hyla.accelerate() and the drop-in, as do the Python processes that it starts."""

import argparse
import os
import sys

from hyla._command import become_command
from hyla._installation import PACKAGE


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m hyla",
        usage="%(prog)s [--report] (SCRIPT | -m MODULE | -c CODE) [ARGUMENT...]",
        description=__doc__,
        allow_abbrev=False,
    )
    parser.add_argument(
        "--report", action="store_true", help="at the end, print which calls ran where and for how long"
    )
    parser.add_argument("-m", nargs=argparse.REMAINDER, help="run a module, as Python's own -m does")
    parser.add_argument("-c", nargs=argparse.REMAINDER, help="run this code")
    parser.add_argument("script", nargs=argparse.REMAINDER, metavar="SCRIPT", help="a file, or - for standard input")
    # All from the first other word on is the program's, even `--`.
    given = sys.argv[1:]
    own = next((i for i, word in enumerate(given) if not word.startswith("--") and word != "-h"), len(given))
    options = parser.parse_args(given[:own])
    if own == len(given):
        parser.error("name a script, or a module after -m")

    # Python itself runs the program, so that all about it is as usual. It imports sitecustomize first.
    if sys.flags.ignore_environment or sys.flags.no_site:
        parser.error("Python's options -E, -I and -S keep hyla.accelerate() from starting; call it in the program")
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(PACKAGE / "_startup"), os.getenv("PYTHONPATH")]))
    before = sys.orig_argv[1 : len(sys.orig_argv) - len(given)]
    python_options = before[:-2] if before[-2:-1] == ["-m"] else before[:-1]
    become_command(["run", *["--report"] * options.report, "--", sys.executable, *python_options, *given[own:]])


if __name__ == "__main__":
    main()
