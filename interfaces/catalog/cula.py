"""CULA's routines: their declarations, and bodies that call Hyla's."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator

from model import PRECISIONS, Argument, Array, Integers, IntOut, Letter, RealIn, RealOut, Reals, Routine, real_of

SCALARS = dict(zip(PRECISIONS, ("Float", "Double", "FloatComplex", "DoubleComplex")))


def type_of(argument: Argument, precision: str, prefix: str) -> str:
    if isinstance(argument, Array):
        entry = prefix + {Integers: "Int", Reals: SCALARS[real_of(precision)]}.get(type(argument), SCALARS[precision])
        return f"const {entry}*" if argument.intent == "in" else f"{entry}*"
    real = "cula" + SCALARS[real_of(precision)]
    return {Letter: "char", RealIn: real, RealOut: f"{real}*", IntOut: "int*"}.get(type(argument), "int")


def functions(routines: list[Routine]) -> Iterator[tuple[str, str]]:
    """The signature and the body of each."""
    for routine in (routine for routine in routines if routine.in_cula):
        for prefix in ("cula", "culaDevice"):
            for precision in routine.precisions:
                name = routine.full_name(precision)
                arguments = [*routine.arguments, *[RealOut("result")] * routine.is_norm]
                parameters = ", ".join(f"{type_of(a, precision, prefix)} {a.name}" for a in arguments)
                passed = ", ".join([argument.name for argument in routine.arguments] + ["nullptr"] * routine.has_superb)
                if prefix == "cula":
                    call = f"hyla_{name}(HYLA_COL_MAJOR, {passed})"
                else:
                    call = f"hyla_device_{name}(nullptr, {passed}{'' if routine.is_norm else ', nullptr'})"
                if routine.is_norm:
                    body = f"run_norm(__func__, result, {len(arguments)}, [&] {{ return {call}; }})"
                else:
                    body = f"run(__func__, [&] {{ return {call}; }})"
                yield f"culaStatus {prefix}{name.capitalize()}({parameters})", body


def header(routines: list[Routine]) -> dict[str, str]:
    declarations = (f"HYLA_API {signature};" for signature, _ in functions(routines))
    return {"routines": "\n".join(textwrap.fill(line, 110, subsequent_indent="    ") for line in declarations)}


def source(routines: list[Routine]) -> dict[str, str]:
    return {"routines": "\n".join(f"{signature} {{\n  return {body};\n}}" for signature, body in functions(routines))}
