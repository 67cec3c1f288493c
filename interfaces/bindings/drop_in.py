"""The drop-in's entry points: a template for each routine, and a short export for each of its names."""

from __future__ import annotations

from dataclasses import dataclass

from model import (
    PRECISIONS,
    Argument,
    Array,
    Integers,
    IntIn,
    IntOut,
    Letter,
    RealIn,
    RealOut,
    Reals,
    Routine,
    Size,
    Space,
    Stride,
)

SCALARS = dict(zip(PRECISIONS, ("float", "double", "std::complex<float>", "std::complex<double>")))


@dataclass(frozen=True)
class Naming:
    pattern: str
    kind: str  # a value of Symbol::Kind
    integer: str = "Int"

    @property
    def is_fortran(self) -> bool:
        return not self.pattern.startswith("LAPACKE")


NAMINGS = (
    Naming("LAPACKE_{}", "screened"),
    Naming("LAPACKE_{}_work", "standard"),
    Naming("{}_", "standard"),
    Naming("scipy_{}_", "renamed"),  # SciPy's wheels
    Naming("scipy_{}_64_", "renamed", "Index"),  # NumPy's wheels
    Naming("{}_64_", "renamed", "Index"),  # Julia, and NumPy's wheels before 2.0
)


def is_scalar(argument: Argument) -> bool:
    return not isinstance(argument, (Array, RealOut, IntOut))


def is_integer(argument: Argument) -> bool:
    return isinstance(argument, (Size, Stride, IntIn))


def type_of(argument: Argument, integer: str, scalar: str, size: str) -> str:
    if isinstance(argument, Array):
        entry = {Integers: integer, Reals: f"Real<{scalar}>"}.get(type(argument), scalar)
        return f"const {entry}*" if argument.intent == "in" else f"{entry}*"
    if is_integer(argument):
        return size
    return {Letter: "char", RealIn: f"Real<{scalar}>", RealOut: f"Real<{scalar}>*", IntOut: f"{integer}*"}[
        type(argument)
    ]


def type_of_space(space: Space, integer: str, scalar: str) -> str:
    return {"work": scalar, "rwork": f"Real<{scalar}>", "iwork": integer}[space.name] + "*" if space.least else "void*"


def gains(routine: Routine, scalar: str, tuning: str, values: dict[str, str]) -> str:
    name, arguments = routine.gains.rstrip(")").split("(")
    return f"gains::{name}<{scalar}>({tuning}, {', '.join(values.get(a, a) for a in arguments.split(', '))})"


def template(routine: Routine) -> str:
    """What every name of the routine does with a call that it does not pass straight on."""
    parameters = [f"{type_of(a, 'I', 'T', 'Index')} {a.name}" for a in routine.arguments]
    passed = ["layout"]
    before, after = [], []
    for argument in routine.arguments:
        if isinstance(argument, (Integers, IntOut)):
            count = argument.rows if isinstance(argument, Integers) else "1"
            before.append(f"NarrowIntegers narrow_{argument.name}({argument.name}, {count});")
            passed.append(f"narrow_{argument.name}.data()")
            if isinstance(argument, IntOut) or argument.intent != "in":
                after.append(f"if (offer.taken() || offer.overwritten) narrow_{argument.name}.widen();")
        else:
            passed.append(f"narrow({argument.name})" if is_integer(argument) else argument.name)
    if routine.has_superb:
        parameters.append("Real<T>* superb")
        passed.append("superb")
    names = ", ".join(f"hyla_{routine.full_name(precision)}" for precision in PRECISIONS)
    call = f"reinterpret_cast<decltype(by_precision<T>({names}))>(function)({', '.join(passed)});"
    if routine.is_norm:
        parameters.append("Real<T>* value")
        call = f"*value = {call}"
    reported = [space for space in routine.spaces if space.least]
    for space in reported:
        parameters += [f"{type_of_space(space, 'I', 'T')} {space.name}", f"std::optional<Index> l{space.name}"]
    spaces = ", ".join(f"workspace({space.name}, l{space.name}, {space.least})" for space in reported)
    sizes = ", ".join(f'{{"{size.name}", {size.name}}}' for size in routine.sizes)
    body = "\n    ".join([*before, call, *after])
    return f"""
template <Scalar T, class I>
[[gnu::noinline]] Index {routine.name}(Entry entry, Twin twin, int layout, {", ".join(parameters)}) {{
  const auto own = [&](void* function, [[maybe_unused]] const Offer& offer) {{
    {body}
  }};
  const bool large = {gains(routine, "T", "settings().tuning", {})};
  return serve({{entry, {{{{{sizes}}}}}, large, own, twin, {{{spaces}}}}});
}}
"""


def export(routine: Routine, precision: str, number: int, naming: Naming) -> str:
    scalar, fortran = SCALARS[precision], naming.is_fortran
    size = naming.integer if fortran else "Word"
    parameters = {} if fortran else {"layout": "int"}
    values = {}

    def add(argument: Argument) -> None:
        kind = type_of(argument, naming.integer, scalar, size)
        by_reference = fortran and is_scalar(argument)
        parameters[argument.name] = f"const {kind}*" if by_reference else kind
        if by_reference:
            values[argument.name] = f"*{argument.name}"
        else:
            values[argument.name] = f"Int({argument.name})" if is_integer(argument) else argument.name

    last = [argument for argument in routine.arguments if isinstance(argument, IntOut) and argument.last]
    for argument in routine.arguments:
        if argument not in last:
            add(argument)
    high_level = naming.kind == "screened"
    if routine.has_superb and high_level:
        add(Reals("superb", ""))
    elif routine.has_superb:
        values["superb"] = "nullptr"
    for space in routine.spaces:
        taken = not high_level and space in routine.spaces_of(precision)
        if taken:
            parameters[space.name] = type_of_space(space, naming.integer, scalar)
        if space.least:
            values[space.name] = space.name if taken else "nullptr"
            values["l" + space.name] = "any_length" if taken else "std::nullopt"
        if taken and space.takes_length:
            add(Size("l" + space.name))
    for argument in last:
        add(argument)
    if fortran and not routine.is_norm:
        parameters["info"] = f"{size}*"

    forwarded = list(parameters)
    if "lwork" in parameters:
        in_query = {"lwork": f"query_size<{size}>()" if fortran else "Word{-1}"}
        for argument in routine.arguments:
            if not is_scalar(argument):
                in_query[argument.name] = f"stand_in({argument.name})"
        forwarded = [f"query ? {in_query[name]} : {name}" if name in in_query else name for name in forwarded]
    if fortran:
        forwarded += ["string_length" for argument in routine.arguments if isinstance(argument, Letter)]
    result = f"Real<{scalar}>" if routine.is_norm else "void" if fortran else "Word"
    forward = f"entry.binding->forward<{result}>({', '.join(forwarded)})"
    passed = ["HYLA_COL_MAJOR" if fortran else "layout", *values.values(), *["&value"] * routine.is_norm]
    own = f"{routine.name}<{scalar}, {naming.integer}>(entry, twin, {', '.join(passed)})"
    choice = f"shortcut != nullptr && !{gains(routine, scalar, '*shortcut', values)} ? twin(false) : {own}"
    if routine.is_norm:
        start, twin, end = f"{result} value = 0;", f"value = {forward}; return 0;", f"{choice};\n  return value;"
    elif fortran:
        start, twin, end = "", f"{forward}; return *info;", f"*info = {choice};"
    else:
        start, twin, end = "", f"return Int({forward});", f"return {choice};"
    if "lwork" in parameters:
        twin = f"StandIns stand_in; {twin}"
    name = naming.pattern.format(routine.full_name(precision))
    identity = f'"{name}", "{routine.full_name(precision)}", {number}, Symbol::{naming.kind}'
    return f"""
extern "C" HYLA_API {result} {name}({", ".join(f"{kind} {name}" for name, kind in parameters.items())}) {{
  static constinit Symbol symbol({identity});
  const Entry entry{{symbol, symbol.binding_for(__builtin_return_address(0))}};
  const Tuning* const shortcut = entry.shortcut();{start and " " + start}
  const auto twin = [&]([[maybe_unused]] bool query) -> Index {{ {twin} }};
  {end}
}}
"""


def source(routines: list[Routine]) -> dict[str, str]:
    variants = [(routine, precision) for routine in routines for precision in routine.precisions]
    return {
        "count": str(len(variants)),
        "templates": "".join(map(template, routines)),
        "exports": "".join(
            export(routine, precision, number, naming)
            for number, (routine, precision) in enumerate(variants)
            for naming in NAMINGS
        ),
    }
