command_sources += files('case.c', 'conform.c', 'image.c', 'options.c', 'recipe.c', 'sizes.c', 'trial.c')
