"""The page that runs c45 in the browser, for a student's own table."""
