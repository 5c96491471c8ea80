command_sources += files(
  'contender.c',
  'element.c',
  'error.c',
  'judge.c',
  'peer.c',
  'progress.c',
  'reference.c',
  'shape.c',
  'shape_file.c',
  'shape_log.c',
  'shape_row.c',
  'target.c',
  'timing.c',
  'workload.c',
)
command_dependencies += cc.find_library('csv')
