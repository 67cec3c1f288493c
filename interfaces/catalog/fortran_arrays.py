"""The Fortran module's device arrays, once for each type of entry."""

from collections.abc import Iterator

TYPES = {
    "s": "real(c_float)",
    "d": "real(c_double)",
    "c": "complex(c_float_complex)",
    "z": "complex(c_double_complex)",
    "i": "integer(c_int)",
}
ENDING = ("  integer(c_int), intent(out) :: info", "  type(hyla_context), intent(in), optional :: context")


def types() -> Iterator[str]:
    for letter in TYPES:
        yield from (f"type, public, extends(hyla_array) :: hyla_{letter}array", "end type")


def procedures() -> Iterator[tuple[str, str, list[str]]]:
    """The generic name, the specific name and the lines of each."""
    for letter, entry in TYPES.items():
        name = f"allocate_{letter}"
        lines = [
            f"subroutine {name}(array, rows, cols, info, context)",
            f"  type(hyla_{letter}array), intent(inout) :: array",
            "  integer(c_int), intent(in) :: rows, cols",
            *ENDING,
            f"  {entry}, parameter :: entry = 0",
            "  info = allocation(array, rows, cols, c_sizeof(entry), context)",
            "end subroutine",
        ]
        yield "hyla_allocate", name, lines
        for verb, order, host_intent, array_intent in (
            ("upload", "host, array", "in", "inout"),
            ("download", "array, host", "inout", "in"),
        ):
            for rank, shape, cols in ((1, ":", "one"), (2, ":, :", "size(host, 2, c_int)")):
                name = f"{verb}_{letter}{rank}"
                lines = [
                    f"subroutine {name}({order}, info, context)",
                    f"  {entry}, intent({host_intent}), contiguous, target :: host({shape})",
                    f"  type(hyla_{letter}array), intent({array_intent}) :: array",
                    *ENDING,
                    f"  {entry}, parameter :: entry = 0",
                    f"  info = {verb}(c_loc(host), size(host, 1, c_int), {cols}, c_sizeof(entry), array, context)",
                    "end subroutine",
                ]
                yield f"hyla_{verb}", name, lines
