/* Every dialog that later versions of GTK and libadwaita replace, in one place. */
#pragma once

#include <adwaita.h>

typedef enum {
    FC_FILES_SCENE,
    FC_FILES_JSON,
    FC_FILES_PNG,
    FC_FILES_PDF,
} FcFileKind;

/* The path is NULL if the user cancels. */
typedef void (*FcPathFunc)(gpointer parent, const char *path, gpointer data);

void fc_choose_file_to_open(GtkWindow *parent, const char *title, FcFileKind kind,
                            FcPathFunc chosen, gpointer data);

/* The name has no extension. `near` is a file in the folder to start from, or NULL. */
void fc_choose_file_to_save(GtkWindow *parent, const char *title, FcFileKind kind, const char *name,
                            const char *near, FcPathFunc chosen, gpointer data);

typedef enum {
    FC_ANSWER_CANCEL,
    FC_ANSWER_DESTRUCTIVE,
    FC_ANSWER_SUGGESTED,
} FcAnswer;

typedef void (*FcAnswerFunc)(gpointer parent, FcAnswer answer, gpointer data);

/* All texts are plain. Either answer's label may be NULL. */
void fc_ask(GtkWindow *parent, const char *heading, const char *body, const char *destructive,
            const char *suggested, FcAnswerFunc answered, gpointer data);

/* The details, which may be NULL, are lines that can be scrolled and copied. */
void fc_tell(GtkWindow *parent, const char *heading, const char *body, const GPtrArray *details);

/* Nothing where there are none. */
void fc_tell_misspellings(GtkWindow *parent, const GPtrArray *warnings);
void fc_show_about(GtkWindow *parent);

/* In whichever program the desktop has for it. */
void fc_show_file(GtkWindow *parent, const char *path);
