command_sources += files(
  'audit.c',
  'cases.c',
  'cover.c',
  'finish.c',
  'fit.c',
  'forecast.c',
  'guard.c',
  'journal.c',
  'measure.c',
  'outlook.c',
  'prepare.c',
  'report.c',
  'search.c',
  'stopwatch.c',
  'study.c',
  'trial.c',
  'tune.c',
  'twins.c',
  'winners.c',
)

# Its loops must become vector code.
command_dependencies += declare_dependency(
  link_with: static_library(
    'training',
    'train.c',
    c_args: [strict, '-fno-math-errno', '-fno-trapping-math', '-O3'],
    include_directories: includes,
    dependencies: [glib, generator],
  ),
)
