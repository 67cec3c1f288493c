"""numpy.linalg on the GPU, with some of scipy.linalg.

The functions have NumPy's and SciPy's signatures, and take stacks of matrices. No argument is changed unless an
`overwrite_` option allows it.

NumPy's arrays go to the GPU if the call is large enough to gain. Otherwise, or without a GPU, NumPy or SciPy answers.

CuPy's, PyTorch's and JAX's arrays stay on their GPU, and the results are of the same kind. The work is ordered on the
library's current stream, and done in the arrays' own precision. Hyla computes no gradients.
"""

from numpy.linalg import LinAlgError

from hyla._derived import (
    cond,
    cross,
    diagonal,
    matrix_norm,
    matrix_rank,
    matrix_transpose,
    norm,
    outer,
    tensorinv,
    tensorsolve,
    trace,
    vecdot,
    vector_norm,
)
from hyla._hermitian import eigh, eigvalsh
from hyla._lu import det, inv, lu_factor, lu_solve, slogdet, solve
from hyla._matrix_functions import expm, sqrtm
from hyla._nonsymmetric import eig, eigvals, schur, solve_sylvester
from hyla._products import matmul, matrix_power, multi_dot, tensordot
from hyla._qr import qr
from hyla._svd import lstsq, pinv, svd, svdvals
from hyla._triangular import cho_factor, cho_solve, cholesky, ldl, solve_triangular

__all__ = [
    "LinAlgError",
    "cho_factor",
    "cho_solve",
    "cholesky",
    "cond",
    "cross",
    "det",
    "diagonal",
    "eig",
    "eigh",
    "eigvals",
    "eigvalsh",
    "expm",
    "inv",
    "ldl",
    "lstsq",
    "lu_factor",
    "lu_solve",
    "matmul",
    "matrix_norm",
    "matrix_power",
    "matrix_rank",
    "matrix_transpose",
    "multi_dot",
    "norm",
    "outer",
    "pinv",
    "qr",
    "schur",
    "slogdet",
    "solve",
    "solve_sylvester",
    "solve_triangular",
    "sqrtm",
    "svd",
    "svdvals",
    "tensordot",
    "tensorinv",
    "tensorsolve",
    "trace",
    "vecdot",
    "vector_norm",
]
