"""What an entry in the list of routines is made of."""

from __future__ import annotations

from dataclasses import dataclass

PRECISIONS = "sdcz"


def real_of(precision: str) -> str:
    return "s" if precision in "sc" else "d"


@dataclass(frozen=True)
class Argument:
    name: str


@dataclass(frozen=True)
class Size(Argument):
    pass


@dataclass(frozen=True)
class Stride(Argument):
    """The leading dimension of `matrix`."""

    matrix: Matrix


@dataclass(frozen=True)
class Wide(Argument):
    """A batch's count, or the distance between its arrays. It has 64 bits."""


@dataclass(frozen=True)
class Letter(Argument):
    default: str = ""
    # Fortran for its value in a short form, which then does not take it.
    implied: str = ""


@dataclass(frozen=True)
class IntIn(Argument):
    """A number that is no array's extent."""


@dataclass(frozen=True)
class IntOut(Argument):
    # Whether LAPACK has it after the workspace.
    last: bool = False


@dataclass(frozen=True)
class RealIn(Argument):
    pass


@dataclass(frozen=True)
class RealOut(Argument):
    pass


@dataclass(frozen=True)
class Array(Argument):
    rows: str
    cols: str = "1"
    intent: str = "inout"
    # For Fortran's short forms: whether it may be left out, or given with rank 1.
    optional: bool = False
    may_be_vector: bool = False


class Matrix(Array):
    pass


class Vector(Array):
    pass


class Reals(Array):
    """A vector that is real in every precision."""


class Integers(Array):
    pass


@dataclass(frozen=True)
class Space:
    """One of LAPACK's work arrays, which Hyla never uses. Its name tells its type: work, swork, rwork or iwork."""

    name: str
    # C++ for the least length that LAPACK accepts, or a lower bound on it, if a query reports the length.
    least: str = ""
    takes_length: bool = False
    complex_only: bool = False


@dataclass(frozen=True)
class Routine:
    name: str
    listed: tuple[Argument, ...]
    # A call of a function in common/gains.hpp.
    gains: str
    spaces: tuple[Space, ...] = ()
    # Whether it ends with `superb` in C and in LAPACKE's high-level form.
    has_superb: bool = False
    has_short_form: bool = True
    # Whether it returns a real number in place of info.
    is_norm: bool = False
    if_complex: str = ""
    is_batch: bool = False

    @property
    def is_mixed(self) -> bool:
        return self.name.startswith("mixed_")

    @property
    def precisions(self) -> str:
        return "dz" if self.is_mixed else PRECISIONS

    def full_name(self, precision: str) -> str:
        if self.is_mixed:
            return self.name.replace("mixed_", "zc" if precision in "cz" else "ds")
        return precision + (self.if_complex if self.if_complex and precision in "cz" else self.name)

    def spaces_of(self, precision: str) -> list[Space]:
        return [space for space in self.spaces if precision in "cz" or not space.complex_only]

    @property
    def arguments(self) -> list[Argument]:
        """Those of the C interface, after its layout or context, and before any `superb`."""
        arguments: list[Argument] = []
        for argument in self.listed:
            arguments.append(argument)
            if isinstance(argument, Matrix):
                arguments.append(Stride("ld" + argument.name, argument))
            if isinstance(argument, Array) and self.is_batch:
                arguments.append(Wide("stride_" + argument.name))
        return [*arguments, Wide("count"), Integers("infos", "count", intent="out")] if self.is_batch else arguments

    @property
    def arrays(self) -> list[Array]:
        return [argument for argument in self.listed if isinstance(argument, Array)]

    @property
    def sizes(self) -> list[Size]:
        return [argument for argument in self.listed if isinstance(argument, Size)]
