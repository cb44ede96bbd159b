"""A package, so that a library that installs its own `tests` cannot hide these."""
