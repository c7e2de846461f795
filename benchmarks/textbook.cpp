// The textbook searches. `textbook TASK < INPUT` prints the seconds of the search alone, then the
// sum of the answers, then the peak memory in kB.
#include <chrono>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

#include "report.h"
using namespace std;

const int JUMP_R[] = {-2, -2, -1, -1, 1, 1, 2, 2}, JUMP_C[] = {-1, 1, -2, 2, -2, 2, -1, 1};
const int STEP_R[] = {-1, 1, 0, 0}, STEP_C[] = {0, 0, -1, 1};
int rows, columns;
string cells;

bool inside(int r, int c) { return r >= 0 && r < rows && c >= 0 && c < columns; }

int jumps(int from, int to, bool whole) {
    vector<int> cost(rows * columns, -1);
    queue<int> waiting;
    cost[from] = 0;
    for (waiting.push(from); !waiting.empty(); waiting.pop()) {
        int cell = waiting.front(), r = cell / columns, c = cell % columns;
        if (cell == to && !whole) break;
        for (int k = 0; k < 8; k++) {
            int next = cell + JUMP_R[k] * columns + JUMP_C[k];
            if (!inside(r + JUMP_R[k], c + JUMP_C[k]) || cost[next] >= 0) continue;
            if (whole && cells[next] == '#') continue;
            cost[next] = cost[cell] + 1;
            waiting.push(next);
        }
    }
    return cost[to];
}

// Where each press takes a coin from each cell; -1 is off the board.
vector<vector<int>> presses() {
    vector<vector<int>> to(4, vector<int>(cells.size()));
    for (int k = 0; k < 4; k++)
        for (int cell = 0; cell < rows * columns; cell++) {
            int r = cell / columns + STEP_R[k], c = cell % columns + STEP_C[k];
            to[k][cell] = !inside(r, c) ? -1 : cells[r * columns + c] == '#' ? cell : r * columns + c;
        }
    return to;
}

int pairs() {
    int n = cells.size(), first = cells.find('o'), second = cells.rfind('o');
    auto to = presses();
    vector<int> cost(n * n, -1);
    queue<pair<int, int>> waiting;
    cost[first * n + second] = 0;
    for (waiting.push({first, second}); !waiting.empty(); waiting.pop()) {
        auto [a, b] = waiting.front();
        for (int k = 0; k < 4; k++) {
            int c = to[k][a], d = to[k][b];
            if ((c < 0) != (d < 0)) return cost[a * n + b] + 1;
            if (c < 0 || cost[c * n + d] >= 0) continue;
            cost[c * n + d] = cost[a * n + b] + 1;
            waiting.push({c, d});
        }
    }
    return -1;
}

int keeper_table() {
    int n = cells.size();
    auto to = presses();
    vector<vector<vector<int>>> from(4, vector<vector<int>>(n));
    vector<int> cost(n * n, -1);
    queue<pair<int, int>> waiting;
    for (int k = 0; k < 4; k++)
        for (int coin = 0; coin < n; coin++) {
            if (cells[coin] == '#') continue;
            if (to[k][coin] >= 0) {
                from[k][to[k][coin]].push_back(coin);
                continue;
            }
            for (int keeper = 0; keeper < n; keeper++)
                if (cells[keeper] != '#' && to[k][keeper] >= 0 && cost[keeper * n + coin] < 0)
                    cost[keeper * n + coin] = 1, waiting.push({keeper, coin});
        }
    for (; !waiting.empty(); waiting.pop()) {
        auto [a, b] = waiting.front();
        for (int k = 0; k < 4; k++)
            for (int c : from[k][a])
                for (int d : from[k][b])
                    if (cost[c * n + d] < 0) cost[c * n + d] = cost[a * n + b] + 1, waiting.push({c, d});
    }
    return cost[cells.find('@') * n + cells.find('o')];
}

// Rooms, start, end, the number of traps, the traps, and then the roads.
long long maze(const vector<int>& input) {
    int rooms = input[0], start = input[1], end = input[2], traps = input[3];
    struct Way { int room, cost; bool reversed; };
    vector<vector<Way>> ways(rooms + 1);
    vector<int> bit(rooms + 1);
    for (int i = 0; i < traps; i++) bit[input[4 + i]] = 1 << i;
    for (size_t i = 4 + traps; i < input.size(); i += 3) {
        ways[input[i]].push_back({input[i + 1], input[i + 2], false});
        ways[input[i + 1]].push_back({input[i], input[i + 2], true});
    }
    vector<int> cost((rooms + 1) << traps, 1 << 30);
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> waiting;
    cost[start << traps] = 0;
    for (waiting.push({0, start << traps}); !waiting.empty();) {
        auto [spent, state] = waiting.top();
        waiting.pop();
        int room = state >> traps, mask = state & ((1 << traps) - 1);
        if (room == end) return spent;
        if (spent > cost[state]) continue;
        for (auto way : ways[room]) {
            if ((bool(mask & bit[room]) != bool(mask & bit[way.room])) != way.reversed) continue;
            int next = way.room << traps | (mask ^ bit[way.room]);
            if (spent + way.cost < cost[next]) waiting.push({cost[next] = spent + way.cost, next});
        }
    }
    return -1;
}

int main(int, char** arguments) {
    string task = arguments[1];
    vector<int> numbers;
    if (task == "queries" || task == "maze")
        for (int number; cin >> number;) numbers.push_back(number);
    else
        for (string row; cin >> row; rows++) cells += row, columns = row.size();
    auto began = chrono::steady_clock::now();
    long long answer = 0;
    if (task == "pairs") answer = pairs();
    if (task == "keeper") answer = keeper_table();
    if (task == "jumps") answer = jumps(cells.find('X'), cells.find('N'), true);
    if (task == "maze") answer = maze(numbers);
    for (size_t i = 1; task == "queries" && i < numbers.size(); i += 5) {
        int side = rows = columns = numbers[i];
        answer += jumps(numbers[i + 1] * side + numbers[i + 2], numbers[i + 3] * side + numbers[i + 4], false);
    }
    report(began, answer);
}
