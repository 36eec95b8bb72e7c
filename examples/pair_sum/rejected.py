"""solution.py with one mistake: a number may be its own partner."""

count, target = map(int, input().split())
places: "dict[int, int]" = {}
answer = "-1"
for place, number in enumerate(map(int, input().split()), 1):
    places[number] = place
    if target - number in places:
        answer = f"{place} {places[target - number]}"
print(answer)
