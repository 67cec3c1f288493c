"""The drop-in's entry points: a template for each routine, and a short export for each of its names."""

from __future__ import annotations

from dataclasses import dataclass

from model import PRECISIONS, Argument, Array, Letter, Pivots, RealIn, RealOut, Routine, Size, Stride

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
    return not isinstance(argument, (Array, RealOut))


def is_integer(argument: Argument) -> bool:
    return isinstance(argument, (Size, Stride))


def type_of(argument: Argument, integer: str, scalar: str, size: str) -> str:
    if isinstance(argument, Array):
        entry = integer if isinstance(argument, Pivots) else scalar
        return f"const {entry}*" if argument.intent == "in" else f"{entry}*"
    if is_integer(argument):
        return size
    return {Letter: "char", RealIn: f"Real<{scalar}>", RealOut: f"Real<{scalar}>*"}[type(argument)]


def gains(routine: Routine, scalar: str, tuning: str, values: dict[str, str]) -> str:
    name, arguments = routine.gains.rstrip(")").split("(")
    return f"gains::{name}<{scalar}>({tuning}, {', '.join(values.get(a, a) for a in arguments.split(', '))})"


def template(routine: Routine) -> str:
    """What every name of the routine does with a call that it does not pass straight on."""
    parameters = [f"{type_of(a, 'I', 'T', 'Index')} {a.name}" for a in routine.arguments]
    passed = ["layout"]
    before, after = [], []
    for argument in routine.arguments:
        if isinstance(argument, Pivots):
            before.append(f"NarrowPivots narrow_{argument.name}({argument.name}, {argument.rows});")
            passed.append(f"narrow_{argument.name}.data()")
            if argument.intent != "in":
                after.append(f"if (offer.taken() || offer.overwritten) narrow_{argument.name}.widen();")
        else:
            passed.append(f"narrow({argument.name})" if is_integer(argument) else argument.name)
    names = ", ".join(f"hyla_{routine.full_name(precision)}" for precision in PRECISIONS)
    call = f"reinterpret_cast<decltype(by_precision<T>({names}))>(function)({', '.join(passed)});"
    workspace = ""
    if routine.is_norm:
        parameters.append("Real<T>* value")
        call = f"*value = {call}"
    if routine.lwork:
        parameters += ["T* work", "std::optional<Index> lwork"]
        workspace = f", workspace(work, lwork, {routine.lwork})"
    sizes = ", ".join(f'{{"{size.name}", {size.name}}}' for size in routine.sizes)
    body = "\n    ".join([*before, call, *after])
    return f"""
template <Scalar T, class I>
[[gnu::noinline]] Index {routine.name}(Entry entry, Twin twin, int layout, {", ".join(parameters)}) {{
  const auto own = [&](void* function, [[maybe_unused]] const Offer& offer) {{
    {body}
  }};
  const bool large = {gains(routine, "T", "settings().tuning", {})};
  return serve({{entry, {{{{{sizes}}}}}, large, own, twin{workspace}}});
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

    for argument in routine.arguments:
        add(argument)
    if naming.kind != "screened":
        parameters.update({f"scratch{i}": "void*" for i in range(routine.scratch)})
        if routine.lwork:
            add(Array("work", "lwork"))
            add(Size("lwork"))
    elif routine.lwork:
        values.update(work="nullptr", lwork="std::nullopt")
    if fortran and not routine.is_norm:
        parameters["info"] = f"{size}*"

    query = f"query_size<{size}>()" if fortran else "Word{-1}"
    forwarded = [f"query ? {query} : lwork" if name == "lwork" else name for name in parameters]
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
    variants = [(routine, precision) for routine in routines for precision in PRECISIONS]
    return {
        "count": str(len(variants)),
        "templates": "".join(map(template, routines)),
        "exports": "".join(
            export(routine, precision, number, naming)
            for number, (routine, precision) in enumerate(variants)
            for naming in NAMINGS
        ),
    }
