"""Whole files: solutions, workbooks, interactive pages and the course site."""
