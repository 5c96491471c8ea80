#include "clients/conform/trial.h"

#include <inttypes.h>
#include <sys/mman.h>
#include <unistd.h>

#include "clients/common/forms.h"
#include "clients/conform/image.h"
#include "library/host/host.h"

/* Growing a buffer stops a whole GPU. */
enum { LEAST_GPU_BUFFER = 4 << 20 };

typedef struct session {
    const gs_rig *rig;
    gs_trial *trials;
    size_t count;
    gs_brief brief;
    GMutex wide_lock; /* held for a case that is spread out */
    gs_buffer wide;
    GMutex device; /* held for a call */
    bool device_lost;
    GMutex lock; /* guards the rest, and the trials' outcomes */
    size_t next_trial;
    int next_case;
    int *unfinished; /* cases of each trial */
    bool is_over;
} session;

/* A thread's place at the device. Its copy of the target has a stream of its own, for transfers. */
typedef struct station {
    session *session;
    gs_target target;
    gs_buffer buffers[GS_CASE_OPERANDS], forms;
    gs_buffer places[GS_CASE_OPERANDS]; /* of the current case: those buffers, or lanes of the wide one */
    gs_trial *trial;
    int number;
} station;

static bool reserve(station *self, gs_buffer *buffer, size_t bytes, GError **error)
{
    const size_t least = self->target.runtime && !self->target.simulated ? LEAST_GPU_BUFFER : 0;
    return gs_buffer_reserve(buffer, &self->target, MAX(bytes, least), error);
}

static bool find_places(station *self, const gs_case *of, const gs_images *images, GError **error)
{
    for (int i = 0; i < GS_CASE_OPERANDS; i++) {
        if (of->spread && i != GS_BIAS)
            self->places[i] =
                (gs_buffer){.data = self->session->wide.data + (size_t)i * of->lane, .bytes = of->lane};
        else if (reserve(self, &self->buffers[i], images->of[i].bytes, error))
            self->places[i] = self->buffers[i];
        else
            return false;
    }
    return true;
}

/* Queues the copies of one operand, piece by piece. The first and last pieces have the guard zones. */
static bool copy_operand(const station *self, const gs_case *of, int operand, const gs_image *image,
                         bool is_upload, GError **error)
{
    const gs_buffer *const place = &self->places[operand];
    char *const device = of->at_start ? place->data : place->data + place->bytes - image->bytes;
    const gs_extent extent = gs_case_extent(of, operand);
    const int64_t pieces = gs_case_pieces(of, operand);
    const int64_t step = of->spread == GS_SPREAD_COLUMNS ? extent.ld : extent.stride;
    size_t from = 0;
    for (int64_t i = 0; i < pieces; i++) {
        const size_t to =
            i == pieces - 1
                ? image->bytes
                : MIN((size_t)(image->first + (i + 1) * step) * image->element_bytes, image->bytes);
        char *const there = device + (size_t)i * of->gap + from;
        if (is_upload
                ? !gs_target_start_upload(&self->target, there, image->before + from, to - from, error)
                : !gs_target_start_download(&self->target, image->after + from, there, to - from, error))
            return false;
        from = to;
    }
    return true;
}

static bool copy_operands(const station *self, const gs_case *of, const gs_images *images, bool is_upload,
                          GError **error)
{
    for (int i = 0; i < GS_CASE_OPERANDS; i++)
        if (gs_case_has(of, i) && !copy_operand(self, of, i, &images->of[i], is_upload, error))
            return false;
    return true;
}

/* It also waits for the operands' uploads. */
static bool attach_forms(station *self, const gs_case *of, gemmsmith_problem *problem, GError **error)
{
    const size_t bytes = gs_forms_bytes(&of->shape);
    g_autofree void *image = g_malloc0(bytes);
    if (bytes) {
        gs_forms_write(&of->shape, problem, image);
        if (!reserve(self, &self->forms, bytes, error) ||
            !gs_target_start_upload(&self->target, self->forms.data, image, bytes, error))
            return false;
    }
    gs_forms_attach(&of->shape, problem, self->forms.data, problem->bias);
    return gs_target_wait(&self->target, error);
}

/* Like run_on_device(), it returns false without an error when another case has lost the device. */
static bool call_alone(const station *self, const gs_contender *contender, const gemmsmith_problem *problem,
                       GError **error)
{
    session *const all = self->session;
    const gs_rig *const rig = all->rig;
    const gs_target *const target = rig->brief.target;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&all->device);
    if (all->device_lost)
        return false;
    if (rig->running)
        *rig->running = (gs_running){self->trial, self->number};
    alarm(rig->timeout_seconds);
    const bool done = contender->run(contender, problem, 1, error) && gs_target_wait(target, error);
    /* The first wait may only collect this case's fault. */
    all->device_lost = !done && !gs_target_wait(target, NULL) && !gs_target_wait(target, NULL);
    alarm(0);
    if (rig->running)
        rig->running->trial = NULL;
    return done;
}

/* Where the wide buffer is the host's memory, each case would otherwise add to what it takes. */
static void forget_wide_pages(const session *all)
{
    if (!all->brief.target->runtime || all->brief.target->simulated)
        madvise(all->wide.data, all->wide.bytes, MADV_DONTNEED);
}

static bool is_device_lost(session *all)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&all->device);
    return all->device_lost;
}

static bool run_on_device(station *self, const gs_case *of, const gs_contender *contender,
                          const gs_images *images, GError **error)
{
    g_autoptr(GError) transfer = NULL;
    g_autoptr(GMutexLocker) locker = of->spread ? g_mutex_locker_new(&self->session->wide_lock) : NULL;
    if (of->spread)
        forget_wide_pages(self->session);
    if (find_places(self, of, images, &transfer) && copy_operands(self, of, images, true, &transfer)) {
        gs_scalars scalars;
        gemmsmith_problem problem = gs_case_problem(of, self->places, &scalars);
        if (attach_forms(self, of, &problem, &transfer) && call_alone(self, contender, &problem, error) &&
            copy_operands(self, of, images, false, &transfer) && gs_target_wait(&self->target, &transfer))
            return true;
    }
    if (transfer && !is_device_lost(self->session))
        g_propagate_error(error, g_steal_pointer(&transfer));
    return false;
}

/* The baseline makes the plain call, which every library takes. With beta 0 the result is the same. */
static bool check_rms(station *self, const gs_case *of, const gs_images *images, gs_reference *reference,
                      double rms, GError **error)
{
    const gs_contender *const baseline = &self->session->rig->baseline;
    gs_case plain = *of;
    reference->shape = plain.shape = gs_shape_plain(&of->shape);
    if (!run_on_device(self, &plain, baseline, images, error))
        return false;
    const double usual = gs_images_judge(images, reference).rms_error;
    return rms <= GS_MAX_RMS_RATIO * usual ||
           gs_fail(error, GS_FAULT_CHECK, "the RMS error is %.3g, %.2f times that of %s", rms, rms / usual,
                   baseline->name);
}

static bool check_case(station *self, const gs_case *of, GError **error)
{
    gs_contender subject = self->trial->subject;
    subject.solution.split = of->split;
    g_auto(gs_images) images = gs_images_make(of);
    g_autoptr(gs_reference) reference =
        run_on_device(self, of, &subject, &images, error) ? gs_images_reference(&images, of, error) : NULL;
    if (!reference)
        return false;
    const gs_verdict verdict = gs_images_judge(&images, reference);
    if (verdict.wrong)
        return gs_fail(error, GS_FAULT_CHECK, "%" PRId64 " of %" PRId64 " elements are wrong: %s",
                       verdict.wrong, verdict.checked, verdict.fault);
    return gs_images_check_untouched(&images, of, error) &&
           (!of->compares_rms || check_rms(self, of, &images, reference, verdict.rms_error, error));
}

static void note_failure(gs_trial *trial, const gs_case *of, int number, GError *error)
{
    g_autofree char *call = gs_case_describe(of);
    const bool is_selected = !trial->subject.solution.kernel && of->kernel;
    g_prefix_error(&error, "%s%s%s\n  ", call, is_selected ? ", on " : "",
                   is_selected ? of->kernel->name : "");
    g_clear_error(&trial->error);
    trial->error = error;
    g_atomic_int_set(&trial->failed_case, number);
}

/* False when another case has lost the device. */
static bool run_case(station *self)
{
    const gs_rig *const rig = self->session->rig;
    gs_trial *const trial = self->trial;
    gs_case drawn;
    if (self->number > g_atomic_int_get(&trial->failed_case) ||
        !gs_case_draw(&drawn, &self->session->brief, &trial->subject, self->number))
        return true;
    g_autoptr(GError) error = NULL;
    if (!check_case(self, &drawn, &error) && !error)
        return false;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->session->lock);
    if (trial->subject.refusal && g_error_matches(error, GS_ERROR, GS_FAULT_UNSUPPORTED)) {
        trial->declined++;
        return true;
    }
    trial->ran++;
    if (rig->selected && drawn.kernel)
        g_hash_table_add(rig->selected, (gpointer)(uintptr_t)drawn.kernel);
    if (error && self->number < trial->failed_case)
        note_failure(trial, &drawn, self->number, g_steal_pointer(&error));
    return true;
}

static void end_trial(session *all, gs_trial *trial)
{
    if (!trial->ran && !trial->error) {
        trial->failed_case = trial->first_case;
        gs_fail(&trial->error, GS_FAULT_CHECK, "it took none of the problems drawn for it");
    }
    if (all->rig->report && !all->rig->report(trial, all->rig->data))
        all->is_over = true;
}

/* Counts the station's last case as finished, and gives it the next. */
static bool take_case(station *self)
{
    session *const all = self->session;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&all->lock);
    if (self->trial && --all->unfinished[self->trial - all->trials] == 0)
        end_trial(all, self->trial);
    if (all->is_over || all->next_trial == all->count)
        return false;
    self->trial = &all->trials[all->next_trial];
    self->number = self->trial->first_case + all->next_case++;
    if (all->next_case == self->trial->case_count) {
        all->next_trial++;
        all->next_case = 0;
    }
    return true;
}

static void release_buffers(station *self)
{
    for (int i = 0; i < GS_CASE_OPERANDS; i++)
        gs_buffer_release(&self->buffers[i]);
    gs_buffer_release(&self->forms);
}

static gpointer work(gpointer data)
{
    session *const all = data;
    station self = {.session = all, .target = *all->rig->brief.target};
    const gs_runtime *const runtime = self.target.runtime;
    /* A failure here shows in the first transfer. */
    const bool has_stream = runtime && gs_gpu_make_current(self.target.device->gpu) == GEMMSMITH_SUCCESS &&
                            runtime->stream_create(&self.target.stream, 1) == 0;
    while (take_case(&self) && run_case(&self))
        continue;
    release_buffers(&self);
    if (has_stream)
        runtime->stream_destroy(self.target.stream);
    return NULL;
}

void gs_rig_run(const gs_rig *rig, gs_trial *trials, size_t count)
{
    g_autofree int *unfinished = g_new(int, count);
    for (size_t i = 0; i < count; i++) {
        unfinished[i] = trials[i].case_count;
        trials[i].failed_case = G_MAXINT;
    }
    session all = {
        .rig = rig, .trials = trials, .count = count, .unfinished = unfinished, .brief = rig->brief};
    all.brief.has_room = gs_buffer_reserve_sparse(&all.wide, rig->brief.target, GS_SPREAD_BYTES);
    /* The simulator's findings belong to whoever waits next, and it leaves the host little to do. */
    const int thread_count = rig->brief.target->simulated ? 1 : gs_host_threads();
    g_autofree GThread **threads = g_new(GThread *, (size_t)thread_count);
    for (int i = 0; i < thread_count; i++)
        threads[i] = g_thread_new("conform", work, &all);
    for (int i = 0; i < thread_count; i++)
        g_thread_join(threads[i]);
    for (size_t i = 0; i < count; i++)
        if (unfinished[i] && trials[i].error)
            end_trial(&all, &trials[i]);
    gs_buffer_release(&all.wide);
}

static bool run_and_judge(station *self, const gs_case *of, const gs_contender *contender,
                          const gs_images *images, const gs_reference *reference, gs_verdict *verdict,
                          GError **error)
{
    if (!run_on_device(self, of, contender, images, error))
        return false;
    *verdict = gs_images_judge(images, reference);
    return true;
}

bool gs_rig_compare(const gs_rig *rig, const gs_case *of, gs_verdict *ours, gs_verdict *usual, GError **error)
{
    session all = {.rig = rig, .brief = rig->brief};
    station self = {.session = &all, .target = *rig->brief.target};
    const gs_contender selected = gs_contender_selected(rig->brief.target);
    g_auto(gs_images) images = gs_images_make(of);
    g_autoptr(gs_reference) reference = gs_images_reference(&images, of, error);
    const bool done = reference && run_and_judge(&self, of, &selected, &images, reference, ours, error) &&
                      run_and_judge(&self, of, &rig->baseline, &images, reference, usual, error);
    release_buffers(&self);
    return done;
}

static bool run_pedantic(const gs_contender *self, const gemmsmith_problem *problem, int64_t repeats,
                         GError **error)
{
    /* Other threads read the handle while they draw their cases. */
    struct gemmsmith_context pedantic = *self->handle;
    pedantic.math_mode = GEMMSMITH_MATH_PEDANTIC;
    pedantic.workspace_bytes = 0; /* a split of k would be more accurate than plain FMA */
    gemmsmith_status status = GEMMSMITH_SUCCESS;
    for (int64_t i = 0; i < repeats && !status; i++)
        status = gemmsmith_gemm(&pedantic, problem);
    return gs_tool_status(status, error);
}

gs_contender gs_plain_baseline(const gs_target *target)
{
    return (gs_contender){.name = "pedantic mode", .run = run_pedantic, .handle = target->handle};
}
