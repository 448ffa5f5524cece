// The README's example: a knight solution whose board has no edge.
#include <iostream>
#include <map>
#include <queue>
#include <string>
using namespace std;

int main() {
    map<pair<int, int>, int> moves = {{{0, 0}, 0}};
    queue<pair<int, int>> open;
    for (open.push({0, 0}); moves[open.front()] < 6; open.pop())
        for (int x = -2; x <= 2; x++)
            for (int y = -2; y <= 2; y++) {
                pair<int, int> next = {open.front().first + x, open.front().second + y};
                if (abs(x * y) == 2 && moves.insert({next, moves[open.front()] + 1}).second) open.push(next);
            }
    int count;
    cin >> count;
    for (string a, b; count-- && cin >> a >> b;) cout << moves[{a[0] - b[0], a[1] - b[1]}] << "\n";
}
