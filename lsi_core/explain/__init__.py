"""The reasons for a number: the sums that make a cell, and the co-occurrences behind them."""
