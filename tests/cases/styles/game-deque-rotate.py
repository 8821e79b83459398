from collections import deque
from random import sample

numbers = sample(range(1, 9), 8)
north, south = deque(numbers[:4]), deque(numbers[4:])
while north and south:
    if north[0] > south[0]:
        north.rotate(-1)
        north.append(south.popleft())
    elif south[0] > north[0]:
        south.rotate(-1)
        south.append(north.popleft())
    else:
        north.popleft()
        south.popleft()
    print("North", list(north), "/ South", list(south))
