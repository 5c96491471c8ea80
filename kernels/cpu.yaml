Version: 1
Groups:
  - Family: streaming
    Archs: [avx512, zen5, sapphirerapids, neon]
    Type: [s, d]
    Layout: any
    Tile: [[4, 6]]
    Depth: 32
  - Family: streaming
    Archs: [avx512, zen5, sapphirerapids, neon]
    Type: [s, d]
    Layout: any
    Tile: [[1, 6]]
    Chains: 4
    Depth: 256
  - Family: dot
    Archs: [avx512, zen5, sapphirerapids, neon]
    Type: [s, d]
    Layout: any
    Tile: [[4, 6]]
    Depth: 4096
  - Family: streaming
    Archs: [portable, avx2]
    Type: [s, d]
    Layout: any
    Tile: [[2, 6]]
    Depth: 16
  - Family: dot
    Archs: [portable, avx2]
    Type: [s, d]
    Layout: any
    Tile: [[2, 4]]
    Depth: 2048
