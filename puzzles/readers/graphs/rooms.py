"""Gives a graph's rooms their numbers and names."""

from string import digits
from typing import NamedTuple

from puzzles.errors import InputError, InvalidPuzzleError
from puzzles.kinds.traps.names import check_names
from puzzles.kinds.traps.rules import MOST_ROOMS
from puzzles.readers.graphs.listing import Listing
from puzzles.readers.graphs.numbers import whole
from puzzles.text import listed


class Rooms(NamedTuple):
    """The rooms of a listing, as a maze has them."""

    numbers: dict[str, int]  # from 1, by the id that the text gives each
    names: tuple[str, ...]  # by number
    is_ordered: bool  # whether the names themselves say which room is first and which last


def rooms_of(listing: Listing, count_from: int | None) -> Rooms:
    """A graph with numbers for names keeps its own numbers."""
    labels = _usable_labels(listing)
    keys = {room: room for room in listing.rooms} if listing.ids_give_the_order else labels
    written = {room: number for room, key in keys.items() if (number := whole(key)) is not None}
    is_merged = labels != {room: room for room in keys} and len({*written.values()}) < len(keys)
    if len(written) == len(keys) and not is_merged:
        rooms = _by_number(listing, written, count_from)
    else:
        rooms = _by_name(listing, keys)
    names = list(rooms.names)
    for room, number in rooms.numbers.items():
        if labels[room] != room:
            names[number - 1] = labels[room]
    _remark_on_letter_case(listing, names)
    return rooms._replace(names=tuple(names))


def _usable_labels(listing: Listing) -> dict[str, str]:
    """Each room's label, or its id if it has none or the labels can't be names."""
    labels = {room: listing.labels.get(room, "").strip() or room for room in listing.rooms}
    if listing.labels:
        try:
            check_names(list(labels.values()), len(labels))
        except InvalidPuzzleError as error:
            listing.remarks.append(f"the labels are not used, as {error}")
            return {room: room for room in listing.rooms}
    return labels


def _by_name(listing: Listing, keys: dict[str, str]) -> Rooms:
    if listing.count not in (None, len(keys)):
        listing.remarks.append(f"it counts {listing.count} rooms, but names {len(keys)}")
    are_letters = all(len(key) == 1 for key in keys.values())
    are_counted = len({key.rstrip(digits) for key in keys.values()}) == 1  # v1, v2, v10
    order = list(keys)
    if are_letters or are_counted:
        order.sort(key=lambda room: (len(keys[room]), keys[room]))
    numbers = {room: number for number, room in enumerate(order, 1)}
    return Rooms(numbers, tuple(keys[room] for room in order), are_letters or are_counted)


def _by_number(listing: Listing, written: dict[str, int], count_from: int | None) -> Rooms:
    own = sorted(set(written.values()))
    first = 0 if 0 in own or count_from == 0 else 1
    if listing.count is not None:
        _check_count(listing, written, listing.count, first)
        own = list(range(first, max([first + listing.count - 1, *own]) + 1))
    elif own[0] == first and own[-1] <= min(2 * len(own), MOST_ROOMS - 1):
        own = list(range(first, own[-1] + 1))  # the gaps are rooms that no road meets
    places = {number: at for at, number in enumerate(own, 1)}
    numbers = {room: places[number] for room, number in written.items()}
    return Rooms(numbers, tuple(map(str, own)), is_ordered=True)


def _check_count(listing: Listing, written: dict[str, int], count: int, first: int) -> None:
    for edge in listing.edges:
        highest = max(written[edge.tail], written[edge.head])
        if highest > count:
            rooms = f"{first} to {first + count - 1}"
            raise InputError(f"there is no room {highest}; the count gives {rooms}", edge.line)


def _remark_on_letter_case(listing: Listing, names: list[str]) -> None:
    spellings: dict[str, list[str]] = {}
    for name in names:
        spellings.setdefault(name.casefold(), []).append(name)
    alike = [name for same in spellings.values() if len(same) > 1 for name in same]
    if alike:
        listing.remarks.append(f"{listed(alike)} differ only by case, and are different rooms")
