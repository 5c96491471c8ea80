test(
  'simt programs',
  executable(
    'test_programs',
    ['test_programs.c', 'interpreter.c'],
    c_args: '-fno-strict-aliasing',
    dependencies: [harness, commands],
  ),
  protocol: 'tap',
  timeout: 300,
)
