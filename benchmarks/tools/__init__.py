"""One module a tool: the input that it gets, how it is run, and how we know that it read it."""
