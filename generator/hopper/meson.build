hopper_sources = files('family.c', 'plan.c')
