command_sources += files('doctor.c', 'system.c')
