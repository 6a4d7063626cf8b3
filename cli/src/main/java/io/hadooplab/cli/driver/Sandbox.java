package io.hadooplab.cli.driver;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * Decides where a driver's paths really lead. Tutorial drivers delete and rewrite fixed paths such as {@code /output},
 * which may hold the user's data. So every path outside the run's own folders has a stand-in in the workspace: writes
 * go to the stand-in, and reads see it once it exists.
 *
 * @param cluster HDFS, or the local disk in an embedded run; every host name in an {@code hdfs://} path means this
 * @param ownFolders where the driver and Hadoop's client may really write
 */
record Sandbox(FileSystem cluster, FileSystem disk, Path workspace, Path input, List<Path> ownFolders) {

    /** The path on one of the two real file systems. */
    Path real(Path qualified) {
        FileSystem files = filesOf(qualified);
        return files.makeQualified(Path.getPathWithoutSchemeAndAuthority(qualified));
    }

    FileSystem filesOf(Path qualified) {
        return "file".equals(qualified.toUri().getScheme()) ? disk : cluster;
    }

    Path forWriting(Path qualified) {
        Path real = real(qualified);
        // An embedded run's input is made of links to the user's files.
        boolean own = !isWithin(real, input) && ownFolders.stream().anyMatch(folder -> isWithin(real, folder));
        return own ? real : Path.mergePaths(new Path(workspace, "fixed"), real);
    }

    Path forReading(Path qualified) throws IOException {
        Path real = real(qualified);
        Path written = forWriting(qualified);
        return written.equals(real) || exists(written) ? written : real;
    }

    boolean exists(Path real) throws IOException {
        return filesOf(real).exists(real);
    }

    /** Whether a job's input path, which may be a pattern, finds anything. */
    boolean matches(Path real) throws IOException {
        FileStatus[] found = filesOf(real).globStatus(real);
        return found != null && found.length > 0;
    }

    static boolean isWithin(Path path, Path folder) {
        return (path + "/").startsWith(folder + "/");
    }
}
