/* plan.c: where a host chooses its levels, rules, mutators and bots. */
#include "shell/state.h"

#include "base/text.h"
#include "shell/screens/online/screens.h"

#include <string.h>

typedef enum { PICK_ONLY, PICK_ANOTHER } Picking;

static const MatchPlan *plan_of(const Shell *shell)
{
    return net_plan(shell->online.net);
}

static bool adopt(Shell *shell, const MatchPlan *plan)
{
    Error error;
    /* They were about the plan before. */
    notices_drop_problems(&shell->notices, shell->notices.added_count);
    return shell_check(shell, net_set_plan(shell->online.net, plan, &error), &error);
}

/* ---- Levels ---- */

static const char *title_of(Shell *shell, const char *level)
{
    const Catalogue *catalogue = net_catalogue(shell->online.net);
    for (size_t i = 0; i < catalogue->entry_count; i++) {
        const CatalogueEntry *entry = &catalogue->entries[i];
        if (!entry->is_episode && entry->title[0] && text_equal_nocase(entry->level, level)) {
            return entry->title;
        }
    }
    return menu_text(shell, "%s", level);
}

static void pick(Shell *shell, const Row *row)
{
    MatchPlan plan = *plan_of(shell);
    Error error;
    if (row->index == PICK_ONLY) {
        plan.level_count = plan.next_level = 0;
    }
    if (shell_check(shell, match_plan_add_level(&plan, row->text, &error), &error) &&
        adopt(shell, &plan)) {
        menu_pop(shell);
    }
}

static void build_picker(Shell *shell, Page *page)
{
    const Catalogue *catalogue = net_catalogue(shell->online.net);
    for (size_t i = 0; i < catalogue->entry_count; i++) {
        const CatalogueEntry *entry = &catalogue->entries[i];
        if (!entry->is_episode && !entry->problem[0]) {
            menu_add(shell, (Row){entry->title[0] ? entry->title : entry->level, entry->level,
                                  .choose = pick, .index = page->index, .text = entry->level});
        }
    }
    rows_add_back(shell, "Cancel");
}

static const Screen screen_picker = {"Choose a level", .build = build_picker};

static void play_next(Shell *shell, const Row *row)
{
    MatchPlan plan = *plan_of(shell);
    plan.next_level = row->index;
    adopt(shell, &plan);
}

static void remove_level(Shell *shell, const Row *row)
{
    MatchPlan plan = *plan_of(shell);
    plan.level_count--;
    memmove(plan.levels + row->index, plan.levels + row->index + 1,
            (plan.level_count - row->index) * sizeof *plan.levels);
    if (plan.next_level > row->index) {
        plan.next_level--;
    }
    plan.next_level %= plan.level_count;
    adopt(shell, &plan);
}

static void build_levels(Shell *shell, Page *page)
{
    (void)page;
    const MatchPlan *plan = plan_of(shell);
    shell->menus.subtitle = "They are played in turn";
    menu_add(shell, (Row){"Play another instead" FONT_ELLIPSIS, .opens = &screen_picker,
                          .index = PICK_ONLY});
    menu_add(shell, (Row){"Add one" FONT_ELLIPSIS, .opens = &screen_picker, .index = PICK_ANOTHER});
    menu_add_heading(shell, "The list", NULL);
    for (size_t i = 0; i < plan->level_count; i++) {
        menu_add(shell,
                 (Row){title_of(shell, plan->levels[i]), i == plan->next_level ? "next" : NULL,
                       .choose = play_next, .choose_label = "Play next",
                       .remove = plan->level_count > 1 ? remove_level : NULL,
                       .remove_label = "Remove", .index = i});
    }
    rows_add_back(shell, "Done");
}

static const Screen screen_levels = {"Levels", build_levels, lobby_draw_detail,
                                     .follows_session = true};

/* ---- Rules and mutators ---- */

static void adjust_option(Shell *shell, const Row *row, int32_t step)
{
    MatchPlan plan = *plan_of(shell);
    int32_t *value = &plan.setup.options.values[row->index];
    *value = option_stepped(&plan.game->play_options.defs[row->index], *value, step);
    adopt(shell, &plan);
}

/* Those that matter only with company come first, since they make the match. */
static void add_options(Shell *shell, bool needs_company)
{
    const MatchPlan *plan = plan_of(shell);
    OptionList list = plan->game->play_options;
    for (size_t i = 0; i < list.count; i++) {
        if (list.defs[i].seat == 0 && list.defs[i].needs_company == needs_company) {
            Row row = row_of_option(shell, &list.defs[i], plan->setup.options.values[i]);
            row.adjust = adjust_option;
            row.index = i;
            menu_add(shell, row);
        }
    }
}

static void toggle_mutator(Shell *shell, const Row *row)
{
    MatchPlan plan = *plan_of(shell);
    Error error;
    if (row->index < plan.mutator_count) {
        plan.mutator_count--;
        memmove(plan.mutators + row->index, plan.mutators + row->index + 1,
                (plan.mutator_count - row->index) * sizeof *plan.mutators);
    } else if (!shell_check(shell, match_plan_add_mutator(&plan, row->text, &error), &error)) {
        return;
    }
    adopt(shell, &plan);
}

static void adjust_mutator(Shell *shell, const Row *row, int32_t step)
{
    (void)step;
    toggle_mutator(shell, row);
}

static void add_mutators(Shell *shell)
{
    const MatchPlan *plan = plan_of(shell);
    NameList names = net_mutators(shell->online.net);
    menu_add_heading(shell, "Mutators", names.count > 0 ? NULL : "none found beside the game");
    for (size_t i = 0; i < names.count; i++) {
        size_t place = 0;
        while (place < plan->mutator_count &&
               !text_equal_nocase(path_name(plan->mutators[place]), names.names[i])) {
            place++;
        }
        menu_add(shell, (Row){menu_text(shell, "%s", names.names[i]),
                              place < plan->mutator_count ? "On" : "Off",
                              "A script that runs in every level", .choose = toggle_mutator,
                              .adjust = adjust_mutator, .index = place, .text = names.names[i]});
    }
}

static void build_rules(Shell *shell, Page *page)
{
    (void)page;
    const MatchPlan *plan = plan_of(shell);
    if (plan->setup.player_count > 1) {
        add_options(shell, true);
    }
    add_options(shell, false);
    if (plan->game->layout.mutator_ending) {
        add_mutators(shell);
    }
    rows_add_back(shell, "Done");
}

static const Screen screen_rules = {"Rules", build_rules, lobby_draw_detail,
                                    .follows_session = true};

void rows_add_plan(Shell *shell)
{
    const MatchPlan *plan = plan_of(shell);
    menu_add(shell, (Row){"Levels",
                          plan->level_count > 1 ? menu_text(shell, "%zu in turn", plan->level_count)
                                                : title_of(shell, plan->levels[0]),
                          .opens = &screen_levels});
    menu_add(shell, (Row){"Rules", .help = "The mode, the rotation, mutators and more",
                          .opens = &screen_rules});
}

static void adjust_bots(Shell *shell, const Row *row, int32_t step)
{
    (void)row;
    net_set_bots(shell->online.net,
                 int_wrap(plan_of(shell)->bots + step, plan_of(shell)->setup.player_count));
}

void rows_add_bots(Shell *shell)
{
    const MatchPlan *plan = plan_of(shell);
    if (plan->setup.player_count > 1) {
        menu_add(shell, (Row){"Bots", menu_text(shell, "%d", plan->bots),
                              "They run, jump and shoot at random, and give their seats to people",
                              .adjust = adjust_bots});
    }
}
