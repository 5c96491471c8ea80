# What every CPU has without a logic file. Packed kernels serve any problem; the other families need no logic
# to be worth their place.
Version: 1
Groups:
  - Family: packed
    Archs: [avx512, zen5, sapphirerapids, neon]
    Type: [s, h, b, i8]
    Layout: any
    Tile: [[4, 6]]
    Depth: 512
    Prefetch: L1
  - Family: packed
    Archs: [avx512, zen5, sapphirerapids, neon]
    Type: d
    Layout: any
    Tile: [[4, 6]]
    Depth: 256
    Prefetch: L1
  - Family: unpacked
    Archs: [avx512, zen5, sapphirerapids, neon]
    Type: [s, d]
    Layout: any
    Tile: [[4, 6]]
  - Family: packed
    Archs: [portable, avx2]
    Type: [s, d, h, b, i8]
    Layout: any
    Tile: [[3, 4]]
    Depth: 256
    Prefetch: L1
  - Family: unpacked
    Archs: [portable, avx2]
    Type: [s, d]
    Layout: any
    Tile: [[2, 6]]
  - Family: streaming
    Archs: [neon]
    Type: [s, d]
    Layout: any
    Tile: [[4, 6]]
    Depth: 32
    Prefetch: L1
  - Family: dot
    Archs: [neon]
    Type: [s, d]
    Layout: any
    Tile: [[4, 6]]
    Depth: 2048
