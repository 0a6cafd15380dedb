/* mp4.h: a stretch of a run as a finished video with sound, encoded by the ffmpeg on the PATH. */
#pragma once

#include "app/cli/render/video.h"

#define MP4_ENDING ".mp4"

/* As video_export, for a plan with no outputs of its own. Each pixel becomes a square of `zoom`. */
bool mp4_export(Run *run, const VideoPlan *plan, int32_t zoom, const char *path, Error *error);
