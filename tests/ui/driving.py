"""Using the pages without a browser. Both hosts are driven by the labels that a visitor sees."""

import base64
import json
from unittest.mock import patch
from urllib.parse import urlencode

import lxml.html
from streamlit.testing.v1 import AppTest

from c45.state import actions
from c45.ui.html.session import HtmlSession
from tests.helpers import DATA, ROOT, unpacked

WORDS_OF_A_STEP = ("sentence", "working", "details", "rows")
MENUS = ("selectbox", "segmented_control", "radio", "select_slider")


class App:
    """Each action returns the app, so that they can be chained."""

    @property
    def visit(self):
        return self.session.visit

    @property
    def text(self):
        """The page's own HTML, and that of the step that its player starts at."""
        parts = list(self.markup())
        for name, data in self.components():
            if name == "working":
                parts.append(data)
            if name == "player":
                _, sent_before = self.session.kept["channel"].start_sent
                for part in unpacked(data["bundle"] or sent_before).values():
                    if "heading" in part:
                        parts.append(f"<h3>{part['heading']}</h3>")
                        parts += [part.get(name, "") for name in WORDS_OF_A_STEP]
        return " ".join(parts)

    def go_to(self, page, tab=""):
        if tab:
            self.visit.do(actions.set_option, "tab", tab, page)
        return self.open_page(page)

    def open_table(self, key):
        title = self.visit.workspace.titles[key]
        offered = (title, f"Textbooks · {title}")
        return self.choose("Table", next(e for e in self.options("Table") if e in offered))

    def give(self, name, content, uploader=0):
        return self.give_files([(name, content)], uploader)

    def upload(self, *names):
        return self.give_files([(name, (DATA / "inputs" / name).read_bytes()) for name in names])


def plain(markdown):
    return markdown.replace("\u2060\\", "").replace("\u2060", "")


class StreamlitApp(App):
    def __init__(self, page="build", **query):
        self.test = AppTest.from_file(ROOT / "app.py", default_timeout=120)
        self.test.query_params.update(query)
        self.panels = set()
        self.run().open_page(page)

    @property
    def session(self):
        return self.test.session_state.session

    def run(self):
        for key in self.panels:  # a browser would send this with every run
            self.test.session_state[key] = True
        assert not self.test.run().exception
        return self

    def open_page(self, page):
        self.test.switch_page(f"pages/{page}.py")
        return self.run()

    def open_panel(self, key):
        self.panels.add(key)
        return self.run()

    def markup(self):
        return (each.proto.body for each in self.test.get("html"))

    def components(self):
        for each in self.test.get("bidi_component"):
            yield each.proto.component_name, json.loads(each.proto.json)[0]

    def said(self, tone):
        return [
            plain(each.value) for each in getattr(self.test, {"status": "text"}.get(tone, tone))
        ]

    @property
    def buttons(self):
        return [plain(each.label) for each in self.test.button]

    def find(self, label, *kinds):
        widgets = (each for kind in kinds for each in getattr(self.test, kind))
        return [each for each in widgets if plain(each.label) == label][-1]

    def press(self, label):
        self.find(label, "button").click()
        return self.run()

    def options(self, label):
        return list(map(plain, self.find(label, *MENUS).options))

    def choose(self, label, option):
        self.find(label, *MENUS).set_value(self.options(label).index(option))
        return self.run()

    def tick(self, label, option):
        self.find(label, "multiselect").select(option)
        return self.run()

    def chosen(self, label):
        return self.options(label)[self.find(label, *MENUS).value]

    def type(self, label, value):
        self.find(label, "text_input", "text_area", "number_input").set_value(value)
        return self.run()

    def typed(self, label):
        return str(self.find(label, "text_input", "text_area", "number_input").value)

    def switch(self, label, is_on):
        self.find(label, "toggle", "checkbox").set_value(is_on)
        return self.run()

    def is_on(self, label):
        return self.find(label, "toggle", "checkbox").value

    def give_files(self, files, uploader=0):
        widget = self.test.file_uploader[uploader]
        files = [(*each, "text/csv") for each in files]
        widget.set_value(files if widget.proto.multiple_files else files[0])
        return self.run()

    @property
    def offered_files(self):
        return dict(self.components())["quick"]["files"]

    def download(self, label):
        with patch("c45.ui.streamlit.session.served_path", return_value="/file") as serving:
            self.press(label)
        serving.assert_called_once()
        return serving.call_args.args


class HtmlApp(App):
    """It says what the browser's code would say."""

    def __init__(self, page="build", *, opening=None, published=None, **query):
        self.sent = []
        self.number = 0
        self.session = HtmlSession(self._take, published or {})
        self.tell(**{"kind": "open", "page": page, "query": urlencode(query), **(opening or {})})

    def _take(self, text):
        self.sent.append(message := json.loads(text))
        if message["kind"] == "screen":
            self.screen = message
            self.root = lxml.html.fragment_fromstring(message["html"], create_parent=True)

    def tell(self, **message):
        self.number += 1
        self.session.answer(json.dumps([message | {"number": self.number}]))
        return self

    def last(self, kind):
        return [each for each in self.sent if each["kind"] == kind][-1]

    def use(self, control, value):
        assert control.get("disabled") is None
        return self.tell(kind="use", key=control.get("data-key"), value=value)

    def run(self):
        return self.tell(kind="lacking")

    def open_page(self, page):
        self.visit.do(actions.open_page, page)
        return self.run()

    def open_panel(self, key):
        (panel,) = self.root.find_class(f"st-key-{key}")
        return self.use(panel, True)

    def markup(self):
        yield self.screen["html"]

    def components(self):
        return self.screen["components"].values()

    def said(self, tone):
        return [
            each.text_content() for each in self.root.xpath(f"//p[contains(@class, 'text {tone}')]")
        ]

    @property
    def buttons(self):
        return [each.text for each in self.root.xpath("//button[@id]")]

    def find(self, label):
        return self.root.xpath("//*[@aria-label=$label][not(@role='dialog')]", label=label)[-1]

    def press(self, label):
        path = "//button[text()=$label or @aria-label=$label]"
        return self.use(self.root.xpath(path, label=label)[-1], "")

    def options(self, label):
        menu = self.find(label)
        return json.loads(menu.get("data-titles", "[]")) or [each.text for each in menu]

    def choose(self, label, option):
        menu, at = self.find(label), self.options(label).index(option)
        value = menu[at].get("value") if len(menu) else str(at)
        return self.use(menu if menu.get("data-key") else menu[at], value)

    def tick(self, _label, option):
        return self.switch(option, True)

    def chosen(self, label):
        menu = self.find(label)
        return (
            menu.get("aria-valuetext") or menu.xpath("*[@selected or @aria-checked='true']")[0].text
        )

    def type(self, label, value):
        return self.use(self.find(label), "" if value is None else str(value))

    def typed(self, label):
        return (self.find(label).value or "").removeprefix("\n")

    def _box(self, label):
        return self.root.xpath("//label[p=$label]/input", label=label)[-1]

    def switch(self, label, is_on):
        return self.use(self._box(label), is_on)

    def is_on(self, label):
        return self._box(label).checked

    def give_files(self, files, uploader=0):
        sent = [{"name": name, "content": base64.b64encode(raw).decode()} for name, raw in files]
        return self.use(self.root.xpath("//input[@type='file']")[uploader], sent)

    def download(self, label):
        file = self.press(label).last("file")
        return file["name"], base64.b64decode(file["content"])
