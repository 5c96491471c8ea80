# Written by gemmsmith tune. Entries: layout, m, n, k, batch, split, microseconds, measured or modelled.
Version: 1
Arch: sm_75
Device:
  Name: "Tesla T4"
  Units: 40
  Gigahertz: 1.59
  GigabytesPerSecond: 320
  CacheKilobytes: 4096
Costs: modelled
Kernels:
  - Family: tiled
    Type: s
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.108, 1.834, 1.223, 0.3535, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [128, 128, 16]
    Waves: [2, 4, 1, 1]
    Lanes: [8, 4, 1]
    Occupancy: 2
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 2.074, 2.923, 2.923, 1.319, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 2, 3016, modelled]
      - [NT, 768, 3072, 768, 1, 1, 640.4, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 1270, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 1429, modelled]
      - [NT, 2048, 128, 1536, 1, 5, 179.9, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.43, 2.649, 1.766, 0.6755, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 2.945e+04, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 3.027e+04, modelled]
      - [NN, 6144, 48, 6144, 1, 5, 1198, modelled]
      - [NN, 1536, 128, 2048, 1, 3, 217.1, modelled]
      - [NN, 1536, 1536, 1536, 1, 1, 1708, modelled]
      - [NN, 3072, 768, 128, 1, 1, 156.3, modelled]
      - [NN, 128, 128, 64, 512, 1, 350.6, modelled]
      - [NN, 512, 512, 64, 96, 1, 881.5, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.43, 2.649, 1.766, 0.6755, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 3, 1489, modelled]
      - [NT, 2048, 64, 768, 1, 5, 72.59, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.43, 2.649, 1.766, 0.6755, 1.1, 2, 1]
    Entries:
      - [TN, 8192, 8192, 8192, 1, 1, 2.324e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 1.019e+05, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 573, modelled]
      - [TN, 1001, 999, 1003, 1, 3, 555.6, modelled]
      - [TN, 50257, 512, 768, 1, 1, 8553, modelled]
      - [TN, 4096, 48, 1024, 1, 5, 165.6, modelled]
      - [TN, 3072, 128, 1536, 1, 3, 331.3, modelled]
      - [TN, 4096, 256, 2048, 1, 3, 1054, modelled]
      - [TN, 128, 1536, 4096, 1, 3, 415.4, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.43, 2.649, 1.766, 0.6755, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.8667, 1.56, 0.6239, 0.1119, 1.1, 2, 1]
    Entries:
      - [NN, 512, 512, 512, 1, 1, 78.1, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 231.9, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 439.2, modelled]
      - [NN, 35, 8457, 4096, 1, 2, 1282, modelled]
      - [NN, 676, 32, 4800, 1, 12, 89.63, modelled]
      - [NN, 32, 32, 32, 20000, 1, 940, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 2467, modelled]
      - [NN, 128, 128, 128, 1, 4, 8.581, modelled]
      - [NN, 1024, 24, 4096, 1, 8, 107.1, modelled]
      - [NN, 8192, 32, 4096, 1, 2, 763.9, modelled]
      - [NN, 1536, 96, 1024, 1, 1, 100.7, modelled]
      - [NN, 4096, 256, 1024, 1, 1, 568.5, modelled]
      - [NN, 768, 16, 512, 1, 8, 16.42, modelled]
      - [NN, 768, 64, 1024, 1, 4, 40.59, modelled]
      - [NN, 768, 128, 768, 1, 2, 53.18, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [32, 32, 32]
    Waves: [1, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.8667, 1.56, 0.6239, 0.1119, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 32, 512, 1, 4, 36.18, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [32, 32, 32]
    Waves: [1, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.8667, 1.56, 0.6239, 0.1119, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 60, 752.1, modelled]
      - [TN, 197, 197, 64, 384, 1, 819.2, modelled]
      - [TN, 3072, 24, 1024, 1, 2, 81.59, modelled]
      - [TN, 1024, 32, 1536, 1, 7, 47.78, modelled]
      - [TN, 4096, 96, 8192, 1, 3, 1807, modelled]
      - [TN, 256, 256, 256, 1, 1, 19.04, modelled]
      - [TN, 64, 3072, 1024, 1, 1, 125, modelled]
      - [TN, 64, 512, 512, 96, 1, 965.5, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [32, 32, 32]
    Waves: [1, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.8667, 1.56, 0.6239, 0.1119, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [128, 8, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [16, 2, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.8667, 0.8302, 0.5535, 0.1119, 1.1, 2, 1]
    Entries:
      - [NN, 512, 8, 500000, 1, 60, 4061, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 531.4, modelled]
      - [NN, 2048, 1, 1536, 1, 14, 55.28, modelled]
      - [NN, 1024, 2, 1024, 1, 13, 22.49, modelled]
      - [NN, 1024, 4, 2048, 1, 15, 39.82, modelled]
      - [NN, 4096, 8, 1536, 1, 7, 110.8, modelled]
      - [NN, 3072, 16, 3072, 1, 5, 199.4, modelled]
      - [NN, 512, 4, 1024, 1, 16, 14.58, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [128, 8, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [16, 2, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.8667, 0.8302, 0.5535, 0.1119, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 4, 768, 1, 7, 31.48, modelled]
      - [NT, 2048, 16, 768, 1, 7, 43.36, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [128, 8, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [16, 2, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.8667, 0.8302, 0.5535, 0.1119, 1.1, 2, 1]
    Entries:
      - [TN, 14336, 8, 4096, 1, 5, 1023, modelled]
      - [TN, 4096, 16, 14336, 1, 3, 1266, modelled]
      - [TN, 67, 17, 13, 1, 1, 3.823, modelled]
      - [TN, 1024, 16, 1536, 1, 12, 43.51, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [128, 8, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [16, 2, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.8667, 0.8302, 0.5535, 0.1119, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [8, 2, 512]
    Waves: [4, 1, 2, 1]
    Lanes: [1, 1, 32]
    OffsetBits: 64
    Cost: [2, 0.7874, 0.4075, 0.4075, 0.0327, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 238.3, modelled]
      - [TN, 16, 16, 1000000, 1, 10, 555.3, modelled]
      - [TN, 3072, 1, 6144, 1, 1, 267.9, modelled]
      - [TN, 8192, 2, 4096, 1, 1, 474.3, modelled]
      - [TN, 4096, 4, 1024, 1, 1, 65.31, modelled]
      - [TN, 1024, 8, 1024, 1, 1, 21.69, modelled]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.8667, 0.4755, 0.317, 0.1119, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 989.8, modelled]
      - [NN, 9, 9, 9, 200000, 1, 2091, modelled]
      - [NN, 16, 16, 16, 100000, 1, 1672, modelled]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.8667, 0.4755, 0.317, 0.1119, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.8667, 0.4755, 0.317, 0.1119, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.8667, 0.4755, 0.317, 0.1119, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.43, 4.823, 3.215, 0.6755, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.9472, 4.075, 1.63, 0.1925, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1.116e+05, modelled]
      - [NN, 512, 512, 512, 1, 2, 275.2, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 711.5, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 1.125e+05, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 1170, modelled]
      - [NN, 35, 8457, 4096, 1, 1, 4059, modelled]
      - [NN, 676, 32, 4800, 1, 5, 224.6, modelled]
      - [NN, 32, 32, 32, 20000, 1, 2097, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 7421, modelled]
      - [NN, 8192, 32, 4096, 1, 4, 2103, modelled]
      - [NN, 1536, 96, 1024, 1, 4, 298.5, modelled]
      - [NN, 1536, 128, 2048, 1, 3, 746.4, modelled]
      - [NN, 4096, 256, 1024, 1, 1, 1815, modelled]
      - [NN, 768, 128, 768, 1, 2, 156.6, modelled]
      - [NN, 1536, 1536, 1536, 1, 1, 6043, modelled]
      - [NN, 3072, 768, 128, 1, 1, 530.5, modelled]
      - [NN, 128, 128, 64, 512, 1, 1062, modelled]
      - [NN, 512, 512, 64, 96, 1, 2966, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [32, 32, 32]
    Waves: [1, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.9472, 4.075, 1.63, 0.1925, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 1.275e+04, modelled]
      - [NT, 768, 3072, 768, 1, 1, 2732, modelled]
      - [NT, 2047, 511, 3001, 1, 1, 4845, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 4106, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 6460, modelled]
      - [NT, 2048, 32, 512, 1, 2, 80.95, modelled]
      - [NT, 2048, 64, 768, 1, 1, 194.2, modelled]
      - [NT, 2048, 128, 1536, 1, 3, 672.6, modelled]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [32, 32, 32]
    Waves: [1, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.9472, 4.075, 1.63, 0.1925, 1.1, 2, 1]
    Entries:
      - [TN, 8192, 8192, 8192, 1, 1, 8.915e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 3.9e+05, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 1810, modelled]
      - [TN, 50257, 512, 768, 1, 1, 3.234e+04, modelled]
      - [TN, 64, 64, 262144, 1, 30, 1998, modelled]
      - [TN, 197, 197, 64, 384, 1, 2288, modelled]
      - [TN, 1024, 32, 1536, 1, 7, 118.1, modelled]
      - [TN, 4096, 96, 8192, 1, 4, 5483, modelled]
      - [TN, 3072, 128, 1536, 1, 3, 1085, modelled]
      - [TN, 4096, 256, 2048, 1, 1, 3616, modelled]
      - [TN, 64, 3072, 1024, 1, 1, 387.1, modelled]
      - [TN, 128, 1536, 4096, 1, 3, 1422, modelled]
      - [TN, 64, 512, 512, 96, 1, 2805, modelled]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [32, 32, 32]
    Waves: [1, 2, 1, 1]
    Lanes: [8, 4, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.9472, 4.075, 1.63, 0.1925, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [128, 8, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [16, 2, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.9472, 1.494, 0.9962, 0.1925, 1.1, 2, 1]
    Entries:
      - [NN, 512, 8, 500000, 1, 30, 8019, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 1053, modelled]
      - [NN, 128, 128, 128, 1, 4, 13.33, modelled]
      - [NN, 2048, 1, 1536, 1, 7, 104.2, modelled]
      - [NN, 1024, 2, 1024, 1, 13, 39.49, modelled]
      - [NN, 1024, 4, 2048, 1, 15, 73.32, modelled]
      - [NN, 4096, 8, 1536, 1, 3, 215, modelled]
      - [NN, 3072, 16, 3072, 1, 5, 388.9, modelled]
      - [NN, 1024, 24, 4096, 1, 5, 222, modelled]
      - [NN, 6144, 48, 6144, 1, 4, 3374, modelled]
      - [NN, 512, 4, 1024, 1, 16, 23.98, modelled]
      - [NN, 768, 16, 512, 1, 6, 27.26, modelled]
      - [NN, 768, 64, 1024, 1, 5, 108.5, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [128, 8, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [16, 2, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.9472, 1.494, 0.9962, 0.1925, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 4, 768, 1, 5, 56.98, modelled]
      - [NT, 2048, 16, 768, 1, 3, 79.46, modelled]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [128, 8, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [16, 2, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.9472, 1.494, 0.9962, 0.1925, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 1, 1810, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 1923, modelled]
      - [TN, 4096, 16, 14336, 1, 5, 2410, modelled]
      - [TN, 67, 17, 13, 1, 1, 4.716, modelled]
      - [TN, 1024, 16, 1536, 1, 7, 76.83, modelled]
      - [TN, 3072, 24, 1024, 1, 5, 185.8, modelled]
      - [TN, 4096, 48, 1024, 1, 1, 398.8, modelled]
      - [TN, 256, 256, 256, 1, 1, 43.12, modelled]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [128, 8, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [16, 2, 1]
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.9472, 1.494, 0.9962, 0.1925, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [8, 2, 512]
    Waves: [4, 1, 2, 1]
    Lanes: [1, 1, 32]
    OffsetBits: 64
    Cost: [2, 0.7887, 0.8101, 0.8101, 0.03396, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 475, modelled]
      - [TN, 16, 16, 1000000, 1, 5, 1135, modelled]
      - [TN, 3072, 1, 6144, 1, 1, 534, modelled]
      - [TN, 8192, 2, 4096, 1, 1, 947.4, modelled]
      - [TN, 4096, 4, 1024, 1, 1, 129.8, modelled]
      - [TN, 1024, 8, 1024, 1, 1, 42.22, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.9472, 0.6566, 0.4377, 0.1925, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 1764, modelled]
      - [NN, 9, 9, 9, 200000, 1, 3058, modelled]
      - [NN, 16, 16, 16, 100000, 1, 2806, modelled]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.9472, 0.6566, 0.4377, 0.1925, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.9472, 0.6566, 0.4377, 0.1925, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.9472, 0.6566, 0.4377, 0.1925, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.9472, 2.151, 1.434, 0.1925, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 128, 32]
    Waves: [2, 4, 1, 1]
    Instruction: matrix
    Cost: [2, 1.43, 0.8604, 0.8604, 0.6755, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 4107, modelled]
      - [NN, 4096, 256, 1024, 1, 1, 91.86, modelled]
      - [NN, 1536, 1536, 1536, 1, 1, 247.1, modelled]
      - [NN, 3072, 768, 128, 1, 1, 34.59, modelled]
      - [NN, 128, 128, 64, 512, 1, 131.6, modelled]
      - [NN, 512, 512, 64, 96, 1, 274.9, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [128, 128, 32]
    Waves: [2, 4, 1, 1]
    Instruction: matrix
    Cost: [2, 1.43, 0.8604, 0.8604, 0.6755, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 564.7, modelled]
      - [NT, 768, 3072, 768, 1, 1, 130.4, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 559.3, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 323.3, modelled]
      - [NT, 2048, 128, 1536, 1, 2, 57.03, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [128, 128, 32]
    Waves: [2, 4, 1, 1]
    Instruction: matrix
    Cost: [2, 1.43, 0.8604, 0.8604, 0.6755, 1.1, 2, 1]
    Entries:
      - [TN, 8192, 8192, 8192, 1, 1, 3.227e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 1.419e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 86.25, modelled]
      - [TN, 50257, 512, 768, 1, 1, 1328, modelled]
      - [TN, 197, 197, 64, 384, 1, 246.9, modelled]
      - [TN, 4096, 96, 8192, 1, 1, 414.3, modelled]
      - [TN, 3072, 128, 1536, 1, 1, 74.47, modelled]
      - [TN, 4096, 256, 2048, 1, 1, 178.1, modelled]
      - [TN, 128, 1536, 4096, 1, 3, 95.04, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [128, 128, 32]
    Waves: [2, 4, 1, 1]
    Instruction: matrix
    Cost: [2, 1.43, 0.8604, 0.8604, 0.6755, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [2, 0.9472, 1.034, 0.6893, 0.1925, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 1.033e+04, modelled]
      - [NN, 35, 8457, 4096, 1, 3, 473.1, modelled]
      - [NN, 676, 32, 4800, 1, 10, 55.55, modelled]
      - [NN, 32, 32, 32, 20000, 1, 696.5, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [2, 0.9472, 1.034, 0.6893, 0.1925, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 2, 559.6, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [2, 0.9472, 1.034, 0.6893, 0.1925, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 1, 194.8, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    LdsOutput: 1
    Stages: 1
    Cost: [2, 0.9472, 1.034, 0.6893, 0.1925, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    Cost: [2, 0.8264, 0.3094, 0.2063, 0.0717, 1.1, 2, 1]
    Entries:
      - [NN, 512, 512, 512, 1, 1, 20.93, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 54.09, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 161.3, modelled]
      - [NN, 512, 8, 500000, 1, 10, 1947, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 342.6, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 717.1, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.566, modelled]
      - [NN, 2048, 1, 1536, 1, 1, 26.95, modelled]
      - [NN, 1024, 2, 1024, 1, 1, 12.19, modelled]
      - [NN, 1024, 4, 2048, 1, 5, 20.52, modelled]
      - [NN, 4096, 8, 1536, 1, 1, 50.08, modelled]
      - [NN, 3072, 16, 3072, 1, 1, 76.13, modelled]
      - [NN, 1024, 24, 4096, 1, 2, 41.12, modelled]
      - [NN, 8192, 32, 4096, 1, 1, 279.9, modelled]
      - [NN, 6144, 48, 6144, 1, 1, 346.4, modelled]
      - [NN, 1536, 96, 1024, 1, 1, 24.18, modelled]
      - [NN, 1536, 128, 2048, 1, 1, 55.77, modelled]
      - [NN, 512, 4, 1024, 1, 8, 8.688, modelled]
      - [NN, 768, 16, 512, 1, 1, 6.796, modelled]
      - [NN, 768, 64, 1024, 1, 1, 13.05, modelled]
      - [NN, 768, 128, 768, 1, 1, 15.33, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.8264, 1.091, 0.727, 0.0717, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    Cost: [2, 0.8264, 0.3094, 0.2063, 0.0717, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 16, 768, 1, 1, 14.91, modelled]
      - [NT, 2048, 32, 512, 1, 1, 11.56, modelled]
      - [NT, 2048, 64, 768, 1, 1, 20.76, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.8264, 1.091, 0.727, 0.0717, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 4, 768, 1, 2, 20.75, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    Cost: [2, 0.8264, 0.3094, 0.2063, 0.0717, 1.1, 2, 1]
    Entries:
      - [TN, 14336, 8, 4096, 1, 1, 443.7, modelled]
      - [TN, 4096, 16, 14336, 1, 1, 448.5, modelled]
      - [TN, 64, 64, 262144, 1, 20, 273.3, modelled]
      - [TN, 16, 16, 1000000, 1, 80, 259.7, modelled]
      - [TN, 4096, 4, 1024, 1, 1, 34.04, modelled]
      - [TN, 1024, 8, 1024, 1, 1, 12.26, modelled]
      - [TN, 1024, 16, 1536, 1, 1, 17.24, modelled]
      - [TN, 3072, 24, 1024, 1, 1, 30.35, modelled]
      - [TN, 1024, 32, 1536, 1, 1, 17.47, modelled]
      - [TN, 4096, 48, 1024, 1, 1, 42.62, modelled]
      - [TN, 256, 256, 256, 1, 1, 5.089, modelled]
      - [TN, 64, 3072, 1024, 1, 1, 36.83, modelled]
      - [TN, 64, 512, 512, 96, 1, 296, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.8264, 1.091, 0.727, 0.0717, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 4.077, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    Cost: [2, 0.8264, 0.3094, 0.2063, 0.0717, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [64, 16, 64]
    Waves: [2, 1, 2, 1]
    Instruction: matrix
    LoadBytes: [1, 1]
    Cost: [2, 0.8264, 1.091, 0.727, 0.0717, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [8, 2, 512]
    Waves: [4, 1, 2, 1]
    Lanes: [1, 1, 32]
    OffsetBits: 64
    Cost: [2, 0.7868, 0.3069, 0.3069, 0.03208, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 123.6, modelled]
      - [TN, 3072, 1, 6144, 1, 1, 138.7, modelled]
      - [TN, 8192, 2, 4096, 1, 1, 244.7, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.8264, 0.5208, 0.3472, 0.0717, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 795.1, modelled]
      - [NN, 9, 9, 9, 200000, 1, 1905, modelled]
      - [NN, 16, 16, 16, 100000, 1, 1297, modelled]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.8264, 0.5208, 0.3472, 0.0717, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.8264, 0.5208, 0.3472, 0.0717, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.8264, 0.5208, 0.3472, 0.0717, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.9472, 2.151, 1.434, 0.1925, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 4.256e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 3.369e+05, modelled]
      - [NT, 2048, 2048, 2048, 1, 1, 5395, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 1.476e+05, modelled]
      - [NN, 512, 512, 512, 1, 1, 117.8, modelled]
      - [TN, 1024, 1024, 1024, 1, 2, 759.9, modelled]
      - [NT, 768, 3072, 768, 1, 1, 1162, modelled]
      - [NN, 1760, 128, 1760, 1, 2, 282, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 4.282e+04, modelled]
      - [TN, 1001, 999, 1003, 1, 2, 758, modelled]
      - [NT, 2047, 511, 3001, 1, 4, 2095, modelled]
      - [TN, 50257, 512, 768, 1, 1, 1.224e+04, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 786.2, modelled]
      - [NN, 35, 8457, 4096, 1, 3, 1524, modelled]
      - [TN, 64, 64, 262144, 1, 120, 736.9, modelled]
      - [NN, 512, 8, 500000, 1, 15, 1.021e+04, modelled]
      - [NN, 676, 32, 4800, 1, 10, 157.6, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 1530, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 792.2, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 2696, modelled]
      - [TN, 197, 197, 64, 384, 1, 1064, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 2776, modelled]
      - [NN, 128, 128, 128, 1, 8, 10.83, modelled]
      - [NN, 2048, 1, 1536, 1, 11, 139.3, modelled]
      - [NN, 1024, 2, 1024, 1, 22, 51.99, modelled]
      - [NN, 1024, 4, 2048, 1, 15, 95.39, modelled]
      - [NN, 4096, 8, 1536, 1, 5, 278.9, modelled]
      - [NN, 3072, 16, 3072, 1, 5, 393.6, modelled]
      - [NN, 1024, 24, 4096, 1, 7, 190, modelled]
      - [NN, 8192, 32, 4096, 1, 4, 1453, modelled]
      - [NN, 6144, 48, 6144, 1, 2, 1657, modelled]
      - [TN, 4096, 48, 1024, 1, 5, 207.1, modelled]
      - [NN, 1536, 96, 1024, 1, 5, 150.1, modelled]
      - [TN, 4096, 96, 8192, 1, 4, 2857, modelled]
      - [NN, 1536, 128, 2048, 1, 5, 282, modelled]
      - [TN, 3072, 128, 1536, 1, 2, 430.9, modelled]
      - [NN, 4096, 256, 1024, 1, 2, 760.6, modelled]
      - [TN, 4096, 256, 2048, 1, 2, 1460, modelled]
      - [NT, 2048, 4, 768, 1, 7, 75.65, modelled]
      - [NN, 512, 4, 1024, 1, 13, 30.01, modelled]
      - [NT, 2048, 16, 768, 1, 7, 79.99, modelled]
      - [NN, 768, 16, 512, 1, 8, 26.9, modelled]
      - [NT, 2048, 32, 512, 1, 3, 63.4, modelled]
      - [NT, 2048, 64, 768, 1, 3, 92.78, modelled]
      - [NN, 768, 64, 1024, 1, 10, 51.58, modelled]
      - [NT, 2048, 128, 1536, 1, 3, 295.4, modelled]
      - [NN, 768, 128, 768, 1, 5, 65.7, modelled]
      - [TN, 256, 256, 256, 1, 4, 25.88, modelled]
      - [TN, 64, 3072, 1024, 1, 5, 158.8, modelled]
      - [TN, 128, 1536, 4096, 1, 5, 534.3, modelled]
      - [NN, 1536, 1536, 1536, 1, 1, 2316, modelled]
      - [NN, 3072, 768, 128, 1, 1, 200.2, modelled]
      - [NN, 128, 128, 64, 512, 1, 378.8, modelled]
      - [NN, 512, 512, 64, 96, 1, 1069, modelled]
      - [TN, 64, 512, 512, 96, 1, 1080, modelled]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [8, 2, 512]
    Waves: [4, 1, 2, 1]
    Lanes: [1, 1, 32]
    OffsetBits: 64
    Cost: [2, 0.7868, 0.3069, 0.3069, 0.03208, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 123.6, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 625.2, modelled]
      - [TN, 4096, 16, 14336, 1, 1, 1010, modelled]
      - [TN, 16, 16, 1000000, 1, 10, 337, modelled]
      - [TN, 3072, 1, 6144, 1, 1, 138.7, modelled]
      - [TN, 8192, 2, 4096, 1, 1, 244.7, modelled]
      - [TN, 4096, 4, 1024, 1, 1, 37.18, modelled]
      - [TN, 1024, 8, 1024, 1, 1, 14.73, modelled]
      - [TN, 1024, 16, 1536, 1, 1, 31.82, modelled]
      - [TN, 3072, 24, 1024, 1, 1, 90.21, modelled]
      - [TN, 1024, 32, 1536, 1, 1, 57.51, modelled]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.8264, 0.5208, 0.3472, 0.0717, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 795.1, modelled]
      - [NN, 9, 9, 9, 200000, 1, 1905, modelled]
      - [NN, 16, 16, 16, 100000, 1, 1297, modelled]
      - [NN, 32, 32, 32, 20000, 1, 1631, modelled]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.8264, 0.5208, 0.3472, 0.0717, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.8264, 0.5208, 0.3472, 0.0717, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 5.256, modelled]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    LoadBytes: [1, 1]
    Cost: [2, 0.8264, 0.5208, 0.3472, 0.0717, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.8667, 3.094, 2.063, 0.1119, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 6.157e+04, modelled]
      - [TN, 1001, 999, 1003, 1, 2, 1063, modelled]
      - [NT, 2047, 511, 3001, 1, 4, 2959, modelled]
      - [NN, 35, 8457, 4096, 1, 3, 2142, modelled]
      - [NN, 676, 32, 4800, 1, 10, 218.5, modelled]
      - [NN, 4, 4, 4, 1000000, 1, 6.361e+04, modelled]
      - [NN, 9, 9, 9, 200000, 1, 1.273e+04, modelled]
      - [TN, 67, 17, 13, 1, 1, 6.519, modelled]
      - [NT, 2048, 4, 768, 1, 10, 103.4, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [128, 128, 32]
    Waves: [2, 4, 1, 1]
    Instruction: matrix
    Cost: [2, 1.108, 0.4629, 0.4629, 0.3535, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1778, modelled]
      - [NN, 512, 512, 512, 1, 1, 14.87, modelled]
      - [NN, 1760, 128, 1760, 1, 2, 40.04, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 115, modelled]
      - [NN, 512, 8, 500000, 1, 20, 1257, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 360.8, modelled]
      - [NN, 16, 16, 16, 100000, 1, 2883, modelled]
      - [NN, 32, 32, 32, 20000, 1, 708.6, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 428.3, modelled]
      - [NN, 128, 128, 128, 1, 1, 5.708, modelled]
      - [NN, 2048, 1, 1536, 1, 5, 20.56, modelled]
      - [NN, 1024, 2, 1024, 1, 8, 11.01, modelled]
      - [NN, 1024, 4, 2048, 1, 10, 16.49, modelled]
      - [NN, 4096, 8, 1536, 1, 2, 40.67, modelled]
      - [NN, 3072, 16, 3072, 1, 3, 56.93, modelled]
      - [NN, 1024, 24, 4096, 1, 5, 31.28, modelled]
      - [NN, 8192, 32, 4096, 1, 1, 186.2, modelled]
      - [NN, 6144, 48, 6144, 1, 3, 222.8, modelled]
      - [NN, 1536, 96, 1024, 1, 1, 25.48, modelled]
      - [NN, 1536, 128, 2048, 1, 3, 40.54, modelled]
      - [NN, 4096, 256, 1024, 1, 1, 48.26, modelled]
      - [NN, 512, 4, 1024, 1, 8, 8.62, modelled]
      - [NN, 768, 16, 512, 1, 4, 9.284, modelled]
      - [NN, 768, 64, 1024, 1, 4, 16.3, modelled]
      - [NN, 768, 128, 768, 1, 2, 18.66, modelled]
      - [NN, 1536, 1536, 1536, 1, 1, 116, modelled]
      - [NN, 3072, 768, 128, 1, 1, 38.39, modelled]
      - [NN, 128, 128, 64, 512, 1, 151.4, modelled]
      - [NN, 512, 512, 64, 96, 1, 383.9, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [128, 128, 32]
    Waves: [2, 4, 1, 1]
    Instruction: matrix
    Cost: [2, 1.108, 0.4629, 0.4629, 0.3535, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 315.5, modelled]
      - [NT, 768, 3072, 768, 1, 1, 82.01, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 958.6, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 294.1, modelled]
      - [NT, 2048, 16, 768, 1, 2, 16.52, modelled]
      - [NT, 2048, 32, 512, 1, 1, 14.48, modelled]
      - [NT, 2048, 64, 768, 1, 1, 20.46, modelled]
      - [NT, 2048, 128, 1536, 1, 1, 38.11, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [128, 128, 32]
    Waves: [2, 4, 1, 1]
    Instruction: matrix
    Cost: [2, 1.108, 0.4629, 0.4629, 0.3535, 1.1, 2, 1]
    Entries:
      - [TN, 8192, 8192, 8192, 1, 1, 1.744e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 7722, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 51.93, modelled]
      - [TN, 50257, 512, 768, 1, 1, 864.8, modelled]
      - [TN, 4096, 1, 4096, 1, 1, 113.4, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 361.6, modelled]
      - [TN, 4096, 16, 14336, 1, 1, 390.9, modelled]
      - [TN, 64, 64, 262144, 1, 40, 206, modelled]
      - [TN, 16, 16, 1000000, 1, 40, 535.5, modelled]
      - [TN, 197, 197, 64, 384, 1, 277.7, modelled]
      - [TN, 3072, 1, 6144, 1, 5, 118.2, modelled]
      - [TN, 8192, 2, 4096, 1, 3, 210.6, modelled]
      - [TN, 4096, 4, 1024, 1, 1, 30.59, modelled]
      - [TN, 1024, 8, 1024, 1, 5, 12.36, modelled]
      - [TN, 1024, 16, 1536, 1, 5, 16.46, modelled]
      - [TN, 3072, 24, 1024, 1, 1, 28.42, modelled]
      - [TN, 1024, 32, 1536, 1, 5, 18.74, modelled]
      - [TN, 4096, 48, 1024, 1, 1, 32.39, modelled]
      - [TN, 4096, 96, 8192, 1, 1, 229.7, modelled]
      - [TN, 3072, 128, 1536, 1, 1, 43.97, modelled]
      - [TN, 4096, 256, 2048, 1, 1, 102.9, modelled]
      - [TN, 256, 256, 256, 1, 1, 8.465, modelled]
      - [TN, 64, 3072, 1024, 1, 1, 29.49, modelled]
      - [TN, 128, 1536, 4096, 1, 3, 62.06, modelled]
      - [TN, 64, 512, 512, 96, 1, 203.2, modelled]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [128, 128, 32]
    Waves: [2, 4, 1, 1]
    Instruction: matrix
    Cost: [2, 1.108, 0.4629, 0.4629, 0.3535, 1.1, 2, 1]
