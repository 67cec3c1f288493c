"""Products of matrices."""

from __future__ import annotations

import math
import operator
from collections.abc import Sequence
from functools import cache, reduce

import numpy as np
from numpy.linalg import LinAlgError

from hyla._checks import Array, squares
from hyla._device_array import PRECISIONS, DeviceArray
from hyla._dispatch import like_numpy
from hyla._lu import inverse
from hyla._session import Session, library_session, session_for


def _are_inexact(session: Session, *arrays: DeviceArray) -> bool:
    """Otherwise the arrays' own library multiplies them, exactly."""
    inexact = np.result_type(*(x.dtype for x in arrays)) in PRECISIONS
    session.decline_if(not inexact, "it multiplies integers")
    return inexact


def _give_product(session: Session, product: DeviceArray) -> Array:
    session.decline_if(session.can_decline and not session.survey(product).is_finite, "the product overflows")
    return session.give(product)


def _times(session: Session, a: DeviceArray, b: DeviceArray) -> DeviceArray:
    """As the transpose of b^T a^T, so that the result is in C order."""
    if a.shape[-1] != b.shape[-2]:
        raise ValueError(f"The shapes {a.shape} and {b.shape} are not aligned.")
    return session.multiply(b.mT, a.mT).mT


def _as_matrices(first: DeviceArray, last: DeviceArray) -> tuple[DeviceArray, DeviceArray]:
    """A vector is a row at the start of a product, and a column at its end."""
    if first.ndim == 0 or last.ndim == 0:
        raise ValueError("A factor of a product must have at least one dimension.")
    return first.as_column.mT if first.ndim == 1 else first, last.as_column if last.ndim == 1 else last


def _without_added_axes(product: DeviceArray, first: DeviceArray, last: DeviceArray) -> DeviceArray:
    if last.ndim == 1:
        return product.as_vector.as_vector if first.ndim == 1 else product.as_vector
    return product.mT.as_vector if first.ndim == 1 else product


@like_numpy
def matmul(x1: Array, x2: Array, /) -> Array:
    """x1 @ x2, for vectors, matrices and stacks that broadcast. Single precision is never lowered to TF32."""
    with session_for("gemm", x1, x2) as session:
        a, b = session.take(x1), session.take(x2)
        if not _are_inexact(session, a, b):
            return session.xp.matmul(x1, x2)
        return _give_product(session, _without_added_axes(_times(session, *_as_matrices(a, b)), a, b))


@like_numpy
def multi_dot(arrays: Sequence[Array], *, out: Array = None) -> Array:
    """The product of two or more matrices, in the cheapest order. The first and the last may be vectors."""
    if len(arrays) < 2:
        raise ValueError("Expecting at least two arrays.")
    first_pair = arrays[1::-1] if getattr(arrays[0], "ndim", 2) == 1 else arrays[:2]
    with session_for("gemm", *first_pair, *arrays) as session:
        session.decline_if(out is not None, "it names out")
        given = [session.take(each) for each in arrays]
        first, last = _as_matrices(given[0], given[-1])
        factors = [first, *given[1:-1], last]
        if (rank := next((x.ndim for x in factors if x.ndim != 2), 2)) != 2:
            raise LinAlgError(f"{rank}-dimensional array given. Array must be two-dimensional")
        session.decline_if(any(x.dtype not in PRECISIONS for x in given), "it multiplies integers")
        sizes = [*(x.shape[0] for x in factors), last.shape[1]]

        @cache
        def best_split(begin: int, end: int) -> tuple[int, int]:
            """The multiplications that a run of factors takes, and where to split it."""
            splits = range(begin + 1, end)
            costs = (
                best_split(begin, k)[0] + best_split(k, end)[0] + sizes[begin] * sizes[k] * sizes[end] for k in splits
            )
            return min(zip(costs, splits, strict=True), default=(0, end))

        def product(begin: int, end: int) -> DeviceArray:
            split = best_split(begin, end)[1]
            return factors[begin] if split == end else _times(session, product(begin, split), product(split, end))

        if _are_inexact(session, *given):
            dtype = np.result_type(*(x.dtype for x in given))
            factors = [x if x.dtype in PRECISIONS else session.copy(x, dtype) for x in factors]
            result = _give_product(session, _without_added_axes(product(0, len(factors)), given[0], given[-1]))
        else:
            result = reduce(session.xp.matmul, arrays)
    if out is None:
        return result
    out[...] = result
    return out


@like_numpy
def matrix_power(a: Array, n: int) -> Array:
    """Each square matrix to the integer power n, by repeated squaring. A negative power is one of the inverse."""
    with session_for("gemm", a, a) as session:
        try:
            n = operator.index(n)
        except TypeError as error:
            raise TypeError("exponent must be an integer") from error
        session.decline_if(n in (0, 1), "there is nothing to multiply")
        square = squares(session.take(a))
        if n < 0:
            working, answered = session.numpy_types(square)
            square = session.copy(inverse(session, square, working), answered)
        elif n > 0 and not _are_inexact(session, square):
            return session.xp.linalg.matrix_power(a, n)
        if n == 0:
            return session.give(session.identity(square.stack, square.shape[-1], np.dtype(float)), square.dtype)
        power = session.copy(square)
        for bit in f"{abs(n):b}"[1:]:
            with session.scratch():
                squared = session.multiply(power, power)
                session.assign(power, session.multiply(squared, square) if bit == "1" else squared)
        return _give_product(session, power)


@like_numpy
def tensordot(x1: Array, x2: Array, /, *, axes: int | tuple[Sequence[int], Sequence[int]] = 2) -> Array:
    """Sums products over the last `axes` axes of x1 and the first of x2, or over two given lists of axes."""
    with library_session(x1, x2) as (xp, arrays):
        x1, x2 = arrays
        given = (range(-axes, 0), range(axes)) if isinstance(axes, int) else axes
        summed = [
            np.lib.array_utils.normalize_axis_tuple(each, x.ndim) for each, x in zip(given, (x1, x2), strict=True)
        ]
        kept = [[k for k in range(x.ndim) if k not in each] for each, x in zip(summed, (x1, x2), strict=True)]
        inner, other_inner = ([x.shape[k] for k in each] for each, x in zip(summed, (x1, x2), strict=True))
        if inner != other_inner:
            raise ValueError("shape-mismatch for sum")
        rows, columns = ([x.shape[k] for k in each] for each, x in zip(kept, (x1, x2), strict=True))
        left = xp.reshape(xp.permute_dims(x1, (*kept[0], *summed[0])), (math.prod(rows), math.prod(inner)))
        right = xp.reshape(xp.permute_dims(x2, (*summed[1], *kept[1])), (math.prod(inner), math.prod(columns)))
        return xp.reshape(matmul(left, right), (*rows, *columns))
