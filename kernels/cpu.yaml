# The search space of the CPU's kernels. Tiles fill the vector registers: 32 with AVX-512 and NEON, else 16.
Version: 1
Groups:
  # Only Zen 5 has spare pipes for the blends that Pairs needs.
  - Family: packed
    Archs: [zen5]
    Type: [s, d]
    Layout: any
    Tile: [[4, 6], [3, 8]]
    Pairs: 1
    Depth: 1024
    Prefetch: L1
  - Family: streaming
    Archs: [zen5]
    Type: [s, d]
    Layout: any
    Tile: [[4, 6]]
    Pairs: 1
    Depth: [32, 64, 128]
    Prefetch: L1
  - {Family: streaming, Archs: [zen5], Type: [s, d], Layout: any, Tile: [[4, 6]], Pairs: 1, Depth: 128}

  - Family: packed
    Archs: [neon]
    Type: [s, d]
    Layout: any
    Tile: [[4, 6], [3, 8]]
    Depth: [512, 1024]
    Prefetch: [L1]
  - Family: streaming
    Archs: [neon]
    Type: [s, d]
    Layout: any
    Tile: [[4, 6]]
    Depth: [16, 64]
    Prefetch: [L1, L2]

  # Tuning sees one thread. On a Xeon's sixteen, deeper packing and shallower streaming than these are slower.
  - {Family: packed, Archs: [avx512], Type: s, Layout: any, Tile: [[4, 6], [3, 8]], Depth: 512, Prefetch: [L1, L2], Lead: 4}
  - {Family: packed, Archs: [avx512], Type: d, Layout: any, Tile: [[4, 6], [3, 8]], Depth: 256, Prefetch: [L1, L2], Lead: 4}
  - {Family: packed, Archs: [avx512], Type: [s, d], Layout: any, Tile: [[3, 8]], Depth: 384, Prefetch: L1}
  - {Family: packed, Archs: [avx512], Type: [c, z], Layout: any, Tile: [[4, 3], [3, 4]], Depth: 256, Prefetch: [L1, L2], Lead: 4}
  - {Family: streaming, Archs: [avx512], Type: [s, d], Layout: any, Tile: [[4, 6]], Depth: [32, 64], Prefetch: [L1, L2]}
  - {Family: streaming, Archs: [avx512], Type: [c, z], Layout: any, Tile: [[3, 4]], Depth: [32, 64], Prefetch: L1}

  - Family: dot
    Archs: [zen5, avx512, neon]
    Type: [s, d]
    Layout: any
    Tile: [[4, 6]]
    Interleave: [0, 1, 2]
    Depth: 4096
    Prefetch: [none, L1]
  - {Family: dot, Archs: [zen5, avx512, neon], Type: [s, d], Layout: any, Tile: [[4, 6]], Interleave: [0, 1, 2], Depth: 4096, Prefetch: L1, Lead: 20}
  - {Family: dot, Archs: [zen5, avx512, neon], Type: [s, d], Layout: any, Tile: [[4, 6]], Depth: 1024, Prefetch: L1}

  - {Family: sweep, Type: [s, d], Layout: any, Archs: [cpu], Tile: [[8, 4]]}

  - Family: packed
    Archs: [avx2, portable]
    Type: [s, d]
    Layout: any
    Tile: [[3, 4], [2, 6]]
    Depth: 512
    Prefetch: L1
  - Family: streaming
    Archs: [avx2, portable]
    Type: [s, d]
    Layout: any
    Tile: [[3, 4], [2, 6]]
    Depth: [16, 64]
    Prefetch: [none, L1]
  - Family: dot
    Archs: [avx2, portable]
    Type: [s, d]
    Layout: any
    Tile: [[3, 4], [2, 6]]
    Interleave: [0, 1]
    Depth: 2048

  # A complex column of B takes two sums for each vector of A.
  - {Family: packed, Archs: [zen5], Type: [c, z], Layout: any, Tile: [[4, 3], [3, 4]], Pairs: 1, Depth: 512, Prefetch: L1}
  - {Family: streaming, Archs: [zen5], Type: [c, z], Layout: any, Tile: [[3, 4]], Pairs: 1, Depth: [32, 96], Prefetch: L1}
  - {Family: packed, Archs: [neon], Type: [c, z], Layout: any, Tile: [[4, 3], [3, 4]], Depth: [256, 512], Prefetch: L1}
  - {Family: streaming, Archs: [neon], Type: [c, z], Layout: any, Tile: [[3, 4]], Depth: [16, 64], Prefetch: L1}
  - {Family: dot, Archs: [zen5, avx512, neon], Type: [c, z], Layout: any, Tile: [[3, 4]], Interleave: [0, 2], Depth: 4096, Prefetch: [none, L1]}
  - {Family: dot, Archs: [zen5, avx512, neon], Type: [c, z], Layout: any, Tile: [[3, 4]], Interleave: [0, 2], Depth: 4096, Prefetch: L1, Lead: 20}
  - {Family: sweep, Archs: [cpu], Type: [c, z], Layout: any, Tile: [[6, 2]]}
  - {Family: streaming, Archs: [avx2, portable], Type: [c, z], Layout: any, Tile: [[3, 2], [2, 3]], Depth: 32, Prefetch: L1}
  - {Family: dot, Archs: [avx2, portable], Type: [c, z], Layout: any, Tile: [[2, 2]], Depth: 2048}

  - {Family: packed, Archs: [zen5, avx512, neon], Type: [h, b, i8], Layout: any, Tile: [[4, 6]], Depth: 1024, Prefetch: L1}
  - {Family: unpacked, Archs: [zen5, avx512, neon], Type: i8, Layout: any, Tile: [[3, 8]]}
