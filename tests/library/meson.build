library_test = declare_dependency(
  link_with: static_library('product', 'product.c', c_args: strict, dependencies: [harness, command_dependencies]),
  dependencies: [harness, commands],
)

test_gpu = executable('test_gpu', 'test_gpu.c', dependencies: library_test)
test('calls on a GPU', test_gpu, protocol: 'tap', timeout: 300)
test('calls on the CPU', test_gpu, protocol: 'tap', env: ['GEMMSMITH_TEST_DEVICE=cpu'])

# Each mock needs its vendor's headers.
nvcc = find_program('nvcc', '/usr/local/cuda/bin/nvcc', required: false)
cuda_headers = nvcc.found() ? ['-isystem', import('fs').parent(nvcc.full_path()) / '../include'] : []
mocks = {
  'cuda': {'library': 'cuda', 'version': '1', 'header': 'cuda.h', 'flags': cuda_headers},
  'hip': {'library': 'amdhip64', 'version': '5', 'header': 'hip/hip_runtime_api.h', 'flags': []},
}
foreach platform, mock : mocks
  if not cc.has_header(mock['header'], args: mock['flags'])
    message('The @0@ adaptor is not tested on its mock: @1@ is missing'.format(platform, mock['header']))
    continue
  endif
  runtime = shared_library(
    mock['library'],
    ['mock/mock.c', 'mock/kernel.c', 'mock' / platform + '.c', '../../clients/common/element.c'],
    c_args: mock['flags'],
    soversion: mock['version'],
    dependencies: [core, glib],
  )
  device = ['GEMMSMITH_TEST_DEVICE=' + platform]
  test('calls on a mock of ' + platform, test_gpu, protocol: 'tap', env: device + ['LD_PRELOAD=' + runtime.full_path()], depends: runtime)
endforeach
