/* Loads a code object as the runtime would, and checks that each kernel's descriptor and metadata agree. */
#include "clients/sim/heap.h"
#include "clients/sim/metadata.h"

#include <gelf.h>

enum { NOTE_METADATA = 32, OS_ABI_HSA = 64, MOST_IMAGE_BYTES = 1 << 30 };

typedef struct object {
    Elf *elf;
    uint8_t *image;
    size_t image_bytes;
    const sim_target *target;
    uint32_t flags;
    sim_value metadata;
} object;

static bool feature_fits(uint32_t setting, const char *device, const char *on, const char *off)
{
    return !(setting == 2 && strstr(device, on)) && !(setting == 3 && strstr(device, off));
}

static const char *check_header(const Elf64_Ehdr *header, const sim_target *target, const char *device)
{
    if (memcmp(header->e_ident, ELFMAG, SELFMAG) != 0 || header->e_machine != EM_AMDGPU ||
        header->e_ident[EI_OSABI] != OS_ABI_HSA || header->e_type != ET_DYN)
        return "it is no linked HSA code object";
    const uint32_t machine = sim_field(header->e_flags, 0, 8);
    if (!target || (machine != target->machine && machine != target->generic_machine))
        return "it was built for another processor";
    if (!feature_fits(sim_field(header->e_flags, 8, 2), device, "xnack+", "xnack-") ||
        !feature_fits(sim_field(header->e_flags, 10, 2), device, "sramecc+", "sramecc-"))
        return "it was built for another xnack or sramecc mode";
    return NULL;
}

static sim_value find_metadata(const uint8_t *at, const uint8_t *end)
{
    for (Elf64_Nhdr note; at + sizeof note <= end; at += (note.n_descsz + 3UL) / 4 * 4) {
        memcpy(&note, at, sizeof note);
        at += sizeof note + (note.n_namesz + 3UL) / 4 * 4;
        if (note.n_type == NOTE_METADATA && at + note.n_descsz <= end)
            return (sim_value){at, at + note.n_descsz};
    }
    return (sim_value){0};
}

static const char *map_segments(object *file, const char *bytes, size_t size)
{
    GElf_Phdr segment;
    int count = 0;
    for (; gelf_getphdr(file->elf, count, &segment); count++) {
        if (segment.p_offset > size || segment.p_filesz > size - segment.p_offset ||
            segment.p_filesz > segment.p_memsz || (segment.p_vaddr | segment.p_memsz) > MOST_IMAGE_BYTES)
            return "a segment lies outside it";
        file->image_bytes = MAX(file->image_bytes, segment.p_vaddr + segment.p_memsz);
    }
    if (count == 0)
        return "it has no segments";
    if (!(file->image = sim_allocate(file->image_bytes)))
        return "there is no memory for it";
    for (int i = 0; gelf_getphdr(file->elf, i, &segment); i++) {
        uint8_t *start = memcpy(file->image + segment.p_vaddr, bytes + segment.p_offset, segment.p_filesz);
        if (segment.p_type == PT_NOTE)
            file->metadata = find_metadata(start, start + segment.p_filesz);
    }
    return file->metadata.start ? NULL : "it has no metadata";
}

/* By name, or else the function at `address`. */
static bool find_symbol(const object *file, const char *name, uint64_t address, GElf_Sym *symbol)
{
    for (Elf_Scn *section = NULL; (section = elf_nextscn(file->elf, section));) {
        GElf_Shdr header;
        Elf_Data *data = gelf_getshdr(section, &header) && header.sh_type == SHT_DYNSYM
                             ? elf_getdata(section, NULL)
                             : NULL;
        for (int i = 0; data && gelf_getsym(data, i, symbol); i++)
            if (name ? !g_strcmp0(name, elf_strptr(file->elf, header.sh_link, symbol->st_name))
                     : symbol->st_value == address && GELF_ST_TYPE(symbol->st_info) == STT_FUNC)
                return symbol->st_value <= file->image_bytes &&
                       symbol->st_size <= file->image_bytes - symbol->st_value;
    }
    return false;
}

static void grant_registers(sim_kernel *kernel)
{
    const sim_descriptor *descriptor = &kernel->descriptor;
    const bool unified = sim_is(kernel->target, HAS_UNIFIED_REGISTERS);
    const unsigned total =
        (sim_field(descriptor->rsrc1, 0, 6) + 1) * (unified || kernel->lanes == 32 ? 8 : 4);
    kernel->vector_registers = MIN(total, unified ? (sim_field(descriptor->rsrc3, 0, 6) + 1) * 4 : 256);
    kernel->accumulators = unified                         ? MIN(total - kernel->vector_registers, 256)
                           : sim_is(kernel->target, CDNA1) ? total
                                                           : 0;
    kernel->scalar_registers =
        sim_is(kernel->target, RDNA) ? REG_VCC : (sim_field(descriptor->rsrc1, 6, 4) + 1) * 8;
}

/* A workgroup's waves spread over four SIMDs. RDNA counts as its smaller parts, since siblings share kernels.
 */
bool sim_registers_fit(const sim_kernel *kernel, unsigned threads)
{
    const bool unified = sim_is(kernel->target, HAS_UNIFIED_REGISTERS);
    const unsigned waves = (threads + 4 * kernel->lanes - 1) / (4 * kernel->lanes);
    const unsigned registers = kernel->vector_registers + (unified ? kernel->accumulators : 0);
    return waves * registers * kernel->lanes <= (unified || sim_is(kernel->target, RDNA) ? 512 : 256) * 64;
}

static const char *check_scalars(const sim_kernel *kernel)
{
    const sim_descriptor *descriptor = &kernel->descriptor;
    const unsigned user = sim_field(descriptor->rsrc2, 1, 5),
                   preloaded = sim_field(descriptor->preload, 0, 7);
    unsigned wanted = preloaded;
    for (unsigned i = 0; i < SIM_USER_VALUES; i++)
        wanted += descriptor->properties >> i & 1 ? sim_user_words[i] : 0;
    if (wanted > user || 4 * (preloaded + sim_field(descriptor->preload, 7, 9)) > kernel->argument_bytes)
        return "its descriptor's count of user registers is too low, or it preloads more than its arguments";
    if (kernel->target->quirks & SIM_SIXTEEN_SCALARS && kernel->lanes == 32 &&
        user + (unsigned)__builtin_popcount(sim_field(descriptor->rsrc2, 7, 4)) < 16)
        return "in wave32 this processor needs 16 user and system scalar registers; raise "
               ".amdhsa_user_sgpr_count";
    return NULL;
}

static const char *check_descriptor(const sim_kernel *kernel, sim_value metadata)
{
    const sim_descriptor *descriptor = &kernel->descriptor;
    if (descriptor->scratch_bytes)
        return "it uses scratch memory, which is not simulated";
    if (sim_field(descriptor->rsrc1, 12, 4))
        return "it does not round to nearest";
    if (descriptor->lds_bytes != sim_value_number(sim_value_member(metadata, ".group_segment_fixed_size")))
        return "its descriptor and metadata differ on the size of the LDS";
    if (kernel->lanes != sim_value_number(sim_value_member(metadata, ".wavefront_size")))
        return "its descriptor and metadata differ on the size of a wave";
    if (descriptor->argument_bytes && descriptor->argument_bytes != kernel->argument_bytes)
        return "argument layout: its descriptor and metadata differ on the size of the arguments";
    return check_scalars(kernel);
}

static const char *read_arguments(sim_kernel *kernel, sim_value list)
{
    uint64_t end = 0;
    for (uint32_t i = 0; i < sim_value_number(list); i++) {
        const sim_value item = sim_value_item(list, i);
        const sim_argument argument = {sim_value_number(sim_value_member(item, ".offset")),
                                       sim_value_number(sim_value_member(item, ".size"))};
        g_autofree char *kind = sim_value_text(sim_value_member(item, ".value_kind"));
        if (!argument.bytes || argument.offset < end ||
            (end = (uint64_t)argument.offset + argument.bytes) > kernel->argument_bytes)
            return "argument layout: the arguments in its metadata overlap or overrun their segment";
        if (!strcmp(kind, "hidden_hostcall_buffer"))
            return "it needs host calls";
        if (!g_str_has_prefix(kind, "hidden_"))
            g_array_append_val(kernel->arguments, argument);
    }
    return NULL;
}

static const char *read_kernel(const object *file, sim_value metadata, sim_kernel *kernel)
{
    g_autofree char *symbol_name = sim_value_text(sim_value_member(metadata, ".symbol"));
    GElf_Sym symbol, code;
    if (!find_symbol(file, symbol_name, 0, &symbol) || symbol.st_size != sizeof kernel->descriptor)
        return "it has no descriptor";
    memcpy(&kernel->descriptor, file->image + symbol.st_value, sizeof kernel->descriptor);
    if (!find_symbol(file, NULL, symbol.st_value + (uint64_t)kernel->descriptor.entry_offset, &code) ||
        !code.st_size || code.st_value % 256)
        return "its entry is no global function with a size and an alignment of 256";
    kernel->code = file->image + code.st_value;
    kernel->code_bytes = code.st_size;
    kernel->lanes = sim_is(file->target, RDNA) && sim_field(kernel->descriptor.properties, 10, 1) ? 32 : 64;
    kernel->max_threads = MIN(1024, sim_value_number(sim_value_member(metadata, ".max_flat_workgroup_size")));
    kernel->argument_bytes = sim_value_number(sim_value_member(metadata, ".kernarg_segment_size"));
    kernel->replays = file->target->quirks & SIM_XNACK && sim_field(file->flags, 8, 2) != 2;
    grant_registers(kernel);
    const char *defect = read_arguments(kernel, sim_value_member(metadata, ".args"));
    return defect ? defect : check_descriptor(kernel, metadata);
}

static void free_kernel(void *pointer)
{
    sim_kernel *kernel = pointer;
    g_clear_pointer(&kernel->instructions, g_array_unref);
    g_clear_pointer(&kernel->storage, g_ptr_array_unref);
    g_array_unref(kernel->arguments);
    g_free(kernel->by_word);
    g_free(kernel->name);
    g_free(kernel);
}

static sim_module *read_module(const object *file)
{
    const sim_value list = sim_value_member(file->metadata, "amdhsa.kernels");
    sim_module *module = g_new(sim_module, 1);
    *module = (sim_module){file->image, g_ptr_array_new_with_free_func(free_kernel)};
    sim_value metadata;
    for (uint32_t i = 0; sim_value_number(metadata = sim_value_item(list, i)); i++) {
        sim_kernel *kernel = g_new(sim_kernel, 1);
        *kernel = (sim_kernel){.target = file->target,
                               .name = sim_value_text(sim_value_member(metadata, ".name")),
                               .arguments = g_array_new(FALSE, FALSE, sizeof(sim_argument))};
        kernel->defect = read_kernel(file, metadata, kernel);
        g_ptr_array_add(module->kernels, kernel);
    }
    return module;
}

sim_module *sim_module_load(const void *bytes, const char *device, const char **error)
{
    Elf64_Ehdr header;
    memcpy(&header, bytes, sizeof header);
    object file = {.target = sim_target_find(device), .flags = header.e_flags};
    if ((*error = check_header(&header, file.target, device)))
        return NULL;
    /* HIP is not told the object's size; the linker puts the section table last. */
    const size_t size = header.e_shoff + (size_t)header.e_shnum * header.e_shentsize;
    g_autofree char *copy = g_memdup2(bytes, size);
    elf_version(EV_CURRENT);
    file.elf = elf_memory(copy, size);
    sim_module *module = (*error = map_segments(&file, copy, size)) ? NULL : read_module(&file);
    if (!module)
        sim_release(file.image);
    elf_end(file.elf);
    return module;
}

void sim_module_free(sim_module *module)
{
    sim_release(module->image);
    g_ptr_array_unref(module->kernels);
    g_free(module);
}
