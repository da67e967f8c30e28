"""Dates, times and zones as people write them. The words come from the catalogues and Babel."""
