command_sources += files('explain.c')
