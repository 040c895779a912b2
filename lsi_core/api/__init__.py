"""The Python API: `Model`, put together from one small class of methods per area."""
