/* new_layers.h: the layers that scripts make, and the order in which all are drawn.
 *
 * A new layer is one of the stage's spare ones. Its size is among its settings, and its tiles are
 * changes to the map, so all of it is state.
 */
#pragma once

#include "games/jj2/script/binding.h"

/* Whether a script that uses this row needs spare layers. */
bool jj2_script_row_makes_layers(const AsBinding *row);

/* One of the stage's layers, with the size that scripts see. Its `tiles` are not for reading. */
Jj2Layer jj2_script_layer_shape(const World *world, size_t layer);
