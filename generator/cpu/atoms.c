/* Each instruction set's vectors and multiply steps. They are written as compiler builtins, since parsing the
 * intrinsics headers would take longer than compiling most kernels. */
#include "generator/cpu/cpu.h"

static const gs_cpu_isa isas[] = {
    {.generation = GS_CPU_PORTABLE, .vector_bytes = 16, .registers = 16, .mask_type = "int", .mask = "count"},
    {.generation = GS_CPU_NEON, .vector_bytes = 16, .registers = 32, .mask_type = "int", .mask = "count"},
    /* AVX2's masked store is microcoded on Zen 1 to 3. */
    {.generation = GS_CPU_AVX2,
     .vector_bytes = 32,
     .registers = 16,
     .mask_type = "int",
     .mask = "count",
     .load_part = "AS(v$L, __builtin_ia32_maskload$S$Y(p, *(const i$L *)(lane_masks + 16 - mask)))"},
    {.generation = GS_CPU_AVX512,
     .vector_bytes = 64,
     .registers = 32,
     .free_masks = true,
     .mask_type = "unsigned",
     .mask = "__builtin_ia32_bzhi_si(~0u, count)",
     .load_part = "AS(v$L, __builtin_ia32_loadu$S$B_mask(p, (f$L)0, mask))",
     .store_part = "__builtin_ia32_storeu$S$B_mask(p, AS(f$L, x), mask)",
     .load_inputs = "AS(v$L, __builtin_ia32_loaddqu$I$B_mask(p, AS(inputs$L, (v$L)0), mask))",
     .halves = "({ __asm__(\"vblendmpd %2, %1, %0%{%3%}\" : \"=v\"(x) : \"v\"(x), \"v\"(y), "
               "\"Yk\"((char)0xf0)); x; })"},
};

enum {
    PORTABLE = 1 << GS_CPU_PORTABLE,
    AVX2 = 1 << GS_CPU_AVX2,
    AVX512 = 1 << GS_CPU_AVX512,
    NEON = 1 << GS_CPU_NEON,
    FUSED = AVX2 | AVX512 | NEON
};

static const char *const with_dot_products[] = {"zen5", "sapphirerapids", NULL};

static const char *const with_sdot[] = {"neondot", "neonbf16", NULL};
static const char *const with_bfdot[] = {"neonbf16", NULL};

static const char fused[] = "__builtin_elementwise_fma(a, b, sum)";
static const char unfused[] = "a * b + sum";
static const char widen_f16[] =
    "({ typedef _Float16 halves VECTOR($L); AS(packeds, __builtin_convertvector(AS(halves, x), v$L)); })";
static const char widen_bf16[] = "__builtin_convertvector(x, packeds) << 16";
static const char widen_i8[] =
    "({ typedef signed char bytes VECTOR($L); __builtin_convertvector(AS(bytes, x), packeds); })";

/* Without a conversion instruction: the product puts the exponent right, for subnormals too. */
static const char widen_f16_by_bits[] =
    "({ const packeds h = __builtin_convertvector(x, packeds), size = (h & 0x7fff) << 13;"
    " AS(packeds, AS(v$L, size) * 0x1p112f) | (AS(packeds, size >= 0x0f800000) & 0x7f800000) | h >> 15 << "
    "31; })";

/* The first row that applies is used. */
static const gs_cpu_atom atoms[] = {
    {GEMMSMITH_F32, FUSED, NULL, 1, NULL, fused},
    {GEMMSMITH_F32, PORTABLE, NULL, 1, NULL, unfused},
    {GEMMSMITH_F64, FUSED, NULL, 1, NULL, fused},
    {GEMMSMITH_F64, PORTABLE, NULL, 1, NULL, unfused},
    {GEMMSMITH_C32, FUSED, NULL, 1, NULL, fused},
    {GEMMSMITH_C32, PORTABLE, NULL, 1, NULL, unfused},
    {GEMMSMITH_C64, FUSED, NULL, 1, NULL, fused},
    {GEMMSMITH_C64, PORTABLE, NULL, 1, NULL, unfused},
    {GEMMSMITH_F16, FUSED, NULL, 1, widen_f16, fused},
    {GEMMSMITH_F16, PORTABLE, NULL, 1, widen_f16_by_bits, unfused},
    {GEMMSMITH_BF16, AVX512, with_dot_products, 2, "x",
     "({ __asm__(\"vdpbf16ps %2, %1, %0\" : \"+v\"(sum) : \"v\"(a), \"v\"(b)); sum; })"},
    {GEMMSMITH_BF16, NEON, with_bfdot, 2, "x",
     "({ __asm__(\"bfdot %0.4s, %1.8h, %2.8h\" : \"+w\"(sum) : \"w\"(a), \"w\"(b)); sum; })"},
    {GEMMSMITH_BF16, FUSED, NULL, 1, widen_bf16, fused},
    {GEMMSMITH_BF16, PORTABLE, NULL, 1, widen_bf16, unfused},
    {GEMMSMITH_I8, AVX512, with_dot_products, 2, widen_i8,
     "({ __asm__(\"vpdpwssd %2, %1, %0\" : \"+v\"(sum) : \"v\"(a), \"v\"(b)); sum; })"},
    {GEMMSMITH_I8, NEON, with_sdot, 4, "x",
     "({ __asm__(\"sdot %0.4s, %1.16b, %2.16b\" : \"+w\"(sum) : \"w\"(a), \"w\"(b)); sum; })"},
    {GEMMSMITH_I8, AVX2 | AVX512, NULL, 2, widen_i8,
     "({ __asm__(\"vpmaddwd %1, %0, %0\" : \"+v\"(a) : \"v\"(b)); sum + a; })"},
    {GEMMSMITH_I8, FUSED | PORTABLE, NULL, 1, widen_i8, unfused},
};

static const char *const with_amx[] = {"sapphirerapids", NULL};

static const gs_cpu_atom matrix_atoms[] = {
    {GEMMSMITH_BF16, AVX512, with_amx, 2, "x", "tdpbf16ps"},
    {GEMMSMITH_I8, AVX512, with_amx, 4, "x", "tdpbssd"},
};

const gs_cpu_isa *gs_cpu_isa_of(const gs_arch *arch)
{
    for (size_t i = 0; i < GS_COUNT(isas); i++)
        if (isas[i].generation == arch->generation)
            return &isas[i];
    return NULL;
}

static const gs_cpu_atom *find_atom(const gs_cpu_atom *table, size_t count, const gs_arch *arch,
                                    gemmsmith_type type)
{
    for (const gs_cpu_atom *atom = table; atom < table + count; atom++)
        if (atom->type == type && (atom->generations >> arch->generation & 1) &&
            (!atom->archs || g_strv_contains(atom->archs, arch->name)))
            return atom;
    return NULL;
}

const gs_cpu_atom *gs_cpu_atom_of(const gs_arch *arch, gemmsmith_type type)
{
    return find_atom(atoms, GS_COUNT(atoms), arch, type);
}

const gs_cpu_atom *gs_cpu_matrix_atom_of(const gs_arch *arch, gemmsmith_type type)
{
    return find_atom(matrix_atoms, GS_COUNT(matrix_atoms), arch, type);
}

void gs_cpu_line(GString *out, int depth, const char *format, ...)
{
    g_string_append_printf(out, "%*s", 4 * depth, "");
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(out, format, arguments);
    va_end(arguments);
    g_string_append_c(out, '\n');
}

void gs_cpu_print_lane(GString *out, const gs_cpu_plan *plan, int lane)
{
    for (int part = 0; part < plan->parts; part++)
        g_string_append_printf(out, ", %d", lane * plan->parts + part);
}

void gs_cpu_print_joining(GString *out, const gs_cpu_plan *plan, int lanes, int vector, int columns)
{
    for (int j = 0; plan->parts == 2 && j < columns; j++)
        gs_cpu_line(out, 1, "sum%d_%d = join%d(args, sum%d_%d, sum%d_%d);", vector, j, lanes, vector, 2 * j,
                    vector, 2 * j + 1);
}

static bool is_double(const gs_cpu_plan *plan)
{
    return plan->word_bytes == 8 * plan->parts;
}

/* Appends `text` with its placeholders filled in, and frees it. */
static void print_expanded(GString *out, const gs_cpu_plan *plan, int lanes, GString *text)
{
    const int bits = 8 * lanes * plan->word_bytes;
    g_autofree char *lanes_text = g_strdup_printf("%d", lanes);
    g_autofree char *reals_text = g_strdup_printf("%d", lanes * plan->parts);
    g_autofree char *bits_text = g_strdup_printf("%d", bits);
    g_string_replace(text, "$L", lanes_text, 0);
    g_string_replace(text, "$R", reals_text, 0);
    g_string_replace(text, "$B", bits_text, 0);
    g_string_replace(text, "$Y", bits == 256 ? "256" : "", 0);
    g_string_replace(text, "$I", gs_types[plan->atom->type].bytes == 2 ? "hi" : "qi", 0);
    g_string_replace(text, "$S", is_double(plan) ? "pd" : "ps", 0);
    g_string_append(out, text->str);
    g_string_free(text, TRUE);
}

static void print_arithmetic(GString *out, const gs_cpu_plan *plan, int lanes)
{
    GString *text = g_string_new("\n");
    gs_cpu_line(text, 0, "typedef number v$L VECTOR($R);");
    if (!plan->is_matrix)
        gs_cpu_line(text, 0, "ATOM v$L multiply_add$L(v$L a, v$L b, v$L sum) { return %s; }",
                    plan->atom->multiply_add);
    const bool fuses = plan->atom->type != GEMMSMITH_I8 && plan->isa->generation != GS_CPU_PORTABLE;
    gs_cpu_line(text, 0, "ATOM v$L scale_add$L(v$L a, v$L b, v$L sum) { return %s; }",
                fuses ? fused : unfused);
    if (plan->parts == 2)
        gs_cpu_line(text, 0, "DEFINE_COMPLEX($L)");
    else
        gs_cpu_line(text, 0, "#define scale$L(args, x) (SCALAR((args)->alpha) * (x))");
    print_expanded(out, plan, lanes, text);
}

static void print_accesses(GString *out, const gs_cpu_plan *plan, int lanes)
{
    const gs_cpu_isa *isa = plan->isa;
    GString *text = g_string_new(NULL);
    gs_cpu_line(text, 0, "typedef real f$L VECTOR($R);");
    gs_cpu_line(text, 0, "typedef integer i$L VECTOR($R);");
    gs_cpu_line(text, 0, "#define load$L(p) (*(const v$L *)(p))");
    gs_cpu_line(text, 0, "#define store$L(p, x) (*(v$L *)(p) = (x))");
    gs_cpu_line(text, 0, "#define broadcast$L(p) ((v$L)*(const number *)(p))");
    gs_cpu_line(text, 0, "ATOM v$L load_part$L(const void *p, lane_mask mask) { return %s; }",
                isa->load_part ? isa->load_part
                               : "({ v$L x = 0; EACH_LANE($R, mask) x[i] = ((const number *)p)[i]; x; })");
    if (plan->atom->convert && isa->load_inputs) {
        gs_cpu_line(text, 0, "typedef %s inputs$L __attribute__((vector_size($B / 8)));",
                    gs_types[plan->atom->type].bytes == 2 ? "short" : "char");
        gs_cpu_line(text, 0, "ATOM v$L load_inputs$L(const void *p, lane_mask mask) { return %s; }",
                    isa->load_inputs);
    }
    if (isa->store_part)
        gs_cpu_line(text, 0, "ATOM void store_part$L(void *p, v$L x, lane_mask mask) { %s; }",
                    isa->store_part);
    else
        gs_cpu_line(text, 0,
                    "ATOM void store_part$L(void *p, v$L x, lane_mask mask) "
                    "{ EACH_LANE($R, mask) ((number *)p)[i] = x[i]; }");
    print_expanded(out, plan, lanes, text);
}

static void print_pairing(GString *out, const gs_cpu_plan *plan)
{
    GString *text = g_string_new("\n");
    gs_cpu_line(text, 0, "ATOM v$L twice(v%d x) { v$L y; y.lo = y.hi = x; return y; }", plan->lanes / 2);
    gs_cpu_line(text, 0, "ATOM v$L halves_of(v$L x, v$L y) { return %s; }", plan->isa->halves);
    print_expanded(out, plan, plan->lanes, text);
}

static const char *unsigned_type(int bytes)
{
    return bytes == 1 ? "unsigned char" : bytes == 2 ? "unsigned short" : "unsigned";
}

void gs_cpu_print_atoms(GString *out, const gs_cpu_plan *plan)
{
    const gs_type_info *input = &gs_types[plan->atom->type];
    const bool wide = is_double(plan), integer = input->compute == GEMMSMITH_I32;
    gs_cpu_line(out, 0, "#define PREFETCH_LEVEL %d\n#include \"cpu_atoms.h\"\n", plan->prefetch);
    gs_cpu_line(out, 0, "#define LANES %d\n#define PARTS %d", plan->lanes, plan->parts);
    gs_cpu_line(out, 0, "typedef %s real;", wide ? "double" : "float");
    gs_cpu_line(out, 0, "typedef %s integer;", wide ? "long long" : "int");
    gs_cpu_line(out, 0, "typedef %s number;", integer ? "unsigned" : "real");
    gs_cpu_line(out, 0, "typedef %s lane_mask;", plan->isa->mask_type);
    gs_cpu_line(out, 0, "#include \"cpu_%s.h\"", plan->parts == 2 ? "complex" : "real");
    gs_cpu_line(out, 0, "static const integer lane_masks[32] __attribute__((unused)) = {[0 ... 15] = -1};");
    gs_cpu_line(out, 0, "ATOM lane_mask first_lanes(int count) { count *= PARTS; return %s; }",
                plan->isa->mask);
    const int narrowest = 16 / plan->word_bytes;
    for (int lanes = plan->parts == 2 ? 1 : narrowest; lanes <= plan->lanes; lanes *= 2) {
        print_arithmetic(out, plan, lanes);
        if (lanes >= narrowest)
            print_accesses(out, plan, lanes);
    }
    if (plan->pairs)
        print_pairing(out, plan);
    if (!plan->atom->convert)
        return;
    GString *text = g_string_new("\n");
    gs_cpu_line(text, 0, "typedef %s input;", unsigned_type((int)input->bytes));
    gs_cpu_line(text, 0, "typedef %s packed;", unsigned_type(plan->word_bytes / plan->atom->word_depth));
    gs_cpu_line(text, 0, "#define CONVERT(x) (%s)\n#define RAW %d", plan->atom->convert,
                gs_cpu_is_raw(plan->atom));
    if (plan->isa->load_inputs)
        gs_cpu_line(text, 0, "#define LOAD_INPUTS load_inputs%d",
                    plan->lanes * (int)input->bytes / plan->word_bytes);
    print_expanded(out, plan, plan->lanes, text);
}
