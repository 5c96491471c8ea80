hopper_library_sources = files('acceptance.c', 'operands.c')
