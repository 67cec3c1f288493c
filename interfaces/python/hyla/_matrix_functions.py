"""The exponential and the square root of a matrix."""

from __future__ import annotations

import math
from functools import cache

import numpy as np

from hyla._checks import Array, scipys_warning, squares, warn, with_scipys_checks
from hyla._device import UPPER
from hyla._device_array import DeviceArray, DType, complex_of
from hyla._dispatch import installed, like_scipy
from hyla._lu import solve_in_place
from hyla._nonsymmetric import SchurForm, mix_columns, schur_form, solve_triangular_sylvester
from hyla._session import Session, session_for

# The largest scaled norm at which each degree of Pade's approximant is exact in double precision. The method is that
# of Al-Mohy and Higham, "A new scaling and squaring algorithm for the matrix exponential", 2009.
_REACH = {3: 1.495585217958292e-2, 5: 2.539398330063230e-1, 7: 9.504178996162932e-1, 9: 2.097847961257068, 13: 4.25}
# A larger triangle is halved, and Sylvester's equation joins the halves.
_LARGEST_PLAIN_ROOT = 256


def _one_norm(session: Session, a: DeviceArray) -> float:
    return float(session.call("lange", b"1", *a.shape, a))


def _log2(x: float) -> float:
    return math.log2(x) if x > 0 else -math.inf


class _Exponential:
    """Works on A / 2^halvings, whose powers cannot overflow."""

    def __init__(self, session: Session, a: DeviceArray, norm: float) -> None:
        self.session, self.log_norm = session, _log2(norm)
        self.halvings = max(0, math.frexp(norm)[1] - np.finfo(a.dtype).maxexp // 12)
        self.powers = {1: session.assign(a, a, alpha=2.0**-self.halvings)}
        self.root_norms: dict[int, float] = {}
        # |A| / norm, and the column sums of its powers.
        double = np.dtype(np.float64)
        self.sizes = session.assign(
            session.matrices(a.shape, double), a, alpha=1 / max(math.ldexp(norm, -self.halvings), 1e-300), function=b"A"
        )
        self.sums = [session.assign(session.matrices((a.shape[0], 1), double), None)]

    def power(self, k: int) -> DeviceArray:
        if k not in self.powers:
            lower = {2: 1, 4: 2, 6: 2, 8: 4, 10: 4}[k]
            self.powers[k] = self.session.multiply(self.power(lower), self.power(k - lower))
        return self.powers[k]

    def root_norm(self, k: int) -> float:
        if k not in self.root_norms:
            self.root_norms[k] = _one_norm(self.session, self.power(k)) ** (1 / k) * 2.0**self.halvings
        return self.root_norms[k]

    def squarings_against_rounding(self, degree: int) -> int:
        """A matrix whose powers are small through cancellation needs more than its norms tell."""
        while len(self.sums) <= 2 * degree + 1:
            self.sums.append(self.session.multiply(self.sizes.mT, self.sums[-1]))
        last = self.sums[2 * degree + 1]
        first_error_term = math.factorial(degree) ** 2 / math.factorial(2 * degree) / math.factorial(2 * degree + 1)
        excess = _log2(first_error_term * self.session.call("lange", b"M", *last.shape, last)) + 53
        return math.ceil(max(0, excess / (2 * degree) + self.log_norm))

    def degree_and_squarings(self) -> tuple[int, int]:
        for degree, pair in ((3, (4, 6)), (5, (4, 6)), (7, (6, 8)), (9, (6, 8))):
            if max(map(self.root_norm, pair)) < _REACH[degree] and self.squarings_against_rounding(degree) == 0:
                return degree, 0
        size = max(self.root_norm(8), min(self.root_norm(6), self.root_norm(10)))
        return 13, max(math.ceil(max(0, _log2(size / _REACH[13]))), self.squarings_against_rounding(13))

    def even_polynomial(self, coefficients: list[float]) -> DeviceArray:
        """They belong to the powers 0, 2, 4 and so on, up to 12."""
        session, a = self.session, self.powers[1]

        def add_terms(total: DeviceArray, weights: list[float]) -> DeviceArray:
            for k, weight in zip((2, 4, 6), weights, strict=False):
                session.assign(total, self.powers[k], plus=total, alpha=weight)
            return total

        total = session.assign(session.matrices(a.shape, a.dtype), None, alpha=0)
        if coefficients[4:]:
            total = session.multiply(self.powers[6], add_terms(total, coefficients[4:]))
        session.assign(total.diagonal, None, plus=total.diagonal, alpha=coefficients[0])
        return add_terms(total, coefficients[1:4])

    def result(self) -> DeviceArray:
        session = self.session
        degree, squarings = self.degree_and_squarings()
        for k in (1, 2, 4, 6):
            session.assign(self.powers[k], self.powers[k], alpha=2.0 ** (k * (self.halvings - squarings)))
        weights = [math.comb(degree, k) / math.perm(2 * degree, k) for k in range(degree + 1)]
        odd = session.multiply(self.powers[1], self.even_polynomial(weights[1::2]))
        even = self.even_polynomial(weights[::2])
        x = session.assign(self.powers[1], even, plus=odd)
        solve_in_place(session, session.assign(even, even, plus=odd, beta=-1), x)
        for _ in range(squarings):
            with session.scratch():
                session.assign(x, session.multiply(x, x))
        return x


def _exponential(session: Session, a: DeviceArray, dtype: DType) -> DeviceArray:
    copy = session.copy(a, dtype)
    norm = _one_norm(session, copy)
    if not math.isfinite(norm):
        return session.assign(copy, None, alpha=math.nan)
    return _Exponential(session, copy, norm).result()


@like_scipy
def expm(A: Array) -> Array:
    """The exponential of each matrix, by scaling and squaring."""
    with session_for("expm", A) as session:
        a = squares(session.take(A))
        dtype = session.scipy_type(a)

        def exponential(one: DeviceArray) -> list[DeviceArray]:
            if session.can_decline:
                session.decline_if(0 in session.survey(one)[1:3], "SciPy is more exact on a triangle")
            return [_exponential(session, one, dtype)]

        (result,) = session.over_stack(exponential, a)
        session.decline_if(session.can_decline and not session.survey(result).is_finite, "the result overflows")
        return session.give(result)


def _triangular_form(session: Session, form: SchurForm, values: Array) -> tuple[DeviceArray, DeviceArray]:
    """T and Z of the complex Schur form. In a real one, a block's eigenvector and its complement turn that block."""
    xp, n = session.xp, form.t.shape[0]
    if form.t.is_complex or n < 2:
        return session.copy(form.t, form.values.dtype), session.copy(form.z, form.values.dtype)
    imaginary, above = xp.imag(values), session.give(form.t.columns(1, n).diagonal)
    first, second, zero = imaginary > 0, imaginary < 0, xp.zeros_like(imaginary)
    corner = xp.where(first, xp.concat([above, zero[:1]]), xp.where(second, xp.concat([zero[:1], above]), zero + 1))
    length = xp.hypot(corner, imaginary)
    cosine, sine = corner / length, xp.abs(imaginary) / length
    following, preceding = (session.imaginary(xp.where(each, sine, zero)) for each in (first, second))
    turned = mix_columns(session, form.t, cosine, following, preceding)
    t = mix_columns(session, turned.mT, cosine, -following, -preceding).mT
    return session.copy(t, band=UPPER), mix_columns(session, form.z, cosine, following, preceding)


def _finish_root(session: Session, t: DeviceArray) -> bool:
    """The diagonal holds its roots already. Returns whether the result is in doubt."""
    n = t.shape[0]
    if n <= _LARGEST_PLAIN_ROOT:
        session.core.hyla_private_finish_root(session.context, t.words())
        return False
    half = n // 2
    top, bottom = t.rows(0, half).columns(0, half), t.rows(half, n).columns(half, n)
    doubts = [_finish_root(session, top), _finish_root(session, bottom)]
    return solve_triangular_sylvester(session, top, bottom, t.rows(0, half).columns(half, n)) or any(doubts)


@cache
def _scipy_keeps_pairs_real() -> bool:
    """Before 1.16 the root of a real matrix with complex eigenvalues had a complex type."""
    with_pair = np.array([[2.0, 1.0], [-1.0, 2.0]])
    return bool(installed("scipy.linalg", "sqrtm")(with_pair).dtype.kind == "f")


@like_scipy
def sqrtm(A: Array) -> Array:
    """The principal square root of each matrix, by its Schur form.

    That of a real matrix is real, unless it has a negative eigenvalue. Warns with LinAlgWarning if a matrix is
    singular, or its root ill-conditioned.
    """
    with session_for("geev", A) as session:
        xp = session.xp
        a = with_scipys_checks(session, squares(session.take(A, check_finite=True)))
        dtype = session.scipy_type(a)
        session.decline_if(a.shape[-1] < 2, "SciPy's versions differ on single numbers")
        is_complex = [a.is_complex]

        def root(one: DeviceArray) -> list[DeviceArray]:
            form = schur_form(session, one, dtype)
            # Adding 0 puts a negative value on the upper side of the branch cut.
            values = session.give(form.values) + 0j
            is_real = xp.imag(values) == 0
            is_complex.append(bool(xp.any(is_real & (xp.real(values) < 0))))
            if session.can_decline:
                sizes = np.abs(values)
                session.decline_if(
                    sizes.min() <= len(sizes) * np.finfo(dtype).eps * sizes.max(), "it is nearly singular"
                )
                is_complex.append(not is_real.all() and not _scipy_keeps_pairs_real())
            t, z = _triangular_form(session, form, values)
            session.assign(t.diagonal, session.take_own(xp.sqrt(values)))
            is_doubtful = _finish_root(session, t) or not session.survey(t).is_finite
            session.decline_if(is_doubtful, "the root is ill-conditioned")
            if (is_singular := bool(xp.any(values == 0))) or is_doubtful:
                state = "singular" if is_singular else "ill-conditioned"
                warn(
                    f"Matrix is {state}. The result might be inaccurate or the array might not have a square root.",
                    scipys_warning(),
                )
            return [session.multiply(session.multiply(z, t), z.mH)]

        (result,) = session.over_stack(root, a)
        return session.give(result, complex_of(dtype)) if any(is_complex) else session.give(result.real)
