# Written by gemmsmith tune. Entries: layout, m, n, k, batch, split, microseconds, basis.
Version: 1
Arch: gfx908
Device:
  Name: "Instinct MI100"
  Units: 120
  Gigahertz: 1.5
  GigabytesPerSecond: 1229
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
    Cost: [2, 0.876, 0.368, 0.368, 0.076, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 213.3, modelled]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.025, 0.5467, 0.5467, 0.2253, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 391.6, modelled]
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
    Cost: [2, 3.564, 1.571, 3.141, 2.764, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 2, 4021, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 2.991e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 1.256e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 1.664e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 7405, modelled]
      - [NN, 1024, 1024, 1024, 1, 3, 106.7, modelled]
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
    Cost: [2, 1.175, 0.4, 0.5493, 0.3747, 1.1, 2, 1]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 649.6, modelled]
      - [NN, 64, 64, 262144, 1, 238, 162.9, modelled]
      - [NN, 1760, 128, 1760, 1, 4, 46.21, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 444.3, modelled]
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
    Cost: [2, 1.516, 0.5947, 1.189, 0.716, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 5536, modelled]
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
    Cost: [2, 1.175, 0.4, 0.7093, 0.3747, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 5, 278.9, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 1.004, 0.5813, 0.5813, 0.204, 1.1, 2, 1]
    Entries:
      - [NN, 512, 8, 500000, 1, 180, 1140, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 130.6, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.9187, 0.3467, 0.3467, 0.2967, 1.1, 2, 1]
    Entries:
      - [NN, 512, 512, 512, 1, 1, 20.92, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 100.7, modelled]
      - [NN, 676, 32, 4800, 1, 10, 23.55, modelled]
      - [NN, 32, 32, 32, 20000, 1, 252.5, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.8547, 0.2613, 0.2613, 0.1367, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 4, 84.83, modelled]
      - [NN, 16, 16, 16, 100000, 1, 460.1, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.539, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.8547, 0.4533, 0.4533, 0.1367, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.876, 0.368, 0.368, 0.076, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.175, 0.944, 0.944, 0.3747, 1.1, 2, 1]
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
    Cost: [2, 3.564, 1.539, 3.077, 2.764, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 4096, 4096, 1, 2, 3944, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 2.93e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 1.231e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 1.63e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 7257, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 300.2, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 285, modelled]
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
    Cost: [2, 1.516, 0.4507, 0.9013, 0.716, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 587.3, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.175, 0.4, 0.5173, 0.3747, 1.1, 2, 1]
    Entries:
      - [NT, 1024, 1024, 1024, 1, 2, 104.2, modelled]
      - [NT, 64, 64, 262144, 1, 238, 154.3, modelled]
      - [NT, 768, 3072, 768, 1, 1, 131.2, modelled]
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
    Cost: [2, 1.516, 0.5947, 1.189, 0.716, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 4, 317.8, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 1.004, 0.5813, 0.5813, 0.204, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 7, 85.58, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.8547, 0.4533, 0.4533, 0.1367, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.876, 0.368, 0.368, 0.076, 1.1, 2, 1]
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
    Cost: [2, 3.564, 1.635, 3.269, 2.764, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 3, 4170, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 3.113e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 1.307e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 1.732e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 7701, modelled]
      - [TN, 1024, 1024, 1024, 1, 3, 109.9, modelled]
      - [TN, 2048, 2048, 2048, 1, 3, 680, modelled]
      - [TN, 50257, 512, 768, 1, 1, 1198, modelled]
      - [TN, 197, 197, 64, 384, 1, 152.3, modelled]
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
    Cost: [2, 1.516, 0.5947, 1.189, 0.716, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 3, 128.3, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.9187, 0.3467, 0.3467, 0.2967, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 119, 169.8, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.8547, 0.2613, 0.2613, 0.1367, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 4, 80.23, modelled]
      - [TN, 4096, 1, 4096, 1, 6, 77.87, modelled]
      - [TN, 14336, 8, 4096, 1, 2, 260.3, modelled]
      - [TN, 4096, 16, 14336, 1, 6, 261.7, modelled]
      - [TN, 16, 16, 1000000, 1, 237, 129.8, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.8547, 0.4533, 0.4533, 0.1367, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.435, modelled]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.876, 0.368, 0.368, 0.076, 1.1, 2, 1]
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
    Cost: [2, 3.564, 1.603, 3.205, 2.764, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 3, 4096, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 3.052e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 1.282e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 1.698e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 7553, modelled]
      - [TT, 1024, 1024, 1024, 1, 3, 108.3, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.516, 0.4827, 0.9653, 0.716, 1.1, 2, 1]
    Entries:
      - [TT, 2048, 2048, 2048, 1, 2, 626.9, modelled]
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
    Cost: [2, 1.175, 0.4, 0.7093, 0.3747, 1.1, 2, 1]
    Entries:
      - [TT, 64, 64, 262144, 1, 238, 175.1, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    Cost: [2, 0.8547, 0.2613, 0.2613, 0.1367, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 4, 80.03, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.8547, 0.4533, 0.4533, 0.1367, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.175, 1.541, 1.541, 0.3747, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 1.004, 0.944, 0.944, 0.51, 1.1, 2, 1]
    Entries:
      - [NN, 512, 8, 500000, 1, 60, 2178, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9187, 0.3893, 0.3893, 0.1187, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 377, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.217, 0.6187, 0.6187, 0.4173, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 568.8, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.516, 1.115, 1.115, 0.716, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 677.6, modelled]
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
    Cost: [2, 1.857, 1.373, 2.747, 1.057, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1.677e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.335e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 5.809e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 7.902e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 3.343e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 2, 316, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 2186, modelled]
      - [NN, 512, 512, 512, 1, 2, 62.09, modelled]
      - [NN, 1760, 128, 1760, 1, 3, 131.1, modelled]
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
    Cost: [2, 1.516, 0.536, 1.072, 0.716, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 240, 415.1, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 1.953e+04, modelled]
      - [NN, 35, 8457, 4096, 1, 8, 728, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 1397, modelled]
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
    Cost: [2, 1.004, 0.4933, 0.9867, 0.204, 1.1, 2, 1]
    Entries:
      - [NN, 32, 32, 32, 20000, 1, 590.5, modelled]
      - [NN, 128, 128, 128, 1, 4, 7.842, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.175, 1.627, 1.627, 0.3747, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 11, 188, modelled]
      - [NN, 7680, 32, 2560, 1, 3, 327.9, modelled]
      - [NN, 676, 32, 4800, 1, 20, 70.71, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 275.1, modelled]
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
    Cost: [2, 1.175, 1.744, 1.744, 0.3747, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 1.004, 0.944, 0.944, 0.51, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.217, 0.6187, 0.6187, 0.4173, 1.1, 2, 1]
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
    Cost: [2, 1.857, 1.363, 2.725, 1.057, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 2169, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1.664e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.325e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 5.764e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 7.84e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 3.317e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 2, 313.8, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 803.5, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 1078, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.516, 0.504, 1.008, 0.716, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 240, 391.6, modelled]
      - [NT, 768, 3072, 768, 1, 1, 501.4, modelled]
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
    Cost: [2, 1.516, 0.536, 1.072, 0.716, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 4, 987.4, modelled]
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
    Cost: [2, 1.004, 0.4933, 0.9867, 0.204, 1.1, 2, 1]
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
    Cost: [2, 1.175, 1.744, 1.744, 0.3747, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 11, 194.5, modelled]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.8387, 0.688, 0.688, 0.03867, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 2, 138.7, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 568.2, modelled]
      - [TN, 16, 16, 1000000, 1, 30, 310.3, modelled]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9187, 0.3893, 0.3893, 0.1187, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.217, 0.6187, 0.6187, 0.4173, 1.1, 2, 1]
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
    Cost: [2, 1.857, 1.389, 2.779, 1.057, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 1.696e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.35e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 5.877e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 7.994e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 3.381e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 2, 319.3, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 2211, modelled]
      - [TN, 50257, 512, 768, 1, 1, 4894, modelled]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.516, 0.5147, 1.029, 0.716, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 240, 416, modelled]
      - [TN, 197, 197, 64, 384, 1, 516, modelled]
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
    Cost: [2, 1.516, 0.536, 1.072, 0.716, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 3, 379.7, modelled]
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
    Cost: [2, 1.004, 0.4933, 0.9867, 0.204, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.913, modelled]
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
    Cost: [2, 1.175, 1.744, 1.744, 0.3747, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 11, 199, modelled]
      - [TN, 4096, 16, 14336, 1, 11, 651.7, modelled]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.004, 0.5173, 0.5173, 0.204, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.516, 1.115, 1.115, 0.716, 1.1, 2, 1]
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
    Cost: [2, 1.857, 1.379, 2.757, 1.057, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1.683e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.34e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 5.832e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 7.932e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 3.355e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 2, 317.1, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 2194, modelled]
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
    Cost: [2, 1.516, 0.536, 1.072, 0.716, 1.1, 2, 1]
    Entries:
      - [TT, 64, 64, 262144, 1, 240, 415.1, modelled]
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
    Cost: [2, 1.004, 0.4933, 0.9867, 0.204, 1.1, 2, 1]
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
    Cost: [2, 1.175, 1.744, 1.744, 0.3747, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 11, 199, modelled]
  - Family: tiled
    Type: d
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.516, 2.736, 2.736, 0.716, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8547, 0.4, 0.4, 0.05467, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 154.3, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9293, 0.5947, 0.5947, 0.1293, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 325.1, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.004, 1.029, 1.029, 0.204, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 309.6, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 1.516, 0.9413, 1.883, 0.716, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1230, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 9486, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 4091, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 5440, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 2436, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 37.5, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 209.4, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 1.004, 0.7093, 0.7093, 0.204, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 118, 79.24, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 182.4, modelled]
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
    Cost: [2, 1.175, 1.264, 1.264, 0.3747, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 3042, modelled]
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
    Cost: [2, 1.004, 1.541, 1.541, 0.204, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 8, 156.5, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.876, 0.3787, 0.3787, 0.076, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 3, 42.73, modelled]
      - [NN, 512, 8, 500000, 1, 75, 541, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 93.89, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.876, 0.496, 0.496, 0.19, 1.1, 2, 1]
    Entries:
      - [NN, 512, 512, 512, 1, 1, 9.286, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 19.76, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 48.31, modelled]
      - [NN, 676, 32, 4800, 1, 5, 15.8, modelled]
      - [NN, 32, 32, 32, 20000, 1, 178.4, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.537, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.876, 1.328, 1.328, 0.19, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9293, 0.5947, 0.5947, 0.1293, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 1.516, 0.984, 1.968, 0.716, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 218.5, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1285, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 9912, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 4273, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 5684, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 2540, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 39, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 99.96, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 1.004, 0.7733, 0.7733, 0.204, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 228, 79.01, modelled]
      - [NT, 768, 3072, 768, 1, 1, 54.8, modelled]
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
    Cost: [2, 1.175, 1.264, 1.264, 0.3747, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 3, 193.9, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 176.5, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.876, 0.4107, 0.4107, 0.076, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 3, 43.55, modelled]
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
    Cost: [2, 0.876, 0.8587, 0.8587, 0.076, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.876, 1.328, 1.328, 0.19, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.004, 1.029, 1.029, 0.204, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 1.516, 0.8987, 1.797, 0.716, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 1175, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 9059, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 3908, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 5196, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 2331, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 36.01, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 200.3, modelled]
      - [TN, 50257, 512, 768, 1, 1, 380, modelled]
      - [TN, 197, 197, 64, 384, 1, 67.53, modelled]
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
    Cost: [2, 1.175, 1.264, 1.264, 0.3747, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 2, 82.84, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 1.004, 1.541, 1.541, 0.204, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.876, 0.432, 0.432, 0.19, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 90, 76.59, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.844, 0.3467, 0.3467, 0.11, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 1, 37.71, modelled]
      - [TN, 4096, 1, 4096, 1, 1, 37.5, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 119.9, modelled]
      - [TN, 4096, 16, 14336, 1, 4, 123.2, modelled]
      - [TN, 16, 16, 1000000, 1, 230, 65.07, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.844, 1.243, 1.243, 0.11, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 4.487, modelled]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8547, 0.4, 0.4, 0.05467, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9293, 0.5947, 0.5947, 0.1293, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [128, 128, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    InstructionShape: [32, 32, 0]
    Stages: 1
    PrefetchLocal: 1
    LdsOrder: depth
    Cost: [2, 1.516, 0.9413, 1.883, 0.716, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1230, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 9486, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 4091, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 5440, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 2436, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 37.5, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 209.4, modelled]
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
    Cost: [2, 1.175, 1.264, 1.264, 0.3747, 1.1, 2, 1]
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
    Cost: [2, 0.876, 0.8587, 0.8587, 0.076, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.876, 0.496, 0.496, 0.19, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 4, 44.5, modelled]
      - [TT, 64, 64, 262144, 1, 90, 81.29, modelled]
  - Family: tiled
    Type: h
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.004, 1.669, 1.669, 0.204, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8547, 0.4, 0.4, 0.05467, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 156.3, modelled]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.004, 1.029, 1.029, 0.204, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 427.7, modelled]
      - [NN, 16, 16, 16, 100000, 1, 309.6, modelled]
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
    Cost: [2, 1.516, 1.624, 3.248, 0.716, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 2108, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.632e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 7018, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 9345, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 4113, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 1.004, 1.051, 1.051, 0.204, 1.1, 2, 1]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 324.6, modelled]
      - [NN, 64, 64, 262144, 1, 228, 86.44, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 218, modelled]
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
    Cost: [2, 1.175, 1.605, 1.605, 0.3747, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 3860, modelled]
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
    Cost: [2, 1.004, 1.883, 1.883, 0.204, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 8, 179.6, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.876, 0.464, 0.464, 0.076, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 3, 45.04, modelled]
      - [NN, 512, 8, 500000, 1, 75, 559.9, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 102.4, modelled]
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
    Cost: [2, 0.876, 0.944, 0.944, 0.076, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.876, 0.6667, 0.6667, 0.19, 1.1, 2, 1]
    Entries:
      - [NN, 1024, 1024, 1024, 1, 1, 55.44, modelled]
      - [NN, 512, 512, 512, 1, 1, 11.4, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 24.75, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 52.52, modelled]
      - [NN, 676, 32, 4800, 1, 10, 16.72, modelled]
      - [NN, 32, 32, 32, 20000, 1, 202.1, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.767, modelled]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9293, 0.5947, 0.5947, 0.1293, 1.1, 2, 1]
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
    Cost: [2, 1.516, 1.667, 3.333, 0.716, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 4096, 4096, 1, 1, 2163, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.675e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 7201, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 9589, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 4218, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 152.4, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 1.004, 1.115, 1.115, 0.204, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 343.9, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 59.61, modelled]
      - [NT, 64, 64, 262144, 1, 228, 86.44, modelled]
      - [NT, 768, 3072, 768, 1, 1, 76.62, modelled]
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
    Cost: [2, 1.175, 1.605, 1.605, 0.3747, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 3, 238.7, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 194.2, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.876, 0.496, 0.496, 0.076, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 8, 45.73, modelled]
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
    Cost: [2, 0.876, 0.944, 0.944, 0.076, 1.1, 2, 1]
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
    Cost: [2, 0.876, 1.499, 1.499, 0.19, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.004, 1.029, 1.029, 0.204, 1.1, 2, 1]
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
    Cost: [2, 1.516, 1.581, 3.163, 0.716, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 2053, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.589e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 6835, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 9101, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 4008, modelled]
      - [TN, 50257, 512, 768, 1, 1, 627.5, modelled]
      - [TN, 197, 197, 64, 384, 1, 82.03, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 1.004, 0.9867, 0.9867, 0.204, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 228, 86.58, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 53.18, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 305.2, modelled]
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
    Cost: [2, 1.175, 1.605, 1.605, 0.3747, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 2, 100, modelled]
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
    Cost: [2, 1.004, 1.883, 1.883, 0.204, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.844, 0.432, 0.432, 0.11, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 1, 40.09, modelled]
      - [TN, 4096, 1, 4096, 1, 4, 39.68, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 125.2, modelled]
      - [TN, 4096, 16, 14336, 1, 4, 128.3, modelled]
      - [TN, 16, 16, 1000000, 1, 230, 65.89, modelled]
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
    Cost: [2, 0.844, 1.328, 1.328, 0.11, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 4.605, modelled]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8547, 0.4, 0.4, 0.05467, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9293, 0.5947, 0.5947, 0.1293, 1.1, 2, 1]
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
    Cost: [2, 1.516, 1.624, 3.248, 0.716, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 2108, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.632e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 7018, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 9345, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 4113, modelled]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 1.004, 1.051, 1.051, 0.204, 1.1, 2, 1]
    Entries:
      - [TT, 1024, 1024, 1024, 1, 1, 56.39, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 324.6, modelled]
      - [TT, 64, 64, 262144, 1, 228, 86.44, modelled]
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
    Cost: [2, 1.175, 1.605, 1.605, 0.3747, 1.1, 2, 1]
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
    Cost: [2, 0.876, 0.944, 0.944, 0.076, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.844, 0.496, 0.496, 0.11, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 1, 42.08, modelled]
  - Family: tiled
    Type: b
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.004, 1.669, 1.669, 0.204, 1.1, 2, 1]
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
    Cost: [2, 2.199, 1.635, 3.269, 1.399, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1.556e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.193e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 5.187e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 6.913e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 2.981e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 4, 342.5, modelled]
      - [NN, 2048, 2048, 2048, 1, 3, 2088, modelled]
      - [NN, 512, 512, 512, 1, 3, 57.1, modelled]
      - [NN, 1760, 128, 1760, 1, 4, 123.4, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 1.557e+04, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 407.3, modelled]
  - Family: tiled
    Type: c
    Layout: NN
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.876, 0.4107, 0.4107, 0.19, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 6, 186.1, modelled]
      - [NN, 64, 64, 262144, 1, 52, 531.5, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 321.5, modelled]
      - [NN, 35, 8457, 4096, 1, 2, 780, modelled]
      - [NN, 512, 8, 500000, 1, 26, 2644, modelled]
      - [NN, 676, 32, 4800, 1, 4, 61.64, modelled]
      - [NN, 16, 16, 16, 100000, 1, 762.1, modelled]
      - [NN, 32, 32, 32, 20000, 1, 623.3, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 1933, modelled]
      - [NN, 128, 128, 128, 1, 1, 5.137, modelled]
  - Family: direct
    Type: c
    Layout: NN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.004, 0.3467, 0.3467, 0.204, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 643.6, modelled]
      - [NN, 9, 9, 9, 200000, 1, 1093, modelled]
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
    Cost: [2, 2.199, 1.635, 3.269, 1.399, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 3, 2088, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1.556e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.193e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 5.187e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 6.913e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 2.981e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 4, 342.5, modelled]
      - [NT, 768, 3072, 768, 1, 2, 487.2, modelled]
      - [NT, 2047, 511, 3001, 1, 5, 852.9, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 760.4, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 1011, modelled]
  - Family: tiled
    Type: c
    Layout: NT
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.876, 0.4107, 0.4107, 0.19, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 7, 186.7, modelled]
      - [NT, 64, 64, 262144, 1, 60, 529.4, modelled]
  - Family: direct
    Type: c
    Layout: NT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.004, 0.3467, 0.3467, 0.204, 1.1, 2, 1]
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
    Cost: [2, 2.199, 1.635, 3.269, 1.399, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 1.556e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.193e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 5.187e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 6.913e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 2.981e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 4, 342.5, modelled]
      - [TN, 2048, 2048, 2048, 1, 3, 2088, modelled]
      - [TN, 1001, 999, 1003, 1, 3, 333.8, modelled]
      - [TN, 50257, 512, 768, 1, 1, 4454, modelled]
      - [TN, 197, 197, 64, 384, 1, 435.9, modelled]
  - Family: tiled
    Type: c
    Layout: TN
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.876, 0.4107, 0.4107, 0.19, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 52, 529.7, modelled]
      - [TN, 4096, 16, 4096, 1, 6, 183.4, modelled]
      - [TN, 4096, 1, 4096, 1, 6, 177.9, modelled]
      - [TN, 14336, 8, 4096, 1, 4, 605.9, modelled]
      - [TN, 4096, 16, 14336, 1, 6, 606, modelled]
      - [TN, 16, 16, 1000000, 1, 239, 271.2, modelled]
      - [TN, 67, 17, 13, 1, 1, 3.42, modelled]
  - Family: direct
    Type: c
    Layout: TN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.004, 0.3467, 0.3467, 0.204, 1.1, 2, 1]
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
    Cost: [2, 2.199, 1.635, 3.269, 1.399, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1.556e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.193e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 5.187e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 6.913e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 2.981e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 4, 342.5, modelled]
      - [TT, 2048, 2048, 2048, 1, 3, 2088, modelled]
  - Family: tiled
    Type: c
    Layout: TT
    MacroTile: [16, 16, 32]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    Cost: [2, 0.876, 0.4107, 0.4107, 0.19, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 6, 183.4, modelled]
      - [TT, 64, 64, 262144, 1, 52, 531.5, modelled]
  - Family: direct
    Type: c
    Layout: TT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.004, 0.3467, 0.3467, 0.204, 1.1, 2, 1]
  - Family: tiled
    Type: c
    Layout: any
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.004, 1.413, 1.413, 0.204, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: NN
    MacroTile: [64, 32, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.516, 2.064, 2.064, 0.716, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 7.692e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 6.114e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 2.666e+05, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 3.572e+05, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 1.529e+05, modelled]
      - [NN, 1024, 1024, 1024, 1, 2, 1320, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 1.004e+04, modelled]
      - [NN, 64, 64, 262144, 1, 180, 1319, modelled]
      - [NN, 1760, 128, 1760, 1, 3, 509.8, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 7.842e+04, modelled]
      - [NN, 7680, 32, 2560, 1, 3, 781.2, modelled]
      - [NN, 676, 32, 4800, 1, 32, 158, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 5158, modelled]
  - Family: tiled
    Type: z
    Layout: NN
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.9187, 0.6667, 0.6667, 0.2967, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 4, 489.3, modelled]
      - [NN, 512, 512, 512, 1, 1, 208.1, modelled]
      - [NN, 35, 8457, 4096, 1, 1, 2600, modelled]
      - [NN, 512, 8, 500000, 1, 11, 7121, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 744.5, modelled]
      - [NN, 16, 16, 16, 100000, 1, 1434, modelled]
      - [NN, 32, 32, 32, 20000, 1, 1505, modelled]
      - [NN, 128, 128, 128, 1, 1, 10.44, modelled]
  - Family: direct
    Type: z
    Layout: NN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.175, 0.432, 0.432, 0.3747, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 1049, modelled]
      - [NN, 9, 9, 9, 200000, 1, 1397, modelled]
  - Family: tiled
    Type: z
    Layout: NT
    MacroTile: [64, 32, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.516, 2.064, 2.064, 0.716, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 1.004e+04, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 7.692e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 6.114e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 2.666e+05, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 3.572e+05, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 1.529e+05, modelled]
      - [NT, 1024, 1024, 1024, 1, 2, 1320, modelled]
      - [NT, 64, 64, 262144, 1, 180, 1315, modelled]
      - [NT, 768, 3072, 768, 1, 1, 2172, modelled]
      - [NT, 2047, 511, 3001, 1, 2, 3749, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 2797, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 4871, modelled]
  - Family: tiled
    Type: z
    Layout: NT
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.9187, 0.6667, 0.6667, 0.2967, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 4, 489.3, modelled]
  - Family: direct
    Type: z
    Layout: NT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.175, 0.432, 0.432, 0.3747, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: TN
    MacroTile: [64, 32, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.516, 2.064, 2.064, 0.716, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 180, 1325, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 7.692e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 6.114e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 2.666e+05, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 3.572e+05, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 1.529e+05, modelled]
      - [TN, 1024, 1024, 1024, 1, 2, 1320, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 1.004e+04, modelled]
      - [TN, 1001, 999, 1003, 1, 2, 1298, modelled]
      - [TN, 50257, 512, 768, 1, 1, 2.204e+04, modelled]
      - [TN, 197, 197, 64, 384, 1, 1684, modelled]
  - Family: tiled
    Type: z
    Layout: TN
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.9187, 0.6667, 0.6667, 0.2967, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 4, 489.3, modelled]
      - [TN, 4096, 1, 4096, 1, 4, 482, modelled]
      - [TN, 14336, 8, 4096, 1, 2, 1620, modelled]
      - [TN, 4096, 16, 14336, 1, 4, 1677, modelled]
      - [TN, 16, 16, 1000000, 1, 360, 606.7, modelled]
      - [TN, 67, 17, 13, 1, 1, 3.855, modelled]
  - Family: direct
    Type: z
    Layout: TN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.175, 0.432, 0.432, 0.3747, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: TT
    MacroTile: [64, 32, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 1.516, 2.064, 2.064, 0.716, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 7.692e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 6.114e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 2.666e+05, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 3.572e+05, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 1.529e+05, modelled]
      - [TT, 1024, 1024, 1024, 1, 2, 1320, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 1.004e+04, modelled]
      - [TT, 64, 64, 262144, 1, 180, 1321, modelled]
  - Family: tiled
    Type: z
    Layout: TT
    MacroTile: [16, 16, 16]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.9187, 0.6667, 0.6667, 0.2967, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 4, 489.3, modelled]
  - Family: direct
    Type: z
    Layout: TT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.175, 0.432, 0.432, 0.3747, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: any
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.175, 2.608, 2.608, 0.3747, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.844, 0.4, 0.4, 0.044, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 152, modelled]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8813, 0.5947, 0.5947, 0.08133, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 321.7, modelled]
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
    Cost: [2, 1.175, 0.8667, 1.733, 0.3747, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1022, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 7906, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 3401, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 4530, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 2038, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 34.41, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 173.6, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.9187, 0.6347, 0.6347, 0.1187, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 228, 52.25, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 130.7, modelled]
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
    Cost: [2, 1.004, 1.232, 1.232, 0.204, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 2963, modelled]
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
    Cost: [2, 0.9187, 1.499, 1.499, 0.1187, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 8, 140.6, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.8547, 0.3573, 0.3573, 0.05467, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 3, 30.24, modelled]
      - [NN, 512, 8, 500000, 1, 135, 330.6, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 96.35, modelled]
      - [NN, 16, 16, 16, 100000, 1, 388.9, modelled]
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
    Cost: [2, 0.8547, 0.8373, 0.8373, 0.05467, 1.1, 2, 1]
    Entries:
      - [NN, 676, 32, 4800, 1, 15, 20.61, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.8547, 0.4427, 0.4427, 0.1367, 1.1, 2, 1]
    Entries:
      - [NN, 512, 512, 512, 1, 1, 8.481, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 17.19, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 32.77, modelled]
      - [NN, 32, 32, 32, 20000, 1, 158.3, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.424, modelled]
  - Family: direct
    Type: i8
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8813, 0.5947, 0.5947, 0.08133, 1.1, 2, 1]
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
    Cost: [2, 1.175, 0.92, 1.84, 0.3747, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 183.9, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1084, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 8390, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 3608, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 4807, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 2153, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 36.28, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 259.7, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 97.01, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.9187, 0.7307, 0.7307, 0.1187, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 228, 53.46, modelled]
      - [NT, 768, 3072, 768, 1, 1, 48.95, modelled]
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
    Cost: [2, 1.004, 1.232, 1.232, 0.204, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 4, 183.8, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.9187, 1.499, 1.499, 0.1187, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.8547, 0.432, 0.432, 0.05467, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 8, 32.39, modelled]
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
    Cost: [2, 0.8547, 0.8373, 0.8373, 0.05467, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.844, 0.4, 0.4, 0.044, 1.1, 2, 1]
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
    Cost: [2, 1.175, 0.8133, 1.627, 0.3747, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 960.5, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 7422, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 3194, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 4254, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 1923, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 163.4, modelled]
      - [TN, 50257, 512, 768, 1, 1, 317.4, modelled]
      - [TN, 197, 197, 64, 384, 1, 73.15, modelled]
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
    Cost: [2, 1.004, 1.232, 1.232, 0.204, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 2, 80.69, modelled]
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
    Cost: [2, 0.8547, 0.8373, 0.8373, 0.05467, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.913, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.8547, 0.3467, 0.3467, 0.1367, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 59, 48.11, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 31.65, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.8387, 0.2613, 0.2613, 0.09667, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 1, 22.97, modelled]
      - [TN, 4096, 1, 4096, 1, 1, 22.74, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 68.01, modelled]
      - [TN, 4096, 16, 14336, 1, 3, 70.7, modelled]
      - [TN, 16, 16, 1000000, 1, 230, 36.63, modelled]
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
    Cost: [2, 0.8547, 1.307, 1.307, 0.1367, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: TT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8547, 0.5173, 0.5173, 0.05467, 1.1, 2, 1]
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
    Cost: [2, 1.175, 0.8667, 1.733, 0.3747, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1022, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 7906, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 3401, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 4530, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 2038, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 34.41, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 173.6, modelled]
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
    Cost: [2, 1.004, 1.232, 1.232, 0.204, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    LoadBytes: [1, 1]
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.9187, 1.499, 1.499, 0.1187, 1.1, 2, 1]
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
    Cost: [2, 0.8547, 0.8373, 0.8373, 0.05467, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.8547, 0.4427, 0.4427, 0.1367, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 3, 31.71, modelled]
      - [TT, 64, 64, 262144, 1, 59, 55.31, modelled]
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
    Cost: [2, 0.8547, 1.307, 1.307, 0.1367, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.9187, 1.584, 1.584, 0.1187, 1.1, 2, 1]
