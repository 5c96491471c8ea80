libgemmsmith_rocblas = shared_library(
  'gemmsmith_rocblas',
  ['answer.c', 'entries.c', 'guard.c', 'handle.c'],
  dropin_sources,
  # A guard's last arguments lie in its caller's frame, which a jump might write them back to.
  kwargs: dropin + {'c_args': strict + ['-fno-optimize-sibling-calls']},
  link_args: '-Wl,-Bsymbolic-functions',
)
