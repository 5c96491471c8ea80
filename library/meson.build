subdir('host')

# What the generator and the build step need too: it must not refer to the built-in packs.
base_library = static_library('base', 'types.c', c_args: strict, include_directories: includes, pic: true)
base = declare_dependency(link_with: base_library, include_directories: includes)
