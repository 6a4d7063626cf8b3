package io.hadooplab.cluster.fs;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.ChecksumFs;
import org.apache.hadoop.fs.DelegateToFileSystem;
import org.apache.hadoop.fs.FsConstants;

/** {@code file:///} for the {@code FileContext} API, which the NodeManager uses. */
public final class NioLocalFs extends ChecksumFs {
    public NioLocalFs(URI unused, Configuration configuration) throws IOException, URISyntaxException {
        super(new DelegateToFileSystem(FsConstants.LOCAL_FS_URI, new NioRawFileSystem(), configuration, "file", false) {
            @Override
            public int getUriDefaultPort() {
                return -1;
            }

            @Override
            public boolean isValidName(String name) {
                return true;
            }
        });
    }
}
