test(
  'tuner search',
  executable(
    'test_search',
    'test_search.c',
    link_args: ['-Wl,--wrap=gs_seconds', '-Wl,--wrap=gs_trials_place', '-Wl,--wrap=gs_trial_time'],
    dependencies: [harness, commands],
  ),
  workdir: meson.project_source_root(),
  protocol: 'tap',
  timeout: 300,
)

test(
  'tuner command',
  executable('test_tune', 'test_tune.c', dependencies: session),
  depends: tool,
  protocol: 'tap',
  timeout: 300,
)

test(
  'audit',
  executable(
    'test_audit',
    'test_audit.c',
    link_args: ['-Wl,--wrap=gs_stopwatch_heat', '-Wl,--wrap=gs_race'],
    dependencies: [session, commands],
  ),
  protocol: 'tap',
)
