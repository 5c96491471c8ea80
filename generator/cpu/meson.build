cpu_sources = files('atoms.c', 'dot.c', 'families.c', 'outer.c', 'packers.c')
