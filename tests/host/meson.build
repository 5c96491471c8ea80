host_tests = {
  'kernels': {'sources': ['kernels.c', 'sweep.c'], 'uses': [core]},
  'repeat': {'sources': 'repeat.c', 'uses': [core]},
  'threads': {'sources': 'threads.c', 'uses': [core, dependency('openmp', required: false)]},
  'blas': {'sources': 'blas.c', 'uses': [declare_dependency(link_with: libgemmsmith_blas)]},
}
foreach name, parts : host_tests
  program = executable('host_' + name, parts['sources'], c_args: strict, dependencies: [harness, parts['uses']])
  test('host ' + name, program, protocol: 'tap', suite: 'host', timeout: 240)
endforeach

test('host netlib', find_program('netlib.sh'), args: libgemmsmith_blas, protocol: 'tap', suite: 'host', timeout: 120)
foreach arch, description : {'neon': 'kernels/generic/cpu.yaml', 'neonbf16': 'tests/host/neon_dot.yaml'}
  test(
    'host ' + arch,
    find_program('neon.sh'),
    args: [tool, clang.full_path(), meson.project_source_root(), arch, description],
    protocol: 'tap',
    suite: 'host',
    timeout: 240,
  )
endforeach
