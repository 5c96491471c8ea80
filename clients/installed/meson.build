# The packs are most of an installation, so this copy of the tool borrows the library's.
installed_tool = executable(
  'gemmsmith',
  ['../main.c', 'packs.c'],
  c_args: [strict, libdir_flag],
  include_directories: includes,
  dependencies: commands,
  install: true,
)
