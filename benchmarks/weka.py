"""Running Weka's J48."""

import os
import subprocess
from pathlib import Path

import c45
from c45.tables.cases import rows_of, text_table

WEKA = os.environ.get("WEKA_JAR", "/usr/share/java/weka.jar")


def j48(arff: Path, *options: str) -> str:
    """What it prints."""
    command = ["java", "-Xmx8g", "-cp", WEKA, "weka.classifiers.trees.J48", "-t", str(arff)]
    return subprocess.run([*command, *options], capture_output=True, text=True, check=True).stdout


def write_arff(data: c45.Dataset, path: Path) -> None:
    table = text_table(data)
    lines = ["@relation table"]
    for column in table.columns:
        name = column.name
        kind = column.declared
        values = "numeric" if kind == "numeric" else f"{{{','.join(map(repr, kind or ()))}}}"
        lines.append(f"@attribute {name!r} {values}")
    _, *rows = rows_of(table)
    lines += ["@data", *(",".join(repr(cell) if cell else "?" for cell in row) for row in rows)]
    path.write_text("\n".join(lines))
