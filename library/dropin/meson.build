# Each drop-in calls into libgemmsmith, so a process has one set of kernels however many it loads.
dropin = {
  'c_args': strict,
  'include_directories': includes,
  'link_with': libgemmsmith,
  'dependencies': [libm, dl],
  'gnu_symbol_visibility': 'hidden',
  'version': meson.project_version(),
  'install': true,
  'install_rpath': '$ORIGIN',
}
import_sources = files('import.c')
dropin_sources = [import_sources, files('call.c', '../types.c')]

libgemmsmith_dlsym = shared_library(
  'gemmsmith_dlsym',
  'dlsym.c',
  import_sources,
  # It must end in a jump, however the rest is built.
  c_args: [strict, '-O2', '-foptimize-sibling-calls', '-fno-sanitize=all'],
  include_directories: includes,
  dependencies: dl,
  gnu_symbol_visibility: 'hidden',
  install: true,
  install_dir: get_option('libdir') / 'gemmsmith',
)
