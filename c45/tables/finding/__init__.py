"""From the rows of a sheet to named columns of text. Start with `sheet.py`."""
