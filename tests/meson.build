cunit = dependency('cunit', include_type: 'system')
harness = declare_dependency(
  link_with: static_library('harness', 'harness.c', include_directories: includes, dependencies: cunit),
  include_directories: includes,
  dependencies: [cunit, glib, libm, threads, dl],
)

subdir('library')
subdir('host')
subdir('generator')
subdir('simt')
subdir('hopper')
subdir('amdgpu')
subdir('sim')
subdir('clients')
subdir('cases')
subdir('tune')
subdir('dropin')
subdir('fuzz')
