"""The fitted latent space: its options, how it is fitted, and how documents fold into it."""
