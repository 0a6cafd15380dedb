#include "app/cli/families.h"

#include "games/registry.h"
#include "games/jj2/tools/folders/folders.h"
#include "games/jj2/tools/resurrection/hooks.h"

#include <string.h>

/* Those that need the host's PNG and JSON, and so cannot be hooks of a game. */
static const struct {
    const char *id;
    bool (*extract)(const ExtractJob *job, Error *error);
} host_extractors[] = {{"jj2", jj2_extract}, {"resurrection", resurrection_extract}};

/* In the order in which they are asked to claim a file. */
static Family family_at(size_t index)
{
    /* First, because its tilesets have the same ending as the originals. */
    if (index-- == 0) {
        return (Family){"resurrection", &resurrection_tools};
    }
    for (const Game *const *game = games; *game; game++) {
        if ((*game)->tools && index-- == 0) {
            return (Family){(*game)->id, (*game)->tools};
        }
    }
    return (Family){0};
}

static bool claims(Family family, const char *name, Bytes bytes)
{
    return family.tools->claims && family.tools->claims(name, bytes);
}

static bool is_script(Family family, const char *name)
{
    return family.tools->is_script && family.tools->is_script(name);
}

static Family first_claimant(const char *name, Bytes bytes)
{
    for (size_t i = 0;; i++) {
        Family family = family_at(i);
        if (!family.tools || claims(family, name, bytes) || is_script(family, name)) {
            return family;
        }
    }
}

Family family_of(const char *name, Bytes bytes)
{
    if (claims(family_at(0), name, bytes)) {
        return family_at(0);
    }
    /* One game's name outweighs what the first bytes happen to spell to another. */
    Family by_name = first_claimant(name, (Bytes){0});
    return by_name.tools ? by_name : first_claimant(name, bytes);
}

Family family_of_image(const FileSet *files, const char *name)
{
    for (size_t i = 0;; i++) {
        Family family = family_at(i);
        if (!family.tools ||
            (family.tools->claims_image && family.tools->claims_image(files, name))) {
            return family;
        }
    }
}

static bool describe_script(Family family, const char *name, Bytes bytes, const Facts *facts,
                            Error *error)
{
    Arena arena = {0};
    Script script = {.setup = game_default_setup(games_find(family.id))};
    bool ok = family.tools->read_script(&(FoundFile){.bytes = bytes, .path = name}, &arena, &script,
                                        error);
    if (ok) {
        facts->text(facts->context, "kind", "inputs");
        facts->text(facts->context, "level", script.level);
        facts->number(facts->context, "ticks", script.tick_count);
    } else {
        error_drop_prefix(error, name);
    }
    arena_free(&arena);
    return ok;
}

bool family_describe(Family family, const char *name, Bytes bytes, bool digest, const Facts *facts,
                     Error *error)
{
    if (!claims(family, name, bytes)) {
        return describe_script(family, name, bytes, facts, error);
    }
    return !family.tools->describe || family.tools->describe(name, bytes, digest, facts, error);
}

bool family_extract(Family family, const ExtractJob *job, Error *error)
{
    bool is_claimed = claims(family, job->name, job->bytes);
    for (size_t i = 0; is_claimed && i < COUNT_OF(host_extractors); i++) {
        if (strcmp(family.id, host_extractors[i].id) == 0) {
            return host_extractors[i].extract(job, error);
        }
    }
    Extraction extraction = output_extraction(job->output);
    return is_claimed && family.tools->extract
               ? family.tools->extract(job->files, job->name, &extraction, error)
               : error_fail(error, "there is nothing to extract from this kind of file");
}

void family_check(Family family, const FileSet *files, const char *name, const Findings *findings)
{
    Arena arena = {0};
    FoundFile file;
    Error error;
    bool readable = file_set_read(files, name, &arena, &file, &error);
    if (readable && family.tools->check && claims(family, name, file.bytes)) {
        family.tools->check(files, name, findings);
    } else if (!readable ||
               !family_describe(family, name, file.bytes, false, &facts_ignored, &error)) {
        Finding finding = {FINDING_ERROR, "damaged", name, .message = error.message};
        findings->report(findings->context, &finding);
    }
    arena_free(&arena);
}
