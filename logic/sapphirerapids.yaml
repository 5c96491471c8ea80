# Written by gemmsmith tune. Entries: layout, m, n, k, batch, split, microseconds, basis.
Version: 1
Arch: sapphirerapids
Device:
  Name: "Intel(R) Xeon(R) Processor"
  Units: 1
  Gigahertz: 3
  GigabytesPerSecond: 20
  CacheKilobytes: 32768
Costs: measured
Kernels:
  - Family: packed
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 512
    Prefetch: L2
    Cost: [0.3583, 0.5265, 1.088, 0.6053, 1.012, 0.03374, 0.1723, 0.3559]
  - Family: unpacked
    Type: s
    Layout: any
    Tile: [4, 6]
    Cost: [1.763, 0.493, 0.5007, 0.3544, 0.9262, 0.005013, 1.395, 3.67]
    Entries:
      - [TN, 256, 256, 256, 1, 1, 214.8, measured]
      - [TT, 197, 197, 64, 1, 1, 36.5, measured]
      - [NN, 4, 4, 4, 1, 1, 0.04359, measured]
      - [NN, 8, 8, 8, 1, 1, 0.0555, measured]
      - [TN, 16, 16, 16, 1, 1, 0.1341, measured]
      - [NT, 23, 23, 23, 1, 1, 0.2669, measured]
      - [NN, 32, 32, 32, 1, 1, 0.4607, measured]
      - [TN, 67, 17, 13, 1, 1, 0.3937, measured]
      - [NN, 56, 9, 56, 1, 1, 0.6149, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 4096
    Cost: [0.3943, 0.5834, 0.5015, 0.3773, 1.187, 0.3506, 0.08733, 0.3245]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 3906, measured]
      - [TN, 4096, 4, 1024, 1, 1, 690.8, measured]
      - [TN, 16, 16, 100000, 1, 1, 635.5, measured]
      - [NT, 3, 3, 200000, 1, 1, 181, measured]
  - Family: packed
    Type: s
    Layout: any
    Tile: [3, 8]
    Depth: 1024
    Prefetch: L1
    Cost: [0.3867, 0.518, 0.727, 0.5715, 1.043, 0.02609, 0.1824, 0.3515]
    Entries:
      - [TN, 1536, 1536, 1536, 1, 1, 4.814e+04, measured]
      - [NT, 2000, 2000, 8, 1, 1, 879.1, measured]
      - [NT, 1024, 1024, 64, 1, 1, 997.2, measured]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Cost: [0.1091, 0.5049, 0.5986, 0.602, 0.6908, 0.4976, 0.1773, 0.2915]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Interleave: 2
    Depth: 4096
    Cost: [0.2734, 0.5433, 0.5085, 0.3628, 1.071, 0.3065, 0.1765, 0.3053]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Prefetch: L1
    Cost: [0.1476, 0.491, 0.6222, 0.6043, 0.695, 0.3542, 0.6102, 0.3145]
    Entries:
      - [NN, 8, 2000, 2000, 1, 1, 869.4, measured]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 64
    Prefetch: L1
    Cost: [0.3394, 0.5586, 0.3702, 0.5259, 0.949, 0.42, 0.0599, 0.4664]
    Entries:
      - [NN, 676, 32, 4800, 1, 1, 1579, measured]
  - Family: sweep
    Type: s
    Layout: any
    Tile: [8, 4]
    Cost: [0.2288, 0.55, 0.09444, 0.443, 1.031, 0.39, 0.9983, 0.3355]
  - Family: packed
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 512
    Prefetch: L1
    Cost: [0.7518, 0.5195, 0.9795, 0.6307, 0.9002, 0.0193, 0.1846, 0.3518]
  - Family: packed
    Type: s
    Layout: any
    Tile: [3, 8]
    Depth: 512
    Prefetch: L1
    Cost: [0.4094, 0.5205, 0.9891, 0.6888, 0.7707, 0.01988, 0.1739, 0.3538]
  - Family: packed
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 1024
    Prefetch: L1
    Cost: [0.5468, 0.5127, 0.8871, 0.669, 0.9107, 0.03474, 0.1856, 0.3537]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 1.097e+05, measured]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 16
    Prefetch: L1
    Cost: [0.5959, 0.4875, 0.5973, 0.5983, 0.959, 0.3568, 0.03917, 0.2965]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 16
    Prefetch: L2
    Cost: [1.021, 0.5149, 0.4456, 0.5589, 1.05, 0.4421, 0.04269, 0.258]
    Entries:
      - [NN, 1760, 16, 1760, 1, 1, 908, measured]
      - [NN, 100000, 4, 4, 1, 1, 124.5, measured]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 64
    Prefetch: L2
    Cost: [0.658, 0.5203, 0.6257, 0.368, 1.047, 0.4085, 0.1296, 0.3004]
  - Family: packed
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 256
    Prefetch: L2
    Cost: [0.5083, 0.4933, 1.137, 0.5195, 0.9853, 0.1269, 0.166, 0.3513]
    Entries:
      - [NT, 3000, 1000, 1000, 1, 1, 3.97e+04, measured]
  - Family: packed
    Type: s
    Layout: any
    Tile: [3, 8]
    Depth: 256
    Prefetch: L2
    Cost: [0.5472, 0.5031, 1.257, 0.5135, 0.9516, 0.1441, 0.1552, 0.3484]
    Entries:
      - [NT, 500, 500, 500, 1, 1, 1784, measured]
  - Family: packed
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 384
    Prefetch: L2
    Cost: [0.4686, 0.5234, 0.8069, 0.5608, 1.16, 0.04204, 0.1721, 0.3485]
  - Family: unpacked
    Type: s
    Layout: any
    Tile: [3, 8]
    Cost: [1.734, 0.4892, 0.6029, 0.3274, 0.9231, 0.005296, 1.735, 3.732]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 26.88, measured]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 16
    Cost: [0.5021, 0.4924, 1.004, 0.1783, 0.975, 0.4786, 0.05526, 0.2885]
  - Family: streaming
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 32
    Cost: [0.4896, 0.5098, 0.9908, 0.1989, 0.9687, 0.38, 2.653, 0.2924]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 4096
    Prefetch: L1
    Cost: [0.3759, 0.5868, 0.4936, 0.4115, 1.207, 0.2467, 0.08031, 0.2948]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Interleave: 2
    Depth: 4096
    Prefetch: L1
    Cost: [0.1863, 0.5141, 0.6203, 0.4663, 1.119, 0.2761, 0.06633, 0.2877]
  - Family: dot
    Type: s
    Layout: any
    Tile: [4, 6]
    Depth: 1024
    Prefetch: L1
    Cost: [0.3374, 0.5463, 0.6556, 0.3292, 1.376, 0.4099, 0.06554, 0.3046]
  - Family: packed
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 512
    Prefetch: L2
    Cost: [0.3642, 0.4538, 0.498, 0.4407, 1.07, 0.1951, 0.7954, 5.798]
    Entries:
      - [NN, 2048, 2048, 2048, 1, 1, 2.233e+05, measured]
  - Family: unpacked
    Type: d
    Layout: any
    Tile: [4, 6]
    Cost: [1.44, 0.4231, 0.2748, 0.267, 0.9225, 0.2328, 1.199, 0.6366]
    Entries:
      - [NN, 128, 128, 128, 1, 1, 50.17, measured]
      - [TN, 256, 256, 256, 1, 1, 426.7, measured]
      - [TT, 197, 197, 64, 1, 1, 65.37, measured]
      - [NN, 4, 4, 4, 1, 1, 0.04249, measured]
      - [NN, 8, 8, 8, 1, 1, 0.05669, measured]
      - [TN, 16, 16, 16, 1, 1, 0.1743, measured]
      - [NN, 32, 32, 32, 1, 1, 0.8276, measured]
      - [NN, 56, 9, 56, 1, 1, 0.7526, measured]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Interleave: 2
    Depth: 4096
    Cost: [0.2015, 0.4616, 0.5277, 0.3076, 0.8961, 0.3926, 0.5374, 0.2623]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 1024
    Prefetch: L1
    Cost: [0.256, 0.5125, 0.4737, 0.2655, 1.093, 0.4454, 0.1274, 0.2555]
    Entries:
      - [TN, 16, 16, 100000, 1, 1, 1131, measured]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Prefetch: L1
    Cost: [0.0867, 0.4252, 0.6726, 0.5136, 0.8688, 0.2058, 0.8662, 0.2839]
  - Family: packed
    Type: d
    Layout: any
    Tile: [3, 8]
    Depth: 1024
    Prefetch: L1
    Cost: [0.3927, 0.4549, 0.4391, 0.4622, 0.9983, 0.1239, 1.334, 9.344]
    Entries:
      - [NT, 1024, 1024, 64, 1, 1, 1811, measured]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 4096
    Cost: [0.2865, 0.5116, 0.4335, 0.2899, 1.099, 0.3798, 0.1374, 0.2428]
    Entries:
      - [TN, 4096, 4, 1024, 1, 1, 1377, measured]
  - Family: sweep
    Type: d
    Layout: any
    Tile: [8, 4]
    Cost: [0.2012, 0.406, 0.125, 0.4839, 1.06, 0.4555, 0.7237, 0.5032]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 64
    Prefetch: L1
    Cost: [0.2662, 0.3896, 0.5242, 0.7595, 0.9319, 0.3714, 0.1341, 0.5583]
    Entries:
      - [NN, 676, 32, 4800, 1, 1, 3163, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 512
    Prefetch: L1
    Cost: [0.3632, 0.4773, 0.3618, 0.4653, 0.9844, 0.1294, 0.609, 6.042]
    Entries:
      - [NT, 2000, 2000, 8, 1, 1, 1678, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [3, 8]
    Depth: 512
    Prefetch: L1
    Cost: [0.3674, 0.4584, 0.3897, 0.4836, 0.9604, 0.1559, 0.7912, 7.434]
  - Family: packed
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 1024
    Prefetch: L1
    Cost: [0.3746, 0.4484, 0.4213, 0.5149, 0.8768, 0.2391, 1.196, 11.69]
    Entries:
      - [TN, 1536, 1536, 1536, 1, 1, 9.576e+04, measured]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 16
    Prefetch: L1
    Cost: [0.2435, 0.4026, 0.5745, 0.2758, 0.9116, 0.331, 0.07894, 0.5427]
    Entries:
      - [NN, 1760, 16, 1760, 1, 1, 1528, measured]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 16
    Prefetch: L2
    Cost: [0.2285, 0.4007, 0.5391, 0.2309, 0.9261, 0.4237, 0.3128, 0.5382]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 64
    Prefetch: L2
    Cost: [0.2341, 0.3956, 0.4944, 1.357, 0.9325, 0.4578, 0.9449, 0.5739]
  - Family: packed
    Type: d
    Layout: any
    Tile: [3, 8]
    Depth: 256
    Prefetch: L2
    Cost: [0.3522, 0.4779, 0.5778, 0.388, 1.061, 0.2002, 0.665, 6.056]
    Entries:
      - [NT, 500, 500, 500, 1, 1, 3480, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 384
    Prefetch: L2
    Cost: [0.3355, 0.4536, 0.6222, 0.4576, 1.039, 0.2178, 0.4453, 6.67]
    Entries:
      - [NT, 3000, 1000, 1000, 1, 1, 7.84e+04, measured]
  - Family: packed
    Type: d
    Layout: any
    Tile: [3, 8]
    Depth: 384
    Prefetch: L2
    Cost: [0.3406, 0.4651, 0.5404, 0.3962, 1.079, 0.2027, 0.593, 6.543]
  - Family: unpacked
    Type: d
    Layout: any
    Tile: [3, 8]
    Cost: [1.389, 0.4152, 0.319, 0.2744, 0.9212, 0.2458, 1.102, 0.7963]
    Entries:
      - [NT, 23, 23, 23, 1, 1, 0.3733, measured]
      - [TN, 67, 17, 13, 1, 1, 0.6025, measured]
      - [NT, 3, 3, 200000, 1, 1, 347.9, measured]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 16
    Cost: [0.2168, 0.391, 0.5328, 0.232, 0.9245, 0.479, 1.249, 0.594]
    Entries:
      - [NN, 100000, 4, 4, 1, 1, 253, measured]
  - Family: streaming
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 32
    Cost: [0.2415, 0.3964, 0.5477, 0.4295, 0.9102, 0.466, 2.183, 0.5252]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Interleave: 1
    Depth: 4096
    Cost: [0.1306, 0.4318, 0.6278, 0.4942, 0.8406, 0.2791, 0.8799, 0.2798]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Depth: 4096
    Prefetch: L1
    Cost: [0.2591, 0.5277, 0.4406, 0.312, 1.046, 0.3754, 0.1432, 0.2895]
  - Family: dot
    Type: d
    Layout: any
    Tile: [4, 6]
    Interleave: 2
    Depth: 4096
    Prefetch: L1
    Cost: [0.1569, 0.4578, 0.5886, 0.3686, 0.8794, 0.3778, 0.3938, 0.2924]
    Entries:
      - [TN, 4096, 1, 4096, 1, 1, 9059, measured]
      - [NN, 8, 2000, 2000, 1, 1, 1405, measured]
