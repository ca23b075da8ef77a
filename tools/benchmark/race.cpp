#include "race.hpp"

#include "game.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <stdexcept>

namespace {

// The largest distance between results after a few frames, as a share of the model's size.
double disagreement(Runner &peer, const Work &work) {
    std::unique_ptr<Runner> ours = make_ossein(work, peer.rules);
    double size = 0, worst = 0;
    for (int frame = 0; frame < 3; frame++) {
        peer.frame();
        ours->frame();
    }
    for (size_t instance = 0; instance < work.instances; instance++) {
        std::vector<osn_vec3> got = peer.result(instance), want = ours->result(instance);
        for (size_t i = 0; i < want.size(); i++) {
            double distance = osn_vec3_length(osn_vec3_sub(got.at(i), want[i]));
            worst = std::isnan(distance) ? INFINITY : std::max(worst, distance);
            size = std::max<double>(size, osn_vec3_length(want[i]));
        }
    }
    return worst / size;
}

std::string bytes_text(size_t bytes) {
    return bytes ? std::to_string(bytes) : "-";
}

} // namespace

double time_runs(const Entrant &entrant, size_t runs) {
    clockid_t clock = entrant.wall_clock ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID;
    timespec start, end;
    clock_gettime(clock, &start);
    for (size_t i = 0; i < runs; i++)
        entrant.run();
    clock_gettime(clock, &end);
    return static_cast<double>(end.tv_sec - start.tv_sec) * 1e9 +
           static_cast<double>(end.tv_nsec - start.tv_nsec);
}

std::vector<Lane> line_up(const Work &work) {
    std::vector<Lane> lanes;
    auto add = [&](const std::string &name, std::unique_ptr<Runner> runner) {
        if (runner)
            lanes.push_back({name, std::move(runner)});
    };
    add("Ossein", make_ossein(work));
    if (work.mesh) {
        add("Ossein sorted", make_sorted_skinner(work));
    } else {
        Work packed = work;
        packed.packed = true;
        add("Ossein packed", make_ossein(packed));
        // The tolerance holds for one clip. A solver can make more of a blend's error.
        lanes.back().runner->rules.tolerance = 50 * work.tolerance / work.model_size();
    }
#ifdef HAVE_OZZ
    add("ozz", work.character ? make_ozz_character(work) : make_ozz(work));
#endif
    if (work.character)
        return lanes;
#ifdef HAVE_ACL
    add("ACL", make_acl(work));
#endif
#ifdef HAVE_MARROW
    add("marrow", make_marrow(work));
#endif
#ifdef HAVE_OGRE
    add("Ogre " + ogre_version(), make_ogre(work));
#endif
    return lanes;
}

std::vector<double> race(const std::vector<Entrant> &entrants, const Pace &pace) {
    std::vector<size_t> runs;
    for (const Entrant &entrant : entrants) {
        entrant.run();
        runs.push_back(1);
        while (time_runs(entrant, runs.back()) < pace.seconds * 1e9)
            runs.back() *= 2;
    }
    std::vector<std::vector<double>> samples(entrants.size());
    for (int round = 0; round < pace.rounds; round++)
        for (size_t i = 0; i < entrants.size(); i++)
            samples[i].push_back(time_runs(entrants[i], runs[i]) / static_cast<double>(runs[i]));
    std::vector<double> medians;
    for (std::vector<double> &each : samples) {
        std::sort(each.begin(), each.end());
        medians.push_back(each[each.size() / 2]);
    }
    return medians;
}

void print_peer_heading() {
    std::printf("%-22s %-13s %9s %8s %9s %11s %14s\n", "Work", "Runtime", "ns a bone", "/ Ossein",
                "Error", "Clip bytes", "Instance bytes");
}

void race_peers(const std::string &title, const Work &work, const Pace &pace) {
    std::vector<Lane> lanes = line_up(work);
    for (size_t i = 1; i < lanes.size(); i++) {
        lanes[i].error = disagreement(*lanes[i].runner, work);
        if (!(lanes[i].error <= lanes[i].runner->rules.tolerance))
            throw std::runtime_error(title + ": " + lanes[i].name + " differs from Ossein by " +
                                     std::to_string(lanes[i].error) + " of the model's size");
    }
    std::vector<Entrant> entrants;
    entrants.reserve(lanes.size());
    for (Lane &lane : lanes)
        entrants.push_back({[&lane] { lane.runner->frame(); }});
    std::vector<double> times = race(entrants, pace);
    auto items = static_cast<double>(work.instances * (work.mesh ? work.vertices() : work.bones()));
    for (size_t i = 0; i < lanes.size(); i++)
        std::printf("%-22s %-13s %9.2f %8.2f %9.1e %11s %14s\n", i ? "" : title.c_str(),
                    lanes[i].name.c_str(), times[i] / items, times[i] / times[0], lanes[i].error,
                    bytes_text(lanes[i].runner->clip_bytes).c_str(),
                    bytes_text(lanes[i].runner->instance_bytes).c_str());
    std::fflush(stdout);
}
