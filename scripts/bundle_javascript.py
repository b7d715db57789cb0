"""Join the browser's modules into the files that the product sends. It needs Node.js.

The results are kept in the repository, so that using c45 does not need Node.js.
"""

import hashlib
import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from c45.player.assets import BROWSER

PACKAGE = BROWSER.parents[1]
UI = PACKAGE / "ui"
PACKAGES = ("esbuild@0.25.10", "morphdom@2.7.8")
OLDEST_BROWSERS = "chrome117,firefox121,safari16.4"
FORMATS = {
    UI / "streamlit" / "assets" / "main.js": "esm",  # Streamlit imports it
    BROWSER / "page" / "page.js": "iife",  # a page that is opened from a disk cannot import
    UI / "html" / "assets" / "own.js": "iife",
    UI / "html" / "assets" / "worker.js": "esm",
}


def bundle_of(entry: Path) -> Path:
    return entry.with_suffix(".min.js")


def first_line() -> str:
    """It has a fingerprint of the sources, so that a test can tell when a bundle is out of date."""
    paths = PACKAGE.rglob("*.js")
    sources = sorted(path.read_text("utf-8") for path in paths if ".min" not in path.suffixes)
    fingerprint = hashlib.sha256("".join(sources).encode()).hexdigest()[:16]
    return f"// Made by scripts/bundle_javascript.py from the sources {fingerprint}. Do not edit."


def bundle(entry: Path, module_format: str, packages: Path) -> None:
    options = [
        "--bundle",
        "--minify",
        f"--format={module_format}",
        f"--target={OLDEST_BROWSERS}",
        f'--banner:js={first_line()}\n"use strict";',
        f"--outfile={bundle_of(entry)}",
    ]
    if entry.name != "worker.js":  # it draws nothing
        licence = (packages / "morphdom" / "LICENSE").read_text("utf-8")
        options.append(f"--footer:js=/* This file holds morphdom.\n{licence}*/")
    esbuild = shutil.which("esbuild", path=packages / ".bin") or "esbuild"
    environment = os.environ | {"NODE_PATH": str(packages)}
    subprocess.run([esbuild, str(entry), *options], check=True, env=environment)


def main() -> None:
    with TemporaryDirectory() as folder:
        npm = shutil.which("npm") or "npm"  # on Windows its name is npm.cmd
        subprocess.run([npm, "install", "--silent", "--prefix", folder, *PACKAGES], check=True)
        for entry, module_format in FORMATS.items():
            bundle(entry, module_format, Path(folder, "node_modules"))


if __name__ == "__main__":
    main()
