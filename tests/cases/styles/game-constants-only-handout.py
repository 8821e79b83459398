peter = [6, 1, 5, 3, 1, 3]
pavel = [2, 6, 5, 2, 4, 4]
print("Peter v začetku:", peter)
print("Pavel v začetku:", pavel)
while peter and pavel:
    x = peter.pop(0)
    y = pavel.pop(0)
    if x > y:
        peter += [x, y]
    elif y > x:
        pavel += [y, x]
print("Peter na koncu:", peter)
print("Pavel na koncu:", pavel)
