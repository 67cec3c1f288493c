"""Symmetric and Hermitian eigenproblems."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.linalg import LinAlgError

from hyla._checks import Array, failing, squares, take_ungraded, triangle_letter, with_scipys_checks
from hyla._device import INTEGER
from hyla._device_array import DeviceArray, DType, real_of
from hyla._dispatch import like_numpy, like_scipy
from hyla._results import EighResult
from hyla._session import Session, session_for

_NOT_CONVERGED = failing("Eigenvalues did not converge")


def decompose_hermitian(
    session: Session, a: DeviceArray, dtype: DType, triangle: bytes, with_vectors: bool
) -> tuple[DeviceArray, DeviceArray]:
    n = a.shape[-1]
    values, vectors = session.packed((*a.stack, n), real_of(dtype)), session.copy(a, dtype)
    session.run("syevd", b"V" if with_vectors else b"N", triangle, n, vectors, values, breakdown=_NOT_CONVERGED)
    return values, vectors


def _as_numpy(a: Array, uplo: str, with_vectors: bool) -> list[Array]:
    with session_for("syevd", a) as session:
        if uplo not in ("L", "U", "l", "u"):
            raise ValueError("UPLO argument must be 'L' or 'U'")
        triangle = uplo.upper().encode()
        a = squares(take_ungraded(session, a, triangle))
        working, answered = session.numpy_types(a)
        values, vectors = decompose_hermitian(session, a, working, triangle, with_vectors)
        return session.deliver((values, real_of(answered)), *[(vectors, answered)] * with_vectors)


@like_numpy
def eigvalsh(a: Array, UPLO: str = "L") -> Array:
    """The eigenvalues of each symmetric or Hermitian matrix, in rising order, from its triangle "L" or "U"."""
    return _as_numpy(a, UPLO, False)[0]


@like_numpy
def numpy_eigh(a: Array, UPLO: str = "L") -> EighResult:
    return EighResult(*_as_numpy(a, UPLO, True))


def _selection(n: int, by_index: Sequence[int] | None, by_value: Sequence[float] | None) -> tuple[Any, ...] | None:
    """LAPACK's range, vl, vu, il and iu."""
    if by_index is not None and by_value is not None:
        raise ValueError("Either index or value subset can be requested.")
    if by_index is not None:
        first, last = map(int, by_index)
        if not 0 <= first <= last < n:
            raise ValueError(f"Requested eigenvalue indices are not valid: {first} to {last}, of 0 to {n - 1}")
        return b"I", 0, 0, first + 1, last + 1
    if by_value is not None:
        low, high = map(float, by_value)
        if not low < high:
            raise ValueError(f"Requested eigenvalue bounds are not valid: low={low}, high={high}")
        return b"V", low, high, 0, 0
    return None


def _check_driver(driver: str | None, is_generalized: bool, selects: bool) -> None:
    """Hyla has one method for them all."""
    drivers = ["gvx", "gv", "gvd"] if is_generalized else ["evr", "evx", "ev", "evd"]
    suitable = drivers[:-2] if selects else drivers
    if driver is not None and driver not in suitable:
        raise ValueError(f"The driver is {driver!r}, but for this problem it must be None or one of {suitable}.")


@like_scipy
def scipy_eigh(
    a: Array,
    b: Array = None,
    *,
    lower: bool = True,
    eigvals_only: bool = False,
    overwrite_a: bool = False,
    overwrite_b: bool = False,
    type: int = 1,
    check_finite: bool = True,
    subset_by_index: Sequence[int] | None = None,
    subset_by_value: Sequence[float] | None = None,
    driver: str | None = None,
) -> Any:
    selects = subset_by_index is not None or subset_by_value is not None
    # Only the whole standard problem has batch kernels.
    with session_for("syevd" if b is None and not selects else "syevx", a, None, b) as session:
        triangle, job = triangle_letter(lower), b"N" if eigvals_only else b"V"
        taken = take_ungraded(session, a, triangle, check_finite) if b is None else session.take(a, check_finite)
        given = [taken] if b is None else [taken, session.take(b, check_finite)]
        n, dtype = with_scipys_checks(session, taken).shape[-1], session.scipy_type(*given)
        if with_scipys_checks(session, given[-1]).shape[-1] != n:
            raise ValueError(f"wrong b dimensions {given[-1].shape}, should be {taken.shape}")
        if b is not None and type not in (1, 2, 3):
            raise ValueError('"type" keyword only accepts 1, 2, and 3.')
        session.decline_if(
            isinstance(subset_by_index, np.ndarray) or isinstance(subset_by_value, np.ndarray), "its subset is an array"
        )
        selection = _selection(n, subset_by_index, subset_by_value)
        _check_driver(driver, b is not None, selects)

        def breakdown(info: int) -> Exception | None:
            if b is None or info <= n:
                return _NOT_CONVERGED(info)
            return LinAlgError(f"The leading minor of order {info - n} of B is not positive definite.")

        def decompose(*one: DeviceArray) -> tuple[DeviceArray, DeviceArray]:
            copies = [session.copy(each, dtype) for each in one]
            values, kind = session.packed((n,), real_of(dtype)), [int(type)] * (b is not None)
            if selection is None:
                session.run("sygvd", *kind, job, triangle, n, *copies, values, breakdown=breakdown)
                return values, copies[0]
            letter, low, high, first, last = selection
            room = 0 if eigvals_only else last - first + 1 if letter == b"I" else n
            vectors, found = session.matrices((n, room), dtype), ctypes.c_int()
            session.run(
                "sygvx" if kind else "syevx",
                *(*kind, job, letter, triangle, n, *copies, low, high, first, last, 0, ctypes.byref(found)),
                *(values, vectors, session.packed((n,), INTEGER)),
                breakdown=breakdown,
            )
            return values.columns(0, found.value), vectors.columns(0, min(room, found.value))

        if b is None and selection is None:
            values, vectors = decompose_hermitian(session, taken, dtype, triangle, not eigvals_only)
        else:
            values, vectors = session.over_stack(decompose, *given)
        return session.give(values) if eigvals_only else tuple(session.deliver(values, vectors, order="F"))


def eigh(a: Array, *args: Any, **kwargs: Any) -> Any:
    """The eigenvalues, in rising order, and the eigenvectors of symmetric or Hermitian matrices.

    eigh(a, UPLO="L") is numpy.linalg.eigh.

    eigh(a, b=None, *, lower=True, eigvals_only=False, overwrite_a=False, overwrite_b=False, type=1, check_finite=True,
    subset_by_index=None, subset_by_value=None, driver=None) is scipy.linalg.eigh. With b it solves a v = w b v.
    """
    is_numpys = all(isinstance(each, str) for each in args) and kwargs.keys() <= {"UPLO"}
    return (numpy_eigh if is_numpys else scipy_eigh)(a, *args, **kwargs)
