/* What Linux says about the GPUs, which is there even when their runtimes fail. */
#ifndef GS_DOCTOR_SYSTEM_H
#define GS_DOCTOR_SYSTEM_H

#include <stdbool.h>

typedef struct gs_system {
    int nvidia_cards, amd_cards; /* on the PCI bus */
    bool has_kfd, may_use_kfd;
    int kfd_gpus; /* that the kernel's compute driver took on */
    int usable_render_nodes;
    bool has_gfx8;
    bool hides_gpus; /* a variable limits what HIP offers */
} gs_system;

typedef struct gs_diagnosis {
    const char *cause, *cure; /* null when nothing is amiss */
} gs_diagnosis;

/* `root` is the folder that holds sys and dev. */
gs_system gs_system_read(const char *root);

/* Why a runtime that counts `devices` misses a card. */
gs_diagnosis gs_diagnose_cuda(const gs_system *system, int devices);
gs_diagnosis gs_diagnose_hip(const gs_system *system, int devices);

#endif
