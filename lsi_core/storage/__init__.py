"""Keeping a model: the `.lsi` file, and writes that never leave half a file."""
