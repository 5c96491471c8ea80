#include "clients/sim/target.h"

#include <string.h>

const sim_target sim_targets[] = {
    {"gfx803", 0x2a, 0, GCN3, 36, 0},
    {"gfx805", 0x3c, 0, GCN3, 32, 0},
    {"gfx810", 0x2b, 0, GCN3, 3, SIM_XNACK},
    {"gfx900", 0x2c, 0x51, GCN5, 64, SIM_XNACK},
    {"gfx902", 0x2d, 0x51, GCN5, 11, SIM_XNACK},
    {"gfx904", 0x2e, 0x51, GCN5, 20, SIM_XNACK},
    {"gfx906", 0x2f, 0x51, GCN5, 60, SIM_XNACK | SIM_ECC},
    {"gfx909", 0x31, 0x51, GCN5, 3, SIM_XNACK},
    {"gfx90c", 0x32, 0x51, GCN5, 8, SIM_XNACK},
    {"gfx908", 0x30, 0, CDNA1, 120, SIM_XNACK | SIM_ECC},
    {"gfx90a", 0x3f, 0, CDNA2, 104, SIM_XNACK | SIM_ECC},
    {"gfx942", 0x4c, 0x5f, CDNA3, 304, SIM_XNACK | SIM_ECC},
    {"gfx950", 0x4f, 0x5f, CDNA4, 256, SIM_XNACK | SIM_ECC},
    {"gfx1010", 0x33, 0x52, RDNA1, 20, SIM_XNACK},
    {"gfx1011", 0x34, 0x52, RDNA1, 20, SIM_XNACK},
    {"gfx1012", 0x35, 0x52, RDNA1, 11, SIM_XNACK},
    {"gfx1013", 0x42, 0x52, RDNA1, 12, SIM_XNACK},
    {"gfx1030", 0x36, 0x53, RDNA2, 40, 0},
    {"gfx1031", 0x37, 0x53, RDNA2, 20, 0},
    {"gfx1032", 0x38, 0x53, RDNA2, 16, 0},
    {"gfx1033", 0x39, 0x53, RDNA2, 4, 0},
    {"gfx1034", 0x3e, 0x53, RDNA2, 8, 0},
    {"gfx1035", 0x3d, 0x53, RDNA2, 6, 0},
    {"gfx1036", 0x45, 0x53, RDNA2, 1, 0},
    {"gfx1100", 0x41, 0x54, RDNA3, 48, SIM_SIXTEEN_SCALARS},
    {"gfx1101", 0x46, 0x54, RDNA3, 30, 0},
    {"gfx1102", 0x47, 0x54, RDNA3, 16, SIM_SIXTEEN_SCALARS},
    {"gfx1103", 0x44, 0x54, RDNA3, 6, 0},
    {"gfx1150", 0x43, 0x54, RDNA3_5, 8, 0},
    {"gfx1151", 0x4a, 0x54, RDNA3_5, 20, 0},
    {"gfx1152", 0x55, 0x54, RDNA3_5, 4, 0},
    {"gfx1153", 0x58, 0x54, RDNA3_5, 2, 0},
    {"gfx1200", 0x48, 0x59, RDNA4, 16, 0},
    {"gfx1201", 0x4e, 0x59, RDNA4, 32, 0},
    {"gfx9-4-generic", 0x5f, 0x5f, CDNA3, 256, SIM_XNACK | SIM_ECC},
    {"gfx10-3-generic", 0x53, 0x53, RDNA2, 8, 0},
    {"gfx11-generic", 0x54, 0x54, RDNA3, 8, SIM_SIXTEEN_SCALARS},
    {"gfx12-generic", 0x59, 0x59, RDNA4, 16, 0},
};
const unsigned sim_target_count = sizeof sim_targets / sizeof *sim_targets;

const sim_target *sim_target_find(const char *name)
{
    const size_t length = strcspn(name, ":");
    for (unsigned i = 0; i < sim_target_count; i++)
        if (strlen(sim_targets[i].name) == length && !strncmp(sim_targets[i].name, name, length))
            return &sim_targets[i];
    return NULL;
}
