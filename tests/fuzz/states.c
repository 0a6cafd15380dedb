/* The harness for the state within a save. The sessions stay open, which is many times quicker.
 *
 * A save leaves out what is at its default, so changing its bytes reaches few fields. The other
 * targets are therefore lists of edits: a field and an item at each depth, then a value.
 */
#include "harness.h"

#include "game_api/field_access.h"
#include "game_api/state_block.h"
#include "games/cosmo/made_files.h"
#include "games/jj2/formats/samples.h"
#include "runtime/session/bot.h"
#include "runtime/session/save_state.h"

enum { WARM_UP_TICKS = 300, FIRST_ITEMS = 4 };

typedef struct {
    Session *session;
    SaveState start;
    const char *level;
} Subject;

static bool play_stored(const Subject *subject, Bytes stored)
{
    SaveState moment;
    Error error;
    bool is_entered = save_state_load(subject->session, stored, &(SaveStateOrigin){0}, test_arena(),
                                      &moment, &error) &&
                      save_state_enter(subject->session, &moment, &error);
    if (is_entered) {
        play_briefly(subject->session);
    }
    return is_entered;
}

static bool use_stored(const char *path, const void *subject)
{
    return play_stored(subject, test_read(path));
}

static Bytes store(const Session *session, const SaveState *moment)
{
    Writer stored = {0};
    save_state_save(session_game(session), moment, &stored);
    return sample_keep(&stored);
}

/* Mostly one of the first few, which are those in use. */
static size_t pick_item(Reader *edits, size_t count)
{
    uint8_t pick = count > 1 ? reader_u8(edits) : 0;
    return (pick & 0x80 ? pick & 0x7F : pick % FIRST_ITEMS) % count;
}

static void edit(Reader *edits, const FieldList *list, uint8_t *block, size_t size)
{
    const Field *listed = &list->fields[reader_u8(edits) % list->count];
    Field placed = field_in_block(listed, block, size);
    const Field *field = &placed;
    /* An earlier edit may have put a region's count past its end. */
    if (placed.count == 0 ||
        (listed->is_region && placed.count > field_region(listed, block)->capacity)) {
        return;
    }
    if (field->type == FIELD_TAIL) {
        size_t at = field->offset + reader_u16le(edits);
        uint8_t value = reader_u8(edits);
        if (at < field->offset + field->count) {
            block[at] = value;
        }
        return;
    }
    size_t item = pick_item(edits, field->count);
    if (field->type == FIELD_RECORD) {
        edit(edits, field->record, block + field_item_offset(field, item), field->item_size);
        return;
    }
    int64_t value = field->item_size == 1 ? reader_i8(edits) : reader_i32le(edits);
    if (field->min != 0 || field->max != 0) {
        value = value < field->min ? field->min : value > field->max ? field->max : value;
    }
    if (!edits->failed) {
        field_set(field, block, item, value);
    }
}

static bool use_edits(const char *path, const void *context)
{
    const Subject *subject = context;
    SaveState moment = subject->start;
    Error error;
    moment.level = session_find_level(subject->session, subject->level, &error);
    size_t size = moment.level->level.state_size;
    uint8_t *state = arena_copy(test_arena(), moment.state, size);
    moment.state = state;
    for (Reader edits = reader_open(test_read(path)); reader_remaining(&edits) && !edits.failed;) {
        edit(&edits, session_game(subject->session)->state_fields, state, size);
    }
    if (state_measure_packed(&moment.level->level, (Bytes){state, size}) == 0) {
        return false;
    }
    return play_stored(subject, store(subject->session, &moment));
}

static Subject *add_subject(const char *path, const char *level, const char *players)
{
    Session *session = harness_keep(open_for_play(path, level, players));
    Bot bot = {.seed = 3};
    for (uint32_t tick = 0; tick < WARM_UP_TICKS; tick++) {
        session_step(session, (WarrenInput[WARREN_MAX_PLAYERS]){bot_input(&bot), bot_input(&bot)});
    }
    Subject *subject = ARENA_NEW(test_arena(), Subject, 1);
    *subject = (Subject){session, save_state_of(session),
                         arena_copy_text(test_arena(), session_level(session)->name)};
    subject->start.state =
        arena_copy(test_arena(), session_state(session), session_level(session)->state_size);
    harness_target(test_temp_file("edits", "", 0), use_edits, subject);
    return subject;
}

void prepare_states(void)
{
    add_subject("jj2", "Toad2", NULL);
    add_subject("jj2", "Toad4", NULL);
    add_subject("romp", "kitchen", NULL);
    add_subject("romp", "tower", NULL);
    add_subject(made_install(1), "1", NULL);
    Subject *arena = add_subject("jj2", "Arena", "2");
    harness_target(sample_save("stored", store(arena->session, &arena->start)), use_stored, arena);
}
