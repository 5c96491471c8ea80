# Written by gemmsmith tune. Entries: layout, m, n, k, batch, split, microseconds, basis.
Version: 1
Arch: gfx1010
Device:
  Name: "Radeon RX 5700 XT"
  Units: 20
  Gigahertz: 1.9
  GigabytesPerSecond: 448
  CacheKilobytes: 4096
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
    Cost: [2, 0.6747, 0.4168, 0.2779, 0.04316, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 1124, modelled]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7337, 0.5834, 0.3889, 0.1021, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 1835, modelled]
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
    Cost: [2, 1.736, 1.165, 1.554, 1.104, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 2.111e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.664e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 7.307e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 9.736e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 4.2e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 2, 407.3, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 2698, modelled]
      - [NN, 512, 512, 512, 1, 1, 66.59, modelled]
      - [NN, 1760, 128, 1760, 1, 4, 162.8, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.9274, 0.4074, 0.5432, 0.2958, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 139, 587.6, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 2015, modelled]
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
    Cost: [2, 0.9274, 0.5968, 0.7958, 0.2958, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 4.269e+04, modelled]
      - [NN, 35, 8457, 4096, 1, 3, 1457, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7926, 0.6379, 0.4253, 0.1611, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 8, 260.3, modelled]
      - [NN, 512, 8, 500000, 1, 70, 3741, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 397, modelled]
      - [NN, 16, 16, 16, 100000, 1, 3073, modelled]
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
    Cost: [2, 0.7926, 1.093, 0.7284, 0.1611, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7253, 0.6126, 0.4084, 0.2342, 1.1, 2, 1]
    Entries:
      - [NN, 7680, 32, 2560, 1, 1, 459.8, modelled]
      - [NN, 676, 32, 4800, 1, 6, 89.27, modelled]
      - [NN, 32, 32, 32, 20000, 1, 904.1, modelled]
      - [NN, 128, 128, 128, 1, 1, 5.72, modelled]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6747, 0.4168, 0.2779, 0.04316, 1.1, 2, 1]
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
    Cost: [2, 1.736, 1.089, 1.453, 1.104, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 2524, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1.974e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.556e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 6.833e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 9.104e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 3.93e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 2, 384.1, modelled]
      - [NT, 768, 3072, 768, 1, 1, 581.3, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 1085, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 1306, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.9274, 0.3695, 0.4926, 0.2958, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 80, 538, modelled]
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
    Cost: [2, 0.9274, 0.5968, 0.7958, 0.2958, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 1, 1967, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7926, 0.6, 0.4, 0.1611, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 8, 252.6, modelled]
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
    Cost: [2, 0.7926, 1.093, 0.7284, 0.1611, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [8, 1, 512]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.6584, 0.4611, 0.3074, 0.02684, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 179.9, modelled]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7926, 0.9663, 0.6442, 0.1611, 1.1, 2, 1]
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
    Cost: [2, 1.736, 1.241, 1.655, 1.104, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 2.248e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.772e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 7.78e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 1.037e+05, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 4.47e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 2, 430.5, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 2872, modelled]
      - [TN, 50257, 512, 768, 1, 1, 6519, modelled]
      - [TN, 197, 197, 64, 384, 1, 666.8, modelled]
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
    Cost: [2, 0.9274, 0.5968, 0.7958, 0.2958, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 139, 774.6, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 663.4, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7926, 0.7895, 0.5263, 0.1611, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 8, 303.9, modelled]
      - [TN, 14336, 8, 4096, 1, 4, 1032, modelled]
      - [TN, 4096, 16, 14336, 1, 8, 1025, modelled]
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
    Cost: [2, 0.6747, 0.9158, 0.6105, 0.1079, 1.1, 2, 1]
    Entries:
      - [TN, 16, 16, 1000000, 1, 579, 591.3, modelled]
      - [TN, 67, 17, 13, 1, 1, 3.745, modelled]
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
    Cost: [2, 1.736, 1.165, 1.554, 1.104, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 2.111e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.664e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 7.307e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 9.736e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 4.2e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 2, 407.3, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 2698, modelled]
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
    Cost: [2, 0.9274, 0.5968, 0.7958, 0.2958, 1.1, 2, 1]
    Entries:
      - [TT, 64, 64, 262144, 1, 139, 764.7, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7926, 0.7516, 0.5011, 0.1611, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 8, 295.9, modelled]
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
    Cost: [2, 0.6747, 0.9158, 0.6105, 0.1079, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.9274, 1.876, 1.251, 0.2958, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.7926, 2.533, 1.688, 0.4026, 1.1, 2, 1]
    Entries:
      - [NN, 512, 8, 500000, 1, 20, 1.24e+04, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6916, 0.5116, 0.3411, 0.06, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 1582, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8095, 0.9032, 0.6021, 0.1779, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 2865, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9274, 1.724, 1.149, 0.2958, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 3527, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.197, 1.797, 2.396, 0.5653, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 2.532e+05, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 2.024e+06, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 8.851e+05, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 1.185e+06, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 5.065e+05, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 4023, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 3.215e+04, modelled]
      - [NN, 64, 64, 262144, 1, 140, 4054, modelled]
      - [NN, 512, 512, 512, 1, 4, 551, modelled]
      - [NN, 1760, 128, 1760, 1, 5, 1538, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 1.618e+04, modelled]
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
    Cost: [2, 0.7926, 1.052, 1.402, 0.1611, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 2.983e+05, modelled]
      - [NN, 676, 32, 4800, 1, 19, 501.2, modelled]
      - [NN, 32, 32, 32, 20000, 1, 3240, modelled]
      - [NN, 128, 128, 128, 1, 1, 16.67, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.9274, 3.897, 2.598, 0.2958, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 8, 1185, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 2605, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 1327, modelled]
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
    Cost: [2, 0.6916, 2.482, 1.655, 0.15, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 1, 8739, modelled]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.7926, 2.533, 1.688, 0.4026, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8095, 0.9032, 0.6021, 0.1779, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.197, 1.784, 2.379, 0.5653, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 3.193e+04, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 2.514e+05, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 2.01e+06, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 8.788e+05, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 1.176e+06, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 5.03e+05, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 3995, modelled]
      - [NT, 64, 64, 262144, 1, 140, 4020, modelled]
      - [NT, 768, 3072, 768, 1, 1, 6737, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 8437, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 1.583e+04, modelled]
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
    Cost: [2, 1.197, 1.86, 2.48, 0.5653, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 1, 1.221e+04, modelled]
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
    Cost: [2, 0.6916, 2.482, 1.655, 0.15, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 1, 1462, modelled]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [8, 1, 512]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.6589, 1.118, 0.7453, 0.02737, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 368.4, modelled]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.6621, 1.522, 1.015, 0.03053, 1.1, 2, 1]
    Entries:
      - [TN, 14336, 8, 4096, 1, 1, 3205, modelled]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6916, 0.5116, 0.3411, 0.06, 1.1, 2, 1]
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
    Cost: [2, 1.197, 1.86, 2.48, 0.5653, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 140, 4198, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 2.621e+05, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 2.095e+06, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 9.161e+05, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 1.226e+06, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 5.243e+05, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 4164, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 3.328e+04, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 4100, modelled]
      - [TN, 50257, 512, 768, 1, 1, 7.562e+04, modelled]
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
    Cost: [2, 0.7926, 1.052, 1.402, 0.1611, 1.1, 2, 1]
    Entries:
      - [TN, 197, 197, 64, 384, 1, 5499, modelled]
      - [TN, 67, 17, 13, 1, 1, 4.418, modelled]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.9274, 3.998, 2.665, 0.2958, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 8, 1218, modelled]
      - [TN, 4096, 16, 14336, 1, 13, 4178, modelled]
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
    Cost: [2, 0.6916, 2.482, 1.655, 0.15, 1.1, 2, 1]
    Entries:
      - [TN, 16, 16, 1000000, 1, 140, 1479, modelled]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8095, 0.9032, 0.6021, 0.1779, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.197, 1.797, 2.396, 0.5653, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 2.532e+05, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 2.024e+06, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 8.851e+05, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 1.185e+06, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 5.065e+05, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 4023, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 3.215e+04, modelled]
      - [TT, 64, 64, 262144, 1, 140, 4054, modelled]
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
    Cost: [2, 0.7926, 1.052, 1.402, 0.1611, 1.1, 2, 1]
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
    Cost: [2, 0.9274, 4.225, 2.817, 0.2958, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 8, 1280, modelled]
  - Family: tiled
    Type: d
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.197, 8.091, 5.394, 0.5653, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6663, 0.4358, 0.2905, 0.03474, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 1060, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7253, 1.017, 0.6779, 0.09368, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 2749, modelled]
      - [NN, 16, 16, 16, 100000, 1, 1846, modelled]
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
    Cost: [2, 1.197, 1.317, 1.756, 0.5653, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 2.372e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.865e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 8.192e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 1.093e+05, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 4.684e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 2, 450.3, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 2978, modelled]
      - [NN, 512, 512, 512, 1, 1, 73.53, modelled]
      - [NN, 1760, 128, 1760, 1, 4, 175.1, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 3033, modelled]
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
    Cost: [2, 0.7926, 0.7295, 0.9726, 0.1611, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 5.195e+04, modelled]
      - [NN, 35, 8457, 4096, 1, 3, 1715, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7253, 1.295, 0.8632, 0.09368, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 8, 214.6, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 441.6, modelled]
      - [NN, 512, 8, 500000, 1, 70, 3035, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 413.6, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6916, 0.6632, 0.4421, 0.15, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 35, 774.4, modelled]
      - [NN, 32, 32, 32, 20000, 1, 694.2, modelled]
      - [NN, 128, 128, 128, 1, 1, 5.865, modelled]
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
    Cost: [2, 0.6916, 1.105, 0.7368, 0.15, 1.1, 2, 1]
    Entries:
      - [NN, 676, 32, 4800, 1, 6, 141.7, modelled]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6958, 0.6118, 0.4079, 0.06421, 1.1, 2, 1]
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
    Cost: [2, 1.197, 1.279, 1.705, 0.5653, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 2893, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 2.304e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.811e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 7.957e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 1.061e+05, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 4.55e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 2, 438.7, modelled]
      - [NT, 768, 3072, 768, 1, 1, 674.4, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 899.4, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 1474, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.7926, 0.4642, 0.6189, 0.1611, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 120, 552.8, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.9274, 1.197, 1.596, 0.2958, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 2, 2010, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7253, 1.206, 0.8042, 0.09368, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 8, 203.4, modelled]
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
    Cost: [2, 0.6916, 1.105, 0.7368, 0.15, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.6589, 0.3853, 0.2568, 0.02737, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 139.3, modelled]
      - [TN, 16, 16, 1000000, 1, 145, 440.7, modelled]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7253, 1.017, 0.6779, 0.09368, 1.1, 2, 1]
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
    Cost: [2, 1.197, 1.355, 1.806, 0.5653, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 2.44e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.918e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 8.428e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 1.124e+05, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 4.818e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 2, 462, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 3064, modelled]
      - [TN, 50257, 512, 768, 1, 1, 6988, modelled]
      - [TN, 197, 197, 64, 384, 1, 627.9, modelled]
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
    Cost: [2, 0.7926, 0.7295, 0.9726, 0.1611, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 100, 845, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 808.7, modelled]
      - [TN, 67, 17, 13, 1, 1, 3.898, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7253, 1.345, 0.8968, 0.09368, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 8, 224.3, modelled]
      - [TN, 14336, 8, 4096, 1, 4, 755.2, modelled]
      - [TN, 4096, 16, 14336, 1, 8, 748.2, modelled]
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
    Cost: [2, 0.6916, 1.105, 0.7368, 0.15, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6958, 0.6118, 0.4079, 0.06421, 1.1, 2, 1]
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
    Cost: [2, 1.197, 1.317, 1.756, 0.5653, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 2.372e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.865e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 8.192e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 1.093e+05, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 4.684e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 2, 450.3, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 2978, modelled]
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
    Cost: [2, 0.7926, 0.7295, 0.9726, 0.1611, 1.1, 2, 1]
    Entries:
      - [TT, 64, 64, 262144, 1, 219, 848, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7253, 1.257, 0.8379, 0.09368, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 8, 213.3, modelled]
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
    Cost: [2, 0.7253, 2.381, 1.587, 0.09368, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.7926, 2.103, 1.402, 0.1611, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6663, 0.4358, 0.2905, 0.03474, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 1060, modelled]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7253, 1.017, 0.6779, 0.09368, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 2749, modelled]
      - [NN, 16, 16, 16, 100000, 1, 1846, modelled]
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
    Cost: [2, 1.197, 1.317, 1.756, 0.5653, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 2.372e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.865e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 8.192e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 1.093e+05, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 4.684e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 2, 450.3, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 2978, modelled]
      - [NN, 512, 512, 512, 1, 1, 73.53, modelled]
      - [NN, 1760, 128, 1760, 1, 4, 175.1, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 3033, modelled]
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
    Cost: [2, 0.7926, 0.7295, 0.9726, 0.1611, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 5.195e+04, modelled]
      - [NN, 35, 8457, 4096, 1, 3, 1715, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7253, 1.295, 0.8632, 0.09368, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 8, 214.6, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 441.6, modelled]
      - [NN, 512, 8, 500000, 1, 70, 3035, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 413.6, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6916, 0.6632, 0.4421, 0.15, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 35, 774.4, modelled]
      - [NN, 32, 32, 32, 20000, 1, 694.2, modelled]
      - [NN, 128, 128, 128, 1, 1, 5.865, modelled]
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
    Cost: [2, 0.6916, 1.105, 0.7368, 0.15, 1.1, 2, 1]
    Entries:
      - [NN, 676, 32, 4800, 1, 6, 141.7, modelled]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6958, 0.6118, 0.4079, 0.06421, 1.1, 2, 1]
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
    Cost: [2, 1.197, 1.279, 1.705, 0.5653, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 2893, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 2.304e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.811e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 7.957e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 1.061e+05, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 4.55e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 2, 438.7, modelled]
      - [NT, 768, 3072, 768, 1, 1, 674.4, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 899.4, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 1474, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.7926, 0.4642, 0.6189, 0.1611, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 120, 552.8, modelled]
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
    Cost: [2, 0.9274, 1.197, 1.596, 0.2958, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 2, 2010, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7253, 1.206, 0.8042, 0.09368, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 8, 203.4, modelled]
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
    Cost: [2, 0.6916, 1.105, 0.7368, 0.15, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.6589, 0.3853, 0.2568, 0.02737, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 139.3, modelled]
      - [TN, 16, 16, 1000000, 1, 145, 440.7, modelled]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7253, 1.017, 0.6779, 0.09368, 1.1, 2, 1]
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
    Cost: [2, 1.197, 1.355, 1.806, 0.5653, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 2.44e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.918e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 8.428e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 1.124e+05, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 4.818e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 2, 462, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 3064, modelled]
      - [TN, 50257, 512, 768, 1, 1, 6988, modelled]
      - [TN, 197, 197, 64, 384, 1, 627.9, modelled]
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
    Cost: [2, 0.7926, 0.7295, 0.9726, 0.1611, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 100, 845, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 808.7, modelled]
      - [TN, 67, 17, 13, 1, 1, 3.898, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7253, 1.345, 0.8968, 0.09368, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 8, 224.3, modelled]
      - [TN, 14336, 8, 4096, 1, 4, 755.2, modelled]
      - [TN, 4096, 16, 14336, 1, 8, 748.2, modelled]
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
    Cost: [2, 0.6916, 1.105, 0.7368, 0.15, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6958, 0.6118, 0.4079, 0.06421, 1.1, 2, 1]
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
    Cost: [2, 1.197, 1.317, 1.756, 0.5653, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 2.372e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.865e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 8.192e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 1.093e+05, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 4.684e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 2, 450.3, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 2978, modelled]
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
    Cost: [2, 0.7926, 0.7295, 0.9726, 0.1611, 1.1, 2, 1]
    Entries:
      - [TT, 64, 64, 262144, 1, 219, 848, modelled]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.7253, 1.257, 0.8379, 0.09368, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 8, 213.3, modelled]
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
    Cost: [2, 0.7253, 2.381, 1.587, 0.09368, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.7926, 2.103, 1.402, 0.1611, 1.1, 2, 1]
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
    Cost: [2, 1.197, 1.371, 0.9137, 0.5653, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 9.776e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 7.813e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 3.418e+05, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 4.574e+05, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 1.96e+05, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 1573, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 1.246e+04, modelled]
      - [NN, 64, 64, 262144, 1, 160, 1710, modelled]
      - [NN, 512, 512, 512, 1, 2, 236.8, modelled]
      - [NN, 1760, 128, 1760, 1, 5, 632.7, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 9.913e+04, modelled]
      - [NN, 35, 8457, 4096, 1, 3, 3350, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 6457, modelled]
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
    Cost: [2, 0.6916, 0.3979, 0.2653, 0.15, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 4, 982, modelled]
      - [NN, 512, 8, 500000, 1, 15, 1.444e+04, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 1489, modelled]
      - [NN, 9, 9, 9, 200000, 1, 4359, modelled]
      - [NN, 16, 16, 16, 100000, 1, 2608, modelled]
      - [NN, 128, 128, 128, 1, 1, 11.93, modelled]
  - Family: direct
    Type: c
    Layout: NN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7253, 0.3347, 0.2232, 0.09368, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 3579, modelled]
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
    Cost: [2, 1.197, 1.371, 0.9137, 0.5653, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 1.246e+04, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 9.776e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 7.813e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 3.418e+05, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 4.574e+05, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 1.96e+05, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 1573, modelled]
      - [NT, 64, 64, 262144, 1, 160, 1693, modelled]
      - [NT, 768, 3072, 768, 1, 1, 2621, modelled]
      - [NT, 2047, 511, 3001, 1, 1, 4603, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 3780, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 6235, modelled]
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
    Cost: [2, 0.6916, 0.3979, 0.2653, 0.15, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 4, 982, modelled]
  - Family: direct
    Type: c
    Layout: NT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7253, 0.3347, 0.2232, 0.09368, 1.1, 2, 1]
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
    Cost: [2, 1.197, 1.371, 0.9137, 0.5653, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 160, 1728, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 9.776e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 7.813e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 3.418e+05, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 4.574e+05, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 1.96e+05, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 1574, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 1.246e+04, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 1550, modelled]
      - [TN, 50257, 512, 768, 1, 1, 2.836e+04, modelled]
      - [TN, 197, 197, 64, 384, 1, 2529, modelled]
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
    Cost: [2, 0.6916, 0.3979, 0.2653, 0.15, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 4, 982, modelled]
      - [TN, 4096, 1, 4096, 1, 4, 972.3, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 3328, modelled]
      - [TN, 4096, 16, 14336, 1, 4, 3383, modelled]
      - [TN, 16, 16, 1000000, 1, 240, 1080, modelled]
      - [TN, 67, 17, 13, 1, 1, 3.167, modelled]
  - Family: direct
    Type: c
    Layout: TN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7253, 0.3347, 0.2232, 0.09368, 1.1, 2, 1]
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
    Cost: [2, 1.197, 1.371, 0.9137, 0.5653, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 9.776e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 7.813e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 3.418e+05, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 4.574e+05, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 1.96e+05, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 1573, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 1.246e+04, modelled]
      - [TT, 64, 64, 262144, 1, 160, 1710, modelled]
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
    Cost: [2, 0.6916, 0.3979, 0.2653, 0.15, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 4, 982, modelled]
  - Family: direct
    Type: c
    Layout: TT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7253, 0.3347, 0.2232, 0.09368, 1.1, 2, 1]
  - Family: tiled
    Type: c
    Layout: any
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.7926, 1.269, 0.8463, 0.1611, 1.1, 2, 1]
    Entries:
      - [NN, 7680, 32, 2560, 1, 1, 1727, modelled]
      - [NN, 676, 32, 4800, 1, 10, 311.6, modelled]
      - [NN, 32, 32, 32, 20000, 1, 2296, modelled]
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
    Cost: [2, 0.7253, 1.952, 1.301, 0.2342, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1.126e+06, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 9.004e+06, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 3.941e+06, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 5.277e+06, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 2.257e+06, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 1.771e+04, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 1.41e+05, modelled]
      - [NN, 4096, 16, 4096, 1, 4, 4564, modelled]
      - [NN, 64, 64, 262144, 1, 15, 1.765e+04, modelled]
      - [NN, 512, 512, 512, 1, 1, 2253, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 6569, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 1.131e+06, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 1.035e+04, modelled]
      - [NN, 35, 8457, 4096, 1, 1, 2.767e+04, modelled]
      - [NN, 512, 8, 500000, 1, 11, 6.94e+04, modelled]
      - [NN, 676, 32, 4800, 1, 4, 1831, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 5164, modelled]
      - [NN, 16, 16, 16, 100000, 1, 8547, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 7.067e+04, modelled]
      - [NN, 128, 128, 128, 1, 1, 47.64, modelled]
  - Family: direct
    Type: z
    Layout: NN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7926, 0.7137, 0.4758, 0.1611, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 7318, modelled]
      - [NN, 9, 9, 9, 200000, 1, 1.298e+04, modelled]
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
    Cost: [2, 0.7253, 1.952, 1.301, 0.2342, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 1.41e+05, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1.126e+06, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 9.004e+06, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 3.941e+06, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 5.277e+06, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 2.257e+06, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 1.771e+04, modelled]
      - [NT, 4096, 16, 4096, 1, 4, 4564, modelled]
      - [NT, 64, 64, 262144, 1, 15, 1.765e+04, modelled]
      - [NT, 768, 3072, 768, 1, 1, 2.98e+04, modelled]
      - [NT, 2047, 511, 3001, 1, 1, 5.193e+04, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 7.118e+04, modelled]
  - Family: direct
    Type: z
    Layout: NT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7926, 0.7137, 0.4758, 0.1611, 1.1, 2, 1]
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
    Cost: [2, 0.7253, 1.952, 1.301, 0.2342, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 15, 1.765e+04, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 1.126e+06, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 9.004e+06, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 3.941e+06, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 5.277e+06, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 2.257e+06, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 1.771e+04, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 1.41e+05, modelled]
      - [TN, 4096, 16, 4096, 1, 4, 4564, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 1.693e+04, modelled]
      - [TN, 50257, 512, 768, 1, 1, 3.25e+05, modelled]
      - [TN, 4096, 1, 4096, 1, 4, 4545, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 1.573e+04, modelled]
      - [TN, 4096, 16, 14336, 1, 4, 1.588e+04, modelled]
      - [TN, 16, 16, 1000000, 1, 120, 4396, modelled]
      - [TN, 197, 197, 64, 384, 1, 1.827e+04, modelled]
      - [TN, 67, 17, 13, 1, 1, 5.087, modelled]
  - Family: direct
    Type: z
    Layout: TN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7926, 0.7137, 0.4758, 0.1611, 1.1, 2, 1]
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
    Cost: [2, 0.7253, 1.952, 1.301, 0.2342, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1.126e+06, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 9.004e+06, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 3.941e+06, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 5.277e+06, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 2.257e+06, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 1.771e+04, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 1.41e+05, modelled]
      - [TT, 4096, 16, 4096, 1, 4, 4564, modelled]
      - [TT, 64, 64, 262144, 1, 15, 1.765e+04, modelled]
  - Family: direct
    Type: z
    Layout: TT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7926, 0.7137, 0.4758, 0.1611, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: any
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.9274, 7.484, 4.989, 0.2958, 1.1, 2, 1]
    Entries:
      - [NT, 8192, 8192, 32, 1, 1, 3.799e+04, modelled]
      - [NN, 32, 32, 32, 20000, 1, 1.182e+04, modelled]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6621, 0.4358, 0.2905, 0.03053, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 1047, modelled]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6916, 1.017, 0.6779, 0.06, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 2707, modelled]
      - [NN, 16, 16, 16, 100000, 1, 1825, modelled]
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
    Cost: [2, 0.9274, 1.317, 1.756, 0.2958, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 2.359e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.86e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 8.16e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 1.088e+05, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 4.66e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 2, 454.4, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 3006, modelled]
      - [NN, 512, 512, 512, 1, 1, 73.15, modelled]
      - [NN, 1760, 128, 1760, 1, 4, 173.6, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 2983, modelled]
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
    Cost: [2, 0.7926, 1.181, 1.575, 0.1611, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 4.299e+04, modelled]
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
    Cost: [2, 0.7253, 0.72, 0.96, 0.09368, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 120, 815.8, modelled]
      - [NN, 35, 8457, 4096, 1, 3, 1683, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6916, 1.269, 0.8463, 0.06, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 5, 195, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 424.7, modelled]
      - [NN, 512, 8, 500000, 1, 90, 2757, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 411.9, modelled]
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
    Cost: [2, 0.6916, 2.331, 1.554, 0.06, 1.1, 2, 1]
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
    Cost: [2, 0.6747, 1.086, 0.7242, 0.1079, 1.1, 2, 1]
    Entries:
      - [NN, 676, 32, 4800, 1, 6, 137.9, modelled]
      - [NN, 32, 32, 32, 20000, 1, 922.2, modelled]
      - [NN, 128, 128, 128, 1, 1, 7.857, modelled]
  - Family: direct
    Type: i8
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.6768, 0.6118, 0.4079, 0.04526, 1.1, 2, 1]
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
    Cost: [2, 0.9274, 1.222, 1.629, 0.2958, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 2790, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 2.19e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.726e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 7.573e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 1.01e+05, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 4.326e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 2, 424.9, modelled]
      - [NT, 768, 3072, 768, 1, 1, 645.5, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 1000, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 1396, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.7253, 0.4547, 0.6063, 0.09368, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 139, 525.8, modelled]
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
    Cost: [2, 0.7926, 1.181, 1.575, 0.1611, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 2, 1982, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6916, 1.08, 0.72, 0.06, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 5, 169.2, modelled]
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
    Cost: [2, 0.6916, 2.331, 1.554, 0.06, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: TN
    MacroTile: [8, 1, 512]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.658, 0.2842, 0.1895, 0.02645, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 60.41, modelled]
      - [TN, 16, 16, 1000000, 1, 25, 611.1, modelled]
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
    Cost: [2, 0.9274, 1.412, 1.882, 0.2958, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 2.529e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.994e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 8.746e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 1.166e+05, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 4.994e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 3, 482.7, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 3222, modelled]
      - [TN, 50257, 512, 768, 1, 1, 7253, modelled]
      - [TN, 197, 197, 64, 384, 1, 639.8, modelled]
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
    Cost: [2, 0.7926, 1.181, 1.575, 0.1611, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 2, 701.9, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.7253, 0.72, 0.96, 0.09368, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 219, 825.3, modelled]
      - [TN, 67, 17, 13, 1, 1, 3.789, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.6916, 1.446, 0.9642, 0.06, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 5, 221.1, modelled]
      - [TN, 14336, 8, 4096, 1, 3, 741.7, modelled]
      - [TN, 4096, 16, 14336, 1, 5, 739.7, modelled]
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
    Cost: [2, 0.6747, 1.086, 0.7242, 0.1079, 1.1, 2, 1]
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
    Cost: [2, 0.9274, 1.317, 1.756, 0.2958, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 2.359e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.86e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 8.16e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 1.088e+05, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 4.66e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 2, 454.4, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 3006, modelled]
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
    Cost: [2, 0.7926, 1.181, 1.575, 0.1611, 1.1, 2, 1]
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
    Cost: [2, 0.6916, 2.331, 1.554, 0.06, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 16, 357.1, modelled]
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
    Cost: [2, 0.6747, 1.086, 0.7242, 0.1079, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.7253, 2.065, 1.377, 0.09368, 1.1, 2, 1]
    Entries:
      - [TT, 64, 64, 262144, 1, 100, 1196, modelled]
