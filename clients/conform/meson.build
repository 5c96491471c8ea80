command_sources += files('case.c', 'conform.c', 'errors.c', 'image.c', 'options.c', 'recipe.c', 'sizes.c', 'trial.c')
