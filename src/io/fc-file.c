#include "fc-file.h"

#include "fc-error.h"
#include "fc-plain-text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define MAX_LINKS 40
#define NEW_FILE_MODE 0666
#define PRIVATE_FOLDER_MODE 0700

static gboolean fail_with_errno(GError **error, int code)
{
    g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(code), g_strerror(code));
    return FALSE;
}

gboolean fc_file_check_size(gsize length, gsize limit, GError **error)
{
    return length <= limit ||
           fc_refuse_limit(error, _("the file is larger than the limit of %d MiB"),
                           (int)(limit / FC_MEBIBYTE));
}

GBytes *fc_file_read(const char *path, gsize limit, GError **error)
{
    FILE *file = g_fopen(path, "rbe");
    if (!file) {
        fail_with_errno(error, errno);
        return NULL;
    }
    /* Pages that the file does not fill are never touched, so they cost nothing. */
    g_autofree char *contents = g_malloc(limit + 1);
    gsize length = fread(contents, 1, limit + 1, file);
    int code = ferror(file) ? errno : 0;
    (void)fclose(file);

    if (code)
        fail_with_errno(error, code);
    else if (fc_file_check_size(length, limit, error))
        return g_bytes_new_take(g_realloc(g_steal_pointer(&contents), length), length);
    return NULL;
}

/* Unlike realpath(), this also follows a link whose target is yet to be made. */
static char *follow_links(const char *path)
{
    char *current = g_strdup(path);
    for (int i = 0; i < MAX_LINKS; i++) {
        g_autofree char *target = g_file_read_link(current, NULL);
        if (!target)
            break;
        g_autofree char *folder = g_path_get_dirname(current);
        g_free(current);
        current =
            g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
    }
    return current;
}

gboolean fc_file_write(const char *path, const char *contents, gsize length, GError **error)
{
    g_autofree char *target = follow_links(path);
    GStatBuf old;
    gboolean exists = g_stat(target, &old) == 0;
    if (exists ? g_access(target, W_OK) != 0 : errno != ENOENT)
        return fail_with_errno(error, errno);
    if (exists && !S_ISREG(old.st_mode))
        return fc_refuse(error, _("it is not an ordinary file"));

    int mode = exists ? (int)(old.st_mode & ALLPERMS) : NEW_FILE_MODE;
    if (!g_file_set_contents_full(target, contents, (gssize)length,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  mode, error))
        return FALSE;
    if (exists)
        g_chmod(target, mode); /* the umask may have taken bits off */
    return TRUE;
}

char *fc_file_stamp(const char *path)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return NULL;
    return g_strdup_printf("%lld.%ld:%lld", (long long)status.st_mtim.tv_sec,
                           status.st_mtim.tv_nsec, (long long)status.st_size);
}

void fc_file_prefix_error(GError **error, const char *path)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autofree char *line = fc_plain_line(name);
    g_prefix_error(error, "%s: ", line);
}

char *fc_file_user_path(const char *name)
{
    char *path = g_build_filename(g_get_user_data_dir(), "fallcalc", name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, PRIVATE_FOLDER_MODE); /* a failure shows when the path is used */
    return path;
}

int fc_file_lock(const char *path, gboolean wait)
{
    int descriptor = g_open(path, O_RDWR | O_CREAT | O_CLOEXEC, NEW_FILE_MODE);
    if (descriptor >= 0 && flock(descriptor, LOCK_EX | (wait ? 0 : LOCK_NB)) != 0) {
        close(descriptor);
        return -1;
    }
    return descriptor;
}
