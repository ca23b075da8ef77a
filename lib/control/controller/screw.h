/* Rigid motions that turn about one fixed axis. */
#ifndef OSN_CONTROL_CONTROLLER_SCREW_H
#define OSN_CONTROL_CONTROLLER_SCREW_H

/* Turns about the third axis, then travels. Zero is no motion. */
typedef struct osn_screw {
    double travel[3], turn;
} osn_screw;

/* `first`, and then `second` from where that leads. */
osn_screw osn_screw_then(osn_screw first, osn_screw second);
osn_screw osn_screw_inverse(osn_screw motion);

/* A whole number of times, which may be negative. */
osn_screw osn_screw_repeat(osn_screw motion, double times);

/* Between a motion and the steady arc that makes it, whose travel is measured along the way. Arcs
 * can be weighted and summed, which motions cannot. */
osn_screw osn_screw_to_arc(osn_screw motion);
osn_screw osn_screw_from_arc(osn_screw arc);
osn_screw osn_arc_add(osn_screw sum, osn_screw arc, double weight);

#endif
