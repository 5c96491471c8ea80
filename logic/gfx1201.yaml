# Written by gemmsmith tune. Entries: layout, m, n, k, batch, split, microseconds, basis.
Version: 1
Arch: gfx1201
Device:
  Name: "Radeon RX 9070 XT"
  Units: 32
  Gigahertz: 2.97
  GigabytesPerSecond: 640
  CacheKilobytes: 65536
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
    Cost: [2, 0.4316, 0.2646, 0.1764, 0.02761, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 526.8, modelled]
  - Family: direct
    Type: s
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.4694, 0.3664, 0.2443, 0.06532, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 893, modelled]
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
    Cost: [2, 1.11, 0.4869, 0.6492, 0.7064, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 5417, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 4.303e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 1.887e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 2.523e+04, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 1.096e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 95.27, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 694, modelled]
      - [NN, 1760, 128, 1760, 1, 2, 61.85, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.5933, 0.2202, 0.2936, 0.1892, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 64, 300.9, modelled]
      - [NN, 512, 512, 512, 1, 1, 23.42, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 842.9, modelled]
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
    Cost: [2, 0.7657, 0.5192, 0.6923, 0.3616, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 1.19e+04, modelled]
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
    Cost: [2, 0.5933, 0.3414, 0.4552, 0.1892, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 4, 590.8, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.5071, 0.3758, 0.2505, 0.103, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 4, 144.1, modelled]
      - [NN, 512, 8, 500000, 1, 112, 2080, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 242.2, modelled]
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
    Cost: [2, 0.5071, 0.6667, 0.4444, 0.103, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.464, 0.3434, 0.229, 0.1498, 1.1, 2, 1]
    Entries:
      - [NN, 7680, 32, 2560, 1, 2, 219.7, modelled]
      - [NN, 676, 32, 4800, 1, 10, 42.59, modelled]
      - [NN, 32, 32, 32, 20000, 1, 491.7, modelled]
  - Family: tiled
    Type: s
    Layout: NN
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.4316, 0.3273, 0.2182, 0.06902, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 1055, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.529, modelled]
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
    Cost: [2, 0.4316, 0.5697, 0.3798, 0.06902, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.4316, 0.2646, 0.1764, 0.02761, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: NT
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5071, 0.602, 0.4013, 0.103, 1.1, 2, 1]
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
    Cost: [2, 1.11, 0.4384, 0.5845, 0.7064, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 634.6, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 4861, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 3.868e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 1.696e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 2.273e+04, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 9882, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 86.52, modelled]
      - [NT, 768, 3072, 768, 1, 1, 152.2, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 533.2, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 352.3, modelled]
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
    Cost: [2, 0.7657, 0.5192, 0.6923, 0.3616, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 1, 537.1, modelled]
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
    Cost: [2, 0.5071, 0.6667, 0.4444, 0.103, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: NT
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.464, 0.2949, 0.1966, 0.1498, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 1, 166.2, modelled]
      - [NT, 64, 64, 262144, 1, 56, 328.6, modelled]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.4222, 0.2788, 0.1859, 0.01818, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 127.9, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 531.1, modelled]
      - [TN, 16, 16, 1000000, 1, 64, 293.5, modelled]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.4316, 0.2646, 0.1764, 0.02761, 1.1, 2, 1]
  - Family: direct
    Type: s
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5071, 0.602, 0.4013, 0.103, 1.1, 2, 1]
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
    Cost: [2, 1.11, 0.5354, 0.7138, 0.7064, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 5952, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 4.731e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 2.074e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 2.774e+04, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 1.203e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 104, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 761.5, modelled]
      - [TN, 50257, 512, 768, 1, 1, 1836, modelled]
      - [TN, 197, 197, 64, 384, 1, 254.3, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.5933, 0.2444, 0.3259, 0.1892, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 64, 322.7, modelled]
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
    Cost: [2, 0.7657, 0.5192, 0.6923, 0.3616, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 1, 183.2, modelled]
  - Family: tiled
    Type: s
    Layout: TN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.5071, 0.4727, 0.3152, 0.103, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 4, 164.2, modelled]
      - [TN, 4096, 16, 14336, 1, 6, 551.3, modelled]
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
    Cost: [2, 0.464, 0.5859, 0.3906, 0.1498, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.181, modelled]
  - Family: direct
    Type: s
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.4316, 0.2646, 0.1764, 0.02761, 1.1, 2, 1]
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
    Cost: [2, 1.11, 0.4869, 0.6492, 0.7064, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 5417, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 4.303e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 1.887e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 2.523e+04, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 1.097e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 95.27, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 694, modelled]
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
    Cost: [2, 0.5933, 0.3414, 0.4552, 0.1892, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: TT
    MacroTile: [32, 32, 32]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.464, 0.3434, 0.229, 0.1498, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 1, 178.4, modelled]
      - [TT, 64, 64, 262144, 1, 56, 351.6, modelled]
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
    Cost: [2, 0.4316, 0.5697, 0.3798, 0.06902, 1.1, 2, 1]
  - Family: tiled
    Type: s
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.5933, 1.103, 0.7354, 0.1892, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.5071, 2.655, 1.77, 0.2576, 1.1, 2, 1]
    Entries:
      - [NN, 512, 8, 500000, 1, 32, 8222, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.4424, 0.3919, 0.2613, 0.03838, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 890.4, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5178, 0.796, 0.5306, 0.1138, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 1655, modelled]
  - Family: direct
    Type: d
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5933, 1.62, 1.08, 0.1892, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 2125, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.7657, 2.184, 2.912, 0.3616, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1.922e+05, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.536e+06, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 6.719e+05, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 8.999e+05, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 3.843e+05, modelled]
      - [NN, 1024, 1024, 1024, 1, 2, 3085, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 2.404e+04, modelled]
      - [NN, 64, 64, 262144, 1, 223, 3083, modelled]
      - [NN, 512, 512, 512, 1, 2, 398.1, modelled]
      - [NN, 1760, 128, 1760, 1, 4, 1158, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 1.208e+04, modelled]
  - Family: tiled
    Type: d
    Layout: NN
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.5071, 1.149, 1.533, 0.103, 1.1, 2, 1]
    Entries:
      - [NN, 7680, 32, 2560, 1, 4, 1911, modelled]
      - [NN, 676, 32, 4800, 1, 10, 337.5, modelled]
      - [NN, 32, 32, 32, 20000, 1, 2177, modelled]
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
    Cost: [2, 0.7657, 2.224, 2.966, 0.3616, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 1.986e+05, modelled]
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
    Cost: [2, 0.5933, 4.772, 3.181, 0.1892, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 7, 891.5, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 957.9, modelled]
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
    Cost: [2, 0.4424, 2.622, 1.748, 0.09596, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 1, 5837, modelled]
      - [NN, 128, 128, 128, 1, 1, 11.19, modelled]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.5071, 2.655, 1.77, 0.2576, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5178, 0.796, 0.5306, 0.1138, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.7657, 2.176, 2.901, 0.3616, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 2.388e+04, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1.91e+05, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.528e+06, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 6.685e+05, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 8.953e+05, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 3.823e+05, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 2989, modelled]
      - [NT, 64, 64, 262144, 1, 256, 3053, modelled]
      - [NT, 768, 3072, 768, 1, 1, 5080, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 6230, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 1.199e+04, modelled]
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
    Cost: [2, 0.5071, 1.19, 1.587, 0.103, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 1, 9593, modelled]
  - Family: tiled
    Type: d
    Layout: NT
    MacroTile: [16, 16, 64]
    Waves: [1, 1, 4, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.4424, 2.428, 1.619, 0.09596, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 1, 881.5, modelled]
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
    Cost: [2, 0.4424, 2.622, 1.748, 0.09596, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [8, 1, 512]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.4215, 0.9737, 0.6492, 0.01751, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 248.5, modelled]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.4236, 1.491, 0.9939, 0.01953, 1.1, 2, 1]
    Entries:
      - [TN, 14336, 8, 4096, 1, 1, 1978, modelled]
  - Family: direct
    Type: d
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.4424, 0.3919, 0.2613, 0.03838, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.7657, 2.192, 2.923, 0.3616, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 223, 3099, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 1.929e+05, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.542e+06, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 6.744e+05, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 9.032e+05, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 3.857e+05, modelled]
      - [TN, 1024, 1024, 1024, 1, 2, 3096, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 2.413e+04, modelled]
      - [TN, 50257, 512, 768, 1, 1, 5.574e+04, modelled]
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
    Cost: [2, 0.7657, 2.224, 2.966, 0.3616, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 2, 3090, modelled]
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
    Cost: [2, 0.5071, 1.19, 1.587, 0.103, 1.1, 2, 1]
    Entries:
      - [TN, 197, 197, 64, 384, 1, 3838, modelled]
      - [TN, 67, 17, 13, 1, 1, 4.395, modelled]
  - Family: tiled
    Type: d
    Layout: TN
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.5933, 4.626, 3.084, 0.1892, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 7, 870.3, modelled]
      - [TN, 4096, 16, 14336, 1, 7, 2972, modelled]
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
    Cost: [2, 0.4424, 2.622, 1.748, 0.09596, 1.1, 2, 1]
    Entries:
      - [TN, 16, 16, 1000000, 1, 224, 990.4, modelled]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [8, 8, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.464, 0.5859, 0.3906, 0.05993, 1.1, 2, 1]
  - Family: direct
    Type: d
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5178, 0.796, 0.5306, 0.1138, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [64, 64, 8]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 8, 1]
    Assembly: 1
    PrefetchLocal: 1
    LdsOrder: side
    Cost: [2, 0.7657, 2.184, 2.912, 0.3616, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1.922e+05, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.536e+06, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 6.719e+05, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 8.999e+05, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 3.843e+05, modelled]
      - [TT, 1024, 1024, 1024, 1, 2, 3085, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 2.404e+04, modelled]
      - [TT, 64, 64, 262144, 1, 223, 3083, modelled]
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
    Cost: [2, 0.7657, 2.224, 2.966, 0.3616, 1.1, 2, 1]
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
    Cost: [2, 0.5071, 1.19, 1.587, 0.103, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: TT
    MacroTile: [128, 16, 16]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 4, 1]
    Assembly: 1
    Stages: 1
    LdsOrder: side
    Cost: [2, 0.5933, 4.618, 3.079, 0.1892, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 7, 868.9, modelled]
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
    Cost: [2, 0.4424, 2.622, 1.748, 0.09596, 1.1, 2, 1]
  - Family: tiled
    Type: d
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.7657, 9.313, 6.209, 0.3616, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.4263, 0.2768, 0.1845, 0.02222, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 447.1, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.4451, 0.3846, 0.2564, 0.04108, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 791.3, modelled]
  - Family: direct
    Type: h
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.464, 0.6343, 0.4229, 0.05993, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 775.8, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7657, 0.5859, 0.3906, 0.3616, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1669, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.321e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 5791, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 7786, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 3420, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 36.27, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 234.1, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5071, 0.4889, 0.3259, 0.103, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 64, 137.6, modelled]
      - [NN, 512, 512, 512, 1, 1, 9.56, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 28.65, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 94.17, modelled]
      - [NN, 676, 32, 4800, 1, 5, 24.72, modelled]
      - [NN, 32, 32, 32, 20000, 1, 355, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 327.3, modelled]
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
    Cost: [2, 0.5933, 1.386, 0.9239, 0.1892, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 7968, modelled]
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
    Cost: [2, 0.5071, 1.782, 1.188, 0.103, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 4, 380.3, modelled]
  - Family: tiled
    Type: h
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.4424, 0.303, 0.202, 0.03838, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 1, 71.86, modelled]
      - [NN, 512, 8, 500000, 1, 44, 1037, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 171.2, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.152, modelled]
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
    Cost: [2, 0.4424, 0.6424, 0.4283, 0.09596, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.4424, 0.4727, 0.3152, 0.09596, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.4451, 0.3846, 0.2564, 0.04108, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7657, 0.6182, 0.4121, 0.3616, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 246, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1759, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.393e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 6105, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 8209, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 3598, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 37.79, modelled]
      - [NT, 768, 3072, 768, 1, 1, 58.79, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 262.8, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 140, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5071, 0.5535, 0.369, 0.103, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 64, 137.3, modelled]
  - Family: tiled
    Type: h
    Layout: NT
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.4424, 0.3434, 0.229, 0.03838, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 1, 73.96, modelled]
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
    Cost: [2, 0.4424, 1.087, 0.7246, 0.03838, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 1, 1105, modelled]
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
    Cost: [2, 0.4424, 0.6424, 0.4283, 0.09596, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.464, 0.6343, 0.4229, 0.05993, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7657, 0.5535, 0.369, 0.3616, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 1580, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.248e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 5477, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 7362, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 3243, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 34.77, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 222.3, modelled]
      - [TN, 50257, 512, 768, 1, 1, 542.5, modelled]
      - [TN, 197, 197, 64, 384, 1, 111.5, modelled]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5071, 0.4242, 0.2828, 0.103, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 64, 138.3, modelled]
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
    Cost: [2, 0.5933, 1.386, 0.9239, 0.1892, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 1, 130, modelled]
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
    Cost: [2, 0.5071, 1.782, 1.188, 0.103, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.4263, 0.3111, 0.2074, 0.05556, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 1, 68.54, modelled]
      - [TN, 4096, 1, 4096, 1, 1, 68.11, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 229.3, modelled]
      - [TN, 4096, 16, 14336, 1, 1, 233.3, modelled]
      - [TN, 16, 16, 1000000, 1, 218, 120.5, modelled]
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
    Cost: [2, 0.4263, 1.669, 1.112, 0.05556, 1.1, 2, 1]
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
    Cost: [2, 0.4424, 0.6424, 0.4283, 0.09596, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.205, modelled]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.4263, 0.2768, 0.1845, 0.02222, 1.1, 2, 1]
  - Family: direct
    Type: h
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.4451, 0.3846, 0.2564, 0.04108, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7657, 0.5859, 0.3906, 0.3616, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1669, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.321e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 5792, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 7785, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 3421, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 36.27, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 234.1, modelled]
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
    Cost: [2, 0.5933, 1.386, 0.9239, 0.1892, 1.1, 2, 1]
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
    Cost: [2, 0.4424, 1.087, 0.7246, 0.03838, 1.1, 2, 1]
  - Family: tiled
    Type: h
    Layout: TT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.4424, 0.4081, 0.2721, 0.09596, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 1, 72.82, modelled]
      - [TT, 64, 64, 262144, 1, 56, 151.2, modelled]
  - Family: tiled
    Type: h
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.5071, 1.216, 0.8108, 0.103, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.4263, 0.2768, 0.1845, 0.02222, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 447.1, modelled]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.4451, 0.3846, 0.2564, 0.04108, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 791.3, modelled]
  - Family: direct
    Type: b
    Layout: NN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.464, 0.6343, 0.4229, 0.05993, 1.1, 2, 1]
    Entries:
      - [NN, 16, 16, 16, 100000, 1, 775.8, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7657, 0.5859, 0.3906, 0.3616, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1669, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 1.321e+04, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 5791, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 7786, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 3420, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 36.27, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 234.1, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5071, 0.4889, 0.3259, 0.103, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 64, 137.6, modelled]
      - [NN, 512, 512, 512, 1, 1, 9.56, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 28.65, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 94.17, modelled]
      - [NN, 676, 32, 4800, 1, 5, 24.72, modelled]
      - [NN, 32, 32, 32, 20000, 1, 355, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 327.3, modelled]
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
    Cost: [2, 0.5933, 1.386, 0.9239, 0.1892, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 7968, modelled]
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
    Cost: [2, 0.5071, 1.782, 1.188, 0.103, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 4, 380.3, modelled]
  - Family: tiled
    Type: b
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.4424, 0.303, 0.202, 0.03838, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 1, 71.86, modelled]
      - [NN, 512, 8, 500000, 1, 44, 1037, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 171.2, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.152, modelled]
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
    Cost: [2, 0.4424, 0.6424, 0.4283, 0.09596, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [256, 4, 16]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    LoadBytes: [16, 1]
    Cost: [2, 0.4424, 0.4727, 0.3152, 0.09596, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.4451, 0.3846, 0.2564, 0.04108, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7657, 0.6182, 0.4121, 0.3616, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 246, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1759, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.393e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 6105, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 8209, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 3598, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 37.79, modelled]
      - [NT, 768, 3072, 768, 1, 1, 58.79, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 262.8, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 140, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5071, 0.5535, 0.369, 0.103, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 64, 137.3, modelled]
  - Family: tiled
    Type: b
    Layout: NT
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.4424, 0.3434, 0.229, 0.03838, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 1, 73.96, modelled]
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
    Cost: [2, 0.4424, 1.087, 0.7246, 0.03838, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 1, 1105, modelled]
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
    Cost: [2, 0.4424, 0.6424, 0.4283, 0.09596, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TN
    MacroTile: [16, 16, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.464, 0.6343, 0.4229, 0.05993, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7657, 0.5535, 0.369, 0.3616, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 1580, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 1.248e+04, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 5477, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 7362, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 3243, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 34.77, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 222.3, modelled]
      - [TN, 50257, 512, 768, 1, 1, 542.5, modelled]
      - [TN, 197, 197, 64, 384, 1, 111.5, modelled]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5071, 0.4242, 0.2828, 0.103, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 64, 138.3, modelled]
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
    Cost: [2, 0.5933, 1.386, 0.9239, 0.1892, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 1, 130, modelled]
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
    Cost: [2, 0.5071, 1.782, 1.188, 0.103, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.4263, 0.3111, 0.2074, 0.05556, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 1, 68.54, modelled]
      - [TN, 4096, 1, 4096, 1, 1, 68.11, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 229.3, modelled]
      - [TN, 4096, 16, 14336, 1, 1, 233.3, modelled]
      - [TN, 16, 16, 1000000, 1, 218, 120.5, modelled]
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
    Cost: [2, 0.4263, 1.669, 1.112, 0.05556, 1.1, 2, 1]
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
    Cost: [2, 0.4424, 0.6424, 0.4283, 0.09596, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.205, modelled]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.4263, 0.2768, 0.1845, 0.02222, 1.1, 2, 1]
  - Family: direct
    Type: b
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.4451, 0.3846, 0.2564, 0.04108, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.7657, 0.5859, 0.3906, 0.3616, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1669, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 1.321e+04, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 5792, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 7785, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 3421, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 36.27, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 234.1, modelled]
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
    Cost: [2, 0.5933, 1.386, 0.9239, 0.1892, 1.1, 2, 1]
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
    Cost: [2, 0.4424, 1.087, 0.7246, 0.03838, 1.1, 2, 1]
  - Family: tiled
    Type: b
    Layout: TT
    MacroTile: [32, 32, 128]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.4424, 0.4081, 0.2721, 0.09596, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 1, 72.82, modelled]
      - [TT, 64, 64, 262144, 1, 56, 151.2, modelled]
  - Family: tiled
    Type: b
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.5071, 1.216, 0.8108, 0.103, 1.1, 2, 1]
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
    Cost: [2, 0.7657, 0.6182, 0.4121, 0.3616, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 2.729e+04, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 2.18e+05, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 9.55e+04, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 1.278e+05, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 5.487e+04, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 436.7, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 3429, modelled]
      - [NN, 64, 64, 262144, 1, 192, 681.9, modelled]
      - [NN, 512, 512, 512, 1, 1, 69.94, modelled]
      - [NN, 1760, 128, 1760, 1, 4, 198.8, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 2.771e+04, modelled]
      - [NN, 7680, 32, 2560, 1, 4, 614.4, modelled]
      - [NN, 35, 8457, 4096, 1, 5, 1099, modelled]
      - [NN, 676, 32, 4800, 1, 17, 118.8, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 2070, modelled]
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
    Cost: [2, 0.4424, 0.2303, 0.1535, 0.09596, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 1, 406.8, modelled]
      - [NN, 512, 8, 500000, 1, 12, 6156, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 686.3, modelled]
      - [NN, 9, 9, 9, 200000, 1, 1734, modelled]
      - [NN, 16, 16, 16, 100000, 1, 1326, modelled]
      - [NN, 128, 128, 128, 1, 1, 5.571, modelled]
  - Family: direct
    Type: c
    Layout: NN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.464, 0.2061, 0.1374, 0.05993, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 1535, modelled]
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
    Cost: [2, 0.7657, 0.6182, 0.4121, 0.3616, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 3429, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 2.729e+04, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 2.18e+05, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 9.55e+04, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 1.278e+05, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 5.487e+04, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 436.6, modelled]
      - [NT, 64, 64, 262144, 1, 192, 660.7, modelled]
      - [NT, 768, 3072, 768, 1, 1, 735.6, modelled]
      - [NT, 2047, 511, 3001, 1, 1, 1273, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 1406, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 1771, modelled]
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
    Cost: [2, 0.4424, 0.2303, 0.1535, 0.09596, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 1, 406.8, modelled]
  - Family: direct
    Type: c
    Layout: NT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.464, 0.2061, 0.1374, 0.05993, 1.1, 2, 1]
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
    Cost: [2, 0.7657, 0.6182, 0.4121, 0.3616, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 192, 703.7, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 2.729e+04, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 2.18e+05, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 9.55e+04, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 1.278e+05, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 5.488e+04, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 436.9, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 3429, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 431.3, modelled]
      - [TN, 50257, 512, 768, 1, 1, 7996, modelled]
      - [TN, 197, 197, 64, 384, 1, 800, modelled]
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
    Cost: [2, 0.4424, 0.2303, 0.1535, 0.09596, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 1, 406.8, modelled]
      - [TN, 4096, 1, 4096, 1, 1, 405.8, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 1415, modelled]
      - [TN, 4096, 16, 14336, 1, 1, 1416, modelled]
      - [TN, 16, 16, 1000000, 1, 384, 565.5, modelled]
      - [TN, 67, 17, 13, 1, 1, 2.718, modelled]
  - Family: direct
    Type: c
    Layout: TN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.464, 0.2061, 0.1374, 0.05993, 1.1, 2, 1]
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
    Cost: [2, 0.7657, 0.6182, 0.4121, 0.3616, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 2.729e+04, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 2.18e+05, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 9.55e+04, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 1.278e+05, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 5.487e+04, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 436.7, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 3429, modelled]
      - [TT, 64, 64, 262144, 1, 192, 681.9, modelled]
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
    Cost: [2, 0.4424, 0.2303, 0.1535, 0.09596, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 1, 406.8, modelled]
  - Family: direct
    Type: c
    Layout: TT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.464, 0.2061, 0.1374, 0.05993, 1.1, 2, 1]
  - Family: tiled
    Type: c
    Layout: any
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.5071, 0.7152, 0.4768, 0.103, 1.1, 2, 1]
    Entries:
      - [NN, 32, 32, 32, 20000, 1, 1107, modelled]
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
    Cost: [2, 0.464, 2.283, 1.522, 0.1498, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 8.23e+05, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 6.581e+06, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 2.88e+06, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 3.857e+06, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 1.648e+06, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 1.292e+04, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 1.03e+05, modelled]
      - [NN, 4096, 16, 4096, 1, 2, 3290, modelled]
      - [NN, 64, 64, 262144, 1, 12, 1.29e+04, modelled]
      - [NN, 512, 512, 512, 1, 1, 1635, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 4864, modelled]
      - [NN, 4097, 4095, 4093, 1, 1, 8.261e+05, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 7558, modelled]
      - [NN, 35, 8457, 4096, 1, 1, 2.029e+04, modelled]
      - [NN, 512, 8, 500000, 1, 6, 4.959e+04, modelled]
      - [NN, 676, 32, 4800, 1, 4, 1316, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 3509, modelled]
      - [NN, 16, 16, 16, 100000, 1, 5816, modelled]
      - [NN, 32, 32, 32, 20000, 1, 8439, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 5.158e+04, modelled]
      - [NN, 128, 128, 128, 1, 2, 32.41, modelled]
  - Family: direct
    Type: z
    Layout: NN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5071, 0.7152, 0.4768, 0.103, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 4397, modelled]
      - [NN, 9, 9, 9, 200000, 1, 7958, modelled]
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
    Cost: [2, 0.464, 2.283, 1.522, 0.1498, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 1.03e+05, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 8.23e+05, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 6.581e+06, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 2.88e+06, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 3.857e+06, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 1.648e+06, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 1.292e+04, modelled]
      - [NT, 4096, 16, 4096, 1, 2, 3290, modelled]
      - [NT, 64, 64, 262144, 1, 12, 1.29e+04, modelled]
      - [NT, 768, 3072, 768, 1, 1, 2.174e+04, modelled]
      - [NT, 2047, 511, 3001, 1, 1, 3.79e+04, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 2.712e+04, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 5.176e+04, modelled]
  - Family: direct
    Type: z
    Layout: NT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5071, 0.7152, 0.4768, 0.103, 1.1, 2, 1]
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
    Cost: [2, 0.464, 2.283, 1.522, 0.1498, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 12, 1.29e+04, modelled]
      - [TN, 4096, 4096, 4096, 1, 1, 8.23e+05, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 6.581e+06, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 2.88e+06, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 3.857e+06, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 1.648e+06, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 1.292e+04, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 1.03e+05, modelled]
      - [TN, 4096, 16, 4096, 1, 2, 3290, modelled]
      - [TN, 1001, 999, 1003, 1, 1, 1.238e+04, modelled]
      - [TN, 50257, 512, 768, 1, 1, 2.371e+05, modelled]
      - [TN, 4096, 1, 4096, 1, 3, 3281, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 1.143e+04, modelled]
      - [TN, 4096, 16, 14336, 1, 3, 1.14e+04, modelled]
      - [TN, 16, 16, 1000000, 1, 192, 3208, modelled]
      - [TN, 197, 197, 64, 384, 1, 1.308e+04, modelled]
      - [TN, 67, 17, 13, 1, 1, 5.216, modelled]
  - Family: direct
    Type: z
    Layout: TN
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5071, 0.7152, 0.4768, 0.103, 1.1, 2, 1]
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
    Cost: [2, 0.464, 2.283, 1.522, 0.1498, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 8.23e+05, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 6.581e+06, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 2.88e+06, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 3.857e+06, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 1.648e+06, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 1.292e+04, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 1.03e+05, modelled]
      - [TT, 4096, 16, 4096, 1, 2, 3290, modelled]
      - [TT, 64, 64, 262144, 1, 12, 1.29e+04, modelled]
  - Family: direct
    Type: z
    Layout: TT
    MacroTile: [8, 8, 2]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.5071, 0.7152, 0.4768, 0.103, 1.1, 2, 1]
  - Family: tiled
    Type: z
    Layout: any
    MacroTile: [32, 32, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.5933, 8.925, 5.95, 0.1892, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.4236, 0.2788, 0.1859, 0.01953, 1.1, 2, 1]
    Entries:
      - [NN, 4, 4, 4, 1000000, 1, 444.7, modelled]
  - Family: direct
    Type: i8
    Layout: NN
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.433, 0.3914, 0.2609, 0.02896, 1.1, 2, 1]
    Entries:
      - [NN, 9, 9, 9, 200000, 1, 792.3, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5933, 0.3919, 0.2613, 0.1892, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 4096, 4096, 1, 1, 1113, modelled]
      - [NN, 8192, 8192, 8192, 1, 1, 8769, modelled]
      - [NN, 14336, 4096, 4096, 1, 1, 3875, modelled]
      - [NN, 5120, 12288, 5120, 1, 1, 5168, modelled]
      - [NN, 16384, 8192, 1024, 1, 1, 2439, modelled]
      - [NN, 1024, 1024, 1024, 1, 1, 26.43, modelled]
      - [NN, 2048, 2048, 2048, 1, 1, 147.2, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.464, 0.3273, 0.2182, 0.05993, 1.1, 2, 1]
    Entries:
      - [NN, 64, 64, 262144, 1, 64, 78.26, modelled]
      - [NN, 512, 512, 512, 1, 1, 7.549, modelled]
      - [NN, 1760, 128, 1760, 1, 1, 19.59, modelled]
      - [NN, 7680, 32, 2560, 1, 1, 56.89, modelled]
      - [NN, 32, 32, 32, 20000, 1, 277.8, modelled]
      - [NN, 64, 1024, 1024, 64, 1, 204, modelled]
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
    Cost: [2, 0.5071, 1.309, 0.8727, 0.103, 1.1, 2, 1]
    Entries:
      - [NN, 4097, 4095, 4093, 1, 1, 7522, modelled]
      - [NN, 676, 32, 4800, 1, 10, 40.77, modelled]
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
    Cost: [2, 0.464, 1.701, 1.134, 0.05993, 1.1, 2, 1]
    Entries:
      - [NN, 35, 8457, 4096, 1, 4, 340.8, modelled]
  - Family: tiled
    Type: i8
    Layout: NN
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.4316, 0.2465, 0.1643, 0.02761, 1.1, 2, 1]
    Entries:
      - [NN, 4096, 16, 4096, 1, 1, 44.41, modelled]
      - [NN, 512, 8, 500000, 1, 32, 606, modelled]
      - [NN, 1000000, 16, 16, 1, 1, 175.5, modelled]
      - [NN, 16, 16, 16, 100000, 1, 670.7, modelled]
      - [NN, 128, 128, 128, 1, 1, 3.007, modelled]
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
    Cost: [2, 0.4316, 1.063, 0.7084, 0.02761, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: NT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.433, 0.3914, 0.2609, 0.02896, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5933, 0.4727, 0.3152, 0.1892, 1.1, 2, 1]
    Entries:
      - [NT, 2048, 2048, 2048, 1, 1, 173.7, modelled]
      - [NT, 4096, 4096, 4096, 1, 1, 1334, modelled]
      - [NT, 8192, 8192, 8192, 1, 1, 1.056e+04, modelled]
      - [NT, 14336, 4096, 4096, 1, 1, 4653, modelled]
      - [NT, 5120, 12288, 5120, 1, 1, 6212, modelled]
      - [NT, 16384, 8192, 1024, 1, 1, 2855, modelled]
      - [NT, 1024, 1024, 1024, 1, 1, 30.17, modelled]
      - [NT, 768, 3072, 768, 1, 1, 48.08, modelled]
      - [NT, 8192, 8192, 32, 1, 1, 476.3, modelled]
      - [NT, 4096, 4096, 256, 1, 1, 151.9, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.464, 0.4081, 0.2721, 0.05993, 1.1, 2, 1]
    Entries:
      - [NT, 64, 64, 262144, 1, 64, 80.03, modelled]
  - Family: tiled
    Type: i8
    Layout: NT
    MacroTile: [64, 16, 64]
    Waves: [4, 1, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.4316, 0.303, 0.202, 0.02761, 1.1, 2, 1]
    Entries:
      - [NT, 4096, 16, 4096, 1, 1, 48.42, modelled]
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
    Cost: [2, 0.4316, 1.063, 0.7084, 0.02761, 1.1, 2, 1]
    Entries:
      - [NT, 2047, 511, 3001, 1, 1, 1074, modelled]
  - Family: direct
    Type: i8
    Layout: TN
    MacroTile: [8, 4, 256]
    Waves: [4, 1, 1, 1]
    Lanes: [0, 1, 32]
    Assembly: 1
    Cost: [2, 0.4212, 0.2465, 0.1643, 0.01717, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: TN
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.4236, 0.2788, 0.1859, 0.01953, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5933, 0.3111, 0.2074, 0.1892, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 4096, 4096, 1, 1, 893.1, modelled]
      - [TN, 8192, 8192, 8192, 1, 1, 6983, modelled]
      - [TN, 14336, 4096, 4096, 1, 1, 3103, modelled]
      - [TN, 5120, 12288, 5120, 1, 1, 4126, modelled]
      - [TN, 16384, 8192, 1024, 1, 1, 2039, modelled]
      - [TN, 1024, 1024, 1024, 1, 1, 22.92, modelled]
      - [TN, 2048, 2048, 2048, 1, 1, 121.4, modelled]
      - [TN, 50257, 512, 768, 1, 1, 382.1, modelled]
      - [TN, 197, 197, 64, 384, 1, 135.1, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.464, 0.2465, 0.1643, 0.05993, 1.1, 2, 1]
    Entries:
      - [TN, 64, 64, 262144, 1, 64, 77.7, modelled]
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
    Cost: [2, 0.5071, 1.309, 0.8727, 0.103, 1.1, 2, 1]
    Entries:
      - [TN, 1001, 999, 1003, 1, 1, 122.7, modelled]
  - Family: tiled
    Type: i8
    Layout: TN
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.4236, 0.1899, 0.1266, 0.04882, 1.1, 2, 1]
    Entries:
      - [TN, 4096, 16, 4096, 1, 1, 36.77, modelled]
      - [TN, 4096, 1, 4096, 1, 1, 36.26, modelled]
      - [TN, 14336, 8, 4096, 1, 1, 122.2, modelled]
      - [TN, 4096, 16, 14336, 1, 1, 122, modelled]
      - [TN, 16, 16, 1000000, 1, 64, 64.58, modelled]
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
    Cost: [2, 0.4316, 1.661, 1.107, 0.06902, 1.1, 2, 1]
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
    Cost: [2, 0.4316, 0.6949, 0.4633, 0.06902, 1.1, 2, 1]
    Entries:
      - [TN, 67, 17, 13, 1, 1, 3.246, modelled]
  - Family: direct
    Type: i8
    Layout: TT
    MacroTile: [4, 4, 4]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 2, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.4236, 0.2788, 0.1859, 0.01953, 1.1, 2, 1]
  - Family: direct
    Type: i8
    Layout: TT
    MacroTile: [12, 12, 3]
    Waves: [1, 1, 1, 4]
    Lanes: [4, 4, 1]
    Assembly: 1
    LoadBytes: [1, 1]
    Cost: [2, 0.433, 0.3914, 0.2609, 0.02896, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [128, 128, 32]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.5933, 0.3919, 0.2613, 0.1892, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 4096, 4096, 1, 1, 1113, modelled]
      - [TT, 8192, 8192, 8192, 1, 1, 8769, modelled]
      - [TT, 14336, 4096, 4096, 1, 1, 3877, modelled]
      - [TT, 5120, 12288, 5120, 1, 1, 5166, modelled]
      - [TT, 16384, 8192, 1024, 1, 1, 2440, modelled]
      - [TT, 1024, 1024, 1024, 1, 1, 26.43, modelled]
      - [TT, 2048, 2048, 2048, 1, 1, 147.2, modelled]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [64, 64, 64]
    Waves: [2, 2, 1, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.464, 0.3273, 0.2182, 0.05993, 1.1, 2, 1]
    Entries:
      - [TT, 64, 64, 262144, 1, 64, 78.26, modelled]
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
    Cost: [2, 0.5071, 1.309, 0.8727, 0.103, 1.1, 2, 1]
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
    Cost: [2, 0.464, 1.701, 1.134, 0.05993, 1.1, 2, 1]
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
    Cost: [2, 0.4316, 1.063, 0.7084, 0.02761, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: TT
    MacroTile: [16, 16, 256]
    Waves: [1, 1, 4, 1]
    Assembly: 1
    Instruction: matrix
    Stages: 1
    LdsOrder: depth
    Cost: [2, 0.4236, 0.2707, 0.1805, 0.04882, 1.1, 2, 1]
    Entries:
      - [TT, 4096, 16, 4096, 1, 1, 40.68, modelled]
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
    Cost: [2, 0.4316, 1.661, 1.107, 0.06902, 1.1, 2, 1]
  - Family: tiled
    Type: i8
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
    Cost: [2, 0.464, 1.321, 0.8808, 0.05993, 1.1, 2, 1]
