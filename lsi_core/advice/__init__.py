"""The known ways in which LSA goes wrong, each with its evidence and a fix."""
