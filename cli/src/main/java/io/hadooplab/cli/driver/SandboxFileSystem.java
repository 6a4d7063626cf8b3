package io.hadooplab.cli.driver;

import java.io.IOException;
import java.net.URI;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;

/** The file system that a driver sees: each call goes where the {@link Sandbox} says. */
public class SandboxFileSystem extends FileSystem {
    static final Map<String, String> SETTINGS =
            Map.of("fs.hdfs.impl", SandboxFileSystem.class.getName(), "fs.file.impl", Local.class.getName());

    private final Sandbox sandbox = DriverMain.sandbox();
    private URI uri = URI.create("file:///");
    private Path workingDirectory = new Path("/");

    /** The same for {@code file:} paths, for which Hadoop insists on a LocalFileSystem. */
    public static class Local extends LocalFileSystem {
        public Local() {
            super(new SandboxFileSystem());
        }

        @Override
        public void initialize(URI name, Configuration conf) throws IOException {
            super.initialize(name, conf);
            setWriteChecksum(false);
            setVerifyChecksum(false);
        }

        /** Tasks keep their spills here, and cast it to a RawLocalFileSystem. */
        @Override
        public FileSystem getRaw() {
            return DriverMain.sandbox().disk();
        }

        @Override
        public java.io.File pathToFile(Path path) {
            return new java.io.File(makeQualified(path).toUri().getPath());
        }

        @Override
        public void close() {}
    }

    @Override
    public void initialize(URI name, Configuration conf) throws IOException {
        super.initialize(name, conf);
        setConf(conf);
        uri = name.resolve("/");
        Path top = new Path(uri);
        workingDirectory = Path.mergePaths(top, sandbox.filesOf(top).getWorkingDirectory());
    }

    @Override
    public URI getUri() {
        return uri;
    }

    @Override
    public String getScheme() {
        return uri.getScheme();
    }

    @Override
    public Path getWorkingDirectory() {
        return workingDirectory;
    }

    @Override
    public void setWorkingDirectory(Path folder) {
        workingDirectory = makeQualified(folder);
    }

    /** Any spelling of the NameNode's address is welcome. */
    @Override
    protected void checkPath(Path path) {}

    /** Stays open, and so in Hadoop's cache, where it answers even a driver that names another implementation. */
    @Override
    public void close() {}

    @Override
    public FSDataInputStream open(Path path, int bufferSize) throws IOException {
        Path source = reading(path);
        return sandbox.filesOf(source).open(source, bufferSize);
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
        Path source = reading(path);
        return named(sandbox.filesOf(source).getFileStatus(source), makeQualified(path));
    }

    @Override
    public FileStatus[] listStatus(Path path) throws IOException {
        Path source = reading(path);
        FileStatus[] entries = sandbox.filesOf(source).listStatus(source);
        for (int i = 0; i < entries.length; i++) {
            Path found = entries[i].getPath();
            Path asked = found.equals(source) ? path : new Path(path, new Path(null, null, found.getName()));
            entries[i] = named(entries[i], makeQualified(asked));
        }
        return entries;
    }

    @Override
    public BlockLocation[] getFileBlockLocations(FileStatus file, long start, long length) throws IOException {
        Path source = reading(file.getPath());
        return sandbox.filesOf(source).getFileBlockLocations(source, start, length);
    }

    @Override
    public long getDefaultBlockSize(Path path) {
        Path target = writing(path);
        return sandbox.filesOf(target).getDefaultBlockSize(target);
    }

    @Override
    public short getDefaultReplication(Path path) {
        Path target = writing(path);
        return sandbox.filesOf(target).getDefaultReplication(target);
    }

    @Override
    public FSDataOutputStream create(
            Path path,
            FsPermission permission,
            boolean overwrite,
            int bufferSize,
            short replication,
            long blockSize,
            Progressable progress)
            throws IOException {
        Path target = writing(path);
        return sandbox.filesOf(target)
                .create(target, permission, overwrite, bufferSize, replication, blockSize, progress);
    }

    @Override
    public FSDataOutputStream append(Path path, int bufferSize, Progressable progress) throws IOException {
        Path target = changing(path);
        return sandbox.filesOf(target).append(target, bufferSize, progress);
    }

    @Override
    public boolean mkdirs(Path path, FsPermission permission) throws IOException {
        Path target = writing(path);
        return sandbox.filesOf(target).mkdirs(target, permission);
    }

    @Override
    public void setPermission(Path path, FsPermission permission) throws IOException {
        Path target = writing(path);
        if (sandbox.exists(target)) {
            sandbox.filesOf(target).setPermission(target, permission);
        }
    }

    @Override
    public boolean rename(Path from, Path to) throws IOException {
        if (!exists(from)) {
            return false;
        }
        Path source = changing(from);
        Path target = writing(to);
        sandbox.filesOf(target).mkdirs(target.getParent());
        return sandbox.filesOf(source).rename(source, target);
    }

    @Override
    public boolean delete(Path path, boolean recursive) throws IOException {
        Path target = writing(path);
        return sandbox.filesOf(target).delete(target, recursive) || exists(path);
    }

    private Path reading(Path path) throws IOException {
        return sandbox.forReading(makeQualified(path));
    }

    private Path writing(Path path) {
        return sandbox.forWriting(makeQualified(path));
    }

    /** A change to one of the user's files is made to a copy. */
    private Path changing(Path path) throws IOException {
        Path source = reading(path);
        Path target = writing(path);
        if (!source.equals(target)) {
            FileUtil.copy(sandbox.filesOf(source), source, sandbox.filesOf(target), target, false, getConf());
        }
        return target;
    }

    private static FileStatus named(FileStatus status, Path name) {
        return status.getPath().equals(name)
                ? status
                : new FileStatus(
                        status.getLen(),
                        status.isDirectory(),
                        status.getReplication(),
                        status.getBlockSize(),
                        status.getModificationTime(),
                        name);
    }
}
