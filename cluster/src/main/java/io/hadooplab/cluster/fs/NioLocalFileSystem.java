package io.hadooplab.cluster.fs;

import org.apache.hadoop.fs.LocalFileSystem;

/** {@code file:///} for the {@code FileSystem} API. */
public final class NioLocalFileSystem extends LocalFileSystem {
    public NioLocalFileSystem() {
        super(new NioRawFileSystem());
    }
}
