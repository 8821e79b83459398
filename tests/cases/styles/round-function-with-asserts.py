from random import sample


def one_round(left: list, right: list) -> tuple:
    result = ([], [])
    for l, r in zip(left, right):
        if l != r:
            result[int(r > l)].extend([max(l, r), min(l, r)])
    return result


# my tests
assert one_round([5], [5]) == ([], [])
assert one_round([6, 1, 5, 3, 1, 3], [2, 6, 5, 2, 4, 4]) == ([6, 2, 3, 2], [6, 1, 4, 1, 4, 3])
print("2 tests passed")

deck = sample([1, 2, 3, 4, 5, 6] * 2, 12)
hands = deck[::2], deck[1::2]
print("Dealt:", hands)
print("Result:", one_round(*hands))
