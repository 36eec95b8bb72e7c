"""An ordinary generator, which knows nothing of snakecheck."""

import random
import sys

random.seed(int(sys.argv[1]))
reach = random.randint(1, 50)
count = random.randint(0, 40)
print(reach)
print(count)
for _ in range(count):
    print(random.randint(1, reach), random.choice("LR"))
