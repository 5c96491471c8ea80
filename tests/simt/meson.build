test(
  'simt programs',
  executable(
    'test_programs',
    ['test_programs.c', 'interpreter.c', '../../clients/common/element.c'],
    c_args: '-fno-strict-aliasing',
    dependencies: [harness, generator],
  ),
  protocol: 'tap',
  timeout: 300,
)
