/* output.h: the one rule for every file that a command is told to write.
 *
 *  - An output never replaces a file that the command reads, even with --force.
 *  - A picture may replace a picture, and Warren's sound and video their like.
 *  - A run that is in the way of another is kept under a numbered name.
 *  - Anything else is replaced only with --force.
 *
 * A command lists its output flags in its Command. Files are told apart by identity and content,
 * not by name. The rule is applied before the command starts, again once its inputs are open, and
 * last as each file takes its name, because a game reads some of its files late.
 */
#pragma once

#include "app/cli/command.h"

/* clang-format off */
#define FLAG_FORCE {"force", NULL, "Replace what is already there", 'f'}
/* clang-format on */

/* Puts the rule in force for the rest of the process. Prints any refusal. */
ExitStatus outputs_guard(const Arguments *arguments);

/* Applies the rule again, with what has been read since. */
bool outputs_check(Error *error);

/* Raw video has no signature, so it is known by being a whole number of these frames. */
void outputs_expect_frames(size_t frame_bytes);
