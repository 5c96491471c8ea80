# Written by gemmsmith tune. Entries: layout, m, n, k, batch, split, microseconds, basis.
Version: 1
Arch: gfx803
Device:
  Name: "Radeon RX 580"
  Units: 36
  Gigahertz: 1.34
  GigabytesPerSecond: 256
  CacheKilobytes: 2048
Costs: modelled
Kernels:
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 1.028, 1.343, 1.343, 0.3321, 1.1, 2, 1]
    Entries:
      - [NN, 512, 8, 500000, 1, 36, 6607, modelled]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9806, 0.4836, 0.4836, 0.08507, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 976.9, modelled]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.148, 0.8537, 0.8537, 0.2522, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 1887, modelled]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.315, 1.63, 1.63, 0.4194, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 2011, modelled]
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
    Cost: [2, 2.461, 6.463, 12.93, 1.566, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 9.926e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 7.779e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 3.413e+05, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 4.568e+05, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 1.948e+05, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 1712, modelled]
      - [NN, 2048, 2048, 2048, 1, 4, 1.298e+04, modelled]
      - [NN, 1760, 128, 1760, 1, 5, 632.4, modelled]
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
    Cost: [2, 1.315, 1.818, 3.636, 0.4194, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 108, 1809, modelled]
      - [NN, 512, 512, 512, 1, 1, 243.4, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 1.096e+05, modelled]
      - [NN, 35, 8457, 4096, 1, 4, 3651, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 7015, modelled]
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
    Cost: [2, 1.124, 2.239, 2.239, 0.2284, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 22, 672, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 785.6, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.028, 1.928, 1.928, 0.3321, 1.1, 2, 1]
    Entries:
      - [NN, 7680, 32, 2560, 1, 3, 1198, modelled]
      - [NN, 676, 32, 4800, 1, 14, 227.9, modelled]
      - [NN, 32, 32, 32, 20000, 1, 1734, modelled]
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
    Cost: [2, 0.9567, 1.343, 1.343, 0.153, 1.1, 2, 1]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 8.81, modelled]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 1.028, 1.343, 1.343, 0.3321, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9806, 0.4836, 0.4836, 0.08507, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.315, 1.63, 1.63, 0.4194, 1.1, 2, 1]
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
    Cost: [2, 2.461, 6.427, 12.85, 1.566, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 4, 1.291e+04, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 9.871e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 7.736e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 3.394e+05, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 4.542e+05, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 1.938e+05, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 1702, modelled]
      - [NT, 768, 3072, 768, 1, 1, 2555, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 3440, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 6230, modelled]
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
    Cost: [2, 1.315, 1.818, 3.636, 0.4194, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 144, 1792, modelled]
      - [NT, 2047, 511, 3001, 1, 4, 5164, modelled]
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
    Cost: [2, 1.124, 2.239, 2.239, 0.2284, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.9567, 1.128, 1.128, 0.153, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 4, 638, modelled]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.9358, 0.7224, 0.7224, 0.0403, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 344.6, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 1578, modelled]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9806, 0.4836, 0.4836, 0.08507, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.315, 1.63, 1.63, 0.4194, 1.1, 2, 1]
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
    Cost: [2, 2.461, 6.499, 13, 1.566, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 9.981e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 7.822e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 3.432e+05, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 4.593e+05, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 1.959e+05, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 1721, modelled]
      - [TN, 2048, 2048, 2048, 1, 4, 1.305e+04, modelled]
      - [TN, 50257, 512, 768, 1, 1, 2.84e+04, modelled]
      - [TN, 197, 197, 64, 384, 1, 2434, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.315, 1.746, 3.493, 0.4194, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 108, 1760, modelled]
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
    Cost: [2, 1.697, 3.466, 6.931, 0.8015, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 3, 1774, modelled]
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
    Cost: [2, 1.124, 2.239, 2.239, 0.2284, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 13, 668.6, modelled]
      - [TN, 4096, 16, 14336, 1, 20, 2213, modelled]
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
    Cost: [2, 0.9567, 1.343, 1.343, 0.153, 1.1, 2, 1]
    Entries:
      - [TN, 16, 16, 1000000, 1, 249, 832.3, modelled]
      - [TN, 67, 17, 13, 1, 1, 4.744, modelled]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.028, 0.6746, 0.6746, 0.1328, 1.1, 2, 1]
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
    Cost: [2, 2.461, 6.463, 12.93, 1.566, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 9.926e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 7.779e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 3.413e+05, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 4.568e+05, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 1.948e+05, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 1712, modelled]
      - [TT, 2048, 2048, 2048, 1, 4, 1.298e+04, modelled]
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
    Cost: [2, 1.315, 1.818, 3.636, 0.4194, 1.1, 2, 1]
    Entries:
      - [TT, 64, 64, 262144, 1, 108, 1809, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.9567, 1.164, 1.164, 0.153, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 4, 646.3, modelled]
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
    Cost: [2, 1.028, 2.107, 2.107, 0.3321, 1.1, 2, 1]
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
    Cost: [2, 0.9567, 1.343, 1.343, 0.153, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.315, 3.922, 3.922, 0.4194, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 1.124, 3.731, 3.731, 0.5709, 1.1, 2, 1]
    Entries:
      - [NN, 512, 8, 500000, 1, 18, 1.706e+04, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.028, 0.7701, 0.7701, 0.1328, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 1856, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.363, 1.821, 1.821, 0.4672, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 3274, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.697, 3.922, 3.922, 0.8015, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 4327, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.697, 3.245, 6.49, 0.8015, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 3.841e+05, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 3.072e+06, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 1.344e+06, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 1.799e+06, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 7.68e+05, modelled]
      - [NN, 1024, 1024, 1024, 1, 4, 6405, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 4.893e+04, modelled]
      - [NN, 64, 64, 262144, 1, 108, 6159, modelled]
      - [NN, 512, 512, 512, 1, 1, 860.7, modelled]
      - [NN, 1760, 128, 1760, 1, 5, 2411, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 2.465e+04, modelled]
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
    Cost: [2, 1.697, 3.275, 6.549, 0.8015, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 3.946e+05, modelled]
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
    Cost: [2, 1.124, 1.746, 3.493, 0.2284, 1.1, 2, 1]
    Entries:
      - [NN, 7680, 32, 2560, 1, 3, 3951, modelled]
      - [NN, 676, 32, 4800, 1, 14, 737, modelled]
      - [NN, 32, 32, 32, 20000, 1, 4636, modelled]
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
    Cost: [2, 1.315, 7.11, 7.11, 0.4194, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 10, 1899, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 2076, modelled]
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
    Cost: [2, 0.9806, 3.827, 3.827, 0.2127, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 1, 1.17e+04, modelled]
      - [NN, 128, 128, 128, 1, 1, 20.03, modelled]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 1.124, 3.731, 3.731, 0.5709, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.124, 1.248, 1.248, 0.2284, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.363, 1.821, 1.821, 0.4672, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.697, 3.239, 6.478, 0.8015, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 4.884e+04, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 3.834e+05, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 3.067e+06, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 1.342e+06, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 1.795e+06, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 7.666e+05, modelled]
      - [NT, 1024, 1024, 1024, 1, 4, 6394, modelled]
      - [NT, 64, 64, 262144, 1, 108, 6134, modelled]
      - [NT, 768, 3072, 768, 1, 1, 1.017e+04, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 1.261e+04, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 2.407e+04, modelled]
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
    Cost: [2, 1.697, 3.275, 6.549, 0.8015, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 4, 1.841e+04, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.124, 1.746, 3.493, 0.2284, 1.1, 2, 1]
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
    Cost: [2, 0.9806, 3.827, 3.827, 0.2127, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 4, 1982, modelled]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [8, 1, 512]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.9343, 1.248, 1.248, 0.03881, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 601.9, modelled]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.9388, 2.107, 2.107, 0.04328, 1.1, 2, 1]
    Entries:
      - [TN, 14336, 8, 4096, 1, 1, 4307, modelled]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.028, 0.7701, 0.7701, 0.1328, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.697, 3.251, 6.501, 0.8015, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 108, 6184, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 3.848e+05, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 3.078e+06, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 1.347e+06, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 1.802e+06, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 7.694e+05, modelled]
      - [TN, 1024, 1024, 1024, 1, 4, 6417, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 4.902e+04, modelled]
      - [TN, 50257, 512, 768, 1, 1, 1.11e+05, modelled]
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
    Cost: [2, 1.697, 3.275, 6.549, 0.8015, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 3, 6452, modelled]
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
    Cost: [2, 1.124, 1.746, 3.493, 0.2284, 1.1, 2, 1]
    Entries:
      - [TN, 197, 197, 64, 384, 1, 7620, modelled]
      - [TN, 67, 17, 13, 1, 1, 6.7, modelled]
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
    Cost: [2, 1.315, 7.11, 7.11, 0.4194, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 10, 1909, modelled]
      - [TN, 4096, 16, 14336, 1, 10, 6492, modelled]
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
    Cost: [2, 0.9806, 3.827, 3.827, 0.2127, 1.1, 2, 1]
    Entries:
      - [TN, 16, 16, 1000000, 1, 108, 2087, modelled]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.124, 1.248, 1.248, 0.2284, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.363, 1.821, 1.821, 0.4672, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.697, 3.245, 6.49, 0.8015, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 3.841e+05, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 3.072e+06, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 1.344e+06, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 1.799e+06, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 7.68e+05, modelled]
      - [TT, 1024, 1024, 1024, 1, 4, 6405, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 4.893e+04, modelled]
      - [TT, 64, 64, 262144, 1, 108, 6159, modelled]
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
    Cost: [2, 1.697, 3.275, 6.549, 0.8015, 1.1, 2, 1]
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
    Cost: [2, 1.124, 1.746, 3.493, 0.2284, 1.1, 2, 1]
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
    Cost: [2, 0.9806, 3.827, 3.827, 0.2127, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 4, 1999, modelled]
  - Family: tiled
    Type: d
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.697, 13.57, 13.57, 0.8015, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.9806, 1.439, 1.439, 0.2127, 1.1, 2, 1]
    Entries:
      - [NN, 512, 8, 500000, 1, 36, 5646, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 816.7, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9567, 0.5194, 0.5194, 0.06119, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 679.7, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.04, 0.9075, 0.9075, 0.1448, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 1567, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.124, 1.725, 1.725, 0.2284, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 1593, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 128, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.697, 6.719, 13.44, 0.8015, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1.032e+05, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 8.087e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 3.547e+05, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 4.748e+05, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 2.024e+05, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 1777, modelled]
      - [NN, 2048, 2048, 2048, 1, 4, 1.345e+04, modelled]
      - [NN, 512, 512, 512, 1, 4, 260.5, modelled]
      - [NN, 1760, 128, 1760, 1, 5, 651.5, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.124, 1.961, 3.922, 0.2284, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 144, 1856, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 1.174e+05, modelled]
      - [NN, 35, 8457, 4096, 1, 4, 3863, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 7417, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.028, 4.209, 4.209, 0.1328, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 22, 584.4, modelled]
      - [NN, 7680, 32, 2560, 1, 3, 1205, modelled]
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
    Cost: [2, 0.9806, 2.203, 2.203, 0.2127, 1.1, 2, 1]
    Entries:
      - [NN, 676, 32, 4800, 1, 14, 250.2, modelled]
      - [NN, 32, 32, 32, 20000, 1, 1562, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.9448, 1.439, 1.439, 0.1231, 1.1, 2, 1]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 9.133, modelled]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.9806, 1.439, 1.439, 0.2127, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.04, 0.9075, 0.9075, 0.1448, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [128, 128, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.697, 6.678, 13.36, 0.8015, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 4, 1.337e+04, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1.025e+05, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 8.036e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 3.525e+05, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 4.718e+05, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 2.011e+05, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 1766, modelled]
      - [NT, 768, 3072, 768, 1, 1, 2649, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 3308, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 6439, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.124, 1.961, 3.922, 0.2284, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 144, 1849, modelled]
      - [NT, 2047, 511, 3001, 1, 4, 5552, modelled]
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
    Cost: [2, 1.028, 4.663, 4.663, 0.1328, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 13, 619.2, modelled]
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
    Cost: [2, 0.9806, 2.203, 2.203, 0.2127, 1.1, 2, 1]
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
    Cost: [2, 0.9448, 1.439, 1.439, 0.1231, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [8, 1, 512]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.9332, 0.4836, 0.4836, 0.03769, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 159.1, modelled]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.9343, 0.7224, 0.7224, 0.03881, 1.1, 2, 1]
    Entries:
      - [TN, 14336, 8, 4096, 1, 1, 1286, modelled]
      - [TN, 16, 16, 1000000, 1, 63, 707.1, modelled]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.124, 1.725, 1.725, 0.2284, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [128, 128, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.697, 6.761, 13.52, 0.8015, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 1.038e+05, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 8.137e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 3.569e+05, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 4.777e+05, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 2.036e+05, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 1788, modelled]
      - [TN, 2048, 2048, 2048, 1, 4, 1.353e+04, modelled]
      - [TN, 50257, 512, 768, 1, 1, 2.949e+04, modelled]
      - [TN, 197, 197, 64, 384, 1, 2460, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.124, 1.961, 3.922, 0.2284, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 144, 1862, modelled]
      - [TN, 1001, 999, 1003, 1, 3, 1934, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.028, 4.281, 4.281, 0.1328, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 13, 578.3, modelled]
      - [TN, 4096, 16, 14336, 1, 20, 1933, modelled]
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
    Cost: [2, 0.9806, 2.203, 2.203, 0.2127, 1.1, 2, 1]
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
    Cost: [2, 0.9448, 1.439, 1.439, 0.1231, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 4.85, modelled]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9567, 0.5194, 0.5194, 0.06119, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.04, 0.9075, 0.9075, 0.1448, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [128, 128, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.697, 6.719, 13.44, 0.8015, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1.032e+05, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 8.087e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 3.547e+05, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 4.748e+05, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 2.024e+05, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 1777, modelled]
      - [TT, 2048, 2048, 2048, 1, 4, 1.345e+04, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.124, 1.961, 3.922, 0.2284, 1.1, 2, 1]
    Entries:
      - [TT, 64, 64, 262144, 1, 144, 1856, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.028, 4.663, 4.663, 0.1328, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 9, 623.4, modelled]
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
    Cost: [2, 0.9448, 1.439, 1.439, 0.1231, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.124, 4.161, 4.161, 0.2284, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.9806, 1.439, 1.439, 0.2127, 1.1, 2, 1]
    Entries:
      - [NN, 512, 8, 500000, 1, 36, 5646, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 816.7, modelled]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9567, 0.5194, 0.5194, 0.06119, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 679.7, modelled]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.04, 0.9075, 0.9075, 0.1448, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 1567, modelled]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.124, 1.725, 1.725, 0.2284, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 1593, modelled]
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
    Cost: [2, 1.697, 6.719, 13.44, 0.8015, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1.032e+05, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 8.087e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 3.547e+05, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 4.748e+05, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 2.024e+05, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 1777, modelled]
      - [NN, 2048, 2048, 2048, 1, 4, 1.345e+04, modelled]
      - [NN, 512, 512, 512, 1, 4, 260.5, modelled]
      - [NN, 1760, 128, 1760, 1, 5, 651.5, modelled]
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
    Cost: [2, 1.124, 1.961, 3.922, 0.2284, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 144, 1856, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 1.174e+05, modelled]
      - [NN, 35, 8457, 4096, 1, 4, 3863, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 7417, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.028, 4.209, 4.209, 0.1328, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 22, 584.4, modelled]
      - [NN, 7680, 32, 2560, 1, 3, 1205, modelled]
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
    Cost: [2, 0.9806, 2.203, 2.203, 0.2127, 1.1, 2, 1]
    Entries:
      - [NN, 676, 32, 4800, 1, 14, 250.2, modelled]
      - [NN, 32, 32, 32, 20000, 1, 1562, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.9448, 1.439, 1.439, 0.1231, 1.1, 2, 1]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 9.133, modelled]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.9806, 1.439, 1.439, 0.2127, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.04, 0.9075, 0.9075, 0.1448, 1.1, 2, 1]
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
    Cost: [2, 1.697, 6.678, 13.36, 0.8015, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 4, 1.337e+04, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1.025e+05, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 8.036e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 3.525e+05, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 4.718e+05, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 2.011e+05, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 1766, modelled]
      - [NT, 768, 3072, 768, 1, 1, 2649, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 3308, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 6439, modelled]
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
    Cost: [2, 1.124, 1.961, 3.922, 0.2284, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 144, 1849, modelled]
      - [NT, 2047, 511, 3001, 1, 4, 5552, modelled]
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
    Cost: [2, 1.028, 4.663, 4.663, 0.1328, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 13, 619.2, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.9806, 2.203, 2.203, 0.2127, 1.1, 2, 1]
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
    Cost: [2, 0.9448, 1.439, 1.439, 0.1231, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [8, 1, 512]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.9332, 0.4836, 0.4836, 0.03769, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 159.1, modelled]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.9343, 0.7224, 0.7224, 0.03881, 1.1, 2, 1]
    Entries:
      - [TN, 14336, 8, 4096, 1, 1, 1286, modelled]
      - [TN, 16, 16, 1000000, 1, 63, 707.1, modelled]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.124, 1.725, 1.725, 0.2284, 1.1, 2, 1]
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
    Cost: [2, 1.697, 6.761, 13.52, 0.8015, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 1.038e+05, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 8.137e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 3.569e+05, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 4.777e+05, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 2.036e+05, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 1788, modelled]
      - [TN, 2048, 2048, 2048, 1, 4, 1.353e+04, modelled]
      - [TN, 50257, 512, 768, 1, 1, 2.949e+04, modelled]
      - [TN, 197, 197, 64, 384, 1, 2460, modelled]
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
    Cost: [2, 1.124, 1.961, 3.922, 0.2284, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 144, 1862, modelled]
      - [TN, 1001, 999, 1003, 1, 3, 1934, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.028, 4.281, 4.281, 0.1328, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 13, 578.3, modelled]
      - [TN, 4096, 16, 14336, 1, 20, 1933, modelled]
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
    Cost: [2, 0.9806, 2.203, 2.203, 0.2127, 1.1, 2, 1]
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
    Cost: [2, 0.9448, 1.439, 1.439, 0.1231, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 4.85, modelled]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9567, 0.5194, 0.5194, 0.06119, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.04, 0.9075, 0.9075, 0.1448, 1.1, 2, 1]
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
    Cost: [2, 1.697, 6.719, 13.44, 0.8015, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1.032e+05, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 8.087e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 3.547e+05, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 4.748e+05, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 2.024e+05, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 1777, modelled]
      - [TT, 2048, 2048, 2048, 1, 4, 1.345e+04, modelled]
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
    Cost: [2, 1.124, 1.961, 3.922, 0.2284, 1.1, 2, 1]
    Entries:
      - [TT, 64, 64, 262144, 1, 144, 1856, modelled]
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
    Cost: [2, 1.028, 4.663, 4.663, 0.1328, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 9, 623.4, modelled]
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
    Cost: [2, 0.9448, 1.439, 1.439, 0.1231, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.124, 4.161, 4.161, 0.2284, 1.1, 2, 1]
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
    Cost: [2, 1.697, 6.74, 6.74, 0.8015, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 4.148e+05, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 3.318e+06, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 1.452e+06, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 1.944e+06, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 8.295e+05, modelled]
      - [NN, 1024, 1024, 1024, 1, 4, 6916, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 5.3e+04, modelled]
      - [NN, 64, 64, 262144, 1, 108, 6629, modelled]
      - [NN, 512, 512, 512, 1, 5, 926.2, modelled]
      - [NN, 1760, 128, 1760, 1, 5, 2624, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 4.225e+05, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 2.667e+04, modelled]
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
    Cost: [2, 0.9806, 1.033, 1.033, 0.2127, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 4, 2068, modelled]
      - [NN, 35, 8457, 4096, 1, 1, 1.218e+04, modelled]
      - [NN, 512, 8, 500000, 1, 20, 3.096e+04, modelled]
      - [NN, 676, 32, 4800, 1, 5, 777.8, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 2529, modelled]
      - [NN, 16, 16, 16, 100000, 1, 4453, modelled]
      - [NN, 128, 128, 128, 1, 1, 21.39, modelled]
  - Family: direct
    Type: c
    Layout: NN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.124, 0.6746, 0.6746, 0.2284, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 3460, modelled]
      - [NN, 9, 9, 9, 200000, 1, 6146, modelled]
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
    Cost: [2, 1.697, 6.74, 6.74, 0.8015, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 5.3e+04, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 4.148e+05, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 3.318e+06, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 1.452e+06, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 1.944e+06, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 8.295e+05, modelled]
      - [NT, 1024, 1024, 1024, 1, 4, 6916, modelled]
      - [NT, 64, 64, 262144, 1, 108, 6616, modelled]
      - [NT, 768, 3072, 768, 1, 1, 1.117e+04, modelled]
      - [NT, 2047, 511, 3001, 1, 4, 1.974e+04, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 1.36e+04, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 2.604e+04, modelled]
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
    Cost: [2, 0.9806, 1.033, 1.033, 0.2127, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 4, 2068, modelled]
  - Family: direct
    Type: c
    Layout: NT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.124, 0.6746, 0.6746, 0.2284, 1.1, 2, 1]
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
    Cost: [2, 1.697, 6.74, 6.74, 0.8015, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 108, 6643, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 4.148e+05, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 3.318e+06, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 1.452e+06, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 1.944e+06, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 8.295e+05, modelled]
      - [TN, 1024, 1024, 1024, 1, 4, 6916, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 5.3e+04, modelled]
      - [TN, 1001, 999, 1003, 1, 2, 6859, modelled]
      - [TN, 50257, 512, 768, 1, 1, 1.198e+05, modelled]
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
    Cost: [2, 0.9806, 1.033, 1.033, 0.2127, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 4, 2068, modelled]
      - [TN, 4096, 1, 4096, 1, 4, 2051, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 7147, modelled]
      - [TN, 4096, 16, 14336, 1, 4, 7169, modelled]
      - [TN, 16, 16, 1000000, 1, 216, 2174, modelled]
      - [TN, 197, 197, 64, 384, 1, 8046, modelled]
      - [TN, 67, 17, 13, 1, 1, 4.369, modelled]
  - Family: direct
    Type: c
    Layout: TN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.124, 0.6746, 0.6746, 0.2284, 1.1, 2, 1]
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
    Cost: [2, 1.697, 6.74, 6.74, 0.8015, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 4.148e+05, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 3.318e+06, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 1.452e+06, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 1.944e+06, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 8.295e+05, modelled]
      - [TT, 1024, 1024, 1024, 1, 4, 6916, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 5.3e+04, modelled]
      - [TT, 64, 64, 262144, 1, 108, 6629, modelled]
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
    Cost: [2, 0.9806, 1.033, 1.033, 0.2127, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 4, 2068, modelled]
  - Family: direct
    Type: c
    Layout: TT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.124, 0.6746, 0.6746, 0.2284, 1.1, 2, 1]
  - Family: tiled
    Type: c
    Layout: any
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.124, 3.779, 3.779, 0.2284, 1.1, 2, 1]
    Entries:
      - [NN, 7680, 32, 2560, 1, 4, 4435, modelled]
      - [NN, 32, 32, 32, 20000, 1, 5102, modelled]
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
    Cost: [2, 1.028, 3.421, 3.421, 0.3321, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1.682e+06, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.345e+07, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 5.885e+06, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 7.881e+06, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 3.367e+06, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 2.636e+04, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 2.107e+05, modelled]
      - [NN, 4096, 16, 4096, 1, 4, 6876, modelled]
      - [NN, 64, 64, 262144, 1, 20, 2.674e+04, modelled]
      - [NN, 512, 512, 512, 1, 1, 3375, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 1.007e+04, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 1.689e+06, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 1.566e+04, modelled]
      - [NN, 35, 8457, 4096, 1, 1, 4.164e+04, modelled]
      - [NN, 512, 8, 500000, 1, 10, 1.031e+05, modelled]
      - [NN, 676, 32, 4800, 1, 2, 2792, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 7370, modelled]
      - [NN, 16, 16, 16, 100000, 1, 1.239e+04, modelled]
      - [NN, 32, 32, 32, 20000, 1, 1.753e+04, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 1.056e+05, modelled]
      - [NN, 128, 128, 128, 1, 1, 64.35, modelled]
  - Family: direct
    Type: z
    Layout: NN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.315, 1.821, 1.821, 0.4194, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 8415, modelled]
      - [NN, 9, 9, 9, 200000, 1, 1.458e+04, modelled]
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
    Cost: [2, 1.028, 3.421, 3.421, 0.3321, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 2.107e+05, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1.682e+06, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.345e+07, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 5.885e+06, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 7.881e+06, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 3.367e+06, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 2.636e+04, modelled]
      - [NT, 4096, 16, 4096, 1, 4, 6876, modelled]
      - [NT, 64, 64, 262144, 1, 20, 2.674e+04, modelled]
      - [NT, 768, 3072, 768, 1, 1, 4.448e+04, modelled]
      - [NT, 2047, 511, 3001, 1, 1, 7.734e+04, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 5.583e+04, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 1.058e+05, modelled]
  - Family: direct
    Type: z
    Layout: NT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.315, 1.821, 1.821, 0.4194, 1.1, 2, 1]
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
    Cost: [2, 1.028, 3.421, 3.421, 0.3321, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 20, 2.674e+04, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 1.682e+06, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.345e+07, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 5.885e+06, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 7.881e+06, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 3.367e+06, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 2.636e+04, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 2.107e+05, modelled]
      - [TN, 4096, 16, 4096, 1, 4, 6876, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 2.527e+04, modelled]
      - [TN, 50257, 512, 768, 1, 1, 4.846e+05, modelled]
      - [TN, 4096, 1, 4096, 1, 4, 6844, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 2.378e+04, modelled]
      - [TN, 4096, 16, 14336, 1, 4, 2.394e+04, modelled]
      - [TN, 16, 16, 1000000, 1, 108, 6671, modelled]
      - [TN, 67, 17, 13, 1, 1, 7.823, modelled]
  - Family: direct
    Type: z
    Layout: TN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.315, 1.821, 1.821, 0.4194, 1.1, 2, 1]
    Entries:
      - [TN, 197, 197, 64, 384, 1, 2.591e+04, modelled]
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
    Cost: [2, 1.028, 3.421, 3.421, 0.3321, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1.682e+06, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.345e+07, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 5.885e+06, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 7.881e+06, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 3.367e+06, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 2.636e+04, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 2.107e+05, modelled]
      - [TT, 4096, 16, 4096, 1, 4, 6876, modelled]
      - [TT, 64, 64, 262144, 1, 20, 2.674e+04, modelled]
  - Family: direct
    Type: z
    Layout: TT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.315, 1.821, 1.821, 0.4194, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: any
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.315, 13.43, 13.43, 0.4194, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9448, 0.4478, 0.4478, 0.04925, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 618.3, modelled]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.028, 1.152, 1.152, 0.1328, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 1670, modelled]
      - [NN, 16, 16, 16, 100000, 1, 1252, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [128, 128, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.315, 2.134, 4.269, 0.4194, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 3.278e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 2.569e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 1.127e+05, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 1.508e+05, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 6.438e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 567.1, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 4514, modelled]
      - [NN, 512, 512, 512, 1, 2, 98.08, modelled]
      - [NN, 1760, 128, 1760, 1, 5, 234.9, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.124, 1.352, 2.704, 0.2284, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 4.146e+04, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.028, 0.791, 1.582, 0.1328, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 144, 772.7, modelled]
      - [NN, 35, 8457, 4096, 1, 4, 1593, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 3023, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.9806, 1.881, 1.881, 0.08507, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 9, 263.7, modelled]
      - [NN, 7680, 32, 2560, 1, 3, 559.8, modelled]
      - [NN, 512, 8, 500000, 1, 72, 3527, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 562.9, modelled]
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
    Cost: [2, 0.9806, 2.275, 2.275, 0.08507, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.9567, 1.009, 1.009, 0.153, 1.1, 2, 1]
    Entries:
      - [NN, 676, 32, 4800, 1, 3, 123.2, modelled]
      - [NN, 32, 32, 32, 20000, 1, 913.2, modelled]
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
    Cost: [2, 0.9388, 0.8657, 0.8657, 0.1082, 1.1, 2, 1]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 6.574, modelled]
  - Family: direct
    Type: i8
    Layout: NT
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.9567, 0.8657, 0.8657, 0.153, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9866, 0.6657, 0.6657, 0.09104, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [128, 128, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.315, 2.045, 4.09, 0.4194, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 4325, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 3.141e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 2.461e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 1.08e+05, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 1.445e+05, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 6.169e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 543.4, modelled]
      - [NT, 768, 3072, 768, 1, 1, 815.5, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 1562, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 2004, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.028, 0.6836, 1.367, 0.1328, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 144, 668.3, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.124, 1.352, 2.704, 0.2284, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 3, 2012, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.9806, 1.701, 1.701, 0.08507, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 9, 243.3, modelled]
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
    Cost: [2, 0.9806, 2.275, 2.275, 0.08507, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.9567, 1.009, 1.009, 0.153, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: TN
    MacroTile: [8, 1, 512]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.933, 0.2925, 0.2925, 0.0375, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 83.83, modelled]
  - Family: direct
    Type: i8
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.9336, 0.4358, 0.4358, 0.03806, 1.1, 2, 1]
    Entries:
      - [TN, 14336, 8, 4096, 1, 1, 754.9, modelled]
      - [TN, 16, 16, 1000000, 1, 45, 411.6, modelled]
  - Family: direct
    Type: i8
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9448, 0.4478, 0.4478, 0.04925, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [128, 128, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.315, 2.224, 4.448, 0.4194, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 3.416e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 2.677e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 1.174e+05, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 1.572e+05, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 6.708e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 590.8, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 4703, modelled]
      - [TN, 50257, 512, 768, 1, 1, 9736, modelled]
      - [TN, 197, 197, 64, 384, 1, 883.2, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.124, 1.352, 2.704, 0.2284, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 1, 713.6, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.9806, 2.275, 2.275, 0.08507, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 9, 319.4, modelled]
      - [TN, 4096, 16, 14336, 1, 9, 1014, modelled]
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
    Cost: [2, 0.9567, 1.009, 1.009, 0.153, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 4.284, modelled]
  - Family: direct
    Type: i8
    Layout: TT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9567, 0.5791, 0.5791, 0.06119, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [128, 128, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.315, 2.134, 4.269, 0.4194, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 3.278e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 2.569e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 1.127e+05, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 1.508e+05, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 6.438e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 567.1, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 4514, modelled]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.124, 1.352, 2.704, 0.2284, 1.1, 2, 1]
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
    Cost: [2, 0.9806, 2.275, 2.275, 0.08507, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 9, 319.4, modelled]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.9567, 1.009, 1.009, 0.153, 1.1, 2, 1]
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
    Cost: [2, 0.9388, 0.8657, 0.8657, 0.1082, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.028, 1.773, 1.773, 0.1328, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 144, 884.8, modelled]
      - [TT, 64, 64, 262144, 1, 144, 876.5, modelled]
