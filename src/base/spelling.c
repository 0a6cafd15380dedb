#include "base/spelling.h"

#include "base/fix.h"

#include <string.h>

#define SEPARATORS "-_ "

/* Longer than any known name, so a name that is cut here matches none. */
enum { MAX_LETTERS = 63 };

static int fold(const char *name, char letters[MAX_LETTERS + 1])
{
    int length = 0;
    for (; *name && length < MAX_LETTERS; name++) {
        if (*name >= 'A' && *name <= 'Z') {
            letters[length++] = (char)(*name - 'A' + 'a');
        } else if (!strchr(SEPARATORS, *name)) {
            letters[length++] = *name;
        }
    }
    letters[length] = '\0';
    return length;
}

bool names_match(const char *a, const char *b)
{
    char first[MAX_LETTERS + 1];
    char second[MAX_LETTERS + 1];
    return fold(a, first) == fold(b, second) && strcmp(first, second) == 0;
}

/* Levenshtein's, where swapping two neighbours is one edit too. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int costs[MAX_LETTERS + 1][MAX_LETTERS + 1];
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int cost = i + j;
            if (i > 0 && j > 0) {
                int replaced = costs[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
                cost = int_min(replaced, int_min(costs[i - 1][j], costs[i][j - 1]) + 1);
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost = int_min(cost, costs[i - 2][j - 2] + 1);
            }
            costs[i][j] = cost;
        }
    }
    return costs[a_length][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *known)
{
    enum { SHORTEST_PART = 3, LETTERS_PER_EDIT = 3 };
    char typed[MAX_LETTERS + 1];
    char letters[MAX_LETTERS + 1];
    int typed_length = fold(suggestion->typed, typed);
    int length = fold(known, letters);
    int distance = edit_distance(typed, typed_length, letters, length);
    /* "spring" is many edits from "red-spring", and still a good guess at it. */
    bool is_part = int_min(typed_length, length) >= SHORTEST_PART &&
                   (strstr(letters, typed) || strstr(typed, letters));
    bool is_near = is_part || distance <= int_max(typed_length / LETTERS_PER_EDIT, 1);
    if (is_near && typed_length > 0 && (!suggestion->nearest || distance < suggestion->distance)) {
        suggestion->nearest = known;
        suggestion->distance = distance;
    }
}
