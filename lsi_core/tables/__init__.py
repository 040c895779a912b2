"""The model's matrices, read a window at a time, so that none is ever built whole."""
