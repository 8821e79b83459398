import random
from queue import Queue

values = list(range(1, 7)) * 2
random.shuffle(values)
peter, pavel = Queue(), Queue()
for v in values[:6]:
    peter.put(v)
for v in values[6:]:
    pavel.put(v)
while not peter.empty() and not pavel.empty():
    a, b = peter.get(), pavel.get()
    if a > b:
        peter.put(a)
        peter.put(b)
    elif b > a:
        pavel.put(b)
        pavel.put(a)
print("Peter's queue:", list(peter.queue))
print("Pavel's queue:", list(pavel.queue))
