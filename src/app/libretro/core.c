/* core.c: libretro's entry points. Its API has no handles, so here is the one console. */
#include "app/libretro/choices.h"
#include "app/libretro/console.h"
#include "app/libretro/pads.h"
#include "base/text.h"
#include "games/registry.h"

#include <string.h>

enum { WANTS_VIDEO = 1 << 0, WANTS_AUDIO = 1 << 1, NEVER_WANTS_AUDIO = 1 << 3 };
enum { MESSAGE_SECONDS = 6, FRAME_MAX_PIXELS = 2048, AUDIO_MAX_FRAMES = AUDIO_RATE_HZ / 50 + 1 };

static struct {
    retro_environment_t environment;
    retro_video_refresh_t show;
    retro_audio_sample_batch_t sound;
    retro_input_poll_t poll;
    retro_input_state_t input;
    retro_log_printf_t log;
} front;

static Console console;
static Choices choices;
static ViewShape announced_shape;
static int32_t audio_remainder;
static char data_folder[PATH_MAX_BYTES];
static const char *data_folders[] = {data_folder};

static void tell(void *context, const char *message)
{
    (void)context;
    static char last[ERROR_MAX_BYTES];
    if (front.log && strcmp(last, message) != 0) {
        front.log(RETRO_LOG_WARN, "%s\n", message);
    }
    text_copy(last, sizeof last, message);
    unsigned frames = (unsigned)(MESSAGE_SECONDS * console.frames_per_second);
    front.environment(RETRO_ENVIRONMENT_SET_MESSAGE, &(struct retro_message){last, frames});
}

static const Warnings warnings = {tell, NULL};

static bool check(bool ok, const Error *error)
{
    if (!ok) {
        tell(NULL, error->message);
    }
    return ok;
}

void retro_set_environment(retro_environment_t environment)
{
    front.environment = environment;
    environment(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &(bool){true});
    choices_declare(environment);
}

void retro_set_video_refresh(retro_video_refresh_t show)
{
    front.show = show;
}

void retro_set_audio_sample_batch(retro_audio_sample_batch_t sound)
{
    front.sound = sound;
}

void retro_set_input_poll(retro_input_poll_t poll)
{
    front.poll = poll;
}

void retro_set_input_state(retro_input_state_t input)
{
    front.input = input;
}

void retro_init(void)
{
    struct retro_log_callback logger = {0};
    front.environment(RETRO_ENVIRONMENT_GET_LOG_INTERFACE, &logger);
    front.log = logger.log;
}

void retro_deinit(void)
{
    console_close(&console);
}

void retro_get_system_info(struct retro_system_info *info)
{
    enum { ENDINGS_MAX_BYTES = 256 };
    static char endings[ENDINGS_MAX_BYTES];
    size_t length = 0;
    for (const Game *const *game = games; *game; game++) {
        if ((*game)->layout.endings) {
            text_format(endings + length, sizeof endings - length, "%s|", (*game)->layout.endings);
            length = strlen(endings);
        }
    }
    text_copy(endings + length, sizeof endings - length, "zip");
    *info = (struct retro_system_info){"Warren", WARREN_VERSION, endings, .need_fullpath = true,
                                       .block_extract = true};
}

static SplitScreen lay_out(void)
{
    return split_screen_make(console.session, console.session->source.setup.player_count,
                             choices.screen_width, choices.screen_height);
}

static struct retro_game_geometry announce(ViewShape shape)
{
    announced_shape = shape;
    return (struct retro_game_geometry){
        (unsigned)shape.width, (unsigned)shape.height, FRAME_MAX_PIXELS, FRAME_MAX_PIXELS,
        (float)(shape.width * shape.pixel_width) / (float)(shape.height * shape.pixel_height)};
}

void retro_get_system_av_info(struct retro_system_av_info *info)
{
    *info = (struct retro_system_av_info){announce(lay_out().whole),
                                          {console.frames_per_second, AUDIO_RATE_HZ}};
}

/* A front end cannot list files among its options, so it is all of them or none. */
static void add_mutators(GameSource *source)
{
    const char *ending = source->game->layout.mutator_ending;
    NameList names = {0};
    Error error;
    if (ending) {
        file_set_list(&source->files, ending, &source->arena, &names);
    }
    for (size_t i = 0; i < names.count; i++) {
        check(setup_set(&source->setup, source->game, "mutator", names.names[i], &error), &error);
    }
}

static bool start(void)
{
    GameSource source;
    Error error;
    if (!check(console_find(&console, &source, &error), &error)) {
        return false;
    }
    choices = choices_read(front.environment, source.game);
    source.setup = choices.setup;
    if (choices.runs_mutators) {
        add_mutators(&source);
    }
    pads_describe(front.environment, source.game);
    return check(console_start(&console, &source, &error), &error);
}

/* SYSTEM/warren, for the files that a lone level needs. */
static NameList find_data_folder(void)
{
    const char *system = NULL;
    bool is_there = front.environment(RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY, &system) && system &&
                    path_join(data_folder, system, "warren") && file_is_folder(data_folder);
    return (NameList){data_folders, is_there};
}

bool retro_load_game(const struct retro_game_info *game)
{
    choices = choices_read(front.environment, NULL);
    console.frames_per_second = choices.frames_per_second;
    console.search = (Search){.data = find_data_folder(), .warnings = &warnings};
    text_copy(console.path, sizeof console.path,
              game && game->path ? game->path : choices.builtin_game->id);
    enum retro_pixel_format format = RETRO_PIXEL_FORMAT_XRGB8888;
    return front.environment(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &format) && start();
}

void retro_unload_game(void)
{
    console_close(&console);
}

void retro_reset(void)
{
    start();
}

static void advance(Hearing hearing)
{
    const Session *session = console.session;
    WarrenInput held[SPLIT_SCREEN_MAX_PLAYERS] = {{0}};
    front.poll();
    for (unsigned port = 0; port < COUNT_OF(held) && port < session->source.setup.player_count;
         port++) {
        held[port] =
            pads_read(front.input, session_game(session), port, session_level(session)->uses_mouse);
    }
    uint32_t outcome = session->progress.outcome;
    console_advance(&console, held, hearing);
    if (session->progress.outcome != outcome) {
        mixer_end_tick(console.mixer);
        tell(NULL, session->progress.outcome == WARREN_WON ? "You won. Restart to play again."
                                                           : "Game over. Restart to play again.");
    }
}

static void show(bool is_seen)
{
    SplitScreen split = lay_out();
    if (memcmp(&split.whole, &announced_shape, sizeof announced_shape) != 0) {
        struct retro_game_geometry geometry = announce(split.whole);
        front.environment(RETRO_ENVIRONMENT_SET_GEOMETRY, &geometry);
    }
    DrawRequest request = {.options = choices.view, .reduced_flashing = choices.reduced_flashing};
    Error error;
    bool is_drawn = is_seen && check(console_draw(&console, &split, request, &error), &error);
    front.show(is_drawn ? console.frame.pixels : NULL, (unsigned)split.whole.width,
               (unsigned)split.whole.height, (size_t)console.frame.stride * sizeof(Colour));
}

static void sound(Hearing hearing)
{
    int16_t frames[2 * AUDIO_MAX_FRAMES];
    audio_remainder += AUDIO_RATE_HZ;
    size_t count = (size_t)(audio_remainder / console.frames_per_second);
    audio_remainder %= console.frames_per_second;
    count = count < AUDIO_MAX_FRAMES ? count : AUDIO_MAX_FRAMES;
    mixer_render(console.mixer, frames, count);
    if (hearing == HEARD) {
        front.sound(frames, count);
    }
}

void retro_run(void)
{
    bool has_changed = false;
    if (front.environment(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, &has_changed) && has_changed) {
        choices = choices_read(front.environment, session_game(console.session));
    }
    int wanted = 0;
    if (!front.environment(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, &wanted)) {
        wanted = WANTS_VIDEO | WANTS_AUDIO;
    }
    Hearing hearing = wanted & WANTS_AUDIO ? HEARD : UNHEARD;
    if (wanted & NEVER_WANTS_AUDIO) {
        hearing = NEVER_HEARD;
    }
    advance(hearing);
    show(wanted & WANTS_VIDEO);
    /* Frames that are run again must not hurry the music. */
    if (hearing != NEVER_HEARD && !console.is_catching_up) {
        sound(hearing);
    }
}

size_t retro_serialize_size(void)
{
    return console.state_size;
}

bool retro_serialize(void *data, size_t size)
{
    Error error;
    return console.session && check(console_save(&console, data, size, &error), &error);
}

bool retro_unserialize(const void *data, size_t size)
{
    Error error;
    return console.session && check(console_load(&console, (Bytes){data, size}, &error), &error);
}
