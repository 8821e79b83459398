import random
import time

cards = list(range(1, 7)) * 2
random.shuffle(cards)
peter = cards[:6]
pavel = cards[6:]

peter_pile, pavel_pile = [], []
for turn, (a, b) in enumerate(zip(peter, pavel), start=1):
    print(f"🃏 Battle {turn}/{len(peter)}: Peter [{a}] vs Pavel [{b}]")
    time.sleep(0.1)
    if a > b:
        peter_pile += [a, b]
        print(f"   ✅ Peter takes {[a, b]}")
    elif b > a:
        pavel_pile += [b, a]
        print(f"   ✅ Pavel takes {[b, a]}")
    else:
        print("   🤝 Tie")
print("\n🏁 Results")
print(f"• Peter → {peter_pile if peter_pile else 'no cards'}")
print(f"• Pavel → {pavel_pile if pavel_pile else 'no cards'}")
