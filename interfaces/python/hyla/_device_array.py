"""A view of device memory. It only describes: a session owns the memory and computes on it."""

from __future__ import annotations

import math
import struct
from typing import Any

import numpy as np

Shape = tuple[int, ...]
DType = Any
PRECISIONS = {np.dtype(letter): precision for letter, precision in zip("fdFD", "sdcz", strict=True)}


def real_of(dtype: DType) -> DType:
    return np.dtype(dtype.char.lower())


def complex_of(dtype: DType) -> DType:
    return np.dtype(dtype.char.upper())


def packed_strides(shape: Shape, innermost: int) -> Shape:
    """Those of C order."""
    strides = []
    for extent in reversed(shape):
        strides.append(innermost)
        innermost *= max(extent, 1)
    return tuple(reversed(strides))


class DeviceArray:
    """The strides count bytes. A conjugated array stands for the conjugates of what is stored."""

    __slots__ = ("address", "conjugated", "dtype", "shape", "strides")

    def __init__(self, address: int, dtype: DType, shape: Shape, strides: Shape, conjugated: bool = False) -> None:
        self.address, self.dtype, self.shape, self.strides, self.conjugated = address, dtype, shape, strides, conjugated

    def view(self, shape: Shape, strides: Shape, offset: int = 0) -> DeviceArray:
        return DeviceArray(self.address + offset, self.dtype, shape, strides, self.conjugated)

    def words(self) -> bytes:
        """The form in which libhyla takes it."""
        rank, dtype = len(self.shape), self.dtype
        return struct.pack(
            f"{4 + 2 * rank}q", self.address, ord(dtype.kind), dtype.itemsize, rank, *self.shape, *self.strides
        )

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def stack(self) -> Shape:
        return self.shape[:-2]

    @property
    def is_complex(self) -> bool:
        return bool(self.dtype.kind == "c")

    @property
    def mT(self) -> DeviceArray:
        shape, strides = self.shape, self.strides
        return self.view((*shape[:-2], shape[-1], shape[-2]), (*strides[:-2], strides[-1], strides[-2]))

    @property
    def conj(self) -> DeviceArray:
        return DeviceArray(self.address, self.dtype, self.shape, self.strides, self.is_complex and not self.conjugated)

    @property
    def mH(self) -> DeviceArray:
        return self.mT.conj

    @property
    def real(self) -> DeviceArray:
        return DeviceArray(self.address, real_of(self.dtype), self.shape, self.strides)

    @property
    def imag(self) -> DeviceArray:
        return self.real.view(self.shape, self.strides, self.dtype.itemsize // 2)

    @property
    def diagonal(self) -> DeviceArray:
        return self.view((*self.stack, min(self.shape[-2:])), (*self.strides[:-2], sum(self.strides[-2:])))

    @property
    def as_column(self) -> DeviceArray:
        """A stack of vectors as one of matrices."""
        return self.view((*self.shape, 1), (*self.strides, self.shape[-1] * self.dtype.itemsize))

    @property
    def as_vector(self) -> DeviceArray:
        """The first column."""
        return self.view(self.shape[:-1], self.strides[:-1])

    def rows(self, begin: int, end: int) -> DeviceArray:
        return self.view((*self.stack, end - begin, self.shape[-1]), self.strides, begin * self.strides[-2])

    def columns(self, begin: int, end: int) -> DeviceArray:
        """Or some entries of a vector."""
        return self.view((*self.shape[:-1], end - begin), self.strides, begin * self.strides[-1])

    def member(self, index: Shape, core: int = 2) -> DeviceArray:
        """One matrix of the stack, or with a core of 1 one vector. The stack is broadcast to the index."""
        rank = self.ndim - core
        steps = zip(index[len(index) - rank :], self.shape, self.strides, strict=False)
        offset = sum(place * stride for place, extent, stride in steps if extent > 1)
        return self.view(self.shape[rank:], self.strides[rank:], offset)

    def flattened(self, core: int = 2) -> DeviceArray:
        """With one axis for the stack, whose members must be evenly spaced, as a session allocates them."""
        rank = self.ndim - core
        count = math.prod(self.shape[:rank])
        return self.view(
            (count, *self.shape[rank:]), (self.strides[rank - 1] if count > 1 else 0, *self.strides[rank:])
        )

    def leading_dimension(self) -> int:
        """That of the column-major matrices that it is, or 0 if BLAS cannot take them so."""
        size = self.dtype.itemsize
        (rows, cols), (down, across) = self.shape[-2:], self.strides[-2:]
        if rows == 0 or cols == 0:
            return max(rows, 1)
        if (rows > 1 and down != size) or self.address % size != 0:
            return 0
        if cols == 1:
            return rows
        return int(across // size) if across % size == 0 and rows <= across // size < 2**31 else 0
