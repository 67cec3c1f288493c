"""Fills in one of the templates from the list of routines."""

import argparse
from collections.abc import Callable
from pathlib import Path
from string import Template

import cula
import drop_in
import fortran
from model import Routine
from routines import BATCHES, ROUTINES

FILLERS: dict[str, Callable[[list[Routine]], dict[str, str]]] = {
    "entry_points.cpp.in": drop_in.source,
    "cula.h.in": cula.header,
    "routines.cpp.in": cula.source,
    "hyla.f90.in": lambda routines: fortran.module([*routines, *BATCHES]),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("template", type=Path)
    parser.add_argument("output", type=Path)
    options = parser.parse_args()
    template = Template(options.template.read_text(encoding="ascii"))
    options.output.write_text(template.substitute(FILLERS[options.template.name](ROUTINES)), encoding="ascii")


if __name__ == "__main__":
    main()
