"""The singular value decomposition, and what is computed from it."""

from __future__ import annotations

import ctypes
from typing import Any

import numpy as np
from numpy.linalg import LinAlgError

from hyla._checks import Array, failing, matrices, shaped_like, squares, take_ungraded
from hyla._device import INTEGER
from hyla._device_array import DeviceArray, DType, real_of
from hyla._dispatch import Twin, installed, like_numpy
from hyla._hermitian import decompose_hermitian
from hyla._results import SVDResult
from hyla._session import Session, session_for

_NOT_CONVERGED = failing("SVD did not converge")
_NOT_GIVEN: Any = vars(np)["_NoValue"]


def decompose_singular(session: Session, a: DeviceArray, dtype: DType, job: bytes) -> tuple[DeviceArray, ...]:
    """U, the values and V^H, for LAPACK's job 'A', 'S' or 'N'."""
    m, n = a.shape[-2:]
    k = min(m, n)
    columns, rows = {b"A": (m, n), b"S": (k, k), b"N": (0, 0)}[job]
    values = session.packed((*a.stack, k), real_of(dtype))
    if k == 0 and job == b"A":
        return session.identity(a.stack, m, dtype), values, session.identity(a.stack, n, dtype)
    u, vh = session.matrices((*a.stack, m, columns), dtype), session.matrices((*a.stack, rows, n), dtype)
    session.run("gesdd", job, m, n, session.copy(a, dtype), values, u, vh, breakdown=_NOT_CONVERGED)
    return u, values, vh


def job_for(full_matrices: bool, compute_uv: bool) -> bytes:
    return b"N" if not compute_uv else b"A" if full_matrices else b"S"


def _hermitian_svd(session: Session, a: Array, compute_uv: bool) -> Any:
    xp = session.xp
    a = squares(take_ungraded(session, a, b"L"))
    working, answered = session.numpy_types(a)
    values, vectors = decompose_hermitian(session, a, working, b"L", compute_uv)
    w = session.give(values, real_of(answered))
    order = xp.flip(xp.argsort(xp.abs(w), axis=-1), axis=-1)
    w = xp.take_along_axis(w, order, axis=-1)
    if not compute_uv:
        return xp.abs(w)
    u = xp.take_along_axis(session.give(vectors, answered), xp.broadcast_to(order[..., None, :], a.shape), axis=-1)
    signs = xp.copysign(xp.ones_like(w), w)
    return SVDResult(u, xp.abs(w), xp.conj(u * signs[..., None, :]).mT)


@like_numpy
def svd(a: Array, full_matrices: bool = True, compute_uv: bool = True, hermitian: bool = False) -> Any:
    """Factors a = (U * S) @ Vh, with S in falling order. Without `compute_uv`, only S is returned.

    Without `full_matrices`, U and Vh have only as many vectors as S has values. Of a `hermitian` matrix only the lower
    triangle is read.
    """
    with session_for("syevd" if hermitian else "gesdd", a) as session:
        if hermitian:
            return _hermitian_svd(session, a, bool(compute_uv))
        a = matrices(session.take(a) if compute_uv else take_ungraded(session, a, b"S"))
        working, answered = session.numpy_types(a)
        u, values, vh = decompose_singular(session, a, working, job_for(full_matrices, compute_uv))
        if not compute_uv:
            return session.give(values, real_of(answered))
        return SVDResult(*session.deliver((u, answered), (values, real_of(answered)), (vh, answered)))


def svdvals(x: Array, /) -> Array:
    """The singular values of each matrix, in falling order."""
    return svd(x, compute_uv=False)


def pseudoinverse(
    session: Session, triple: tuple[DeviceArray, ...], answered: DType, relative: Array, absolute: float = 0
) -> tuple[DeviceArray, Array]:
    """From U, values of any sign and V^H. It also tells which values count."""
    xp = session.xp
    u, values, vh = triple
    s = session.give(values, real_of(answered))
    sizes = xp.abs(s)
    if values.shape[-1] == 0:
        return session.multiply(vh.mH, u.mH), sizes > 0
    relative = relative if isinstance(relative, float) else xp.asarray(relative, device=session.device)[..., None]
    counts = sizes > absolute + relative * xp.max(sizes, axis=-1, keepdims=True)
    if tuple(counts.shape) != values.shape:
        raise ValueError("The tolerance has more dimensions than the stack.")
    inverses = session.take_own(xp.where(counts, 1 / xp.where(counts, s, xp.ones_like(s)), xp.zeros_like(s)))
    scaled = session.assign(session.matrices(vh.shape, vh.dtype), vh, inverses.as_column)
    # As the transpose, so that the result is in C order.
    return session.multiply(u, scaled).conj.mT, counts


@like_numpy
def pinv(a: Array, rcond: Array = None, hermitian: bool = False, *, rtol: Array = _NOT_GIVEN) -> Array:
    """The pseudoinverse of each matrix. Singular values up to `rcond` times the largest count as 0.

    `rcond` is 1e-15 by default. `rtol` is the same, but None there means max(m, n) eps.
    """
    with session_for("syevd" if hermitian else "gesdd", a, None, rcond, rtol) as session:
        if rcond is not None and rtol is not _NOT_GIVEN:
            raise ValueError("`rtol` and `rcond` can't be both set.")
        a = squares(take_ungraded(session, a, b"L")) if hermitian else matrices(session.take(a))
        working, answered = session.numpy_types(a)
        session.decline_if(rtol is None and a.dtype != answered, "NumPy knows no eps for integers")
        if rcond is None:
            rcond = (
                1e-15
                if rtol is _NOT_GIVEN
                else max(a.shape[-2:]) * float(np.finfo(answered).eps)
                if rtol is None
                else rtol
            )
        if hermitian:
            values, vectors = decompose_hermitian(session, a, working, b"L", True)
            triple: tuple[DeviceArray, ...] = vectors, values, vectors.mH
        else:
            triple = decompose_singular(session, a, working, b"S")
        return session.give(pseudoinverse(session, triple, answered, rcond)[0], answered)


class Fit:
    """The least-squares solution of one problem, by LAPACK's gelsd, gelsy or gels."""

    def __init__(
        self, session: Session, a: DeviceArray, b: DeviceArray, dtype: DType, rcond: float, driver: str
    ) -> None:
        sides = b.as_column if b.ndim == 1 else b
        for each in (a, sides):
            if each.ndim != 2:
                raise LinAlgError(f"{each.ndim}-dimensional array given. Array must be two-dimensional")
        (m, n), nrhs = a.shape, sides.shape[1]
        if m != sides.shape[0]:
            raise LinAlgError("Incompatible dimensions")
        both = session.matrices((max(m, n), nrhs), dtype)
        session.assign(both.rows(0, m), sides)
        session.assign(both.rows(m, max(m, n)), None, alpha=0)
        self.values = session.packed((min(m, n) if driver == "gelsd" else 0,), real_of(dtype))
        rank = ctypes.c_int(min(m, n))
        problem = m, n, nrhs, session.copy(a, dtype), both
        if driver == "gels":
            session.run("gels", b"N", *problem, breakdown=failing("The matrix does not have full rank"))
        elif driver == "gelsy":
            pivots = session.assign(session.packed((n,), INTEGER), None, alpha=0)
            session.run("gelsy", *problem, pivots, rcond, ctypes.byref(rank))
        else:
            failure = failing("SVD did not converge in Linear Least Squares")
            session.run("gelsd", *problem, self.values, rcond, ctypes.byref(rank), breakdown=failure)
        self.rank = rank.value
        self.x = shaped_like(b, both.rows(0, n))
        self.has_residuals = self.rank == n and m > n and driver != "gelsy"
        self._session, self._rest = session, both.rows(n, max(m, n))

    def squared_residuals(self) -> DeviceArray:
        if not self.has_residuals:
            return self.values.columns(0, 0)
        session, rest, real = self._session, self._rest, self.values.dtype
        squares = session.assign(session.matrices(rest.shape, real), rest.conj, rest)
        return session.multiply(squares.mT, session.assign(session.matrices((rest.shape[0], 1), real), None)).as_vector


@like_numpy
def numpy_lstsq(a: Array, b: Array, rcond: float | None = None) -> tuple[Array, Array, Array, Array]:
    return _least_squares(a, b, rcond, "gelsd")


def _least_squares(a: Array, b: Array, rcond: float | None, driver: str) -> tuple[Array, Array, Array, Array]:
    with session_for("gesvd", a, b) as session:
        a, b = session.take(a), session.take(b)
        working, answered = session.numpy_types(a, b)
        rcond = float(np.finfo(working).eps * max(a.shape, default=0) if rcond is None else rcond)
        fit = Fit(session, a, b, working, rcond, driver)
        real = real_of(answered)
        x, residuals, values = session.deliver((fit.x, answered), (fit.squared_residuals(), real), (fit.values, real))
        rank = session.xp.asarray(fit.rank, dtype=session.xp.int32, device=session.device)[()]
        return x, residuals, rank, values


def lstsq(
    a: Array, b: Array, rcond: float | None = None, *, driver: str = "gelsd"
) -> tuple[Array, Array, Array, Array]:
    """The x of least norm that minimizes |b - a x|, as (x, squared residuals, rank, singular values).

    Singular values up to `rcond` times the largest count as 0; by default that is max(m, n) eps. The residuals are
    empty unless a has full rank and more rows than columns.

    The `driver` "gels" is several times as fast, and is what torch.linalg.lstsq does on a GPU. It takes a's rank to be
    full, and leaves the singular values empty.
    """
    if driver not in ("gelsd", "gels"):
        raise ValueError(f"The driver is {driver!r}, but must be 'gelsd' or 'gels'.")
    return numpy_lstsq(a, b, rcond) if driver == "gelsd" else _lstsq_of_full_rank(a, b)


def _numpys_without_values(a: Array, b: Array) -> tuple[Array, Array, Array, Array]:
    x, residuals, rank, values = installed("numpy.linalg", "lstsq")(a, b)
    return x, residuals, rank, values[:0]


_lstsq_of_full_rank = Twin(
    "numpy.linalg", "lstsq", lambda a, b: _least_squares(a, b, 0, "gels"), _numpys_without_values
)
