"""Linear systems, inverses and determinants, by LU with partial pivoting."""

from __future__ import annotations

import math

import numpy as np

from hyla._checks import (
    Array,
    failing,
    give_in_place,
    operation_letter,
    right_hand_sides,
    scipys_warning,
    shaped_like,
    squares,
    take_for_scipy,
    warn,
)
from hyla._device import INTEGER, Breakdown
from hyla._device_array import DeviceArray, DType, real_of
from hyla._dispatch import like_numpy, like_scipy
from hyla._results import SlogdetResult
from hyla._session import Session, session_for

SINGULAR = failing("Singular matrix")


def factor_lu(
    session: Session, a: DeviceArray, dtype: DType, breakdown: Breakdown | None = None
) -> tuple[DeviceArray, DeviceArray]:
    m, n = a.shape[-2:]
    lu, pivots = session.copy(a, dtype), session.packed((*a.stack, min(m, n)), INTEGER)
    session.run("getrf", m, n, lu, pivots, breakdown=breakdown)
    return lu, pivots


def solve_in_place(
    session: Session, a: DeviceArray, x: DeviceArray, breakdown: Breakdown | None = SINGULAR
) -> DeviceArray:
    """Returns the infos."""
    n, nrhs = x.shape[-2:]
    if math.prod(a.stack) == 1 and math.prod(x.stack) > 1:
        return session.run("getrs", b"N", n, nrhs, *factor_lu(session, a, x.dtype, breakdown), x)
    lu, pivots = session.copy(a, x.dtype, x.stack), session.packed((*x.stack, n), INTEGER)
    return session.run("gesv", n, nrhs, lu, pivots, x, breakdown=breakdown)


def inverse(session: Session, a: DeviceArray, dtype: DType) -> DeviceArray:
    """As in NumPy it solves A X = I, so that this is the residual that is small."""
    x = session.identity(a.stack, a.shape[-1], dtype)
    solve_in_place(session, a, x)
    return x


@like_numpy
def solve(a: Array, b: Array) -> Array:
    """Solves a x = b, for stacks that broadcast. b is a vector only if it has one dimension.

    Raises LinAlgError if a matrix is singular or not square.
    """
    with session_for("gesv", a, b) as session:
        a, b = squares(session.take(a)), session.take(b)
        working, answered = session.numpy_types(a, b)
        sides, stack = right_hand_sides(a, b)
        x = session.copy(sides, working, stack)
        solve_in_place(session, a, x)
        return session.give(shaped_like(b, x), answered)


@like_numpy
def inv(a: Array) -> Array:
    """The inverse of each matrix. Raises LinAlgError if one is singular or not square."""
    with session_for("getri", a) as session:
        a = squares(session.take(a))
        working, answered = session.numpy_types(a)
        return session.give(inverse(session, a, working), answered)


def determinants(session: Session, a: DeviceArray, dtype: DType) -> list[DeviceArray]:
    """Their signs or phases, the logarithms of their sizes, and themselves, all in double precision."""
    lu, pivots = factor_lu(session, a, dtype)
    rows = session.packed((*a.stack, 3), np.promote_types(dtype, np.float64))
    diagonals = lu.flattened().diagonal
    session.core.hyla_private_determinants(session.context, diagonals.words(), pivots.address, rows.words())
    return [rows.columns(k, k + 1).as_vector for k in range(3)]


def as_scalar_if_single(x: Array) -> Array:
    """NumPy gives a number for one matrix."""
    return x[()] if isinstance(x, np.ndarray) and x.ndim == 0 else x


@like_numpy
def slogdet(a: Array) -> SlogdetResult:
    """The sign or phase of each determinant, and the logarithm of its size. They are 0 and -inf if it is zero."""
    with session_for("getrf", a) as session:
        a = squares(session.take(a))
        working, answered = session.numpy_types(a)
        sign, logarithm, _ = determinants(session, a, working)
        results = session.deliver((sign, answered), (logarithm, real_of(answered)))
        return SlogdetResult(*map(as_scalar_if_single, results))


@like_numpy
def det(a: Array) -> Array:
    """The determinant of each matrix. See slogdet for one that may overflow."""
    with session_for("getrf", a) as session:
        a = squares(session.take(a))
        working, answered = session.numpy_types(a)
        return give_determinant(session, determinants(session, a, working)[2], answered)


def give_determinant(session: Session, determinant: DeviceArray, dtype: DType) -> Array:
    result = session.give(determinant, dtype)
    session.decline_if(session.can_decline and not np.isfinite(result).all(), "the determinant overflows")
    return as_scalar_if_single(result)


@like_scipy
def lu_factor(a: Array, overwrite_a: bool = False, check_finite: bool = True) -> tuple[Array, Array]:
    """Factors a = P L U, and returns (lu, piv) as scipy.linalg.lu_factor does. Row i was swapped with row piv[i].

    Warns with LinAlgWarning if a matrix is singular.
    """
    with session_for("getrf", a) as session:

        def warn_of(info: int) -> None:
            session.decline_if(True, "the matrix is singular")
            warn(f"Diagonal number {info} is exactly zero. Singular matrix.", scipys_warning())

        given = take_for_scipy(session, a, check_finite, square=False)
        lu, pivots = factor_lu(session, given, session.scipy_type(given), warn_of)
        rows = session.give(session.assign(pivots, None, plus=pivots, alpha=-1))
        return give_in_place(session, lu, a, overwrite_a), rows


@like_scipy
def lu_solve(
    lu_and_piv: tuple[Array, Array], b: Array, trans: int = 0, overwrite_b: bool = False, check_finite: bool = True
) -> Array:
    """Solves a x = b from lu_factor's result. With a `trans` of 1 or 2, a's transpose or adjoint takes its place."""
    lu, piv = lu_and_piv
    with session_for("getrs", lu, b, piv) as session:
        session.decline_if(isinstance(trans, str), "SciPy takes only a number for trans")
        factors, given, rows = take_for_scipy(session, lu, False), session.take(b, check_finite), session.take(piv)
        n, dtype = factors.shape[-1], session.scipy_type(factors, given)
        sides, stack = right_hand_sides(factors, given)
        if rows.dtype.kind not in "iu" or rows.shape != (*factors.stack, n):
            raise ValueError(f"piv must hold {n} integers for each matrix")
        xp, numbers = session.xp, session.xp.asarray(piv, device=session.device)
        if xp.any((numbers < 0) | (numbers >= n)):
            raise ValueError(f"piv must hold rows from 0 to {n - 1}")
        factors = session.for_reading(factors, dtype, stack)
        pivots = session.assign(session.packed((*factors.stack, n), INTEGER), None, plus=rows)
        x = session.copy(sides, dtype, stack)
        session.run("getrs", operation_letter(trans), n, x.shape[-1], factors, pivots, x)
        return give_in_place(session, shaped_like(given, x), b, overwrite_b)
