"""What every stage shares: errors, notices, option declarations, the corpus and result lists."""
