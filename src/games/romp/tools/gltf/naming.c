/* naming.c: which role a node's maker meant it to have.
 *
 * The property `romp` is always believed. A name may be chance: a mesh called Room is usually a
 * room to look at, and not a volume that changes the tune.
 */
#include "base/text.h"
#include "game_api/options.h"
#include "games/romp/tools/gltf/scene.h"

#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* Roles that do nothing without one of these properties. */
static const struct {
    const char *role;
    const char *needs[2];
} needy_roles[] = {
    {"room", {"music", "camera_height"}}, {"hint", {"says", "says"}},
    {"door", {"level", "level"}},         {"piece", {"needs", "needs"}},
    {"portal", {"door", "door"}},
};

static const char *const undrawn_roles[] = {"start", "sun", "shot", "pit", "checkpoint", "goal"};

/* The role that the name's first word is, or NULL. `rest` is what follows that word. */
static const Role *role_of_name(const char *name, const char **rest)
{
    char word[OPTION_TEXT_MAX_BYTES];
    *rest = name + strspn(name, LETTERS);
    text_format(word, sizeof word, "%.*s", (int)(*rest - name), name);
    return romp_role_named(word);
}

/* Modellers number their copies as "star.002", "star_002", "Star 3", "star (3)" or "Star003". */
static bool is_copy_number(const char *rest)
{
    const char *after = rest + strspn(rest, "0123456789_- ()");
    return *after == '\0' || *after == '.';
}

bool romp_role_find(const char *name, const json_t *properties, const Role **role, Error *error)
{
    if (json_object_get(properties, "romp")) {
        const char *wanted = json_get_text(properties, "romp", "");
        *role = romp_role_named(wanted);
        return *role ||
               error_fail(error, "the property 'romp' is '%s', which is not a role", wanted);
    }
    const char *rest = NULL;
    *role = role_of_name(name, &rest);
    if (!is_copy_number(rest)) {
        *role = NULL;
    }
    return true;
}

/* The property that it lacks, if it would do nothing in this role; or else NULL. */
static const char *what_role_lacks(const Role *role, const Node *node)
{
    for (size_t i = 0; i < COUNT_OF(needy_roles); i++) {
        const char *const *needs = needy_roles[i].needs;
        if (role == romp_role_named(needy_roles[i].role) &&
            !json_object_get(node->properties, needs[0]) &&
            !json_object_get(node->properties, needs[1])) {
            return needs[0];
        }
    }
    return NULL;
}

static bool is_undrawn(const Role *role)
{
    for (size_t i = 0; i < COUNT_OF(undrawn_roles); i++) {
        if (role == romp_role_named(undrawn_roles[i])) {
            return true;
        }
    }
    return false;
}

const Role *romp_role_confirm(const GltfFile *file, const Role *role, const Node *node)
{
    const char *rest = NULL;
    const Role *suggested = role_of_name(node->name, &rest);
    if (!suggested || json_object_get(node->properties, "romp")) {
        return role;
    }
    const char *word = romp_role_name(suggested);
    if (!role) {
        warn_user(file->warnings,
                  "%s: node '%s' is only scenery; if it is a %s, name it '%s.%s', and if not, "
                  "give it the property romp = scenery",
                  file->path, node->name, word, word, rest + strspn(rest, "_- "));
        return NULL;
    }
    const char *lack = node->facet_count > 0 ? what_role_lacks(role, node) : NULL;
    if (lack) {
        warn_user(file->warnings,
                  "%s: node '%s' is only scenery, since as a %s it would need the property '%s'",
                  file->path, node->name, word, lack);
        return NULL;
    }
    /* The manual spells a role in small letters, so a maker who did likewise meant it. */
    bool is_as_in_manual = strncmp(node->name, word, strlen(word)) == 0;
    if (node->facet_count > 0 && is_undrawn(role) && !is_as_in_manual) {
        warn_user(file->warnings,
                  "%s: node '%s' is taken as a %s, so its mesh is not drawn; give it the property "
                  "romp = %s or romp = scenery to say which is meant",
                  file->path, node->name, word, word);
    }
    return role;
}
