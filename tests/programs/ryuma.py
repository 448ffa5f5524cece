# A right ryuma solution, for the benchmark of `gallop stress`.
a, b = map(int, input().split())
c, d = map(int, input().split())
near, far = sorted([abs(c - a + d - b), abs(c - a - d + b)])
if far == 0:
    print(0)
elif near == 0 or far <= 3:
    print(1)
elif far % 2 == 0 or near <= 3 or far <= 6:
    print(2)
else:
    print(3)
