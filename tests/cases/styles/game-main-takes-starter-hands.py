from random import *

cards = list(range(1, 7)) * 2
shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

def play_war(first, second, verbose=False):
    """Plays until one hand is empty. Ties are thrown away."""
    while first and second:
        a, b = first.pop(0), second.pop(0)
        if verbose:
            print(a, b)
        if a > b:
            first += [a, b]
        elif b > a:
            second += [b, a]
    return first, second

assert play_war([2], [1]) == ([2, 1], [])
final_peter, final_pavel = play_war(peter, pavel)
print(f"""
Result
------
Peter ... {final_peter or 'empty hand'}
Pavel ... {final_pavel or 'empty hand'}
""")
