// The textbook searches for escape's problems. `mazes PROBLEM < INPUT` prints the seconds of the
// search alone, then the judge's answer, then the peak memory in kB.
#include <chrono>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

#include "report.h"
using namespace std;

const int DOWN[] = {-1, 1, 0, 0, -2, -2, -1, -1, 1, 1, 2, 2};
const int RIGHT[] = {0, 0, -1, 1, -1, 1, -2, 2, -2, 2, -1, 1};
int rows, columns, allowed = 1;
string cells;

struct Visit { int row, column, used, cost; };

bool inside(int r, int c) { return r >= 0 && r < rows && c >= 0 && c < columns; }

int corners(bool jumps) {
    vector<char> seen(rows * columns * (allowed + 1));
    queue<Visit> waiting;
    seen[0] = true;
    for (waiting.push({0, 0, 0, 0}); !waiting.empty(); waiting.pop()) {
        Visit at = waiting.front();
        if (at.row == rows - 1 && at.column == columns - 1) return at.cost + !jumps;
        for (int k = 0; k < (jumps && at.used < allowed ? 12 : 4); k++) {
            int r = at.row + DOWN[k], c = at.column + RIGHT[k];
            if (!inside(r, c)) continue;
            bool wall = cells[r * columns + c] == '1';
            int used = at.used + (jumps ? k >= 4 : wall);
            if ((jumps && wall) || used > allowed) continue;
            char& mark = seen[(r * columns + c) * (allowed + 1) + used];
            if (!mark) mark = true, waiting.push({r, c, used, at.cost + 1});
        }
    }
    return -1;
}

int fire() {
    vector<int> burns(rows * columns, 1 << 30);
    queue<Visit> waiting;
    for (int cell = 0; cell < rows * columns; cell++)
        if (cells[cell] == 'F') burns[cell] = 0, waiting.push({cell / columns, cell % columns, 0, 0});
    for (; !waiting.empty(); waiting.pop())
        for (int k = 0; k < 4; k++) {
            Visit at = waiting.front();
            int r = at.row + DOWN[k], c = at.column + RIGHT[k];
            if (inside(r, c) && cells[r * columns + c] != '#' && burns[r * columns + c] > at.cost + 1)
                burns[r * columns + c] = at.cost + 1, waiting.push({r, c, 0, at.cost + 1});
        }
    vector<char> seen(rows * columns);
    int start = cells.find('J');
    seen[start] = true;
    for (waiting.push({start / columns, start % columns, 0, 0}); !waiting.empty(); waiting.pop())
        for (int k = 0; k < 4; k++) {
            Visit at = waiting.front();
            int r = at.row + DOWN[k], c = at.column + RIGHT[k], cell = r * columns + c;
            if (!inside(r, c)) return at.cost + 1;
            if (cells[cell] != '#' && !seen[cell] && burns[cell] > at.cost + 1)
                seen[cell] = true, waiting.push({r, c, 0, at.cost + 1});
        }
    return -1;
}

int main(int, char** arguments) {
    string problem = arguments[1];
    if (problem == "1600") cin >> allowed >> columns >> rows;
    else cin >> rows >> columns;
    if (problem == "14442") cin >> allowed;
    for (string word; cin >> word;) cells += word;
    auto began = chrono::steady_clock::now();
    int answer = problem == "4179" ? fire() : corners(problem == "1600");
    report(began, answer);
}
