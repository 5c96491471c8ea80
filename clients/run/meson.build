command_sources += files('run.c', 'summary.c')
