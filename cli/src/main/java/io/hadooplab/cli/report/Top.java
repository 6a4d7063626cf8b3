package io.hadooplab.cli.report;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** The items with the highest scores, in bounded memory. Of equal scores, the earlier item wins. */
final class Top<T> {
    private record Entry<T>(long score, long arrival, T item) implements Comparable<Entry<T>> {
        @Override
        public int compareTo(Entry<T> other) {
            return score != other.score ? Long.compare(score, other.score) : Long.compare(other.arrival, arrival);
        }
    }

    private final PriorityQueue<Entry<T>> weakestFirst = new PriorityQueue<>();
    private final int capacity;
    private long arrivals;

    Top(int capacity) {
        this.capacity = capacity;
    }

    /** Lets a caller skip building an item that would be dropped at once. */
    boolean admits(long score) {
        return weakestFirst.size() < capacity || score > weakestFirst.element().score;
    }

    void add(long score, T item) {
        weakestFirst.add(new Entry<>(score, arrivals++, item));
        if (weakestFirst.size() > capacity) {
            weakestFirst.remove();
        }
    }

    List<T> highestFirst() {
        return weakestFirst.stream()
                .sorted(Comparator.reverseOrder())
                .map(Entry::item)
                .toList();
    }
}
