"""Which format an output's name asks for. A file must be what its suffix says."""

from collections.abc import Sequence
from pathlib import Path

from c45.errors import C45Error

FORMAT_OF_SUFFIX = {"htm": "html", "md": "markdown", "tex": "latex", "gv": "dot"}
TEXT_FORMATS = {"html", "markdown", "latex", "dot", "json", "csv", "tsv", "svg", "xml", "ipynb"}
OTHER_FORMATS = {"docx", "doc", "odt", "rtf", "xlsx", "xls", "xlsm", "ods", "pptx", "ppt", "odp"}
OTHER_FORMATS |= {
    "pdf",
    "ps",
    "eps",
    "epub",
    "png",
    "jpg",
    "jpeg",
    "gif",
    "bmp",
    "tiff",
    "webp",
    "zip",
}


def format_to_write(output: Path | None, kind: str | None, formats: Sequence[str]) -> str:
    """Choose the format.

    `kind` is what --format says, and overrules the suffix unless that is plainly false.
    """
    named = _named_by(output)
    if named in formats:
        return kind or named
    if named in OTHER_FORMATS or (named in TEXT_FORMATS and kind is None):
        raise C45Error(f"Nothing was written to {output}. {_advice(named, formats)}")
    return kind or formats[0]


def check_folder_name(folder: Path) -> None:
    if _named_by(folder) in OTHER_FORMATS and not folder.is_dir():
        raise C45Error(
            f"Nothing was written to {folder}. This command writes a folder of files, "
            "so give a name with no suffix."
        )


def _named_by(output: Path | None) -> str:
    suffix = output.suffix.lower().removeprefix(".") if output else ""
    return FORMAT_OF_SUFFIX.get(suffix, suffix)


def _advice(named: str, formats: Sequence[str]) -> str:
    advice = f"This command writes {', '.join(formats)}, and not {named}."
    if named == "pdf" and "html" in formats:
        return f"{advice} For a PDF, write an .html file, and print it from a browser."
    return f"{advice} Write one of those, and convert it in another program."
