"""One reader for each file format. Each gives `Prose` or `Records`."""
