"""The state of a whole project: `model` works it out, and the other modules show it."""
