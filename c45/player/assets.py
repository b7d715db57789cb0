"""The browser's code and styles, each as one text that needs nothing beside it."""

import base64
from pathlib import Path

from c45.document.printers.html import STYLE

BROWSER = Path(__file__).parent / "browser"


def page_script() -> str:
    """The code of an exported page, as `scripts/bundle_javascript.py` joined it."""
    return (BROWSER / "page" / "page.min.js").read_text(encoding="utf-8")


def picture_styles() -> str:
    """The styles of pictures on paper."""
    sheets = (
        BROWSER / "styles" / f"{name}.css" for name in ("icons", "pictures", "pruning", "still")
    )
    return "".join(path.read_text(encoding="utf-8") for path in sheets)


def styles() -> str:
    """All the player's styles.

    The font is STIX Two Math, cut down to ASCII, the italic letters and our few signs.
    """
    font = base64.b64encode((BROWSER / "font" / "stix-two-math.woff2").read_bytes()).decode()
    face = f'@font-face{{font-family:"c45 math";src:url(data:font/woff2;base64,{font})}}'
    sheets = (path.read_text(encoding="utf-8") for path in sorted(BROWSER.glob("styles/*.css")))
    return "\n".join([face, STYLE, *sheets])
