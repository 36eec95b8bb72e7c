"""Looks each number's partner up among the numbers before it."""

count, target = map(int, input().split())
places: "dict[int, int]" = {}
answer = "-1"
for place, number in enumerate(map(int, input().split()), 1):
    if target - number in places:
        answer = f"{place} {places[target - number]}"
    places[number] = place
print(answer)
