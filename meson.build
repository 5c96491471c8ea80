project(
  'gemmsmith',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: ['c_std=gnu17', 'buildtype=debugoptimized', 'warning_level=2', 'libdir=lib'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGS_VERSION="@0@"'.format(meson.project_version()),
  '-ffp-contract=off',
  language: 'c',
)
if get_option('fuzzers')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif
strict = [
  '-Wconversion',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wmissing-prototypes',
  '-Wcast-qual',
  '-Wwrite-strings',
  '-Wformat=2',
  '-Wundef',
]
includes = include_directories('.', 'include')

libm = cc.find_library('m')
threads = dependency('threads')
dl = dependency('dl')
glib = dependency('glib-2.0', version: '>=2.68', include_type: 'system')
yaml = dependency('yaml-0.1')
elf = dependency('libelf')

# The generator shares the library's types, pack reader and cost model; the library embeds what it builds.
subdir('library')
subdir('generator')
subdir('logic')
subdir('library/shared')
subdir('library/dropin')
subdir('library/blas')
subdir('library/cublas')
subdir('library/rocblas')
subdir('clients/sim')
subdir('clients')
subdir('packaging')
subdir('tests')
