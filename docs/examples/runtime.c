/* Plays a packed clip with libossein-runtime alone. usage: runtime FILE.osn CLIP */
#include <ossein/runtime.h>

#include <stdio.h>

enum { MOST_BONES = 256, MOST_BYTES = 1 << 20 };

int main(int argc, char **argv) {
    /* A game has its own way to read or map a file. The clips play from these very bytes. */
    static unsigned char bytes[MOST_BYTES];
    FILE *stream = argc == 3 ? fopen(argv[1], "rb") : NULL;
    if (!stream) {
        fputs("usage: runtime FILE.osn CLIP\n", stderr);
        return 2;
    }
    osn_packed_file file = {
        .data = bytes, .size = fread(bytes, 1, sizeof bytes, stream), .name = argv[1]};
    fclose(stream);

    osn_error error;
    osn_animset *animset = osn_animset_open(&file, NULL, &error);
    osn_instance *hero = animset ? osn_instance_create_from(animset, NULL, &error) : NULL;
    osn_animset_release(animset); /* the instance keeps it */
    osn_controller *controller = hero ? osn_controller_create(hero, &error) : NULL;
    bool ok = controller && osn_controller_play(controller, argv[2], NULL, &error) &&
              osn_controller_advance(controller, 0.5f, &error);

    static osn_matrix matrices[MOST_BONES];
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    else if (!(ok = osn_instance_evaluate(hero, matrices, MOST_BONES) <= MOST_BONES))
        fprintf(stderr, "%s has more than %d bones\n", argv[1], MOST_BONES);
    else
        printf("after half a second the root is at z = %.2f\n", matrices[0].m[2][3]);
    osn_controller_destroy(controller);
    osn_instance_destroy(hero);
    return !ok;
}
