"""Blocks and trees as text, HTML, LaTeX, DOT and charts. Numbers are rounded only here."""
