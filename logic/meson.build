if get_option('kernels_from') == ''
  builtin_object = custom_target(
    'kernels',
    output: 'builtin.o',
    depfile: 'builtin.d',
    command: [
      builtin_step,
      meson.current_source_dir(),
      meson.current_build_dir() / 'packs',
      '@OUTPUT@',
      '@DEPFILE@',
      get_option('archs'),
    ],
    console: true,
  )
else
  builtin_object = custom_target(
    'kernels',
    input: get_option('kernels_from') / 'logic/builtin.o',
    output: 'builtin.o',
    command: ['cp', '@INPUT@', '@OUTPUT@'],
  )
endif
