"""The app on `own.html`, where the browser runs Python and there is no server."""
