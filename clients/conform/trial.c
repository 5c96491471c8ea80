#include "clients/conform/trial.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "clients/common/reference.h"
#include "library/host/host.h"

enum {
    GUARD_ELEMENTS = 256,
    INPUT_GUARD = 0xff, /* NaN, which spoils any result that it reaches */
    OUTPUT_GUARD = 0x5b /* finite, so that scaling it shows */
};

/* The host's copy of an operand and its guard zones: the start or the end of its buffer. */
typedef struct image {
    char *before, *after;
    size_t bytes, element_bytes;
    int64_t first; /* of the first matrix, in elements */
} image;

typedef struct trial {
    gs_rig *rig;
    const gs_contender *subject;
    gs_outcome outcome;
} trial;

static int operand_count(const gs_case *of)
{
    return of->d_apart ? GS_D + 1 : GS_C + 1;
}

static image image_of(const gs_case *of, int operand)
{
    const gs_extent extent = gs_case_extent(of, operand);
    const int64_t guard = extent.ld + GUARD_ELEMENTS;
    image made = {.element_bytes = gs_types[gs_case_type(of, operand)].bytes,
                  .first = (of->at_start ? of->margin[operand] : guard) + extent.first};
    made.bytes = (size_t)(guard + extent.span + of->margin[operand]) * made.element_bytes;
    made.before = memset(g_malloc(made.bytes), operand < GS_C ? INPUT_GUARD : OUTPUT_GUARD, made.bytes);
    made.after = g_malloc(made.bytes);
    gs_case_fill(of, operand, made.before + (size_t)made.first * made.element_bytes);
    return made;
}

static char *place_on_device(const gs_buffer *buffer, const gs_case *of, const image *from)
{
    return of->at_start ? buffer->data : buffer->data + buffer->bytes - from->bytes;
}

static bool run_on_device(gs_rig *rig, const gs_case *of, const gs_contender *contender, const image *images,
                          GError **error)
{
    const gs_target *const target = rig->target;
    if (target->runtime && !gs_tool_status(gs_gpu_make_current(target->device->gpu), error))
        return false;
    for (int i = 0; i < operand_count(of); i++)
        if (!gs_buffer_reserve(&rig->buffers[i], target, images[i].bytes, error) ||
            !gs_target_upload(target, place_on_device(&rig->buffers[i], of, &images[i]), images[i].before,
                              images[i].bytes, error))
            return false;
    gs_scalars scalars;
    const gemmsmith_problem problem = gs_case_problem(of, rig->buffers, &scalars);
    if (!contender->run(contender, &problem, 1, error) || !gs_target_wait(target, error))
        return false;
    for (int i = 0; i < operand_count(of); i++)
        if (!gs_target_download(target, images[i].after, place_on_device(&rig->buffers[i], of, &images[i]),
                                images[i].bytes, error))
            return false;
    return true;
}

/* Returns false without an error when an earlier case has lost the device. */
static bool run_alone(gs_rig *rig, const gs_case *of, int number, const gs_contender *contender,
                      const image *images, GError **error)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&rig->lock);
    if (rig->device_lost)
        return false;
    if (rig->running)
        *rig->running = number;
    alarm(rig->timeout_seconds);
    const bool done = run_on_device(rig, of, contender, images, error);
    /* The first wait may only collect this case's fault. */
    rig->device_lost = !done && !gs_target_wait(rig->target, NULL) && !gs_target_wait(rig->target, NULL);
    alarm(0);
    return done;
}

static bool check_untouched(const gs_case *of, int operand, const image *held, GError **error)
{
    const gs_extent extent = gs_case_extent(of, operand);
    for (int64_t b = 0; operand == operand_count(of) - 1 && b < of->shape.batch; b++) {
        for (int64_t j = 0; j < extent.columns; j++) {
            const size_t column =
                (size_t)(held->first + b * extent.stride + j * extent.ld) * held->element_bytes;
            memcpy(held->after + column, held->before + column, (size_t)extent.rows * held->element_bytes);
        }
    }
    if (memcmp(held->before, held->after, held->bytes) == 0)
        return true;
    size_t at = 0;
    while (held->before[at] == held->after[at])
        at++;
    return gs_fail(error, GS_FAULT_CHECK,
                   "wrote outside the result, at element %" PRId64 " of %c (ld %" PRId64 ")",
                   (int64_t)(at / held->element_bytes) - held->first, "ABCD"[operand], extent.ld);
}

static gs_reference *reference_of(const gs_case *of, const image *images, GError **error)
{
    gs_view views[GS_OPERAND_COUNT];
    for (int i = 0; i < GS_OPERAND_COUNT; i++)
        views[i] = (gs_view){images[i].before, images[i].first,
                             (int64_t)(images[i].bytes / images[i].element_bytes)};
    const gs_rules rules = {.effort = GS_EFFORT_FULL,
                            .exact = of->exact,
                            .random_signs = of->recipe == GS_RECIPE_SIGNED,
                            .extended = of->compares_rms};
    gs_reference *const reference = gs_reference_new(&of->shape, views, rules, error);
    if (reference && of->d_apart)
        reference->shape = gs_case_output_shape(of);
    return reference;
}

static gs_verdict judge(const gs_reference *reference, const image *output)
{
    return gs_reference_judge(reference, output->after + (size_t)output->first * output->element_bytes);
}

/* The baseline runs in place, since cuBLAS has no separate D. With beta 0 that changes nothing else. */
static bool check_rms(gs_rig *rig, const gs_case *of, int number, const image *images,
                      gs_reference *reference, double rms, GError **error)
{
    gs_case in_place = *of;
    in_place.d_apart = false;
    reference->shape = of->shape;
    if (!run_alone(rig, &in_place, number, &rig->baseline, images, error))
        return false;
    const double plain = judge(reference, &images[GS_C]).rms_error;
    return rms <= GS_MAX_RMS_RATIO * plain ||
           gs_fail(error, GS_FAULT_CHECK, "the RMS error is %.3g, %.2f times that of %s", rms, rms / plain,
                   rig->baseline.name);
}

static bool check_case(const trial *self, const gs_case *of, int number, const image *images, GError **error)
{
    gs_contender subject = *self->subject;
    subject.solution.split = of->split;
    g_autoptr(gs_reference) reference = reference_of(of, images, error);
    if (!reference || !run_alone(self->rig, of, number, &subject, images, error))
        return false;
    const gs_verdict verdict = judge(reference, &images[operand_count(of) - 1]);
    if (verdict.wrong)
        return gs_fail(error, GS_FAULT_CHECK, "%" PRId64 " of %" PRId64 " elements are wrong: %s",
                       verdict.wrong, verdict.checked, verdict.fault);
    for (int i = 0; i < operand_count(of); i++)
        if (!check_untouched(of, i, &images[i], error))
            return false;
    return !of->compares_rms || check_rms(self->rig, of, number, images, reference, verdict.rms_error, error);
}

static void record(trial *self, const gs_case *of, int number, GError *error)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->rig->lock);
    self->outcome.ran++;
    if (!error || number > self->outcome.failed_case) {
        g_clear_error(&error);
        return;
    }
    g_autofree char *call = gs_shape_describe(&of->shape);
    g_prefix_error(&error, "%s%s, split %u, %s\n  ", call, of->d_apart ? ", D apart" : "", of->split,
                   gs_recipe_names[of->recipe]);
    g_clear_error(&self->outcome.error);
    self->outcome.error = error;
    g_atomic_int_set(&self->outcome.failed_case, number);
}

static void run_case(gpointer number_plus_one, gpointer data)
{
    trial *const self = data;
    const int number = GPOINTER_TO_INT(number_plus_one) - 1;
    gs_case drawn;
    if (number > g_atomic_int_get(&self->outcome.failed_case) ||
        !gs_case_draw(&drawn, self->rig->target, self->subject->solution.kernel, self->rig->seed, number))
        return;
    image images[GS_CASE_OPERANDS] = {0};
    for (int i = 0; i < operand_count(&drawn); i++)
        images[i] = image_of(&drawn, i);
    GError *error = NULL;
    check_case(self, &drawn, number, images, &error);
    record(self, &drawn, number, error);
    for (int i = 0; i < GS_CASE_OPERANDS; i++) {
        g_free(images[i].before);
        g_free(images[i].after);
    }
}

gs_outcome gs_trial(gs_rig *rig, const gs_contender *subject)
{
    trial self = {.rig = rig, .subject = subject, .outcome = {.failed_case = G_MAXINT}};
    GThreadPool *const threads = g_thread_pool_new(run_case, &self, gs_host_threads(), false, NULL);
    for (int i = 0; i < rig->case_count; i++)
        g_thread_pool_push(threads, GINT_TO_POINTER(rig->first_case + i + 1), NULL);
    g_thread_pool_free(threads, false, true);
    if (!self.outcome.ran) {
        self.outcome.failed_case = rig->first_case;
        gs_fail(&self.outcome.error, GS_FAULT_CHECK, "the kernel accepts none of the problems drawn for it");
    }
    return self.outcome;
}

static bool run_pedantic(const gs_contender *self, const gemmsmith_problem *problem, int64_t repeats,
                         GError **error)
{
    gemmsmith_set_math_mode(self->handle, GEMMSMITH_MATH_PEDANTIC);
    gemmsmith_status status = GEMMSMITH_SUCCESS;
    for (int64_t i = 0; i < repeats && !status; i++)
        status = gemmsmith_gemm(self->handle, problem);
    gemmsmith_set_math_mode(self->handle, GEMMSMITH_MATH_DEFAULT);
    return gs_tool_status(status, error);
}

gs_contender gs_plain_baseline(const gs_target *target)
{
    return (gs_contender){.name = "pedantic mode", .run = run_pedantic, .handle = target->handle};
}

void gs_rig_release(gs_rig *rig)
{
    for (int i = 0; i < GS_CASE_OPERANDS; i++)
        gs_buffer_release(&rig->buffers[i]);
}
