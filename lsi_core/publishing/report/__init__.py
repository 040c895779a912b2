"""One HTML file about a model, with no scripts and no requests."""
