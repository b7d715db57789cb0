"""The switch between languages."""

import streamlit as st

from c45.language import tr
from c45.language.catalogues import codes, native_name
from c45.language.current import language
from c45.ui.session import visit
from c45.ui.widgets import bound, panel


def language_switch() -> None:
    looks = {"icon": ":material/translate:", "type": "tertiary", "help": tr("Language")}
    switch = panel(language().code.upper(), "language", **looks)
    if not switch.open:
        return
    ours = codes()
    position = ours.index(language().code) if language().code in ours else 0
    with switch, st.container(width=300):
        binding = bound(
            "language-choice", position, lambda at: visit().switch_language(ours[at]), "index"
        )
        st.radio(
            tr("Language"),
            range(len(ours)),
            format_func=lambda at: native_name(ours[at]),
            **binding,
        )
        st.caption(
            tr(
                "The translations are made by a language model, and may have mistakes. "
                "To correct one, change its line in the file {file}, or tell your teacher.",
                file="`c45/locale/….po`",
            )
        )
