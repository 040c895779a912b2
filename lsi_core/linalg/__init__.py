"""Sparse matrices, their products and the truncated SVD. Nothing here knows about text."""
