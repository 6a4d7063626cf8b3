package io.hadooplab.jobs.support;

import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Tells the files that a job writes from a user's own. */
final class JobFiles {
    private static final String SUCCESS = "_SUCCESS";
    private static final Set<String> EXTRAS = Set.of(SUCCESS, "_rejected", "_report.html", ".DS_Store", "Thumbs.db");

    /** Part files of both MapReduce APIs, and those of MultipleOutputs. */
    private static final Pattern PART = Pattern.compile("(part|.+-[mr])-\\d{5,}(\\.(gz|bz2|deflate|snappy|lz4|zst))?");

    private JobFiles() {}

    static boolean isPart(String name) {
        return PART.matcher(name).matches();
    }

    static boolean isChecksum(String name) {
        return name.startsWith(".") && name.endsWith(".crc");
    }

    /** The name of something in the folder that is no part of one job's result. */
    static Optional<String> findStranger(FileSystem fileSystem, Path folder) throws IOException {
        FileStatus[] entries = fileSystem.listStatus(folder);
        for (FileStatus entry : entries) {
            if (!isFromJob(fileSystem, entry, folder)) {
                return Optional.of(entry.getPath().getName());
            }
        }
        return Optional.empty();
    }

    private static boolean isFromJob(FileSystem fileSystem, FileStatus entry, Path result) throws IOException {
        Path path = entry.getPath();
        if (entry.isFile()) {
            return EXTRAS.contains(path.getName()) || isPart(path.getName()) || isChecksum(path.getName());
        }
        // MultipleOutputs can write subfolders. One with its own _SUCCESS is another job's result.
        if (!fileSystem.exists(new Path(result, SUCCESS)) || fileSystem.exists(new Path(path, SUCCESS))) {
            return false;
        }
        FileStatus[] children = fileSystem.listStatus(path);
        for (FileStatus child : children) {
            if (!isFromJob(fileSystem, child, result)) {
                return false;
            }
        }
        return children.length > 0;
    }
}
