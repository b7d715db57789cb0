"""The files that let Python run in a browser: which they are, and how they are fetched.

Each is downloaded once, and its hash is checked whenever it is used.
"""

import logging
import os
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pooch

from c45.errors import C45Error
from c45.language import tr
from c45.progress import Progress

CACHE_VARIABLE = "C45_CACHE"
CDN = "https://cdn.jsdelivr.net/npm"  # Pyodide's own. Under this path, its files are those of npm
PIP_OPTIONS = [
    "--platform=pyemscripten_2026_0_wasm32",
    "--python-version=3.14",
    "--only-binary=:all:",
    "--no-deps",
    "--retries=1",
    "--quiet",
    "--disable-pip-version-check",
]


class Pin(NamedTuple):
    name: str
    version: str
    megabytes: float
    hashes: Mapping[str, str]  # the SHA-256 of each file that we use

    @property
    def is_wheel(self) -> bool:
        return all(file.endswith(".whl") for file in self.hashes)

    @property
    def folder(self) -> Path:
        return cache_folder() if self.is_wheel else cache_folder() / f"{self.name}@{self.version}"


def _wheel(file: str, sha256: str, megabytes: float) -> Pin:
    name, version, *_ = file.split("-")
    return Pin(name, version, megabytes, {file: sha256})


PYODIDE = Pin(
    "pyodide",
    "314.0.8",
    6.5,
    {
        "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
        "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
        "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
        "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
        "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    },
)
GRAPHVIZ = Pin(
    "@hpcc-js/wasm-graphviz",
    "1.30.0",
    1.4,
    {
        "dist/index.js": "77d45a274928484dd1daccd55ab3e41ddda5b4262e29240e205f7188839d9d5d",
        "LICENSE": "1eb85fc97224598dad1852b5d6483bbcf0aa8608790dcc657a5a2a761ae9c8c6",
    },
)
WHEELS = (
    # No final NumPy has a wheel for this runtime yet. Move to 2.6.0 when it has one.
    _wheel(
        "numpy-2.6.0rc1-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
        "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
        5.3,
    ),
    _wheel(
        "python_calamine-0.12.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
        "5ecb19e9637f41008c670023bf54615478f03dc78a356f096ed91fca21ddb603",
        0.7,
    ),
    _wheel(
        "chardet-7.8.0-py3-none-any.whl",
        "e3cb7e2dd1522269dc1ac66be97f7c15275d302d08038e43d1cf605fbc63bd11",
        0.7,
    ),
    _wheel(
        "graphviz-0.21-py3-none-any.whl",
        "54f33de9f4f911d7e84e4191749cac8cc5653f815b06738c54db9a15ab8b1e42",
        0.05,
    ),
    _wheel(
        "cachetools-8.0.5-py3-none-any.whl",
        "bfde872a3964b249d4d8ff61a426010e44b2fa95c1984685831f84ceb678dca6",
        0.02,
    ),
)
PINS = (PYODIDE, GRAPHVIZ, *WHEELS)


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or pooch.os_cache("c45"))


def contents_of(pin: Pin) -> dict[str, bytes]:
    return {file: (pin.folder / file).read_bytes() for file in pin.hashes}


def missing(pins: tuple[Pin, ...] = PINS) -> list[Pin]:
    """The packages that must be downloaded. A damaged one counts as missing."""
    return [pin for pin in pins if not _is_intact(pin, pin.folder)]


def download(pins: list[Pin], progress: Progress) -> None:
    done = 0.0
    for pin in pins:
        try:
            cache_folder().mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=cache_folder()) as folder:
                _fetch(pin, Path(folder))
                _keep(pin, Path(folder))
        except (OSError, ValueError, tarfile.TarError) as error:
            raise _refusal(pin, str(error)) from None
        done += pin.megabytes
        progress(done / sum(each.megabytes for each in pins))


def _fetch(pin: Pin, folder: Path) -> None:
    """Fetch a package. pip and npm know the user's mirrors, log-ins and certificates."""
    if pin.is_wheel:
        pip = [sys.executable, "-m", "pip", "download", *PIP_OPTIONS]
        _run([*pip, f"--dest={folder}", f"{pin.name}=={pin.version}"])
    elif npm := shutil.which("npm"):
        options = ["--loglevel=error", "--no-update-notifier", "--fetch-retries=0"]
        _run([npm, "pack", *options, f"--pack-destination={folder}", f"{pin.name}@{pin.version}"])
        (tarball,) = folder.glob("*.tgz")
        _unpack(pin, tarball, folder)
    else:
        pooch.get_logger().setLevel(logging.WARNING)
        for file, sha256 in pin.hashes.items():
            (folder / file).parent.mkdir(exist_ok=True)
            pooch.retrieve(f"{CDN}/{pin.name}@{pin.version}/{file}", sha256, file, folder)


def _run(command: list[str]) -> None:
    environment = os.environ | {"PIP_CONSTRAINT": os.devnull}  # their limits are not for us
    result = subprocess.run(
        command, env=environment, capture_output=True, text=True, errors="replace", check=False
    )
    if result.returncode:
        raise OSError(result.stderr.strip())


def _unpack(pin: Pin, tarball: Path, folder: Path) -> None:
    with tarfile.open(tarball) as archive:
        for member in archive:
            file = member.name.removeprefix("package/")
            if file in pin.hashes and (content := archive.extractfile(member)):
                (folder / file).parent.mkdir(exist_ok=True)
                (folder / file).write_bytes(content.read())


def _keep(pin: Pin, folder: Path) -> None:
    if not _is_intact(pin, folder):
        raise OSError(tr("The file that came is not the expected one."))
    for file in pin.hashes:
        (pin.folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).replace(pin.folder / file)


def _is_intact(pin: Pin, folder: Path) -> bool:
    paths = {folder / file: sha256 for file, sha256 in pin.hashes.items()}
    return all(path.is_file() and pooch.file_hash(str(path)) == paths[path] for path in paths)


def _refusal(pin: Pin, reason: str) -> C45Error:
    advice = tr(
        "Nothing was written, because {package} could not be downloaded. "
        "Connect to the internet and try again, or make the site without own tables. "
        "You can also make a site on another computer, "
        "and copy the files in its cache to {folder}.",
        package=pin.name,
        folder=str(cache_folder()),
    )
    return C45Error(f"{advice}\n{reason}")
