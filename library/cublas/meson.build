libgemmsmith_cublas = shared_library(
  'gemmsmith_cublas',
  ['answer.c', 'entries.c', 'lt.c'],
  dropin_sources,
  kwargs: dropin,
)
