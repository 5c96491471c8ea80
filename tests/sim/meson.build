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

sim_support = static_library(
  'sim_support',
  'support.c',
  c_args: ['-DSAMPLE_BUILDS=' + sample_builds, '-DSAMPLE_FOLDER="@0@"'.format(meson.current_build_dir())],
  dependencies: harness,
)

llc = find_program(run_command(clang, '-print-prog-name=llc', check: true).stdout().strip())
foreach name : ['compiled', 'deletions', 'findings', 'llvm_hazards']
  program = executable(
    name,
    name + '.c',
    c_args: '-DLLC="@0@"'.format(llc.full_path()),
    link_with: [sim_support, sim_library],
    dependencies: [harness, generator],
  )
  test('sim-' + name, program, depends: sample_objects, protocol: 'tap', suite: 'sim', timeout: 300)
endforeach
