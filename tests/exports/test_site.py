import subprocess
import sys

import pytest

from c45.cli import main, working
from c45.exports import paper, site
from c45.exports.interactive import page_file
from c45.language.catalogues import language_named
from c45.language.current import writing_in
from c45.learner.growth import builder
from c45.progress import no_progress
from c45.state.exported_pages import tree_page
from c45.teach.solution.plan import Extent
from tests.helpers import learned


@pytest.fixture
def publish(tmp_path, monkeypatch):
    monkeypatch.setattr(site, "LESSONS", ())  # they take most of the time, and never differ
    monkeypatch.setattr(site, "_lessons", lambda: site.Page("", {}))
    monkeypatch.setenv("C45_CACHE", str(tmp_path / "cache"))
    own = tmp_path / "own.csv"
    rows = (f"{'ab'[n % 2]},{n * 7 % 40}.5,{'pq'[n * 7 % 40 < 20]}" for n in range(40))
    own.write_text("\n".join(["Kind,Size,Group", *rows]))

    def run(*options):
        main(["publish", "height-hair-eyes", str(own), "-o", str(tmp_path / "site"), *options])
        return {path.name: path.read_text("utf-8") for path in (tmp_path / "site").iterdir()}

    return run


def test_reading_options_are_for_the_files_and_nothing_is_downloaded(publish, tmp_path):
    files = publish("--target", "Kind", "--set", "max_depth=1")
    assert "The class is Kind." in files["own-c45.html"]
    assert "by ID3 with “Depth limit” set to 1" in files["height-hair-eyes-id3.html"]
    assert "own.html" not in files["index.html"]
    assert not (tmp_path / "cache").exists()


def test_the_pages_that_can_be_made_are_written(publish, monkeypatch, capsys):
    monkeypatch.setattr(builder, "MAX_NODES", 20)
    files = publish()
    assert {name for name in files if name.startswith("own")} == {"own-c45.html"}
    assert "These could not be made for it: ID3 and Compare." in files["index.html"]
    said = capsys.readouterr().err
    assert "Left out: own.csv, ID3. The tree would have more than 20 nodes" in said
    assert "--set" in said
    assert "own-id3.html" in publish("--set", "thresholds=true")


def test_a_page_is_the_same_however_many_processes_make_it(two_cores):
    page = tree_page(learned("contact-lenses"), "Lenses")
    with working.every_core() as mapper:
        assert page_file(page, no_progress, mapper) == page_file(page)


@pytest.mark.parametrize("kind", paper.PRINTERS)
@pytest.mark.parametrize("extent", [Extent(nodes=4, decimals=4), Extent(is_compact=True)])
def test_so_is_a_solution(two_cores, monkeypatch, kind, extent):
    monkeypatch.setattr(paper, "FEW_NODES", 0)
    arguments = (learned("weather-missing"), "Weather", kind, extent, no_progress)
    with working.every_core() as mapper, writing_in(language_named("es")):
        assert paper.solution_file(*arguments, mapper) == paper.solution_file(*arguments)


def test_slow_work_shows_its_progress_on_a_terminal(monkeypatch, capsys):
    monkeypatch.setattr(working, "PATIENCE", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["explain", "weather"])
    out, err = capsys.readouterr()
    assert "100%" in err
    assert "Working out" not in out


def test_the_command_line_and_the_browser_load_no_more_than_they_need():
    modules = "c45.cli.group, c45.ui.html.session, c45.ui.evaluate, c45.ui.data.editor"
    code = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"altair", "pandas", "pooch", "pygraphviz", "streamlit"}.isdisjoint(loaded)
