tap = {'protocol': 'tap', 'suite': 'library', 'timeout': 300}
library_test = declare_dependency(
  link_with: static_library(
    'library_test',
    ['packs.c', 'product.c', 'story.c'],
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

test_contexts = executable('test_contexts', 'test_contexts.c', dependencies: library_test)
test('contexts on a GPU', test_contexts, is_parallel: false, kwargs: tap)

soak = executable('soak', 'soak.c', c_args: strict, dependencies: library_test)
strace = find_program('strace.sh')
test('soak on the CPU', soak, args: ['cpu', '1', '1e6'], env: ['GEMMSMITH_NUM_THREADS=4'], kwargs: tap)
test('strace on the CPU', strace, args: [soak, 'cpu'], kwargs: tap)
foreach device : ['cuda', 'hip']
  test('strace on ' + device, strace, args: [soak, device], kwargs: tap)
endforeach
long = {'protocol': 'tap', 'suite': 'soak', 'timeout': 1200, 'depends': simulator}
foreach device, volume : {'cpu': '1e7', 'cuda': '1e9', 'hip': '1e9', 'sim:gfx906': '1e4'}
  benchmark('soak on ' + device.replace(':', ' '), soak, args: [device, '600', volume], kwargs: long)
endforeach
first_call = executable('first_call', 'first_call.c', c_args: strict, dependencies: library_test)
foreach device : ['cpu', 'cuda', 'hip']
  benchmark('first call on ' + device, first_call, args: device, protocol: 'tap', suite: 'first_call')
endforeach

# The drop-ins are linked in, so that their allocations can fail too.
failures = {
  'sources': 'test_failures.c',
  'link_args': '-Wl,--wrap=malloc,--wrap=calloc,--wrap=aligned_alloc,--wrap=strdup,--wrap=mmap64,--wrap=pthread_create',
  'dependencies': library_test,
}
test(
  'failures on the CPU',
  executable(
    'test_failures_cpu',
    c_args: '-DON_CPU',
    objects: libgemmsmith_blas.extract_all_objects(recursive: false),
    kwargs: failures,
  ),
  kwargs: tap,
)

# Each mock needs its vendor's headers. Its name lets the library find it only once it is mapped.
nvcc = find_program('nvcc', '/usr/local/cuda/bin/nvcc', required: false)
cuda_headers = nvcc.found() ? ['-isystem', import('fs').parent(nvcc.full_path()) / '../include'] : []
mocks = {
  'cuda': {'library': 'cuda-mock', 'header': 'cublas_v2.h', 'flags': cuda_headers, 'dropin': libgemmsmith_cublas},
  'hip': {'library': 'amdhip64-mock', 'header': 'hip/hip_runtime_api.h', 'flags': [], 'dropin': libgemmsmith_rocblas},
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
  on_mock = tap + {'env': {'GEMMSMITH_TEST_DEVICE': platform, 'LD_PRELOAD': runtime.full_path()}, 'depends': runtime}
  test('calls on a mock of ' + platform, test_gpu, kwargs: on_mock)
  test('contexts on a mock of ' + platform, test_contexts, kwargs: on_mock)
  test('soak on a mock of ' + platform, soak, args: [platform, '1', '2e4'], kwargs: on_mock)
  test('strace on a mock of ' + platform, strace, args: [soak, platform, runtime], kwargs: tap)
  faults = executable(
    'test_faults_' + platform,
    'test_faults.c',
    c_args: '-DPLATFORM="@0@"'.format(platform),
    link_with: runtime,
    dependencies: library_test,
  )
  test('faults on a mock of ' + platform, faults, kwargs: tap)
  vendor = []
  if platform == 'cuda'
    cublas_stand_in = shared_library(
      'cublas-stand-in',
      '../dropin/mock_cublas.c',
      c_args: [cuda_headers, '-Wno-unused-parameter'],
      include_directories: includes,
    )
    vendor = cublas_stand_in
  endif
  failing = executable(
    'test_failures_' + platform,
    c_args: [mock['flags'], '-DON_' + platform.to_upper()],
    objects: mock['dropin'].extract_all_objects(recursive: false),
    link_with: [runtime, vendor],
    kwargs: failures,
  )
  test('failures on a mock of ' + platform, failing, kwargs: tap)
endforeach
