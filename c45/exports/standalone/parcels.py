"""The files that let `own.html` run Python.

A page that is opened from a disk may load scripts, and nothing else. So each file of the runtime
becomes a *parcel*: a script that hands over its content, compressed and in Base64.
"""

import base64
import gzip
import hashlib
import json
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

from c45.exports.archives import unzipped
from c45.exports.standalone.runtime import GRAPHVIZ, PINS, PYODIDE, WHEELS, Pin, contents_of
from c45.language import tr
from c45.language.catalogues import FOLDER, PREPARED, prepared_file
from c45.paths import ROOT

PACKAGE = Path(__file__).parents[2]
OUR_SUFFIXES = {".py", ".css", ".html", ".tex"}
NOT_IN_A_BROWSER = {"streamlit", "cli", "_app", "api.py", "estimator.py", "worker.py"}
# An interactive page is made with these.
FOR_EXPORTS = {"page.min.js", "stix-two-math.woff2", "OFL.txt"}
UNUSED_FOLDERS = {"tests", "f2py", "testing", "include", "_examples", "_pyinstaller"}
UNUSED_SUFFIXES = {".pyi", ".pxd", ".a", ".h", ".yaml"}


def runtime_files(extras: Mapping[str, bytes]) -> tuple[dict[str, bytes], dict[str, object]]:
    """The parcels by their paths in the site, and what the page must know of them.

    `extras` go beside the app's pages. The runtime must be downloaded.
    """
    pyodide = contents_of(PYODIDE)
    graphviz = contents_of(GRAPHVIZ)
    wheels = {name: content for pin in WHEELS for name, content in _from_wheel(pin)}
    ours = dict(_our_files()) | {f"c45/_app/{name}": extras[name] for name in extras}
    contents = {
        "pyodide.mjs": pyodide["pyodide.mjs"],
        "pyodide.asm.mjs": pyodide["pyodide.asm.mjs"],
        "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "stdlib.files": _joined(unzipped(pyodide["python_stdlib.zip"])),
        "graphviz.mjs": graphviz["dist/index.js"],
        "wheels.files": _joined(wheels),
        "c45.files": _joined(ours),
    }
    parcels = dict(_parcel(name, content) for name, content in contents.items())
    about = {
        "parcels": {path: len(script) for path, script in parcels.items()},
        "pyodide": json.loads(pyodide["pyodide-lock.json"])["info"],
    }
    return parcels | {"runtime/licences.txt": _licences(graphviz, wheels)}, about


def _parcel(name: str, content: bytes) -> tuple[str, bytes]:
    """A parcel's path and content.

    The hash in its path keeps a browser from using an old one with a new page.
    """
    packed = base64.b64encode(gzip.compress(content, 6, mtime=0)).decode()
    path = f"runtime/{name.replace('.', '-')}-{hashlib.sha256(content).hexdigest()[:12]}.js"
    return path, f'c45Parcel("{name}", "{packed}")\n'.encode()


def _from_wheel(pin: Pin) -> Iterator[tuple[str, bytes]]:
    (wheel,) = contents_of(pin).values()
    for name, content in unzipped(wheel).items():
        path = PurePosixPath(name)
        if UNUSED_FOLDERS.isdisjoint(path.parts) and path.suffix not in UNUSED_SUFFIXES:
            yield name, content


def _our_files() -> Iterator[tuple[str, bytes]]:
    for path in sorted(PACKAGE.rglob("*")):
        inside = path.relative_to(PACKAGE)
        is_needed = path.suffix in OUR_SUFFIXES or path.name in FOR_EXPORTS
        if is_needed and NOT_IN_A_BROWSER.isdisjoint(inside.parts):
            yield f"c45/{inside.as_posix()}", path.read_bytes()
    for path in sorted([*ROOT.glob("pages/*.py"), *ROOT.glob("datasets/*.*")]):
        yield f"c45/_app/{path.relative_to(ROOT).as_posix()}", path.read_bytes()
    yield f"c45/{FOLDER.name}/{PREPARED}", prepared_file()


def _joined(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each file's path and size, and then the files, one after another.

    It is not a zip, because Python compiles a module twice when it takes it from one.
    """
    sizes = [(path, len(content)) for path, content in files.items() if not path.endswith("/")]
    return b"".join([json.dumps(sizes).encode(), b"\n", *files.values()])


def _licences(graphviz: Mapping[str, bytes], wheels: Mapping[str, bytes]) -> bytes:
    """The two tarballs lack most of theirs, so we keep those."""
    ours = sorted((Path(__file__).parent / "licences").iterdir())
    texts = {path.stem: path.read_bytes() for path in ours}
    texts[GRAPHVIZ.name] = graphviz["LICENSE"]
    texts |= {name: text for name, text in wheels.items() if ".dist-info/licenses/" in name}
    about = tr("This folder holds unchanged code from these packages. Their licences follow.")
    opening = "\n".join([about, *(f"{pin.name} {pin.version}" for pin in PINS)]).encode()
    return opening + b"".join(
        f"\n\n===== {name} =====\n\n".encode() + text for name, text in texts.items()
    )
