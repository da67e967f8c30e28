"""What Kabal costs. Run with `python -m benchmarks`."""
