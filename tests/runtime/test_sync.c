/* Every game in the table, on its built-in levels. test_sync_data.c has the original files. */
#include "games/registry.h"
#include "runtime/sync.h"
#include "runtime/toy.h"
#include "support/test.h"

static size_t alignment_of(const Field *field)
{
    size_t widest = field->type == FIELD_RECORD ? 1 : field->item_size;
    for (size_t i = 0; field->type == FIELD_RECORD && i < field->record->count; i++) {
        size_t inner = alignment_of(&field->record->fields[i]);
        widest = inner > widest ? inner : widest;
    }
    return widest;
}

/* A region's count is a field of its own, and comes first. Its items stand for the rest of it. */
static size_t start_of(const Field *field)
{
    return field->is_region ? field->offset + offsetof(Region, capacity) : field->offset;
}

/* Returns where the last field ends. Only padding may lie between fields, and none may overlap. */
static size_t check_layout(const char *owner, const FieldList *list)
{
    size_t end = 0;
    for (size_t placed = 0; placed < list->count; placed++) {
        const Field *next = NULL;
        for (const Field *field = list->fields; field < list->fields + list->count; field++) {
            if (start_of(field) >= end && (!next || start_of(field) < start_of(next))) {
                next = field;
            }
        }
        REQUIRE(next, "%s lists a member twice", owner);
        /* A tail of bytes may stand for an array of anything. */
        size_t alignment = next->type == FIELD_TAIL ? sizeof(uint32_t) : alignment_of(next);
        REQUIRE(start_of(next) - end < alignment, "%s lacks the member before %s", owner,
                next->name);
        if (next->type == FIELD_RECORD) {
            REQUIRE(next->item_size - check_layout(next->name, next->record) < alignment,
                    "%s lacks its last member", next->name);
        }
        end = next->offset + (next->is_region ? sizeof(Region) : next->count * next->item_size);
    }
    return end;
}

TEST(field_lists_leave_out_no_member)
{
    check_layout(toy_game.id, toy_game.state_fields);
    for (const Game *const *game = games; *game; game++) {
        check_layout((*game)->id, (*game)->state_fields);
    }
}

TEST(the_toy_stays_in_sync)
{
    toy_copy_levels();
    sync_check(&(SourceRequest){.path = test_temp_path("first.toy")}, &toy_search, TOY_MAX_PLAYERS);
}

TEST(built_in_levels_stay_in_sync)
{
    for (const Game *const *game = games; *game; game++) {
        SourceRequest request = {.game = *game};
        if (sync_has_built_in_level(*game)) {
            sync_check(&request, &(Search){0}, 1);
        }
        if (sync_has_built_in_level(*game) && (*game)->max_players > 1) {
            sync_check(&request, &(Search){0}, (*game)->max_players);
        }
    }
}
