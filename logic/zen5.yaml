# Written by gemmsmith tune. Entries: layout, m, n, k, batch, split, microseconds, measured or modelled.
Version: 1
Arch: zen5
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
    Pairs: 1
    Depth: 512
    Prefetch: L1
    Cost: [0.3375, 0.2518, 0.3111, 0.2968, 0.2285, 0.2684, 0.2504, 0.3127]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 6.64e+04, measured]
      - [TN, 1536, 1536, 1536, 1, 1, 2.806e+04, measured]
  - Family: unpacked
    Type: s
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Cost: [0.8971, 0.2469, 0.1767, 0.1933, 0.2616, 0.1826, 0.2458, 0.1682]
    Entries:
      - [NT, 3000, 1000, 1000, 1, 1, 2.384e+04, measured]
      - [NN, 128, 128, 128, 1, 1, 15.49, measured]
      - [TN, 256, 256, 256, 1, 1, 126.7, measured]
      - [TT, 197, 197, 64, 1, 1, 18.96, measured]
      - [NN, 4, 4, 4, 1, 1, 0.02404, measured]
      - [NN, 8, 8, 8, 1, 1, 0.03189, measured]
      - [TN, 16, 16, 16, 1, 1, 0.06729, measured]
      - [NT, 23, 23, 23, 1, 1, 0.1206, measured]
      - [NN, 32, 32, 32, 1, 1, 0.2609, measured]
      - [TN, 67, 17, 13, 1, 1, 0.1947, measured]
      - [NN, 56, 9, 56, 1, 1, 0.2285, measured]
      - [NN, 1760, 16, 1760, 1, 1, 380, measured]
      - [NT, 2000, 2000, 8, 1, 1, 275.8, measured]
  - Family: packed
    Type: s
    Layout: any
    Tile: [3, 8]
    Pairs: 1
    Depth: 1024
    Cost: [0.355, 0.2509, 0.2741, 0.2691, 0.2245, 0.1955, 0.2457, 0.2793]
    Entries:
      - [NT, 1024, 1024, 64, 1, 1, 519.9, measured]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 32
    Prefetch: L1
    Cost: [0.2877, 0.25, 0.222, 0.02513, 0.3099, 0.2374, 0.01737, 0.1521]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 64
    Prefetch: L1
    Cost: [0.3105, 0.2489, 0.2031, 0.009599, 0.323, 0.2333, 0.01927, 0.1558]
    Entries:
      - [NT, 500, 500, 500, 1, 1, 981.3, measured]
      - [NN, 676, 32, 4800, 1, 1, 846.1, measured]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 128
    Prefetch: L1
    Cost: [0.3057, 0.2537, 0.1779, 0.006994, 0.3836, 0.2317, 0.02751, 0.1594]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 4096
    Cost: [0.2975, 0.3124, 0.1539, 0.2083, 0.2337, 0.2939, 0.03287, 5.73]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 1374, measured]
      - [TN, 4096, 4, 1024, 1, 1, 258, measured]
      - [TN, 16, 16, 100000, 1, 1, 266.2, measured]
      - [NT, 3, 3, 200000, 1, 1, 38.53, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Cost: [0.1796, 0.2561, 0.2561, 0.2844, 0.03464, 0.4379, 0.28, 1.028]
    Entries:
      - [NN, 8, 2000, 2000, 1, 1, 289.1, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 4096
    Prefetch: L1
    Cost: [0.3047, 0.3262, 0.1637, 0.1634, 0.2878, 0.3992, 0.04755, 0.991]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Prefetch: L1
    Cost: [0.2084, 0.2614, 0.2747, 0.2582, 0.2571, 0.2097, 0.2024, 1.236]
  - Family: sweep
    Type: s
    Layout: any
    Tile: [8, 4]
    Cost: [0.1925, 0.2394, 0.1071, 0.1372, 0.2319, 0.2273, 0.7606, 0.08677]
    Entries:
      - [NN, 100000, 4, 4, 1, 1, 24.2, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 512
    Prefetch: L1
    Cost: [0.3143, 0.2526, 0.2718, 0.3163, 0.2112, 0.3291, 0.2344, 1.36]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 1.359e+05, measured]
      - [TN, 1536, 1536, 1536, 1, 1, 5.58e+04, measured]
  - Family: unpacked
    Type: d
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Cost: [0.9758, 0.2499, 0.1214, 0.1689, 0.2422, 0.4765, 0.1932, 0.4411]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 31.26, measured]
      - [TN, 256, 256, 256, 1, 1, 256.6, measured]
      - [TT, 197, 197, 64, 1, 1, 39.1, measured]
      - [NN, 4, 4, 4, 1, 1, 0.02541, measured]
      - [NN, 8, 8, 8, 1, 1, 0.03084, measured]
      - [TN, 16, 16, 16, 1, 1, 0.09723, measured]
      - [NT, 23, 23, 23, 1, 1, 0.2183, measured]
      - [NN, 32, 32, 32, 1, 1, 0.5174, measured]
      - [TN, 67, 17, 13, 1, 1, 0.326, measured]
      - [NN, 56, 9, 56, 1, 1, 0.4388, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [3, 8]
    Pairs: 1
    Depth: 1024
    Cost: [0.3751, 0.2497, 0.2191, 0.2928, 0.2021, 0.359, 0.3118, 0.7107]
    Entries:
      - [NT, 3000, 1000, 1000, 1, 1, 4.584e+04, measured]
      - [NT, 500, 500, 500, 1, 1, 1902, measured]
      - [NT, 2000, 2000, 8, 1, 1, 689.3, measured]
      - [NT, 1024, 1024, 64, 1, 1, 1015, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [3, 8]
    Pairs: 1
    Depth: 1024
    Prefetch: L1
    Cost: [0.3399, 0.2536, 0.283, 0.3323, 0.1652, 0.3185, 0.2624, 1.025]
    Entries:
      - [NN, 8, 2000, 2000, 1, 1, 793.5, measured]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 32
    Prefetch: L1
    Cost: [0.2976, 0.2518, 0.1888, 0.03886, 0.299, 0.3399, 0.08079, 0.1748]
    Entries:
      - [NN, 1760, 16, 1760, 1, 1, 832.4, measured]
      - [NN, 676, 32, 4800, 1, 1, 1788, measured]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 64
    Prefetch: L1
    Cost: [0.2889, 0.2544, 0.194, 0.03358, 0.3086, 0.3326, 0.09258, 0.1705]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 4096
    Cost: [0.2927, 0.2553, 0.2093, 0.265, 0.2233, 0.3102, 0.5903, 1.365]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 3462, measured]
      - [NT, 3, 3, 200000, 1, 1, 96.86, measured]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Cost: [0.2845, 0.2707, 0.2541, 0.2848, 0.3003, 0.2681, 0.1099, 0.6956]
    Entries:
      - [TN, 4096, 4, 1024, 1, 1, 1014, measured]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Prefetch: L1
    Cost: [0.1194, 0.2507, 0.3294, 0.3307, 0.4627, 0.2083, 0.2548, 0.8141]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 1024
    Prefetch: L1
    Cost: [0.2817, 0.2975, 0.2064, 0.1519, 0.291, 0.5039, 0.06851, 1.494]
    Entries:
      - [TN, 16, 16, 100000, 1, 1, 728.6, measured]
  - Family: sweep
    Type: d
    Layout: any
    Tile: [8, 4]
    Cost: [0.2201, 0.1939, 0.1339, 0.2189, 0.2066, 0.3297, 0.7501, 0.1428]
    Entries:
      - [NN, 100000, 4, 4, 1, 1, 48.61, measured]
