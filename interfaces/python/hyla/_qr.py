"""The QR factorization, in NumPy's and in SciPy's form."""

from __future__ import annotations

import math
from typing import Any

from hyla._checks import Array, give_in_place, matrices, may_overwrite, take_for_scipy
from hyla._device import INTEGER, LARGEST_AS_STACK, UPPER
from hyla._device_array import DeviceArray
from hyla._dispatch import like_numpy, like_scipy
from hyla._results import QRResult
from hyla._session import Session, session_for

# Up to this many rows, one launch forms every Q of a stack.
_TALLEST_FOR_BATCH = 256


def _factor(session: Session, factors: DeviceArray, pivots: DeviceArray | None = None) -> DeviceArray:
    """In place. Returns tau."""
    m, n = factors.shape[-2:]
    taus = session.packed((*factors.stack, min(m, n)), factors.dtype)
    if pivots is None:
        session.run("geqrf", m, n, factors, taus)
    else:
        session.run("geqp3", m, n, factors, session.assign(pivots, None, alpha=0), taus)
        session.assign(pivots, None, plus=pivots, alpha=-1)
    return taus


def _r_of(session: Session, factors: DeviceArray, rows: int) -> DeviceArray:
    return session.copy(factors.rows(0, rows), band=UPPER)


def _q_of(session: Session, factors: DeviceArray, taus: DeviceArray, columns: int) -> DeviceArray:
    """It may take the place of the factors."""
    m, k = factors.shape[-2], taus.shape[-1]
    q = factors.columns(0, columns)
    if columns > factors.shape[-1]:
        q = session.matrices((*factors.stack, m, columns), factors.dtype)
        session.assign(q.columns(0, k), factors)
    if 0 not in q.shape and k > 0 and m <= (_TALLEST_FOR_BATCH if math.prod(q.stack) > 1 else LARGEST_AS_STACK):
        session.core.hyla_private_form_q(session.context, q.flattened().words(), taus.flattened(1).words())
    else:
        session.run("orgqr", m, columns, k, q, taus)
    return q


@like_numpy
def numpy_qr(a: Array, mode: str = "reduced") -> Any:
    with session_for("geqrf", a) as session:
        if mode not in ("reduced", "complete", "r", "raw"):
            raise ValueError(f"Unrecognized mode '{mode}'")
        a = matrices(session.take(a))
        working, answered = session.numpy_types(a)
        factors = session.copy(a, working)
        taus = _factor(session, factors)
        if mode == "raw":
            return tuple(session.deliver((factors.mT, answered), (taus, answered)))
        inner = a.shape[-2] if mode == "complete" else taus.shape[-1]
        r = _r_of(session, factors, inner)
        if mode == "r":
            return session.give(r, answered)
        return QRResult(*session.deliver((_q_of(session, factors, taus, inner), answered), (r, answered)))


@like_scipy
def scipy_qr(
    a: Array,
    overwrite_a: bool = False,
    lwork: Any = NotImplemented,
    mode: str = "full",
    pivoting: bool = False,
    check_finite: bool = True,
) -> Any:
    with session_for("geqp3" if pivoting else "geqrf", a) as session:
        if mode not in ("full", "qr", "r", "raw", "economic"):
            raise ValueError("Mode argument should be one of ['full', 'qr', 'r', 'raw', 'economic']")
        session.decline_if(lwork is not NotImplemented, "it names lwork")
        given = take_for_scipy(session, a, check_finite, square=False)
        factors = session.copy(given, session.scipy_type(given))
        pivots = session.packed((*given.stack, given.shape[-1]), INTEGER) if pivoting else None
        taus = _factor(session, factors, pivots)
        inner = taus.shape[-1] if mode in ("economic", "raw") else given.shape[-2]
        r, order = _r_of(session, factors, inner), session.deliver(*filter(None, [pivots]))
        # As in SciPy, the result that has A's shape may take its place.
        if mode == "raw":
            tau, upper = session.deliver(taus, r)
            raw = session.give(factors.mT).mT if factors.stack else give_in_place(session, factors, a, overwrite_a)
            return (raw, tau), upper, *order
        if mode == "economic":
            upper, place = session.give(r), a[:, :inner] if may_overwrite(a, overwrite_a, r.dtype) else None
            return give_in_place(session, _q_of(session, factors, taus, inner), place, True), upper, *order
        q = [] if mode == "r" else [session.give(_q_of(session, factors, taus, inner), order="F")]
        return *q, give_in_place(session, r, a, overwrite_a), *order


def qr(a: Array, *args: Any, **kwargs: Any) -> Any:
    """Factors a = Q R, as either numpy.linalg.qr or scipy.linalg.qr does.

    qr(a, mode="reduced") is NumPy's, with the modes "reduced", "complete", "r" and "raw".

    qr(a, overwrite_a=False, lwork=None, mode="full", pivoting=False, check_finite=True) is SciPy's. It is taken if the
    call has any argument but the mode, or the mode "full" or "economic". With `pivoting`, a[:, P] = Q R, and P comes
    last in the result.
    """
    (mode, *others) = (*args, *kwargs.values()) or ("reduced",)
    is_numpys = not others and kwargs.keys() <= {"mode"} and isinstance(mode, str) and mode not in ("full", "economic")
    return (numpy_qr if is_numpys else scipy_qr)(a, *args, **kwargs)
