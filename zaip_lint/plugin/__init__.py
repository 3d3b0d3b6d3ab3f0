"""What rules and dialects are made of, and what they are given. Published through `zaip_lint.api`."""
