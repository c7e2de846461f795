// How every baseline ends: a line with its seconds, its answer and its peak memory in KB.
#include <chrono>
#include <fstream>
#include <iostream>
#include <string>

inline void report(std::chrono::steady_clock::time_point began, long long answer) {
    std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - began;
    std::ifstream status("/proc/self/status");
    std::string word, peak = "0";
    while (status >> word)
        if (word == "VmHWM:") status >> peak;
    std::cout << seconds.count() << " " << answer << " " << peak << "\n";
}
