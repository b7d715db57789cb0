import re

import nbformat
from nbclient import NotebookClient

import c45
from tests.helpers import ROOT


def untrusted(html):
    """The text that is left without scripts and tags."""
    return re.sub(r"<[^>]*>", " ", re.sub(r"<script>.*?</script>", "", html, flags=re.DOTALL))


def test_the_lab_runs_and_its_own_gains_are_ours():
    lab = nbformat.read(ROOT / "docs" / "lab.ipynb", as_version=4)
    NotebookClient(lab, resources={"metadata": {"path": ROOT}}).execute()
    outputs = [cell.outputs[-1] for cell in lab.cells if cell.cell_type == "code"]
    table, entropy, scores, _, player, errors = outputs
    assert "Overcast" in table.data["text/html"]
    assert entropy.data["text/plain"] == "0.94"
    assert re.search(r"Outlook +0.247 +1.577 +0.156 +0.247", scores.data["text/plain"])
    assert "srcdoc" in player.data["text/html"]
    assert len(re.findall(r"test error \d+\.\d%", errors.text)) == 2


def test_what_an_untrusted_notebook_keeps_is_true():
    model = c45.fit("play-tennis", "id3")
    html = model.explain()._repr_html_()
    assert "mfrac" in html
    assert "5/14" in untrusted(html)
    assert not re.search(r"<(math|style|svg)", html)
    assert "trusted" in untrusted(model.play()._repr_html_())
    assert "Outlook = Overcast" in untrusted(model.play()._repr_html_())
