"""Virtual screens and touch devices, for tests and benchmarks in a real window."""
