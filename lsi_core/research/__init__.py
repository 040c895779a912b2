"""Keyword research: related terms and documents, a thesaurus, gaps, comparisons and duplicates."""
