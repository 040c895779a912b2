"""A module per command, named as it is: a docstring (its help), `configure(parser)`, `run(args)`.

`run` may return an exit status. It reports bad input by raising an `LsiError`.
"""
