# Written by gemmsmith tune. Entries: layout, m, n, k, batch, split, microseconds, basis.
Version: 1
Arch: gfx1030
Device:
  Name: "Radeon RX 6900 XT"
  Units: 40
  Gigahertz: 2.25
  GigabytesPerSecond: 512
  CacheKilobytes: 131072
Costs: modelled
Kernels:
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5698, 0.352, 0.2347, 0.03644, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 600.2, modelled]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6196, 0.4927, 0.3284, 0.08622, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 1041, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [128, 128, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [8, 4, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.466, 0.984, 1.312, 0.9324, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 8958, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 7.055e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 3.09e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 4.113e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 1.779e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 185.8, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 1217, modelled]
      - [NN, 1760, 128, 1760, 1, 5, 92.74, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.7831, 0.344, 0.4587, 0.2498, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 80, 376.2, modelled]
      - [NN, 512, 512, 512, 1, 1, 34.89, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 1061, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.011, 0.824, 1.099, 0.4773, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 1.513e+04, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.7831, 0.504, 0.672, 0.2498, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 3, 696.7, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6693, 0.9227, 0.6151, 0.136, 1.1, 2, 1]
    Entries:
      - [NN, 512, 8, 500000, 1, 140, 3003, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 318.5, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6124, 0.5173, 0.3449, 0.1978, 1.1, 2, 1]
    Entries:
      - [NN, 7680, 32, 2560, 1, 1, 252.7, modelled]
      - [NN, 676, 32, 4800, 1, 12, 53.96, modelled]
      - [NN, 32, 32, 32, 20000, 1, 601.2, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.5698, 0.4533, 0.3022, 0.09111, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 2, 213.5, modelled]
      - [NN, 16, 16, 16, 100000, 1, 1199, modelled]
      - [NN, 128, 128, 128, 1, 1, 4.081, modelled]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5698, 0.352, 0.2347, 0.03644, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6693, 0.816, 0.544, 0.136, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [128, 128, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [8, 4, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.466, 0.92, 1.227, 0.9324, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 1139, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 8378, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 6.597e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 2.89e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 3.846e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 1.666e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 174.2, modelled]
      - [NT, 768, 3072, 768, 1, 1, 249.9, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 693, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 573.3, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.7831, 0.312, 0.416, 0.2498, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 80, 350.9, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.011, 0.824, 1.099, 0.4773, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 3, 762.5, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6693, 0.9227, 0.6151, 0.136, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 8, 217, modelled]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5698, 0.352, 0.2347, 0.03644, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [128, 128, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [8, 4, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.466, 1.048, 1.397, 0.9324, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 9538, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 7.513e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 3.291e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 4.379e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 1.893e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 197.5, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 1295, modelled]
      - [TN, 50257, 512, 768, 1, 1, 2838, modelled]
      - [TN, 197, 197, 64, 384, 1, 349.4, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.7831, 0.504, 0.672, 0.2498, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 80, 447.9, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 304, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6693, 0.6667, 0.4444, 0.136, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 8, 205.3, modelled]
      - [TN, 4096, 1, 4096, 1, 16, 193.1, modelled]
      - [TN, 14336, 8, 4096, 1, 4, 677, modelled]
      - [TN, 4096, 16, 14336, 1, 16, 678.3, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.5698, 0.7733, 0.5156, 0.09111, 1.1, 2, 1]
    Entries:
      - [TN, 16, 16, 1000000, 1, 579, 362.2, modelled]
      - [TN, 67, 17, 13, 1, 1, 3.474, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [128, 128, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [8, 4, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.466, 0.984, 1.312, 0.9324, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 8958, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 7.055e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 3.09e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 4.113e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 1.779e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 185.8, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 1217, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.011, 0.824, 1.099, 0.4773, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6124, 0.5173, 0.3449, 0.1978, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 4, 223.4, modelled]
      - [TT, 64, 64, 262144, 1, 70, 432.6, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6124, 0.8373, 0.5582, 0.1978, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.7831, 1.584, 1.056, 0.2498, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.6693, 2.139, 1.426, 0.34, 1.1, 2, 1]
    Entries:
      - [NN, 512, 8, 500000, 1, 40, 6556, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.584, 0.432, 0.288, 0.05067, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 987.3, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6836, 0.7627, 0.5084, 0.1502, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 1608, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7831, 1.456, 0.9707, 0.2498, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 1950, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.011, 1.517, 2.023, 0.4773, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1.074e+05, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 8.546e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 3.743e+05, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 5.003e+05, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 2.14e+05, modelled]
      - [NN, 1024, 1024, 1024, 1, 2, 1771, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 1.357e+04, modelled]
      - [NN, 64, 64, 262144, 1, 278, 1833, modelled]
      - [NN, 512, 512, 512, 1, 3, 256.6, modelled]
      - [NN, 1760, 128, 1760, 1, 5, 672.4, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 6945, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.6693, 0.888, 1.184, 0.136, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 1.26e+05, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 1202, modelled]
      - [NN, 676, 32, 4800, 1, 12, 230.2, modelled]
      - [NN, 32, 32, 32, 20000, 1, 1664, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7831, 3.568, 2.379, 0.2498, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 16, 626.2, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 768.5, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.584, 2.096, 1.397, 0.1267, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 1, 3727, modelled]
      - [NN, 128, 128, 128, 1, 1, 9.598, modelled]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.6693, 2.139, 1.426, 0.34, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6836, 0.7627, 0.5084, 0.1502, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.011, 1.507, 2.009, 0.4773, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 1.348e+04, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1.066e+05, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 8.485e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 3.717e+05, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 4.967e+05, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 2.125e+05, modelled]
      - [NT, 1024, 1024, 1024, 1, 2, 1759, modelled]
      - [NT, 64, 64, 262144, 1, 278, 1810, modelled]
      - [NT, 768, 3072, 768, 1, 1, 2968, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 3710, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 6722, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.011, 1.571, 2.094, 0.4773, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 2, 5231, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.584, 1.84, 1.227, 0.1267, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 2, 618.2, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.584, 2.096, 1.397, 0.1267, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.5591, 1.285, 0.8569, 0.02578, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 345, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 1625, modelled]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.584, 0.432, 0.288, 0.05067, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.011, 1.528, 2.037, 0.4773, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 278, 1856, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 1.081e+05, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 8.606e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 3.769e+05, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 5.038e+05, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 2.155e+05, modelled]
      - [TN, 1024, 1024, 1024, 1, 2, 1783, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 1.367e+04, modelled]
      - [TN, 50257, 512, 768, 1, 1, 3.119e+04, modelled]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.011, 1.571, 2.094, 0.4773, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 2, 1801, modelled]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.6693, 0.888, 1.184, 0.136, 1.1, 2, 1]
    Entries:
      - [TN, 197, 197, 64, 384, 1, 2361, modelled]
      - [TN, 67, 17, 13, 1, 1, 4.042, modelled]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.584, 2.096, 1.397, 0.1267, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 2, 675.5, modelled]
      - [TN, 4096, 16, 14336, 1, 2, 2338, modelled]
      - [TN, 16, 16, 1000000, 1, 280, 799.1, modelled]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6836, 0.7627, 0.5084, 0.1502, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.011, 1.517, 2.023, 0.4773, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1.074e+05, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 8.546e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 3.743e+05, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 5.003e+05, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 2.14e+05, modelled]
      - [TT, 1024, 1024, 1024, 1, 2, 1771, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 1.357e+04, modelled]
      - [TT, 64, 64, 262144, 1, 278, 1833, modelled]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.6693, 0.888, 1.184, 0.136, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.584, 2.096, 1.397, 0.1267, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 2, 675.5, modelled]
  - Family: tiled
    Type: d
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.011, 6.832, 4.555, 0.4773, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5627, 0.368, 0.2453, 0.02933, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 486.9, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5876, 0.5167, 0.3444, 0.05422, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 900.5, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    VectorWidth: [0, 0, 4]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 1.011, 2.011, 1.34, 0.4773, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 4848, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 3.787e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 1.662e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 2.205e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 9562, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 111.6, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 662.6, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LdsOrder: depth
    Cost: [2, 0.6693, 0.752, 0.5013, 0.136, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 80, 210.2, modelled]
      - [NN, 512, 512, 512, 1, 1, 23, modelled]
      - [NN, 1760, 128, 1760, 1, 2, 61.49, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 165.1, modelled]
      - [NN, 32, 32, 32, 20000, 1, 428.4, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 564.9, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LoadBytes: [1, 1]
    LdsOrder: depth
    Cost: [2, 0.6693, 1.584, 1.056, 0.136, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 1.44e+04, modelled]
      - [NN, 35, 8457, 4096, 1, 3, 526, modelled]
      - [NN, 676, 32, 4800, 1, 25, 62.45, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6124, 1.093, 0.7289, 0.07911, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 8, 124.9, modelled]
      - [NN, 512, 8, 500000, 1, 140, 1643, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 215.9, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.5627, 0.4747, 0.3164, 0.07333, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 1044, modelled]
      - [NN, 128, 128, 128, 1, 1, 4.084, modelled]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.584, 0.6667, 0.4444, 0.1267, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5876, 0.5167, 0.3444, 0.05422, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    VectorWidth: [0, 0, 4]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 1.011, 2.053, 1.369, 0.4773, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 676.3, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 4950, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 3.867e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 1.697e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 2.252e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 9761, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 113.8, modelled]
      - [NT, 768, 3072, 768, 1, 1, 146.4, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 365.8, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 335, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LdsOrder: depth
    Cost: [2, 0.6693, 0.816, 0.544, 0.136, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 3, 152.3, modelled]
      - [NT, 64, 64, 262144, 1, 274, 208.9, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LoadBytes: [1, 1]
    LdsOrder: depth
    Cost: [2, 0.6693, 1.584, 1.056, 0.136, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 2, 702.6, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.5627, 0.848, 0.5653, 0.07333, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.5564, 0.3253, 0.2169, 0.02311, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 88.39, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 409.7, modelled]
      - [TN, 16, 16, 1000000, 1, 80, 225.6, modelled]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6124, 0.8587, 0.5724, 0.07911, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    VectorWidth: [0, 0, 4]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 1.011, 1.968, 1.312, 0.4773, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 4747, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 3.707e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 1.627e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 2.159e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 9363, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 648.9, modelled]
      - [TN, 50257, 512, 768, 1, 1, 1404, modelled]
      - [TN, 197, 197, 64, 384, 1, 178.7, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LdsOrder: depth
    Cost: [2, 0.6693, 0.688, 0.4587, 0.136, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 80, 210.5, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 109.2, modelled]
      - [TN, 4096, 16, 4096, 1, 3, 139.2, modelled]
      - [TN, 4096, 16, 14336, 1, 8, 459.7, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LoadBytes: [1, 1]
    LdsOrder: depth
    Cost: [2, 0.6693, 1.584, 1.056, 0.136, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 1, 274.1, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.5627, 0.848, 0.5653, 0.07333, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.549, modelled]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5627, 0.368, 0.2453, 0.02933, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5876, 0.5167, 0.3444, 0.05422, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    VectorWidth: [0, 0, 4]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 1.011, 2.011, 1.34, 0.4773, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 4848, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 3.787e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 1.662e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 2.205e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 9562, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 111.6, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 662.6, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LdsOrder: depth
    Cost: [2, 0.6693, 0.752, 0.5013, 0.136, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 3, 146.8, modelled]
      - [TT, 64, 64, 262144, 1, 80, 210.2, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LoadBytes: [1, 1]
    LdsOrder: depth
    Cost: [2, 0.6693, 1.584, 1.056, 0.136, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.6693, 1.776, 1.184, 0.136, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5627, 0.368, 0.2453, 0.02933, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 486.9, modelled]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6124, 0.8587, 0.5724, 0.07911, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 1239, modelled]
      - [NN, 16, 16, 16, 100000, 1, 872.6, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [128, 128, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.011, 1.112, 1.483, 0.4773, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1.009e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 7.917e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 3.46e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 4.623e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 1.979e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 206.5, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 1372, modelled]
      - [NN, 512, 512, 512, 1, 2, 43.07, modelled]
      - [NN, 1760, 128, 1760, 1, 5, 94.31, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 1323, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.6693, 0.616, 0.8213, 0.136, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 2.196e+04, modelled]
      - [NN, 35, 8457, 4096, 1, 3, 752.1, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6124, 1.093, 0.7289, 0.07911, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 8, 124.9, modelled]
      - [NN, 512, 8, 500000, 1, 140, 1643, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 215.9, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.584, 0.56, 0.3733, 0.1267, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 70, 364.3, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 211.2, modelled]
      - [NN, 32, 32, 32, 20000, 1, 374.9, modelled]
      - [NN, 128, 128, 128, 1, 1, 5.264, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.584, 0.9333, 0.6222, 0.1267, 1.1, 2, 1]
    Entries:
      - [NN, 676, 32, 4800, 1, 12, 70.9, modelled]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5876, 0.5167, 0.3444, 0.05422, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [128, 128, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.011, 1.08, 1.44, 0.4773, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 1333, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 9798, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 7.689e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 3.36e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 4.49e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 1.922e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 200.6, modelled]
      - [NT, 768, 3072, 768, 1, 1, 286.3, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 464.5, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 632.4, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.6693, 0.616, 0.8213, 0.136, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 2, 1065, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6124, 1.019, 0.6791, 0.07911, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 8, 120.7, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6124, 2.011, 1.34, 0.07911, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.584, 0.4853, 0.3236, 0.1267, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 70, 327.4, modelled]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.5564, 0.3253, 0.2169, 0.02311, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 88.39, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 409.7, modelled]
      - [TN, 16, 16, 1000000, 1, 80, 225.6, modelled]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6124, 0.8587, 0.5724, 0.07911, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [128, 128, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.011, 1.144, 1.525, 0.4773, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 1.038e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 8.145e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 3.559e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 4.756e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 2.035e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 212.4, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 1411, modelled]
      - [TN, 50257, 512, 768, 1, 1, 3002, modelled]
      - [TN, 197, 197, 64, 384, 1, 290.5, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.6693, 0.616, 0.8213, 0.136, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 200, 403.5, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 368, modelled]
      - [TN, 67, 17, 13, 1, 1, 3.603, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6124, 1.136, 0.7573, 0.07911, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 8, 131.9, modelled]
      - [TN, 4096, 16, 14336, 1, 16, 419.2, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.584, 0.9333, 0.6222, 0.1267, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5876, 0.5167, 0.3444, 0.05422, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [128, 128, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.011, 1.112, 1.483, 0.4773, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1.009e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 7.917e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 3.46e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 4.623e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 1.979e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 206.5, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 1372, modelled]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.6693, 0.616, 0.8213, 0.136, 1.1, 2, 1]
    Entries:
      - [TT, 64, 64, 262144, 1, 200, 395.5, modelled]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6124, 1.061, 0.7076, 0.07911, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 8, 127.8, modelled]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6124, 2.011, 1.34, 0.07911, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.6693, 1.776, 1.184, 0.136, 1.1, 2, 1]
  - Family: tiled
    Type: c
    Layout: NN
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.011, 1.157, 0.7716, 0.4773, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 4.148e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 3.302e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 1.445e+05, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 1.931e+05, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 8.287e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 714.8, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 5337, modelled]
      - [NN, 64, 64, 262144, 1, 160, 938.9, modelled]
      - [NN, 512, 512, 512, 1, 3, 120.9, modelled]
      - [NN, 1760, 128, 1760, 1, 5, 293.5, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 4.187e+04, modelled]
      - [NN, 35, 8457, 4096, 1, 2, 1594, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 3038, modelled]
  - Family: tiled
    Type: c
    Layout: NN
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.584, 0.336, 0.224, 0.1267, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 5, 504.5, modelled]
      - [NN, 512, 8, 500000, 1, 15, 7384, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 812.3, modelled]
      - [NN, 9, 9, 9, 200000, 1, 1982, modelled]
      - [NN, 16, 16, 16, 100000, 1, 1598, modelled]
      - [NN, 128, 128, 128, 1, 1, 7.122, modelled]
  - Family: direct
    Type: c
    Layout: NN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6124, 0.2827, 0.1884, 0.07911, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 1737, modelled]
  - Family: tiled
    Type: c
    Layout: NT
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.011, 1.157, 0.7716, 0.4773, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 5337, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 4.147e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 3.302e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 1.445e+05, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 1.931e+05, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 8.287e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 714.6, modelled]
      - [NT, 64, 64, 262144, 1, 160, 915.1, modelled]
      - [NT, 768, 3072, 768, 1, 1, 1146, modelled]
      - [NT, 2047, 511, 3001, 1, 2, 2020, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 1904, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 2662, modelled]
  - Family: tiled
    Type: c
    Layout: NT
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.584, 0.336, 0.224, 0.1267, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 5, 504.5, modelled]
  - Family: direct
    Type: c
    Layout: NT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6124, 0.2827, 0.1884, 0.07911, 1.1, 2, 1]
  - Family: tiled
    Type: c
    Layout: TN
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.011, 1.157, 0.7716, 0.4773, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 160, 963.5, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 4.148e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 3.302e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 1.445e+05, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 1.931e+05, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 8.287e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 714.9, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 5337, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 704.9, modelled]
      - [TN, 50257, 512, 768, 1, 1, 1.205e+04, modelled]
      - [TN, 197, 197, 64, 384, 1, 1145, modelled]
  - Family: tiled
    Type: c
    Layout: TN
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.584, 0.336, 0.224, 0.1267, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 5, 504.5, modelled]
      - [TN, 4096, 1, 4096, 1, 5, 493.5, modelled]
      - [TN, 14336, 8, 4096, 1, 2, 1704, modelled]
      - [TN, 4096, 16, 14336, 1, 5, 1709, modelled]
      - [TN, 16, 16, 1000000, 1, 478, 694.2, modelled]
      - [TN, 67, 17, 13, 1, 1, 2.986, modelled]
  - Family: direct
    Type: c
    Layout: TN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6124, 0.2827, 0.1884, 0.07911, 1.1, 2, 1]
  - Family: tiled
    Type: c
    Layout: TT
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.011, 1.157, 0.7716, 0.4773, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 4.148e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 3.302e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 1.445e+05, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 1.931e+05, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 8.287e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 714.8, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 5337, modelled]
      - [TT, 64, 64, 262144, 1, 160, 938.9, modelled]
  - Family: tiled
    Type: c
    Layout: TT
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.584, 0.336, 0.224, 0.1267, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 5, 504.5, modelled]
  - Family: direct
    Type: c
    Layout: TT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6124, 0.2827, 0.1884, 0.07911, 1.1, 2, 1]
  - Family: tiled
    Type: c
    Layout: any
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.6693, 1.072, 0.7147, 0.136, 1.1, 2, 1]
    Entries:
      - [NN, 7680, 32, 2560, 1, 1, 793.9, modelled]
      - [NN, 676, 32, 4800, 1, 20, 155.7, modelled]
      - [NN, 32, 32, 32, 20000, 1, 1355, modelled]
  - Family: tiled
    Type: z
    Layout: NN
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6124, 1.648, 1.099, 0.1978, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 4.757e+05, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 3.802e+06, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 1.664e+06, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 2.228e+06, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 9.529e+05, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 7545, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 5.959e+04, modelled]
      - [NN, 4096, 16, 4096, 1, 4, 2033, modelled]
      - [NN, 64, 64, 262144, 1, 15, 7531, modelled]
      - [NN, 512, 512, 512, 1, 1, 965.9, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 2768, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 4.775e+05, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 4413, modelled]
      - [NN, 35, 8457, 4096, 1, 1, 1.172e+04, modelled]
      - [NN, 512, 8, 500000, 1, 15, 2.979e+04, modelled]
      - [NN, 676, 32, 4800, 1, 5, 774.7, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 2398, modelled]
      - [NN, 16, 16, 16, 100000, 1, 4287, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 2.996e+04, modelled]
      - [NN, 128, 128, 128, 1, 1, 24.73, modelled]
  - Family: direct
    Type: z
    Layout: NN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6693, 0.6027, 0.4018, 0.136, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 3474, modelled]
      - [NN, 9, 9, 9, 200000, 1, 5736, modelled]
  - Family: tiled
    Type: z
    Layout: NT
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6124, 1.648, 1.099, 0.1978, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 5.959e+04, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 4.757e+05, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 3.802e+06, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 1.664e+06, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 2.228e+06, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 9.529e+05, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 7545, modelled]
      - [NT, 4096, 16, 4096, 1, 4, 2033, modelled]
      - [NT, 64, 64, 262144, 1, 15, 7531, modelled]
      - [NT, 768, 3072, 768, 1, 1, 1.262e+04, modelled]
      - [NT, 2047, 511, 3001, 1, 1, 2.212e+04, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 3.008e+04, modelled]
  - Family: direct
    Type: z
    Layout: NT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6693, 0.6027, 0.4018, 0.136, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: TN
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6124, 1.648, 1.099, 0.1978, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 15, 7531, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 4.757e+05, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 3.802e+06, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 1.664e+06, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 2.228e+06, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 9.529e+05, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 7545, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 5.959e+04, modelled]
      - [TN, 4096, 16, 4096, 1, 4, 2033, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 7169, modelled]
      - [TN, 50257, 512, 768, 1, 1, 1.372e+05, modelled]
      - [TN, 4096, 1, 4096, 1, 4, 2016, modelled]
      - [TN, 14336, 8, 4096, 1, 4, 6900, modelled]
      - [TN, 4096, 16, 14336, 1, 4, 7048, modelled]
      - [TN, 16, 16, 1000000, 1, 240, 2115, modelled]
      - [TN, 197, 197, 64, 384, 1, 7757, modelled]
      - [TN, 67, 17, 13, 1, 1, 4.607, modelled]
  - Family: direct
    Type: z
    Layout: TN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6693, 0.6027, 0.4018, 0.136, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: TT
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6124, 1.648, 1.099, 0.1978, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 4.757e+05, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 3.802e+06, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 1.664e+06, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 2.228e+06, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 9.529e+05, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 7545, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 5.959e+04, modelled]
      - [TT, 4096, 16, 4096, 1, 4, 2033, modelled]
      - [TT, 64, 64, 262144, 1, 15, 7531, modelled]
  - Family: direct
    Type: z
    Layout: TT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6693, 0.6027, 0.4018, 0.136, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: any
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.7831, 6.32, 4.213, 0.2498, 1.1, 2, 1]
    Entries:
      - [NT, 8192, 8192, 32, 1, 1, 1.618e+04, modelled]
      - [NN, 32, 32, 32, 20000, 1, 5331, modelled]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5591, 0.368, 0.2453, 0.02578, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 482, modelled]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.584, 0.8587, 0.5724, 0.05067, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 1223, modelled]
      - [NN, 16, 16, 16, 100000, 1, 864.9, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    VectorWidth: [0, 0, 8]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7831, 2.096, 1.397, 0.2498, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 2536, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.976e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 8685, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 1.152e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 5126, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 60.48, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 349.8, modelled]
      - [NN, 4096, 16, 4096, 1, 5, 97.09, modelled]
      - [NN, 1760, 128, 1760, 1, 4, 45.17, modelled]
      - [NN, 512, 8, 500000, 1, 40, 1320, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LdsOrder: depth
    Cost: [2, 0.6124, 0.5493, 0.3662, 0.07911, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 80, 134.2, modelled]
      - [NN, 512, 512, 512, 1, 1, 17.58, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 112.7, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 258, modelled]
      - [NN, 32, 32, 32, 20000, 1, 353.5, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 386.5, modelled]
      - [NN, 128, 128, 128, 1, 1, 5.214, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LoadBytes: [1, 1]
    LdsOrder: depth
    Cost: [2, 0.6124, 1.349, 0.8996, 0.07911, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 1.227e+04, modelled]
      - [NN, 35, 8457, 4096, 1, 3, 436.8, modelled]
      - [NN, 676, 32, 4800, 1, 25, 53.39, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.584, 1.968, 1.312, 0.05067, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5716, 0.5167, 0.3444, 0.03822, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    VectorWidth: [0, 0, 8]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7831, 2.224, 1.483, 0.2498, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 370.3, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 2689, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 2.096e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 9210, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 1.222e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 5417, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 63.77, modelled]
      - [NT, 4096, 16, 4096, 1, 5, 101.4, modelled]
      - [NT, 768, 3072, 768, 1, 1, 83.91, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 620.4, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 233.3, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LdsOrder: depth
    Cost: [2, 0.6124, 0.6453, 0.4302, 0.07911, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 80, 142, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LoadBytes: [1, 1]
    LdsOrder: depth
    Cost: [2, 0.6124, 1.349, 0.8996, 0.07911, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 2, 603.9, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.584, 1.968, 1.312, 0.05067, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: TN
    MacroTile: [8, 1, 512]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.5557, 0.24, 0.16, 0.02233, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 42.46, modelled]
  - Family: direct
    Type: i8
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.556, 0.3253, 0.2169, 0.02267, 1.1, 2, 1]
    Entries:
      - [TN, 16, 16, 1000000, 1, 80, 189.9, modelled]
  - Family: direct
    Type: i8
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5591, 0.368, 0.2453, 0.02578, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    VectorWidth: [0, 0, 8]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7831, 1.968, 1.312, 0.2498, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 2383, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.855e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 8161, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 1.082e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 4836, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 57.21, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 329.4, modelled]
      - [TN, 50257, 512, 768, 1, 1, 761.7, modelled]
      - [TN, 197, 197, 64, 384, 1, 172.5, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LdsOrder: depth
    Cost: [2, 0.6124, 0.3893, 0.2596, 0.07911, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 80, 121.9, modelled]
      - [TN, 4096, 16, 4096, 1, 5, 81.23, modelled]
      - [TN, 14336, 8, 4096, 1, 3, 260.3, modelled]
      - [TN, 4096, 16, 14336, 1, 5, 257.5, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LoadBytes: [1, 1]
    LdsOrder: depth
    Cost: [2, 0.6124, 1.349, 0.8996, 0.07911, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 1, 233.8, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.5698, 0.9173, 0.6116, 0.09111, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.645, modelled]
  - Family: direct
    Type: i8
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5591, 0.368, 0.2453, 0.02578, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    VectorWidth: [0, 0, 8]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7831, 2.096, 1.397, 0.2498, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 2536, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.976e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 8686, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 1.152e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 5126, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 60.48, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 349.8, modelled]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LdsOrder: depth
    Cost: [2, 0.6124, 0.4853, 0.3236, 0.07911, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 5, 92.12, modelled]
      - [TT, 64, 64, 262144, 1, 80, 126.1, modelled]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LoadBytes: [1, 1]
    LdsOrder: depth
    Cost: [2, 0.6124, 1.349, 0.8996, 0.07911, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.584, 1.968, 1.312, 0.05067, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.5591, 0.8373, 0.5582, 0.06444, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.6124, 1.744, 1.163, 0.07911, 1.1, 2, 1]
