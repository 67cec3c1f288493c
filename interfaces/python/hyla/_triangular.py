"""Cholesky's and Bunch and Kaufman's factorizations, and solves with triangles."""

from __future__ import annotations

import numpy as np

from hyla._checks import (
    Array,
    failing,
    give_in_place,
    may_overwrite,
    operation_letter,
    right_hand_sides,
    shaped_like,
    squares,
    take_for_scipy,
    triangle_letter,
    warn,
)
from hyla._device import ALL, INTEGER, LOWER, UPPER, Breakdown
from hyla._device_array import DeviceArray, DType
from hyla._dispatch import installed, like_numpy, like_scipy
from hyla._session import Session, session_for

NOT_POSITIVE = failing("{info}-th leading minor of the array is not positive definite")


def factor_cholesky(
    session: Session, a: DeviceArray, dtype: DType, lower: bool, breakdown: Breakdown, clean: bool = True
) -> DeviceArray:
    """The other triangle is zero if it is to be `clean`, and else a's."""
    # The transposed factor is that of the transposed matrix, which spares transposing one in C order.
    if abs(a.strides[-1]) < abs(a.strides[-2]):
        return factor_cholesky(session, a.mT, dtype, not lower, breakdown, clean).mT
    factor = session.copy(a, dtype, band=(LOWER if lower else UPPER) if clean else ALL)
    session.run("potrf", triangle_letter(lower), a.shape[-1], factor, breakdown=breakdown)
    return factor


@like_numpy
def cholesky(a: Array, /, *, upper: bool = False) -> Array:
    """The lower triangle L with a = L L^H, or the `upper` one with a = U^H U. Only that triangle of a is read.

    Raises LinAlgError if a matrix is not positive definite.
    """
    with session_for("potrf", a) as session:
        a = squares(session.take(a))
        working, answered = session.numpy_types(a)
        factor = factor_cholesky(session, a, working, not upper, failing("Matrix is not positive definite"))
        return session.give(factor, answered)


def give_cholesky(a: Array, lower: bool, overwrite_a: bool, check_finite: bool, clean: bool) -> Array:
    with session_for("potrf", a) as session:
        given = take_for_scipy(session, a, check_finite)
        factor = factor_cholesky(session, given, session.scipy_type(given), lower, NOT_POSITIVE, clean)
        if may_overwrite(getattr(a, "T", None) if session.can_decline else None, overwrite_a, factor.dtype):
            return give_in_place(session, factor.mT, a.T, True).T
        return give_in_place(session, factor, a, overwrite_a)


@like_scipy
def cho_factor(
    a: Array, lower: bool = False, overwrite_a: bool = False, check_finite: bool = True
) -> tuple[Array, bool]:
    """Cholesky's factor for cho_solve, as (c, lower). Only the upper or `lower` triangle of c means anything."""
    c = give_cholesky(a, lower, overwrite_a, check_finite, clean=False)
    if not isinstance(c, np.ndarray):
        return c, lower
    # SciPy's versions differ in the flag's type and shape.
    flag = installed("scipy.linalg", "cho_factor")(np.ones((1, 1)), lower)[1]
    return c, np.full(c.shape[:-2], flag) if c.ndim > 2 else flag  # type: ignore[return-value]


def as_stored(session: Session, a: DeviceArray, dtype: DType, stack: tuple[int, ...]) -> tuple[DeviceArray, bool]:
    """A real matrix in C order is taken as its transpose, and that is said."""
    is_transposed = dtype.kind != "c" and not a.leading_dimension()
    return session.for_reading(a.mT if is_transposed else a, dtype, stack), is_transposed


@like_scipy
def cho_solve(c_and_lower: tuple[Array, bool], b: Array, overwrite_b: bool = False, check_finite: bool = True) -> Array:
    """Solves a x = b from cho_factor's result."""
    c, lower = c_and_lower
    with session_for("getrs", c, b) as session:
        factor, given = take_for_scipy(session, c, check_finite), session.take(b, check_finite)
        flags = np.asarray(lower, bool)
        if flags.any() != flags.all() and flags.size > 0:
            raise ValueError("All factors of a stack must be in the same triangle.")
        dtype = session.scipy_type(factor, given)
        sides, stack = right_hand_sides(factor, given)
        factor, is_transposed = as_stored(session, factor, dtype, stack)
        x = session.copy(sides, dtype, stack)
        session.run("potrs", triangle_letter(flags.all() != is_transposed), *x.shape[-2:], factor, x)
        return give_in_place(session, shaped_like(given, x), b, overwrite_b)


@like_scipy
def solve_triangular(
    a: Array,
    b: Array,
    trans: int | str = 0,
    lower: bool = False,
    unit_diagonal: bool = False,
    overwrite_b: bool = False,
    check_finite: bool = True,
) -> Array:
    """Solves a x = b with the upper or `lower` triangle of a. `trans` is 'N', 'T' or 'C', or 0, 1 or 2.

    Raises LinAlgError if the diagonal has a zero.
    """
    with session_for("getrs", a, b) as session:
        triangle, given = take_for_scipy(session, a, check_finite), session.take(b, check_finite)
        dtype, operation = session.scipy_type(triangle, given), operation_letter(trans)
        sides, stack = right_hand_sides(triangle, given)
        triangle, is_transposed = as_stored(session, triangle, dtype, stack)
        if is_transposed:
            operation = b"T" if operation == b"N" else b"N"
        x = session.copy(sides, dtype, stack)
        session.run(
            "trtrs",
            *(triangle_letter(bool(lower) != is_transposed), operation, b"U" if unit_diagonal else b"N"),
            *(*x.shape[-2:], triangle, x),
            breakdown=lambda info: np.linalg.LinAlgError(f"singular matrix: resolution failed at diagonal {info - 1}"),
        )
        return give_in_place(session, shaped_like(given, x), b, overwrite_b)


def indefinite_name(routine: str, dtype: DType, hermitian: bool) -> str:
    return routine.replace("sy", "he") if hermitian and dtype.kind == "c" else routine


@like_scipy
def ldl(
    A: Array, lower: bool = True, hermitian: bool = True, overwrite_a: bool = False, check_finite: bool = True
) -> tuple[Array, Array, Array]:
    """Factors A = lu d lu^H from its `lower` or upper triangle, and returns (lu, d, perm).

    lu[perm] is that kind of triangle, and d has blocks of order 1 and 2. Unless A is `hermitian`, ^T replaces ^H.
    """
    with session_for("sytrf", A) as session:
        a = take_for_scipy(session, A, check_finite)
        n, dtype = a.shape[-1], session.scipy_type(a)
        if hermitian and a.is_complex and session.xp.any(session.xp.imag(session.give(a.diagonal)) != 0):
            session.decline_if(True, "the diagonal is not real")
            warn("The imaginary parts of the diagonal are ignored.", np.exceptions.ComplexWarning)

        def factor(one: DeviceArray) -> tuple[DeviceArray, ...]:
            factors, pivots = session.copy(one, dtype), session.packed((n,), INTEGER)
            lu, d, order = (
                session.matrices((n, n), dtype),
                session.matrices((n, n), dtype),
                session.packed((n,), INTEGER),
            )
            session.run(indefinite_name("sytrf", dtype, hermitian), triangle_letter(lower), n, factors, pivots)
            session.core.hyla_private_unpack_ldl(
                *(session.context, not lower, bool(hermitian), factors.words(), pivots.address),
                *(lu.words(), d.words(), order.address),
            )
            return lu, d, order

        lu, d, order = session.over_stack(factor, a)
        lu, d, order = session.deliver(lu, d, (order, np.intp))
        return lu, d, order
