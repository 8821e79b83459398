import random


def play_round(hand_a: list[int], hand_b: list[int]) -> tuple[list[int], list[int]]:
    """Play every pair once and return each player's winnings."""
    won_a, won_b = [], []
    for a, b in zip(hand_a, hand_b):
        if a > b:
            won_a.extend((a, b))
        elif b > a:
            won_b.extend((b, a))
    return won_a, won_b


def main() -> None:
    cards = list(range(1, 7)) * 2
    random.shuffle(cards)
    peter = cards[:6]
    pavel = cards[6:]
    print(f"Initial hands:\n  Peter: {peter}\n  Pavel: {pavel}\n")
    peter, pavel = play_round(peter, pavel)
    print(f"After 1 round:\n  Peter: {peter}\n  Pavel: {pavel}")


if __name__ == "__main__":
    main()
