# What each CPU has without a logic file. Tiles fill the vector registers: 32 with AVX-512 and NEON, else 16.
Version: 1
Groups:
  - {Family: packed, Archs: [zen5], Type: [s, d], Layout: any, Tile: [[4, 6]], Pairs: 1, Depth: 512, Prefetch: L1}
  - {Family: unpacked, Archs: [zen5], Type: [s, d], Layout: any, Tile: [[4, 6]], Pairs: 1}

  - Family: packed
    Archs: [avx512, neon]
    Type: [s, d]
    Layout: any
    Tile: [[4, 6]]
    Depth: 512
    Prefetch: L2
  - {Family: unpacked, Archs: [avx512, neon], Type: [s, d], Layout: any, Tile: [[4, 6]]}

  - Family: packed
    Archs: [zen5, avx512, neon]
    Type: [h, b, i8]
    Layout: any
    Tile: [[3, 8]]
    Depth: 512
    Prefetch: L2
  - {Family: packed, Archs: [zen5], Type: [c, z], Layout: any, Tile: [[4, 3]], Pairs: 1, Depth: 256, Prefetch: L1}
  - {Family: unpacked, Archs: [zen5], Type: [c, z], Layout: any, Tile: [[4, 3]], Pairs: 1}
  - {Family: packed, Archs: [avx512, neon], Type: [c, z], Layout: any, Tile: [[4, 3]], Depth: 256, Prefetch: L2}
  - {Family: unpacked, Archs: [avx512, neon], Type: [c, z], Layout: any, Tile: [[4, 3]]}
  - {Family: packed, Archs: [portable, avx2], Type: [c, z], Layout: any, Tile: [[3, 2]], Depth: 256, Prefetch: L1}
  - {Family: unpacked, Archs: [portable, avx2], Type: [c, z], Layout: any, Tile: [[2, 3]]}

  - {Family: unpacked, Archs: [zen5, avx512, neon], Type: [h, b], Layout: any, Tile: [[3, 8]]}
  - {Family: dot, Archs: [zen5, sapphirerapids], Type: [b], Layout: any, Tile: [[4, 6]], Depth: 4096}
  - {Family: amx, Archs: [sapphirerapids], Type: [b, i8], Layout: any, Depth: 1024}

  # No logic has been measured on Arm, so these stand in for it.
  - {Family: streaming, Archs: [neon], Type: [s, d], Layout: any, Tile: [[4, 6]], Depth: 32, Prefetch: L1}
  - {Family: sweep, Archs: [neon], Type: [s, d], Layout: any, Tile: [[8, 4]]}
  - {Family: dot, Archs: [neon], Type: [s, d], Layout: any, Tile: [[4, 6]], Depth: 2048}
  - {Family: streaming, Archs: [neon], Type: [c, z], Layout: any, Tile: [[4, 3]], Depth: 32, Prefetch: L1}
  - {Family: dot, Archs: [neon], Type: [c], Layout: any, Tile: [[4, 3]], Depth: 2048}

  - Family: packed
    Archs: [portable, avx2]
    Type: [s, d, h, b, i8]
    Layout: any
    Tile: [[3, 4]]
    Depth: 256
    Prefetch: L1
  - {Family: unpacked, Archs: [portable, avx2], Type: [s, d, h, b], Layout: any, Tile: [[2, 6]]}
