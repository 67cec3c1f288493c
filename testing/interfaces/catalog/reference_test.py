"""The API reference builds, and each function's own entry in the HTML says all that a caller must know."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
SKIPPED = 77
ROUTINE = re.compile(r"hyla_(device_)?[sdcz][a-z0-9]{4,6}(_batch)?|hyla::small::\w+")
SECTIONS = ("Parameters|Arguments", "Pointers", "Info", "Extra memory", "Waits")
ENTRY = re.compile(r'<td class="memname">[^(]*?([\w:]+) *</td>.*?<div class="memdoc">(.*?)</div>', re.DOTALL)


def faults(name: str, entry: str) -> list[str]:
    if not re.search(r"<p ?>", entry):
        return [f"{name} has no entry"]
    wanted = SECTIONS if ROUTINE.fullmatch(name) else ()
    return [
        f"{name} lacks {title}" for title in wanted if not re.search(rf"<dt>({title})</dt><dd>\s*(?!</dd>)\S", entry)
    ]


def main() -> int:
    if shutil.which("doxygen") is None:
        print("Skipped: Doxygen is not installed.")
        return SKIPPED
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([ROOT / "scripts/reference", folder], check=True, stdout=subprocess.DEVNULL)
        pages = [page.read_text(encoding="utf-8") for page in Path(folder).glob("*.html")]
    entries = dict(entry for page in pages for entry in ENTRY.findall(page))
    exported = (ROOT / "testing/symbols/libhyla.txt").read_text(encoding="ascii").split()
    names = [name for name in exported if not name.startswith("hyla_private_")]
    names += [f"hyla::small::{name}" for name in ("getrf", "getrs", "gesv")]
    found = [fault for name in names for fault in faults(name, entries.get(name, ""))]
    print("\n".join(found) or f"All {len(names)} functions have whole entries.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
