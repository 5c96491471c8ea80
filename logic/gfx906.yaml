# Written by gemmsmith tune. Entries: layout, m, n, k, batch, split, microseconds, basis.
Version: 1
Arch: gfx906
Device:
  Name: "Instinct MI50"
  Units: 60
  Gigahertz: 1.725
  GigabytesPerSecond: 1024
  CacheKilobytes: 4096
Costs: modelled
Kernels:
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.7988, 0.5983, 0.5983, 0.258, 1.1, 2, 1]
    Entries:
      - [NN, 512, 8, 500000, 1, 60, 1717, modelled]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7617, 0.32, 0.32, 0.06609, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 299.1, modelled]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8916, 0.4754, 0.4754, 0.1959, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 536.8, modelled]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.021, 0.8209, 0.8209, 0.3258, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 562.8, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [128, 128, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.912, 1.459, 2.917, 1.216, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1.388e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.065e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 4.628e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 6.168e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 2.659e+04, modelled]
      - [NN, 2048, 2048, 2048, 1, 3, 1814, modelled]
      - [NN, 512, 512, 512, 1, 3, 48.16, modelled]
      - [NN, 1760, 128, 1760, 1, 4, 105.6, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.021, 0.4522, 0.9043, 0.3258, 1.1, 2, 1]
    Entries:
      - [NN, 1024, 1024, 1024, 1, 2, 288.2, modelled]
      - [NN, 64, 64, 262144, 1, 120, 306.9, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 1124, modelled]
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
    Cost: [2, 1.021, 0.5217, 1.043, 0.3258, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 1.902e+04, modelled]
      - [NN, 35, 8457, 4096, 1, 4, 649, modelled]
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
    Cost: [2, 0.873, 0.9229, 0.9229, 0.1774, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 13, 161.8, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 205.6, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7988, 0.6075, 0.6075, 0.258, 1.1, 2, 1]
    Entries:
      - [NN, 7680, 32, 2560, 1, 2, 237.6, modelled]
      - [NN, 676, 32, 4800, 1, 8, 46, modelled]
      - [NN, 32, 32, 32, 20000, 1, 424.2, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7432, 0.6725, 0.6725, 0.1188, 1.1, 2, 1]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 5.603, modelled]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7617, 0.32, 0.32, 0.06609, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.021, 0.8209, 0.8209, 0.3258, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [128, 128, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.912, 1.431, 2.861, 1.216, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 3, 1782, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1.362e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.044e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 4.54e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 6.05e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 2.608e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 5, 283.9, modelled]
      - [NT, 768, 3072, 768, 1, 2, 409.1, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 589, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 880.8, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.021, 0.5217, 1.043, 0.3258, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 120, 337.2, modelled]
      - [NT, 2047, 511, 3001, 1, 3, 903.1, modelled]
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
    Cost: [2, 0.873, 0.9229, 0.9229, 0.1774, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 13, 161.8, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7988, 0.5797, 0.5797, 0.258, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.727, 0.3386, 0.3386, 0.0313, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 92.25, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 426.7, modelled]
      - [TN, 16, 16, 1000000, 1, 30, 233.9, modelled]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7617, 0.32, 0.32, 0.06609, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.021, 0.8209, 0.8209, 0.3258, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [128, 128, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.912, 1.486, 2.973, 1.216, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 1.415e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.085e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 4.716e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 6.285e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 2.709e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 5, 292.9, modelled]
      - [TN, 2048, 2048, 2048, 1, 3, 1846, modelled]
      - [TN, 50257, 512, 768, 1, 1, 4036, modelled]
      - [TN, 197, 197, 64, 384, 1, 375.8, modelled]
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
    Cost: [2, 1.021, 0.5217, 1.043, 0.3258, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 179, 345.4, modelled]
      - [TN, 1001, 999, 1003, 1, 3, 324.4, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.873, 0.9229, 0.9229, 0.1774, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 11, 168.3, modelled]
      - [TN, 4096, 16, 14336, 1, 11, 552.2, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7988, 0.6354, 0.6354, 0.258, 1.1, 2, 1]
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
    Cost: [2, 0.7432, 0.6725, 0.6725, 0.1188, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.622, modelled]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7988, 0.4128, 0.4128, 0.1032, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [128, 128, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.912, 1.459, 2.917, 1.216, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1.388e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.065e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 4.628e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 6.168e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 2.659e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 5, 288.4, modelled]
      - [TT, 2048, 2048, 2048, 1, 3, 1814, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.021, 0.5217, 1.043, 0.3258, 1.1, 2, 1]
    Entries:
      - [TT, 64, 64, 262144, 1, 179, 341.2, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.873, 0.8116, 0.8116, 0.1774, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 13, 152.7, modelled]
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
    Cost: [2, 0.7988, 0.7467, 0.7467, 0.258, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7432, 0.6725, 0.6725, 0.1188, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.021, 1.34, 1.34, 0.3258, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.873, 0.8209, 0.8209, 0.4435, 1.1, 2, 1]
    Entries:
      - [NN, 512, 8, 500000, 1, 30, 2956, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7988, 0.3386, 0.3386, 0.1032, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 489.4, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.059, 0.538, 0.538, 0.3629, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 756.8, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.318, 0.9693, 0.9693, 0.6226, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 902.4, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [96, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.615, 1.194, 2.388, 0.9194, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 2.905e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 2.321e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 1.01e+05, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 1.366e+05, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 5.794e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 492.5, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 3798, modelled]
      - [NN, 512, 512, 512, 1, 1, 89.28, modelled]
      - [NN, 1760, 128, 1760, 1, 3, 201.5, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.318, 0.4661, 0.9322, 0.6226, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 180, 620.5, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 3.397e+04, modelled]
      - [NN, 35, 8457, 4096, 1, 4, 1169, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 2307, modelled]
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
    Cost: [2, 0.873, 0.429, 0.858, 0.1774, 1.1, 2, 1]
    Entries:
      - [NN, 32, 32, 32, 20000, 1, 855.4, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.021, 1.414, 1.414, 0.3258, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 11, 277.3, modelled]
      - [NN, 7680, 32, 2560, 1, 3, 531.1, modelled]
      - [NN, 676, 32, 4800, 1, 15, 104.6, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 376.6, modelled]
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
    Cost: [2, 1.021, 1.517, 1.517, 0.3258, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7617, 0.9507, 0.9507, 0.1652, 1.1, 2, 1]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 6.937, modelled]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.873, 0.8209, 0.8209, 0.4435, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.059, 0.538, 0.538, 0.3629, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [96, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.615, 1.185, 2.37, 0.9194, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 3769, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 2.882e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 2.303e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 1.002e+05, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 1.355e+05, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 5.749e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 488.7, modelled]
      - [NT, 768, 3072, 768, 1, 1, 842.1, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 1252, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 1857, modelled]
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
    Cost: [2, 1.318, 0.4661, 0.9322, 0.6226, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 180, 611.6, modelled]
      - [NT, 2047, 511, 3001, 1, 3, 1625, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.021, 1.517, 1.517, 0.3258, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 11, 290.2, modelled]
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
    Cost: [2, 0.7617, 1.043, 1.043, 0.1652, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [8, 1, 512]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.7258, 0.6725, 0.6725, 0.03014, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 155.6, modelled]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.7293, 0.5983, 0.5983, 0.03362, 1.1, 2, 1]
    Entries:
      - [TN, 14336, 8, 4096, 1, 1, 830.1, modelled]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7988, 0.3386, 0.3386, 0.1032, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [96, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.615, 1.208, 2.416, 0.9194, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 2.938e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 2.348e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 1.022e+05, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 1.381e+05, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 5.861e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 498.2, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 3842, modelled]
      - [TN, 50257, 512, 768, 1, 1, 8467, modelled]
      - [TN, 197, 197, 64, 384, 1, 883.6, modelled]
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
    Cost: [2, 1.318, 0.4661, 0.9322, 0.6226, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 120, 631.9, modelled]
      - [TN, 1001, 999, 1003, 1, 3, 590.4, modelled]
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
    Cost: [2, 0.873, 0.429, 0.858, 0.1774, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.664, modelled]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.021, 1.517, 1.517, 0.3258, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 11, 294.5, modelled]
      - [TN, 4096, 16, 14336, 1, 11, 970.7, modelled]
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
    Cost: [2, 0.7617, 1.043, 1.043, 0.1652, 1.1, 2, 1]
    Entries:
      - [TN, 16, 16, 1000000, 1, 180, 406.5, modelled]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.873, 0.4499, 0.4499, 0.1774, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [96, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.615, 1.199, 2.398, 0.9194, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 2.916e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 2.33e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 1.014e+05, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 1.371e+05, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 5.816e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 494.4, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 3813, modelled]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.318, 0.4661, 0.9322, 0.6226, 1.1, 2, 1]
    Entries:
      - [TT, 64, 64, 262144, 1, 180, 620.5, modelled]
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
    Cost: [2, 0.873, 0.429, 0.858, 0.1774, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.021, 1.517, 1.517, 0.3258, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 11, 294.5, modelled]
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
    Cost: [2, 0.7617, 1.043, 1.043, 0.1652, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.318, 2.379, 2.379, 0.6226, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7432, 0.3478, 0.3478, 0.04754, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 243.7, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8081, 0.5171, 0.5171, 0.1125, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 472.2, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.873, 0.8951, 0.8951, 0.1774, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 479.9, modelled]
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
    Cost: [2, 1.318, 3.214, 3.214, 0.6226, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 8297, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 6.378e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 2.765e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 3.685e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 1.591e+04, modelled]
      - [NN, 2048, 2048, 2048, 1, 2, 1143, modelled]
      - [NN, 1760, 128, 1760, 1, 8, 70.72, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LdsOrder: depth
    Cost: [2, 0.873, 1.09, 1.09, 0.1774, 1.1, 2, 1]
    Entries:
      - [NN, 1024, 1024, 1024, 1, 2, 188.3, modelled]
      - [NN, 64, 64, 262144, 1, 179, 187.2, modelled]
      - [NN, 512, 512, 512, 1, 2, 36.52, modelled]
      - [NN, 7680, 32, 2560, 1, 3, 202.9, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 692.4, modelled]
      - [NN, 128, 128, 128, 1, 4, 6.867, modelled]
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
    Cost: [2, 0.873, 1.414, 1.414, 0.1774, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 1.345e+04, modelled]
      - [NN, 35, 8457, 4096, 1, 4, 453.2, modelled]
      - [NN, 676, 32, 4800, 1, 15, 53.02, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7988, 1.489, 1.489, 0.1032, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 13, 123.2, modelled]
      - [NN, 512, 8, 500000, 1, 105, 1680, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 226.5, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7988, 1.841, 1.841, 0.1032, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7617, 0.8209, 0.8209, 0.1652, 1.1, 2, 1]
    Entries:
      - [NN, 32, 32, 32, 20000, 1, 398.9, modelled]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.7617, 0.6725, 0.6725, 0.1652, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8081, 0.5171, 0.5171, 0.1125, 1.1, 2, 1]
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
    Cost: [2, 1.318, 3.27, 3.27, 0.6226, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 2, 1162, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 8440, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 6.488e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 2.813e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 3.749e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 1.618e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 3, 193, modelled]
      - [NT, 768, 3072, 768, 1, 2, 276.9, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 349.2, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 545.4, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LdsOrder: depth
    Cost: [2, 0.873, 1.155, 1.155, 0.1774, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 179, 193.9, modelled]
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
    Cost: [2, 0.873, 1.414, 1.414, 0.1774, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 2, 653.8, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7988, 1.841, 1.841, 0.1032, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 11, 149.9, modelled]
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
    Cost: [2, 0.7339, 0.6725, 0.6725, 0.09565, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [8, 1, 512]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.7249, 0.2643, 0.2643, 0.02928, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 43.25, modelled]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.873, 0.8951, 0.8951, 0.1774, 1.1, 2, 1]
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
    Cost: [2, 1.318, 3.158, 3.158, 0.6226, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 8154, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 6.267e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 2.717e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 3.622e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 1.563e+04, modelled]
      - [TN, 2048, 2048, 2048, 1, 2, 1125, modelled]
      - [TN, 50257, 512, 768, 1, 1, 2341, modelled]
      - [TN, 197, 197, 64, 384, 1, 216.3, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LdsOrder: depth
    Cost: [2, 0.873, 1.025, 1.025, 0.1774, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 179, 180.8, modelled]
      - [TN, 1024, 1024, 1024, 1, 2, 178.5, modelled]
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
    Cost: [2, 0.873, 1.414, 1.414, 0.1774, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 2, 257.8, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7988, 1.544, 1.544, 0.1032, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 11, 130.3, modelled]
      - [TN, 14336, 8, 4096, 1, 3, 435.7, modelled]
      - [TN, 4096, 16, 14336, 1, 11, 421.1, modelled]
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
    Cost: [2, 0.7339, 0.6725, 0.6725, 0.09565, 1.1, 2, 1]
    Entries:
      - [TN, 16, 16, 1000000, 1, 539, 199.2, modelled]
      - [TN, 67, 17, 13, 1, 1, 3.602, modelled]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7432, 0.3478, 0.3478, 0.04754, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8081, 0.5171, 0.5171, 0.1125, 1.1, 2, 1]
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
    Cost: [2, 1.318, 3.214, 3.214, 0.6226, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 8297, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 6.378e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 2.765e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 3.685e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 1.591e+04, modelled]
      - [TT, 2048, 2048, 2048, 1, 2, 1143, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LdsOrder: depth
    Cost: [2, 0.873, 1.09, 1.09, 0.1774, 1.1, 2, 1]
    Entries:
      - [TT, 1024, 1024, 1024, 1, 2, 188.3, modelled]
      - [TT, 64, 64, 262144, 1, 179, 187.2, modelled]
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
    Cost: [2, 0.873, 1.414, 1.414, 0.1774, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7988, 1.479, 1.479, 0.1032, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 13, 123.8, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7339, 0.6725, 0.6725, 0.09565, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.873, 1.452, 1.452, 0.1774, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7432, 0.3478, 0.3478, 0.04754, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 246.6, modelled]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8081, 0.5171, 0.5171, 0.1125, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 472.2, modelled]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.873, 0.8951, 0.8951, 0.1774, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 479.9, modelled]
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
    Cost: [2, 1.318, 1.658, 3.316, 0.6226, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1.577e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.21e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 5.255e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 7.005e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 3.01e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 5, 316.3, modelled]
      - [NN, 2048, 2048, 2048, 1, 3, 2036, modelled]
      - [NN, 512, 512, 512, 1, 3, 52.13, modelled]
      - [NN, 1760, 128, 1760, 1, 8, 115.7, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.021, 1.078, 2.157, 0.3258, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 2.016e+04, modelled]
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
    Cost: [2, 0.873, 0.633, 1.266, 0.1774, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 238, 374.7, modelled]
      - [NN, 35, 8457, 4096, 1, 4, 765.2, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 1493, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7988, 1.489, 1.489, 0.1032, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 13, 123.2, modelled]
      - [NN, 7680, 32, 2560, 1, 2, 257.9, modelled]
      - [NN, 512, 8, 500000, 1, 105, 1680, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 226.5, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7988, 1.841, 1.841, 0.1032, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7339, 0.5704, 0.5704, 0.09565, 1.1, 2, 1]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 5.106, modelled]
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
    Cost: [2, 0.7617, 0.8209, 0.8209, 0.1652, 1.1, 2, 1]
    Entries:
      - [NN, 676, 32, 4800, 1, 8, 56.59, modelled]
      - [NN, 32, 32, 32, 20000, 1, 398.9, modelled]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.7617, 0.6725, 0.6725, 0.1652, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8081, 0.5171, 0.5171, 0.1125, 1.1, 2, 1]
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
    Cost: [2, 1.318, 1.626, 3.251, 0.6226, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 3, 1998, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1.546e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.186e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 5.152e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 6.868e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 2.951e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 5, 311.1, modelled]
      - [NT, 768, 3072, 768, 1, 2, 454.2, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 540.5, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 981.8, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.873, 0.5496, 1.099, 0.1774, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 238, 327.4, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.021, 1.078, 2.157, 0.3258, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 4, 965.1, modelled]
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
    Cost: [2, 0.7988, 1.841, 1.841, 0.1032, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 11, 149.9, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7339, 0.6725, 0.6725, 0.09565, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [8, 1, 512]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.7249, 0.2643, 0.2643, 0.02928, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 43.25, modelled]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.7258, 0.3386, 0.3386, 0.03014, 1.1, 2, 1]
    Entries:
      - [TN, 14336, 8, 4096, 1, 1, 357.7, modelled]
      - [TN, 16, 16, 1000000, 1, 157, 198.5, modelled]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.873, 0.8951, 0.8951, 0.1774, 1.1, 2, 1]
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
    Cost: [2, 1.318, 1.69, 3.381, 0.6226, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 1.607e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.233e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 5.358e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 7.142e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 3.068e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 5, 321.5, modelled]
      - [TN, 2048, 2048, 2048, 1, 3, 2074, modelled]
      - [TN, 50257, 512, 768, 1, 1, 4557, modelled]
      - [TN, 197, 197, 64, 384, 1, 389.5, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.021, 1.078, 2.157, 0.3258, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 4, 353.7, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7988, 1.544, 1.544, 0.1032, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 11, 130.3, modelled]
      - [TN, 4096, 16, 14336, 1, 11, 421.1, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7339, 0.6725, 0.6725, 0.09565, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.602, modelled]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7432, 0.3478, 0.3478, 0.04754, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8081, 0.5171, 0.5171, 0.1125, 1.1, 2, 1]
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
    Cost: [2, 1.318, 1.658, 3.316, 0.6226, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1.577e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.21e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 5.255e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 7.005e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 3.01e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 5, 316.3, modelled]
      - [TT, 2048, 2048, 2048, 1, 3, 2036, modelled]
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
    Cost: [2, 0.873, 0.633, 1.266, 0.1774, 1.1, 2, 1]
    Entries:
      - [TT, 64, 64, 262144, 1, 238, 374.7, modelled]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7988, 1.479, 1.479, 0.1032, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 13, 123.8, modelled]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7339, 0.6725, 0.6725, 0.09565, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.873, 1.452, 1.452, 0.1774, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 238, 436.1, modelled]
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
    Cost: [2, 1.318, 1.674, 1.674, 0.6226, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 6.24e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 4.96e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 2.162e+05, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 2.897e+05, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 1.24e+05, modelled]
      - [NN, 1024, 1024, 1024, 1, 2, 1060, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 8148, modelled]
      - [NN, 64, 64, 262144, 1, 180, 1034, modelled]
      - [NN, 512, 512, 512, 1, 5, 166.7, modelled]
      - [NN, 1760, 128, 1760, 1, 3, 409.8, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 6.361e+04, modelled]
      - [NN, 35, 8457, 4096, 1, 4, 2090, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 4144, modelled]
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
    Cost: [2, 0.7617, 0.3571, 0.3571, 0.1652, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 3, 454.5, modelled]
      - [NN, 512, 8, 500000, 1, 11, 6618, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 649.7, modelled]
      - [NN, 16, 16, 16, 100000, 1, 1138, modelled]
      - [NN, 128, 128, 128, 1, 1, 9.059, modelled]
  - Family: direct
    Type: c
    Layout: NN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.873, 0.3014, 0.3014, 0.1774, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 996, modelled]
      - [NN, 9, 9, 9, 200000, 1, 1684, modelled]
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
    Cost: [2, 1.318, 1.674, 1.674, 0.6226, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 8148, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 6.24e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 4.96e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 2.162e+05, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 2.897e+05, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 1.24e+05, modelled]
      - [NT, 1024, 1024, 1024, 1, 2, 1060, modelled]
      - [NT, 64, 64, 262144, 1, 180, 1029, modelled]
      - [NT, 768, 3072, 768, 1, 1, 1763, modelled]
      - [NT, 2047, 511, 3001, 1, 2, 3030, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 2220, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 3952, modelled]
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
    Cost: [2, 0.7617, 0.3571, 0.3571, 0.1652, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 3, 454.5, modelled]
  - Family: direct
    Type: c
    Layout: NT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.873, 0.3014, 0.3014, 0.1774, 1.1, 2, 1]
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
    Cost: [2, 1.318, 1.674, 1.674, 0.6226, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 180, 1040, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 6.24e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 4.96e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 2.162e+05, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 2.897e+05, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 1.24e+05, modelled]
      - [TN, 1024, 1024, 1024, 1, 2, 1060, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 8148, modelled]
      - [TN, 1001, 999, 1003, 1, 2, 1043, modelled]
      - [TN, 50257, 512, 768, 1, 1, 1.788e+04, modelled]
      - [TN, 197, 197, 64, 384, 1, 1554, modelled]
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
    Cost: [2, 0.7617, 0.3571, 0.3571, 0.1652, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 3, 454.5, modelled]
      - [TN, 4096, 1, 4096, 1, 3, 451.2, modelled]
      - [TN, 14336, 8, 4096, 1, 2, 1503, modelled]
      - [TN, 4096, 16, 14336, 1, 3, 1557, modelled]
      - [TN, 16, 16, 1000000, 1, 360, 485.4, modelled]
      - [TN, 67, 17, 13, 1, 1, 3.235, modelled]
  - Family: direct
    Type: c
    Layout: TN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.873, 0.3014, 0.3014, 0.1774, 1.1, 2, 1]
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
    Cost: [2, 1.318, 1.674, 1.674, 0.6226, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 6.24e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 4.96e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 2.162e+05, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 2.897e+05, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 1.24e+05, modelled]
      - [TT, 1024, 1024, 1024, 1, 2, 1060, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 8148, modelled]
      - [TT, 64, 64, 262144, 1, 180, 1034, modelled]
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
    Cost: [2, 0.7617, 0.3571, 0.3571, 0.1652, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 3, 454.5, modelled]
  - Family: direct
    Type: c
    Layout: TT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.873, 0.3014, 0.3014, 0.1774, 1.1, 2, 1]
  - Family: tiled
    Type: c
    Layout: any
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.873, 1.229, 1.229, 0.1774, 1.1, 2, 1]
    Entries:
      - [NN, 7680, 32, 2560, 1, 2, 874, modelled]
      - [NN, 676, 32, 4800, 1, 8, 158.3, modelled]
      - [NN, 32, 32, 32, 20000, 1, 1100, modelled]
  - Family: tiled
    Type: z
    Layout: NN
    MacroTile: [64, 32, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.318, 1.795, 1.795, 0.6226, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1.329e+05, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.061e+06, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 4.637e+05, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 6.205e+05, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 2.656e+05, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 2189, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 1.704e+04, modelled]
      - [NN, 64, 64, 262144, 1, 90, 2173, modelled]
      - [NN, 512, 512, 512, 1, 4, 316.1, modelled]
      - [NN, 1760, 128, 1760, 1, 3, 871.7, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 1.351e+05, modelled]
      - [NN, 7680, 32, 2560, 1, 3, 1294, modelled]
      - [NN, 676, 32, 4800, 1, 16, 240.7, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 8642, modelled]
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
    Cost: [2, 0.7988, 0.5797, 0.5797, 0.258, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 2, 775.9, modelled]
      - [NN, 35, 8457, 4096, 1, 1, 4280, modelled]
      - [NN, 512, 8, 500000, 1, 11, 1.14e+04, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 1148, modelled]
      - [NN, 16, 16, 16, 100000, 1, 2071, modelled]
      - [NN, 32, 32, 32, 20000, 1, 2352, modelled]
      - [NN, 128, 128, 128, 1, 1, 13.23, modelled]
  - Family: direct
    Type: z
    Layout: NN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.021, 0.3757, 0.3757, 0.3258, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 1564, modelled]
      - [NN, 9, 9, 9, 200000, 1, 2218, modelled]
  - Family: tiled
    Type: z
    Layout: NT
    MacroTile: [64, 32, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.318, 1.795, 1.795, 0.6226, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 1.704e+04, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1.329e+05, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.061e+06, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 4.637e+05, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 6.205e+05, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 2.656e+05, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 2189, modelled]
      - [NT, 64, 64, 262144, 1, 90, 2170, modelled]
      - [NT, 768, 3072, 768, 1, 1, 3672, modelled]
      - [NT, 2047, 511, 3001, 1, 3, 6350, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 4694, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 8410, modelled]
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
    Cost: [2, 0.7988, 0.5797, 0.5797, 0.258, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 2, 775.9, modelled]
  - Family: direct
    Type: z
    Layout: NT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.021, 0.3757, 0.3757, 0.3258, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: TN
    MacroTile: [64, 32, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.318, 1.795, 1.795, 0.6226, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 90, 2178, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 1.329e+05, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.061e+06, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 4.637e+05, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 6.205e+05, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 2.656e+05, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 2189, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 1.704e+04, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 2155, modelled]
      - [TN, 50257, 512, 768, 1, 1, 3.831e+04, modelled]
      - [TN, 197, 197, 64, 384, 1, 2891, modelled]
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
    Cost: [2, 0.7988, 0.5797, 0.5797, 0.258, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 2, 775.9, modelled]
      - [TN, 4096, 1, 4096, 1, 3, 770.4, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 2575, modelled]
      - [TN, 4096, 16, 14336, 1, 3, 2667, modelled]
      - [TN, 16, 16, 1000000, 1, 180, 860.5, modelled]
      - [TN, 67, 17, 13, 1, 1, 3.614, modelled]
  - Family: direct
    Type: z
    Layout: TN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.021, 0.3757, 0.3757, 0.3258, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: TT
    MacroTile: [64, 32, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.318, 1.795, 1.795, 0.6226, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1.329e+05, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.061e+06, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 4.637e+05, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 6.205e+05, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 2.656e+05, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 2189, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 1.704e+04, modelled]
      - [TT, 64, 64, 262144, 1, 90, 2175, modelled]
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
    Cost: [2, 0.7988, 0.5797, 0.5797, 0.258, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 2, 775.9, modelled]
  - Family: direct
    Type: z
    Layout: TT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.021, 0.3757, 0.3757, 0.3258, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: any
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.021, 2.268, 2.268, 0.3258, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7339, 0.3478, 0.3478, 0.03826, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 239.4, modelled]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7664, 0.5171, 0.5171, 0.07072, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 465.2, modelled]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7988, 0.8951, 0.8951, 0.1032, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 472.6, modelled]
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
    Cost: [2, 1.021, 3.288, 3.288, 0.3258, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 4248, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 3.263e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 1.415e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 1.886e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 8171, modelled]
      - [NN, 2048, 2048, 2048, 1, 2, 620.3, modelled]
      - [NN, 1760, 128, 1760, 1, 4, 44.9, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LdsOrder: depth
    Cost: [2, 0.7988, 0.6446, 0.6446, 0.1032, 1.1, 2, 1]
    Entries:
      - [NN, 1024, 1024, 1024, 1, 1, 114.7, modelled]
      - [NN, 4096, 16, 4096, 1, 8, 109.8, modelled]
      - [NN, 64, 64, 262144, 1, 179, 113.1, modelled]
      - [NN, 512, 512, 512, 1, 2, 25.07, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 120.5, modelled]
      - [NN, 512, 8, 500000, 1, 45, 1460, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 251, modelled]
      - [NN, 32, 32, 32, 20000, 1, 327.7, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 412.5, modelled]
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
    Cost: [2, 0.7988, 0.9693, 0.9693, 0.1032, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 9216, modelled]
      - [NN, 35, 8457, 4096, 1, 4, 313, modelled]
      - [NN, 676, 32, 4800, 1, 15, 38.28, modelled]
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
    Cost: [2, 0.7617, 1.767, 1.767, 0.06609, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7293, 0.6725, 0.6725, 0.08406, 1.1, 2, 1]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 5.534, modelled]
  - Family: direct
    Type: i8
    Layout: NT
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.7432, 0.6725, 0.6725, 0.1188, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: NT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7432, 0.4499, 0.4499, 0.04754, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7664, 0.5171, 0.5171, 0.07072, 1.1, 2, 1]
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
    Cost: [2, 1.021, 3.418, 3.418, 0.3258, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 2, 641.8, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 4415, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 3.392e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 1.471e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 1.96e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 8489, modelled]
      - [NT, 1024, 1024, 1024, 1, 4, 120.6, modelled]
      - [NT, 768, 3072, 768, 1, 1, 154.3, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 296.4, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LdsOrder: depth
    Cost: [2, 0.7988, 0.7096, 0.7096, 0.1032, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 11, 118.8, modelled]
      - [NT, 64, 64, 262144, 1, 235, 121.6, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 388.4, modelled]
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
    Cost: [2, 0.7988, 0.9693, 0.9693, 0.1032, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 2, 454.5, modelled]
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
    Cost: [2, 0.7617, 1.767, 1.767, 0.06609, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: TN
    MacroTile: [8, 1, 512]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.7248, 0.2272, 0.2272, 0.02913, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 26.88, modelled]
  - Family: direct
    Type: i8
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.7252, 0.3386, 0.3386, 0.02957, 1.1, 2, 1]
    Entries:
      - [TN, 16, 16, 1000000, 1, 74, 188.6, modelled]
  - Family: direct
    Type: i8
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7339, 0.3478, 0.3478, 0.03826, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7988, 0.8951, 0.8951, 0.1032, 1.1, 2, 1]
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
    Cost: [2, 1.021, 3.158, 3.158, 0.3258, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 4081, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 3.135e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 1.36e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 1.812e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 7853, modelled]
      - [TN, 2048, 2048, 2048, 1, 2, 598.9, modelled]
      - [TN, 50257, 512, 768, 1, 1, 1183, modelled]
      - [TN, 197, 197, 64, 384, 1, 133.6, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LdsOrder: depth
    Cost: [2, 0.7988, 0.5797, 0.5797, 0.1032, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 179, 106.5, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 103.5, modelled]
      - [TN, 4096, 16, 4096, 1, 8, 100.7, modelled]
      - [TN, 14336, 8, 4096, 1, 4, 314.1, modelled]
      - [TN, 4096, 16, 14336, 1, 8, 327.8, modelled]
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
    Cost: [2, 0.7988, 0.9693, 0.9693, 0.1032, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 2, 183.4, modelled]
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
    Cost: [2, 0.7432, 0.7838, 0.7838, 0.1188, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.774, modelled]
  - Family: direct
    Type: i8
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7339, 0.3478, 0.3478, 0.03826, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7664, 0.5171, 0.5171, 0.07072, 1.1, 2, 1]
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
    Cost: [2, 1.021, 3.288, 3.288, 0.3258, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 4248, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 3.263e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 1.415e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 1.886e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 8171, modelled]
      - [TT, 1024, 1024, 1024, 1, 4, 117.6, modelled]
      - [TT, 2048, 2048, 2048, 1, 2, 620.3, modelled]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Instruction: dot
    LdsOrder: depth
    Cost: [2, 0.7988, 0.6446, 0.6446, 0.1032, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 11, 109.8, modelled]
      - [TT, 64, 64, 262144, 1, 235, 114.5, modelled]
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
    Cost: [2, 0.7988, 0.9693, 0.9693, 0.1032, 1.1, 2, 1]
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
    Cost: [2, 0.7617, 1.767, 1.767, 0.06609, 1.1, 2, 1]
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
    Cost: [2, 0.7293, 0.6725, 0.6725, 0.08406, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.7988, 1.377, 1.377, 0.1032, 1.1, 2, 1]
