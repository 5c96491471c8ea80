/* Where hipDeviceProp_t keeps what the adaptor reads. It starts with the device's name. */
#ifndef GS_HIP_PROPERTIES_H
#define GS_HIP_PROPERTIES_H

#include <stddef.h>

typedef struct gs_hip_layout {
    size_t bytes, kilohertz, units, arch;
} gs_hip_layout;

#define GS_HIP_LAYOUT_5 {.bytes = 792, .kilohertz = 308, .units = 336, .arch = 396}
#define GS_HIP_LAYOUT_6 {.bytes = 1472, .kilohertz = 348, .units = 388, .arch = 1160}

#endif
