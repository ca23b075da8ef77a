/* A user's program that needs both libossein and libossein-exchange. usage: export SKELETON OUT */
#include <ossein/exchange.h>

int main(int argc, char **argv) {
    osn_skeleton *skeleton = argc == 3 ? osn_skeleton_load(argv[1], NULL, NULL) : NULL;
    bool ok = skeleton && osn_gltf_save(skeleton, NULL, argv[2], NULL, NULL, NULL);
    osn_skeleton_release(skeleton);
    return !ok;
}
