"""A worked solution as an Excel workbook, whose formulas follow the table."""
