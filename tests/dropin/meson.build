tap = {'protocol': 'tap', 'suite': 'dropin', 'timeout': 300}

cuda_libraries = nvcc.found() ? [import('fs').parent(nvcc.full_path()) / '../lib64'] : []
real_cublas = []
foreach name : ['cublas', 'cublasLt', 'cudart']
  real_cublas += cc.find_library(name, dirs: cuda_libraries, required: false, disabler: true)
endforeach
real = {'c_args': cuda_headers, 'dependencies': [harness, real_cublas]}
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
