#include "app/cli/families.h"

#include "base/text.h"
#include "games/registry.h"

static bool is_input_log(const AssetTools *family, const char *name)
{
    return family->game && game_reads_input_log(family->game, name);
}

static const AssetTools *first_game_to_claim(const char *name, Bytes bytes)
{
    for (const AssetTools *const *family = asset_tools; *family; family++) {
        if ((*family)->claims(name, bytes) || is_input_log(*family, name)) {
            return *family;
        }
    }
    return NULL;
}

const AssetTools *family_of(const char *name, Bytes bytes)
{
    for (const AssetTools *const *family = asset_tools; *family; family++) {
        const AssetTools *derived = (*family)->derived;
        if (derived && derived->claims(name, bytes)) {
            return derived;
        }
    }
    /* One game's name outweighs what the first bytes happen to spell to another. */
    const AssetTools *by_name = first_game_to_claim(name, (Bytes){0});
    return by_name ? by_name : first_game_to_claim(name, bytes);
}

const AssetTools *family_of_image(const FileSet *files, const char *name)
{
    for (const AssetTools *const *family = asset_tools; *family; family++) {
        if ((*family)->claims_image && (*family)->claims_image(files, name)) {
            return *family;
        }
    }
    return NULL;
}

const AssetTools *family_that_measures(const char *name)
{
    for (const AssetTools *const *tools = asset_tools; *tools; tools++) {
        for (const AssetTools *family = *tools; family; family = family->derived) {
            if (family->measure && text_ends_with_nocase(name, family->measured_ending)) {
                return family;
            }
        }
    }
    return NULL;
}

static bool describe_script(const AssetTools *family, const char *name, Bytes bytes,
                            const Facts *facts, Error *error)
{
    Arena arena = {0};
    InputLog script = {.setup = game_default_setup(family->game)};
    bool ok = family->game->tools->read_input_log(&(FoundFile){.bytes = bytes, .path = name},
                                                  &arena, &script, error);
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

bool family_describe(const AssetTools *family, const char *name, Bytes bytes, bool digest,
                     const Facts *facts, Error *error)
{
    if (!family->claims(name, bytes)) {
        return describe_script(family, name, bytes, facts, error);
    }
    return !family->describe || family->describe(name, bytes, digest, facts, error);
}

bool family_extract(const AssetTools *family, const ExtractJob *job, Error *error)
{
    if (!family->extract || !family->claims(job->name, job->bytes)) {
        return error_fail(error, "there is nothing to extract from this kind of file");
    }
    return family->extract(job, error);
}

void family_check(const AssetTools *family, const FileSet *files, const char *name,
                  const Findings *findings)
{
    Arena arena = {0};
    FoundFile file;
    Error error;
    bool readable = file_set_read(files, name, &arena, &file, &error);
    if (readable && family->check && family->claims(name, file.bytes)) {
        family->check(files, name, findings);
    } else if (!readable ||
               !family_describe(family, name, file.bytes, false, &facts_ignored, &error)) {
        Finding finding = {FINDING_ERROR, "damaged", name, .message = error.message};
        findings->report(findings->context, &finding);
    }
    arena_free(&arena);
}
