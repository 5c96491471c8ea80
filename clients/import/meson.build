command_sources += files('import.c', 'sizes.c', 'solutions.c')
