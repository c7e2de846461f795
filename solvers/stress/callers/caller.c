// Compiled after the solution. Reads n, start, end, the two lengths, the roads and the traps.
#undef main
#include <stdio.h>
#include <stdlib.h>

static int *fewest_read(int count) {
    int *numbers = calloc(count + 1, sizeof(int));
    for (int i = 0; i < count; i++)
        if (scanf("%d", numbers + i) != 1) exit(70);
    return numbers;
}

int main(void) {
    int *given = fewest_read(5), **roads = calloc(given[3] + 1, sizeof(int *));
    for (int i = 0; i < given[3]; i++) roads[i] = fewest_read(3);
    int *traps = fewest_read(given[4]);
    long long answer = solution(given[0], given[1], given[2], roads, given[3], 3, traps, given[4]);
    printf("\nfewest-answer: %lld\n", answer);
    return 0;
}
