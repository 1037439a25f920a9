"""Wraps the bundle in dist/cluedesk as a Debian package."""

import platform
import re
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from icons import ICON, write_icon
from notices import debian_package_of

from cluedesk import __version__

HERE = Path(__file__).parent
BUNDLE = HERE.parent / "dist" / "cluedesk"
APP_ID = "io.cluedesk.Cluedesk"
SHARED_FILES = {
    f"applications/{APP_ID}.desktop": HERE / "linux" / f"{APP_ID}.desktop",
    f"metainfo/{APP_ID}.metainfo.xml": HERE / "linux" / f"{APP_ID}.metainfo.xml",
    f"mime/packages/{APP_ID}.xml": HERE / "linux" / f"{APP_ID}.mime.xml",
    f"icons/hicolor/scalable/apps/{APP_ID}.svg": ICON,
    "doc/cluedesk/copyright": HERE.parent / "LICENSE",
}
CONTROL = """\
Package: cluedesk
Version: {version}
Architecture: {architecture}
Maintainer: The cluedesk project <maintainers@cluedesk.invalid>
Installed-Size: {kilobytes}
Depends: {depends}
Section: games
Priority: optional
Description: detective board game against fair AI players
 An unofficial fan implementation of Clue (Cluedo), with an exact notebook,
 campaigns, replays, and scenarios written in Lua.
 .
 The licences of what it bundles are in /usr/lib/cluedesk/_internal/licences.
"""


def build() -> Path:
    architecture = _output("dpkg", "--print-architecture").strip()
    package = BUNDLE.parent / f"cluedesk_{__version__}_{architecture}.deb"
    with TemporaryDirectory() as staging:
        root = Path(staging)
        _lay_out(root / "usr")
        size = sum(path.lstat().st_size for path in root.rglob("*"))
        control = CONTROL.format(
            version=__version__, architecture=architecture, kilobytes=size // 1024, depends=_depends()
        )
        (root / "DEBIAN").mkdir()
        (root / "DEBIAN" / "control").write_text(control)
        _output("chmod", "-R", "u=rwX,go=rX", root)
        _output("dpkg-deb", "--root-owner-group", "--build", root, package)
    return package


def _lay_out(usr: Path) -> None:
    shutil.copytree(BUNDLE, usr / "lib" / "cluedesk", symlinks=True)
    (usr / "bin").mkdir()
    for program in ("cluedesk", "cluedesk-cli"):
        (usr / "bin" / program).symlink_to(f"../lib/cluedesk/{program}")
    for place, source in SHARED_FILES.items():
        (usr / "share" / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, usr / "share" / place)
    for side in (32, 48, 64, 128, 256):
        write_icon(usr / "share" / "icons" / "hicolor" / f"{side}x{side}" / "apps" / f"{APP_ID}.png", side)


def _depends() -> str:
    """Whatever the bundle links to and does not carry, and the fonts."""
    binaries = [path for path in BUNDLE.rglob("*") if ".so" in path.name or path.parent == BUNDLE]
    binaries = [path for path in binaries if path.is_file()]
    needed = set(re.findall(r"NEEDED\s+(\S+)", _output("objdump", "-p", *binaries)))
    known = dict(re.findall(r"(\S+) \(.*\) => (\S+)", _output("/sbin/ldconfig", "-p"))[::-1])
    packages = {
        package for package in (HERE / "debian-libraries.txt").read_text().split() if "fonts" in package
    }
    for library in needed - {path.name for path in binaries}:
        if library not in known:
            raise SystemExit(
                f"The bundle needs {library}. Install it here, so that its package can be named."
            )
        packages.add(debian_package_of(Path(known[library])))
    return ", ".join([f"libc6 (>= {platform.libc_ver()[1]})", *sorted(packages - {"libc6"})])


def _output(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


if __name__ == "__main__":
    built = build()
    print(f"{built.relative_to(HERE.parent)}: {built.stat().st_size / 1e6:.0f} MB")
