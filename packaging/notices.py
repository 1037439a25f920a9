"""Gathers the licence of everything that is in the bundle."""

import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata
from trimming import Entry, is_from_the_system

HERE = Path(__file__).parent


def notices(modules: Sequence[Entry], binaries: Sequence[Entry], folder: Path) -> list[Entry]:
    """The files to add: `licences/NAME.txt`, and each distribution's metadata for the About box."""
    providers = packages_distributions()
    names = {name for module, _, _ in modules for name in providers.get(module.partition(".")[0], ())}
    texts = {name: _texts_of(distribution(name)) for name in sorted(names - {"cluedesk"})}
    texts |= {
        "cluedesk": [HERE.parent / "LICENSE"],
        "Python": [file for file in _python_licences() if file.exists()][:1],
        "PyInstaller": _texts_of(distribution("pyinstaller")),
        "Qt": [HERE / "licences" / name for name in ("Qt.txt", "LGPL-3.0.txt", "GPL-3.0.txt")],
        **dict(_system_licences(binaries)),
    }
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    entries = []
    for name, files in texts.items():
        if name.lower().startswith(("pyside6", "shiboken6")):
            continue  # Qt's text covers them.
        if not files:
            raise SystemExit(f"The bundle would hold {name}, whose licence text was not found.")
        (folder / f"{name}.txt").write_bytes(b"\n\n".join(file.read_bytes() for file in files))
        entries.append((f"licences/{name}.txt", str(folder / f"{name}.txt"), "DATA"))
    for name in sorted(names):
        for source, place in copy_metadata(name):
            entries.append((f"{place}/METADATA", f"{source}/METADATA", "DATA"))
    return entries


def _texts_of(found: Distribution) -> list[Path]:
    return [
        Path(str(file.locate()))
        for file in found.files or ()
        if ".dist-info" in file.parts[0]
        and ("licenses" in file.parts or file.name.upper().startswith(("LICEN", "COPYING")))
    ]


def _python_licences() -> list[Path]:
    return [Path(sysconfig.get_path("stdlib")) / "LICENSE.txt", Path(sys.base_prefix) / "LICENSE.txt"]


def _system_licences(binaries: Sequence[Entry]) -> Iterator[tuple[str, list[Path]]]:
    if shutil.which("dpkg-query"):
        for entry in filter(is_from_the_system, binaries):
            package = debian_package_of(Path(entry[1]))
            yield package, [Path("/usr/share/doc") / package / "copyright"]


def debian_package_of(library: Path) -> str:
    # By its last two parts, since dpkg may know it under /lib or under /usr/lib.
    pattern = "*/" + "/".join(library.parts[-2:])
    found = subprocess.run(["dpkg-query", "-S", pattern], capture_output=True, text=True, check=True)
    return found.stdout.partition(":")[0]
