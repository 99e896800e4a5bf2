#include "fc-canvas-private.h"

#include <math.h>

#define DRAG_THRESHOLD 4
#define SCROLL_MARGIN 6
#define SCROLL_PER_SECOND 9.0
#define FASTEST_OVERSHOOT 160
#define ZOOM_PER_NOTCH 1.25
#define PIXELS_PER_NOTCH 50

/* Window managers often take Alt for themselves, so Shift frees a drag too. */
#define FREEING_KEYS (GDK_SHIFT_MASK | GDK_ALT_MASK)
#define EXTENDING_KEYS (GDK_SHIFT_MASK | GDK_CONTROL_MASK)

static FcHit hit_at(FcCanvas *self, graphene_point_t point)
{
    return fc_hit_test(self->editor, &self->view, point.x, point.y);
}

static void move_drag(FcCanvas *self)
{
    fc_drag_move(self->drag, &self->view, self->pointer.x, self->pointer.y,
                 !(self->modifiers & FREEING_KEYS));
    if (fc_drag_get_sketch(self->drag).kind != FC_SKETCH_NONE)
        gtk_widget_queue_draw(GTK_WIDGET(self));
}

static double overshoot(double at, int start, int end)
{
    double past = at - CLAMP(at, start + SCROLL_MARGIN, end - SCROLL_MARGIN);
    return past == 0 ? 0 : copysign(MIN(fabs(past) + 15, FASTEST_OVERSHOOT), past);
}

static gboolean on_scroll_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    FcCanvas *self = FC_CANVAS(widget);
    double right = overshoot(self->pointer.x, fc_view_ruler_width(&self->view), self->view.width);
    double down = overshoot(self->pointer.y, 0, self->view.height);
    if (!self->drag || (right == 0 && down == 0)) {
        self->scroll_tick = 0;
        return G_SOURCE_REMOVE;
    }
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double seconds =
        self->scrolled_at ? MIN((double)(now - self->scrolled_at) / G_USEC_PER_SEC, 0.1) : 0;
    self->scrolled_at = now;
    fc_view_pan(&self->view, right * SCROLL_PER_SECOND * seconds,
                down * SCROLL_PER_SECOND * seconds);
    fc_canvas_view_chosen(self);
    move_drag(self);
    return G_SOURCE_CONTINUE;
}

static void end_press(FcCanvas *self)
{
    g_clear_pointer(&self->drag, fc_drag_free);
    self->press = FC_PRESS_NONE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

gboolean fc_canvas_cancel_drag(FcCanvas *self)
{
    if (!self->drag)
        return FALSE;
    fc_drag_cancel(self->drag);
    end_press(self);
    return TRUE;
}

static void on_press(GtkGestureDrag *gesture, double x, double y, FcCanvas *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->pressed_at = self->pointer = (graphene_point_t){(float)x, (float)y};
    self->press = FC_PRESS_WAITING;
}

static void start_drag(FcCanvas *self, guint button)
{
    FcHit hit = hit_at(self, self->pressed_at);
    if (button != GDK_BUTTON_PRIMARY || self->space_held || hit.kind == FC_HIT_RULER ||
        self->audience == FC_AUDIENCE_PLAYERS) {
        self->press = FC_PRESS_PANNING;
        return;
    }
    if (self->tool == FC_TOOL_SELECT && hit.kind == FC_HIT_CREATURE &&
        !fc_selection_has(fc_editor_get_selection(self->editor), hit.id))
        fc_editor_select_creature(self->editor, hit.id);
    self->press = FC_PRESS_DRAGGING;
    self->drag = fc_drag_new(self->editor, self->tool, hit,
                             fc_view_unproject(&self->view, self->pressed_at.x, self->pressed_at.y),
                             (self->modifiers & EXTENDING_KEYS) != 0);
}

static void on_drag(GtkGestureDrag *gesture, double right, double down, FcCanvas *self)
{
    graphene_point_t pointer = {self->pressed_at.x + (float)right,
                                self->pressed_at.y + (float)down};
    self->modifiers = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));
    if (self->press == FC_PRESS_WAITING && hypot(right, down) >= DRAG_THRESHOLD) {
        self->pointer = self->pressed_at;
        start_drag(self, gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)));
    }
    if (self->press == FC_PRESS_PANNING) {
        fc_view_pan(&self->view, self->pointer.x - pointer.x, self->pointer.y - pointer.y);
        fc_canvas_view_chosen(self);
    }
    self->pointer = pointer;
    if (self->press != FC_PRESS_DRAGGING)
        return;
    move_drag(self);
    if (!self->scroll_tick) {
        self->scrolled_at = 0;
        self->scroll_tick =
            gtk_widget_add_tick_callback(GTK_WIDGET(self), on_scroll_tick, NULL, NULL);
    }
}

static void click(FcCanvas *self, guint button)
{
    FcHit hit = hit_at(self, self->pressed_at);
    gboolean for_menu = button == GDK_BUTTON_SECONDARY;
    if (hit.kind == FC_HIT_CREATURE && self->modifiers & EXTENDING_KEYS)
        fc_editor_toggle_creature(self->editor, hit.id);
    else if (hit.kind == FC_HIT_CREATURE &&
             !(for_menu && fc_selection_has(fc_editor_get_selection(self->editor), hit.id)))
        fc_editor_select_creature(self->editor, hit.id);
    else if (hit.kind == FC_HIT_BLOCK || hit.kind == FC_HIT_SKY)
        fc_editor_select(self->editor, NULL, hit.id);
    if (for_menu)
        fc_canvas_offer_menu(self, self->pressed_at.x, self->pressed_at.y);
}

static void on_release(GtkGestureDrag *gesture, double right, double down, FcCanvas *self)
{
    guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
    gboolean drew = self->drag && self->tool != FC_TOOL_SELECT && self->tool != FC_TOOL_RULER;
    self->modifiers = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));
    if (self->press == FC_PRESS_WAITING && self->audience == FC_AUDIENCE_GM &&
        button != GDK_BUTTON_MIDDLE)
        click(self, button);
    else if (self->drag)
        fc_drag_finish(self->drag);
    end_press(self);
    if (drew)
        g_signal_emit_by_name(self, "tool-done");
}

static void on_cancel(FcCanvas *self)
{
    fc_canvas_cancel_drag(self);
    self->press = FC_PRESS_NONE;
}

static void on_motion(FcCanvas *self, double x, double y)
{
    if (self->press != FC_PRESS_NONE)
        return;
    self->pointer = (graphene_point_t){(float)x, (float)y};
    if (self->tool == FC_TOOL_SELECT && self->audience == FC_AUDIENCE_GM)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                        fc_hit_cursor(hit_at(self, self->pointer)));
}

/* A wheel zooms, as on a map, and two fingers pan. */
static gboolean on_scroll(GtkEventControllerScroll *controller, double right, double down,
                          FcCanvas *self)
{
    GdkModifierType keys =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
    gboolean is_wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
    double pixels = is_wheel ? PIXELS_PER_NOTCH : 1;
    if (keys & GDK_CONTROL_MASK || (is_wheel && !(keys & GDK_SHIFT_MASK) && right == 0))
        fc_view_zoom(&self->view, pow(ZOOM_PER_NOTCH, -down * pixels / PIXELS_PER_NOTCH),
                     self->pointer.x, self->pointer.y);
    else
        fc_view_pan(&self->view, right * pixels, down * pixels);
    fc_canvas_view_chosen(self);
    if (self->drag)
        move_drag(self);
    return TRUE;
}

static void on_pinch_begin(FcCanvas *self)
{
    on_cancel(self);
    self->pinch_scale = self->view.scale;
}

static void on_pinch(GtkGestureZoom *gesture, double factor, FcCanvas *self)
{
    double x = 0;
    double y = 0;
    gtk_gesture_get_bounding_box_center(GTK_GESTURE(gesture), &x, &y);
    fc_view_zoom(&self->view, self->pinch_scale * factor / self->view.scale, x, y);
    fc_canvas_view_chosen(self);
}

void fc_canvas_add_pointer_input(FcCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_release), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(on_cancel), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
    gtk_widget_add_controller(widget, motion);

    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(widget, scroll);

    GtkGesture *pinch = gtk_gesture_zoom_new();
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
    g_signal_connect(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(pinch));
}
