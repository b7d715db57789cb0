"""Writing results: whole or not at all, and never over an input."""

import codecs
import json
import re
import shutil
import stat
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from secrets import token_hex

import click

from c45.cli.formats import check_folder_name
from c45.errors import C45Error
from c45.tables.reader import files_behind

_CONTROL_CODE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")


def check_file(output: Path | None, *inputs: str | None) -> None:
    """Refuse a file that could not be written. Call it before the work."""
    if output is None:
        return
    _spare_inputs([output], inputs)
    if output.is_dir():
        raise C45Error(f"{output} is a folder, so nothing was written. Name a file.")
    if output.is_file() or not output.exists():
        with _naming(output), _staging(output.resolve().parent):
            if output.exists():
                output.open("ab").close()  # a read-only file must refuse, as it would a plain write


def check_folder(
    folder: Path, paths: Iterable[str], inputs: Iterable[str | None], *, force: bool
) -> None:
    """Refuse a folder that could not take these files. Call it before the work, and after it."""
    check_folder_name(folder)
    outputs = [folder / path for path in paths]
    _spare_inputs(outputs, inputs)
    if not force and (taken := [each for each in outputs if each.exists()]):
        raise C45Error(
            f"{taken[0]} exists, so nothing was written. Choose another folder, or add --force."
        )
    nearest = next(each for each in (folder, *folder.absolute().parents) if each.exists())
    with _naming(folder), _staging(nearest):
        pass


def _spare_inputs(outputs: Iterable[Path], inputs: Iterable[str | None]) -> None:
    read = [path for name in inputs if name for path in files_behind(name)]
    for output in outputs:
        if output.is_file() and any(map(output.samefile, read)):
            raise C45Error(f"{output} is an input, so nothing was written. Choose another name.")


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2)


def harmless(text: str) -> str:
    """The text with its control codes spelled out as JSON spells them, so no terminal obeys one."""
    return _CONTROL_CODE.sub(lambda code: f"\\u{ord(code[0]):04x}", text)


def inform(text: str) -> None:
    """Write to standard error, where all goes that is not the result."""
    click.echo(harmless(text), err=True)


def write(content: str | bytes, output: Path | None, *, is_data: bool = False) -> None:
    """Write a result, in UTF-8. Data goes through a pipe unchanged, with any control codes."""
    if isinstance(content, str):
        content = harmless(content).rstrip("\n").encode() + b"\n"
    is_text = b"\0" not in content
    if output is None and sys.stdout.isatty() and not is_text:
        raise C45Error("This format is not text, so name a file for it with -o.")
    if output is None and is_text and (sys.stdout.isatty() or not is_data):
        content = harmless(content.decode()).encode()
    if output is None:  # a CSV's byte-order mark is for Excel, which only opens files
        click.echo(content.removeprefix(codecs.BOM_UTF8), nl=False)
        return
    with _naming(output):
        if output.exists() and not output.is_file():  # a device or a pipe cannot be replaced
            output.write_bytes(content)
            return
        target = output.resolve()
        with _staging(target.parent) as staging:
            staged = staging / "new"
            staged.touch()
            if target.exists():
                shutil.copymode(target, staged)  # first, so that private content is never on show
            staged.write_bytes(content)
            staged.replace(target)


def write_folder(files: Mapping[str, bytes], folder: Path) -> None:
    """Write all the files, or none.

    They are written beside their places first, and then moved in.
    """
    with ExitStack() as undo:
        _make_folder(folder, undo)
        with _naming(folder), _staging(folder) as staging, ExitStack() as moves:
            for number, (path, content) in enumerate(files.items()):
                with _naming(folder / path):
                    Path(staging, f"new-{number}").write_bytes(content)
            for number, target in enumerate(folder / path for path in files):
                _make_folder(target.parent, moves)
                new = staging / f"new-{number}"
                old = staging / f"old-{number}"
                moves.callback(
                    _move_back, target, new, old
                )  # first, as Ctrl+C can come at any time
                with _naming(target):
                    if target.is_file():
                        target.replace(old)
                    new.replace(target)
            moves.pop_all()
        undo.pop_all()


def _move_back(target: Path, new: Path, old: Path) -> None:
    """Undo as much of one file's move as has happened."""
    if old.exists():
        old.replace(target)
    elif not new.exists():
        target.unlink()


@contextmanager
def _staging(parent: Path) -> Iterator[Path]:
    """A plain folder, which passes its parent's permissions on.

    On Windows, `tempfile` makes files private even after they have moved out, and it takes
    "permission denied" for a name in use, so it tries other names almost for ever.
    """
    folder = parent / f".c45-{token_hex(8)}"
    folder.mkdir()
    try:
        yield folder
    finally:
        for file in list(folder.iterdir()):
            _delete(file)
        folder.rmdir()


def _delete(file: Path) -> None:
    try:
        file.unlink()
    except PermissionError:
        file.chmod(stat.S_IWRITE)  # Windows does not delete a read-only file
        file.unlink()


def _make_folder(folder: Path, undo: ExitStack) -> None:
    for each in (*reversed(folder.parents), folder):
        if not each.is_dir():
            with _naming(each):
                each.mkdir()
            undo.callback(each.rmdir)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """A full disk's error names no file, and others name our temporary one."""
    try:
        yield
    except OSError as error:
        raise C45Error(f"Nothing was written: cannot use {path}: {error.strerror}.") from None
