"""One module for each measure, with a `measure(scale)` that returns its rows of the table."""
