command_sources += files('case.c', 'conform.c', 'recipe.c', 'trial.c')
