"""Times zaip-lint beside comparable tools, on generated projects. Run `python -m benchmarks --help`."""
