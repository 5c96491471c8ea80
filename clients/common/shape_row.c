/* Turns the cells of a row, from a file or from flags, into shapes. */
#include <math.h>
#include <stddef.h>

#include "clients/common/shape.h"
#include "clients/common/shape_row.h"

static const int64_t max_size = (int64_t)1 << 40;

typedef enum cell_kind {
    CLASS,
    TRANSPOSE,
    TRANSPOSES,
    SIZE,
    DISTANCE,
    SCALAR,
    TYPE,
    OUTPUT,
    SWITCH,
    BATCH_FORM,
    SCALAR_LOCATION,
    ACTIVATION
} cell_kind;

typedef struct column {
    const char *spellings; /* in lower case and without punctuation, each between spaces */
    cell_kind kind;
    size_t offset;
} column;

static const column columns[] = {
    {" m sizem ", SIZE, offsetof(gs_shape, m)},
    {" n sizen ", SIZE, offsetof(gs_shape, n)},
    {" k sizek ", SIZE, offsetof(gs_shape, k)},
    {" batch batchcount batchsize batches ", SIZE, offsetof(gs_shape, batch)},
    {" class set ", CLASS, 0},
    {" transa transposea opa at ", TRANSPOSE, offsetof(gs_shape, trans_a)},
    {" transb transposeb opb bt ", TRANSPOSE, offsetof(gs_shape, trans_b)},
    {" trans op ", TRANSPOSES, 0},
    {" type precision atype dtype datatype ", TYPE, 0},
    {" output ctype ", OUTPUT, 0},
    {" lda ", DISTANCE, offsetof(gs_shape, ld[GS_A])},
    {" ldb ", DISTANCE, offsetof(gs_shape, ld[GS_B])},
    {" ldc ", DISTANCE, offsetof(gs_shape, ld[GS_C])},
    {" stridea ", DISTANCE, offsetof(gs_shape, stride[GS_A])},
    {" strideb ", DISTANCE, offsetof(gs_shape, stride[GS_B])},
    {" stridec ", DISTANCE, offsetof(gs_shape, stride[GS_C])},
    {" calls callcount ", DISTANCE, offsetof(gs_shape, calls)},
    {" alpha ", SCALAR, offsetof(gs_shape, alpha[0])},
    {" alphai ", SCALAR, offsetof(gs_shape, alpha[1])},
    {" beta ", SCALAR, offsetof(gs_shape, beta[0])},
    {" betai ", SCALAR, offsetof(gs_shape, beta[1])},
    {" batchform ", BATCH_FORM, offsetof(gs_shape, batch_form)},
    {" scalars ", SCALAR_LOCATION, offsetof(gs_shape, scalar_location)},
    {" activation ", ACTIVATION, offsetof(gs_shape, activation)},
    {" bias ", SWITCH, offsetof(gs_shape, has_bias)},
    {" outofplace ", SWITCH, offsetof(gs_shape, out_of_place)},
    {" ldd ", DISTANCE, offsetof(gs_shape, ld[GS_D])},
    {" strided ", DISTANCE, offsetof(gs_shape, stride[GS_D])},
};

G_STATIC_ASSERT(GS_COUNT(columns) <= GS_MAX_COLUMNS);

enum { SIZE_COLUMNS = 4, LONGEST_NAME = 29 };

typedef struct range {
    int64_t first, last, step;
    bool multiplies;
} range;

int gs_shape_column(const char *name)
{
    char word[LONGEST_NAME + sizeof "  "] = " ";
    size_t length = 1;
    /* Every cell of a file is asked whether it is a header's. */
    for (; *name; name++) {
        if (g_ascii_isdigit(*name) || length > LONGEST_NAME)
            return -1;
        if (!strchr(" _-()", *name))
            word[length++] = g_ascii_tolower(*name);
    }
    word[length] = ' ';
    for (size_t i = 0; i < GS_COUNT(columns); i++)
        if (strstr(columns[i].spellings, word))
            return (int)i;
    return -1;
}

/* Also takes rocBLAS's names, such as f32_r and f64_c. */
static bool parse_type(const char *text, gemmsmith_type *type)
{
    if (g_ascii_strcasecmp(text, "f32_c") == 0 || g_ascii_strcasecmp(text, "f64_c") == 0)
        return gs_type_parse(text[1] == '3' ? "c" : "z", type);
    g_autofree char *word = g_ascii_strdown(text, -1);
    if (g_str_has_suffix(word, "_r"))
        word[strlen(word) - 2] = '\0';
    return gs_type_parse(word, type);
}

bool gs_starts_formula(const char *text)
{
    return *text && strchr("=+-@", *text);
}

/* Spreadsheets and data frames write whole numbers as 128.0 or 1E+06, but 4.000 may mean 4000. */
static bool parse_whole(const char *text, int64_t least, int64_t *value)
{
    char *end;
    const double number = g_ascii_strtod(text, &end);
    const char *const point = strchr(text, '.');
    if (point && strcmp(point, ".000") == 0)
        return false;
    if (end == text || *end || number != floor(number) || number < (double)least || number > (double)max_size)
        return false;
    *value = (int64_t)number;
    return true;
}

static bool parse_range(const char *text, range *sizes)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", 4);
    const guint count = g_strv_length(parts);
    *sizes = (range){.step = 1, .multiplies = count == 3 && g_ascii_tolower(parts[2][0]) == 'x'};
    return count <= 3 && parse_whole(parts[0], sizes->multiplies, &sizes->first) &&
           parse_whole(parts[count > 1], sizes->first, &sizes->last) &&
           (count < 3 || parse_whole(parts[2] + sizes->multiplies, 1 + sizes->multiplies, &sizes->step));
}

/* Finds a word in a null-ended list. `choice` may be any of the API's enums. */
static bool parse_choice(const char *text, const char *const *words, unsigned *choice)
{
    for (*choice = 0; words[*choice]; ++*choice)
        if (g_ascii_strcasecmp(text, words[*choice]) == 0)
            return true;
    return false;
}

static bool parse_switch(const char *text, bool *is_on)
{
    static const char *const words[] = {"0", "1", "0.0", "1.0", "false", "true", "no", "yes", NULL};
    unsigned choice;
    const bool known = parse_choice(text, words, &choice);
    *is_on = choice % 2;
    return known;
}

static bool parse_transpose(const char *text, gemmsmith_op *op)
{
    bool is_on;
    if (!parse_switch(text, &is_on))
        return parse_choice(text, (const char *const[]){"n", "t", "c", NULL}, op);
    *op = is_on ? GEMMSMITH_OP_T : GEMMSMITH_OP_N;
    return true;
}

static bool parse_output(const char *text, bool *wide)
{
    gemmsmith_type type = GEMMSMITH_I32;
    const bool known =
        parse_type(text, &type) || g_regex_match_simple("^i(nt)?32(_r)?$", text, G_REGEX_CASELESS, 0);
    *wide = gs_types[type].bytes > 2;
    return known;
}

/* Returns null, or what the cell should have been. */
static const char *parse_cell(const column *of, const char *text, gs_shape *shape, range *ranges)
{
    void *const field = (char *)shape + of->offset;
    char *end;
    switch (of->kind) {
    case CLASS:
        shape->class_name = g_intern_string(text + (*text == '\'' && gs_starts_formula(text + 1)));
        return NULL;
    case TRANSPOSE: return parse_transpose(text, field) ? NULL : "N, T or C";
    case TRANSPOSES:
        return strlen(text) == 2 && parse_transpose((char[]){text[0], 0}, &shape->trans_a) &&
                       parse_transpose(text + 1, &shape->trans_b)
                   ? NULL
                   : "two letters, such as NT";
    case SIZE:
        return parse_range(text, &ranges[of - columns])
                   ? NULL
                   : "a whole number from 0 to 2^40, or a rising range such as 64:4096:64 or 64:4096:x2";
    case DISTANCE: return parse_whole(text, -max_size, field) ? NULL : "a whole number up to 2^40";
    case SCALAR:
        *(double *)field = g_ascii_strtod(text, &end);
        return *end || !isfinite(*(double *)field) ? "a finite number, with a decimal point" : NULL;
    case TYPE: return (shape->has_type = parse_type(text, &shape->type)) ? NULL : "one of " GS_TYPE_LETTERS;
    case OUTPUT: return parse_output(text, &shape->wide_output) ? NULL : "a type, such as f32";
    case SWITCH: return parse_switch(text, field) ? NULL : "0 or 1";
    case BATCH_FORM: return parse_choice(text, gs_batch_form_names, field) ? NULL : "strided or pointers";
    case SCALAR_LOCATION:
        return parse_choice(text, gs_scalar_location_names, field) ? NULL : "host or device";
    case ACTIVATION: return parse_choice(text, gs_activation_names, field) ? NULL : "none, relu or gelu";
    }
    return NULL;
}

bool gs_shapes_check_count(double count, GError **error)
{
    return count <= (double)GS_MAX_SHAPES ||
           gs_fail(error, GS_FAULT_INPUT, "there are more than %d shapes", GS_MAX_SHAPES);
}

static int64_t range_length(const range *sizes)
{
    if (!sizes->multiplies)
        return (sizes->last - sizes->first) / sizes->step + 1;
    int64_t length = 0;
    for (int64_t rest = sizes->last; rest >= sizes->first; rest /= sizes->step)
        length++;
    return length;
}

static bool expand(GArray *shapes, gs_shape *shape, const range *ranges, int level, GError **error)
{
    if (level == SIZE_COLUMNS) {
        g_array_append_vals(shapes, shape, 1);
        return gs_shape_validate(shape, error);
    }
    const range *const sizes = &ranges[level];
    int64_t *const size = (void *)((char *)shape + columns[level].offset);
    for (int64_t i = 0, length = range_length(sizes); i < length; i++) {
        *size = !i ? sizes->first : sizes->multiplies ? *size * sizes->step : *size + sizes->step;
        if (!expand(shapes, shape, ranges, level + 1, error))
            return false;
    }
    return true;
}

bool gs_shapes_add_row(GArray *shapes, const char *const *names, const char *const *cells, size_t count,
                       GError **error)
{
    gs_shape shape = gs_shape_of(GEMMSMITH_F32, 0, 0, 0);
    shape.has_type = false;
    shape.calls = 1;
    range ranges[SIZE_COLUMNS] = {[3] = {.first = 1, .last = 1, .step = 1}};
    for (size_t i = 0; i < count; i++) {
        const int index = cells[i] && *cells[i] ? gs_shape_column(names[i]) : -1;
        const char *const wanted = index < 0 ? NULL : parse_cell(&columns[index], cells[i], &shape, ranges);
        if (wanted)
            return gs_fail(error, GS_FAULT_INPUT, "%s is '%.60s', but must be %s", names[i], cells[i],
                           wanted);
    }
    for (int i = 0; i < GS_REQUIRED_COLUMNS; i++)
        if (!ranges[i].step)
            return gs_fail(error, GS_FAULT_INPUT, "%c has no value", "mnk"[i]);
    double added = 1;
    for (int i = 0; i < SIZE_COLUMNS; i++)
        added *= (double)range_length(&ranges[i]);
    return gs_shapes_check_count(shapes->len + added, error) && expand(shapes, &shape, ranges, 0, error);
}

bool gs_types_parse(const char *list, uint32_t *mask, GError **error)
{
    g_auto(GStrv) words = g_strsplit(*list ? list : " ", ",", 0);
    *mask = 0;
    for (char **word = words; *word; word++) {
        gemmsmith_type type;
        if (!parse_type(g_strstrip(*word), &type))
            return gs_fail(error, GS_FAULT_INPUT, "there is no type '%s': the types are " GS_TYPE_LETTERS,
                           *word);
        *mask |= 1U << type;
    }
    return true;
}

GArray *gs_shapes_with_types(const GArray *shapes, const char *list, GError **error)
{
    uint32_t mask = 1U << GEMMSMITH_F32;
    if (list && !gs_types_parse(list, &mask, error))
        return NULL;
    g_autoptr(GArray) typed = g_array_new(false, false, sizeof(gs_shape));
    for (gemmsmith_type type = 0; (int)type < GS_INPUT_TYPE_COUNT; type++) {
        const bool listed = mask >> type & 1;
        for (guint i = 0; i < shapes->len; i++) {
            gs_shape shape = g_array_index(shapes, gs_shape, i);
            const bool suits = !gs_shape_has_epilogue(&shape) || gs_type_takes_epilogue(type);
            if (shape.has_type ? shape.type != type || (list && !listed) : !listed || !suits)
                continue;
            shape.has_type = true;
            shape.type = type;
            g_array_append_val(typed, shape);
        }
    }
    if (typed->len)
        return g_steal_pointer(&typed);
    gs_fail(error, GS_FAULT_INPUT,
            "no shape can be of the type %s: each has a type of its own, or a bias or activation", list);
    return NULL;
}
