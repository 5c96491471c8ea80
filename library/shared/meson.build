# The whole library with the built-in packs, for the tools and tests to link statically.
core = declare_dependency(dependencies: base)
