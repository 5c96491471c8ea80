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
    Cost: [0.2097, 0.2463, 0.361, 0.275, 0.1729, 0.2618, 0.1426, 0.3294]
    Entries:
      - [TN, 1536, 1536, 1536, 1, 1, 2.65e+04, measured]
  - Family: unpacked
    Type: s
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Cost: [0.9307, 0.2395, 0.1376, 0.1988, 0.2328, 0.2668, 0.2438, 0.05756]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 14.7, measured]
      - [TN, 256, 256, 256, 1, 1, 120.5, measured]
      - [NT, 500, 500, 500, 1, 1, 925.5, measured]
      - [TT, 197, 197, 64, 1, 1, 18.26, measured]
      - [NN, 4, 4, 4, 1, 1, 0.02331, measured]
      - [NN, 8, 8, 8, 1, 1, 0.0298, measured]
      - [TN, 16, 16, 16, 1, 1, 0.06441, measured]
      - [NT, 23, 23, 23, 1, 1, 0.1214, measured]
      - [NN, 32, 32, 32, 1, 1, 0.2522, measured]
      - [TN, 67, 17, 13, 1, 1, 0.1886, measured]
      - [NN, 56, 9, 56, 1, 1, 0.2198, measured]
      - [NN, 1760, 16, 1760, 1, 1, 351.1, measured]
      - [TN, 16, 16, 100000, 1, 1, 279.9, measured]
      - [NT, 2000, 2000, 8, 1, 1, 267.7, measured]
  - Family: packed
    Type: s
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 1024
    Cost: [0.2084, 0.2425, 0.2925, 0.2755, 0.1394, 0.2923, 0.1481, 0.3]
  - Family: packed
    Type: s
    Layout: any
    Tile: [3, 8]
    Pairs: 1
    Depth: 1024
    Cost: [0.1998, 0.2436, 0.2975, 0.2789, 0.116, 0.2903, 0.158, 0.3098]
    Entries:
      - [NT, 1024, 1024, 64, 1, 1, 492.5, measured]
  - Family: packed
    Type: s
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 1024
    Prefetch: L1
    Cost: [0.2118, 0.2459, 0.3333, 0.2967, 0.1653, 0.25, 0.1646, 0.3274]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 6.252e+04, measured]
      - [NN, 676, 32, 4800, 1, 1, 977.5, measured]
  - Family: packed
    Type: s
    Layout: any
    Tile: [3, 8]
    Pairs: 1
    Depth: 1024
    Prefetch: L1
    Cost: [0.2119, 0.2439, 0.3462, 0.295, 0.1392, 0.2265, 0.1634, 0.3215]
    Entries:
      - [NT, 3000, 1000, 1000, 1, 1, 2.221e+04, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 4096
    Cost: [0.2086, 0.296, 0.1521, 0.2377, 0.2264, 0.4523, 0.04141, 0.3445]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 1608, measured]
      - [NT, 3, 3, 200000, 1, 1, 36.26, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Cost: [0.08937, 0.2482, 0.2176, 0.2848, 0.04113, 0.5738, 0.3898, 0.3136]
    Entries:
      - [NN, 8, 2000, 2000, 1, 1, 293.7, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Interleave: 2
    Depth: 4096
    Cost: [0.1514, 0.2701, 0.2031, 0.2049, 0.163, 0.5365, 0.114, 0.2565]
    Entries:
      - [TN, 4096, 4, 1024, 1, 1, 233.4, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Prefetch: L1
    Cost: [0.1326, 0.2563, 0.2169, 0.249, 0.2423, 0.4587, 0.3407, 0.3188]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Interleave: 2
    Depth: 4096
    Prefetch: L1
    Cost: [0.1677, 0.2709, 0.2033, 0.1926, 0.2977, 0.4922, 0.1066, 0.2972]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 1024
    Prefetch: L1
    Cost: [0.1985, 0.2793, 0.2012, 0.1905, 0.2982, 0.5786, 0.03643, 0.3354]
  - Family: sweep
    Type: s
    Layout: any
    Tile: [8, 4]
    Cost: [0.1321, 0.2386, 0.1041, 0.1423, 0.1902, 0.2291, 0.6925, 0.1459]
    Entries:
      - [NN, 100000, 4, 4, 1, 1, 23.39, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 512
    Prefetch: L1
    Cost: [0.2065, 0.2485, 0.3009, 0.2884, 0.1738, 0.2463, 0.1524, 0.6671]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 1.313e+05, measured]
  - Family: unpacked
    Type: d
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Cost: [0.9577, 0.2427, 0.1254, 0.1744, 0.2062, 0.3058, 0.1883, 0.1598]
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
      - [NN, 1760, 16, 1760, 1, 1, 1128, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 1024
    Cost: [0.201, 0.2424, 0.2583, 0.2815, 0.1262, 0.3502, 0.1545, 0.4535]
    Entries:
      - [NN, 676, 32, 4800, 1, 1, 2524, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [3, 8]
    Pairs: 1
    Depth: 1024
    Cost: [0.2032, 0.2459, 0.2308, 0.2861, 0.1226, 0.3101, 0.2102, 0.4395]
    Entries:
      - [TN, 1536, 1536, 1536, 1, 1, 5.432e+04, measured]
      - [NT, 3000, 1000, 1000, 1, 1, 4.443e+04, measured]
      - [NT, 500, 500, 500, 1, 1, 1867, measured]
      - [TN, 16, 16, 100000, 1, 1, 770.6, measured]
      - [NT, 1024, 1024, 64, 1, 1, 979.6, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [3, 8]
    Pairs: 1
    Depth: 1024
    Prefetch: L1
    Cost: [0.21, 0.2483, 0.2841, 0.3032, 0.1925, 0.2129, 0.2148, 0.6039]
    Entries:
      - [NN, 8, 2000, 2000, 1, 1, 756.5, measured]
      - [NT, 2000, 2000, 8, 1, 1, 700.5, measured]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [1, 6]
    Depth: 256
    Chains: 4
    Cost: [0.1438, 0.2975, 0.234, 0.01227, 0.2597, 0.549, 0.3583, 0.2486]
    Entries:
      - [NT, 3, 3, 200000, 1, 1, 143.8, measured]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 4096
    Cost: [0.1897, 0.2808, 0.1727, 0.1895, 0.2153, 0.4026, 0.06884, 1.58]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 3096, measured]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Cost: [0.09224, 0.2578, 0.2705, 0.2264, 0.04747, 0.4623, 0.253, 0.5111]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Interleave: 2
    Depth: 4096
    Cost: [0.1262, 0.2666, 0.2217, 0.1775, 0.3012, 0.3339, 0.09435, 0.4817]
    Entries:
      - [TN, 4096, 4, 1024, 1, 1, 846.5, measured]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Prefetch: L1
    Cost: [0.09691, 0.2576, 0.2804, 0.2091, 0.1756, 0.3709, 0.1857, 0.5767]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Interleave: 2
    Depth: 4096
    Prefetch: L1
    Cost: [0.1399, 0.2646, 0.2241, 0.1485, 0.3819, 0.3361, 0.07196, 0.8965]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 1024
    Prefetch: L1
    Cost: [0.1812, 0.2819, 0.1836, 0.1132, 0.3284, 0.4352, 0.06696, 0.5591]
  - Family: sweep
    Type: d
    Layout: any
    Tile: [8, 4]
    Cost: [0.09656, 0.1971, 0.1786, 0.1833, 0.1944, 0.2836, 0.8304, 0.2348]
    Entries:
      - [NN, 100000, 4, 4, 1, 1, 47.91, measured]
