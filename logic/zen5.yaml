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
    Cost: [0.3702, 0.2614, 0.2807, 0.3252, 0.2071, 0.4101, 0.2285, 0.288]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 6.68e+04, measured]
      - [TN, 1536, 1536, 1536, 1, 1, 2.858e+04, measured]
  - Family: unpacked
    Type: s
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Cost: [1.116, 0.2571, 0.1679, 0.221, 0.2775, 0.2065, 0.222, 0.1632]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 16.29, measured]
      - [TN, 256, 256, 256, 1, 1, 132.5, measured]
      - [TT, 197, 197, 64, 1, 1, 20.24, measured]
      - [NN, 4, 4, 4, 1, 1, 0.02887, measured]
      - [NN, 8, 8, 8, 1, 1, 0.03558, measured]
      - [TN, 16, 16, 16, 1, 1, 0.07862, measured]
      - [NT, 23, 23, 23, 1, 1, 0.1299, measured]
      - [NN, 32, 32, 32, 1, 1, 0.2799, measured]
      - [TN, 67, 17, 13, 1, 1, 0.2212, measured]
      - [NN, 56, 9, 56, 1, 1, 0.2443, measured]
      - [NT, 2000, 2000, 8, 1, 1, 291.2, measured]
      - [NN, 100000, 4, 4, 1, 1, 30.65, measured]
  - Family: packed
    Type: s
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 1024
    Cost: [0.3768, 0.258, 0.2417, 0.3154, 0.2157, 0.3604, 0.2284, 0.2597]
  - Family: packed
    Type: s
    Layout: any
    Tile: [3, 8]
    Pairs: 1
    Depth: 1024
    Cost: [0.3906, 0.2577, 0.2644, 0.3042, 0.2108, 0.3038, 0.2294, 0.2763]
    Entries:
      - [NT, 3000, 1000, 1000, 1, 1, 2.431e+04, measured]
      - [NT, 1024, 1024, 64, 1, 1, 537.8, measured]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 128
    Cost: [0.3051, 0.2703, 0.1229, 0.005822, 0.4191, 0.2846, 0.09644, 0.307]
    Entries:
      - [NN, 1760, 16, 1760, 1, 1, 408.1, measured]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 32
    Prefetch: L1
    Cost: [0.3248, 0.2574, 0.2078, 0.02411, 0.3324, 0.3309, 0.02667, 0.2968]
    Entries:
      - [NN, 676, 32, 4800, 1, 1, 866.7, measured]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 128
    Prefetch: L2
    Cost: [0.3286, 0.2594, 0.1806, 0.008474, 0.3954, 0.3148, 0.06747, 0.3432]
    Entries:
      - [NT, 500, 500, 500, 1, 1, 992.4, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 4096
    Cost: [0.3654, 0.3328, 0.1377, 0.2605, 0.2144, 0.2687, 0.3537, 0.5666]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 1368, measured]
      - [TN, 16, 16, 100000, 1, 1, 270.1, measured]
      - [NT, 3, 3, 200000, 1, 1, 39.91, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Cost: [0.1983, 0.2735, 0.2412, 0.3392, 0.086, 0.4192, 0.206, 0.6384]
    Entries:
      - [NN, 8, 2000, 2000, 1, 1, 300.1, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Prefetch: L1
    Cost: [0.2335, 0.2812, 0.2471, 0.2732, 0.1888, 0.3318, 0.1073, 0.6522]
    Entries:
      - [TN, 4096, 4, 1024, 1, 1, 305, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 512
    Prefetch: L1
    Cost: [0.3453, 0.2633, 0.2605, 0.3044, 0.1993, 0.3774, 0.1496, 1.397]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 1.383e+05, measured]
      - [TN, 1536, 1536, 1536, 1, 1, 5.738e+04, measured]
      - [NT, 3000, 1000, 1000, 1, 1, 4.878e+04, measured]
  - Family: unpacked
    Type: d
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Cost: [1.145, 0.2555, 0.1452, 0.1815, 0.2746, 0.4044, 0.2603, 0.06011]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 32.38, measured]
      - [TN, 256, 256, 256, 1, 1, 264, measured]
      - [TT, 197, 197, 64, 1, 1, 40.04, measured]
      - [NN, 4, 4, 4, 1, 1, 0.02923, measured]
      - [NN, 8, 8, 8, 1, 1, 0.0365, measured]
      - [TN, 16, 16, 16, 1, 1, 0.1033, measured]
      - [NT, 23, 23, 23, 1, 1, 0.2276, measured]
      - [NN, 32, 32, 32, 1, 1, 0.5257, measured]
      - [TN, 67, 17, 13, 1, 1, 0.339, measured]
      - [NN, 56, 9, 56, 1, 1, 0.4515, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [3, 8]
    Pairs: 1
    Depth: 1024
    Cost: [0.3923, 0.2635, 0.194, 0.2847, 0.2083, 0.3776, 0.2151, 0.7995]
    Entries:
      - [NT, 500, 500, 500, 1, 1, 1988, measured]
      - [NT, 1024, 1024, 64, 1, 1, 1030, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [3, 8]
    Pairs: 1
    Depth: 1024
    Prefetch: L1
    Cost: [0.304, 0.2575, 0.2806, 0.3381, 0.1976, 0.3398, 0.1676, 1.782]
    Entries:
      - [NN, 8, 2000, 2000, 1, 1, 780.6, measured]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 128
    Cost: [0.2844, 0.2682, 0.1631, 0.008274, 0.3685, 0.4488, 0.9179, 0.2733]
    Entries:
      - [NT, 2000, 2000, 8, 1, 1, 792.3, measured]
      - [NN, 100000, 4, 4, 1, 1, 68.62, measured]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 32
    Prefetch: L1
    Cost: [0.2935, 0.2554, 0.2131, 0.05285, 0.3457, 0.3898, 0.05807, 0.2889]
    Entries:
      - [NN, 1760, 16, 1760, 1, 1, 853.7, measured]
      - [NN, 676, 32, 4800, 1, 1, 1987, measured]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [4, 6]
    Pairs: 1
    Depth: 128
    Prefetch: L1
    Cost: [0.2666, 0.2619, 0.2132, 0.01043, 0.326, 0.4352, 0.8438, 0.2939]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 4096
    Cost: [0.2915, 0.2847, 0.1995, 0.3248, 0.1894, 0.368, 0.3121, 1.853]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 3493, measured]
      - [NT, 3, 3, 200000, 1, 1, 79.56, measured]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Cost: [0.297, 0.2804, 0.2555, 0.2612, 0.4513, 0.2073, 0.1659, 0.6843]
    Entries:
      - [TN, 4096, 4, 1024, 1, 1, 1072, measured]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 1024
    Prefetch: L1
    Cost: [0.2823, 0.3121, 0.1944, 0.1546, 0.2889, 0.5013, 0.1047, 1.391]
    Entries:
      - [TN, 16, 16, 100000, 1, 1, 730.1, measured]
