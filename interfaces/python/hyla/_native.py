"""libhyla, through ctypes, which releases the GIL for each call. native/private.hpp explains its private functions."""

import ctypes
from ctypes import c_char, c_char_p, c_double, c_int, c_int64, c_void_p
from functools import cache
from typing import Any

from hyla._installation import LIBRARY, tell_libhyla_of_other_wheels
from hyla._routines import ROUTINES

# From hyla/types.h.
NO_DEVICE = -1001
OUT_OF_MEMORY = -1002
BAD_SETTING = -1005
BACKEND_AUTO, BACKEND_CUDA, BACKEND_HOST, BACKEND_LAPACK = range(4)
FROM_HOST = -1


class Failure(RuntimeError):
    """The GPU could not be used, or failed."""

    code = 0


class OutOfMemory(Failure, MemoryError):
    """The GPU has too little free memory."""


def checked(code: int, *_: object) -> int:
    if code >= 0:
        return code
    failure = (OutOfMemory if code == OUT_OF_MEMORY else Failure)(library().hyla_last_error().decode(errors="replace"))
    failure.code = code
    raise failure


_ARRAY = c_char_p
_CHECKED = {
    "hyla_context_synchronize": [c_void_p],
    "hyla_private_account": [c_char_p, c_int, c_int64, c_int64, c_int64, c_char_p, c_double],
    "hyla_private_begin": [c_void_p, c_int, c_void_p, c_int],
    "hyla_private_allocate": [c_void_p, c_int64, c_void_p],
    "hyla_private_release": [c_void_p, c_int64],
    "hyla_private_move": [c_void_p, c_int, c_void_p, c_int64, c_void_p, c_int64, c_int64, c_int64],
    "hyla_private_touch": [c_void_p, c_void_p, c_int64],
    "hyla_private_combine": [c_void_p, _ARRAY, c_char, _ARRAY, _ARRAY, _ARRAY, c_double, c_double, c_int64, c_int64],
    "hyla_private_survey": [c_void_p, _ARRAY, c_int, c_void_p],
    "hyla_private_determinants": [c_void_p, _ARRAY, c_void_p, _ARRAY],
    "hyla_private_form_q": [c_void_p, _ARRAY, _ARRAY],
    "hyla_private_unpack_ldl": [c_void_p, c_int, c_int, _ARRAY, c_void_p, _ARRAY, _ARRAY, c_void_p],
    "hyla_private_finish_root": [c_void_p, _ARRAY],
}


@cache
def library() -> Any:
    tell_libhyla_of_other_wheels()
    core: Any = ctypes.CDLL(str(LIBRARY))
    for name, arguments in _CHECKED.items():
        getattr(core, name).argtypes = arguments
        getattr(core, name).errcheck = checked
    core.hyla_private_gain.argtypes = [c_char_p, c_int, c_int, c_int64, c_int64, c_int64, c_int64]
    core.hyla_private_why_lapack_is_better.argtypes = [c_char, _ARRAY]
    core.hyla_private_end.argtypes = [c_void_p]
    for function in (core.hyla_last_error, core.hyla_version, core.hyla_private_why_lapack_is_better):
        function.restype = c_char_p
    return core


@cache
def backend() -> int:
    return int(library().hyla_get_backend())


@cache
def is_logged() -> bool:
    return bool(library().hyla_private_is_logged())


@cache
def is_observed() -> bool:
    return is_logged() or bool(library().hyla_private_is_reported())


@cache
def page_keeper() -> Any:
    """The drop-in's function, or None if the drop-in is not loaded."""
    return getattr(ctypes.CDLL(None), "hyla_private_keep_pages", None)


REALS: dict[str, Any] = {"s": ctypes.c_float, "d": c_double, "c": ctypes.c_float, "z": c_double}


class _ComplexFloat(ctypes.Structure):
    _fields_ = (("real", ctypes.c_float), ("imag", ctypes.c_float))


class _ComplexDouble(ctypes.Structure):
    _fields_ = (("real", c_double), ("imag", c_double))


# A complex number is passed as a struct of its parts is.
SCALARS: dict[str, Any] = {**REALS, "c": _ComplexFloat, "z": _ComplexDouble}


@cache
def routine(name: str, precision: str) -> tuple[Any, str, str] | None:
    """A function of the device interface with its entries in ROUTINES, if there is one."""
    if (name, precision) not in ROUTINES:
        return None
    full_name, codes, ending = ROUTINES[name, precision]
    stride = [c_int64] * (ending == "batch")
    types: dict[str, list[Any]] = {
        "M": [c_void_p, c_int, *stride],
        "V": [c_void_p, *stride],
        "i": [c_int],
        "c": [c_char],
        "r": [REALS[precision]],
        "t": [SCALARS[precision]],
        "p": [c_void_p],
    }
    last: list[Any] = [c_int64, c_void_p] if ending == "batch" else [c_void_p] * (ending == "info")
    function = getattr(library(), "hyla_device_" + full_name)
    function.argtypes = [c_void_p, *(each for code in codes for each in types[code]), *last]
    if ending == "norm":
        function.restype = REALS[precision]
    function.errcheck = lambda result, *_: checked(int(result)) if result < 0 else result
    return function, codes, ending
