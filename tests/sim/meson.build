sample_processors = {
  '64': ['gfx803', 'gfx900', 'gfx906', 'gfx908', 'gfx90a', 'gfx942', 'gfx950', 'gfx1010', 'gfx1100', 'gfx1201'],
  '32': ['gfx1010', 'gfx1030', 'gfx1100', 'gfx1151', 'gfx1201'],
}
sample_objects = []
sample_builds = ''
foreach lanes, processors : sample_processors
  foreach processor : processors
    sample_builds += '{"@0@", @1@},'.format(processor, lanes)
    sample_objects += custom_target(
      input: 'samples.hip',
      output: '@0@-@1@.co'.format(processor, lanes),
      depend_files: 'samples.h',
      command: [
        clang,
        ['-x', 'hip', '--cuda-device-only', '--no-gpu-bundle-output', '-nogpuinc', '-nogpulib', '-O3'],
        ['-mcode-object-version=4', '--offload-arch=' + processor, '-DLANES=' + lanes, '-ffp-contract=off'],
        '-fno-gpu-flush-denormals-to-zero',
        lanes == '64' ? '-mwavefrontsize64' : [],
        ['@INPUT@', '-o', '@OUTPUT@'],
      ],
    )
  endforeach
endforeach

llc = find_program(run_command(clang, '-print-prog-name=llc', check: true).stdout().strip())
mock_rocblas = shared_module('mock_rocblas', 'mock_rocblas.c', include_directories: includes)
sim_settings = ['-DSAMPLE_BUILDS=' + sample_builds]
foreach macro, path : {
  'SAMPLE_FOLDER': meson.current_build_dir(),
  'LLC': llc.full_path(),
  'TOOL': tool.full_path(),
  'SIMULATOR': simulator.full_path(),
  'MOCK_ROCBLAS': mock_rocblas.full_path(),
}
  sim_settings += '-D@0@="@1@"'.format(macro, path)
endforeach
sim_support = static_library('sim_support', 'support.c', c_args: sim_settings, dependencies: harness)

foreach name : ['compiled', 'deletions', 'findings', 'llvm_hazards', 'qualify', 'runtime', 'shipped']
  program = executable(
    name,
    name + '.c',
    c_args: sim_settings,
    link_with: [sim_support, sim_library],
    dependencies: [harness, generator, core],
  )
  test(
    'sim ' + name,
    program,
    depends: [sample_objects, tool, simulator, mock_rocblas],
    protocol: 'tap',
    suite: 'sim',
    timeout: 600,
  )
endforeach
