# Written by gemmsmith tune. Entries: layout, m, n, k, batch, split, microseconds, basis.
Version: 1
Arch: avx2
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
    Tile: [3, 4]
    Depth: 256
    Prefetch: L1
    Cost: [0.2329, 0.2499, 0.1581, 0.1855, 0.2045, 0.1247, 0.7042, 0.3339]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 1.263e+05, measured]
      - [TN, 1536, 1536, 1536, 1, 1, 5.257e+04, measured]
      - [NT, 1024, 1024, 64, 1, 1, 972.7, measured]
  - Family: unpacked
    Type: s
    Layout: any
    Tile: [2, 6]
    Cost: [1.058, 0.2471, 0.0862, 0.1562, 0.2863, 0.218, 0.2327, 0.206]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 30.5, measured]
      - [TN, 256, 256, 256, 1, 1, 246.3, measured]
      - [TT, 197, 197, 64, 1, 1, 37.63, measured]
      - [NN, 4, 4, 4, 1, 1, 0.02474, measured]
      - [NN, 8, 8, 8, 1, 1, 0.0305, measured]
      - [TN, 16, 16, 16, 1, 1, 0.09351, measured]
      - [NT, 23, 23, 23, 1, 1, 0.2311, measured]
      - [NN, 32, 32, 32, 1, 1, 0.5069, measured]
      - [TN, 67, 17, 13, 1, 1, 0.3112, measured]
      - [NN, 56, 9, 56, 1, 1, 0.5044, measured]
      - [NN, 1760, 16, 1760, 1, 1, 742, measured]
      - [NT, 2000, 2000, 8, 1, 1, 470.8, measured]
  - Family: sweep
    Type: s
    Layout: any
    Tile: [8, 4]
    Cost: [0.1254, 0.2331, 0.09784, 0.21, 0.06874, 0.2828, 1.102, 0.1868]
    Entries:
      - [NN, 100000, 4, 4, 1, 1, 29.52, measured]
  - Family: packed
    Type: s
    Layout: any
    Tile: [3, 4]
    Depth: 512
    Prefetch: L1
    Cost: [0.2162, 0.2474, 0.1619, 0.1915, 0.2096, 0.1318, 0.6589, 0.3372]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [3, 4]
    Depth: 64
    Prefetch: L1
    Cost: [0.1569, 0.239, 0.2124, 0.01872, 0.2566, 0.2723, 0.1014, 0.2406]
    Entries:
      - [NT, 3000, 1000, 1000, 1, 1, 4.435e+04, measured]
      - [NT, 500, 500, 500, 1, 1, 1817, measured]
      - [NN, 676, 32, 4800, 1, 1, 1539, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [3, 4]
    Depth: 2048
    Cost: [0.183, 0.2395, 0.2166, 0.1627, 0.2952, 0.2854, 0.4999, 0.3308]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 1638, measured]
      - [NT, 3, 3, 200000, 1, 1, 52.24, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [2, 6]
    Depth: 2048
    Cost: [0.2397, 0.2467, 0.2084, 0.1555, 0.3009, 0.2998, 0.3247, 0.3527]
    Entries:
      - [TN, 4096, 4, 1024, 1, 1, 300.4, measured]
      - [TN, 16, 16, 100000, 1, 1, 442.4, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [2, 6]
    Interleave: 1
    Depth: 2048
    Cost: [0.1102, 0.2106, 0.2351, 0.2077, 0.1821, 0.4479, 0.09309, 0.3336]
    Entries:
      - [NN, 8, 2000, 2000, 1, 1, 480.6, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [3, 4]
    Depth: 256
    Prefetch: L1
    Cost: [0.2086, 0.2455, 0.1651, 0.2178, 0.08003, 0.3403, 0.8274, 0.3043]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 2.503e+05, measured]
      - [TN, 1536, 1536, 1536, 1, 1, 1.052e+05, measured]
      - [NT, 3000, 1000, 1000, 1, 1, 8.762e+04, measured]
      - [NT, 500, 500, 500, 1, 1, 3669, measured]
      - [NN, 8, 2000, 2000, 1, 1, 951.7, measured]
      - [NT, 1024, 1024, 64, 1, 1, 1932, measured]
  - Family: unpacked
    Type: d
    Layout: any
    Tile: [2, 6]
    Cost: [0.9589, 0.2467, 0.08704, 0.1443, 0.2422, 0.2607, 0.1406, 0.4773]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 59.29, measured]
      - [TN, 256, 256, 256, 1, 1, 479.1, measured]
      - [TT, 197, 197, 64, 1, 1, 71.94, measured]
      - [NN, 4, 4, 4, 1, 1, 0.02511, measured]
      - [NN, 8, 8, 8, 1, 1, 0.03834, measured]
      - [TN, 16, 16, 16, 1, 1, 0.1589, measured]
      - [NT, 23, 23, 23, 1, 1, 0.3935, measured]
      - [NN, 32, 32, 32, 1, 1, 0.9614, measured]
      - [TN, 67, 17, 13, 1, 1, 0.5385, measured]
      - [NN, 56, 9, 56, 1, 1, 0.8678, measured]
      - [NT, 2000, 2000, 8, 1, 1, 1042, measured]
  - Family: sweep
    Type: d
    Layout: any
    Tile: [8, 4]
    Cost: [0.1108, 0.2233, 0.1126, 0.07677, 0.02373, 0.3374, 1.206, 0.2746]
    Entries:
      - [NN, 100000, 4, 4, 1, 1, 57.78, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [2, 6]
    Depth: 512
    Prefetch: L1
    Cost: [0.2168, 0.2497, 0.1665, 0.2267, 0.1018, 0.2487, 0.5115, 0.3066]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [3, 4]
    Depth: 64
    Prefetch: L1
    Cost: [0.1386, 0.233, 0.179, 0.0923, 0.2376, 0.3265, 0.6636, 0.3108]
    Entries:
      - [NN, 1760, 16, 1760, 1, 1, 1495, measured]
      - [NN, 676, 32, 4800, 1, 1, 3063, measured]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [2, 6]
    Depth: 64
    Prefetch: L1
    Cost: [0.1367, 0.2257, 0.2358, 0.05469, 0.2592, 0.4025, 0.8601, 0.3082]
  - Family: dot
    Type: d
    Layout: any
    Tile: [3, 4]
    Depth: 2048
    Cost: [0.1669, 0.2592, 0.1666, 0.1735, 0.1692, 0.3687, 0.06207, 0.6347]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 3720, measured]
      - [NT, 3, 3, 200000, 1, 1, 147.6, measured]
  - Family: dot
    Type: d
    Layout: any
    Tile: [2, 6]
    Depth: 2048
    Cost: [0.1598, 0.2575, 0.1775, 0.1904, 0.1737, 0.3275, 0.03795, 0.6905]
    Entries:
      - [TN, 4096, 4, 1024, 1, 1, 1115, measured]
      - [TN, 16, 16, 100000, 1, 1, 1177, measured]
