"""The host of `own.html`: the widgets are HTML, and the browser itself runs the pages."""
