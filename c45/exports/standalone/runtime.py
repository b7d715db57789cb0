"""The files that let Python run in a browser: which they are, and how they are fetched.

Each is downloaded once, and its hash is checked whenever it is used.
"""

import logging
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pooch

from c45.errors import C45Error
from c45.language import tr
from c45.progress import Progress

CACHE_VARIABLE = "C45_CACHE"
NPM_REGISTRY = "https://registry.npmjs.org"
PIP_OPTIONS = [
    "--platform=pyemscripten_2026_0_wasm32",
    "--python-version=3.14",
    "--only-binary=:all:",
    "--no-deps",
    "--retries=1",
    "--quiet",
]


class Pin(NamedTuple):
    file: str
    sha256: str
    megabytes: float
    npm_name: str = ""  # the others are wheels


PYODIDE = Pin(
    "pyodide-314.0.8.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    6.5,
    "pyodide",
)
GRAPHVIZ = Pin(
    "wasm-graphviz-1.30.0.tgz",
    "0105defc8548e241a08a22e40ee0499a851402c345e38745a5b4d521d776d57f",
    1.4,
    "@hpcc-js/wasm-graphviz",
)
WHEELS = (
    # No final NumPy has a wheel for this runtime yet. Move to 2.6.0 when it has one.
    Pin(
        "numpy-2.6.0rc1-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
        "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
        5.3,
    ),
    Pin(
        "python_calamine-0.11.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
        "8cb9411f6507e603e0591ee763bd2fc7450e3ebd4f679bec089d89cdefad7e59",
        0.6,
    ),
    Pin(
        "chardet-7.8.0-py3-none-any.whl",
        "e3cb7e2dd1522269dc1ac66be97f7c15275d302d08038e43d1cf605fbc63bd11",
        0.7,
    ),
    Pin(
        "graphviz-0.21-py3-none-any.whl",
        "54f33de9f4f911d7e84e4191749cac8cc5653f815b06738c54db9a15ab8b1e42",
        0.05,
    ),
    Pin(
        "cachetools-8.0.5-py3-none-any.whl",
        "bfde872a3964b249d4d8ff61a426010e44b2fa95c1984685831f84ceb678dca6",
        0.02,
    ),
)
PINS = (PYODIDE, GRAPHVIZ, *WHEELS)


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or pooch.os_cache("c45"))


def missing(pins: tuple[Pin, ...] = PINS) -> list[Pin]:
    """The files that must be downloaded. A damaged file counts as missing."""
    return [pin for pin in pins if not _is_intact(cache_folder() / pin.file, pin)]


def download(pins: list[Pin], progress: Progress) -> None:
    pooch.get_logger().setLevel(logging.WARNING)
    done = 0.0
    for pin in pins:
        try:
            cache_folder().mkdir(parents=True, exist_ok=True)
            if pin.npm_name:
                _from_npm(pin)
            else:
                _from_pip(pin)
        except (OSError, ValueError) as error:
            raise _refusal(pin, str(error)) from None
        done += pin.megabytes
        progress(done / sum(each.megabytes for each in pins))


def _is_intact(path: Path, pin: Pin) -> bool:
    return path.is_file() and pooch.file_hash(str(path)) == pin.sha256


def _from_npm(pin: Pin) -> None:
    address = f"{_registry().rstrip('/')}/{pin.npm_name}/-/{pin.file}"
    pooch.retrieve(address, pin.sha256, pin.file, cache_folder())


def _registry() -> str:
    """A mirror that is set for npm is used, although npm itself is not needed."""
    for name in ("npm_config_registry", "NPM_CONFIG_REGISTRY"):
        if os.environ.get(name):
            return os.environ[name]
    for folder in (Path.cwd(), Path.home()):
        if (folder / ".npmrc").is_file():
            settings = (folder / ".npmrc").read_text("utf-8")
            if found := re.search(r"^\s*registry\s*=\s*(\S+)", settings, re.MULTILINE):
                return found[1]
    return NPM_REGISTRY


def _from_pip(pin: Pin) -> None:
    """Download a wheel with pip.

    pip knows the user's mirror and certificates. Their limits on versions are not for us.
    """
    name, version, *_ = pin.file.split("-")
    with TemporaryDirectory(dir=cache_folder()) as folder:
        command = [sys.executable, "-m", "pip", "download", *PIP_OPTIONS, f"--dest={folder}"]
        result = subprocess.run(
            [*command, f"{name}=={version}"],
            env=os.environ | {"PIP_CONSTRAINT": os.devnull},
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
        )
        if result.returncode:
            raise OSError(result.stderr.strip().rpartition("\n")[2])
        wheel = Path(folder, pin.file)
        if not _is_intact(wheel, pin):
            raise OSError(tr("The file that came is not the expected one."))
        wheel.replace(cache_folder() / pin.file)


def _refusal(pin: Pin, reason: str) -> C45Error:
    advice = tr(
        "Nothing was written, because {file} could not be downloaded. "
        "Connect to the internet and try again, or leave out --own-tables. "
        "You can also run this command on another computer, "
        "and copy the files in its cache to {folder}.",
        file=pin.file,
        folder=str(cache_folder()),
    )
    return C45Error(f"{advice}\n{reason}")
