"""Using a finished tree: the class of a new case, and how often the tree is right."""
