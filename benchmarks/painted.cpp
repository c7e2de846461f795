// Textbook breadth-first searches with unordered_set, for boards with ice, sand, one-ways, up to 16
// cracks, and fire.
// Input: the kind, the ladders, the number of rows, and the rows.
#include <algorithm>
#include <cstdint>
#include <unordered_set>
#include <vector>

#include "report.h"
using namespace std;
using State = uint64_t;

string board;  // with a margin of two spaces all round
int width;
const string ARROWS = "^v<>";
int strides[4];
int depth;  // of the moves being made

bool stops(int cell, int way) {
    char c = board[cell];
    return c == '#' || ((c == '^' || c == 'v' || c == '<' || c == '>') && c != ARROWS[way]);
}

// `expand` offers the states after each move, and says whether one of them wins.
template <class Expand> long long search(State start, Expand expand) {
    unordered_set<State> seen{start};
    vector<State> layer{start}, next;
    auto offer = [&](State state) {
        if (seen.insert(state).second) next.push_back(state);
    };
    for (depth = 1; !layer.empty(); depth++) {
        for (State state : layer)
            if (expand(state, offer)) return depth;
        layer.swap(next);
        next.clear();
    }
    return -1;
}

vector<int> cells_with(char symbol) {
    vector<int> cells;
    for (int at = 0; at < (int)board.size(); at++)
        if (board[at] == symbol) cells.push_back(at);
    return cells;
}

// Ten bits a piece; 0 is a piece that has fallen.
State pack(const int* cells, int count) {
    State state = 0;
    for (int at = 0; at < count; at++) state |= State(cells[at]) << 10 * at;
    return state;
}

long long coins() {
    vector<int> start = cells_with('o');
    start.insert(start.begin(), cells_with('@')[0]);
    int count = start.size();
    return search(pack(start.data(), count), [&](State state, auto offer) {
        for (int way = 0; way < 4; way++) {
            int cells[4];
            for (int at = 0; at < count; at++) {
                int cell = state >> 10 * at & 1023;
                while (cell && !stops(cell + strides[way], way)) {
                    cell += strides[way];
                    if (board[cell] == ' ') cell = 0;
                    if (board[cell] != '~') break;
                }
                cells[at] = cell;
            }
            sort(cells + 1, cells + count);
            if (cells[0] && !cells[count - 1]) return true;
            if (cells[0]) offer(pack(cells, count));
        }
        return false;
    });
}

long long marbles() {
    vector<int> start = cells_with('R');
    int reds = start.size();
    for (int cell : cells_with('B')) start.push_back(cell);
    int count = start.size();
    return search(pack(start.data(), count), [&](State state, auto offer) {
        for (int way = 0; way < 4; way++) {
            int cells[6], order[6], stride = strides[way];
            for (int at = 0; at < count; at++) cells[at] = state >> 10 * at & 1023, order[at] = at;
            sort(order, order + count, [&](int a, int b) { return (cells[a] - cells[b]) * stride > 0; });
            for (int at = 0; at < count; at++) {
                int& cell = cells[order[at]];
                while (cell && board[cell + stride] != ' ' && !stops(cell + stride, way) &&
                       find(cells, cells + count, cell + stride) == cells + count) {
                    cell += stride;
                    if (board[cell] == 'O') cell = 0;
                    if (board[cell] == ':') break;
                }
            }
            sort(cells, cells + reds);
            sort(cells + reds, cells + count);
            if (reds < count && !cells[reds]) continue;
            if (!cells[reds - 1]) return true;
            offer(pack(cells, count));
        }
        return false;
    });
}

// Numbers each cell with this symbol as a bit, from the given one up. Gives all those bits.
int number_flags(char symbol, int bit, vector<int>& prizes) {
    int all = 0;
    for (int cell : cells_with(symbol)) all |= prizes[cell] = 1 << bit++;
    return all;
}

long long knight() {
    vector<int> prizes(board.size());
    int all = number_flags('X', 0, prizes);
    int jumps[] = {width + 2, width - 2, 2 * width + 1, 2 * width - 1};
    return search(cells_with('N')[0], [&](State state, auto offer) {
        for (int jump : jumps)
            for (int cell : {int(state & 0xFFFFFF) + jump, int(state & 0xFFFFFF) - jump}) {
                if (board[cell] == ' ' || board[cell] == '#') continue;
                State taken = state >> 24 | prizes[cell];
                if (taken == State(all)) return true;
                offer(taken << 24 | cell);
            }
        return false;
    });
}

// By cell, the move after which it burns, or 0 for never; or nothing, if there is no fire.
vector<int> burning() {
    vector<int> caught = cells_with('*'), times(caught.empty() ? 0 : board.size());
    for (size_t at = 0; at < caught.size(); at++)
        for (int stride : strides) {
            int cell = caught[at] + stride;
            if ((board[cell] != '.' && board[cell] != 'S') || times[cell]) continue;
            times[cell] = times[caught[at]] + 1;
            caught.push_back(cell);
        }
    return times;
}

// Earlier is never worse, so the time is no part of a state.
long long escape(State ladders) {
    vector<int> prizes(board.size()), burns = burning(), cracks = cells_with('%');
    auto crack_at = [&](int cell) {
        if (board[cell] != '%') return State(0);
        return State(1) << (48 + (find(cracks.begin(), cracks.end(), cell) - cracks.begin()));
    };
    int all = number_flags('!', 6, prizes);
    for (int key = 0; key < 6; key++)
        for (int cell : cells_with('a' + key)) prizes[cell] = 1 << key;
    return search(ladders << 40 | cells_with('S')[0], [&](State state, auto offer) {
        int from = state & 0xFFFFFF, held = state >> 24 & 0xFFFF;
        for (int way = 0; way < 4; way++) {
            auto is_open = [&](int cell) {
                char c = board[cell];
                if (c == ' ' || stops(cell, way) || state & crack_at(cell)) return false;
                return c < 'A' || c > 'F' || held >> (c - 'A') & 1;
            };
            int cell = from + strides[way];
            State left = state >> 40 & 0xFF;
            if (board[cell] == '#' && left) left--;
            else if (!is_open(cell)) continue;
            while (board[cell] == '~' && is_open(cell + strides[way])) cell += strides[way];
            if (!burns.empty() && (board[cell] == '*' || (burns[cell] && burns[cell] <= depth))) continue;
            State richer = held | prizes[cell];
            if (board[cell] == 'X' && (richer & all) == State(all)) return true;
            offer(state >> 48 << 48 | crack_at(from) | left << 40 | richer << 24 | cell);
        }
        return false;
    });
}

int main() {
    string kind, row;
    int ladders, rows;
    cin >> kind >> ladders >> rows;
    while (rows-- && cin >> row) board += row + "  ";
    width = row.size() + 2;
    board = string(2 * width + 2, ' ') + board + string(2 * width + 2, ' ');
    strides[0] = -width, strides[1] = width, strides[2] = -1, strides[3] = 1;
    auto began = chrono::steady_clock::now();
    if (kind == "coins") report(began, coins());
    if (kind == "marbles") report(began, marbles());
    if (kind == "knight") report(began, knight());
    if (kind == "escape") report(began, escape(ladders));
}
