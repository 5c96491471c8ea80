/* The commands of the gemmsmith tool. Each gets its own name as argv[0]. */
#ifndef GS_COMMANDS_H
#define GS_COMMANDS_H

typedef enum gs_exit { GS_EXIT_DONE = 0, GS_EXIT_FAILED = 1, GS_EXIT_USAGE = 2 } gs_exit;

gs_exit gs_audit_command(int argc, char **argv);
gs_exit gs_bench_command(int argc, char **argv);
gs_exit gs_chart_command(int argc, char **argv);
gs_exit gs_conform_command(int argc, char **argv);
gs_exit gs_doctor_command(int argc, char **argv);
gs_exit gs_explain_command(int argc, char **argv);
gs_exit gs_gen_command(int argc, char **argv);
gs_exit gs_import_command(int argc, char **argv);
gs_exit gs_inspect_command(int argc, char **argv);
gs_exit gs_qualify_command(int argc, char **argv);
gs_exit gs_run_command(int argc, char **argv);
gs_exit gs_tune_command(int argc, char **argv);

#endif
