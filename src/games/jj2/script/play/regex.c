/* regex.c: globals. */
#include "games/jj2/script/binding.h"

static const AsBinding global_rows[] = {
    {"bool jjRegexIsValid(const string &in expression)"},
    {"bool jjRegexMatch(const string &in text, const string &in expression, bool ignoreCase = "
     "false)"},
    {"bool jjRegexMatch(const string &in text, const string &in expression, array<string> &out "
     "results, bool ignoreCase = false)"},
    {"string jjRegexReplace(const string &in text, const string &in expression, const string &in "
     "replacement, bool ignoreCase = false)"},
    {"bool jjRegexSearch(const string &in text, const string &in expression, bool ignoreCase = "
     "false)"},
    {"bool jjRegexSearch(const string &in text, const string &in expression, array<string> &out "
     "results, bool ignoreCase = false)"},
};

static const AsTable tables[] = {
    TABLE(NULL, global_rows),
};

const ScriptPart jj2_script_regex_part = {PART_TABLES(tables)};
