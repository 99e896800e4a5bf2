/* Which part of a scene a picture shows. Scene lengths point up, and pixels down. */
#pragma once

#include "fc-arc.h"

#include <graphene.h>

typedef struct {
    FcPoint centre;
    double scale; /* pixels for each unit of length */
    int width;
    int height;
    double text_growth; /* how much larger than usual its text is: 0.3 for 130% */
} FcView;

/* Far outside the picture, pixels are pulled in to where a float still holds them. */
float fc_view_x(const FcView *view, double x);
float fc_view_y(const FcView *view, double y);
graphene_point_t fc_view_point(const FcView *view, FcPoint point);
graphene_rect_t fc_view_rect(const FcView *view, FcBox box);

FcPoint fc_view_unproject(const FcView *view, double x, double y);

/* What is in the picture, and this many pixels around it. */
FcBox fc_view_box(const FcView *view, double margin);

int fc_view_ruler_width(const FcView *view);

void fc_view_pan(FcView *view, double right_pixels, double down_pixels);
void fc_view_zoom(FcView *view, double factor, double x, double y);
void fc_view_fit(FcView *view, FcBox box);

/* The least round length, from the given one up, that is at least this many pixels long. */
FcLength fc_view_step(const FcView *view, FcLength least, double pixels);
