// Follows the solution in one file. A list comes as its length, and then its items.
#include <stdio.h>
#include <stdlib.h>

static int fewest_number(void) {
    int number;
    if (scanf("%d", &number) != 1) exit(70);
    return number;
}

static void *fewest_list(int *length, int *unused) {
    int *numbers = calloc((*length = fewest_number()) + 1, sizeof(int));
    for (int i = 0; i < *length; i++) numbers[i] = fewest_number();
    return numbers;
}

static void *fewest_table(int *rows, int *columns) {
    int **table = calloc((*rows = fewest_number()) + 1, sizeof(int *));
    for (int i = 0; i < *rows; i++) table[i] = fewest_list(columns, NULL);
    return table;
}

static void *fewest_texts(int *length, int *unused) {
    char **texts = calloc((*length = fewest_number()) + 1, sizeof(char *));
    for (int i = 0; i < *length; i++)
        if (scanf("%2048s", texts[i] = calloc(2049, 1)) != 1) exit(70);
    return texts;
}

int main(void) {
    FEWEST_CALL
    printf("\nfewest-answer: %lld\n", answer);
    return 0;
}
