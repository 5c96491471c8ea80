host_base_sources = files('model.c', 'plan.c')
host_sources = files(
  'arena.c',
  'direct.c',
  'dot.c',
  'finish.c',
  'packed.c',
  'pool.c',
  'processor.c',
  'run.c',
  'shortcut.c',
  'streaming.c',
  'thread_count.c',
)
