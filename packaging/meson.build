# The CMake files name no absolute path, so an installation may be moved.
include_from_lib = get_option('includedir')
foreach level : get_option('libdir').split('/')
  include_from_lib = '../' + include_from_lib
endforeach
foreach name : ['gemmsmith-config.cmake', 'gemmsmith-config-version.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    configuration: {'version': meson.project_version(), 'include_from_lib': include_from_lib},
    install_dir: get_option('libdir') / 'cmake' / 'gemmsmith',
  )
endforeach

foreach name : ['blas', 'cublas', 'rocblas']
  import('pkgconfig').generate(
    name: 'gemmsmith_' + name,
    description: 'The GEMM routines of @0@, served by gemmsmith'.format(name),
    libraries: ['-L${libdir}', '-Wl,-rpath,${libdir}', '-lgemmsmith_' + name],
  )
endforeach

install_man('gemmsmith.1')
