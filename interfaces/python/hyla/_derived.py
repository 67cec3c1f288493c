"""The functions of numpy.linalg that need no factorization, or only call Hyla's others."""

from __future__ import annotations

import math
from typing import Any

import array_api_compat
import numpy as np
from numpy.linalg import LinAlgError

from hyla._checks import Array, squares
from hyla._dispatch import like_numpy
from hyla._lu import as_scalar_if_single, inv, solve, solve_in_place
from hyla._session import library_session, session_for
from hyla._svd import svd, svdvals

Order = float | str | None
Axes = int | tuple[int, ...] | None
_SPECTRAL = (2, -2, "nuc")


def _inexact(xp: Any, x: Array) -> Array:
    is_inexact = xp.isdtype(x.dtype, ("real floating", "complex floating"))
    return x if is_inexact else xp.astype(x, xp.__array_namespace_info__().dtypes().get("float64", xp.float32))


@like_numpy
def matrix_norm(x: Array, /, *, keepdims: bool = False, ord: Order = "fro") -> Array:
    """A norm of each matrix: "fro", "nuc", 1, -1, 2, -2, inf or -inf."""
    with library_session(x, rule="gesdd" if ord in _SPECTRAL else None) as (xp, arrays):
        (x,) = arrays
        if x.ndim < 2 or ord not in (None, "fro", "f", 1, -1, math.inf, -math.inf, *_SPECTRAL):
            raise ValueError(
                "Invalid norm order for matrices." if x.ndim >= 2 else "Improper number of dimensions to norm."
            )
        if ord in (None, "fro", "f"):
            return xp.linalg.vector_norm(_inexact(xp, x), axis=(-2, -1), keepdims=keepdims)
        sizes = svdvals(x) if ord in _SPECTRAL else xp.sum(xp.abs(_inexact(xp, x)), axis=-2 if ord in (1, -1) else -1)
        is_least = ord in (-1, -2, -math.inf)
        norms = (xp.min if is_least else xp.sum if ord == "nuc" or sizes.shape[-1] == 0 else xp.max)(sizes, axis=-1)
        return xp.reshape(norms, (*norms.shape, 1, 1)) if keepdims else norms


@like_numpy
def vector_norm(x: Array, /, *, axis: Axes = None, keepdims: bool = False, ord: float = 2) -> Array:
    """The `ord` norm of the vectors along these axes, or of all the entries."""
    with library_session(x) as (xp, arrays):
        (x,) = arrays
        return xp.linalg.vector_norm(_inexact(xp, x), axis=axis, keepdims=keepdims, ord=ord)


@like_numpy
def norm(x: Array, ord: Order = None, axis: Axes = None, keepdims: bool = False) -> Array:
    """A vector norm along one axis, or a matrix norm along two. By default, the 2-norm of all the entries."""
    is_spectral = ord in _SPECTRAL and (axis is None or axis in ((-2, -1), (0, 1), (1, 2)))
    with library_session(x, rule="gesdd" if is_spectral else None) as (xp, arrays):
        (x,) = arrays
        if axis is None and ord is None:
            return vector_norm(x, keepdims=keepdims)
        axes = np.lib.array_utils.normalize_axis_tuple(range(x.ndim) if axis is None else axis, x.ndim)
        if len(axes) == 1 and not isinstance(ord, str):
            return vector_norm(x, axis=axes[0], keepdims=keepdims, ord=2 if ord is None else ord)
        if len(axes) != 2:
            raise ValueError(
                f"Invalid norm order '{ord}' for vectors"
                if len(axes) == 1
                else "Improper number of dimensions to norm."
            )
        norms = matrix_norm(xp.moveaxis(x, axes, (-2, -1)), ord=ord)
        return xp.reshape(norms, tuple(1 if k in axes else n for k, n in enumerate(x.shape))) if keepdims else norms


def _inverse_or_infinity(x: Array) -> Array:
    with session_for("getri", x) as session:
        a = squares(session.take(x))
        working, answered = session.numpy_types(a)
        inverse = session.identity(a.stack, a.shape[-1], working)
        infos = solve_in_place(session, a, inverse, None)
        inverse, infos = session.deliver((inverse, answered), infos)
        is_singular = session.xp.reshape(infos != 0, (*a.stack, 1, 1))
        return session.xp.where(is_singular, session.xp.full_like(inverse, math.inf), inverse)


@like_numpy
def cond(x: Array, p: Order = None) -> Array:
    """The condition number of each matrix in the norm p, by default the 2-norm. A singular matrix's is inf."""
    by_values = p in (None, 2, -2)
    with library_session(x, rule="gesdd" if by_values else "getri") as (xp, arrays), np.errstate(all="ignore"):
        (x,) = arrays
        if 0 in x.shape[-2:]:
            raise LinAlgError("cond is not defined on empty arrays")
        if by_values:
            values = svdvals(x)
            ratio = values[..., -1] / values[..., 0] if p == -2 else values[..., 0] / values[..., -1]
        else:
            ratio = matrix_norm(x, ord=p) * matrix_norm(_inverse_or_infinity(x), ord=p)
        is_singular = xp.isnan(ratio) & ~xp.any(xp.isnan(x), axis=(-2, -1))
        ratio = xp.where(is_singular, xp.full_like(ratio, math.inf), ratio)
        return as_scalar_if_single(ratio)


@like_numpy
def matrix_rank(A: Array, tol: Array = None, hermitian: bool = False, *, rtol: Array = None) -> Array:
    """How many singular values of each matrix exceed `tol`, or `rtol` times the largest: by default max(m, n) eps."""
    if rtol is not None and tol is not None:
        raise ValueError("`tol` and `rtol` can't be both set.")
    with library_session(A, rule="syevd" if hermitian else "gesdd") as (xp, arrays):
        (A,) = arrays
        if A.ndim < 2:
            return int(xp.any(A != 0))
        values = svd(A, compute_uv=False, hermitian=hermitian)
        given = tol if tol is not None else max(A.shape[-2:]) * xp.finfo(values.dtype).eps if rtol is None else rtol
        bound = xp.asarray(given, dtype=values.dtype, device=array_api_compat.device(values))[..., None]
        return xp.count_nonzero(values > (bound if tol is not None else bound * values[..., :1]), axis=-1)


@like_numpy
def tensorsolve(a: Array, b: Array, axes: tuple[int, ...] | None = None) -> Array:
    """The x for which tensordot(a, x, axes=x.ndim) is b. The given axes of a are first moved to its end."""
    with library_session(a, b, rule="") as (xp, arrays):
        a, b = arrays
        if axes is not None:
            a = xp.moveaxis(a, tuple(axes), tuple(range(a.ndim - len(axes), a.ndim)))
        shape = tuple(a.shape[b.ndim :])
        order = math.prod(shape)
        if math.prod(a.shape) != order**2:
            raise LinAlgError("Input arrays must satisfy prod(a.shape[b.ndim:]) == prod(a.shape[:b.ndim])")
        return xp.reshape(solve(xp.reshape(a, (order, order)), xp.reshape(b, (-1,))), shape)


@like_numpy
def tensorinv(a: Array, ind: int = 2) -> Array:
    """The inverse of a with respect to tensordot over `ind` axes."""
    with library_session(a, rule="") as (xp, arrays):
        (a,) = arrays
        if ind <= 0:
            raise ValueError("Invalid ind argument.")
        matrix = xp.reshape(a, (math.prod(a.shape[:ind]), math.prod(a.shape[ind:])))
        return xp.reshape(inv(matrix), (*a.shape[ind:], *a.shape[:ind]))


@like_numpy
def cross(x1: Array, x2: Array, /, *, axis: int = -1) -> Array:
    """The cross products of the vectors of length 3 along the axis."""
    with library_session(x1, x2) as (xp, arrays):
        return xp.linalg.cross(*arrays, axis=axis)


@like_numpy
def outer(x1: Array, x2: Array, /) -> Array:
    """The outer product of two vectors."""
    with library_session(x1, x2) as (xp, arrays):
        return xp.linalg.outer(*arrays)


@like_numpy
def vecdot(x1: Array, x2: Array, /, *, axis: int = -1) -> Array:
    """The sums of conj(x1) x2 along the axis."""
    with library_session(x1, x2) as (xp, arrays):
        return xp.linalg.vecdot(*arrays, axis=axis)


@like_numpy
def diagonal(x: Array, /, *, offset: int = 0) -> Array:
    """The diagonal of each matrix, or the one that lies `offset` above it."""
    with library_session(x) as (xp, arrays):
        return xp.linalg.diagonal(*arrays, offset=offset)


@like_numpy
def trace(x: Array, /, *, offset: int = 0, dtype: Any = None) -> Array:
    """The sum of that diagonal."""
    with library_session(x) as (xp, arrays):
        return xp.linalg.trace(*arrays, offset=offset, dtype=dtype)


@like_numpy
def matrix_transpose(x: Array, /) -> Array:
    """The transpose of each matrix."""
    with library_session(x) as (xp, arrays):
        return xp.linalg.matrix_transpose(*arrays)
