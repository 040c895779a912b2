"""The page's only entry to the core. `dispatch` routes "area.name" to `name` in module `area`."""
