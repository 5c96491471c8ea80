#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "clients/commands.h"
#include "library/types.h"

static const struct {
    const char *name, *summary;
    gs_exit (*run)(int argc, char **argv);
} commands[] = {
    {"audit", "Measure how near selection comes to the best kernel", gs_audit_command},
    {"bench", "Time and verify shapes, beside other libraries", gs_bench_command},
    {"chart", "Draw the results of bench", gs_chart_command},
    {"conform", "Hold every kernel of a device to the accuracy rules", gs_conform_command},
    {"doctor", "Test the devices, and give the cure for each fault", gs_doctor_command},
    {"explain", "Name the kernel chosen for a size, and say why", gs_explain_command},
    {"gen", "Write and compile the variants of a description", gs_gen_command},
    {"import", "Turn a Tensile config or logic file into shapes and a description", gs_import_command},
    {"inspect", "List and check a code object, a pack or the built-in packs", gs_inspect_command},
    {"qualify", "Verify a GPU, race the vendor on it, and write a report to send in", gs_qualify_command},
    {"run", "Run a program with the drop-ins in place", gs_run_command},
    {"tune", "Search for the fastest kernels and write logic", gs_tune_command},
};

static void print_usage(FILE *stream)
{
    fputs("Usage: gemmsmith COMMAND [OPTION...]\n\n", stream);
    for (size_t i = 0; i < GS_COUNT(commands); i++)
        fprintf(stream, "  %-9s%s\n", commands[i].name, commands[i].summary);
    fputs("\n'gemmsmith COMMAND --help' lists a command's options.\n"
          "Exit status: 0 done and right, 1 a wrong result or failed check, 2 bad usage or input.\n",
          stream);
}

static gs_exit run_command(size_t index, int argc, char **argv)
{
    /* The log is for the user's programs. Timing loops would flood it, and would time its writes. */
    if (commands[index].run != gs_run_command && commands[index].run != gs_doctor_command)
        unsetenv("GEMMSMITH_LOG");
    return commands[index].run(argc, argv);
}

int main(int argc, char **argv)
{
    /* Only the character set follows the locale: numbers in files and tables always use a point. */
    setlocale(LC_CTYPE, "");
    const char *const word = argc > 1 ? argv[1] : "";
    for (size_t i = 0; i < GS_COUNT(commands); i++)
        if (strcmp(word, commands[i].name) == 0)
            return (int)run_command(i, argc - 1, argv + 1);
    if (strcmp(word, "--version") == 0) {
        puts("gemmsmith " GS_VERSION);
        return GS_EXIT_DONE;
    }
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
        print_usage(stdout);
        return GS_EXIT_DONE;
    }
    if (argc > 1)
        fprintf(stderr, "gemmsmith: there is no command '%s'\n\n", word);
    print_usage(stderr);
    return GS_EXIT_USAGE;
}
