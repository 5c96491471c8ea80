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
  - Family: tiled
    Type: s
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.7048, 1.31, 0.8736, 0.2248, 1.1, 2, 1]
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
    Layout: NT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5128, 0.3144, 0.2096, 0.0328, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5128, 0.3144, 0.2096, 0.0328, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6024, 0.7152, 0.4768, 0.1224, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 896.8, modelled]
      - [NN, 16, 16, 16, 100000, 1, 675.1, modelled]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6024, 0.7152, 0.4768, 0.1224, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5576, 0.4353, 0.2902, 0.0776, 1.1, 2, 1]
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
      - [NN, 35, 8457, 4096, 1, 5, 655.3, modelled]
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
    Layout: TT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.9096, 0.6168, 0.8224, 0.4296, 1.1, 2, 1]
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
    Cost: [2, 0.6024, 0.792, 0.528, 0.1224, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 10, 136.2, modelled]
      - [NN, 512, 8, 500000, 1, 168, 1856, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 185.6, modelled]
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
    Layout: TN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6024, 0.792, 0.528, 0.1224, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 9, 138.3, modelled]
      - [TN, 4096, 16, 14336, 1, 9, 455.9, modelled]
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
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.5512, 0.696, 0.464, 0.178, 1.1, 2, 1]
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
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.5512, 0.696, 0.464, 0.178, 1.1, 2, 1]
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
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.5512, 0.696, 0.464, 0.178, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.9096, 11.06, 7.376, 0.4296, 1.1, 2, 1]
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
    Layout: NT
    MacroTile: [256, 1, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.5256, 2.078, 1.386, 0.114, 1.1, 2, 1]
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
    Layout: NT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5256, 0.4656, 0.3104, 0.0456, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5256, 0.4656, 0.3104, 0.0456, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5256, 0.4656, 0.3104, 0.0456, 1.1, 2, 1]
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
      - [NT, 2048, 2048, 2048, 1, 2, 1.968e+04, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1.559e+05, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.239e+06, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 5.42e+05, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 7.249e+05, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 3.097e+05, modelled]
      - [NT, 1024, 1024, 1024, 1, 3, 2498, modelled]
      - [NT, 64, 64, 262144, 1, 382, 2489, modelled]
      - [NT, 768, 3072, 768, 1, 1, 4102, modelled]
      - [NT, 2047, 511, 3001, 1, 3, 7198, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 5033, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 9782, modelled]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.9096, 2.604, 3.472, 0.4296, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 335, 2452, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 1.54e+05, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.223e+06, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 5.347e+05, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 7.153e+05, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 3.056e+05, modelled]
      - [TN, 1024, 1024, 1024, 1, 3, 2485, modelled]
      - [TN, 2048, 2048, 2048, 1, 2, 1.949e+04, modelled]
      - [TN, 50257, 512, 768, 1, 1, 4.399e+04, modelled]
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
      - [TN, 1001, 999, 1003, 1, 3, 2620, modelled]
      - [TN, 197, 197, 64, 384, 1, 3036, modelled]
      - [TN, 67, 17, 13, 1, 1, 4.845, modelled]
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
    Cost: [2, 0.9096, 2.642, 3.523, 0.4296, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1.563e+05, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.241e+06, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 5.426e+05, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 7.259e+05, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 3.101e+05, modelled]
      - [TT, 1024, 1024, 1024, 1, 3, 2521, modelled]
      - [TT, 2048, 2048, 2048, 1, 2, 1.978e+04, modelled]
      - [TT, 64, 64, 262144, 1, 335, 2484, modelled]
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
    Layout: NT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7048, 5.669, 3.779, 0.2248, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 10, 737.2, modelled]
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
    Layout: TT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7048, 5.669, 3.779, 0.2248, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 10, 739, modelled]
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
  - Family: tiled
    Type: h
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.6024, 1.445, 0.9632, 0.1224, 1.1, 2, 1]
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
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5064, 0.3288, 0.2192, 0.0264, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5512, 0.7536, 0.5024, 0.0712, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 869.5, modelled]
      - [NN, 16, 16, 16, 100000, 1, 597, modelled]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5288, 0.4569, 0.3046, 0.0488, 1.1, 2, 1]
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
      - [NT, 768, 3072, 768, 1, 1, 62.83, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 192.4, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 150.4, modelled]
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
      - [TN, 1024, 1024, 1024, 1, 1, 57.3, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 271.3, modelled]
      - [TN, 50257, 512, 768, 1, 1, 591.5, modelled]
      - [TN, 197, 197, 64, 384, 1, 88.98, modelled]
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
      - [NN, 512, 512, 512, 1, 1, 13.03, modelled]
      - [NN, 1760, 128, 1760, 1, 4, 32.93, modelled]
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
      - [NN, 35, 8457, 4096, 1, 5, 482.6, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.6024, 0.8496, 0.5664, 0.1224, 1.1, 2, 1]
    Entries:
      - [NT, 1024, 1024, 1024, 1, 1, 59.42, modelled]
      - [NT, 64, 64, 262144, 1, 96, 106.1, modelled]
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
      - [NN, 7680, 32, 2560, 1, 1, 78.1, modelled]
      - [NN, 512, 8, 500000, 1, 66, 739, modelled]
      - [NN, 676, 32, 4800, 1, 4, 21.47, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 136.3, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.493, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5256, 0.4656, 0.3104, 0.0456, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 3, 56.31, modelled]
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
    Layout: TN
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
    Layout: TT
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
    Layout: TN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5256, 0.504, 0.336, 0.114, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 82, 107.2, modelled]
      - [TN, 4096, 16, 4096, 1, 1, 56.2, modelled]
      - [TN, 4096, 1, 4096, 1, 4, 55.27, modelled]
      - [TN, 14336, 8, 4096, 1, 2, 181.8, modelled]
      - [TN, 4096, 16, 14336, 1, 4, 183.3, modelled]
      - [TN, 16, 16, 1000000, 1, 326, 101.7, modelled]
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
    Layout: TT
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5064, 2.04, 1.36, 0.066, 1.1, 2, 1]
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
    Cost: [2, 0.5256, 0.7632, 0.5088, 0.114, 1.1, 2, 1]
    Entries:
      - [NN, 32, 32, 32, 20000, 1, 307.4, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.5256, 0.7632, 0.5088, 0.114, 1.1, 2, 1]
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
  - Family: tiled
    Type: b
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
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5064, 0.3288, 0.2192, 0.0264, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5512, 0.7536, 0.5024, 0.0712, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 869.5, modelled]
      - [NN, 16, 16, 16, 100000, 1, 597, modelled]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5288, 0.4569, 0.3046, 0.0488, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5128, 0.4128, 0.2752, 0.0328, 1.1, 2, 1]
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
      - [NN, 64, 1024, 1024, 64, 1, 324.1, modelled]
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
      - [TN, 1024, 1024, 1024, 1, 1, 57.3, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 271.3, modelled]
      - [TN, 50257, 512, 768, 1, 1, 591.5, modelled]
      - [TN, 197, 197, 64, 384, 1, 88.98, modelled]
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
    Layout: NN
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7048, 0.6576, 0.4384, 0.2248, 1.1, 2, 1]
    Entries:
      - [NN, 1024, 1024, 1024, 1, 1, 50.58, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 136.9, modelled]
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
    Layout: NN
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
    Layout: TT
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
    Layout: NN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5256, 0.5808, 0.3872, 0.114, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 1, 62.59, modelled]
      - [NN, 64, 64, 262144, 1, 82, 115.8, modelled]
      - [NN, 512, 512, 512, 1, 1, 12.56, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 32.39, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 67.92, modelled]
      - [NN, 512, 8, 500000, 1, 21, 852, modelled]
      - [NN, 676, 32, 4800, 1, 4, 20.16, modelled]
      - [NN, 32, 32, 32, 20000, 1, 262.6, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.221, modelled]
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
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5256, 0.504, 0.336, 0.114, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 82, 107.2, modelled]
      - [TN, 4096, 16, 4096, 1, 1, 56.2, modelled]
      - [TN, 4096, 1, 4096, 1, 4, 55.27, modelled]
      - [TN, 14336, 8, 4096, 1, 2, 181.8, modelled]
      - [TN, 4096, 16, 14336, 1, 4, 183.3, modelled]
      - [TN, 16, 16, 1000000, 1, 326, 101.7, modelled]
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
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.5256, 0.7632, 0.5088, 0.114, 1.1, 2, 1]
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
    Cost: [2, 0.5064, 0.7248, 0.4832, 0.066, 1.1, 2, 1]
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
  - Family: tiled
    Type: i8
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.5512, 1.57, 1.046, 0.0712, 1.1, 2, 1]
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
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5032, 0.3312, 0.2208, 0.0232, 1.1, 2, 1]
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
  - Family: direct
    Type: i8
    Layout: NT
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5256, 0.7728, 0.5152, 0.0456, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5144, 0.465, 0.31, 0.0344, 1.1, 2, 1]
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
      - [NT, 1024, 1024, 1024, 1, 1, 58.82, modelled]
      - [NT, 768, 3072, 768, 1, 1, 60.66, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 325.4, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 155, modelled]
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
      - [TN, 1024, 1024, 1024, 1, 1, 48.76, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 229.9, modelled]
      - [TN, 50257, 512, 768, 1, 1, 510.7, modelled]
      - [TN, 197, 197, 64, 384, 1, 99.22, modelled]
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
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5512, 2.27, 1.514, 0.0712, 1.1, 2, 1]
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
  - Family: tiled
    Type: i8
    Layout: NN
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
    Layout: NT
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
    Layout: TN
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
    Layout: NT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5128, 0.5616, 0.3744, 0.082, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 3, 47.73, modelled]
      - [NT, 64, 64, 262144, 1, 48, 90.14, modelled]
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
      - [TN, 64, 64, 262144, 1, 45, 84.95, modelled]
      - [TN, 4096, 16, 4096, 1, 1, 30.3, modelled]
      - [TN, 4096, 1, 4096, 1, 1, 30.02, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 95.35, modelled]
      - [TN, 4096, 16, 14336, 1, 2, 98.2, modelled]
      - [TN, 16, 16, 1000000, 1, 96, 47.55, modelled]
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
