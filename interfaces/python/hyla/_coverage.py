"""The functions of NumPy and SciPy that accelerate() patches. Their others gain by calling these.

Beside each stands the rule in native/routing.cpp that tells which calls are too small to be looked at.
"""

COVERED = {
    "numpy.linalg": {
        **dict.fromkeys(("det", "slogdet"), "getrf"),
        **dict.fromkeys(("eig", "eigvals"), "geev"),
        **dict.fromkeys(("eigh", "eigvalsh"), "syevd"),
        **dict.fromkeys(("lstsq", "pinv", "svd"), "gesdd"),
        **dict.fromkeys(("matmul", "matrix_power", "multi_dot"), "gemm"),
        "cholesky": "potrf",
        "inv": "getri",
        "qr": "geqrf",
        "solve": "gesv",
    },
    "scipy.linalg": {
        **dict.fromkeys(("cho_factor", "cholesky"), "potrf"),
        **dict.fromkeys(("cho_solve", "lu_solve", "solve_triangular"), "getrs"),
        **dict.fromkeys(("det", "lu_factor"), "getrf"),
        **dict.fromkeys(("eig", "schur", "solve_sylvester", "sqrtm"), "geev"),
        **dict.fromkeys(("lstsq", "pinv", "svd"), "gesdd"),
        "eigh": "syevd",
        "expm": "expm",
        "inv": "getri",
        "ldl": "sytrf",
        "qr": "geqrf",
        "solve": "gesv",
    },
}
