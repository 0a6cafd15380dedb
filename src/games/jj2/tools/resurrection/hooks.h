/* hooks.h: Jazz² Resurrection's files as a family of the asset tools. */
#pragma once

#include "game_api/asset_tools.h"

extern const AssetTools resurrection_tools;

bool resurrection_extract(const ExtractJob *job, Error *error);
bool resurrection_convert(const ConvertJob *job, Writer *out, Error *error);

/* Gives the size of a container's sheets, and the processor time to unpack and to decode them. */
bool resurrection_measure(Bytes container, const Facts *facts, Error *error);

/* By its name, or by its first or last bytes. */
bool resurrection_is_container(const char *name, Bytes bytes);
