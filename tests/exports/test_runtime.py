"""Downloading the browser's Python, from a mirror on this machine."""

import hashlib
import os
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


def point_at(address, monkeypatch):
    monkeypatch.setenv("npm_config_registry", address)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_INDEX_URL", address)
    for name in ("PIP_EXTRA_INDEX_URL", "PIP_FIND_LINKS"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv(runtime.CACHE_VARIABLE, str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def pins(tmp_path, monkeypatch):
    """A tarball and a wheel, on a mirror."""
    tarball = tmp_path / "mirror" / "tiny" / "-" / "tiny-1.0.tgz"
    tarball.parent.mkdir(parents=True)
    tarball.write_bytes(b"a tarball")
    wheel = tmp_path / "mirror" / "tiny" / "tiny-1.0-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr(
            "tiny-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1.0\n"
        )
        archive.writestr("tiny-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "mirror")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        point_at(f"http://127.0.0.1:{server.server_port}", monkeypatch)
        yield tuple(
            Pin(path.name, hashlib.sha256(path.read_bytes()).hexdigest(), 1, npm_name)
            for path, npm_name in ((tarball, "tiny"), (wheel, ""))
        )
        server.shutdown()


def test_each_file_comes_once_and_again_if_it_is_damaged(pins, cache):
    fractions = []
    runtime.download(runtime.missing(pins), fractions.append)
    assert (fractions, runtime.missing(pins)) == ([0.5, 1.0], [])
    (cache / pins[0].file).write_bytes(b"damaged")
    assert runtime.missing(pins) == [pins[0]]
    runtime.download([pins[0]], no_progress)
    assert runtime.missing(pins) == []


@pytest.mark.parametrize("position", [0, 1], ids=["tarball", "wheel"])
def test_a_file_with_another_hash_is_refused(pins, cache, position):
    wrong = pins[position]._replace(sha256="0" * 64)
    with pytest.raises(C45Error, match=f"{wrong.file} could not be downloaded"):
        runtime.download([wrong], no_progress)
    assert list(cache.iterdir()) == []


def test_with_no_network_the_site_stays_as_it_was(tmp_path, monkeypatch):
    point_at(f"http://127.0.0.1:{free_port()}", monkeypatch)
    site = tmp_path / "site"
    site.mkdir()
    (site / "index.html").write_text("the old site")
    with pytest.raises(SystemExit, match="Connect to the internet and try again, or leave out"):
        main(["publish", "weather", "--own-tables", "-o", str(site)])
    assert [path.read_text() for path in site.iterdir()] == ["the old site"]
