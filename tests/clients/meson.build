client_support = static_library('client_support', 'faulty.c', 'support.c', dependencies: harness)
wrong_blas = shared_module('wrong_blas', 'wrong_blas.c')
client_needs = [tool, simulator, libgemmsmith_blas, libgemmsmith_rocblas, wrong_blas]
client_settings = {'TOOL': tool.full_path(), 'WRONG_BLAS': wrong_blas.full_path()}

cuda_headers = ptxas.found() ? ['-isystem', import('fs').parent(ptxas.full_path()) / '..' / 'include'] : []
if cc.has_header('cublas_v2.h', args: cuda_headers)
  mock_cublas = shared_module('mock_cublas', 'mock_cublas.c', c_args: cuda_headers)
  client_needs += mock_cublas
  client_settings += {'MOCK_CUBLAS': mock_cublas.full_path()}
endif

foreach name : ['shapes', 'reference', 'conform', 'bench', 'cublas']
  program = executable(
    'test_' + name,
    'test_@0@.c'.format(name),
    link_with: client_support,
    dependencies: [harness, commands],
  )
  test(
    'clients ' + name,
    program,
    env: client_settings,
    depends: client_needs,
    protocol: 'tap',
    timeout: 300,
  )
endforeach
