"""The named tuples of numpy.linalg, which NumPy does not export by name."""

from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:

    class EigResult(NamedTuple):
        eigenvalues: Any
        eigenvectors: Any

    class EighResult(NamedTuple):
        eigenvalues: Any
        eigenvectors: Any

    class QRResult(NamedTuple):
        Q: Any
        R: Any

    class SlogdetResult(NamedTuple):
        sign: Any
        logabsdet: Any

    class SVDResult(NamedTuple):
        U: Any
        S: Any
        Vh: Any

else:
    from numpy.linalg._linalg import EighResult, EigResult, QRResult, SlogdetResult, SVDResult

__all__ = ["EigResult", "EighResult", "QRResult", "SVDResult", "SlogdetResult"]
