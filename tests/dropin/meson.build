tap = {'protocol': 'tap', 'suite': 'dropin', 'timeout': 300}
mock = {'c_args': cuda_headers + ['-Wno-unused-parameter'], 'include_directories': includes}

test(
  'BLAS names',
  executable(
    'test_blas_names',
    ['test_blas_names.c', '../../clients/common/element.c', '../../library/types.c'],
    dependencies: [harness, dl, libm],
    include_directories: includes,
    export_dynamic: true,
  ),
  env: {'GEMMSMITH_DROPIN': libgemmsmith_blas.full_path()},
  depends: libgemmsmith_blas,
  kwargs: tap,
)

mock_rocblas = shared_library('rocblas-stand-in', 'mock_rocblas.c', kwargs: mock)
test_rocblas = executable('test_rocblas', 'test_rocblas.c', link_with: libgemmsmith_rocblas, dependencies: library_test)
test('rocBLAS calls alone', test_rocblas, depends: simulator, kwargs: tap)
foreach arch, environment : {'gfx906': [], 'gfx90a': ['MOCK_ROCBLAS=aborts']}
  test(
    'gfx906 beside a rocBLAS for ' + arch,
    find_program('beside.sh'),
    args: [arch, libgemmsmith_rocblas.full_path(), mock_rocblas.full_path(), test_rocblas],
    env: environment,
    depends: [simulator, mock_rocblas],
    kwargs: tap,
  )
endforeach

run_needs = [tool, libgemmsmith_blas, libgemmsmith_cublas, libgemmsmith_rocblas, libgemmsmith_dlsym]
run_arguments = [tool.full_path()]
cuda_libraries = nvcc.found() ? [import('fs').parent(nvcc.full_path()) / '../lib64'] : []
real_cublas = {}
foreach name : ['cublas', 'cublasLt', 'cudart']
  real_cublas += {name: cc.find_library(name, dirs: cuda_libraries, required: false)}
endforeach

if real_cublas['cublas'].found() and 'cuda' in mock_runtimes
  foreach part : [executable('opener', 'opener.c', dependencies: dl, kwargs: mock), cublas_stand_in, mock_runtimes['cuda']]
    run_needs += part
    run_arguments += part.full_path()
  endforeach
  translation = executable(
    'test_translation',
    'test_translation.c',
    c_args: cuda_headers,
    link_with: [libgemmsmith_cublas, cublas_stand_in],
    dependencies: [harness, real_cublas['cublasLt']],
    export_dynamic: true,
  )
  test('cuBLAS calls become problems', translation, kwargs: tap)

  real = {
    'c_args': cuda_headers,
    'dependencies': [harness, real_cublas['cublas'], real_cublas['cublasLt'], real_cublas['cudart']],
  }
  beside = {'env': {'GEMMSMITH_DROPIN': libgemmsmith_cublas.full_path()}, 'depends': libgemmsmith_cublas}
  test(
    'beside the real cuBLAS',
    executable('test_real_cublas', ['test_real_cublas.c', 'real.c'], kwargs: real),
    kwargs: tap + beside,
  )
  benchmark(
    'host_time',
    executable('host_time', ['host_time.c', 'real.c'], link_with: libgemmsmith, kwargs: real),
    kwargs: beside,
  )
else
  message('The cuBLAS drop-in is not tested: CUDA or cuBLAS is missing')
endif
test('run', find_program('run.sh'), args: run_arguments, depends: run_needs, kwargs: tap)
test(
  'package',
  find_program('package.sh'),
  args: [meson.project_source_root(), meson.project_build_root()],
  depends: [run_needs, simulator],
  kwargs: tap,
)
