"""Reads the formula example's JSON by its stated conventions, and prints the terms for .ci/ports."""
import json
import math
import sys

states = json.load(sys.stdin)["states"]
places = [1, 2]
while places[-1] < 10**101:
    places.append(places[-1] + places[-2])

for n in [*range(1, 10001), 10**100 + 1]:
    state, rest = states[0], n - 1
    for place in reversed(places):
        digit = rest >= place
        state, rest = states[state[2 + digit]], rest - digit * place
    times_phi = (n + math.isqrt(5 * n * n)) // 2
    print(state[1] + (times_phi if state[0] == "upper" else times_phi - n + 1))
