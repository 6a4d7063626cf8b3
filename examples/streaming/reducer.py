#!/usr/bin/env python3
"""Prints each group of anagrams. Hadoop sorts the lines by key; finding where a key ends is up to the script."""
import sys
from itertools import groupby

pairs = (line.rstrip("\n").split("\t") for line in sys.stdin)
for letters, group in groupby(pairs, key=lambda pair: pair[0]):
    words = sorted({word for _, word in group})
    if len(words) > 1:
        print(letters, " ".join(words), sep="\t")
