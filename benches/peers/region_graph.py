"""Writes a Flood board's region graph using the best that Python's libraries offer.

Usage: region_graph.py JUDGE_INPUT EDGE_FILE. Prints the seconds taken, without the file I/O.
"""

import sys
import time

import cc3d
import numpy as np


def edges_of(cells):
    labels, count = cc3d.connected_components(cells, connectivity=4, return_N=True)
    keys = []
    for a, b in ((labels[:, :-1], labels[:, 1:]), (labels[:-1], labels[1:])):
        differ = a != b
        a, b = a[differ].astype(np.int64) - 1, b[differ].astype(np.int64) - 1
        keys.append(np.minimum(a, b) * count + np.maximum(a, b))
    # Sorting and comparing neighbours is several times faster than np.unique here.
    keys = np.sort(np.concatenate(keys))
    keys = keys[np.concatenate(([True], keys[1:] != keys[:-1]))]
    return np.stack(np.divmod(keys, count), axis=1).astype("<u4")


def main(board_path, edge_path):
    with open(board_path, "rb") as file:
        _, size, rows = file.read().split(b"\n", 2)
    cells = np.frombuffer(rows, np.uint8).reshape(int(size.split()[0]), -1)[:, :-1].copy()
    times = []
    for _ in range(3):
        start = time.perf_counter()
        edges = edges_of(cells)
        times.append(time.perf_counter() - start)
    edges.tofile(edge_path)
    print(min(times))


main(*sys.argv[1:])
