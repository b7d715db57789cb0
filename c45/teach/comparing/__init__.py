"""Two trees side by side: where they part, why, and which does better."""
