package io.hadooplab.cluster.fs;

import static java.util.Objects.requireNonNull;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.Map;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/** Local files, with system calls where Hadoop would run {@code chmod}, {@code ls} or {@code readlink}. */
final class NioRawFileSystem extends RawLocalFileSystem {
    private static final int PERMISSION_AND_STICKY_BITS = 01777;

    @Override
    public void setPermission(Path path, FsPermission permission) throws IOException {
        Files.setAttribute(pathToFile(path).toPath(), "unix:mode", (int) permission.toShort());
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
        FileStatus status = super.getFileStatus(path);
        Map<String, Object> unix;
        try {
            unix = Files.readAttributes(pathToFile(path).toPath(), "unix:mode,owner,group");
        } catch (NoSuchFileException deletedMeanwhile) {
            throw new FileNotFoundException("File " + path + " does not exist");
        }
        return new FileStatus(
                status.getLen(),
                status.isDirectory(),
                status.getReplication(),
                status.getBlockSize(),
                status.getModificationTime(),
                status.getAccessTime(),
                new FsPermission((int) requireNonNull(unix.get("mode")) & PERMISSION_AND_STICKY_BITS),
                String.valueOf(unix.get("owner")),
                String.valueOf(unix.get("group")),
                status.getPath());
    }

    @Override
    public FileStatus getFileLinkStatus(Path path) throws IOException {
        return Files.isSymbolicLink(pathToFile(path).toPath()) ? super.getFileLinkStatus(path) : getFileStatus(path);
    }
}
