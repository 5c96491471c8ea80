# Written by gemmsmith tune. Entries: layout, m, n, k, batch, split, microseconds, basis.
Version: 1
Arch: gfx900
Device:
  Name: "Radeon RX Vega 64"
  Units: 64
  Gigahertz: 1.55
  GigabytesPerSecond: 484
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
    Cost: [2, 0.8477, 0.3561, 0.3561, 0.07355, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 492.2, modelled]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.137, 0.9135, 0.9135, 0.3626, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 991.2, modelled]
      - [NN, 16, 16, 16, 100000, 1, 920.4, modelled]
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
    Cost: [2, 2.128, 1.623, 3.246, 1.354, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1.374e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.098e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 4.808e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 6.436e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 2.766e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 238.4, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 1726, modelled]
      - [NN, 1760, 128, 1760, 1, 4, 127.8, modelled]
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
    Cost: [2, 1.137, 0.5806, 1.161, 0.3626, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 128, 459.9, modelled]
      - [NN, 512, 512, 512, 1, 1, 45.06, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 1.964e+04, modelled]
      - [NN, 35, 8457, 4096, 1, 4, 793.9, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 1441, modelled]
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
    Cost: [2, 0.9716, 1.027, 1.027, 0.1974, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 4, 223.4, modelled]
      - [NN, 512, 8, 500000, 1, 112, 3162, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 335.6, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.889, 0.6761, 0.6761, 0.2871, 1.1, 2, 1]
    Entries:
      - [NN, 7680, 32, 2560, 1, 4, 312.5, modelled]
      - [NN, 676, 32, 4800, 1, 8, 60.11, modelled]
      - [NN, 32, 32, 32, 20000, 1, 657.8, modelled]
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
    Cost: [2, 0.8271, 0.7484, 0.7484, 0.1323, 1.1, 2, 1]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 4.88, modelled]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8477, 0.3561, 0.3561, 0.07355, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.137, 0.9135, 0.9135, 0.3626, 1.1, 2, 1]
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
    Cost: [2, 2.128, 1.592, 3.185, 1.354, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 1693, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1.348e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.077e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 4.716e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 6.314e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 2.713e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 233.9, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 816.3, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 884.9, modelled]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.137, 0.4877, 0.9755, 0.3626, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 128, 413, modelled]
      - [NT, 768, 3072, 768, 1, 1, 438.7, modelled]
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
    Cost: [2, 1.137, 0.5806, 1.161, 0.3626, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 1, 888.2, modelled]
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
    Cost: [2, 0.9716, 1.027, 1.027, 0.1974, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 4, 223.3, modelled]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.809, 0.3768, 0.3768, 0.03484, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 163.8, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 646.7, modelled]
      - [TN, 16, 16, 1000000, 1, 32, 354.4, modelled]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8477, 0.3561, 0.3561, 0.07355, 1.1, 2, 1]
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
    Cost: [2, 2.128, 1.654, 3.308, 1.354, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 1.4e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.119e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 4.9e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 6.559e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 2.818e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 242.9, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 1759, modelled]
      - [TN, 50257, 512, 768, 1, 1, 4198, modelled]
      - [TN, 197, 197, 64, 384, 1, 440.9, modelled]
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
    Cost: [2, 1.137, 0.5806, 1.161, 0.3626, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 128, 473.9, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 310.7, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.9716, 0.9342, 0.9342, 0.1974, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 6, 225.6, modelled]
      - [TN, 4096, 16, 14336, 1, 12, 756.6, modelled]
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
    Cost: [2, 0.8271, 0.7484, 0.7484, 0.1323, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.805, modelled]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.889, 0.4594, 0.4594, 0.1148, 1.1, 2, 1]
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
    Cost: [2, 2.128, 1.623, 3.246, 1.354, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1.374e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.098e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 4.808e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 6.436e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 2.766e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 238.4, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 1726, modelled]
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
    Cost: [2, 1.137, 0.5806, 1.161, 0.3626, 1.1, 2, 1]
    Entries:
      - [TT, 64, 64, 262144, 1, 128, 459.9, modelled]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.8271, 0.5935, 0.5935, 0.1323, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 1, 225.4, modelled]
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
    Cost: [2, 0.889, 0.831, 0.831, 0.2871, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.137, 1.492, 1.492, 0.3626, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.9716, 3.226, 3.226, 0.4935, 1.1, 2, 1]
    Entries:
      - [NN, 512, 8, 500000, 1, 32, 8508, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.889, 0.6658, 0.6658, 0.1148, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 966.7, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.178, 1.574, 1.574, 0.4039, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 1673, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.467, 3.391, 3.391, 0.6929, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 2189, modelled]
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
    Cost: [2, 1.467, 2.831, 5.662, 0.6929, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1.884e+05, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.506e+06, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 6.586e+05, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 8.819e+05, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 3.766e+05, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 3021, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 2.368e+04, modelled]
      - [NN, 64, 64, 262144, 1, 192, 3048, modelled]
      - [NN, 512, 512, 512, 1, 2, 396.9, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 1.912e+05, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 1.194e+04, modelled]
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
    Cost: [2, 0.9716, 1.51, 3.019, 0.1974, 1.1, 2, 1]
    Entries:
      - [NN, 1760, 128, 1760, 1, 2, 1219, modelled]
      - [NN, 7680, 32, 2560, 1, 4, 1915, modelled]
      - [NN, 676, 32, 4800, 1, 17, 354.5, modelled]
      - [NN, 32, 32, 32, 20000, 1, 2302, modelled]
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
    Cost: [2, 1.137, 6.147, 6.147, 0.3626, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 6, 909.8, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 1038, modelled]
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
    Cost: [2, 0.8477, 3.308, 3.308, 0.1839, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 1, 5702, modelled]
      - [NN, 128, 128, 128, 1, 1, 12.14, modelled]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.9716, 3.226, 3.226, 0.4935, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.178, 1.574, 1.574, 0.4039, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.467, 2.8, 5.6, 0.6929, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 2.342e+04, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1.864e+05, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.489e+06, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 6.514e+05, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 8.722e+05, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 3.725e+05, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 2988, modelled]
      - [NT, 64, 64, 262144, 1, 192, 3009, modelled]
      - [NT, 768, 3072, 768, 1, 1, 4915, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 6143, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 1.17e+04, modelled]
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
    Cost: [2, 0.9716, 1.51, 3.019, 0.1974, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 1, 9160, modelled]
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
    Cost: [2, 0.8477, 3.308, 3.308, 0.1839, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 1, 935, modelled]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [8, 1, 512]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.8077, 1.079, 1.079, 0.03355, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 316.9, modelled]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.8116, 1.822, 1.822, 0.03742, 1.1, 2, 1]
    Entries:
      - [TN, 14336, 8, 4096, 1, 1, 2131, modelled]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.889, 0.6658, 0.6658, 0.1148, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.467, 2.81, 5.621, 0.6929, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 192, 3036, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 1.871e+05, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.495e+06, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 6.538e+05, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 8.754e+05, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 3.739e+05, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 2.351e+04, modelled]
      - [TN, 50257, 512, 768, 1, 1, 5.425e+04, modelled]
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
    Cost: [2, 1.467, 2.831, 5.662, 0.6929, 1.1, 2, 1]
    Entries:
      - [TN, 1024, 1024, 1024, 1, 1, 2994, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 2948, modelled]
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
    Cost: [2, 0.9716, 1.51, 3.019, 0.1974, 1.1, 2, 1]
    Entries:
      - [TN, 197, 197, 64, 384, 1, 3708, modelled]
      - [TN, 67, 17, 13, 1, 1, 6.063, modelled]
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
    Cost: [2, 0.8477, 3.308, 3.308, 0.1839, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 2, 969.1, modelled]
      - [TN, 4096, 16, 14336, 1, 3, 3336, modelled]
      - [TN, 16, 16, 1000000, 1, 191, 1049, modelled]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9716, 1.079, 1.079, 0.1974, 1.1, 2, 1]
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
    Cost: [2, 1.467, 2.831, 5.662, 0.6929, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1.884e+05, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.506e+06, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 6.586e+05, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 8.819e+05, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 3.766e+05, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 3021, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 2.368e+04, modelled]
      - [TT, 64, 64, 262144, 1, 192, 3048, modelled]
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
    Cost: [2, 0.9716, 1.51, 3.019, 0.1974, 1.1, 2, 1]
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
    Cost: [2, 0.8477, 3.308, 3.308, 0.1839, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 2, 969.1, modelled]
  - Family: tiled
    Type: d
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.467, 11.73, 11.73, 0.6929, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8271, 0.3871, 0.3871, 0.0529, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 317.9, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9716, 0.9961, 0.9961, 0.1974, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 853.3, modelled]
      - [NN, 16, 16, 16, 100000, 1, 643.5, modelled]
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
    Cost: [2, 1.467, 1.845, 3.69, 0.6929, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1.56e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.247e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 5.459e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 7.309e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 3.128e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 267.8, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 1954, modelled]
      - [NN, 1760, 128, 1760, 1, 4, 136.9, modelled]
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
    Cost: [2, 0.9716, 0.7045, 1.409, 0.1974, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 128, 423.2, modelled]
      - [NN, 512, 512, 512, 1, 1, 53.19, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 2.369e+04, modelled]
      - [NN, 35, 8457, 4096, 1, 5, 868.5, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 1519, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.889, 1.657, 1.657, 0.1148, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 4, 151.5, modelled]
      - [NN, 7680, 32, 2560, 1, 2, 301.6, modelled]
      - [NN, 512, 8, 500000, 1, 112, 2057, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 270.5, modelled]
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
    Cost: [2, 0.889, 2.049, 2.049, 0.1148, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.8168, 0.6348, 0.6348, 0.1065, 1.1, 2, 1]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 4.513, modelled]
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
    Cost: [2, 0.8477, 0.9135, 0.9135, 0.1839, 1.1, 2, 1]
    Entries:
      - [NN, 676, 32, 4800, 1, 8, 67.16, modelled]
      - [NN, 32, 32, 32, 20000, 1, 482, modelled]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8994, 0.5755, 0.5755, 0.1252, 1.1, 2, 1]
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
    Cost: [2, 1.467, 1.809, 3.618, 0.6929, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 1916, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1.529e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.223e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 5.352e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 7.166e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 3.067e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 262.6, modelled]
      - [NT, 768, 3072, 768, 1, 2, 542.5, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 622.1, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 974.4, modelled]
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
    Cost: [2, 1.137, 1.2, 2.4, 0.3626, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 1, 934.3, modelled]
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
    Cost: [2, 0.889, 2.049, 2.049, 0.1148, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 6, 174.2, modelled]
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
    Cost: [2, 0.8477, 0.9135, 0.9135, 0.1839, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.8077, 0.3768, 0.3768, 0.03355, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 95.39, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 440.4, modelled]
      - [TN, 16, 16, 1000000, 1, 56, 242.6, modelled]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9716, 0.9961, 0.9961, 0.1974, 1.1, 2, 1]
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
    Cost: [2, 1.467, 1.881, 3.763, 0.6929, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 1.59e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.271e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 5.565e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 7.452e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 3.189e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 273, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 1992, modelled]
      - [TN, 50257, 512, 768, 1, 1, 4707, modelled]
      - [TN, 197, 197, 64, 384, 1, 416.3, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [128, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 1.137, 1.2, 2.4, 0.3626, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 1, 315.6, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.889, 1.719, 1.719, 0.1148, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 6, 158.6, modelled]
      - [TN, 4096, 16, 14336, 1, 12, 516.6, modelled]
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
    Cost: [2, 0.8477, 0.9135, 0.9135, 0.1839, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 4.075, modelled]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8477, 0.5006, 0.5006, 0.07355, 1.1, 2, 1]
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
    Cost: [2, 1.467, 1.845, 3.69, 0.6929, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1.56e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.247e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 5.459e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 7.309e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 3.128e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 267.8, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 1954, modelled]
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
    Cost: [2, 0.9716, 0.7045, 1.409, 0.1974, 1.1, 2, 1]
    Entries:
      - [TT, 64, 64, 262144, 1, 128, 423.2, modelled]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.889, 1.646, 1.646, 0.1148, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 4, 154.9, modelled]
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
    Cost: [2, 0.8168, 0.7484, 0.7484, 0.1065, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.9716, 1.615, 1.615, 0.1974, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 256, 490.2, modelled]
      - [NT, 64, 64, 262144, 1, 256, 476, modelled]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8271, 0.3871, 0.3871, 0.0529, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 320, modelled]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9716, 0.9961, 0.9961, 0.1974, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 853.3, modelled]
      - [NN, 16, 16, 16, 100000, 1, 643.5, modelled]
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
    Cost: [2, 1.467, 1.845, 3.69, 0.6929, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1.56e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.247e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 5.459e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 7.309e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 3.128e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 267.8, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 1954, modelled]
      - [NN, 1760, 128, 1760, 1, 4, 136.9, modelled]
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
    Cost: [2, 0.9716, 0.7045, 1.409, 0.1974, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 128, 423.2, modelled]
      - [NN, 512, 512, 512, 1, 1, 53.19, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 2.369e+04, modelled]
      - [NN, 35, 8457, 4096, 1, 5, 868.5, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 1519, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.889, 1.657, 1.657, 0.1148, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 4, 151.5, modelled]
      - [NN, 7680, 32, 2560, 1, 2, 301.6, modelled]
      - [NN, 512, 8, 500000, 1, 112, 2057, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 270.5, modelled]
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
    Cost: [2, 0.889, 2.049, 2.049, 0.1148, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.8168, 0.6348, 0.6348, 0.1065, 1.1, 2, 1]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 4.513, modelled]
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
    Cost: [2, 0.8477, 0.9135, 0.9135, 0.1839, 1.1, 2, 1]
    Entries:
      - [NN, 676, 32, 4800, 1, 8, 67.16, modelled]
      - [NN, 32, 32, 32, 20000, 1, 482, modelled]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8994, 0.5755, 0.5755, 0.1252, 1.1, 2, 1]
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
    Cost: [2, 1.467, 1.809, 3.618, 0.6929, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 1916, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1.529e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.223e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 5.352e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 7.166e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 3.067e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 262.6, modelled]
      - [NT, 768, 3072, 768, 1, 2, 542.5, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 622.1, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 974.4, modelled]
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
    Cost: [2, 1.137, 1.2, 2.4, 0.3626, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 1, 934.3, modelled]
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
    Cost: [2, 0.889, 2.049, 2.049, 0.1148, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 6, 174.2, modelled]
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
    Cost: [2, 0.8477, 0.9135, 0.9135, 0.1839, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.8077, 0.3768, 0.3768, 0.03355, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 95.39, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 440.4, modelled]
      - [TN, 16, 16, 1000000, 1, 56, 242.6, modelled]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9716, 0.9961, 0.9961, 0.1974, 1.1, 2, 1]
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
    Cost: [2, 1.467, 1.881, 3.763, 0.6929, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 1.59e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.271e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 5.565e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 7.452e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 3.189e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 273, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 1992, modelled]
      - [TN, 50257, 512, 768, 1, 1, 4707, modelled]
      - [TN, 197, 197, 64, 384, 1, 416.3, modelled]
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
    Cost: [2, 1.137, 1.2, 2.4, 0.3626, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 1, 315.6, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.889, 1.719, 1.719, 0.1148, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 6, 158.6, modelled]
      - [TN, 4096, 16, 14336, 1, 12, 516.6, modelled]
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
    Cost: [2, 0.8477, 0.9135, 0.9135, 0.1839, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 4.075, modelled]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8271, 0.3871, 0.3871, 0.0529, 1.1, 2, 1]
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
    Cost: [2, 1.467, 1.845, 3.69, 0.6929, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1.56e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.247e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 5.459e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 7.309e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 3.128e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 267.8, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 1954, modelled]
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
    Cost: [2, 0.9716, 0.7045, 1.409, 0.1974, 1.1, 2, 1]
    Entries:
      - [TT, 64, 64, 262144, 1, 128, 423.2, modelled]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [128, 16, 32]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.889, 1.646, 1.646, 0.1148, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 4, 154.9, modelled]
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
    Cost: [2, 0.8168, 0.7484, 0.7484, 0.1065, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.9716, 1.615, 1.615, 0.1974, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 256, 490.2, modelled]
      - [NT, 64, 64, 262144, 1, 256, 476, modelled]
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
    Cost: [2, 1.467, 1.863, 1.863, 0.6929, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 6.476e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 5.158e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 2.256e+05, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 3.019e+05, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 1.292e+05, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 1099, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 8236, modelled]
      - [NN, 64, 64, 262144, 1, 192, 1231, modelled]
      - [NN, 512, 512, 512, 1, 2, 157.4, modelled]
      - [NN, 1760, 128, 1760, 1, 3, 469.7, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 6.555e+04, modelled]
      - [NN, 35, 8457, 4096, 1, 4, 2423, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 4397, modelled]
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
    Cost: [2, 0.8477, 0.3974, 0.3974, 0.1839, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 1, 534.4, modelled]
      - [NN, 512, 8, 500000, 1, 12, 8062, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 865.6, modelled]
      - [NN, 9, 9, 9, 200000, 1, 2124, modelled]
      - [NN, 16, 16, 16, 100000, 1, 1699, modelled]
      - [NN, 128, 128, 128, 1, 1, 7.332, modelled]
  - Family: direct
    Type: c
    Layout: NN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9716, 0.3355, 0.3355, 0.1974, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 1366, modelled]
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
    Cost: [2, 1.467, 1.863, 1.863, 0.6929, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 8235, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 6.476e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 5.158e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 2.256e+05, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 3.019e+05, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 1.292e+05, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 1099, modelled]
      - [NT, 64, 64, 262144, 1, 192, 1211, modelled]
      - [NT, 768, 3072, 768, 1, 1, 1709, modelled]
      - [NT, 2047, 511, 3001, 1, 2, 3083, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 2552, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 4113, modelled]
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
    Cost: [2, 0.8477, 0.3974, 0.3974, 0.1839, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 1, 534.3, modelled]
  - Family: direct
    Type: c
    Layout: NT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9716, 0.3355, 0.3355, 0.1974, 1.1, 2, 1]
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
    Cost: [2, 1.467, 1.863, 1.863, 0.6929, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 192, 1252, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 6.476e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 5.158e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 2.256e+05, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 3.019e+05, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 1.292e+05, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 1099, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 8236, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 1083, modelled]
      - [TN, 50257, 512, 768, 1, 1, 1.879e+04, modelled]
      - [TN, 197, 197, 64, 384, 1, 1661, modelled]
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
    Cost: [2, 0.8477, 0.3974, 0.3974, 0.1839, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 1, 534.4, modelled]
      - [TN, 4096, 1, 4096, 1, 1, 532.9, modelled]
      - [TN, 14336, 8, 4096, 1, 2, 1857, modelled]
      - [TN, 4096, 16, 14336, 1, 3, 1854, modelled]
      - [TN, 16, 16, 1000000, 1, 384, 742.5, modelled]
      - [TN, 67, 17, 13, 1, 1, 3.375, modelled]
  - Family: direct
    Type: c
    Layout: TN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9716, 0.3355, 0.3355, 0.1974, 1.1, 2, 1]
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
    Cost: [2, 1.467, 1.863, 1.863, 0.6929, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 6.476e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 5.158e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 2.256e+05, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 3.019e+05, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 1.292e+05, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 1099, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 8236, modelled]
      - [TT, 64, 64, 262144, 1, 192, 1231, modelled]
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
    Cost: [2, 0.8477, 0.3974, 0.3974, 0.1839, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 1, 534.3, modelled]
  - Family: direct
    Type: c
    Layout: TT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.9716, 0.3355, 0.3355, 0.1974, 1.1, 2, 1]
  - Family: tiled
    Type: c
    Layout: any
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.9716, 1.368, 1.368, 0.1974, 1.1, 2, 1]
    Entries:
      - [NN, 7680, 32, 2560, 1, 4, 983.3, modelled]
      - [NN, 676, 32, 4800, 1, 17, 186.3, modelled]
      - [NN, 32, 32, 32, 20000, 1, 1517, modelled]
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
    Cost: [2, 0.889, 2.957, 2.957, 0.2871, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 8.179e+05, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 6.54e+06, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 2.862e+06, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 3.832e+06, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 1.637e+06, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 1.286e+04, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 1.024e+05, modelled]
      - [NN, 4096, 16, 4096, 1, 3, 3300, modelled]
      - [NN, 64, 64, 262144, 1, 12, 1.285e+04, modelled]
      - [NN, 512, 512, 512, 1, 1, 1639, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 4852, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 8.209e+05, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 7527, modelled]
      - [NN, 35, 8457, 4096, 1, 1, 2.028e+04, modelled]
      - [NN, 512, 8, 500000, 1, 6, 4.969e+04, modelled]
      - [NN, 676, 32, 4800, 1, 2, 1417, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 3616, modelled]
      - [NN, 16, 16, 16, 100000, 1, 6128, modelled]
      - [NN, 32, 32, 32, 20000, 1, 8573, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 5.132e+04, modelled]
      - [NN, 128, 128, 128, 1, 2, 33.6, modelled]
  - Family: direct
    Type: z
    Layout: NN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.137, 1.574, 1.574, 0.3626, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 4161, modelled]
      - [NN, 9, 9, 9, 200000, 1, 7139, modelled]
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
    Cost: [2, 0.889, 2.957, 2.957, 0.2871, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 1.024e+05, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 8.179e+05, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 6.54e+06, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 2.862e+06, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 3.832e+06, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 1.637e+06, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 1.286e+04, modelled]
      - [NT, 4096, 16, 4096, 1, 3, 3300, modelled]
      - [NT, 64, 64, 262144, 1, 12, 1.285e+04, modelled]
      - [NT, 768, 3072, 768, 1, 1, 2.16e+04, modelled]
      - [NT, 2047, 511, 3001, 1, 1, 3.774e+04, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 2.717e+04, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 5.147e+04, modelled]
  - Family: direct
    Type: z
    Layout: NT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.137, 1.574, 1.574, 0.3626, 1.1, 2, 1]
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
    Cost: [2, 0.889, 2.957, 2.957, 0.2871, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 12, 1.285e+04, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 8.179e+05, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 6.54e+06, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 2.862e+06, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 3.832e+06, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 1.637e+06, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 1.286e+04, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 1.024e+05, modelled]
      - [TN, 4096, 16, 4096, 1, 3, 3300, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 1.24e+04, modelled]
      - [TN, 50257, 512, 768, 1, 1, 2.357e+05, modelled]
      - [TN, 4096, 1, 4096, 1, 3, 3287, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 1.149e+04, modelled]
      - [TN, 4096, 16, 14336, 1, 3, 1.142e+04, modelled]
      - [TN, 16, 16, 1000000, 1, 192, 3285, modelled]
      - [TN, 67, 17, 13, 1, 1, 7.033, modelled]
  - Family: direct
    Type: z
    Layout: TN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.137, 1.574, 1.574, 0.3626, 1.1, 2, 1]
    Entries:
      - [TN, 197, 197, 64, 384, 1, 1.265e+04, modelled]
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
    Cost: [2, 0.889, 2.957, 2.957, 0.2871, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 8.179e+05, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 6.54e+06, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 2.862e+06, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 3.832e+06, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 1.637e+06, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 1.286e+04, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 1.024e+05, modelled]
      - [TT, 4096, 16, 4096, 1, 3, 3300, modelled]
      - [TT, 64, 64, 262144, 1, 12, 1.285e+04, modelled]
  - Family: direct
    Type: z
    Layout: TT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 1.137, 1.574, 1.574, 0.3626, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: any
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 1.137, 11.61, 11.61, 0.3626, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8168, 0.3871, 0.3871, 0.04258, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 314.3, modelled]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.889, 0.9961, 0.9961, 0.1148, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 839.8, modelled]
      - [NN, 16, 16, 16, 100000, 1, 637.6, modelled]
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
    Cost: [2, 1.137, 1.845, 3.69, 0.3626, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1.559e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.247e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 5.457e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 7.307e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 3.125e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 267.4, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 1953, modelled]
      - [NN, 1760, 128, 1760, 1, 4, 135.7, modelled]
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
    Cost: [2, 0.9716, 1.169, 2.338, 0.1974, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 2.004e+04, modelled]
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
    Cost: [2, 0.889, 0.6839, 1.368, 0.1148, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 128, 386.9, modelled]
      - [NN, 512, 512, 512, 1, 1, 51.6, modelled]
      - [NN, 35, 8457, 4096, 1, 5, 829, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 1443, modelled]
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
    Cost: [2, 0.8477, 1.966, 1.966, 0.07355, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 6, 153.9, modelled]
      - [NN, 512, 8, 500000, 1, 96, 2060, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 320.2, modelled]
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
    Cost: [2, 0.8271, 0.8723, 0.8723, 0.1323, 1.1, 2, 1]
    Entries:
      - [NN, 7680, 32, 2560, 1, 4, 305.4, modelled]
      - [NN, 676, 32, 4800, 1, 8, 62.13, modelled]
      - [NN, 32, 32, 32, 20000, 1, 459, modelled]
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
    Cost: [2, 0.8116, 0.7484, 0.7484, 0.09355, 1.1, 2, 1]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 4.816, modelled]
  - Family: direct
    Type: i8
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8529, 0.5755, 0.5755, 0.07871, 1.1, 2, 1]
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
    Cost: [2, 1.137, 1.768, 3.535, 0.3626, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 1871, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1.494e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.195e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 5.228e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 7.001e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 2.995e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 256.2, modelled]
      - [NT, 768, 3072, 768, 1, 2, 530.5, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 798.4, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 956.3, modelled]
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
    Cost: [2, 0.9716, 1.169, 2.338, 0.1974, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 1, 909.4, modelled]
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
    Cost: [2, 0.8477, 1.966, 1.966, 0.07355, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 6, 153.9, modelled]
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
    Cost: [2, 0.8271, 0.8723, 0.8723, 0.1323, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.8071, 0.3768, 0.3768, 0.0329, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 64.84, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 371.2, modelled]
      - [TN, 16, 16, 1000000, 1, 80, 205.2, modelled]
  - Family: direct
    Type: i8
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8168, 0.3871, 0.3871, 0.04258, 1.1, 2, 1]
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
    Cost: [2, 1.137, 1.923, 3.845, 0.3626, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 1.625e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.299e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 5.686e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 7.614e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 3.256e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 278.5, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 2034, modelled]
      - [TN, 50257, 512, 768, 1, 1, 4802, modelled]
      - [TN, 197, 197, 64, 384, 1, 432.5, modelled]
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
    Cost: [2, 0.9716, 1.169, 2.338, 0.1974, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 1, 307.2, modelled]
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
    Cost: [2, 0.8477, 1.966, 1.966, 0.07355, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 8, 151.6, modelled]
      - [TN, 4096, 16, 14336, 1, 8, 497.3, modelled]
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
    Cost: [2, 0.8271, 0.8723, 0.8723, 0.1323, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.974, modelled]
  - Family: direct
    Type: i8
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.8529, 0.5755, 0.5755, 0.07871, 1.1, 2, 1]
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
    Cost: [2, 1.137, 1.845, 3.69, 0.3626, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1.559e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.247e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 5.457e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 7.307e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 3.125e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 267.4, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 1953, modelled]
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
    Cost: [2, 0.9716, 1.169, 2.338, 0.1974, 1.1, 2, 1]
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
    Cost: [2, 0.8477, 1.966, 1.966, 0.07355, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 8, 151.6, modelled]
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
    Cost: [2, 0.8271, 0.8723, 0.8723, 0.1323, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.889, 1.533, 1.533, 0.1148, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 191, 450.6, modelled]
      - [NT, 64, 64, 262144, 1, 191, 442.1, modelled]
      - [TT, 64, 64, 262144, 1, 191, 445.9, modelled]
