# Written by gemmsmith tune. Entries: layout, m, n, k, batch, split, microseconds, basis.
Version: 1
Arch: gfx1100
Device:
  Name: "Radeon RX 7900 XTX"
  Units: 48
  Gigahertz: 2.5
  GigabytesPerSecond: 960
  CacheKilobytes: 98304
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
    Cost: [2, 0.5128, 0.3144, 0.2096, 0.0328, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 392.9, modelled]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5576, 0.4353, 0.2902, 0.0776, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 653.8, modelled]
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
    Cost: [2, 1.319, 0.5784, 0.7712, 0.8392, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 4413, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 3.436e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 1.502e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 2.001e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 8690, modelled]
      - [NN, 1024, 1024, 1024, 1, 2, 102, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 607.1, modelled]
      - [NN, 512, 512, 512, 1, 3, 23.23, modelled]
      - [NN, 1760, 128, 1760, 1, 3, 50.33, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 679.2, modelled]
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
    Cost: [2, 0.9096, 0.6168, 0.8224, 0.4296, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 9398, modelled]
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
    Cost: [2, 0.7048, 0.4056, 0.5408, 0.2248, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 5, 454.5, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6024, 0.4464, 0.2976, 0.1224, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 10, 106.3, modelled]
      - [NN, 512, 8, 500000, 1, 168, 1455, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 166.4, modelled]
      - [NN, 16, 16, 16, 100000, 1, 958.3, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.5512, 0.408, 0.272, 0.178, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 84, 259.5, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 152.4, modelled]
      - [NN, 676, 32, 4800, 1, 15, 33.42, modelled]
      - [NN, 32, 32, 32, 20000, 1, 345.3, modelled]
      - [NN, 128, 128, 128, 1, 1, 4.535, modelled]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5128, 0.3144, 0.2096, 0.0328, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6024, 0.7152, 0.4768, 0.1224, 1.1, 2, 1]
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
    Cost: [2, 1.319, 0.5208, 0.6944, 0.8392, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 547.8, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 4005, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 3.089e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 1.349e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 1.798e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 7830, modelled]
      - [NT, 1024, 1024, 1024, 1, 2, 94.45, modelled]
      - [NT, 768, 3072, 768, 1, 1, 110.7, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 372, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 284, modelled]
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
    Cost: [2, 0.9096, 0.6168, 0.8224, 0.4296, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 3, 458.2, modelled]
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
    Cost: [2, 0.6024, 0.792, 0.528, 0.1224, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.5512, 0.3504, 0.2336, 0.178, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 4, 126.4, modelled]
      - [NT, 64, 64, 262144, 1, 84, 239.6, modelled]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.5016, 0.3312, 0.2208, 0.0216, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 89.03, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 384, modelled]
      - [TN, 16, 16, 1000000, 1, 96, 212.3, modelled]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6024, 0.7152, 0.4768, 0.1224, 1.1, 2, 1]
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
    Cost: [2, 1.319, 0.636, 0.848, 0.8392, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 4849, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 3.777e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 1.65e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 2.199e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 9536, modelled]
      - [TN, 1024, 1024, 1024, 1, 2, 109.6, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 666.5, modelled]
      - [TN, 50257, 512, 768, 1, 1, 1425, modelled]
      - [TN, 197, 197, 64, 384, 1, 186.3, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.7048, 0.2904, 0.3872, 0.2248, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 96, 231.6, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.9096, 0.6168, 0.8224, 0.4296, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 1, 164.8, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6024, 0.5616, 0.3744, 0.1224, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 9, 119.5, modelled]
      - [TN, 4096, 16, 14336, 1, 9, 391.8, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.5512, 0.696, 0.464, 0.178, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.403, modelled]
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
    Cost: [2, 1.319, 0.5784, 0.7712, 0.8392, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 4413, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 3.436e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 1.502e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 2.001e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 8691, modelled]
      - [TT, 1024, 1024, 1024, 1, 2, 102, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 607.1, modelled]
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
    Cost: [2, 0.7048, 0.4056, 0.5408, 0.2248, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.5512, 0.408, 0.272, 0.178, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 4, 137, modelled]
      - [TT, 64, 64, 262144, 1, 84, 259.5, modelled]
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
    Cost: [2, 0.5128, 0.6768, 0.4512, 0.082, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.7048, 1.31, 0.8736, 0.2248, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.6024, 3.154, 2.102, 0.306, 1.1, 2, 1]
    Entries:
      - [NN, 512, 8, 500000, 1, 48, 6335, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5256, 0.4656, 0.3104, 0.0456, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 646.5, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6152, 0.9456, 0.6304, 0.1352, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 1244, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7048, 1.925, 1.283, 0.2248, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 1614, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.9096, 2.594, 3.459, 0.4296, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1.534e+05, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.219e+06, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 5.328e+05, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 7.127e+05, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 3.045e+05, modelled]
      - [NN, 1024, 1024, 1024, 1, 3, 2476, modelled]
      - [NN, 2048, 2048, 2048, 1, 2, 1.942e+04, modelled]
      - [NN, 64, 64, 262144, 1, 335, 2440, modelled]
      - [NN, 512, 512, 512, 1, 3, 328.8, modelled]
      - [NN, 1760, 128, 1760, 1, 6, 931.3, modelled]
      - [NN, 64, 1024, 1024, 64, 2, 9822, modelled]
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
    Cost: [2, 0.6024, 1.414, 1.885, 0.1224, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 1.671e+05, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 1539, modelled]
      - [NN, 676, 32, 4800, 1, 15, 277.7, modelled]
      - [NN, 32, 32, 32, 20000, 1, 1736, modelled]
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
    Cost: [2, 0.7048, 5.669, 3.779, 0.2248, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 10, 737.2, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 735.5, modelled]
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
    Cost: [2, 0.5256, 3.115, 2.077, 0.114, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 1, 4646, modelled]
      - [NN, 128, 128, 128, 1, 2, 12.08, modelled]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.6024, 3.154, 2.102, 0.306, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6152, 0.9456, 0.6304, 0.1352, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.9096, 2.585, 3.446, 0.4296, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 2, 1.925e+04, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1.525e+05, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.212e+06, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 5.302e+05, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 7.091e+05, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 3.03e+05, modelled]
      - [NT, 1024, 1024, 1024, 1, 3, 2445, modelled]
      - [NT, 64, 64, 262144, 1, 382, 2436, modelled]
      - [NT, 768, 3072, 768, 1, 1, 4013, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 4928, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 9570, modelled]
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
    Cost: [2, 0.9096, 2.642, 3.523, 0.4296, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 3, 7198, modelled]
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
    Cost: [2, 0.5256, 3.115, 2.077, 0.114, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 3, 771, modelled]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [8, 1, 512]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.5008, 1.157, 0.7712, 0.0208, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 170.8, modelled]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.5032, 1.771, 1.181, 0.0232, 1.1, 2, 1]
    Entries:
      - [TN, 14336, 8, 4096, 1, 1, 1537, modelled]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5256, 0.4656, 0.3104, 0.0456, 1.1, 2, 1]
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
    Cost: [2, 0.9096, 2.642, 3.523, 0.4296, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 335, 2486, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 1.563e+05, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.241e+06, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 5.426e+05, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 7.259e+05, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 3.101e+05, modelled]
      - [TN, 1024, 1024, 1024, 1, 3, 2521, modelled]
      - [TN, 2048, 2048, 2048, 1, 2, 1.978e+04, modelled]
      - [TN, 1001, 999, 1003, 1, 3, 2461, modelled]
      - [TN, 50257, 512, 768, 1, 1, 4.464e+04, modelled]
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
    Cost: [2, 0.6024, 1.414, 1.885, 0.1224, 1.1, 2, 1]
    Entries:
      - [TN, 197, 197, 64, 384, 1, 3036, modelled]
      - [TN, 67, 17, 13, 1, 1, 4.845, modelled]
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
    Cost: [2, 0.7048, 5.669, 3.779, 0.2248, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 9, 712.8, modelled]
      - [TN, 4096, 16, 14336, 1, 9, 2422, modelled]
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
    Cost: [2, 0.5256, 3.115, 2.077, 0.114, 1.1, 2, 1]
    Entries:
      - [TN, 16, 16, 1000000, 1, 333, 767.2, modelled]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5512, 0.696, 0.464, 0.0712, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.9096, 2.594, 3.459, 0.4296, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1.534e+05, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.219e+06, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 5.328e+05, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 7.127e+05, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 3.045e+05, modelled]
      - [TT, 1024, 1024, 1024, 1, 3, 2476, modelled]
      - [TT, 2048, 2048, 2048, 1, 2, 1.942e+04, modelled]
      - [TT, 64, 64, 262144, 1, 335, 2440, modelled]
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
    Cost: [2, 0.6024, 1.414, 1.885, 0.1224, 1.1, 2, 1]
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
    Cost: [2, 0.5256, 3.115, 2.077, 0.114, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 2, 783.5, modelled]
  - Family: tiled
    Type: d
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.9096, 11.06, 7.376, 0.4296, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5064, 0.3288, 0.2192, 0.0264, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 347.3, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5288, 0.4569, 0.3046, 0.0488, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 594.6, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.9096, 1.042, 0.6944, 0.4296, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 2045, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.589e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 6938, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 9257, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 4020, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 281.3, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6024, 0.7728, 0.5152, 0.1224, 1.1, 2, 1]
    Entries:
      - [NN, 1024, 1024, 1024, 1, 1, 54.4, modelled]
      - [NN, 64, 64, 262144, 1, 96, 104.7, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 269.4, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7048, 1.829, 1.219, 0.2248, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 7032, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6024, 2.309, 1.539, 0.1224, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 5, 317.1, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5256, 0.4176, 0.2784, 0.0456, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 3, 54.62, modelled]
      - [NN, 512, 8, 500000, 1, 66, 739, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 136.3, modelled]
      - [NN, 16, 16, 16, 100000, 1, 722.5, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5256, 0.5808, 0.3872, 0.114, 1.1, 2, 1]
    Entries:
      - [NN, 512, 512, 512, 1, 1, 12.56, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 32.39, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 67.92, modelled]
      - [NN, 676, 32, 4800, 1, 4, 20.16, modelled]
      - [NN, 32, 32, 32, 20000, 1, 262.6, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.221, modelled]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5288, 0.4569, 0.3046, 0.0488, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.9096, 1.08, 0.72, 0.4296, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 291.2, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 2119, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.647e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 7192, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 9595, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 4164, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 61.3, modelled]
      - [NT, 768, 3072, 768, 1, 1, 62.83, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 192.4, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 150.4, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7048, 1.829, 1.219, 0.2248, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 3, 350.4, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5256, 1.349, 0.8992, 0.0456, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5256, 0.6576, 0.4384, 0.114, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 4, 66.44, modelled]
      - [NT, 64, 64, 262144, 1, 82, 124.5, modelled]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5512, 0.7536, 0.5024, 0.0712, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.9096, 1.003, 0.6688, 0.4296, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 1970, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.53e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 6685, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 8918, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 3877, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 271.3, modelled]
      - [TN, 50257, 512, 768, 1, 1, 591.5, modelled]
      - [TN, 197, 197, 64, 384, 1, 88.98, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6024, 0.696, 0.464, 0.1224, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 96, 103.7, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 49.4, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7048, 1.829, 1.219, 0.2248, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 1, 134.1, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5064, 0.4272, 0.2848, 0.066, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 1, 50.73, modelled]
      - [TN, 4096, 1, 4096, 1, 1, 50.47, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 166.3, modelled]
      - [TN, 4096, 16, 14336, 1, 2, 170.5, modelled]
      - [TN, 16, 16, 1000000, 1, 326, 84.54, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.5256, 0.7632, 0.5088, 0.114, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.431, modelled]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5064, 0.3288, 0.2192, 0.0264, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5288, 0.4569, 0.3046, 0.0488, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.9096, 1.042, 0.6944, 0.4296, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 2045, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.589e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 6939, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 9256, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 4020, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 59.3, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 281.3, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7048, 1.829, 1.219, 0.2248, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5256, 0.5808, 0.3872, 0.114, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 1, 60.05, modelled]
      - [TT, 64, 64, 262144, 1, 82, 115.8, modelled]
  - Family: tiled
    Type: h
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.6024, 1.445, 0.9632, 0.1224, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5064, 0.3288, 0.2192, 0.0264, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 347.3, modelled]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5288, 0.4569, 0.3046, 0.0488, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 594.6, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.9096, 1.042, 0.6944, 0.4296, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 2045, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.589e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 6938, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 9257, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 4020, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 281.3, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6024, 0.7728, 0.5152, 0.1224, 1.1, 2, 1]
    Entries:
      - [NN, 1024, 1024, 1024, 1, 1, 54.4, modelled]
      - [NN, 64, 64, 262144, 1, 96, 104.7, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 269.4, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7048, 1.829, 1.219, 0.2248, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 7032, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6024, 2.309, 1.539, 0.1224, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 5, 317.1, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5256, 0.4176, 0.2784, 0.0456, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 3, 54.62, modelled]
      - [NN, 512, 8, 500000, 1, 66, 739, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 136.3, modelled]
      - [NN, 16, 16, 16, 100000, 1, 722.5, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5256, 0.5808, 0.3872, 0.114, 1.1, 2, 1]
    Entries:
      - [NN, 512, 512, 512, 1, 1, 12.56, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 32.39, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 67.92, modelled]
      - [NN, 676, 32, 4800, 1, 4, 20.16, modelled]
      - [NN, 32, 32, 32, 20000, 1, 262.6, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.221, modelled]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5288, 0.4569, 0.3046, 0.0488, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.9096, 1.08, 0.72, 0.4296, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 291.2, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 2119, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.647e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 7192, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 9595, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 4164, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 61.3, modelled]
      - [NT, 768, 3072, 768, 1, 1, 62.83, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 192.4, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 150.4, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7048, 1.829, 1.219, 0.2248, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 3, 350.4, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5256, 1.349, 0.8992, 0.0456, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5256, 0.6576, 0.4384, 0.114, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 4, 66.44, modelled]
      - [NT, 64, 64, 262144, 1, 82, 124.5, modelled]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5512, 0.7536, 0.5024, 0.0712, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.9096, 1.003, 0.6688, 0.4296, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 1970, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.53e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 6685, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 8918, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 3877, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 271.3, modelled]
      - [TN, 50257, 512, 768, 1, 1, 591.5, modelled]
      - [TN, 197, 197, 64, 384, 1, 88.98, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6024, 0.696, 0.464, 0.1224, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 96, 103.7, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 49.4, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7048, 1.829, 1.219, 0.2248, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 1, 134.1, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5064, 0.4272, 0.2848, 0.066, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 1, 50.73, modelled]
      - [TN, 4096, 1, 4096, 1, 1, 50.47, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 166.3, modelled]
      - [TN, 4096, 16, 14336, 1, 2, 170.5, modelled]
      - [TN, 16, 16, 1000000, 1, 326, 84.54, modelled]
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
    Cost: [2, 0.5256, 0.7632, 0.5088, 0.114, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.431, modelled]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5064, 0.3288, 0.2192, 0.0264, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5288, 0.4569, 0.3046, 0.0488, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.9096, 1.042, 0.6944, 0.4296, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 2045, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.589e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 6939, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 9256, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 4020, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 59.3, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 281.3, modelled]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7048, 1.829, 1.219, 0.2248, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5256, 0.5808, 0.3872, 0.114, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 1, 60.05, modelled]
      - [TT, 64, 64, 262144, 1, 82, 115.8, modelled]
  - Family: tiled
    Type: b
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.6024, 1.445, 0.9632, 0.1224, 1.1, 2, 1]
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
    Cost: [2, 0.9096, 0.7344, 0.4896, 0.4296, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 2.189e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.73e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 7.568e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 1.012e+05, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 4.346e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 2, 392.9, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 2797, modelled]
      - [NN, 64, 64, 262144, 1, 288, 502.1, modelled]
      - [NN, 512, 512, 512, 1, 3, 65.66, modelled]
      - [NN, 1760, 128, 1760, 1, 5, 162.8, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 2.211e+04, modelled]
      - [NN, 7680, 32, 2560, 1, 4, 462, modelled]
      - [NN, 35, 8457, 4096, 1, 8, 864.1, modelled]
      - [NN, 676, 32, 4800, 1, 25, 95.01, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 1600, modelled]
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
    Cost: [2, 0.5256, 0.2736, 0.1824, 0.114, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 3, 314, modelled]
      - [NN, 512, 8, 500000, 1, 18, 4599, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 505.9, modelled]
      - [NN, 9, 9, 9, 200000, 1, 1344, modelled]
      - [NN, 16, 16, 16, 100000, 1, 948.8, modelled]
      - [NN, 128, 128, 128, 1, 1, 6.183, modelled]
  - Family: direct
    Type: c
    Layout: NN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5512, 0.2448, 0.1632, 0.0712, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 1170, modelled]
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
    Cost: [2, 0.9096, 0.7344, 0.4896, 0.4296, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 2797, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 2.189e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.73e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 7.568e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 1.012e+05, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 4.346e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 2, 392.8, modelled]
      - [NT, 64, 64, 262144, 1, 288, 489.2, modelled]
      - [NT, 768, 3072, 768, 1, 1, 577.8, modelled]
      - [NT, 2047, 511, 3001, 1, 2, 1069, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 1039, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 1416, modelled]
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
    Cost: [2, 0.5256, 0.2736, 0.1824, 0.114, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 3, 314, modelled]
  - Family: direct
    Type: c
    Layout: NT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5512, 0.2448, 0.1632, 0.0712, 1.1, 2, 1]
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
    Cost: [2, 0.9096, 0.7344, 0.4896, 0.4296, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 288, 515.5, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 2.189e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.73e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 7.568e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 1.012e+05, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 4.346e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 2, 393, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 2798, modelled]
      - [TN, 1001, 999, 1003, 1, 2, 386.6, modelled]
      - [TN, 50257, 512, 768, 1, 1, 6299, modelled]
      - [TN, 197, 197, 64, 384, 1, 614.5, modelled]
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
    Cost: [2, 0.5256, 0.2736, 0.1824, 0.114, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 3, 314, modelled]
      - [TN, 4096, 1, 4096, 1, 6, 309.3, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 1070, modelled]
      - [TN, 4096, 16, 14336, 1, 6, 1069, modelled]
      - [TN, 16, 16, 1000000, 1, 574, 403.2, modelled]
      - [TN, 67, 17, 13, 1, 1, 2.853, modelled]
  - Family: direct
    Type: c
    Layout: TN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5512, 0.2448, 0.1632, 0.0712, 1.1, 2, 1]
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
    Cost: [2, 0.9096, 0.7344, 0.4896, 0.4296, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 2.189e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.73e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 7.568e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 1.012e+05, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 4.346e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 2, 392.9, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 2797, modelled]
      - [TT, 64, 64, 262144, 1, 288, 502.1, modelled]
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
    Cost: [2, 0.5256, 0.2736, 0.1824, 0.114, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 3, 314, modelled]
  - Family: direct
    Type: c
    Layout: TT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5512, 0.2448, 0.1632, 0.0712, 1.1, 2, 1]
  - Family: tiled
    Type: c
    Layout: any
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.6024, 0.8496, 0.5664, 0.1224, 1.1, 2, 1]
    Entries:
      - [NN, 32, 32, 32, 20000, 1, 796.1, modelled]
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
    Cost: [2, 0.5512, 2.712, 1.808, 0.178, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 6.52e+05, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 5.213e+06, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 2.281e+06, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 3.055e+06, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 1.305e+06, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 1.033e+04, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 8.165e+04, modelled]
      - [NN, 4096, 16, 4096, 1, 3, 2621, modelled]
      - [NN, 64, 64, 262144, 1, 18, 1.021e+04, modelled]
      - [NN, 512, 512, 512, 1, 1, 1327, modelled]
      - [NN, 1760, 128, 1760, 1, 3, 3882, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 6.545e+05, modelled]
      - [NN, 7680, 32, 2560, 1, 2, 6025, modelled]
      - [NN, 35, 8457, 4096, 1, 1, 1.631e+04, modelled]
      - [NN, 512, 8, 500000, 1, 9, 3.915e+04, modelled]
      - [NN, 676, 32, 4800, 1, 10, 1023, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 2754, modelled]
      - [NN, 16, 16, 16, 100000, 1, 4519, modelled]
      - [NN, 32, 32, 32, 20000, 1, 6643, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 4.089e+04, modelled]
      - [NN, 128, 128, 128, 1, 3, 29.7, modelled]
  - Family: direct
    Type: z
    Layout: NN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6024, 0.8496, 0.5664, 0.1224, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 3429, modelled]
      - [NN, 9, 9, 9, 200000, 1, 6273, modelled]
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
    Cost: [2, 0.5512, 2.712, 1.808, 0.178, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 8.165e+04, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 6.52e+05, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 5.213e+06, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 2.281e+06, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 3.055e+06, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 1.305e+06, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 1.033e+04, modelled]
      - [NT, 4096, 16, 4096, 1, 3, 2621, modelled]
      - [NT, 64, 64, 262144, 1, 18, 1.021e+04, modelled]
      - [NT, 768, 3072, 768, 1, 1, 1.722e+04, modelled]
      - [NT, 2047, 511, 3001, 1, 1, 3.03e+04, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 2.147e+04, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 4.101e+04, modelled]
  - Family: direct
    Type: z
    Layout: NT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6024, 0.8496, 0.5664, 0.1224, 1.1, 2, 1]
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
    Cost: [2, 0.5512, 2.712, 1.808, 0.178, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 18, 1.021e+04, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 6.52e+05, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 5.213e+06, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 2.281e+06, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 3.055e+06, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 1.305e+06, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 1.033e+04, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 8.165e+04, modelled]
      - [TN, 4096, 16, 4096, 1, 3, 2621, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 9771, modelled]
      - [TN, 50257, 512, 768, 1, 1, 1.879e+05, modelled]
      - [TN, 4096, 1, 4096, 1, 3, 2615, modelled]
      - [TN, 14336, 8, 4096, 1, 4, 9078, modelled]
      - [TN, 4096, 16, 14336, 1, 3, 9079, modelled]
      - [TN, 16, 16, 1000000, 1, 287, 2520, modelled]
      - [TN, 197, 197, 64, 384, 1, 1.036e+04, modelled]
      - [TN, 67, 17, 13, 1, 1, 5.82, modelled]
  - Family: direct
    Type: z
    Layout: TN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6024, 0.8496, 0.5664, 0.1224, 1.1, 2, 1]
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
    Cost: [2, 0.5512, 2.712, 1.808, 0.178, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 6.52e+05, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 5.213e+06, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 2.281e+06, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 3.055e+06, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 1.305e+06, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 1.033e+04, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 8.165e+04, modelled]
      - [TT, 4096, 16, 4096, 1, 3, 2621, modelled]
      - [TT, 64, 64, 262144, 1, 18, 1.021e+04, modelled]
  - Family: direct
    Type: z
    Layout: TT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6024, 0.8496, 0.5664, 0.1224, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: any
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.7048, 10.6, 7.069, 0.2248, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5032, 0.3312, 0.2208, 0.0232, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 345.4, modelled]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5144, 0.465, 0.31, 0.0344, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 595.4, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7048, 0.9456, 0.6304, 0.2248, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1824, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.416e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 6213, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 8241, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 3619, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 254.9, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5512, 0.6384, 0.4256, 0.0712, 1.1, 2, 1]
    Entries:
      - [NN, 1024, 1024, 1024, 1, 1, 45.35, modelled]
      - [NN, 64, 64, 262144, 1, 96, 69.33, modelled]
      - [NN, 512, 512, 512, 1, 1, 11.17, modelled]
      - [NN, 1760, 128, 1760, 1, 4, 28.45, modelled]
      - [NN, 32, 32, 32, 20000, 1, 255, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 190.8, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6024, 1.8, 1.2, 0.1224, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 6865, modelled]
      - [NN, 676, 32, 4800, 1, 30, 36.3, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5512, 2.27, 1.514, 0.0712, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 6, 311.3, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5128, 0.36, 0.24, 0.0328, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 3, 37.39, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 59.01, modelled]
      - [NN, 512, 8, 500000, 1, 48, 468.4, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 134.4, modelled]
      - [NN, 16, 16, 16, 100000, 1, 608.2, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.341, modelled]
  - Family: direct
    Type: i8
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5144, 0.465, 0.31, 0.0344, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7048, 1.042, 0.6944, 0.2248, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 279.9, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 2007, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.56e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 6839, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 9073, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 3970, modelled]
      - [NT, 768, 3072, 768, 1, 1, 60.66, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 325.4, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 155, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5512, 0.7344, 0.4896, 0.0712, 1.1, 2, 1]
    Entries:
      - [NT, 1024, 1024, 1024, 1, 1, 51.59, modelled]
      - [NT, 64, 64, 262144, 1, 96, 73.2, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6024, 1.8, 1.2, 0.1224, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 3, 344.2, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5128, 0.4272, 0.2848, 0.0328, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 3, 40.54, modelled]
  - Family: direct
    Type: i8
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5032, 0.3312, 0.2208, 0.0232, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7048, 0.8496, 0.5664, 0.2248, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 1641, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.273e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 5587, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 7409, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 3269, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 229.9, modelled]
      - [TN, 50257, 512, 768, 1, 1, 510.7, modelled]
      - [TN, 197, 197, 64, 384, 1, 99.22, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5512, 0.5424, 0.3616, 0.0712, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 96, 66.12, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 39.13, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6024, 1.8, 1.2, 0.1224, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 1, 131.7, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5032, 0.2928, 0.1952, 0.058, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 1, 30.3, modelled]
      - [TN, 4096, 1, 4096, 1, 1, 30.02, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 95.35, modelled]
      - [TN, 4096, 16, 14336, 1, 2, 98.2, modelled]
      - [TN, 16, 16, 1000000, 1, 96, 47.55, modelled]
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
    Cost: [2, 0.5128, 0.8256, 0.5504, 0.082, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.48, modelled]
  - Family: direct
    Type: i8
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5032, 0.3312, 0.2208, 0.0232, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7048, 0.9456, 0.6304, 0.2248, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1824, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.416e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 6213, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 8241, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 3619, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 53.78, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 254.9, modelled]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6024, 1.8, 1.2, 0.1224, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5128, 1.33, 0.8864, 0.0328, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5128, 0.4656, 0.3104, 0.082, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 3, 40.97, modelled]
      - [TT, 64, 64, 262144, 1, 48, 78.53, modelled]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5128, 2.098, 1.398, 0.082, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.5512, 1.57, 1.046, 0.0712, 1.1, 2, 1]
