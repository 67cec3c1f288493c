"""The table of routines in docs/interfaces.md."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from model import Routine

INTERFACES = ("host", "device", "drop-in", "Fortran", "CULA")


def row(names: Iterable[str], precisions: Iterable[str], interfaces: Sequence[str], does: str) -> str:
    marks = ("yes" if interface in interfaces else "no" for interface in INTERFACES)
    return f"| {', '.join(f'`{name}`' for name in names)} | {' '.join(precisions)} | {' | '.join(marks)} | {does} |"


def rows(routines: list[Routine]) -> Iterator[str]:
    for does, group in groupby(routines, key=lambda routine: routine.does):
        kin = list(group)
        interfaces = ("host", "device", "Fortran") if kin[0].is_batch else INTERFACES
        if kin[0].is_mixed:
            yield row((routine.name.removeprefix("mixed_") for routine in kin), ("ds", "zc"), interfaces, does)
        elif kin[0].if_complex:
            yield row((routine.name for routine in kin), "sd", interfaces, does)
            yield row((routine.if_complex for routine in kin), "cz", interfaces, "the same")
        else:
            yield row((routine.name for routine in kin), "sdcz", interfaces, does)


def table(routines: list[Routine], blas: Sequence[tuple[Sequence[str], str, str]]) -> str:
    titles = ("routine", "precisions", *INTERFACES, "does")
    lines = [f"| {' | '.join(titles)} |", "|---" * len(titles) + "|", *rows(routines)]
    lines += (row(names, precisions, ["drop-in"], does) for names, precisions, does in blas)
    return "\n".join(lines) + "\n"
