"""The Python package's table of the device interface."""

from model import (
    Argument,
    Array,
    IntOut,
    Letter,
    Matrix,
    RealIn,
    RealOut,
    Routine,
    ScalarIn,
    Selector,
)


def code_of(argument: Argument) -> str:
    """_routines.py.in explains the codes."""
    if isinstance(argument, Array):
        return "M" if isinstance(argument, Matrix) else "V"
    return {Letter: "c", RealIn: "r", ScalarIn: "t", IntOut: "p", RealOut: "p", Selector: "p"}.get(type(argument), "i")


def ending_of(routine: Routine) -> str:
    return "batch" if routine.is_batch else "norm" if routine.is_norm else "blas" if routine.is_blas else "info"


def module(routines: list[Routine]) -> dict[str, str]:
    rows = (
        f'    ("{routine.name}", "{precision}"): '
        f'("{routine.full_name(precision)}", "{"".join(map(code_of, routine.listed))}", "{ending_of(routine)}"),'
        for routine in routines
        if not routine.has_superb
        for precision in routine.precisions
    )
    return {"rows": "\n".join(rows)}
