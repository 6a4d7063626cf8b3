#!/usr/bin/env python3
"""Emits each word under its sorted letters, so that anagrams meet in one reducer.

make stream MAPPER=examples/streaming/mapper.py REDUCER=examples/streaming/reducer.py INPUT=LICENSE
"""
import re
import sys

for line in sys.stdin:
    for word in re.findall(r"[^\W\d_]+", line.lower()):
        print("".join(sorted(word)), word, sep="\t")
