"""Measure search against relevance judgments, and find the settings that do best."""
