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
    Depth: 512
    Prefetch: L1
    Cost: [0.3223, 0.2392, 0.2361, 0.2859, 0.1783, 0.3392, 0.2448, 0.323]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 6.41e+04, measured]
      - [TN, 1536, 1536, 1536, 1, 1, 2.706e+04, measured]
      - [NT, 3000, 1000, 1000, 1, 1, 2.294e+04, measured]
  - Family: unpacked
    Type: s
    Layout: any
    Tile: [4, 6]
    Cost: [1.185, 0.238, 0.1102, 0.2248, 0.2331, 0.08662, 0.2051, 0.1675]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 15.24, measured]
      - [TN, 256, 256, 256, 1, 1, 125.6, measured]
      - [NT, 500, 500, 500, 1, 1, 970.9, measured]
      - [TT, 197, 197, 64, 1, 1, 19.28, measured]
      - [NN, 4, 4, 4, 1, 1, 0.02648, measured]
      - [NN, 8, 8, 8, 1, 1, 0.03374, measured]
      - [TN, 16, 16, 16, 1, 1, 0.07881, measured]
      - [NT, 23, 23, 23, 1, 1, 0.1436, measured]
      - [NN, 32, 32, 32, 1, 1, 0.2564, measured]
      - [TN, 67, 17, 13, 1, 1, 0.2095, measured]
      - [NN, 56, 9, 56, 1, 1, 0.2487, measured]
      - [NN, 1760, 16, 1760, 1, 1, 354, measured]
      - [NT, 2000, 2000, 8, 1, 1, 262.3, measured]
      - [NN, 100000, 4, 4, 1, 1, 28.53, measured]
  - Family: packed
    Type: s
    Layout: any
    Tile: [3, 8]
    Depth: 512
    Prefetch: L2
    Cost: [0.3511, 0.2426, 0.2307, 0.2887, 0.1651, 0.2065, 0.2668, 0.3195]
    Entries:
      - [NT, 1024, 1024, 64, 1, 1, 517.5, measured]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 128
    Cost: [0.2803, 0.2416, 0.1243, 0.004048, 0.3094, 0.2307, 1.471, 0.3107]
    Entries:
      - [NN, 676, 32, 4800, 1, 1, 819, measured]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 32
    Prefetch: L1
    Cost: [0.2774, 0.243, 0.1956, 0.005867, 0.2639, 0.2937, 0.1019, 0.288]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 32
    Prefetch: L2
    Cost: [0.2696, 0.2384, 0.1919, 0.008195, 0.2852, 0.3079, 0.1481, 0.3246]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 128
    Prefetch: L2
    Cost: [0.2813, 0.2365, 0.1695, 0.004, 0.2885, 0.2709, 1.639, 0.3307]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 4096
    Cost: [0.3078, 0.2905, 0.1909, 0.1883, 0.1932, 0.2641, 0.04835, 0.98]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 1395, measured]
      - [TN, 4096, 4, 1024, 1, 1, 207.7, measured]
      - [TN, 16, 16, 100000, 1, 1, 252.1, measured]
      - [NT, 3, 3, 200000, 1, 1, 59.06, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 4096
    Interleave: 1
    Cost: [0.2962, 0.2586, 0.227, 0.294, 0.06269, 0.3174, 0.07508, 1.241]
    Entries:
      - [NN, 8, 2000, 2000, 1, 1, 274.7, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 4096
    Prefetch: L1
    Interleave: 1
    Cost: [0.3037, 0.2652, 0.2218, 0.2789, 0.1075, 0.3795, 0.05517, 1.177]
  - Family: packed
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 256
    Prefetch: L1
    Cost: [0.3117, 0.2479, 0.1979, 0.2608, 0.157, 0.3642, 0.09674, 2.849]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 1.382e+05, measured]
      - [TN, 1536, 1536, 1536, 1, 1, 5.65e+04, measured]
  - Family: unpacked
    Type: d
    Layout: any
    Tile: [4, 6]
    Cost: [1.13, 0.2393, 0.1103, 0.1849, 0.216, 0.2966, 0.1701, 0.2093]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 31.12, measured]
      - [TN, 256, 256, 256, 1, 1, 256.1, measured]
      - [TT, 197, 197, 64, 1, 1, 38.28, measured]
      - [NN, 4, 4, 4, 1, 1, 0.02735, measured]
      - [NN, 8, 8, 8, 1, 1, 0.03515, measured]
      - [TN, 16, 16, 16, 1, 1, 0.09908, measured]
      - [NT, 23, 23, 23, 1, 1, 0.2244, measured]
      - [NN, 32, 32, 32, 1, 1, 0.51, measured]
      - [TN, 67, 17, 13, 1, 1, 0.3377, measured]
      - [NN, 56, 9, 56, 1, 1, 0.4377, measured]
      - [NN, 100000, 4, 4, 1, 1, 61.32, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [3, 8]
    Depth: 512
    Prefetch: L1
    Cost: [0.3258, 0.2441, 0.2366, 0.2701, 0.1149, 0.3424, 0.1063, 2.03]
    Entries:
      - [NT, 500, 500, 500, 1, 1, 1958, measured]
      - [NN, 8, 2000, 2000, 1, 1, 722.9, measured]
      - [NT, 1024, 1024, 64, 1, 1, 1013, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [3, 8]
    Depth: 256
    Prefetch: L2
    Cost: [0.3271, 0.247, 0.2451, 0.2791, 0.1228, 0.2962, 0.1023, 1.834]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 128
    Cost: [0.2599, 0.2418, 0.2176, 0.01824, 0.2442, 0.3531, 0.7524, 0.3471]
    Entries:
      - [NT, 3000, 1000, 1000, 1, 1, 4.664e+04, measured]
      - [NT, 2000, 2000, 8, 1, 1, 695.2, measured]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 32
    Prefetch: L1
    Cost: [0.2808, 0.2323, 0.2403, 0.02914, 0.2284, 0.3621, 0.07692, 0.3383]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 32
    Prefetch: L2
    Cost: [0.3086, 0.2284, 0.3051, 0.03361, 0.2825, 0.3357, 0.1588, 0.2946]
    Entries:
      - [NN, 676, 32, 4800, 1, 1, 1869, measured]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 128
    Prefetch: L2
    Cost: [0.2602, 0.2397, 0.2761, 0.01024, 0.2194, 0.3733, 0.678, 0.331]
    Entries:
      - [NN, 1760, 16, 1760, 1, 1, 877.4, measured]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 4096
    Cost: [0.3126, 0.2396, 0.1973, 0.1803, 0.17, 0.2723, 0.6654, 1.606]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 3154, measured]
      - [TN, 16, 16, 100000, 1, 1, 790.2, measured]
      - [NT, 3, 3, 200000, 1, 1, 125.4, measured]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 4096
    Interleave: 1
    Cost: [0.2529, 0.2548, 0.2497, 0.2695, 0.03669, 0.3555, 0.2047, 0.5614]
    Entries:
      - [TN, 4096, 4, 1024, 1, 1, 907.7, measured]
