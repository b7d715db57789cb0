"""The source keeps the rules that make translation possible, also where no other test goes."""

import ast
import re
from functools import cache
from string import Formatter

from scripts.messages import MARKERS
from tests.helpers import ROOT
from tests.language.pseudo import extracted

# These files speak only to programmers.
IN_ENGLISH = (
    "c45/migrations/homework_folders.py",
    "c45/cli/",
    "c45/api.py",
    "c45/estimator.py",
    "c45/plain.py",
    "c45/__init__.py",
)
BETWEEN_ITEMS = {", ", " and ", " or ", " AND "}
FOR_PROGRAMMERS = {"TypeError", "ValueError", "NoSuchPartError"}
SENTENCE = re.compile(r"[A-Z][a-z]*,?( [a-z]+){2}")


@cache
def modules():
    paths = [ROOT / "app.py", *ROOT.glob("pages/*.py"), *ROOT.glob("c45/**/*.py")]
    return {each.relative_to(ROOT).as_posix(): ast.parse(each.read_text("utf-8")) for each in paths}


def called(node):
    return getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""


def marked():
    """Each call that has its message written in it, with the message."""
    for module in modules().values():
        for call in (node for node in ast.walk(module) if called(node) in MARKERS):
            message = call.args[1 if called(call) == "InContext" else 0]
            assert not isinstance(message, ast.JoinedStr | ast.BinOp | ast.IfExp), ast.unparse(call)
            if isinstance(message, ast.Constant):
                yield call, message.value


def slots_of(message):
    return {slot for _, slot, _, _ in Formatter().parse(message) if slot is not None}


def forms():
    for message in extracted():
        yield from message.id if message.pluralizable else filter(None, [message.id])


def test_babel_finds_every_message():
    assert {message for _, message in marked()} - set(forms()) == set()
    in_context = {
        (call.args[0].value, text) for call, text in marked() if called(call) == "InContext"
    }
    assert in_context - {(each.context, each.id) for each in extracted()} == set()
    scripts = (each for each in ROOT.glob("c45/**/*.js") if not each.name.endswith(".min.js"))
    code = " ".join(each.read_text("utf-8") for each in scripts)
    in_javascript = set(re.findall(r'\b(?:tr|trHtml|trQuoted|plural)\(\s*"([^"]*)"', code))
    assert {"Next node", "Play tennis", *in_javascript} - set(forms()) == set()


def test_every_slot_has_a_name_and_gets_its_value():
    assert [each for each in forms() if not all(map(str.isidentifier, slots_of(each)))] == []
    for call, message in marked():
        given = {each.arg for each in call.keywords}
        if called(call) in ("Phrase", "Plural"):  # the rest are filled where it is used
            assert given <= slots_of(message), message
        else:
            assert given == slots_of(message), message


def test_no_message_is_made_to_be_glued_on():
    loose = {each for each in forms() if each != each.strip() or each[0] in ",;:."}
    assert loose == BETWEEN_ITEMS


def unmarked(node):
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if is_docstring or called(node) in FOR_PROGRAMMERS:
        return
    if isinstance(node, ast.Constant) and SENTENCE.match(str(node.value)):
        yield node.value
    for child in ast.iter_child_nodes(node):
        if not (called(node) in MARKERS and isinstance(child, ast.Constant)):
            yield from unmarked(child)


def test_no_sentence_is_left_unmarked():
    for path, module in modules().items():
        if not path.startswith(IN_ENGLISH):
            assert list(unmarked(module)) == [], path


def test_an_unmarked_sentence_would_be_found():
    source = 'st.caption(f"It is kept for {hours} hours." if hours else tr("It is not kept."))'
    assert list(unmarked(ast.parse(source))) == ["It is kept for "]
