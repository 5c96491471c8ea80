# Written by gemmsmith tune. Entries: layout, m, n, k, batch, split, microseconds, basis.
Version: 1
Arch: gfx90a
Device:
  Name: "Instinct MI210"
  Units: 104
  Gigahertz: 1.7
  GigabytesPerSecond: 1638
  CacheKilobytes: 8192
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
    Cost: [2, 0.7729, 0.3247, 0.3247, 0.06706, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 181.7, modelled]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9047, 0.4824, 0.4824, 0.1988, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 321.7, modelled]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.036, 0.8329, 0.8329, 0.3306, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 334.7, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [256, 128, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    VectorWidth: [0, 0, 2]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 3.145, 1.386, 2.772, 2.439, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 3738, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 2.932e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 1.322e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 1.751e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 7439, modelled]
      - [NN, 1024, 1024, 1024, 1, 3, 91.7, modelled]
      - [NN, 2048, 2048, 2048, 1, 4, 566.7, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.036, 0.3529, 0.4847, 0.3306, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 208, 135.4, modelled]
      - [NN, 1760, 128, 1760, 1, 3, 47.7, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 391.5, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.338, 0.5247, 1.049, 0.6318, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 5719, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.036, 0.3529, 0.6259, 0.3306, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 3, 251.5, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.8859, 0.3435, 0.3435, 0.18, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 6, 63.12, modelled]
      - [NN, 512, 8, 500000, 1, 156, 833.7, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 99.28, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.8859, 0.5129, 0.5129, 0.18, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.8106, 0.3059, 0.3059, 0.2618, 1.1, 2, 1]
    Entries:
      - [NN, 512, 512, 512, 1, 1, 18.64, modelled]
      - [NN, 7680, 32, 2560, 1, 3, 92.15, modelled]
      - [NN, 676, 32, 4800, 1, 9, 20.82, modelled]
      - [NN, 32, 32, 32, 20000, 1, 207.7, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.7541, 0.4, 0.4, 0.1206, 1.1, 2, 1]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 3.812, modelled]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7729, 0.3247, 0.3247, 0.06706, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.036, 0.8329, 0.8329, 0.3306, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [256, 128, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    VectorWidth: [0, 0, 2]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 3.145, 1.358, 2.715, 2.439, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 4096, 4096, 1, 1, 3662, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 2.872e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 1.295e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 1.715e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 7290, modelled]
      - [NT, 1024, 1024, 1024, 1, 3, 90.29, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 250.5, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 249.7, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.338, 0.3976, 0.7953, 0.6318, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 518, modelled]
      - [NT, 768, 3072, 768, 1, 1, 121.1, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.338, 0.5247, 1.049, 0.6318, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 4, 276.8, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.8859, 0.5129, 0.5129, 0.18, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 6, 74, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.8106, 0.3059, 0.3059, 0.2618, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 104, 145.6, modelled]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [8, 1, 512]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.7359, 0.3435, 0.3435, 0.03, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 49.48, modelled]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7729, 0.3247, 0.3247, 0.06706, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [256, 128, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    VectorWidth: [0, 0, 2]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 3.145, 1.442, 2.885, 2.439, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 3890, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 3.051e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 1.376e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 1.822e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 7737, modelled]
      - [TN, 1024, 1024, 1024, 1, 3, 94.5, modelled]
      - [TN, 2048, 2048, 2048, 1, 4, 585.7, modelled]
      - [TN, 50257, 512, 768, 1, 1, 1181, modelled]
      - [TN, 197, 197, 64, 384, 1, 138.3, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.338, 0.5247, 1.049, 0.6318, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 3, 110.8, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.8106, 0.3059, 0.3059, 0.2618, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 104, 145.6, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.7541, 0.2306, 0.2306, 0.1206, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 2, 65.21, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 216.2, modelled]
      - [TN, 4096, 16, 14336, 1, 2, 215, modelled]
      - [TN, 16, 16, 1000000, 1, 206, 102.2, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.7541, 0.4, 0.4, 0.1206, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.266, modelled]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7729, 0.3247, 0.3247, 0.06706, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [256, 128, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    VectorWidth: [0, 0, 2]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 3.145, 1.414, 2.828, 2.439, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 3814, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 2.991e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 1.349e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 1.786e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 7588, modelled]
      - [TT, 1024, 1024, 1024, 1, 3, 93.08, modelled]
      - [TT, 2048, 2048, 2048, 1, 4, 576.2, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.036, 0.3529, 0.6259, 0.3306, 1.1, 2, 1]
    Entries:
      - [TT, 64, 64, 262144, 1, 208, 150.1, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.7541, 0.2306, 0.2306, 0.1206, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 2, 65.2, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.7541, 0.4, 0.4, 0.1206, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.036, 1.36, 1.36, 0.3306, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8106, 0.3247, 0.3247, 0.1047, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 293.7, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.074, 0.4824, 0.4824, 0.3682, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 442, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.338, 0.8329, 0.8329, 0.6318, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 516.1, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [256, 128, 16]
    Waves: [4, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 5.554, 1.546, 3.092, 4.848, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 4469, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 3.555e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 1.607e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 2.117e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 9165, modelled]
      - [NN, 1024, 1024, 1024, 1, 3, 119.4, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.94, 0.4635, 0.9271, 1.234, 1.1, 2, 1]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 635.5, modelled]
      - [NN, 512, 512, 512, 1, 3, 25.8, modelled]
      - [NN, 1760, 128, 1760, 1, 3, 55.32, modelled]
      - [NN, 7680, 32, 2560, 1, 3, 162.8, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.94, 0.5388, 1.078, 1.234, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 6036, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.338, 0.3529, 0.6447, 0.6318, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 208, 227.7, modelled]
      - [NN, 35, 8457, 4096, 1, 3, 321.8, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 610.3, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 1.036, 0.5412, 0.5412, 0.3306, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 6, 113.7, modelled]
      - [NN, 512, 8, 500000, 1, 78, 1575, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 192.1, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.7729, 0.3059, 0.3059, 0.1676, 1.1, 2, 1]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 3.613, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.8859, 0.4941, 0.4941, 0.45, 1.1, 2, 1]
    Entries:
      - [NN, 676, 32, 4800, 1, 9, 33.48, modelled]
      - [NN, 32, 32, 32, 20000, 1, 402.1, modelled]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.074, 0.4824, 0.4824, 0.3682, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [256, 128, 16]
    Waves: [4, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 5.554, 1.527, 3.054, 4.848, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 4096, 4096, 1, 1, 4415, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 3.512e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 1.588e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 2.091e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 9058, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 326, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.94, 0.4541, 0.9082, 1.234, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 622.8, modelled]
      - [NT, 768, 3072, 768, 1, 1, 148.3, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 455.1, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.338, 0.3529, 0.5318, 0.6318, 1.1, 2, 1]
    Entries:
      - [NT, 1024, 1024, 1024, 1, 1, 110.1, modelled]
      - [NT, 64, 64, 262144, 1, 208, 214.7, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.94, 0.5388, 1.078, 1.234, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 4, 322.4, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 1.036, 0.5412, 0.5412, 0.3306, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 6, 113.7, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.7729, 0.4188, 0.4188, 0.1676, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8106, 0.3247, 0.3247, 0.1047, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [256, 128, 16]
    Waves: [4, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 5.554, 1.584, 3.167, 4.848, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 4577, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 3.641e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 1.646e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 2.168e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 9380, modelled]
      - [TN, 1024, 1024, 1024, 1, 3, 121.3, modelled]
      - [TN, 50257, 512, 768, 1, 1, 1462, modelled]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.94, 0.4824, 0.9647, 1.234, 1.1, 2, 1]
    Entries:
      - [TN, 2048, 2048, 2048, 1, 1, 660.7, modelled]
      - [TN, 197, 197, 64, 384, 1, 215.8, modelled]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.338, 0.3529, 0.6447, 0.6318, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 208, 232.6, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 129.4, modelled]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.7729, 0.3059, 0.3059, 0.1676, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 2, 112.3, modelled]
      - [TN, 4096, 1, 4096, 1, 2, 110.5, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 374.1, modelled]
      - [TN, 4096, 16, 14336, 1, 2, 377.3, modelled]
      - [TN, 16, 16, 1000000, 1, 307, 187.6, modelled]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.7729, 0.4188, 0.4188, 0.1676, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.328, modelled]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.074, 0.4824, 0.4824, 0.3682, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [256, 128, 16]
    Waves: [4, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 5.554, 1.565, 3.129, 4.848, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 4523, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 3.598e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 1.626e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 2.142e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 9273, modelled]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.94, 0.4729, 0.9459, 1.234, 1.1, 2, 1]
    Entries:
      - [TT, 2048, 2048, 2048, 1, 1, 648, modelled]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.338, 0.3529, 0.5506, 0.6318, 1.1, 2, 1]
    Entries:
      - [TT, 1024, 1024, 1024, 1, 1, 113.6, modelled]
      - [TT, 64, 64, 262144, 1, 208, 221, modelled]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.338, 0.3529, 0.6447, 0.6318, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.7729, 0.3059, 0.3059, 0.1676, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 2, 112.3, modelled]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.7729, 0.4188, 0.4188, 0.1676, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.338, 2.113, 2.113, 0.6318, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7541, 0.3529, 0.3529, 0.04824, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 145.2, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8859, 0.9082, 0.9082, 0.18, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 393.4, modelled]
      - [NN, 16, 16, 16, 100000, 1, 277.8, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.338, 1.424, 2.847, 0.6318, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 3743, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 2.966e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 1.297e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 1.716e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 7367, modelled]
      - [NN, 1024, 1024, 1024, 1, 3, 85.65, modelled]
      - [NN, 2048, 2048, 2048, 1, 2, 513.9, modelled]
      - [NN, 1760, 128, 1760, 1, 7, 38.83, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.8859, 0.4494, 0.8988, 0.18, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 205, 97.62, modelled]
      - [NN, 512, 512, 512, 1, 1, 18.69, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 314.1, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 32, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.8859, 0.4776, 0.9553, 0.18, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 6, 55.7, modelled]
      - [NN, 7680, 32, 2560, 1, 5, 64.72, modelled]
      - [NN, 512, 8, 500000, 1, 155, 692.4, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 100.6, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.338, 1.791, 3.581, 0.6318, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 2, 5063, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.8859, 0.6141, 1.228, 0.18, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 3, 228.5, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 32, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.8859, 0.6847, 1.369, 0.18, 1.1, 2, 1]
    Entries:
      - [NN, 676, 32, 4800, 1, 17, 21.12, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.7729, 0.3529, 0.5129, 0.06706, 1.1, 2, 1]
    Entries:
      - [NN, 32, 32, 32, 20000, 1, 144.2, modelled]
      - [NN, 128, 128, 128, 1, 1, 5.044, modelled]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.82, 0.5247, 0.5247, 0.1141, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.338, 1.395, 2.791, 0.6318, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 2, 509, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 3626, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 2.883e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 1.263e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 1.673e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 7169, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 170.1, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 236.4, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.8859, 0.4165, 0.8329, 0.18, 1.1, 2, 1]
    Entries:
      - [NT, 1024, 1024, 1024, 1, 2, 82.35, modelled]
      - [NT, 64, 64, 262144, 1, 205, 91.53, modelled]
      - [NT, 768, 3072, 768, 1, 1, 126.6, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [128, 32, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.8859, 0.4447, 0.8894, 0.18, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 6, 53.08, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.338, 1.791, 3.581, 0.6318, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 3, 257.5, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [128, 32, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.8859, 0.6847, 1.369, 0.18, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [32, 32, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.7729, 0.3529, 0.5129, 0.06706, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [8, 1, 512]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.7356, 0.2682, 0.2682, 0.02971, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 27.36, modelled]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.7365, 0.3435, 0.3435, 0.03059, 1.1, 2, 1]
    Entries:
      - [TN, 16, 16, 1000000, 1, 103, 118.8, modelled]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8859, 0.9082, 0.9082, 0.18, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.338, 1.452, 2.904, 0.6318, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 3817, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 3.025e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 1.323e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 1.75e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 7512, modelled]
      - [TN, 1024, 1024, 1024, 1, 3, 86.93, modelled]
      - [TN, 2048, 2048, 2048, 1, 2, 523.1, modelled]
      - [TN, 50257, 512, 768, 1, 1, 1155, modelled]
      - [TN, 197, 197, 64, 384, 1, 107.6, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.8859, 0.4824, 0.9647, 0.18, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 205, 103.7, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [128, 32, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.8859, 0.5059, 1.012, 0.18, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 6, 58.96, modelled]
      - [TN, 14336, 8, 4096, 1, 11, 183.3, modelled]
      - [TN, 4096, 16, 14336, 1, 19, 182.4, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.338, 1.791, 3.581, 0.6318, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 3, 101.6, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [32, 32, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.7729, 0.3529, 0.5129, 0.06706, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.267, modelled]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7541, 0.3529, 0.3529, 0.04824, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.338, 1.424, 2.847, 0.6318, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 3743, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 2.966e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 1.297e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 1.716e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 7367, modelled]
      - [TT, 1024, 1024, 1024, 1, 3, 85.65, modelled]
      - [TT, 2048, 2048, 2048, 1, 2, 513.9, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [64, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.8859, 0.4494, 0.8988, 0.18, 1.1, 2, 1]
    Entries:
      - [TT, 64, 64, 262144, 1, 205, 97.62, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [128, 32, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.8859, 0.4729, 0.9459, 0.18, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 6, 56.36, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.338, 1.791, 3.581, 0.6318, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [32, 32, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: wide
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.7729, 0.3529, 0.5129, 0.06706, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.8859, 1.473, 1.473, 0.18, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7541, 0.3529, 0.3529, 0.04824, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 145.2, modelled]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.82, 0.5247, 0.5247, 0.1141, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 278.4, modelled]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8859, 0.9082, 0.9082, 0.18, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 277.8, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 1.338, 0.8306, 1.661, 0.6318, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1204, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 9562, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 4207, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 5547, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 2453, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 33.2, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 184.7, modelled]
      - [NN, 1760, 128, 1760, 1, 7, 21.67, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.8859, 0.6259, 0.6259, 0.18, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 205, 63.54, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 157.2, modelled]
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
    Cost: [2, 1.036, 1.115, 1.115, 0.3306, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 3157, modelled]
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
    Cost: [2, 0.8859, 1.36, 1.36, 0.18, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 2, 154.1, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7729, 0.3341, 0.3341, 0.06706, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 3, 34.44, modelled]
      - [NN, 512, 8, 500000, 1, 65, 430.2, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 85.5, modelled]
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
    Cost: [2, 0.7729, 0.7576, 0.7576, 0.06706, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7729, 0.4376, 0.4376, 0.1676, 1.1, 2, 1]
    Entries:
      - [NN, 512, 512, 512, 1, 1, 8.389, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 43.45, modelled]
      - [NN, 676, 32, 4800, 1, 8, 13.66, modelled]
      - [NN, 32, 32, 32, 20000, 1, 165.4, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.355, modelled]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.82, 0.5247, 0.5247, 0.1141, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 1.338, 0.8682, 1.736, 0.6318, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 192.7, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1258, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 9993, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 4396, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 5796, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 2558, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 34.53, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 95.49, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [128, 64, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 1.036, 0.6259, 0.6259, 0.3306, 1.1, 2, 1]
    Entries:
      - [NT, 768, 3072, 768, 1, 1, 51.34, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 126.9, modelled]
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
    Cost: [2, 1.036, 1.115, 1.115, 0.3306, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 3, 168.6, modelled]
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
    Cost: [2, 0.7729, 0.7576, 0.7576, 0.06706, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7729, 0.4941, 0.4941, 0.1676, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 4, 39.49, modelled]
      - [NT, 64, 64, 262144, 1, 76, 72.25, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7729, 1.172, 1.172, 0.1676, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8859, 0.9082, 0.9082, 0.18, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 1.338, 0.7929, 1.586, 0.6318, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 1151, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 9131, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 4019, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 5298, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 2347, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 31.88, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 176.6, modelled]
      - [TN, 50257, 512, 768, 1, 1, 373.6, modelled]
      - [TN, 197, 197, 64, 384, 1, 60.22, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.8859, 0.5694, 0.5694, 0.18, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 205, 63.48, modelled]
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
    Cost: [2, 1.036, 1.115, 1.115, 0.3306, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 3, 71.08, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.8859, 1.36, 1.36, 0.18, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7447, 0.3059, 0.3059, 0.09706, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 1, 30.09, modelled]
      - [TN, 4096, 1, 4096, 1, 1, 29.93, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 95.58, modelled]
      - [TN, 4096, 16, 14336, 1, 2, 98.02, modelled]
      - [TN, 16, 16, 1000000, 1, 206, 50.76, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7447, 1.096, 1.096, 0.09706, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 4.194, modelled]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7541, 0.3529, 0.3529, 0.04824, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.82, 0.5247, 0.5247, 0.1141, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 1.338, 0.8306, 1.661, 0.6318, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1204, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 9562, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 4207, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 5547, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 2453, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 33.2, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 184.7, modelled]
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
    Cost: [2, 1.036, 1.115, 1.115, 0.3306, 1.1, 2, 1]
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
    Cost: [2, 0.7729, 0.7576, 0.7576, 0.06706, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7729, 0.4376, 0.4376, 0.1676, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 4, 36.29, modelled]
      - [TT, 64, 64, 262144, 1, 76, 67.56, modelled]
  - Family: tiled
    Type: b
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.8859, 1.473, 1.473, 0.18, 1.1, 2, 1]
  - Family: tiled
    Type: c
    Layout: NN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.94, 1.442, 2.885, 1.234, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1.526e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.205e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 5.269e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 7.053e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 3.031e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 4, 295.2, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 1946, modelled]
      - [NN, 512, 512, 512, 1, 3, 49.41, modelled]
      - [NN, 1760, 128, 1760, 1, 7, 119.3, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 1.609e+04, modelled]
  - Family: tiled
    Type: c
    Layout: NN
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.7729, 0.3624, 0.3624, 0.1676, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 2, 158.7, modelled]
      - [NN, 64, 64, 262144, 1, 45, 512.6, modelled]
      - [NN, 7680, 32, 2560, 1, 2, 313.4, modelled]
      - [NN, 35, 8457, 4096, 1, 2, 770.3, modelled]
      - [NN, 512, 8, 500000, 1, 68, 2318, modelled]
      - [NN, 676, 32, 4800, 1, 8, 59.35, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 382, modelled]
      - [NN, 16, 16, 16, 100000, 1, 676.4, modelled]
      - [NN, 32, 32, 32, 20000, 1, 550.1, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 1929, modelled]
      - [NN, 128, 128, 128, 1, 1, 4.762, modelled]
  - Family: direct
    Type: c
    Layout: NN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8859, 0.3059, 0.3059, 0.18, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 576.9, modelled]
      - [NN, 9, 9, 9, 200000, 1, 987.8, modelled]
  - Family: tiled
    Type: c
    Layout: NT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.94, 1.442, 2.885, 1.234, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 1946, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1.526e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.205e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 5.269e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 7.053e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 3.031e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 4, 295.2, modelled]
      - [NT, 768, 3072, 768, 1, 1, 448, modelled]
      - [NT, 2047, 511, 3001, 1, 4, 764.8, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 693.2, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 987.6, modelled]
  - Family: tiled
    Type: c
    Layout: NT
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.7729, 0.3624, 0.3624, 0.1676, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 2, 158.7, modelled]
      - [NT, 64, 64, 262144, 1, 52, 507.4, modelled]
  - Family: direct
    Type: c
    Layout: NT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8859, 0.3059, 0.3059, 0.18, 1.1, 2, 1]
  - Family: tiled
    Type: c
    Layout: TN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.94, 1.442, 2.885, 1.234, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 1.526e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.205e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 5.269e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 7.053e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 3.031e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 4, 295.2, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 1946, modelled]
      - [TN, 1001, 999, 1003, 1, 3, 289.5, modelled]
      - [TN, 50257, 512, 768, 1, 1, 4498, modelled]
      - [TN, 197, 197, 64, 384, 1, 425.3, modelled]
  - Family: tiled
    Type: c
    Layout: TN
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.7729, 0.3624, 0.3624, 0.1676, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 45, 511.6, modelled]
      - [TN, 4096, 16, 4096, 1, 2, 156.9, modelled]
      - [TN, 4096, 1, 4096, 1, 2, 155.3, modelled]
      - [TN, 14336, 8, 4096, 1, 3, 535, modelled]
      - [TN, 4096, 16, 14336, 1, 2, 533.5, modelled]
      - [TN, 16, 16, 1000000, 1, 727, 218.1, modelled]
      - [TN, 67, 17, 13, 1, 1, 3.253, modelled]
  - Family: direct
    Type: c
    Layout: TN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8859, 0.3059, 0.3059, 0.18, 1.1, 2, 1]
  - Family: tiled
    Type: c
    Layout: TT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.94, 1.442, 2.885, 1.234, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1.526e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.205e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 5.269e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 7.053e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 3.031e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 4, 295.2, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 1946, modelled]
  - Family: tiled
    Type: c
    Layout: TT
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.7729, 0.3624, 0.3624, 0.1676, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 2, 156.9, modelled]
      - [TT, 64, 64, 262144, 1, 45, 512.6, modelled]
  - Family: direct
    Type: c
    Layout: TT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8859, 0.3059, 0.3059, 0.18, 1.1, 2, 1]
  - Family: tiled
    Type: c
    Layout: any
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.8859, 1.247, 1.247, 0.18, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: NN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.94, 0.7929, 1.586, 1.234, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1.825e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.438e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 6.293e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 8.428e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 3.653e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 2, 340.6, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 2295, modelled]
      - [NN, 64, 64, 262144, 1, 104, 475, modelled]
      - [NN, 512, 512, 512, 1, 1, 61.35, modelled]
      - [NN, 1760, 128, 1760, 1, 5, 154.9, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 1.825e+04, modelled]
      - [NN, 35, 8457, 4096, 1, 3, 751.2, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 1426, modelled]
  - Family: tiled
    Type: z
    Layout: NN
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.8106, 0.3812, 0.3812, 0.2618, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 2, 236.6, modelled]
      - [NN, 7680, 32, 2560, 1, 2, 400.8, modelled]
      - [NN, 512, 8, 500000, 1, 29, 3486, modelled]
      - [NN, 676, 32, 4800, 1, 7, 73.8, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 578.7, modelled]
      - [NN, 16, 16, 16, 100000, 1, 1102, modelled]
      - [NN, 32, 32, 32, 20000, 1, 892.6, modelled]
      - [NN, 128, 128, 128, 1, 1, 4.99, modelled]
  - Family: direct
    Type: z
    Layout: NN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.036, 0.3059, 0.3059, 0.3306, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 810.1, modelled]
      - [NN, 9, 9, 9, 200000, 1, 1087, modelled]
  - Family: tiled
    Type: z
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.94, 0.7929, 1.586, 1.234, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 2113, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1.681e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.325e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 5.797e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 7.765e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 3.356e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 2, 320.8, modelled]
      - [NT, 64, 64, 262144, 1, 208, 466.7, modelled]
      - [NT, 768, 3072, 768, 1, 1, 484.8, modelled]
      - [NT, 2047, 511, 3001, 1, 2, 839.5, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 1050, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 1125, modelled]
  - Family: tiled
    Type: z
    Layout: NT
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.8106, 0.3812, 0.3812, 0.2618, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 4, 237.8, modelled]
  - Family: direct
    Type: z
    Layout: NT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.036, 0.3059, 0.3059, 0.3306, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: TN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.94, 0.7929, 1.586, 1.234, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 104, 479.5, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 1.825e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.438e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 6.293e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 8.428e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 3.653e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 2, 340.6, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 2295, modelled]
      - [TN, 1001, 999, 1003, 1, 2, 338.5, modelled]
      - [TN, 50257, 512, 768, 1, 1, 5362, modelled]
      - [TN, 197, 197, 64, 384, 1, 612.7, modelled]
  - Family: tiled
    Type: z
    Layout: TN
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.8106, 0.3812, 0.3812, 0.2618, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 2, 234.3, modelled]
      - [TN, 4096, 1, 4096, 1, 2, 230.8, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 795.6, modelled]
      - [TN, 4096, 16, 14336, 1, 2, 799.6, modelled]
      - [TN, 16, 16, 1000000, 1, 310, 376.9, modelled]
      - [TN, 67, 17, 13, 1, 1, 3.354, modelled]
  - Family: direct
    Type: z
    Layout: TN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.036, 0.3059, 0.3059, 0.3306, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: TT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.94, 0.7929, 1.586, 1.234, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1.825e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.438e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 6.293e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 8.428e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 3.653e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 2, 340.6, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 2295, modelled]
      - [TT, 64, 64, 262144, 1, 104, 475, modelled]
  - Family: tiled
    Type: z
    Layout: TT
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.8106, 0.3812, 0.3812, 0.2618, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 2, 234.3, modelled]
  - Family: direct
    Type: z
    Layout: TT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.036, 0.3059, 0.3059, 0.3306, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: any
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.036, 2, 2, 0.3306, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7447, 0.3529, 0.3529, 0.03882, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 142.7, modelled]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7776, 0.5247, 0.5247, 0.07176, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 274.6, modelled]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8106, 0.9082, 0.9082, 0.1047, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 273.8, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 1.036, 0.7647, 1.529, 0.3306, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1011, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 7982, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 3499, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 4625, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 2032, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 30.47, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 153, modelled]
      - [NN, 1760, 128, 1760, 1, 7, 19.93, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.8106, 0.56, 0.56, 0.1047, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 205, 43.96, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 115.2, modelled]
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
    Cost: [2, 0.8859, 1.087, 1.087, 0.18, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 3043, modelled]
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
    Cost: [2, 0.8106, 1.322, 1.322, 0.1047, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 3, 131.9, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7541, 0.3153, 0.3153, 0.04824, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 3, 25.49, modelled]
      - [NN, 512, 8, 500000, 1, 103, 282.3, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 83.29, modelled]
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
    Cost: [2, 0.7541, 0.7388, 0.7388, 0.04824, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7541, 0.3906, 0.3906, 0.1206, 1.1, 2, 1]
    Entries:
      - [NN, 512, 512, 512, 1, 1, 7.674, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 32.62, modelled]
      - [NN, 32, 32, 32, 20000, 1, 142.5, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.256, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7541, 1.153, 1.153, 0.1206, 1.1, 2, 1]
    Entries:
      - [NN, 676, 32, 4800, 1, 13, 17.82, modelled]
  - Family: direct
    Type: i8
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7776, 0.5247, 0.5247, 0.07176, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 1.036, 0.8118, 1.624, 0.3306, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 162.1, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1073, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 8471, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 3712, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 4908, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 2151, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 32.13, modelled]
      - [NT, 768, 3072, 768, 1, 1, 43.94, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 203.2, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 87.14, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.8106, 0.6447, 0.6447, 0.1047, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 205, 45.94, modelled]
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
    Cost: [2, 0.8859, 1.087, 1.087, 0.18, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 4, 158.9, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7541, 0.3812, 0.3812, 0.04824, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 6, 27.82, modelled]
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
    Cost: [2, 0.7541, 0.7388, 0.7388, 0.04824, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7447, 0.3529, 0.3529, 0.03882, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 1.036, 0.7176, 1.435, 0.3306, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 949.7, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 7492, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 3285, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 4342, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 1914, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 144, modelled]
      - [TN, 50257, 512, 768, 1, 1, 307.6, modelled]
      - [TN, 197, 197, 64, 384, 1, 58.42, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.8106, 0.4753, 0.4753, 0.1047, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 205, 42.35, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 27.02, modelled]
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
    Cost: [2, 0.8859, 1.087, 1.087, 0.18, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 3, 69.19, modelled]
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
    Cost: [2, 0.7541, 0.7388, 0.7388, 0.04824, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.688, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.74, 0.2306, 0.2306, 0.08529, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 1, 18.99, modelled]
      - [TN, 4096, 1, 4096, 1, 1, 18.83, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 56.29, modelled]
      - [TN, 4096, 16, 14336, 1, 2, 57.61, modelled]
      - [TN, 16, 16, 1000000, 1, 206, 29.5, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7541, 1.153, 1.153, 0.1206, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.7776, 0.5247, 0.5247, 0.07176, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 1.036, 0.7647, 1.529, 0.3306, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1011, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 7982, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 3499, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 4625, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 2032, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 30.47, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 153, modelled]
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
    Cost: [2, 0.8859, 1.087, 1.087, 0.18, 1.1, 2, 1]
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
    Cost: [2, 0.7541, 0.7388, 0.7388, 0.04824, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7541, 0.3906, 0.3906, 0.1206, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 3, 27.03, modelled]
      - [TT, 64, 64, 262144, 1, 103, 48.41, modelled]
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
    Cost: [2, 0.7541, 1.153, 1.153, 0.1206, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.8106, 1.398, 1.398, 0.1047, 1.1, 2, 1]
