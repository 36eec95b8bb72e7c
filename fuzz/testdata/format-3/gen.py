import random

count = random.randint(1, 8)
print(count)
print(*[random.randint(-9, 9) for _ in range(count)])
