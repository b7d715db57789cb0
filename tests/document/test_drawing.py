import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PIL import ImageFont

from c45.document.printers.text import plain
from c45.document.trees.boxes import TITLE_SIZE
from c45.document.trees.drawing import tree_file
from c45.document.trees.folding import CONTEXT, SCREEN_NODES, visible_nodes
from c45.document.trees.layout import OUR_FONTS
from c45.document.trees.screen import screen_svgs
from c45.document.words import class_counts
from tests.helpers import from_csv, from_rows, learned


def svg_text(svg):
    return [each.text for each in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def test_the_drawing_shows_tests_branches_and_counts():
    result = learned("weather")
    text = svg_text(tree_file(result.tree, result.dataset, "svg"))
    assert {"Outlook", "5 No · 9 Yes", "Sunny", "≤ 70", "> 70"} <= set(text)
    assert tree_file(result.tree, result.dataset, "png").startswith(b"\x89PNG")


@pytest.mark.parametrize("table", ["weather", "labor"])
def test_the_screen_says_what_the_paper_says_and_no_boxes_overlap(table):
    result = learned(table)
    tree, dataset = result.grown, result.dataset
    svgs = screen_svgs(tree, dataset, range(len(tree)))
    assert sorted(svg_text(svgs[0])) == sorted(svg_text(tree_file(tree, dataset, "svg")))
    for svg in svgs:
        boxes = list(map(box_of, ElementTree.fromstring(svg).iterfind("g[@class='node']")))
        assert len(boxes) == len(tree)
        for one, other in combinations(boxes, 2):
            assert any(one[at + 2] <= other[at] or other[at + 2] <= one[at] for at in (0, 1))
        for child in range(1, len(tree)):
            assert boxes[tree.links[child][0]][3] < boxes[child][1]


def box_of(node):
    """Its left, top, right and bottom."""
    x, y = map(float, re.findall(r"[\d.]+", node.get("transform")))
    outline = node.find("rect[@class='outline']")
    left, top, width, height = (float(outline.get(each)) for each in ("x", "y", "width", "height"))
    return x + left, y, x + left + width, y + top + height


@pytest.mark.parametrize("name", ["WWWWWWWWWWWWWWWW", "HOUSEHOLD_INCOME", "<b>&mammal</b>"])
def test_a_name_stays_text_and_fits_its_box_on_the_screen(name):
    result = learned(from_csv(f"{name},Class\na,yes\nb,no\n"), "id3")
    root = ElementTree.fromstring(screen_svgs(result.tree, result.dataset, range(3))[0])[0]
    assert root.findtext("text") == name
    font = ImageFont.truetype(OUR_FONTS / "LiberationSans-Regular.ttf", TITLE_SIZE)
    left, _, right, _ = box_of(root)
    assert right - left > font.getlength(name)


@pytest.mark.parametrize(
    "rows",
    [
        [(i * 7 % 101, i * 13 % 37, "ab"[i * i % 7 % 2]) for i in range(600)],
        [(f"v{i // 2}", f"w{i % 2}", "abc"[i % 3]) for i in range(300)],
    ],
    ids=["deep", "wide"],
)
def test_folding_keeps_the_focus_in_a_small_connected_drawing(rows):
    tree = learned(from_rows(rows), criterion="gain").grown
    assert len(tree) > 200
    views = [visible_nodes(tree, focus) for focus in range(len(tree))]
    for focus, shown in enumerate(views):
        assert focus in shown
        assert len(shown) <= SCREEN_NODES + CONTEXT
        assert all(tree.links[node][0] in shown for node in shown[1:])
        assert not tree.nodes[focus].test or tree.nodes[focus].children[0] in shown
    assert len(set(map(tuple, views))) < len(tree) / 2


def test_a_drawing_that_starts_below_the_root_says_so():
    result = learned("weather")
    tree = result.tree
    whole, part = (screen_svgs(tree, result.dataset, tree.subtree(top))[0] for top in (0, 1))
    assert svg_text(whole)[0] == "Outlook"
    assert svg_text(part)[:2] == ["↑ 1 test above", "Humidity"]


def test_of_many_classes_the_largest_are_named_and_the_counts_add_up():
    rows = [("x", label) for label in "aabcdefg" + "h" * 30]
    result = learned(from_rows(rows))
    said = plain(class_counts(result.dataset, result.tree.root.counts))
    assert said == "2 a, 1 b, 1 c, 1 d, 30 h and 3 in 3 more classes"
    drawn = svg_text(tree_file(result.tree, result.dataset, "svg"))
    assert drawn == ["h", "2 a", "1 b", "30 h", "+ 5 more classes"]
