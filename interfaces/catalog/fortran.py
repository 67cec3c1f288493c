"""The Fortran module's routines: LAPACK-shaped and short forms, on the host and on the device."""

from __future__ import annotations

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import fortran_arrays
from fortran_arrays import TYPES
from model import (
    Argument,
    Array,
    Integers,
    IntIn,
    IntOut,
    Letter,
    Matrix,
    RealIn,
    RealOut,
    Reals,
    Routine,
    ScalarIn,
    Selector,
    Size,
    Stride,
    Wide,
    real_of,
)

INTEGER = TYPES["i"]
INFO = f"{INTEGER}, intent(out) :: info"
DEVICE_INFO = "type(c_ptr), intent(in), optional :: device_info"


def listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def laid_out(lines: Iterable[str], depth: int) -> str:
    """Indented, and continued where a line would be too long."""
    indent = "  " * depth
    wrap = textwrap.TextWrapper(110, indent, indent + "    ", break_long_words=False, break_on_hyphens=False).wrap
    return "\n".join(" &\n".join(wrap(line)) for line in lines)


@dataclass(frozen=True)
class Variant:
    """A routine in one precision, on one interface."""

    routine: Routine
    precision: str
    on_device: bool

    @property
    def prefix(self) -> str:
        return "hyla_device_" if self.on_device else "hyla_"

    @property
    def name(self) -> str:
        return self.prefix + self.routine.full_name(self.precision)

    @property
    def generics(self) -> list[str]:
        return [self.prefix + name for name in (self.routine.name, self.routine.if_complex) if name]

    @property
    def has_device_info(self) -> bool:
        return self.on_device and self.routine.has_device_info

    @property
    def real(self) -> str:
        return TYPES[real_of(self.precision)]

    def letter_of(self, array: Array) -> str:
        return {Integers: "i", Reals: real_of(self.precision)}.get(type(array), self.precision)

    def declare(self, argument: Argument, scalars: str, shape: str = "(*)") -> str:
        """`scalars` is the attribute of those that are only read."""
        if isinstance(argument, (RealOut, IntOut)):
            return f"{self.real if isinstance(argument, RealOut) else INTEGER}, intent(out) :: {argument.name}"
        if isinstance(argument, Selector):
            return f"{'type(c_funptr), value' if scalars == 'value' else 'logical, external'} :: {argument.name}"
        if not isinstance(argument, Array):
            numbers = {ScalarIn: TYPES[self.precision], RealIn: self.real, Wide: "integer(c_int64_t)"}
            kind = "character(kind=c_char)" if isinstance(argument, Letter) else numbers.get(type(argument), INTEGER)
            return f"{kind}, {scalars} :: {argument.name}"
        if self.on_device:
            return f"type(c_ptr), {scalars} :: {argument.name}"
        return f"{TYPES[self.letter_of(argument)]}, intent({argument.intent}) :: {argument.name}{shape}"

    def call(self, values: list[str], context: str, places: list[int], name: str) -> list[str]:
        """Calls C. `places` holds the caller's position for each of C's arguments."""
        blame = f"'{name}', [{listed(places)}]"
        codes = (
            f"iachar({value}, c_signed_char)" if isinstance(argument, Letter) else value
            for argument, value in zip(self.routine.arguments, values)
        )
        passed = [context if self.on_device else "column_major", *codes]
        passed += ["c_null_ptr"] * self.routine.has_superb
        if self.routine.is_norm:
            renumber = f"if (norm_value < 0) norm_value = renumbered(int(norm_value, c_int), {blame})"
            return [f"norm_value = c_{self.name}({listed(passed)})", renumber]
        passed += ["or_null(device_info)"] * self.has_device_info
        return [f"info = renumbered(c_{self.name}({listed(passed)}), {blame})"]

    def procedure(self, name: str, parameters: list[str], declarations: list[str], body: list[str]) -> list[str]:
        kind, result, info = "subroutine", "", [INFO, *[DEVICE_INFO] * self.has_device_info]
        if self.routine.is_norm:
            kind, result, info = "function", " result(norm_value)", [f"{self.real} :: norm_value"]
            parameters = [parameter for parameter in parameters if not parameter.endswith("info")]
        inner = [*declarations, *info, *body]
        return [f"{kind} {name}({listed(parameters)}){result}", *("  " + line for line in inner), f"end {kind}"]


def c_interface(variant: Variant) -> list[str]:
    routine = variant.routine
    first = "type(c_ptr), value :: context" if variant.on_device else f"{INTEGER}, value :: layout"
    last = ["type(c_ptr), value :: superb"] * routine.has_superb
    last += ["type(c_ptr), value :: info"] * variant.has_device_info
    # Letters go as their codes: for a character dummy passed by value, gfortran 12 passes a byte of its address.
    middle = (
        f"integer(c_signed_char), value :: {a.name}" if isinstance(a, Letter) else variant.declare(a, "value")
        for a in routine.arguments
    )
    declarations = [first, *middle, *last]
    parameters = listed(line.split(":: ")[1].removesuffix("(*)") for line in declarations)
    result = variant.real if routine.is_norm else INTEGER
    return [
        f"{result} function c_{variant.name}({parameters}) bind(c, name='{variant.name}')",
        *("  " + line for line in ["import", *declarations]),
        "end function",
    ]


def lapack_form(variant: Variant) -> list[str]:
    arguments, on_device = variant.routine.arguments, variant.on_device
    names = [argument.name for argument in arguments]
    declarations = ["type(hyla_context), intent(in) :: context"] * on_device + [
        variant.declare(a, "intent(in)", f"(ld{a.name}, *)" if isinstance(a, Matrix) else "(*)")
        for a in sorted(arguments, key=lambda argument: isinstance(argument, Array))
    ]
    places = [place + on_device for place in range(len(names) + 1)]
    parameters = [*["context"] * on_device, *names, "info", *["device_info"] * variant.has_device_info]
    values = [f"address_of({a.name})" if isinstance(a, Selector) else a.name for a in arguments]
    call = variant.call(values, "context%handle", places, variant.name)
    return variant.procedure(variant.name, parameters, declarations, call)


class ShortForm:
    """The sizes come from the arrays, and the letters have defaults."""

    def __init__(self, variant: Variant, with_vector: bool) -> None:
        self.variant, self.with_vector = variant, with_vector
        self.name = variant.name + ("_vector" if with_vector else "_short")
        self.letters = [argument for argument in variant.routine.listed if isinstance(argument, Letter)]
        implied = [*variant.routine.sizes, *(letter for letter in self.letters if letter.implied)]
        self.given = [argument for argument in variant.routine.listed if argument not in implied]
        self.parameters = [
            *(argument.name for argument in self.given if not self.is_optional(argument)),
            *["info"] * (not variant.routine.is_norm),
            *(argument.name for argument in self.given if self.is_optional(argument)),
            *["context", "device_info"] * variant.on_device,
        ]

    @staticmethod
    def is_optional(argument: Argument) -> bool:
        return isinstance(argument, (Letter, IntIn, Selector)) or (isinstance(argument, Array) and argument.optional)

    def rank(self, array: Array) -> int:
        return 2 if isinstance(array, Matrix) and not (self.with_vector and array.may_be_vector) else 1

    def extents(self, array: Array) -> tuple[str, str]:
        name = f"the_{array.name}" if array.optional and isinstance(array, Matrix) else array.name
        if self.variant.on_device:
            return f"{name}%rows", f"{name}%cols"
        return f"size({name}, 1, c_int)", f"size({name}, 2, c_int)" if self.rank(array) == 2 else "one"

    def source_of(self, size: Size) -> tuple[Array, str]:
        """The first array that has this size, and its extent."""
        return next(
            (array, extent)
            for array in self.variant.routine.arrays
            for wanted, extent in zip((array.rows, array.cols), self.extents(array))
            if wanted == size.name
        )

    def place(self, argument: Argument) -> int:
        if isinstance(argument, Size):
            argument = self.source_of(argument)[0]
        if isinstance(argument, Letter) and argument.implied:
            return 0
        return self.parameters.index((argument.matrix if isinstance(argument, Stride) else argument).name) + 1

    def declare(self, argument: Argument) -> str:
        variant = self.variant
        if not isinstance(argument, Array):
            line = variant.declare(argument, "intent(in)")
        elif variant.on_device:
            line = f"type(hyla_{variant.letter_of(argument)}array), intent(in) :: {argument.name}"
        else:
            line = variant.declare(argument, "", "(:, :)" if self.rank(argument) == 2 else "(:)")
        if isinstance(argument, Matrix) and argument.optional and not variant.on_device:
            line = line.replace(" ::", ", target ::")
        return line.replace(" ::", ", optional ::") if self.is_optional(argument) else line

    def value(self, argument: Argument) -> str:
        on_device = self.variant.on_device
        if isinstance(argument, Stride):
            rows = self.extents(argument.matrix)[0]
            return rows.replace("%rows", "%ld") if on_device else f"max(one, {rows})"
        name = f"the_{argument.name}" if self.is_optional(argument) else argument.name
        return f"{name}%data" if on_device and isinstance(argument, Array) else name

    def check(self, array: Array) -> str:
        wanted = listed("one" if e == "1" else re.sub(r"(by_\w+\()", r"\1the_", e) for e in (array.rows, array.cols))
        identity = f"'{self.variant.generics[0]}', {self.place(array)}, '{array.name}'"
        return f"if (info == 0) info = shape_fault({identity}, {listed(self.extents(array))}, {wanted})"

    def stand_in(self, pivots: Array) -> tuple[str, list[str], list[str]]:
        """For pivots that may be left out: a declaration, and what comes before and after the call."""
        name, own = pivots.name, f"the_{pivots.name}"
        check = [f"if (present({name})) then", "  " + self.check(pivots)]
        if not self.variant.on_device:
            before = [*check, "end if", f"allocate({own}({pivots.rows}))"]
            return (
                f"{INTEGER}, allocatable :: {own}(:)",
                before,
                [f"if (info >= 0 .and. present({name})) {name} = {own}"],
            )
        allocate = f"  call hyla_allocate({own}, {pivots.rows}, one, info, context)"
        before = [*check, f"  {own} = {name}", "else if (info == 0) then", allocate, "end if"]
        return f"type(hyla_iarray) :: {own}", before, [f"if (.not. present({name})) call discard({own}%data, context)"]

    def or_nothing(self, matrix: Array) -> tuple[list[str], list[str]]:
        """For a matrix that may be left out, and is then empty: declarations, and what comes first."""
        name, letter = matrix.name, self.variant.letter_of(matrix)
        if self.variant.on_device:
            return [f"type(hyla_{letter}array) :: the_{name}"], [f"if (present({name})) the_{name} = {name}"]
        return (
            [f"{TYPES[letter]}, pointer :: the_{name}(:, :)", f"{TYPES[letter]}, target :: no_{name}(0, 0)"],
            [f"the_{name} => no_{name}", f"if (present({name})) the_{name} => {name}"],
        )

    def lines(self) -> list[str]:
        variant, routine = self.variant, self.variant.routine
        declarations = [*map(self.declare, self.given)]
        declarations += ["type(hyla_context), intent(in), optional :: context"] * variant.on_device
        declarations.append(f"{INTEGER} :: {listed(size.name for size in routine.sizes)}")
        body = [f"{size.name} = {self.source_of(size)[1]}" for size in routine.sizes]
        body += ["info = 0"] * (not routine.is_norm)
        after: list[str] = []
        extents: dict[str, str] = {}
        for matrix in routine.arrays:
            extents.update(zip((f"{matrix.name}_rows", f"{matrix.name}_cols"), self.extents(matrix)))
            if matrix.optional and isinstance(matrix, Matrix):
                more, first = self.or_nothing(matrix)
                declarations += more
                body += first
        for letter in self.letters:
            declarations.append(f"character(kind=c_char) :: the_{letter.name}")
            value = letter.implied.format(**extents) or f"or_letter({letter.name}, '{letter.default}')"
            body.append(f"the_{letter.name} = {value}")
        for number in (argument for argument in routine.listed if isinstance(argument, IntIn)):
            name = number.name
            declarations.append(f"{INTEGER} :: the_{name}")
            body += [f"the_{name} = {number.default}", f"if (present({name})) the_{name} = {name}"]
        for name in (argument.name for argument in routine.listed if isinstance(argument, Selector)):
            declarations.append(f"type(c_funptr) :: the_{name}")
            body += [f"the_{name} = c_null_funptr", f"if (present({name})) the_{name} = address_of({name})"]
        for array in sorted(routine.arrays, key=self.is_optional):
            if array.optional and isinstance(array, Integers):
                declaration, before, after = self.stand_in(array)
                declarations.append(declaration)
                body += before
            elif not routine.is_norm:
                body.append(self.check(array))
        places = [0, *map(self.place, routine.arguments)]
        call = variant.call([*map(self.value, routine.arguments)], "handle_of(context)", places, variant.generics[0])
        body += call if routine.is_norm else [f"if (info == 0) {call[0]}", *after]
        return variant.procedure(self.name, self.parameters, declarations, body)


class BatchForm(ShortForm):
    """A short form on the host whose arrays have one more dimension, which counts the problems."""

    def __init__(self, variant: Variant) -> None:
        super().__init__(variant, False)
        self.parameters.insert(self.parameters.index("info"), "infos")

    @staticmethod
    def is_optional(argument: Argument) -> bool:
        return isinstance(argument, Letter)

    def place(self, argument: Argument) -> int:
        if isinstance(argument, Wide):
            return self.parameters.index(argument.name.removeprefix("stride_").replace("count", "infos")) + 1
        return super().place(argument)

    def declare(self, argument: Argument) -> str:
        return super().declare(argument).replace("(:", "(:, :")

    def value(self, argument: Argument) -> str:
        if not isinstance(argument, Wide):
            return super().value(argument)
        if argument.name == "count":
            return "size(infos, 1, c_int64_t)"
        array = next(array for array in self.variant.routine.arrays if argument.name == "stride_" + array.name)
        return " * ".join(f"size({array.name}, {axis + 1}, c_int64_t)" for axis in range(self.rank(array)))

    def lines(self) -> list[str]:
        variant, routine = self.variant, self.variant.routine
        declarations = [*map(self.declare, self.given), f"{INTEGER}, intent(out) :: infos(:)"]
        declarations.append(f"{INTEGER} :: {listed(size.name for size in routine.sizes)}")
        body = [*(f"{size.name} = {self.source_of(size)[1]}" for size in routine.sizes), "info = 0"]
        for letter in self.letters:
            declarations.append(f"character(kind=c_char) :: the_{letter.name}")
            body.append(f"the_{letter.name} = or_letter({letter.name}, '{letter.default}')")
        for array in routine.arrays:
            counts = f"size({array.name}, {self.rank(array) + 1}, c_int64_t), size(infos, 1, c_int64_t)"
            identity = f"'{variant.generics[0]}', {self.place(array)}, '{array.name}'"
            body += [self.check(array), f"if (info == 0) info = count_fault({identity}, {counts})"]
        places = [0, *map(self.place, routine.arguments)]
        call = variant.call([*map(self.value, routine.arguments)], "", places, variant.generics[0])
        return variant.procedure(self.name, self.parameters, declarations, [*body, f"if (info == 0) {call[0]}"])


def short_forms(variant: Variant) -> Iterator[ShortForm]:
    if variant.routine.is_batch:
        yield from [BatchForm(variant)] * (not variant.on_device)
        return
    if variant.routine.has_short_form:
        yield ShortForm(variant, False)
    if not variant.on_device and any(array.may_be_vector for array in variant.routine.arrays):
        yield ShortForm(variant, True)


def module(routines: list[Routine]) -> dict[str, str]:
    variants = [Variant(r, p, on_device) for r in routines for on_device in r.interfaces for p in r.precisions]
    generics = defaultdict(list)
    procedures = []
    for generic, name, lines in fortran_arrays.procedures():
        generics[generic].append(name)
        procedures += lines
    for variant in variants:
        forms = list(short_forms(variant))
        for generic in variant.generics:
            # On the device a c_ptr does not tell the precision.
            is_generic = not variant.on_device and not variant.routine.is_batch
            generics[generic] += [variant.name] * is_generic + [form.name for form in forms]
        procedures += [*lapack_form(variant), *(line for form in forms for line in form.lines())]
    publics = [f"public :: {listed([v.name for v in variants if v.routine is routine])}" for routine in routines]
    for generic, names in filter(lambda entry: entry[1], generics.items()):
        publics += [
            f"public :: {generic}",
            f"interface {generic}",
            f"  module procedure {listed(names)}",
            "end interface",
        ]
    return {
        "array_types": laid_out(fortran_arrays.types(), 1),
        "generics": laid_out(publics, 1),
        "c_routines": laid_out((line for variant in variants for line in c_interface(variant)), 2),
        "routines": laid_out(procedures, 1),
    }
