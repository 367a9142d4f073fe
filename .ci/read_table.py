"""Reads the formula example's JSON by its stated conventions, and prints terms for .ci/ports."""
import json
import math
import sys
from collections import namedtuple

State = namedtuple("State", "side offset after_0 after_1")
states = [State(*fields) for fields in json.load(sys.stdin)["states"]]
places = [1, 2]
while places[-1] < 10**101:
    places.append(places[-1] + places[-2])

for n in [*range(1, 10001), 10**100 + 1]:
    state = states[0]
    rest = n - 1
    for place in reversed(places):
        if rest >= place:
            state = states[state.after_1]
            rest -= place
        else:
            state = states[state.after_0]
    times_phi = (n + math.isqrt(5 * n * n)) // 2
    print(state.offset + (times_phi if state.side == "upper" else times_phi - n + 1))
