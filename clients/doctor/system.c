#include "clients/doctor/system.h"

#include <glib.h>
#include <string.h>
#include <unistd.h>

enum {
    VENDOR_AMD = 0x1002,
    VENDOR_NVIDIA = 0x10de,
    CLASS_DISPLAY = 0x03,
    CLASS_ACCELERATOR = 0x12,
    FIRST_GFX9_VERSION = 90000
};

/* The number after `key` at the start of a line, or 0. */
static guint64 number_in(const char *folder, const char *entry, const char *file, const char *key)
{
    g_autofree char *path = g_build_filename(folder, entry, file, NULL);
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        return 0;
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        if (g_str_has_prefix(*line, key))
            return g_ascii_strtoull(*line + strlen(key), NULL, 0);
    return 0;
}

static void note_card(gs_system *system, const char *folder, const char *entry)
{
    const guint64 kind = number_in(folder, entry, "class", "") >> 16;
    const guint64 vendor = number_in(folder, entry, "vendor", "");
    if (kind == CLASS_DISPLAY || kind == CLASS_ACCELERATOR) {
        system->amd_cards += vendor == VENDOR_AMD;
        system->nvidia_cards += vendor == VENDOR_NVIDIA;
    }
}

/* CPUs are nodes too, with no SIMD units. */
static void note_node(gs_system *system, const char *folder, const char *entry)
{
    const guint64 version = number_in(folder, entry, "properties", "gfx_target_version ");
    system->kfd_gpus += number_in(folder, entry, "properties", "simd_count ") > 0;
    system->has_gfx8 |= version > 0 && version < FIRST_GFX9_VERSION;
}

static void note_render_node(gs_system *system, const char *folder, const char *entry)
{
    g_autofree char *path = g_build_filename(folder, entry, NULL);
    system->usable_render_nodes += g_str_has_prefix(entry, "renderD") && access(path, R_OK | W_OK) == 0;
}

static void note_each(gs_system *system, const char *root, const char *path,
                      void (*note)(gs_system *system, const char *folder, const char *entry))
{
    g_autofree char *folder = g_build_filename(root, path, NULL);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *entry; entries && (entry = g_dir_read_name(entries));)
        note(system, folder, entry);
}

gs_system gs_system_read(const char *root)
{
    g_autofree char *kfd = g_build_filename(root, "dev/kfd", NULL);
    gs_system system = {.has_kfd = access(kfd, F_OK) == 0, .may_use_kfd = access(kfd, R_OK | W_OK) == 0};
    note_each(&system, root, "sys/bus/pci/devices", note_card);
    note_each(&system, root, "sys/class/kfd/kfd/topology/nodes", note_node);
    note_each(&system, root, "dev/dri", note_render_node);
    system.hides_gpus = g_getenv("HIP_VISIBLE_DEVICES") || g_getenv("ROCR_VISIBLE_DEVICES") ||
                        g_getenv("CUDA_VISIBLE_DEVICES");
    return system;
}

gs_diagnosis gs_diagnose_cuda(const gs_system *system, int devices)
{
    if (devices > 0 || system->nvidia_cards == 0)
        return (gs_diagnosis){0};
    return (gs_diagnosis){"an NVIDIA card is on the bus, but CUDA offers none",
                          "install a current NVIDIA driver and check CUDA_VISIBLE_DEVICES; start a container "
                          "with --gpus all"};
}

gs_diagnosis gs_diagnose_hip(const gs_system *system, int devices)
{
    const bool misses_gfx8 = system->has_gfx8 && devices < system->kfd_gpus && !system->hides_gpus;
    if ((devices > 0 && !misses_gfx8) || (system->amd_cards == 0 && system->kfd_gpus == 0))
        return (gs_diagnosis){0};
    if (!system->has_kfd)
        return (gs_diagnosis){
            "an AMD card is on the bus, but /dev/kfd is missing",
            "load the amdgpu module; start a container with --device /dev/kfd --device /dev/dri"};
    if (!system->may_use_kfd)
        return (gs_diagnosis){"this user may not open /dev/kfd",
                              "run 'sudo usermod -aG render,video $USER' and log in again"};
    if (system->kfd_gpus == 0)
        return (gs_diagnosis){
            "the kernel's compute driver did not take the AMD card on, most often for lack of PCIe atomics",
            "read the reason in 'sudo dmesg | grep kfd'; for atomics, use a PCIe 3 slot that is wired to the "
            "CPU"};
    if (system->usable_render_nodes == 0)
        return (gs_diagnosis){"this user may open no /dev/dri/renderD*",
                              "run 'sudo usermod -aG render,video $USER' and log in again; start a container "
                              "with --device /dev/dri"};
    if (misses_gfx8)
        return (gs_diagnosis){"the kernel has a gfx8 card (Polaris or Fiji), which HIP does not offer",
                              "use a HIP that still supports gfx8, such as Debian 12's libamdhip64-5"};
    return (gs_diagnosis){"the kernel has an AMD GPU, but HIP offers none",
                          "install a HIP runtime (libamdhip64) as new as the card, and check "
                          "HIP_VISIBLE_DEVICES and ROCR_VISIBLE_DEVICES"};
}
