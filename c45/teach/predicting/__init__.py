"""Using a finished tree: one case, its rules and its accuracy."""
