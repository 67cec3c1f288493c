"""SciPy's functions whose names hyla.linalg gives to NumPy's. Only accelerate() calls them, on NumPy's arrays."""

from __future__ import annotations

import ctypes
from functools import cache
from typing import Any

import numpy as np

from hyla import _native
from hyla._checks import (
    Array,
    give_in_place,
    may_overwrite,
    right_hand_sides,
    shaped_like,
    take_for_scipy,
    take_ungraded,
    triangle_letter,
    with_scipys_checks,
)
from hyla._device import ALL, INTEGER, LOWER, STRICTLY_LOWER, STRICTLY_UPPER, UPPER
from hyla._device_array import PRECISIONS, DeviceArray, DType
from hyla._dispatch import installed, like_scipy
from hyla._lu import determinants, give_determinant
from hyla._nonsymmetric import decompose_general
from hyla._session import Declined, Session, session_for
from hyla._svd import Fit, decompose_singular, job_for, pseudoinverse
from hyla._triangular import give_cholesky, indefinite_name

_STRUCTURES = {
    **dict.fromkeys(("gen", "general"), "ge"),
    **dict.fromkeys(("pos", "positive definite"), "po"),
    **dict.fromkeys(("sym", "symmetric"), "sy"),
    **dict.fromkeys(("her", "hermitian"), "he"),
    **dict.fromkeys(("lower triangular", "upper triangular"), "tr"),
}


def _decline_work_in_place(session: Session, array: Array, allowed: object) -> None:
    """SciPy leaves LAPACK's intermediate results there, which Hyla does not have."""
    session.decline_if(may_overwrite(array, allowed, getattr(array, "dtype", None)), "SciPy is to work in the array")


class _Factors:
    """A's factors, by the method that suits its structure. It declines a matrix that SciPy might warn about."""

    def __init__(self, session: Session, a: DeviceArray, dtype: DType, assumed: str | None, lower: bool) -> None:
        self.session, self.a, self.dtype, self.n = session, a, dtype, a.shape[-1]
        session.decline_if(self.n < 2, "it has a single number")
        session.decline_if(assumed is not None and assumed not in _STRUCTURES, f"it assumes {assumed!r}")
        self.lower = assumed.startswith("lower") if assumed and "triangular" in assumed else lower
        self.pivots = session.packed((self.n,), INTEGER)
        for kind in [_STRUCTURES[assumed]] if assumed else self._likely_kinds():
            self.kind = "sy" if kind == "he" and dtype.kind != "c" else kind
            if (rcond := self._factor()) is not None:
                session.decline_if(not rcond > 2 * np.finfo(dtype).eps, "the matrix is ill-conditioned")
                return
        raise Declined("the factorization broke down")

    def _likely_kinds(self) -> list[str]:
        survey = self.session.survey(self.a, mirrored=True)
        self.session.decline_if(max(survey[1:3]) <= 1 and self.n > 2, "the CPU is as quick on a tridiagonal matrix")
        if 0 in survey[1:3]:
            self.lower = survey.upper_bandwidth == 0
            return ["tr"]
        return ["po", "he"] if survey.is_hermitian else ["sy"] if survey.is_symmetric else ["ge"]

    def _factor(self) -> float | None:
        """Returns the reciprocal condition number, unless the factorization breaks down."""
        session, kind, n = self.session, self.kind, self.n
        triangle = triangle_letter(self.lower)
        self.factors = session.copy(self.a, self.dtype, band=ALL if kind != "tr" else LOWER if self.lower else UPPER)
        rcond = _native.REALS[PRECISIONS[self.dtype]]()
        if kind == "tr":
            session.call("trcon", b"1", triangle, b"N", n, self.factors, ctypes.byref(rcond))
        elif kind == "ge":
            norm = session.call("lange", b"1", n, n, self.factors)
            if session.call("getrf", n, n, self.factors, self.pivots) != 0:
                return None
            session.call("gecon", b"1", n, self.factors, norm, ctypes.byref(rcond))
        else:
            norm = session.call(indefinite_name("lansy", self.dtype, kind != "sy"), b"1", triangle, n, self.factors)
            if session.call(kind + "trf", triangle, n, *self._stored()) != 0:
                return None
            session.call(kind + "con", triangle, n, *self._stored(), norm, ctypes.byref(rcond))
        return float(rcond.value)

    def _stored(self) -> list[DeviceArray]:
        return [self.factors] if self.kind in ("po", "tr") else [self.factors, self.pivots]

    def solve_in_place(self, x: DeviceArray) -> None:
        options = {"ge": [b"N"], "tr": [triangle_letter(self.lower), b"N", b"N"]}.get(
            self.kind, [triangle_letter(self.lower)]
        )
        self.session.run(self.kind + "trs", *options, *x.shape, *self._stored(), x)

    def inverse(self) -> DeviceArray:
        session, x = self.session, self.factors
        options = {"ge": [], "tr": [triangle_letter(self.lower), b"N"]}.get(self.kind, [triangle_letter(self.lower)])
        session.run(self.kind + "tri", *options, self.n, *self._stored())
        if self.kind in ("ge", "tr"):
            return x
        half = session.copy(x, band=LOWER if self.lower else UPPER)
        session.assign(
            x, half.mT if self.kind == "sy" else half.mH, band=STRICTLY_UPPER if self.lower else STRICTLY_LOWER
        )
        return session.assign(x, x, plus=half)


@like_scipy
def scipy_solve(
    a: Array,
    b: Array,
    lower: bool = False,
    overwrite_a: bool = False,
    overwrite_b: bool = False,
    check_finite: bool = True,
    assume_a: str | None = None,
    transposed: bool = False,
) -> Array:
    with session_for("sysv", a, b) as session:
        matrix, given = take_for_scipy(session, a, check_finite), session.take(b)
        dtype = session.scipy_type(matrix, given)
        sides = with_scipys_checks(session, right_hand_sides(matrix, given)[0], square=False)
        session.decline_if(transposed, "it is transposed")
        factored = []

        def solve(one: DeviceArray, its_sides: DeviceArray) -> list[DeviceArray]:
            factored.append(_Factors(session, one, dtype, assume_a, lower))
            x = session.copy(its_sides, dtype)
            factored[-1].solve_in_place(x)
            return [x]

        (x,) = session.over_stack(solve, matrix, sides)
        if not x.stack and may_overwrite(a, overwrite_a, dtype) and factored[0].kind != "tr":
            give_in_place(session, factored[0].factors, a, True)
        return give_in_place(session, shaped_like(given, x), b, overwrite_b)


@like_scipy
def scipy_inv(
    a: Array, overwrite_a: bool = False, check_finite: bool = True, *, assume_a: str | None = None, lower: bool = False
) -> Array:
    with session_for("sytri", a) as session:
        session.decline_if(assume_a in ("positive definite", "symmetric", "hermitian"), "SciPy's inv lacks that word")
        matrix = take_for_scipy(session, a, check_finite)
        dtype = session.scipy_type(matrix)
        (inverse,) = session.over_stack(lambda one: [_Factors(session, one, dtype, assume_a, lower).inverse()], matrix)
        return give_in_place(session, inverse, a, overwrite_a)


@like_scipy
def scipy_det(a: Array, overwrite_a: bool = False, check_finite: bool = True) -> Array:
    with session_for("getrf", a) as session:
        for either_order in (a, np.transpose(a)):
            _decline_work_in_place(session, either_order, overwrite_a)
        matrix = take_for_scipy(session, a, check_finite)
        determinant = determinants(session, matrix, session.scipy_type(matrix))[2]
        return give_determinant(session, determinant, determinant.dtype)


@like_scipy
def scipy_cholesky(a: Array, lower: bool = False, overwrite_a: bool = False, check_finite: bool = True) -> Array:
    return give_cholesky(a, lower, overwrite_a, check_finite, clean=True)


@like_scipy
def scipy_svd(
    a: Array,
    full_matrices: bool = True,
    compute_uv: bool = True,
    overwrite_a: bool = False,
    check_finite: bool = True,
    lapack_driver: str = "gesdd",
) -> Any:
    with session_for("gesdd", a) as session:
        _decline_work_in_place(session, a, overwrite_a)
        session.decline_if(lapack_driver not in ("gesdd", "gesvd"), "its driver is unknown")
        session.decline_if(
            compute_uv and full_matrices and max(np.shape(a)[-2:]) ** 2 >= 2**31, "SciPy refuses its size"
        )
        iterates = not compute_uv or lapack_driver == "gesvd"
        matrix = take_ungraded(session, a, b"V" if compute_uv else b"S") if iterates else session.take(a)
        with_scipys_checks(session, matrix, square=False)
        u, values, vh = decompose_singular(
            session, matrix, session.scipy_type(matrix), job_for(full_matrices, compute_uv)
        )
        return tuple(session.deliver(u, values, vh, order="F")) if compute_uv else session.give(values)


@like_scipy
def scipy_pinv(
    a: Array,
    *,
    atol: float | None = None,
    rtol: float | None = None,
    return_rank: bool = False,
    check_finite: bool = True,
) -> Any:
    with session_for("gesdd", a) as session:
        matrix = take_for_scipy(session, a, check_finite, square=False)
        dtype = session.scipy_type(matrix)
        absolute = float(atol or 0)
        relative = float(max(matrix.shape[-2:]) * np.finfo(dtype).eps if rtol is None else rtol)
        session.decline_if(absolute < 0 or relative < 0, "a tolerance is negative")
        inverse, counts = pseudoinverse(
            session, decompose_singular(session, matrix, dtype, b"S"), dtype, relative, absolute
        )
        return (session.give(inverse), np.sum(counts, axis=-1)) if return_rank else session.give(inverse)


@cache
def _tiny_fit(dtype: DType, shape: tuple[int, int], sides: tuple[int, ...], driver: str | None) -> Any:
    """SciPy's versions differ in the types and shapes of the residuals, the rank and the values."""
    b = np.ones((shape[0], *sides), dtype)
    return installed("scipy.linalg", "lstsq")(np.eye(*shape, dtype=dtype), b, lapack_driver=driver)


def _formed_like(model: Any, value: Any) -> Any:
    if isinstance(model, np.ndarray):
        return np.array(value, model.dtype).reshape((-1,) * model.ndim) if model.size else model.copy()
    return model if model is None else type(model)(np.asarray(value).item())


@like_scipy
def scipy_lstsq(
    a: Array,
    b: Array,
    cond: float | None = None,
    overwrite_a: bool = False,
    overwrite_b: bool = False,
    check_finite: bool = True,
    lapack_driver: str | None = None,
) -> Any:
    import scipy.linalg

    with session_for("gesvd", a, b) as session:
        _decline_work_in_place(session, a, overwrite_a)
        _decline_work_in_place(session, b, overwrite_b)
        driver = lapack_driver or scipy.linalg.lstsq.default_lapack_driver
        session.decline_if(
            driver not in ("gelsd", "gelsy") or type(a) is not np.ndarray, f"its driver is {driver!r}, or A no array"
        )
        matrix, given = session.take(a), session.take(b)
        dtype = session.scipy_type(matrix, given)
        fit = Fit(session, matrix, given, dtype, float(np.finfo(dtype).eps if cond is None else cond), driver)
        m, n = matrix.shape
        shape = (2, 1) if m > n else (1, 1)
        model = _tiny_fit(dtype, shape, (1,) * (given.ndim - 1), lapack_driver)
        if m > n and not fit.has_residuals and driver == "gelsd":
            model = _tiny_fit_without_rank(dtype, given.shape[1:])
            residuals = model[1]
        else:
            residuals = session.give(fit.squared_residuals())
        x, values = session.deliver(fit.x, fit.values, order="F")
        return x, *map(_formed_like, model[1:], (residuals, fit.rank, values))


def _tiny_fit_without_rank(dtype: DType, sides: tuple[int, ...]) -> Any:
    return installed("scipy.linalg", "lstsq")(np.zeros((2, 1), dtype), np.ones((2, *sides), dtype))


@like_scipy
def scipy_eig(
    a: Array,
    b: Array = None,
    left: bool = False,
    right: bool = True,
    overwrite_a: bool = False,
    overwrite_b: bool = False,
    check_finite: bool = True,
    homogeneous_eigvals: bool = False,
) -> Any:
    with session_for("geev", a) as session:
        _decline_work_in_place(session, a, overwrite_a)
        session.decline_if(b is not None or homogeneous_eigvals, "Hyla lacks ggev")
        matrix = take_for_scipy(session, a, check_finite)
        dtype = session.scipy_type(matrix)
        values, *sides = session.over_stack(
            lambda one: decompose_general(session, one, dtype, bool(left), bool(right)), matrix
        )
        w = session.give(values)
        is_real = dtype.kind != "c" and not w.imag.any()
        return (w, *session.deliver(*(side.real if is_real else side for side in sides), order="F")) if sides else w
