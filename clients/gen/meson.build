command_sources += files('gen.c', 'inspect.c', 'support.c')
