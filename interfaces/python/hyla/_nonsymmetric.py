"""Eigenvalues and the Schur form of any square matrix, and Sylvester's equation."""

from __future__ import annotations

import ctypes
import inspect
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.linalg import LinAlgError

from hyla import _native
from hyla._checks import Array, failing, give_in_place, squares, take_for_scipy
from hyla._device_array import PRECISIONS, DeviceArray, DType, complex_of
from hyla._dispatch import installed, like_numpy, like_scipy
from hyla._results import EigResult
from hyla._session import Session, session_for

Selector = Callable[[complex], object]
_REGIONS: dict[str, Selector] = {
    "lhp": lambda z: z.real < 0,
    "rhp": lambda z: z.real >= 0,
    "iuc": lambda z: abs(z) <= 1,
    "ouc": lambda z: abs(z) > 1,
}


def _room_for_values(session: Session, n: int, dtype: DType) -> list[DeviceArray]:
    """LAPACK's w, or wr and wi."""
    return [session.packed((n,), dtype) for _ in range(1 if dtype.kind == "c" else 2)]


def _joined(session: Session, parts: list[DeviceArray]) -> DeviceArray:
    if len(parts) == 1:
        return parts[0]
    values = session.packed(parts[0].shape, complex_of(parts[0].dtype))
    session.assign(values.real, parts[0])
    session.assign(values.imag, parts[1])
    return values


def mix_columns(session: Session, x: DeviceArray, own: Array, following: Array, preceding: Array) -> DeviceArray:
    """Column j of the complex result is own[j] times x's, plus the like for the columns beside it."""
    n = x.shape[-1]
    mixed = session.assign(session.matrices(x.shape, complex_of(x.dtype)), x, session.take_own(own))
    for weights, to, source in ((following, 0, 1), (preceding, 1, 0)) if n > 1 else ():
        target = mixed.columns(to, to + n - 1)
        session.assign(
            target, x.columns(source, source + n - 1), session.take_own(weights).columns(to, to + n - 1), target
        )
    return mixed


def decompose_general(session: Session, a: DeviceArray, dtype: DType, left: bool, right: bool) -> list[DeviceArray]:
    """The complex eigenvalues of one matrix, and the wanted sides' complex vectors."""
    xp, n = session.xp, a.shape[-1]
    parts = _room_for_values(session, n, dtype)
    sides = [session.matrices((n, n * wanted), dtype) for wanted in (left, right)]
    jobs = [b"V" if wanted else b"N" for wanted in (left, right)]
    session.run(
        "geev", *jobs, n, session.copy(a, dtype), *parts, *sides, breakdown=failing("Eigenvalues did not converge")
    )
    vectors = [side for side, wanted in zip(sides, (left, right), strict=True) if wanted]
    if dtype.kind != "c" and vectors:
        # A pair's columns hold the real and the imaginary part of its first vector.
        imaginary = session.give(parts[1])
        first, second = (xp.astype(each, imaginary.dtype) for each in (imaginary > 0, imaginary < 0))
        own, following = 1 - second - session.imaginary(second), session.imaginary(first)
        vectors = [mix_columns(session, each, own, following, second) for each in vectors]
    return [_joined(session, parts), *vectors]


@cache
def _numpy_gives_real_values() -> bool:
    """If a real matrix has no others. NumPy did so before 2.5."""
    return bool(installed("numpy.linalg", "eigvals")(np.ones((1, 1))).dtype.kind == "f")


def _as_numpy(a: Array, with_vectors: bool) -> list[Array]:
    with session_for("geev", a) as session:
        a = squares(session.take(a))
        if not session.can_decline and not session.survey(a).is_finite:
            raise LinAlgError("Array must not contain infs or NaNs")
        working, answered = session.numpy_types(a)
        results = session.over_stack(lambda one: decompose_general(session, one, working, False, with_vectors), a)
        if (
            session.can_decline
            and not a.is_complex
            and _numpy_gives_real_values()
            and not session.fetch(results[0]).imag.any()
        ):
            return session.deliver(*((each.real, answered) for each in results))
        return session.deliver(*((each, complex_of(answered)) for each in results))


@like_numpy
def eig(a: Array) -> EigResult:
    """The eigenvalues of each matrix, in no order, and its right eigenvectors as columns of length 1.

    For NumPy's arrays the types are those of the installed NumPy. For others they are always complex.
    """
    return EigResult(*_as_numpy(a, True))


@like_numpy
def eigvals(a: Array) -> Array:
    """The eigenvalues of each matrix, as eig gives them."""
    return _as_numpy(a, False)[0]


@contextmanager
def _interrupts_deferred() -> Iterator[None]:
    """ctypes would lose a KeyboardInterrupt that is raised as a callback starts."""
    handler = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(handler):
        yield
        return
    heard: list[Any] = []
    signal.signal(signal.SIGINT, lambda *given: heard.append(given))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if heard:
            handler(*heard[0])


@contextmanager
def _as_callback(selector: Selector | None, dtype: DType) -> Iterator[Any]:
    """LAPACK's select. What it raises is raised at the end."""
    if selector is None:
        yield None
        return
    raised: list[BaseException] = []

    def select(*parts: Any) -> bool:
        try:
            return not raised and bool(selector(complex(parts[0][0], parts[1][0] if len(parts) > 1 else parts[0][1])))
        except BaseException as error:  # noqa: BLE001
            raised.append(error)
            return False

    pointers = [ctypes.POINTER(_native.REALS[PRECISIONS[dtype]])] * (1 if dtype.kind == "c" else 2)
    with _interrupts_deferred():
        yield ctypes.CFUNCTYPE(ctypes.c_int, *pointers)(select)
    if raised:
        raise raised[0]


class SchurForm(NamedTuple):
    t: DeviceArray
    z: DeviceArray
    values: DeviceArray
    chosen: int


def schur_form(session: Session, a: DeviceArray, dtype: DType, selector: Selector | None = None) -> SchurForm:
    n = a.shape[-1]
    t, z, parts = session.copy(a, dtype), session.matrices((n, n), dtype), _room_for_values(session, n, dtype)
    chosen = ctypes.c_int()
    messages = {
        n + 1: "Eigenvalues could not be separated for reordering.",
        n + 2: "Leading eigenvalues do not satisfy sort condition.",
    }
    with _as_callback(selector, dtype) as select:
        info = session.call("gees", b"V", b"S" if selector else b"N", select, n, t, ctypes.byref(chosen), *parts, z)
    if info > 0:
        raise LinAlgError(messages.get(info, "Schur form not found. Possibly ill-conditioned."))
    return SchurForm(t, z, _joined(session, parts), chosen.value)


def _selector_for(sort: str | Callable[..., object] | None, dtype: DType) -> Selector | None:
    if not callable(sort):
        if sort is not None and sort not in _REGIONS:
            raise ValueError(f"'sort' parameter must either be 'None', or a callable, or one of {tuple(_REGIONS)}")
        return None if sort is None else _REGIONS[sort]
    choose = sort
    if dtype.kind == "c":
        return choose
    takes_both_parts = len(inspect.signature(choose).parameters) > 1
    return lambda z: choose(z.real, z.imag) if takes_both_parts else choose(z.real)


@like_scipy
def schur(
    a: Array,
    output: str = "real",
    lwork: int | None = None,
    overwrite_a: bool = False,
    sort: str | Callable[..., object] | None = None,
    check_finite: bool = True,
) -> tuple[Any, ...]:
    """Factors a = Z T Z^H, and returns (T, Z). A real T has blocks of order 2, unless `output` is "complex".

    With `sort`, the eigenvalues that it chooses come first, and their count is a third result. It is "lhp", "rhp",
    "iuc", "ouc", or a function. That gets an eigenvalue, or for a real T its real and imaginary parts.
    """
    with session_for("geev", a) as session:
        if output not in ("real", "complex", "r", "c"):
            raise ValueError("argument must be 'real', or 'complex'")
        session.decline_if(lwork is not None or callable(sort), "it names lwork, or a function to sort by")
        given = take_for_scipy(session, a, check_finite)
        dtype = complex_of(session.scipy_type(given)) if output[0] == "c" else session.scipy_type(given)
        selector, counts = _selector_for(sort, dtype), []

        def decompose(one: DeviceArray) -> Sequence[DeviceArray]:
            form = schur_form(session, one, dtype, selector)
            counts.append(form.chosen)
            return form[:2]

        t, z = session.over_stack(decompose, given)
        z = session.give(z, order="F")
        chosen = np.resize(counts, given.stack) if given.stack else counts[0]
        return give_in_place(session, t, a, overwrite_a), z, *[chosen] * (sort is not None)


def solve_triangular_sylvester(session: Session, a: DeviceArray, b: DeviceArray, c: DeviceArray) -> bool:
    """Overwrites c with the X of a X + X b = c. Returns whether the equation had to be perturbed or scaled."""
    scale = _native.REALS[PRECISIONS[c.dtype]](1)
    info = session.call("trsyl", b"N", b"N", 1, *c.shape, a, b, c, ctypes.byref(scale))
    if scale.value != 1:
        session.assign(c, c, alpha=1 / scale.value if scale.value else np.inf)
    return bool(info != 0 or scale.value != 1)


@like_scipy
def solve_sylvester(a: Array, b: Array, q: Array) -> Array:
    """The X of a X + X b = q, by Bartels and Stewart's method."""
    larger = b if type(a) is type(b) is np.ndarray and b.size > a.size else a
    with session_for("geev", larger, None, a, b, q) as session:
        session.decline_if(any(type(each) is not np.ndarray for each in (a, b, q)), "SciPy takes only arrays")
        a, b = take_for_scipy(session, a, True), take_for_scipy(session, b, True)
        q = take_for_scipy(session, q, False, square=False)
        if q.shape[-2:] != (a.shape[-1], b.shape[-1]):
            raise ValueError(f"The shapes {a.shape}, {b.shape} and {q.shape} are incompatible.")
        dtype = session.scipy_type(a, b, q)

        def solve(a: DeviceArray, b: DeviceArray, q: DeviceArray) -> list[DeviceArray]:
            left, right = schur_form(session, a, dtype), schur_form(session, b, dtype)
            y = session.multiply(session.multiply(left.z.mH, q, dtype), right.z)
            is_doubtful = solve_triangular_sylvester(session, left.t, right.t, y)
            session.decline_if(is_doubtful, "the equation is singular, or nearly")
            return [session.multiply(session.multiply(left.z, y), right.z.mH)]

        return session.give(session.over_stack(solve, a, b, q)[0])
