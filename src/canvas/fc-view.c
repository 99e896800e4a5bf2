#include "fc-view.h"

#include <math.h>

#define MIN_SCALE (200.0 / FC_MAX_HEIGHT)
#define MAX_SCALE (160.0 / FC_FOOT)
#define MAX_FITTED_SCALE (28.0 / FC_FOOT)
#define FAR_PIXELS 20000

/* Room for the tool bar, and for the names above the highest tokens. */
#define FIT_TOP 116
/* And for the zoom buttons and a toast, below the lowest ones. */
#define FIT_BOTTOM 64

float fc_view_x(const FcView *view, double x)
{
    return (float)CLAMP(view->width / 2.0 + (x - view->centre.x) * view->scale, -FAR_PIXELS,
                        FAR_PIXELS);
}

float fc_view_y(const FcView *view, double y)
{
    return (float)CLAMP(view->height / 2.0 - (y - view->centre.y) * view->scale, -FAR_PIXELS,
                        FAR_PIXELS);
}

graphene_point_t fc_view_point(const FcView *view, FcPoint point)
{
    return (graphene_point_t){fc_view_x(view, point.x), fc_view_y(view, point.y)};
}

graphene_rect_t fc_view_rect(const FcView *view, FcBox box)
{
    float left = roundf(fc_view_x(view, box.left));
    float top = roundf(fc_view_y(view, box.top));
    return (graphene_rect_t){{left, top},
                             {MAX(1, roundf(fc_view_x(view, box.right)) - left),
                              MAX(1, roundf(fc_view_y(view, box.bottom)) - top)}};
}

FcPoint fc_view_unproject(const FcView *view, double x, double y)
{
    return (FcPoint){view->centre.x + (x - view->width / 2.0) / view->scale,
                     view->centre.y - (y - view->height / 2.0) / view->scale};
}

FcBox fc_view_box(const FcView *view, double margin)
{
    FcPoint first = fc_view_unproject(view, -margin, -margin);
    FcPoint last = fc_view_unproject(view, view->width + margin, view->height + margin);
    return fc_box_between(fc_length_snap(first.x, 1), fc_length_snap(first.y, 1),
                          fc_length_snap(last.x, 1), fc_length_snap(last.y, 1));
}

int fc_view_ruler_width(const FcView *view)
{
    FcBox box = fc_view_box(view, 0);
    int usual = MAX(ABS(box.top), ABS(box.bottom)) >= FC_FEET(1000) ? 68 : 46;
    return (int)(usual * (1 + view->text_growth));
}

static void keep_centre_in_bounds(FcView *view)
{
    view->centre.x = CLAMP(view->centre.x, -FC_MAX_COORDINATE, FC_MAX_COORDINATE);
    view->centre.y = CLAMP(view->centre.y, -FC_MAX_COORDINATE, FC_MAX_COORDINATE);
}

void fc_view_pan(FcView *view, double right_pixels, double down_pixels)
{
    view->centre.x += right_pixels / view->scale;
    view->centre.y -= down_pixels / view->scale;
    keep_centre_in_bounds(view);
}

void fc_view_zoom(FcView *view, double factor, double x, double y)
{
    FcPoint before = fc_view_unproject(view, x, y);
    view->scale = CLAMP(view->scale * factor, MIN_SCALE, MAX_SCALE);
    FcPoint after = fc_view_unproject(view, x, y);
    view->centre.x += before.x - after.x;
    view->centre.y += before.y - after.y;
    keep_centre_in_bounds(view);
}

void fc_view_fit(FcView *view, FcBox box)
{
    view->centre = (FcPoint){(box.left + box.right) / 2.0, (box.bottom + box.top) / 2.0};
    double tall =
        MAX(view->height - FIT_TOP - FIT_BOTTOM, 1) / (double)MAX(box.top - box.bottom, 1);
    view->scale = CLAMP(tall, MIN_SCALE, MAX_FITTED_SCALE);
    int ruler = fc_view_ruler_width(view);
    double wide = MAX(view->width - ruler, 1) / (double)MAX(box.right - box.left, 1);
    view->scale = CLAMP(wide, MIN_SCALE, view->scale);

    /* Most spare height goes to the sky, where creatures get dragged. */
    double spare = view->height - FIT_TOP - FIT_BOTTOM - (box.top - box.bottom) * view->scale;
    fc_view_pan(view, -ruler / 2.0, (FIT_BOTTOM - FIT_TOP) / 2.0 - MAX(spare, 0) * 0.2);
}

FcLength fc_view_step(const FcView *view, FcLength least, double pixels)
{
    static const int half_feet[] = {1,    2,    5,    10,    20,    40,    100,    200,    400,
                                    1000, 2000, 4000, 10000, 20000, 40000, 100000, 200000, 400000};
    FcLength step = least;
    for (size_t i = 0; i < G_N_ELEMENTS(half_feet) && step * view->scale < pixels; i++)
        step = MAX(least, half_feet[i] * FC_FOOT / 2);
    return step;
}
