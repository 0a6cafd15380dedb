#include "app/cli/render/map_picture.h"

#include "app/cli/render/trail.h"
#include "codecs/png.h"
#include "runtime/frontend/flat_map.h"

enum { MARGIN_PIXELS = 128, LEAST_WIDTH = 720, LEAST_HEIGHT = 405, STRIP_PIXELS = 256 };

typedef struct {
    Session *session;
    Rect area;
    int32_t reduction;
    Trail trail; /* Zeroed for none. */
} Job;

static Rect surroundings(Rect path, Rect level)
{
    int32_t width = int_min(int_max(path.width + 2 * MARGIN_PIXELS, LEAST_WIDTH), level.width);
    int32_t height = int_min(int_max(path.height + 2 * MARGIN_PIXELS, LEAST_HEIGHT), level.height);
    return (Rect){int_clamp(path.x - (width - path.width) / 2, 0, level.width - width),
                  int_clamp(path.y - (height - path.height) / 2, 0, level.height - height), width,
                  height};
}

static int32_t reduced(int32_t pixels, int32_t reduction)
{
    return (pixels + reduction - 1) / reduction;
}

static bool fits(Rect area, int32_t reduction, const MapPicture *wanted)
{
    int32_t width = reduced(area.width, reduction);
    int32_t height = reduced(area.height, reduction);
    return wanted->max_width > 0 ? width <= wanted->max_width && height <= wanted->max_height
                                 : (int64_t)width * height <= PNG_MAX_PIXELS;
}

static bool draw_strip(void *context, int32_t top, Canvas *strip, Error *error)
{
    const Job *job = context;
    if (!flat_map_draw(job->session, job->area.x, job->area.y + top * job->reduction,
                       job->reduction, strip, error)) {
        return false;
    }
    if (job->trail.points) {
        trail_draw(&job->trail, job->reduction, top, strip);
    }
    return true;
}

static bool plan(Run *run, const MapPicture *wanted, Arena *arena, Job *job, Error *error)
{
    *job = (Job){.session = run_session(run), .reduction = 1};
    if (!flat_map_bounds(job->session, &job->area, error) ||
        (wanted->with_path && !trail_follow(run, wanted->player, arena, &job->trail, error))) {
        return false;
    }
    if (wanted->with_path && !wanted->whole) {
        job->area = surroundings(trail_bounds(&job->trail, job->area), job->area);
    }
    while (job->reduction < FLAT_MAP_MAX_REDUCTION && !fits(job->area, job->reduction, wanted)) {
        job->reduction++;
    }
    if (wanted->with_path) {
        trail_fit(&job->trail, job->area, job->reduction);
    }
    return true;
}

bool map_picture_save(Run *run, const MapPicture *wanted, const char *path, int32_t *reduction,
                      Error *error)
{
    Arena arena = {0};
    Job job;
    bool saved = plan(run, wanted, &arena, &job, error) &&
                 png_save_strips(path,
                                 &(PngStrips){.width = reduced(job.area.width, job.reduction),
                                              .height = reduced(job.area.height, job.reduction),
                                              .strip_rows = reduced(STRIP_PIXELS, job.reduction),
                                              .draw = draw_strip,
                                              .context = &job},
                                 error);
    *reduction = job.reduction;
    arena_free(&arena);
    return saved;
}
