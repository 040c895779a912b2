"""Counts to weights: a_ij = local(tf_ij) · global(i), and then each document is normalised."""
