/* online_memory.c: the name and the recent hosts, from one launch to the next. No code or password
 * is ever stored. */
#include "shell/state.h"

#include "base/text.h"
#include "runtime/userdata/user_folder.h"

#include <string.h>

#define MEMORY_FILE "online.txt"
#define NAME_PREFIX "name "
#define ADDRESS_PREFIX "address "
/* Follows the address that it belongs to. */
#define HOST_PREFIX "host "

static bool recall(const char *line, const char *prefix, char *text, size_t capacity)
{
    if (strncmp(line, prefix, strlen(prefix)) != 0) {
        return false;
    }
    text_copy(text, capacity, line + strlen(prefix));
    text_make_printable(text);
    return text[0] != '\0';
}

static void load(OnlineMemory *memory)
{
    *memory = (OnlineMemory){true, {.port = USUAL_PORT, .seats = WARREN_MAX_PLAYERS}};
    Arena arena = {0};
    NameList lines = user_paths_read(MEMORY_FILE, &arena);
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.names[i];
        size_t count = memory->recent_count;
        recall(line, NAME_PREFIX, memory->choices.name, PEER_NAME_MAX_BYTES);
        if (count > 0) {
            recall(line, HOST_PREFIX, memory->recent[count - 1].name, PEER_NAME_MAX_BYTES);
        }
        if (count < RECENT_HOSTS_MAX &&
            recall(line, ADDRESS_PREFIX, memory->recent[count].address, ADDRESS_MAX_BYTES)) {
            memory->recent_count++;
        }
    }
    arena_free(&arena);
}

static void store(const OnlineMemory *memory)
{
    char texts[1 + 2 * RECENT_HOSTS_MAX][sizeof ADDRESS_PREFIX + ADDRESS_MAX_BYTES];
    const char *lines[COUNT_OF(texts)];
    size_t count = 0;
    text_format(texts[count++], sizeof *texts, NAME_PREFIX "%s", memory->choices.name);
    for (size_t i = 0; i < memory->recent_count; i++) {
        text_format(texts[count++], sizeof *texts, ADDRESS_PREFIX "%s", memory->recent[i].address);
        text_format(texts[count++], sizeof *texts, HOST_PREFIX "%s", memory->recent[i].name);
    }
    for (size_t i = 0; i < count; i++) {
        lines[i] = texts[i];
    }
    Error unstored; /* Then they are typed again next time. */
    user_paths_write(MEMORY_FILE, (NameList){lines, count}, &unstored);
}

OnlineChoices *shell_online_choices(Shell *shell)
{
    OnlineMemory *memory = &shell->online.memory;
    if (!memory->is_loaded) {
        load(memory);
    }
    return &memory->choices;
}

static void remove_recent(OnlineMemory *memory, size_t index)
{
    memory->recent_count--;
    memmove(&memory->recent[index], &memory->recent[index + 1],
            (memory->recent_count - index) * sizeof(RecentHost));
}

static void add_recent(OnlineMemory *memory, const RecentHost *host)
{
    for (size_t i = memory->recent_count; i-- > 0;) {
        if (text_equal_nocase(memory->recent[i].address, host->address)) {
            remove_recent(memory, i);
        }
    }
    if (memory->recent_count == RECENT_HOSTS_MAX) {
        memory->recent_count--;
    }
    memmove(&memory->recent[1], memory->recent, memory->recent_count++ * sizeof *host);
    memory->recent[0] = *host;
}

void online_remember(Shell *shell, const RecentHost *host)
{
    if (host) {
        add_recent(&shell->online.memory, host);
    }
    store(&shell->online.memory);
}

void online_forget_host(Shell *shell, size_t index)
{
    remove_recent(&shell->online.memory, index);
    store(&shell->online.memory);
}
