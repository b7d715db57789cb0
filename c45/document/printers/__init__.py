"""Blocks as text, HTML, Markdown and LaTeX. Each printer does its own escaping."""
