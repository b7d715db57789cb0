"""HTML that is sent once for all the places of a cut, with slots for whatever differs.

A slot is written as `&7;`. No user's text can look like that, since its `&` is always escaped.
The function `atStop` in `browser/growth/cut.js` fills the slots.
"""

from collections.abc import Sequence


class Slots:
    def __init__(self) -> None:
        # By what fills them: a text for each cut, or else one text for them all.
        self._slots: dict[Sequence[str], str] = {}

    @property
    def fillings(self) -> list[Sequence[str]]:
        return list(self._slots)

    def of(self, texts: Sequence[str]) -> str:
        """A slot with a text for each cut. If they are all alike, the text itself will do."""
        return texts[0] if len(set(texts)) == 1 else self.shared(*texts)

    def of_long(self, texts: Sequence[str], tag: str) -> str:
        """The same, for texts that share many elements with this tag. Each is sent only once."""
        if len(texts) == 1:
            return texts[0]
        start = f"<{tag} "
        return self.of([start.join(map(self.shared, text.split(start))) for text in texts])

    def shared(self, *texts: str) -> str:
        """The same texts always get the same slot."""
        return self._slots.get(texts) or self._slots.setdefault(texts, f"&{len(self._slots)};")
