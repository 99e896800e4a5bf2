#pragma once

#include <glib.h>

#define FC_MEBIBYTE ((gsize)1024 * 1024)
#define FC_MAX_SCENE_BYTES (16 * FC_MEBIBYTE)
#define FC_MAX_IMPORT_BYTES (64 * FC_MEBIBYTE)

gboolean fc_file_check_size(gsize length, gsize limit, GError **error);

GBytes *fc_file_read(const char *path, gsize limit, GError **error);

/* Replaces the file all at once or not at all. A symbolic link to it and its permissions stay. */
gboolean fc_file_write(const char *path, const char *contents, gsize length, GError **error);

/* Differs once anything has changed the file. NULL where there is none. */
char *fc_file_stamp(const char *path);

/* Puts the file's name before the message. */
void fc_file_prefix_error(GError **error, const char *path);

/* A path in the user's data folder for FallCalc, whose folders are made if need be. */
char *fc_file_user_path(const char *name);

/* Holds a lock for as long as the returned descriptor is open. -1 if it cannot be had. */
int fc_file_lock(const char *path, gboolean wait);
