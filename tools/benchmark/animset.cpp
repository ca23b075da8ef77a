// The clips that Ossein plays, exact or packed.
#include "work.hpp"

#include <algorithm>

namespace {

void release_bytes(void *bytes) {
    osn_bytes_release(static_cast<osn_bytes *>(bytes));
    delete static_cast<osn_bytes *>(bytes);
}

size_t baked_bytes(osn_skeleton *skeleton) {
    osn_error error;
    need(osn_skeleton_commit(skeleton, &error), error);
    return osn_skeleton_baked_memory(skeleton);
}

// Of the clips that play, to compare with peers that are given no others.
size_t exact_bytes(const Work &work, const osn_skeleton *skeleton) {
    osn_error error;
    SkeletonPtr copy = own(osn_skeleton_clone(skeleton, nullptr, &error), error);
    size_t all = baked_bytes(copy.get());
    for (const Play &play : work.plays)
        osn_skeleton_remove_animation(copy.get(), play.clip.c_str());
    return all - baked_bytes(copy.get());
}

AnimsetPtr pack(const Work &work, osn_skeleton *skeleton, size_t &clip_bytes) {
    std::vector<const char *> names(work.plays.size());
    std::transform(work.plays.begin(), work.plays.end(), names.begin(),
                   [](const Play &play) { return play.clip.c_str(); });
    osn_pack_options options = {};
    options.only = names.data();
    options.only_count = names.size();
    osn_error error;
    auto bytes = std::make_unique<osn_bytes>();
    need(osn_skeleton_pack(skeleton, work.tolerance, &options, bytes.get(), &error), error);
    osn_packed_file file = {bytes->data, bytes->size, nullptr, release_bytes, bytes.release(), {}};
    AnimsetPtr animset(osn_animset_open(&file, nullptr, &error), osn_animset_release);
    need(animset != nullptr, error);
    clip_bytes = 0;
    for (size_t i = 0, each = 0;
         osn_clip_packing(osn_animset_clip(animset.get(), i), &each, nullptr); i++)
        clip_bytes += each;
    return animset;
}

} // namespace

AnimsetPtr make_animset(const Work &work, const Rules &rules, size_t &clip_bytes) {
    osn_error error;
    SkeletonPtr skeleton = own(osn_skeleton_clone(work.skeleton.get(), nullptr, &error), error);
    osn_animation_modes modes = {};
    modes.interpolation = work.spline ? OSN_INTERPOLATION_SPLINE : OSN_INTERPOLATION_LINEAR;
    modes.after_last = rules.wrap ? OSN_AFTER_LAST_WRAP : OSN_AFTER_LAST_HOLD;
    for (size_t i = osn_skeleton_animation_count(skeleton.get()); i--;)
        osn_animation_set_modes(osn_skeleton_animation(skeleton.get(), i), &modes);
    if (work.packed)
        return pack(work, skeleton.get(), clip_bytes);
    clip_bytes = exact_bytes(work, skeleton.get());
    osn_animset *animset = osn_skeleton_animset(skeleton.get(), &error);
    need(animset, error);
    return {osn_animset_retain(animset), osn_animset_release};
}
