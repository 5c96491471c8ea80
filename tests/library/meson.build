tap = {'protocol': 'tap', 'suite': 'library', 'timeout': 300}
library_test = declare_dependency(
  link_with: static_library(
    'library_test',
    ['packs.c', 'product.c'],
    c_args: [strict, '-O3'],
    dependencies: [harness, command_dependencies],
  ),
  dependencies: [harness, commands],
)

foreach name : ['api', 'select', 'commands']
  test(
    name,
    executable('test_library_' + name, 'test_' + name + '.c', dependencies: library_test),
    env: {'GEMMSMITH_TOOL': tool.full_path()},
    depends: [tool, simulator],
    kwargs: tap,
  )
endforeach
test(
  'install',
  find_program('install.sh'),
  args: [meson.project_build_root(), get_option('prefix'), files('../../examples/sgemm.c')],
  depends: [installed_tool, simulator, libgemmsmith_blas, libgemmsmith_cublas, libgemmsmith_rocblas, libgemmsmith_dlsym],
  kwargs: tap,
)

test_gpu = executable('test_gpu', 'test_gpu.c', dependencies: library_test)
test('calls on a GPU', test_gpu, kwargs: tap)
test('calls on the CPU', test_gpu, env: ['GEMMSMITH_TEST_DEVICE=cpu'], kwargs: tap)
foreach arch : ['gfx906', 'gfx1100']
  test('calls on a simulated ' + arch, test_gpu, env: ['GEMMSMITH_TEST_DEVICE=sim:' + arch], depends: simulator, kwargs: tap)
endforeach

# Each mock needs its vendor's headers. Its name lets the library find it only once it is mapped.
nvcc = find_program('nvcc', '/usr/local/cuda/bin/nvcc', required: false)
cuda_headers = nvcc.found() ? ['-isystem', import('fs').parent(nvcc.full_path()) / '../include'] : []
mocks = {
  'cuda': {'library': 'cuda-mock', 'header': 'cuda.h', 'flags': cuda_headers},
  'hip': {'library': 'amdhip64-mock', 'header': 'hip/hip_runtime_api.h', 'flags': []},
}
mock_runtimes = {}
foreach platform, mock : mocks
  if not cc.has_header(mock['header'], args: mock['flags'])
    message('The @0@ adaptor is not tested on its mock: @1@ is missing'.format(platform, mock['header']))
    continue
  endif
  runtime = shared_library(
    mock['library'],
    ['mock/mock.c', 'mock/kernel.c', 'mock' / platform + '.c', '../../clients/common/element.c'],
    c_args: mock['flags'],
    link_args: '-Wl,--exclude-libs=ALL',
    dependencies: [core, glib],
  )
  mock_runtimes += {platform: runtime}
  test(
    'calls on a mock of ' + platform,
    test_gpu,
    env: {'GEMMSMITH_TEST_DEVICE': platform, 'LD_PRELOAD': runtime.full_path()},
    depends: runtime,
    kwargs: tap,
  )
  faults = executable(
    'test_faults_' + platform,
    'test_faults.c',
    c_args: '-DPLATFORM="@0@"'.format(platform),
    link_args: '-Wl,--wrap=malloc,--wrap=calloc,--wrap=aligned_alloc',
    link_with: runtime,
    dependencies: library_test,
  )
  test('faults on a mock of ' + platform, faults, kwargs: tap)
endforeach
