from random import shuffle

karte = list(range(1,7))*2
shuffle(karte)
peter,pavel = karte[:6],karte[6:]
poteze=0
while peter and pavel:
    a=peter.pop(0); b=pavel.pop(0)
    if a>b: peter+=[a,b]
    elif b>a: pavel+=[b,a]
    poteze+=1
    print("Peter",peter,"Pavel",pavel)
if peter: print("Peter je premagal Pavla v",poteze,"potezah in ima",len(peter),"kart.")
elif pavel: print("Pavel je premagal Petra v",poteze,"potezah in ima",len(pavel),"kart.")
else: print("Neodločeno.")
