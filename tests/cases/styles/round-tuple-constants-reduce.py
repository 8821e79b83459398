from functools import reduce

PETER = (2, 6, 3, 3, 4, 1)
PAVEL = (6, 4, 5, 1, 2, 5)

def step(state, pair):
    a, b = pair
    if a > b:
        return state[0] + (a, b), state[1]
    if b > a:
        return state[0], state[1] + (b, a)
    return state

mine, yours = reduce(step, zip(PETER, PAVEL), ((), ()))
print("Peter won {} while Pavel won {}".format(mine, yours))
