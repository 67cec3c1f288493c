"""Memory, arithmetic and LAPACK on the device, for the length of one call."""

from __future__ import annotations

import ctypes
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np

from hyla import _native
from hyla._device_array import PRECISIONS, DeviceArray, DType, Shape, packed_strides

INTEGER = np.dtype(np.intc)
_FAR = 2**62
# The least and the greatest column - row of the entries that count.
Band = tuple[int, int]
ALL: Band = (-_FAR, _FAR)
LOWER: Band = (-_FAR, 0)
UPPER: Band = (0, _FAR)
DIAGONAL: Band = (0, 0)
STRICTLY_LOWER: Band = (-_FAR, -1)
STRICTLY_UPPER: Band = (1, _FAR)
# Up to this order, a stack of products is one launch of a plain kernel.
_LARGEST_PLAIN_PRODUCT = 128
# Up to this order a single matrix goes the way of a stack, which is quicker and gives it the same bits as in one.
LARGEST_AS_STACK = 32

# Gives the exception for a positive info, or None if there is to be none.
Breakdown = Callable[[int], Exception | None]


class Survey(NamedTuple):
    is_finite: bool
    lower_bandwidth: int
    upper_bandwidth: int
    is_symmetric: bool
    is_hermitian: bool


class Device:
    """Its work is only queued, unless a method says that it waits. Its arrays last until it ends."""

    def __init__(self) -> None:
        self.core = _native.library()
        self.context = ctypes.c_void_p()
        self._allocations = 0
        self._unchecked: list[tuple[DeviceArray, Breakdown]] = []

    def _allocate(self, size: int) -> int:
        address = ctypes.c_void_p()
        self.core.hyla_private_allocate(self.context, size, ctypes.byref(address))
        self._allocations += 1
        return address.value or 0

    @contextmanager
    def scratch(self) -> Iterator[None]:
        """The arrays that are allocated inside end with it."""
        kept, unchecked = self._allocations, self._unchecked
        self._unchecked = []
        yield
        self.check()
        self.core.hyla_private_release(self.context, kept)
        self._allocations, self._unchecked = kept, unchecked

    def packed(self, shape: Shape, dtype: DType) -> DeviceArray:
        """In C order, as LAPACK takes a stack of vectors."""
        size = dtype.itemsize
        return DeviceArray(self._allocate(math.prod(shape) * size), dtype, shape, packed_strides(shape, size))

    def matrices(self, shape: Shape, dtype: DType) -> DeviceArray:
        """Column-major, as LAPACK takes them. Long columns start on cache lines."""
        *stack, rows, cols = shape
        pitch = rows if rows < 512 or cols == 1 else -(-rows // 32) * 32
        return self.packed((*stack, cols, pitch), dtype).columns(0, rows).mT

    def assign(
        self,
        out: DeviceArray,
        x: DeviceArray | None,
        times: DeviceArray | None = None,
        plus: DeviceArray | None = None,
        *,
        alpha: float = 1,
        beta: float = 1,
        band: Band = ALL,
        function: bytes = b"N",
    ) -> DeviceArray:
        """out = alpha x times + beta plus within the band, and 0 outside. Only x may be conjugated, and None is 1."""
        operands = [each and each.words() for each in (x, times, plus)]
        function = b"C" if x is not None and x.conjugated else function
        self.core.hyla_private_combine(self.context, out.words(), function, *operands, alpha, beta, *band)
        return out

    def copy(self, x: DeviceArray, dtype: DType = None, stack: Shape | None = None, band: Band = ALL) -> DeviceArray:
        """A copy for LAPACK to work on."""
        shape = x.shape if stack is None else (*stack, *x.shape[-2:])
        return self.assign(self.matrices(shape, x.dtype if dtype is None else dtype), x, band=band)

    def for_reading(self, x: DeviceArray, dtype: DType, stack: Shape = ()) -> DeviceArray:
        """As LAPACK takes it. A single matrix is not repeated through the stack."""
        if math.prod(x.stack) != 1:
            return self.copy(x, dtype, stack)
        return x if x.dtype == dtype and x.leading_dimension() and not x.conjugated else self.copy(x, dtype)

    def identity(self, stack: Shape, order: int, dtype: DType) -> DeviceArray:
        return self.assign(self.matrices((*stack, order, order), dtype), None, band=DIAGONAL)

    def survey(self, x: DeviceArray, mirrored: bool = False) -> Survey:
        """Waits. The symmetries are looked for only if it is `mirrored`."""
        facts = (ctypes.c_int * 5)()
        self.core.hyla_private_survey(self.context, x.words(), mirrored, facts)
        return Survey(not facts[0], facts[1], facts[2], mirrored and not facts[3], mirrored and not facts[4])

    def wait(self) -> None:
        self.core.hyla_context_synchronize(self.context)

    def run(self, name: str, *arguments: Any, breakdown: Breakdown | None = None) -> DeviceArray:
        """Calls a routine on each problem of a stack, and returns their infos.

        The arguments are LAPACK's, without the leading dimensions. An array is that of every problem if it is not a
        stack itself. The `breakdown` is raised by the next `check`.
        """
        precision, function, codes, _ = _routine_for(name, arguments)
        flat = [
            x.flattened(2 if code == "M" else 1) if code in "MV" else x
            for code, x in zip(codes, arguments, strict=True)
        ]
        counts = [x.shape[0] for x in flat if type(x) is DeviceArray]
        count = max(counts) if all(counts) else 0
        infos = self.packed((count,), INTEGER)
        is_tiny = max([max(x.shape[1:]) for x in flat if type(x) is DeviceArray]) <= LARGEST_AS_STACK
        batch = _native.routine(name + "_batch", precision) if count > 1 or (count and is_tiny) else None
        if batch is not None:
            batch[0](self.context, *_passed(codes, flat, None), count, infos.address)
        else:
            for k in range(count):
                function(self.context, *_passed(codes, flat, k), infos.address + k * INTEGER.itemsize)
        if breakdown is not None:
            self._unchecked.append((infos, breakdown))
        return infos

    def call(self, name: str, *arguments: Any) -> Any:
        """Calls a routine on single matrices, and returns a norm's value or the info. All but BLAS wait."""
        precision, function, codes, ending = _routine_for(name, arguments)
        scalar = _native.SCALARS[precision]
        given = [scalar(x) if code == "t" else x for code, x in zip(codes, arguments, strict=True)]
        return function(self.context, *_passed(codes, given, 0), *[None] * (ending == "info"))

    def fetch(self, vector: DeviceArray) -> Any:
        """Waits, and gives a packed array as NumPy's."""
        host = np.empty(vector.shape, vector.dtype)
        size = host.nbytes
        self.core.hyla_private_move(self.context, True, host.ctypes.data, size, vector.address, size, size, 1)
        return host

    def check(self) -> None:
        """Waits if any routine may have broken down, and raises the first one's exception."""
        while self._unchecked:
            infos, breakdown = self._unchecked.pop(0)
            fetched = self.fetch(infos)
            if fetched.any() and (error := breakdown(int(fetched[fetched != 0][0]))):
                raise error

    def multiply(self, a: DeviceArray, b: DeviceArray, dtype: DType = None) -> DeviceArray:
        """The product of two stacks of matrices, in column-major order."""
        dtype = np.promote_types(a.dtype, b.dtype) if dtype is None else dtype
        stack = np.broadcast_shapes(a.stack, b.stack) if a.stack or b.stack else ()
        (m, k), n = a.shape[-2:], b.shape[-1]
        product = self.matrices((*stack, m, n), dtype)
        largest = _LARGEST_PLAIN_PRODUCT if math.prod(stack) > 1 else LARGEST_AS_STACK
        if k <= 8 * largest and m * n * k <= largest**3:
            with self.scratch():
                a, b = (self.copy(x) if x.conjugated else x for x in (a, b))
                return self.assign(product, a, b, function=b"P")
        with self.scratch():
            (op_a, a), (op_b, b) = self._factor(a, dtype), self._factor(b, dtype)
            for index in np.ndindex(*stack) if stack else [()]:
                self.call("gemm", op_a, op_b, m, n, k, 1, a.member(index), b.member(index), 0, product.member(index))
        return product

    def _factor(self, x: DeviceArray, dtype: DType) -> tuple[bytes, DeviceArray]:
        if x.dtype == dtype and x.leading_dimension() and not x.conjugated:
            return b"N", x
        if x.dtype == dtype and x.mT.leading_dimension():
            return b"C" if x.conjugated else b"T", x.mT
        return b"N", self.copy(x, dtype)

    def over_stack(self, function: Callable[..., Sequence[DeviceArray]], *stacks: DeviceArray) -> Sequence[DeviceArray]:
        """Calls a function on each matrix of the broadcast stacks, and stacks its results."""
        stack = np.broadcast_shapes(*(x.stack for x in stacks))
        if not stack:
            return function(*stacks)
        if 0 in stack:
            # Identities tell the results' shapes and types.
            given = [self.assign(self.matrices(x.shape[-2:], x.dtype), None, band=DIAGONAL) for x in stacks]
            return [self.packed((*stack, *each.shape), each.dtype) for each in function(*given)]
        first, *others = np.ndindex(*stack)
        results = []
        for each in function(*(x.member(first) for x in stacks)):
            results.append(self.packed((*stack, *each.shape), each.dtype))
            self.assign(results[-1].member(first, each.ndim), each)
        for index in others:
            with self.scratch():
                for result, each in zip(results, function(*(x.member(index) for x in stacks)), strict=True):
                    if (*stack, *each.shape) != result.shape:
                        raise ValueError("The matrices of the stack give results of different shapes.")
                    self.assign(result.member(index, each.ndim), each)
        return results


def _routine_for(name: str, arguments: Sequence[Any]) -> tuple[str, Any, str, str]:
    """The arguments' precision, and what _native.routine gives for it."""
    precision = next(PRECISIONS[x.dtype] for x in arguments if type(x) is DeviceArray and x.dtype != INTEGER)
    found = _native.routine(name, precision)
    assert found is not None, name
    return precision, *found


def _passed(codes: str, arguments: Sequence[Any], problem: int | None) -> list[Any]:
    """The C arguments for one problem of flattened stacks, or with None for a batch of them all."""
    passed = []
    for code, x in zip(codes, arguments, strict=True):
        if code not in "MV":
            passed.append(x)
            continue
        passed.append(x.address + problem * x.strides[0] if problem else x.address)
        if code == "M":
            passed.append(x.leading_dimension())
        if problem is None:
            passed.append(x.strides[0] // x.dtype.itemsize)
    return passed
