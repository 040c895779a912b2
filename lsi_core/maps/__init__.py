"""Maps: where terms, documents and a query lie on a plot."""
