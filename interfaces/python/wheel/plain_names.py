"""Writes a header that gives scipy-openblas32's functions their plain names, and prints that wheel's folder."""

import re
import sys
from importlib.metadata import distribution
from pathlib import Path

folder = Path(str(distribution("scipy-openblas32").locate_file("scipy_openblas32")))
declarations = "".join((folder / "include" / name).read_text(encoding="utf-8") for name in ("lapacke.h", "cblas.h"))
names = sorted(set(re.findall(r"\bscipy_((?:LAPACKE|cblas)_\w+)", declarations)))
macros = ['#define HYLA_SYSTEM_PREFIX "scipy_"', *(f"#define {name} scipy_{name}" for name in names)]
Path(sys.argv[1]).write_text("\n".join(macros) + "\n", encoding="ascii")
print(folder)
