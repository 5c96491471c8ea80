# The whole library with the built-in packs, for the tools and tests to link statically.
core_library = static_library(
  'core',
  core_sources,
  host_sources,
  builtin_object,
  c_args: strict,
  dependencies: [base, threads],
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
core = declare_dependency(link_with: core_library, dependencies: [base, threads])

# Worker threads and graphs call back into the library, so it is never unloaded.
libgemmsmith = shared_library(
  'gemmsmith',
  link_whole: core_library,
  dependencies: [base, threads],
  link_args: ['-Wl,-z,nodelete', '-Wl,--version-script=' + meson.current_source_dir() / 'exports.map'],
  link_depends: 'exports.map',
  version: meson.project_version(),
  install: true,
)
install_headers(meson.project_source_root() / 'include/gemmsmith.h')
import('pkgconfig').generate(
  name: 'gemmsmith',
  description: 'Tuned matrix multiplication for CPUs and GPUs',
  libraries: ['-L${libdir}', '-Wl,-rpath,${libdir}', '-lgemmsmith'],
)
