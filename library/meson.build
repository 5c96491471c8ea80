host_base_sources = files()
subdir('host')
subdir('cuda/hopper')

zstd = dependency('libzstd', static: true)

# What the generator and the build step need too: it must not refer to the built-in packs.
base_library = static_library(
  'base',
  ['catalog.c', 'correction.c', 'model.c', 'select.c', 'shortlist.c', 'status.c', 'types.c'],
  host_base_sources,
  hopper_library_sources,
  c_args: [strict, '-fno-math-errno', '-fno-trapping-math', '-O3'],
  include_directories: includes,
  dependencies: [zstd, libm, dl],
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
base = declare_dependency(
  link_with: base_library,
  include_directories: includes,
  dependencies: [zstd, libm, dl],
)

core_sources = files(
  'builtin.c',
  'cuda/cuda.c',
  'device.c',
  'dropin/serve.c',
  'dropin/tally.c',
  'gemm.c',
  'gpu/adaptor.c',
  'gpu/launch.c',
  'gpu/load.c',
  'gpu/open.c',
  'gpu/residence.c',
  'gpu/run.c',
  'gpu/scratch.c',
  'gpu/self_test.c',
  'handle.c',
  'hip/hip.c',
  'host_check.c',
  'known.c',
  'log.c',
  'typed.c',
  'validate.c',
)
