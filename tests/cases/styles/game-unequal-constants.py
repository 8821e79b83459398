hand_a = [9, 4, 7, 2, 10]
hand_b = [3, 8, 7]
step = 0
while hand_a and hand_b:
    step += 1
    a, b = hand_a[0], hand_b[0]
    hand_a, hand_b = hand_a[1:], hand_b[1:]
    if a > b:
        hand_a += [a, b]
    elif b > a:
        hand_b += [b, a]
    print("Step", step, "A =", hand_a, "B =", hand_b)
