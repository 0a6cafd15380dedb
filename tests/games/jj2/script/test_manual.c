/* The manual's list of symbols that do nothing is made from the tables. With WARREN_WRITE_DOCS set,
 * this test writes it. */
#include "games/jj2/script/binding.h"
#include "games/jj2/script/fixture.h"
#include "games/jj2/script/play/objects.h"
#include "support/manual.h"

#include <string.h>

static bool lacks_setter(const AsBinding *row)
{
    const char *text = row->declaration;
    return !row->set && !strpbrk(text, "(@") && strncmp(text, "const ", 6) != 0 &&
           strncmp(text, "jjPAL ", 6) != 0;
}

static void list_table(const AsTable *table, Writer *out)
{
    char last[SYMBOL_NAME_BYTES] = "";
    for (const AsBinding *row = table->rows; row < table->rows + table->count; row++) {
        char name[SYMBOL_NAME_BYTES];
        jj2_script_symbol_name(row, name);
        if ((!row->call || lacks_setter(row)) && strcmp(name, last) != 0) {
            writer_printf(out, "- %s`%s`\n", row->call ? "Setting " : "", name);
            memcpy(last, name, sizeof last);
        }
    }
}

static void list_behaviours(Writer *out)
{
    writer_printf(out, "\nAn object with one of these behaviours stays where it is.\n\n");
    for (uint32_t number = 0; number < BEHAVIOUR_COUNT; number++) {
        const char *name = jj2_script_constant_name("BEHAVIOR::Behavior", (int32_t)number);
        if (jj2_behaviour_is_missing(number) && strcmp(name, "?") != 0) {
            writer_printf(out, "- `BEHAVIOR::%s`\n", name);
        }
    }
}

TEST(the_list_of_symbols_that_do_nothing_is_current)
{
    const AsHost *host = jj2_script_interface(test_arena());
    Writer list = {0};
    writer_printf(
        &list, "# Symbols that do nothing\n\n"
               "A [script](scripts.md) that uses these compiles and runs, but they have no effect "
               "and read as zero.\n"
               "`warren check` names each one that a script uses, and play reports it once.\n\n");
    for (size_t i = 0; i < host->table_count; i++) {
        list_table(&host->tables[i], &list);
    }
    list_behaviours(&list);
    writer_printf(&list, "\nThese hooks are never called.\n\n");
    for (const char *const *hook = jj2_uncalled_hooks; *hook; hook++) {
        writer_printf(&list, "- `%s`\n", *hook);
    }
    test_expect_page("docs/makers/script-symbols.md", &list);
}
