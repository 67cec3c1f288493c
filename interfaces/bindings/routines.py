"""Hyla's routines. The drop-in, the Fortran module and the CULA header are all written from this list.

An entry gives LAPACK's arguments in LAPACK's order, without the leading dimensions (one follows each matrix),
the workspace and info. Extents are expressions in the sizes, with min, max and by_side(side, left, right).
"""

from model import Letter, Matrix, Pivots, RealIn, RealOut, Routine, Size, Vector

M, N, K, P, NRHS = (Size(name) for name in ("m", "n", "k", "p", "nrhs"))
TRANS, UPLO, DIAG = Letter("trans", "N"), Letter("uplo", "U"), Letter("diag", "N")
SIDE, NORM = Letter("side", "L"), Letter("norm", "1")
A = Matrix("a", "m", "n")
SQUARE = Matrix("a", "n", "n")
FACTORS = Matrix("a", "n", "n", intent="in")
B = Matrix("b", "n", "nrhs", may_be_vector=True)
IPIV = Pivots("ipiv", "n", intent="in")
ESTIMATE = (RealIn("anorm"), RealOut("rcond"))


def orthogonal_family(form: str) -> list[Routine]:
    """The factorization, the forming of Q and the product with Q, for qr, lq, ql or rq."""
    by_rows = form in ("lq", "rq")
    across = "m" if by_rows else "n"
    order = "by_side(side, m, n)"
    vectors = Matrix("a", "k", order, intent="in") if by_rows else Matrix("a", order, "k", intent="in")
    tau = Vector("tau", "k", intent="in")
    return [
        Routine(f"ge{form}f", (M, N, A, Vector("tau", "min(m, n)", intent="out")), "geqrf(m, n)", lwork=across),
        Routine(f"org{form}", (M, N, K, A, tau), "orgqr(m, n, k)", lwork=across, if_complex=f"ung{form}"),
        Routine(
            f"orm{form}",
            (SIDE, TRANS, M, N, K, vectors, tau, Matrix("c", "m", "n", may_be_vector=True)),
            "ormqr(side, m, n, k)",
            lwork="by_side(side, n, m)",
            if_complex=f"unm{form}",
        ),
    ]


ROUTINES = [
    Routine("getrf", (M, N, A, Pivots("ipiv", "min(m, n)", intent="out")), "getrf(m, n)"),
    Routine("getrs", (TRANS, N, NRHS, FACTORS, IPIV, B), "getrs(n, nrhs)"),
    Routine("gesv", (N, NRHS, SQUARE, Pivots("ipiv", "n", intent="out", optional=True), B), "gesv(n, nrhs)"),
    Routine("getri", (N, SQUARE, IPIV), "getri(n)", lwork="n"),
    Routine("gecon", (NORM, N, FACTORS, *ESTIMATE), "gecon(n)", scratch=2),
    Routine("lange", (NORM, M, N, Matrix("a", "m", "n", intent="in")), "lange(m, n)", scratch=1, is_norm=True),
    Routine("potrf", (UPLO, N, SQUARE), "potrf(n)"),
    Routine("potrs", (UPLO, N, NRHS, FACTORS, B), "getrs(n, nrhs)"),
    Routine("posv", (UPLO, N, NRHS, SQUARE, B), "posv(n, nrhs)"),
    Routine("potri", (UPLO, N, SQUARE), "getri(n)"),
    Routine("pocon", (UPLO, N, FACTORS, *ESTIMATE), "gecon(n)", scratch=2),
    Routine("trtrs", (UPLO, TRANS, DIAG, N, NRHS, FACTORS, B), "getrs(n, nrhs)"),
    Routine("trtri", (UPLO, DIAG, N, SQUARE), "potrf(n)"),
    *(routine for form in ("qr", "lq", "ql", "rq") for routine in orthogonal_family(form)),
    Routine(
        "ggrqf",
        (
            *(M, P, N),
            *(A, Vector("taua", "min(m, n)", intent="out")),
            *(Matrix("b", "p", "n"), Vector("taub", "min(p, n)", intent="out")),
        ),
        "ggrqf(m, p, n)",
        lwork="max(m, max(p, n))",
    ),
    Routine(
        "gels",
        (TRANS, M, N, NRHS, A, Matrix("b", "max(m, n)", "nrhs", may_be_vector=True)),
        "gels(m, n, nrhs)",
        lwork="min(m, n) + max(min(m, n), nrhs)",
    ),
    Routine(
        "gglse",
        (M, N, P, A, Matrix("b", "p", "n"), Vector("c", "m"), Vector("d", "p"), Vector("x", "n", intent="out")),
        "gglse(m, n, p)",
        lwork="m + n + p",
    ),
]
