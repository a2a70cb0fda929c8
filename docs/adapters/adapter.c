/* Connects C collision code to `sepaxis check`. Copy it and change `collide` and `answer`.
 *
 *     cc -std=c99 adapter.c -o adapter -lm
 *     sepaxis check --command ./adapter
 */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST_POINTS 64

typedef struct { double x, y; } Vec;

/* A circle has one point, and a ray two: its origin and its tip. */
typedef struct { Vec points[MOST_POINTS]; int count; double radius; } Shape;

static void project(const Shape *shape, Vec axis, double *low, double *high) {
    *low = HUGE_VAL;
    *high = -HUGE_VAL;
    for (int i = 0; i < shape->count; i++) {
        double along = shape->points[i].x * axis.x + shape->points[i].y * axis.y;
        if (along < *low) *low = along;
        if (along > *high) *high = along;
    }
}

/* Whether two convex polygons meet. If so, normal * depth moves a out of b. */
static int collide(const Shape *a, const Shape *b, Vec *normal, double *depth) {
    const Shape *both[2] = {a, b};
    *depth = HUGE_VAL;
    for (int s = 0; s < 2; s++) {
        for (int i = 0; i < both[s]->count; i++) {
            Vec p = both[s]->points[i], q = both[s]->points[(i + 1) % both[s]->count];
            double length = hypot(q.x - p.x, q.y - p.y);
            Vec axis = {(q.y - p.y) / length, (p.x - q.x) / length};
            double low_a, high_a, low_b, high_b;
            project(a, axis, &low_a, &high_a);
            project(b, axis, &low_b, &high_b);
            double back = high_a - low_b, forward = high_b - low_a;
            double push = back < forward ? back : forward, sign = back < forward ? -1 : 1;
            if (push < 0) return 0;
            if (push < *depth) {
                *depth = push;
                normal->x = sign * axis.x;
                normal->y = sign * axis.y;
            }
        }
    }
    return 1;
}

/* Prints one line. For a fraction, a time or a distance, that is printf("%.17g\n", value). */
static void answer(const Shape *a, const Shape *b, Vec motion) {
    Vec normal = {0, 0};
    double depth;
    (void)motion; /* Only --kind sweep has one. */
    if (collide(a, b, &normal, &depth))
        printf("[[%.17g, %.17g], %.17g]\n", normal.x, normal.y, depth);
    else
        puts("null");
}

/* Reads the numbers of the value after a key, up to the bracket that closes it. */
static Shape read_shape(char *line, const char *key) {
    Shape shape = {{{0, 0}}, 0, 0};
    double numbers[2 * MOST_POINTS];
    int count = 0, open = 0;
    char *at = strstr(line, key);
    if (at == NULL) return shape;
    for (at += strlen(key); *at != '\0' && count < 2 * MOST_POINTS;) {
        if (*at == '-' || (*at >= '0' && *at <= '9')) {
            numbers[count++] = strtod(at, &at);
            continue;
        }
        if (*at == '[' || *at == '{') open++;
        if ((*at == ']' || *at == '}') && --open == 0) break;
        at++;
    }
    shape.count = count / 2;
    for (int i = 0; i < shape.count; i++) {
        shape.points[i].x = numbers[2 * i];
        shape.points[i].y = numbers[2 * i + 1];
    }
    if (count % 2 == 1) shape.radius = numbers[count - 1]; /* It comes after the points. */
    return shape;
}

int main(void) {
    static char line[16384];
    while (fgets(line, sizeof line, stdin) != NULL) {
        Shape a = read_shape(line, "\"a\":"), b = read_shape(line, "\"b\":");
        Shape motion = read_shape(line, "\"motion\":");
        answer(&a, &b, motion.points[0]);
        fflush(stdout);
    }
    return 0;
}
