"""A table as a download or inside a link."""
