"""Search: reading a query, ranking documents, and saying why each one was found."""
