#include "runtime/replay/tick_check.h"

#include "base/text.h"

bool tick_checker_open(TickChecker *checker, const Game *game)
{
    *checker = (TickChecker){field_checksum_open(&progress_fields),
                             field_checksum_open(game->state_fields)};
    return checker->progress && checker->state;
}

void tick_checker_close(TickChecker *checker)
{
    field_checksum_close(checker->progress);
    field_checksum_close(checker->state);
}

static uint16_t sum_of_state(const TickChecker *checker, const LevelInstance *instance)
{
    return field_checksum(checker->state, instance->state.data, instance->loaded->level.state_size);
}

TickCheck tick_check(const TickChecker *checker, const Session *session)
{
    uint16_t of_state = sum_of_state(checker, &session->current);
    uint64_t check = field_checksum(checker->progress, &session->progress, sizeof(Progress));
    check = text_hash_nocase(session_level(session)->name, check) + of_state;
    if (session->suspended.loaded) {
        check = text_hash_nocase(session->suspended.loaded->level.name, check) +
                sum_of_state(checker, &session->suspended);
    }
    return (TickCheck){of_state, (uint16_t)check};
}

bool tick_check_matches(const TickChecker *checker, const Session *session,
                        const Recording *recording, uint32_t tick)
{
    uint16_t check = tick <= recording->hashed_ticks ? (uint16_t)warren_hash(session)
                                                     : tick_check(checker, session).whole;
    return check == recording_check(recording, tick);
}
