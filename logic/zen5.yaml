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
    Cost: [0.2172, 0.242, 0.3449, 0.2986, 0.1268, 0.2248, 0.1789, 0.3624]
    Entries:
      - [TN, 1536, 1536, 1536, 1, 1, 2.682e+04, measured]
  - Family: unpacked
    Type: s
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Cost: [0.964, 0.2401, 0.1446, 0.1977, 0.2256, 0.1688, 0.1697, 0.1392]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 14.97, measured]
      - [TN, 256, 256, 256, 1, 1, 122.5, measured]
      - [NT, 500, 500, 500, 1, 1, 932.2, measured]
      - [TT, 197, 197, 64, 1, 1, 18.61, measured]
      - [NN, 4, 4, 4, 1, 1, 0.02504, measured]
      - [NN, 8, 8, 8, 1, 1, 0.03087, measured]
      - [TN, 16, 16, 16, 1, 1, 0.06522, measured]
      - [NT, 23, 23, 23, 1, 1, 0.1207, measured]
      - [NN, 32, 32, 32, 1, 1, 0.2665, measured]
      - [TN, 67, 17, 13, 1, 1, 0.1908, measured]
      - [NN, 56, 9, 56, 1, 1, 0.2237, measured]
      - [NN, 1760, 16, 1760, 1, 1, 354.7, measured]
      - [NT, 2000, 2000, 8, 1, 1, 257.5, measured]
  - Family: packed
    Type: s
    Layout: any
    Tile: [3, 8]
    Pairs: 1
    Depth: 1024
    Cost: [0.2123, 0.24, 0.2707, 0.2957, 0.09079, 0.2524, 0.1826, 0.3353]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 6.374e+04, measured]
      - [NT, 3000, 1000, 1000, 1, 1, 2.262e+04, measured]
      - [NT, 1024, 1024, 64, 1, 1, 499.2, measured]
  - Family: packed
    Type: s
    Layout: any
    Tile: [3, 8]
    Pairs: 1
    Depth: 1024
    Prefetch: L1
    Cost: [0.2256, 0.2419, 0.3289, 0.3018, 0.1375, 0.2062, 0.1911, 0.3702]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 32
    Prefetch: L1
    Cost: [0.1504, 0.2283, 0.22, 0.1149, 0.2718, 0.2314, 0.01435, 0.2512]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 64
    Prefetch: L1
    Cost: [0.1481, 0.2312, 0.2375, 0.09404, 0.2736, 0.2249, 0.02479, 0.2497]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 128
    Cost: [0.1393, 0.2424, 0.1851, 0.07575, 0.2898, 0.2656, 0.05467, 0.2519]
    Entries:
      - [NN, 676, 32, 4800, 1, 1, 798.7, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 4096
    Cost: [0.2023, 0.2899, 0.158, 0.2308, 0.207, 0.2547, 0.2776, 0.3053]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 1254, measured]
      - [TN, 16, 16, 100000, 1, 1, 242.7, measured]
      - [NT, 3, 3, 200000, 1, 1, 36.17, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Cost: [0.09296, 0.2472, 0.2231, 0.2685, 0.03723, 0.4003, 0.2564, 0.4562]
    Entries:
      - [NN, 8, 2000, 2000, 1, 1, 266.7, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Interleave: 2
    Depth: 4096
    Cost: [0.1485, 0.2633, 0.2094, 0.1872, 0.1675, 0.3852, 0.06654, 0.3337]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Prefetch: L1
    Cost: [0.09915, 0.2514, 0.2209, 0.2558, 0.2493, 0.2795, 0.2043, 0.4188]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 1024
    Prefetch: L1
    Cost: [0.1878, 0.2727, 0.2108, 0.1931, 0.2565, 0.4726, 0.02249, 0.44]
    Entries:
      - [TN, 4096, 4, 1024, 1, 1, 259.4, measured]
  - Family: sweep
    Type: s
    Layout: any
    Tile: [8, 4]
    Cost: [0.1178, 0.2238, 0.09803, 0.134, 0.197, 0.2386, 1.002, 0.2447]
    Entries:
      - [NN, 100000, 4, 4, 1, 1, 23.39, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 512
    Prefetch: L1
    Cost: [0.21, 0.2526, 0.2637, 0.2861, 0.1749, 0.2548, 0.2105, 0.332]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 1.316e+05, measured]
      - [NN, 8, 2000, 2000, 1, 1, 768.4, measured]
      - [NT, 2000, 2000, 8, 1, 1, 717.2, measured]
  - Family: unpacked
    Type: d
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Cost: [0.9796, 0.2471, 0.116, 0.1606, 0.2319, 0.3219, 0.1902, 0.1471]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 30.68, measured]
      - [TN, 256, 256, 256, 1, 1, 253.8, measured]
      - [TT, 197, 197, 64, 1, 1, 37.88, measured]
      - [NN, 4, 4, 4, 1, 1, 0.0245, measured]
      - [NN, 8, 8, 8, 1, 1, 0.03144, measured]
      - [TN, 16, 16, 16, 1, 1, 0.09703, measured]
      - [NT, 23, 23, 23, 1, 1, 0.2201, measured]
      - [NN, 32, 32, 32, 1, 1, 0.5124, measured]
      - [TN, 67, 17, 13, 1, 1, 0.3305, measured]
      - [NN, 56, 9, 56, 1, 1, 0.4357, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [3, 8]
    Pairs: 1
    Depth: 1024
    Cost: [0.2164, 0.2499, 0.2, 0.2731, 0.1553, 0.303, 0.2591, 0.263]
    Entries:
      - [TN, 1536, 1536, 1536, 1, 1, 5.505e+04, measured]
      - [NT, 500, 500, 500, 1, 1, 1927, measured]
      - [NT, 1024, 1024, 64, 1, 1, 1008, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [3, 8]
    Pairs: 1
    Depth: 1024
    Prefetch: L1
    Cost: [0.2252, 0.2517, 0.2604, 0.2981, 0.1955, 0.2103, 0.2642, 0.338]
    Entries:
      - [NT, 3000, 1000, 1000, 1, 1, 4.555e+04, measured]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 32
    Prefetch: L1
    Cost: [0.1532, 0.2243, 0.242, 0.1127, 0.3067, 0.2621, 0.02053, 0.3086]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 64
    Prefetch: L1
    Cost: [0.1472, 0.2252, 0.2546, 0.115, 0.3242, 0.2309, 0.03285, 0.3065]
    Entries:
      - [NN, 1760, 16, 1760, 1, 1, 834.4, measured]
      - [NN, 676, 32, 4800, 1, 1, 1700, measured]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 128
    Cost: [0.1481, 0.2259, 0.2333, 0.0628, 0.3113, 0.3692, 3.606, 0.2901]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 4096
    Cost: [0.1857, 0.2818, 0.1664, 0.222, 0.207, 0.3659, 0.05345, 3.453]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 3226, measured]
      - [NT, 3, 3, 200000, 1, 1, 79.22, measured]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Cost: [0.09239, 0.2611, 0.2539, 0.2244, 0.1148, 0.4126, 0.2559, 0.9353]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Interleave: 2
    Depth: 4096
    Cost: [0.1291, 0.2687, 0.2152, 0.1733, 0.2961, 0.3482, 0.08396, 1.093]
    Entries:
      - [TN, 4096, 4, 1024, 1, 1, 905.8, measured]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Interleave: 2
    Depth: 4096
    Prefetch: L1
    Cost: [0.1436, 0.2653, 0.2328, 0.1457, 0.4799, 0.2841, 0.1139, 1.709]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 1024
    Prefetch: L1
    Cost: [0.1819, 0.2852, 0.1832, 0.1322, 0.2878, 0.4904, 0.06226, 1.936]
    Entries:
      - [TN, 16, 16, 100000, 1, 1, 639.6, measured]
  - Family: sweep
    Type: d
    Layout: any
    Tile: [8, 4]
    Cost: [0.1075, 0.1905, 0.144, 0.2984, 0.208, 0.3031, 0.8389, 0.2885]
    Entries:
      - [NN, 100000, 4, 4, 1, 1, 50.15, measured]
