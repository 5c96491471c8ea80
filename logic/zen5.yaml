# Written by gemmsmith tune. Entries: layout, m, n, k, batch, split, microseconds, basis.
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
    Cost: [0.2034, 0.2442, 0.3791, 0.2855, 0.1762, 0.2533, 0.1637, 0.2699]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 6.347e+04, measured]
      - [TN, 1536, 1536, 1536, 1, 1, 2.65e+04, measured]
  - Family: unpacked
    Type: s
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Cost: [0.9477, 0.2405, 0.1275, 0.1894, 0.257, 0.2162, 0.2049, 0.08563]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 14.7, measured]
      - [TN, 256, 256, 256, 1, 1, 120.5, measured]
      - [TT, 197, 197, 64, 1, 1, 18.26, measured]
      - [NN, 4, 4, 4, 1, 1, 0.02331, measured]
      - [NN, 8, 8, 8, 1, 1, 0.0298, measured]
      - [TN, 16, 16, 16, 1, 1, 0.06441, measured]
      - [NT, 23, 23, 23, 1, 1, 0.1214, measured]
      - [NN, 32, 32, 32, 1, 1, 0.2522, measured]
      - [TN, 67, 17, 13, 1, 1, 0.1886, measured]
      - [NN, 56, 9, 56, 1, 1, 0.2198, measured]
      - [NN, 1760, 16, 1760, 1, 1, 351.1, measured]
      - [NT, 2000, 2000, 8, 1, 1, 267.7, measured]
  - Family: packed
    Type: s
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 1024
    Cost: [0.2043, 0.2409, 0.3038, 0.2801, 0.1515, 0.2813, 0.1586, 0.2516]
  - Family: packed
    Type: s
    Layout: any
    Tile: [3, 8]
    Pairs: 1
    Depth: 1024
    Cost: [0.1952, 0.2418, 0.3131, 0.2854, 0.122, 0.2789, 0.165, 0.259]
    Entries:
      - [NT, 1024, 1024, 64, 1, 1, 492.5, measured]
  - Family: packed
    Type: s
    Layout: any
    Tile: [3, 8]
    Pairs: 1
    Depth: 1024
    Prefetch: L1
    Cost: [0.2059, 0.2421, 0.3666, 0.3013, 0.1415, 0.2161, 0.1741, 0.2684]
    Entries:
      - [NT, 3000, 1000, 1000, 1, 1, 2.221e+04, measured]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 32
    Prefetch: L1
    Cost: [0.1488, 0.2373, 0.2016, 0.03616, 0.3008, 0.2402, 0.01532, 0.2131]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 64
    Prefetch: L1
    Cost: [0.1503, 0.2378, 0.2309, 0.03083, 0.2866, 0.2347, 0.03035, 0.2111]
    Entries:
      - [NT, 500, 500, 500, 1, 1, 926.4, measured]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 128
    Cost: [0.1442, 0.2443, 0.1649, 0.01653, 0.3193, 0.2713, 0.1236, 0.2108]
    Entries:
      - [NN, 676, 32, 4800, 1, 1, 790.8, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 4096
    Cost: [0.2053, 0.2938, 0.1759, 0.2503, 0.21, 0.3182, 0.02475, 0.2753]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 1271, measured]
      - [TN, 16, 16, 100000, 1, 1, 247.4, measured]
      - [NT, 3, 3, 200000, 1, 1, 35.89, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Cost: [0.0749, 0.2472, 0.2354, 0.2812, 0.03247, 0.4156, 0.2864, 0.306]
    Entries:
      - [NN, 8, 2000, 2000, 1, 1, 271.9, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Interleave: 2
    Depth: 4096
    Cost: [0.1203, 0.2659, 0.2157, 0.2074, 0.133, 0.3948, 0.06629, 0.243]
    Entries:
      - [TN, 4096, 4, 1024, 1, 1, 226.8, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Prefetch: L1
    Cost: [0.08065, 0.2528, 0.2391, 0.2695, 0.113, 0.4064, 0.2521, 0.3117]
  - Family: sweep
    Type: s
    Layout: any
    Tile: [8, 4]
    Cost: [0.1345, 0.2362, 0.104, 0.1539, 0.2148, 0.2259, 0.8066, 0.1553]
    Entries:
      - [NN, 100000, 4, 4, 1, 1, 23.39, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 512
    Prefetch: L1
    Cost: [0.2006, 0.2463, 0.3058, 0.2991, 0.1699, 0.2304, 0.1912, 1.533]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 1.313e+05, measured]
  - Family: unpacked
    Type: d
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Cost: [0.981, 0.2438, 0.1128, 0.1619, 0.2119, 0.27, 0.1562, 0.1656]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 30.28, measured]
      - [TN, 256, 256, 256, 1, 1, 247.1, measured]
      - [TT, 197, 197, 64, 1, 1, 37.16, measured]
      - [NN, 4, 4, 4, 1, 1, 0.02437, measured]
      - [NN, 8, 8, 8, 1, 1, 0.03069, measured]
      - [TN, 16, 16, 16, 1, 1, 0.09476, measured]
      - [NT, 23, 23, 23, 1, 1, 0.2123, measured]
      - [NN, 32, 32, 32, 1, 1, 0.4921, measured]
      - [TN, 67, 17, 13, 1, 1, 0.3192, measured]
      - [NN, 56, 9, 56, 1, 1, 0.4241, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [3, 8]
    Pairs: 1
    Depth: 1024
    Cost: [0.2008, 0.2443, 0.2266, 0.2887, 0.1259, 0.297, 0.2146, 0.7301]
    Entries:
      - [TN, 1536, 1536, 1536, 1, 1, 5.432e+04, measured]
      - [NT, 500, 500, 500, 1, 1, 1867, measured]
      - [NT, 1024, 1024, 64, 1, 1, 979.6, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [3, 8]
    Pairs: 1
    Depth: 1024
    Prefetch: L1
    Cost: [0.2068, 0.2465, 0.2882, 0.3027, 0.2039, 0.1885, 0.224, 1.115]
    Entries:
      - [NN, 8, 2000, 2000, 1, 1, 756.5, measured]
      - [NT, 2000, 2000, 8, 1, 1, 700.5, measured]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 32
    Prefetch: L1
    Cost: [0.149, 0.2365, 0.1897, 0.03897, 0.2635, 0.2569, 0.07739, 0.2848]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 64
    Prefetch: L1
    Cost: [0.1472, 0.2377, 0.1847, 0.03643, 0.282, 0.2528, 0.1001, 0.2936]
    Entries:
      - [NT, 3000, 1000, 1000, 1, 1, 4.512e+04, measured]
      - [NN, 1760, 16, 1760, 1, 1, 778.8, measured]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 128
    Prefetch: L1
    Cost: [0.1517, 0.2428, 0.1468, 0.006863, 0.331, 0.25, 0.8655, 0.2873]
    Entries:
      - [NN, 676, 32, 4800, 1, 1, 1619, measured]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 4096
    Cost: [0.1864, 0.2861, 0.178, 0.2226, 0.1946, 0.2772, 0.2583, 2.813]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 3052, measured]
      - [NT, 3, 3, 200000, 1, 1, 76.74, measured]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Cost: [0.07622, 0.2575, 0.2643, 0.2342, 0.08446, 0.3711, 0.1593, 2.381]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Interleave: 2
    Depth: 4096
    Cost: [0.1144, 0.2666, 0.2279, 0.1758, 0.3093, 0.2857, 0.09221, 1.459]
    Entries:
      - [TN, 4096, 4, 1024, 1, 1, 804.6, measured]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Prefetch: L1
    Cost: [0.09339, 0.2562, 0.2844, 0.2065, 0.3671, 0.1983, 0.1966, 1.919]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 1024
    Prefetch: L1
    Cost: [0.1762, 0.2858, 0.2052, 0.1479, 0.2573, 0.4552, 0.04792, 3.547]
    Entries:
      - [TN, 16, 16, 100000, 1, 1, 634.8, measured]
  - Family: sweep
    Type: d
    Layout: any
    Tile: [8, 4]
    Cost: [0.1088, 0.2054, 0.14, 0.1879, 0.1862, 0.2864, 0.7915, 0.2332]
    Entries:
      - [NN, 100000, 4, 4, 1, 1, 47.91, measured]
