"""What a change does to its base: the gate it weakens, the past it rewrites, the work it calls done."""
