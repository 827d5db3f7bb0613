for _ in range(int(input())):
    red, blue = set(), set()
    for i in range(int(input())):
        for j, c in enumerate(input()):
            if c in "RG":
                red.add(i - j)
            if c in "BG":
                blue.add(i + j)
    print(len(red) + len(blue))
