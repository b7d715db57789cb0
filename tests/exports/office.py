"""LibreOffice, as a second opinion on our Excel and Word files."""

import shutil
import subprocess

from tests.helpers import lacking


def converted(paths, kind, folder):
    """All in one run, since it is slow to start."""
    program = shutil.which("soffice") or lacking("LibreOffice is not installed")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [program, profile, "--headless", "--convert-to", kind, "--outdir", folder, *paths]
    subprocess.run(command, check=True, capture_output=True, timeout=300)
    return [folder / f"{path.stem}.{kind}" for path in paths]
