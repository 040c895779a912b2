"""Groups of documents: finding them, labelling them and keeping the user's names."""
