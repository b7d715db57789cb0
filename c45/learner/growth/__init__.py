"""Growing a tree: the main loop, the choice at a node, and the formulas behind it."""
