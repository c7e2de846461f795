// Follows the solution in one file. A list comes as its length, and then its items.
#include <iostream>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

namespace fewest {

template <class Item> void take(Item &item) { std::cin >> item; }

template <class Item> void take(std::vector<Item> &items) {
    std::size_t length;
    std::cin >> length;
    items.resize(length);
    for (Item &item : items) fewest::take(item);
}

template <class... Arguments, class Function> long long call_with(Function function) {
    std::tuple<std::decay_t<Arguments>...> given;
    std::apply([](auto &...each) { (fewest::take(each), ...); }, given);
    return std::apply(function, given);
}

template <class Result, class... Arguments> long long call(Result (*function)(Arguments...)) {
    return call_with<Arguments...>(function);
}

template <class Result, class Owner, class... Arguments>
long long call(Result (Owner::*method)(Arguments...)) {
    static Owner owner;
    return call_with<Arguments...>([method](auto &...each) { return (owner.*method)(each...); });
}

}  // namespace fewest

int main() {
    long long fewest_answer = fewest::call(FEWEST_SOLUTION);
    std::cout << "\nfewest-answer: " << fewest_answer << "\n";
}
