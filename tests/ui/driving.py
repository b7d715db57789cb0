"""Driving the app's widgets without a browser."""

import json

from streamlit.testing.v1 import AppTest

from c45.state import actions
from tests.helpers import DATA, ROOT, unpacked

WORDS_OF_A_STEP = ("sentence", "working", "details", "rows")


def start(page="build", **query):
    app = AppTest.from_file(ROOT / "app.py", default_timeout=120)
    app.query_params.update(query)
    return go_to(app.run(), page)


def go_to(app, page, tab=""):
    if tab:
        visit(app).do(actions.set_option, "tab", tab, page)
    return app.switch_page(f"pages/{page}.py").run()


def visit(app):
    return app.session_state.session.visit


def text(app):
    """The page's own HTML, and that of the step that its player starts at."""
    assert not app.exception
    parts = [each.proto.body for each in app.get("html")]
    for component in app.get("bidi_component"):
        if component.proto.component_name == "working":
            parts.append(json.loads(component.proto.json))
        if component.proto.component_name == "player":
            for part in unpacked(json.loads(component.proto.json)["bundle"]).values():
                if "heading" in part:
                    parts.append(f"<h3>{part['heading']}</h3>")
                    parts += [part.get(name, "") for name in WORDS_OF_A_STEP]
    return " ".join(parts)


def labelled(widgets, label):
    return next(each for each in widgets if each.label == label)


def press(app, label):
    return labelled(app.button, label).click().run()


def choose(app, label, option):
    menu = [each for each in app.selectbox if each.label == label][-1]
    return menu.set_value(menu.options.index(option)).run()


def chosen(app, label):
    menu = labelled(app.selectbox, label)
    return menu.options[menu.value]


def open_table(app, key):
    position = list(visit(app).workspace.titles).index(key)
    return labelled(app.selectbox, "Table").set_value(position).run()


def give(app, name, content):
    return app.file_uploader[0].set_value([(name, content, "text/csv")]).run()


def upload(app, *names):
    files = [(name, (DATA / "inputs" / name).read_bytes(), "text/csv") for name in names]
    return app.file_uploader[0].set_value(files).run()
