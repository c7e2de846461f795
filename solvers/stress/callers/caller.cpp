// Compiled after the solution. Reads n, start, end, the two lengths, the roads and the traps.
#undef main
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <vector>

static std::vector<int> fewest_read(int count) {
    std::vector<int> numbers(count);
    for (int &number : numbers)
        if (std::scanf("%d", &number) != 1) std::exit(70);
    return numbers;
}

int main() {
    std::vector<int> fewest_given = fewest_read(5);
    std::vector<std::vector<int>> fewest_roads;
    while (int(fewest_roads.size()) < fewest_given[3]) fewest_roads.push_back(fewest_read(3));
    std::vector<int> fewest_traps = fewest_read(fewest_given[4]);
    long long fewest_answer =
        FEWEST_SOLUTION(fewest_given[0], fewest_given[1], fewest_given[2], fewest_roads, fewest_traps);
    std::cout << "\nfewest-answer: " << fewest_answer << std::endl;
}
