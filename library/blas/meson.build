# It calls into libgemmsmith, so a process that uses both has one set of kernels and threads.
libgemmsmith_blas = shared_library(
  'gemmsmith_blas',
  ['answer.c', 'entries.c'],
  import_sources,
  '../types.c',
  # Vectorizing the shortcut's few stores would delay the kernel's loads of them.
  c_args: [strict, '-fno-tree-vectorize', '-fno-plt'],
  include_directories: includes,
  link_with: libgemmsmith,
  dependencies: dl,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
  install_rpath: '$ORIGIN',
)
