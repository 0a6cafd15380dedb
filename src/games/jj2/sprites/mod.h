/* mod.h: sprites and sounds that a mod brings as loose files, in place of a library's.
 *
 * The files are named as `warren extract` names them: jazz-stand.png, with or without its sheet
 * jazz-stand.json, or jazz-pain-1.wav. One that cannot be read is a warning, and counts as absent.
 */
#pragma once

#include "games/jj2/sprites/library_source.h"

/* Each gives the mod's version if there is one, and otherwise `original`, which may be NULL. */
const Jj2Animation *jj2_mod_animation(const Jj2LibraryReader *reader, Jj2Sprite sprite,
                                      const Jj2Animation *original);
const Sample *jj2_mod_sample(const Jj2LibraryReader *reader, Jj2Sound sound,
                             const Sample *original);

/* What play can tell of a sprite. The rules know its frames, spots and masks; a script reads its
 * pixels too. */
typedef enum { JJ2_SEES_SHAPE, JJ2_SEES_PIXELS } Jj2SpriteUse;

/* The same for play. The mod's version is taken only if play could tell it from the library's, and
 * then its files are dependencies. So a run with a repainted sprite needs no mod to play back. */
const Jj2Animation *jj2_mod_animation_for_play(const Jj2LibraryReader *reader,
                                               const Jj2LibrarySource *library, Jj2Sprite sprite,
                                               const Jj2Animation *original, Jj2SpriteUse use);

/* Warns of each mod that has pictures or sounds whose names mean nothing. */
void jj2_mod_check_names(const Jj2LibraryReader *reader);
