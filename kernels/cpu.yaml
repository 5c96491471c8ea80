# The search space of the CPU's kernels. Tiles fill the registers: 32 with AVX-512 and NEON, else 16.
Version: 1
Groups:
  - Family: packed
    Archs: [avx512, zen5, sapphirerapids, neon]
    Type: [s, d]
    Layout: any
    Tile: [[4, 6], [3, 8]]
    Depth: [256, 512]
    Prefetch: [L1, L2]
  - Family: streaming
    Archs: [avx512, zen5, sapphirerapids, neon]
    Type: [s, d]
    Layout: any
    Tile: [[4, 6]]
    Depth: [32, 128]
    Prefetch: [none, L1, L2]
  - Family: streaming
    Archs: [avx512, zen5, sapphirerapids, neon]
    Type: [s, d]
    Layout: any
    Tile: [[1, 6]]
    Depth: 256
    Chains: 4
  - Family: dot
    Archs: [avx512, zen5, sapphirerapids, neon]
    Type: [s, d]
    Layout: any
    Tile: [[4, 6]]
    Depth: 4096
    Prefetch: [none, L1, L2]
    Interleave: [0, 1]

  - Family: packed
    Archs: [avx2, portable]
    Type: [s, d]
    Layout: any
    Tile: [[3, 4], [2, 6]]
    Depth: [256, 512]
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
    Depth: 2048
    Interleave: [0, 1]
