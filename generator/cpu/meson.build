cpu_sources = files('amx.c', 'atoms.c', 'direct.c', 'dot.c', 'families.c', 'outer.c', 'packers.c', 'sweep.c')
