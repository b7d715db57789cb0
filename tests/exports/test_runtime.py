"""Downloading the browser's Python, from stand-ins on this machine."""

import hashlib
import io
import json
import os
import shutil
import tarfile
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from c45 import C45Error
from c45.cli import main
from c45.exports.standalone import runtime
from c45.exports.standalone.runtime import Pin
from c45.progress import no_progress
from scripts.browser import free_port
from tests.helpers import lacking

CODE = b"export {}"


def point_at(address, monkeypatch):
    monkeypatch.setattr(runtime, "CDN", f"{address}/cdn")
    monkeypatch.setenv("npm_config_registry", f"{address}/npm")
    monkeypatch.setenv("npm_config_cache", str(runtime.cache_folder().with_name("npm")))
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_INDEX_URL", address)
    for name in ("PIP_EXTRA_INDEX_URL", "PIP_FIND_LINKS"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv(runtime.CACHE_VARIABLE, str(tmp_path / "cache"))
    return tmp_path / "cache"


def sha256(content):
    return hashlib.sha256(content).hexdigest()


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def publish_to_npm(mirror, address):
    about = {"name": "tiny", "version": "1.0.0"}
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz") as archive:
        for name, content in (("package.json", json.dumps(about).encode()), ("dist/a.js", CODE)):
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    write(mirror / "tiny.tgz", packed.getvalue())
    versions = {"1.0.0": about | {"dist": {"tarball": f"{address}/tiny.tgz"}}}
    write(mirror / "npm" / "tiny", json.dumps({"name": "tiny", "versions": versions}).encode())


@pytest.fixture(params=["cdn", pytest.param("npm", marks=pytest.mark.slow)])
def pins(request, tmp_path, monkeypatch):
    """A package of npm's and a wheel. The first is only where this computer should look."""
    if request.param == "cdn":
        monkeypatch.setattr(shutil, "which", lambda name: None)
        write(tmp_path / "mirror" / "cdn" / "tiny@1.0.0" / "dist" / "a.js", CODE)
    elif not shutil.which("npm"):
        lacking("npm is not installed")
    wheel = tmp_path / "mirror" / "tiny" / "tiny-1.0-py3-none-any.whl"
    wheel.parent.mkdir(parents=True)
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr(
            "tiny-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1.0\n"
        )
        archive.writestr("tiny-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "mirror")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        point_at(address, monkeypatch)
        if request.param == "npm":
            publish_to_npm(tmp_path / "mirror", address)
        yield (
            Pin("tiny", "1.0.0", 1, {"dist/a.js": sha256(CODE)}),
            Pin("tiny", "1.0", 1, {wheel.name: sha256(wheel.read_bytes())}),
        )
        server.shutdown()


def test_each_file_comes_once_and_again_if_it_is_damaged(pins):
    fractions = []
    runtime.download(runtime.missing(pins), fractions.append)
    assert (fractions, runtime.missing(pins)) == ([0.5, 1.0], [])
    assert runtime.contents_of(pins[0]) == {"dist/a.js": CODE}
    (pins[0].folder / "dist/a.js").write_bytes(b"damaged")
    assert runtime.missing(pins) == [pins[0]]
    runtime.download([pins[0]], no_progress)
    assert runtime.missing(pins) == []


@pytest.mark.parametrize("position", [0, 1], ids=["package", "wheel"])
def test_a_file_with_another_hash_is_refused(pins, cache, position):
    wrong = pins[position]._replace(hashes=dict.fromkeys(pins[position].hashes, "0" * 64))
    with pytest.raises(C45Error, match="tiny could not be downloaded"):
        runtime.download([wrong], no_progress)
    assert list(cache.iterdir()) == []


def test_a_failure_of_pip_shows_its_cause(monkeypatch):
    point_at(f"http://127.0.0.1:{free_port()}", monkeypatch)
    with pytest.raises(C45Error) as refusal:
        runtime.download([runtime.WHEELS[-1]], no_progress)
    assert "Connection refused" in str(refusal.value)
    assert "[notice]" not in str(refusal.value)


def test_with_no_network_the_site_stays_as_it_was(tmp_path, monkeypatch):
    point_at(f"http://127.0.0.1:{free_port()}", monkeypatch)
    site = tmp_path / "site"
    site.mkdir()
    (site / "index.html").write_text("the old site")
    with pytest.raises(SystemExit, match="Connect to the internet and try again, or make the site"):
        main(["publish", "weather", "--own-tables", "-o", str(site)])
    assert [path.read_text() for path in site.iterdir()] == ["the old site"]
