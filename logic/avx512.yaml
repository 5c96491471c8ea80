# Written by gemmsmith tune. Entries: layout, m, n, k, batch, split, microseconds, basis.
Version: 1
Arch: avx512
Device:
  Name: "AMD EPYC"
  Units: 1
  Gigahertz: 3
  GigabytesPerSecond: 20
  CacheKilobytes: 32768
Costs: measured
Kernels:
  - Family: packed
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 512
    Prefetch: L2
    Cost: [0.2099, 0.2517, 0.3734, 0.2822, 0.2038, 0.2939, 0.2967, 0.3822]
    Entries:
      - [NT, 3000, 1000, 1000, 1, 1, 2.294e+04, measured]
  - Family: unpacked
    Type: s
    Layout: any
    Tile: [4, 6]
    Cost: [0.9272, 0.2453, 0.144, 0.2003, 0.2166, 0.2491, 0.2294, 0.08501]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 14.84, measured]
      - [TN, 256, 256, 256, 1, 1, 120.9, measured]
      - [NT, 500, 500, 500, 1, 1, 946.6, measured]
      - [TT, 197, 197, 64, 1, 1, 19.17, measured]
      - [NN, 4, 4, 4, 1, 1, 0.02552, measured]
      - [NN, 8, 8, 8, 1, 1, 0.03134, measured]
      - [TN, 16, 16, 16, 1, 1, 0.06684, measured]
      - [NT, 23, 23, 23, 1, 1, 0.1414, measured]
      - [NN, 32, 32, 32, 1, 1, 0.26, measured]
      - [TN, 67, 17, 13, 1, 1, 0.1999, measured]
      - [NN, 56, 9, 56, 1, 1, 0.2478, measured]
      - [NN, 1760, 16, 1760, 1, 1, 355.6, measured]
      - [NT, 2000, 2000, 8, 1, 1, 272.4, measured]
  - Family: packed
    Type: s
    Layout: any
    Tile: [3, 8]
    Depth: 1024
    Prefetch: L1
    Cost: [0.227, 0.2493, 0.298, 0.3275, 0.1805, 0.1729, 0.311, 0.3801]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 6.422e+04, measured]
      - [TN, 1536, 1536, 1536, 1, 1, 2.659e+04, measured]
      - [NT, 1024, 1024, 64, 1, 1, 504.7, measured]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 64
    Prefetch: L1
    Cost: [0.1451, 0.2327, 0.2707, 0.1548, 0.2578, 0.2241, 0.04281, 0.2626]
    Entries:
      - [NN, 676, 32, 4800, 1, 1, 810.6, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 4096
    Cost: [0.2007, 0.2892, 0.1746, 0.25, 0.2001, 0.3931, 0.03169, 0.3266]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 1302, measured]
      - [TN, 4096, 4, 1024, 1, 1, 227.9, measured]
      - [TN, 16, 16, 100000, 1, 1, 246.6, measured]
      - [NT, 3, 3, 200000, 1, 1, 36.18, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Cost: [0.09414, 0.2545, 0.231, 0.2769, 0.04343, 0.479, 0.2715, 0.3559]
    Entries:
      - [NN, 8, 2000, 2000, 1, 1, 267.8, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Interleave: 2
    Depth: 4096
    Cost: [0.1326, 0.2677, 0.2191, 0.2024, 0.2296, 0.3567, 0.09675, 0.3243]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Prefetch: L1
    Cost: [0.105, 0.2649, 0.2258, 0.2624, 0.2612, 0.2499, 0.188, 0.3505]
  - Family: sweep
    Type: s
    Layout: any
    Tile: [8, 4]
    Cost: [0.1122, 0.2413, 0.1041, 0.1579, 0.1751, 0.3265, 0.9183, 0.2378]
    Entries:
      - [NN, 100000, 4, 4, 1, 1, 23.55, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 512
    Prefetch: L2
    Cost: [0.2059, 0.2574, 0.3082, 0.2856, 0.2077, 0.2666, 0.4694, 0.9406]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 1.331e+05, measured]
      - [NT, 3000, 1000, 1000, 1, 1, 4.634e+04, measured]
      - [NN, 8, 2000, 2000, 1, 1, 721.2, measured]
  - Family: unpacked
    Type: d
    Layout: any
    Tile: [4, 6]
    Cost: [0.9382, 0.2523, 0.1189, 0.2088, 0.1887, 0.291, 0.2122, 0.2485]
    Entries:
      - [TN, 1536, 1536, 1536, 1, 1, 5.442e+04, measured]
      - [NN, 128, 128, 128, 1, 1, 30.38, measured]
      - [TN, 256, 256, 256, 1, 1, 245.5, measured]
      - [NT, 500, 500, 500, 1, 1, 1888, measured]
      - [TT, 197, 197, 64, 1, 1, 36.92, measured]
      - [NN, 4, 4, 4, 1, 1, 0.02404, measured]
      - [NN, 8, 8, 8, 1, 1, 0.03028, measured]
      - [TN, 16, 16, 16, 1, 1, 0.09212, measured]
      - [NT, 23, 23, 23, 1, 1, 0.2109, measured]
      - [NN, 32, 32, 32, 1, 1, 0.4993, measured]
      - [TN, 67, 17, 13, 1, 1, 0.3324, measured]
      - [NN, 56, 9, 56, 1, 1, 0.424, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [3, 8]
    Depth: 1024
    Prefetch: L1
    Cost: [0.2163, 0.2583, 0.2385, 0.3093, 0.1437, 0.2245, 0.5627, 1.183]
    Entries:
      - [NT, 2000, 2000, 8, 1, 1, 679.2, measured]
      - [NT, 1024, 1024, 64, 1, 1, 1003, measured]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 64
    Prefetch: L1
    Cost: [0.144, 0.2307, 0.2449, 0.04408, 0.2433, 0.2888, 0.05109, 0.3087]
    Entries:
      - [NN, 1760, 16, 1760, 1, 1, 780.6, measured]
      - [NN, 676, 32, 4800, 1, 1, 1715, measured]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 4096
    Cost: [0.1802, 0.2906, 0.1643, 0.2355, 0.1968, 0.4026, 0.07053, 0.5051]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 3225, measured]
      - [NT, 3, 3, 200000, 1, 1, 75.68, measured]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Interleave: 2
    Depth: 4096
    Cost: [0.1349, 0.2812, 0.2195, 0.1699, 0.1564, 0.475, 0.1121, 0.3999]
    Entries:
      - [TN, 4096, 4, 1024, 1, 1, 972.2, measured]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Prefetch: L1
    Cost: [0.09293, 0.2757, 0.3001, 0.213, 0.08637, 0.4106, 0.1545, 0.4567]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 1024
    Prefetch: L1
    Cost: [0.1827, 0.2952, 0.1885, 0.1143, 0.2846, 0.5188, 0.08437, 0.5084]
    Entries:
      - [TN, 16, 16, 100000, 1, 1, 603.7, measured]
  - Family: sweep
    Type: d
    Layout: any
    Tile: [8, 4]
    Cost: [0.101, 0.2034, 0.1426, 0.2989, 0.1456, 0.2769, 0.954, 2.595]
    Entries:
      - [NN, 100000, 4, 4, 1, 1, 46.85, measured]
