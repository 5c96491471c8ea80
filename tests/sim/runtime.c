/* HIP's calls, as the simulator provides them. */
#include "tests/sim/support.h"

enum { GLOBAL_CAPTURE = 0, RELAXED_CAPTURE = 2 };

static const char increment[] =
    "global_load_dword v2, v1, s[10:11]\ns_waitcnt vmcnt(0)\nv_add_u32 v2, 1, v2\n"
    "global_store_dword v1, v2, s[10:11]";

static void devices_come_from_the_environment(void)
{
    int count = -1;
    char properties[1472];
    g_unsetenv("GEMMSMITH_SIM");
    CU_ASSERT_EQUAL(hipInit(0), HIP_NO_DEVICE);
    g_setenv("GEMMSMITH_SIM", "gfx906:sramecc+:xnack-,gfx1100", TRUE);
    CU_ASSERT(!hipGetDeviceCount(&count) && count == 2);
    CU_ASSERT_EQUAL(hipSetDevice(2), HIP_INVALID_DEVICE);
    CU_ASSERT_EQUAL(hipGetDevicePropertiesR0600(properties, 1), HIP_SUCCESS);
    CU_ASSERT_STRING_EQUAL(properties, "simulated gfx1100");
}

static void an_object_runs_on_its_own_processor_only(void)
{
    g_autofree char *object = read_samples(&(sample_build){"gfx906", 64});
    sim_module *module = load_object("gfx906:xnack+", object), *other;
    sim_kernel *kernel = kernel_named(module, "tiled_f32");
    CU_ASSERT_PTR_NULL(kernel_named(module, "absent"));
    g_setenv("GEMMSMITH_SIM", "gfx900", TRUE);
    expect(run_product(kernel, 1, 1, 1), "loaded on another device", "launch");
    expect(hipGetErrorString(hipModuleLoadData(&other, object)), "built for another processor", "load");
    object[1] = 'X';
    expect(hipGetErrorString(hipModuleLoadData(&other, object)), "no linked HSA code object", "load");
    hipModuleUnload(module);
}

static void a_workgroup_must_fit_the_registers(void)
{
    sim_module *module = load_snippet("gfx906", "", "free_vgpr 64", "free_vgpr 256");
    sim_kernel *kernel = kernel_named(module, "sample");
    kernel->max_threads = 1024;
    expect(launch(kernel, 1, 256, (sample_arguments){0}), NULL, "a wave on each SIMD");
    expect(launch(kernel, 1, 257, (sample_arguments){0}), "more registers", "a fifth wave");
    hipModuleUnload(module);
}

static void copies_stay_inside_allocations(void)
{
    char host[8] = "seven..", *device = device_copy(host, 7);
    const unsigned findings = sim_finding_count();
    CU_ASSERT_EQUAL(hipMemcpyDtoHAsync(host, device + 6, 1, NULL), HIP_SUCCESS);
    CU_ASSERT_EQUAL(hipMemcpyDtoHAsync(host, device + 6, 2, NULL), HIP_INVALID_VALUE);
    CU_ASSERT_EQUAL(hipFree(device + 1), HIP_INVALID_VALUE);
    CU_ASSERT_EQUAL(hipFree(device), HIP_SUCCESS);
    CU_ASSERT_EQUAL(hipMemcpyHtoDAsync(device, host, 1, NULL), HIP_INVALID_VALUE);
    CU_ASSERT_EQUAL(sim_finding_count(), findings + 2);
}

static void mark(void *flag)
{
    *(bool *)flag = true;
}

static void a_graph_replays_its_launches_and_keeps_its_objects(void)
{
    sim_module *module = load_snippet("gfx906", increment, NULL, NULL);
    uint32_t *counter = device_copy(&(uint32_t){0}, sizeof *counter);
    sample_arguments arguments = {.d = counter};
    hip_stream *stream;
    hip_graph *graph, *executable;
    hip_user_object *object;
    bool released = false;
    hipStreamCreateWithFlags(&stream, 1);
    hipStreamBeginCapture(stream, GLOBAL_CAPTURE);
    hipModuleLaunchKernel(kernel_named(module, "sample"), 1, 1, 1, 1, 1, 1, 0, stream, (void *[]){&arguments},
                          NULL);
    arguments.d = NULL;
    CU_ASSERT_FATAL(!hipStreamEndCapture(stream, &graph) && *counter == 0);
    hipUserObjectCreate(&object, &released, mark, 1, 1);
    hipGraphRetainUserObject(graph, object, 1, 0);
    hipUserObjectRelease(object, 1);
    hipGraphInstantiateWithFlags(&executable, graph, 0);
    hipGraphDestroy(graph);
    CU_ASSERT(!hipGraphLaunch(executable, stream) && !hipGraphLaunch(executable, NULL) && *counter == 2 &&
              !released);
    hipGraphExecDestroy(executable);
    CU_ASSERT(released);
    hipStreamDestroy(stream);
    hipFree(counter);
    hipModuleUnload(module);
}

static void allocating_spoils_a_capture_unless_relaxed(void)
{
    hip_stream *stream;
    hip_graph *graph;
    void *memory;
    int mode = RELAXED_CAPTURE;
    hipStreamCreateWithFlags(&stream, 1);
    hipStreamBeginCapture(stream, GLOBAL_CAPTURE);
    hipThreadExchangeStreamCaptureMode(&mode);
    CU_ASSERT(!hipMalloc(&memory, 1) && !hipFree(memory));
    hipThreadExchangeStreamCaptureMode(&mode);
    CU_ASSERT_EQUAL(hipMalloc(&memory, 1), HIP_CAPTURE_UNSUPPORTED);
    CU_ASSERT_EQUAL(hipStreamEndCapture(stream, &graph), HIP_CAPTURE_INVALIDATED);
    hipStreamDestroy(stream);
}

TEST_MAIN(TEST(devices_come_from_the_environment), TEST(an_object_runs_on_its_own_processor_only),
          TEST(a_workgroup_must_fit_the_registers), TEST(copies_stay_inside_allocations),
          TEST(a_graph_replays_its_launches_and_keeps_its_objects),
          TEST(allocating_spoils_a_capture_unless_relaxed))
