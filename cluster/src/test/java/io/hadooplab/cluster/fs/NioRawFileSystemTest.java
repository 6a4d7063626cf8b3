package io.hadooplab.cluster.fs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NioRawFileSystemTest {
    @ParameterizedTest
    @ValueSource(strings = {"700", "755", "710", "1777"})
    void agreesWithHadoopsOwnFileSystem(String mode, @TempDir File parent) throws IOException {
        try (FileSystem quick = new NioRawFileSystem();
                FileSystem plain = new RawLocalFileSystem()) {
            quick.initialize(URI.create("file:///"), new Configuration());
            plain.initialize(URI.create("file:///"), new Configuration());
            Path folder = new Path(parent.getPath(), "a folder");
            assertThatThrownBy(() -> quick.getFileStatus(folder)).isInstanceOf(FileNotFoundException.class);

            quick.mkdirs(folder);
            quick.setPermission(folder, new FsPermission(mode));

            FileStatus expected = plain.getFileStatus(folder);
            assertThat(expected.getPermission()).isEqualTo(new FsPermission(mode));
            assertThat(quick.getFileStatus(folder))
                    .returns(expected.getPermission(), FileStatus::getPermission)
                    .returns(expected.getOwner(), FileStatus::getOwner)
                    .returns(expected.getGroup(), FileStatus::getGroup)
                    .returns(expected.getModificationTime(), FileStatus::getModificationTime)
                    .returns(expected.getPath(), FileStatus::getPath);
        }
    }
}
