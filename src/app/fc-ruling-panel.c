#include "fc-ruling-panel.h"

#include "fc-chart.h"
#include "fc-plain-text.h"
#include "fc-reaction.h"
#include "fc-ruling-lists.h"
#include "fc-situation-form.h"
#include "fc-summary.h"

#include <glib/gi18n.h>

#define N_CARDS 3

struct _FcRulingPanel {
    FcPanel parent_instance;
    FcText *headline;
    GtkStack *summary;
    FcText *hint;
    GtkLabel *figure;
    GtkLabel *kind;
    FcText *detail;
    FcChart *chart;
    GtkWidget *cards;
    FcForm *situation;
    GtkWidget *jump_buttons;
    GtkToggleButton *miss_button;
    FcRows *outcomes;
    FcRows *approaches;
    FcRows *checks;
    FcRows *underneath;
    FcRows *reactions;
    FcRows *working;
    FcRows *other_rules;
    FcForm *options;
    FcForm *jump_rules;
    FcRows *advice;

    GtkLabel *card_values[N_CARDS];
    GtkLabel *card_captions[N_CARDS];
    FcVerdict *miss;
};

G_DEFINE_FINAL_TYPE(FcRulingPanel, fc_ruling_panel, FC_TYPE_PANEL)

static void show_card(FcRulingPanel *self, int card, const char *caption, FcPhrase value,
                      gboolean alarming)
{
    fc_label_update(self->card_captions[card], caption);
    fc_label_update(self->card_values[card], value.text);
    fc_widget_set_class(GTK_WIDGET(self->card_values[card]), "error", alarming);
}

static void show_cards(FcRulingPanel *self, const FcVerdict *verdict)
{
    const FcHarm *harm = &verdict->odds->harm[0];
    const char *drops =
        fc_creature_hp(verdict->creature) > 0 ? _("drops to 0 HP") : _("already down");
    if (verdict->kind == FC_VERDICT_FALL) {
        show_card(self, 0, drops, fc_chance_text(harm->zero_hp), harm->zero_hp.possible);
        show_card(self, 1, _("killed outright"), fc_chance_text(harm->killed),
                  harm->killed.possible);
        show_card(self, 2, _("lands prone"), fc_chance_text(harm->prone), FALSE);
        return;
    }
    const char *aim = verdict->kind == FC_VERDICT_CLAMBER        ? _("gets up")
                      : verdict->jump_facts.kind == FC_JUMP_HIGH ? _("reaches it")
                                                                 : _("gets across");
    show_card(self, 0, aim, fc_chance_text(fc_verdict_success(verdict)), FALSE);
    show_card(self, 1, _("average damage"), fc_mean_text(harm->mean), FALSE);
    show_card(self, 2, drops, fc_chance_text(harm->zero_hp), harm->zero_hp.possible);
}

static const char *hint_for(const FcVerdict *verdict)
{
    switch (verdict->place.state) {
    case FC_STATE_STANDING:
        if (verdict->creature->conditions & FC_CONDITION_DEAD)
            return _("It is dead.");
        if (fc_creature_hp(verdict->creature) == 0)
            return _("It is down. It can still be dragged into a fall.");
        return _("Drag it into the air, or type a height, for a fall.\n\nDrag its green handle to "
                 "a ledge, or upward, for a jump.");
    case FC_STATE_HELD:
        return _("It falls once it loses its support.");
    case FC_STATE_CLINGING:
        return _("It does not fall until it lets go.");
    default:
        return _("There is no block below it to land on.");
    }
}

static const char *kind_of(const FcVerdict *verdict)
{
    if (verdict->kind == FC_VERDICT_FALL && verdict->fall.onto->hazard.count)
        return verdict->fall_facts.dice.count ? _("bludgeoning and hazard") : _("hazard");
    if (verdict->kind == FC_VERDICT_FALL)
        return verdict->fall_facts.dice.count ? _("bludgeoning") : "";
    if (verdict->jump_facts.approach == FC_APPROACH_AUTO)
        return "";
    return verdict->jump_facts.approach == FC_APPROACH_GRAB ? _("to grab the edge")
                                                            : _("to clear it");
}

static void show_summary(FcRulingPanel *self, const FcVerdict *verdict)
{
    g_autofree char *headline = fc_summary_headline(verdict);
    g_autofree char *detail = fc_summary_detail(verdict);
    FcPhrase figure = fc_summary_figure(verdict);
    g_autofree char *bounded = fc_shortened(headline, 90);
    fc_text_set(self->headline, bounded);
    gtk_stack_set_visible_child_name(self->summary, verdict->odds ? "ruling" : "hint");
    if (!verdict->odds) {
        fc_text_set(self->hint, verdict->kind == FC_VERDICT_JUMP ? detail : hint_for(verdict));
        return;
    }
    fc_label_update(self->figure, figure.text);
    fc_widget_set_class(GTK_WIDGET(self->figure), "long", g_utf8_strlen(figure.text, -1) > 6);
    fc_label_update(self->kind, kind_of(verdict));
    gtk_widget_set_visible(GTK_WIDGET(self->kind), *kind_of(verdict) != '\0');
    fc_text_set(self->detail, detail);
    fc_widget_set_class(GTK_WIDGET(self->detail), "detail", g_utf8_strlen(detail, -1) > 26);
    gtk_widget_set_visible(GTK_WIDGET(self->chart),
                           verdict->kind != FC_VERDICT_JUMP || verdict->jump_facts.check);
    fc_chart_show(self->chart, verdict);
    show_cards(self, verdict);
}

static void offer_options(FcRulingPanel *self, const FcVerdict *verdict)
{
    const FcCreature *creature = verdict->creature;
    gboolean falls = verdict->kind == FC_VERDICT_FALL;
    gboolean may_fall = falls || fc_verdict_crosses_gap(verdict) || verdict->jump.rise < 0;
    gboolean is_zyraen =
        verdict->kind == FC_VERDICT_JUMP && verdict->rules.jump == FC_JUMP_RULES_ZYRAEN;
    fc_form_offer(self->options, "creature.reaction", may_fall);
    fc_form_offer(self->options, "creature.feather_fall", may_fall && !falls);
    fc_form_offer(self->options, "creature.spends_action",
                  falls && fc_fall_forgoes_landing(&verdict->fall));
    fc_form_offer(self->options, "creature.spend_ki",
                  may_fall && fc_reaction_takes_ki(&verdict->rules, &creature->stats));
    fc_form_offer(self->options, "creature.fallen", creature->fallen > 0);
    fc_form_offer(self->options, "creature.support",
                  falls && creature->stats.fly_speed == 0 && creature->support == FC_SUPPORT_NONE);
    fc_form_offer(self->options, "creature.jump.skill", is_zyraen);
    fc_form_offer(self->options, "creature.jump.dc_adjust", verdict->jump_facts.check != NULL);
    fc_form_offer(self->jump_rules, "rules.jump", verdict->kind == FC_VERDICT_JUMP);
    fc_form_offer(self->jump_rules, "rules.acrobatics_penalty",
                  is_zyraen && creature->jump.skill == FC_TEST_ACROBATICS);
    fc_form_offer(self->jump_rules, "rules.near_miss",
                  verdict->jump_facts.approach == FC_APPROACH_CLEAR);
    fc_form_offer(self->jump_rules, "rules.mercy", fc_verdict_crosses_gap(verdict));
}

static void show_forms(FcRulingPanel *self, const FcVerdict *verdict)
{
    const FcSettings *settings = verdict->scene->settings;
    FcSituation situation = fc_situation_of(verdict);
    fc_form_offer_situation(self->situation, verdict);
    offer_options(self, verdict);
    fc_form_show(self->situation, &situation, settings->units, verdict->creature->id);
    fc_form_show(self->options, &situation, settings->units, verdict->creature->id);
    fc_form_show(self->jump_rules, settings, settings->units, NULL);
    gtk_widget_set_visible(self->jump_buttons, verdict->place.state == FC_STATE_STANDING);
}

static void refresh(gpointer panel, FcEditor *editor)
{
    FcRulingPanel *self = panel;
    const FcVerdict *verdict = fc_editor_get_verdict(editor);
    if (!verdict)
        return;
    gboolean has_miss = verdict->odds && verdict->jump.floor;
    if (!has_miss || (self->miss && !g_str_equal(self->miss->creature->id, verdict->creature->id)))
        gtk_toggle_button_set_active(self->miss_button, FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self->miss_button), has_miss);
    g_clear_pointer(&self->miss, fc_verdict_unref);
    if (gtk_toggle_button_get_active(self->miss_button))
        self->miss = fc_verdict_new_for_miss(verdict);

    const FcVerdict *shown = self->miss ? self->miss : verdict;
    show_summary(self, shown);
    show_forms(self, verdict);
    fc_list_outcomes(self->outcomes, shown);
    fc_list_approaches(self->approaches, shown);
    fc_list_checks(self->checks, self->underneath, shown, fc_editor_is_previewing(editor));
    fc_list_reactions(self->reactions, shown);
    fc_list_working(self->working, shown);
    fc_list_other_rules(self->other_rules, shown);
    fc_list_advice(self->advice, shown);
}

const FcVerdict *fc_ruling_panel_get_verdict(FcRulingPanel *self)
{
    return self->miss && gtk_widget_get_mapped(GTK_WIDGET(self))
               ? self->miss
               : fc_editor_get_verdict(fc_panel_get_editor(self));
}

void fc_ruling_panel_focus_first_field(FcRulingPanel *self)
{
    GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->situation));
    while (!gtk_widget_get_visible(row))
        row = gtk_widget_get_next_sibling(row);
    fc_field_row_focus(FC_FIELD_ROW(row));
}

static void fc_ruling_panel_finalize(GObject *object)
{
    g_clear_pointer(&FC_RULING_PANEL(object)->miss, fc_verdict_unref);
    G_OBJECT_CLASS(fc_ruling_panel_parent_class)->finalize(object);
}

static void fc_ruling_panel_class_init(FcRulingPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = fc_ruling_panel_finalize;
    FC_PANEL_CLASS(class)->refresh = refresh;
    g_type_ensure(FC_TYPE_CHART);
    gtk_widget_class_set_template_from_resource(widget_class, FC_UI("ruling-panel"));
    gtk_widget_class_bind_template_child(widget_class, FcRulingPanel, headline);
    gtk_widget_class_bind_template_child(widget_class, FcRulingPanel, summary);
    gtk_widget_class_bind_template_child(widget_class, FcRulingPanel, hint);
    gtk_widget_class_bind_template_child(widget_class, FcRulingPanel, figure);
    gtk_widget_class_bind_template_child(widget_class, FcRulingPanel, kind);
    gtk_widget_class_bind_template_child(widget_class, FcRulingPanel, detail);
    gtk_widget_class_bind_template_child(widget_class, FcRulingPanel, chart);
    gtk_widget_class_bind_template_child(widget_class, FcRulingPanel, cards);
    gtk_widget_class_bind_template_child(widget_class, FcRulingPanel, situation);
    gtk_widget_class_bind_template_child(widget_class, FcRulingPanel, jump_buttons);
    gtk_widget_class_bind_template_child(widget_class, FcRulingPanel, miss_button);
    gtk_widget_class_bind_template_child(widget_class, FcRulingPanel, outcomes);
    gtk_widget_class_bind_template_child(widget_class, FcRulingPanel, approaches);
    gtk_widget_class_bind_template_child(widget_class, FcRulingPanel, checks);
    gtk_widget_class_bind_template_child(widget_class, FcRulingPanel, underneath);
    gtk_widget_class_bind_template_child(widget_class, FcRulingPanel, reactions);
    gtk_widget_class_bind_template_child(widget_class, FcRulingPanel, working);
    gtk_widget_class_bind_template_child(widget_class, FcRulingPanel, other_rules);
    gtk_widget_class_bind_template_child(widget_class, FcRulingPanel, options);
    gtk_widget_class_bind_template_child(widget_class, FcRulingPanel, jump_rules);
    gtk_widget_class_bind_template_child(widget_class, FcRulingPanel, advice);
}

static void add_card(FcRulingPanel *self, int card)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                  "css-classes", (const char *[]){"boxed", "stat", NULL}, NULL);
    self->card_values[card] = g_object_new(GTK_TYPE_LABEL, "css-classes",
                                           (const char *[]){"title-3", "numeric", NULL}, NULL);
    self->card_captions[card] = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                             "css-classes", (const char *[]){"detail", NULL}, NULL);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->card_values[card]));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->card_captions[card]));
    gtk_box_append(GTK_BOX(self->cards), box);
}

static void fc_ruling_panel_init(FcRulingPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fc_stack_mute_hidden_pages(self->summary);
    for (int card = 0; card < N_CARDS; card++)
        add_card(self, card);
    fc_form_bind(self->situation, &fc_situation_schema, fc_panel_edit_situation, self);
    fc_form_bind(self->options, &fc_situation_schema, fc_panel_edit_situation, self);
    fc_form_bind(self->jump_rules, &fc_settings_schema, fc_panel_edit_settings, self);
    g_signal_connect_swapped(self->miss_button, "toggled", G_CALLBACK(fc_panel_refresh), self);
}
