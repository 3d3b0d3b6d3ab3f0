"""Where files come from: the working tree, the git index, a revision, editor buffers."""
