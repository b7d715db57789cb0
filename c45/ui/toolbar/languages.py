"""The switch between languages."""

from c45.language import tr
from c45.language.catalogues import codes, native_name
from c45.language.current import language
from c45.ui.session import ui, visit


def language_switch() -> None:
    looks = {"icon": ":material/translate:", "type": "tertiary", "help": tr("Language")}
    panel = ui.lazy_panel(language().code.upper(), "language", **looks)
    if panel is None:
        return
    names = {code: native_name(code) for code in codes()}
    with panel, ui.container(width=300):
        change = visit().switch_language
        ui.menu(tr("Language"), "language-choice", names, language().code, change, style="radio")
        ui.text(
            tr(
                "The translations are made by a language model, and may have mistakes. "
                "To correct one, change its line in the file {file}, or tell your teacher.",
                file="c45/locale/….po",
            ),
            "caption",
        )
