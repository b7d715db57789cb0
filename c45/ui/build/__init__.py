"""Parts of the Build page."""
