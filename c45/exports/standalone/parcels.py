"""`own.html` and the files that it loads.

A page that is opened from a disk may load scripts, and nothing else. So each file of the runtime
becomes a *parcel*: a script that hands over its content, compressed and in Base64.
"""

import base64
import gzip
import hashlib
import json
import pickle
import tarfile
from collections.abc import Iterator, Mapping
from html import escape
from pathlib import Path, PurePosixPath

from c45.exports.archives import unzipped
from c45.exports.interactive import script_literal
from c45.exports.paper import filled
from c45.exports.standalone.runtime import GRAPHVIZ, PINS, PYODIDE, WHEELS, Pin, cache_folder
from c45.language import Phrase, tr
from c45.language.catalogues import FOLDER, IN_THE_BROWSER, codes, compiled
from c45.language.current import language
from c45.paths import ROOT
from c45.player.assets import BROWSER
from c45.tables.catalogue import DEFAULT_TABLE
from c45.tables.limits import BROWSER_BYTES, MEGABYTE

PACKAGE = Path(__file__).parents[2]
OUR_SUFFIXES = {".py", ".css", ".html", ".tex"}
NOT_IN_A_BROWSER = {"ui", "cli", "classroom", "_app", "api.py", "estimator.py", "worker.py"}
UNUSED_FOLDERS = {"tests", "f2py", "testing", "include", "_examples", "_pyinstaller"}
UNUSED_SUFFIXES = {".pyi", ".pxd", ".a", ".h", ".yaml"}
WORDS = {
    "title": Phrase("Your own table"),
    "contents": Phrase("Contents"),
    "parts": Phrase("Parts"),
    "drop": Phrase(
        "Drop a table here. It needs a row for each example, and a column for the class."
    ),
    "another": Phrase("Open another table"),
    "open": Phrase("Open a file"),
    "formats": Phrase("CSV, Excel, ODS or ARFF"),
    "paste": Phrase("Or copy the cells in your spreadsheet, and paste them here"),
    "read": Phrase("Read it"),
    "private": Phrase(
        "Your table never leaves this computer. "
        "A file is kept until you close this tab. "
        "A pasted table and your answers stay in this browser until you remove them."
    ),
    "forget": Phrase("Remove my table and answers"),
    "settings": Phrase("Settings"),
    "solution": Phrase("Download the solution"),
    "stop": Phrase("Stop"),
    "licences": Phrase("Licences"),
    "no_script": Phrase("This page needs JavaScript."),
}


def standalone_files() -> dict[str, bytes]:
    """The page and all that it loads, by their paths in the site.

    The runtime must be downloaded.
    """
    pyodide = _from_tarball(PYODIDE)
    graphviz = _from_tarball(GRAPHVIZ)
    wheels = {name: content for pin in WHEELS for name, content in _from_wheel(pin)}
    contents = {
        "pyodide.mjs": pyodide["pyodide.mjs"],
        "pyodide.asm.mjs": pyodide["pyodide.asm.mjs"],
        "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "stdlib.files": _joined(unzipped(pyodide["python_stdlib.zip"])),
        "graphviz.mjs": graphviz["dist/index.js"],
        "wheels.files": _joined(wheels),
        "c45.files": _joined(dict(_our_files())),
    }
    parcels = dict(_parcel(name, content) for name, content in contents.items())
    too_large = tr(
        "This page takes files of up to {most} MB. For a larger table, use the c45 app.",
        most=BROWSER_BYTES // MEGABYTE,
    )
    setup = {
        "parcels": {path: len(script) for path, script in parcels.items()},
        "pyodide": json.loads(pyodide["pyodide-lock.json"])["info"],
        "worker": (BROWSER / "standalone" / "worker.min.js").read_text("utf-8"),
        "maxBytes": BROWSER_BYTES,
        "tooLarge": too_large,
        "language": language().for_browser(),
    }
    words = {name: escape(tr(phrase)) for name, phrase in WORDS.items()}
    return parcels | {
        "own.html": filled("own.html", setup=script_literal(setup), **words),
        "own.js": (BROWSER / "standalone" / "own.min.js").read_bytes(),
        "own.css": (BROWSER / "standalone" / "own.css").read_bytes(),
        "runtime/licences.txt": _licences(graphviz, wheels),
    }


def _parcel(name: str, content: bytes) -> tuple[str, bytes]:
    """A parcel's path and content.

    The hash in its path keeps a browser from using an old one with a new page.
    """
    packed = base64.b64encode(gzip.compress(content, 6, mtime=0)).decode()
    path = f"runtime/{name.replace('.', '-')}-{hashlib.sha256(content).hexdigest()[:12]}.js"
    return path, f'c45Parcel("{name}", "{packed}")\n'.encode()


def _from_tarball(pin: Pin) -> dict[str, bytes]:
    files = {}
    with tarfile.open(cache_folder() / pin.file) as archive:
        for member in archive:
            if content := archive.extractfile(member):
                files[member.name.removeprefix("package/")] = content.read()
    return files


def _from_wheel(pin: Pin) -> Iterator[tuple[str, bytes]]:
    for name, content in unzipped((cache_folder() / pin.file).read_bytes()).items():
        path = PurePosixPath(name)
        if UNUSED_FOLDERS.isdisjoint(path.parts) and path.suffix not in UNUSED_SUFFIXES:
            yield name, content


def _our_files() -> Iterator[tuple[str, bytes]]:
    for path in sorted(PACKAGE.rglob("*")):
        inside = path.relative_to(PACKAGE)
        if path.suffix in OUR_SUFFIXES and inside.parts[0] not in NOT_IN_A_BROWSER:
            yield f"c45/{inside.as_posix()}", path.read_bytes()
    for name in ("catalogue.toml", f"{DEFAULT_TABLE}.csv"):  # every visit starts from that table
        yield f"c45/_app/datasets/{name}", (ROOT / "datasets" / name).read_bytes()
    if language().code in codes()[1:]:
        catalogue = pickle.dumps(tuple(compiled(language().code, language().region)), protocol=4)
        yield f"c45/{FOLDER.name}/{IN_THE_BROWSER}", catalogue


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
    texts[GRAPHVIZ.npm_name] = graphviz["LICENSE"]
    texts |= {name: text for name, text in wheels.items() if ".dist-info/licenses/" in name}
    about = tr("This folder holds unchanged code from these packages. Their licences follow.")
    opening = "\n".join([about, *(pin.file for pin in PINS)]).encode()
    return opening + b"".join(
        f"\n\n===== {name} =====\n\n".encode() + text for name, text in texts.items()
    )
