#include "clients/conform/options.h"

#include "clients/common/contender.h"
#include "clients/common/shape.h"

enum { MAX_CASES = 1000000, MAX_CALLS = 100000000, USUAL_CALLS = 2000 };

static bool parse_forms(const char *list, uint32_t *forms, GError **error)
{
    static const struct {
        const char *name;
        uint32_t form;
    } known[] = {{"none", 0},
                 {"pointers", GS_FORM_POINTERS},
                 {"scalars", GS_FORM_DEVICE_SCALARS},
                 {"bias", GS_FORM_BIAS},
                 {"activation", GS_FORM_ACTIVATION}};
    g_auto(GStrv) words = g_strsplit(*list ? list : " ", ",", 0);
    *forms = 0;
    for (char **word = words; *word; word++) {
        size_t i = 0;
        while (i < GS_COUNT(known) && g_ascii_strcasecmp(g_strstrip(*word), known[i].name) != 0)
            i++;
        if (i == GS_COUNT(known))
            return gs_fail(error, GS_FAULT_INPUT,
                           "there is no form '%s': --forms takes pointers, scalars, bias, activation or none",
                           *word);
        *forms |= known[i].form;
    }
    return true;
}

static bool interpret(gs_conform_options *given, GError **error)
{
    if (!(given->share > 0 && given->share <= 1))
        return gs_fail(error, GS_FAULT_INPUT, "--share must be above 0 and at most 1");
    if (given->cases < 0 || given->cases > MAX_CASES)
        return gs_fail(error, GS_FAULT_INPUT, "--cases must be from 0 to %d", MAX_CASES);
    if (given->calls < 0 || given->calls > MAX_CALLS || given->only_case < GS_NO_CASE ||
        given->only_case > MAX_CALLS)
        return gs_fail(error, GS_FAULT_INPUT, "--calls and --case must be from 0 to %d", MAX_CALLS);
    if (!gs_through_parse(given->way, &given->through, error))
        return false;
    if (given->way && !given->calls)
        given->calls = USUAL_CALLS;
    if (given->calls && (given->pack || given->kernel || given->cases || given->share < 1 || given->against))
        return gs_fail(
            error, GS_FAULT_INPUT,
            "--calls and --through leave the choice of kernels to the library, so they do not go with "
            "--pack, --kernel, --share, --cases or --against");
    if (given->errors && (given->calls || given->pack || given->kernel || given->cases || given->share < 1 ||
                          given->form_names || given->only_case != GS_NO_CASE))
        return gs_fail(error, GS_FAULT_INPUT,
                       "--errors has its own calls, and goes only with --device, --type and --against");
    if (!given->device && g_strcmp0(given->through, "blas") == 0)
        given->device = g_strdup("cpu");
    return (!given->types || gs_types_parse(given->types, &given->type_mask, error)) &&
           (!given->form_names || parse_forms(given->form_names, &given->forms, error));
}

bool gs_conform_options_parse(gs_conform_options *given, int argc, char **argv, GError **error)
{
    *given = (gs_conform_options){.share = 1,
                                  .seed = 1,
                                  .only_case = GS_NO_CASE,
                                  .timeout = -1,
                                  .type_mask = UINT32_MAX,
                                  .forms = UINT32_MAX};
    const GOptionEntry entries[] = {
        {"device", 0, 0, G_OPTION_ARG_STRING, &given->device, GS_DEVICE_HELP, "DEVICE"},
        {"pack", 0, 0, G_OPTION_ARG_FILENAME, &given->pack, GS_PACK_HELP, "PACK"},
        {"kernel", 0, 0, G_OPTION_ARG_STRING, &given->kernel, GS_KERNEL_HELP, "TEXT"},
        {"type", 0, 0, G_OPTION_ARG_STRING, &given->types, "Only these types: s,d,h,b,c,z,i8", "LIST"},
        {"forms", 0, 0, G_OPTION_ARG_STRING, &given->form_names,
         "Only these call forms: pointers,scalars,bias,activation, or none", "LIST"},
        {"share", 0, 0, G_OPTION_ARG_DOUBLE, &given->share,
         "Only this share of the kernels, chosen by the seed", "0.25"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &given->seed, "Seed of the cases (default 1)", "N"},
        {"cases", 0, 0, G_OPTION_ARG_INT, &given->cases,
         "Cases for each kernel (default 48; 16 in the simulator)", "N"},
        {"calls", 0, 0, G_OPTION_ARG_INT, &given->calls,
         "Force no kernel, but make this many random calls (default 2000 with --through)", "N"},
        {"through", 0, 0, G_OPTION_ARG_STRING, &given->way, GS_THROUGH_HELP, "WAY"},
        {"case", 0, 0, G_OPTION_ARG_INT, &given->only_case, "Run only this case, and in this process", "N"},
        {"against", 0, 0, G_OPTION_ARG_FILENAME, &given->against,
         "Compare emulating kernels' RMS error with this library's (default: the vendor's, else pedantic "
         "mode's)",
         "LIBRARY"},
        {"errors", 0, 0, G_OPTION_ARG_NONE, &given->errors,
         "Force no kernel, but list our error beside that library's on each kind of data", NULL},
        {"timeout", 0, 0, G_OPTION_ARG_INT, &given->timeout,
         "Give up on a call after this long (default 10 on a GPU, else 120; 0 never)", "SECONDS"},
        {"verbose", 'v', 0, G_OPTION_ARG_NONE, &given->verbose, "Name the kernels that pass too", NULL},
        {0},
    };
    return gs_tool_options(argc, argv,
                           "Forces each kernel in turn through seeded random calls, and holds the results to "
                           "the accuracy rules.",
                           entries, error) &&
           interpret(given, error);
}

void gs_conform_options_clear(gs_conform_options *given)
{
    char *const texts[] = {given->device,  given->pack,       given->kernel, given->types,
                           given->against, given->form_names, given->way};
    for (size_t i = 0; i < GS_COUNT(texts); i++)
        g_free(texts[i]);
}

static void append_option(GString *command, const char *name, const char *value)
{
    g_autofree char *quoted = value ? g_shell_quote(value) : NULL;
    if (value)
        g_string_append_printf(command, " --%s %s", name, quoted);
}

char *gs_conform_command_for(const gs_conform_options *given, const char *device, const char *kernel,
                             int number)
{
    GString *const command = g_string_new("gemmsmith conform --device ");
    g_string_append(command, device);
    g_autofree char *whole_name = kernel ? g_strconcat("=", kernel, NULL) : NULL;
    append_option(command, "pack", given->pack);
    append_option(command, "against", given->against);
    append_option(command, "kernel", whole_name);
    append_option(command, "forms", given->form_names);
    if (!kernel) {
        g_string_append_printf(command, " --through %s", given->through ? given->through : "api");
        append_option(command, "type", given->types);
    }
    g_string_append_printf(command, " --seed %d --case %d", given->seed, number);
    return g_string_free(command, false);
}
