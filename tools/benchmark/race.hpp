// Timing several things in turn, and the tables that come of it.
#pragma once

#include "work.hpp"

struct Pace {
    int rounds = 21;
    double seconds = 0.02; // the least that each entrant runs in a round
    bool quick = false;    // small crowds, to see that everything works
};

struct Entrant {
    std::function<void()> run;
    // This thread's CPU time leaves out other programs, but also other threads and child processes.
    bool wall_clock = false;
};

// Nanoseconds for all of them.
double time_runs(const Entrant &entrant, size_t runs);

// Each entrant's median nanoseconds for one run. They take turns in every round, so that drift in
// the machine's speed reaches them all alike.
std::vector<double> race(const std::vector<Entrant> &entrants, const Pace &pace);

struct Lane {
    std::string name;
    std::unique_ptr<Runner> runner;
    double error = 0;
};

// Ossein with exact clips first, and then each runtime that can do the work.
std::vector<Lane> line_up(const Work &work);

void print_peer_heading();

// Checks that each peer agrees with Ossein, then races them. Throws if one does not.
void race_peers(const std::string &title, const Work &work, const Pace &pace);

// Against Ogre's load of the binary skeleton.
void print_load_heading(const char *title);
void race_load(const char *title, const Entrant &load, const Work &work, const Pace &pace);

void race_game(const Work &crowd, const Pace &pace);
void race_packed(const Work &work, const Pace &pace);
void race_variations(const Work &work, const Pace &pace);
void race_detail(const Work &work, const Pace &pace);
void race_files(const Work &work, const Pace &pace);
void race_graph(const Pace &pace); // always on the walker
void print_baked_sizes(const std::vector<std::string> &paths);
