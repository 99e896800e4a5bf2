/* A verdict in few words. Users' names come out on one line, and as plain text, never markup. */
#pragma once

#include "fc-phrase.h"
#include "fc-verdict.h"

/* "Wizard falls 50 ft onto stone" */
char *fc_summary_headline(const FcVerdict *verdict);

/* The answer to read first: "5d6", "DC 25". Empty where nothing happens. */
FcPhrase fc_summary_figure(const FcVerdict *verdict);

/* What goes with the figure: "5 to 30, average 17.5", "2 squares 20, half a foot extra 5". */
char *fc_summary_detail(const FcVerdict *verdict);

/* "15% drops", "gets across 85.5%". Empty where nothing happens. */
FcPhrase fc_summary_stakes(const FcVerdict *verdict);

/* For the scene list: "50 ft up · 15% drops". */
char *fc_summary_brief(const FcVerdict *verdict);

/* "50 ft", or in a long fall "200 ft left of 1200 ft". */
FcPhrase fc_summary_height(const FcVerdict *fall);

/* Empty unless a jump to a lower ledge can hurt. */
FcPhrase fc_summary_landing_cost(const FcVerdict *jump);

/* For the canvas: "50 ft · 5d6 · 15% drops". NULL where there is nothing to say. */
char *fc_summary_label(const FcVerdict *verdict);

/* All that matters, on one line for a chat. */
char *fc_summary_line(const FcVerdict *verdict);

/* "prone, down". Empty where it has none. */
char *fc_conditions_text(const FcCreature *creature);

char *fc_harm_text(const FcHarm *harm);
char *fc_outcomes_text(const FcVerdict *jump);

/* "10 ft (2 squares) across, 2 ft up" */
char *fc_gap_text(const FcVerdict *jump);

/* "needs 8 or more" */
FcPhrase fc_needed_roll_text(const FcVerdict *jump);

/* "Large · 59 HP" */
char *fc_stats_text(const FcStats *stats);

/* A word for what a band of the step's check leads to. */
const char *fc_band_title(const FcVerdict *verdict, const FcStep *step, FcBand band);
