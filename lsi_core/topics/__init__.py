"""What the documents are about: the SVD's dimensions, NMF topics, and tags."""
