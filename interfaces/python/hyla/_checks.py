"""The checks and conventions that several families share."""

from __future__ import annotations

import inspect
import warnings
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

import numpy as np
from numpy.linalg import LinAlgError

from hyla._device import Breakdown
from hyla._device_array import PRECISIONS, DeviceArray, DType
from hyla._session import NumPySession, Session

# An array of NumPy, CuPy, PyTorch or JAX, or what NumPy can make one of.
Array = Any


def failing(message: str) -> Breakdown:
    """{info} in the message stands for LAPACK's info."""
    return lambda info: LinAlgError(message.format(info=info))


def matrices(a: DeviceArray, error: Callable[[str], Exception] = LinAlgError) -> DeviceArray:
    if a.ndim < 2:
        raise error(f"{a.ndim}-dimensional array given. Array must be at least two-dimensional")
    return a


def squares(a: DeviceArray, error: Callable[[str], Exception] = LinAlgError) -> DeviceArray:
    if matrices(a, error).shape[-1] != a.shape[-2]:
        raise error("Last 2 dimensions of the array must be square")
    return a


def right_hand_sides(a: DeviceArray, b: DeviceArray) -> tuple[DeviceArray, tuple[int, ...]]:
    """B as a stack of matrices, and the stack to which A and B broadcast."""
    sides = b.as_column if b.ndim == 1 else b
    if sides.ndim < 2 or sides.shape[-2] != a.shape[-2]:
        raise ValueError(f"The shapes {a.shape} and {b.shape} are incompatible.")
    return sides, np.broadcast_shapes(a.stack, sides.stack) if a.stack or sides.stack else ()


def shaped_like(b: DeviceArray, x: DeviceArray) -> DeviceArray:
    return x.as_vector if b.ndim == 1 else x


def triangle_letter(lower: object) -> bytes:
    return b"L" if lower else b"U"


def operation_letter(trans: int | str) -> bytes:
    letter = {0: "N", 1: "T", 2: "C"}.get(trans, trans)  # type: ignore[arg-type]
    if letter not in ("N", "T", "C"):
        raise ValueError(f"trans is {trans!r}, but must be 0, 1 or 2")
    return str(letter).encode()


def scipys_warning() -> type[Warning]:
    category: type[Warning] = import_module("scipy.linalg").LinAlgWarning
    return category


def warn(message: str, category: type[Warning]) -> None:
    """The warning is about the first line outside Hyla."""
    frame: Any = inspect.currentframe()
    level = 1
    while frame.f_back is not None and frame.f_globals.get("__name__", "").startswith(("hyla.", "contextlib")):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, category, stacklevel=level)


@cache
def _scipy_takes_stacks() -> bool:
    return np.lib.NumpyVersion(import_module("scipy").__version__) >= "1.16.0"


def with_scipys_checks(session: Session, a: DeviceArray, square: bool = True) -> DeviceArray:
    (squares if square else matrices)(a, ValueError)
    if a.stack and session.can_decline:
        session.decline_if(not _scipy_takes_stacks(), "this SciPy takes no stacks")
    return a


def take_for_scipy(session: Session, x: Array, check_finite: bool, square: bool = True) -> DeviceArray:
    return with_scipys_checks(session, session.take(x, check_finite), square)


def may_overwrite(array: Array, allowed: object, dtype: DType) -> bool:
    """Whether SciPy would work in the caller's own array."""
    return bool(
        allowed
        and type(array) is np.ndarray
        and array.ndim <= 2
        and array.dtype == dtype
        and array.flags.f_contiguous
        and array.flags.writeable
        and array.flags.aligned
    )


def give_in_place(session: Session, result: DeviceArray, array: Array, allowed: object) -> Array:
    """A result of SciPy's, which takes the place of the caller's array where SciPy's would."""
    if (
        isinstance(session, NumPySession)
        and may_overwrite(array, allowed, result.dtype)
        and array.shape == result.shape
    ):
        session.check()
        session.download(result, array, is_callers=True)
        return array
    return session.give(result, order="F")


def take_ungraded(session: Session, x: Array, problem: bytes, check_finite: bool = False) -> DeviceArray:
    """Leaves a matrix to LAPACK where the C interface would. native/private.hpp explains `problem`."""
    host = np.asarray(x) if session.can_decline else None
    # Smaller matrices in a stack go to the batch kernels, which follow LAPACK's methods.
    if host is not None and host.dtype in PRECISIONS and (host.ndim == 2 or min(host.shape[-2:]) > 64):
        session.decline_if(problem in (b"L", b"U") and host.shape[-1] != host.shape[-2], "the matrix is not square")
        for index in np.ndindex(*host.shape[:-2]):
            matrix = np.asarray(host[index], order=None if host[index].flags.forc else "C")
            words = DeviceArray(matrix.ctypes.data, matrix.dtype, matrix.shape, matrix.strides).words()
            why = session.core.hyla_private_why_lapack_is_better(problem, words)
            session.decline_if(why, why and why.decode())
    return session.take(x, check_finite)
