# What every GPU gets, with or without logic: a kernel of each type that takes any problem, and the kernels
# that add up a split of k.
Version: 1
Groups:
  - Family: tiled
    Archs: [amd, nvidia]
    Type: [s, d, h, b, i8]
    Layout: any
    MacroTile: [64, 64, 16]
    Waves: [2, 2, 1, 1]
    Lanes: [0, 4, 1]
    LdsOrder: side
  - {Family: tiled, Archs: [amd, nvidia], Type: [c, z], Layout: any, MacroTile: [32, 32, 16], Waves: [2, 2, 1, 1],
     Lanes: [0, 4, 1], LdsOrder: side}
  - {Family: reduce, Archs: [amd, nvidia], Type: [s, d, h, b, c, z, i8], Layout: any, MacroTile: [64, 8, 4],
     Waves: [1, 4, 1, 1], Lanes: [0, 2, 1], EarlyLaunch: 1}
  - {Family: reduce, Archs: [amd, nvidia], Type: [s, d, h, b, c, z, i8], Layout: any, MacroTile: [16, 2, 128],
     Waves: [1, 1, 8, 1], Lanes: [0, 2, 2], EarlyLaunch: 1}
  - {Family: reduce, Archs: [sm_90], Type: [s, d, h, b, c, z, i8], Layout: any, MacroTile: [32, 8, 16],
     Waves: [1, 8, 1, 1], EarlyLaunch: 1}
  - {Family: reduce, Archs: [sm_90], Type: [s, d, h, b, c, z, i8], Layout: any, MacroTile: [32, 2, 48],
     Waves: [1, 2, 4, 1], EarlyLaunch: 1}
  - {Family: reduce, Archs: [sm_90], Type: [s, d, h, b], Layout: any, MacroTile: [8, 1, 576],
     Waves: [1, 1, 16, 1], Lanes: [8, 1, 4], EarlyLaunch: 1}
