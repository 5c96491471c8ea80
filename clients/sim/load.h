/* Brings the AMD simulator into a tool's process, where the library takes it for HIP. */
#ifndef GS_SIM_LOAD_H
#define GS_SIM_LOAD_H

/* Call before the library first looks for HIP. `devices` is a list such as "gfx906,gfx1100", which become
 * hip:0 and hip:1. Returns null, or why the simulator could not be loaded. */
const char *gs_sim_load(const char *devices);

/* How many faults the simulator has reported so far; 0 if it is not loaded. */
unsigned gs_sim_findings(void);

#endif
