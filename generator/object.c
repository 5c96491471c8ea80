#include "generator/object.h"

#include <gelf.h>
#include <stdio.h>
#include <string.h>

#include "kernels/kernel_args.h"

enum {
    NOTE_AMDGPU_METADATA = 32,

    CUDA_SIZED_ATTRIBUTE = 4,
    CUDA_FRAME_SIZE = 0x11,
    CUDA_REGISTER_COUNT = 0x2f,
    CUDA_WIDE_FLAGS_ABI = 8,
    CUDA_RESERVED_LDS_BYTES = 1024,
    SIMDS_PER_UNIT = 4
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Elf, elf_end)

static gs_usage *find_kernel(const gs_object *object, const char *name)
{
    for (guint i = 0; i < object->kernels->len; i++)
        if (strcmp(g_array_index(object->kernels, gs_usage, i).name, name) == 0)
            return &g_array_index(object->kernels, gs_usage, i);
    return NULL;
}

static bool is_overfull(const gs_object *object)
{
    return object->kernels->len > GS_MAX_OBJECT_KERNELS;
}

static gs_usage *add_kernel(gs_object *object, const char *name, size_t most_letters)
{
    gs_usage usage = {.defined = true};
    memcpy(usage.name, name, strnlen(name, MIN(most_letters, sizeof usage.name - 1)));
    g_array_append_val(object->kernels, usage);
    return &g_array_index(object->kernels, gs_usage, object->kernels->len - 1);
}

/* The data of the next section of a type after *section; null when there is none. */
static Elf_Data *next_section(Elf *elf, Elf_Scn **section, GElf_Word type, GElf_Shdr *header)
{
    while ((*section = elf_nextscn(elf, *section)))
        if (gelf_getshdr(*section, header) && header->sh_type == type)
            return elf_getdata(*section, NULL);
    return NULL;
}

static bool read_amd_notes(gs_object *object, Elf *elf)
{
    Elf_Scn *section = NULL;
    GElf_Shdr header;
    bool found = false;
    for (Elf_Data *data; (data = next_section(elf, &section, SHT_NOTE, &header));) {
        GElf_Nhdr note;
        size_t name, body;
        for (size_t at = 0; (at = gelf_getnote(data, at, &note, &name, &body));)
            if (note.n_type == NOTE_AMDGPU_METADATA &&
                !(found = gs_metadata_read(object, (const uint8_t *)data->d_buf + body, note.n_descsz)))
                return false;
    }
    return found;
}

/* A cubin's attributes are records of format, tag and size; these two hold a symbol's index and a value. */
static void read_cuda_attributes(gs_object *object, Elf *elf, GHashTable *places)
{
    Elf_Scn *section = NULL;
    GElf_Shdr header;
    const Elf_Data *const data = next_section(elf, &section, SHT_LOPROC, &header);
    struct {
        uint8_t format, tag;
        uint16_t size;
        uint32_t symbol, value;
    } record;
    for (size_t at = 0; data && at + sizeof record <= data->d_size;) {
        memcpy(&record, (const char *)data->d_buf + at, sizeof record);
        at += sizeof(uint32_t) + (record.format == CUDA_SIZED_ATTRIBUTE ? record.size : 0);
        void *place;
        if (!g_hash_table_lookup_extended(places, GUINT_TO_POINTER(record.symbol), NULL, &place))
            continue;
        gs_usage *const usage = &g_array_index(object->kernels, gs_usage, GPOINTER_TO_UINT(place));
        if (record.tag == CUDA_REGISTER_COUNT)
            usage->registers = record.value;
        if (record.tag == CUDA_FRAME_SIZE)
            usage->scratch_bytes = record.value;
    }
}

/* The runtime finds an AMD kernel by its descriptor, NAME.kd. */
static void note_amd_symbol(GHashTable *usages, const char *name, const GElf_Sym *symbol)
{
    g_autofree char *kernel = g_strndup(name, sizeof((gs_usage *)0)->name + strlen(".kd"));
    const bool descriptor = g_str_has_suffix(kernel, ".kd");
    if (descriptor)
        *strrchr(kernel, '.') = '\0';
    gs_usage *const usage = g_hash_table_lookup(usages, kernel);
    if (usage && descriptor)
        usage->defined = true;
    else if (usage)
        usage->code_bytes = (uint32_t)symbol->st_size;
}

static void read_symbols(gs_object *object, Elf *elf)
{
    /* AMD kernels are known by now, and are found by name; NVIDIA's by their symbols' indices. */
    g_autoptr(GHashTable) usages = g_hash_table_new(g_str_hash, g_str_equal),
                          places = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < object->kernels->len; i++) {
        gs_usage *const usage = &g_array_index(object->kernels, gs_usage, i);
        g_hash_table_insert(usages, usage->name, usage);
    }
    Elf_Scn *section = NULL;
    GElf_Shdr header;
    Elf_Data *const data =
        next_section(elf, &section, object->vendor == GS_VENDOR_AMD ? SHT_DYNSYM : SHT_SYMTAB, &header);
    GElf_Sym symbol;
    for (int i = 0; data && !is_overfull(object) && gelf_getsym(data, i, &symbol); i++) {
        const char *const name = elf_strptr(elf, header.sh_link, symbol.st_name);
        if (!name || GELF_ST_BIND(symbol.st_info) != STB_GLOBAL || symbol.st_shndx == SHN_UNDEF)
            continue;
        if (object->vendor == GS_VENDOR_AMD) {
            note_amd_symbol(usages, name, &symbol);
        } else if (object->vendor == GS_VENDOR_CPU) {
            add_kernel(object, name, SIZE_MAX);
        } else if (GELF_ST_TYPE(symbol.st_info) == STT_FUNC) {
            g_hash_table_insert(places, GINT_TO_POINTER(i), GUINT_TO_POINTER(object->kernels->len));
            add_kernel(object, name, SIZE_MAX)->code_bytes = (uint32_t)symbol.st_size;
        }
    }
    if (object->vendor == GS_VENDOR_NVIDIA)
        read_cuda_attributes(object, elf, places);
}

static bool read_ptx(gs_object *object, const char *text, GError **error)
{
    const char *const target = strstr(text, "\n.target ");
    if (!target || sscanf(target, " .target %31[a-z0-9_]", object->target) != 1)
        return gs_fail(error, GS_FAULT_CHECK, "it is neither an ELF object nor PTX");
    object->vendor = GS_VENDOR_NVIDIA;
    for (const char *at = text; !is_overfull(object) && (at = strstr(at, ".entry "));) {
        at += strlen(".entry ");
        add_kernel(object, at, strspn(at, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_$"));
    }
    return true;
}

static bool read_elf(gs_object *object, Elf *elf, size_t bytes, GError **error)
{
    GElf_Ehdr header;
    if (!gelf_getehdr(elf, &header) || header.e_shoff > bytes ||
        (size_t)header.e_shnum * header.e_shentsize > bytes - header.e_shoff)
        return gs_fail(error, GS_FAULT_CHECK, "it is cut short");
    const int abi = header.e_ident[EI_ABIVERSION];
    if (header.e_machine == EM_AMDGPU) {
        object->vendor = GS_VENDOR_AMD;
        object->version = abi + 2;
        if (!read_amd_notes(object, elf) && !is_overfull(object))
            return gs_fail(error, GS_FAULT_CHECK, "its metadata note is missing or damaged");
    } else if (header.e_machine == EM_CUDA) {
        object->vendor = GS_VENDOR_NVIDIA;
        snprintf(object->target, sizeof object->target, "sm_%u",
                 header.e_flags >> (abi >= CUDA_WIDE_FLAGS_ABI ? 8 : 0) & 0xff);
    }
    read_symbols(object, elf);
    return true;
}

bool gs_object_read(gs_object *object, GBytes *bytes, GError **error)
{
    *object = (gs_object){.target = "a CPU", .kernels = g_array_new(false, false, sizeof(gs_usage))};
    size_t size;
    const void *const data = g_bytes_get_data(bytes, &size);
    g_autofree char *copy = g_malloc0(size + 1);
    if (size > 0)
        memcpy(copy, data, size);
    const bool is_elf = strncmp(copy, ELFMAG, SELFMAG) == 0;
    elf_version(EV_CURRENT);
    g_autoptr(Elf) elf = is_elf ? elf_memory(copy, size) : NULL;
    return (is_elf ? read_elf(object, elf, size, error) : read_ptx(object, copy, error)) &&
           (!is_overfull(object) || gs_fail(error, GS_FAULT_INPUT, "it has more than the limit of %d kernels",
                                            GS_MAX_OBJECT_KERNELS));
}

void gs_object_clear(gs_object *object)
{
    g_clear_pointer(&object->kernels, g_array_unref);
}

bool gs_usage_check(const gs_usage *usage, gs_vendor vendor, gs_rejection *rejection)
{
    if (!usage->defined)
        return gs_reject(rejection, "symbol", "the metadata names it, but it has no descriptor");
    if (usage->hostcall)
        return gs_reject(rejection, "hostcall", "it uses hostcall, which needs PCIe atomics");
    if (vendor == GS_VENDOR_AMD && usage->scratch_bytes > 0)
        return gs_reject(rejection, "scratch", "each thread spills %u bytes", usage->scratch_bytes);
    return true;
}

static uint32_t register_granule(const gs_arch *arch)
{
    if (arch->vendor == GS_VENDOR_AMD && arch->generation >= GS_RDNA2)
        return arch->unit_registers / 8192;
    return arch->vendor == GS_VENDOR_AMD && arch->generation <= GS_CDNA1 ? 4 : 8;
}

uint32_t gs_resident_workgroups(const gs_arch *arch, const gs_kernel *kernel, const gs_usage *usage)
{
    const uint32_t granule = register_granule(arch);
    const uint32_t registers = (uint32_t)gs_round_up(MAX(usage->registers, 1), granule);
    const uint32_t waves = (uint32_t)gs_ceil_div(MAX(kernel->threads, 1), arch->wave);
    const uint32_t simd_waves = arch->unit_registers / SIMDS_PER_UNIT / arch->wave / registers;
    const uint32_t unit_waves = MIN(simd_waves * SIMDS_PER_UNIT, arch->unit_threads / arch->wave);
    const uint32_t lds =
        arch->vendor == GS_VENDOR_AMD
            ? usage->lds_bytes
            : kernel->lds_bytes + (arch->generation >= GS_AMPERE ? CUDA_RESERVED_LDS_BYTES : 0);
    return MIN(unit_waves / waves, arch->unit_lds_bytes / MAX(lds, 1));
}

static bool check_amd_launch(const gs_object *object, const gs_arch *arch, const gs_kernel *kernel,
                             const gs_usage *usage, gs_rejection *rejection)
{
    if (object->version != gs_arch_object_version(arch))
        return gs_reject(rejection, "metadata", "its code object version is %d", object->version);
    if (usage->argument_bytes < sizeof(gs_kernel_args))
        return gs_reject(rejection, "metadata", "it takes only %u bytes of arguments", usage->argument_bytes);
    if (usage->max_threads < kernel->threads || usage->wave != arch->wave)
        return gs_reject(rejection, "metadata", "it is for up to %u threads in waves of %u, not %u in %u",
                         usage->max_threads, usage->wave, kernel->threads, arch->wave);
    return true;
}

/* A cubin records sm_90a as sm_90. */
bool gs_object_is_for(const gs_object *object, const gs_arch *arch)
{
    return object->vendor == arch->vendor &&
           (arch->vendor == GS_VENDOR_CPU || strcmp(object->target, arch->target) == 0 ||
            strcmp(object->target, arch->name) == 0);
}

bool gs_object_check(GBytes *bytes, const gs_arch *arch, gs_kernel *kernel, gs_usage *usage,
                     gs_rejection *rejection)
{
    g_auto(gs_object) object = {0};
    g_autoptr(GError) error = NULL;
    if (!gs_object_read(&object, bytes, &error))
        return gs_reject(rejection, "format", "%s", error->message);
    if (!gs_object_is_for(&object, arch))
        return gs_reject(rejection, "target", "it is for %s, not %s", object.target, arch->name);
    const gs_usage *const found = find_kernel(&object, kernel->name);
    if (!found)
        return gs_reject(rejection, "symbol", "the object does not define it");
    *usage = *found;
    if (arch->vendor == GS_VENDOR_CPU)
        return true;
    if (!gs_usage_check(usage, arch->vendor, rejection) ||
        (arch->vendor == GS_VENDOR_AMD && !check_amd_launch(&object, arch, kernel, usage, rejection)))
        return false;
    const uint32_t resident = gs_resident_workgroups(arch, kernel, usage);
    if (resident == 0)
        return gs_reject(rejection, "registers", "%u threads of %u registers do not fit a compute unit",
                         kernel->threads, usage->registers);
    kernel->resident = kernel->resident ? MIN(kernel->resident, resident) : resident;
    return true;
}
