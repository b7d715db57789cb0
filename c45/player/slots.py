"""HTML that is sent once for all the places of a cut, with slots for whatever differs.

A slot is written as `&7;`. No user's text can look like that, since its `&` is always escaped.
The function `atStop` in `browser/growth/cut.js` fills the slots.
"""

from collections.abc import Sequence


class Slots:
    def __init__(self, cuts: int) -> None:
        self._cuts = cuts
        # By what fills them: a text for each cut, or else one text for them all.
        self._slots: dict[Sequence[str], str] = {}

    @property
    def fillings(self) -> list[Sequence[str]]:
        return list(self._slots)

    def of(self, texts: Sequence[str]) -> str:
        """A slot with a text for each cut. If they are all alike, the text itself will do."""
        return texts[0] if len(set(texts)) == 1 else self._slot_for(tuple(texts))

    def shared(self, text: str) -> str:
        """A slot for a text that many cuts have, so that it is sent only once."""
        return text if self._cuts == 1 else self._slot_for((text,))

    def _slot_for(self, texts: Sequence[str]) -> str:
        return self._slots.get(texts) or self._slots.setdefault(texts, f"&{len(self._slots)};")


NO_SLOTS = Slots(cuts=1)
