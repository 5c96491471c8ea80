command_sources += files('qualify.c')
