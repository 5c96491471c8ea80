hopper_sources = files('cost.c', 'family.c', 'plan.c')
